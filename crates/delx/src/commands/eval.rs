//! `delx eval`: scores the diagnosis on a file of labelled incidents.

use std::path::PathBuf;

use anyhow::{Context, Result};

/// The arguments of `delx eval`.
#[derive(clap::Args)]
pub struct Eval {
    /// One incident a line, with summary, failure_type, cause and retry
    file: PathBuf,
    /// Print the scores as JSON
    #[arg(long)]
    json: bool,
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let name = || self.file.display().to_string();
        let incidents = std::fs::read_to_string(&self.file).with_context(name)?;
        let scores = delx_planner::evaluation::score(&incidents).with_context(name)?;
        outln!("{}", if self.json { serde_json::to_string(&scores)? } else { scores.to_string() });
        Ok(())
    }
}
