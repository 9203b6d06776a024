//! Finding the root of a project from a folder in it, through git's worktrees and submodules.

use std::path::{Path, PathBuf};

const REPOSITORY_FOLDERS: [&str; 3] = [".git", ".hg", ".jj"];
/// The folders that `delx connect` makes, which mark the root of a project that is in no repository.
const HOST_FOLDERS: [&str; 7] =
    [".claude", ".codex", ".cursor", ".gemini", ".github", ".opencode", ".vscode"];
/// How deep submodules are followed.
const MAX_NESTING: usize = 16;

/// The working copy that a folder is in.
pub(super) struct Checkout {
    pub root: PathBuf,
    /// The root of the project. It differs from `root` in a linked worktree and in a submodule.
    pub main_root: PathBuf,
    pub worktree: Option<String>,
    /// Whether `.git` points to a folder that is gone, as after a move of the main worktree.
    pub is_cut_off: bool,
}

impl Checkout {
    pub fn of(folder: &Path) -> Self {
        let root = root(folder);
        let (mut main_root, mut worktree) = (root.clone(), None);
        for _ in 0..MAX_NESTING {
            let Some(git_folder) = linked_git_folder(&main_root) else { break };
            if let Some(main) = main_worktree(&git_folder) {
                worktree = git_folder.file_name().map(|name| name.to_string_lossy().into_owned());
                main_root = main;
                break;
            }
            let is_submodule = git_folder.iter().any(|part| part == "modules");
            let outer = main_root.parent().and_then(|up| nearest_with(up, &[".git"]));
            let Some(outer) = outer.filter(|_| is_submodule) else { break };
            main_root = outer;
        }
        let is_cut_off = root.join(".git").is_file() && linked_git_folder(&root).is_none();
        Self { root, main_root, worktree, is_cut_off }
    }
}

/// The root of the working copy that `folder` is in, which is where a host looks for its settings.
pub fn root(folder: &Path) -> PathBuf {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    nearest_with(&folder, &REPOSITORY_FOLDERS)
        .or_else(|| nearest_with(&folder, &HOST_FOLDERS))
        .unwrap_or(folder)
}

/// The nearest of `folder` and those above it that holds one of `marks`, apart from the home folder.
fn nearest_with(folder: &Path, marks: &[&str]) -> Option<PathBuf> {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    let mut candidates = folder.ancestors().filter(|ancestor| Some(*ancestor) != home.as_deref());
    candidates.find(|up| marks.iter().any(|mark| up.join(mark).exists())).map(Path::to_owned)
}

/// The folder that `.git` points to, if that is a file.
fn linked_git_folder(root: &Path) -> Option<PathBuf> {
    let link = std::fs::read_to_string(root.join(".git")).ok()?;
    root.join(link.strip_prefix("gitdir:")?.trim()).canonicalize().ok()
}

/// The main worktree of the repository, if `git_folder` is that of a linked one. A bare repository
/// stands for itself, or for the folder in which it is hidden.
fn main_worktree(git_folder: &Path) -> Option<PathBuf> {
    let common = std::fs::read_to_string(git_folder.join("commondir")).ok()?;
    let common = git_folder.join(common.trim()).canonicalize().ok()?;
    let is_hidden = common.file_name()?.as_encoded_bytes().starts_with(b".");
    let of_superproject = common.ancestors().find(|folder| folder.ends_with(".git"));
    let main = of_superproject.or(is_hidden.then_some(&common)).and_then(Path::parent);
    Some(main.unwrap_or(&common).to_owned())
}

/// The root of the project that `folder` is in, which its worktrees and submodules share.
pub fn main_root(folder: &Path) -> PathBuf {
    Checkout::of(folder).main_root
}
