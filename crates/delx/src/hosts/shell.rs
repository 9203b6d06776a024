//! What can be told of a shell command from its words alone.

/// For these, exit code 1 is an answer: no match, a difference, or false.
const ASKING: &str = "grep egrep fgrep rg diff cmp test [ which pgrep command";
/// These print files.
const PRINTING: &str = "cat head tail less more bat nl tac sed awk grep egrep fgrep rg diff show";
/// These change files, as does `sed -i` or a redirection.
const EDITING: &str = "tee patch apply checkout restore mv cp rm";
/// With one of these, a linter or a formatter mends what it finds.
const FIXING: [&str; 4] = ["--fix", "--write", "--autocorrect", "--in-place"];
/// How a script that is given on the command line writes a file.
const WRITING: [&str; 6] =
    [".write_text(", ".write_bytes(", "writeFile", "File.write(", ",'w')", ",\"w\")"];

pub(super) struct Command {
    /// Each a list of stages, each a list of words.
    pipelines: Vec<Vec<Vec<String>>>,
    /// Whether its text has code that writes a file.
    has_writing_code: bool,
}

fn is_among(list: &str, stage: &[String]) -> bool {
    let is_program =
        |word: &&String| !word.contains('=') && !matches!(word.as_str(), "git" | "sudo" | "xargs");
    let program = stage.iter().find(is_program).and_then(|path| path.rsplit('/').next());
    list.split(' ').any(|listed| Some(listed) == program)
}

/// Splits at any of `separators` that stands outside quotes.
fn split_unquoted<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut quote) = (Vec::new(), 0, None);
    for (index, c) in text.char_indices() {
        if matches!(c, '\'' | '"') && quote.is_none_or(|open| open == c) {
            quote = quote.xor(Some(c));
        } else if quote.is_none()
            && index >= start
            && let Some(separator) =
                separators.iter().find(|separator| text[index..].starts_with(**separator))
        {
            pieces.push(&text[start..index]);
            start = index + separator.len();
        }
    }
    pieces.push(&text[start..]);
    pieces.retain(|piece| !piece.trim().is_empty());
    pieces
}

impl Command {
    pub fn parse(text: &str) -> Self {
        let words = |stage| shlex::split(stage).unwrap_or_default();
        let stages = |pipeline| split_unquoted(pipeline, &["|"]).into_iter().map(words).collect();
        let pipelines = split_unquoted(text, &["&&", "||", ";", "\n"]).into_iter().map(stages);
        let does_work = |stages: &Vec<Vec<String>>| !stages.iter().all(|it| is_among("cd", it));
        let code = text.replace(' ', "");
        Self {
            pipelines: pipelines.filter(does_work).collect(),
            has_writing_code: WRITING.iter().any(|call| code.contains(call)),
        }
    }

    /// Whether exit code 1 is only an answer. With output, an earlier pipeline may have failed.
    pub fn only_asks(&self, has_output: bool) -> bool {
        let last = self.pipelines.last().and_then(|stages| stages.last());
        last.is_some_and(|stage| is_among(ASKING, stage))
            && (self.pipelines.len() == 1 || !has_output)
    }

    /// Whether all that it prints comes from files.
    pub fn prints_files(&self) -> bool {
        self.pipelines
            .iter()
            .all(|stages| stages.first().is_some_and(|stage| is_among(PRINTING, stage)))
    }

    pub fn edits_files(&self) -> bool {
        self.pipelines.iter().flatten().any(|stage| {
            let in_place = is_among("sed perl", stage)
                && stage.iter().any(|word| word.starts_with("-i") || word.starts_with("-pi"));
            let redirects = stage.windows(2).any(|pair| {
                matches!(pair[0].as_str(), ">" | ">>") && !pair[1].starts_with("/dev/")
            });
            let fixes = stage.iter().any(|word| FIXING.contains(&word.as_str()));
            let scripts = self.has_writing_code && is_among("python python3 node ruby", stage);
            in_place || redirects || fixes || scripts || is_among(EDITING, stage)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_told_apart() {
        for (text, has_output, asks, prints, edits) in [
            ("grep -r 'a | b; c' src", false, true, true, false),
            ("cd src\nLC_ALL=C /usr/bin/diff a b", true, true, true, false),
            ("cat log|git grep x", false, true, true, false),
            ("npm run build && grep -c x a.js", true, false, false, false),
            ("grep -q x file && cargo test", false, false, false, false),
            ("pytest 2>&1 | tail > /dev/null", true, false, false, false),
            ("sed -i s/a/b/ x.py", false, false, true, true),
            ("echo x > a.txt", false, false, false, true),
            ("npx eslint --fix src", false, false, false, true),
            ("python3 - <<'EOF'\nopen('a.py', 'w').write(s)\nEOF", false, false, false, true),
            ("node -e \"fs.writeFileSync('a.js', s)\"", false, false, false, true),
            ("python3 -c 'print(open(\"a.py\").read())'", false, false, false, false),
            ("grep -rn writeFileSync src", false, true, true, false),
        ] {
            let command = Command::parse(text);
            let found =
                (command.only_asks(has_output), command.prints_files(), command.edits_files());
            assert_eq!(found, (asks, prints, edits), "{text}");
        }
    }
}
