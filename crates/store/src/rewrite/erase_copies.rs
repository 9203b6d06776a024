//! Erasing the copies of an agent's text that are kept outside its events.

use std::collections::BTreeSet;
use std::time::Duration;

use delx_domain::{AgentId, FleetId, Phrase, StreamKey, Timestamp};
use serde_json::Value;

use super::selection::Selection;
use super::transaction::Rewrite;
use crate::failed_spans::RETENTION as SPAN_RETENTION;
use crate::recent_steps::RETENTION as STEPS_RETENTION;
use crate::record::ERASE_REPLIES;
use crate::sql::{Param, Sql, params, row, sql, stream_params};
use crate::tables::OutboxRow;
use crate::tasks::ERASE_TASKS;
use crate::working_states::RETENTION as WORKING_STATE_RETENTION;
use crate::{Result, Store, StoredReply};

/// A table that holds text outside the events.
struct Copies {
    table: &'static str,
    /// Two columns that tell an agent's rows apart.
    key: [&'static str; 2],
    text: &'static str,
    /// The start of the statement that erases a row's text.
    erase: &'static str,
    /// The column by which a row is older than a time, and by how much that column runs ahead.
    age: Option<(&'static str, Duration)>,
}

const COPIES: [Copies; 9] = [
    Copies {
        table: "delx.idempotency",
        key: ["tool", "key"],
        text: "result",
        erase: ERASE_REPLIES,
        age: Some(("result <> '' AND expires_at", StoredReply::MAX_RETENTION)),
    },
    Copies {
        table: "delx.tasks",
        key: ["id", "id"],
        text: "context || ' ' || body",
        erase: ERASE_TASKS,
        age: Some(("status <> 'erased' AND updated_at", Duration::ZERO)),
    },
    Copies {
        table: "delx.samples",
        key: ["number", "number"],
        text: "state",
        erase: "DELETE FROM delx.samples",
        age: Some(("received_at", Duration::ZERO)),
    },
    Copies {
        table: "delx.recent_steps",
        key: ["context", "subagent"],
        text: "state",
        erase: "DELETE FROM delx.recent_steps",
        age: Some(("expires_at", STEPS_RETENTION)),
    },
    Copies {
        table: "delx.working_states",
        key: ["context", "worktree"],
        text: "state",
        erase: "DELETE FROM delx.working_states",
        age: Some(("expires_at", WORKING_STATE_RETENTION)),
    },
    Copies {
        table: "delx.failed_spans",
        key: ["trace", "span"],
        text: "context",
        erase: "DELETE FROM delx.failed_spans",
        age: Some(("expires_at", SPAN_RETENTION)),
    },
    Copies {
        table: "delx.outbox",
        key: ["id", "id"],
        text: "body",
        erase: "DELETE FROM delx.outbox",
        age: Some(("raised_at", Duration::ZERO)),
    },
    Copies {
        table: "delx.webhooks",
        key: ["slot", "slot"],
        text: "coalesce(last_attempt, '')",
        erase: "UPDATE delx.webhooks SET last_attempt = NULL",
        age: None,
    },
    Copies {
        table: "delx.queued_calls",
        key: ["id", "id"],
        text: "body",
        erase: "DELETE FROM delx.queued_calls",
        age: None,
    },
];

/// A reply can take 256 KB.
const COPIES_PER_PAGE: i64 = 64;

row! {
    struct Copy {
        agent: String,
        first_key: Param,
        second_key: Param,
        copied: Param,
    }
}

impl Copy {
    fn holds(&self, phrase: &Phrase, table: &Copies) -> bool {
        let has = |value: &Param| match value {
            Param::Text(Some(text)) if text.starts_with('{') => {
                phrase.passage_in_json(text).is_some()
            }
            Param::Text(Some(text)) => phrase.is_in(text.as_bytes()),
            Param::Bytes(Some(bytes)) => phrase.is_in(bytes),
            _ => false,
        };
        has(&self.copied)
            || table.key[0] == "context" && (has(&self.first_key) || has(&self.second_key))
    }
}

impl Copies {
    /// The condition on the fleet `$1`, on the agent `$2` unless that is empty, and on the time `$3`.
    fn scope(
        &self,
        fleet: FleetId,
        agent: Option<&AgentId>,
        before: Option<Timestamp>,
    ) -> (Sql, Vec<Param>) {
        let (column, lead) = self.age.unwrap_or(("0", Duration::ZERO));
        let limit = before.map_or(i64::MAX, |before| (before + lead).millis());
        let condition = sql!["WHERE fleet = $1 AND ($2 = '' OR agent = $2) AND", column, "< $3"];
        (condition, params![fleet, agent.map_or("", AgentId::folded), limit])
    }
}

impl Store {
    /// Erases the replies, tasks, heartbeats, working states and alerts that a search by text or by age
    /// finds, in a fleet or of one agent. It returns how many there are, and on a dry run does only that.
    pub async fn erase_copies(
        &self,
        fleet: FleetId,
        agent: Option<&AgentId>,
        selection: &Selection,
        is_dry_run: bool,
    ) -> Result<u64> {
        let mut count = 0;
        for copies in &COPIES {
            let scope = copies.scope(fleet, agent, selection.before);
            if let Some(phrase) = &selection.phrase {
                count += self.erase_copies_holding(copies, scope, phrase, is_dry_run).await?;
            } else if selection.before.is_some() && copies.age.is_some() {
                let (condition, params) = scope;
                let counting = sql!["SELECT count(*) FROM", copies.table, condition.clone()];
                let found = self.db.first::<u32>(counting, params.clone()).await?.unwrap_or(0);
                if found > 0 && !is_dry_run {
                    self.db.purge(sql![copies.erase, condition], params).await?;
                }
                count += u64::from(found);
            }
        }
        Ok(count)
    }

    async fn erase_copies_holding(
        &self,
        copies: &Copies,
        (condition, scope): (Sql, Vec<Param>),
        phrase: &Phrase,
        is_dry_run: bool,
    ) -> Result<u64> {
        let [first, second] = copies.key;
        let key = sql!["agent,", first, ",", second];
        let columns = sql![
            "agent,",
            first,
            "AS first_key,",
            second,
            "AS second_key,",
            copies.text,
            "AS copied"
        ];
        let select = sql!["SELECT", columns, "FROM", copies.table, condition];
        let (mut count, mut after) = (0, Vec::new());
        loop {
            let from = if after.is_empty() {
                "".into()
            } else {
                sql!["AND (", key.clone(), ") > ($5, $6, $7)"]
            };
            let sql = sql![select.clone(), from, "ORDER BY", key.clone(), "LIMIT $4"];
            let params = [scope.clone(), params![COPIES_PER_PAGE], after.clone()].concat();
            let page: Vec<Copy> = self.db.rows(sql, params).await?;
            if page.is_empty() {
                return Ok(count);
            }
            let mut found = Vec::new();
            for copy in page {
                let is_found = copy.holds(phrase, copies);
                after = params![copy.agent, copy.first_key, copy.second_key];
                found.extend(is_found.then(|| [params![scope[0].clone()], after.clone()].concat()));
            }
            count += found.len() as u64;
            if !found.is_empty() && !is_dry_run {
                let mut tx = self.db.begin().await?;
                for params in found {
                    let row = sql![
                        "WHERE fleet = $1 AND agent = $2 AND",
                        first,
                        "= $3 AND",
                        second,
                        "= $4"
                    ];
                    tx.execute(sql![copies.erase, row], params).await?;
                }
                tx.commit().await?;
            }
        }
    }
}

impl Rewrite {
    /// Erases what may repeat the events that `selection` has taken from a stream, in any form. `quoted`
    /// holds the texts by which other agents' replies refer to those events.
    pub(super) async fn erase_copies_of_events(
        &mut self,
        key: &StreamKey,
        selection: &Selection,
        has_taken_any: bool,
        mut quoted: BTreeSet<String>,
    ) -> Result<()> {
        if selection.is_everything() {
            self.delete_operational_rows(key).await?;
            // A task may hold words that no event does, so it goes even if no payload was left.
            self.erase_replies(key).await?;
        }
        if !has_taken_any {
            return Ok(());
        }
        if selection.phrase.is_some() {
            // These hold pieces of a text, in which a search would not find the phrase.
            let sql = "DELETE FROM delx.recent_steps WHERE fleet = $1 AND agent = $2";
            self.execute_for(key, sql, params![]).await?;
            return self.erase_headlines(key).await;
        }
        if selection.is_search() {
            return Ok(());
        }
        self.erase_possible_copies(key).await?;
        self.erase_replies(key).await?;
        // A stored reply that quotes another agent always names that agent.
        let spelling = "SELECT spelling FROM delx.streams WHERE fleet = $1 AND agent = $2";
        let spelling: Option<String> =
            self.tx.first(spelling, stream_params(key, params![])).await?;
        for name in spelling.iter().map(String::as_str).chain([key.agent.folded()]) {
            quoted.insert(serde_json::to_string(name)?);
        }
        for marker in quoted {
            self.erase_replies_holding(key, &marker).await?;
        }
        Ok(())
    }

    /// Deletes the agent's heartbeat samples, recent steps and working states, and removes the headlines
    /// from its alerts. Any of them may repeat any text of an event.
    async fn erase_possible_copies(&mut self, key: &StreamKey) -> Result<()> {
        for sql in [
            "DELETE FROM delx.samples WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.recent_steps WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.working_states WHERE fleet = $1 AND agent = $2",
        ] {
            self.has_blanked |= self.execute_for(key, sql, params![]).await?;
        }
        self.erase_headlines(key).await
    }

    /// An alert that has not been delivered yet is still sent, without its headline.
    async fn erase_headlines(&mut self, key: &StreamKey) -> Result<()> {
        let sql = OutboxRow::select("FROM delx.outbox WHERE fleet = $1 AND agent = $2");
        for alert in self.tx.rows::<OutboxRow>(sql, stream_params(key, params![])).await? {
            let mut body: Value = serde_json::from_str(&alert.body)?;
            if body.pointer_mut("/data/headline").is_some_and(|it| it.take().is_string()) {
                let sql = "UPDATE delx.outbox SET body = $2 WHERE id = $1";
                self.tx.execute(sql, params![alert.id, body.to_string()]).await?;
                self.has_blanked = true;
            }
        }
        Ok(())
    }

    /// Deletes the agent's operational rows, when the whole agent is erased.
    async fn delete_operational_rows(&mut self, key: &StreamKey) -> Result<()> {
        for sql in [
            "DELETE FROM delx.samples WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.recent_steps WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.working_states WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.failed_spans WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.pulses WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.outbox WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.webhooks WHERE fleet = $1 AND agent = $2",
            "DELETE FROM delx.queued_calls WHERE fleet = $1 AND agent = $2",
        ] {
            self.has_blanked |= self.execute_for(key, sql, params![]).await?;
        }
        Ok(())
    }

    /// Blanks the agent's stored replies and tasks. Their keys stay, so that a late retry of a call
    /// still stores nothing.
    async fn erase_replies(&mut self, key: &StreamKey) -> Result<()> {
        for sql in [
            sql![ERASE_REPLIES, "WHERE fleet = $1 AND agent = $2 AND result <> ''"],
            sql![ERASE_TASKS, "WHERE fleet = $1 AND agent = $2 AND status <> 'erased'"],
        ] {
            self.has_blanked |= self.execute_for(key, sql, params![]).await?;
        }
        Ok(())
    }

    /// Blanks the stored replies and tasks that hold `text`, of any agent in the fleet.
    async fn erase_replies_holding(&mut self, key: &StreamKey, text: &str) -> Result<()> {
        for sql in [
            sql![ERASE_REPLIES, "WHERE fleet = $1 AND replace(result, $2, '') <> result"],
            sql![ERASE_TASKS, "WHERE fleet = $1 AND replace(body, $2, '') <> body"],
        ] {
            self.tx.execute(sql, params![key.fleet, text]).await?;
        }
        Ok(())
    }
}
