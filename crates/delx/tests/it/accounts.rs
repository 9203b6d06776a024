//! A server in local mode trusts the account that runs it, and asks every other for a key.
//!
//! The tests need a second account, so they run only as root. The test itself is then one account,
//! and a process that it starts under [`OTHER_UID`] is the other.

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::process::Stdio;

use delx_domain::SessionId;
use delx_store::Location;
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use crate::access::arguments_naming_victim;
use crate::harness::{AUTH, RECOVER, Server, Site, TRANSPORTS, Transport, text};

const OTHER_UID: u32 = 54_321;
const SECRET: &str = "zanzibar";
const REMEDY: &str = "delx key create --fleet local";

/// A copy of the binary that another account can run, wherever the build folder is.
struct SharedBinary(TempDir);

impl SharedBinary {
    /// It is `None` when this process cannot act as another account.
    async fn new() -> Option<Self> {
        let folder = TempDir::new().unwrap();
        if folder.path().metadata().unwrap().uid() != 0 {
            eprintln!("skipped: only root can start a process as another account");
            return None;
        }
        std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o755)).unwrap();
        // A child makes the copy. A file that this process wrote could still be open in another
        // test's child, and then could not be run.
        let mut copy = Command::new("install");
        copy.arg(env!("CARGO_BIN_EXE_delx")).arg(folder.path());
        assert!(copy.status().await.unwrap().success());
        Some(Self(folder))
    }

    fn command_as(&self, uid: u32, site: &Site, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.0.path().join("delx"));
        command.args(arguments).uid(uid).gid(uid).current_dir(&self.0).env_clear();
        command.env("PORT", "0").env("DELX_DATA_DIR", site.0.folder.path());
        if let Location::Postgres(url) = &site.0.location {
            command.env("DATABASE_URL", url);
        }
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// Runs `delx call` against `server`, and returns all that it printed.
    async fn call_as(&self, uid: u32, server: &Server, tool: &str, arguments: &str) -> String {
        let mut command = self.command_as(uid, &server.site, &["call", tool, arguments]);
        let output = command.env("DELX_URL", &server.url).output().await.unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// Starts a server as the other account, which then records a failure with no key.
    async fn serve_as_other(&self) -> Server {
        let site = Site::new().await;
        chown(&site.0.folder, Some(OTHER_UID), Some(OTHER_UID)).unwrap();
        let server = site.serve_with(self.command_as(OTHER_UID, &site, &["serve"])).await;
        let failure = json!({"agent_id": "ada", "incident_summary": format!("{AUTH} {SECRET}")});
        let advice = self.call_as(OTHER_UID, &server, RECOVER, &failure.to_string()).await;
        assert!(!advice.contains(REMEDY), "{advice}");
        server
    }

    async fn create_key(&self, server: &Server) -> String {
        let arguments: Vec<_> = REMEDY.split(' ').skip(1).collect();
        let output = self.command_as(OTHER_UID, &server.site, &arguments).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

#[tokio::test]
async fn the_owner_needs_no_key_and_another_account_is_told_how_to_get_one() {
    let Some(binary) = SharedBinary::new().await else { return };
    // IPv6 is tried wherever the machine has it.
    for host in ["127.0.0.1", "::1"] {
        if host == "::1" && std::net::TcpListener::bind((host, 0)).is_err() {
            continue;
        }
        let server = Server::start(&[("DELX_HOST", host)]).await;
        let failure = json!({"agent_id": "ada", "incident_summary": format!("{AUTH} {SECRET}")});
        server.call(RECOVER, failure).await;
        let arguments = r#"{"agent_id": "ada"}"#;
        let refusal = binary.call_as(OTHER_UID, &server, "resume_session", arguments).await;
        assert!(refusal.contains(REMEDY) && !refusal.contains(SECRET), "{host}: {refusal}");
        let brief = binary.call_as(0, &server, "resume_session", arguments).await;
        assert!(brief.contains(SECRET), "{host}: {brief}");
    }
}

#[tokio::test]
async fn even_root_needs_a_key_for_every_tool_and_route_of_another_accounts_server() {
    let Some(binary) = SharedBinary::new().await else { return };
    let server = binary.serve_as_other().await;
    let with_key = server.bearing(&binary.create_key(&server).await);
    let ada = json!({"agent_id": "ada"});
    for transport in TRANSPORTS {
        let refusal = server.call_over(transport, "resume_session", &ada).await.to_string();
        assert!(refusal.contains(REMEDY), "{transport:?}: {refusal}");
        let as_ada = with_key.with("x-delx-agent-id", "ada");
        let brief = as_ada.call_over(transport, "resume_session", &ada).await.to_string();
        assert!(brief.contains(SECRET), "{transport:?}: {brief}");
    }

    let session = SessionId::random().to_string();
    let private = Server::start(&[("DELX_ACCESS", "private")]).await;
    for tool in server.get("/api/v1/tools").await.json["tools"].as_array().unwrap() {
        let name = text(&tool["name"]);
        // A utility is given no target, so that it could call no other host.
        let arguments = match name.starts_with("util_") {
            true => json!({}),
            false => arguments_naming_victim(tool, (&session, "0")).remove(0),
        };
        let output = server.call_over(Transport::Rest, name, &arguments).await;
        let expected = private.call_over(Transport::Rest, name, &arguments).await;
        assert_eq!(
            (&output["ok"], &output["code"]),
            (&expected["ok"], &expected["code"]),
            "{name}"
        );
    }
    for (path, methods) in server.get("/openapi.json").await.json["paths"].as_object().unwrap() {
        if methods["get"].is_object() {
            let path = path.replace(['{', '}'], "");
            assert_eq!(server.get(&path).await.status, private.get(&path).await.status, "{path}");
        }
    }
    for path in ["/metrics", "/console", "/api/v1/reliability", "/api/v1/agents/ada/export"] {
        let refusal = server.get(path).await;
        assert!(refusal.status == 401 && refusal.text.contains(REMEDY), "{path}: {}", refusal.text);
        assert_eq!(with_key.get(path).await.status, 200, "{path}");
    }
}

#[tokio::test]
async fn another_account_signs_in_to_the_console_with_a_key() {
    let Some(binary) = SharedBinary::new().await else { return };
    let server = binary.serve_as_other().await;
    let form = format!("key={}", binary.create_key(&server).await);
    let signed_in = server.with("origin", &server.url).post("/console/sign-in", form).await;
    let cookie = signed_in.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    let page = server.with("cookie", cookie).get("/console/failures").await;
    assert!(page.status == 200 && page.text.contains(SECRET), "{}", page.text);
}
