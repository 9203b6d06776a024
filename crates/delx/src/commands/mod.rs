//! One module per subcommand.

pub mod erase;
pub mod eval;
pub mod export;
pub mod import;
pub mod key;
pub mod rebuild;
pub mod serve;
pub mod verify;
