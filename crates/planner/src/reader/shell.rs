//! Splits a shell command into the programs that it runs. Nothing is expanded or executed.

use std::mem::take;
use std::ops::Range;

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
pub(crate) enum Operator {
    Pipe,
    And,
    Or,
    /// `;`, `&`, a line break, or the end of the text.
    #[default]
    Then,
}

/// One program with its arguments.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SimpleCommand {
    /// The program and its arguments. There is at least one word.
    pub words: Vec<String>,
    /// The variables that are set for the program, and `sudo` if it runs under that.
    pub settings: Vec<String>,
    /// The file that its standard output goes to.
    pub output_file: Option<String>,
    /// The command as it was typed, without the body of a here-document.
    pub source: String,
    pub operator: Operator,
}

/// The simple commands of a command line, in order.
#[derive(Debug, Default)]
pub(crate) struct Script {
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

    /// The command on one line. A word of several lines, a here-string and what `echo` prints may be
    /// a file's contents, and are left out.
    pub fn on_one_line(&self) -> String {
        let source = self.source.replace("\\\r\n", " ").replace("\\\n", " ");
        let writes_its_arguments = matches!(self.program(), "echo" | "printf");
        if !source.contains('\n') && !source.contains("<<<") && !writes_its_arguments {
            return source;
        }
        let show = |word: &String| match word {
            _ if word.contains('\n') => "…".to_owned(),
            _ if word.contains(|c| " \t'\"|&;<>()#".contains(c)) => {
                format!("'{}'", word.replace('\'', ""))
            }
            _ => word.clone(),
        };
        let words = &self.words[..if writes_its_arguments { 1 } else { self.words.len() }];
        let redirection = self.output_file.iter().map(|file| format!("> {}", show(file)));
        Vec::from_iter(self.settings.iter().chain(words).map(show).chain(redirection)).join(" ")
    }

    pub fn arguments(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().skip(1).map(String::as_str)
    }

    /// The text that `bash -c` is given.
    fn inner_script(&self) -> Option<&str> {
        let takes_script = |flag: &str| matches!(flag, "-c" | "-lc" | "-ec" | "-ic");
        matches!(self.program(), "bash" | "sh" | "zsh")
            .then(|| self.arguments().skip_while(|word| !takes_script(word)).nth(1))?
            // A script that a substitution supplies is not known.
            .filter(|script| *script != "$")
    }
}

impl Operator {
    /// The operator as it stands between two commands.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Pipe => " | ",
            Self::And => " && ",
            Self::Or => " || ",
            Self::Then => "; ",
        }
    }
}

/// Joins commands by their operators, on one line.
pub(crate) fn join_on_one_line(commands: &[SimpleCommand]) -> String {
    let Some((last, others)) = commands.split_last() else { return String::new() };
    let others = others.iter().map(|command| command.on_one_line() + command.operator.spelling());
    others.chain([last.on_one_line()]).collect()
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
                last.output_file = last.output_file.take().or(command.output_file);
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
    text: &'a str,
    /// How many bytes of the text have been read.
    position: usize,
    /// Where in the text the current command is.
    span: Option<Range<usize>>,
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
            text,
            position: 0,
            span: None,
            script: Script::default(),
            command: SimpleCommand::default(),
            word: None,
            redirection: None,
            delimiters: Vec::new(),
        }
    }

    fn run(&mut self) {
        while let Some(next) = self.next() {
            let start = self.position - next.len_utf8();
            match next {
                '\\' => match self.next() {
                    Some('\n') | None => {}
                    Some(escaped) => self.push(escaped),
                },
                '\'' | '"' | '`' => self.read_quoted(next),
                '$' | '<' if self.eat('(') => self.skip_substitution(),
                '#' if self.word.is_none() => _ = self.rest_of_line(),
                '|' if self.eat('|') => self.end_command(Operator::Or),
                '|' => {
                    self.eat('&');
                    self.end_command(Operator::Pipe);
                }
                '&' if self.eat('&') => self.end_command(Operator::And),
                '&' if self.peek() == Some('>') => self.end_word(),
                ';' | '&' => self.end_command(Operator::Then),
                '\n' => {
                    self.end_command(Operator::Then);
                    self.skip_here_documents();
                }
                '>' | '<' => self.start_redirection(next),
                ' ' | '\t' | '\r' | '(' | ')' => self.end_word(),
                _ => self.push(next),
            }
            if self.word.is_some() || self.redirection.is_some() {
                self.span =
                    Some(self.span.as_ref().map_or(start, |span| span.start)..self.position);
            }
        }
        self.end_command(Operator::Then);
    }

    fn peek(&self) -> Option<char> {
        self.text[self.position..].chars().next()
    }

    fn next(&mut self) -> Option<char> {
        self.peek().inspect(|next| self.position += next.len_utf8())
    }

    /// Reads up to the next line break, and returns what it passed.
    fn rest_of_line(&mut self) -> &'a str {
        let line = self.text[self.position..].split('\n').next().unwrap_or_default();
        self.position += line.len();
        line
    }

    fn eat(&mut self, expected: char) -> bool {
        self.peek() == Some(expected) && self.next().is_some()
    }

    fn push(&mut self, letter: char) {
        self.word.get_or_insert_default().push(letter);
    }

    fn read_quoted(&mut self, quote: char) {
        self.word.get_or_insert_default();
        self.script.has_substitution |= quote == '`';
        while let Some(next) = self.next().filter(|next| *next != quote) {
            match next {
                _ if quote == '\'' => self.push(next),
                '\\' => self.next().into_iter().for_each(|escaped| self.push(escaped)),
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
            && let Some(next) = self.next()
        {
            depth += i32::from(next == '(') - i32::from(next == ')');
            if next == '<' && self.eat('<') && !self.eat('<') {
                let mut words = self.rest_of_line().split([' ', '-', '\'', '"', '\r']);
                let delimiter = words.find(|word| !word.is_empty()).unwrap_or_default();
                self.skip_past_line(delimiter);
            }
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
            Some(Redirection::OutputFile) if word.starts_with("/dev/") => {}
            Some(Redirection::OutputFile) => self.command.output_file = Some(word),
            Some(Redirection::HereDocument) => self.delimiters.push(word),
            Some(Redirection::Other) => {}
            None if self.command.words.is_empty() && precedes_program(&word) => {
                let is_setting = word == "sudo" || word.contains('=') && !word.starts_with('-');
                self.command.settings.extend(is_setting.then_some(word));
            }
            None => self.command.words.push(word),
        }
    }

    fn end_command(&mut self, operator: Operator) {
        self.end_word();
        let source = self.span.take().map(|span| self.text[span].to_owned()).unwrap_or_default();
        let command = SimpleCommand { source, operator, ..take(&mut self.command) };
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
            self.skip_past_line(&delimiter);
        }
    }

    fn skip_past_line(&mut self, delimiter: &str) {
        while self.peek().is_some() {
            let line = self.rest_of_line();
            self.eat('\n');
            if line.trim() == delimiter {
                break;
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
                let arrow = if command.output_file.is_some() { " >" } else { "" };
                format!("{}{arrow} {:?}", command.words.join(" "), command.operator)
            };
            let shown: Vec<_> = Script::parse(text).commands.iter().map(show).collect();
            assert_eq!(shown.join(", "), expected);
        }
    }
}
