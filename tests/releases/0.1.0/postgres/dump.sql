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
    hash bytea NOT NULL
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
    revoked_at bigint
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
    state bytea NOT NULL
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
    state text NOT NULL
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
CREATE TABLE delx.payments (
    id text NOT NULL COLLATE pg_catalog."C",
    claimed_at bigint NOT NULL
);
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
CREATE TABLE delx.quotas (
    day bigint NOT NULL,
    fleet bigint NOT NULL,
    holder text NOT NULL COLLATE pg_catalog."C",
    used bigint NOT NULL
);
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
CREATE TABLE delx.segments (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    bucket bigint NOT NULL,
    segment_end bigint NOT NULL,
    terms text NOT NULL COLLATE pg_catalog."C"
);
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
    state bytea NOT NULL,
    session bytea
)
WITH (fillfactor='50');
CREATE TABLE delx.tallies (
    fleet bigint NOT NULL,
    controller text NOT NULL COLLATE pg_catalog."C",
    heading text NOT NULL COLLATE pg_catalog."C",
    period bigint NOT NULL,
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    cause text NOT NULL COLLATE pg_catalog."C",
    incidents bigint NOT NULL,
    resolved bigint NOT NULL,
    recovery_ms bigint NOT NULL,
    occurrences bigint NOT NULL,
    escalated bigint NOT NULL,
    regressions bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE delx.tally_log (
    id bigint NOT NULL,
    changes text NOT NULL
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
    state text NOT NULL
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
    is_failing bigint NOT NULL
);
INSERT INTO delx.agent_tokens VALUES (5714376746556499234, 'ada', '\x8c8fee4fdd227c0937d50e82c25aef90a2642e49a1864fb44c8680c0c7c99c74');
INSERT INTO delx.agent_tokens VALUES (5714376746556499234, 'cy', '\x307a0c21c2a8791aba949ebac1439b335f63d2e972fbcf716da32659f6388675');
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '10', 10, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'seal', '9cd53c4f-bd51-4e96-8fc0-f3a22926ea82', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'cy', 'lineage', '3', 3, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '11', 11, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'seal', '0fb18449-d097-4728-a23e-411bf30628d5', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'superseded', '9cd53c4f-bd51-4e96-8fc0-f3a22926ea82', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '12', 12, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'quotes', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'question', '13', 13, NULL, 1800876092894);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'soul', '', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '18', 18, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '19', 19, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '20', 20, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '21', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'dyad', 'f051d6d61174f04d68a831b5', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '22', 22, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'ritual', '22', 22, 'f051d6d61174f04d68a831b5', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '24', 24, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'outbox', '83fe9669-0d0b-4d21-b851-0add4fbc76c0', 25, NULL, 0);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '26', 26, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'outbox', '842ad233-fc5b-4682-8741-18742e5ee23d', 27, NULL, 0);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'lineage', '28', 28, '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'testament', '', 28, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k0', 29, NULL, 1800876093156);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k1', 30, NULL, 1800876093165);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k2', 31, NULL, 1800876093173);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k3', 32, NULL, 1800876093182);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k4', 33, NULL, 1800876093191);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k5', 34, NULL, 1800876093199);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k6', 35, NULL, 1800876093207);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k7', 36, NULL, 1800876093216);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k8', 37, NULL, 1800876093225);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k9', 38, NULL, 1800876093234);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k10', 39, NULL, 1800876093243);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k11', 40, NULL, 1800876093253);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k12', 41, NULL, 1800876093263);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k13', 42, NULL, 1800876093272);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k14', 43, NULL, 1800876093281);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k15', 44, NULL, 1800876093290);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k16', 45, NULL, 1800876093299);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k17', 46, NULL, 1800876093307);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k18', 47, NULL, 1800876093315);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k19', 48, NULL, 1800876093324);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k20', 49, NULL, 1800876093332);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k21', 50, NULL, 1800876093340);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k22', 51, NULL, 1800876093349);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k23', 52, NULL, 1800876093358);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k24', 53, NULL, 1800876093367);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k25', 54, NULL, 1800876093377);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k26', 55, NULL, 1800876093386);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k27', 56, NULL, 1800876093394);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k28', 57, NULL, 1800876093402);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k29', 58, NULL, 1800876093411);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k30', 59, NULL, 1800876093420);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k31', 60, NULL, 1800876093429);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k32', 61, NULL, 1800876093437);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k33', 62, NULL, 1800876093445);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k34', 63, NULL, 1800876093454);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k35', 64, NULL, 1800876093462);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k36', 65, NULL, 1800876093470);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k37', 66, NULL, 1800876093478);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k38', 67, NULL, 1800876093488);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k39', 68, NULL, 1800876093497);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k40', 69, NULL, 1800876093506);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k41', 70, NULL, 1800876093515);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k42', 71, NULL, 1800876093524);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k43', 72, NULL, 1800876093533);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k44', 73, NULL, 1800876093541);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k45', 74, NULL, 1800876093550);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k46', 75, NULL, 1800876093558);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k47', 76, NULL, 1800876093567);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k48', 77, NULL, 1800876093575);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k49', 78, NULL, 1800876093583);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k50', 79, NULL, 1800876093591);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k51', 80, NULL, 1800876093599);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k52', 81, NULL, 1800876093607);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k53', 82, NULL, 1800876093615);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k54', 83, NULL, 1800876093623);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k55', 84, NULL, 1800876093632);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k56', 85, NULL, 1800876093640);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k57', 86, NULL, 1800876093648);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k58', 87, NULL, 1800876093656);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k59', 88, NULL, 1800876093664);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k60', 89, NULL, 1800876093672);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k61', 90, NULL, 1800876093681);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k62', 91, NULL, 1800876093689);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'capsule', '', 139, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k63', 92, NULL, 1800876093697);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k64', 93, NULL, 1800876093706);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k65', 94, NULL, 1800876093714);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k66', 95, NULL, 1800876093723);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k67', 96, NULL, 1800876093734);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k68', 97, NULL, 1800876093745);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k69', 98, NULL, 1800876093756);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k70', 99, NULL, 1800876093765);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k71', 100, NULL, 1800876093775);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k72', 101, NULL, 1800876093785);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k73', 102, NULL, 1800876093795);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k74', 103, NULL, 1800876093804);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k75', 104, NULL, 1800876093813);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k76', 105, NULL, 1800876093822);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k77', 106, NULL, 1800876093830);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k78', 107, NULL, 1800876093838);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k79', 108, NULL, 1800876093847);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k80', 109, NULL, 1800876093855);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k81', 110, NULL, 1800876093863);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k82', 111, NULL, 1800876093871);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k83', 112, NULL, 1800876093879);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k84', 113, NULL, 1800876093888);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k85', 114, NULL, 1800876093896);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k86', 115, NULL, 1800876093905);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k87', 116, NULL, 1800876093915);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k88', 117, NULL, 1800876093923);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k89', 118, NULL, 1800876093932);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k90', 119, NULL, 1800876093940);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k91', 120, NULL, 1800876093948);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k92', 121, NULL, 1800876093957);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k93', 122, NULL, 1800876093965);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k94', 123, NULL, 1800876093973);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k95', 124, NULL, 1800876093980);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k96', 125, NULL, 1800876093989);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k97', 126, NULL, 1800876094001);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k98', 127, NULL, 1800876094011);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k99', 128, NULL, 1800876094019);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k100', 129, NULL, 1800876094042);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k101', 130, NULL, 1800876094051);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k102', 131, NULL, 1800876094060);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k103', 132, NULL, 1800876094068);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k104', 133, NULL, 1800876094077);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k105', 134, NULL, 1800876094085);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k106', 135, NULL, 1800876094094);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k107', 136, NULL, 1800876094102);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k108', 137, NULL, 1800876094110);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'ada', 'memory', 'k109', 138, NULL, 1800876094118);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'capsule', '', 19, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '13', 13, '603b2f58-3d3d-40fd-bfca-242e517f95df', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '14', 14, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '15', 15, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '18', 18, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '20', 20, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '8', 8, '603b2f58-3d3d-40fd-bfca-242e517f95df', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'quotes', '8', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'ritual', '15', 15, 'f051d6d61174f04d68a831b5', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'summary', '', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'dyad', 'f051d6d61174f04d68a831b5', 14, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'inbox', '83fe9669-0d0b-4d21-b851-0add4fbc76c0', 17, NULL, 0);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'inbox', '842ad233-fc5b-4682-8741-18742e5ee23d', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (5714376746556499234, 'bo', 'delivered', '842ad233-fc5b-4682-8741-18742e5ee23d', 19, NULL, 1799493693118);
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 1, 1, 'session_opened', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284080399, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\x061c4f5f7974f370f5f6e86773ae334f', '\x45835948418ee3a866af2e4ca48c5e15c1c208ffcf14ce222f4063c0f63b1619', '\xf4624831865b68a8d3c30278254030a9f7e45f58645c5c2893224eb0155081df');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 2, 1, 'agent_registered', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284080399, '{"token":"issued"}', '\xf5fe9e232c88a6dfc9cd6b1fb038e660', '\x4b0ab48cdb05cfa20c0827b72a0bf7baaa3f69fc44a79797c8a2edb2d0735fb2', '\xf8ac479ab005bbbfde8ad5e64f1ec4cec85f57823c3acedfd380776813a58750');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 1, 1, 'session_opened', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284080413, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\x481d89d50e88d0ca3dbcce3f167df639', '\x66177e3153d83df369a47cc77501ee2d35718a3db1f3005f420d55f238a0301b', '\x55f75dbfebdc3ff8189b75198aa72e44e3ce0b009ab029988046927260f62299');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 2, 1, 'agent_registered', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284080413, '{"token":"issued"}', '\x27ed3567f3a39e08b336b054819981e3', '\xc6131bec89bbeacc52e53c34c66d9662bdd79d3f816d38ca90616d03260148ed', '\x3ab7e2e150096dae6b270ad43b4374e411ce1f4b8aa8bf9b48da3326266683a2');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 1, 1, 'session_opened', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284080423, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x807ba7dd7464b053d5799708b41b41ac', '\xc53c78b157685662ba81773a9da6b5793dd4a447c9ebb69f82c82ca8ab74d9c9', '\xe5f55a0eea90c6901a382a97d2c0a5a22f2cc6ae69e5d303fb6ac284289f1599');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 3, 1, 'session_rejoined', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284080615, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":"2","caller":null}', '\xeca8b4b6f4ffb86beea403215c7e9fa6', '\x5f4e7b7784fe7124ad84ec59b8055bcc7a3730192e53876eaa53796456a2a63c', '\x5f095da5772b5b3c8f66b3b44145a3673a3bcfda92c4a5374c9a1921e64eb4e5');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 3, 1, 'health_changed', NULL, 1798284080626, '{"condition":"healthy","reasons":[]}', '\x720e427cde6e268650ab28164f49c13e', '\xb726f63d0f6026321ae688507f3901aa4fe46c8b0e0d81a186f3cf67e8af8cb8', '\x0a287bbb24c2b0e22a5609a63036b61c1f3bb3cd34d7949b2f88432da89c1c3b');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 4, 1, 'fell_silent', NULL, 1798284090720, '{"last_beat_at":"2026-12-26T11:21:20.626Z","cadence_seconds":5}', '\x086e2bb115587470936a27974690457d', '\xba1888d5b95b742be49b4037b2bd7ae8fa2ab7f60ebed55f6f8e6ce48b34d2bd', '\xf914be531edee575221ce969a98cecc64657865340d7e6f10edecdaf26d4e4b6');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 5, 1, 'health_changed', NULL, 1798284092639, '{"condition":"healthy","reasons":[]}', '\x71aeca3fd6477b951d53fa748d220286', '\xffdfb833722d3b7d1956cbe702916f6eaaf85130844eb8ba270055975ff96938', '\xcb6ef5c481e3f2c02ff53486b983c7e33b8819565172f5de0a0b55e8ebd38b73');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 4, 1, 'failure_reported', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092657, '{"incident_id":"01a2b215-a4f1-79e3-84b0-7bb7555f5aaa","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","label":"rejection","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xa1d22767dd879ae46285732d2fa3f45a', '\x80bbc576eefca7310601269d3b164307e38d2d4aaf6293c857a1b79c03e9b083', '\x0de18857c301ec2b8fc330fb94341de498df721e1db04c0f1167cad312aa9a7f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 5, 1, 'outcome_reported', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092678, '{"incident_id":"01a2b215-a4f1-79e3-84b0-7bb7555f5aaa","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\x98be8190e5bb024cff9054e08217cf7d', '\xed62efa841c86d71e5e364f73b1091b2ed2dbc15a0a1201818d4dfc4522f5031', '\x21d7719d6a76737d8b4abc09b3492ce050ed3300628095bf2cbd7c024677f833');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 6, 1, 'plan_offered', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092678, '{"incident_id":"01a2b215-a4f1-79e3-84b0-7bb7555f5aaa","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x38753e13ca0d49c5e4ab3bc23b5eed96', '\x8e2bcf8a7fa32dc73fa66b790cca79ebcabf1b5180b2b1fde5f60378987102d7', '\xe6ad0f1c8ab8f06f5362ee398faeb4e4bf3fcb0f337e4abb2bb9074434235f7d');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 7, 1, 'plan_offered', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092708, '{"incident_id":"01a2b215-a4f1-79e3-84b0-7bb7555f5aaa","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x290abc8645acd9aa87c9e0d8cd060b6e', '\xf41c4cb5bce329b81d7438a3fa9cb6bf69348380dca7c36c50356d30b500fb5d', '\x77ae435cf7fd3bffa7ad44542d36620b24a25276f39e411d25537e1bea159dfa');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 8, 1, 'outcome_reported', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092728, '{"incident_id":"01a2b215-a4f1-79e3-84b0-7bb7555f5aaa","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"notes":"the notes","metrics":{"errors_delta":-1,"latency_ms_p95_delta":-2,"cost_saved_usd":3.5,"time_saved_min":4.5}}', '\xc8f62712cf3479c95ea852074624b641', '\x5ca87da79d50485ff78ae2185243459b4545cacb1df6f43a269fda76e518f695', '\x6ed4d86e5dbda8480d6d05f7c8ff9f31a17ab557107df704602b3761eef8765c');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 6, 1, 'failure_reported', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284092759, '{"incident_id":"01a2b215-a557-70a1-8385-58087b3ec5d5","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xd9e0ade1a44c19016467eadfcc2811ec', '\x565211819c1e3423beb4b2b806fd7a05e012e45daf59faf8b97b131343f91051', '\x67c4993ad2ded376028fe04e45631fe6a44c4b34475bad20b4446ac69298f143');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 7, 1, 'incident_watched', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284092777, '{"incident_id":"01a2b215-a557-70a1-8385-58087b3ec5d5","sighting":"cleared"}', '\x5a7f10d02019234cafddd4644b6d9f57', '\x648b308069e073ad4a543b2c5fc44e7a7dee30bf20711049eca4876648e8d499', '\xa5943a07a906c38effae8ac8cdd6fbd3497e3f7f15bb34c343cf0d7c676d4898');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 8, 1, 'honor_compaction', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284092792, '{"preserve_quotes":["the note"],"compaction_reason":null,"mode":null,"note":null,"summary":"the text","owes_brief":false}', '\xd324cd071c4cdf953752b799d4203f85', '\x003a3cb582649c17c0ce88c191ceeaa52dada80d947e760c02cb08299a0b9ef5', '\xb14f1d4e28c5a5a303118a43cfb9d5a65ca9a396eda705fe8888c8a303257fa1');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 9, 1, 'lesson_taught', NULL, 1798284092809, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-03T11:21:32.809Z"}', '\x63a517c5568ffcc49293aaf54e83723a', '\x555b9ec95abf7555cbee6ee1c7dc2bc1d1947c2c099ad81077dbc4929e714945', '\xf62b0af08ebb51d0d6c49e919009e3c925be2a9a6ea8745195704aa1dc90f2ae');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 96, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093734, '{"key":"k67","value":"v","expires_at":"2027-01-25T11:21:33.734Z"}', '\xd0d5918e92ce6c77460d6407b719b087', '\x98b5577b0d1d83f88e77b849e6d49fd77704c0c867bbbd058efc1b8df43b49cf', '\x1916b03fa15f01a473d0b04157218ec38423628bb3fdd782c90d350803ca9785');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 10, 1, 'recognition_seal', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092831, '{"seal_id":"9cd53c4f-bd51-4e96-8fc0-f3a22926ea82","recognized_by":"bo","recognition_text":"Work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":["cy"],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xbd2ce83003d8482b10abb3b9fb5052ad', '\xa6c6cc6c2bcd3840825aa2e9b94315ade97bfac5b3f0ed6b980ba27112ffdd9c', '\xb3189a31d3cc3490289a192711cd0e835c187239a6ab4f5c8981e161837b2d28');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 9, 1, 'mentioned', NULL, 1798284092831, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":10,"hash":"b3189a31d3cc3490289a192711cd0e835c187239a6ab4f5c8981e161837b2d28"}}', '\x614f561eac4eb7292e27aaa49264f28d', '\x85974b77287a4ebf2a8ab22e1d7e675680d727718da308f9081771edd35e1b01', '\x7231cbedf1818149f191384f995e66a9046058e49e603a1b36b959fe37aaae21');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 3, 1, 'mentioned', NULL, 1798284092831, '{"event_type":"recognition_seal","role":"witness","source":{"agent":"Ada","position":10,"hash":"b3189a31d3cc3490289a192711cd0e835c187239a6ab4f5c8981e161837b2d28"}}', '\xcc8069fe38dee7b2df36ee5028ba6fe2', '\x126af1bd28170b11c8d6f1a62a66e096ef47d60cb9e86e8a12e0fe7c719ae489', '\x17087c725913050892ed65985d236ead0d43b3a33850b0bec657937bbf46c5b8');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 11, 1, 'recognition_seal', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092860, '{"seal_id":"0fb18449-d097-4728-a23e-411bf30628d5","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":[],"supersedes":"9cd53c4f-bd51-4e96-8fc0-f3a22926ea82","post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xccc17e6907abbdbe82fde26747b52d7e', '\x5ad41f3d2ec8907f0cce11594580ec1ee95e8c2f863ea80fab428664ab730135', '\x2f6ce92868596139b250c7e994e8b2364148c8127344f315650336379f96317d');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 10, 1, 'mentioned', NULL, 1798284092860, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":11,"hash":"2f6ce92868596139b250c7e994e8b2364148c8127344f315650336379f96317d"}}', '\x0a0677a7b7842d7a466cc6491d44e6af', '\x81b7d3a28c6a8de4178aa4670cef4fd9bf8d09cf206c69d80bb3a97c6e1dbbd3', '\x2b51ea2192bde11e0a39b4a12e7926480923de7a691e3fe01af773571c5597d8');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 12, 1, 'honor_compaction', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092883, '{"preserve_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"compaction_reason":"the compaction_reason","mode":null,"note":"the note","summary":null,"owes_brief":false}', '\x2a17fb1c83c7435ce1f88da2b06fc271', '\x4605acdf2f2b80d80ea85c9a8bc0900316ff81bd32e3bb97209ba3b1094f3746', '\xcc0977bedddd00b9e7918f5f6ae282630783222b3d1d3eb0fd2c525988f6fc69');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 13, 1, 'question_held', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092894, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-27T11:21:32.894Z","open_until":"2027-01-25T11:21:32.894Z"}', '\x640fa499c2fa1b1d82b07f6f190f4444', '\xccef68648c66ea39616b6420b98ead122c699ced88ec41d6d227dfc216bdeba3', '\x43dfe3fee43e1d9f7146488feceb307eeaa501f8bbbc29ece85efacdaf52ce54');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 14, 1, 'reflected', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092908, '{"prompt":"What went well?","intensity":null}', '\x95c7aed1d8ff00eb99065f62191f3d50', '\xe9715e1dfbb77f0d479ac9fa35524372cb7f4bb68a01675eb8e2afb7014ae177', '\x1aedd0f067e4b23bd25e92c458494f4c2e52ef26afcc0b74d54289a77d565235');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 15, 1, 'reflected', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092928, '{"prompt":"Busy","intensity":"severe"}', '\x35d2d3e0276f06bf55b1be21ab26ec70', '\x750b72a639e6c1193f300fa522b2a1510d906a5f9949da7b19d196322e561532', '\x26a10c838b6bd04f01fe17d5b792a4cb4c6403d01306ab04245e62e04108466a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 16, 1, 'soul_revised', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092943, '{"version":1,"document":"the current_soul_md","focus":"the focus"}', '\x3eed82ba9a23af7f6660cb373e34dbe6', '\x87beb45595f92af359c41957bcf1a061e6de9f7d8ef95a57adb3337c26e151e1', '\xc1dc264b4181f143f6fcf4d9a57c696bd1696947692f86ebc4a299f7c287e3df');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 17, 1, 'feedback_given', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092958, '{"rating":5,"comments":"the comments"}', '\xccec2d4195f5416bd0a969ef92b6b45f', '\x1cb2ec006ffb86e3b748429060d7810ddc4442430cb51857bd36bd379a361660', '\x31fc7f3894b35de8a310c5df982f2cbab364337c4644ed2ad0a8020f92b6fb65');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 18, 1, 'identify_successor', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092969, '{"for_agent_id":"bo","text":"the reason"}', '\x7f670b9f5285a20477b46762574d1efc', '\x763ee331d818b363cfade416be2fda388853bd645bd64a97b6a0bc114c08259a', '\x52aef9cffac553450c0c6c18cd653769261f0af37003bee7d4f328b6c0c7b0ed');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 11, 1, 'mentioned', NULL, 1798284092969, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":18,"hash":"52aef9cffac553450c0c6c18cd653769261f0af37003bee7d4f328b6c0c7b0ed"}}', '\x8c281e3311f42e86de30b3e5f55067cc', '\xefc0c4d00cb51f81b428c3e78bbd4a9fb9d789f91f83beabda55352b9b57b948', '\x62a27d6bdd03f537db272bb19cde6b02736e6f9c410f871ac445c3d6baa43cd9');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 19, 1, 'blessing_without_transfer', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092984, '{"for_agent_id":"bo","text":"the blessing_text"}', '\xaa7ccc52da53824b9b5648d91b2aa9ef', '\xd1149cddf608893837bfc63ba64e209ddbd2f98112d6e4d83c652e4a2b7bd30d', '\xb36e7b387ac08434bff237c50b43f0968a5a046f65aefdcce26d4d5c172b8acc');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 12, 1, 'mentioned', NULL, 1798284092984, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":19,"hash":"b36e7b387ac08434bff237c50b43f0968a5a046f65aefdcce26d4d5c172b8acc"}}', '\xae8f689f3b6b5020bbf812916f79f5bc', '\x205301838fa10313d749774cbca09b5ce2426cef10938d7c4d58df793e07af09', '\xdc9b6be927dbfbd43b5663281841de0fe267870f2d0587a92e01981199438b5c');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 20, 1, 'peer_witness', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284092999, '{"target_agent_id":"bo","target_session_id":"603b2f58-3d3d-40fd-bfca-242e517f95df","witness_mode":"presence","focus":"the focus","quoted_positions":[],"authenticated":"fleet_key","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xc87ec23b308cbb425d9cfe103945d0be', '\x75429197d3cb36a1394c258651a1842627e5fac5ea465f8ee4566d26c1cdcc64', '\x26136803c354933978e0a4812b295e51f991b28c3b8439dd064721214b2e1073');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 13, 1, 'mentioned', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284092999, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":20,"hash":"26136803c354933978e0a4812b295e51f991b28c3b8439dd064721214b2e1073"}}', '\xd743a40091ae0622da699327f0f4df9b', '\xc1db3b16787f84b353931243a1d9d3308e6fb86ebf9119de8853e6f4db18b221', '\x696b3e912b37a92584c99ab1dc83ba4632d066ad986fc0712db8d56fa29deaaa');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 21, 1, 'create_dyad', NULL, 1798284093016, '{"dyad_id":"f051d6d61174f04d68a831b5","partner_id":"bo","partner_type":"human","shared_intent":"the shared_intent","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xbd462182390b0c19ea3cd2d6d9d79135', '\x5801e51cde35e9b8149735bd8a9019836a8e7cdc3e663b79200bad742b2fc58e', '\xf76ed72a63000050bb1edc6df4b413dde7ee952bf91cc531d24d4b2a4702e45c');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 14, 1, 'mentioned', NULL, 1798284093016, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":21,"hash":"f76ed72a63000050bb1edc6df4b413dde7ee952bf91cc531d24d4b2a4702e45c"},"dyad_id":"f051d6d61174f04d68a831b5"}', '\x62842074a32705b123be649cf3838cda', '\xabfb2a9de43f44963d153594c72a56da078c1d57c0b4fd79ef975e0bd8513bce', '\x16a226eaaa5b01578cddf6e7a66099fbb95c43e6ceb376af3971a2a8b74d72a5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 22, 1, 'record_dyad_ritual', NULL, 1798284093031, '{"dyad_id":"f051d6d61174f04d68a831b5","ritual_name":"the ritual_name","content":"the content"}', '\x1243b7da419864219a133b5e4a3def30', '\xd2358c6f72375e56044559bfebd866c6e7612dc7fd84647dc1fcfbc8a13d12db', '\x17fb55ddc93e3a44b002c18fb32b54a8ae5909b0a79bb156acf17f7aa53aa909');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 15, 1, 'mentioned', NULL, 1798284093031, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":22,"hash":"17fb55ddc93e3a44b002c18fb32b54a8ae5909b0a79bb156acf17f7aa53aa909"},"dyad_id":"f051d6d61174f04d68a831b5"}', '\x1c1283df8073a37bdba7217384216c53', '\x7662133f0f121103396ccf9b516050c9ed452dfae693a20d12a54074402fab2c', '\xd21589e47aa3d05df65281dcbeb91442590a731b1cf18ae1fddcb97b2fee0848');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 23, 1, 'capsule_sealed', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093052, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\xa6d3b2d63a6113aa04e9d097eeb2c267', '\x16002ea6b6010c020999b5cc503a42c3e5ecd1b6eedd3ac089844476bd404da1', '\x413b1335240fcec61d2bac10f3e5b3aaa4be9c6bd6366f1692b5caa117328fd3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 24, 1, 'transfer_witness', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093063, '{"transfer_id":"83fe9669-0d0b-4d21-b851-0add4fbc76c0","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:21:33.063Z","summary":"the context_summary","blocker":"the blocker","ending_scope":null,"runtime_context":null,"enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{}}', '\xec9da63edfa0f43fce0de6a0ca29c46e', '\x2c2f3c7f605bfeca52f0d9a3db89cc0d83efa40afaf48343687b29b06015b115', '\x3628ae7711173f7ff429778f7a6963a648d04ba63bb71824692bc60f2449dd13');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 16, 1, 'handoff_received', NULL, 1798284093063, '{"terms":{"transfer_id":"83fe9669-0d0b-4d21-b851-0add4fbc76c0","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:21:33.063Z"},"offer":{"agent":"Ada","position":24,"hash":"3628ae7711173f7ff429778f7a6963a648d04ba63bb71824692bc60f2449dd13"}}', '\x097268805926847ab399f62142f6322b', '\xa5b7b6a22ae51e17d6953be65f8c48bf1481b380bc3a3f122678de8864abab4e', '\x75cd33fc276a0298b5d6ecdff8f40801a99b5c9c90b2479ee2373cfc4d26a6f1');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 25, 1, 'handoff_revoked', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093083, '{"terms":{"transfer_id":"83fe9669-0d0b-4d21-b851-0add4fbc76c0","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:21:33.063Z"},"scope":"future_only","reason":"the reason"}', '\x084e48e2afd7851f424494d983092903', '\x446f986dae262c228d7b9bdb5808415412d3edc197353ba879a74be96b51321f', '\xb7a7065e37e79a9c7819d38f1e2163c7b1bc2f3474285424e0060b09d25d59ee');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 17, 1, 'handoff_revoked', NULL, 1798284093083, '{"terms":{"transfer_id":"83fe9669-0d0b-4d21-b851-0add4fbc76c0","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:21:33.063Z"},"scope":"future_only","reason":null}', '\xe2831a454f2623e40495c9ef6d082ab2', '\xe6597843dd9325437744644d1a30267f8250e88223ca5dca47d7e558da776815', '\xaa9559760db090afb0ecf2402bcf6e3c7918ca7bb8b77c44a88b7ec83e6d638c');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 26, 1, 'transfer_witness', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093100, '{"transfer_id":"842ad233-fc5b-4682-8741-18742e5ee23d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z","summary":"the what_must_not_be_lost","blocker":null,"ending_scope":"compaction","runtime_context":"the runtime_context","enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x17d99752df0508e231786d0b2450554e', '\xe27fd8cdf357e69f055bddbedf15bcc843a941cf0ad13d51e1db8a3b5751a377', '\x39d5c7fbf5e8d15a720d7486f6afe623e0c25d27f63092202c07c84b8068658b');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 18, 1, 'handoff_received', NULL, 1798284093100, '{"terms":{"transfer_id":"842ad233-fc5b-4682-8741-18742e5ee23d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"offer":{"agent":"Ada","position":26,"hash":"39d5c7fbf5e8d15a720d7486f6afe623e0c25d27f63092202c07c84b8068658b"}}', '\x45b671c7db8f629218f0b7d5966a32a2', '\x48ac0eb561cc874d6402fd81bc523b9894efe6c4fcbb8244dc6a853f39288133', '\x19712017f4463c8495a4d5da73583caa34d570051b1958f77a28cbb35d18c4f9');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 27, 1, 'handoff_accepted', NULL, 1798284093118, '{"terms":{"transfer_id":"842ad233-fc5b-4682-8741-18742e5ee23d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\xfc41bac6e8eab368cc8e96a76c779755', '\x605a225c9bd5c4c4072b547ddcde0cf1ab9be30170879e7db52742fd6511e123', '\xbda6449d9fd3c11cbbc0a909c649c4d0943b7267202b84fbafa2aa5feeb22031');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 19, 1, 'handoff_accepted', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284093118, '{"terms":{"transfer_id":"842ad233-fc5b-4682-8741-18742e5ee23d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":"the acceptance_note","delivery":{"summary":"the what_must_not_be_lost","blocker":null,"capsule":{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9},"preserved_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"refuted":[]},"adopts_capsule":true}', '\x5f9db15989129ee1510a58f6820da7e6', '\xc91fa0e9ed1825ead779216ff43e26f68f9ae6161d4de5978d2fd52684cb6036', '\x387cc0b1e91a569d95a12696c8df727975fa41ec38d904becfb183f87d52798c');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 28, 1, 'final_testament', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093139, '{"end_reason":"the end_reason","successor_agent_id":"bo","ending_scope":"compaction","runtime_context":"the runtime_context","what_survives":["the record of 1 session","1 resolved incident","2 recognition seals","your capsule"],"what_dies":["whatever is only in this context window"],"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x8793230e1ecaeb242809125b8eaad99b', '\x5e8d50f526adba937330e481219a222eba3e3ca45da23806317fbbfccd42c9b6', '\xf3957143faf4177fee29b70d683f6b5387b99c57de95b1af2ec5b0e120237cb1');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 20, 1, 'mentioned', NULL, 1798284093139, '{"event_type":"final_testament","role":"successor","source":{"agent":"Ada","position":28,"hash":"f3957143faf4177fee29b70d683f6b5387b99c57de95b1af2ec5b0e120237cb1"}}', '\xfc4f8665ffef1eecc0cd2d1ab14d4885', '\xf4c67478000358941238d473ad09a49a27986da323860f5c338a1b5809c3cbd6', '\xd6f74d62abd3af71d7a2b124a09d4f60018336fef1bb2416f28eda8c46a21dc9');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 29, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093156, '{"key":"k0","value":"v","expires_at":"2027-01-25T11:21:33.156Z"}', '\xc24226b1f906c5b998781dee6ff3aaff', '\xeee0ba69ae33bb28d8e91f5ec7f2a060c39894e1772b80ce84144bf5808aa3dd', '\x87ecf7fdccbb2cd6bc46c1b6d71a0e9ed4871aedcd81dbba4e0a2cbf7ad86e4b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 30, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093165, '{"key":"k1","value":"v","expires_at":"2027-01-25T11:21:33.165Z"}', '\xfe50f677d7c956046fb81cd3fd84c580', '\x6a4dcbda913f2a386324d02d953df6d998c79120fbc4536b23fe741c793e85bb', '\x4f4500240d378e0898d26c58cd8d9a7d9acc9c8b352c61b75b439e9e2da4fa1d');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 31, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093173, '{"key":"k2","value":"v","expires_at":"2027-01-25T11:21:33.173Z"}', '\x05b505525fce8190db07531e0095d3f6', '\x6dbf5216919966dd15cfde9362c1a66ee9c42c9b42ce4ceb87398beb4948bfe6', '\x3bcb06a494c51870890966f0e4c7928ae1ae912a32c78d9d9a212ac664be18bf');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 32, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093182, '{"key":"k3","value":"v","expires_at":"2027-01-25T11:21:33.182Z"}', '\x94d1ca29d3899990f4d672f119ebdb51', '\x30490f5c2864a6f2b0148e566043b1b0d027e11fc15b5e7066125469aa121a10', '\xf822dbcd3e9f91e7e922d5faa5ab1a1700010e40700b48350d851590d6513db4');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 33, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093191, '{"key":"k4","value":"v","expires_at":"2027-01-25T11:21:33.191Z"}', '\x81894cd7cf224650ce7df49c575b6d33', '\xd399ff0931cf212c90e023aed4b8d3fa590b48cf92cd6359c6b88a94ca63210b', '\x1a85a4601daf61c71f7424b0dddcc957772cd7ffbc0e4edb922a68b7cea994b5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 34, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093199, '{"key":"k5","value":"v","expires_at":"2027-01-25T11:21:33.199Z"}', '\x67d1401782de2370142246c7ef69b8a9', '\xb7eebcb92a8bda9c86a02af4956dc3331d4d68fee9098372638781ea8de871b8', '\xf1cedbd63ed5257059197550b9780ffbd77ec99115d68841a592d9ebb2ef1ba2');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 35, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093207, '{"key":"k6","value":"v","expires_at":"2027-01-25T11:21:33.207Z"}', '\x968c5f69a4b9d4852c5b77a71543d1c8', '\x72a6042635c0733cc1098fee5e7803980485466fc0f30acdb10c6df2969616db', '\xc7cc3f71622c19f8b1872f26f7823df03336cd280a50dda57b335e4ac5c0de19');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 36, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093216, '{"key":"k7","value":"v","expires_at":"2027-01-25T11:21:33.216Z"}', '\x3267768a6a8c55d569e216ab5f85e394', '\x4609c6f5982c83b56f04465ab45d3d9aa73d3291401cc2f041a493c35d875dd8', '\x1cd7412369d0903be5f40c01c4c5e32e56401a49447de8694219a0ee58be55ed');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 37, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093225, '{"key":"k8","value":"v","expires_at":"2027-01-25T11:21:33.225Z"}', '\xd3bdba0ee34b68248cb3b2ce4a058f9a', '\x9f0948a7a4185f923d66c15232f1c6e8752bc3661386987485d660f4d1322327', '\x89cbb75960db9da90a1162f3cffeabf87313ce7b6120765b88bca3e282a4e4aa');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 38, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093234, '{"key":"k9","value":"v","expires_at":"2027-01-25T11:21:33.234Z"}', '\xa517c638a64e96874d4debe1ae46a777', '\x0acc8e54731a8cc7e7133541a3e5a028d9df33966829f5d515a09195c57a35a0', '\x166246188ac870a475da11e5ae206c3a2f36db582c834d6283499be3272dbdc6');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 39, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093243, '{"key":"k10","value":"v","expires_at":"2027-01-25T11:21:33.243Z"}', '\xd2c3a7cf0802ab4c6398c8b0386810e5', '\x14d866b24cb36308d11ed200abbb6e16386c4813583b669f9c759e1072fc441e', '\x97dfcfcc8d31c20bc90b10ea1167890cb2a2f68b3f866d818a8154bebe6651c7');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 40, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093253, '{"key":"k11","value":"v","expires_at":"2027-01-25T11:21:33.253Z"}', '\x6b986bdcb58c68dfbadf3416f6ae0b6c', '\x75e07d7ecd87d80560a5a1f9e33da2bee91b909ff36163bf9b7839570a6bc570', '\x661ec98a7d7a8173421847fe47eda0bb56fe3e885f034064839c6401a53920d4');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 41, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093263, '{"key":"k12","value":"v","expires_at":"2027-01-25T11:21:33.263Z"}', '\xa1a8d551519946372298c76f7f468c01', '\xedcfef47788b2f9effb7998668ea2aa5bbde26bd7ffb89f3f2f0d7ef21f9aca1', '\xfcc637125b6908f0833c74c695dffe9ba7031f76e61895925921cf80f8b0fcb7');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 42, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093272, '{"key":"k13","value":"v","expires_at":"2027-01-25T11:21:33.272Z"}', '\x97c7a20d1dc87d3f5cb0309463e99a92', '\x3d53a21c1c36a3bcb7681b92e4cf72a7f1d1a34c085f8945ffad9cb1c99b2ff2', '\x2dfcb13193bbcada0eabc5d03a43e7a231209fbe799b1736a16768199c69dd93');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 43, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093281, '{"key":"k14","value":"v","expires_at":"2027-01-25T11:21:33.281Z"}', '\xce0a45a93d5727895eba1a0816b3a6cc', '\x9909a0053e6a929e9a5449b71605d447d9d17799ff9933562c6eee1c4e8ba2f5', '\x15bdd7473d6a0704dca255ce5f764a4ae211057c8665eb139210b89dc99c079a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 44, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093290, '{"key":"k15","value":"v","expires_at":"2027-01-25T11:21:33.290Z"}', '\xf627856620313d14c30e216c122e4d5a', '\x905a727d05178ee804cb90f6a9d3ded598a469e45efe56dfe3b24a2e3c962519', '\xd0a9eb53f146b214e8f425560e6b442b24ca6d829aa4971d3bc5bf26df64df2f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 45, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093299, '{"key":"k16","value":"v","expires_at":"2027-01-25T11:21:33.299Z"}', '\x25164e208ad1685aec7a44a4a0b12349', '\xfc89cc9eff7d373cd0bc9e48c5c625e936402670181eebb17d0594a5c1709dae', '\xce9ad03bdc405ae1f0474952b741375f5cb1233b35ff4025316da29d5a747270');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 46, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093307, '{"key":"k17","value":"v","expires_at":"2027-01-25T11:21:33.307Z"}', '\x6c36324d2db4daaa8c3812377f71d3a0', '\x6e5d1fdaf5844d7d4a0e3895c7115292d5a38f0c9aaf81e7d7c2f17cc692d71c', '\x4055b9214e8eb59f45b8e38aed1bf519b859870e7ca90d0441794308862c2971');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 47, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093315, '{"key":"k18","value":"v","expires_at":"2027-01-25T11:21:33.315Z"}', '\xf9b5e78632432013309fd6bb9fe6fd1b', '\xe3951b6a930541fff4499c11255d782765c9af3790653f677fd4437096ad97a7', '\x4f14463d83869a0c07cce558d3a6225ec092044cc7e6a53f5d9cbc89b8ad808a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 48, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093324, '{"key":"k19","value":"v","expires_at":"2027-01-25T11:21:33.324Z"}', '\xbc57a14a1c3c51f9fbf91ce2053219f0', '\x99562ed35900189bf9f9dabb51dac6d3d67da3b16eb8dc15a1e713bff8d8d50f', '\xd09b16c6ea54ce3c3458ae18750b1586cc38d6d80d0a4a62773eb2f054a058a8');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 49, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093332, '{"key":"k20","value":"v","expires_at":"2027-01-25T11:21:33.332Z"}', '\xe3044354a901b4b1a8aa77a9c9ce9fc1', '\x630dc3289b28f09bb19fcb223b97f108db581354f09b676417c05919360bc725', '\xf2883f0f47528f962179a3afc598d57b6665ab6ba02c5027be1bfa3c6e36b75a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 50, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093340, '{"key":"k21","value":"v","expires_at":"2027-01-25T11:21:33.340Z"}', '\x7aa1cf6a0232d9fdf61875bcb0ffdaa9', '\xbdfe380c1a6cc475562cefcf4549c3965a9144161f2b0a493ac0c66f9b308644', '\xfdd0b1d1ac8ad644cc0974a6211f5a8b10773042891f65f3458e7c0c502b3c6b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 51, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093349, '{"key":"k22","value":"v","expires_at":"2027-01-25T11:21:33.349Z"}', '\x1434494c89445d9d7cced5d6fa0ba08c', '\xc03aa45084c17d8cf13c161db60a9ee18737118903957774560d9bba0039bcee', '\xb3d0d02b0e5a4c4af4c99a5423e34f0f85b231a456a7110288e0b0fa088edd55');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 52, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093358, '{"key":"k23","value":"v","expires_at":"2027-01-25T11:21:33.358Z"}', '\x845c786fe99a25a3f73e443343510f80', '\x471e50bcd89048cd754d0041aa23fa5e79c31e3e8fd624befc09d4c173ae0fea', '\xe4dec4bc958bc00d11abea4aaa0a2ed09767909260b7e772a47da238b1067f96');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 53, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093367, '{"key":"k24","value":"v","expires_at":"2027-01-25T11:21:33.367Z"}', '\x5d4d0181eab5407ef4ffd3963bd0ebdb', '\xfa2f7b6add24785324b44afca40d61c9fa7bdb0415875a9710a807ce72b64df5', '\x5377d0fdcb70d506bb879b75d4fd20efbe73c3df1e1197e1e8f15d8001a3a41e');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 54, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093377, '{"key":"k25","value":"v","expires_at":"2027-01-25T11:21:33.377Z"}', '\x04c24c1fd753708a275c06dfd70160da', '\x3bc604329650e6ac35e5733a2abd5832173e8ed9c27d397f6032368de5d00bc0', '\x34d983af19619eb3f40a3d0a262fcb7fe9654211c32ae46b45b240f3ea182f30');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 55, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093386, '{"key":"k26","value":"v","expires_at":"2027-01-25T11:21:33.386Z"}', '\xabced0b2d95b79f3e92717ffc0b19e09', '\x252b520c240b77ebcd196c4dfa7724ee13b098383b165c51701b4ef878767956', '\xc084809f9aa9f09d86f16b8a0a0fb79fc26bb20934d8fc08a98c795a18db58cc');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 56, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093394, '{"key":"k27","value":"v","expires_at":"2027-01-25T11:21:33.394Z"}', '\x680c68a0a7a24fc278529975be77734e', '\x3a28b0aa91545e7365d8bebe25c8305aaa6d7e9c7f6d9d05d9b8582e5b19663f', '\x84ff99048e91b66323ee734f19efc33cf8c4e8fc692c0fd8b323fcad649862df');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 57, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093402, '{"key":"k28","value":"v","expires_at":"2027-01-25T11:21:33.402Z"}', '\xfad4acea6bf096742ddda539ea97c0aa', '\x4eae5cd7d7b94e5c976128d05e3876e0cce8b3690938797e93891ff1709af08b', '\xa57b0288182d3b6dfe293d3caa4c577395549f72ab9523bdcf0963dbd7d574ea');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 58, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093411, '{"key":"k29","value":"v","expires_at":"2027-01-25T11:21:33.411Z"}', '\xc6b5213bfee0a6524f7f59e5821bc7a0', '\x372a42e3b4278ce7f5d18e0180ee8c5325a9e1e2b8106ea0b949e3350dbacc4d', '\xdf8f38e6f5113d0eb6be3b384305854fedea348aa3983236ac450d70cfd3a0d1');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 59, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093420, '{"key":"k30","value":"v","expires_at":"2027-01-25T11:21:33.420Z"}', '\xe4eb3ca5d47539c24ae2875c99144e94', '\x6a9e807d29292d82e09b3aba2579f4f12bde0fc26843de4f962566d196e883e1', '\x583b0042cccc9e37572c3d56903e8d30bc943e4ac8aa49c6527487d60c33d806');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 60, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093429, '{"key":"k31","value":"v","expires_at":"2027-01-25T11:21:33.429Z"}', '\x1362a3f68a419e493ad9bcc349449ef0', '\x16087d7b9c4083e7ae33952d8437075e46aa2552d859b8bfc4a06fdaa1ba355b', '\xc077f545d780cb5c53e06da296df4d969470fa1d9b82d85508ea10fb684a0e33');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 61, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093437, '{"key":"k32","value":"v","expires_at":"2027-01-25T11:21:33.437Z"}', '\x25266fa71d83e925b05b480057293b4a', '\x9a436a5f9cef69bc2af20622e54b1ded13099d3a5e3fbd0d3ff055f2a65d1f25', '\xb063eb54c68a908c3bf8e122c9acc9b92fee9e0866a7eedfafee1c968a92c34b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 62, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093445, '{"key":"k33","value":"v","expires_at":"2027-01-25T11:21:33.445Z"}', '\x061adf8b20c300c1c7fba317a22d45b0', '\xd5cb0872f9f2a755357b55cf4824d2ef0fe2d677fc6735ed2aaadcb5651e41a2', '\x52b85ffc5f7921dd5e83810427bc456f55ffdf90e64a9a9a4f057c1dea905ca5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 63, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093454, '{"key":"k34","value":"v","expires_at":"2027-01-25T11:21:33.454Z"}', '\x0d38938ff5a15d4674db9f7258e2d15f', '\x02da00c6a8f1762fc068ed854739e3b9fce80c8902f04a0fa4ade251fa8fe7e5', '\xe822d3d4205e83d26390607f767014b72f3eb1b26bf6408421ef9ab523c38ad8');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 64, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093462, '{"key":"k35","value":"v","expires_at":"2027-01-25T11:21:33.462Z"}', '\x316eacf620f84e2d4ab62f96171d7bf4', '\xc7d32cb3b50a0a2c23ed317f7ee42b95ad3f3cd8436dc73243e410971fdef3d5', '\x87cec324b69a03b7ab79947c9d53185ff9abb68946de16c445936e3c77e75d86');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 65, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093470, '{"key":"k36","value":"v","expires_at":"2027-01-25T11:21:33.470Z"}', '\x39ef65377d85d72e621529b8fc2d0bf6', '\x892dc8ebb1493deabdf2ee194515bb82732ea53a7bf457489ea832b1defc313b', '\x1af7c1724f68e5b50ce2262d1204f526f6afe9a2dadda2e072186cc0d19314ec');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 66, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093478, '{"key":"k37","value":"v","expires_at":"2027-01-25T11:21:33.478Z"}', '\xc67629b7dc8d5e240ea7b0a60c96161e', '\xa67b083bea0f59b37e2a30e0f029121e7086d4137e41716cbe3658ccb17ee0f3', '\x0c401155635a0b1059b167b18206a0a442fb17c4eefbcae1c6bbc96acb831de6');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 67, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093488, '{"key":"k38","value":"v","expires_at":"2027-01-25T11:21:33.488Z"}', '\x75dc7f133d7899cc4ea93a3256d16cca', '\xedd025a80b2e182e22f080f25a751e0eee15b30c3c5939b24bcbce746798fdef', '\xe58aa2a2f69736b22ef2a67935917a6dc48edc56e8f6644559f6b0c21d470853');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 68, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093497, '{"key":"k39","value":"v","expires_at":"2027-01-25T11:21:33.497Z"}', '\x75104236da7e564781157b9be369bca3', '\x9ee3bf29180363647a45ac26879dd2da7fe0443fdcded920a0d573cf672bb390', '\xee83e60d47db345cf8a50a6ca33868acad44253b9d4eac1f441c9fa9d7b6ce1b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 69, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093506, '{"key":"k40","value":"v","expires_at":"2027-01-25T11:21:33.506Z"}', '\xf0547c149b6995f69b62918c84cc0225', '\xef218a3d75a8b93182077931ee11950b96e386abdcd286b28c11dded841a8a32', '\xe63efaa0a172cc6d2dd4f0851635f365100ccbb1732bfb0d4d7c93f55b712bfa');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 70, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093515, '{"key":"k41","value":"v","expires_at":"2027-01-25T11:21:33.515Z"}', '\xc23d32216f8201cb0e7e17e0c0475520', '\x5f6c26aee9de04081ad59b46b7aadd0b1e1cd3d807210532a445f39f090bd56e', '\x0c2cb9d0e2529be8a6912f9d8e76608a38687454b017aa93b19ed152bac97b85');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 71, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093524, '{"key":"k42","value":"v","expires_at":"2027-01-25T11:21:33.524Z"}', '\xd194f6dbbf30d0eb80ffb277050d137a', '\x1614be786ea204107b3a33dbb4b43feb65de2447d6bade21ba86b4c9af2fe8e6', '\x2560a9701b16fa97ee392cf389628211c4c25c0045675d9d03df8e957090e32a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 72, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093533, '{"key":"k43","value":"v","expires_at":"2027-01-25T11:21:33.533Z"}', '\x46bcb7c84f8136ac6c86be2c2416983c', '\x9477e2f4fd47d4b6610e26b4f6fb1cfa74e3fc5e9ec7c88af7abc1c506610309', '\xdf304635d4a3ee934d547455d477761da6cf65d444186a4134fbddad7f245e0b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 73, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093541, '{"key":"k44","value":"v","expires_at":"2027-01-25T11:21:33.541Z"}', '\x5f5096e68e67d1059aa7b707b314446d', '\x0a276b8463854da02b2f6b3a789f91de87537a371d30e2b8bc52c9159edd6c96', '\xfa3f5ab35888a8d810e335444c4136528b1d89bfbff01ef4443310073f92359b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 74, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093550, '{"key":"k45","value":"v","expires_at":"2027-01-25T11:21:33.550Z"}', '\x28765f7f61389548f97f68c625bf6841', '\x30a5517c939b73dc853943c052134e17dcb25ed91259f152eecacd0eb4858132', '\x0e0cce22ed57cadb828c166e0253ef0d1bfe421ca7d86e50fa31df28546f9a7f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 75, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093558, '{"key":"k46","value":"v","expires_at":"2027-01-25T11:21:33.558Z"}', '\x9795141d5790170e150e72e112648e2a', '\x1ad8b9f56107510535e57e0fd020442742de4b099952a6e3ccc9e2d09df44c9a', '\xcd47bf8a61011260e00a3b0c405e0135bb0be24659508df2a88d66eadafeb212');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 76, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093567, '{"key":"k47","value":"v","expires_at":"2027-01-25T11:21:33.567Z"}', '\x3e4bf2306f8aba6d37c1d67811ef745c', '\xa76dbf9acb7a5ea4830bd0245d053025d301abad6e6e9b4460dfaf2b3fe49e8a', '\xbe05bfee3f3ed3a6d2754692bcd4143c1a224bafa56c19f61446703ff6462a01');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 77, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093575, '{"key":"k48","value":"v","expires_at":"2027-01-25T11:21:33.575Z"}', '\x642c78c9a896b262bfb36ab420a96aa4', '\x0d95114a4ed89e0cfaad644ee2e81479d00d197ff25f16b2354ce09f5bbb9a73', '\xaabe0965a199cd4956dae0e86f00a1d34c8238f3a09c8317b445fb0950952384');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 78, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093583, '{"key":"k49","value":"v","expires_at":"2027-01-25T11:21:33.583Z"}', '\xbb354e1bca8c821303667221858b53fe', '\xd9c340fb99d4c13ab068f586aaf8949a21e9fce5beac5d67bf378f55050813f8', '\xfc039713359de9ccb7abcfd61ec05b6a8230facb8ff5287c6fc10c6bc5e61800');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 79, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093591, '{"key":"k50","value":"v","expires_at":"2027-01-25T11:21:33.591Z"}', '\x79131c599bc7bc385f5f4540ecd72cbb', '\x80f19aea24e8d65747bc90dba3c0a1c4ba843a13d7c828f6ba9cd851038f2b33', '\x36c02da70717944b2d7ff2a13439f714ee6b98f76caeac2e65ee42b5e8b69247');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 80, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093599, '{"key":"k51","value":"v","expires_at":"2027-01-25T11:21:33.599Z"}', '\xee88bb7d494974f725c719a280772e1a', '\x25a978d5700fe6a2b060146297317523b8ea4f6d5d52660968017ff15c3ee4ca', '\x7c698679cf600d8ebec99a091cb1952e8d94b44fd78c4c4988ac9023381d8164');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 81, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093607, '{"key":"k52","value":"v","expires_at":"2027-01-25T11:21:33.607Z"}', '\xae69205adafa38564945cefe7e302726', '\x0c00ebcb9f67eeefcb6dbaabc51ac88c3fbe4b38c7005f06bbdbc3dd147c5f40', '\xc5861fc585051c55b4bda748b8ac192bb85e2584e9b6dea5da5b1c3f40504eb0');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 82, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093615, '{"key":"k53","value":"v","expires_at":"2027-01-25T11:21:33.615Z"}', '\xb61f8354ab4034ee49016f1759fa98ec', '\x6632df701d91a5deddf212035ffd8c2736c8de65f61a21b0c4e105a9b451ed01', '\x2ee05db99b579c70b695a7432c877964604d5153a2f2beb0218033b95b9e5cd4');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 83, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093623, '{"key":"k54","value":"v","expires_at":"2027-01-25T11:21:33.623Z"}', '\xc0b4457183cb6d275d780ffe014b9968', '\x3dbb6d0ec64b7c0da5e3370164373b2767ec567a0e3cd4e082e9eb2b83c48028', '\x4c95580909339db8853dc3635625008c4f21fc1e0c0d245a68c8488b2672db8b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 84, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093632, '{"key":"k55","value":"v","expires_at":"2027-01-25T11:21:33.632Z"}', '\x69d071fa32813416ed14b37f34cbb3f0', '\xf489cb3bb65c3f4234483a2b369af16e4ee6e718e087a033d46db163d1df8dad', '\x74c943dfbcbc0d0a64c508a12bea359e698c07a3a63a463b9c9edad46173f9ce');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 85, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093640, '{"key":"k56","value":"v","expires_at":"2027-01-25T11:21:33.640Z"}', '\x4c5053db6430bfdfb97e94f17730634e', '\xa8a6af25152b070009c990df3f617ea8ba04ad085bab4635076da346552a11f4', '\x7ecdbb83ef48233033ee1713dee478224aeeb35d580a11cd29bf9f17f835fbac');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 86, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093648, '{"key":"k57","value":"v","expires_at":"2027-01-25T11:21:33.648Z"}', '\xad4e36c7e0d487cfdc6b713b290385f7', '\xa28449014b476f92b8b16c55c6ff5ac65dd22e15e882cf02f83e18865b42d74b', '\x1c579aad38021492340c841cfd3a69db5afd2a33f2a8920bc46bb2e813374de2');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 87, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093656, '{"key":"k58","value":"v","expires_at":"2027-01-25T11:21:33.656Z"}', '\xc563cf86699807f7ca1435e8340e2d64', '\xe3d9f12bfc83bdad47c39d21b4b3f8ce6d60a8c524a47d7e6ed9fbf0823be622', '\x3d422fff4a95302405669fb2d4b9871450c319e3543229db361288696732d6b3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 88, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093664, '{"key":"k59","value":"v","expires_at":"2027-01-25T11:21:33.664Z"}', '\xa1d73b13c38ea6a7897c06d6f9c46481', '\xa36af4c84af52102e3fa739e62862fda4cfea180824d53cc9a298c45823b8616', '\x842046bff1c5470fb0ef93d5c561777142c23afac0fcb96275bca8d056cff701');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 89, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093672, '{"key":"k60","value":"v","expires_at":"2027-01-25T11:21:33.672Z"}', '\x7d14ca1d04e7de3e7aaa6c9f63225ff2', '\xa8757d7a230c26013d9907be3e5a33047e029c0b63edff154cee998ef575433f', '\xeaa1958dfad364751556e7888bedccc2c4bc37fbb0c713fbdacd904250b86c52');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 90, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093681, '{"key":"k61","value":"v","expires_at":"2027-01-25T11:21:33.681Z"}', '\xa5c486b1ef5bd2601c7a525c22354d55', '\x59b019982040c6cf1d16b11ff86e00afbefa3427436e9bb4a54ed6cf8b719d53', '\xb43fd47383f6b6c847d7af90a589079f986594b528a0f8e02becccb40f16d4d3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 91, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093689, '{"key":"k62","value":"v","expires_at":"2027-01-25T11:21:33.689Z"}', '\xa22e53892a84a7d1ef8f416a7eae2e00', '\xa45dcbcbfa3e77e1ee361b73d82d5b94f9daa14995e70d55d8cc3ba3975d80dd', '\x06e16314983513281d2cc05439773018582f3e563fef54c5865b0626f5d4045e');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 92, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093697, '{"key":"k63","value":"v","expires_at":"2027-01-25T11:21:33.697Z"}', '\x476280a6be4068f2dd2956b085f9cc21', '\xb780249c62e78b51a3e99dddafe051c26fa204722fbf52b938c29ef0a8623b1f', '\xbf62a96117db2925c58c2b7cd22ab3d40488fb36cce80267a60abff6d9a26bcc');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 93, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093706, '{"key":"k64","value":"v","expires_at":"2027-01-25T11:21:33.706Z"}', '\x98d9c6b6a06cccfa98daf0a3aca54cc5', '\xd54f814f70e061f45cac2c807361a02dc2aa81b1475bd08cf3c5283e3d2bd00d', '\xa1a48cb37a6bb2f9445b195751572d6b1a7c8dd271908f26e8739a2b213c74c3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 94, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093714, '{"key":"k65","value":"v","expires_at":"2027-01-25T11:21:33.714Z"}', '\x310b4fc63e4bc9c435281f6e524b7f09', '\x27507814e4415c36716d4a079eafe4cf32e51ad02f057aa85017912e19856ea4', '\xc183fdc270641e0e895febad0bba2c4d8e2ce274e239e16fc9e1da7da85f8389');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 95, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093723, '{"key":"k66","value":"v","expires_at":"2027-01-25T11:21:33.723Z"}', '\xfab9169f64616fc6303957a5664283ee', '\x42ba2b1447b8d5f97a092efb6002484d2c6649042c4fdafcd8f65b11c5dba41f', '\xeefd31931533d5db7cf9bc9397cfa08e8730ea11b862b3f2e04e000cfdbddbbb');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 5, 1, 'session_rejoined', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094218, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x0f444bad8b5739b066f54fa5fe702b61', '\x6854597763b6dd7d9a4ca1e662f62d0f6a1f16bc698b98e02ffb7958aeb2f777', '\xd6f380d71dd0779d5b12a487ce3651fa0e22afda171c47441bd79bbe79bc99fc');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 6, 1, 'failure_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094232, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xd12616a18d2d8027b79c046532e5646d', '\xbf9f3d1cb60705202e78cbdbf7b161e6457a5e5b812c58cd68c5a0bb1f9f9313', '\xdbf72c1979caf3685a5acfa9d3dcf6bafdf6b0bdcb1713a361234fb06c355272');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 7, 1, 'failure_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094254, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x7265bd016528b7623cc5a1a74f7309b6', '\xc44eb59734a7c85e8e151fd56be1d14d876db805cae8b48296bb18f62cddeb59', '\xe282b8fc381c19cab824aa6b7eaaa963c03ab242057cf598142a0193b9f7cf56');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 9, 1, 'outcome_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094291, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","action_id":"text-7db73b13de76","action_taken":"Ran it again","is_vague":true,"outcome":"partial","closes":false,"metrics":{}}', '\x1ff24623e3d50a08c0fae48a83508ff1', '\xe750c0725d6107d81a68f5da619ef246406c0293d0583dedd9f4a00714ae46e0', '\xe3af6fd40953b257d6bb50ff28b55093c08de7974fbac51680bd21a9f0faf633');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 12, 1, 'failure_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094333, '{"incident_id":"01a2b215-ab7d-75c6-9bb3-6d495b21c6f9","fingerprint":"v1-32f603edd453a967","text":"HTTP 429, retry after 30 s","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"confidence":0.95},"regression":false,"novel":true,"offer":{"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":{"seconds":30,"nth":1}}}', '\x5c31c8c741ebc3889511713cd74bee27', '\x6587b0df8930513a1590356b81d875f2265b341539ea5dc28b78bf3a7dcd7bde', '\xc99b89a7526052e8c4758d1e64bb4fa09834c59393a27441473a179ef3075dfd');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 13, 1, 'health_changed', NULL, 1798284094360, '{"condition":"degraded","reasons":["blockers reported"]}', '\x4acaa9206a31e3d3d90978e70dbb03d1', '\x23c734aabb23f78e4f51c9e29015f46403cd1be7242b7ac6a6e6cd8f516c3e42', '\xb47da13f76b40d84465362b37fd50ac32d1b7f90ff975ffd972c0cdb13d515c3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 97, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093745, '{"key":"k68","value":"v","expires_at":"2027-01-25T11:21:33.745Z"}', '\xf68d1f34ba1c280d4f29c25e4c359734', '\x4e0671374dbfb9e90385c41c5d3fbd4049de52580273057d2ce69a2562c6430c', '\x60ea7ab8ae3112c22b0a84105bf969b610ee65731a914dae43a744c847830e83');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 98, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093756, '{"key":"k69","value":"v","expires_at":"2027-01-25T11:21:33.756Z"}', '\x531363bdc0a9584061ac1078707f1c2d', '\x0c7a8d5245eca294e53334f7487e0f8bf281131caf25a9fa04ba2d2b327f5367', '\xcde1f1415dc2592ed4731ca08bd469729fbef874a1b73dba55badb2ab34392be');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 99, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093765, '{"key":"k70","value":"v","expires_at":"2027-01-25T11:21:33.765Z"}', '\x6f4126e1b42bb66111cae2cb47972c5c', '\x4e3d0c3e456b031eb9aa08480ca2bb136f4fdef64ca51a20c80c3c83f683b73a', '\xf704c55c85c43ec3df40c3a89405ce9cdb8c60db7842f945836058a337769ea1');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 100, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093775, '{"key":"k71","value":"v","expires_at":"2027-01-25T11:21:33.775Z"}', '\xf405328f724bb62ad1d4eef73381337e', '\x3d6163c54b62d3a277f0aef34a4f39927a8cac5d5b027db72e2e22655e20b8cc', '\xe886e876b0d73a59087ae9c32dc11ae58943652ad40f97b7a4c05107b7eb6f9f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 101, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093785, '{"key":"k72","value":"v","expires_at":"2027-01-25T11:21:33.785Z"}', '\x500e05acafbbd014ebf38c0bb2ed15d7', '\xc7cb154a2354b8eb1714b4c98fef3b559bc03a2fe439e62d588a1a87c7bd3024', '\x36e1c28c4d1929e41cd4a57d3d27f34a37db26396f19052885926a7dbf1fde37');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 102, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093795, '{"key":"k73","value":"v","expires_at":"2027-01-25T11:21:33.795Z"}', '\x7ababff49753a25a7491d7acf3132937', '\xea8e9549a3cc09e96ad2270558bcb68341e80539725bcb29f56fa4e43f71d552', '\x535b96ce75e4e28d2450b9eef822bd8eacc6cc5dedbcb9bfd10969546d4b6d30');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 103, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093804, '{"key":"k74","value":"v","expires_at":"2027-01-25T11:21:33.804Z"}', '\x4409b0489844a0bf6e69dc16d363d2d9', '\x9ad9479d9ec78de09a7b80d658d29eaf32a715e1527418259f71d84822349356', '\xc96c197cb92d521f29a12be841536752106ca7dd6aaff41e4bc907db8374ed4d');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 104, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093813, '{"key":"k75","value":"v","expires_at":"2027-01-25T11:21:33.813Z"}', '\xa4fc38abbca4b98ce6f402765316f526', '\xccecedffe7dcf1ce3f5154c9282422ef5b489fb42925535b7cc6e512f4736c57', '\xe1b5caa81c4c5b1266a8cd65ce94a7432e899f8913660d648feef5bb0dca82d2');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 105, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093822, '{"key":"k76","value":"v","expires_at":"2027-01-25T11:21:33.822Z"}', '\x0841f2ce51c08c5d4c2c95e0bc2f16dc', '\xceced8ce33ec3a1b8f3c2d956b44e0c6e5c1f82e0681b4fae2536af7f43cbb37', '\x4a8933ab3f353897248789e35eaceacd7be9f6f1c2c8ac12ee46cfce3cdd5bf2');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 106, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093830, '{"key":"k77","value":"v","expires_at":"2027-01-25T11:21:33.830Z"}', '\x71e4dfcd06442b96f42dcff1f9ccf83d', '\x3dc56014ee03cb5673db66c8ebf0b562a5015f8c5f143cb20fa2d9b68e3f4fa7', '\x0a09f4eccf386f227cd049ea0fc76fd0925ae3921968e53c7b8d0bf7cec9406b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 107, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093838, '{"key":"k78","value":"v","expires_at":"2027-01-25T11:21:33.838Z"}', '\x7115aab27f0a72cfee9d5754a8ad1f16', '\xd260605f8abd20bc4635cb50dde070e6be7bf2c4deeac4a909f592c64f85f682', '\xd831bf9d672bc03c152fb03ef8c3d8e8ac6ed717a84627953d524be8c6be5b0f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 108, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093847, '{"key":"k79","value":"v","expires_at":"2027-01-25T11:21:33.847Z"}', '\x75df47d690d80f48d018f02e270fcc6a', '\x76e5325e3132bfd2360a608f617ba77657f7233a60eb284ddeff9062a01ee941', '\xb7777e25e6dbc92ff8978232aed96157220587b42a4feb32f464ac59868eceb2');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 109, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093855, '{"key":"k80","value":"v","expires_at":"2027-01-25T11:21:33.855Z"}', '\x5ca158122bd511534b2351d40149d83b', '\x4d4e8b2a144ff5bbb9cbfaabbfe2dff7db17f67426803851ec43ef53eaaa7894', '\x2d10e3401ff60881821f01904b3b4e728335685d72cf9db910ad3ebe4e7b9ea7');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 110, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093863, '{"key":"k81","value":"v","expires_at":"2027-01-25T11:21:33.863Z"}', '\x2e690ad335653764753ce5330a8a5487', '\x0e2ff8d243d159fe957ad3dae705295953edc8080441c1efae1968d1899d0080', '\x0d68a8433945e957bfe854ec8a4fc7c2fcda900497946476b35d7da1cfc296e0');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 111, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093871, '{"key":"k82","value":"v","expires_at":"2027-01-25T11:21:33.871Z"}', '\xc5aa279230e982d980169412f2c6eb1b', '\x1dd380478f3efec6829464150cf9c2eb5c6f667f92ef396de977fc34b3a51961', '\x9599c6c1a5778f7a6f69b6e87df65814c1e50b878a371c1b444c50e496c94e11');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 112, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093879, '{"key":"k83","value":"v","expires_at":"2027-01-25T11:21:33.879Z"}', '\x3cc4cb9b496696cc342f67cb1ae05c09', '\xf1a3cac724ca3c240be4d477a40fcc4466e8ebffe9305c7a646828200d0c8074', '\x0bd618ba4d0472dd6c147a2c5bf1359f822d35cf01e78445d01a79bb074f1d69');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 113, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093888, '{"key":"k84","value":"v","expires_at":"2027-01-25T11:21:33.888Z"}', '\x6214a954a6e8fe4b0d895407d33b72f5', '\x0304c4a4157d9baa6dcd1719824ddb2630ffc4ad80ba1730160931cf396d9e10', '\x1a5866b709d5c753e911fa2675720dd7f0a7436ccfee5a54ef7b0b52279f7db0');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 114, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093896, '{"key":"k85","value":"v","expires_at":"2027-01-25T11:21:33.896Z"}', '\xdceb6c180a2c8f1a4a5c7e20aa6c9217', '\x8cfca218da6c012b21d5ce131885e30b9436759c69871eee5855b66187dcad89', '\x8b9dfbf00682d976e96e634094d83424f3294af5188bc881e5c63dbf3d2918ae');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 115, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093905, '{"key":"k86","value":"v","expires_at":"2027-01-25T11:21:33.905Z"}', '\xcc025b57489b065827862db3289c0d1e', '\x443238a2ce89a5e85d6a42141b22462d1fd509bd6fbceaef5ac633bd56133c01', '\x19139b568d3c3f6d84bf159109e18b85e652f32167089f20b4290e6aaff58312');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 116, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093915, '{"key":"k87","value":"v","expires_at":"2027-01-25T11:21:33.915Z"}', '\xfe56b1b7ac9f81f9f37e8605c275b4ca', '\x3f35ef9716bd5d97ceea250fa8c82360012b005c6cf1bad847ab42e00975e869', '\x0c971f2cd3e0e387f2117a29e6df07ac03022a3515108d723aadd58e2349a78b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 117, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093923, '{"key":"k88","value":"v","expires_at":"2027-01-25T11:21:33.923Z"}', '\xca25771cca1739cafdc6563f1a67ca91', '\x8084b9a311af814b68516b5625c457646168b3828ce1e2481a71afb79380360c', '\x4cd9f2914b1dbbd8b06118876288c0c3a7980206f3d403a1b74d7d7fd1715590');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 118, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093932, '{"key":"k89","value":"v","expires_at":"2027-01-25T11:21:33.932Z"}', '\xb6bbb16b66dc9800ca799ddd98a49a69', '\xc90424e2bf8b5fdbb835b142949b54e03f7190580f8860221677253b31fa59f9', '\x523e3556e777c2388c07c383d080ac5654d6d078d34e57624c0715d72c1abdb6');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 119, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093940, '{"key":"k90","value":"v","expires_at":"2027-01-25T11:21:33.940Z"}', '\x5ffefe12ccbd4eb8ef8cb9bcbc2d8d96', '\x768bc882a831321f16d1bfa75a2369831573b3ab3add9c205d7b688a62058881', '\x3772e7c63b48e252b32b46588f30482e761467e75b85c89ad59da68c7fb982f3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 120, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093948, '{"key":"k91","value":"v","expires_at":"2027-01-25T11:21:33.948Z"}', '\xec2c1a1e041eecf50b5bac6e1707b8df', '\x6a3afcc7cc477e9ce1d153ca954102fd1ededa8171a885b0e4a26ec04eabac99', '\xf1e13581901f18c3d046d46d09f5df2f4b828f93ca93b9b2e6c15ec469576045');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 121, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093957, '{"key":"k92","value":"v","expires_at":"2027-01-25T11:21:33.957Z"}', '\x1525acd4c61b475ff8d63c8fb406c98f', '\x7827e60a9bd5dcffd53f8552eec166a46fe8a834a411e848d6a01262b0e335ae', '\xfc28f855af26bc984619c86ad3655a650ec6773ddc0b5fc154b8077845f5954d');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 122, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093965, '{"key":"k93","value":"v","expires_at":"2027-01-25T11:21:33.965Z"}', '\x16ce84fa89284eaece299034edf820df', '\x9c3cc8ca1a2fd81aca317cd9b24c289c7aaa60d021b9a383115b1e8703b31274', '\x2cd8e5d08f043d3774ab4d42453105ca4872bbad41676d7a2f53f49b43fc9f8b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 123, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093973, '{"key":"k94","value":"v","expires_at":"2027-01-25T11:21:33.973Z"}', '\x5660e1d9ff216058f3a51e153b6d1bb2', '\xf974da294b98b4399a717c4a638acbf94dc7b7481657cc97a4a16773884fe027', '\xb7838a01fd9966daab574250ce4a90ee2d25e4b80011907cedac670afebb7fa7');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 124, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093980, '{"key":"k95","value":"v","expires_at":"2027-01-25T11:21:33.980Z"}', '\x91df0e2cf36b937f82652d7b61d7d52a', '\x7af56514cc8aec459faa1850b842bfbd2b5c15a5737112e8e393fa5e4b3cc887', '\x7421ae5d379ecb96d43bf50c6436aba7a0f9e597ed22abfa96a05f2e0b6ce1be');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 125, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284093989, '{"key":"k96","value":"v","expires_at":"2027-01-25T11:21:33.989Z"}', '\x271b1094089f3c7cf60453e3ad2f22b2', '\xcc8d75194253ec3d348e8b71da8f63a65b4c8299c0b04268d7d0079a99ec5c93', '\x8f3f0cc0bc4000bdf78ede6b0c23e5330bb5b3fada7103f4aac33c7fb781a9b8');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 126, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094001, '{"key":"k97","value":"v","expires_at":"2027-01-25T11:21:34.001Z"}', '\xf069b58846ada59097714541b2e2b48a', '\x33afdf54b3e87e975cdc8afba161df116c54c5f763e0c38691ad216cb8b2d785', '\x4a579bc1e5fd92efe00160835d34de0d50835b3a660dd45e9c0c4dc04f9765b3');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 127, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094011, '{"key":"k98","value":"v","expires_at":"2027-01-25T11:21:34.011Z"}', '\x7a8327c82f6b8f864ddf434c65857de0', '\xea080ae68a3440cbbae4a6fa208aa34d9e6d2e0c2f73912908df2f20e96c90a7', '\x8aef6df4fadecec6675057433138cf31e915d33616ceb603798d36e4f95dbf5b');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 128, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094019, '{"key":"k99","value":"v","expires_at":"2027-01-25T11:21:34.019Z"}', '\x3506f80e6cf6c3ca6c97f49f70267fc3', '\xca937c165352d5acdc209590538970fb928d718c9bcf06bbb6fbc9549c97069e', '\xab6a9e66ea60edff336fb8a6894095dd4785b6a011be85c7b354de7e1ffb622f');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 129, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094042, '{"key":"k100","value":"v","expires_at":"2027-01-25T11:21:34.042Z"}', '\x82f93e444d5a7c0ce2cb5398ab6fa469', '\x74eb8664f6d1aa47a1ccbec3618d3f5d4ba77ef574a61abc1ef9093055a768db', '\x7104bf23cc96a511f4776476922c6b5be2523b9b846cc6dd6ff5ea3cfb1a0290');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 130, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094051, '{"key":"k101","value":"v","expires_at":"2027-01-25T11:21:34.051Z"}', '\x5ba9616b801e44fbc04cdf650dc3ae0e', '\x63d4cd14fa8eaede9c3dbbb2a3422a87ad1b27aaa03cd8b147e648b020692f48', '\xb3075893d0d4ec48f5532b9032e98c6882d492f7cfeae2d6d8ee65d5b79ffc6a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 131, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094060, '{"key":"k102","value":"v","expires_at":"2027-01-25T11:21:34.060Z"}', '\xc3ea67f383c4110a89a003236b5eaa87', '\xe7457b7f5302b4040a0afac9b12561a97221cc9ca6ff7353bcd8c96a77c987b0', '\xc50d6c2158a2915e73abe178e3fa2f342c3b19345f276dd8ed1a3d88cc672f1a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 132, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094068, '{"key":"k103","value":"v","expires_at":"2027-01-25T11:21:34.068Z"}', '\x0c065e65baf162090c648806c37ab864', '\xd6110f52d3b111c71e90d1dcb030dc2396845324ea753ebdd05e6f04a1b669c5', '\xba41867e947f78293b3c2c3f989c9dcfab58c0243d59ffbdebdc7e13296d5fce');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 133, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094077, '{"key":"k104","value":"v","expires_at":"2027-01-25T11:21:34.077Z"}', '\x20d322e8e3ed893d8011ac5416c8ef50', '\x744b0ad9337aa8e69c0c6732dc6d1fd839ec492c619020d3c31eabc84a992374', '\x25430aedd507b6aa2d01a3be079c4f4afb6cf1b6d4daad8c644b54bbd6709af0');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 134, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094085, '{"key":"k105","value":"v","expires_at":"2027-01-25T11:21:34.085Z"}', '\x1908ab93b347afec790b5617a0e60c5d', '\xcc198c2f8c274eb05cd38a85ad143964fbb1aed744a6e0dfcef6894abdd85f98', '\x2fcb708dca31b190e531b3a14291928c3af521d0eb0880dd4ae148dc8da7d3d5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 135, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094094, '{"key":"k106","value":"v","expires_at":"2027-01-25T11:21:34.094Z"}', '\x00d8b684f43f7ebabbb84445b9fd0405', '\x4b359630377bad6e57e55863e328b7768912d9b0f41a66c08e7dc7e6edd12697', '\x5c6fdce0a68de152f910d94bc20ae49362ac584a5ce3152a44f45dd74943454a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 136, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094102, '{"key":"k107","value":"v","expires_at":"2027-01-25T11:21:34.102Z"}', '\x86ad30e6e9b40f49d2f611ad80859bfa', '\x3b46c3d2a91115ebf3406e81a6adb43bf2f1e6390b3dbac1ae3e76b5d554477e', '\x4955c8709de73212697485a9a54e4b4d5141f4fe782cfcc66b1687bb4f3771c5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 137, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094110, '{"key":"k108","value":"v","expires_at":"2027-01-25T11:21:34.110Z"}', '\xfd490b99160417cbf5643b159ee42c09', '\xb125f0e416d29094852001bce23bab64f641b0bb6d3ca91fadd394a931489dbc', '\x85f2ea305ec2abbd721389085de64adfad99104f404dd3f7d76cc8cc1e1c663a');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 138, 1, 'memory_kept', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094118, '{"key":"k109","value":"v","expires_at":"2027-01-25T11:21:34.118Z"}', '\x09c491bb0344381cbcee860ab17a6c36', '\x86f57042010e32836c66a833c36b31241e55d80694ba1985a7aed1343406fef9', '\xc6c33f62840893c62e3b869df61ccdd9d5b783cb449c53f04079f1e4df07bec5');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 139, 1, 'capsule_sealed', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094130, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\x2dac50cb3f75486d76ef9d4278464d4a', '\xddf53ea3be8e0fa217c2286033f3ce999e6ccb08145f2a8d7dca48902bf1ea37', '\x48ae47219e9fa3f1f245d4b15b7537d1541a62309228547446dd227ae5824293');
INSERT INTO delx.events VALUES (5714376746556499234, 'ada', 140, 1, 'session_closed', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', 1798284094130, '{"by":"agent","reason":"the reason","epitaph":"the epitaph","succession_policy":"successor_allowed"}', '\x471aea6996714ec7b5e38c23ba85564e', '\xae2672aae8eb77604a52d9e4e5f37549f4223c0482c453123d96c3f993168a28', '\x92c163c680d1322018484d26c9f415d7b27095cfe34d7899a50d2f85ea7b1346');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 2, 1, 'state_described', '603b2f58-3d3d-40fd-bfca-242e517f95df', 1798284080423, NULL, NULL, '\xdc8544fc9d90de75f09fa1c16250f138f9811016546800ee3da4ebe51ede315c', '\x7bdbab51bf581f7c90eb2fad949bcbd4e9bec1882f313a3d2a791c325f7b0daa');
INSERT INTO delx.events VALUES (5714376746556499234, 'bo', 21, 1, 'erased', NULL, 1798284094159, '{"first":2,"last":2,"include_seals":false}', '\xa97d0c3a9e511cb0bfb690f1a92a211d', '\x3230a067b428bde68e43feb566340b498fd93eb7a8a2eff070f1d601de31e239', '\x412bdbe37092c97e268dca2075c63e24c784bc59bce511f7df19699cb75430dd');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 4, 1, 'webhook_changed', NULL, 1798284094205, '{"webhook_id":"fd0bd0d4-3d97-4f67-b3a1-a0a4c4df7a5d","events":["incident"]}', '\x70f1a0e1de620bff6ed38e529e10259c', '\x684fbe99952d760cd7589c089a45a7682ae50d4d52bade2116440077d567a728', '\x838c7d5b4090ff7682d0eb542c3111dad4fa1ed507be15c4cb6e88c9180b59d1');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 8, 1, 'failure_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094273, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"escalate","action":{"id":"escalate-1","text":"Stop, and give the escalation summary to a person: it was reported 3 times with no outcome, and repeating cannot fix it.","verify":"A person has answered with a decision or a change.","needs_approval":true,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x5b7d209baa5d638108bd4970bf335caa', '\x4dac821971a71d6039f1aeb69a80a2ba4dfa62cd0a661be2ed66788ca8911008', '\x6d0424bf888d809f5a4d9eb51cf1e60a43c3da21bf1b7811ee6f60bc74186012');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 10, 1, 'outcome_reported', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094312, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","action_id":"escalate-1","action_taken":"Did as suggested","is_vague":true,"outcome":"failure","closes":false,"metrics":{}}', '\x808a20f39d7bbebc5b5003343ad13130', '\x7a2139803cd9c87493c88444a140bb5ae510ef56d743c3f66d5e2f4ae0c10d05', '\xd56da7e843cbc7811abc35adde86e56d5088d946ca4948ab72d77920100719a9');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 11, 1, 'plan_offered', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094312, '{"incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x72a2290a952cd9b5eb000a209647e802', '\xef6203b00f6dba7d7eff513bbba5308180de0718ba0371759d1fadbc01fd62c4', '\x954eee8833d166374932f9e0e44f68589884aec69d4ce817cd9fecb25ceb2112');
INSERT INTO delx.events VALUES (5714376746556499234, 'cy', 14, 1, 'state_described', 'c868be39-0fc6-42e0-bdb0-49861df5375d', 1798284094380, '{"text":"Hello from A2A"}', '\x3f8d1afbd04aaf4498782a09095a06c7', '\xc0126d7cc693cb231ad83820282d0e4e3f61f01a5abf63293b43f2811f41cf9a', '\x9dd0bdb6a8eeb037977f9b1ebb034f60645c17ab2f318acd2f2cbd66a3a76c3d');
INSERT INTO delx.fleet_keys VALUES ('446b43cc0f62', 5714376746556499234, '\x97746bcbf4aff8277ca7e9be83ce26bca44f4ca3ee5c87bd66904270742b5963', 1798284080361, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (5714376746556499234, 'team');
INSERT INTO delx.idempotency VALUES (5714376746556499234, 'cy', 'quick_operational_recovery', '\x200651a8b2d5912f692db89468a7d47d86a3ed6844f48f1b15f2be1d9c9a7e5e', '\xf798de55f965685ae50a88f75d86b1e2a0230ce37ec92c1e4540ab16a14b2862', '{"output":{"ok":true,"agent_id":"cy","session_id":"c868be39-0fc6-42e0-bdb0-49861df5375d","next_action":"report_recovery_outcome","incident":{"id":"01a2b215-ab7d-75c6-9bb3-6d495b21c6f9","fingerprint":"v1-32f603edd453a967","failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"occurrences":1,"regression":false,"retry_after_seconds":30},"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"refuted":[],"structured_recovery":{"diagnosis":"The service is throttling requests for the moment (evidence: HTTP 429, retry after).","recovery_steps":["Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request.","The request is accepted."],"continuity_artifact":"Open rate_limited incident; awaiting the outcome of rate-wait-for-window.","confidence":0.95},"reasoning_engine":{"provider":"rules","fallbacks":[]},"diagnosis_type":"rate_limit","root_cause":"quota_or_burst","score":25,"risk_level":"high","mortality_awareness":{"continuity_anchors":[]}},"text":[[true,"Session ID: c868be39-0fc6-42e0-bdb0-49861df5375d"],[true,"Failure: rejection/rate_limited, retry backoff, occurrence 1."],[false,"The service is throttling requests for the moment (evidence: HTTP 429, retry after)."],[true,"Verdict: wait."],[true,"1. Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request."],[true,"2. Check: The request is accepted."],[true,"3. Call report_recovery_outcome with action_id rate-wait-for-window, incident_id 01a2b215-ab7d-75c6-9bb3-6d495b21c6f9."]],"meta_keys":["diagnosis_type","root_cause"]}', 1798370494333);
INSERT INTO delx.incidents VALUES (5714376746556499234, 'ada', '01a2b215-a4f1-79e3-84b0-7bb7555f5aaa', 'v1-b5770e5636eefebd', 4, NULL, 0, '\xdc0017c41001a2b215a4f179e384b07bb7555f5aaab376312d62353737306535363336656566656264d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e20686173206578706972656495a972656a656374696f6eae61757468656e7469636174696f6eaf6e657665725f756e6368616e67656493ac546f6b656e45787069726564a84854545020343031a3474554cb3fef0a3d70a3d70ac2b174686520636f6e74726f6c6c65725f69640408cf000001a2b215a4f1cf000001a2b215a538cf000001a2b215a538c4107ed613bfd3a7462da3cdbf333bd3723d010000c290c293a361637496b4617574682d726566726573682d65787069726564d97f476574206120667265736820746f6b656e207468726f75676820746865206e6f726d616c2072656672657368206f72206c6f67696e20666c6f772c20616e64206d616b652073757265207468652072756e6e696e672070726f63657373206c6f61647320697420696e7374656164206f66206120636163686564206f6e652ed929416e206964656e746974792063616c6c20737563682061732077686f616d692073756363656564732ec2a8706c6179626f6f6b93000000c09000019193b1746578742d656361373631643438333537ab41736b656420616761696e01');
INSERT INTO delx.incidents VALUES (5714376746556499234, 'bo', '01a2b215-a557-70a1-8385-58087b3ec5d5', 'v1-cabc60e0f927f580', 6, NULL, 0, '\xdc0017c41001a2b215a55770a1838558087b3ec5d5b376312d63616263363065306639323766353830b74e6f207370616365206c656674206f6e2064657669636595a56572726f72a96469736b5f66756c6caf6e657665725f756e6368616e67656491a86e6f207370616365cb3fef0a3d70a3d70ac2c00607cf000001a2b215a557cf000001a2b215a557cf000001a2b215a569c410603b2f583d3d40fdbfca242e517f95df010100c29192a442617368a46d616b65c293a361637496af6469736b2d66696e642d7573616765d96c46696e64207468652066756c6c20766f6c756d6520616e6420776861742066696c6c732069742028606466202d68602c20606466202d69602c20606475202d786860292c20616e64207768657468657220736f6d657468696e67206973207374696c6c2067726f77696e672ed92e596f75206b6e6f772074686520766f6c756d6520616e6420697473206c61726765737420636f6e73756d6572732ec2a8706c6179626f6f6b93000000c090000090');
INSERT INTO delx.incidents VALUES (5714376746556499234, 'cy', '01a2b215-ab18-7c48-83f4-742b29cbf6e3', 'v1-7485e80cab630e95', 6, 499523, 0, '\xdc0017c41001a2b215ab187c4883f4742b29cbf6e3b376312d37343835653830636162363330653935ad4578697420636f64652031333795a66d656d6f7279ad6f75745f6f665f6d656d6f7279af6e657665725f756e6368616e67656492a8636f646520313337ad6578697420636f646520313337cb3feb851eb851eb85c2b174686520636f6e74726f6c6c65725f6964060bcf000001a2b215ab18cf000001a2b215ab68c0c410c868be390fc642e0bdb049861df5375d030001c390c293a361637496b96d656d6f72792d7265647563652d776f726b696e672d736574d97b486f6c64206c657373206174206f6e63653a2068616c7665207468652062617463682073697a65206f7220746865206e756d626572206f6620706172616c6c656c20776f726b6572732c20616e642073747265616d206c6172676520696e7075747320696e7374656164206f66206c6f6164696e67207468656d2ed9335468652072756e20636f6d706c657465732077697468207065616b206d656d6f727920756e64657220746865206c696d69742ec2a8706c6179626f6f6b93000000c09196aa657363616c6174652d31d97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742ed9324120706572736f6e2068617320616e73776572656420776974682061206465636973696f6e206f722061206368616e67652ec3a8706c6179626f6f6b9300000001019193aa657363616c6174652d31d97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742e01');
INSERT INTO delx.incidents VALUES (5714376746556499234, 'cy', '01a2b215-ab7d-75c6-9bb3-6d495b21c6f9', 'v1-32f603edd453a967', 12, 499523, 0, '\xdc0017c41001a2b215ab7d75c69bb36d495b21c6f9b376312d33326636303365646434353361393637ba48545450203432392c207265747279206166746572203330207395a972656a656374696f6eac726174655f6c696d69746564a76261636b6f666692a84854545020343239ab7265747279206166746572cb3fee666666666666c2b174686520636f6e74726f6c6c65725f69640c0ccf000001a2b215ab7dcf000001a2b215ab7dc0c410c868be390fc642e0bdb049861df5375d010101c390c293a47761697496b4726174652d776169742d666f722d77696e646f77d95a53656e64206e6f7468696e6720746f2074686973207365727669636520756e74696c20746865206c696d697427732077696e646f7720686173207061737365642c207468656e20726570656174206f6e6520726571756573742eb854686520726571756573742069732061636365707465642ec2a8706c6179626f6f6b93000000921e0190000090');
INSERT INTO delx.lessons VALUES (5714376746556499234, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798284092809, 1798975292809, '{"cause":null,"words":"applicabilit renew earl","scope":"applicabilit"}', '{"author":"Ada","created_at":"2026-12-26T11:21:32.809Z","position":9,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-03T11:21:32.809Z"}}');
INSERT INTO delx.outbox VALUES (5714376746556499234, 'cy', 'fd0bd0d4-3d97-4f67-b3a1-a0a4c4df7a5d', 'incident', 1, 'd5c8dfee-6ccc-40de-97de-e0b1223f1599', 1798284094232, 1798284100678, 2, '{"event":"incident","agent_id":"cy","session_id":"c868be39-0fc6-42e0-bdb0-49861df5375d","wellness":40,"entropy":0.15,"risk_score":15,"session_expires_at":"2026-12-26T12:51:34.232Z","tool":"quick_operational_recovery","timestamp":"2026-12-26T11:21:34.232Z","data":{"score":40,"risk_score":15,"health":"degraded","reasons":[],"last_beat_at":null,"next_action":"report_recovery_outcome","incident_id":"01a2b215-ab18-7c48-83f4-742b29cbf6e3","cause":"out_of_memory","diagnosis_type":"memory","root_cause":"out_of_memory","recovery_closed":false,"outcome":null}}');
INSERT INTO delx.public_keys VALUES ('\xa19c60f8a02d80eeafe0da7532102e82f9cd3889eb500d1bd866f89758451ff6', 1798284080172);
INSERT INTO delx.pulses VALUES (5714376746556499234, 'bo', 1798284092639, NULL, 0, '{"beat_at":"2026-12-26T11:21:32.639Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-26T11:21:32.639Z","recorded":"healthy","events_on":[20813,3]}}', NULL);
INSERT INTO delx.pulses VALUES (5714376746556499234, 'cy', 1798284094360, NULL, 1, '{"beat_at":"2026-12-26T11:21:34.360Z","due_at":null,"condition":"degraded","rhythm":{"cadence":null,"reasons":["blockers reported"],"streak_days":1,"samples":1,"is_noted_silent":false,"reported_at":"2026-12-26T11:21:34.360Z","recorded":"degraded","events_on":[20813,1]}}', NULL);
INSERT INTO delx.samples VALUES (5714376746556499234, 'cy', 1, 1798284094360, 'c868be39-0fc6-42e0-bdb0-49861df5375d', '{"at":"2026-12-26T11:21:34.360Z","health":"degraded","reasons":["blockers reported"],"blockers":"the blockers","errors_last_hour":3,"latency_ms_p95":40,"queue_depth":5,"cpu_usage_pct":6.5,"notes":"the notes"}');
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1002 1023 1043 1053 1064 1074 1084 1094 1103 1121 1131 1141 1152 1162 1172 1182 1245 
40ecf28b=1064 
249e0246a=173 
2d211cbf2=1152 1245 
2fdc94df1=273 
50cae0486=1141 
592bda7bb=923 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 1, 128, '
c438215e=363 
1a0c4ce19=913 
33528f5aa=683 
529041cdf=1152 
6479c153b=1162 
6a4e28d88=473 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 2, 128, '
b9ae2d76=1162 
fb97c917=753 
1e6ed0caf=1152 1245 
2b2e9b3e6=403 
58bde3139=183 
7c4599b8c=883 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 3, 128, '
25c512088=1162 
26d86b426=1162 
31f83fb3a=1023 
45aaf99e5=1002 
4b747f43c=1002 1103 
5099eef75=703 
52fb92cb6=1084 
63ea09a1e=1074 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 4, 128, '
25b20a955=1121 
30657a85b=873 
3076d6a9b=83 
42364130d=1162 
677270279=633 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 5, 128, '
2852e28d7=603 
3bb569422=563 
43d95d5e6=723 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 6, 128, '
24c0e7b7=973 
58fcc8ded=223 
748343afc=303 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 7, 128, '
136e5cd84=423 
2992b95a8=1121 
3563b615a=333 
359f00def=1074 
50048060d=1094 
64855b52a=823 
6496b776a=73 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 8, 128, '
257729dc8=03 
3557893ce=1172 1182 
4c3c3745e=203 
6fd54a0f1=533 
7f3d3f1b3=1053 1152 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 9, 128, '
1de17135=153 
d1ca9abc=253 
13f732376=1245 
366bef486=983 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 10, 128, '
1092a4275=663 
18a53c1f9=813 
18b698439=23 
23f52adc0=543 
478e3da53=493 
698396e29=383 
776759bc1=1002 
7da1c0994=1094 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 11, 128, '
262312374=1121 
35fdf7e04=163 
45a7b87d7=1023 1053 1162 
6cf9915e2=773 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 12, 128, '
413c8a78b=283 
4d2a6999a=1023 
6a8bd0155=953 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 13, 128, '
da58f526=893 
2119722b1=743 
2b6c427b3=903 
3c8e90d80=413 
40953b03b=1172 1182 
4387125f7=1245 
44b284f44=693 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 14, 128, '
35025ca29=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 
7f480ead0=1162 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 15, 128, '
37ae97f7a=1245 
4c136dab9=1245 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 16, 128, '
12a3cae25=353 
39b2d8271=613 
41c5701f5=843 
41d6cc435=93 
4d155edbc=593 
70ae71a4f=443 
78d265c13=643 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 17, 128, '
352c659e6=1053 
49829d00b=1172 1182 
5d531f2fb=1064 
5f1e2be00=133 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 18, 128, '
13ac04151=963 
157275e8e=1162 
30099a110=1172 1182 
46c3abaf4=323 
48135ca6d=1064 
6a5cbe787=233 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 19, 128, '
1353fa8b=523 
24ce5271e=433 
340e28718=1053 
36d71f762=13 
38be75bca=1245 
4ce476b2c=1162 
525d9a471=113 
6942bc5f8=1043 1053 
75e550ec4=833 
75f6ad104=43 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 20, 128, '
133e0cacf=143 
3c39db21e=1152 
4215b20e9=513 
4a39a62ad=793 
5d9c2cdf8=213 
7de29d9d4=1162 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 21, 128, '
19b543302=1162 
1e7c9f456=263 
2a168ddd3=33 
4168fbd51=1162 
47ac2aa5f=1172 
47cbe4e20=933 
58ee333ed=463 
7ae38c7c3=373 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 22, 128, '
1c0eddfc9=1245 
21f299c0f=673 
599cbbc16=1162 
7e5986f7c=763 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 23, 128, '
3f39f95da=713 
475ded79e=193 
51f05a2d8=1023 1141 
529c80125=293 
693bc6c1b=1043 
7bebc5aef=943 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 24, 128, '
56127a8de=623 
5642b791e=1162 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 25, 128, '
1f0584ec0=863 
2a5573a87=573 
327967c4b=733 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 26, 128, '
3508bfd53=1172 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 27, 128, '
20e673e9=453 
a325b5ad=653 
2403c07bf=343 
532565b8f=853 
63234e161=313 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 28, 128, '
3a7f61702=1162 1245 
3e3482ed4=1053 
5336c1dcf=63 
5e7554756=583 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 29, 128, '
1080f2416=1053 
12d782b76=1141 
310c455fb=1131 
4aa0d413a=1162 
707e2179a=123 
7bbcb4121=243 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 30, 128, '
7454685e=803 
756a2a9e=53 
250bf9aeb=993 
362e480b8=483 
368ffb546=1053 
4ba5009f7=1053 
5823a148e=393 
68109828a=1162 ');
INSERT INTO delx.segments VALUES (5714376746556499234, 'ada', 31, 128, '
129535425=553 
1a6f9429d=1162 
533d363b3=1053 
5375a7a83=503 
5b999bc47=783 
63bd8fe0b=103 
6d91a9f7c=1002 1043 ');
INSERT INTO delx.sessions VALUES (5714376746556499234, 'cy', 'c868be39-0fc6-42e0-bdb0-49861df5375d', '', 1, 499523, '\x9cc410c868be390fc642e0bdb049861df5375d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ec0c00102cf000001a2b215751dcf000001a2b215751dc0c29702000000930000000000c0c090');
INSERT INTO delx.sessions VALUES (5714376746556499234, 'ada', '7ed613bf-d3a7-462d-a3cd-bf333bd3723d', '', 1, NULL, '\x9cc4107ed613bfd3a7462da3cdbf333bd3723d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ea132c001cc8ccf000001a2b215750fcf000001a2b215aab2a56167656e74c297cc88010101930100010201a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.sessions VALUES (5714376746556499234, 'bo', '603b2f58-3d3d-40fd-bfca-242e517f95df', '', 1, 499523, '\x9cc410603b2f583d3d40fdbfca242e517f95df97c0c0c0c0c0c0c00113cf000001a2b2157527cf000001a2b215a6bec0c29706010101930000000000c0c090');
INSERT INTO delx.streams VALUES (5714376746556499234, 'cy', 12, 14, 'the controller_id', 1798284094380, 25, 1799539200000, NULL, 2, 'cy', '690a3757-fcbe-405e-80c7-430da8fac270', '\x9dd0bdb6a8eeb037977f9b1ebb034f60645c17ab2f318acd2f2cbd66a3a76c3d', '\x9ccf000001a2b215751dcf000001a2b215abac01c410c868be390fc642e0bdb049861df5375db174686520636f6e74726f6c6c65725f696490000081cd514d9302000282af737461626c655f6964656e74697479cf000001a2b215751db07265706f727465645f6f7574636f6d65cf000001a2b215ab53a972656a656374696f6ec0', '\x9cc410c868be390fc642e0bdb049861df5375d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ec0c0010ecf000001a2b215751dcf000001a2b215abacc0c2970b040200930001010000a76661696c757265c092c41001a2b215ab7d75c69bb36d495b21c6f9c41001a2b215ab187c4883f4742b29cbf6e3');
INSERT INTO delx.streams VALUES (5714376746556499234, 'ada', 137, 140, 'the controller_id', 1798284094130, 65, NULL, NULL, 0, 'Ada', 'c324551f-2760-4b56-9da9-1ec5de8b4bad', '\x92c163c680d1322018484d26c9f415d7b27095cfe34d7899a50d2f85ea7b1346', '\x9ccf000001a2b215750fcf000001a2b215aab201c4107ed613bfd3a7462da3cdbf333bd3723db174686520636f6e74726f6c6c65725f696495b07265636f676e6974696f6e5f7365616cad736f756c5f646f63756d656e74ad636f6e74656d706c6174696f6eaf66696e616c5f74657374616d656e74af636f6d70616374696f6e5f7269746502018083af737461626c655f6964656e74697479cf000001a2b215750fb07265706f727465645f6f7574636f6d65cf000001a2b215a506ae7365616c65645f63617073756c65cf000001a2b215a67ca972656a656374696f6ec0', '\x9cc4107ed613bfd3a7462da3cdbf333bd3723d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ea132c001cc8ccf000001a2b215750fcf000001a2b215aab2a56167656e74c297cc88010101930100010201a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.streams VALUES (5714376746556499234, 'bo', 20, 21, NULL, 1798284093118, 60, NULL, NULL, 0, 'bo', 'a3f538f1-a573-4930-9c33-24a15c3ade22', '\x412bdbe37092c97e268dca2075c63e24c784bc59bce511f7df19699cb75430dd', '\x9ccf000001a2b2157527cf000001a2b215a6be01c410603b2f583d3d40fdbfca242e517f95dfc091af636f6d70616374696f6e5f7269746500018080a56572726f72c41001a2b215a55770a1838558087b3ec5d5', '\x9cc410603b2f583d3d40fdbfca242e517f95df97c0c0c0c0c0c0c00113cf000001a2b2157527cf000001a2b215a6bec0c29706010101930000000000c0c090');
INSERT INTO delx.tallies VALUES (5714376746556499234, '', 'opened', 499523, '', 'authentication', 1, 1, 71, 0, 0, 0);
INSERT INTO delx.tallies VALUES (5714376746556499234, '', 'opened', 499523, '', 'disk_full', 1, 1, 18, 0, 0, 0);
INSERT INTO delx.tallies VALUES (5714376746556499234, '', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 71, 1, 0, 0);
INSERT INTO delx.tallies VALUES (5714376746556499234, '', 'last_seen', 20813, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 18, 1, 0, 0);
INSERT INTO delx.tallies VALUES (5714376746556499234, 'the controller_id', 'opened', 499523, '', 'authentication', 1, 1, 71, 0, 0, 0);
INSERT INTO delx.tallies VALUES (5714376746556499234, 'the controller_id', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 71, 1, 0, 0);
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (5, '[5714376746556499234,"",499523,null,"out_of_memory",[1,0,0,0,0,0]]
[5714376746556499234,"",20813,"v1-7485e80cab630e95","out_of_memory",[1,0,0,1,0,0]]
[5714376746556499234,"the controller_id",499523,null,"out_of_memory",[1,0,0,0,0,0]]
[5714376746556499234,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[1,0,0,1,0,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (6, '[5714376746556499234,"",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,0,0]]
[5714376746556499234,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,0,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (7, '[5714376746556499234,"",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,1,0]]
[5714376746556499234,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (8, '[5714376746556499234,"",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,0,-1,0]]
[5714376746556499234,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,0,-1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (9, '[5714376746556499234,"",499523,null,"rate_limited",[1,0,0,0,0,0]]
[5714376746556499234,"",20813,"v1-32f603edd453a967","rate_limited",[1,0,0,1,0,0]]
[5714376746556499234,"the controller_id",499523,null,"rate_limited",[1,0,0,0,0,0]]
[5714376746556499234,"the controller_id",20813,"v1-32f603edd453a967","rate_limited",[1,0,0,1,0,0]]
');
INSERT INTO delx.tasks VALUES (5714376746556499234, 'cy', '20843852-1c60-4aa5-b3aa-a7e88cf8111c', '\xca0df2c95aa144c1d0ff2ff3c8f967fdc1de9ef0c4120b3726416701b519d619', 'default', 'completed', 1798284094388, 1798284104388, '{"message_id":"m1","said":"Hello from A2A","result":{"tool":"quick_session","output":{"ok":true,"agent_id":"cy","session_id":"c868be39-0fc6-42e0-bdb0-49861df5375d","next_action":"report_recovery_outcome","reused_existing_session":true,"earlier_sessions":0,"has_capsule":false,"expires_at":"2026-12-26T12:51:34.380Z","score":25,"risk_level":"high","mortality_awareness":{"continuity_anchors":[]}},"text":"Session ID: c868be39-0fc6-42e0-bdb0-49861df5375d\nRejoined the open session, after 0 earlier sessions.\nAn incident is open: say how it went with report_recovery_outcome.\nDELX_META: {\"tool\":\"quick_session\",\"session_id\":\"c868be39-0fc6-42e0-bdb0-49861df5375d\",\"next_action\":\"report_recovery_outcome\",\"score\":25,\"risk_level\":\"high\",\"mortality_awareness\":{\"continuity_anchors\":[]}}"}}');
INSERT INTO delx.votes VALUES (5714376746556499234, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798284092678, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (5714376746556499234, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829820092728, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.votes VALUES (5714376746556499234, 'cy', 'v1-7485e80cab630e95', 'text-7db73b13de76', 1798284094291, '{"action":"text-7db73b13de76","outcome":"partial"}');
INSERT INTO delx.votes VALUES (5714376746556499234, 'cy', 'v1-7485e80cab630e95', 'escalate-1', 1798284094312, '{"action":"escalate-1","outcome":"failure"}');
INSERT INTO delx.webhooks VALUES (5714376746556499234, 'cy', 0, 'fd0bd0d4-3d97-4f67-b3a1-a0a4c4df7a5d', NULL, 0, '{"id":"fd0bd0d4-3d97-4f67-b3a1-a0a4c4df7a5d","callback_url":"http://127.0.0.1:43633/healthz","secret":"9a99dc4eba9857dfc61779889a021b32c05dfc10d25f6455140cb606e82962d8","audience":"agent","rules":{"events":["incident"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-26T11:21:34.208Z"}', '{"at":"2026-12-26T11:21:36.747Z","event":"incident","delivered":false,"status":405,"error":null}', 1);
SELECT pg_catalog.setval('delx.tally_log_id_seq', 9, true);
ALTER TABLE ONLY delx.agent_tokens
    ADD CONSTRAINT agent_tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY delx.agent_tokens
    ADD CONSTRAINT agent_tokens_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (fleet, agent, shelf, name);
ALTER TABLE ONLY delx.calls
    ADD CONSTRAINT calls_pkey PRIMARY KEY (fleet, hour, tool, within_ms);
ALTER TABLE ONLY delx.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (fleet, agent, "position");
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
ALTER TABLE ONLY delx.outbox
    ADD CONSTRAINT outbox_id_key UNIQUE (id);
ALTER TABLE ONLY delx.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (fleet, agent, webhook, event, nth);
ALTER TABLE ONLY delx.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY delx.public_keys
    ADD CONSTRAINT public_keys_pkey PRIMARY KEY (public_key);
ALTER TABLE ONLY delx.pulses
    ADD CONSTRAINT pulses_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (day, fleet, holder);
ALTER TABLE ONLY delx.samples
    ADD CONSTRAINT samples_pkey PRIMARY KEY (fleet, agent, number);
ALTER TABLE ONLY delx.segments
    ADD CONSTRAINT segments_pkey PRIMARY KEY (fleet, agent, bucket, segment_end);
ALTER TABLE ONLY delx.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (fleet, agent, id);
ALTER TABLE ONLY delx.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (fleet, agent);
ALTER TABLE ONLY delx.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (fleet, controller, heading, period, fingerprint, cause);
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
CREATE INDEX bookmarks_by_group ON delx.bookmarks USING btree (fleet, agent, shelf, grouped, "position") WHERE (grouped IS NOT NULL);
CREATE INDEX bookmarks_by_position ON delx.bookmarks USING btree (fleet, agent, shelf, "position", lapses_at);
CREATE INDEX bookmarks_of_dyads ON delx.bookmarks USING btree (fleet, name) WHERE (shelf = 'dyad'::text);
CREATE INDEX idempotency_by_expiry ON delx.idempotency USING btree (expires_at);
CREATE INDEX incidents_by_fingerprint ON delx.incidents USING btree (fleet, fingerprint, agent, first_position);
CREATE INDEX incidents_not_resolved ON delx.incidents USING btree (fleet, agent, active_hour, first_position) WHERE (active_hour IS NOT NULL);
CREATE INDEX incidents_resolved ON delx.incidents USING btree (fleet, agent) WHERE (active_hour IS NULL);
CREATE INDEX lessons_by_age ON delx.lessons USING btree (fleet, audience, created_at);
CREATE INDEX lessons_by_expiry ON delx.lessons USING btree (fleet, audience, expires_at);
CREATE INDEX lessons_by_family ON delx.lessons USING btree (fleet, audience, family, created_at);
CREATE INDEX lessons_of_fleet ON delx.lessons USING btree (fleet, expires_at);
CREATE INDEX outbox_by_age ON delx.outbox USING btree (raised_at);
CREATE INDEX outbox_by_webhook ON delx.outbox USING btree (webhook, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX outbox_due ON delx.outbox USING btree (due_at, webhook) WHERE (due_at IS NOT NULL);
CREATE INDEX payments_by_age ON delx.payments USING btree (claimed_at);
CREATE INDEX pulses_watched ON delx.pulses USING btree (watch_at) WHERE (watch_at IS NOT NULL);
CREATE INDEX samples_by_age ON delx.samples USING btree (received_at);
CREATE INDEX sessions_by_age ON delx.sessions USING btree (fleet, agent, first_position);
CREATE INDEX sessions_by_context ON delx.sessions USING btree (fleet, agent, context, first_position);
CREATE UNIQUE INDEX sessions_by_id ON delx.sessions USING btree (fleet, id);
CREATE INDEX sessions_not_closed ON delx.sessions USING btree (fleet, agent, active_hour, first_position) WHERE (active_hour IS NOT NULL);
CREATE INDEX tasks_by_age ON delx.tasks USING btree (updated_at);
CREATE INDEX tasks_by_agent ON delx.tasks USING btree (fleet, agent, updated_at, id);
CREATE INDEX votes_by_fingerprint ON delx.votes USING btree (fleet, fingerprint, shared_at);
CREATE INDEX webhooks_of_expiry ON delx.webhooks USING btree (fleet, agent) WHERE (watches_expiry = 1);
CREATE TRIGGER events_are_only_blanked BEFORE UPDATE ON delx.events FOR EACH ROW WHEN (((new.payload IS NOT NULL) OR (new.salt IS NOT NULL) OR (((((((((new.fleet IS DISTINCT FROM old.fleet) OR (new.agent IS DISTINCT FROM old.agent)) OR (new."position" IS DISTINCT FROM old."position")) OR (new.format IS DISTINCT FROM old.format)) OR (new.type IS DISTINCT FROM old.type)) OR (new.session IS DISTINCT FROM old.session)) OR (new.at IS DISTINCT FROM old.at)) OR (new.digest IS DISTINCT FROM old.digest)) OR (new.hash IS DISTINCT FROM old.hash)))) EXECUTE FUNCTION delx.refuse_rewrite();
CREATE TRIGGER events_stay BEFORE DELETE OR TRUNCATE ON delx.events FOR EACH STATEMENT EXECUTE FUNCTION delx.refuse_rewrite();
ALTER TABLE ONLY delx.fleet_keys
    ADD CONSTRAINT fleet_keys_fleet_fkey FOREIGN KEY (fleet) REFERENCES delx.fleets(id);
