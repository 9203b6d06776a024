//! Full-text search over an agent's events: what is indexed, and the layout of the index.

mod document;
mod segment;
mod term;

pub use document::{Layer, document};
pub use segment::{Hit, SEGMENT_SIZE, SegmentIndex, indexed_through};
pub use term::{Term, query_terms};
