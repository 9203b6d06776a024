//! One module per subcommand.

pub mod eval;
pub mod key;
pub mod serve;
pub mod verify;
