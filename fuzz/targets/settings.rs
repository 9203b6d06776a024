//! Whatever a host's settings hold, `connect` refuses them or edits them so that a second run has
//! nothing to do.
#![no_main]

use std::{env, fs};

use clap::ValueEnum;
use delx_hosts::{Change, Connection, Host, SettingsScope, write_all};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, text)) = input.split_first() else { return };
    let host = Host::value_variants()[usize::from(*choice) % Host::value_variants().len()];
    let project = env::temp_dir().join(format!("delx-fuzz-{}", std::process::id()));
    let _ = fs::remove_dir_all(&project);
    fs::create_dir_all(&project).unwrap();
    let scope = SettingsScope::Project(project.clone());
    let connection = Connection::new(host, &scope, &["resume_session"]).unwrap();
    let files = connection.changes().unwrap();
    let Change { path, .. } = &files[usize::from(*choice >> 7) % files.len()];
    assert!(path.starts_with(&project));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();

    let Ok(changes) = connection.changes() else { return };
    write_all(&changes).unwrap();
    assert!(!connection.changes().unwrap().iter().any(Change::is_needed), "{host}");
    write_all(&connection.removed().changes().unwrap()).unwrap();
    assert!(!connection.exists().unwrap(), "{host}");
});
