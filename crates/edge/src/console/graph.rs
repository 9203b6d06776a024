//! The graph of an agent's handoffs. Senders are drawn above the agent, and receivers below it.

use delx_domain::AgentId;
use delx_domain::text::{ago, excerpt, label};
use delx_tools::fleet::{HandoffRow, HandoffState};
use maud::{Markup, html};

use super::site::Site;

const ROW_HEIGHT: usize = 52;
const NODE_HEIGHT: usize = 42;
/// Where other agents' nodes begin, to the right of the edges.
const INDENT: usize = 64;
const WIDTH: usize = 320;
const NAME_CHARS: usize = 28;

fn node(site: &Site, row: usize, handoff: &HandoffRow) -> Markup {
    let (top, HandoffRow { agent, state, at }) = (row * ROW_HEIGHT + 1, handoff);
    html! {
        a href=(site.agent_url(agent)) {
            title { (agent) }
            rect.node x=(INDENT) y=(top) width=(WIDTH - INDENT - 1) height=(NODE_HEIGHT) rx="8" {}
            text.name x=(INDENT + 12) y=(top + 18) { (excerpt(agent.as_str(), NAME_CHARS)) }
            text x=(INDENT + 12) y=(top + 33) { (label(state)) " · " (ago(site.now.since(*at))) }
        }
    }
}

fn edge(state: HandoffState, path: &str) -> Markup {
    html! { path class={ "edge " (state) } d=(path) marker-end="url(#arrow)" {} }
}

pub(super) fn handoffs(
    site: &Site,
    agent: &AgentId,
    received: &[HandoffRow],
    sent: &[HandoffRow],
) -> Markup {
    let (own_top, rows) = (received.len() * ROW_HEIGHT + 1, received.len() + 1 + sent.len());
    let middle = |row: usize| row * ROW_HEIGHT + 1 + NODE_HEIGHT / 2;
    // Each edge runs in its own lane. The farthest node's lane is the outermost, so that no edges
    // cross.
    let lane = |distance: usize| INDENT - 16 - 8 * distance;
    html! {
        svg.graph viewBox={ "0 0 " (WIDTH) " " (rows * ROW_HEIGHT - 8) } role="group"
            aria-label="Handoffs, from senders down to receivers" {
            marker #arrow viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto" {
                path d="M0 0 6 3 0 6z" {}
            }
            @for (distance, handoff) in received.iter().enumerate() {
                @let (row, lane) = (received.len() - 1 - distance, lane(distance));
                (edge(handoff.state, &format!("M{INDENT} {}H{}q-8 0-8 8V{}", middle(row), lane + 8, own_top - 1)))
                (node(site, row, handoff))
            }
            rect.node.own x="1" y=(own_top) width=(WIDTH - 2) height=(NODE_HEIGHT) rx="8" {}
            text.name.own x="14" y=(own_top + 26) { (excerpt(agent.as_str(), NAME_CHARS + 6)) }
            @for (distance, handoff) in sent.iter().enumerate() {
                @let (row, lane) = (received.len() + 1 + distance, lane(distance));
                @let (from, bend) = (own_top + NODE_HEIGHT, middle(row) - 8);
                (edge(handoff.state, &format!("M{lane} {from}V{bend}q0 8 8 8H{}", INDENT - 1)))
                (node(site, row, handoff))
            }
        }
    }
}
