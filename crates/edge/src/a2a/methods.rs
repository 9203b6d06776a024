//! The A2A methods, and the name of each in each dialect.

use delx_tools::peer::Dialect;
use serde_json::{Value, json};

/// What a request asks for, whichever dialect names it.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Send,
    Stream,
    Get,
    Cancel,
    Subscribe,
    ListTasks,
    SetPush,
    GetPush,
    ListPushes,
    DeletePush,
    Register,
    Heartbeat,
    ListMethods,
}

pub(super) const METHODS: [(&str, Dialect, Method); 22] = [
    ("SendMessage", Dialect::V1, Method::Send),
    ("SendStreamingMessage", Dialect::V1, Method::Stream),
    ("GetTask", Dialect::V1, Method::Get),
    ("CancelTask", Dialect::V1, Method::Cancel),
    ("SubscribeToTask", Dialect::V1, Method::Subscribe),
    ("ListTasks", Dialect::V1, Method::ListTasks),
    ("CreateTaskPushNotificationConfig", Dialect::V1, Method::SetPush),
    ("GetTaskPushNotificationConfig", Dialect::V1, Method::GetPush),
    ("ListTaskPushNotificationConfigs", Dialect::V1, Method::ListPushes),
    ("DeleteTaskPushNotificationConfig", Dialect::V1, Method::DeletePush),
    ("message/send", Dialect::V03, Method::Send),
    ("message/stream", Dialect::V03, Method::Stream),
    ("tasks/get", Dialect::V03, Method::Get),
    ("tasks/cancel", Dialect::V03, Method::Cancel),
    ("tasks/resubscribe", Dialect::V03, Method::Subscribe),
    ("tasks/pushNotificationConfig/set", Dialect::V03, Method::SetPush),
    ("tasks/pushNotificationConfig/get", Dialect::V03, Method::GetPush),
    ("tasks/pushNotificationConfig/list", Dialect::V03, Method::ListPushes),
    ("tasks/pushNotificationConfig/delete", Dialect::V03, Method::DeletePush),
    ("agents/register", Dialect::Delx, Method::Register),
    ("heartbeat/bundle", Dialect::Delx, Method::Heartbeat),
    ("methods/list", Dialect::Delx, Method::ListMethods),
];

/// The names of all the methods, as `methods/list` returns them.
pub(crate) fn method_list() -> Value {
    json!({"methods": METHODS.map(|(name, ..)| name)})
}
