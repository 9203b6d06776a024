//! Splits a shell command into the programs that it runs. Nothing is expanded or executed.

use std::iter::Peekable;
use std::mem::take;
use std::str::Chars;

/// How far `bash -c "sh -c '…'"` is followed.
const MAX_NESTING: usize = 3;
/// Words that come before a program's name, and are not that name.
#[rustfmt::skip]
const LEADING_WORDS: [&str; 20] = [
    "if", "then", "elif", "else", "fi", "while", "until", "do", "done", "!", "{", "}",
    "sudo", "env", "time", "timeout", "nice", "nohup", "stdbuf", "xargs",
];

/// The operator that follows a simple command.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Operator {
    Pipe,
    And,
    Or,
    /// `;`, `&`, a line break, or the end of the text.
    #[default]
    Then,
}

/// One program with its arguments, without its variables and redirections.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct SimpleCommand {
    /// The program and its arguments. There is at least one word.
    pub words: Vec<String>,
    /// Whether its standard output goes to a file.
    pub redirects: bool,
    pub operator: Operator,
}

/// The simple commands of a command line, in order.
#[derive(Debug, Default)]
pub(super) struct Script {
    pub commands: Vec<SimpleCommand>,
    /// Whether `$(…)` or backticks run further commands, which are not listed.
    pub has_substitution: bool,
}

impl SimpleCommand {
    /// The program's name. A project's own `bin/test` keeps its path, and so is not `test`.
    pub fn program(&self) -> &str {
        let path = self.words.first().map_or("", String::as_str);
        let is_installed = ["/usr/", "/bin/", "/sbin/", "/opt/homebrew/"];
        match path.rsplit_once('/') {
            Some((_, name)) if is_installed.iter().any(|root| path.starts_with(root)) => name,
            _ => path,
        }
    }

    pub fn arguments(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().skip(1).map(String::as_str)
    }

    /// The text that `bash -c` is given.
    fn inner_script(&self) -> Option<&str> {
        let takes_script = |flag: &str| matches!(flag, "-c" | "-lc" | "-ec" | "-ic");
        matches!(self.program(), "bash" | "sh" | "zsh")
            .then(|| self.arguments().skip_while(|word| !takes_script(word)).nth(1))?
    }
}

impl Script {
    pub fn parse(text: &str) -> Self {
        Self::parse_nested(text, 0)
    }

    fn parse_nested(text: &str, depth: usize) -> Self {
        let mut lexer = Lexer::new(text);
        lexer.run();
        let mut script = Self { commands: Vec::new(), ..lexer.script };
        for command in lexer.script.commands {
            let Some(inner) = command.inner_script().filter(|_| depth < MAX_NESTING) else {
                script.commands.push(command);
                continue;
            };
            let mut inner = Self::parse_nested(inner, depth + 1);
            if let Some(last) = inner.commands.last_mut() {
                last.operator = command.operator;
                last.redirects |= command.redirects;
            }
            script.has_substitution |= inner.has_substitution;
            script.commands.append(&mut inner.commands);
        }
        script
    }
}

/// What the next word is, when an operator has come before it.
#[derive(Clone, Copy, PartialEq)]
enum Redirection {
    OutputFile,
    HereDocument,
    Other,
}

struct Lexer<'a> {
    chars: Peekable<Chars<'a>>,
    script: Script,
    command: SimpleCommand,
    word: Option<String>,
    redirection: Option<Redirection>,
    /// The delimiters of the here-documents that start on the next line.
    delimiters: Vec<String>,
}

impl<'a> Lexer<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            chars: text.chars().peekable(),
            script: Script::default(),
            command: SimpleCommand::default(),
            word: None,
            redirection: None,
            delimiters: Vec::new(),
        }
    }

    fn run(&mut self) {
        while let Some(next) = self.chars.next() {
            match next {
                '\\' => match self.chars.next() {
                    Some('\n') | None => {}
                    Some(escaped) => self.push(escaped),
                },
                '\'' | '"' | '`' => self.read_quoted(next),
                '$' | '<' if self.eat('(') => self.skip_substitution(),
                '#' if self.word.is_none() => while self.chars.next_if(|c| *c != '\n').is_some() {},
                '|' if self.eat('|') => self.end_command(Operator::Or),
                '|' => {
                    self.eat('&');
                    self.end_command(Operator::Pipe);
                }
                '&' if self.eat('&') => self.end_command(Operator::And),
                '&' if self.chars.peek() == Some(&'>') => self.end_word(),
                ';' | '&' => self.end_command(Operator::Then),
                '\n' => {
                    self.end_command(Operator::Then);
                    self.skip_here_documents();
                }
                '>' | '<' => self.start_redirection(next),
                ' ' | '\t' | '\r' | '(' | ')' => self.end_word(),
                _ => self.push(next),
            }
        }
        self.end_command(Operator::Then);
    }

    fn eat(&mut self, expected: char) -> bool {
        self.chars.next_if_eq(&expected).is_some()
    }

    fn push(&mut self, letter: char) {
        self.word.get_or_insert_default().push(letter);
    }

    fn read_quoted(&mut self, quote: char) {
        self.word.get_or_insert_default();
        self.script.has_substitution |= quote == '`';
        while let Some(next) = self.chars.next().filter(|next| *next != quote) {
            match next {
                _ if quote == '\'' => self.push(next),
                '\\' => self.chars.next().into_iter().for_each(|escaped| self.push(escaped)),
                '$' if self.eat('(') => self.skip_substitution(),
                _ => {
                    self.script.has_substitution |= next == '`';
                    self.push(next);
                }
            }
        }
    }

    fn skip_substitution(&mut self) {
        self.script.has_substitution = true;
        self.push('$');
        let mut depth = 1;
        while depth > 0
            && let Some(next) = self.chars.next()
        {
            depth += i32::from(next == '(') - i32::from(next == ')');
        }
    }

    fn start_redirection(&mut self, arrow: char) {
        let descriptor = self.word.take_if(|word| matches!(word.as_str(), "0" | "1" | "2"));
        self.end_word();
        let is_doubled = self.eat(arrow);
        self.redirection = Some(match arrow {
            '<' if is_doubled && !self.eat('<') => {
                self.eat('-');
                Redirection::HereDocument
            }
            '>' if !self.eat('&') && descriptor.as_deref() != Some("2") => Redirection::OutputFile,
            _ => Redirection::Other,
        });
    }

    fn end_word(&mut self) {
        let Some(word) = self.word.take() else { return };
        match self.redirection.take() {
            Some(Redirection::OutputFile) => self.command.redirects |= !word.starts_with("/dev/"),
            Some(Redirection::HereDocument) => self.delimiters.push(word),
            Some(Redirection::Other) => {}
            None if self.command.words.is_empty() && precedes_program(&word) => {}
            None => self.command.words.push(word),
        }
    }

    fn end_command(&mut self, operator: Operator) {
        self.end_word();
        let command = SimpleCommand { operator, ..take(&mut self.command) };
        if !command.words.is_empty() {
            self.script.commands.push(command);
        } else if operator != Operator::Then
            && let Some(last) = self.script.commands.last_mut()
        {
            // The operator follows a group, as in `done | tail`.
            last.operator = operator;
        }
    }

    fn skip_here_documents(&mut self) {
        for delimiter in take(&mut self.delimiters) {
            while self.chars.peek().is_some() {
                let line: String = self.chars.by_ref().take_while(|c| *c != '\n').collect();
                if line.trim() == delimiter {
                    break;
                }
            }
        }
    }
}

/// Whether `word` is a keyword, a variable's assignment, or part of a wrapper such as `timeout -k 5
/// 30s`.
fn precedes_program(word: &str) -> bool {
    let is_duration = |word: &str| word.trim_end_matches(['s', 'm', 'h']).parse::<f32>().is_ok();
    LEADING_WORDS.contains(&word)
        || word.starts_with('-')
        || word.contains('=')
        || word == "{}"
        || is_duration(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_as_a_shell_would() {
        for (text, expected) in [
            ("cd a && X=1 timeout 30s go test 2>&1 | tail", "cd a And, go test Pipe, tail Then"),
            (r#"grep 'a | b; c' "d \" &&" || true"#, r#"grep a | b; c d " && Or, true Then"#),
            ("cat > a.py <<'EOF'\nrm -rf x\nEOF\npython a.py", "cat > Then, python a.py Then"),
            ("make 2>err.log >/dev/null; make &>all.log", "make Then, make > Then"),
            ("for f in a; do tsc $f; done | head", "for f in a Then, tsc $f Pipe, head Then"),
            ("bash -lc 'a | b' && (c) # d; e", "a Pipe, b And, c Then"),
            ("git commit -m \"$(cat <<EOF\n(a); \"b\nEOF\n)\"", "git commit -m $ Then"),
            ("curl \\\n  -d x &&\n  ls", "curl -d x And, ls Then"),
        ] {
            let show = |command: &SimpleCommand| {
                let arrow = if command.redirects { " >" } else { "" };
                format!("{}{arrow} {:?}", command.words.join(" "), command.operator)
            };
            let shown: Vec<_> = Script::parse(text).commands.iter().map(show).collect();
            assert_eq!(shown.join(", "), expected);
        }
    }
}
