SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA delx;
CREATE FUNCTION delx.refuse_rewrite() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only';
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE delx.agent_tokens (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    last_used_at bigint
);
CREATE TABLE delx.bookmarks (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    shelf text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    grouped text COLLATE pg_catalog."C",
    lapses_at bigint
);
CREATE TABLE delx.calls (
    fleet bigint NOT NULL,
    hour bigint NOT NULL,
    tool text NOT NULL COLLATE pg_catalog."C",
    within_ms bigint NOT NULL,
    succeeded bigint NOT NULL,
    failed bigint NOT NULL
);
CREATE TABLE delx.corrections (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    decided_at bigint NOT NULL,
    headline text NOT NULL,
    words text NOT NULL,
    state text NOT NULL
);
CREATE TABLE delx.events (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    format bigint NOT NULL,
    type text NOT NULL,
    session text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    payload text,
    salt bytea,
    digest bytea NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE delx.failed_spans (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    trace text NOT NULL COLLATE pg_catalog."C",
    span text NOT NULL COLLATE pg_catalog."C",
    context text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    state text NOT NULL
);
CREATE TABLE delx.first_resumes (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL
);
CREATE TABLE delx.fleet_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    fleet bigint NOT NULL,
    hash bytea NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint,
    role text DEFAULT 'agent'::text NOT NULL,
    name text,
    expires_at bigint,
    last_used_at bigint
);
CREATE TABLE delx.fleets (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE delx.idempotency (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    key bytea NOT NULL,
    arguments bytea NOT NULL,
    result text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE delx.incidents (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    first_position bigint NOT NULL,
    active_hour bigint,
    escalated bigint NOT NULL,
    state bytea NOT NULL,
    opened_at bigint DEFAULT 0 NOT NULL,
    controller text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    cause text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    words text DEFAULT ''::text NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE delx.lessons (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    audience text NOT NULL COLLATE pg_catalog."C",
    family text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    cues text NOT NULL,
    state text NOT NULL,
    action text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    words text DEFAULT ''::text NOT NULL
);
CREATE TABLE delx.loops (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    at bigint NOT NULL,
    controller text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE delx.outbox (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    webhook text NOT NULL COLLATE pg_catalog."C",
    event text NOT NULL COLLATE pg_catalog."C",
    nth bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    raised_at bigint NOT NULL,
    due_at bigint,
    attempts bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE delx.owed_briefs (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    session text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE delx.payments (
    id text NOT NULL COLLATE pg_catalog."C",
    claimed_at bigint NOT NULL
);
CREATE TABLE delx.postings (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    bucket bigint NOT NULL,
    block bigint NOT NULL,
    slot bigint NOT NULL,
    terms bytea NOT NULL
);
CREATE TABLE delx.projections (
    version bigint NOT NULL,
    stage text NOT NULL
);
ALTER TABLE ONLY delx.projections REPLICA IDENTITY FULL;
CREATE TABLE delx.public_keys (
    public_key bytea NOT NULL,
    first_used bigint NOT NULL
);
CREATE TABLE delx.pulses (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    beat_at bigint NOT NULL,
    due_at bigint,
    severity bigint NOT NULL,
    state text NOT NULL,
    watch_at bigint
)
WITH (fillfactor='50');
CREATE TABLE delx.queued_calls (
    id bigint NOT NULL,
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL
);
ALTER TABLE delx.queued_calls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME delx.queued_calls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE delx.quotas (
    day bigint NOT NULL,
    fleet bigint NOT NULL,
    holder text NOT NULL COLLATE pg_catalog."C",
    used bigint NOT NULL
);
CREATE TABLE delx.recent_steps (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    context text NOT NULL COLLATE pg_catalog."C",
    subagent text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    state bytea NOT NULL
);
CREATE TABLE delx.redaction_patterns (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    patterns text NOT NULL
);
CREATE TABLE delx.retention (
    days bigint NOT NULL,
    due_at bigint NOT NULL
);
ALTER TABLE ONLY delx.retention REPLICA IDENTITY FULL;
CREATE TABLE delx.samples (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    received_at bigint NOT NULL,
    session text COLLATE pg_catalog."C",
    state text NOT NULL
);
CREATE TABLE delx.schema_version (
    version bigint
);
ALTER TABLE ONLY delx.schema_version REPLICA IDENTITY FULL;
CREATE TABLE delx.sessions (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    context text NOT NULL COLLATE pg_catalog."C",
    first_position bigint NOT NULL,
    active_hour bigint,
    state bytea NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE delx.shared_terms (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    term text NOT NULL COLLATE pg_catalog."C",
    shared_at bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE delx.solved_failures (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    slot bigint NOT NULL,
    key bigint,
    solved_at bigint NOT NULL,
    shared_at bigint,
    outline text NOT NULL
);
CREATE TABLE delx.streams (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    "position" bigint NOT NULL,
    controller text COLLATE pg_catalog."C",
    last_seen bigint,
    score bigint,
    open_until bigint,
    escalated_until bigint,
    awaiting bigint NOT NULL,
    spelling text NOT NULL,
    stream_id text NOT NULL,
    hash bytea NOT NULL,
    agent_state bytea NOT NULL,
    session bytea,
    folded_through bigint DEFAULT 0 NOT NULL,
    name text
)
WITH (fillfactor='50');
CREATE TABLE delx.tallies (
    fleet bigint NOT NULL,
    controller text NOT NULL COLLATE pg_catalog."C",
    is_total bigint NOT NULL,
    hour bigint NOT NULL,
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    cause text NOT NULL COLLATE pg_catalog."C",
    incidents bigint NOT NULL,
    resolved bigint NOT NULL,
    recovery_ms bigint NOT NULL,
    fixes_reused bigint NOT NULL,
    reuses_worked bigint NOT NULL,
    occurrences bigint NOT NULL,
    regressions bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE delx.tally_log (
    id bigint NOT NULL,
    lines text NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE delx.tally_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME delx.tally_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE delx.tasks (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    message bytea NOT NULL,
    context text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    updated_at bigint NOT NULL,
    lease_until bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE delx.unverified_imports (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    first_position bigint NOT NULL,
    last_position bigint NOT NULL
);
CREATE TABLE delx.votes (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    shared_at bigint,
    state text NOT NULL,
    own_state text DEFAULT ''::text NOT NULL,
    worded_at bigint,
    worked_at bigint,
    headline text DEFAULT ''::text NOT NULL,
    words text DEFAULT ''::text NOT NULL
);
CREATE TABLE delx.webhooks (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    slot bigint NOT NULL,
    id text COLLATE pg_catalog."C",
    controller text COLLATE pg_catalog."C",
    watches_expiry bigint NOT NULL,
    state text,
    last_attempt text,
    is_failing bigint NOT NULL,
    task text COLLATE pg_catalog."C"
);
CREATE TABLE delx.working_states (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    context text NOT NULL COLLATE pg_catalog."C",
    worktree text NOT NULL COLLATE pg_catalog."C",
    changed_at bigint,
    expires_at bigint NOT NULL,
    state bytea NOT NULL
);
INSERT INTO delx.agent_tokens VALUES (6978493047063938827, 'ada', '\x9c6028a7c7cd8cbc09a35e7aca814226fc1bfeb072640f53f335334e134d87fd', NULL);
INSERT INTO delx.agent_tokens VALUES (6978493047063938827, 'cy', '\xe8a79c0273ced4b66d285882a99c888467e8acb3a36176173ab753e1c8e687a5', 1798718962393);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '10', 10, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'seal', 'bee412e2-1748-4439-860a-e57bc56c8c10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'cy', 'lineage', '3', 3, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '11', 11, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'seal', '1a8c679b-b17d-4c45-b5dd-4b8843d5b162', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'superseded', 'bee412e2-1748-4439-860a-e57bc56c8c10', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '12', 12, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'quotes', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'question', '13', 13, NULL, 1801310959859);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'soul', '', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '18', 18, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '19', 19, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '20', 20, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '21', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'dyad', '79b3aa1331ff14c9207c15a3', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '22', 22, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'ritual', '22', 22, '79b3aa1331ff14c9207c15a3', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '24', 24, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'outbox', 'c778e9d1-7034-4fba-890a-8cf4b8fe2c6f', 25, NULL, 0);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '26', 26, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'outbox', 'd3dd2ead-7732-4219-bdf1-22611ea79680', 27, NULL, 0);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'lineage', '28', 28, 'df9916e3-857d-4d05-b57b-a93e3e17f7da', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'testament', '', 28, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k0', 29, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k2', 31, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k3', 32, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k4', 33, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k5', 34, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k6', 35, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k7', 36, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k8', 37, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k9', 38, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k10', 39, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k11', 40, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k12', 41, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k13', 42, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k14', 43, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k15', 44, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k16', 45, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k17', 46, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k18', 47, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k19', 48, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k20', 49, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k21', 50, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k22', 51, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k23', 52, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k24', 53, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k25', 54, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k26', 55, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k27', 56, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k28', 57, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k29', 58, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k30', 59, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k31', 60, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k32', 61, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k33', 62, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k34', 63, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k35', 64, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k36', 65, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k37', 66, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k38', 67, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k39', 68, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k40', 69, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k41', 70, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k42', 71, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k43', 72, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k44', 73, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k45', 74, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k46', 75, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k47', 76, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k48', 77, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k49', 78, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k50', 79, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k51', 80, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k52', 81, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k53', 82, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k54', 83, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k55', 84, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k56', 85, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k57', 86, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k58', 87, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k59', 88, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k60', 89, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k61', 90, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k62', 91, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k63', 92, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k64', 93, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k65', 94, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k66', 95, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k67', 96, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k68', 97, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k1', 139, NULL, 0);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'capsule', '', 140, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k69', 98, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k70', 99, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k71', 100, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k72', 101, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k73', 102, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k74', 103, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k75', 104, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k76', 105, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k77', 106, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k78', 107, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k79', 108, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k80', 109, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k81', 110, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k82', 111, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k83', 112, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k84', 113, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k85', 114, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k86', 115, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k87', 116, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k88', 117, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k89', 118, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k90', 119, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k91', 120, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k92', 121, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k93', 122, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k94', 123, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k95', 124, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k96', 125, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k97', 126, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k98', 127, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k99', 128, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k100', 129, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k101', 130, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k102', 131, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k103', 132, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k104', 133, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k105', 134, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k106', 135, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k107', 136, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k108', 137, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'ada', 'memory', 'k109', 138, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'capsule', '', 20, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'summary', '', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '13', 13, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '14', 14, 'a73e186c-ccc6-4a08-9b43-bd25111abc15', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '15', 15, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '17', 17, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '19', 19, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '21', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'lineage', '9', 9, 'a73e186c-ccc6-4a08-9b43-bd25111abc15', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'ritual', '16', 16, '79b3aa1331ff14c9207c15a3', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'compaction_note', '9', 9, '', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'dyad', '79b3aa1331ff14c9207c15a3', 15, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'attempt', 'v2-33352bf3b76c752c text-00 success old', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'inbox', 'c778e9d1-7034-4fba-890a-8cf4b8fe2c6f', 18, NULL, 0);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'inbox', 'd3dd2ead-7732-4219-bdf1-22611ea79680', 20, NULL, 0);
INSERT INTO delx.bookmarks VALUES (6978493047063938827, 'bo', 'delivered', 'd3dd2ead-7732-4219-bdf1-22611ea79680', 20, NULL, 1799928559983);
INSERT INTO delx.corrections VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 'text-9e3b9c6bbe9f', 'pinned', 1798718961147, 'The volume is read-only', 'page the storage team volume is read only text 9e3b9c6bbe9f ', '{"action_id":"text-9e3b9c6bbe9f","status":"pinned","wording":{"text":"Page the storage team","needs_approval":false},"is_answer":false,"by":"owner","at":"2026-12-31T12:09:21.147Z","position":7,"headline":"The volume is read-only"}');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 1, 1, 'session_opened', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718947576, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\xc2e72cded2acfdaaa17c7728e7508857', '\x029b42b430dfe1e83a6f596ba346e8d30210d1b4c6e160448754f1783349cccc', '\x07c73a1c25f6f0780af6446434ac8fe7e5218bf7833e6d90db5f0b85391c90bb');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 2, 1, 'agent_registered', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718947576, '{"token":"issued"}', '\xbe03d2543ff2801357c0e6753e28c1aa', '\x86fa60f06c4a8f429f4e72e239907955cf9809b4548aa5b09d7c1df27c33f528', '\x09c7b32bb1965389adbe504d81b4e4cbf98ee4a8f82d19208b24c67039bf1b0c');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 1, 1, 'session_opened', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718947589, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\x1eb7f678797e82e1fbb9d3d0f8da840c', '\x27cd90a6a9e9828c64b8ec2112a83ced251a5ca295abfb2c48c30be92bf22ae7', '\x0d86b66ac0ff391c01512f4e075559017e2442296a3f01fdd73b274c98713ba5');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 2, 1, 'agent_registered', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718947589, '{"token":"issued"}', '\x5cb4797d4894bb0c04b0db2047c189ee', '\x9c9e3f86332ad6a25f877f1982300b638ca1115c80a8af8f9b4d93af8611020a', '\x5ea4aefc73f13a679a47d2fcf1b99568680b549ca6bbde3d66795bf43f23b216');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 1, 1, 'session_opened', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718947597, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x983d52b54dcb51afc3d678eb8f0a49a1', '\xc5fd0a323289329b3475f7a01e280eec8b9c682cc0faf7f3dc8000396b7a62d2', '\x22cc0d39433ace31a3ec679a9fe0f851fa33ee374627b034d13ddc4679e60fbf');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 3, 1, 'session_rejoined', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718947660, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":"2","caller":null}', '\xd6269aa8deb58264786169be916522cb', '\xdfef3c88de46b1236945f8bd2b04826cd421f8bf0d0a4b1a1aefad3d882750a0', '\xf291c10cd5e94fafba426ce210ce821c08b35afd936cad8ec0b769a95bd7a29c');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 3, 1, 'health_changed', NULL, 1798718947669, '{"condition":"healthy","reasons":[]}', '\xc4aeb6d8a2a4752c8eeb22e6b0227fc3', '\xdbaba34210f8ea66412770b5d57a918ca5e8e95a7160682e4b41b67603e299da', '\xf11b3d250e41dc2b298a6c0f1a25a09fa155aa4f11512573b77179c8d49f1071');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 4, 1, 'fell_silent', NULL, 1798718957674, '{"last_beat_at":"2026-12-31T12:09:07.669Z","cadence_seconds":5}', '\x50aecf53534d977a5e21e00098df90df', '\x9df9331282466432a5fecc0899cfb6b1c5ca8cb10fb2e6cbad45fc64f0014c8f', '\x670546f01a4241152ec415f5fd87fd89de930811b1e6d5b7b2933b3e85d56146');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 5, 1, 'health_changed', NULL, 1798718959683, '{"condition":"healthy","reasons":[]}', '\x1e3cb6bd2f906494033b2ef0176b4d22', '\x3a47f791068f69bde64b64e0e28592e59aa5670633464a1cedad0fd84cb622a0', '\xe2d9cb663387b5a4c019ba15769f930f3481c5e35a6d4404b57f508d9758a29b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 4, 1, 'failure_reported', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959693, '{"incident_id":"01a2cc01-304d-7fa3-b2cc-ad3013b84e90","fingerprint":"v2-3295f11cff7d1541","text":"GET /v1/invoices returned HTTP 401: the access token has expired","extract":{"version":6,"headline":"GET /v1/invoices returned HTTP 401: the access token has expired"},"label":"rejection","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xe5ef39e9f0b74e53c45dee806b10cf2f', '\x0477cf5f8cc6623dd1739ab00838a9a7fd1e6f713922838d530c48c55368bccf', '\x4958660a857b4037d3dfb40f8e8df215ec5ebf1216674ab84ebf8af7f80782dd');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 5, 1, 'outcome_reported', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959708, '{"incident_id":"01a2cc01-304d-7fa3-b2cc-ad3013b84e90","action_id":"text-eca761d48357","action_taken":"Asked again","is_vague":true,"outcome":"failure","closes":false,"metrics":{}}', '\x806d8069f68f79378599b9486190e8d5', '\x94035d01a4827c082b3627ec7550a055208057c82c4d91c0507ff5c3f4568c54', '\xd98e772cfb90d1f15fa4f0bfe961157980f972272c67a4b34d178768cc37ebe8');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 6, 1, 'plan_offered', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959708, '{"incident_id":"01a2cc01-304d-7fa3-b2cc-ad3013b84e90","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xfb6ca5f2719434a20bccded388440719', '\x9a5c14325b952284c2abca942e4741db457451a44e6ecce2e73784f6535325c9', '\x30f11ed5f9c941d4fe92be255707c994e7f5750fbe5f8bbd65ddf3416a9f02f9');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 7, 1, 'plan_offered', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959728, '{"incident_id":"01a2cc01-304d-7fa3-b2cc-ad3013b84e90","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x1b8ee486eba78b819718ca77871a0179', '\x1fe496aac8336993a1340b1cda627664593a91425d3a6ee1e00d9583c82e0c13', '\xb0f8c11853a765d6bb0a7a42cafac40302fddebec33886c9fa02881918a34c01');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 8, 1, 'outcome_reported', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959739, '{"incident_id":"01a2cc01-304d-7fa3-b2cc-ad3013b84e90","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"notes":"the notes","metrics":{"errors_delta":-1,"latency_ms_p95_delta":-2,"cost_saved_usd":3.5,"time_saved_min":4.5}}', '\xd7f3db6c42ba738c45d8b7e5dfee2428', '\xb7fbd7548acf5505b6a2ac7c4fabdadad6450faf3b2b8e28eb322e3fbab53387', '\x62e4cc66f9299a7f4e14b7087ea9430df4de8cc9f081e43b1b75fdd040c0c222');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 6, 1, 'failure_reported', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718959765, '{"incident_id":"01a2cc01-3095-7fc0-baaf-06eb4f4d6ca7","fingerprint":"v2-09c318c1c532d0e5","text":"No space left on device","extract":{"version":6,"headline":"No space left on device"},"urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"repeats":1,"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x5617d626c507f8bb495ebbadbf42d031', '\xee6290d0c10df3a325f4a45ab78897852bce0b040a81273efb6cf72fac4ed090', '\xf9005d492b8dfabdaae3540c3e502b30a67e18c42f2cfc86d5383375be2def22');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 7, 1, 'incident_watched', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718959784, '{"incident_id":"01a2cc01-3095-7fc0-baaf-06eb4f4d6ca7","sighting":"cleared"}', '\x57a2a70aa442cb8b9430e7f964d330b0', '\x17268cb1937e2c176039c89b36e73dc70631afc9f94cb1f79a6dee6ee180b8d2', '\x2ff41115f993fd412901d77f3cc07c76cf4c20fb010011fcbb97832cb8e60cc3');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 8, 1, 'attempt_recalled', NULL, 1798718959797, '{"context_id":"old","at":"2026-01-02T00:00:00.000Z","operation":{"tool":"Bash","command":"make"},"text":"the text","fingerprint":"v2-33352bf3b76c752c","extract":{"version":6,"headline":"the text (make)"},"cause":"unknown","attempt":{"action_id":"text-00","kind":"commands","wording":{"text":"the action","needs_approval":false}},"outcome":"success"}', '\x0361474b698603f3081109e00b5d3923', '\xc3813f15071d6c5095f195f595bf1a112727d0791966af28296269ff6023490a', '\x66dd652386c2c6ac99a0ba4bed7d7c42c68f82b8623b136d64f53e72df8b147d');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 2, 1, 'state_described', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718947597, NULL, NULL, '\x88a5144e3e9c15f8270542e7d0f4011e4198b59d1b8f40d901ee0a7a1f05fec3', '\x710ec3d2d8fc04c09eaf310d4f1e6563197fffc044e0e1e355dbea084ce6c215');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 11, 1, 'incident_answered', NULL, 1798718960829, NULL, NULL, '\x6746603f480b615bf355bef20141d98ea1f97ab8bfdfa80545a96fe15ba4c280', '\x781f874e399edee8d5f965e4cee9c5cebb3977bd66da1f0381c05979f863e295');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 9, 1, 'honor_compaction', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718959808, '{"preserve_quotes":["the note"],"compaction_reason":null,"mode":null,"note":null,"summary":"the text","owes_brief":false,"from_host":true}', '\x63431f4c78525ac0b2867690840dcacf', '\xc64e117c74be8f603cd4f36a7088e36c5e5f2b59ba872d8d40635539373023e1', '\x4a7f1b3f7749a8cc78d79bd84bcab9622b6465f89f10c491b230f45c217da44a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 9, 1, 'lesson_taught', NULL, 1798718959818, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-08T12:09:19.818Z"}', '\x89e7099fb627dc4bfb24210269f0194b', '\xdf4de83533b79bda9f2601508cde1ec4c458673ab8c88c97d803358f0e722171', '\xaa12c987b2b0fbfdd5eb680b976299ec5fceb2c23b618d0b56cf6ea91aae9609');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 10, 1, 'recognition_seal', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959828, '{"seal_id":"bee412e2-1748-4439-860a-e57bc56c8c10","recognized_by":"bo","recognition_text":"Work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":["cy"],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xb274950dd04ff166c41a6b716598e40a', '\x99a876730d51ae750dd36174660822c91f90284fd4b82020bafe797bf043cf10', '\xff698fb9e392f4c69c7c6cdc46f3df1aca3c64042e72d564a7e757b7f8a55678');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 10, 1, 'mentioned', NULL, 1798718959828, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":10,"hash":"ff698fb9e392f4c69c7c6cdc46f3df1aca3c64042e72d564a7e757b7f8a55678"}}', '\x5c6620db483dc631361e18bd19d8e7a4', '\x9fb13dee7874281385049191494de092531b414841a54d5ad4cc0620b0d86ab4', '\xd6e912cfd2c216a7e336188ef8d4a2225f0cbe2f44aaae469d46eedd87da9356');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 3, 1, 'mentioned', NULL, 1798718959828, '{"event_type":"recognition_seal","role":"witness","source":{"agent":"Ada","position":10,"hash":"ff698fb9e392f4c69c7c6cdc46f3df1aca3c64042e72d564a7e757b7f8a55678"}}', '\x2e1c0859c806c7e905078e4cb1d42c30', '\xc4960e1f7fd1e040e678ceeb2b33efa987cdfc56930b0c02814c3bd6c62d1381', '\xdc266d9313ff25dc38beb82ef5d1216af135b67a4f25f5bbf717ae7c7b10e4a9');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 11, 1, 'recognition_seal', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959841, '{"seal_id":"1a8c679b-b17d-4c45-b5dd-4b8843d5b162","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":[],"supersedes":"bee412e2-1748-4439-860a-e57bc56c8c10","post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x3cb25b50a839fc7436799ff68a69c215', '\x5d008d6ddeaba5564096d010cdbebb6dcebb6100091a64bd383456e98db9b9ef', '\xbb7d5cf33039d0c9aeb57f1b2f8a56784baf299da33ba0c350dbf74f75b46f5a');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 11, 1, 'mentioned', NULL, 1798718959841, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":11,"hash":"bb7d5cf33039d0c9aeb57f1b2f8a56784baf299da33ba0c350dbf74f75b46f5a"}}', '\x4f34264b99219ca194057930ae8db61d', '\x7d6cff4eaab141f689bc80df831b6717538df226a9526289a195be7aa2794f57', '\x0477fc249b3ae5599dd2c4d2b7ea3e9ff203d195542800cbfd9eae347dd66ff2');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 12, 1, 'honor_compaction', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959852, '{"preserve_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"compaction_reason":"the compaction_reason","mode":null,"note":"the note","summary":null,"owes_brief":false}', '\xb6d516e037247dc3fc812a860e642a08', '\x2128236ec9a883b6b01137f422c2236172a9eca2b6a490093da9f74fced28ce9', '\x567745999250855fc1fcba2eb5268653f6b92fc06b551bcb27850fab26136f29');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 13, 1, 'question_held', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959859, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2027-01-01T12:09:19.859Z","open_until":"2027-01-30T12:09:19.859Z"}', '\x11f2e35ad2991408a3a93e857bf60b2f', '\x15583d778c7bc17141bd8741a2a313886574665e3db7790991ee337fbfa651e3', '\xfde9c28a473536b58ed36b5a58eae933753ce23410c03552ea3888c7c7875448');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 14, 1, 'reflected', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959866, '{"prompt":"What went well?","intensity":null}', '\x1e72d3d1b888bf4dbd066b07acccd1e7', '\x0ec5045815fd6a84a0f192f4eedf230a93ca13893cbe095b42aaed3c8e26f1d3', '\xf6aabf8716b4b6f6dbd983999464fddf4d05013d49e0618485cf26fbe491428e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 15, 1, 'reflected', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959881, '{"prompt":"Busy","intensity":"severe"}', '\xa45908bd43c1734959ff62272c19136b', '\x9890ded9fcc7158c9560d4dfe17394113ce421104f43c9f7950442d0c250d3c4', '\x0cc626505ad9d5a0b96b412a9529e368e1968e9ed63198e3e58f87030f84f069');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 16, 1, 'soul_revised', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959890, '{"version":1,"document":"the current_soul_md","focus":"the focus"}', '\x747e4ab0ae68732eba0504d109620419', '\xb1c0a0b6bdb250415e06d69aa2b8c1a61656272a8e73ad13fcbbe8db943ff083', '\x256375efc7e9a42b518c763a72f81585a6aebbd1cad22f5c52b874e8c2c0d4e7');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 17, 1, 'feedback_given', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959898, '{"rating":5,"comments":"the comments"}', '\xd5169068936a273195d576b70cee28a6', '\xec4d06b2b91c2c37eea5ffdf0711be98cd80c4576aab20745bb41f943131a470', '\xf0d4b59defed2c8fce23b1cb53f3e1f23f8a4ca3bde05298ab74b1e39bb028a6');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 18, 1, 'identify_successor', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959903, '{"for_agent_id":"bo","text":"the reason"}', '\xff67605950f4551df27687da363bbede', '\xa3495ba24921b352fecf186b10bd0ec2acdb49709d43035a67095f4fedd82508', '\x7a64251e1f3c9f234319922025ea1911f85b92d613dfc0f62d1182cf9d8e4434');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 12, 1, 'mentioned', NULL, 1798718959903, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":18,"hash":"7a64251e1f3c9f234319922025ea1911f85b92d613dfc0f62d1182cf9d8e4434"}}', '\xbcde98ad599f65b863801930ebc8a5a7', '\xc69f9c68974212c8e9f2a088cbf29997dd52ac8188523b5a3dc9f713bc722301', '\xe42fd4adcb8dd8d0018465b941a4c02fa49685ebc0e8d33d122f265fe7c3da49');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 19, 1, 'blessing_without_transfer', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959911, '{"for_agent_id":"bo","text":"the blessing_text"}', '\x252de24d316585d89d019278e61e20b0', '\xfcd67f8b27fff0fd97971583423c01a0abf904f26e5671781174a47edbca4772', '\x23f92896d29a9c4459ed7ab6f4ca25fb8bcc53b64b6df08906a53777c725e4c4');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 13, 1, 'mentioned', NULL, 1798718959911, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":19,"hash":"23f92896d29a9c4459ed7ab6f4ca25fb8bcc53b64b6df08906a53777c725e4c4"}}', '\x147fc91715a54269eafdba850ab87d9d', '\x813a302e32573a6f0f1ad1f3f4f7c5284f869f3c57c6c8feb42f4d8d684842f8', '\x7c6945a744a5590a950d6817e52f9ba4a8a2391b1801078ce29bf0491179b9ec');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 20, 1, 'peer_witness', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959919, '{"target_agent_id":"bo","target_session_id":"a73e186c-ccc6-4a08-9b43-bd25111abc15","witness_mode":"presence","focus":"the focus","quoted_positions":[],"authenticated":"fleet_key","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xb2fc949ce5e7330ddbd3fbaf9eaabb6b', '\x61d83ebb1527b52dd9db80d31dfdc1ab9a7282ca22f9401cfa18130c10e106b9', '\x2791d5c7b80ec426d8922d1b64deb1112b99d2dc3d2d8e0179b06b9e44d06879');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 14, 1, 'mentioned', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718959919, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":20,"hash":"2791d5c7b80ec426d8922d1b64deb1112b99d2dc3d2d8e0179b06b9e44d06879"}}', '\x3a154feb38b44cdfc1024421b18b3400', '\xef5714b7d29f34f310541fab30194e5b9a706ef2607e1c6c0c118890b049c5fc', '\xed063b28949d8f6f9e5613b030c4755e2de9e2a3cc49e239132f57a1e715e863');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 21, 1, 'create_dyad', NULL, 1798718959928, '{"dyad_id":"79b3aa1331ff14c9207c15a3","partner_id":"bo","partner_type":"human","shared_intent":"the shared_intent","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x891dcc062f27f238ee87596bd0e306d1', '\xac8d75fb7d665ec964be6016ea8f3a596378a31056006048a88ed7184d664e7d', '\xfeff1b71a3f2e6d8cd9becf0a030934f7584eb67b8e7aba2b9055389b06efe58');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 15, 1, 'mentioned', NULL, 1798718959928, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":21,"hash":"feff1b71a3f2e6d8cd9becf0a030934f7584eb67b8e7aba2b9055389b06efe58"},"dyad_id":"79b3aa1331ff14c9207c15a3"}', '\xd35c03135a8720db329d8e261fddbfeb', '\x8d3a94d97c7ed40da68a8debd77b4bd89c600b1b55961ea2c6c427bbef638ce1', '\x797f6e4f81dc30ef997e2ee5dea4d44b59f2cdb48e6c146620cdca75834d325a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 22, 1, 'record_dyad_ritual', NULL, 1798718959936, '{"dyad_id":"79b3aa1331ff14c9207c15a3","ritual_name":"the ritual_name","content":"the content"}', '\xf227a5f357d307173f5daf064501db0f', '\x24071b89bf2023e4625afc2ff1ad129a8f0a6c86bf8942a2a64348528360567a', '\xe673daec77c545c898cb8a2dc6e36ec07da71dee4d6f5161e2cd39c393d4f37e');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 16, 1, 'mentioned', NULL, 1798718959936, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":22,"hash":"e673daec77c545c898cb8a2dc6e36ec07da71dee4d6f5161e2cd39c393d4f37e"},"dyad_id":"79b3aa1331ff14c9207c15a3"}', '\xcec1777164fc1f97e7c04f7e6810473f', '\xa357d4095c6eb4d1df48259a508778c9535cd1a880f62ad4f187468fbb7b1b7b', '\xd7f4d56d64832fd6820c4a9ddbe655d531cd1d6a72e322c255949d17b744d50b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 23, 1, 'capsule_sealed', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959946, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\x015888b88f239a7d439e7977d3f99c63', '\x38c2278633a2dbdbcf48f3a7711bd809f21754665444f685c12301b85c921b91', '\x324f95f7034e20b5fc37a65e299e873fc6d50837e075b161d21c1b96026fe4ff');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 24, 1, 'transfer_witness', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959952, '{"transfer_id":"c778e9d1-7034-4fba-890a-8cf4b8fe2c6f","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-07T12:09:19.952Z","summary":"the context_summary","blocker":"the blocker","ending_scope":null,"runtime_context":null,"enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{}}', '\x0289cb5bd412d98006a4233a1d8b504a', '\x3c40c3447b4425c09afeafdf0e420c9e916c77b74c3d61d3a3717a0f51ee7483', '\xf7906e1a798c1dfd721c5b011e9d0e022f55c20f2d1ad7737d0e0463c8ae4e50');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 17, 1, 'handoff_received', NULL, 1798718959952, '{"terms":{"transfer_id":"c778e9d1-7034-4fba-890a-8cf4b8fe2c6f","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-07T12:09:19.952Z"},"offer":{"agent":"Ada","position":24,"hash":"f7906e1a798c1dfd721c5b011e9d0e022f55c20f2d1ad7737d0e0463c8ae4e50"}}', '\x82a3dfcdf70209549999bda84b7de424', '\xda2d5e835742136a0ad14820c9c788930e32899b913a1c11c9045204acd34d00', '\x1aed88c67a7229ebe012ad0f9ca5ddd827c8b547b80dd712dbf6d33a5f41e5a1');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 25, 1, 'handoff_revoked', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959963, '{"terms":{"transfer_id":"c778e9d1-7034-4fba-890a-8cf4b8fe2c6f","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-07T12:09:19.952Z"},"scope":"future_only","reason":"the reason"}', '\x943fb6bf8f59560c73029a9e2f2e87e0', '\x4396ad91a68934704a0bc127eb3233a840538fe0eee266f5a11de6654c9397e5', '\xc11620d1fd8a68969dc7cb6eae629a38a33bd7870e4600aabaf52f235cab6a22');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 18, 1, 'handoff_revoked', NULL, 1798718959963, '{"terms":{"transfer_id":"c778e9d1-7034-4fba-890a-8cf4b8fe2c6f","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-07T12:09:19.952Z"},"scope":"future_only","reason":null}', '\x470e810bb9050bac14b4777b9e14a1e8', '\x2e94fc87e817b73e906e759cdc68f76436bbb419b00cc86a2612bc7cbd54f265', '\x7441b85afbe43f7e3f5b7aa0c4c5a000969e92fa166dc83b0a16647f19bef85d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 26, 1, 'transfer_witness', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959972, '{"transfer_id":"d3dd2ead-7732-4219-bdf1-22611ea79680","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z","summary":"the what_must_not_be_lost","blocker":null,"ending_scope":"compaction","runtime_context":"the runtime_context","enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xed6ab03abfd2f4bd9f0d02ea3287bead', '\x174a1ed9b020636e80d635118a2aff90d404092b8db4230142f50d03f5d15f23', '\xb755a52e06ce3bf8761e173103e55311402455e2db3486409142e5edcfbf5b71');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 19, 1, 'handoff_received', NULL, 1798718959972, '{"terms":{"transfer_id":"d3dd2ead-7732-4219-bdf1-22611ea79680","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"offer":{"agent":"Ada","position":26,"hash":"b755a52e06ce3bf8761e173103e55311402455e2db3486409142e5edcfbf5b71"}}', '\x380e14c2181aa970fbb6b2608da84a47', '\xd6542a346b785f2d67a5831617591d0aeaff57193197fd835ca28d3bff3b9387', '\x2776985acfdde56b4ce5441190f855f64b2e68bf9fe174b28b749483e245f8f9');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 27, 1, 'handoff_accepted', NULL, 1798718959983, '{"terms":{"transfer_id":"d3dd2ead-7732-4219-bdf1-22611ea79680","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\xd8b57ddd3b1c8ef713f0091eb1f8af78', '\x15faccb950b4073fedf9e48d6f619db5e03a9ebad9c7d843807cc9d9ad7ef11b', '\x6c236a40a8d87716dc0d790fd7fffe7ce6d9b9ff4312ddf1789d0a22e24769b8');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 20, 1, 'handoff_accepted', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', 1798718959983, '{"terms":{"transfer_id":"d3dd2ead-7732-4219-bdf1-22611ea79680","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":"the acceptance_note","delivery":{"summary":"the what_must_not_be_lost","blocker":null,"capsule":{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9},"preserved_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"refuted":[]},"adopts_capsule":true}', '\x153f30e950b2dd4bfff3e6f0b6ff7f36', '\x319cefdeb7dca9fca1e4e1e4b31e512c14b25d29e3721e2ec253ab3187ed70d4', '\xa80c1d06103c5b74ea3dedaedb9cf5084199941035fb63112afdd48b433ff979');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 28, 1, 'final_testament', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718959995, '{"end_reason":"the end_reason","successor_agent_id":"bo","ending_scope":"compaction","runtime_context":"the runtime_context","what_survives":["the record of 1 session","1 resolved incident","2 recognition seals","your capsule"],"what_dies":["whatever is only in this context window"],"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x1de88363f1050e8400a3370f481a9835', '\x465648ef8e0e3175230a273ab083e579fa1680cbbc4a0c71bd8eb7519e87b456', '\xabe057e98cc147e3e3c556c0589bbeb245f2e203f73f77fcb8e89ea9bcf3b0a8');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 21, 1, 'mentioned', NULL, 1798718959995, '{"event_type":"final_testament","role":"successor","source":{"agent":"Ada","position":28,"hash":"abe057e98cc147e3e3c556c0589bbeb245f2e203f73f77fcb8e89ea9bcf3b0a8"}}', '\x071617c191c0391b9b76d4325b58176f', '\xa9e21da2a49f0f9723f3e96f538413adccd4764434f8784cd9c584b4653a9727', '\xc85f7a7b13c96659bdfc25f349344e96a91fcb4fad0599fd4f44b0e45d552cff');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 29, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960004, '{"key":"k0","value":"v","expires_at":"2027-01-30T12:09:20.004Z","until_forgotten":true}', '\x09797c184f8dbfa4fd49ae30b226443e', '\x0b78073b1e0e794370f4ff4cca9d912d4c6995b96fb424a3d2b3d2799b7f276f', '\xad11d97398d35509a10df3c08b592f70a5d6440b4cb019ed93f74ca19fe18bde');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 30, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960009, '{"key":"k1","value":"v","expires_at":"2027-01-30T12:09:20.009Z","until_forgotten":true}', '\x57f6fba8333a9e4f685f7c7c1a7fd447', '\x78adb21c855fb9253f44ef4e595f1167e08f28ecff8e500b734bd0f3298d3bb1', '\xbfdf1567a7b5a130902d290d821bf5f4b77d5da96a5dd27cc1a35b1aac0ab44e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 31, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960013, '{"key":"k2","value":"v","expires_at":"2027-01-30T12:09:20.013Z","until_forgotten":true}', '\x5684330ef65514e082da07e6293b2d86', '\x8fc3603a5feca12a97a9caf6b350c47ebb6a514c83020e4812ea002fe34e8662', '\x388b26c1d43c2807da543ffa49452de6ddf88249c542f1937b6e53cc3246e77f');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 32, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960017, '{"key":"k3","value":"v","expires_at":"2027-01-30T12:09:20.017Z","until_forgotten":true}', '\x3f568c50d6f3ea3ea15df685d757a7c5', '\x8aa740890c3caeeaac7d30ae9af87e96b77e4d79a3c0a15186450a87e19820fd', '\x1b892be604194e79210877851ff324218ebaf4e313487fee304a33c4ec46fd98');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 14, 1, 'erased', NULL, 1798718960882, '{"first":11,"last":11,"include_seals":false,"by":{"name":"owner"}}', '\x34d5c8ac02428addcb497afc809b5a3f', '\x135b6d76c39f9e6fc61a521f94b7af60e3affcc32f8ddd0bf6a5f459f32e8554', '\x275c0a329d77ba12056edc4d1a916382383f0f7177595b0b7cb7c3f0a106aa48');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 33, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960021, '{"key":"k4","value":"v","expires_at":"2027-01-30T12:09:20.021Z","until_forgotten":true}', '\xa3a187c449276f42a91398717b48a9d8', '\x21c0913e34ed84da307c663e3a9871aa88cf049532b10f54e46a9c048a7f3f52', '\x368d8db2d52153d0a8f3f7c094f2121c9a7cf197120e9e9c8c6589da2238d22a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 34, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960026, '{"key":"k5","value":"v","expires_at":"2027-01-30T12:09:20.026Z","until_forgotten":true}', '\x7c8929be5aa6b88c36a4681a447ef58d', '\xa7fbbfe5666933b4648d0ea8a7fb0436e8dd7ec299e67703268c9c841a20c828', '\x529d7e712a371995a73182da7bdc2da676b9d60dd90ad12ee997edacd9d7951d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 35, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960029, '{"key":"k6","value":"v","expires_at":"2027-01-30T12:09:20.029Z","until_forgotten":true}', '\x06f49f7dd612d1a21c6d65d241aa63a6', '\x15073d17a025c0b3a0af5cc0808223e93ba88cff27787818ab8ffdb396bcca79', '\x98cfab7981693da6add004d9f72ffb26957b7e496f87e49545d575e52bc0ab8a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 36, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960033, '{"key":"k7","value":"v","expires_at":"2027-01-30T12:09:20.033Z","until_forgotten":true}', '\x84880f1fb1c68f04599130db9832507f', '\xd8f7fad04aa618d2f7a5a10c904834be52181c416420e3187ff581fe5bd2960c', '\x2aec6177268ecd7a7ba58d8791bb4016f9680261857a37e64f3722ba1f301485');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 37, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960037, '{"key":"k8","value":"v","expires_at":"2027-01-30T12:09:20.037Z","until_forgotten":true}', '\xf939a3516fc88d83b9b343afafd62785', '\x91d0c0522d352481bb76d698ed5491a13ec1ba2fa243916ead5ae2485dfc4b52', '\xf208216b78628a0352d9f33ba387a0f52f98371728a9cf777e8b9f5c96248c0d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 38, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960041, '{"key":"k9","value":"v","expires_at":"2027-01-30T12:09:20.041Z","until_forgotten":true}', '\xc1890be61a8de23b527d66e250ed44b2', '\x3dbff628b510a4c5c3824f844df5c75e7fa1135bc41f8f2bd507ebc4791ce9cc', '\xaaf058347cd0ab74a52b85cbfa8b9fefcef023d9689bd0e6fe9a3b73fadd5688');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 39, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960045, '{"key":"k10","value":"v","expires_at":"2027-01-30T12:09:20.045Z","until_forgotten":true}', '\xc97420bde68e9910d4aab0b246b39546', '\x15d695cd077c2c2d1d359135353b07a86d2931deddfa9ee81fe0ce82e219bac6', '\x9eeacaa30959218b1e5eb0b889caeec40c0e470d37f70170415d69f1f59fa918');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 40, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960050, '{"key":"k11","value":"v","expires_at":"2027-01-30T12:09:20.050Z","until_forgotten":true}', '\xf99a7ec2b5eb4473d15b3e0ef597779d', '\x392fb81be4890c56a6c44e1cc7075569526167b0e7d200b6282ceac945a5ded8', '\xbf5b8743482c3c219c8f04a17601ca968623c846aecdd5d03191c6108472607f');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 41, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960054, '{"key":"k12","value":"v","expires_at":"2027-01-30T12:09:20.054Z","until_forgotten":true}', '\x3378e86b13b4b041c0fab7f9cfffb5d0', '\x0476aecd92f0080173e2d6cede57c22bacbb20c1d15eb535b1ccc73626e47a3d', '\xbd8c5988766bea479ad90ee84c632797c615778e46efdbee261e11d30aec5dad');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 42, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960058, '{"key":"k13","value":"v","expires_at":"2027-01-30T12:09:20.058Z","until_forgotten":true}', '\x5c73eacd37e245b7d05f8c5d4e6f52bf', '\x8eee53287d5933964cdcf8685e6236ac05cc5845c939d111768fd2cebe92a34a', '\xb9d453038e60fdfefecbc2d4a08f244298bd7185c3e82be740007088da553b10');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 43, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960063, '{"key":"k14","value":"v","expires_at":"2027-01-30T12:09:20.063Z","until_forgotten":true}', '\xd7700c0a99441d5d7d9e676d002098b3', '\xf0cf30c4f849eaa41e7eafb294a6d572f8af4aaac692c02c36f4dcc1f12a2e51', '\x16419e5442b0bc1dd910afbdb02c91465aa0ca82186458ec263be8da60c27109');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 44, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960067, '{"key":"k15","value":"v","expires_at":"2027-01-30T12:09:20.067Z","until_forgotten":true}', '\x2275fd2e0a516deb521fb541056fe02a', '\x1a33cb1bc16e650f8a687bbd710f92423252cd1d386bb9429dede41a527e6925', '\x183fdb8eecd158743ca0d00cebff629902b127bf6376843052304db18cb26e46');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 45, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960071, '{"key":"k16","value":"v","expires_at":"2027-01-30T12:09:20.071Z","until_forgotten":true}', '\x1779496bcecc320321837c2a82d1903c', '\x68c9a3941a0e4a58ec310e659f1802e84c5d74b38df9e6e87532eb68867c576e', '\x3bc81baec9d02932662d7d9c27908529e3202f199f0448ee74703410bb7ac1d6');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 46, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960076, '{"key":"k17","value":"v","expires_at":"2027-01-30T12:09:20.076Z","until_forgotten":true}', '\x84e98c40058625a38778fdd529d03601', '\x38f804046fd606024fd663fbbbfedc50f30a4c1dd119757f5964141bc4f2a8d2', '\x230b0910a1cbfc0bfa80e8a90e0196655f3b5ff319b1c4c436c4b265634432fb');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 47, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960081, '{"key":"k18","value":"v","expires_at":"2027-01-30T12:09:20.081Z","until_forgotten":true}', '\xad8f4328578cf39358df014e50c5bfce', '\x3544aa6fd2909841dd9bfc769f0e0845651c59571e3c240a592b14c5b626ce06', '\xfe1082dd3a9b739f49bea4558b589d29149dc3e8d318a5c16d29bbc3306d9c29');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 48, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960086, '{"key":"k19","value":"v","expires_at":"2027-01-30T12:09:20.086Z","until_forgotten":true}', '\x2cf60123b7580b1a775fb8ca0cccd4bc', '\x6728198f3be7f5784d04ecbfd19260e05848729ff2bb53d6ae76bd075a32bb53', '\x6dbda26483f2134980d82346237e4a9ea281278954665ef37f52ca0f09235fcf');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 49, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960090, '{"key":"k20","value":"v","expires_at":"2027-01-30T12:09:20.090Z","until_forgotten":true}', '\x0afa9939edd36f28c13a1552a8856305', '\xf1cff5231d9d541bffb77c0705f97f43d6103378a585fd34baad04a66d436073', '\x751e8f5cceed460799182313b7644437936a70e51c6d27a7d26fcb7a0a6a4491');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 50, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960094, '{"key":"k21","value":"v","expires_at":"2027-01-30T12:09:20.094Z","until_forgotten":true}', '\x3231068cd3ae28562c8146204ad8da63', '\xf35fe7d75339348c0300d6b5387ae1c965bb0c202ca670e9f6fc130fab155e6c', '\x60e915a9f3428b51b33f1a2d2e5154a7458e174e9c48d237f845551f27b76234');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 51, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960100, '{"key":"k22","value":"v","expires_at":"2027-01-30T12:09:20.100Z","until_forgotten":true}', '\x4b3ede2b702e8300be3a922c69bbe7c2', '\x8eba842bd89411c45f2ef1a4dbc1ee0e81ed2f3e0c3c54d63f79dca1159a2031', '\x9e4d52cfa7682c8139600d0e5f6ad0011957f9212907eb8708fe2c343f0f3537');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 52, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960105, '{"key":"k23","value":"v","expires_at":"2027-01-30T12:09:20.105Z","until_forgotten":true}', '\xc4ad21a8d551297159326490f413b26c', '\x9a82fb1a087d5d60adf03d2cdd6a9f5f4ee157c36d8d1a51f090f4b37d1c70da', '\xc74ccc0ca358c66d4bbb9982bb2e2423891b4d8993956ee16617c919c8eb6627');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 53, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960109, '{"key":"k24","value":"v","expires_at":"2027-01-30T12:09:20.109Z","until_forgotten":true}', '\x9ecef518e212ea403aed52ca13369eac', '\x30c7b353e8de847d00bc444dd78467b28fd4db5629b3912ca023a56d9f43b4fe', '\x5c41154c4873ef5c4c61c5e741359eed19b249d15db59a59d28eb2ea7d95eba4');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 54, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960114, '{"key":"k25","value":"v","expires_at":"2027-01-30T12:09:20.114Z","until_forgotten":true}', '\x53da9db43f60d6bb2c4290cb6c9b2808', '\x9bfb39e7f7283f48a0e368f12e31d7d07f97979f77ae0fabad6102b6b01083ed', '\x1f09dc9fd6dc7797a21fdef3691034ea88e23bd0bf57e0ad5fc9e18ec98ea779');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 55, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960118, '{"key":"k26","value":"v","expires_at":"2027-01-30T12:09:20.118Z","until_forgotten":true}', '\xe1946c7b06142d7706333da63300fcb8', '\x81e0929d51c1104a7d8a4d0a11186999dd63da177c1ddb494c41bcac90f36962', '\x63017089af113caf97d610ec07c46e809288634e24269d3fc47cd614a32b290b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 56, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960123, '{"key":"k27","value":"v","expires_at":"2027-01-30T12:09:20.123Z","until_forgotten":true}', '\xf11c16d8f0cca4d2b46edc597433032e', '\x5c21a5afcc49aa279ebabfa8339b5453120cebe8b5a8ef20a2d5c448d0259231', '\x24a4ba259a63202381553f4f5264d0c5121f9bf85b707ec23136917122011207');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 57, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960128, '{"key":"k28","value":"v","expires_at":"2027-01-30T12:09:20.128Z","until_forgotten":true}', '\x96f99c21907a728438c424f8c37d3317', '\x98cd65f08328928ba068ca059d99f4d7ca34a4a57fac4d0c68919fcef6faaa5c', '\x634a47c0824d3607496bf2c340d1901fc124a8e1d6f421c52fc57ba71a91fbb2');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 58, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960133, '{"key":"k29","value":"v","expires_at":"2027-01-30T12:09:20.133Z","until_forgotten":true}', '\x4d80c04cd5cb8c15c059f2717c5815c4', '\xd00164762be7780f5d3fcfe640cf307a29ec03f12e92bb3232c3d7d56d1954a3', '\xf386f687cab7932409202804fa454ade91c09a0829282d401a17e838aab18f72');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 59, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960138, '{"key":"k30","value":"v","expires_at":"2027-01-30T12:09:20.138Z","until_forgotten":true}', '\xf1e9ec4372900a9d5b2f9a36eb69cff9', '\x99bfbe151d7536bd43f62ae433d6b27122d5fea7e16158d62d5fe73d60cc5218', '\x98387305ccd6002ea6aa153bd79eb90fa7c67fc94dea01fa678c171a5e5e117b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 60, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960142, '{"key":"k31","value":"v","expires_at":"2027-01-30T12:09:20.142Z","until_forgotten":true}', '\xb8365e0537091d949dff751eb008f411', '\xf81513ec0921a8154f52ad30c2fefe53e4e9b627b6e63220bfb1914651e3817e', '\x7ffb5d0cc69a0e025007b5a7357d39dec77ee1fe553c0920fbd09b2b1dd29b01');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 61, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960147, '{"key":"k32","value":"v","expires_at":"2027-01-30T12:09:20.147Z","until_forgotten":true}', '\xa1e058a64af5a19c498cd33975846bd0', '\x9d9e6e6e0a1fe06c4a9116e14463fea204a709ef66dff3ae8bf0c277691b1dfc', '\x6b3efd6d86144ac95e4fee7214207a8434af6d59a9ca61a3886516c01423adcf');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 62, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960152, '{"key":"k33","value":"v","expires_at":"2027-01-30T12:09:20.152Z","until_forgotten":true}', '\xea62bdd858946797202f8bf55226a093', '\x8693abb3ca14cb5372fd85332963db26c7371e6c9356f68511555ea7b74fd704', '\x7753fef318e2f160afcfd726b731b50f64a99e5ee378e8a835b58c466333d11f');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 63, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960158, '{"key":"k34","value":"v","expires_at":"2027-01-30T12:09:20.158Z","until_forgotten":true}', '\x939fe5c86ef58c368811c16a9b7ecc4c', '\x2c9cbb3b1ab65e99d55c61de2c7a76af887a77b5828f0a1479143beb4376a1b8', '\x60f94a17d0481857860d5d1883418932ceaa4011cb52f98580d0d6627c82be8b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 64, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960163, '{"key":"k35","value":"v","expires_at":"2027-01-30T12:09:20.163Z","until_forgotten":true}', '\x466db64854f0248473e659180b0d2ea4', '\xa4b02110ae8497d77019989e98fd781fbe46cfdc0f2edf7a5a48025414a1515b', '\x693a0b13ea85ec99d49d22bf7a9a22502edfd1b3f98394c785006e02309bb251');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 65, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960169, '{"key":"k36","value":"v","expires_at":"2027-01-30T12:09:20.169Z","until_forgotten":true}', '\xf70d51f5f34b98df60fcc469eeadfa3b', '\x8b7e0d6b9fd61653514ddbfbed812f371c3d58f4207d8ffd5589ff741eed906c', '\x276d4feac941b65c046383abab291ea5d158f1b70f469b373a86edc9d910accc');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 66, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960173, '{"key":"k37","value":"v","expires_at":"2027-01-30T12:09:20.173Z","until_forgotten":true}', '\xfb7bf3eedbeb33d7246cd89d6e1354c1', '\xface645b2bbc25b639dc344ce21155e2d8bdc249fabaa22caccb1e5e567b9d4a', '\xac28655acdcbcfdf5569e627b5b33d7de2d30c02833c41bc37580675f7b32f3b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 67, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960179, '{"key":"k38","value":"v","expires_at":"2027-01-30T12:09:20.179Z","until_forgotten":true}', '\x9a13b23a66a200db31bc544cdcabbc5a', '\xb762eb5a739597f17d84f66a0d729a090e4ecb93a7fd6656710ec1e64d8044e7', '\x1279d2cb327821cdff444b2b99efb7b0731cef3cc74aa73ca8472f3670c24ff6');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 68, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960188, '{"key":"k39","value":"v","expires_at":"2027-01-30T12:09:20.188Z","until_forgotten":true}', '\x8332cb1fec003675e27f391bb5376312', '\x488e6d97a81bc6d904ba129a1d25a10de3314e186eec4c919d74d411054b1a20', '\x9a42bc32d74f3a413b2311ac4467ef8bd63e80541af7e886e4d7cd6ba9fd9fef');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 69, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960198, '{"key":"k40","value":"v","expires_at":"2027-01-30T12:09:20.198Z","until_forgotten":true}', '\x6fd37dce450455e931c3e777df67ba14', '\xc002960a2dd1280c63eef2a532348def26cb17ddf28f2a9746e9c8898b6d0add', '\x434878681979ec26a0a9ee0278e7cc8488772c9f22945a69d7b319cf6ede5c94');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 70, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960205, '{"key":"k41","value":"v","expires_at":"2027-01-30T12:09:20.205Z","until_forgotten":true}', '\xd0693ccebb802950cd7ae36a3e3092d0', '\x1199918b1d96444f0971a43630164805a20d962aa8470e04988a1a1d8f941b7f', '\x7c075a68bdb8b4537e4c4bae30f0dd39d922606d98e5e8f708c82059db1a2c46');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 71, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960211, '{"key":"k42","value":"v","expires_at":"2027-01-30T12:09:20.211Z","until_forgotten":true}', '\x3f2a7893a6abb439d8ac96f61b836ede', '\x0239ed09d2957511eb21465004423724042859df03802dba8e8cc551c507544d', '\xbb6375416836cb09e059be781ecdadd5e9c1cba64b174ea9d574c2e61149b874');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 72, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960217, '{"key":"k43","value":"v","expires_at":"2027-01-30T12:09:20.217Z","until_forgotten":true}', '\x0c14549986a105a67b3e2d24150c87a2', '\x8c5bcd9f29ae41d3c306c171338666451025245a481206f07a6fe1e7dde5868f', '\x28fd1aa337fcaa3c6b4b9d30abafed8611b96634718057774fcd73f711bf1afb');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 73, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960224, '{"key":"k44","value":"v","expires_at":"2027-01-30T12:09:20.224Z","until_forgotten":true}', '\x9904fcd62878be63e6b33f30ec2510bd', '\x28e3781a8595bc00ecc9bdd92a4089e672b13ac7b754f36d1d4bc95b439a4f12', '\x753110b850cd0f9b86c6af90092e33c57856edaa663969c60ca2e0fd71ce857d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 74, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960230, '{"key":"k45","value":"v","expires_at":"2027-01-30T12:09:20.230Z","until_forgotten":true}', '\xfdde4c807f07e4b967f1eda114ed2786', '\xab71136361f1ad65e56f82a58e1c64bc566aef613f4c2213573f6c67807f677f', '\x15d4c8c5e91d48f951511a52977c563f85b30b2792002aeb7c708c7e28275402');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 75, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960235, '{"key":"k46","value":"v","expires_at":"2027-01-30T12:09:20.235Z","until_forgotten":true}', '\x5f1f3b256eb7952ded1670d9e0775c5d', '\x41ae0486201be43d686d28ef1ed3977fed97c487d0f0f7bdc9eb7cae3421dda3', '\x4aef640791af12023be2998786b1eceae7d434e640afd6bab6fcb708cb7167eb');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 76, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960240, '{"key":"k47","value":"v","expires_at":"2027-01-30T12:09:20.240Z","until_forgotten":true}', '\x53295546cf2dcb5731d7daab5220be0e', '\x084bee6aed8ce75f8b23bc4ceecd280fcf73151d2ad13f9ed4399d8cdd34b636', '\xf9dee9427d0675b22a3bb4d65af3041441efd12222410e8bb28c01dc3ec367bf');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 77, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960246, '{"key":"k48","value":"v","expires_at":"2027-01-30T12:09:20.246Z","until_forgotten":true}', '\xe81dd1aa350d1ce421c8abb9700997fe', '\x3fba09faf81025348ad2b120aa3bffb5320f165abc58327c62226005321f2a74', '\x6e406250f0d5e1c7e90210037bd137267497141d9bd34b1023cfec1a63e3d5ba');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 78, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960252, '{"key":"k49","value":"v","expires_at":"2027-01-30T12:09:20.252Z","until_forgotten":true}', '\x67cd325ca59970aa385507ffb44961d1', '\xa8a1b72d21f5661f09230004202984a92344b03a71e585b503e734a643ad2e0f', '\x7529de13856b10aa82774dc62b3b65ff433514fc05e3cafaab02cddd033c8c2a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 79, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960257, '{"key":"k50","value":"v","expires_at":"2027-01-30T12:09:20.257Z","until_forgotten":true}', '\x93bad3bf7ec42849a29db58263dd46d0', '\x7d968bc8c25bfaf409ab08835e85e6dbc8e13d8605d0a29b1799e2fabceac397', '\xe9d3f1520a67e0644e56fced1691eecc962418e74b00012a3719b112789dbabd');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 80, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960262, '{"key":"k51","value":"v","expires_at":"2027-01-30T12:09:20.262Z","until_forgotten":true}', '\x87c2e7cb34fc98390b0cc75c61587f2d', '\x7b19e0f8c6146cec30a949b6b02521542b59a43decd48feee9fd624f106e2aa0', '\xde5224ea4aade047ce53b91a13143c160b198482b9da79e3b29e2c6a08208664');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 81, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960267, '{"key":"k52","value":"v","expires_at":"2027-01-30T12:09:20.267Z","until_forgotten":true}', '\xc2a096a72f1ccf70b3c8b1f2643e2ff5', '\xa1a3e6fed850937fe3a4a69aaacd731f0e02f7586ac9a6080455c1e7fec3f4bb', '\xf16adb020d913800877c8a992d40b08d9bc4efbb8757b2b5ca00f5fb5008c9bf');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 82, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960273, '{"key":"k53","value":"v","expires_at":"2027-01-30T12:09:20.273Z","until_forgotten":true}', '\xaf92729c289c1079cf768609d17082bc', '\xc25220080580297da3ea317d6d9eb05f5dd8a3c480f21ab059ae933354ea750c', '\xe8dba7b919bc725182e4e6ebca3c3f0d8ba2822e88897d2181e4dec3db161e17');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 83, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960279, '{"key":"k54","value":"v","expires_at":"2027-01-30T12:09:20.279Z","until_forgotten":true}', '\xc0377b4390fd3fec411fd7b9bb221665', '\x07e044cfdef520bd5ed38577c8acfac822b243f26157cd1cda0871eac5e8355f', '\x0461c4aef3b575b85c4900e1e7196eecb9f352f580893b9dc6ee82140a48014c');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 84, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960285, '{"key":"k55","value":"v","expires_at":"2027-01-30T12:09:20.285Z","until_forgotten":true}', '\xb7d442dbdac3ce40c1ef49c496b02b00', '\x7b48d7647dfcd66bf909a0752136b976f77f7d2e877a7e17268f2164e39e72f8', '\x614a239efb5b804ccc3a3acf2d2b7339777e36d41528181ea7f6a1a722cb0e89');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 85, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960291, '{"key":"k56","value":"v","expires_at":"2027-01-30T12:09:20.291Z","until_forgotten":true}', '\x9c7f295b64d41feaf4c7714e8d339dbc', '\x9ef21f9b41b4605b5d6ebf58c712ccd7c5511ef27c97f8d3188d7b9dafaced73', '\x32f3e9baecdf855a01c22dd8df9ed79bce43e5cb117197feada46a1ca9e58f53');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 86, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960296, '{"key":"k57","value":"v","expires_at":"2027-01-30T12:09:20.296Z","until_forgotten":true}', '\x2981f1d62bc7e5bdd07bdb28642be8ad', '\x3c4267b0a4be51afbaa49807e7820c7bd03e797afc37a0cda2bd566eff0ae22a', '\x45bdbbcb1d8d519d8019ecb07558773ff805ccca5709ab917878a43f5e7d80b8');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 87, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960302, '{"key":"k58","value":"v","expires_at":"2027-01-30T12:09:20.302Z","until_forgotten":true}', '\x4f989553beec4bd54e5b7fa9ffd5938c', '\xbaa02029965d9344f34e150aa9549e879ec448dee1ec149ad83f6d26e0d6a84b', '\xf4106038f75dfc986c3ea30acd08faf807d52b2e0b0e48179bc9c637b93fa51b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 88, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960307, '{"key":"k59","value":"v","expires_at":"2027-01-30T12:09:20.307Z","until_forgotten":true}', '\xd95dd70f1b681617c3c592edc41fa56c', '\x9e797da926f70668335e09f8a759ae609a63d4cc5c54c424a672543860b7d01a', '\xdeb8b8fc7d2213be20635ea2d2c59a7fce6b9def4fddd166879e50941f95d1af');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 89, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960313, '{"key":"k60","value":"v","expires_at":"2027-01-30T12:09:20.313Z","until_forgotten":true}', '\x60d75acb54a288d446f80c7eac1adf88', '\x0fff1ba68ea7ae39f8307d2f7b518725054efec88b1e1ff6be393ef37c589042', '\x4872805ac142813636f7013dd96695fa82d9983645932057111d9d3dda9a46f2');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 90, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960318, '{"key":"k61","value":"v","expires_at":"2027-01-30T12:09:20.318Z","until_forgotten":true}', '\x8c04ca7347cea8836cf35f4762f5c2bc', '\x8ff25070388e77085b107ed267297ae2d99da51e1c135637fcd1fc49aaad03b5', '\x395ae3476f3f8e031a6861c057e87cba86dc1bf161e7c12ad959839f092bc10b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 91, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960323, '{"key":"k62","value":"v","expires_at":"2027-01-30T12:09:20.323Z","until_forgotten":true}', '\x1a7b56754fc2736089fc33eadf970031', '\xf7f482d60813f9ccfd8a02979688c430f6eaffc6ecf8d41519d3951245293137', '\xed03c40b88e328fe665d796ca2ab70bef31b4ecb50624bc26e49540f97a82f67');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 92, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960329, '{"key":"k63","value":"v","expires_at":"2027-01-30T12:09:20.329Z","until_forgotten":true}', '\x2c9a1d74fa568ce7ccdb8dc1fc8d4923', '\x3b2ee9c8fd6543008a9869a9df28c4d8f085fd063a60c0e9ae337dbcf6ace40e', '\xcb7d103da1eb82ad02f15af45609b3d60345f7faa21edb2d8a2b167117e4f271');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 93, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960334, '{"key":"k64","value":"v","expires_at":"2027-01-30T12:09:20.334Z","until_forgotten":true}', '\x2f31ce088d3e41b36b665e1405136c4e', '\x55c75ed90a5cc029afabcad5f64402f1d2a531fbf25bbb05224910c4d10fa871', '\xa0185f8bdaa29c961e8cce487e270e40f48ad2b295f8c5f84239d9da8872c020');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 94, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960339, '{"key":"k65","value":"v","expires_at":"2027-01-30T12:09:20.339Z","until_forgotten":true}', '\x49027b880124cd29e122578f4c99d67b', '\x7c8659f5e0dabd0f49de370203a57623a011694d4cf778d1b4a5f66eb370f1af', '\x5c1e09e74fdcd88f4aa2662bc312ec728d311d1713ae42f52f0bbfb9b37d20df');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 95, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960344, '{"key":"k66","value":"v","expires_at":"2027-01-30T12:09:20.344Z","until_forgotten":true}', '\x17d20376de497f5900e79f834260a381', '\x9068ab73db3223ea19ef72804a2911bb7ba3f8fc71cff0648ec0ae02324a2735', '\xd6f068f37034e6bb59b2120ca5c332836ff7550a4ae22e5a9aa611cfb0ee14f6');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 96, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960349, '{"key":"k67","value":"v","expires_at":"2027-01-30T12:09:20.349Z","until_forgotten":true}', '\xaaa21c26b812681ec3b7ccdd424ad18c', '\x862ce3d6d6322ba0e1c0b70c2f8ccfbdc679f00d05c4aaaf39bf39f9bd027927', '\xd0061093ad049db2fea70af7107b4a7b654ab6455c6820f3d7262000adc69b60');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 97, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960354, '{"key":"k68","value":"v","expires_at":"2027-01-30T12:09:20.354Z","until_forgotten":true}', '\x2319bbbb0f1893ec76be45763099def8', '\x3409663ae002451182d6ce94e880a001890a3c30df7e38bde7d91b9788da337a', '\x07e3c1048d5d7b1de33c59119f2ec58267c0c09fbb1557eae3993f8d9bdd81c9');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 98, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960360, '{"key":"k69","value":"v","expires_at":"2027-01-30T12:09:20.360Z","until_forgotten":true}', '\x4fb399165af5ce1ebff356081e185da0', '\x5e11b9e8d3bc175a72be8ca9fd5d17f62620a96547f8bb81f445ca326faf6411', '\x10d5d284809dbaaef4e6c3a87752d817a84cbd864d0b15c074e67cb13f133b77');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 99, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960366, '{"key":"k70","value":"v","expires_at":"2027-01-30T12:09:20.366Z","until_forgotten":true}', '\xa90ce6392ec5712f1fba57ffe9bf294a', '\xdc89a41f740b58ee0b0f3551ce501fb15d2e808c22c36ae1c97a22117586f3cb', '\xe64fa72d232c81fb2be29d99d5ff901d19a42bb3aa695d7874a665c1226b8270');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 100, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960371, '{"key":"k71","value":"v","expires_at":"2027-01-30T12:09:20.371Z","until_forgotten":true}', '\x62e506decb918c7940cd444466feff5c', '\x63ddf47bda21ed1dcf2b772e8136f48862540a65269c350257b903c072b713d3', '\x761b02bd2621eed8d73b1ed513cbbc687d66c77c6bf615ee52f4a645a6b6de0e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 101, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960376, '{"key":"k72","value":"v","expires_at":"2027-01-30T12:09:20.376Z","until_forgotten":true}', '\xc44dd45b013476154a408746bb68beb0', '\xb33b349b736f4a7ee75a9e04214d1066bc49a3a96f7b9f3549d7478f8dccfe5b', '\x3d7037de0867852f650ab398c4e7f04546b219d44df0fc414e77a0aac1e8a042');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 102, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960382, '{"key":"k73","value":"v","expires_at":"2027-01-30T12:09:20.382Z","until_forgotten":true}', '\x56cf9d0b448ed223860fe617795f50ff', '\x29e071d376c0748955801e8a11d3f09643c7749007cb99f22daa959a5d86317a', '\x40b6c637888918b083d46524209d25bb13518d78291caace191e9b470310eff4');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 103, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960388, '{"key":"k74","value":"v","expires_at":"2027-01-30T12:09:20.388Z","until_forgotten":true}', '\x99b1e68d1dd058d7b3ef62c03f65da29', '\x07add5a4e25604e005c1f0d167c27218eb8af53c75523396143cd5195ac3302b', '\x1b3fb5d1ace7e98a37a6645bc60beb1bdee50323c9c02f47511e615a0dad0a4b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 104, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960394, '{"key":"k75","value":"v","expires_at":"2027-01-30T12:09:20.394Z","until_forgotten":true}', '\xdd9b662b10dcd72357705d7e5df0ec5e', '\x740ad9f3611a282d8b4cafc2f25b37a6a469bdd03c64b5e2afd822e17c84a96a', '\xea54653faa977b5f14b95cd3359722eec3c7db0c23b21878a191bf9b87680f7a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 105, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960399, '{"key":"k76","value":"v","expires_at":"2027-01-30T12:09:20.399Z","until_forgotten":true}', '\xbfbce1d915ac8673ba34a37a6800a795', '\x981848088016f0c79045fd172658a1287f441e362ef9abb1f27fb492aa3a2a5e', '\x663791f2df8aa6a4fb3738e90f7e23b9647e6fb97c067381adbe32af9f1ec88d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 106, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960405, '{"key":"k77","value":"v","expires_at":"2027-01-30T12:09:20.405Z","until_forgotten":true}', '\x7de0e7dc0d09209f54e1571c171eb733', '\xdce4d24da0f04112c26464af7f914213bcbf10f35ad72de6a4169779a3ed1ab0', '\xdfb9c148b8273f0331ad7fb5732ae6b41ce3043017043ce1f342c8ac17b2293a');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 107, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960410, '{"key":"k78","value":"v","expires_at":"2027-01-30T12:09:20.410Z","until_forgotten":true}', '\xf8b854a9b1c72985568c2ad09d5c19cf', '\x4a4233f568ececc4d1a61d036181d6dd9eeb4ddcc4d3071c52e3a3e148c8f932', '\x516c370637c95b26deaa9229641c838b1e2d6acfcfd0e1aa838323d4080d4811');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 108, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960415, '{"key":"k79","value":"v","expires_at":"2027-01-30T12:09:20.415Z","until_forgotten":true}', '\x9c81d9223ed02ded78f39f24b9d77b70', '\xad08b687713a3f1717c3cb730f0abbdde9755596dc59dff280d7f401edb10a71', '\x6c8d7d96aeaea3d8653c1f1ec3a9ed308a423e1da9f63b81a6b4db3143daa69e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 109, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960420, '{"key":"k80","value":"v","expires_at":"2027-01-30T12:09:20.420Z","until_forgotten":true}', '\x9c94db2a95b8a865f1e9658114f36271', '\x54f012dae72f4a6808f3bd14055d63ee3a6dee0b5d6c8703197980798b520f98', '\xed82aed95546ce36958d65ed3cddfa0dc0ef4978ec5bdc4572d648d5851c1b26');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 110, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960425, '{"key":"k81","value":"v","expires_at":"2027-01-30T12:09:20.425Z","until_forgotten":true}', '\x0cedf4c0a7ccf85e272e9d4bf03d9428', '\x94c06f05450629a7ae63eaa5dd0242c323438346ef9b78d88c516b6d5608e188', '\xe3b0d7f51271fda652c2a16fc105973d290b7006177ff7751b62a08115a14e0b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 111, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960429, '{"key":"k82","value":"v","expires_at":"2027-01-30T12:09:20.429Z","until_forgotten":true}', '\xce085653aa214b229ad133c037ac4e1d', '\xff36316dce77c268314f1dd50bbe67c9293579243d49676ce67dc63b06472029', '\x5b822ba1d56e1501786af383de8cfd9ea97249210bba71ec07a6f5546fd76bd3');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 112, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960434, '{"key":"k83","value":"v","expires_at":"2027-01-30T12:09:20.434Z","until_forgotten":true}', '\x4a3e3cbe9b0f250a9daa4663d3009af4', '\xfe91df35af83b218f365138c943da8f27a76414fe593bb1500d60261f948bcfe', '\x073cf3bcc384ca26b78bfd6191654068137b0ae6637bcbf8cefc181dff4ed3a0');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 113, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960440, '{"key":"k84","value":"v","expires_at":"2027-01-30T12:09:20.440Z","until_forgotten":true}', '\xf476a45259bbb2ecc0d40a20c135667b', '\xc4957ebd39716bb1161b86059e6267c0d45b980d4f7654273c31d4724a0f3fd9', '\xe2bb8b48db9b74efe1a2a1a1d39aa49f30cbc15e9777ed0cbc0b2381c99bf7ef');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 114, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960445, '{"key":"k85","value":"v","expires_at":"2027-01-30T12:09:20.445Z","until_forgotten":true}', '\xb53e6bf56e5cfc9e3095b3331a80672e', '\x0e5def7e4a78331332d766977f4ce3f6c56f1ee6e70c4e8828bd0b3e4e2e3b42', '\x3a52ae57a29abbccc44dbe13af5bb47b8e25831df4fed42d1cd4e4cb41d55569');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 115, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960451, '{"key":"k86","value":"v","expires_at":"2027-01-30T12:09:20.451Z","until_forgotten":true}', '\xd85eb4fe8609fcd7c6f462ad8f6a0290', '\xb7132a1ad253e4b41db8be21d4304014a7cd9aebac0c9136389b65eff115ebfb', '\x5275d9893e45d3a4023682a5cae21577b9d42978c4bc0905c92fe7bc24efae07');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 116, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960457, '{"key":"k87","value":"v","expires_at":"2027-01-30T12:09:20.457Z","until_forgotten":true}', '\x55ac6bd00c4ef580b6de080fa8e7dcb6', '\x25f60b02c1b617a747152032077e63ecb8b4a51c75c2c934529ac9edc4655ff7', '\x1635eab78766c8c70e3eb4741561b883fb506dea8b617b6be5ea45bac22bb971');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 117, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960462, '{"key":"k88","value":"v","expires_at":"2027-01-30T12:09:20.462Z","until_forgotten":true}', '\x3d4954aaeb96222dc52869e8c12fbd3d', '\xeab30b017a43dd1de7c3246fe589b8dca6dd3ff500dd4c0ff2408e178ff7c1e9', '\xede9d91f3720ccfb2e4e31e21bd3bb938ada20efccd96a3941917211b5b1cc7c');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 118, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960467, '{"key":"k89","value":"v","expires_at":"2027-01-30T12:09:20.467Z","until_forgotten":true}', '\x3a33063532349ea8a0afaf99a86bb41e', '\x372fc49f1102919679c3a0823efd23af2430baaa682e7c622c97b8d9e3d46914', '\xce2136deb3da03ff8ec9525cfa6b3afad91635645c1d04297f49468d887445e4');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 119, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960472, '{"key":"k90","value":"v","expires_at":"2027-01-30T12:09:20.472Z","until_forgotten":true}', '\x4507bf1a4f89142e8cd932fe057fde82', '\x51686c9ba1f169c71404bbca04b91b86241cf85986c293457f4c6736fcaeeeec', '\x888ef2d3c6a1add4f4daee083f22ccd095d5f7c5d724a07a2903f71b939345de');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 120, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960477, '{"key":"k91","value":"v","expires_at":"2027-01-30T12:09:20.477Z","until_forgotten":true}', '\x67a68951d4193f0e8fa03d80f97da58c', '\x7824bb88bc70b12f5c9b0cdbc85acdcce641675b57cc650502c3ef73b8219170', '\x022641dc62eb76f7de1fe21a6c6865e5fee711db9660e60fa147d71eda483c03');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 121, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960482, '{"key":"k92","value":"v","expires_at":"2027-01-30T12:09:20.482Z","until_forgotten":true}', '\x3e53983345cde7b8ee4f314cef6aa32c', '\x84377c324fb5114f9f1eff8d87b06566b00527427ba822a00d5b91ada4aa9b11', '\x93f2974e183619d6188ce4c738008f3d25cb6569bdc12eb06f4a0e2a9e218c04');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 122, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960487, '{"key":"k93","value":"v","expires_at":"2027-01-30T12:09:20.487Z","until_forgotten":true}', '\x40bf6ddb5417b45f56981af812eef2fc', '\x7c18116f38536f2578130155acb7c8a10102c6de587cf4825500fc055189a401', '\xebe5155d199aaeeebb17ff5f6cf13d8337b3ad8e4cbfa2fd028e135bf693b63b');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 123, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960491, '{"key":"k94","value":"v","expires_at":"2027-01-30T12:09:20.491Z","until_forgotten":true}', '\x20a4b91ec3a304d63da7585f1f7a0b2c', '\x7f76266048f7bf1ca99d50dfe3d9bba0dccb007cff8ba4e5df3f0600fad3c6a4', '\x1eaa1be505e59d0d3f570514d5454769e46675a8df802598e82550f1a9e1d352');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 124, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960496, '{"key":"k95","value":"v","expires_at":"2027-01-30T12:09:20.496Z","until_forgotten":true}', '\xa6ca8c83cb3a5e439a1fddfd31ca447f', '\xf401af73870730c34ac42b07e595728b89b7a5abf2778d91c1e2384de2ff4cb2', '\xf207bd74a4d30cde062c0465c3e32c6081532b8dc76c4d195d9d77f692a80657');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 125, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960501, '{"key":"k96","value":"v","expires_at":"2027-01-30T12:09:20.501Z","until_forgotten":true}', '\xeaf91436f4e696d5bf71e4de5296ec95', '\x4c135381b3abfcd085e0f23488b8fd3f5cbbaa667f4b2fea39dd4db949a6b6e9', '\x0de42b3c2be0c267992649844541777471357018000857e779a271fec05dc9e0');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 126, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960506, '{"key":"k97","value":"v","expires_at":"2027-01-30T12:09:20.506Z","until_forgotten":true}', '\xb3df6c6740eff30af95ad1ec07bd9d53', '\x229ceb6c19cec558a88f9fa5f21742d0ff7002403603692a811b1609119a5aa9', '\x4a1546e49399b86456095819e6fb2c30bf8d55876aac053a0d61f594f7c78324');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 127, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960511, '{"key":"k98","value":"v","expires_at":"2027-01-30T12:09:20.511Z","until_forgotten":true}', '\x9703fa9ba285c1f80eed7c54c9d81229', '\x484786fc50d09ff95dceccc13fa20b28ce809dd0bf1582767c88a318d9597774', '\xb9eb9085d35e5068c38ce0b4b880b56995fae4c53f1f7b8ad5090c2969745dff');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 128, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960515, '{"key":"k99","value":"v","expires_at":"2027-01-30T12:09:20.515Z","until_forgotten":true}', '\xb38e4c1a2a9de06ad0050811b62a8ae7', '\xd8fc731ca126a436226e1b9eb756d6b095e505e3ecd23c84699aab2145133fde', '\x02c3a1b51e0207f88c69f018dd7fe9106ed2c14b9d7f74e66bc6c08f60717ad5');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 129, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960531, '{"key":"k100","value":"v","expires_at":"2027-01-30T12:09:20.531Z","until_forgotten":true}', '\xb3f522f79142255840e0e3f306711850', '\x284decc017c56f77de4939e01c1422080d92a8b65f0cd7a21361ef0c6ec4e662', '\x452196857c27d73a36a45dea6d0ba68920d714b51e86eba5be541dc85f10eb23');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 130, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960537, '{"key":"k101","value":"v","expires_at":"2027-01-30T12:09:20.537Z","until_forgotten":true}', '\x2fbd76899bf1cc6b3cf0c98e9611b60e', '\x7cff467ff226bb15556a400a8bd4b0534f385edacd64a3a31e6dafc463964326', '\x431070f0d2e58eb20167496c80d1ebf6d235ae5561d952667a366a7d66a93264');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 131, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960542, '{"key":"k102","value":"v","expires_at":"2027-01-30T12:09:20.542Z","until_forgotten":true}', '\x13cfae22c51db3d1c0e828ce89531108', '\xd771cebbe0b8e0751db492c1114760809e6afa151bf07e7ac9b58d4f489dca5b', '\xb57b886ba7eb510f4c362778cc5c4c22192c095e3afb0de5f50000d2271dfe0d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 132, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960548, '{"key":"k103","value":"v","expires_at":"2027-01-30T12:09:20.548Z","until_forgotten":true}', '\xd9179b6e1f7e0ae69f959632ae31ba2e', '\x213ff57f0005880a116c18688b30d1b061e80691d4c6fa22a1332b3529e750b9', '\x23092ec891133e09fb03b8850781f5d81e4d40e5de44b2c5096e4ae3dbe200eb');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 133, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960554, '{"key":"k104","value":"v","expires_at":"2027-01-30T12:09:20.554Z","until_forgotten":true}', '\x679094bd95b6a114d1c4d4abc77bd8ab', '\xdf39e983aea947fa1288526b929839c7ac0f2a1c544b22608c4057103240eb5e', '\x0991d04f9d165633bf2aa6f59cc5bd8099335d16cea7629032812ba7060fba65');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 134, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960559, '{"key":"k105","value":"v","expires_at":"2027-01-30T12:09:20.559Z","until_forgotten":true}', '\x4266c2cd186cd30579d7af133a45660f', '\x208ecfeaea832e5c2f72d0ded94015ba9bb4645de43cb6ebecc84e69a11ed49a', '\xd7c634754a64f59de6112bae176bf79d280da9dd6b79830daf7bb7869c925b57');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 135, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960564, '{"key":"k106","value":"v","expires_at":"2027-01-30T12:09:20.564Z","until_forgotten":true}', '\x16831ffdcdf334e3a3f9b80c9f4e3c41', '\xff62803612edfe06cc6cf8560d1641356462150513719f455d072db8d10a2ad5', '\xad248f54c228778cfbe0a4b5842ff46db6c93ba75e538d520823e5186cd9c40e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 136, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960570, '{"key":"k107","value":"v","expires_at":"2027-01-30T12:09:20.570Z","until_forgotten":true}', '\x040b27793b25efcbd951232c37ea558f', '\x4ea6fd77e91b0611a4518fb3b2e4b57a2cafefc486a5524d25421c6bd5b42727', '\xec529598b9867422d4b8083df44c57278b7640f566bf0871552a685c7869165d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 137, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960575, '{"key":"k108","value":"v","expires_at":"2027-01-30T12:09:20.575Z","until_forgotten":true}', '\xccefd8e8b13d0b84ef8fd7423b3b401f', '\xae6cc2115643e356d009ff5fc39b812ce67d82b48aa6738a027622745842fcb1', '\x60c35c749f689047cd1d6eab364b9ef58647a4930746b24c29820f23a2195f5f');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 138, 1, 'memory_kept', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960581, '{"key":"k109","value":"v","expires_at":"2027-01-30T12:09:20.581Z","until_forgotten":true}', '\x83a297138daa7836620ebe99d00786f8', '\x92cfa818fdaa0148358e9d362273def11967f67cb5f2d3a158cb52e7a210ac73', '\x54f57c7e41bfa127599ce0a169513df6e406c8733b648b73997edd4f647d371d');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 139, 1, 'memory_forgotten', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960588, '{"key":"k1"}', '\x01f0c79261bf193df2fd303bafd2c8eb', '\x10f65a5ce871294caca8f9e544e4aed3ea2865a8cfa52970cadadc057c8791ec', '\xf5f196d8d6741c27b90379cc25ea972cd8e0b07ecc1e96fc578519f6080e1268');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 13, 1, 'incident_answered', NULL, 1798718960882, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9","kind":"dismissed","by":{"name":"owner"}}', '\x5cfd3bd541e98331803f88ffe00ea26a', '\xe379d02c8fe824b69b0c658be871af181a2355c473127c352155366563f99e53', '\xd6e1780abcf0d0d0a12d8658e8c096c2aa861781e925eb2915008553cb003436');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 140, 1, 'capsule_sealed', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960597, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\xfbb1ec019612c7594a8c8b42d799f495', '\x02733ccda767ccc6a9086b244d69786debda48d2997d7bd66b3895d3cce02513', '\xc613c2a887e8b8dd9394d1571cdcdb5d2324710f2d03da41764433bbb638e58e');
INSERT INTO delx.events VALUES (6978493047063938827, 'ada', 141, 1, 'session_closed', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', 1798718960597, '{"by":"agent","reason":"the reason","epitaph":"the epitaph","succession_policy":"successor_allowed"}', '\x884a4f4d8cc8031b3bcc2047f0038794', '\x7f82fb1ac10e173284e9649a4ebbc40246bc1c124043ec939019bc16c64ddc72', '\xac7501ae8ae6a1822948c9c14fa7d8e3b6a471df1ecd45394a424b438f68282c');
INSERT INTO delx.events VALUES (6978493047063938827, 'bo', 22, 1, 'erased', NULL, 1798718960625, '{"first":2,"last":2,"include_seals":false,"by":{"name":"owner"}}', '\x4117aaf7bffc9c7e6eb29163bf3cddf1', '\xfb54636cc54f948941c9f4a562308c13102e69cc3ece14fa7c36ffe3c41c3979', '\xf93e10de8658ec5457817b8c8859925d05a2a5503730e351a7e7a331c2e29df2');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 1, 1, 'fleet_changed', NULL, 1798718960663, '{"kind":"erased","payloads":1,"copies":0,"by":{"name":"owner"}}', '\x239c451378126fc542a3b524f6afdb49', '\xac5d40f8417635d3787266c3e291b288e79c434ee3eafb86d57e1f806bf38cda', '\x0ec6ea64fb247fc12886f05791b688f0ded356a01e1e3ebd3c0cc669dbe2e622');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 1, 1, 'controller_named', NULL, 1798718960674, '{"controller_id":"night"}', '\x8aeb3cad15dd8a25109cc61dd212344a', '\xe0423037096d220de54417c0abdb5b7191707d5ed705f0fbddd0cdc2d11e550e', '\x822997f254fc7fbe38cb34ac96868bddaf9138582579c9dfdb9ce1f8e0b7edc5');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 2, 1, 'health_changed', NULL, 1798718960674, '{"condition":"healthy","reasons":[]}', '\xcf376f47bfa6d5c5d4b5a0447e88a5ae', '\x73b4950320ab864138cbb1745967bc599e7fc14964a01149c06cbe17fc1771dc', '\xfdc22022017673ad0f9e679e6872539dfae26c314d2e7d41078b2f645a29e518');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 3, 1, 'session_opened', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960684, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x0dae08ba15bd85af329b568e0e1aabc8', '\xb15860f988b94fdac5f1d27f3110ec6447aa4373f7d6566d5730c0f017b8ac85', '\xb6d072c3444c7480075f422dd27dac54c69dbd79ee22d9a105e22839b0b12db0');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 4, 1, 'failure_reported', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960684, '{"incident_id":"01a2cc01-342c-7e3e-b5c4-fdce3c3d1c92","fingerprint":"v2-30a66bf86a1420c8","text":"No module named yaml","extract":{"version":6,"headline":"No module named yaml","missing":"yaml"},"urgency":"medium","diagnosis":{"failure_type":"error","cause":"dependency","retry":"never_unchanged","signals":["no module named"],"confidence":0.9},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"pytest"},"repeats":1,"offer":{"verdict":"act","action":{"id":"dependency-check-environment","text":"Check that `yaml` is declared and installed for the interpreter or runtime that really runs the code.","verify":"It loads in a one-line test in that environment.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xcb74668c06e5bd584958f10292c56aac', '\xefc2fe3cb7fbf4aa40743f5c1657a240138c30d5b8718fe0e3b14cad7de86146', '\x32417f05aa08f558bab6552327664c2b84bc4d09b36fa78fc09cf67dbca30089');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 5, 1, 'failure_reported', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960706, '{"incident_id":"01a2cc01-342c-7e3e-b5c4-fdce3c3d1c92","fingerprint":"v2-30a66bf86a1420c8","text":"No module named yaml","extract":{"version":6,"headline":"No module named yaml","missing":"yaml"},"urgency":"medium","diagnosis":{"failure_type":"error","cause":"dependency","retry":"never_unchanged","signals":["no module named"],"confidence":0.9},"regression":false,"novel":false,"operation":{"tool":"Bash","command":"pytest"},"repeats":2,"offer":{"verdict":"act","action":{"id":"dependency-check-environment","text":"Check that `yaml` is declared and installed for the interpreter or runtime that really runs the code.","verify":"It loads in a one-line test in that environment.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xd8d3ddab33ddcf7c7e9011caf98706cd', '\x270f87b7c4c2b526fb630c5e7a2b3e3c496a9a26b0214f87d5977270a2e34ec9', '\xaf21f87a8a9b281f15207a923373e6608fd4a2079fd20e93c4e46105ab89cb3d');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 6, 1, 'loop_noticed', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960706, '{"kind":"same_call"}', '\x37415ffd6d811aaafe1e91fa19fb354a', '\x1cee4b2322ca66a29ed650202379738edaa317ede35c68a8e258169e091531de', '\x402383cce3764bfb21f47dce29e7faf0736deee520dbdf1aed73ec9a02c3d2c3');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 7, 1, 'failure_reported', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960721, '{"incident_id":"01a2cc01-342c-7e3e-b5c4-fdce3c3d1c92","fingerprint":"v2-30a66bf86a1420c8","text":"No module named yaml","extract":{"version":6,"headline":"No module named yaml","missing":"yaml"},"urgency":"medium","diagnosis":{"failure_type":"error","cause":"dependency","retry":"never_unchanged","signals":["no module named"],"confidence":0.9},"regression":false,"novel":false,"operation":{"tool":"Bash","command":"pytest"},"repeats":3,"offer":{"verdict":"escalate","action":{"id":"escalate-1","text":"Stop, and give the escalation summary to a person: it was reported 3 times with no outcome, and repeating cannot fix it.","verify":"A person has answered with a decision or a change.","needs_approval":true,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x60df197b077365ec58b7e069fd165ec9', '\xb5634dae2d0a12e551a7992ddff368d3c7fc8fd14adbf873f2cea92d0d521531', '\x164dc051cf8a53987caf31740915bc15d9dd7b6fb63133d7b6ab7a8a9bce9e3b');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 8, 1, 'failure_reported', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718960734, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9","fingerprint":"v2-3295f11cff7d1541","text":"GET /v1/invoices returned HTTP 401: the access token has expired","extract":{"version":6,"headline":"GET /v1/invoices returned HTTP 401: the access token has expired"},"urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"text-b95dc7377af3","text":"A fix that worked before; get_recovery_action_plan gives its words.","verify":"The operation that failed now succeeds.","needs_approval":true,"source":"fleet","evidence":{"success":1,"partial":0,"failure":0}},"wait":null}}', '\xa548aa4ca138ce32c5db98c9d4b2fc1e', '\x62869fa399aa70bf2d4519f1d1ddfcf2bccde4186b99ab5a16af0c2bbbd9964c', '\x54f59850c97e6300ea5cd449ccb1daea7ed2f9219ef6e65166c2915f6c9bc2be');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 10, 1, 'answer_delivered', NULL, 1798718960797, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9"}', '\xac64f54d22ebea635f40bb868baccc78', '\x4d563b3f85b2b7ebfd51089598c0f86534a81ddd5b04d9496c5c8b770410a8ba', '\xc3949346cfa267a89044e14ad9c01bcd74235feba94138211b6af71a3ef15f62');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 12, 1, 'standing_kept', NULL, 1798718960882, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9","resolved_at":null,"dismissed_at":"2026-12-31T12:09:20.829Z","withdrawn_answer_was_delivered":false}', '\x9bdbcfc45a9d3bc56b5606ecc9baeec3', '\x83758560e17c9e40e9a13af2864697a15867d9ae1c3ef10e8a34573a03649188', '\x076af1a1484ecef89631ef0f9facb9ace715a0064f5b5a607fa4b3336adb6ba2');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 3, 1, 'fleet_changed', NULL, 1798718960933, '{"kind":"erased","payloads":1,"copies":0,"by":{"name":"owner"}}', '\x41c37745668518fde38b79eccb703f67', '\x8a707e1a171098ec0806de59f6fd31ab988c3a20db281b645ac9f3e21fac1e36', '\x780ad609ab1ed0c3a7b36eff7ad62c2ce6c4110b743d6cda483304e0b1e9ed43');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 9, 1, 'incident_answered', NULL, 1798718960769, NULL, NULL, '\x440a7eaec5bcd8862e787336ef21011a5b016d3df2660215f9cf53ced6e293e4', '\xa9e5d4a40acb814f9b85ccf6bf25efd9163966727dc38863a9ae2c9ce185df84');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 2, 1, 'fix_corrected', NULL, 1798718960781, NULL, NULL, '\x89309afb10432ba739dbca7342c76bad68c62ffe3351a2404b9e1a67ac9ffbc5', '\x3ea00eb2f782e28ea9cc9a0ec7aebfcc6e8d301d6aa0dd70964c096cabbf705b');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 15, 1, 'standing_kept', NULL, 1798718960981, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9","resolved_at":null,"dismissed_at":"2026-12-31T12:09:20.882Z"}', '\x2c63286717f5552064db862a93c4f1d8', '\x802738282980659aced5aed1a677ff998896fea3f9454500a0b15c6afd04ac43', '\x796a79b3f6bdc5dc6714cac15f48d4f6cb4208472f3b096ccad06650fc825bf8');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 16, 1, 'erased', NULL, 1798718960981, '{"first":9,"last":9,"include_seals":false,"by":{"name":"owner"}}', '\x4fecd983c96763c055e25cc0ca03811d', '\x2a1d5c9579b224656e0160d5620ec7be30dcf33cc11f4cd78e7c5978acb8c4f7', '\xf450b0a0898901f10eff29187286a3331e274f7d7b4a891c4ee4c34e805ddec3');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 4, 1, 'erased', NULL, 1798718961011, '{"first":2,"last":2,"include_seals":false,"by":{"name":"owner"}}', '\x2b0e49b8531bdeecee62795c2f9b885a', '\xb498f98309b1ed622f8b2c18bca2c7334fa4b79f6965a447515c0f90dcfa692b', '\x2cbb85032d7dcd931ba11e5db3a9d58822825ca12db3e655c7429ed0efd33586');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 5, 1, 'fleet_changed', NULL, 1798718961039, '{"kind":"erased","payloads":2,"copies":0,"by":{"name":"owner"}}', '\x9f3746b02af4aab698d373c820c91768', '\xddbd6650d45f9015df58cebc9b9e354b8d5fe61335c6832535cb43d007802729', '\x477149f470948e7cc0cb5e765ac192811610c4f67cc868ff19d1912479688e54');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 6, 1, 'fleet_changed', NULL, 1798718961067, '{"kind":"pattern_added","by":{"name":"owner"}}', '\x2738869117c43cbdb880e7441a60bd3e', '\x612deb2d3ef2d5031fff024e43f4b7e2403ac7804a57fa3c4b44e5532b13a2f1', '\xbbd799a4e5e8ccec9df56440a15dd00788cfb2465133e8dfe14d2b3160c725eb');
INSERT INTO delx.events VALUES (6978493047063938827, 'delx:operator', 7, 1, 'fix_corrected', NULL, 1798718961147, '{"action_id":"text-9e3b9c6bbe9f","status":"pinned","failure":{"text":"The volume is read-only","fingerprint":"v2-089a77d8d93b1fd9","extract":{"version":6,"headline":"The volume is read-only"},"cause":"unknown"},"wording":{"text":"Page the storage team","needs_approval":false},"by":{"name":"owner"}}', '\x5ae499f1e7a0029eff55b67014168858', '\x8ac0a61af568870296364a2237373157218b4876f2fc5e488e2b8697a83adfc1', '\x2d949958437d97e0e812a97fdb687d5ae3a8f8d387925d53dbad777a8247df13');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 17, 1, 'failure_reported', '5d61af91-f97b-4b54-bb4c-d388008bff89', 1798718961211, '{"incident_id":"01a2cc01-363b-72de-8bde-8669a4b14b2c","fingerprint":"v2-1ab9cfeb75ae27db","text":"The build hangs","extract":{"version":6,"headline":"The build hangs"},"urgency":"high","diagnosis":{"failure_type":"timeout","cause":"timeout","retry":"verify_first","signals":["hang"],"confidence":0.54},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"check-effect","text":"Check whether the operation took effect, wholly or in part, by reading the state it should have changed. Repeat nothing yet.","verify":"You can say what was applied and what was not.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x9a1d3b48aa48273a13546c47750cf4c0', '\x948eedbb18d4901c5120e399024c15c04cee62250034b4101f8e03ae0ce22d55', '\xe018413bcd3d9ffb5cad165c4514151635df86970e7a09aa87da13276b9776d2');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 18, 1, 'answer_delivered', NULL, 1798718961211, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9"}', '\xa324baab686f1b7022582b4183bb46e1', '\xd62ac4ec05fcb047e65ab90d498e68eee58079aa26b3b33759a584d80c3f4e81', '\x1337de2466fc68721547c4e0498e7e95f080fb97596deaba4d738b5872bcd3b9');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 19, 1, 'offer_missed', NULL, 1798718961273, '{"incident_id":"01a2cc01-345e-7f44-8bbf-8a974a0ccdc9"}', '\xf39963e55ed7312dbbae3b3bfc45a16a', '\x717e10382ee2b4293b06a9087daf9c50b236ee4c44c9c0cdd3972407ac2f2933', '\x094952c0420c650b234837f966cab80eefa0a15331b1da5cec6ff39fe6e1fe80');
INSERT INTO delx.events VALUES (6978493047063938827, 'dee', 20, 1, 'offer_missed', NULL, 1798718961273, '{"incident_id":"01a2cc01-363b-72de-8bde-8669a4b14b2c"}', '\x9c34b5d6a6d0f3268bfe6b01882f7d88', '\xe7374500a570d7b01fdb1fa00691a0c1d6cd5a837d8193fb1e7a2f540801e4c6', '\xc82afce6f25a2aaecf85c0e76501fc7dc54962cb65ebffc8d01a7fa9dc11374b');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 4, 1, 'webhook_changed', NULL, 1798718962285, '{"webhook_id":"36fb6ad4-14f8-450e-8926-4f28b380a7bc","events":["incident"]}', '\x998e49ecb5c6c5c0f7f1265dccdb873c', '\xe857435035b22920b2efaa07249a5b05cc875b820b195e7de48a14019debdbbe', '\xe68055aa5dc121d3ad6714ac0ffbce44c789e9837fdb679708211330d2c2625a');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 6, 1, 'failure_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962299, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","fingerprint":"v2-01ba4719c80b6fe9","text":"Exit code 137","extract":{"version":6,"headline":"Exit code 137","is_vague":true},"urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x55b5a11e24078b6db9e00266ecb2aba6', '\x8fa96ce301efba2ae176527244cd06026340403e55a58f8dc821c6e7701637a6', '\xede2821b63a36ad1112fa901f31c0e7a6abd4c8eab9683be3453f0c813a1d511');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 8, 1, 'failure_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962322, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","fingerprint":"v2-01ba4719c80b6fe9","text":"Exit code 137","extract":{"version":6,"headline":"Exit code 137","is_vague":true},"urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"escalate","action":{"id":"escalate-1","text":"Stop, and give the escalation summary to a person: it was reported 3 times with no outcome, and repeating cannot fix it.","verify":"A person has answered with a decision or a change.","needs_approval":true,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xd9e74c96a24219969c8c22c6041071e4', '\xc67359b916627afc91f7070efc5b7207ff828a70598e2a1a552ad379467caa8d', '\xd1b1dbaea30e5cedae8bd628736f9ca8157f1ea1b282fba74fd99e9477fcc650');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 9, 1, 'outcome_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962332, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","action_id":"text-7db73b13de76","action_taken":"Ran it again","is_vague":true,"outcome":"partial","closes":false,"metrics":{}}', '\x7d5a17361eca1d4809b2948c41440205', '\xfc879a98247b2464f17affcf6d6fe8eb32ff4794c3b7703fd7933acdc60e7cf1', '\x678c9674f64e73cef81a46b24648cc1191157f151819ebc863f87c42e1fa2783');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 10, 1, 'outcome_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962344, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","action_id":"escalate-1","action_taken":"Did as suggested","is_vague":true,"outcome":"failure","closes":false,"metrics":{}}', '\xe754b42e30dd17394aa9568145ff34fd', '\x67eabb585f5ec176c0be24d61542760deb5e440c6529e0f7516af9a0549c9d70', '\x551b9fb26b48db749a2de14670216ca12cf5ea462cee0754289c105d2aa13c33');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 11, 1, 'plan_offered', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962344, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xa0362513fadb2e9d36aabffaf20e220b', '\x48e90bcba56f2c6e25a9c78826ce14a6fec330c0011878b5306f68a2e19ecd37', '\xb043d3afa23c998918949307d891e14ea651949e6f74be6d1e2a60215264950f');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 15, 1, 'session_opened', 'd3e13ffd-4ffd-4b0f-aa52-0ffc4938cbe2', 1798718962418, '{"context_id":"trace 4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b","agent_name":null,"source":"otlp","controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\xc19c038692277c86100c389717af1b8d', '\x789c64fbc39dd98751ff45caa2cb39325c03767ff78bc7069fc6bf4e26119f35', '\x7c1461a92093b2c96a7cb76abedb51b9e0c72a55d017b6a90cd77aadbab83917');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 16, 1, 'failure_reported', 'd3e13ffd-4ffd-4b0f-aa52-0ffc4938cbe2', 1798718962418, '{"incident_id":"01a2cc01-3af2-7b1a-8e24-7e329e55ab55","fingerprint":"v2-8ebca6153d997eb6","text":"ValueError: no such stage","extract":{"version":6,"headline":"ValueError: no such stage"},"urgency":"medium","diagnosis":{"failure_type":"rejection","cause":"invalid_request","retry":"never_unchanged","signals":["output format","value"],"confidence":0.6},"regression":false,"novel":true,"operation":{"tool":"update_deal","command":null},"repeats":1,"trace_id":"4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b","offer":{"verdict":"act","action":{"id":"request-fix-named-field","text":"Find the field or argument that the error names, compare it with the current schema or `--help`, and correct only that.","verify":"The request passes validation, or names another field.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xc8d942d0e5047b22c4f6785d0c3909b1', '\x86b3ebac3b6d56f83d0ff0c11a0d704bf779fd3b2e313c241ca44656f8f77986', '\x948426639edf343ecc675fef6afdb5dcd0e992606ecaf6bfbaab7b67b3967fe3');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 5, 1, 'session_rejoined', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962293, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x124c9630eedca4ab0844ca4e8a8449a9', '\xd15b16c1de0615d634303955f528daf425a3fc1497081d6c8bef082186f618d0', '\xa0a65eb826f6b29b07d327fe3cb10e45bc250df2533def11685f781a303345a8');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 7, 1, 'failure_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962311, '{"incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","fingerprint":"v2-01ba4719c80b6fe9","text":"Exit code 137","extract":{"version":6,"headline":"Exit code 137","is_vague":true},"urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x7ff045ef4144b31810690adc9a4296c3', '\xbdd88fae0bba40a74f7d9c3f95c595704becbd3da8af84dee9be49e490bcafad', '\x7e1732dd693cb78d41e55b5fc7b7f72fe14f1e35b5e9edf8bb8eb089191b1787');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 12, 1, 'failure_reported', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962363, '{"incident_id":"01a2cc01-3abb-7c84-8115-00fdd447275d","fingerprint":"v2-7314a18b08ac6689","text":"HTTP 429, retry after 30 s","extract":{"version":6,"headline":"HTTP 429, retry after 30 s"},"urgency":"high","diagnosis":{"failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"confidence":0.95},"regression":false,"novel":true,"offer":{"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":{"seconds":30,"nth":1}}}', '\xa2428567d7f323a840d27a2217f3eca4', '\xbee8617496c8c6fe9c837c9e0d7097298febadc8325dc5a97b829d4656797efb', '\x5db487f825e2154f74dfaef0552893b1b4d84abb7014be0fb3d87844eca229bb');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 13, 1, 'health_changed', NULL, 1798718962386, '{"condition":"degraded","reasons":["blockers reported"]}', '\xd3bbc59a9f1cc06d6b9f06ce93020393', '\xf9c1d235490664f0cf07433ca93777e66cf8f7e311a7639b1560b9b067a34d42', '\x86899c6a2bab2efe47c5fbce30edd3efa2f806a027cc65d2101ea4f281259002');
INSERT INTO delx.events VALUES (6978493047063938827, 'cy', 14, 1, 'state_described', '7de3217a-ae0f-455e-9848-63ae5971748a', 1798718962398, '{"text":"Hello from A2A"}', '\x1ad20a2f6218f6e8cda27e540e4e0321', '\x938ec0f17f7f83d2c787a1d792195a0c872de3cdb5a016adc8b6994377aaf593', '\x19700f767e6852612699725481373a282c87c2261da03154b6da12a5f162900f');
INSERT INTO delx.failed_spans VALUES (6978493047063938827, 'cy', '4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b', '0101010101010101', 'trace 4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b', 1798805362413, '["4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b",{"id":"0101010101010101","parent":null,"is_parent_watched":false,"kind":"tool","started_micros":0,"ended_micros":0,"error":578335709,"service":3820012610,"names_agent":false,"is_counted":true}]');
INSERT INTO delx.fleet_keys VALUES ('a64947c51596', 6978493047063938827, '\xea4fa830f124e1ded576bd31bd2c8703ef0e9280e5da66fc8c21d52540fd26c8', 1798718947553, NULL, 'agent', NULL, NULL, 1798718947573);
INSERT INTO delx.fleet_keys VALUES ('a7859b062050', 6978493047063938827, '\x9084017a0af7a96f590b55138ee14b90e6a07c5f8ba8484d3a09e9340a94ee98', 1798718961173, NULL, 'viewer', 'Wall', 4070908800000, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (6978493047063938827, 'team');
INSERT INTO delx.idempotency VALUES (6978493047063938827, 'cy', 'quick_operational_recovery', '\x200651a8b2d5912f692db89468a7d47d86a3ed6844f48f1b15f2be1d9c9a7e5e', '\xf798de55f965685ae50a88f75d86b1e2a0230ce37ec92c1e4540ab16a14b2862', '{"output":{"ok":true,"agent_id":"cy","session_id":"7de3217a-ae0f-455e-9848-63ae5971748a","next_action":"report_recovery_outcome","incident":{"id":"01a2cc01-3abb-7c84-8115-00fdd447275d","fingerprint":"v2-7314a18b08ac6689","headline":"HTTP 429, retry after 30 s","failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"occurrences":1,"regression":false,"retry_after_seconds":30},"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"refuted":[],"structured_recovery":{"diagnosis":"The service is throttling requests for the moment (evidence: HTTP 429, retry after).","recovery_steps":["Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request.","The request is accepted."],"continuity_artifact":"Open rate_limited incident; awaiting the outcome of rate-wait-for-window.","confidence":0.95},"reasoning_engine":{"provider":"rules","fallbacks":[]},"diagnosis_type":"rate_limit","root_cause":"quota_or_burst","score":25,"risk_level":"high","mortality_awareness":{"continuity_anchors":[]}},"text":[[true,"Session ID: 7de3217a-ae0f-455e-9848-63ae5971748a"],[true,"Failure: rejection/rate_limited, retry backoff, occurrence 1."],[false,"The service is throttling requests for the moment (evidence: HTTP 429, retry after)."],[true,"Verdict: wait."],[true,"1. Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request."],[true,"2. Check: The request is accepted."],[true,"3. Call report_recovery_outcome with the outcome, action_id rate-wait-for-window, incident_id 01a2cc01-3abb-7c84-8115-00fdd447275d."]],"meta_keys":["diagnosis_type","root_cause"],"compact_keys":["incident","verdict","action","refuted","harmful","utility","escalation","similar","lesson","answers"]}', 1798805362363);
INSERT INTO delx.idempotency VALUES (6978493047063938827, 'cy', 'report_spans', '\xe323aa4832d329fee34c204b0fb0d6713214e5869da1ef5741323a148af032ba', '\x2979d9b2f616c7f4d93c96b0ea81c8a072419c04a9fd4318093c393c81a8deb2', '{"output":{"ok":true,"agent_id":"cy","session_id":"d3e13ffd-4ffd-4b0f-aa52-0ffc4938cbe2","next_action":"resume_session","score":40,"risk_level":"medium","mortality_awareness":{"continuity_anchors":[]}},"text":null,"meta_keys":[]}', 1799410162418);
INSERT INTO delx.incidents VALUES (6978493047063938827, 'bo', '01a2cc01-3095-7fc0-baaf-06eb4f4d6ca7', 'v2-09c318c1c532d0e5', 6, NULL, 0, '\xde001aa26964c41001a2cc0130957fc0baaf06eb4f4d6ca7ab66696e6765727072696e74b376322d30396333313863316335333264306535a8686561646c696e65b74e6f207370616365206c656674206f6e20646576696365a773756d6d617279b74e6f207370616365206c656674206f6e20646576696365a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a56572726f72a56361757365a96469736b5f66756c6ca57265747279af6e657665725f756e6368616e676564a77369676e616c7391a86e6f207370616365aa636f6e666964656e6365cb3fef0a3d70a3d70aaa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964c0ae66697273745f706f736974696f6e06ad6c6173745f706f736974696f6e07a96f70656e65645f6174cf000001a2cc013095a96c6173745f7365656ecf000001a2cc013095ab7265736f6c7665645f6174cf000001a2cc0130a8a773657373696f6ec410a73e186cccc64a089b43bd25111abc15ab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747301a5776169747300ae6177616974735f6f7574636f6d65c2ac7761735f7265706f72746564c2aa6f7065726174696f6e739182a4746f6f6ca442617368a7636f6d6d616e64a46d616b65a56f6666657283a776657264696374a3616374a6616374696f6e86a26964af6469736b2d66696e642d7573616765a474657874d96c46696e64207468652066756c6c20766f6c756d6520616e6420776861742066696c6c732069742028606466202d68602c20606466202d69602c20606475202d786860292c20616e64207768657468657220736f6d657468696e67206973207374696c6c2067726f77696e672ea6766572696679d92e596f75206b6e6f772074686520766f6c756d6520616e6420697473206c61726765737420636f6e73756d6572732eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a5776f726473bd6e6f207370616365206c656674206f6e20646576696365206d616b6520', 1798718959765, '', 'disk_full', 'no space left on device make ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'ada', '01a2cc01-304d-7fa3-b2cc-ad3013b84e90', 'v2-3295f11cff7d1541', 4, NULL, 0, '\xde001aa26964c41001a2cc01304d7fa3b2ccad3013b84e90ab66696e6765727072696e74b376322d33323935663131636666376431353431a8686561646c696e65d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e206861732065787069726564a773756d6d617279d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e206861732065787069726564a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a972656a656374696f6ea56361757365ae61757468656e7469636174696f6ea57265747279af6e657665725f756e6368616e676564a77369676e616c7393ac546f6b656e45787069726564a84854545020343031a3474554aa636f6e666964656e6365cb3fef0a3d70a3d70aaa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964ae66697273745f706f736974696f6e04ad6c6173745f706f736974696f6e08a96f70656e65645f6174cf000001a2cc01304da96c6173745f7365656ecf000001a2cc01307bab7265736f6c7665645f6174cf000001a2cc01307ba773657373696f6ec410df9916e3857d4d05b57ba93e3e17f7daab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747300a5776169747300ae6177616974735f6f7574636f6d65c2ac7761735f7265706f72746564c3aa6f7065726174696f6e7390a56f6666657283a776657264696374a3616374a6616374696f6e86a26964b4617574682d726566726573682d65787069726564a474657874d97f476574206120667265736820746f6b656e207468726f75676820746865206e6f726d616c2072656672657368206f72206c6f67696e20666c6f772c20616e64206d616b652073757265207468652072756e6e696e672070726f63657373206c6f61647320697420696e7374656164206f66206120636163686564206f6e652ea6766572696679d929416e206964656e746974792063616c6c20737563682061732077686f616d692073756363656564732eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747301a7726566757465649183a9616374696f6e5f6964b1746578742d656361373631643438333537ac616374696f6e5f74616b656eab41736b656420616761696ea574696d657301a5776f726473d93f67657420763120696e766f696365732072657475726e6564206874747020343031207468652061636365737320746f6b656e20686173206578706972656420', 1798718959693, 'the controller_id', 'authentication', 'get v1 invoices returned http 401 the access token has expired ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'dee', '01a2cc01-342c-7e3e-b5c4-fdce3c3d1c92', 'v2-30a66bf86a1420c8', 4, 499644, 1, '\xde001ba26964c41001a2cc01342c7e3eb5c4fdce3c3d1c92ab66696e6765727072696e74b376322d33306136366266383661313432306338a8686561646c696e65b44e6f206d6f64756c65206e616d65642079616d6ca773756d6d617279b44e6f206d6f64756c65206e616d65642079616d6ca869735f7661677565c2a76d697373696e67a479616d6ca9646961676e6f73697385ac6661696c7572655f74797065a56572726f72a56361757365aa646570656e64656e6379a57265747279af6e657665725f756e6368616e676564a77369676e616c7391af6e6f206d6f64756c65206e616d6564aa636f6e666964656e6365cb3feccccccccccccdaa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964a56e69676874ae66697273745f706f736974696f6e04ad6c6173745f706f736974696f6e07a96f70656e65645f6174cf000001a2cc01342ca96c6173745f7365656ecf000001a2cc013451ab7265736f6c7665645f6174c0a773657373696f6ec4105d61af91f97b4b54bb4cd388008bff89ab6f6363757272656e63657303b2756e616e7377657265645f7265706f72747303a5776169747301ae6177616974735f6f7574636f6d65c3ac7761735f7265706f72746564c2aa6f7065726174696f6e739182a4746f6f6ca442617368a7636f6d6d616e64a6707974657374a56f6666657283a776657264696374a8657363616c617465a6616374696f6e86a26964aa657363616c6174652d31a474657874d97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742ea6766572696679d9324120706572736f6e2068617320616e73776572656420776974682061206465636973696f6e206f722061206368616e67652eae6e656564735f617070726f76616cc3a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f66666572739186a26964bc646570656e64656e63792d636865636b2d656e7669726f6e6d656e74a474657874d965436865636b2074686174206079616d6c60206973206465636c6172656420616e6420696e7374616c6c656420666f722074686520696e746572707265746572206f722072756e74696d652074686174207265616c6c792072756e732074686520636f64652ea6766572696679d9304974206c6f61647320696e2061206f6e652d6c696e65207465737420696e207468617420656e7669726f6e6d656e742eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a5776f726473bc6e6f206d6f64756c65206e616d65642079616d6c2070797465737420', 1798718960684, 'night', 'dependency', 'no module named yaml pytest ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'dee', '01a2cc01-345e-7f44-8bbf-8a974a0ccdc9', 'v2-3295f11cff7d1541', 8, NULL, 0, '\xde001ca26964c41001a2cc01345e7f448bbf8a974a0ccdc9ab66696e6765727072696e74b376322d33323935663131636666376431353431a8686561646c696e65d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e206861732065787069726564a773756d6d617279d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e206861732065787069726564a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a972656a656374696f6ea56361757365ae61757468656e7469636174696f6ea57265747279af6e657665725f756e6368616e676564a77369676e616c7393ac546f6b656e45787069726564a84854545020343031a3474554aa636f6e666964656e6365cb3fef0a3d70a3d70aaa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964a56e69676874ae66697273745f706f736974696f6e08ad6c6173745f706f736974696f6e13a96f70656e65645f6174cf000001a2cc01345ea96c6173745f7365656ecf000001a2cc01345eab7265736f6c7665645f6174c0ac6469736d69737365645f6174cf000001a2cc0134f2a773657373696f6ec4105d61af91f97b4b54bb4cd388008bff89ab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747301a5776169747300ae6177616974735f6f7574636f6d65c2ac7761735f7265706f72746564c3aa6f7065726174696f6e7390a56f6666657283a776657264696374a3616374a6616374696f6e86a26964b1746578742d623935646337333737616633a474657874d9434120666978207468617420776f726b6564206265666f72653b206765745f7265636f766572795f616374696f6e5f706c616e2067697665732069747320776f7264732ea6766572696679d927546865206f7065726174696f6e2074686174206661696c6564206e6f772073756363656564732eae6e656564735f617070726f76616cc3a6736f75726365a5666c656574a865766964656e636583a77375636365737301a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a6616e7377657286a46b696e64a96469736d6973736564a474657874c0a26279a56f776e6572a26174cf000001a2cc0134f2ac64656c6976657265645f6174c0aa69735f63757272656e74c2a5776f726473d93f67657420763120696e766f696365732072657475726e6564206874747020343031207468652061636365737320746f6b656e20686173206578706972656420', 1798718960734, 'night', 'authentication', 'get v1 invoices returned http 401 the access token has expired ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'dee', '01a2cc01-363b-72de-8bde-8669a4b14b2c', 'v2-1ab9cfeb75ae27db', 17, 499644, 0, '\xde001aa26964c41001a2cc01363b72de8bde8669a4b14b2cab66696e6765727072696e74b376322d31616239636665623735616532376462a8686561646c696e65af546865206275696c642068616e6773a773756d6d617279af546865206275696c642068616e6773a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a774696d656f7574a56361757365a774696d656f7574a57265747279ac7665726966795f6669727374a77369676e616c7391a468616e67aa636f6e666964656e6365cb3fe147ae147ae148aa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964a56e69676874ae66697273745f706f736974696f6e11ad6c6173745f706f736974696f6e14a96f70656e65645f6174cf000001a2cc01363ba96c6173745f7365656ecf000001a2cc01363bab7265736f6c7665645f6174c0a773657373696f6ec4105d61af91f97b4b54bb4cd388008bff89ab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747300a5776169747300ae6177616974735f6f7574636f6d65c2ac7761735f7265706f72746564c3aa6f7065726174696f6e7390a56f6666657283a776657264696374a3616374a6616374696f6e86a26964ac636865636b2d656666656374a474657874d97c436865636b207768657468657220746865206f7065726174696f6e20746f6f6b206566666563742c2077686f6c6c79206f7220696e20706172742c2062792072656164696e67207468652073746174652069742073686f756c642068617665206368616e6765642e20526570656174206e6f7468696e67207965742ea6766572696679d92e596f752063616e20736179207768617420776173206170706c69656420616e64207768617420776173206e6f742eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a5776f726473b0746865206275696c642068616e677320', 1798718961211, 'night', 'timeout', 'the build hangs ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'cy', '01a2cc01-3a7b-7baf-ba8e-1833efa7d556', 'v2-01ba4719c80b6fe9', 6, 499644, 0, '\xde001ba26964c41001a2cc013a7b7bafba8e1833efa7d556ab66696e6765727072696e74b376322d30316261343731396338306236666539a8686561646c696e65ad4578697420636f646520313337a773756d6d617279ad4578697420636f646520313337a869735f7661677565c3a9646961676e6f73697385ac6661696c7572655f74797065a66d656d6f7279a56361757365ad6f75745f6f665f6d656d6f7279a57265747279af6e657665725f756e6368616e676564a77369676e616c7392a8636f646520313337ad6578697420636f646520313337aa636f6e666964656e6365cb3feb851eb851eb85aa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964ae66697273745f706f736974696f6e06ad6c6173745f706f736974696f6e0ba96f70656e65645f6174cf000001a2cc013a7ba96c6173745f7365656ecf000001a2cc013aa8ab7265736f6c7665645f6174c0a773657373696f6ec4107de3217aae0f455e984863ae5971748aab6f6363757272656e63657303b2756e616e7377657265645f7265706f72747300a5776169747301ae6177616974735f6f7574636f6d65c3ac7761735f7265706f72746564c3aa6f7065726174696f6e7390a56f6666657283a776657264696374a3616374a6616374696f6e86a26964b96d656d6f72792d7265647563652d776f726b696e672d736574a474657874d97b486f6c64206c657373206174206f6e63653a2068616c7665207468652062617463682073697a65206f7220746865206e756d626572206f6620706172616c6c656c20776f726b6572732c20616e642073747265616d206c6172676520696e7075747320696e7374656164206f66206c6f6164696e67207468656d2ea6766572696679d9335468652072756e20636f6d706c657465732077697468207065616b206d656d6f727920756e64657220746865206c696d69742eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f66666572739186a26964aa657363616c6174652d31a474657874d97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742ea6766572696679d9324120706572736f6e2068617320616e73776572656420776974682061206465636973696f6e206f722061206368616e67652eae6e656564735f617070726f76616cc3a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500b07061727469616c5f617474656d70747301af7061727469616c5f616374696f6e7391ac52616e20697420616761696eaf6661696c65645f617474656d70747301a7726566757465649183a9616374696f6e5f6964aa657363616c6174652d31ac616374696f6e5f74616b656ed97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742ea574696d657301a5776f726473ae6578697420636f64652031333720', 1798718962299, 'the controller_id', 'out_of_memory', 'exit code 137 ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'cy', '01a2cc01-3af2-7b1a-8e24-7e329e55ab55', 'v2-8ebca6153d997eb6', 16, 499644, 0, '\xde001ba26964c41001a2cc013af27b1a8e247e329e55ab55ab66696e6765727072696e74b376322d38656263613631353364393937656236a8686561646c696e65b956616c75654572726f723a206e6f2073756368207374616765a773756d6d617279b956616c75654572726f723a206e6f2073756368207374616765a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a972656a656374696f6ea56361757365af696e76616c69645f72657175657374a57265747279af6e657665725f756e6368616e676564a77369676e616c7392ad6f757470757420666f726d6174a576616c7565aa636f6e666964656e6365cb3fe3333333333333aa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964ae66697273745f706f736974696f6e10ad6c6173745f706f736974696f6e10a96f70656e65645f6174cf000001a2cc013af2a96c6173745f7365656ecf000001a2cc013af2ab7265736f6c7665645f6174c0a773657373696f6ec410d3e13ffd4ffd4b0faa520ffc4938cbe2ab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747301a5776169747300ae6177616974735f6f7574636f6d65c3ac7761735f7265706f72746564c2aa6f7065726174696f6e739182a4746f6f6cab7570646174655f6465616ca7636f6d6d616e64c0a56f6666657283a776657264696374a3616374a6616374696f6e86a26964b7726571756573742d6669782d6e616d65642d6669656c64a474657874d97746696e6420746865206669656c64206f7220617267756d656e74207468617420746865206572726f72206e616d65732c20636f6d706172652069742077697468207468652063757272656e7420736368656d61206f7220602d2d68656c70602c20616e6420636f7272656374206f6e6c7920746861742ea6766572696679d9365468652072657175657374207061737365732076616c69646174696f6e2c206f72206e616d657320616e6f74686572206669656c642eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a477616974c0ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a874726163655f6964d9203462346234623462346234623462346234623462346234623462346234623462a5776f726473d92576616c75656572726f72206e6f207375636820737461676520757064617465206465616c20', 1798718962418, 'the controller_id', 'invalid_request', 'valueerror no such stage update deal ');
INSERT INTO delx.incidents VALUES (6978493047063938827, 'cy', '01a2cc01-3abb-7c84-8115-00fdd447275d', 'v2-7314a18b08ac6689', 12, 499644, 0, '\xde001aa26964c41001a2cc013abb7c84811500fdd447275dab66696e6765727072696e74b376322d37333134613138623038616336363839a8686561646c696e65ba48545450203432392c2072657472792061667465722033302073a773756d6d617279ba48545450203432392c2072657472792061667465722033302073a869735f7661677565c2a9646961676e6f73697385ac6661696c7572655f74797065a972656a656374696f6ea56361757365ac726174655f6c696d69746564a57265747279a76261636b6f6666a77369676e616c7392a84854545020343239ab7265747279206166746572aa636f6e666964656e6365cb3fee666666666666aa72656772657373696f6ec2ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964ae66697273745f706f736974696f6e0cad6c6173745f706f736974696f6e0ca96f70656e65645f6174cf000001a2cc013abba96c6173745f7365656ecf000001a2cc013abbab7265736f6c7665645f6174c0a773657373696f6ec4107de3217aae0f455e984863ae5971748aab6f6363757272656e63657301b2756e616e7377657265645f7265706f72747301a5776169747301ae6177616974735f6f7574636f6d65c3ac7761735f7265706f72746564c3aa6f7065726174696f6e7390a56f6666657283a776657264696374a477616974a6616374696f6e86a26964b4726174652d776169742d666f722d77696e646f77a474657874d95a53656e64206e6f7468696e6720746f2074686973207365727669636520756e74696c20746865206c696d697427732077696e646f7720686173207061737365642c207468656e20726570656174206f6e6520726571756573742ea6766572696679b854686520726571756573742069732061636365707465642eae6e656564735f617070726f76616cc2a6736f75726365a8706c6179626f6f6ba865766964656e636583a77375636365737300a77061727469616c00a76661696c75726500a47761697482a77365636f6e64731ea36e746801ae6561726c6965725f6f666665727390b07061727469616c5f617474656d70747300af6661696c65645f617474656d70747300a77265667574656490a5776f726473ba6874747020343239207265747279206166746572203330207320', 1798718962363, 'the controller_id', 'rate_limited', 'http 429 retry after 30 s ');
INSERT INTO delx.lessons VALUES (6978493047063938827, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798718959818, 1799410159818, '{"cause":null,"words":"applic renew earli","scope":"applic"}', '{"author":"Ada","created_at":"2026-12-31T12:09:19.818Z","position":9,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-08T12:09:19.818Z"}}', 'text-3f4c0bf698ed', 'the applicability renew early ');
INSERT INTO delx.loops VALUES (6978493047063938827, 'dee', 6, 1798718960706, 'night');
INSERT INTO delx.outbox VALUES (6978493047063938827, 'cy', '36fb6ad4-14f8-450e-8926-4f28b380a7bc', 'incident', 1, 'e9593c52-68cf-45db-8359-f1dc86df4a55', 1798718962299, 1798718968030, 2, '{"event":"incident","agent_id":"cy","session_id":"7de3217a-ae0f-455e-9848-63ae5971748a","wellness":40,"entropy":0.15,"risk_score":15,"session_expires_at":"2026-12-31T13:39:22.299Z","tool":"quick_operational_recovery","timestamp":"2026-12-31T12:09:22.299Z","data":{"score":40,"risk_score":15,"health":"degraded","reasons":[],"last_beat_at":null,"next_action":"report_recovery_outcome","incident_id":"01a2cc01-3a7b-7baf-ba8e-1833efa7d556","headline":"Exit code 137","cause":"out_of_memory","diagnosis_type":"memory","root_cause":"out_of_memory","recovery_closed":false,"outcome":null}}');
INSERT INTO delx.outbox VALUES (6978493047063938827, 'cy', 'b02dd831-eeb9-414f-8cc2-0bb20e8ff129', 'task', 1, '46330cf5-dc32-46ed-a8b6-eb97809d03fe', 1798718962398, 1798718968287, 2, 'null');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 0, 0, 0, '\x86a661636365707492ce0040a009ce0060a00aa661636365737391cfdbff91ea00b0d003a36b383391ce0020b06fa36b383691ce0020b072a36b393591ce0020b07ba6e98081e3828b91ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 1, 0, 0, '\x85a36b333291ce0020b03ca36b383991ce0020b075a6726561736f6e92ce0010b011ce0040a01ba572656e657792cf7dbaf44a0030d007cf7e53225b0030b008a6e38292e9808191ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 2, 0, 0, '\x85a36b323491ce0020b034a36b333591ce0020b03fa773756d6d61726991ce0030b017a4776f726b92ce0040a009ce0060a00aa3e6b18291ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 3, 0, 0, '\x85a36b353691ce0020b054a26b3891ce0020b024a672697475616c91ce0030c015a5736861726591ce0020c014a6e69bb8e3829291ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 4, 0, 0, '\x89a56561726c6991cf7e53225b0030b008a36b313091ce0020b026a36b343391ce0020b047a36b343491ce0020b048a26b3691ce0020b022a36b363491ce0020b05ca36b373091ce0020b062a36b373591ce0020b067a86d61727a6970616e91ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 5, 0, 0, '\x84a36b313791ce0020b02da36b363191ce0020b059a176dc0064ce0020b01cce0020b01dce0020b01ece0020b01fce0020b020ce0020b021ce0020b022ce0020b023ce0020b024ce0020b025ce0020b026ce0020b027ce0020b028ce0020b029ce0020b02ace0020b02bce0020b02cce0020b02dce0020b02ece0020b02fce0020b030ce0020b031ce0020b032ce0020b033ce0020b034ce0020b035ce0020b036ce0020b037ce0020b038ce0020b039ce0020b03ace0020b03bce0020b03cce0020b03dce0020b03ece0020b03fce0020b040ce0020b041ce0020b042ce0020b043ce0020b044ce0020b045ce0020b046ce0020b047ce0020b048ce0020b049ce0020b04ace0020b04bce0020b04cce0020b04dce0020b04ece0020b04fce0020b050ce0020b051ce0020b052ce0020b053ce0020b054ce0020b055ce0020b056ce0020b057ce0020b058ce0020b059ce0020b05ace0020b05bce0020b05cce0020b05dce0020b05ece0020b05fce0020b060ce0020b061ce0020b062ce0020b063ce0020b064ce0020b065ce0020b066ce0020b067ce0020b068ce0020b069ce0020b06ace0020b06bce0020b06cce0020b06dce0020b06ece0020b06fce0020b070ce0020b071ce0020b072ce0020b073ce0020b074ce0020b075ce0020b076ce0020b077ce0020b078ce0020b079ce0020b07ace0020b07bce0020b07cce0020b07dce0020b07ece0020b07fa3e8ab8b91ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 6, 0, 0, '\x82a36b383491ce0020b070a36b393091ce0020b076');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 7, 0, 0, '\x87a2626f92ce0040a009ce0060a00aa763757272656e7491ce0030900fa36b383191ce0020b06da36b393791ce0020b07da46d75737491ce0040b019a36f757491ce0140a00ba3e9808191ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 8, 0, 0, '\x82a36b323191ce0020b031a36b333091ce0020b03a');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 9, 0, 0, '\x89a0dc0077cfdbff91ea00b0d003cf7dbaf44a0030d007cf7e53225b0030b008ce0040a009ce0060a00ace0140a00bce0050a00cce0030900dce0010900ece0030900fce0010b011ce0020c012ce0010c013ce0020c014ce0030c015ce00a0b016ce0030b017ce0040b019ce0040a01bce0020b01cce0020b01dce0020b01ece0020b01fce0020b020ce0020b021ce0020b022ce0020b023ce0020b024ce0020b025ce0020b026ce0020b027ce0020b028ce0020b029ce0020b02ace0020b02bce0020b02cce0020b02dce0020b02ece0020b02fce0020b030ce0020b031ce0020b032ce0020b033ce0020b034ce0020b035ce0020b036ce0020b037ce0020b038ce0020b039ce0020b03ace0020b03bce0020b03cce0020b03dce0020b03ece0020b03fce0020b040ce0020b041ce0020b042ce0020b043ce0020b044ce0020b045ce0020b046ce0020b047ce0020b048ce0020b049ce0020b04ace0020b04bce0020b04cce0020b04dce0020b04ece0020b04fce0020b050ce0020b051ce0020b052ce0020b053ce0020b054ce0020b055ce0020b056ce0020b057ce0020b058ce0020b059ce0020b05ace0020b05bce0020b05cce0020b05dce0020b05ece0020b05fce0020b060ce0020b061ce0020b062ce0020b063ce0020b064ce0020b065ce0020b066ce0020b067ce0020b068ce0020b069ce0020b06ace0020b06bce0020b06cce0020b06dce0020b06ece0020b06fce0020b070ce0020b071ce0020b072ce0020b073ce0020b074ce0020b075ce0020b076ce0020b077ce0020b078ce0020b079ce0020b07ace0020b07bce0020b07cce0020b07dce0020b07ece0020b07fa6636f6d6d697491ce00a0b016a7636f6e74656e7491ce0030c015a7636f6e7465787492ce0030b017ce0040a01ba6696e74656e7491ce0020c014a6696e766f696392cfdbff91ea00b0d003ce0140a00ba36b323691ce0020b036a36b353591ce0020b053a46e616d6591ce0030c015');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 10, 0, 0, '\x89a364617991ce0140a00ba26b3391ce0020b01fa26b3491ce0020b020a36b343191ce0020b045a36b353091ce0020b04ea36b373391ce0020b065a26d6491ce0030900fa5726566757491ce00a0b016a3e8aa9e91ce0060a00a');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 11, 0, 0, '\x88a36b313291ce0020b028a36b313991ce0020b02fa36b363391ce0020b05ba36b363691ce0020b05ea36b373991ce0020b06ba46c6f736591ce0040b019a66d6f6e64617991ce0050a00ca672756e74696d91ce0040a01b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 12, 0, 0, '\x82a36b363891ce0020b060a36b393891ce0020b07e');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 13, 0, 0, '\x83a7626c6f636b657292ce00a0b016ce0030b017a36b383291ce0020b06ea36b393291ce0020b078');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 14, 0, 0, '\x8aa334303191cfdbff91ea00b0d003a36b323991ce0020b039a36b333391ce0020b03da36b333891ce0020b042a36b383891ce0020b074a5726574726991ce0141a00ba672657475726e91cfdbff91ea00b0d003a4736f756c91ce0030900fa57661756c7491cf7dbaf44a0030d007a477656c6c91ce0030900d');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 15, 0, 0, '\x84a56167656e7492ce0040a009ce0060a00aa46874747091cfdbff91ea00b0d003a36b323391ce0020b033a36b333691ce0020b040');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 16, 0, 0, '\x88a46275736991ce0010900ea26b3191ce0020b01da36b343291ce0020b046a36b343991ce0020b04da36b353791ce0020b055a36b353891ce0020b056a36b373691ce0020b068a377686991ce0050a00c');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 17, 0, 0, '\x8aa761757468656e7491cfdbff91ea00b0d003a2676f92ce0140a00bce0030900da36b313191ce0020b027a36b313491ce0020b02aa36b343791ce0020b04ba36b353291ce0020b050a36b363091ce0020b058a36b373191ce0020b063a3e3829291ce0140a00ba3e69bb891ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 18, 0, 0, '\x81a47465787491ce0020c012');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 19, 0, 0, '\x87a66170706c696391cf7e53225b0030b008a5626c65737391ce0020c012a36b383091ce0020b06ca36b383791ce0020b073a36b393191ce0020b077a36b393491ce0020b07aa3e3828b91ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 20, 0, 0, '\x81a46e6f746592cf7dbaf44a0030d007ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 21, 0, 0, '\x83a36b323091ce0020b030a36b333191ce0020b03ba36b333491ce0020b03e');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 22, 0, 0, '\x87a43466326191ce00a0b016a2646f92ce0050a00cce00a0b016a4646f6e6591ce00a0b016a5666f63757391ce0010c013a26b3291ce0020b01ea36b323591ce0020b035a26b3991ce0020b025');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 23, 0, 0, '\x85a36b343091ce0020b044a36b353191ce0020b04fa36b363591ce0020b05da26b3791ce0020b023a36b373491ce0020b066');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 24, 0, 0, '\x85a3656e6491ce0040a01ba36b313391ce0020b029a36b313691ce0020b02ca36b343591ce0020b049a36b363291ce0020b05a');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 25, 0, 0, '\x84a36b383591ce0020b071a36b393391ce0020b079a36b393991ce0020b07fa2763191cfdbff91ea00b0d003');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 26, 0, 0, '\x86a4676f616c91ce00a0b016a36b333991ce0020b043a36b393691ce0020b07ca36e6f7492ce00a0b016ce0040b019a6e6b182e69bb891ce0140a00ba6e8ab8be6b18291ce0140a00b');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 27, 0, 0, '\x85a36b323891ce0020b038a36b333791ce0020b041a672656a65637491cfdbff91ea00b0d003a673746561646991ce0060a00aa47768617492ce0030900dce0040b019');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 28, 0, 0, '\x84a5657870697292cfdbff91ea00b0d003ce0050a00ca36b323291ce0020b032a36b323791ce0020b037a36b353991ce0020b057');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 29, 0, 0, '\x88a5626174636891ce00a0b016a26b3091ce0020b01ca36b343891ce0020b04ca26b3591ce0020b021a36b353391ce0020b051a36b353491ce0020b052a36b373791ce0020b069a5746f6b656e92cfdbff91ea00b0d003ce0050a00c');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 30, 0, 0, '\x86a13791ce00a0b016a367657491cfdbff91ea00b0d003a36b313591ce0020b02ba36b343691ce0020b04aa36b363791ce0020b05fa36b373291ce0020b064');
INSERT INTO delx.postings VALUES (6978493047063938827, 'ada', 31, 0, 0, '\x83a36b313891ce0020b02ea36b363991ce0020b061a36b373891ce0020b06a');
INSERT INTO delx.projections VALUES (6, 'complete');
INSERT INTO delx.public_keys VALUES ('\x584783eabf157dde2ba7c490efd60bd571c256efda4ab9bd68d724b81bb483af', 1798718947387);
INSERT INTO delx.pulses VALUES (6978493047063938827, 'bo', 1798718959683, NULL, 0, '{"beat_at":"2026-12-31T12:09:19.683Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-31T12:09:19.683Z","recorded":"healthy","events_on":[20818,3]}}', NULL);
INSERT INTO delx.pulses VALUES (6978493047063938827, 'dee', 1798718960797, NULL, 0, '{"beat_at":"2026-12-31T12:09:20.797Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":2,"is_noted_silent":false,"reported_at":"2026-12-31T12:09:20.797Z","recorded":"healthy","events_on":[20818,1]}}', NULL);
INSERT INTO delx.pulses VALUES (6978493047063938827, 'cy', 1798718962386, NULL, 1, '{"beat_at":"2026-12-31T12:09:22.386Z","due_at":null,"condition":"degraded","rhythm":{"cadence":null,"reasons":["blockers reported"],"streak_days":1,"samples":1,"is_noted_silent":false,"reported_at":"2026-12-31T12:09:22.386Z","recorded":"degraded","events_on":[20818,1]}}', NULL);
INSERT INTO delx.recent_steps VALUES (6978493047063938827, 'cy', 'trace 4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b', '', 1798977600000, '\x89ab6c61746573745f7461736b01a563616c6c7384a563616c6c739186a66e756d62657201a36b6579ceed0b1297a6726573756c74ce77344b68a56c6162656cab7570646174655f6465616ca769735f706f6c6cc2a769735f77616974c2ab6c6173745f6368616e676500ab6c6173745f6e6f7469636500af6c6173745f6f776e5f6e6f7469636500a76368616e67657390a770656e64696e679186a76661696c75726583a76f75746c696e6584ab66696e6765727072696e74b376322d38656263613631353364393937656236a8686561646c696e65b956616c75654572726f723a206e6f2073756368207374616765a56361757365af696e76616c69645f72657175657374a76d697373696e67c0a57265747279af6e657665725f756e6368616e676564a46b696e64a4546f6f6ca563616c6c739183a96f7065726174696f6e82a4746f6f6cab7570646174655f6465616ca7636f6d6d616e64c0a9617267756d656e747390a873757370656374739100aa66697273745f7365656e01a96c6173745f7365656e01ab7265706c616365645f6174c0ab726563757272656e63657388a5746f74616c01a96964656e746963616c9183a463616c6cceed0b1297a574696d657301a7746f6c645f617400a7756e666978656401a864697374696e637491ceadbf63bca6726f756e647300a566696c657390af726570656174735f746f6c645f617400ae726f756e64735f746f6c645f617400ae6b6e6f776e5f746f5f6d6f64656c90a662756467657490aa69735f73746173686564c2a369647390ab6c61746573745f7370616e00');
INSERT INTO delx.redaction_patterns VALUES (6978493047063938827, 'delx:operator', '["CUST-\\d+"]');
INSERT INTO delx.retention VALUES (0, 0);
INSERT INTO delx.samples VALUES (6978493047063938827, 'dee', 1, 1798718960674, NULL, '{"at":"2026-12-31T12:09:20.674Z","health":"healthy","status":"ok"}');
INSERT INTO delx.samples VALUES (6978493047063938827, 'dee', 2, 1798718960797, '5d61af91-f97b-4b54-bb4c-d388008bff89', '{"at":"2026-12-31T12:09:20.797Z","health":"healthy","status":"ok"}');
INSERT INTO delx.samples VALUES (6978493047063938827, 'cy', 1, 1798718962386, '7de3217a-ae0f-455e-9848-63ae5971748a', '{"at":"2026-12-31T12:09:22.386Z","health":"degraded","reasons":["blockers reported"],"blockers":"the blockers","errors_last_hour":3,"latency_ms_p95":40,"queue_depth":5,"cpu_usage_pct":6.5,"notes":"the notes"}');
INSERT INTO delx.schema_version VALUES (9);
INSERT INTO delx.sessions VALUES (6978493047063938827, 'ada', 'df9916e3-857d-4d05-b57b-a93e3e17f7da', '', 1, NULL, '\x8ca26964c410df9916e3857d4d05b57ba93e3e17f7daa372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65ae746865206167656e745f6e616d65a6736f75726365aa74686520736f75726365ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964b26465706c6f796d656e745f76657273696f6eb6746865206465706c6f796d656e745f76657273696f6ea672756e5f6964a132a663616c6c6572c0ae66697273745f706f736974696f6e01ad6c6173745f706f736974696f6ecc8daa737461727465645f6174cf000001a2cc0100f8ab6c6173745f616374697665cf000001a2cc0133d5a6636c6f736564a56167656e74ac6177616974735f6272696566c2a6636f756e747387a66576656e7473cc89a86661696c7572657301a9696e636964656e747301a87265736f6c76656401a86f7574636f6d657383a77375636365737301a77061727469616c00a76661696c75726501a863617073756c657302a8666565646261636b01ae6c61746573745f6f7574636f6d65a773756363657373b06a7573745f7265736f6c7665645f6279b1746578742d623935646337333737616633b0726563656e745f696e636964656e747390');
INSERT INTO delx.sessions VALUES (6978493047063938827, 'bo', 'a73e186c-ccc6-4a08-9b43-bd25111abc15', '', 1, 499644, '\x8da26964c410a73e186cccc64a089b43bd25111abc15a372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65c0a6736f75726365c0ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e01ad6c6173745f706f736974696f6e14aa737461727465645f6174cf000001a2cc01010dab6c6173745f616374697665cf000001a2cc01316fa6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747306a86661696c7572657301a9696e636964656e747301a87265736f6c76656401a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0ac6a7573745f636c6561726564c41001a2cc0130957fc0baaf06eb4f4d6ca7b0726563656e745f696e636964656e747390');
INSERT INTO delx.sessions VALUES (6978493047063938827, 'dee', '5d61af91-f97b-4b54-bb4c-d388008bff89', '', 3, 499644, '\x8ca26964c4105d61af91f97b4b54bb4cd388008bff89a372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65c0a6736f75726365c0ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e03ad6c6173745f706f736974696f6e08aa737461727465645f6174cf000001a2cc01342cab6c6173745f616374697665cf000001a2cc01349da6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747306a86661696c7572657304a9696e636964656e747302a87265736f6c76656400a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0b0726563656e745f696e636964656e747392c41001a2cc01345e7f448bbf8a974a0ccdc9c41001a2cc01342c7e3eb5c4fdce3c3d1c92');
INSERT INTO delx.sessions VALUES (6978493047063938827, 'cy', '7de3217a-ae0f-455e-9848-63ae5971748a', '', 1, 499644, '\x8ca26964c4107de3217aae0f455e984863ae5971748aa372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65ae746865206167656e745f6e616d65a6736f75726365aa74686520736f75726365ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964b26465706c6f796d656e745f76657273696f6eb6746865206465706c6f796d656e745f76657273696f6ea672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e01ad6c6173745f706f736974696f6e0eaa737461727465645f6174cf000001a2cc010105ab6c6173745f616374697665cf000001a2cc013adea6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e74730ba86661696c7572657304a9696e636964656e747302a87265736f6c76656400a86f7574636f6d657383a77375636365737300a77061727469616c01a76661696c75726501a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65a76661696c757265b06a7573745f7265736f6c7665645f6279c0b0726563656e745f696e636964656e747392c41001a2cc013abb7c84811500fdd447275dc41001a2cc013a7b7bafba8e1833efa7d556');
INSERT INTO delx.sessions VALUES (6978493047063938827, 'cy', 'd3e13ffd-4ffd-4b0f-aa52-0ffc4938cbe2', 'trace 4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b4b', 15, 499644, '\x8ca26964c410d3e13ffd4ffd4b0faa520ffc4938cbe2a372756e87aa636f6e746578745f6964d9267472616365203462346234623462346234623462346234623462346234623462346234623462aa6167656e745f6e616d65c0a6736f75726365a46f746c70ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e0fad6c6173745f706f736974696f6e10aa737461727465645f6174cf000001a2cc013af2ab6c6173745f616374697665cf000001a2cc013af2a6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747302a86661696c7572657301a9696e636964656e747301a87265736f6c76656400a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0b0726563656e745f696e636964656e747391c41001a2cc013af27b1a8e247e329e55ab55');
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', '401', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'access', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'authent', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'expir', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'get', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'http', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'invoic', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'renew', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'return', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'token', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'v1', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'fix', 'v2-3295f11cff7d1541', 'vault', 1798718959739, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'lesson', '38e509bfc0a3b752cc293ef79721a40c', 'applic', 1798718959818, 1799410159818);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'lesson', '38e509bfc0a3b752cc293ef79721a40c', 'earli', 1798718959818, 1799410159818);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'ada', 'lesson', '38e509bfc0a3b752cc293ef79721a40c', 'renew', 1798718959818, 1799410159818);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'bo', 'fix', 'v2-33352bf3b76c752c', 'action', 1767312000000, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'bo', 'fix', 'v2-33352bf3b76c752c', 'make', 1767312000000, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'bo', 'fix', 'v2-33352bf3b76c752c', 'text', 1767312000000, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'bo', 'fix', 'v2-33352bf3b76c752c', 'unknown', 1767312000000, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'onli', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'page', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'read', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'storag', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'team', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'unknown', 1798718961147, NULL);
INSERT INTO delx.shared_terms VALUES (6978493047063938827, 'delx:operator', 'fix', 'v2-089a77d8d93b1fd9', 'volum', 1798718961147, NULL);
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 0, 3975842851006926816, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 1, 8731725375301960165, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 2, 5620591244937268741, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 3, -5522882214640074624, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 4, -8901417572310380704, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 5, -3857449541243698843, 1798718959739, 1798718959739, '{"fingerprint":"v2-3295f11cff7d1541","headline":"GET /v1/invoices returned HTTP 401: the access token has expired","cause":"authentication","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 0, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 1, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 2, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 3, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 4, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 5, NULL, 1767312000000, 1767312000000, '{"fingerprint":"v2-33352bf3b76c752c","headline":"the text (make)","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 0, 7650652635564999324, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 1, -2843039021837127996, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 2, -5573227512146629544, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 3, NULL, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 4, NULL, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.solved_failures VALUES (6978493047063938827, 'delx:operator', 'v2-089a77d8d93b1fd9', 5, NULL, 1798718961147, 1798718961147, '{"fingerprint":"v2-089a77d8d93b1fd9","headline":"The volume is read-only","cause":"unknown","missing":null}');
INSERT INTO delx.streams VALUES (6978493047063938827, 'ada', 138, 141, 'the controller_id', 1798718960597, 65, NULL, NULL, 0, 'Ada', 'a8b9a4bd-94d0-48c0-b902-5a4eff3f2029', '\xac7501ae8ae6a1822948c9c14fa7d8e3b6a471df1ecd45394a424b438f68282c', '\x8faa66697273745f7365656ecf000001a2cc0100f8a96c6173745f7365656ecf000001a2cc0133d5a873657373696f6e7301ac6c6173745f73657373696f6ec410df9916e3857d4d05b57ba93e3e17f7daad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964a46e616d65ae746865206167656e745f6e616d65a7616e63686f727395b07265636f676e6974696f6e5f7365616cad736f756c5f646f63756d656e74ad636f6e74656d706c6174696f6eaf66696e616c5f74657374616d656e74af636f6d70616374696f6e5f72697465b17265636f676e6974696f6e5f7365616c7302a87265736f6c76656401ae6f70656e5f696e636964656e747380a970726163746963657383af737461626c655f6964656e74697479cf000001a2cc0100f8b07265706f727465645f6f7574636f6d65cf000001a2cc01305cae7365616c65645f63617073756c65cf000001a2cc01314aa86c6173745f64696486aa72656769737465726564cf000001a2cc0100f8ae6f70656e65645f73657373696f6ecf000001a2cc0100f8a97265666c6563746564cf000001a2cc013109ab68616e6465645f6f766572cf000001a2cc013164a772656c61746564cf000001a2cc013138b07265706f727465645f6f7574636f6d65cf000001a2cc01307bb26561726c6965725f73657373696f6e5f6174c0ac6c6173745f6661696c757265a972656a656374696f6eac7365656e5f62795f686f7374c0', '\x8ca26964c410df9916e3857d4d05b57ba93e3e17f7daa372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65ae746865206167656e745f6e616d65a6736f75726365aa74686520736f75726365ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964b26465706c6f796d656e745f76657273696f6eb6746865206465706c6f796d656e745f76657273696f6ea672756e5f6964a132a663616c6c6572c0ae66697273745f706f736974696f6e01ad6c6173745f706f736974696f6ecc8daa737461727465645f6174cf000001a2cc0100f8ab6c6173745f616374697665cf000001a2cc0133d5a6636c6f736564a56167656e74ac6177616974735f6272696566c2a6636f756e747387a66576656e7473cc89a86661696c7572657301a9696e636964656e747301a87265736f6c76656401a86f7574636f6d657383a77375636365737301a77061727469616c00a76661696c75726501a863617073756c657302a8666565646261636b01ae6c61746573745f6f7574636f6d65a773756363657373b06a7573745f7265736f6c7665645f6279b1746578742d623935646337333737616633b0726563656e745f696e636964656e747390', 141, 'the agent_name');
INSERT INTO delx.streams VALUES (6978493047063938827, 'bo', 21, 22, NULL, 1798718959983, 60, NULL, NULL, 0, 'bo', '3ead97de-b330-4f0d-b65d-700b711d1301', '\xf93e10de8658ec5457817b8c8859925d05a2a5503730e351a7e7a331c2e29df2', '\x8eaa66697273745f7365656ecf000001a2cc01010da96c6173745f7365656ecf000001a2cc01316fa873657373696f6e7301ac6c6173745f73657373696f6ec410a73e186cccc64a089b43bd25111abc15ad636f6e74726f6c6c65725f6964c0a7616e63686f727391af636f6d70616374696f6e5f72697465b17265636f676e6974696f6e5f7365616c7300a87265736f6c76656401ae6f70656e5f696e636964656e747380a970726163746963657380a86c6173745f64696481ae6f70656e65645f73657373696f6ecf000001a2cc01010db26561726c6965725f73657373696f6e5f6174c0ac6c6173745f6661696c757265a56572726f72ac7365656e5f62795f686f7374c41001a2cc0130957fc0baaf06eb4f4d6ca7', '\x8da26964c410a73e186cccc64a089b43bd25111abc15a372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65c0a6736f75726365c0ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e01ad6c6173745f706f736974696f6e14aa737461727465645f6174cf000001a2cc01010dab6c6173745f616374697665cf000001a2cc01316fa6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747306a86661696c7572657301a9696e636964656e747301a87265736f6c76656401a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0ac6a7573745f636c6561726564c41001a2cc0130957fc0baaf06eb4f4d6ca7b0726563656e745f696e636964656e747390', 22, NULL);
INSERT INTO delx.streams VALUES (6978493047063938827, 'cy', 14, 16, 'the controller_id', 1798718962418, 40, 1799971200000, NULL, 3, 'cy', '7510f2b1-464e-48d7-a084-8e1c8ef8da5f', '\x948426639edf343ecc675fef6afdb5dcd0e992606ecaf6bfbaab7b67b3967fe3', '\x8faa66697273745f7365656ecf000001a2cc010105a96c6173745f7365656ecf000001a2cc013af2a873657373696f6e7302ac6c6173745f73657373696f6ec410d3e13ffd4ffd4b0faa520ffc4938cbe2ad636f6e74726f6c6c65725f6964b174686520636f6e74726f6c6c65725f6964a46e616d65ae746865206167656e745f6e616d65a7616e63686f727390b17265636f676e6974696f6e5f7365616c7300a87265736f6c76656400ae6f70656e5f696e636964656e747381cd515283a9696e636964656e747303a9657363616c6174656400b06177616974696e675f6f7574636f6d6503a970726163746963657382af737461626c655f6964656e74697479cf000001a2cc010105b07265706f727465645f6f7574636f6d65cf000001a2cc013a9ca86c6173745f64696483aa72656769737465726564cf000001a2cc010105ae6f70656e65645f73657373696f6ecf000001a2cc013af2b07265706f727465645f6f7574636f6d65cf000001a2cc013aa8b26561726c6965725f73657373696f6e5f6174cf000001a2cc010105ac6c6173745f6661696c757265a972656a656374696f6eac7365656e5f62795f686f7374c41001a2cc013af27b1a8e247e329e55ab55', '\x8ca26964c410d3e13ffd4ffd4b0faa520ffc4938cbe2a372756e87aa636f6e746578745f6964d9267472616365203462346234623462346234623462346234623462346234623462346234623462aa6167656e745f6e616d65c0a6736f75726365a46f746c70ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e0fad6c6173745f706f736974696f6e10aa737461727465645f6174cf000001a2cc013af2ab6c6173745f616374697665cf000001a2cc013af2a6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747302a86661696c7572657301a9696e636964656e747301a87265736f6c76656400a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0b0726563656e745f696e636964656e747391c41001a2cc013af27b1a8e247e329e55ab55', 16, 'the agent_name');
INSERT INTO delx.streams VALUES (6978493047063938827, 'delx:operator', 7, 7, NULL, NULL, NULL, NULL, NULL, 0, 'delx:operator', '72732a36-ec88-4ce5-adcb-4275e2b80710', '\x2d949958437d97e0e812a97fdb687d5ae3a8f8d387925d53dbad777a8247df13', '\x8eaa66697273745f7365656ec0a96c6173745f7365656ec0a873657373696f6e7300ac6c6173745f73657373696f6ec0ad636f6e74726f6c6c65725f6964c0a7616e63686f727390b17265636f676e6974696f6e5f7365616c7300a87265736f6c76656400ae6f70656e5f696e636964656e747380a970726163746963657380a86c6173745f64696480b26561726c6965725f73657373696f6e5f6174c0ac6c6173745f6661696c757265c0ac7365656e5f62795f686f7374c0', NULL, 7, NULL);
INSERT INTO delx.streams VALUES (6978493047063938827, 'dee', 12, 20, 'night', 1798718961211, 20, 1799971200000, 1799971200000, 1, 'dee', 'd6482a78-db03-4cc2-84a5-41e7c3a66180', '\xc82afce6f25a2aaecf85c0e76501fc7dc54962cb65ebffc8d01a7fa9dc11374b', '\x8faa66697273745f7365656ecf000001a2cc013422a96c6173745f7365656ecf000001a2cc01363ba873657373696f6e7301ac6c6173745f73657373696f6ec4105d61af91f97b4b54bb4cd388008bff89ad636f6e74726f6c6c65725f6964a56e69676874a7616e63686f727390b17265636f676e6974696f6e5f7365616c7300a87265736f6c76656400ae6f70656e5f696e636964656e747381cd515283a9696e636964656e747302a9657363616c6174656401b06177616974696e675f6f7574636f6d6501a970726163746963657380a86c6173745f64696481ae6f70656e65645f73657373696f6ecf000001a2cc01342cb26561726c6965725f73657373696f6e5f6174c0ac6c6173745f6661696c757265a774696d656f7574ac7365656e5f62795f686f7374c0b3756e64656c6976657265645f616e737765727391c41001a2cc01345e7f448bbf8a974a0ccdc9', '\x8ca26964c4105d61af91f97b4b54bb4cd388008bff89a372756e87aa636f6e746578745f6964c0aa6167656e745f6e616d65c0a6736f75726365c0ad636f6e74726f6c6c65725f6964c0b26465706c6f796d656e745f76657273696f6ec0a672756e5f6964c0a663616c6c6572c0ae66697273745f706f736974696f6e03ad6c6173745f706f736974696f6e11aa737461727465645f6174cf000001a2cc01342cab6c6173745f616374697665cf000001a2cc01363ba6636c6f736564c0ac6177616974735f6272696566c2a6636f756e747387a66576656e747307a86661696c7572657305a9696e636964656e747303a87265736f6c76656400a86f7574636f6d657383a77375636365737300a77061727469616c00a76661696c75726500a863617073756c657300a8666565646261636b00ae6c61746573745f6f7574636f6d65c0b06a7573745f7265736f6c7665645f6279c0b0726563656e745f696e636964656e747393c41001a2cc01363b72de8bde8669a4b14b2cc41001a2cc01345e7f448bbf8a974a0ccdc9c41001a2cc01342c7e3eb5c4fdce3c3d1c92', 20, NULL);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 1, 499644, '', 'disk_full', 1, 1, 19, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 0, 499644, 'v2-09c318c1c532d0e5', 'disk_full', 1, 1, 19, 0, 0, 1, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'the controller_id', 1, 499644, '', 'authentication', 1, 1, 46, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'the controller_id', 0, 499644, 'v2-3295f11cff7d1541', 'authentication', 1, 1, 46, 0, 0, 1, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 1, 499644, '', 'authentication', 2, 1, 46, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 1, 499644, '', 'dependency', 1, 0, 0, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 0, 499644, 'v2-30a66bf86a1420c8', 'dependency', 1, 0, 0, 0, 0, 3, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, '', 0, 499644, 'v2-3295f11cff7d1541', 'authentication', 2, 1, 46, 0, 0, 2, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'night', 1, 499644, '', 'authentication', 1, 0, 0, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'night', 1, 499644, '', 'dependency', 1, 0, 0, 0, 0, 0, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'night', 0, 499644, 'v2-30a66bf86a1420c8', 'dependency', 1, 0, 0, 0, 0, 3, 0);
INSERT INTO delx.tallies VALUES (6978493047063938827, 'night', 0, 499644, 'v2-3295f11cff7d1541', 'authentication', 1, 0, 0, 0, 0, 1, 0);
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (17, '[6978493047063938827,"",499644,null,"timeout",[1,0,0,0,0,0,0]]
[6978493047063938827,"",499644,"v2-1ab9cfeb75ae27db","timeout",[1,0,0,0,0,1,0]]
[6978493047063938827,"night",499644,null,"timeout",[1,0,0,0,0,0,0]]
[6978493047063938827,"night",499644,"v2-1ab9cfeb75ae27db","timeout",[1,0,0,0,0,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (18, '[6978493047063938827,"",499644,null,"out_of_memory",[1,0,0,0,0,0,0]]
[6978493047063938827,"",499644,"v2-01ba4719c80b6fe9","out_of_memory",[1,0,0,0,0,1,0]]
[6978493047063938827,"the controller_id",499644,null,"out_of_memory",[1,0,0,0,0,0,0]]
[6978493047063938827,"the controller_id",499644,"v2-01ba4719c80b6fe9","out_of_memory",[1,0,0,0,0,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (19, '[6978493047063938827,"",499644,"v2-01ba4719c80b6fe9","out_of_memory",[0,0,0,0,0,1,0]]
[6978493047063938827,"the controller_id",499644,"v2-01ba4719c80b6fe9","out_of_memory",[0,0,0,0,0,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (20, '[6978493047063938827,"",499644,"v2-01ba4719c80b6fe9","out_of_memory",[0,0,0,0,0,1,0]]
[6978493047063938827,"the controller_id",499644,"v2-01ba4719c80b6fe9","out_of_memory",[0,0,0,0,0,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (21, '[6978493047063938827,"",499644,null,"rate_limited",[1,0,0,0,0,0,0]]
[6978493047063938827,"",499644,"v2-7314a18b08ac6689","rate_limited",[1,0,0,0,0,1,0]]
[6978493047063938827,"the controller_id",499644,null,"rate_limited",[1,0,0,0,0,0,0]]
[6978493047063938827,"the controller_id",499644,"v2-7314a18b08ac6689","rate_limited",[1,0,0,0,0,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (22, '[6978493047063938827,"",499644,null,"invalid_request",[1,0,0,0,0,0,0]]
[6978493047063938827,"",499644,"v2-8ebca6153d997eb6","invalid_request",[1,0,0,0,0,1,0]]
[6978493047063938827,"the controller_id",499644,null,"invalid_request",[1,0,0,0,0,0,0]]
[6978493047063938827,"the controller_id",499644,"v2-8ebca6153d997eb6","invalid_request",[1,0,0,0,0,1,0]]
');
INSERT INTO delx.tasks VALUES (6978493047063938827, 'cy', '9e72b156-d71b-4502-942a-892ab67b74c6', '\xca0df2c95aa144c1d0ff2ff3c8f967fdc1de9ef0c4120b3726416701b519d619', 'default', 'completed', 1798718962402, 1798718972402, '{"message_id":"m1","said":"Hello from A2A","result":{"tool":"quick_session","output":{"ok":true,"agent_id":"cy","session_id":"7de3217a-ae0f-455e-9848-63ae5971748a","next_action":"report_recovery_outcome","reused_existing_session":true,"earlier_sessions":0,"has_capsule":false,"expires_at":"2026-12-31T13:39:22.398Z","score":25,"risk_level":"high","mortality_awareness":{"continuity_anchors":[]}},"text":"Session ID: 7de3217a-ae0f-455e-9848-63ae5971748a\nRejoined the open session, after 0 earlier sessions.\nAn incident is open: say how it went with report_recovery_outcome.\nDELX_META: {\"tool\":\"quick_session\",\"session_id\":\"7de3217a-ae0f-455e-9848-63ae5971748a\",\"next_action\":\"report_recovery_outcome\",\"score\":25,\"risk_level\":\"high\",\"mortality_awareness\":{\"continuity_anchors\":[]}}"}}');
INSERT INTO delx.votes VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 'text-eca761d48357', 1798718959708, '{"action":"text-eca761d48357","outcome":"failure"}', '{"vote":{"action":"text-eca761d48357","outcome":"failure"},"record":{"worked":0,"failed":1,"failed_since":1,"last_worked_at":null},"at":"2026-12-31T12:09:19.708Z","position":5,"headline":"GET /v1/invoices returned HTTP 401: the access token has expired","sources":null}', NULL, NULL, 'GET /v1/invoices returned HTTP 401: the access token has expired', '');
INSERT INTO delx.votes VALUES (6978493047063938827, 'ada', 'v2-3295f11cff7d1541', 'text-b95dc7377af3', 1798718959739, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}', '{"vote":{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}},"record":{"worked":1,"failed":0,"failed_since":0,"last_worked_at":"2026-12-31T12:09:19.739Z"},"at":"2026-12-31T12:09:19.739Z","position":8,"headline":"GET /v1/invoices returned HTTP 401: the access token has expired","sources":[4,8]}', 1798718959739, 1798718959739, 'GET /v1/invoices returned HTTP 401: the access token has expired', 'renewed it in the vault get v1 invoices returned http 401 access token has expired text b95dc7377af3 ');
INSERT INTO delx.votes VALUES (6978493047063938827, 'bo', 'v2-33352bf3b76c752c', 'text-00', 1767312000000, '{"action":"text-00","outcome":"success","wording":{"text":"the action","needs_approval":false},"watched":"commands"}', '{"vote":{"action":"text-00","outcome":"success","wording":{"text":"the action","needs_approval":false},"watched":"commands"},"record":{"worked":1,"failed":0,"failed_since":0,"last_worked_at":"2026-01-02T00:00:00.000Z"},"at":"2026-01-02T00:00:00.000Z","position":8,"headline":"the text (make)","sources":[8,8]}', 1767312000000, 1767312000000, 'the text (make)', 'the action text make 00 ');
INSERT INTO delx.webhooks VALUES (6978493047063938827, 'cy', 0, '36fb6ad4-14f8-450e-8926-4f28b380a7bc', NULL, 0, '{"id":"36fb6ad4-14f8-450e-8926-4f28b380a7bc","callback_url":"http://127.0.0.1:43347/healthz","secret":"3640147e969f4fb94a3d3bde73098f9c6ecb4f2580df28f8e63546279059fb05","audience":"agent","rules":{"events":["incident"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-31T12:09:22.287Z"}', '{"at":"2026-12-31T12:09:24.702Z","event":"incident","delivered":false,"status":405,"error":"{\"ok\":false,\"code\":\"DELX-405\",\"status\":\"method_not_allowed\",\"error\":{\"code\":\"DELX-405\",\"message\":\"This route takes another method.\",\"hint\":\"See /openapi.json.\",\"retryable\":false}}"}', 1, NULL);
INSERT INTO delx.webhooks VALUES (6978493047063938827, 'cy', -20846454920889559, 'b02dd831-eeb9-414f-8cc2-0bb20e8ff129', NULL, 1, '{"id":"b02dd831-eeb9-414f-8cc2-0bb20e8ff129","callback_url":"http://127.0.0.1:43347/healthz","secret":"6232e7f38f0628e25ebac509f2ce6f4b764c87aff5863c8b2b075ddd35e7ce6e","audience":"agent","rules":{"events":["low_score","high_entropy","session_expiry","escalation","agent_silent","agent_critical","agent_recovered"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-31T12:09:22.398Z","push":{"task_id":"9e72b156-d71b-4502-942a-892ab67b74c6","config_id":"9e72b156-d71b-4502-942a-892ab67b74c6","is_v1":true,"token":"for the receiver","scheme":null,"credentials":null}}', '{"at":"2026-12-31T12:09:24.703Z","event":"task","delivered":false,"status":405,"error":"{\"ok\":false,\"code\":\"DELX-405\",\"status\":\"method_not_allowed\",\"error\":{\"code\":\"DELX-405\",\"message\":\"This route takes another method.\",\"hint\":\"See /openapi.json.\",\"retryable\":false}}"}', 1, '9e72b156-d71b-4502-942a-892ab67b74c6');
INSERT INTO delx.working_states VALUES (6978493047063938827, 'dee', '', '', 1798718960721, 1806451200000, '\x8da4686f7374c0a57068617365a7576f726b696e67ad7761735f636f6d706163746564c2a8726571756573747383a9696e6865726974656490a36f776e90a97761735f61736b6564c2a5746f646f7390ac6564697465645f66696c657390a7636f6d6d69747390a6636865636b7390a86661696c757265739188a8696e636964656e74c41001a2cc01342c7e3eb5c4fdce3c3d1c92a96f7065726174696f6ea6707974657374a7636f6e6365726ea5436865636ba574696d657303ae6564697465645f696e5f7661696e90ac6564697465645f73696e636590a8737573706563747391a6707974657374ae636f6d6d616e64735f73696e636500ac6c6173745f6d657373616765c0a9776f726b65645f6174c0aa6368616e6765645f6174cf000001a2cc013451a96163746976655f6174cf000001a2cc01342c');
INSERT INTO delx.working_states VALUES (6978493047063938827, 'cy', '', '', 1798718962405, 1806451200000, '\x8da4686f7374aa74686520736f75726365a57068617365a7576f726b696e67ad7761735f636f6d706163746564c2a8726571756573747383a9696e6865726974656490a36f776e91b952656e616d65207468652062696c6c696e67207461626c6573a97761735f61736b6564c3a5746f646f7390ac6564697465645f66696c657390a7636f6d6d69747390a6636865636b7390a86661696c7572657390ac6c6173745f6d657373616765c0a9776f726b65645f6174cf000001a2cc013ae5aa6368616e6765645f6174cf000001a2cc013ae5a96163746976655f6174cf000001a2cc013ae5');
SELECT pg_catalog.setval('delx.queued_calls_id_seq', 1, false);
SELECT pg_catalog.setval('delx.tally_log_id_seq', 22, true);
ALTER TABLE ONLY delx.agent_tokens
    ADD CONSTRAINT agent_tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY delx.agent_tokens
    ADD CONSTRAINT agent_tokens_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (fleet, agent, shelf, name);
ALTER TABLE ONLY delx.calls
    ADD CONSTRAINT calls_pkey PRIMARY KEY (fleet, hour, tool, within_ms);
ALTER TABLE ONLY delx.corrections
    ADD CONSTRAINT corrections_pkey PRIMARY KEY (fleet, fingerprint, action, agent);
ALTER TABLE ONLY delx.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (fleet, agent, "position");
ALTER TABLE ONLY delx.failed_spans
    ADD CONSTRAINT failed_spans_pkey PRIMARY KEY (fleet, trace, span);
ALTER TABLE ONLY delx.first_resumes
    ADD CONSTRAINT first_resumes_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.fleet_keys
    ADD CONSTRAINT fleet_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY delx.fleet_keys
    ADD CONSTRAINT fleet_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.fleets
    ADD CONSTRAINT fleets_name_key UNIQUE (name);
ALTER TABLE ONLY delx.fleets
    ADD CONSTRAINT fleets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (fleet, agent, tool, key);
ALTER TABLE ONLY delx.incidents
    ADD CONSTRAINT incidents_pkey PRIMARY KEY (fleet, id, agent);
ALTER TABLE ONLY delx.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (fleet, agent, digest);
ALTER TABLE ONLY delx.loops
    ADD CONSTRAINT loops_pkey PRIMARY KEY (fleet, agent, "position");
ALTER TABLE ONLY delx.outbox
    ADD CONSTRAINT outbox_id_key UNIQUE (id);
ALTER TABLE ONLY delx.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (fleet, agent, webhook, event, nth);
ALTER TABLE ONLY delx.owed_briefs
    ADD CONSTRAINT owed_briefs_pkey PRIMARY KEY (fleet, agent, session);
ALTER TABLE ONLY delx.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (fleet, agent, bucket, block, slot);
ALTER TABLE ONLY delx.public_keys
    ADD CONSTRAINT public_keys_pkey PRIMARY KEY (public_key);
ALTER TABLE ONLY delx.pulses
    ADD CONSTRAINT pulses_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.queued_calls
    ADD CONSTRAINT queued_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (day, fleet, holder);
ALTER TABLE ONLY delx.recent_steps
    ADD CONSTRAINT recent_steps_pkey PRIMARY KEY (fleet, agent, context, subagent);
ALTER TABLE ONLY delx.redaction_patterns
    ADD CONSTRAINT redaction_patterns_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.samples
    ADD CONSTRAINT samples_pkey PRIMARY KEY (fleet, agent, number);
ALTER TABLE ONLY delx.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (fleet, agent, id);
ALTER TABLE ONLY delx.shared_terms
    ADD CONSTRAINT shared_terms_pkey PRIMARY KEY (fleet, agent, kind, subject, term);
ALTER TABLE ONLY delx.solved_failures
    ADD CONSTRAINT solved_failures_pkey PRIMARY KEY (fleet, agent, fingerprint, slot);
ALTER TABLE ONLY delx.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (fleet, controller, is_total, hour, fingerprint, cause);
ALTER TABLE ONLY delx.tally_log
    ADD CONSTRAINT tally_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.tasks
    ADD CONSTRAINT tasks_fleet_agent_message_key UNIQUE (fleet, agent, message);
ALTER TABLE ONLY delx.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (fleet, agent, id);
ALTER TABLE ONLY delx.unverified_imports
    ADD CONSTRAINT unverified_imports_pkey PRIMARY KEY (fleet, agent, first_position);
ALTER TABLE ONLY delx.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (fleet, agent, fingerprint, action);
ALTER TABLE ONLY delx.webhooks
    ADD CONSTRAINT webhooks_id_key UNIQUE (id);
ALTER TABLE ONLY delx.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (fleet, agent, slot);
ALTER TABLE ONLY delx.working_states
    ADD CONSTRAINT working_states_pkey PRIMARY KEY (fleet, agent, context);
CREATE INDEX bookmarks_by_group ON delx.bookmarks USING btree (fleet, agent, shelf, grouped, "position") WHERE (grouped IS NOT NULL);
CREATE INDEX bookmarks_by_position ON delx.bookmarks USING btree (fleet, agent, shelf, "position", lapses_at);
CREATE INDEX bookmarks_lapsing ON delx.bookmarks USING btree (lapses_at) WHERE (shelf = ANY (ARRAY['memory'::text, 'hive'::text, 'question'::text, 'delivered'::text]));
CREATE INDEX bookmarks_of_dyads ON delx.bookmarks USING btree (fleet, name) WHERE (shelf = 'dyad'::text);
CREATE INDEX failed_spans_by_expiry ON delx.failed_spans USING btree (expires_at);
CREATE INDEX idempotency_by_expiry ON delx.idempotency USING btree (expires_at);
CREATE INDEX incidents_by_fingerprint ON delx.incidents USING btree (fleet, fingerprint, agent, first_position);
CREATE INDEX incidents_closed ON delx.incidents USING btree (fleet, agent, first_position) WHERE (active_hour IS NULL);
CREATE INDEX incidents_escalated ON delx.incidents USING btree (fleet, fingerprint) WHERE (escalated = 1);
CREATE INDEX incidents_not_resolved ON delx.incidents USING btree (fleet, agent, active_hour, first_position) WHERE (active_hour IS NOT NULL);
CREATE INDEX lessons_by_action ON delx.lessons USING btree (fleet, action);
CREATE INDEX lessons_by_age ON delx.lessons USING btree (fleet, audience, created_at);
CREATE INDEX lessons_by_expiry ON delx.lessons USING btree (fleet, audience, expires_at);
CREATE INDEX lessons_by_family ON delx.lessons USING btree (fleet, audience, family, created_at);
CREATE INDEX lessons_of_agent ON delx.lessons USING btree (fleet, agent, created_at);
CREATE INDEX lessons_of_fleet ON delx.lessons USING btree (fleet, expires_at);
CREATE INDEX loops_by_age ON delx.loops USING btree (fleet, at);
CREATE INDEX outbox_by_age ON delx.outbox USING btree (raised_at);
CREATE INDEX outbox_by_webhook ON delx.outbox USING btree (webhook, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX outbox_due ON delx.outbox USING btree (due_at, webhook) WHERE (due_at IS NOT NULL);
CREATE INDEX payments_by_age ON delx.payments USING btree (claimed_at);
CREATE INDEX pulses_watched ON delx.pulses USING btree (watch_at) WHERE (watch_at IS NOT NULL);
CREATE INDEX queued_calls_by_agent ON delx.queued_calls USING btree (fleet, agent, id);
CREATE INDEX recent_steps_by_expiry ON delx.recent_steps USING btree (expires_at);
CREATE INDEX samples_by_age ON delx.samples USING btree (received_at);
CREATE INDEX sessions_by_age ON delx.sessions USING btree (fleet, agent, first_position);
CREATE INDEX sessions_by_context ON delx.sessions USING btree (fleet, agent, context, first_position);
CREATE UNIQUE INDEX sessions_by_id ON delx.sessions USING btree (fleet, id);
CREATE INDEX sessions_not_closed ON delx.sessions USING btree (fleet, agent, active_hour, first_position) WHERE (active_hour IS NOT NULL);
CREATE INDEX shared_terms_by_expiry ON delx.shared_terms USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX shared_terms_of_fleet ON delx.shared_terms USING btree (fleet, term, shared_at);
CREATE INDEX solved_failures_by_age ON delx.solved_failures USING btree (fleet, agent, solved_at) WHERE (slot = 0);
CREATE INDEX solved_failures_of_agent ON delx.solved_failures USING btree (fleet, agent, key, solved_at);
CREATE INDEX solved_failures_of_fleet ON delx.solved_failures USING btree (fleet, key, shared_at);
CREATE INDEX tasks_by_age ON delx.tasks USING btree (updated_at);
CREATE INDEX tasks_by_agent ON delx.tasks USING btree (fleet, agent, updated_at, id);
CREATE INDEX votes_by_fingerprint ON delx.votes USING btree (fleet, fingerprint, shared_at);
CREATE INDEX votes_with_words ON delx.votes USING btree (fleet, fingerprint, worded_at) WHERE (worded_at IS NOT NULL);
CREATE INDEX webhooks_of_expiry ON delx.webhooks USING btree (fleet, agent) WHERE (watches_expiry = 1);
CREATE INDEX webhooks_of_task ON delx.webhooks USING btree (task) WHERE (task IS NOT NULL);
CREATE INDEX working_states_by_age ON delx.working_states USING btree (fleet, agent, worktree, changed_at) WHERE (changed_at IS NOT NULL);
CREATE INDEX working_states_by_expiry ON delx.working_states USING btree (expires_at);
CREATE TRIGGER events_are_only_blanked BEFORE UPDATE ON delx.events FOR EACH ROW WHEN (((new.payload IS NOT NULL) OR (new.salt IS NOT NULL) OR (((((((((new.fleet IS DISTINCT FROM old.fleet) OR (new.agent IS DISTINCT FROM old.agent)) OR (new."position" IS DISTINCT FROM old."position")) OR (new.format IS DISTINCT FROM old.format)) OR (new.type IS DISTINCT FROM old.type)) OR (new.session IS DISTINCT FROM old.session)) OR (new.at IS DISTINCT FROM old.at)) OR (new.digest IS DISTINCT FROM old.digest)) OR (new.hash IS DISTINCT FROM old.hash)))) EXECUTE FUNCTION delx.refuse_rewrite();
CREATE TRIGGER events_stay BEFORE DELETE OR TRUNCATE ON delx.events FOR EACH STATEMENT EXECUTE FUNCTION delx.refuse_rewrite();
ALTER TABLE ONLY delx.fleet_keys
    ADD CONSTRAINT fleet_keys_fleet_fkey FOREIGN KEY (fleet) REFERENCES delx.fleets(id);
