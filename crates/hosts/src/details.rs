//! Reduces a tool's input and output to what tells one call from another: checksums, the names of
//! arguments, the paths of edited files, and the subject of a commit.

use delx_domain::redact::redact;
use delx_domain::text::{excerpt, words};
use delx_domain::{Argument, CallDetails, Checksum};
use delx_planner::reader::Command;
use serde_json::Value;

use crate::fields::text;

/// Arguments in which a model says why it calls a tool. They change nothing that the tool does.
const EXPLANATIONS: [&str; 4] = ["description", "explanation", "instruction", "justification"];
/// How a patch in the format of OpenAI's models names each file.
const PATCH_HEADINGS: [&str; 3] = ["*** Update File: ", "*** Add File: ", "*** Delete File: "];

/// Words with which a short output says that something is still under way.
const WAITING_WORDS: [&str; 9] = [
    "building",
    "deploying",
    "pending",
    "processing",
    "progress",
    "provisioning",
    "queued",
    "running",
    "starting",
];
const MAX_STATUS_BYTES: usize = 2_000;

fn says_to_wait(output: &str) -> bool {
    output.len() <= MAX_STATUS_BYTES
        && words(output).any(|word| WAITING_WORDS.contains(&word.as_str()))
}

/// `output` without the numbers of seconds that differ between two runs of the same tests.
fn without_durations(output: &str) -> String {
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let (mut kept, mut rest) = (String::with_capacity(output.len()), output);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(is_number);
        let mut unit = after.strip_prefix(' ').unwrap_or(after).split(|c: char| !c.is_alphabetic());
        let is_duration = matches!(unit.next(), Some("ms" | "s" | "sec" | "seconds"));
        kept.push_str(&rest[..if is_duration { start } else { rest.len() - after.len() }]);
        rest = after;
    }
    kept + rest
}

/// The short hash and the subject in the last line such as `[main 1a2b3c4] Add a scale`.
fn commit_in(output: &str) -> Option<String> {
    output.lines().rev().find_map(|line| {
        let (branch_and_hash, subject) = line.strip_prefix('[')?.split_once("] ")?;
        let (_, hash) = branch_and_hash.rsplit_once(' ')?;
        let is_hash = hash.len() >= 7 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_hash
            .then(|| excerpt(&format!("{hash} {}", redact(subject)), CallDetails::MAX_COMMIT_CHARS))
    })
}

/// The details of a shell command. Its other arguments, such as a timeout, are left out.
pub(crate) fn of_command(command: &str, output: &str) -> CallDetails {
    let checksum = Checksum::of(command.trim());
    CallDetails {
        arguments: vec![Argument { name: "command".to_owned(), checksum }],
        output: Some(Checksum::of(&without_durations(output))),
        commit: (command.contains("git ") && command.contains(" commit"))
            .then(|| commit_in(output))
            .flatten(),
        writes_files: Command::parse(command).edits_files(),
        is_waiting: says_to_wait(output),
        ..CallDetails::default()
    }
}

/// The details of a call of any other tool.
pub(crate) fn of_tool(input: &Value, output: &str) -> CallDetails {
    let argument = |name: &str, value: &Value| Argument {
        name: excerpt(&redact(name), Argument::MAX_NAME_CHARS),
        checksum: Checksum::of(&value.to_string()),
    };
    // Other keys, such as addresses, are the call's data and not the names of its arguments.
    let is_name = |key: &String| key.chars().all(|c| c.is_alphanumeric() || "_-$".contains(c));
    let named = input
        .as_object()
        .filter(|all| all.len() <= CallDetails::MAX_ITEMS && all.keys().all(is_name));
    let mut arguments = match named {
        Some(all) => Vec::from_iter(all.iter().map(|(name, value)| argument(name, value))),
        None => vec![argument("input", input)],
    };
    arguments.retain(|it| !it.name.trim().is_empty());
    arguments.sort_by(|a, b| a.name.cmp(&b.name));
    // A file may say "pending" too.
    let is_waiting = text(input, &["file_path", "filePath", "path", "pattern"]).is_none()
        && says_to_wait(output);
    CallDetails {
        arguments,
        output: Some(Checksum::of(output)),
        is_waiting,
        ..CallDetails::default()
    }
}

/// The details of an edit, which is a replacement of text, a whole file or a patch.
pub(crate) fn of_edit(input: &Value) -> CallDetails {
    let mut details = of_tool(input, "");
    details.arguments.retain(|argument| !EXPLANATIONS.contains(&argument.name.as_str()));
    let patch = input.as_str().or(text(input, &["command", "input", "patch", "patchText"]));
    let Some(patch) = patch.filter(|patch| patch.contains("*** Begin Patch")) else {
        let checksum =
            |names: [&str; 3]| names.iter().find_map(|name| input[name].as_str()).map(Checksum::of);
        details.removed = checksum(["old_string", "oldString", "old_str"]);
        details.added = checksum(["new_string", "newString", "new_str"]);
        return details;
    };
    let lines =
        |mark| Vec::from_iter(patch.lines().filter_map(|line| line.strip_prefix(mark))).join("\n");
    let files =
        patch.lines().filter_map(|line| PATCH_HEADINGS.iter().find_map(|it| line.strip_prefix(it)));
    let files = files.map(str::trim).filter(|path| !path.is_empty()).take(CallDetails::MAX_ITEMS);
    CallDetails {
        files: files.map(|path| excerpt(&redact(path), CallDetails::MAX_PATH_CHARS)).collect(),
        removed: Some(Checksum::of(&lines('-'))),
        added: Some(Checksum::of(&lines('+'))),
        ..details
    }
}
