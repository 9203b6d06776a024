//! Measures how many made-up secrets leak through redaction, and how many harmless texts it damages.
//!
//! The cases are in `tests/redaction`, one to a line. `⏎` stands for a line break and `␛` for an
//! escape. `«hex 32»` stands for a value that is drawn afresh, from a fixed seed, each time the case
//! is tried. Run with `--nocapture` to see the rates, and the development cases that fail.

use delx_domain::redact::redact;

/// How often each case is tried.
const DRAWS: usize = 20;
/// A secret has leaked if this many of its characters survive in a row.
const LEAKED_RUN: usize = 5;

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: &str = "0123456789";

/// A linear congruential generator, so that no upgrade of a library changes the published rates.
struct Values(u64);

impl Values {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn draw_from(&mut self, alphabets: &[&str], length: usize) -> String {
        let alphabet = alphabets.concat().into_bytes();
        (0..length).map(|_| char::from(alphabet[self.below(alphabet.len())])).collect()
    }

    fn word(&mut self) -> &'static str {
        let words = ["walrus", "copper", "meadow", "violin", "harbor", "pickle", "tundra", "comet"];
        words[self.below(words.len())]
    }

    fn value(&mut self, description: &str) -> String {
        let (kind, length) = description.split_once(' ').unwrap_or((description, "0"));
        let length = length.parse().unwrap();
        match kind {
            "password" => match self.below(6) {
                0 => self.value("mixed 6"),
                1 => self.value("letters 10"),
                2 => self.draw_from(&[LOWER], 9),
                3 => format!("{}{}", self.word(), self.value("digits 2")),
                4 => format!("{}{}", self.word(), self.word()),
                _ => self.value("mixed 16"),
            },
            "punctuation" => {
                self.draw_from(&[LOWER, UPPER, DIGITS, "!#$%&()*+,-.:;<=>?@[]^_{|}~"], 16)
            }
            "phrase" => [(); 4].map(|()| self.word()).join(" "),
            "uuid" => [8, 4, 4, 4, 12].map(|part| self.value(&format!("hex {part}"))).join("-"),
            "mixed" => self.draw_from(&[LOWER, UPPER, DIGITS], length),
            "letters" => self.draw_from(&[LOWER, UPPER], length),
            "lower" => self.draw_from(&[LOWER, DIGITS], length),
            "upper" => self.draw_from(&[UPPER, DIGITS], length),
            "digits" => self.draw_from(&[DIGITS], length),
            "hex" => self.draw_from(&[DIGITS, "abcdef"], length),
            "base64" => self.draw_from(&[LOWER, UPPER, DIGITS, "+/"], length),
            "url" => self.draw_from(&[LOWER, UPPER, DIGITS, "-_"], length),
            _ => panic!("{kind} is no kind of value"),
        }
    }

    /// The text of a case, and the values that were drawn for it.
    fn fill(&mut self, case: &str) -> (String, Vec<String>) {
        let (mut text, mut values) = (String::new(), Vec::new());
        for (index, part) in case.split(['«', '»']).enumerate() {
            if index % 2 == 0 {
                text += &part.replace('⏎', "\n").replace('␛', "\x1b");
            } else {
                let value = self.value(part);
                text += &value;
                values.push(value);
            }
        }
        (text, values)
    }
}

/// The percentage of tries that `fails` holds for. It is given the case, its text and its values.
fn rate(label: &str, cases: &str, fails: impl Fn(&str, &str, &[String]) -> bool) -> f64 {
    let cases: Vec<_> = cases.lines().filter(|line| !line.is_empty()).collect();
    let mut values = Values(8005);
    let mut failures = 0;
    for case in &cases {
        let tries = (0..DRAWS).map(|_| values.fill(case));
        let failed: Vec<_> = tries.filter(|(text, drawn)| fails(case, text, drawn)).collect();
        failures += failed.len();
        // Whoever has seen a held-out case fail can no longer help fitting the rules to it.
        if let Some((text, _)) = failed.first().filter(|_| label.starts_with("development")) {
            println!("{} of {DRAWS}: {text:?} became {:?}", failed.len(), redact(text));
        }
    }
    let percent = 100.0 * failures as f64 / (cases.len() * DRAWS) as f64;
    println!("{label}: {percent:.1}% of {} cases", cases.len());
    percent
}

/// The percentages of secrets that leak and of harmless texts that are changed.
fn rates(name: &str, file: &str) -> (f64, f64) {
    let (_, cases) = file.split_once("[secrets]").unwrap();
    let (secrets, harmless) = cases.split_once("[harmless]").unwrap();
    let leaked = rate(&format!("{name}, leaked"), secrets, |case, text, values| {
        let redacted = redact(text);
        let runs = values.iter().flat_map(|value| value.as_bytes().windows(LEAKED_RUN));
        runs.map(|run| str::from_utf8(run).unwrap())
            .any(|run| redacted.contains(run) && !case.contains(run))
    });
    (leaked, rate(&format!("{name}, damaged"), harmless, |_, text, _| redact(text) != text))
}

#[test]
fn the_development_cases_seldom_leak_or_are_damaged() {
    let (leaked, damaged) = rates("development", include_str!("../redaction/development.txt"));
    assert!(leaked <= 4.0 && damaged <= 0.5, "{leaked}% leaked and {damaged}% were damaged");
}

#[test]
fn at_most_a_tenth_of_the_held_out_cases_leak_or_are_damaged() {
    let (leaked, damaged) = rates("held-out", include_str!("../redaction/held-out.txt"));
    assert!(leaked <= 10.0 && damaged <= 10.0, "{leaked}% leaked and {damaged}% were damaged");
}
