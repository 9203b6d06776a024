//! The console: pages rendered on the server, from the views of [`delx_tools::fleet`].
//!
//! Every page works without script, and its address holds its whole state. Markup is built with
//! `maud`, which escapes all that it is given; nothing here bypasses that.

mod assets;
mod chart;
mod frame;
mod gate;
mod graph;
mod heartbeats;
mod pages;
mod parts;
mod site;
mod tables;
mod visit;

use axum::Router;
use axum::routing::{get, post};
use delx_tools::Service;

pub(crate) fn routes() -> Router<Service> {
    Router::new()
        .route("/console", get(pages::overview))
        .route("/console/agents", get(pages::agents))
        .route("/console/failures", get(pages::failures))
        .route("/console/lessons", get(pages::lessons))
        .route("/console/search", get(pages::search))
        // Ids go in the query, since a browser would resolve an agent named `..` out of a path.
        .route("/console/agent", get(pages::agent))
        .route("/console/failure", get(pages::failure))
        .route("/console/incident", get(pages::incident))
        .route("/console/export", get(pages::export))
        .route("/console/sign-in", post(gate::sign_in).get(gate::back_to_overview))
        .route("/console/sign-out", post(gate::sign_out).get(gate::back_to_overview))
        .route("/console/assets/{name}", get(assets::serve))
        .route("/console/{*unknown}", get(pages::unknown))
}
