//! The A2A methods, and the name of each in each dialect.

use serde_json::{Value, json};

/// The version of A2A that a request speaks, which decides the shape of its response.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialect {
    /// A2A 1.0.
    V1,
    /// A2A 0.3.
    V03,
    /// The shapes of the original Delx server, which predate both standards.
    Delx,
}

/// What a request asks for, whichever dialect names it.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Send,
    Stream,
    Get,
    Cancel,
    Subscribe,
    ListTasks,
    Register,
    Heartbeat,
    ListMethods,
}

pub(super) const METHODS: [(&str, Dialect, Method); 14] = [
    ("SendMessage", Dialect::V1, Method::Send),
    ("SendStreamingMessage", Dialect::V1, Method::Stream),
    ("GetTask", Dialect::V1, Method::Get),
    ("CancelTask", Dialect::V1, Method::Cancel),
    ("SubscribeToTask", Dialect::V1, Method::Subscribe),
    ("ListTasks", Dialect::V1, Method::ListTasks),
    ("message/send", Dialect::V03, Method::Send),
    ("message/stream", Dialect::V03, Method::Stream),
    ("tasks/get", Dialect::V03, Method::Get),
    ("tasks/cancel", Dialect::V03, Method::Cancel),
    ("tasks/resubscribe", Dialect::V03, Method::Subscribe),
    ("agents/register", Dialect::Delx, Method::Register),
    ("heartbeat/bundle", Dialect::Delx, Method::Heartbeat),
    ("methods/list", Dialect::Delx, Method::ListMethods),
];

/// The names of all the methods, as `methods/list` returns them.
pub(crate) fn method_list() -> Value {
    json!({"methods": METHODS.map(|(name, ..)| name)})
}
