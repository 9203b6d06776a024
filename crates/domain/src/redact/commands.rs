//! Finds secrets that only their place in a command or a statement gives away.

use super::headers::cookies;
use super::judge::{Syntax, is_secret};
use super::look::{is_generated, words};
use super::names::{self, Kind, Name};
use super::place::{Place, first_line, head, skip_blanks, tail};
use super::value::{Value, strip_quote};

/// How a program takes a password without naming it.
#[derive(Clone, Copy)]
enum PasswordOption {
    /// As this option's argument.
    Argument(&'static str),
    /// Joined to this option. After a space comes something else, as in `mysql -p app`.
    Joined(&'static str),
    /// As an argument of the form `user/password@database`.
    OracleLogin,
    /// As the last argument.
    Last,
}

#[rustfmt::skip]
fn password_option(program: &str) -> Option<PasswordOption> {
    use PasswordOption::{Argument, Joined, Last, OracleLogin};
    Some(match program {
        "mysql" | "mysqldump" | "mysqladmin" | "mysqlimport" | "mysqlsh" | "mysqlcheck"
        | "mariadb" | "mariadb-dump" | "mariadb-admin" | "7z" | "7za" | "rar" | "unrar" => {
            Joined("-p")
        }
        "sshpass" | "mongo" | "mongosh" | "mongodump" | "mongorestore"
        | "mongoexport" | "mongoimport" | "create-keychain" | "unlock-keychain" => Argument("-p"),
        "sqlcmd" | "bcp" | "zip" | "unzip" => Argument("-P"),
        "redis-cli" | "valkey-cli" | "redis-benchmark" => Argument("-a"),
        "ldapsearch" | "ldapadd" | "ldapmodify" | "ldapdelete" | "ldapwhoami"
        | "add-generic-password" => Argument("-w"),
        "ssh-keygen" => Argument("-N"),
        "openssl" => Argument("-k"),
        "sqlplus" | "expdp" | "impdp" | "sqlldr" => OracleLogin,
        "htpasswd" | "add_user" | "change_password" => Last,
        _ => return None,
    })
}

/// The words before a `login` that takes a password after `-p`.
const LOGIN_PROGRAMS: [&str; 9] =
    ["az", "buildah", "cf", "docker", "nerdctl", "oc", "podman", "registry", "skopeo"];

/// Options with one dash that only look like a short option and its password.
const LONG_OPTIONS: [&str; 10] = [
    "-key",
    "-keyform",
    "-keyout",
    "-password",
    "-path",
    "-perm",
    "-port",
    "-print",
    "-protocol",
    "-prune",
];

/// What the scan has seen so far of one command.
#[derive(Default)]
pub struct Command {
    option: Option<PasswordOption>,
    /// Whether the program takes `user:password` after `-u`.
    is_http_client: bool,
    /// Whether the command is about a secret, as `gh secret set` is.
    names_secret: bool,
}

impl Command {
    /// Takes in the command's next word, and adds the secrets that the word introduces to `found`.
    pub fn visit<'a>(&mut self, place: Place<'a>, found: &mut Vec<&'a str>) {
        let word = place.word;
        if word.starts_with('-') {
            return self.option(place, found);
        }
        let program = word
            .bytes()
            .rposition(|byte| b"/\"'`(".contains(&byte))
            .map_or(word, |at| &word[at + 1..]);
        let next = || skip_blanks(place.after);
        match program {
            "|" | "||" | "&&" | ";" => *self = Self::default(),
            "curl" | "http" | "https" | "xh" => self.is_http_client = true,
            "secret" | "secrets" | "secretsmanager" | "SecureString" => self.names_secret = true,
            "echo" | "printf" => found.extend(piped_password(next())),
            "<<<" if reads_password(place.line_before()) => {
                found.extend(password(Value::read(next()), Syntax::Literal))
            }
            "ConvertTo-SecureString" => found
                .extend(Value::quoted(next()).and_then(|value| password(value, Syntax::Literal))),
            "login"
                if place.earlier_words().next() == Some("vault") && !next().starts_with('-') =>
            {
                found.extend(
                    password(Value::read(next()), Syntax::Literal).filter(|it| is_generated(it)),
                )
            }
            "BY" | "by"
                if place
                    .earlier_words()
                    .take(3)
                    .any(|word| word.eq_ignore_ascii_case("identified")) =>
            {
                let value = Value::read(next());
                let is_sql = value.is_quoted && !next().starts_with('`') || word == "BY";
                found.extend(password(value, Syntax::Literal).filter(|_| is_sql));
            }
            _ => self.argument(program, place, found),
        }
        if word.ends_with(';') {
            *self = Self::default();
        }
    }

    fn argument<'a>(&mut self, program: &str, place: Place<'a>, found: &mut Vec<&'a str>) {
        match self.option {
            Some(PasswordOption::OracleLogin) => {
                let login = place
                    .word
                    .split_once('/')
                    .filter(|(user, _)| !user.is_empty() && !user.starts_with(['@', '.']));
                let secret =
                    login.map(|(_, rest)| rest.rsplit_once('@').map_or(rest, |(secret, _)| secret));
                found.extend(
                    secret.filter(|secret| is_secret(Name::PASSWORD, secret, Syntax::Literal)),
                );
            }
            Some(PasswordOption::Last)
                if first_line(place.after).trim().is_empty() || place.after.starts_with(" >") =>
            {
                // `htpasswd` takes one only with `-b`.
                let has_password = place.earlier_words().any(|word| {
                    word == "rabbitmqctl" || word.starts_with('-') && word.contains('b')
                });
                found.extend(
                    password(Value::read(place.onward), Syntax::Literal).filter(|_| has_password),
                );
            }
            _ => {}
        }
        if matches!(program, "login" | "auth") {
            found.extend(login_argument(skip_blanks(place.after)));
        }
        if program == "login"
            && place.earlier_words().next().is_some_and(|word| LOGIN_PROGRAMS.contains(&word))
        {
            self.option = Some(PasswordOption::Argument("-p"));
        }
        self.option = password_option(program).or(self.option);
    }

    fn option<'a>(&mut self, place: Place<'a>, found: &mut Vec<&'a str>) {
        let flag = place.word.split('=').next().unwrap_or_default();
        let rest = &place.onward[flag.len()..];
        let argument = || rest.strip_prefix('=').unwrap_or_else(|| skip_blanks(rest));
        let is_short =
            |letter| !flag.starts_with("--") && flag.len() <= 6 && flag.ends_with(letter);

        if let Some(PasswordOption::Argument(option) | PasswordOption::Joined(option)) = self.option
            && let Some(joined) = place.onward.strip_prefix(option)
        {
            let is_spaced = place.word == option;
            let takes_argument = matches!(self.option, Some(PasswordOption::Argument(_)));
            let text = skip_blanks(joined);
            let value = Value::read(text);
            let is_option = text.starts_with('-') || LONG_OPTIONS.contains(&flag);
            if (takes_argument || !is_spaced) && !is_option && !is_port(value.text) {
                found.extend(password(value, Syntax::Literal));
                // The program that `sshpass` runs has options of its own.
                self.option = None;
            }
        } else if matches!(flag, "-p" | "-P") && is_beside_user(place) {
            let value = Value::read(argument());
            let syntax = if value.is_quoted { Syntax::Quoted } else { Syntax::Bare };
            let is_other = value.text.starts_with('-')
                || is_port(value.text)
                || value.text.contains('=') && !is_generated(value.text);
            found.extend(password(value, syntax).filter(|_| !is_other));
        } else if self.is_http_client
            && (is_short('u') || matches!(flag, "-U" | "-a" | "--user" | "--proxy-user"))
        {
            found.extend(after_user(Value::read(argument()), ':'));
        } else if self.is_http_client && flag.starts_with("-u") {
            found.extend(after_user(Value::read(&place.onward[2..]), ':'));
        } else if matches!(
            flag,
            "-u" | "--user" | "--auth" | "--creds" | "--src-creds" | "--dest-creds"
        ) {
            // In `docker run -u app:staff` the second part is a group.
            found.extend(
                after_user(Value::read(argument()), ':')
                    .filter(|secret| flag != "-u" && flag != "--user" || is_generated(secret)),
            );
        } else if flag == "-U" {
            found.extend(after_user(Value::read(argument()), '%'));
        } else if self.is_http_client && flag == "-b" || flag == "--cookie" {
            cookies(strip_quote(argument()).unwrap_or(argument()), found);
        } else if matches!(flag, "--name" | "-n") {
            self.names_secret |= names::parse(Value::read(argument()).text)
                .is_some_and(|name| name.kind >= Kind::Token);
        } else if self.names_secret
            && matches!(flag, "--body" | "-b" | "--value" | "--secret-string")
        {
            found.extend(password(Value::read(argument()), Syntax::Literal));
        } else if self.names_secret && flag == "--from-literal" {
            found.extend(
                after_user(Value::read(argument()), '=')
                    .filter(|_| !argument().starts_with("user")),
            );
        }
    }
}

fn password(value: Value<'_>, syntax: Syntax) -> Option<&str> {
    is_secret(Name::PASSWORD, value.text, syntax).then(|| value.whole())
}

/// The token or the `user:password` that ends a command such as `cargo login`.
fn login_argument(text: &str) -> Option<&str> {
    let value = Value::read(text);
    if !first_line(value.rest_of(text)).trim().is_empty() {
        return None;
    }
    let is_token = is_secret(Name { text: "token", kind: Kind::Key }, value.text, Syntax::Literal);
    let password =
        after_user(value, ':').filter(|secret| is_secret(Name::PASSWORD, secret, Syntax::Prose));
    password.or_else(|| is_token.then(|| value.whole()))
}

/// The password in a value such as `user:password`.
fn after_user(value: Value<'_>, separator: char) -> Option<&str> {
    let user =
        value.text.split_inclusive(separator).next().filter(|user| user.ends_with(separator))?;
    let secret = value.without(user);
    if !value.is_quoted
        && let Some(quoted) = Value::quoted(secret.onward)
    {
        return password(quoted, Syntax::Literal);
    }
    // With an empty password the user is the token.
    if secret.text.is_empty() && user.len() > 16 && is_generated(user) {
        return Some(&user[..user.len() - 1]);
    }
    password(secret, Syntax::Literal).filter(|secret| !secret.starts_with("//"))
}

/// Whether `value` is a port, or a mapping of ports such as `8080:80/tcp`.
fn is_port(value: &str) -> bool {
    let value = value.trim_end_matches("/tcp").trim_end_matches("/udp");
    value
        .split([':', '.', '-', ','])
        .all(|part| part.len() <= 5 && part.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Whether the option comes straight after a user's name, as `-p` does in `-u bob -p secret`.
fn is_beside_user(place: Place) -> bool {
    let mut earlier = place.earlier_words();
    earlier.next().is_some_and(|user| !user.starts_with('-'))
        && earlier.next().is_some_and(|flag| matches!(flag, "-u" | "-U" | "--user" | "--username"))
        && !earlier.any(|word| matches!(word, "run" | "journalctl" | "ps" | "sudo"))
}

/// The argument of `echo` or `printf`, if it is piped to a command that reads a password.
fn piped_password(mut arguments: &str) -> Option<&str> {
    let mut value = Value::read(arguments);
    if matches!(value.text, "-n" | "-e" | "%s" | "%s\\n") {
        arguments = skip_blanks(value.rest_of(arguments));
        value = Value::read(arguments);
    }
    let rest = head(value.rest_of(arguments)).trim_start_matches([',', ';', '.', ')', ']', '}']);
    let reader = first_line(skip_blanks(rest).strip_prefix('|')?).split(['|', ';', '&']).next()?;
    match reader.contains("chpasswd") {
        true => after_user(value, ':'),
        false => password(value, Syntax::Literal).filter(|_| reads_password(reader)),
    }
}

/// Whether `command` reads a secret from its standard input.
fn reads_password(command: &str) -> bool {
    let command = tail(command);
    let is_about_secret = |word: &str| match word.strip_prefix("--") {
        Some(flag) => {
            flag == "with-token"
                || names::mentions_secret(flag)
                    && words(flag).any(|word| word == "stdin" || word == "fd")
        }
        None => matches!(word, "login" | "passwd" | "kinit" | "secret" | "secrets" | "cryptsetup"),
    };
    command.contains("sudo -S")
        || !command.contains("grep") && command.split_ascii_whitespace().any(is_about_secret)
}
