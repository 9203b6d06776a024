//! The rules for which module may import which, checked on the source of every crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Each top-level module of a crate, with the others that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter((path.extension() == Some("rs".as_ref())).then(|| path.into())),
    }
}

/// A file's code, without its comments and its unit tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first segment of each path that `text` starts with: `{a::b, c}` gives `a` and `c`.
fn first_segments(text: &str) -> Vec<&str> {
    let word_at = |start: usize| {
        let rest = text[start..].trim_start();
        &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())]
    };
    if !text.starts_with('{') {
        return vec![word_at(0)];
    }
    let (mut segments, mut depth) = (Vec::new(), 0);
    for (at, c) in text.char_indices() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        match (c, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => segments.push(word_at(at + 1)),
            _ => {}
        }
    }
    segments
}

fn imports(source: &Path) -> Imports {
    let root = ["lib.rs", "main.rs"].map(|name| source.join(name));
    let root = root.into_iter().find(|file| file.exists()).unwrap();
    // A name that the crate's root re-exports counts as an import of the module that defines it.
    let (root_code, mut module_of) = (code(&root), BTreeMap::new());
    let re_export = Regex::new(r"(?m)^(?:pub(?:\(crate\))? )?use (?:crate::)?(\w+)::").unwrap();
    for found in re_export.captures_iter(&root_code) {
        let names = first_segments(&root_code[found.get_match().end()..]);
        module_of.extend(names.into_iter().map(|name| (name, found.get(1).unwrap().as_str())));
    }

    let prefix = Regex::new(r"\bcrate::|\b(?:super::)+").unwrap();
    let mut imports = Imports::new();
    for file in rust_files(source).into_iter().filter(|file| *file != root) {
        let path = file.strip_prefix(source).unwrap().with_extension("");
        let path: Vec<_> = path.iter().filter(|part| *part != "mod").collect();
        let (module, code) = (path[0].to_str().unwrap(), code(&file));
        let leads_to_root =
            |prefix: &str| prefix == "crate::" || prefix.matches("super").count() == path.len();
        let starts = prefix.find_iter(&code).filter(|found| leads_to_root(found.as_str()));
        let names = starts.flat_map(|found| first_segments(&code[found.end()..]));
        let modules = names.map(|name| module_of.get(name).copied().unwrap_or(name));
        let others = modules.filter(|other| *other != module).map(str::to_owned);
        imports.entry(module.to_owned()).or_default().extend(others);
    }
    imports
}

/// Every module that `module` imports, directly or through others.
fn reached_from<'a>(imports: &'a Imports, module: &'a str) -> BTreeSet<&'a str> {
    let (mut reached, mut next) = (BTreeSet::new(), vec![module]);
    while let Some(module) = next.pop() {
        let imported = imports.get(module).into_iter().flatten().map(String::as_str);
        next.extend(imported.filter(|other| reached.insert(*other)));
    }
    reached
}

fn modules_in_a_cycle(imports: &Imports) -> Vec<&str> {
    let modules = imports.keys().map(String::as_str);
    modules.filter(|module| reached_from(imports, module).contains(module)).collect()
}

#[test]
fn no_crate_has_an_import_cycle_among_its_top_level_modules() {
    for folder in crates().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let imports = imports(&folder.join("src"));
        assert_eq!(modules_in_a_cycle(&imports), [""; 0], "{}: {imports:#?}", folder.display());
    }
}

#[test]
fn a_cycle_is_found_through_groups_re_exports_and_super() {
    let source = tempfile::tempdir().unwrap();
    fs::create_dir(source.path().join("c")).unwrap();
    for (file, text) in [
        ("lib.rs", "pub use b::{B, Other};"),
        ("a.rs", "use crate::{d::{E, F}, B};"),
        ("b.rs", "fn f() { super::c::g() }"),
        ("c/inner.rs", "use super::super::a::A;"),
        ("d.rs", "// crate::a\nmod tests {\nuse crate::a::A; }"),
    ] {
        fs::write(source.path().join(file), text).unwrap();
    }
    assert_eq!(modules_in_a_cycle(&imports(source.path())), ["a", "b", "c"]);
}

#[test]
fn dispatch_reaches_no_family_of_tools_and_no_worker() {
    let source = crates().join("tools/src");
    let imports = imports(&source);
    for module in ["families", "workers"] {
        assert!(reached_from(&imports, module).contains("dispatch"), "{module}");
        assert!(!reached_from(&imports, "dispatch").contains(module), "{module}");
    }
    // A method that another module added to one of these could be called with no import.
    let extension = Regex::new(r"(?m)^impl (Service|Call|Registry) ").unwrap();
    for file in rust_files(&source) {
        let is_allowed = file.starts_with(source.join("dispatch"));
        assert!(is_allowed || !extension.is_match(&code(&file)), "{}", file.display());
    }
}
