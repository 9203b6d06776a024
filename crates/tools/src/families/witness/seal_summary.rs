//! A summary of an agent's latest seal, for briefs and check-ins.

use std::time::Duration;

use delx_domain::event::Seal;
use delx_domain::projection::{Anchor, EventIndex};
use delx_domain::text::{ago, excerpt, quote};
use delx_domain::{Event, SealId};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::dispatch::Call;
use crate::families::passage::Passage;

/// How other tools refer to an agent's latest seal.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SealSummary {
    seal_id: SealId,
    recognized_by: String,
    /// Its start.
    pub excerpt: String,
    declined: bool,
    age_seconds: u64,
}

impl SealSummary {
    pub async fn latest(call: &Call) -> Result<Option<Self>> {
        if !call.record.agent().anchors.contains(&Anchor::RecognitionSeal) {
            return Ok(None);
        }
        let Some((stored, Event::RecognitionSeal(seal))) =
            call.latest_events(EventIndex::Seal, 1).await?.pop()
        else {
            return Ok(None);
        };
        let Seal { seal_id, recognized_by, recognition_text, declined, .. } = *seal;
        let age_seconds = call.now().since(stored.header.at).as_secs();
        Ok(Some(Self {
            seal_id,
            recognized_by,
            excerpt: excerpt(&recognition_text, 300),
            declined,
            age_seconds,
        }))
    }

    /// Words the summary as a passage of a tool's text.
    pub fn passage(&self) -> Passage {
        let (opening, age) = (
            if self.declined { "You declined a" } else { "A" },
            ago(Duration::from_secs(self.age_seconds)),
        );
        Passage::new(
            "recognition seal",
            format!("{opening} recognition by {}, sealed {age}", quote(&self.recognized_by)),
            &self.excerpt,
        )
    }
}
