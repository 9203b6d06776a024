//! Checks each host's settings, and whether its hooks really run.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use delx_domain::text::ago;
use delx_hosts::{Change, Connection, Host, SettingsScope};

use super::Finding;
use crate::client::{ClientOptions, Place, approved_tools};
use crate::private_files::age_of;
use crate::project;

/// A finding for each host that is connected or whose hooks have run here, or one that says none is.
pub(super) fn check_each(client: &ClientOptions) -> Result<Vec<(String, Result<Finding>)>> {
    let root = project::root(&std::env::current_dir()?);
    let (place, activity) = (Place::in_project(&client.project(&root)), client.activity());
    let mut findings = Vec::new();
    for &host in Host::value_variants() {
        let last_hook = activity.as_ref().and_then(|activity| activity.last_hook(host, &place));
        let scopes = [SettingsScope::Project(root.clone()), SettingsScope::User];
        let check = |scope| check(host, scope, &root, last_hook).transpose();
        let mut found: Vec<_> = scopes.iter().filter_map(check).collect();
        if let Some(age) = last_hook.filter(|_| found.is_empty()) {
            let state = format!("not in its settings, but a hook last ran here {}", ago(age));
            found.push(Ok(Finding::Fine(state)));
        }
        findings.extend(found.into_iter().map(|finding| (host.to_string(), finding)));
    }
    if findings.is_empty() {
        let step = "none here; `delx connect` installs them".to_owned();
        findings.push(("hooks".to_owned(), Ok(Finding::ToDo(step))));
    }
    Ok(findings)
}

/// Checks a host's settings. It is `None` when the host has none of delx's in this scope.
fn check(
    host: Host,
    scope: &SettingsScope,
    root: &Path,
    last_hook: Option<Duration>,
) -> Result<Option<Finding>> {
    let tools = approved_tools();
    let connection = Connection::new(host, scope, &tools)?;
    if !connection.exists().context("mend the file by hand")? {
        return Ok(None);
    }
    let (whose, flag) =
        if *scope == SettingsScope::User { ("user", " --user") } else { ("project", "") };
    let changes = connection.changes()?;
    if let Some(setting) = changes.iter().find_map(Change::setting_that_disables) {
        bail!("delx is turned off by {setting} in its settings");
    }
    let ran = last_hook.map_or("no hook has run here yet".to_owned(), |age| {
        format!("a hook last ran here {}", ago(age))
    });
    ensure!(
        !changes.iter().any(Change::is_needed),
        "out of date, or set up for another copy of delx: run `delx connect {host}{flag}`; {ran}"
    );
    // A hook that has run under the present settings shows that the host trusts them.
    let settings_age = changes.iter().filter_map(|change| age_of(&change.path)).min();
    let is_proven = last_hook.zip(settings_age).is_some_and(|(hook, settings)| hook <= settings);
    let state = format!("connected for this {whose}; {ran}");
    Ok(Some(match host.trust_step(scope, root).filter(|_| !is_proven) {
        Some(step) => Finding::ToDo(format!("{state}: {step}")),
        None if last_hook.is_none() => Finding::ToDo(format!("{state}: start it, or restart it")),
        None => Finding::Fine(state),
    }))
}
