//! Works out what a shell command does, from its words alone.

use super::programs::without_json_body;
use super::shell::{Operator, Script, SimpleCommand, join_on_one_line};

/// Calls with which a script on the command line writes a file.
const WRITING_CALLS: [&str; 6] =
    [".write_text(", ".write_bytes(", "writeFile", "File.write(", ",'w')", ",\"w\")"];
const INTERPRETERS: [&str; 4] = ["python", "python3", "node", "ruby"];
const SCRIPT_ENDINGS: [&str; 7] = [".py", ".js", ".mjs", ".ts", ".rb", ".php", ".sh"];
const SHELLS: [&str; 5] = ["bash", "sh", "zsh", "dash", "(eval)"];
/// Messages about a file that a program such as `grep` skips while it still succeeds.
const NOTICES: [&str; 4] = ["binary file matches", "Is a directory", "warning:", "Broken pipe"];
/// Options that change how much a program says, and not what it does.
const VERBOSITY: [&str; 7] = ["-v", "-vv", "-vvv", "-q", "--verbose", "--quiet", "--silent"];

/// A parsed shell command line, which may run several programs.
#[derive(Debug)]
pub struct Command<'a> {
    text: &'a str,
    script: Script,
}

impl<'a> Command<'a> {
    pub fn parse(text: &'a str) -> Self {
        Self { text, script: Script::parse(text) }
    }

    /// The command on one line, without here-documents and other text that may be a file's contents.
    pub fn on_one_line(&self) -> String {
        join_on_one_line(&self.script.commands)
    }

    pub(crate) fn simple_commands(&self) -> &[SimpleCommand] {
        &self.script.commands
    }

    /// The simple commands, without `cd`, `echo` and their like.
    fn active(&self) -> impl Iterator<Item = &SimpleCommand> {
        self.script.commands.iter().filter(|command| !command.is_inert())
    }

    /// Whether all of the command's output comes from files or logs.
    pub(super) fn only_prints_files(&self) -> bool {
        self.active().next().is_some() && self.active().all(SimpleCommand::prints_files)
    }

    /// Whether any of the command's output comes from a file. A filter after a pipe prints no file.
    pub(super) fn prints_a_file(&self) -> bool {
        let commands = &self.script.commands;
        (0..commands.len()).any(|index| {
            let command = &commands[index];
            command.prints_files() && command.output_file.is_none() && !self.is_filter(index)
        })
    }

    fn is_filter(&self, index: usize) -> bool {
        let commands = &self.script.commands;
        index > 0 && commands[index - 1].operator == Operator::Pipe && commands[index].prints()
    }

    /// Whether the command starts with a status report, such as `kubectl get`.
    pub(super) fn starts_with_report(&self) -> bool {
        self.active().next().is_some_and(SimpleCommand::reports)
    }

    pub fn edits_files(&self) -> bool {
        let mut commands = self.script.commands.iter();
        let runs_code = commands.clone().any(|command| INTERPRETERS.contains(&command.program()));
        let writes_by_code = || {
            let code = self.text.replace(' ', "");
            WRITING_CALLS.iter().any(|call| code.contains(call))
        };
        commands.any(SimpleCommand::edits) || (runs_code && writes_by_code())
    }

    /// Whether the command is known to change nothing that a second run would change again.
    pub fn is_safe_to_repeat(&self) -> bool {
        !self.script.has_substitution
            && !self.script.commands.is_empty()
            && self.active().all(|command| command.only_reads() || command.only_fetches())
    }

    pub fn reaches_a_service(&self) -> bool {
        self.active().any(SimpleCommand::only_fetches)
    }

    /// Whether one of the programs may have had an effect before another failed.
    pub(super) fn has_several_effects(&self) -> bool {
        let effects = self.active().filter(|it| !it.only_reads() && !it.only_fetches()).count();
        let loops = self.script.commands.iter().any(|command| command.program() == "for");
        effects + usize::from(loops) > 1
    }

    /// Whether the command runs one of the project's own scripts, which may have any number of
    /// effects.
    pub(super) fn runs_a_script(&self) -> bool {
        let is_script = |word: &String| SCRIPT_ENDINGS.iter().any(|ending| word.ends_with(ending));
        self.active().any(|command| command.does_work() && command.words.iter().any(is_script))
    }

    /// Whether exit code 1 only means "no", as it does for `grep`. If there is output, an earlier
    /// pipeline may have failed.
    pub(super) fn exit_code_is_an_answer(&self, has_output: bool) -> bool {
        let pipelines = self.active().filter(|command| command.operator != Operator::Pipe);
        self.script.commands.last().is_some_and(SimpleCommand::is_predicate)
            && (pipelines.count() <= 1 || !has_output)
    }

    /// The simple commands that can fail while the whole exits 0.
    fn with_hidden_status(&self) -> Vec<&SimpleCommand> {
        let (mut hidden, mut is_overwritten) = (Vec::new(), false);
        for pair in self.script.commands.windows(2).rev() {
            let [command, next] = pair else { continue };
            // When a fallback such as `|| python3 a.py` does the work, the work is done.
            let is_excused = command.operator == Operator::Or && !next.does_work();
            is_overwritten |= command.operator == Operator::Then || is_excused;
            hidden
                .extend((is_overwritten || command.operator == Operator::Pipe).then_some(command));
        }
        hidden
    }

    pub(super) fn hides_a_status(&self) -> bool {
        self.with_hidden_status().iter().any(|command| command.program() != "echo")
    }

    /// Whether the command hides the exit code of a build, a test or any other unknown program.
    pub(super) fn hides_work(&self) -> bool {
        self.with_hidden_status().into_iter().any(SimpleCommand::does_work)
    }

    pub(super) fn does_work(&self) -> bool {
        self.active().any(SimpleCommand::does_work)
    }

    /// Whether the command throws away both the output and the exit code of its work.
    pub(super) fn discards_its_result(&self) -> bool {
        let is_discarded = |it: &&SimpleCommand| {
            it.does_work() && it.operator == Operator::Or && it.source.contains("/dev/null")
        };
        self.with_hidden_status().iter().any(is_discarded)
    }

    pub(super) fn prints_exit_code(&self) -> bool {
        self.text.contains("$?") || self.text.contains("PIPESTATUS")
    }

    /// Whether `line` is an error from one of the command's programs or from its shell, such as
    /// `cat: a: No such file`, rather than part of a printed file.
    pub(super) fn is_own_error(&self, line: &str) -> bool {
        let line = without_json_body(line);
        let Some((program_name, message)) = line.split_once(": ") else { return false };
        let program_name = program_name.split(':').next().unwrap_or_default();
        let program_name =
            program_name.strip_prefix("/usr").unwrap_or(program_name).trim_start_matches("/bin/");
        let runs = |name: &str| self.script.commands.iter().any(|it| it.program() == name);
        let is_own = match program_name {
            "fatal" => runs("git"),
            "error" => self.active().any(|it| it.program() == "git" && !it.prints()),
            "Error response from daemon" => runs("docker"),
            _ if program_name.starts_with("Error from server") => runs("kubectl"),
            // A printed log can hold a shell's error too, but about some other command.
            _ if SHELLS.contains(&program_name) => {
                let mut named = message.split(": ").filter(|part| !part.starts_with("line "));
                named.any(|part| self.text.contains(part) || part.contains("syntax error"))
            }
            _ => runs(program_name),
        };
        is_own && !NOTICES.iter().any(|notice| message.contains(notice))
    }

    /// The command without the folder, variables and filters that vary from one attempt to the
    /// next.
    pub(super) fn normalized(&self) -> String {
        let commands = &self.script.commands;
        let kept =
            (0..commands.len()).filter(|&at| !commands[at].is_inert() && !self.is_filter(at));
        let words = kept.flat_map(|index| &commands[index].words).map(String::as_str);
        let words: Vec<_> = words.filter(|word| !VERBOSITY.contains(word)).collect();
        // The hook names a script that it cut short by a hash in a closing comment.
        let comment = self.text.rsplit_once(" #").map_or("", |(_, comment)| comment);
        if words.is_empty() { self.text.to_owned() } else { [&words.join(" "), comment].join(" ") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(holds: impl Fn(&Command) -> bool, for_these: &[&str], not_for_these: &[&str]) {
        let is_wrong = |wanted| {
            let holds = &holds;
            move |text: &&&str| holds(&Command::parse(text)) != wanted
        };
        let wrong = for_these.iter().filter(is_wrong(true));
        let wrong = wrong.chain(not_for_these.iter().filter(is_wrong(false)));
        assert_eq!(wrong.collect::<Vec<_>>(), [&""; 0]);
    }

    #[test]
    fn only_a_known_read_is_safe_to_repeat() {
        check(
            |command| command.is_safe_to_repeat(),
            &[
                "curl -fsSL -H 'Accept: text/html' https://a.example/x | jq .",
                "curl -XGET a.example; curl -G -d q=1 a.example",
                "curl https://api.openai.com/v1/chat/completions -d @body.json",
                "cd app && git -C lib fetch origin && python3 -m pip install six",
                "kubectl -n shop get pods",
                "aws ec2 describe-instances",
                "gh api repos/a/b/pulls",
                "psql -h db -tAc 'select 1'",
            ],
            &[
                "curl -d name=vm-7 a.example/instances",
                "curl -sSX post a.example",
                "curl -sd@order.json a.example",
                "curl --request=DELETE a.example",
                "curl --json '{}' https://sms.example/v1/messages",
                "curl a.example/install.sh | sh",
                "curl a.example/$(./mint-id)",
                "wget --post-data a=1 a.example",
                "gh api repos/a/b/issues -f title=x",
                "psql -c 'select 1; delete from orders'",
                "psql <<EOF\nselect 1\nEOF",
                "find . -name '*.o' -delete",
                "git fetch && git push",
                "./frobnicate",
                "",
            ],
        );
    }

    #[test]
    fn a_pipe_or_a_later_command_hides_an_exit_code() {
        check(
            |command| command.hides_work(),
            &["pytest | tail", "make || true", "tsc; echo done", "a && b\nls", "a >log; cat log"],
            &["pytest", "cd a; make && ls", "cat log | tail", "python a || python3 a"],
        );
    }

    #[test]
    fn a_script_fits_on_one_line_without_the_contents_of_files() {
        for (script, expected) in [
            (
                "cat > a.py <<'EOF'\nsecret\nEOF\nX=1 python a.py",
                "cat > a.py <<'EOF'; X=1 python a.py",
            ),
            ("cd 'a b' &&\n  (make \\\n-j2) # why\nls", "cd 'a b' && make  -j2; ls"),
            ("python -c \"\nsecret\n\" 'x y' | tail", "python -c … 'x y' | tail"),
            ("ls\necho 語secret >> .env", "ls; echo > .env"),
            ("ls\n{ echo secret; } | tee a; cat > b <<< secret", "ls; echo | tee a; cat > b"),
            (
                "git commit -m \"$(cat <<'EOF'\n1) a \"secret\nEOF\n)\" && ls",
                "git commit -m $ && ls",
            ),
        ] {
            assert_eq!(Command::parse(script).on_one_line(), expected);
        }
    }

    #[test]
    fn edits_are_told_from_reads() {
        check(
            |command| command.edits_files(),
            &[
                "sed -i s/a/b/ x.py",
                "echo x >a.txt",
                "npx eslint --fix src",
                "python3 - <<'EOF'\nopen('a.py', 'w').write(s)\nEOF",
                "node -e \"fs.writeFileSync('a.js', s)\"",
            ],
            &[
                "pytest 2>&1 | tail > /dev/null",
                "python3 -c 'print(open(\"a.py\").read())'",
                "grep -rn writeFileSync src",
            ],
        );
    }
}
