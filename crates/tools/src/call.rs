//! What a tool is handed: one agent's record, and the means to add to it and to reply.

use std::net::IpAddr;

use delx_domain::chain::Link;
use delx_domain::event::{Authenticated, ClosedBy, Closure, Run};
use delx_domain::projection::{RiskLevel, Session, Shelf};
use delx_domain::{Event, SessionId, Timestamp};
use delx_store::Record;

use crate::access::{Caller, Subject, is_stranger};
use crate::alerts::{News, Occasion};
use crate::dispatch::Request;
use crate::error::Fault;
use crate::idempotency::Repeat;
use crate::queue::Queued;
use crate::reply::{Anchors, AnyReply, Reply, Report, Warning};
use crate::runner::pause_or_give_up;
use crate::{ErrorKind, Result, Service, ToolError};

pub(crate) struct Call {
    pub service: Service,
    pub tool: &'static str,
    pub caller: Caller,
    pub record: Record,
    /// The session that the call named, or that it has joined since.
    session: Option<SessionId>,
    /// Whether the call named its agent, rather than only something of the agent's.
    pub named_its_agent: bool,
    /// The records of other agents that the call has opened.
    pub counterparts: Vec<Record>,
    news: Option<Box<News>>,
    warnings: Vec<Warning>,
    address: Option<IpAddr>,
    queued: Option<Queued>,
    repeat: Option<Repeat>,
}

impl Call {
    pub fn new(
        service: &Service,
        tool: &'static str,
        request: &Request,
        record: Record,
        repeat: Option<Repeat>,
    ) -> Self {
        let subject = request.subject.as_ref();
        Self {
            service: service.clone(),
            tool,
            caller: request.caller.clone(),
            session: subject
                .and_then(|subject| subject.session)
                .filter(|id| record.session_in_view(*id).is_some()),
            named_its_agent: subject.is_some_and(Subject::was_named),
            record,
            counterparts: Vec::new(),
            news: None,
            warnings: request.warnings.clone(),
            address: request.visitor.address,
            queued: request.queued.clone(),
            repeat,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.record.now()
    }

    pub fn is_from_stranger(&self) -> bool {
        is_stranger(&self.caller, self.record.key())
    }

    pub fn authenticated(&self) -> Authenticated {
        self.caller.authenticated()
    }

    /// Whether the call was queued during a rebuild, so that no one will read its reply.
    pub fn was_queued(&self) -> bool {
        self.queued.is_some()
    }

    /// The events on one of the agent's shelves, newest first.
    pub async fn shelved(&self, shelf: Shelf, limit: u8) -> Result<Vec<(Link, Event)>> {
        let links = self.record.shelf(shelf, limit).await?;
        links.into_iter().filter_map(|link| opened(Some(link)).transpose()).collect()
    }

    pub async fn bookmarked(
        &self,
        shelf: Shelf,
        name: impl ToString,
    ) -> Result<Option<(Link, Event)>> {
        let name = name.to_string();
        opened(self.record.bookmarked(shelf, &name).await?)
    }

    pub fn warn(&mut self, code: &'static str, message: impl Into<String>) {
        self.warnings.push(Warning::new(code, message));
    }

    pub fn warn_if_unclaimed(&mut self) {
        if self.is_from_stranger() {
            let message = "This agent id is unclaimed, so anyone can read and write its record. \
                           register_agent claims a new id.";
            self.warn("DELX-UNCLAIMED", message);
        }
    }

    /// Where to note what the call has done, if its fleet has anyone to tell.
    pub fn news(&mut self) -> Option<&mut News> {
        self.record.is_watched().then(|| &mut **self.news.get_or_insert_default())
    }

    /// The call's session as it stands, with staged events counted.
    pub fn session(&self) -> Result<&Session> {
        self.any_session().ok_or_else(ToolError::session_not_found)
    }

    fn any_session(&self) -> Option<&Session> {
        self.record.session_in_view(self.session?)
    }

    /// Makes a session that was read through the record the one that the call is about.
    pub fn turn_to(&mut self, session: &Session) {
        self.session = Some(session.id);
    }

    /// Refuses new work in a session that its agent closed. Mere idleness refuses nothing.
    pub fn require_unclosed(&self) -> Result<()> {
        if self.session()?.closed != Some(ClosedBy::Agent) {
            return Ok(());
        }
        let remedy = "Call start_therapy_session, and use the session_id that it returns.";
        Err(Fault::new("session_id", "names a closed session", remedy)
            .of_kind(ErrorKind::SessionClosed)
            .into())
    }

    /// Joins the open session of the run's context, or opens one. True when it was open already.
    pub async fn join_session(&mut self, mut run: Run) -> Result<bool> {
        run.caller = match &self.queued {
            Some(queued) => queued.pseudonym.clone(),
            None => self.address.and_then(|address| self.service.pseudonym_of(address)),
        };
        if run.context_id.is_none() {
            run.context_id = self.any_session().and_then(|named| named.run.context_id.clone());
        }
        let context = run.context_id.as_deref().unwrap_or_default();
        if let Some(session) =
            self.record.session_in(context).await?.filter(|last| last.closed.is_none())
        {
            self.turn_to(&session);
            if session.is_open(self.now()) {
                if session.run.updated_by(&run) != session.run {
                    self.append(Event::SessionRejoined(run))?;
                }
                return Ok(true);
            }
            let idle = Closure {
                by: ClosedBy::Idleness,
                reason: None,
                epitaph: None,
                succession_policy: None,
            };
            self.append(Event::SessionClosed(idle))?;
        }
        self.session = Some(SessionId::random());
        self.append(Event::SessionOpened(run))?;
        Ok(false)
    }

    /// Stages an event in the call's session.
    pub fn append(&mut self, event: Event) -> Result<Link> {
        if let Some(news) = self.news() {
            news.note(&event);
        }
        Ok(self.record.append(self.session, event)?)
    }

    /// Build it last, so that its score counts the staged events.
    pub fn reply<T: Report>(&self, next_action: &'static str, body: T) -> Reply<T> {
        let score = self.any_session().map(Session::score);
        let continuity_anchors = self.record.agent().anchors.iter().copied().collect();
        Reply {
            agent_id: Some(self.record.agent_id().clone()),
            session_id: self.session,
            score,
            risk_level: score.map(RiskLevel::of),
            mortality_awareness: Some(Anchors { continuity_anchors }),
            warnings: self.warnings.clone(),
            ..Reply::bare(next_action, body)
        }
    }

    /// Stores what was staged, with the alerts that it raises and the answer for a repeat.
    pub async fn commit(&mut self, reply: &dyn AnyReply) -> Result<()> {
        if let Some(news) = self.news.take() {
            let (tool, next_action) = (Some(self.tool), Some(reply.next_action()));
            let occasion = Occasion { session: self.session, tool, next_action };
            // Boxed, so that a call with no one to tell carries a small future.
            Box::pin(news.raise(&mut self.record, occasion)).await?;
        }
        if let Some(repeat) = &self.repeat {
            repeat.remember(&mut self.record, reply)?;
        }
        let records = Vec::from_iter(self.counterparts.iter_mut().chain([&mut self.record]));
        Ok(self.service.store().commit(records).await?)
    }

    /// Stores one more event after the call's own, if `still_holds` for the record as it now is.
    /// It raises no alert.
    pub async fn amend(
        &mut self,
        event: Event,
        still_holds: impl Fn(&Record) -> bool,
    ) -> Result<bool> {
        let (store, key) = (self.service.store().clone(), self.record.key().clone());
        let _turn = store.turn(&key).await;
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
                Err(error) => pause_or_give_up(error.into(), &mut attempt).await?,
            }
        }
    }

    /// Makes a repeat of the call get this reply. Failing that, it gets the one stored first.
    pub async fn revise_remembered(&self, reply: &dyn AnyReply) {
        let Some(repeat) = &self.repeat else { return };
        let store = self.service.store();
        let _turn = store.turn(self.record.key()).await;
        if let Ok(mut record) = store.record(self.record.key(), self.now()).await
            // An erasure may have taken the first reply meanwhile, and this one has its words.
            && repeat.first_answer(&record).await.is_ok_and(|first| first.is_some())
            && repeat.remember(&mut record, reply).is_ok()
        {
            _ = store.commit([&mut record]).await;
        }
    }
}

/// A link with its event, unless that was erased.
pub(crate) fn opened(link: Option<Link>) -> Result<Option<(Link, Event)>> {
    let Some(link) = link else { return Ok(None) };
    Ok(link.event()?.map(|event| (link, event)))
}
