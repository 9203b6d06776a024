//! Decides from the words of a name whether its value may be a secret.

use super::look::{has_lowercase, is_generated, is_number, words};
use super::place::{Place, is_among, tail, trailing};

/// What a name says about its value, from the weakest claim to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Usually no secret, as with `key`. Only a long value that is generated, and no hash or UUID,
    /// is one.
    Doubtful,
    /// Often no secret, as with `STRIPE_KEY`. Only a long value that is generated is one.
    Key,
    /// A secret or the name of one, as with `token` or `secret`. Words are taken for a name.
    Token,
    /// A secret that is usually generated, as with `api_key` or `client_secret`.
    Secret,
    /// A secret that a person may have chosen, so it can look like anything.
    Password,
}

/// A name that may have a secret for its value.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Name<'_> {
    /// The name of a value that only its position shows to be a password.
    pub const PASSWORD: Name<'static> = Name { text: "password", kind: Kind::Password };

    pub fn ends_with(&self, list: &[&str]) -> bool {
        words(self.text).last().is_some_and(|word| is_among(word, list))
    }

    /// Whether the name is written as an environment variable is.
    pub fn is_uppercase(&self) -> bool {
        !has_lowercase(self.text)
    }

    pub fn is_compound(&self) -> bool {
        words(self.text).nth(1).is_some()
    }
}

/// Last words that leave a name's meaning as it is, as in `SECRET_KEY_BASE`.
#[rustfmt::skip]
const NEUTRAL_ENDINGS: &[&str] = &[
    "admin", "again", "b", "base", "bytes", "confirm", "confirmation", "data", "dev", "development",
    "encoded", "hex", "live", "local", "new", "old", "plain", "plaintext", "prod", "production",
    "raw", "root", "staging", "str", "string", "v", "val", "value",
];

/// Words that make a name one of a secret's attributes, as in `token_id` or `PASSWORD_FILE`.
#[rustfmt::skip]
const ATTRIBUTES: &[&str] = &[
    "account", "address", "algorithm", "arn", "checksum", "commit", "digest", "dir", "endpoint",
    "etag", "file", "fingerprint", "hash", "host", "id", "identifier", "ids", "name", "path",
    "prefix", "ref", "request", "sha", "thumbprint", "type", "uid", "uri", "url", "user", "uuid",
    "version",
];

/// Words that make a key a secret.
#[rustfmt::skip]
const SECRET_KEYS: &[&str] = &[
    "access", "account", "admin", "api", "app", "application", "auth", "crypto", "decryption",
    "encrypt", "encryption", "hmac", "jwt", "license", "master", "preshared", "priv", "private",
    "secret", "shared", "signing", "subscription",
];

/// The commonest of those keys, as they are written in one word.
#[rustfmt::skip]
const JOINED_KEYS: &[&str] = &[
    "accesskey", "apikey", "appkey", "authkey", "masterkey", "privatekey", "privkey", "secretkey",
];

/// Words that make a key or a token something other than a credential.
#[rustfmt::skip]
const PUBLIC_KEYS: &[&str] = &[
    "bos", "cache", "cancel", "cancellation", "continuation", "color", "cursor", "dedup", "design", "eos", "foreign",
    "gpg", "hash", "host", "idempotence", "idempotency", "issue", "lock", "next", "object", "pad",
    "page", "pagination", "partition", "pub", "public", "publishable", "range", "request", "resume",
    "row", "site", "sort", "sync", "unexpected", "unk",
];

/// Words that make a pass one run over something.
#[rustfmt::skip]
const OTHER_PASSES: &[&str] = &[
    "all", "backward", "band", "build", "compiler", "current", "final", "first", "forward", "high",
    "last", "lint", "low", "multi", "must", "next", "one", "proxy", "render", "second", "should",
    "single", "tests", "third", "to", "two", "fastcgi", "uwsgi", "grpc",
];

/// First words that make a name a question, an action or a switch, as in `--no-password`.
const SWITCHES: &[&str] =
    &["ask", "forgot", "has", "is", "no", "prompt", "require", "show", "skip", "use"];

/// What one word says by itself. Words run together count too, as in `PGPASSWORD`.
fn kind_of_word(word: &str) -> Option<Kind> {
    let mut buffer = [0; 24];
    let lowercase = buffer.get_mut(..word.len())?;
    lowercase.copy_from_slice(word.as_bytes());
    lowercase.make_ascii_lowercase();
    Some(match &*lowercase {
        b"bypass" | b"compass" | b"surpass" | b"subpass" | b"lowpass" | b"highpass"
        | b"getpass" | b"askpass" | b"xpass" | b"encompass" | b"htpasswd" | b"chpasswd" => {
            return None;
        }
        [.., b'p', b'a', b's', b's'] | [.., b'p', b'w', b'd'] | [.., b'p', b'w'] => Kind::Password,
        b"passcode" | b"passin" | b"passout" | b"passwords" | b"masterauth" | b"psk"
        | b"mnemonic" | b"pin" => Kind::Password,
        b"token" | b"tokens" | b"secret" | b"secrets" | b"auth" | b"authorization" | b"bearer"
        | b"cookie" | b"cookies" | b"credential" | b"credentials" | b"creds" | b"jwt" | b"salt"
        | b"pepper" => Kind::Token,
        b"pat" | b"sessionid" | b"jsessionid" | b"phpsessid" | b"otp" | b"totp" => Kind::Key,
        b"key" | b"keys" | b"sig" | b"signature" | b"code" | b"appid" => Kind::Doubtful,
        word => {
            let ends_with =
                |endings: &[&str]| endings.iter().any(|end| word.ends_with(end.as_bytes()));
            match word.last()? {
                b'd' | b'e' if ends_with(&["password", "passwd", "passphrase"]) => Kind::Password,
                b'n' | b't' if ends_with(&["token", "secret"]) => Kind::Secret,
                b'y' if ends_with(JOINED_KEYS) => Kind::Secret,
                _ => return None,
            }
        }
    })
}

/// Whether one of the words in `text` is a word for a credential.
pub fn mentions_secret(text: &str) -> bool {
    words(text).any(|word| kind_of_word(word).is_some() && !word.eq_ignore_ascii_case("code"))
}

/// Whether `word` says that a value only describes a secret, or is no secret at all.
pub fn is_attribute_or_public(word: &str) -> bool {
    is_among(word, ATTRIBUTES) || is_among(word, PUBLIC_KEYS)
}

/// The name at `place`, as the word before it qualifies it, as in "API key" or "cache key".
pub fn parse_in_place(place: Place<'_>) -> Option<Name<'_>> {
    const COMPLAINTS: &[&str] = &["bad", "incorrect", "invalid", "missing", "read", "wrong"];
    let name = parse(place.word)?;
    let earlier = place
        .before
        .strip_suffix(' ')
        .map_or("", |before| trailing(tail(before), |c| c.is_ascii_alphabetic()));
    let kind = match name.kind {
        kind if earlier.is_empty() || place.after.starts_with('=') => kind,
        // The reason for the complaint comes next.
        Kind::Password if is_among(earlier, COMPLAINTS) => Kind::Token,
        _ if is_among(name.text, &["pass"]) => Kind::Doubtful,
        _ if name.text == "auth" => Kind::Key,
        _ if is_among(name.text, &["key", "token"]) && is_among(earlier, PUBLIC_KEYS) => {
            Kind::Doubtful
        }
        _ if is_among(name.text, &["key"]) && is_among(earlier, SECRET_KEYS) => Kind::Secret,
        kind => kind,
    };
    Some(Name { kind, ..name })
}

/// The name that `text` is, unless its value is no secret.
pub fn parse(text: &str) -> Option<Name<'_>> {
    const MAX_NAME_BYTES: usize = 120;
    if text.len() > MAX_NAME_BYTES || !words(text).any(|word| kind_of_word(word).is_some()) {
        return None;
    }
    // A run such as `48PW` is part of an id.
    if text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(['_', '-', '.']) {
        return None;
    }
    let words: Vec<_> = words(text).filter(|word| !is_number(word)).collect();
    let last = words.iter().rposition(|word| !is_among(word, NEUTRAL_ENDINGS))?;
    let (word, earlier) = (words[last], &words[..last]);
    let follows = |list| earlier.last().is_some_and(|previous| is_among(previous, list));
    let is = |list| is_among(word, list);

    let kind = match kind_of_word(word) {
        _ if is_among(words[0], SWITCHES) || text == "sshpass" => return None,
        None if is(ATTRIBUTES) => return None,
        // A word for a secret comes earlier in the name, as in `TOKEN_GITHUB`.
        None => match earlier.iter().filter_map(|word| kind_of_word(word)).max()? {
            Kind::Doubtful | Kind::Key => return None,
            _ if is_generated(text) => return None,
            _ if has_lowercase(text) => Kind::Doubtful,
            Kind::Password => Kind::Token,
            Kind::Token | Kind::Secret => Kind::Key,
        },
        Some(Kind::Password) if is(&["pass"]) && (follows(OTHER_PASSES) || words[0] == "test") => {
            return None;
        }
        Some(Kind::Password) => Kind::Password,
        Some(_) if is(&["key", "keys", "token", "tokens"]) && follows(PUBLIC_KEYS) => return None,
        Some(_) if is(&["code"]) && follows(&["access", "auth", "authorization", "recovery"]) => {
            Kind::Token
        }
        Some(_) if is(&["code"]) && !earlier.is_empty() => return None,
        Some(_) if is(&["key", "keys"]) && follows(SECRET_KEYS) => Kind::Secret,
        Some(Kind::Doubtful) if !earlier.is_empty() => Kind::Key,
        // These name a secret that is kept elsewhere.
        Some(_) if is(&["secret"]) && follows(&["existing", "pull", "tls"]) => Kind::Token,
        Some(_) if is(&["token", "secret"]) && (!earlier.is_empty() || !has_lowercase(text)) => {
            Kind::Secret
        }
        Some(_) if is(&["auth"]) && !earlier.is_empty() && !has_lowercase(text) => Kind::Secret,
        Some(kind) => kind,
    };
    Some(Name { text, kind })
}
