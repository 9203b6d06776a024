//! The lists of `data/tasks.toml`, which explains each of them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::reader::CommandList;

pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/tasks.toml")).expect("tests load the embedded file")
});

/// What is known of programs and their options.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Vocabulary {
    pub launchers: CommandList,
    pub interpreters: CommandList,
    pub script_runners: CommandList,
    pub effective: CommandList,
    pub test: Names,
    pub lint: Names,
    pub types: Names,
    pub build: Names,
    pub format: Names,
    pub prepare: Names,
    pub publish: Names,
    pub options: Options,
    pub toolchains: BTreeMap<String, CommandList>,
}

/// The programs that have one purpose, and the words that show it in the name of any other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Names {
    pub programs: CommandList,
    pub words: CommandList,
}

/// Options, by what they do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Options {
    pub filter: CommandList,
    pub exclusion: CommandList,
    pub folder: CommandList,
    pub valued: CommandList,
    pub display: CommandList,
    pub trial: CommandList,
    pub update: CommandList,
    pub check: CommandList,
}

impl Options {
    pub fn takes_value(&self, option: &str) -> bool {
        [&self.filter, &self.exclusion, &self.folder, &self.valued].iter().any(|it| it.has(option))
    }
}
