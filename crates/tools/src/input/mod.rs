//! Turns arguments as people and models type them into the ones that a tool's schema describes.

mod clean;
mod names;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use clean::{boolean, decode};
pub use names::given_argument;
pub(crate) use names::{is_spelling_of, normalize_name};
pub(crate) use shape::Shape;
