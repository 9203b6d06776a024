//! Handing what a call staged to the store. `Store::commit` does the writing.

use delx_domain::Event;
use delx_store::{ReadAhead, Record};

use super::Call;
use crate::Result;
use crate::alerts::AlertContext;
use crate::dispatch::back_off_after_conflict;
use crate::reply::AnyReply;

impl Call {
    /// Stores, in one transaction, the staged events, the alerts that they raise, and the reply for a
    /// repeat of the call. It fails with a conflict if any record that was read has moved since.
    /// A retry after such a conflict is not counted against the caller's storage again.
    pub(in crate::dispatch) async fn commit(
        &mut self,
        reply: &dyn AnyReply,
        is_retry: bool,
    ) -> Result<()> {
        if let Some(alerts) = self.pending_alerts.take() {
            let (tool, next_action) = (Some(self.spec.name), Some(reply.next_action()));
            let alert_context = AlertContext { session: self.session, tool, next_action };
            alerts.stage(&mut self.record, alert_context).await?;
        }
        if let Some(idempotent) = &self.idempotent {
            idempotent.stage_reply(&mut self.record, reply)?;
        }
        if !is_retry {
            let records = self.counterparts.iter().chain([&self.record]);
            let bytes = records.map(Record::staged_bytes).sum();
            self.service.charge_storage(self.record.key().fleet, self.address, bytes).await?;
        }
        let records = Vec::from_iter(self.counterparts.iter_mut().chain([&mut self.record]));
        Ok(self.service.store().commit(records).await?)
    }

    /// Stores one more event after the commit, if `still_holds` is true of the record as it then is.
    /// It returns whether it did, and raises no alert.
    pub async fn append_after_commit(
        &mut self,
        event: Event,
        still_holds: impl Fn(&Record) -> bool,
    ) -> Result<bool> {
        let (store, key) = (self.service.store().clone(), self.record.key().clone());
        let _guard = store.lock_stream(&key).await;
        let mut attempt = 0;
        loop {
            self.record = store.record(&key, self.service.now()).await?;
            self.record.read_rows_for(self.session, &event).await?;
            if !still_holds(&self.record) {
                return Ok(false);
            }
            self.record.append(self.session, event.clone())?;
            match store.commit([&mut self.record]).await {
                Ok(()) => return Ok(true),
                Err(error) => back_off_after_conflict(error.into(), &mut attempt).await?,
            }
        }
    }

    /// Replaces the reply that a repeat of the call will get. If this fails, the first reply stays.
    pub async fn revise_stored_reply(&self, reply: &dyn AnyReply) {
        let Some(idempotent) = &self.idempotent else { return };
        let store = self.service.store();
        let _guard = store.lock_stream(self.record.key()).await;
        let ahead = ReadAhead { failure: None, reply_to: Some(idempotent.key()) };
        if let Ok(mut record) = store.record_with(self.record.key(), ahead, self.now()).await
            // If the first reply has been erased meanwhile, this one must not bring its words back.
            && idempotent.stored_reply(&record).is_ok_and(|first| first.is_some())
            && idempotent.stage_reply(&mut record, reply).is_ok()
        {
            _ = store.commit([&mut record]).await;
        }
    }
}
