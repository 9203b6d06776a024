//! `delx tools`: lists the tools, or describes one.

use anyhow::Result;
use delx_tools::{Tier, all_tools};

/// The arguments of `delx tools`.
#[derive(clap::Args)]
pub struct Tools {
    /// A tool to describe
    name: Option<String>,
}

impl Tools {
    pub fn run(self) -> Result<()> {
        let registry = all_tools();
        let Some(name) = self.name else {
            let lines: Vec<_> = registry
                .list(Tier::All)
                .map(|entry| format!("{:36}{}", entry.spec.name, entry.spec.summary))
                .collect();
            outln!("{}", lines.join("\n"));
            return Ok(());
        };
        let entry = registry.find(&name)?;
        outln!("{}: {}\n", entry.spec.name, entry.spec.summary);
        for (name, schema) in entry.arguments() {
            let need = if entry.required().contains(&name.as_str()) { "required" } else { "" };
            let kind = schema.get("enum").unwrap_or(&schema["type"]).to_string().replace('"', "");
            let meaning = schema["description"].as_str().unwrap_or_default();
            let line = format!("  {name:24}{need:10}{kind}  {meaning}");
            outln!("{}", line.trim_end());
        }
        Ok(())
    }
}
