//! Recognises values that only point to a secret or stand in for one.

use super::look::{
    has_both_cases, has_digits, has_lowercase, is_generated, is_hex, segments, words,
};
use super::names::mentions_secret;
use super::place::{head, is_among, is_name_char, leading};
use super::vocabulary::is_ordinary;

/// The text that takes a credential's place.
pub const PLACEHOLDER: &str = "[redacted]";

pub fn is_reference(value: &str) -> bool {
    let value = head(value);
    is_placeholder(value) || is_template(value) || is_shell_variable(value) || is_location(value)
}

/// Whether `value` is a mask, or an instruction such as `your-api-key`.
fn is_placeholder(value: &str) -> bool {
    const MARKS: &[&str] = &["filtered", "here", "placeholder", "redacted", "replace", "your"];
    let lacks_text = !value.contains(|c: char| c.is_alphanumeric() && c != 'x' && c != 'X');
    lacks_text && (value.len() < 8 || value.chars().all(|c| "xX*.-_#•".contains(c)))
        || has_mask(value)
        || value.starts_with(".*")
        || words(value).any(|word| is_among(word, MARKS)) && !is_generated(value)
}

fn has_mask(value: &str) -> bool {
    let is_repeated =
        |run: &[u8], of: &[u8]| of.contains(&run[0]) && run.iter().all(|&byte| byte == run[0]);
    value.as_bytes().windows(3).any(|run| is_repeated(run, b"*."))
        || value.as_bytes().windows(5).any(|run| is_repeated(run, b"xX"))
        || value.contains('…')
        || value.contains(PLACEHOLDER.trim_end_matches(']'))
}

/// Whether `value` is a gap in a template or a format string, such as `${NAME}` or `<password>`.
fn is_template(value: &str) -> bool {
    const OPENINGS: [&str; 5] = ["${{", "{{", "<%", "{%", "<?"];
    const BRACKETS: [(&str, char); 10] = [
        ("${", '}'),
        ("$(", ')'),
        ("#{", '}'),
        ("%(", ')'),
        ("%{", '}'),
        ("{", '}'),
        ("<", '>'),
        ("%", '%'),
        ("[", ']'),
        ("(", ')'),
    ];
    const YAML_TAGS: &[&str] = &["!env", "!getatt", "!ref", "!secret", "!sub", "!vault"];
    let value = value.trim_start_matches('\\');
    let is_enclosed = |&(opening, closing): &(&str, char)| {
        // An unquoted value ends at a space, which may come before the closing bracket.
        value.strip_prefix(opening).is_some_and(|inner| {
            (inner.contains(closing) || inner.chars().all(is_name_char)) && is_written(inner)
        })
    };
    OPENINGS.iter().any(|opening| value.starts_with(opening))
        && (value.contains(' ') || !is_generated(value))
        || BRACKETS.iter().any(is_enclosed)
        || is_among(value, YAML_TAGS)
}

/// Whether `expression` starts with a variable's name, and is not a password's random characters.
fn is_written(expression: &str) -> bool {
    let name = variable(expression);
    let rest = &expression[name.len()..];
    // A name in one case can be any abbreviation.
    let is_one_case = !has_both_cases(expression) && !has_digits(name);
    rest.chars().next().is_none_or(|next| "})>]%.[(: -/$|!".contains(next))
        && (is_one_case || !is_generated(expression))
}

fn variable(expression: &str) -> &str {
    leading(expression, |c| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether `value` is a variable such as `$DB_PASS`, and not a password such as `$ummer`.
fn is_shell_variable(value: &str) -> bool {
    let Some(expression) = value.trim_start_matches('\\').strip_prefix('$') else { return false };
    let expression = expression.strip_prefix("env:").unwrap_or(expression);
    let name = variable(expression);
    if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
        return expression.len() <= 2;
    }
    let is_usual = !has_lowercase(name)
        || name.contains('_')
        || name.len() <= 4 && name.len() == expression.len()
        || ["->", "[", ".", ":"].iter().any(|next| expression[name.len()..].starts_with(next))
        || mentions_secret(name)
        || words(name).any(|word| word.len() >= 4 && is_ordinary(word));
    is_usual && is_written(expression) && (name.len() > 3 || !has_both_cases(expression))
}

/// Whether `value` is a path, a URL or the address of an entry in a secret store.
fn is_location(value: &str) -> bool {
    const FILE_TYPES: &[&str] = &[
        "asc", "crt", "der", "env", "gpg", "jks", "js", "json", "key", "md", "p12", "p8", "pem",
        "pfx", "pub", "py", "rs", "toml", "ts", "txt", "yaml", "yml",
    ];
    let is_path = value.chars().all(|c| is_name_char(c) || "/\\~:@".contains(c));
    let is_rooted = ["/", "./", "../", "~/", ".\\"].iter().any(|root| value.starts_with(root));
    // Base64 has slashes too, but hardly ever starts with a folder's name.
    let has_folder = || {
        segments(value).next().is_some_and(|first| {
            first.len() >= 3
                && !has_both_cases(first)
                && !has_digits(first)
                && !is_hex(first)
                && has_lowercase(first)
        })
    };
    let has_file_type = value.rsplit_once('.').is_some_and(|(_, last)| FILE_TYPES.contains(&last));
    let scheme = leading(value, |c| c.is_ascii_alphabetic());
    let after_scheme = &value[scheme.len()..];
    !scheme.is_empty() && after_scheme.starts_with("://")
        || scheme.len() == 1 && after_scheme.starts_with(":\\")
        || after_scheme.starts_with(':') && is_among(scheme, &["arn", "env", "fd", "file", "vault"])
        || is_path && (has_file_type || is_rooted && (has_folder() || !is_generated(value)))
        || is_path && value.matches('/').count() >= 2 && !is_generated(value)
}
