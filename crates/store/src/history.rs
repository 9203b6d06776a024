//! Reading the events themselves.

use delx_domain::chain::{Break, Head, Header, Link, Payload};
use delx_domain::projection::{Session, Shelf};
use delx_domain::{FleetId, Position, StreamKey};

use crate::db::{Row, params};
use crate::{Record, Result, Store};

/// A statement that returns the events `e` of one stream, in the columns of [`Record::link`].
macro_rules! select_links {
    ($rest:literal) => {
        concat!(
            "SELECT e.position, e.format, e.type, e.session, e.at, e.payload, e.salt, e.digest, e.hash ",
            $rest
        )
    };
}

/// How many rows a walk holds at a time.
const PAGE: i64 = 200;

/// The length of a sound chain, or where it breaks.
pub type Verification = std::result::Result<Position, Break>;

impl Record {
    fn link(&self, row: &Row) -> Result<Link> {
        let header = Header {
            stream: self.head.stream,
            agent: self.head.agent.clone(),
            position: row.get(0)?,
            format: row.get(1)?,
            event_type: row.parse(2)?,
            session: row.optional(3, Row::parse)?,
            at: row.time(4)?,
        };
        let payload = row.get::<Option<String>>(5)?.zip(row.optional(6, Row::bytes)?);
        let payload = payload.map(|(text, salt)| Payload { text, salt });
        Ok(Link { header, payload, digest: row.bytes(7)?, hash: row.bytes(8)? })
    }

    fn links(&self, rows: &[Row]) -> Result<Vec<Link>> {
        rows.iter().map(|row| self.link(row)).collect()
    }

    /// The next page of the stream, as far as it went when this record was read.
    pub async fn events_after(&self, position: Position) -> Result<Vec<Link>> {
        let sql = select_links!(
            "FROM delx.events e WHERE fleet = $1 AND agent = $2 AND position > $3 AND position <= $4
             ORDER BY position LIMIT $5"
        );
        self.links(&self.rows(sql, params![position, self.head.position, PAGE]).await?)
    }

    pub async fn event_at(&self, position: Position) -> Result<Option<Link>> {
        let sql =
            select_links!("FROM delx.events e WHERE fleet = $1 AND agent = $2 AND position = $3");
        Ok(self.links(&self.rows(sql, params![position]).await?)?.pop())
    }

    /// The latest events of a session, newest first.
    pub async fn events_of(&self, session: &Session, limit: u8) -> Result<Vec<Link>> {
        let sql = select_links!(
            "FROM delx.events e
             WHERE fleet = $1 AND agent = $2 AND position BETWEEN $3 AND $4 AND session = $5
             ORDER BY position DESC LIMIT $6"
        );
        let Session { first_position, last_position, id, .. } = *session;
        let params = params![first_position, last_position, id, i64::from(limit)];
        self.links(&self.rows(sql, params).await?)
    }

    pub async fn bookmarked(&self, shelf: Shelf, name: &str) -> Result<Option<Link>> {
        let sql = select_links!(
            "FROM delx.bookmarks b JOIN delx.events e USING (fleet, agent, position)
             WHERE b.fleet = $1 AND b.agent = $2 AND b.shelf = $3 AND b.name = $4"
        );
        Ok(self.links(&self.rows(sql, params![<&str>::from(shelf), name]).await?)?.pop())
    }

    /// The newest events on a shelf, newest first.
    pub async fn shelf(&self, shelf: Shelf, limit: u8) -> Result<Vec<Link>> {
        let sql = select_links!(
            "FROM delx.bookmarks b JOIN delx.events e USING (fleet, agent, position)
             WHERE b.fleet = $1 AND b.agent = $2 AND b.shelf = $3
             ORDER BY b.position DESC LIMIT $4"
        );
        self.links(&self.rows(sql, params![<&str>::from(shelf), i64::from(limit)]).await?)
    }

    /// Walks the whole chain, a page at a time, and checks that it ends at the stored head.
    pub async fn verify(&self) -> Result<Verification> {
        let mut walked = Head::empty(self.head.stream, self.head.agent.clone());
        while walked.position < self.head.position {
            let page = self.events_after(walked.position).await?;
            if page.is_empty() {
                return Ok(Err(Break::Missing(walked.position + 1)));
            }
            if let Err(fault) = page.iter().try_for_each(|link| walked.follow(link)) {
                return Ok(Err(fault));
            }
        }
        Ok(if walked == self.head {
            Ok(walked.position)
        } else {
            Err(Break::Hash(walked.position))
        })
    }
}

impl Store {
    /// The next page of every stream of every fleet, in key order.
    pub async fn streams_after(&self, last: Option<&StreamKey>) -> Result<Vec<StreamKey>> {
        let sql = "SELECT fleet, spelling FROM delx.streams WHERE (fleet, agent) > ($1, $2)
                   ORDER BY fleet, agent LIMIT $3";
        let (fleet, agent) = last.map_or((0, ""), |key| (key.fleet.0, key.agent.folded()));
        let rows = self.db.rows(sql, params![fleet, agent, PAGE]).await?;
        rows.iter()
            .map(|row| Ok(StreamKey { fleet: FleetId(row.get(0)?), agent: row.parse(1)? }))
            .collect()
    }
}
