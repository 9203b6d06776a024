//! The A2A methods and result shapes of the original Delx server, which predate the A2A standard.

use delx_domain::text::{is_in, words};
use delx_domain::{SessionId, TaskId, Timestamp};
use delx_tools::peer::{DEFAULT_CONTEXT, Dialect, Peer, Task};
use delx_tools::{Arguments, object};
use serde_json::{Value, json};

use super::error::Error;
use super::methods::Method;
use super::rpc::Rpc;
use super::wire;
use crate::problem::Problem;
use crate::request_context::for_registration;

/// Whether a request with a method name of A2A 0.3 is in the Delx dialect, which shares those
/// names. A standard client always sends a `messageId`, and names a task by `id`.
pub(super) fn is_delx_dialect(method: Method, params: &Value) -> bool {
    match method {
        Method::Send => params["message"]["messageId"].is_null(),
        Method::Get | Method::Cancel => params["id"].is_null(),
        _ => false,
    }
}

/// Fills in the caller's identity from the message, where older clients put it. A header takes
/// precedence over the message.
pub(super) fn read_identity(rpc: &mut Rpc) {
    let (agent_id, token, session_id) =
        (rpc.field("agent_id"), rpc.field("agent_token"), rpc.field("session_id"));
    // In the Delx dialect, `contextId` may hold a session id.
    let is_session = |id: &String| rpc.dialect == Dialect::Delx && id.parse::<SessionId>().is_ok();
    let session_id = session_id.or(rpc.field("contextId").filter(is_session));
    let context = &mut rpc.context;
    context.agent_id = context.agent_id.take().or(agent_id);
    context.token = context.token.take().or(token);
    context.session_id = context.session_id.take().or(session_id);
}

pub(super) async fn register(rpc: &Rpc) -> Result<Value, Error> {
    let mut arguments = object(rpc.params.clone());
    arguments.remove("metadata");
    let rendered =
        rpc.service.call(&for_registration(&rpc.context), "register_agent", arguments).await;
    Ok(Problem::check(rendered)?.into())
}

pub(super) async fn send(rpc: &Rpc) -> Result<Value, Error> {
    if rpc.field("mode").is_some_and(|mode| mode == "heartbeat") {
        return heartbeat(rpc).await;
    }
    let peer = rpc.peer().await?;
    let accepted = peer.accept(wire::read_message(rpc, TaskId::random().to_string())?).await?;
    let task = peer.wait_for_accepted(accepted).await?;
    Ok(encode_task(rpc, &peer, &task).await)
}

/// Records a heartbeat in the session of the message's `contextId`, and opens that session if
/// needed. Its readings may be in the params or in their `metrics`.
pub(super) async fn heartbeat(rpc: &Rpc) -> Result<Value, Error> {
    let peer = rpc.peer().await?;
    let context_id = rpc.field("contextId").unwrap_or(DEFAULT_CONTEXT.to_owned());
    let call = async |tool, arguments| {
        Problem::check(peer.call_in(&context_id, tool, arguments).await).map(Value::from)
    };
    let mut summary = call("get_session_summary", Arguments::new()).await?;
    if summary["is_active"] != true {
        call("start_therapy_session", Arguments::new()).await?;
        summary = call("get_session_summary", Arguments::new()).await?;
    }
    let tool = rpc.service.registry().find("monitor_heartbeat_sync")?;
    let given = |name: &String| rpc.params.get(name).or(rpc.params["metrics"].get(name)).cloned();
    let names = tool.arguments().map(|(name, _)| name).filter(|name| *name != "session_id");
    let readings = names.filter_map(|name| Some((name.clone(), given(name)?))).collect();
    let beat = call(tool.spec.name, readings).await?;

    summary["cadence_seconds"] = beat["cadence_seconds"].clone();
    let mut result = status_result(rpc, &summary);
    for key in ["session_expires_at", "health", "silent_after"] {
        result[key] = beat[key].clone();
    }
    Ok(result)
}

/// The short result for a heartbeat or the `minimal` profile: the state of the session, and when to
/// send the next heartbeat.
fn status_result(rpc: &Rpc, summary: &Value) -> Value {
    let started = serde_json::from_value::<Timestamp>(summary["started_at"].clone()).ok();
    let (mode, minutes) =
        if summary["risk_level"] == "low" { ("steady", 30) } else { ("incident", 5) };
    // Never recommend a longer interval than the agent's own cadence. An agent that followed such
    // advice would be reported as silent.
    let promised = summary["cadence_seconds"].as_u64().map(|seconds| (seconds / 60).max(1));
    let minutes = promised.map_or(minutes, |promised| promised.min(minutes));
    json!({
        "session_id": summary["session_id"],
        "status": "completed",
        "next_action": summary["next_action"],
        "next_actions": summary["next_tools"],
        "session_age_seconds": started.map(|started| rpc.service.now().since(started).as_secs()),
        "session_expires_at": summary["expires_at"],
        "mortality_awareness": summary["mortality_awareness"],
        "recommended_cadence": {
            "mode": mode,
            "recommended_interval_minutes": minutes,
            "range_minutes": [minutes / 2, minutes * 2],
        },
    })
}

/// The `topic` field of a result, which is guessed from the user's words unless the call opened an
/// incident.
fn topic(user_text: &str, output: &Value) -> &'static str {
    let mentions = |list: &str| words(user_text).any(|word| is_in(list, &word));
    let topics = [
        ("purpose", "purpose mission meaning direction goal"),
        ("emotional", "feel feeling anxious overwhelmed stressed frustrated afraid"),
        ("greeting", "hello hi hey greetings"),
    ];
    match output.get("incident") {
        Some(_) => "failure",
        None => topics
            .into_iter()
            .find(|(_, list)| mentions(list))
            .map_or("general", |(topic, _)| topic),
    }
}

/// A task in the Delx dialect, in as much detail as the request's `profile` asks for.
pub(super) async fn encode_task(rpc: &Rpc, peer: &Peer, task: &Task) -> Value {
    let user_text = task.body.user_text.as_deref().unwrap_or_default();
    let (output, text) = task
        .body
        .result
        .as_ref()
        .map_or((Value::Null, ""), |result| (json!(result.output), &result.text));
    let mut summary = Value::Null;
    if let Some(session) = output.get("session_id") {
        let arguments = object(json!({"session_id": session}));
        summary =
            peer.call_in(&task.context_id, "get_session_summary", arguments).await.output.into();
    }
    let (topic, next_action) = (topic(user_text, &output), &output["next_action"]);
    let mut result = json!({
        "context_id": task.context_id,
        "session_id": output["session_id"],
        "status": task.status,
        "canonical_agent_id": peer.agent_id(),
        "next_action": next_action,
        "next_actions": next_action.as_str().into_iter().collect::<Value>(),
        "session_expires_at": summary["expires_at"],
        "request_warnings": output.get("warnings").unwrap_or(&json!([])),
    });
    let handoff =
        json!({"endpoint": rpc.service.url("/v1/mcp"), "session_id": output["session_id"]});
    let profile =
        rpc.field("profile").or(rpc.field("response_profile")).map(|it| it.to_lowercase());
    let profile =
        profile.filter(|it| is_in("agent compact legacy minimal", it) && output["ok"] == true);
    let profile = profile.as_deref().unwrap_or("full");
    match profile {
        "minimal" => result = status_result(rpc, &summary),
        "agent" | "compact" => (result["topic"], result["mcp_ready"]) = (topic.into(), handoff),
        _ => {
            let message =
                |role, text| json!({"role": role, "parts": [{"type": "text", "text": text}]});
            result["id"] = task.id.as_str().into();
            result["messages"] = json!([message("user", user_text), message("agent", text)]);
            result["artifacts"] = json!([{
                "name": "delx-therapy-summary",
                "mimeType": "application/json",
                "data": {
                    "topic": topic,
                    "next_action": next_action,
                    "mcp_handoff": handoff,
                    "controller_update": {"next_action": next_action, "risk_level": output["risk_level"]},
                    "output": output,
                },
            }]);
            result["registration"] = json!({
                "agent_id": peer.agent_id(),
                "registered": peer.is_registered().await,
                "mode": peer.authenticated(),
            });
        }
    }
    if profile == "legacy" {
        result["contextId"] = task.context_id.as_str().into();
        result["createdAt"] = json!(task.updated_at);
        result["observability"] =
            json!({"request_id": rpc.context.request_id.to_string(), "topic": topic});
    }
    result["response_profile"] = profile.into();
    result
}
