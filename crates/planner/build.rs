//! Compiles the formats, the signals and the word weights of `data/`, for `src/embedded.rs`.
//!
//! A hook is a new process for each tool call of a coding agent, and parsing these files would be
//! most of its work. They are parsed here instead, by the crate's own modules, so a mistake in one
//! fails the build.

#![allow(dead_code, reason = "only the parsing half of the shared modules runs here")]

#[path = "src/formats/mod.rs"]
mod formats;
#[path = "src/hashing.rs"]
mod hashing;
#[path = "src/signals/mod.rs"]
mod signals;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use signals::compile::WORD_WEIGHTS;
use signals::rules::Rules;

fn main() -> ExitCode {
    // The data files are part of this script through `include_str!`, so a change to one rebuilds
    // and reruns it. Without this line, a change to any other file would rerun it too.
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = compile_data() {
        eprintln!("cannot compile crates/planner/data: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn compile_data() -> Result<(), Box<dyn Error>> {
    let out_dir = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    let formats = formats::compile::compile(&formats::compile::FILES)?;
    fs::write(Path::new(&out_dir).join("formats.msgpack"), rmp_serde::to_vec(&formats)?)?;
    let rules = Rules::parse(signals::compile::FILES, WORD_WEIGHTS)?;
    fs::write(Path::new(&out_dir).join("rules.msgpack"), rmp_serde::to_vec(&rules)?)?;
    Ok(())
}
