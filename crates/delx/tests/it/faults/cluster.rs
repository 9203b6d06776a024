//! A Postgres server and a PgBouncer that belong to one test, so that the test can stop or freeze
//! them.

use std::ffi::OsStr;
use std::net::TcpListener;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use delx_store::Location;
use delx_store::testing::Scratch;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::Child;

use super::run;
use crate::harness::Site;
use crate::load::eventually;

/// A free port. It is below the range that the system hands out, so it stays free across a restart.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(21_000);
    let mut ports = std::iter::repeat_with(|| NEXT.fetch_add(1, Ordering::Relaxed));
    ports.find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
}

fn url(port: u16) -> String {
    format!("postgres://postgres@127.0.0.1:{port}/postgres")
}

pub fn site_at(port: u16) -> Site {
    let location = Location::Postgres(url(port));
    Site(Arc::new(Scratch { location, folder: TempDir::new().unwrap() }))
}

/// A running Postgres server, which is stopped when this is dropped.
pub struct Cluster {
    pub port: u16,
    folder: TempDir,
    /// The user that Postgres and PgBouncer run as, because neither will run as root.
    owner: u32,
}

impl Cluster {
    pub fn new() -> Self {
        Self::create_with("initdb", &["--auth=trust", "--username=postgres", "--no-sync", "-EUTF8"])
    }

    /// Starts a standby. From then on, every commit on this server waits for the standby.
    pub async fn synchronous_standby(&self) -> Self {
        let copy = ["--dbname", &url(self.port), "-R", "--checkpoint=fast", "--no-sync"];
        let standby = Self::create_with("pg_basebackup", &copy);
        self.sql("ALTER SYSTEM SET synchronous_standby_names = '*'");
        self.control(&["reload"]);
        let state = || self.sql("SELECT sync_state FROM pg_stat_replication");
        eventually("the standby is synchronous", async || state() == "sync").await;
        standby
    }

    fn create_with(program: &str, arguments: &[&str]) -> Self {
        let owner = run(Command::new("id").args(["-u", "postgres"])).parse().unwrap();
        let cluster = Self { port: free_port(), folder: TempDir::new().unwrap(), owner };
        chown(&cluster.folder, Some(owner), None).unwrap();
        run(cluster.command(program).args(["--pgdata", "data"]).args(arguments));
        cluster.start();
        cluster
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.uid(self.owner).current_dir(&self.folder).env("PGDATA", "data").env("LC_ALL", "C");
        command
    }

    /// Makes a self-signed certificate for localhost in the cluster's folder, and returns its path.
    pub fn certificate(&self, name: &str) -> String {
        let arguments = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN={name} \
             -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
             -keyout data/{name}.key -out data/{name}.crt"
        );
        run(self.command("openssl").args(arguments.split_whitespace()));
        format!("{}/data/{name}.crt", self.folder.path().display())
    }

    pub fn control(&self, arguments: &[&str]) {
        run(self.command("pg_ctl").args(arguments));
    }

    pub fn start(&self) {
        let options = format!("-p {} -k '' -h 127.0.0.1", self.port);
        self.control(&["start", "--log", "log", "--options", &options]);
    }

    /// Stops the server with no checkpoint, so that its next start is a crash recovery.
    pub fn crash(&self) {
        self.control(&["stop", "--mode", "immediate"]);
    }

    pub fn sql(&self, sql: &str) -> String {
        run(self.command("psql").args([&url(self.port), "-XAtc", sql]))
    }

    /// Sends a signal to the server and to each of its child processes, if the server is running.
    pub fn signal(&self, signal: &str) {
        let file = std::fs::read_to_string(self.folder.path().join("data/postmaster.pid"));
        if let Some(pid) = file.unwrap_or_default().lines().next() {
            run(Command::new("kill").args([signal, pid]));
            run(Command::new("pkill").args([signal, "--parent", pid]));
        }
    }

    /// Configures a PgBouncer in transaction mode. It has only two server connections, so its
    /// clients must share them.
    pub fn pooler(&self, more_settings: &str) -> Pooler<'_> {
        let port = free_port();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=postgres\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n{more_settings}\n",
            self.port,
        );
        std::fs::write(self.folder.path().join(format!("{port}.ini")), settings).unwrap();
        Pooler { cluster: self, port }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.signal("-CONT");
        _ = self.command("pg_ctl").args(["stop", "--mode", "immediate"]).output();
    }
}

/// A configured PgBouncer in front of a [`Cluster`].
pub struct Pooler<'a> {
    cluster: &'a Cluster,
    pub port: u16,
}

impl Pooler<'_> {
    pub async fn start(&self) -> Child {
        let mut command = tokio::process::Command::from(self.cluster.command("pgbouncer"));
        command.arg(format!("{}.ini", self.port)).stderr(Stdio::null()).kill_on_drop(true);
        let process = command.spawn().expect("pgbouncer is installed");
        let listens = async || TcpStream::connect(("127.0.0.1", self.port)).await.is_ok();
        eventually("PgBouncer listens", listens).await;
        process
    }
}
