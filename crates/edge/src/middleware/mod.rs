//! The layers that every request passes through. `app.rs` gives their order.

pub(crate) mod context;
pub(crate) mod cors;
pub(crate) mod headers;
pub(crate) mod load_shed;
pub(crate) mod logging;
pub(crate) mod origin;
pub(crate) mod panics;
