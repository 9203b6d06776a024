//! One module per subcommand.

pub mod backup;
pub mod call;
pub mod connect;
pub mod demo;
pub mod doctor;
pub mod erase;
pub mod eval;
pub mod export;
pub mod health;
pub mod hook;
pub mod import;
pub mod key;
pub mod learn;
pub mod mcp;
pub mod rebuild;
pub mod serve;
pub mod tools;
pub mod verify;
