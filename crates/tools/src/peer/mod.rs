//! Calls from an agent that talks to the server as an A2A peer: who the agent is, which session its
//! calls go to, and the tasks that its messages become.

mod context;
mod dialect;
mod escalation;
mod identity;
mod plain_text;
mod push;
mod task;
mod task_runner;

pub use context::DEFAULT_CONTEXT;
pub use delx_store::{TaskFilter, TaskStatus};
pub use dialect::Dialect;
pub use identity::Peer;
pub(crate) use push::Notification;
pub use push::PushConfig;
pub use task::{Task, TaskBody, TaskResult};
pub use task_runner::{AcceptedTask, Message};
