//! What a program does, going by its name and arguments and by `data/programs.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::shell::SimpleCommand;

/// Options of git, kubectl and their like that take a value and may precede the subcommand.
const OPTIONS_WITH_VALUE: [&str; 9] =
    ["-C", "-c", "-n", "-f", "-R", "--namespace", "--context", "--profile", "--region"];
/// Options with which a linter or a formatter edits the files that it checks.
const FIXING_OPTIONS: [&str; 4] = ["--fix", "--write", "--autocorrect", "--in-place"];
/// The paths at which model providers answer. Asking one twice costs tokens and changes nothing.
const MODEL_ENDPOINTS: [&str; 5] = [
    "/completions",
    "/v1/embeddings",
    "/v1/responses",
    "api.anthropic.com/v1/messages",
    "enerateContent",
];

static PROGRAMS: LazyLock<Programs> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/programs.toml")).expect("tests load the embedded file")
});

/// The lists of `data/programs.toml`, which explains each of them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Programs {
    print: CommandList,
    report: CommandList,
    inert: CommandList,
    housekeeping: CommandList,
    predicates: CommandList,
    edit: CommandList,
    fetch: CommandList,
    read_verbs: CommandList,
    error_follows_json: Vec<String>,
}

/// A list of programs, each with any subcommands, such as `git log`. It is sorted by first letter,
/// since every command is looked up in dozens of lists.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(crate) struct CommandList(Vec<String>);

impl From<String> for CommandList {
    fn from(text: String) -> Self {
        let mut entries = Vec::from_iter(text.split(',').map(|entry| entry.trim().to_owned()));
        entries.sort_by_key(|entry| first_byte(entry));
        Self(entries)
    }
}

impl CommandList {
    pub fn starts(&self, words: impl Iterator<Item = impl AsRef<str>> + Clone) -> bool {
        self.length_at_start_of(words).is_some()
    }

    /// How many words the first entry has with which `words` start.
    pub fn length_at_start_of(
        &self,
        words: impl Iterator<Item = impl AsRef<str>> + Clone,
    ) -> Option<usize> {
        let initial = first_byte(words.clone().next()?.as_ref());
        let later = &self.0[self.0.partition_point(|entry| first_byte(entry) < initial)..];
        later.iter().take_while(|entry| first_byte(entry) == initial).find_map(|entry| {
            let mut words = words.clone();
            entry.split_ascii_whitespace().try_fold(0, |length, listed| {
                fits(listed, words.next()?.as_ref()).then_some(length + 1)
            })
        })
    }

    pub fn has(&self, word: &str) -> bool {
        self.starts([word].iter())
    }
}

fn first_byte(text: &str) -> Option<u8> {
    text.bytes().next()
}

fn fits(listed: &str, word: &str) -> bool {
    match listed.as_bytes() {
        [start @ .., b'*'] => word.as_bytes().starts_with(start),
        _ => listed == word,
    }
}

pub(crate) fn is_read_verb(word: &str) -> bool {
    PROGRAMS.read_verbs.has(word)
}

/// `line` from the program's name on, if a program has printed its error right after a JSON body.
pub(super) fn without_json_body(line: &str) -> &str {
    let starts_with_error = |rest: &&str| {
        let mut programs = PROGRAMS.error_follows_json.iter();
        programs.any(|name| rest.strip_prefix(name).is_some_and(|rest| rest.starts_with(": ")))
    };
    line.match_indices('}').map(|(at, _)| &line[at + 1..]).find(starts_with_error).unwrap_or(line)
}

pub(super) fn is_model_endpoint(text: &str) -> bool {
    MODEL_ENDPOINTS.iter().any(|endpoint| text.contains(endpoint))
}

/// Whether the SQL is one statement that only reads.
pub(crate) fn is_query(sql: &str) -> bool {
    let sql = sql.trim().trim_end_matches(';').to_lowercase();
    ["select ", "show ", "\\d", "\\l"].iter().any(|start| sql.starts_with(start))
        && !sql.contains(';')
        && !sql.contains(" into ")
}

impl SimpleCommand {
    fn is_in(&self, list: &CommandList) -> bool {
        let before = self.words.iter().map(String::as_str);
        let subcommands = self.arguments().zip(before).filter_map(|(word, before)| {
            (!word.starts_with('-') && !OPTIONS_WITH_VALUE.contains(&before)).then_some(word)
        });
        let name: Vec<_> = [self.program()].into_iter().chain(subcommands).take(4).collect();
        list.starts(name.iter())
    }

    /// Whether a short option among `letters` is given, alone or in a group such as `-sSd`.
    fn has_short_option(&self, letters: &[char]) -> bool {
        let groups = self.arguments().filter_map(|word| word.strip_prefix('-'));
        groups.flat_map(|group| group.split(|c: char| !c.is_ascii_alphabetic()).take(1)).any(
            // The letters after `X` are a method's name.
            |group| group.split_inclusive('X').take(1).any(|options| options.contains(letters)),
        )
    }

    fn has_option(&self, starts: &[&str]) -> bool {
        self.arguments().any(|word| starts.iter().any(|start| word.starts_with(start)))
    }

    pub fn prints_files(&self) -> bool {
        self.is_in(&PROGRAMS.print)
    }

    pub fn reports(&self) -> bool {
        self.is_in(&PROGRAMS.report) && !self.has_option(&["--log"])
    }

    /// Whether the program shows text from elsewhere, which may mention any failure.
    pub fn prints(&self) -> bool {
        let prints_remotely = (self.program() == "ssh" || self.arguments().any(|w| w == "exec"))
            && self.arguments().any(|word| {
                ["cat", "tail", "head", "grep", "journalctl"]
                    .contains(&word.split(' ').next().unwrap_or_default())
            });
        self.prints_files()
            || self.is_in(&PROGRAMS.report)
            || self.is_http_client()
            || prints_remotely
    }

    pub fn is_inert(&self) -> bool {
        self.is_in(&PROGRAMS.inert)
    }

    /// Whether a failure in the program's output is the program's own, as with a build or a test.
    pub fn does_work(&self) -> bool {
        let shows_help = self.arguments().any(|word| word == "--help");
        !(self.prints() || self.is_inert() || self.is_housekeeping() || shows_help)
    }

    pub fn is_predicate(&self) -> bool {
        self.is_in(&PROGRAMS.predicates)
    }

    pub fn edits(&self) -> bool {
        self.output_file.is_some()
            || self.is_in(&PROGRAMS.edit)
            || self.edits_in_place()
            || self.fixes_what_it_checks()
    }

    pub fn edits_in_place(&self) -> bool {
        matches!(self.program(), "sed" | "perl") && self.has_option(&["-i", "-pi"])
    }

    pub fn fixes_what_it_checks(&self) -> bool {
        self.arguments().any(|word| FIXING_OPTIONS.contains(&word))
    }

    pub fn is_housekeeping(&self) -> bool {
        self.is_in(&PROGRAMS.housekeeping)
    }

    /// Whether the program reads local files or state, and changes none.
    pub fn only_reads(&self) -> bool {
        let acts = self.has_option(&["-delete", "-exec", "-ok", "--exec"])
            || (self.program() == "sed" && self.has_option(&["-i", "--in-place"]))
            || self.arguments().any(|word| word.contains("system("));
        self.is_inert() || (self.prints_files() && !acts)
    }

    /// Whether the program asks a service for something, and changes nothing there.
    pub fn only_fetches(&self) -> bool {
        let sends_body = match self.program() {
            "curl" => {
                let has_body = self.has_short_option(&['d', 'F', 'T', 'K'])
                    || self.has_option(&["--data", "--form", "--json", "--upload", "--config"]);
                has_body && !self.has_short_option(&['G'])
            }
            "wget" => self.has_option(&["--post", "--body"]),
            "gh" if self.is_http_client() => {
                self.has_option(&["-f", "-F", "--field", "--raw-field", "--input"])
            }
            "psql" | "mysql" => return self.statements().is_some_and(|mut sql| sql.all(is_query)),
            _ => return self.is_in(&PROGRAMS.fetch),
        };
        self.arguments().any(|word| word.contains("://") && is_model_endpoint(word))
            || (!sends_body && self.methods().all(|method| method == "GET" || method == "HEAD"))
    }

    fn is_http_client(&self) -> bool {
        matches!(
            (self.program(), self.arguments().next()),
            ("curl" | "wget", _) | ("gh", Some("api"))
        )
    }

    /// The HTTP methods that `-X`, `--request` and `--method` name.
    fn methods(&self) -> impl Iterator<Item = String> {
        self.words.iter().enumerate().filter_map(|(index, word)| {
            let attached = match word.strip_prefix("--") {
                Some(long) => long.strip_prefix("request").or(long.strip_prefix("method"))?,
                None => word.strip_prefix('-')?.split_once('X')?.1,
            };
            let method = match attached.trim_start_matches('=') {
                "" => self.words.get(index + 1)?,
                attached => attached,
            };
            Some(method.to_uppercase())
        })
    }

    /// The SQL that a database client is given on its command line, unless a file gives more.
    fn statements(&self) -> Option<impl Iterator<Item = &str>> {
        let takes_sql = |option: &str| option.starts_with('-') && option.ends_with(['c', 'e']);
        let pairs = self.words.windows(2).filter(move |pair| takes_sql(&pair[0]));
        let is_whole = pairs.clone().next().is_some() && !self.has_option(&["-f", "--file"]);
        is_whole.then(|| pairs.map(|pair| pair[1].as_str()))
    }
}
