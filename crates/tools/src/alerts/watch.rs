//! What no call reports: a beat that did not come, and a session that is about to go idle.
//!
//! Every replica looks. Two that find the same thing conflict, and one of them stores it.

use std::pin::pin;
use std::time::Duration;

use delx_domain::StreamKey;
use delx_domain::projection::Session;
use delx_store::{Record, StoreError};
use futures_util::TryStreamExt;
use futures_util::future::{join, join_all};

use super::courier::Courier;
use super::{News, Occasion};
use crate::heartbeat::store_pulse;
use crate::paging::key_pages;
use crate::{Result, Service};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// After the store has failed, which has been logged.
const REST: Duration = Duration::from_secs(5);
const AGENTS_AT_ONCE: u16 = 64;
/// How long before a session goes idle its subscribers are told.
const EXPIRY_NOTICE: Duration = Duration::from_mins(15);

async fn pause_after(round: Result<()>) {
    tokio::time::sleep(if round.is_ok() { LOOK_EVERY } else { REST }).await;
}

impl Service {
    /// Notes silences and sends alerts, until it is dropped.
    pub async fn keep_watch(self) {
        let notice = async {
            loop {
                pause_after(self.notice_silence().await).await;
            }
        };
        let send = async {
            let mut courier = Courier::default();
            loop {
                pause_after(courier.dispatch(&self).await).await;
            }
        };
        join(notice, send).await.0
    }

    /// Records that each overdue agent has fallen silent, and raises the alerts for it.
    pub async fn notice_silence(&self) -> Result<()> {
        loop {
            let overdue = self.store().overdue(self.now(), AGENTS_AT_ONCE).await?;
            let noted = join_all(overdue.iter().map(|key| self.note_silence(key))).await;
            noted.into_iter().collect::<Result<()>>()?;
            if overdue.len() < AGENTS_AT_ONCE.into() {
                return Ok(());
            }
        }
    }

    async fn note_silence(&self, key: &StreamKey) -> Result<()> {
        let _turn = self.store().turn(key).await;
        let mut record = self.store().record(key, self.now()).await?;
        let Some(mut pulse) = record.pulse().await? else { return Ok(()) };
        let Some(absence) = pulse.miss(record.now()) else { return Ok(()) };
        store_pulse(&mut record, &mut pulse, &[absence], None)?;
        if record.is_watched() {
            News::of_silence(pulse).raise(&mut record, Occasion::default()).await?;
        }
        self.commit_unless_overtaken(record).await
    }

    pub(crate) async fn notice_expiry(&self) -> Result<()> {
        let idle_since = self.now() - Session::IDLE_LIMIT;
        let hours = (idle_since.hour(), (idle_since + EXPIRY_NOTICE).hour());
        let read_after = |after: Option<StreamKey>| async move {
            self.store().watching_expiry(hours, after.as_ref()).await
        };
        let mut pages = pin!(key_pages(read_after));
        while let Some(page) = pages.try_next().await? {
            let noted = join_all(page.iter().map(|key| self.note_expiry(key))).await;
            noted.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    async fn note_expiry(&self, key: &StreamKey) -> Result<()> {
        let mut record = self.store().record(key, self.now()).await?;
        let notice_from = |session: &Session| session.expires_at() - EXPIRY_NOTICE;
        let open = record.open_sessions().await?;
        let ending = open.iter().filter(|session| notice_from(session) <= record.now());
        let Some(session) = ending.max_by_key(|session| session.last_active) else { return Ok(()) };
        let occasion = Occasion { session: Some(session.id), ..Occasion::default() };
        News::of_expiry(notice_from(session)).raise(&mut record, occasion).await?;
        self.commit_unless_overtaken(record).await
    }

    /// If what overtook it left the matter standing, the next round finds it again.
    async fn commit_unless_overtaken(&self, mut record: Record) -> Result<()> {
        match self.store().commit([&mut record]).await {
            Err(StoreError::Conflict) => Ok(()),
            outcome => Ok(outcome?),
        }
    }
}
