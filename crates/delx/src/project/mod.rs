//! Which project a command is running in, and the agent id that stands for it.

mod checkout;
mod known_folder;

use std::path::{Path, PathBuf};

use checkout::Checkout;
pub use checkout::root;
use known_folder::KnownFolder;

use crate::config::{server_key, variable};

/// The project that a folder is in.
pub struct Project {
    /// `DELX_AGENT_ID`, or else the project's name with a hash of the path at which delx first saw it.
    /// It is `None` when `DELX_KEY` is an agent's token, which names the agent itself.
    pub agent: Option<String>,
    /// The name of the git worktree. `None` is the main one.
    pub worktree: Option<String>,
    main: Option<KnownFolder>,
    /// The worktree or submodule, if the folder is in one.
    linked: Option<KnownFolder>,
}

impl Project {
    /// Finds the project, and writes nothing. `data_folder` holds what is known of folders.
    pub fn of(folder: &Path, data_folder: Option<PathBuf>) -> Self {
        let Checkout { root, main_root, worktree } = Checkout::of(folder);
        let holds_token = variable("DELX_URL").is_some()
            && server_key().is_some_and(|key| key.starts_with("delx_agent_"));
        let chosen = variable("DELX_AGENT_ID");
        if chosen.is_some() || holds_token {
            return Self { agent: chosen, worktree, main: None, linked: None };
        }
        let known = |folder: &Path| KnownFolder::of(folder, data_folder.as_deref());
        let (main, linked) = (known(&main_root), (root != main_root).then(|| known(&root)));
        let apart = linked.as_ref().filter(|linked| !linked.is_new()).and_then(KnownFolder::agent);
        Self {
            agent: apart.or(main.agent()).map(str::to_owned),
            worktree: worktree.filter(|_| apart.is_none()),
            main: Some(main),
            linked,
        }
    }

    /// Notes the project's id, so that it keeps it when its folder is moved.
    pub fn remember(&mut self) {
        self.main.iter_mut().for_each(KnownFolder::save);
    }

    /// The id that a worktree or submodule has by its own path, until [`Self::decide`] has said whether
    /// it keeps that.
    pub fn undecided_agent(&self) -> Option<&str> {
        self.linked.as_ref().filter(|linked| linked.is_new())?.agent()
    }

    /// Notes whether a worktree or submodule stays apart from its project, as one must that already
    /// has a record of its own.
    pub fn decide(&mut self, stays_apart: bool) {
        let Some(mut linked) = self.linked.take() else { return };
        if stays_apart {
            (self.agent, self.worktree) = (linked.agent().map(str::to_owned), None);
            linked.save();
        } else {
            linked.without_agent().save();
        }
    }
}
