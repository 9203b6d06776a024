//! Reading a Postgres URL as libpq does. sqlx alone ignores a parameter that it does not know, and
//! verifies a certificate in fewer cases, so a URL that asks for TLS could silently get less.

use std::collections::HashMap;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use crate::{Result, StoreError};

/// The parameters that are left to sqlx. Those with a hyphen are its own.
const PASSED_ON: [&str; 13] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-cert",
    "ssl-key",
    "sslcert",
    "sslkey",
    "statement-cache-capacity",
    "user",
];

/// libpq's parameters that protect nothing, and can be passed over whatever their value.
const IGNORED: [&str; 12] = [
    "client_encoding",
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "target_session_attrs",
    "tcp_user_timeout",
];

/// What libpq takes from outside the URL.
#[derive(Default)]
pub(super) struct Environment {
    /// The values of `PGSSLMODE` and its like, under the names of their parameters.
    defaults: HashMap<&'static str, String>,
    /// `~/.postgresql/root.crt`, if there is such a file.
    root_file: Option<String>,
}

impl Environment {
    pub(super) fn read() -> Self {
        let variables = [
            ("sslmode", "PGSSLMODE"),
            ("sslrootcert", "PGSSLROOTCERT"),
            ("channel_binding", "PGCHANNELBINDING"),
        ];
        let value = |(name, variable)| Some((name, std::env::var(variable).ok()?));
        let root_file = std::env::home_dir().map(|home| home.join(".postgresql/root.crt"));
        Self {
            defaults: variables.into_iter().filter_map(value).collect(),
            root_file: root_file
                .filter(|file| file.exists())
                .map(|file| file.display().to_string()),
        }
    }
}

fn invalid(problem: impl Into<String>) -> StoreError {
    StoreError::InvalidUrl(problem.into())
}

/// The options for connecting to `url`. It refuses a parameter that it does not know or cannot honour.
pub(super) fn connect_options(url: &str, environment: Environment) -> Result<PgConnectOptions> {
    let mut url = Url::parse(url).map_err(|error| invalid(error.to_string()))?;
    let (mut tls, mut kept) = (environment.defaults, Vec::new());
    for (key, value) in url.query_pairs().into_owned() {
        match (key.as_str(), value.as_str()) {
            ("sslmode" | "ssl-mode", _) => _ = tls.insert("sslmode", value),
            ("sslrootcert" | "ssl-root-cert" | "ssl-ca", _) => _ = tls.insert("sslrootcert", value),
            ("channel_binding", _) => _ = tls.insert("channel_binding", value),
            ("ssl", "true") | ("requiressl", "1") => _ = tls.insert("sslmode", "require".into()),
            // These ask for no more than every connection has.
            ("gssencmode", "disable" | "prefer")
            | ("requiressl", "0")
            | ("sslnegotiation", "postgres")
            | ("ssl_min_protocol_version", "TLSv1" | "TLSv1.1" | "TLSv1.2") => {}
            (name, _) if IGNORED.contains(&name) => {}
            (name, _) if PASSED_ON.contains(&name) || name.starts_with("options[") => {
                kept.push((key, value))
            }
            _ => return Err(unsupported(&key)),
        }
    }
    url.query_pairs_mut().clear().extend_pairs(kept);
    let options: PgConnectOptions =
        url.as_str().parse().map_err(|error: sqlx::Error| invalid(error.to_string()))?;

    tls.retain(|_, value| !value.is_empty());
    let root = tls.remove("sslrootcert").or(environment.root_file);
    let options = options.ssl_mode(ssl_mode(&tls, root.as_deref())?);
    Ok(match root.as_deref() {
        // sqlx always trusts the system's roots, and must not look for a file of this name.
        None | Some("system") => options.ssl_root_cert_from_pem(Vec::new()),
        Some(file) => options.ssl_root_cert(file),
    })
}

/// The name is shown only if it is a plain word, since a password with a `?` in it ends up here.
fn unsupported(name: &str) -> StoreError {
    let is_plain = name.len() <= 30 && name.bytes().all(|c| c.is_ascii_lowercase() || c == b'_');
    let name = if is_plain { name } else { "one of its parameters" };
    invalid(format!("{name} is unknown, or cannot be honoured; for TLS, write sslmode=verify-full"))
}

fn ssl_mode(tls: &HashMap<&str, String>, root: Option<&str>) -> Result<PgSslMode> {
    let parse = |mode: &String| {
        let modes = "disable, allow, prefer, require, verify-ca or verify-full";
        mode.parse::<PgSslMode>().map_err(|_| invalid(format!("sslmode must be {modes}")))
    };
    let mode = match (tls.get("sslmode").map(parse).transpose()?, root) {
        (None | Some(PgSslMode::VerifyFull), Some("system")) => PgSslMode::VerifyFull,
        (Some(_), Some("system")) => {
            return Err(invalid("sslrootcert=system needs sslmode=verify-full"));
        }
        (Some(PgSslMode::Require), Some(_)) => PgSslMode::VerifyCa,
        // Anyone can get some certificate from a public authority, so this would verify nothing.
        (Some(PgSslMode::VerifyCa), None) => {
            return Err(invalid(
                "sslmode=verify-ca needs sslrootcert; or write sslmode=verify-full",
            ));
        }
        (mode, _) => mode.unwrap_or(PgSslMode::Prefer),
    };
    match (tls.get("channel_binding").map(String::as_str), mode) {
        (None | Some("disable" | "prefer"), _) => Ok(mode),
        // sqlx has no channel binding. Verifying the server's name keeps out the same attacker.
        (Some("require"), PgSslMode::Disable) => Err(invalid("channel_binding=require needs TLS")),
        (Some("require"), _) => Ok(PgSslMode::VerifyFull),
        _ => Err(invalid("channel_binding must be disable, prefer or require")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mode(query: &str, environment: Environment) -> Result<String> {
        let options =
            connect_options(&format!("postgres://u:p@db.example/app?{query}"), environment)?;
        assert_eq!((options.get_host(), options.get_database()), ("db.example", Some("app")));
        Ok(format!("{:?}", options.get_ssl_mode()))
    }

    #[test]
    fn a_url_gets_at_least_the_tls_that_libpq_would_give_it() {
        for (query, expected) in [
            ("", "Prefer"),
            ("connect_timeout=5&application_name=x&options=-c%20a%3Db", "Prefer"),
            ("sslmode=disable", "Disable"),
            ("ssl=true", "Require"),
            ("requiressl=1", "Require"),
            ("sslmode=require&gssencmode=disable", "Require"),
            ("sslmode=require&sslrootcert=/ca.pem", "VerifyCa"),
            ("ssl-mode=require&ssl-ca=/ca.pem", "VerifyCa"),
            ("sslrootcert=system", "VerifyFull"),
            ("sslmode=require&channel_binding=require", "VerifyFull"),
        ] {
            assert_eq!(mode(query, Environment::default()).unwrap(), expected, "{query}");
        }
        let with_root_file =
            Environment { root_file: Some("root.crt".into()), ..Default::default() };
        assert_eq!(mode("sslmode=require", with_root_file).unwrap(), "VerifyCa");
        let required =
            || Environment { defaults: [("sslmode", "require".into())].into(), root_file: None };
        assert_eq!(mode("sslrootcert=/ca.pem", required()).unwrap(), "VerifyCa");
        assert_eq!(mode("sslmode=disable", required()).unwrap(), "Disable");
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_by_name() {
        for (query, cause) in [
            ("sslmod=require", "sslmod is unknown"),
            ("ssl=1", "ssl is unknown"),
            ("sslcrl=/revoked.pem", "sslcrl is unknown, or cannot be honoured"),
            ("gssencmode=require", "gssencmode"),
            ("sslmode=required", "sslmode must be"),
            ("sslmode=verify-ca", "needs sslrootcert"),
            ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
            ("sslmode=disable&channel_binding=require", "needs TLS"),
            ("Hunter2@db=", "one of its parameters"),
        ] {
            let error = mode(query, Environment::default()).unwrap_err().to_string();
            assert!(error.contains(cause), "{query}: {error}");
        }
    }
}
