//! An operator's webhooks.

use axum::Json;
use axum::routing::delete;
use delx_tools::FleetWebhooks;

use super::{Input, Outcome, Route};
use crate::problem::Problem;

const WEBHOOKS: &str = "/api/v1/fleet/{controller}/webhooks";
/// With no controller, as the fleet's views can be asked for. Removal has no such path, since it
/// would hide the views of a controller named `webhooks`.
const WHOLE_FLEET: &str = "/api/v1/fleet/webhooks";

pub(super) fn routes() -> Vec<Route> {
    const WISH: &[&str] = &["callback_url", "events", "threshold", "cooldown_min", "rotate_secret"];
    vec![
        Route::get(WHOLE_FLEET, "List every operator's webhooks.", list),
        Route::post(WHOLE_FLEET, "Subscribe to the whole fleet's alerts.", add).taking(WISH),
        Route::post("/api/v1/fleet/webhooks/test", "Send each a test alert.", test),
        Route::get(WEBHOOKS, "List webhooks, with each one's last delivery.", list),
        Route::post(WEBHOOKS, "Subscribe to a controller's alerts, or with * to the fleet's.", add)
            .taking(WISH),
        Route::post("/api/v1/fleet/{controller}/webhooks/test", "Send each a test alert.", test),
        Route {
            method: "delete",
            path: "/api/v1/fleet/{controller}/webhooks/{id}",
            summary: "End a subscription. The controller * reaches any.",
            inputs: &[],
            handler: delete(remove),
        },
    ]
}

async fn webhooks(input: &mut Input) -> Result<FleetWebhooks, Problem> {
    input.arguments.entry("controller").or_insert("*".into());
    let controller = input.take("controller");
    Ok(FleetWebhooks::open(&input.service, &input.visitor, &controller).await?)
}

async fn list(mut input: Input) -> Outcome {
    Ok(Json(webhooks(&mut input).await?.list().await?))
}

async fn add(mut input: Input) -> Outcome {
    Ok(Json(webhooks(&mut input).await?.add(input.arguments).await?))
}

async fn test(mut input: Input) -> Outcome {
    Ok(Json(webhooks(&mut input).await?.test().await?))
}

async fn remove(mut input: Input) -> Outcome {
    Ok(Json(webhooks(&mut input).await?.remove(&input.take("id")).await?))
}
