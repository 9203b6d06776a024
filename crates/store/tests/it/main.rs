//! Tests of the store alone. They run on SQLite, or on Postgres if `DELX_TEST_POSTGRES_URL` is set.

#![allow(clippy::unwrap_used)]

use std::fs::File;
use std::time::Duration;

use delx_domain::chain::ChainError;
use delx_domain::event::{Run, StateDescription};
use delx_domain::search::{Layer, Query, SEGMENT_SIZE};
use delx_domain::{Event, EventType, FleetId, IncidentId, SessionId, StreamKey, Timestamp};
use delx_store::testing::Scratch;
use delx_store::{
    IdempotencyKey, Location, OpenMode, Record, SearchFilter, Store, StoreError, StoredReply,
    TaskRow, TaskStatus,
};
use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};

async fn fresh() -> (Scratch, Store) {
    let scratch = Scratch::new().await.unwrap();
    let store = Store::open(&scratch.location).await.unwrap();
    (scratch, store)
}

async fn read(store: &Store, agent: &str) -> Record {
    let key = StreamKey { fleet: FleetId::LOCAL, agent: agent.parse().unwrap() };
    store.record(&key, Timestamp::now()).await.unwrap()
}

fn said(text: &str) -> Event {
    Event::StateDescribed(StateDescription { text: text.to_owned() })
}

async fn staged(store: &Store, agent: &str, text: &str) -> Record {
    let mut record = read(store, agent).await;
    record.append(None, said(text)).unwrap();
    record
}

async fn say(store: &Store, agent: &str, text: &str) -> Result<(), StoreError> {
    store.commit([&mut staged(store, agent, text).await]).await
}

#[tokio::test]
async fn any_text_comes_back_exactly() {
    let (_scratch, store) = fresh().await;
    let text = "nul \0 語 🙂 '); DROP TABLE delx.events; -- \\u0000 1.0";
    say(&store, "a'; --", text).await.unwrap();
    let events = read(&store, "A'; --").await.events_after(0).await.unwrap();
    assert_eq!(events[0].event().unwrap(), Some(said(text)));
}

#[tokio::test]
async fn a_stale_write_is_refused_and_its_batch_is_not() {
    let (_scratch, store) = fresh().await;
    let mut records = Vec::new();
    for agent in ["a", "b", "a", "c"] {
        records.push(staged(&store, agent, "hello").await);
    }
    let outcomes = join_all(records.iter_mut().map(|record| store.commit([record]))).await;
    assert!(matches!(outcomes[..], [Ok(()), Ok(()), Err(StoreError::Conflict), Ok(())]));
    assert_eq!(read(&store, "a").await.verify().await.unwrap(), Ok(1));
}

#[tokio::test]
async fn a_task_that_has_ended_or_was_swept_is_not_written_again() {
    let (_scratch, store) = fresh().await;
    let (owner, now) = (read(&store, "a").await.key().clone(), Timestamp::now());
    let task = |status| TaskRow {
        id: "one".into(),
        message: [1; 32],
        context: String::new(),
        status,
        updated_at: now,
        body: String::new(),
    };
    assert!(store.start_task(&owner, task(TaskStatus::Working)).await.unwrap().is_none());
    assert!(store.end_task(&owner, task(TaskStatus::Canceled)).await.unwrap());
    assert!(!store.advance_task(&owner, task(TaskStatus::Completed)).await.unwrap());
    let stored = store.task(&owner, "one", now).await.unwrap();
    assert_eq!(stored.unwrap().status, TaskStatus::Canceled);

    store.sweep(now + Duration::from_hours(8 * 24)).await.unwrap();
    assert!(!store.end_task(&owner, task(TaskStatus::Canceled)).await.unwrap());
    assert!(store.task(&owner, "one", now).await.unwrap().is_none());
}

#[tokio::test]
async fn a_write_that_was_decided_before_a_rebuild_is_refused() {
    let (_scratch, store) = fresh().await;
    say(&store, "a", "first").await.unwrap();
    let mut stale = staged(&store, "a", "second").await;
    let mut rewrite = store.rewrite().await.unwrap();
    rewrite.rebuild(stale.key()).await.unwrap();
    rewrite.commit().await.unwrap();
    assert!(matches!(store.commit([&mut stale]).await, Err(StoreError::Conflict)));
    say(&store, "a", "second").await.unwrap();
}

#[tokio::test]
async fn a_rewrite_that_holds_one_stream_fails_no_other_write() {
    let (scratch, store) = fresh().await;
    say(&store, "a", "first").await.unwrap();
    let (mut held, mut free) = (staged(&store, "a", "x").await, staged(&store, "b", "x").await);
    let mut handoff = [staged(&store, "a", "x").await, staged(&store, "c", "x").await];
    let mut rewrite = store.rewrite().await.unwrap();
    rewrite.rebuild(held.key()).await.unwrap();
    // On SQLite a rewrite holds the only lock there is.
    let _still_open = match scratch.location {
        Location::Postgres(_) => Some(rewrite),
        Location::Embedded(_) => rewrite.commit().await.map(|()| None).unwrap(),
    };
    let outcomes = join_all([store.commit([&mut held]), store.commit([&mut free])]).await;
    assert!(matches!(outcomes[..], [Err(StoreError::Conflict), Ok(())]), "{outcomes:?}");
    let outcome = store.commit(&mut handoff).await;
    assert!(matches!(outcome, Err(StoreError::Conflict)), "{outcome:?}");
}

/// A record with a new incident staged.
async fn failed(store: &Store, agent: &str) -> Record {
    let failure = json!({
        "incident_id": IncidentId::random(), "fingerprint": "v1-0", "text": "It timed out",
        "urgency": "low", "regression": false, "novel": true,
        "diagnosis": {
            "failure_type": "timeout", "cause": "timeout", "retry": "backoff", "signals": [],
            "confidence": 1,
        },
        "offer": {"verdict": "act", "action": {
            "id": "look", "text": "", "verify": "", "needs_approval": false, "source": "playbook",
            "evidence": {"success": 0, "partial": 0, "failure": 0},
        }},
    });
    let (mut record, session) = (read(store, agent).await, Some(SessionId::random()));
    record.append(session, Event::SessionOpened(Run::default())).unwrap();
    let failure = Event::parse(EventType::FailureReported, &failure.to_string()).unwrap();
    record.append(session, failure).unwrap();
    record
}

#[tokio::test]
async fn the_tallies_count_each_stored_incident_once_whoever_adds_them_up() {
    let (scratch, store) = fresh().await;
    let replica = Store::open(&scratch.location).await.unwrap();
    let total = async |store: &Store| {
        let opened =
            store.fleet_query(FleetId::LOCAL, None, Timestamp::now()).opened_incidents(0, 1).await;
        opened.unwrap().iter().map(|hour| hour.tally.incidents).sum::<i64>()
    };
    let mut stale = failed(&store, "a").await;
    store.commit([&mut failed(&store, "a").await]).await.unwrap();
    let mut current = failed(&store, "b").await;
    let outcomes = join_all([store.commit([&mut stale]), store.commit([&mut current])]).await;
    assert!(matches!(outcomes[..], [Err(StoreError::Conflict), Ok(())]));
    store.commit([&mut failed(&store, "c").await, &mut failed(&store, "d").await]).await.unwrap();
    assert_eq!(join_all([total(&store), total(&replica)]).await, [4, 4]);

    // More commits than one page of the log holds, and a recount while they are still in it.
    for nth in 0..1_100 {
        store.commit([&mut failed(&store, &nth.to_string()).await]).await.unwrap();
    }
    replica.recount().await.unwrap();
    assert_eq!(total(&store).await, 1_104);
}

#[tokio::test]
async fn a_long_log_is_copied_back_into_the_embedded_store_while_it_is_open() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Embedded(folder.path().to_owned())).await.unwrap();
    for nth in 0..50 {
        let mut record = staged(&store, "a", "hello").await;
        let reply = StoredReply { arguments: [0; 32], result: "x".repeat(1 << 20) };
        record.stage_reply(
            &IdempotencyKey { tool: "any", digest: [nth; 32] },
            reply,
            Duration::from_hours(1),
        );
        store.commit([&mut record]).await.unwrap();
    }
    let copied_back = async {
        while folder.path().join("delx.db").metadata().unwrap().len() < 45 << 20 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(1), copied_back).await.unwrap();
    say(&store, "a", "hello").await.unwrap();
    assert_eq!(read(&store, "a").await.verify().await.unwrap(), Ok(51));
}

#[tokio::test]
async fn a_write_that_the_database_rejects_fails_alone() {
    let (_scratch, store) = fresh().await;
    let (taken, opened) = (SessionId::random(), Event::SessionOpened(Run::default()));
    let mut first = read(&store, "first").await;
    first.append(Some(taken), opened.clone()).unwrap();
    store.commit([&mut first]).await.unwrap();

    let mut records = Vec::new();
    for agent in ["a", "b", "c"] {
        records.push(staged(&store, agent, "hello").await);
    }
    records[1].append(Some(taken), opened).unwrap();
    let outcomes = join_all(records.iter_mut().map(|record| store.commit([record]))).await;
    assert!(matches!(outcomes[..], [Ok(()), Err(_), Ok(())]));
    assert!(read(&store, "b").await.is_new());
}

#[tokio::test]
async fn stores_that_start_together_migrate_once_and_keep_one_chain() {
    let scratch = Scratch::new().await.unwrap();
    let replicas = join_all((0..4).map(|_| Store::open(&scratch.location))).await;
    let replicas: Vec<_> = replicas.into_iter().map(Result::unwrap).collect();
    join_all(replicas.iter().map(async |store| {
        for _ in 0..10 {
            while let Err(error) = say(store, "shared", "hello").await {
                assert!(matches!(error, StoreError::Conflict), "{error}");
            }
        }
    }))
    .await;
    assert_eq!(read(&replicas[0], "shared").await.verify().await.unwrap(), Ok(40));
}

#[tokio::test]
async fn an_up_to_date_store_is_opened_and_read_while_another_holds_its_write_locks() {
    let (scratch, store) = fresh().await;
    say(&store, "a", "hello").await.unwrap();
    store.publish_key([7; 32], Timestamp::now()).await.unwrap();
    store.close().await;

    let (mut on_postgres, mut on_sqlite) = (None, None);
    match &scratch.location {
        Location::Postgres(url) => {
            let connection = on_postgres.insert(PgConnection::connect(url).await.unwrap());
            let lock = "BEGIN; SELECT pg_advisory_xact_lock(hashtext('delx migrations'));
                LOCK TABLE delx.schema_version, delx.projections, delx.streams, delx.fleets,
                    delx.public_keys IN EXCLUSIVE MODE";
            connection.execute(lock).await.unwrap();
        }
        Location::Embedded(folder) => {
            let connection = rusqlite::Connection::open(folder.join("delx.db")).unwrap();
            connection.execute_batch("BEGIN IMMEDIATE").unwrap();
            let lock_file = File::open(folder.join("delx.lock")).unwrap();
            lock_file.lock().unwrap();
            on_sqlite = Some((connection, lock_file));
        }
    }
    for mode in [OpenMode::CreateOrMigrate, OpenMode::Migrate, OpenMode::Untouched] {
        let open_and_read = async {
            let store = Store::open_with(&scratch.location, mode, |_| {}).await.unwrap();
            store.publish_key([7; 32], Timestamp::now()).await.unwrap();
            assert_eq!(store.ensure_fleet("local").await.unwrap(), FleetId::LOCAL);
            assert_eq!(read(&store, "a").await.verify().await.unwrap(), Ok(1));
            store.close().await;
        };
        tokio::time::timeout(Duration::from_secs(30), open_and_read).await.unwrap();
    }
    drop((on_postgres, on_sqlite));
}

#[tokio::test]
async fn a_restored_backup_is_switched_to_wal_mode_unless_it_must_stay_untouched() {
    let (original, backup) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let store = Store::open(&Location::Embedded(original.path().to_owned())).await.unwrap();
    say(&store, "a", "hello").await.unwrap();
    delx_store::copy_embedded(original.path(), backup.path()).await.unwrap();

    let location = Location::Embedded(backup.path().to_owned());
    for (mode, expected) in [(OpenMode::Untouched, "delete"), (OpenMode::Migrate, "wal")] {
        let store = Store::open_with(&location, mode, |_| {}).await.unwrap();
        assert_eq!(read(&store, "a").await.verify().await.unwrap(), Ok(1));
        store.close().await;
        let connection = rusqlite::Connection::open(backup.path().join("delx.db")).unwrap();
        let found: String =
            connection.pragma_query_value(None, "journal_mode", |row| row.get(0)).unwrap();
        assert_eq!(found, expected);
    }
}

#[tokio::test]
async fn the_database_permits_only_blanking() {
    let (scratch, store) = fresh().await;
    say(&store, "a", "hello").await.unwrap();
    for sql in [
        "DELETE FROM delx.events",
        "UPDATE delx.events SET payload = '{}'",
        "UPDATE delx.events SET payload = NULL",
        "UPDATE delx.events SET payload = NULL, salt = NULL, at = 0",
        scratch.pick("TRUNCATE delx.events", "INSERT OR REPLACE INTO events SELECT * FROM events"),
    ] {
        let refusal = scratch.tamper(sql).await.unwrap_err();
        assert!(refusal.to_string().contains("append-only"), "{sql}: {refusal}");
    }
    scratch.tamper("UPDATE delx.events SET payload = NULL, salt = NULL").await.unwrap();
    let record = read(&store, "a").await;
    assert_eq!(record.events_after(0).await.unwrap()[0].payload, None);
    assert_eq!(record.verify().await.unwrap(), Err(ChainError::PayloadRemoved(1)));
}

#[tokio::test]
async fn tampering_past_the_triggers_breaks_the_chain() {
    let (scratch, store) = fresh().await;
    for agent in ["edited", "edited", "cut", "cut"] {
        say(&store, agent, "hello").await.unwrap();
    }
    let disarm = scratch.pick(
        "ALTER TABLE delx.events DISABLE TRIGGER USER",
        "DROP TRIGGER events_stay; DROP TRIGGER events_are_only_blanked",
    );
    scratch.tamper(disarm).await.unwrap();
    scratch.tamper("UPDATE delx.events SET payload = '{}' WHERE agent = 'edited'").await.unwrap();
    scratch.tamper("DELETE FROM delx.events WHERE agent = 'cut' AND position = 2").await.unwrap();
    assert_eq!(read(&store, "edited").await.verify().await.unwrap(), Err(ChainError::Payload(1)));
    assert_eq!(read(&store, "cut").await.verify().await.unwrap(), Err(ChainError::Missing(2)));
}

#[tokio::test]
async fn a_newer_database_is_refused_and_left_as_it_was() {
    let (scratch, store) = fresh().await;
    store.close().await;
    let upgrade =
        scratch.pick("UPDATE delx.schema_version SET version = 99", "PRAGMA user_version = 99");
    scratch.tamper(upgrade).await.unwrap();
    for _ in 0..2 {
        let refusal = Store::open(&scratch.location).await.err();
        assert!(matches!(refusal, Some(StoreError::NewerSchema { found: 99, .. })));
    }
}

#[tokio::test]
async fn a_postgres_database_that_cannot_hold_every_text_is_refused() {
    let scratch = Scratch::new().await.unwrap();
    let Location::Postgres(url) = &scratch.location else { return };
    let name = url.rsplit('/').next().unwrap();
    let create =
        format!("CREATE DATABASE {name}_latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
    scratch.tamper(&create).await.unwrap();
    let refusal = Store::open(&Location::Postgres(format!("{url}_latin"))).await.err();
    assert!(matches!(refusal, Some(StoreError::Encoding(name)) if name == "LATIN1"));
}

#[tokio::test]
async fn search_finds_the_same_in_every_part_of_the_index_and_after_a_rebuild() {
    let (scratch, store) = fresh().await;
    // One block is merged whole, one in part, and one is still filling.
    let length = 80 * SEGMENT_SIZE + 5;
    let mut record = read(&store, "a").await;
    for position in 1..=length {
        record.append(None, said(&format!("common {position} third{}", position % 3))).unwrap();
        // Some commits end within a segment, and others span the end of a block.
        if position % 50 == 0 && position < 3 * SEGMENT_SIZE || position % 3_000 == 0 {
            store.commit([&mut record]).await.unwrap();
        }
    }
    store.commit([&mut record]).await.unwrap();
    let all = SearchFilter { layer: None, first: 1, last: length, limit: 99_999 };
    let search = async |word: &str, filter| {
        record.search_terms(&Query::parse(word).terms, filter).await.unwrap().remove(0)
    };
    let find = async |word: &str, filter| search(word, filter).await.same.positions();
    for position in (1..length).step_by(61).chain([128, 129, 4_096, 4_097, length - 5, length]) {
        assert_eq!(find(&position.to_string(), all).await, [position]);
    }
    assert_eq!(find("common", all).await, Vec::from_iter((1..=length).rev()));
    assert_eq!(search("third", all).await.by_prefix.total, length as f64);
    let estimate = search("third1", SearchFilter { limit: 100, ..all }).await.same.total;
    assert!((estimate * 3.0 / length as f64 - 1.0).abs() < 0.02, "{estimate}");
    assert_eq!(
        find("third0", SearchFilter { first: 120, last: 132, limit: 4, ..all }).await,
        [132, 129, 126, 123]
    );
    assert!(find("common", SearchFilter { layer: Some(Layer::Witness), ..all }).await.is_empty());

    let live = scratch.projections().await.unwrap();
    let mut rewrite = store.rewrite().await.unwrap();
    rewrite.rebuild(record.key()).await.unwrap();
    rewrite.commit().await.unwrap();
    assert_eq!(scratch.projections().await.unwrap(), live);
}

#[tokio::test]
async fn a_session_keeps_its_state_when_another_takes_its_place_in_the_head() {
    let (_scratch, store) = fresh().await;
    let (first, second) = (SessionId::random(), SessionId::random());
    let opened = Event::SessionOpened(Run::default());
    for (id, event) in [
        (first, &opened),
        (first, &said("a")),
        (second, &opened),
        (second, &said("b")),
        (second, &said("c")),
        (first, &said("d")),
    ] {
        let mut record = read(&store, "a").await;
        record.read_rows_for(Some(id), event).await.unwrap();
        record.append(Some(id), event.clone()).unwrap();
        store.commit([&mut record]).await.unwrap();
    }
    let sessions = read(&store, "a").await.latest_sessions(9).await.unwrap();
    let seen: Vec<_> = sessions.iter().map(|row| (row.id, row.counts.events)).collect();
    assert_eq!(seen, [(second, 3), (first, 3)]);
}

#[tokio::test]
async fn a_later_projection_version_stops_every_read_and_write_of_this_one() {
    let (scratch, store) = fresh().await;
    store.commit([&mut failed(&store, "a").await]).await.unwrap();
    let mut records = Vec::new();
    for agent in ["a", "new", "b", "c"] {
        records.push(staged(&store, agent, "too late").await);
    }
    let key = records[0].key().clone();
    scratch.tamper("UPDATE delx.projections SET version = version + 1").await.unwrap();

    let (alone, together) = records.split_at_mut(2);
    for record in alone {
        assert!(store.commit([record]).await.is_err());
    }
    let query = store.fleet_query(FleetId::LOCAL, None, Timestamp::now());
    for refusal in [
        store.commit(together).await.err(),
        store.record(&key, Timestamp::now()).await.err(),
        query.agent_counts().await.err(),
        store.sweep(Timestamp::now()).await.err(),
        store.rebuild().finish().await.err(),
        store.recount().await.err(),
        Store::open(&scratch.location).await.err(),
    ] {
        assert!(matches!(refusal, Some(StoreError::NewerProjections { .. })), "{refusal:?}");
    }
    let refusal = store.rewrite().await.unwrap().rebuild(&key).await.err();
    assert!(matches!(refusal, Some(StoreError::NewerProjections { .. })), "{refusal:?}");
    assert_eq!(store.streams().await.unwrap(), std::slice::from_ref(&key));
    assert_eq!(store.verify(&key).await.unwrap(), Ok(2));
}

#[tokio::test]
async fn the_fold_and_the_index_see_upcast_events_and_the_record_does_not() {
    fn upcast(event: &mut Event) {
        match event {
            Event::StateDescribed(statement) => statement.text = "upcast".to_owned(),
            Event::FailureReported(failure) => failure.fingerprint = "v9-0".parse().unwrap(),
            _ => {}
        }
    }
    let (scratch, store) = fresh().await;
    let mut record = failed(&store, "a").await;
    for _ in 0..SEGMENT_SIZE {
        record.append(None, said("stored")).unwrap();
    }
    store.commit([&mut record]).await.unwrap();
    let stored = record.events_after(0).await.unwrap();

    scratch.outdate().await.unwrap();
    let store = Store::open_with(&scratch.location, OpenMode::Migrate, upcast).await.unwrap();
    store.rebuild().finish().await.unwrap();
    let mut record = read(&store, "a").await;
    assert_eq!(record.open_incidents().await.unwrap()[0].fingerprint.as_str(), "v9-0");
    assert_eq!(record.events_after(0).await.unwrap(), stored);
    // The first count spans a rebuilt segment and the tail, and the second a segment indexed live.
    for (appended, expected) in [(0, SEGMENT_SIZE), (SEGMENT_SIZE, 2 * SEGMENT_SIZE)] {
        for _ in 0..appended {
            record.append(None, said("upcast")).unwrap();
        }
        store.commit([&mut record]).await.unwrap();
        let filter = SearchFilter { layer: None, first: 1, last: i64::MAX, limit: 1_000 };
        let found = record.search_terms(&Query::parse("upcast").terms, filter).await.unwrap();
        assert_eq!(found[0].same.newest.len() as i64, expected);
    }
}

#[tokio::test]
async fn a_damaged_event_does_not_stop_a_rebuild() {
    let (scratch, store) = fresh().await;
    store.commit([&mut failed(&store, "a").await]).await.unwrap();
    say(&store, "a", "hello").await.unwrap();
    let unguard = scratch.pick(
        "DROP TRIGGER events_are_only_blanked ON delx.events",
        "DROP TRIGGER events_are_only_blanked",
    );
    let damage = "UPDATE delx.events SET payload = '{' WHERE position = 2;
                  UPDATE delx.events SET type = '?' WHERE position = 3";
    scratch.tamper(&format!("{unguard}; {damage}")).await.unwrap();
    scratch.outdate().await.unwrap();
    store.rebuild().finish().await.unwrap();
    assert_eq!(read(&store, "a").await.agent().sessions, 1);
}
