//! Loads recorded runs of real tools, for the tests and for `benches/reading.rs`.

use std::error::Error;
use std::fs;

use delx_domain::Cause;
use delx_domain::event::Operation;
use serde::Deserialize;

pub const SAMPLES_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

#[derive(Deserialize)]
struct File {
    sample: Vec<Sample>,
}

/// One run of a real tool.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sample {
    pub command: String,
    pub exit_code: i64,
    /// What the reader should find. It is absent for a run that succeeded.
    pub failure: Option<Failure>,
    pub output: String,
}

/// The expected cause and headline of a run that failed.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Failure {
    pub cause: Cause,
    pub headline: String,
}

impl Sample {
    pub fn operation(&self) -> Operation {
        Operation { tool: "Bash".into(), command: Some(self.command.clone()), idempotent: None }
    }
}

/// The samples of every file in `folder`.
pub fn load(folder: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut samples = Vec::new();
    for file in fs::read_dir(folder)? {
        samples.extend(toml::from_str::<File>(&fs::read_to_string(file?.path())?)?.sample);
    }
    Ok(samples)
}
