//! The methods for a task's push notification configs, which the two versions shape differently.

use delx_tools::peer::{Dialect, PushConfig};
use serde_json::{Value, json};

use super::error::Error;
use super::rpc::Rpc;

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}

fn required(value: &Value, name: &str) -> Result<String, Error> {
    text(value).ok_or_else(|| Error::InvalidParams(format!("{name} is missing.")))
}

fn read_config(config: &Value) -> Result<PushConfig, Error> {
    let authentication = &config["authentication"];
    Ok(PushConfig {
        id: text(&config["id"]),
        url: required(&config["url"], "The push notification config's url")?,
        token: text(&config["token"]),
        scheme: text(&authentication["scheme"]).or(text(&authentication["schemes"][0])),
        credentials: text(&authentication["credentials"]),
    })
}

fn write_config(dialect: Dialect, task_id: &str, config: PushConfig) -> Value {
    let mut written = json!({"id": config.id, "url": config.url});
    if let Some(token) = config.token {
        written["token"] = token.into();
    }
    if let Some(scheme) = config.scheme {
        written["authentication"] = if dialect == Dialect::V1 {
            json!({"scheme": scheme})
        } else {
            json!({"schemes": [scheme]})
        };
    }
    if dialect != Dialect::V1 {
        written = json!({"pushNotificationConfig": written});
    }
    written["taskId"] = task_id.into();
    written
}

/// The config that comes with a message, if any does.
pub(super) fn of_message(rpc: &Rpc) -> Result<Option<PushConfig>, Error> {
    let named = ["taskPushNotificationConfig", "pushNotificationConfig"]
        .map(|it| &rpc.params["configuration"][it]);
    named.into_iter().find(|config| !config.is_null()).map(read_config).transpose()
}

/// The ids of the task and, if the request gives one, of its config.
fn ids(rpc: &Rpc) -> Result<(String, Option<String>), Error> {
    let (task, config) = if rpc.dialect == Dialect::V1 {
        ("taskId", "id")
    } else {
        ("id", "pushNotificationConfigId")
    };
    Ok((required(&rpc.params[task], task)?, text(&rpc.params[config])))
}

pub(super) async fn set(rpc: &Rpc) -> Result<Value, Error> {
    let peer = rpc.peer().await?;
    let task_id = required(&rpc.params["taskId"], "taskId")?;
    let config = read_config(rpc.params.get("pushNotificationConfig").unwrap_or(&rpc.params))?;
    // A task that is not there is the first thing to be told of.
    peer.pushes(&task_id).await?;
    peer.check_push(&config).await?;
    Ok(write_config(rpc.dialect, &task_id, peer.set_push(&task_id, config, rpc.dialect).await?))
}

pub(super) async fn get(rpc: &Rpc) -> Result<Value, Error> {
    let (peer, (task_id, id)) = (rpc.peer().await?, ids(rpc)?);
    let found = peer.pushes(&task_id).await?.into_iter().find(|it| id.is_none() || it.id == id);
    Ok(write_config(rpc.dialect, &task_id, found.ok_or(Error::PushNotFound)?))
}

pub(super) async fn list(rpc: &Rpc) -> Result<Value, Error> {
    let (peer, (task_id, _)) = (rpc.peer().await?, ids(rpc)?);
    let configs = peer.pushes(&task_id).await?.into_iter();
    let configs: Value =
        configs.map(|config| write_config(rpc.dialect, &task_id, config)).collect();
    Ok(if rpc.dialect == Dialect::V1 {
        json!({"configs": configs, "nextPageToken": ""})
    } else {
        configs
    })
}

pub(super) async fn delete(rpc: &Rpc) -> Result<Value, Error> {
    let (peer, (task_id, id)) = (rpc.peer().await?, ids(rpc)?);
    peer.delete_push(&task_id, &required(&id.into(), "The config's id")?).await?;
    Ok(if rpc.dialect == Dialect::V1 { json!({}) } else { Value::Null })
}
