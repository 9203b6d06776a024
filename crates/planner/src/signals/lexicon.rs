//! Every known phrase in one trie of words, so that a text is searched for all of them at once.

use serde::{Deserialize, Serialize};

use super::codes::{is_code, is_compiler_code, variable_ending_at};
use super::spelling::is_number_word;
use super::symbol::Symbol;
use super::words::Words;
use crate::hashing::IntegerMap;

/// Identifies a term, which is a set of phrases that mean the same thing.
pub(crate) type TermId = u32;
/// Identifies one phrase of one term.
pub(crate) type PhraseId = u32;

const ROOT: Symbol = Symbol::STEM;
const MIN_PREFIX_BYTES: usize = 3;

/// One occurrence of a phrase, over the words `start..end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub term: TermId,
    pub phrase: PhraseId,
    pub start: usize,
    pub end: usize,
    pub sentence: usize,
}

/// A node of the trie. It is kept small, because cache misses are most of a search's cost.
#[derive(Default, Serialize, Deserialize)]
struct Node {
    /// A phrase that ends here.
    ending: Option<PhraseId>,
    has_children: bool,
}

#[derive(Serialize, Deserialize)]
struct Phrase {
    term: TermId,
    /// Where the phrase's text is in `Lexicon::spellings`.
    spelling: std::ops::Range<u32>,
    /// The next phrase that ends at the same node, if there is one.
    same_words: Option<PhraseId>,
}

/// The trie of all known phrases.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Lexicon {
    /// The nodes, each keyed by the hash of the symbols that lead to it.
    nodes: IntegerMap<Symbol, Node>,
    /// Every start of a word prefix such as `deprecat*`, and whether that start is a whole prefix.
    prefixes: IntegerMap<Symbol, bool>,
    phrases: Vec<Phrase>,
    /// The texts of all phrases, joined.
    spellings: String,
}

impl Lexicon {
    /// Adds `phrase` to `term`. Returns false if the phrase has no word that could be matched.
    #[must_use]
    pub fn add(&mut self, term: TermId, phrase: &str) -> bool {
        let node = if phrase.bytes().any(|byte| matches!(byte, b'*' | b'=' | b'#' | b'{')) {
            phrase.split_ascii_whitespace().fold(ROOT, |node, piece| self.extend(node, piece))
        } else {
            self.extend(ROOT, phrase)
        };
        if node == ROOT {
            return false;
        }
        let start = self.spellings.len() as u32;
        self.spellings.push_str(phrase);
        let same_words =
            self.nodes.entry(node).or_default().ending.replace(self.phrases.len() as PhraseId);
        self.phrases.push(Phrase {
            term,
            spelling: start..self.spellings.len() as u32,
            same_words,
        });
        true
    }

    /// Adds the words of `piece` below `node`, and returns the last node.
    fn extend(&mut self, node: Symbol, piece: &str) -> Symbol {
        if matches!(piece, "#" | "{variable}" | "{compiler-code}" | "{repeated-line}")
            || piece.starts_with('=')
        {
            return self.child(node, Symbol::STEM.then(piece));
        }
        let prefix = piece.split_once('*').map(|(prefix, _)| prefix);
        let words = Words::of(prefix.unwrap_or(piece));
        (0..words.list.len()).fold(node, |node, index| {
            let word = words.text(index);
            if prefix.is_none() || index + 1 < words.list.len() || word.len() < MIN_PREFIX_BYTES {
                return self.child(node, Symbol::stem_of(word));
            }
            for start in starts_of(word) {
                self.prefixes.entry(start).or_default();
            }
            let symbol = Symbol::PREFIX.then(word);
            self.prefixes.insert(symbol, true);
            self.child(node, symbol)
        })
    }

    fn child(&mut self, node: Symbol, symbol: Symbol) -> Symbol {
        self.nodes.entry(node).or_default().has_children = true;
        node.followed_by(symbol)
    }

    /// The phrase as its data file spells it.
    pub fn spelling(&self, phrase: PhraseId) -> &str {
        let range = &self.phrases[phrase as usize].spelling;
        &self.spellings[range.start as usize..range.end as usize]
    }

    /// Every occurrence of every phrase, overlapping ones included.
    pub fn search(&self, text: &str, words: &Words) -> Vec<Hit> {
        let mut hits = Vec::new();
        let (mut symbols, mut open, mut advanced) = (Vec::new(), Vec::new(), Vec::new());
        let repeated_line = repeated_line(words);
        for (index, word) in words.list.iter().enumerate() {
            if index > 0 && words.list[index - 1].sentence != word.sentence {
                open.clear();
            }
            open.push((ROOT, index));
            self.read_symbols(text, words, index, &mut symbols);
            symbols.extend((repeated_line == Some(index)).then_some(Symbol::REPEATED_LINE));
            for (node, start) in open.drain(..) {
                for child in symbols.iter().map(|&next| node.followed_by(next)) {
                    let Some(&Node { ending, has_children }) = self.nodes.get(&child) else {
                        continue;
                    };
                    advanced.extend(has_children.then_some((child, start)));
                    let mut next = ending;
                    while let Some(phrase) = next {
                        let Phrase { term, same_words, .. } = self.phrases[phrase as usize];
                        hits.push(Hit {
                            term,
                            phrase,
                            start,
                            end: index + 1,
                            sentence: word.sentence,
                        });
                        next = same_words;
                    }
                }
            }
            std::mem::swap(&mut open, &mut advanced);
        }
        hits
    }

    /// Fills `symbols` with every way in which a phrase could match the word at `index`.
    fn read_symbols(&self, text: &str, words: &Words, index: usize, symbols: &mut Vec<Symbol>) {
        let (word, folded) = (&words.list[index], words.text(index));
        symbols.clear();
        if word.is_number {
            symbols.push(Symbol::NUMBER);
            // "503" in a phrase means the code, not 503 files.
            symbols.extend(is_code(text, words, index).then(|| Symbol::stem_of(folded)));
            return;
        }
        symbols.push(Symbol::stem_of(folded));
        symbols.extend(is_number_word(folded).then_some(Symbol::NUMBER));
        let known = starts_of(folded).map_while(|start| Some((start, *self.prefixes.get(&start)?)));
        symbols.extend(known.filter_map(|(start, is_whole)| is_whole.then_some(start)));
        let source = &text[word.source.clone()];
        if source.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()) {
            symbols.push(Symbol::CAPITALS.then(source));
            symbols.extend(is_compiler_code(source).then_some(Symbol::COMPILER_CODE));
            symbols.extend(variable_ending_at(text, word.source.end).map(|_| Symbol::VARIABLE));
        }
    }
}

/// Each start of `word` that is long enough to be a prefix, the shortest first.
fn starts_of(word: &str) -> impl Iterator<Item = Symbol> {
    let extend = |start: &mut Symbol, byte| {
        *start = start.then_byte(byte);
        Some(*start)
    };
    word.bytes().scan(Symbol::PREFIX, extend).skip(MIN_PREFIX_BYTES - 1)
}

/// The first word of a line that starts, numbers aside, like two of the few lines before it.
fn repeated_line(words: &Words) -> Option<usize> {
    let mut recent = [None; 6];
    let mut start = 0;
    for line in words.list.chunk_by(|a, b| a.sentence == b.sentence) {
        let spelled = (start..start + line.len()).filter(|&index| !words.list[index].is_number);
        let symbol =
            spelled.take(5).fold(Symbol::STEM, |symbol, index| symbol.then(words.text(index)));
        let times_before = recent.iter().filter(|&&earlier| earlier == Some(symbol)).count();
        if times_before >= 2 && symbol != Symbol::STEM {
            return Some(start);
        }
        recent.rotate_right(1);
        recent[0] = Some(symbol);
        start += line.len();
    }
    None
}
