//! The lessons that agents write down, and who may read each.

use delx_domain::lesson::{FailureWords, StoredLesson};
use delx_domain::{AgentId, FleetId, Timestamp};
use serde_json::to_string as json;

use crate::db::{Row, params};
use crate::rows::Rows;
use crate::tables::Table;
use crate::{Record, Result, Store};

/// The `audience` of a lesson that the whole fleet may read. No agent id is empty.
const EVERYONE: &str = "";

/// Which lessons to list. With no `reader`, only those that are shared.
pub struct LessonFilter<'a> {
    pub fleet: FleetId,
    pub reader: Option<&'a AgentId>,
    pub family: Option<&'a str>,
    /// Only those that expire after this.
    pub live_at: Timestamp,
    pub limit: u8,
}

impl Rows {
    pub(crate) fn lesson(
        &mut self,
        digest: String,
        taught: &StoredLesson,
        is_shared: bool,
    ) -> Result<()> {
        let StoredLesson { author, created_at, lesson, .. } = taught;
        let columns = params![
            digest,
            if is_shared { EVERYONE } else { author.folded() },
            lesson.agent_family.as_str(),
            *created_at,
            lesson.expires_at,
            json(&lesson.keywords())?,
            json(taught)?,
        ];
        self.push(Table::Lessons, columns);
        Ok(())
    }
}

impl Store {
    /// Newest first.
    pub async fn lessons(&self, filter: LessonFilter<'_>) -> Result<Vec<StoredLesson>> {
        // The sum keeps SQLite to the index that is in order, where it can stop at the limit.
        const ALL: &str = "SELECT state FROM delx.lessons
            WHERE fleet = $1 AND audience = $2 AND expires_at + 0 > $3
            ORDER BY created_at DESC LIMIT $4";
        const FAMILY: &str = "SELECT state FROM delx.lessons
            WHERE fleet = $1 AND audience = $2 AND expires_at + 0 > $3 AND family = $5
            ORDER BY created_at DESC LIMIT $4";
        let LessonFilter { fleet, reader, family, live_at, limit } = filter;
        let mut found = Vec::<StoredLesson>::new();
        for audience in [EVERYONE].into_iter().chain(reader.map(AgentId::folded)) {
            let mut params = params![fleet, audience, live_at, i64::from(limit)];
            params.extend(family.map(Into::into));
            let sql = if family.is_some() { FAMILY } else { ALL };
            for row in self.projection_rows(sql, params).await? {
                found.push(row.json(0)?);
            }
        }
        found.sort_by_key(|taught| std::cmp::Reverse((taught.created_at, taught.position)));
        found.truncate(limit.into());
        Ok(found)
    }
}

impl Record {
    /// The lesson that bears most on a failure, if any does. Of equals, the newest.
    ///
    /// It weighs the 200 shared lessons and the 50 of the agent's own that last longest, and reads
    /// the words of the winner alone.
    pub async fn lesson_for(&self, failure: &FailureWords) -> Result<Option<StoredLesson>> {
        let sql = "SELECT * FROM (
                       SELECT cues, created_at, agent, digest FROM delx.lessons
                       WHERE fleet = $1 AND audience = '' AND expires_at > $3
                       ORDER BY expires_at DESC LIMIT 200
                   ) AS shared
                   UNION ALL
                   SELECT * FROM (
                       SELECT cues, created_at, agent, digest FROM delx.lessons
                       WHERE fleet = $1 AND audience = $2 AND expires_at > $3
                       ORDER BY expires_at DESC LIMIT 50
                   ) AS own";
        let mut best: Option<((usize, Timestamp), Row)> = None;
        for row in self.probe(sql, params![self.now()]).await? {
            let Some(relevance) = failure.relevance(&row.json(0)?) else { continue };
            let rank = (relevance, row.time(1)?);
            if best.as_ref().is_none_or(|(so_far, _)| *so_far < rank) {
                best = Some((rank, row));
            }
        }
        let Some((_, row)) = best else { return Ok(None) };
        let sql = "SELECT state FROM delx.lessons
                   WHERE fleet = $1 AND agent = $3 AND digest = $4 AND audience IN ('', $2)";
        let rows = self.probe(sql, params![row.get::<&str>(2)?, row.get::<&str>(3)?]).await?;
        rows.first().map(|row| row.json(0)).transpose()
    }
}
