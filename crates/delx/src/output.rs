//! Printing that survives a closed pipe, on which `println!` and `eprintln!` panic.

use std::fmt::{Arguments, Display};
use std::io::{ErrorKind, Write};

/// Writes a line to standard output.
macro_rules! outln {
    ($($format:tt)*) => { $crate::output::to_stdout(format_args!($($format)*)) };
}

/// Writes a line to standard error.
macro_rules! errln {
    ($($format:tt)*) => { $crate::output::to_stderr(format_args!($($format)*)) };
}

/// A reader that has gone, as `head` does, is no fault, and the command goes on with its work. Any
/// other failure ends the process, since output that someone is waiting for has been lost.
pub fn to_stdout(line: Arguments) {
    if let Err(error) = writeln!(std::io::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        errln!("delx: cannot write to standard output: {error}");
        std::process::exit(1);
    }
}

/// Writes a line that must reach its reader, such as a key that is shown only once.
pub fn deliver(line: impl Display) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{line}")
}

/// A failure is ignored, since there is nowhere left to report it.
pub fn to_stderr(line: Arguments) {
    _ = writeln!(std::io::stderr(), "{line}");
}
