//! Finds the password in an address: a URL, a DSN that has no scheme, or a line of a pgpass file.

use super::judge::{Syntax, is_secret};
use super::look::{is_generated, is_number};
use super::names::Name;
use super::place::{is_among, is_name_char, leading, tail, trailing};
use super::references::is_reference;

/// The addresses of webhooks, in which the rest of the path is the credential.
const WEBHOOKS: [&str; 7] = [
    "hooks.slack.com/services/",
    "hooks.slack.com/workflows/",
    "hooks.slack.com/triggers/",
    "discord.com/api/webhooks/",
    "discordapp.com/api/webhooks/",
    "webhook.office.com/webhookb2/",
    "hooks.zapier.com/hooks/catch/",
];

/// Adds the secrets in `word`, which has no white space, to `found`.
pub fn find<'a>(word: &'a str, found: &mut Vec<&'a str>) {
    if word.contains('@') {
        let mut pieces = word.split("://");
        found.extend(pieces.next().and_then(in_dsn));
        found.extend(pieces.filter_map(in_url));
    }
    found.extend(in_pgpass(word));
    if word.len() >= 40 && word.contains("hooks") {
        for rest in WEBHOOKS.iter().flat_map(|address| word.split(address).skip(1)) {
            let path =
                leading(rest, |c| is_name_char(c) || c == '/' || c == '@').trim_end_matches('.');
            found.extend((path.len() >= 20 && !is_reference(path)).then_some(path));
        }
    }
}

/// The secret in the user part of `url`, which starts after the scheme.
fn in_url(url: &str) -> Option<&str> {
    let url = leading(url, |c| c != '"');
    // A password that was not encoded can hold an `@` or a `/` itself.
    let is_before_host = |&at: &usize| {
        let rest = &url[at + 1..];
        let host = leading(rest, |c| is_name_char(c) || c == ':');
        !host.is_empty() && rest[host.len()..].starts_with('/')
    };
    let at =
        url.match_indices('@').map(|(at, _)| at).find(is_before_host).or_else(|| url.rfind('@'))?;
    let Some((user, password)) = url[..at].split_once(':') else {
        let user = &url[..at];
        return (user.len() >= 16 && user.chars().all(is_name_char) && is_generated(user))
            .then_some(user);
    };
    if user.len() >= 20
        && user.chars().all(is_name_char)
        && is_generated(user)
        && (password.is_empty() || password.starts_with('x'))
        && password.len() < 16
    {
        // The token stands as the user, with a dummy for the password.
        return Some(user);
    }
    // In `host:8080/@scope` and `git@host:org/repo@v1` the colon belongs to the host.
    let port = leading(password, |c| c.is_ascii_digit());
    let after_port = &password[port.len()..];
    let is_port = port.len() >= 2
        && (after_port.starts_with('/')
            || after_port.starts_with(['?', '#', ',']) && !is_generated(password));
    let is_host = user.contains(['/', '?'])
        || user.starts_with('[') && !user.ends_with(']')
        || user.contains('@') && password.contains('/');
    let is_example = password.is_empty()
        || is_among(password, &["password", "pass", "token"])
            && is_among(user, &["user", "username"]);
    (!is_port && !is_host && !is_example && !is_reference(password)).then_some(password)
}

/// The password in `user:password@host`, where nothing but the host shows that this is an address.
fn in_dsn(word: &str) -> Option<&str> {
    const SCHEMES: &[&str] = &["git", "mailto", "npm", "sip", "sips", "ssh", "xmpp"];
    let (login, address) = word.rsplit_once('@')?;
    let login = trailing(tail(login), |c| !matches!(c, '"' | '\'' | '`'));
    if let Some((_, login)) = login.split_once("oracle:thin:") {
        return login
            .split_once('/')
            .map(|(_, password)| password)
            .filter(|password| is_secret(Name::PASSWORD, password, Syntax::Literal));
    }
    let (user, password) = login.split_once(':')?;
    let host = leading(address, is_name_char);
    let rest = &address[host.len()..];
    let port =
        rest.strip_prefix(':').map_or("", |rest| leading(rest, |c| c.is_ascii_alphanumeric()));
    let syntax = match host {
        "tcp" | "tcp6" | "unix" | "cloudsql" if rest.starts_with('(') => Syntax::Literal,
        "" if rest.starts_with(['/', '(']) => Syntax::Prose,
        _ if is_number(port) && (2..=5).contains(&port.len()) && !host.is_empty() => Syntax::Bare,
        // Without a port this could be a role and an email address, or a package and its version.
        _ if host.starts_with(char::is_alphabetic)
            && (host.contains('.') || rest.starts_with('/'))
            && !password.contains(['.', '-', ':', '/'])
            && is_generated(password) =>
        {
            Syntax::Prose
        }
        _ => return None,
    };
    let is_user = user.ends_with(is_name_char) && !is_among(trailing(user, is_name_char), SCHEMES);
    (is_user && is_secret(Name::PASSWORD, password, syntax)).then_some(password)
}

/// The password in `host:port:database:user:password`.
fn in_pgpass(word: &str) -> Option<&str> {
    let word = word.trim_matches(['"', '\'']);
    let mut fields = word.splitn(5, ':');
    let (port, database, user, password) =
        (fields.nth(1)?, fields.next()?, fields.next()?, fields.next()?);
    // Ids and positions in files have colons too, so the port must be one that Postgres uses.
    let is_port = matches!(port, "*" | "25060" | "26257")
        || is_number(port) && (port.contains("543") || port.ends_with("432"));
    let is_name = |field: &str| field == "*" || field.starts_with(char::is_alphabetic);
    (is_port
        && is_name(database)
        && is_name(user)
        && is_secret(Name::PASSWORD, password, Syntax::Literal))
    .then_some(password)
}
