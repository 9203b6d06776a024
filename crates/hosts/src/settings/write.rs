//! Writing edits to several settings files, so that all of them change or none does.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::Change;

/// One file's new text and its old, each written in full beside it and ready to be renamed over it.
struct Prepared {
    path: PathBuf,
    new: Option<NamedTempFile>,
    old: Option<NamedTempFile>,
}

/// Makes the changes that are needed. Each file keeps its owner and mode, and a symbolic link is
/// followed. If any cannot be written, all are left as they were.
pub fn write_all(changes: &[Change]) -> Result<()> {
    let mut new_folders = Vec::new();
    let needed = changes.iter().filter(|change| change.is_needed());
    let prepared = needed
        .map(|change| prepare(change, &mut new_folders).with_context(|| not_written(&change.path)));
    let outcome = prepared.collect::<Result<_>>().and_then(commit);
    if outcome.is_err() {
        // A folder that something else has filled meanwhile stays.
        new_folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
    }
    outcome
}

fn not_written(path: &Path) -> String {
    format!("cannot write {}, so no file was changed", path.display())
}

fn prepare(change: &Change, new_folders: &mut Vec<PathBuf>) -> Result<Prepared> {
    let path = resolve(&change.path)?;
    let folder = path.parent().context("not a file's path")?;
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder)?;
        new_folders.push(folder.to_owned());
    }
    let draft = |text| draft(folder, text, path.metadata().ok());
    let (new, old) = (change.after().map(draft), change.before().map(draft));
    Ok(Prepared { new: new.transpose()?, old: old.transpose()?, path })
}

/// The file that a path leads to, even through a link to a file that does not exist yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    Ok(match (path.canonicalize(), path.read_link()) {
        (Ok(target), _) => target,
        (_, Ok(target)) => path.parent().context("not a file's path")?.join(target),
        _ => path.to_owned(),
    })
}

/// A temporary file with `text`, and with the owner and mode of the file that it will replace.
fn draft(folder: &Path, text: &str, replaced: Option<fs::Metadata>) -> Result<NamedTempFile> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    // A new file gets the usual mode, less the umask. A replacement is private until it has its own.
    #[cfg(unix)]
    if replaced.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    if let Some(replaced) = replaced {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(file.as_file(), Some(replaced.uid()), Some(replaced.gid()))
                .context("its owner cannot be kept")?;
        }
        file.as_file().set_permissions(replaced.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok(file)
}

/// Puts each new text in place. If that fails for one file, the old text of the others is put back.
fn commit(files: Vec<Prepared>) -> Result<()> {
    let mut done: Vec<(PathBuf, _)> = Vec::new();
    for Prepared { path, new, old } in files {
        if let Err(error) = put(&path, new) {
            for (changed, old) in done {
                put(&changed, old)
                    .with_context(|| format!("cannot restore {}", changed.display()))?;
            }
            return Err(error.context(not_written(&path)));
        }
        done.push((path, old));
    }
    Ok(())
}

fn put(path: &Path, file: Option<NamedTempFile>) -> Result<()> {
    match file {
        Some(file) => _ = file.persist(path)?,
        None => fs::remove_file(path)?,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(path: PathBuf, text: &str) -> Change {
        let mut change = Change::read(path).unwrap();
        change.edit(|_| Ok(text.into())).unwrap();
        change
    }

    #[test]
    fn when_the_last_file_cannot_be_replaced_the_others_are_put_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("edited"), "old").unwrap();
        fs::write(path("removed"), "old").unwrap();
        let changes = [("edited", "new"), ("removed", ""), ("a/b/made", "new"), ("blocked", "new")];
        let changes = changes.map(|(name, text)| change(path(name), text));
        fs::create_dir(path("blocked")).unwrap();

        let error = write_all(&changes).unwrap_err().to_string();
        assert!(error.ends_with("blocked, so no file was changed"), "{error}");
        assert_eq!(
            ["edited", "removed"].map(|name| fs::read(path(name)).unwrap()),
            [b"old"; 2].map(Vec::from)
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    }
}
