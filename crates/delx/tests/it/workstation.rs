//! An engineer's machine: a home folder and a repository, with no server running.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;

#[derive(Clone)]
pub struct Workstation {
    home: std::sync::Arc<TempDir>,
    folder: PathBuf,
    variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Workstation {
    pub fn new() -> Self {
        let station = Self {
            home: TempDir::new().unwrap().into(),
            folder: PathBuf::new(),
            variables: Vec::new(),
        };
        // A project's own settings, which delx must not take for its own. A debug build is slow.
        let station = station
            .with("DATABASE_URL", "postgres://127.0.0.1:1/theirs")
            .with("DELX_HOOK_TIMEOUT_MS", "60000");
        station.with("LLM_PROVIDER", "theirs").in_repository("work/shop")
    }

    pub fn home(&self, path: &str) -> PathBuf {
        self.home.path().join(path)
    }

    pub fn file(&self, path: &str) -> PathBuf {
        self.folder.join(path)
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        Self {
            variables: [self.variables.clone(), vec![(name.into(), value.into())]].concat(),
            ..self.clone()
        }
    }

    pub fn in_repository(&self, path: &str) -> Self {
        std::fs::create_dir_all(self.home(path).join(".git")).unwrap();
        Self { folder: self.home(path), ..self.clone() }
    }

    pub fn in_subfolder(&self, path: &str) -> Self {
        std::fs::create_dir_all(self.file(path)).unwrap();
        Self { folder: self.file(path), ..self.clone() }
    }

    pub fn command(&self, arguments: &[&str]) -> tokio::process::Command {
        let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_delx"));
        command
            .args(arguments)
            .env_clear()
            .env("HOME", self.home(""))
            .env("DELX_DATA_DIR", self.home("data"));
        command.envs(self.variables.clone()).current_dir(&self.folder).kill_on_drop(true);
        command
    }

    pub async fn run(&self, arguments: &[&str], input: &str) -> Ran {
        let mut process = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that refuses its arguments is gone before it reads.
        _ = process.stdin.take().unwrap().write_all(input.as_bytes()).await;
        let output = process.wait_with_output().await.unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// What a command that must succeed prints.
    pub async fn ok(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments, "").await;
        assert_eq!(ran.code, 0, "{arguments:?}: {ran:?}");
        ran.stdout
    }

    pub async fn resume(&self) -> Value {
        serde_json::from_str(&self.ok(&["resume", "--json"]).await).unwrap()
    }
}
