//! Which project a command is running in, and the agent id that stands for it.

mod checkout;
mod known_folder;

use std::path::{Path, PathBuf};

use checkout::Checkout;
pub use checkout::{main_root, root};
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
    /// The worktree or submodule, if this is the first time that it is seen.
    undecided: Option<KnownFolder>,
}

impl Project {
    /// Finds the project, and writes nothing. `data_folder` holds what is known of folders.
    pub fn of(folder: &Path, data_folder: Option<PathBuf>) -> Self {
        let Checkout { root, main_root, worktree, is_cut_off } = Checkout::of(folder);
        let holds_token = variable("DELX_URL").is_some()
            && server_key().is_some_and(|key| key.starts_with("delx_agent_"));
        let chosen = variable("DELX_AGENT_ID");
        if chosen.is_some() || holds_token {
            return Self { agent: chosen, worktree, main: None, undecided: None };
        }
        let own = KnownFolder::of(&root, data_folder.as_deref());
        let agent = Some(own.agent().to_owned());
        if is_cut_off {
            // Nothing is noted, so that all is as before once git has repaired the link.
            return Self { agent, worktree: own.worktree(), main: None, undecided: None };
        }
        if root == main_root || own.is_kept_apart() {
            return Self { agent, worktree: None, main: Some(own), undecided: None };
        }
        let main = KnownFolder::of(&main_root, data_folder.as_deref());
        let agent = Some(main.agent().to_owned());
        Self { agent, worktree, main: Some(main), undecided: Some(own).filter(KnownFolder::is_new) }
    }

    /// Notes the project's id, so that it keeps it when its folder is moved.
    pub fn remember(&mut self) {
        self.main.iter_mut().for_each(KnownFolder::save);
    }

    /// The id that a worktree or submodule has by its own path, until [`Self::decide`] has said whether
    /// it keeps that.
    pub fn undecided_agent(&self) -> Option<&str> {
        self.undecided.as_ref().map(KnownFolder::agent)
    }

    /// Notes whether a worktree or submodule stays apart from its project, as one must that already
    /// has a record of its own.
    pub fn decide(&mut self, stays_apart: bool) {
        let Some(mut linked) = self.undecided.take() else { return };
        match &self.agent {
            Some(agent) if !stays_apart => linked.share(agent, self.worktree.clone()),
            _ => (self.agent, self.worktree) = (Some(linked.agent().to_owned()), None),
        }
        linked.save();
    }
}
