//! Reading the events themselves.

use delx_domain::chain::{ChainError, ChainVerifier, Head, Header, Payload, StoredEvent};
use delx_domain::projection::Session;
use delx_domain::search::SEGMENT_SIZE;
use delx_domain::{AgentId, FleetId, Position, StreamKey};

use crate::db::{Row, params};
use crate::{Record, Result, Store};

/// A statement that returns the events `e` of one stream, in the columns of [`links`].
macro_rules! select_links {
    ($rest:literal) => {
        concat!(
            "SELECT e.position, e.format, e.type, e.session, e.at, e.payload, e.salt, e.digest, e.hash ",
            $rest
        )
    };
}

/// How many rows a walk holds at a time. A replay indexes each page of events as one segment.
pub(crate) const PAGE: i64 = SEGMENT_SIZE;

/// The length of a sound chain, or where it breaks.
pub type Verification = std::result::Result<Position, ChainError>;

pub(crate) use select_links;

pub(crate) const PAGE_AFTER: &str = select_links!(
    "FROM delx.events e WHERE fleet = $1 AND agent = $2 AND position > $3 AND position <= $4
     ORDER BY position LIMIT $5"
);

/// The events of `head`'s stream, from rows in the columns of [`select_links`].
pub(crate) fn links(head: &Head, rows: &[Row]) -> Result<Vec<StoredEvent>> {
    let link = |row: &Row| {
        let header = Header {
            stream: head.stream,
            agent: head.agent.clone(),
            position: row.get(0)?,
            format: row.get(1)?,
            event_type: row.parse(2)?,
            session: row.optional(3, Row::parse)?,
            at: row.time(4)?,
        };
        let payload = row.get::<Option<String>>(5)?.zip(row.optional(6, Row::bytes)?);
        let payload = payload.map(|(text, salt)| Payload { text, salt });
        Ok(StoredEvent { header, payload, digest: row.bytes(7)?, hash: row.bytes(8)? })
    };
    rows.iter().map(link).collect()
}

impl Record {
    pub(crate) fn links(&self, rows: &[Row]) -> Result<Vec<StoredEvent>> {
        links(self.head(), rows)
    }

    /// The next page of the stream, as far as it went when this record was read.
    pub async fn events_after(&self, position: Position) -> Result<Vec<StoredEvent>> {
        self.links(&self.rows(PAGE_AFTER, params![position, self.head().position, PAGE]).await?)
    }

    pub async fn event_at(&self, position: Position) -> Result<Option<StoredEvent>> {
        let sql =
            select_links!("FROM delx.events e WHERE fleet = $1 AND agent = $2 AND position = $3");
        Ok(self.links(&self.probe(sql, params![position]).await?)?.pop())
    }

    /// The latest events of a session, newest first.
    pub async fn events_of(&self, session: &Session, limit: u8) -> Result<Vec<StoredEvent>> {
        let sql = select_links!(
            "FROM delx.events e
             WHERE fleet = $1 AND agent = $2 AND position BETWEEN $3 AND $4 AND session = $5
             ORDER BY position DESC LIMIT $6"
        );
        let Session { first_position, last_position, id, .. } = *session;
        let params = params![first_position, last_position, id, i64::from(limit)];
        self.links(&self.rows(sql, params).await?)
    }

    /// Walks the whole chain, a page at a time, and checks that it ends at the stored head.
    pub async fn verify(&self) -> Result<Verification> {
        let head = self.head();
        let mut audit = ChainVerifier::new(head.stream, head.agent.clone());
        loop {
            let page = self.events_after(audit.head().position).await?;
            if page.is_empty() {
                return Ok(audit.finish(head).map(|()| head.position));
            }
            if let Err(fault) = page.iter().try_for_each(|link| audit.verify_next(link)) {
                return Ok(Err(fault));
            }
        }
    }
}

impl Store {
    /// The next page of a fleet's streams, in key order.
    pub async fn streams_of(
        &self,
        fleet: FleetId,
        after: Option<&AgentId>,
    ) -> Result<Vec<StreamKey>> {
        let sql = "SELECT spelling FROM delx.streams WHERE fleet = $1 AND agent > $2 ORDER BY \
                   agent LIMIT $3";
        let rows =
            self.db.rows(sql, params![fleet, after.map_or("", AgentId::folded), PAGE]).await?;
        rows.iter().map(|row| Ok(StreamKey { fleet, agent: row.parse(0)? })).collect()
    }

    /// Every stream of every fleet, in key order.
    pub async fn streams(&self) -> Result<Vec<StreamKey>> {
        let sql = "SELECT fleet, spelling FROM delx.streams ORDER BY fleet, agent";
        let rows = self.db.rows(sql, params![]).await?;
        rows.iter().map(Row::stream_key).collect()
    }
}
