//! Writes a task as A2A 1.0 or 0.3 does, for a response and for a push notification alike.

use serde_json::{Value, json};

use super::{Task, TaskStatus};

/// The version of A2A that a request speaks, which decides the shape of its response.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    /// A2A 1.0.
    V1,
    /// A2A 0.3.
    V03,
    /// The shapes of the original Delx server, which predate both standards.
    Delx,
}

impl Dialect {
    /// Adds the `kind` field with which A2A 0.3 tells the types of objects apart.
    fn with_kind(self, kind: &str, mut object: Value) -> Value {
        if self == Self::V03 {
            object["kind"] = kind.into();
        }
        object
    }

    /// Wraps the object under `key`, which is how A2A 1.0 tells the types of results apart.
    pub fn wrap(self, key: &str, object: Value) -> Value {
        if self == Self::V1 { Value::from_iter([(key, object)]) } else { object }
    }

    /// Spells the value of an enum: `ROLE_USER` in A2A 1.0, and `user` in 0.3.
    fn enum_value(self, prefix: &str, word: &str) -> String {
        if self == Self::V1 {
            format!("{prefix}_{}", word.to_uppercase())
        } else {
            word.replace('_', "-")
        }
    }

    fn message(self, task: &Task, id: &str, role: &str, text: &str) -> Value {
        let parts = [self.with_kind("text", json!({"text": text}))];
        let role = self.enum_value("ROLE", role);
        self.with_kind(
            "message",
            json!({
                "messageId": id,
                "taskId": task.id,
                "contextId": task.context_id,
                "role": role,
                "parts": parts,
            }),
        )
    }

    fn status(self, task: &Task) -> Value {
        let mut status = json!({
            "state": self.enum_value("TASK_STATE", task.status.into()),
            "timestamp": task.updated_at,
        });
        if task.status == TaskStatus::Failed {
            let lost = "The server that ran this task stopped. \
                        Call resume_session to see what was stored.";
            let text = task.body.result.as_ref().map_or(lost, |result| &result.text);
            status["message"] = self.message(task, &format!("{}-failure", task.id), "agent", text);
        }
        if task.status == TaskStatus::InputRequired {
            let text =
                "An operator has been asked. Get this task or subscribe to it for the answer.";
            status["message"] = self.message(task, &format!("{}-waiting", task.id), "agent", text);
        }
        status
    }

    fn artifact(self, task: &Task) -> Option<Value> {
        let result = task.body.result.as_ref()?;
        let parts = [
            self.with_kind("data", json!({"data": result.output})),
            self.with_kind("text", json!({"text": result.text})),
        ];
        // `json!` would copy the result at each level that holds it.
        let mut artifact =
            json!({"artifactId": format!("{}-result", task.id), "name": result.tool});
        artifact["parts"] = Value::from_iter(parts);
        Some(artifact)
    }

    pub fn task(self, task: &Task, with_history: bool, with_artifacts: bool) -> Value {
        let mut encoded =
            json!({"id": task.id, "contextId": task.context_id, "status": self.status(task)});
        if let Some(artifact) = self.artifact(task).filter(|_| with_artifacts) {
            encoded["artifacts"] = vec![artifact].into();
        }
        if let Some(user_text) = task.body.user_text.as_ref().filter(|_| with_history) {
            encoded["history"] =
                json!([self.message(task, &task.body.message_id, "user", user_text)]);
        }
        self.with_kind("task", encoded)
    }

    /// The stream events that follow the task itself, once it has ended.
    pub fn updates(self, task: &Task) -> Vec<Value> {
        let artifact = self.artifact(task).map(|artifact| {
            let update = json!({
                "taskId": task.id,
                "contextId": task.context_id,
                "artifact": artifact,
                "lastChunk": true,
            });
            self.wrap("artifactUpdate", self.with_kind("artifact-update", update))
        });
        let mut status =
            json!({"taskId": task.id, "contextId": task.context_id, "status": self.status(task)});
        if self == Self::V03 {
            status["final"] = true.into();
        }
        artifact
            .into_iter()
            .chain([self.wrap("statusUpdate", self.with_kind("status-update", status))])
            .collect()
    }
}
