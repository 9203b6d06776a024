//! An agent's heartbeats: a strip of the latest, and what the last one said.

use delx_domain::health::{Health, Pulse};
use delx_domain::heartbeat::Sample;
use delx_domain::text::{ago, excerpt, label};
use delx_tools::fleet::AgentDetail;
use delx_tools::object;
use maud::{Markup, html};
use serde_json::json;

use super::parts::{empty, panel, said, when};
use super::site::Site;

const STRIP_HEIGHT: u8 = 24;

pub(super) fn heartbeats(site: &Site, pulse: Option<&Pulse>, samples: &[Sample]) -> Markup {
    let Some(pulse) = pulse else {
        return panel("heartbeats", "Heartbeats", html! {}, empty("It sends none."));
    };
    let latest = samples.iter().find(|sample| sample.health != Health::Silent);
    let readings = latest.map(|sample| object(json!(sample.readings))).unwrap_or_default();
    let body = html! {
        @if !samples.is_empty() { (strip(site, samples)) }
        dl.fields.wide {
            dt { "Last beat" } dd { (when(site, pulse.beat_at)) }
            @if let Some(due) = pulse.silent_since(site.now) {
                dt { "Silent since" } dd { (when(site, due)) }
            }
            @for (name, value) in readings {
                dt { (label(name)) }
                dd.said { (value.as_str().map_or(value.to_string(), |text| said(&excerpt(text, 600)))) }
            }
        }
    };
    let cadence = pulse.rhythm.cadence.map_or("No cadence".to_owned(), label);
    panel("heartbeats", "Heartbeats", html! { (cadence) }, body)
}

/// The newest is on the right. A worse beat is taller, and a missed one is hollow.
fn strip(site: &Site, samples: &[Sample]) -> Markup {
    let slots = f64::from(AgentDetail::SAMPLES_SHOWN);
    let share = |slot: f64| format!("{:.2}%", 100.0 * slot / slots);
    let unwell = samples.iter().filter(|sample| sample.health != Health::Healthy).count();
    html! {
        svg.strip height=(STRIP_HEIGHT) role="img"
            aria-label={ (unwell) " of the last " (samples.len()) " heartbeats were missed or unwell" } {
            @for (age, sample) in (1..).zip(samples) {
                @let height = match sample.health {
                    Health::Healthy => 9,
                    Health::Degraded => 16,
                    Health::Critical | Health::Silent => STRIP_HEIGHT,
                };
                rect class=(sample.health) x=(share(slots - f64::from(age))) width=(share(0.65))
                    y=(STRIP_HEIGHT - height) height=(height) rx="1.5" {
                    title { (label(sample.health)) ", " (ago(site.now.since(sample.at))) }
                }
            }
        }
    }
}
