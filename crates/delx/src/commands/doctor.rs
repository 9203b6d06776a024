//! `delx doctor`: checks the store or the server, the model settings and the hooks.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use delx_domain::text::counted;
use delx_hosts::{Change, Host, SettingsScope, settings_changes};
use delx_tools::Arguments;

use crate::client::{ClientOptions, default_to_agent, error_line};
use crate::config::{ModelOptions, variable};
use crate::project;

/// The arguments of `delx doctor`.
#[derive(clap::Args)]
pub struct Doctor {
    #[command(flatten)]
    client: ClientOptions,
}

impl Doctor {
    pub async fn run(self) -> Result<()> {
        let place =
            if self.client.server().is_ok_and(|url| url.is_none()) { "store" } else { "server" };
        let mut findings = vec![
            (place.to_owned(), self.check_tools().await),
            ("models".to_owned(), check_models()),
        ];
        let scopes =
            [SettingsScope::Project(project::root(&std::env::current_dir()?)), SettingsScope::User];
        for host in Host::value_variants() {
            findings.extend(
                scopes
                    .iter()
                    .filter_map(|scope| check_hooks(*host, scope).transpose())
                    .map(|finding| (host.to_string(), finding)),
            );
        }
        if findings.len() == 2 {
            findings.push((
                "hooks".to_owned(),
                Ok("none here; `delx connect HOST` installs them".to_owned()),
            ));
        }
        for (subject, finding) in &findings {
            match finding {
                Ok(state) => println!("ok    {subject:13}{state}"),
                Err(error) => println!("FAIL  {subject:13}{error:#}"),
            }
        }
        let faults = findings.iter().filter(|(_, finding)| finding.is_err()).count() as u64;
        ensure!(faults == 0, "{} to mend", counted(faults, "thing"));
        Ok(())
    }

    /// Makes a real call that stores nothing, as this project's agent.
    async fn check_tools(&self) -> Result<String> {
        let (place, remedy) = match self.client.server()? {
            Some(url) => {
                (url, "check DELX_URL and DELX_KEY, or unset them to use the embedded store")
            }
            None => (
                self.client.store.folder()?.display().to_string(),
                "set DELX_DATA_DIR to a folder that you can write",
            ),
        };
        let call = async {
            let mut arguments = Arguments::new();
            default_to_agent(&mut arguments, project::current_agent_id()?.as_deref());
            let client = self.client.connect(None).await?;
            client.finish_rebuild().await?;
            let result = client.call("resume_session", arguments).await?;
            ensure!(result.is_ok(), error_line(&result.output));
            Ok(format!("{place}, as agent {}", result.output["agent_id"]))
        };
        call.await.context(remedy)
    }
}

/// Checks the model settings. It asks no provider, since a check must cost nothing.
fn check_models() -> Result<String> {
    if variable("DELX_LLM").is_none() {
        return Ok("off, so the rules plan; DELX_LLM=1 lets `call` and `mcp` ask one".to_owned());
    }
    let remedy = "set DELX_LLM=1 with OPENAI_API_KEY, OPENROUTER_API_KEY or GEMINI_API_KEY, \
                  or unset DELX_LLM";
    ModelOptions::if_requested()?
        .context(remedy)
        .map(|_| "configured; no provider was asked".to_owned())
}

/// Checks a host's settings. It is `None` when the host has none of delx's settings in this scope.
fn check_hooks(host: Host, scope: &SettingsScope) -> Result<Option<String>> {
    if !settings_changes(host, scope, false)
        .context("mend the file by hand")?
        .iter()
        .any(Change::is_needed)
    {
        return Ok(None);
    }
    let (whose, flag) =
        if *scope == SettingsScope::User { ("user", " --user") } else { ("project", "") };
    let changes = settings_changes(host, scope, true)?;
    ensure!(
        !changes.iter().any(Change::turns_hooks_off),
        "its hooks are off: remove disableAllHooks from its settings"
    );
    let is_current = !changes.iter().any(Change::is_needed);
    ensure!(
        is_current,
        "incomplete, or set up for another copy of delx: run `delx connect {host}{flag}`"
    );
    Ok(Some(format!("connected for this {whose}")))
}
