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
INSERT INTO delx.agent_tokens VALUES (7650937206660964641, 'ada', '\x90aad673cee399c41e4a2e8a64d70e6eb2b777f67e287d3460609cd76c3cf306');
INSERT INTO delx.agent_tokens VALUES (7650937206660964641, 'cy', '\x8ce7207fddf0f711e8b2ed7a13c826761ce2c5c1a84f68152b7e07a93d4d2a49');
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '10', 10, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'seal', '81c1b54f-98a8-4d85-b639-bd7b763ad8ed', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'cy', 'lineage', '3', 3, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '11', 11, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'seal', 'c10854a6-9921-4910-b660-d4aaf96e8832', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'superseded', '81c1b54f-98a8-4d85-b639-bd7b763ad8ed', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '12', 12, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'quotes', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'question', '13', 13, NULL, 1800875027676);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'soul', '', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '18', 18, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '19', 19, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '20', 20, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '21', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'dyad', '8987b8902df5364c2e3decd7', 21, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '22', 22, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'ritual', '22', 22, '8987b8902df5364c2e3decd7', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '24', 24, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'outbox', '16f901ad-edfe-430d-9029-b1019f0de4e1', 25, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '26', 26, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'outbox', '3175da08-459e-4f0d-ae3a-1fbb10b315fa', 27, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'lineage', '28', 28, '0660650d-113c-4e34-bb0d-2ba96ebdc20d', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'testament', '', 28, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k0', 29, NULL, 1800875027874);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k1', 30, NULL, 1800875027883);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k2', 31, NULL, 1800875027889);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k3', 32, NULL, 1800875027896);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k4', 33, NULL, 1800875027903);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k5', 34, NULL, 1800875027910);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k6', 35, NULL, 1800875027916);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k7', 36, NULL, 1800875027923);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k8', 37, NULL, 1800875027929);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k9', 38, NULL, 1800875027936);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k10', 39, NULL, 1800875027943);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k11', 40, NULL, 1800875027949);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k12', 41, NULL, 1800875027955);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k13', 42, NULL, 1800875027962);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k14', 43, NULL, 1800875027969);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k15', 44, NULL, 1800875027975);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k16', 45, NULL, 1800875027982);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k17', 46, NULL, 1800875027989);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k18', 47, NULL, 1800875027995);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k19', 48, NULL, 1800875028002);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k20', 49, NULL, 1800875028009);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k21', 50, NULL, 1800875028015);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k22', 51, NULL, 1800875028022);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k23', 52, NULL, 1800875028028);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k24', 53, NULL, 1800875028034);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k25', 54, NULL, 1800875028040);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k26', 55, NULL, 1800875028046);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k27', 56, NULL, 1800875028052);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k28', 57, NULL, 1800875028059);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k29', 58, NULL, 1800875028065);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k30', 59, NULL, 1800875028072);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k31', 60, NULL, 1800875028079);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k32', 61, NULL, 1800875028088);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k33', 62, NULL, 1800875028096);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k34', 63, NULL, 1800875028103);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k35', 64, NULL, 1800875028111);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k36', 65, NULL, 1800875028118);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k37', 66, NULL, 1800875028125);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k38', 67, NULL, 1800875028132);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k39', 68, NULL, 1800875028139);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k40', 69, NULL, 1800875028144);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k41', 70, NULL, 1800875028151);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k42', 71, NULL, 1800875028157);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k43', 72, NULL, 1800875028164);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k44', 73, NULL, 1800875028170);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k45', 74, NULL, 1800875028175);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k46', 75, NULL, 1800875028182);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k47', 76, NULL, 1800875028189);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k48', 77, NULL, 1800875028195);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k49', 78, NULL, 1800875028201);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k50', 79, NULL, 1800875028208);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k51', 80, NULL, 1800875028214);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k52', 81, NULL, 1800875028220);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k53', 82, NULL, 1800875028226);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k54', 83, NULL, 1800875028233);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k55', 84, NULL, 1800875028239);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k56', 85, NULL, 1800875028246);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k57', 86, NULL, 1800875028252);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k58', 87, NULL, 1800875028259);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k59', 88, NULL, 1800875028266);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k60', 89, NULL, 1800875028273);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k61', 90, NULL, 1800875028280);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k62', 91, NULL, 1800875028287);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'capsule', '', 139, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k63', 92, NULL, 1800875028293);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k64', 93, NULL, 1800875028300);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k65', 94, NULL, 1800875028307);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k66', 95, NULL, 1800875028314);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k67', 96, NULL, 1800875028321);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k68', 97, NULL, 1800875028327);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k69', 98, NULL, 1800875028334);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k70', 99, NULL, 1800875028342);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k71', 100, NULL, 1800875028349);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k72', 101, NULL, 1800875028356);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k73', 102, NULL, 1800875028362);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k74', 103, NULL, 1800875028369);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k75', 104, NULL, 1800875028376);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k76', 105, NULL, 1800875028382);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k77', 106, NULL, 1800875028389);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k78', 107, NULL, 1800875028396);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k79', 108, NULL, 1800875028403);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k80', 109, NULL, 1800875028409);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k81', 110, NULL, 1800875028416);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k82', 111, NULL, 1800875028422);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k83', 112, NULL, 1800875028429);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k84', 113, NULL, 1800875028436);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k85', 114, NULL, 1800875028442);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k86', 115, NULL, 1800875028449);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k87', 116, NULL, 1800875028455);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k88', 117, NULL, 1800875028462);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k89', 118, NULL, 1800875028469);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k90', 119, NULL, 1800875028476);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k91', 120, NULL, 1800875028482);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k92', 121, NULL, 1800875028489);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k93', 122, NULL, 1800875028496);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k94', 123, NULL, 1800875028503);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k95', 124, NULL, 1800875028510);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k96', 125, NULL, 1800875028517);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k97', 126, NULL, 1800875028524);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k98', 127, NULL, 1800875028530);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k99', 128, NULL, 1800875028537);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k100', 129, NULL, 1800875028554);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k101', 130, NULL, 1800875028560);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k102', 131, NULL, 1800875028567);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k103', 132, NULL, 1800875028573);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k104', 133, NULL, 1800875028581);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k105', 134, NULL, 1800875028587);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k106', 135, NULL, 1800875028594);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k107', 136, NULL, 1800875028601);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k108', 137, NULL, 1800875028608);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'ada', 'memory', 'k109', 138, NULL, 1800875028614);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'capsule', '', 19, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '12', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '13', 13, '7f69a6d3-672c-47c9-87e0-865e971873d9', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '14', 14, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '15', 15, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '18', 18, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '20', 20, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '8', 8, '7f69a6d3-672c-47c9-87e0-865e971873d9', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'quotes', '8', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'ritual', '15', 15, '8987b8902df5364c2e3decd7', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'summary', '', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'dyad', '8987b8902df5364c2e3decd7', 14, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'inbox', '16f901ad-edfe-430d-9029-b1019f0de4e1', 17, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'inbox', '3175da08-459e-4f0d-ae3a-1fbb10b315fa', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7650937206660964641, 'bo', 'delivered', '3175da08-459e-4f0d-ae3a-1fbb10b315fa', 19, NULL, 1799492627846);
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 1, 1, 'session_opened', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283015250, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\x9fd67b85197b649cbe4f669244b98611', '\xf0204f347bee4dc80ace3a059f389b4ef1581c376fdadf3e4d850f43b16df539', '\x09bdf4a2883f0a697cad644c002fe77e6a94ea335f5ef0c3447179f03b52514b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 2, 1, 'agent_registered', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283015250, '{"token":"issued"}', '\xb4f9d350b3acf5d156e04c9fb4d8146f', '\xd172a471b4ab3486749b544bf0e99a0e72aedd8c561536eec4deb1f560d65eb0', '\x9efb9159ff4d4feae90a8cd102b419f2b968493dccf544f8543e02025ef02913');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 1, 1, 'session_opened', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283015265, '{"context_id":null,"agent_name":"the agent_name","source":"the source","controller_id":"the controller_id","deployment_version":"the deployment_version","run_id":null,"caller":null}', '\xc4cf7887f80a23842a8c0ab75b0a59c5', '\xe332dafc7e7bb59b4e55a756b2011cda6a8af627221fbbf8b34a391197f82704', '\xa5ee4cca2df2e2d5f04cadec62043a5c69925430cbe361ac5f132251d8641d5d');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 2, 1, 'agent_registered', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283015265, '{"token":"issued"}', '\x6761ad036f4f80eef1cbe01d69a05b85', '\xf9c9e607b2646fcf48c46a7cb179ef998c15bd71f4a353f1f7379e3a06a6925f', '\xc564526c6e949f6c30a0c44842feff23d3ddeb4e63dad3f7b646388ff1e01075');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 1, 1, 'session_opened', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283015275, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\xfe6ee32b01d1866765166c674a9dc463', '\x6d395dc0b2d6aa12095e6dd5e8f316e2afa1878fc01c07ce9fa202636295bc11', '\xaa4ebb3f62e7aa8361123a06cadbcfe9ffd445eb8e7a559a329f87a78317c491');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 3, 1, 'session_rejoined', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283015471, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":"2","caller":null}', '\xc9cd5d91f34347c52e3e8e38de30a219', '\xaac579c569c3bbf13efb003dd18bd08fac8f3aa397ae54d1d94db78fe6d88e3e', '\xcb697e02597368298b1fe7f5cbd08733287daa555cccb7d6f9b93ed008256b89');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 3, 1, 'health_changed', NULL, 1798283015483, '{"condition":"healthy","reasons":[]}', '\x7fa8cadbedb38ead5283b514b8e29ca9', '\xad6dee47d7c438cdee02f16ad0ee065d29482ad0aa6abdb700eb73ffb2273e3d', '\x4cbc0199e6d92b4431473c97d84251576b5053e062e0e5eea30ce630e30e6edf');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 4, 1, 'fell_silent', NULL, 1798283025562, '{"last_beat_at":"2026-12-26T11:03:35.483Z","cadence_seconds":5}', '\x344259761f3c2172d566a6b5996febd5', '\xe6d7f076483aaba0fb62404dfe91d17249801084b5672cb86d72957ba6c0f51d', '\x42ba82b50fee30654bddd6af85954ce34b30f798dc665fd543d5b3585f730508');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 5, 1, 'health_changed', NULL, 1798283027497, '{"condition":"healthy","reasons":[]}', '\xba4262a2481cf1b6164540f34f5d88ff', '\x845b49004c0232df8a1a476aac480860c00eb936bd5ba244a8649bacbb16188b', '\xd620120e3793b6b8429c218dee2e58e612bc6d2d068a409b7f4c0325a47518a7');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 4, 1, 'failure_reported', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027517, '{"incident_id":"01a2b205-643d-7f98-bde5-fbea1c42e7c6","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","label":"rejection","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x92ca8a5f98235e9832a70f6b0994cdc8', '\xcb6294937c4e22e1074d1e1f25e84dedf33365ee9f877cf05515492b43ac9416', '\x52275a75812fba6bdf3e6056f5dac5d6012c20665ffe0ee909766cb44880a00f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 5, 1, 'outcome_reported', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027535, '{"incident_id":"01a2b205-643d-7f98-bde5-fbea1c42e7c6","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\x8cace72055661f02d6c384e20b720fcd', '\x54d8509e705e8aa504bc2f546921ea20c4207a29d56848b5d4e2dbdf6da35d1a', '\xc657e99248680d4ca773436e54435e4175331fcac809d8633aa05adaaeb0232a');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 6, 1, 'plan_offered', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027535, '{"incident_id":"01a2b205-643d-7f98-bde5-fbea1c42e7c6","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xc231adc1b70aa814420aa5c37630d484', '\x6ff1a1cb278a3c3b9210f5e687380a7312d47ae9d2f170d2a516506264769566', '\xb91f9d51fbe3f16429fcd1e98c2302ad25c391fc0feecf841fd2c31e1c31f8be');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 7, 1, 'plan_offered', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027561, '{"incident_id":"01a2b205-643d-7f98-bde5-fbea1c42e7c6","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xa5d2ed9d087ecf473637ce6ba90488a9', '\x179a65a0639091c63e596b555d1074272af180b5a5d06304359f0f2287cf76cf', '\x65e6c12fe2729ed22dba99973200ce770874b909e42cc1367c96a6cf2e7cd41e');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 8, 1, 'outcome_reported', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027575, '{"incident_id":"01a2b205-643d-7f98-bde5-fbea1c42e7c6","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"notes":"the notes","metrics":{"errors_delta":-1,"latency_ms_p95_delta":-2,"cost_saved_usd":3.5,"time_saved_min":4.5}}', '\x877720d767f51979faeb0c011cccb972', '\xcd436f4b0e0f8b705ce165b91cc25761ad02de335a93af3fa80110c8be5e3479', '\x07e9b9d5d8c91655f5d390d072da98fd062a37ead896bd3331d0525d1a3cd3b1');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 6, 1, 'failure_reported', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283027593, '{"incident_id":"01a2b205-6489-752e-b4fc-5435bd0df49f","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x93d43f7ede48386e47f1dbd7445ad9e6', '\x396be9c4971ae4e2eeea9b40fb864b872cb7004fe8beacaed2e3e3105f2e1989', '\x7b641a6f33a3fb7c70034ac952db64a1f67cff8f8e23c9c4b9ee7d2fa2cccba5');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 7, 1, 'incident_watched', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283027604, '{"incident_id":"01a2b205-6489-752e-b4fc-5435bd0df49f","sighting":"cleared"}', '\x223b9d1ca4252a799b1f831fd515db7a', '\xe3491bca3aff16c17495fe7533dac30b0caeecf269d9a4f6a6585cacb638b1f1', '\x4a2782b31cb5dc162b99734abdb95e8883ee7fee019a72f522e7a05ccbf4b3e3');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 8, 1, 'honor_compaction', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283027613, '{"preserve_quotes":["the note"],"compaction_reason":null,"mode":null,"note":null,"summary":"the text","owes_brief":false}', '\x47d51792b9ab1d077ccf859a5c40a7bf', '\xbe2e42f3456c19e23d5e37005e2529c2e457632ac2e1c3b0fc7f451381835bb5', '\xe4261c198637187c8c548da731c12a7c196255b8fff2a457556aced40b5781bd');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 9, 1, 'lesson_taught', NULL, 1798283027622, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-03T11:03:47.622Z"}', '\x1fcc65710b6f739cbdd9c23df4708948', '\x5cf36c28d227ce2a0c204c3c6648d5af0e65173b8bb581593e0eb9645c9b8012', '\x0f9f1162c058eed7e6f108e2b45172905da84fa2d9be21f00c09cbdb578e3f9f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 60, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028079, '{"key":"k31","value":"v","expires_at":"2027-01-25T11:03:48.079Z"}', '\xbc07eca40ca3e8766c3b42c42a4ee490', '\xf75befec8dd884cea67d3548adea3335305f640c8e61f3a8e923a9a4f49a2b54', '\x8799954979417fb9ccb5d6edae743643e2836cff8fa707a8df08c2b67da8c42b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 10, 1, 'recognition_seal', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027635, '{"seal_id":"81c1b54f-98a8-4d85-b639-bd7b763ad8ed","recognized_by":"bo","recognition_text":"Work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":["cy"],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\xdcbebab316b9c78f76e92c80dff9b70d', '\x8a26ebc8e91bf7a590897c5ee914fb6d7d7b831bdda2586c150e1be67b678442', '\x63dfaea4f9a817dc8692a1ff8c7dcfb18aabfa20dc2148f65bfc417847d2a271');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 9, 1, 'mentioned', NULL, 1798283027635, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":10,"hash":"63dfaea4f9a817dc8692a1ff8c7dcfb18aabfa20dc2148f65bfc417847d2a271"}}', '\xce586dc622913b423032c5afd7e60348', '\xfbbd660f2c6c41ef1184dd10b675acb80d27e63d24c9699973935e3739d14864', '\xd0ca6cbd8e7d585c061d0c097f4b8911be3697232ff65116d9b74aa0fc60fd58');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 3, 1, 'mentioned', NULL, 1798283027635, '{"event_type":"recognition_seal","role":"witness","source":{"agent":"Ada","position":10,"hash":"63dfaea4f9a817dc8692a1ff8c7dcfb18aabfa20dc2148f65bfc417847d2a271"}}', '\xb140533eaa304fd62fd67d9be3929525', '\x35cd5d139d9f0c82e09109a9c5718acdc5b4629c5f57a858bd2a2e2142de8ded', '\x7df350cd03c3f5f40ef926695206a94c01d19a47327a8123429a818d9ad3287d');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 11, 1, 'recognition_seal', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027652, '{"seal_id":"c10854a6-9921-4910-b660-d4aaf96e8832","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":"the agent_acceptance","declined":false,"witnesses":[],"supersedes":"81c1b54f-98a8-4d85-b639-bd7b763ad8ed","post_mortem_witness":false,"authenticated":"fleet_key","evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x2a72d657c2c790c978ba948b3e6f1ea3', '\x94e419adc1e7bfafb2c082e908380965c3ad24bae9fe7239080eb2aa03ae6cee', '\x8b0990b8fac90533f5698725385c94f7c9e7eb29ca3a221aedfe1065222f20e6');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 10, 1, 'mentioned', NULL, 1798283027652, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":11,"hash":"8b0990b8fac90533f5698725385c94f7c9e7eb29ca3a221aedfe1065222f20e6"}}', '\x1cb92054f73de8321cfb9d6fefef4498', '\x717ec087efcc570d96ff513277afb898a684c05a7a1f3f638f98fb174de67aee', '\xe2194309d79968f21c0de4e23fffdd782521b1dfef7ca2ee4662f47e6c7a9ad5');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 12, 1, 'honor_compaction', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027667, '{"preserve_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"compaction_reason":"the compaction_reason","mode":null,"note":"the note","summary":null,"owes_brief":false}', '\x1f88a0d030be5385eda6df4792b15900', '\xe20a97936d02b70066ee25ff3804d5f04f8caf0a6a1153a0e3d4a3da03efd068', '\x9ed835c7200fe7b222c9f3089b90f727ec64bf399c2642438771678f136db791');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 13, 1, 'question_held', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027676, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-27T11:03:47.676Z","open_until":"2027-01-25T11:03:47.676Z"}', '\xac5b10648ae5116841368edc8c26d7ea', '\x7ae3226889c7fdff21ba7daba60b71e3764c3069cc5bd28a6851b961de723cae', '\x9a04fe77185cb29550469f54146b69edd000504f48ef47694b50072264f1af0b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 14, 1, 'reflected', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027685, '{"prompt":"What went well?","intensity":null}', '\xa0293063e01398048ffd98e0decdb7fc', '\xbcc486aabdffeacc6337295c152c6fda92dbd7474806a1e13dd5b79924d94028', '\xcbc77a8b7f083f52a7c465195c7134c046ad461ef8bcf42911f9b5b973b780b6');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 15, 1, 'reflected', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027696, '{"prompt":"Busy","intensity":"severe"}', '\xfbc88b360597e9785d0a95d6a5654ceb', '\xd6b6bcc12b396d96275d7cf160843a256243018d9a9c7ddd2deb83b6375515c6', '\x5a11b8ad169d83be47fb0860d04c51dccab73cbb8f14f3318a75cc2f9ab77dfe');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 16, 1, 'soul_revised', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027708, '{"version":1,"document":"the current_soul_md","focus":"the focus"}', '\xa456ecfe35822b4b09952211b09bb568', '\xa7e197a5a6f19a59fef95801a5e62f1aa5408e5d991878d46f9681401efc9f5e', '\xfd0e7ac5efe172f8c954a2eb98ed175e619e079a6a06886ad368d05e89cbd588');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 17, 1, 'feedback_given', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027719, '{"rating":5,"comments":"the comments"}', '\x94255013c0a037a4ec7afe9c4d73116a', '\x3d8ad753146f40e8962c687659cce5f7b563ffa395eaac084a764719d1205de0', '\x79382a97117203a91eb9d712b163139f8c490efcdd659d159baf97c4e39a73d1');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 18, 1, 'identify_successor', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027728, '{"for_agent_id":"bo","text":"the reason"}', '\x90dd03be1a69f8943880066d07933024', '\xdba9528ff019ad40bd36728b8a9ec32a60dde77d5b24db7598d68223b5b15511', '\x20bad30ff300a113fabf7561f4eef4c1d2c76fe335306abbac05a61a7b3a3fe8');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 11, 1, 'mentioned', NULL, 1798283027728, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":18,"hash":"20bad30ff300a113fabf7561f4eef4c1d2c76fe335306abbac05a61a7b3a3fe8"}}', '\x1aead3fd0af1ac0ed7fc2adebc4cd3bb', '\x5712389633fd65c47b66fb6d094b833edd8e186fa9d30c1c7ff7dfd92b7b7e46', '\x3d10fc333ea9e2021dd0ab18479e9d4ed04ff8662af55c0149fa11e768154ef9');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 19, 1, 'blessing_without_transfer', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027739, '{"for_agent_id":"bo","text":"the blessing_text"}', '\xd8a94457453e0b2d8e4ec75a51bd9a18', '\xc084407925f58ddb07fed64d7f623ef29a5da7f86c89c7637d55db5f477324c0', '\x21f01eb80dbfdf7ede5987ae7572ae0e98142b19e40e99e034153b9956b7ba53');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 12, 1, 'mentioned', NULL, 1798283027739, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":19,"hash":"21f01eb80dbfdf7ede5987ae7572ae0e98142b19e40e99e034153b9956b7ba53"}}', '\x0297850b810034b81a61df1dccee025b', '\xad0400d969922ae01e3d5b52cebbeb4d482720cb722acec759369987fc161cd1', '\x0a53f9dc89475ba7e03aabd487d8f5e75f77acb67bcfd13971ed322a6bc15ecf');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 20, 1, 'peer_witness', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027751, '{"target_agent_id":"bo","target_session_id":"7f69a6d3-672c-47c9-87e0-865e971873d9","witness_mode":"presence","focus":"the focus","quoted_positions":[],"authenticated":"fleet_key","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x3a4addcb5218dbdbdf7353c964e0b202', '\x4e37a600b12708adf4888884bb65fdfe5ddf1e645d3749ca3e83f11d9d4e7f21', '\xeb4668574ebbc757d83deb40d4c2ac443ea90842f0d5870a44458d7ba89c8dea');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 13, 1, 'mentioned', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283027751, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":20,"hash":"eb4668574ebbc757d83deb40d4c2ac443ea90842f0d5870a44458d7ba89c8dea"}}', '\x31285ad3607228337014946e45a58362', '\x7ea3e93947311573af6dcaabecc25abe6b03ca265477c578892aeeacb073c183', '\xf7f94b27607e9f6396dbea7e3c55d467c0e2cf7b4a0a93c4a9a7a155e565758f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 21, 1, 'create_dyad', NULL, 1798283027764, '{"dyad_id":"8987b8902df5364c2e3decd7","partner_id":"bo","partner_type":"human","shared_intent":"the shared_intent","consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x3cdcf6825bdff0b69c21d98e100b973a', '\x13125221c58bdd6db61ab838df6b950521d32ee32c2e1613dbbd86bf4bf95b9a', '\xff556a0b4217cc438449245f20ff0920271bfbc0afd8887b8ccf6b44eb933ea9');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 14, 1, 'mentioned', NULL, 1798283027764, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":21,"hash":"ff556a0b4217cc438449245f20ff0920271bfbc0afd8887b8ccf6b44eb933ea9"},"dyad_id":"8987b8902df5364c2e3decd7"}', '\x02e1d6b1a737a7f89a60aba46f6e3aa6', '\x56886451566532bb51884e26bda99084e815d52226df81e3770999e095d53264', '\x4f5929953d22e5082b09aba5bba035d07b0cb6ae0207f6e3403e043ddee3fd64');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 22, 1, 'record_dyad_ritual', NULL, 1798283027775, '{"dyad_id":"8987b8902df5364c2e3decd7","ritual_name":"the ritual_name","content":"the content"}', '\xf059931776108785f3f2f31a079520fe', '\xa511006b0c6daa01093d8218c4ae7a2625dd6414448d6581c23b1345356cc69e', '\x690194726e0387b3695f1474e9220bdad206de51a6a6244e4da2c1ecec9072b0');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 15, 1, 'mentioned', NULL, 1798283027775, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":22,"hash":"690194726e0387b3695f1474e9220bdad206de51a6a6244e4da2c1ecec9072b0"},"dyad_id":"8987b8902df5364c2e3decd7"}', '\x0794e43c7439ad31de3dc9f5d4ca24d2', '\x6ec3a040c0c2bcc2eb32d553194e75b6161894beadb85595aafd872a2ca0abd3', '\xc0da59e3f895755737390d24dd7d78d925fa4954cd1340020424b86a86d3f3c3');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 23, 1, 'capsule_sealed', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027792, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\x7537f4a9a4243617bfcb9df0797a80e2', '\x384bd86e974a7380ed9d2b4f60d463e995287b60de0f73351de4ae02b9ca5763', '\x7ca718cf263ea22280cb4d97c8d747bdc3250cb88632e16777efb012f8ab61e2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 24, 1, 'transfer_witness', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027803, '{"transfer_id":"16f901ad-edfe-430d-9029-b1019f0de4e1","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:03:47.803Z","summary":"the context_summary","blocker":"the blocker","ending_scope":null,"runtime_context":null,"enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{}}', '\x305d57f4028ca3cbda3882cd180e5e6d', '\xf09f2b8076c7a42472b28c9cebf0dab6bdf3901dfc671d7963e7a7a8718e692e', '\xf37b79d5190aa03e51dc287f00525aa34cf8724fcabbcd346d4c965ba1f41a63');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 16, 1, 'handoff_received', NULL, 1798283027803, '{"terms":{"transfer_id":"16f901ad-edfe-430d-9029-b1019f0de4e1","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:03:47.803Z"},"offer":{"agent":"Ada","position":24,"hash":"f37b79d5190aa03e51dc287f00525aa34cf8724fcabbcd346d4c965ba1f41a63"}}', '\x7b2bb1aa858a585aeea071dadef607ba', '\x6d3194fecfe4f61ba1a65b3a071168257546f4212d97ed9fe6c98464addf62de', '\xd2ff1f6effdf38d4659f072dfe19737be5778011e42da143a6d8ead1f37b6164');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 25, 1, 'handoff_revoked', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027818, '{"terms":{"transfer_id":"16f901ad-edfe-430d-9029-b1019f0de4e1","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:03:47.803Z"},"scope":"future_only","reason":"the reason"}', '\x0a99a1112c5291daf35b0e478cac5d89', '\x76d18bd282075d467dbb3a30495bfefb20e3b9f242f96bf52524525e32270f92', '\xc879fb33b2acd3291c5845bd17eeb0440c86356f2a8563fea83bfe2548ed3e5e');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 17, 1, 'handoff_revoked', NULL, 1798283027818, '{"terms":{"transfer_id":"16f901ad-edfe-430d-9029-b1019f0de4e1","kind":"handoff","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T11:03:47.803Z"},"scope":"future_only","reason":null}', '\x03d450580c9c0f2650e1b6da69fa44d2', '\xfc16488791ecb11d88b4f4ae6790bd9a39cc082f1fb0e401ddea18be506fc1d9', '\xcf90b2466b3ae9cf83d6d546952550a78797f9e01b7dbba6b5c9295e9cc4f5f5');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 26, 1, 'transfer_witness', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027831, '{"transfer_id":"3175da08-459e-4f0d-ae3a-1fbb10b315fa","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z","summary":"the what_must_not_be_lost","blocker":null,"ending_scope":"compaction","runtime_context":"the runtime_context","enclosed":{"capsule":23,"kept":[12],"incidents":[]},"consent":{"source_agent_signed":true,"target_agent_accepted":false,"controller_approved":true,"revocable":true,"expires_at":"2098-01-01T00:00:00Z"},"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x11b6484a552e20a1ea3500afee110a29', '\xf5a36d53cf6d092521dd9258b6ba9d0dd13e5a5ca3f981f50701515c5ad513fd', '\xeac0afe5452ae3f49fbf3e1865e7ba423d03b660ed7767edb0d8d7b9cbf718bc');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 18, 1, 'handoff_received', NULL, 1798283027831, '{"terms":{"transfer_id":"3175da08-459e-4f0d-ae3a-1fbb10b315fa","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"offer":{"agent":"Ada","position":26,"hash":"eac0afe5452ae3f49fbf3e1865e7ba423d03b660ed7767edb0d8d7b9cbf718bc"}}', '\x03ea41e8892961bc80c8b14d82e95644', '\x0579b04f3dd7b868e6edd4b6dfc9c9ae904196c0719f15ebfc705ccaf284e0b9', '\x1290d4b440dda1cf7d7219fa55cad6101eaba8cf3cd538554a0879b7c2a059ab');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 27, 1, 'handoff_accepted', NULL, 1798283027846, '{"terms":{"transfer_id":"3175da08-459e-4f0d-ae3a-1fbb10b315fa","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\x45254328f2262c25cb2059d3dfd1824a', '\xa76600a48f29800f2ce1fddf526212ccf13776356175aa2a3ea482f9f9666e42', '\xe87a3bc974bc8571f407127af2e9b7713b9af20260c3a9271514f6c3f9d353ed');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 19, 1, 'handoff_accepted', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283027846, '{"terms":{"transfer_id":"3175da08-459e-4f0d-ae3a-1fbb10b315fa","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2099-01-01T00:00:00.000Z"},"note":"the acceptance_note","delivery":{"summary":"the what_must_not_be_lost","blocker":null,"capsule":{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9},"preserved_quotes":["Invoices go out on marzipan day","Retried, retrying and the retries","請求書を送る"],"refuted":[]},"adopts_capsule":true}', '\x581f7e643893310d474bdd41d6f2e792', '\xc7e157182e1a665345d534869392e6f9c057c6123ccb805186202db5f5976b52', '\xada2d26c5aa526619976d71f230a45debaec91d0962273a0eb6da7824ab00dbe');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 28, 1, 'final_testament', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027862, '{"end_reason":"the end_reason","successor_agent_id":"bo","ending_scope":"compaction","runtime_context":"the runtime_context","what_survives":["the record of 1 session","1 resolved incident","2 recognition seals","your capsule"],"what_dies":["whatever is only in this context window"],"evidence_hash":"the evidence_hash","source_hash":"the source_hash","confidence":0.75,"risk":"low","verified_by":"the verified_by","expires_at":"2099-01-01T00:00:00Z"}', '\x6e1e403a8e653f8e5ce83c6ecc7d23d2', '\x037f588ad3c81be918d79f5630b5e9aa148bb4995ea005a4c715dae4c3ff0a11', '\xe4b1e036f7ccf46696648a9eac9203273630f5d92eb923c336f0d7bc6fb92fb2');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 20, 1, 'mentioned', NULL, 1798283027862, '{"event_type":"final_testament","role":"successor","source":{"agent":"Ada","position":28,"hash":"e4b1e036f7ccf46696648a9eac9203273630f5d92eb923c336f0d7bc6fb92fb2"}}', '\xd292f7c7c2f73446af6accc0d74073f0', '\x27d9f9b8f5746ff88db006f56a1b0d5ffb9916e0b219bd1d93c6cd688db5fd40', '\x672474f3c81e40b8348be2cd15b81488f8fd1e61b075bd47ae90645b0da03a83');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 29, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027874, '{"key":"k0","value":"v","expires_at":"2027-01-25T11:03:47.874Z"}', '\x3296896b98cd838c920cf02e7c25a054', '\x7621fb1ba8b9225d677b9c89902bf164631d813ca932b12ea58603c902bb4699', '\xcc19be4f38d1f24bae3e98505d869602a6fbf76a18d08157bb422837924adda2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 30, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027883, '{"key":"k1","value":"v","expires_at":"2027-01-25T11:03:47.883Z"}', '\x5e1eb19a29f1dd76538658eb7917fbf5', '\xec25ca0ecef7f092e8663501252cbef3bc719e13a76e3560bd4a6e6021fb00d5', '\xa2d0716bd2cd36a9f4d15dc5dba8d037bc5d570f7624af43c21efe3544bd1ab6');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 31, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027889, '{"key":"k2","value":"v","expires_at":"2027-01-25T11:03:47.889Z"}', '\xbc0ab0d90ac4d2bc0749ed840ceebcd1', '\xdd810abdd3ec061ace0eb99698c22ff450d13acbc3e8b8eb477e788f55c2b466', '\x3b693b33d52314fe8bace10757dce300e530350329832107e106087f64f78848');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 32, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027896, '{"key":"k3","value":"v","expires_at":"2027-01-25T11:03:47.896Z"}', '\x3e2bac220800d954ac4c6e56280e75e6', '\x0e45de18b9dcb0481facf55fe1198b97161ed24c25c142df8a140fc73a40dd20', '\x9790f184ec382617aa015181d941b09887f045055fee018b2bd1c6953acc4ba6');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 33, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027903, '{"key":"k4","value":"v","expires_at":"2027-01-25T11:03:47.903Z"}', '\xab98ca0fdef40f019a1f5ff152d6a188', '\xb7010a32084b1e6eedf389fb1d1d19b9e91e91ecc327c0ae10d36ed559f02a47', '\x2daeb1c32ff482ee0f71da5dcbc3759f9046fd93b809c21bd45a02d198e0f109');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 34, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027910, '{"key":"k5","value":"v","expires_at":"2027-01-25T11:03:47.910Z"}', '\xb3587a1d1b496de9215745787dd2c1e1', '\xdf0c2a520f69b83932a8906a464c59bd33f2783a2557ccbfacde01ccc89e501d', '\xf6c794bde1c0aa0f9b5893da2341506dd3d03fdefbc7c769c7cfc8fcabb1cfd9');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 35, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027916, '{"key":"k6","value":"v","expires_at":"2027-01-25T11:03:47.916Z"}', '\x9b11b95c49db2ba27adfb3181eea3c5c', '\x6269ecb1ea20162528422131a5fb7acf123f199a6907019e74598c55a84f03d9', '\x93eade3be2f33b092fe4eb1586a8460bdd65ba538db139e7f48df44166033d9c');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 36, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027923, '{"key":"k7","value":"v","expires_at":"2027-01-25T11:03:47.923Z"}', '\x90cbaec8155a547d245a168e8212be3b', '\xdd20d59e5c93cfcb79a97e0e7bc5dd444c91e0bdec0ecafff04ae950ba29f396', '\xd89671ff5a62f313006701d55993a47d170cf54ddc08d04bfa6ed352dfb03c0a');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 37, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027929, '{"key":"k8","value":"v","expires_at":"2027-01-25T11:03:47.929Z"}', '\x4caa85071bb7782900c61256a1170c08', '\x741c8e9362d8d71759cf3c3024da0a13d4dcd8889f83d7a72b43e5d537666451', '\x1178dd6b6a4a23a193393ba416b813e28b1140774271daab751aa287f94f5c6d');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 38, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027936, '{"key":"k9","value":"v","expires_at":"2027-01-25T11:03:47.936Z"}', '\x00ebbf9578e574ce3541b371d0c90ae3', '\x997d9f05f8b332942812e38ab844e237fa3eac260b1ee101361b39e71ab8c46a', '\x5ff559a69ac2713193f15912e0aa4b904cf658372325fe93d92c2c2a8e58b76e');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 39, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027943, '{"key":"k10","value":"v","expires_at":"2027-01-25T11:03:47.943Z"}', '\x1014894de59277b5198f2c59972b0674', '\x1a2b1932f2e37c29515e201661a68992a1f599374fe6cffe349a3f5ba5d9b3e2', '\x0c1167d4cdf94e77bbb2829ebbcc93885fb6741b55208cb8502065d4b0a3a5e1');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 40, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027949, '{"key":"k11","value":"v","expires_at":"2027-01-25T11:03:47.949Z"}', '\x24ac04dd17d8cdded41dcc7e24adf0a5', '\x22a0a2768b49f7f96c2ac5afe58f80b2fe4f243e158c453f897e1a3469440bfa', '\x1c577c997d732c59a129bbd40daae1d6f3653a6a3c489442ce2352e0fb87ef66');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 41, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027955, '{"key":"k12","value":"v","expires_at":"2027-01-25T11:03:47.955Z"}', '\x6540eaa970189f01591aab1bc857d7c6', '\xd84e359fa16e60db4e67e849ff6dbdbeaecdf96a25b177e2edddb31861b18784', '\xd075f82a7bdf2971185c12c31a3ef131480993b555c423c2b6dc6cfa8227a4fb');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 42, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027962, '{"key":"k13","value":"v","expires_at":"2027-01-25T11:03:47.962Z"}', '\xd0e9d7e63d102db471ed974911c0d07a', '\x3becd2f702c70a48d9623e859a149a314f786f734a21b033adb2956074e72a6d', '\xb6bcae5fb66e50b40d30bc17ae51b9d6b933403d9e58b025e08f5bcf357b5f9d');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 43, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027969, '{"key":"k14","value":"v","expires_at":"2027-01-25T11:03:47.969Z"}', '\x4a3428aa6f87abcbf1dcc4085cc5ae4e', '\x41f7906ef7dc87e3e37769599ea8956d95956f87dca20b2c0609e3de2332ff23', '\xa20d989f49141b142c4af6ed9150a6bbf352376a8a7337be1a6343a527b3a767');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 44, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027975, '{"key":"k15","value":"v","expires_at":"2027-01-25T11:03:47.975Z"}', '\x42b943e560c07769ebb6c3cfd731f113', '\x7e55c48719b268c8346018fd820c8b8cc50f1aee067073484478310ce597e145', '\x1682cc364da4182c6979ebcb53f561577ce4b0b2ac6632d5c27166bbdc07fa53');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 45, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027982, '{"key":"k16","value":"v","expires_at":"2027-01-25T11:03:47.982Z"}', '\x6bafea2b2a04c238561cd6ee88d7f3bc', '\xa898766028c5675482e3eb0f73e8f7876ce5ce8052388c82dba8f404d1f23031', '\x045fe94648ef62d29318313783f7787232af1ce01a6132a02dbea97b9821ed95');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 46, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027989, '{"key":"k17","value":"v","expires_at":"2027-01-25T11:03:47.989Z"}', '\xfab63ca3399aaef16c976d1e15eab368', '\xefb15457dac0fccc76c5c4129ffba3f0c266d8a6eb076daefb62a47dc4e2040d', '\x2fafd80db23ba72a5a5968a95681af5c1b9942b07fd4755447e5a1e54dc4ce2c');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 47, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283027995, '{"key":"k18","value":"v","expires_at":"2027-01-25T11:03:47.995Z"}', '\xb021df95de874c5b806ca6a788a1b647', '\x3309ae595fc5a29824cc70f12bd272096644263f1d59cffbce58b3c1b95ec4b3', '\x4281d1b9dcd6f4c933d1027557d13e86be0170947b323a52519249397382f177');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 48, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028002, '{"key":"k19","value":"v","expires_at":"2027-01-25T11:03:48.002Z"}', '\xe3aafe3ffdf634c865e6f2121fa9e90d', '\xd6ce037311406503edac04a7993749b8dbb2de5e6b00aee1d8157a03454d3a44', '\xa47847042970e1fed29f7815e0850a2b29a6b6138d0283734bfa986294b7e608');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 49, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028009, '{"key":"k20","value":"v","expires_at":"2027-01-25T11:03:48.009Z"}', '\x349957089873215b9b6405ce86ecb42b', '\x28d2e961622682d4bfe900c53d4a8d20edb997be7eec4084aeb0bfc4edbd3c8e', '\x0d9453f8239459248528bca2017dc145a88671b2ace10d2933df3a6e56db8f2e');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 50, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028015, '{"key":"k21","value":"v","expires_at":"2027-01-25T11:03:48.015Z"}', '\xa94421321dca5a72348fd153d4a95d10', '\x098e343ab458c68c4935e05d3988947f00aa82ab13603fcaff5a5cd5db9a40c8', '\xd180e87a33c023ae17523eebf041814ce647563ce96168f06c79214bbf2b57fc');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 51, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028022, '{"key":"k22","value":"v","expires_at":"2027-01-25T11:03:48.022Z"}', '\x624f31e39f1f6763b64ae2a7d1243c6a', '\xb6b054ca97909944ef7fa4d27fdc7ff87c4baa8165e951f4ae4b33a70dca4754', '\x338ad85c1eeb59dac4c9e9b199cc51a49baff2ea79eeee51754bc31a87cef3ad');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 52, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028028, '{"key":"k23","value":"v","expires_at":"2027-01-25T11:03:48.028Z"}', '\xda1388f289fc4dc5db269539d96bed67', '\xecccac36dbb5bc90ebbd1a195f14cfd07fd868834ae3d10146fc54c07ee6af88', '\x9a0dbada4e0e1b65fe1744834206db653b934a7be138f30280b21c6ea74d360a');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 53, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028034, '{"key":"k24","value":"v","expires_at":"2027-01-25T11:03:48.034Z"}', '\x8aa20b432b0f0e83ad77b9bb2bdd1978', '\x4598ea3ed55cc3c1e2ecdf899ec0bf71d5e92dad3647d5ce718b2736f79a5661', '\xbff53fdb34636dd5e76cb54f895d97c00b0616afc9618728427f0bbf12530bd8');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 54, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028040, '{"key":"k25","value":"v","expires_at":"2027-01-25T11:03:48.040Z"}', '\x202b871058dfe50c9b6a6b84f715eb6c', '\x17c6e7a69171be1d72afcc119e2b6403628385dc3b44807ac97e8785c22cefb0', '\x6d07cbda970b061879a122d7ee2658a3a428d2f9d7dbf6c2e40904cec91b5235');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 55, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028046, '{"key":"k26","value":"v","expires_at":"2027-01-25T11:03:48.046Z"}', '\xd2b46e71562b8286a46908e9e803fe5b', '\x11f15e6aa666393f51f4c4c46efa0d3d30b88ba6b3c64a05640aff228def6261', '\x98a8e95bd51d11bafcbdaecad3d7ed53f3142f922d082659f94be3eee8918dd3');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 56, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028052, '{"key":"k27","value":"v","expires_at":"2027-01-25T11:03:48.052Z"}', '\xb50ef9d63c294467db4ccab3c906005f', '\x135975d758f47cd50447759c275071b47c9cb84ee91ca10c2b861b398756c65c', '\xef459cfe0b1398b980beb6decc5364ccf53f8f0b4c458d3acc47fcb0a77c43c6');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 57, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028059, '{"key":"k28","value":"v","expires_at":"2027-01-25T11:03:48.059Z"}', '\x8642ba8359f10eefd5812c186f6ca45a', '\x1c7bd39cdee40cc03924aed77647f796cbe992afdbd2b3aa6e17b4800f1c8615', '\xa10fbe8f362e3e2ccc6720c4aae8a5dcd4c9578df26042704d11852e2e96218a');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 58, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028065, '{"key":"k29","value":"v","expires_at":"2027-01-25T11:03:48.065Z"}', '\xf0660dd6e481603f3609398fca14a950', '\x843bc0a1eea345324dc1234fb9beba6ba66fbe14f7962bb13c1ccc7c630fea5c', '\xc5ec67826e7d62e1dd1b571769b14e38ef887b8691b4df3ee34113f151872982');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 59, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028072, '{"key":"k30","value":"v","expires_at":"2027-01-25T11:03:48.072Z"}', '\x76a8e3d63dab8af60862e51add034057', '\xdf1b51a4990300eda601a37ca5f6335af19fbd7ea40f98758bae72e55eb09f06', '\x2f0eaa8c2eb2e152cf33648f35524386f44c33cc899097aa82b25ec0227d97a6');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 6, 1, 'failure_reported', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028700, '{"incident_id":"01a2b205-68dc-74b6-b4da-28fd498bbb55","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xbb31c68c7e5645134a33b57a66da4adf', '\x8390b0ec96e20441b6b342f2078eec760eda5f4e5359958414679207e60f8920', '\xe8e072cf47227bbfb134fcced8d6bcb09f8995811bec59154238526c07bf92a0');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 61, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028088, '{"key":"k32","value":"v","expires_at":"2027-01-25T11:03:48.088Z"}', '\xf64ba63bed2e23b6100a0039b1b8738c', '\x29ca48c0575c31c9a98942d4e8ae28739da440e7bc47eaa3a6e254a567655632', '\x325b51ea80b2e5111b47dd162482c733b0f1a1f81af2d7f4cbcd158bc855d3b7');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 62, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028096, '{"key":"k33","value":"v","expires_at":"2027-01-25T11:03:48.096Z"}', '\x41363aa1db6aaa18748ac053679dbbda', '\x49d303940927d433382cbc16752c309eff5e78b62e7778f4579caba85b0a0f60', '\xefff42975a3f01e0da93014548f47e42bede256998c1676037ebaa95d3e36667');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 63, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028103, '{"key":"k34","value":"v","expires_at":"2027-01-25T11:03:48.103Z"}', '\x3338e199e4b17a58ac1f5a8526975075', '\x156b06065fc5764a16be5e6f1de09da1c0e29baeb2de21d6a789d2009ed295bf', '\x685f9d8d0b8beec0eafaf1ad78f60fec013851ef6df1b16a7b9b879a45ff6220');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 64, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028111, '{"key":"k35","value":"v","expires_at":"2027-01-25T11:03:48.111Z"}', '\x10cba72e188b564e3aa104ea55755f35', '\x00dcde8de51d36bef99c80daca8611b6bfab2458ab2e1cdda310deb5f3e5321c', '\xaf1133e5ffc6aa6d21ff37a88e3de715372344086a4ec4c4f18236c2f116d2d7');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 65, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028118, '{"key":"k36","value":"v","expires_at":"2027-01-25T11:03:48.118Z"}', '\x784ccfb0a156b7ea8d5cf6c1aa3a1500', '\xf47035c1d4a5cbffe2c09f7810c1905d74ef5b9bead885ae6be1c95f6e881575', '\x08e76a1dce2456c6ea52c66e79d506cafd795bcf2feb03ec5ae8352aed990f1b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 66, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028125, '{"key":"k37","value":"v","expires_at":"2027-01-25T11:03:48.125Z"}', '\xa4ed62332e08a69e4887d31ca892218f', '\xadc443ac659f67c89ddb8722e778ccedc46e6c911672860ffefa2662eaba8b4a', '\xc8de66f62e9b5b951011d094d98b7ce53eaea6c3a475712a07e3babf141349c6');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 67, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028132, '{"key":"k38","value":"v","expires_at":"2027-01-25T11:03:48.132Z"}', '\x8571cfa4d89ca6bd5116e5a7c8b16418', '\x2c2d0b0042d53f2f6846d82452b05a426b2918fe1d461f97c2a3535c5e12b47a', '\x4b1d3f02df5e89d780d7c3f53dbf0a21d8ed96a314c6261c87b6daf01530a0bd');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 68, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028139, '{"key":"k39","value":"v","expires_at":"2027-01-25T11:03:48.139Z"}', '\x5056621c8fc264abff6bfad84a5056ae', '\x72ee8a10e9a9571765f07945de0120852178351d5030cee052d728a4987c2418', '\x4bce1705e7c726fce5b05c4ff12128439a4c8d7464d02fcf175ea8e267ebce61');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 69, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028144, '{"key":"k40","value":"v","expires_at":"2027-01-25T11:03:48.144Z"}', '\x91c9e1e6bd3f2fc66aae908acc64220d', '\x85a444f741c13c0b2f650220d442cb17081bc9f11ac4124958231b2071314226', '\xfeef256a3300ffdec00dd5480e8608f0cac7f8b4933958bed8f6878b24d73326');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 70, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028151, '{"key":"k41","value":"v","expires_at":"2027-01-25T11:03:48.151Z"}', '\xd3597871b32fc03047dd87307711002f', '\xf951d29b2ae88be80694305b5fcd0d25d54858a6b0d572147e31d07ccdb65198', '\x3d3cb257ba5f6cf3ca7ecb136a28b893133c048723ef48707e0e58bf63c85a53');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 71, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028157, '{"key":"k42","value":"v","expires_at":"2027-01-25T11:03:48.157Z"}', '\x7e10453217f22d37779339e221c76feb', '\xdd441cbf0426ac9147621ee6a09379bc4157e286fc6823601dde75b219318edb', '\x741369baa64a5b1d96da4e83bfc2443ddff38c1d3b72843c78c1ed6f201d06d0');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 72, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028164, '{"key":"k43","value":"v","expires_at":"2027-01-25T11:03:48.164Z"}', '\xebb368c4d3e89c7cd29efcd321a3cbf7', '\xf53cddac88d357f6563de3d9fd1f8592574590c7c8849bbd51b163c40954bda6', '\xce5506fd39caf2ab630897eeb283a6bc226bebb439a3149259d4bbb0f95331bf');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 73, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028170, '{"key":"k44","value":"v","expires_at":"2027-01-25T11:03:48.170Z"}', '\x00890cdaed370b0f1548dd5d6f65a7cc', '\x2d351767a50ba1196fea67c65d49ab957f9d035e9296b2d78e59ca39233cf1f9', '\xc36fabbcc7bb6ee08ecbd32532838269b6fe155b3148fb83f031d84ebd413d58');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 74, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028175, '{"key":"k45","value":"v","expires_at":"2027-01-25T11:03:48.175Z"}', '\xc581559f658ccbf1ee84a5af8004ee8f', '\x32d9c9544f968b291d6947cc41d4260de852e6db90e6afa79ab80eb9dfbe2e06', '\xf0c4feb0fdb6dfed8c693d32389400985e101db35e252f0168ec5dea4056adfa');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 75, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028182, '{"key":"k46","value":"v","expires_at":"2027-01-25T11:03:48.182Z"}', '\xc07273c829f9b042c184f6f6e14c4d02', '\x2032f1b38f0e902c9bce4da340605487ce07b53ea53902acb39597caa6d58ade', '\x4bd07f1b65bd03b7492c342baf7966f09704e7570600e3d4050b2d79bd7c6483');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 76, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028189, '{"key":"k47","value":"v","expires_at":"2027-01-25T11:03:48.189Z"}', '\xbfa6b447847edc10248b337048fed4fd', '\x1db4729476535bd0dde6c0816d0d5b6b9b9c04e8a762842ef0f94cb941273eda', '\x10f393333fb72cb106e0c77bd6e2f4abe9a65d2878c08f87eb3bd75651ae8b93');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 77, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028195, '{"key":"k48","value":"v","expires_at":"2027-01-25T11:03:48.195Z"}', '\x7cceac35e72b2ffaa5924861850035cc', '\xc73a9ee6521d87909395388908b9b0681d837b92f9e98c4d898288deb78cadaa', '\xa6cc9dda57348c7053d3bb8503c92e36a6b550c39b33658746b241a10f4194f8');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 78, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028201, '{"key":"k49","value":"v","expires_at":"2027-01-25T11:03:48.201Z"}', '\xa67d6bf9c3593833554a4f1c2eca218c', '\xfa0283fb9657b1f401059177f86b5b33f0c9cc83e85b91a2041fd964486f3837', '\x5f51cd76a3e0de9d01b96df19b98ca257d4670433c2e5b326c9b3318ffc65de3');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 79, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028208, '{"key":"k50","value":"v","expires_at":"2027-01-25T11:03:48.208Z"}', '\xc598d4c373f5fc364929254e3a587a07', '\xffe5b112dd0e6938d90610c50ba4bb2fa47234fa80c73a243c88b770965abc31', '\x7c761f2f28780eb72dd1dae72317e456302a89f6511e61f561435fb9cea2115b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 80, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028214, '{"key":"k51","value":"v","expires_at":"2027-01-25T11:03:48.214Z"}', '\x177fbbb439aa06a79c4c03e99f513ef1', '\x259444dd742f508d11b5a25206cf4a864f9371179bb3aba9e55700a882e685d8', '\xa7864bcf1753f104cfc039e3541d2bd2bdbac1dff39be1ccb0bfe974b1457eb0');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 81, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028220, '{"key":"k52","value":"v","expires_at":"2027-01-25T11:03:48.220Z"}', '\xb1c697f51a4e791ddfad7850618e488f', '\x45f0d14f91f19925ca8476cae56060f49d5ac64d4176e4ac93c1047ae64c837d', '\xf772589792a14b2407193cd73b3f77a61a3921a824365f763912844b694a0def');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 82, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028226, '{"key":"k53","value":"v","expires_at":"2027-01-25T11:03:48.226Z"}', '\x6ee773267abb329f6a0410cbe0ef84a2', '\x51298e9fc5278d27fd14289ac5c5259c8d66aa5af3ff775da0dec01683343abf', '\x762402629791c4e48b3984d32cebb66e497381ef940946547dbfe73c69d7c3fd');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 83, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028233, '{"key":"k54","value":"v","expires_at":"2027-01-25T11:03:48.233Z"}', '\xbeef3ee57bf935f53ed7652a5e0ae2fe', '\x4a4573a9f60ce4b1366086fc0dbc4bd0e820eed7016d134a4c0aad769d7d5805', '\x7251b375a1daddb4f74dd70cc1d267267036d16f70892c96172aab7cee14677f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 84, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028239, '{"key":"k55","value":"v","expires_at":"2027-01-25T11:03:48.239Z"}', '\x6cd0cfb1654f0d1cfc0338b9fd152b7c', '\x363f36b9572f57aa8c20e4eaf7eedd3a7bb29f6fca5d8949a43e384d1ee47ee1', '\x91efc7609476bb6fdc38d701539c92bfef877549f31b294ac760b39798960fd7');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 85, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028246, '{"key":"k56","value":"v","expires_at":"2027-01-25T11:03:48.246Z"}', '\xe3a4c7a4ab6d8389269129108e817fb4', '\x5fd8d3833d65de6b7a41e546aefef4c92fc9146c5f78f85f3a1065311b2ccb0c', '\x59b216bde64ba5093e3e17703138d2d7e3dd16ba155b6037c98e8c10b97c1c3e');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 86, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028252, '{"key":"k57","value":"v","expires_at":"2027-01-25T11:03:48.252Z"}', '\xa022ed2a5bac3d177644a0a9bd470088', '\x15be909521c325ed6686d3a0e14aa376956dd89fa2388f88b3c0f05c0395c77d', '\x01ed2e4e9925984ca0a371739d5e327ae2c309d2d1683f9411513a64fa000e24');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 87, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028259, '{"key":"k58","value":"v","expires_at":"2027-01-25T11:03:48.259Z"}', '\x8b1837bf32bd7fa1137b76736dbb407f', '\xafd7af5af8fc49759cbf0e5b6fcbc5e8ce19ede0dac5e2fb616d7e8f9a19386b', '\x3009d7f71b2dbcca26264f01c3c086c313e62a9efcedfea3bb024502aaa8da39');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 88, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028266, '{"key":"k59","value":"v","expires_at":"2027-01-25T11:03:48.266Z"}', '\x95a86c194dc12a6094c6d2a5445132df', '\x66c9b9e658d8856f7b97648a975bb0727bcfc7e578b3582cbe8a4cce4d1bb4aa', '\x1a5efd74a8591afa7c0ef19bd846af8215d197d77dc2b7d6cf2c58fb69cee278');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 89, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028273, '{"key":"k60","value":"v","expires_at":"2027-01-25T11:03:48.273Z"}', '\x2265e9eb25d5447396b9b86fe9bd2382', '\x0ec157d3bbf5e43a1f090486910fdf7a25b4f5985653da5d730ebb98ddc4c26d', '\x53a863f12bbf3f124d9f7c84f3b98a3b6095c69c4e6b0383cab520dbe9c3415a');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 90, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028280, '{"key":"k61","value":"v","expires_at":"2027-01-25T11:03:48.280Z"}', '\x928b5782e0925759d8968edb90d55999', '\x295b5356053eb0ad16c05ae792138c832e2a8d00431e91dcb468bb72fa7b18df', '\x74a9de566879bf130610e543534240e3625c88d4609af96a8a2c9b346f392031');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 91, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028287, '{"key":"k62","value":"v","expires_at":"2027-01-25T11:03:48.287Z"}', '\xa561bd7d8976a5a8240eda8ddefa9be8', '\xbf1398ebe211912d029b40d56bb81710538aa4361bb0cde7c08de2167f03aee7', '\x72636ff197ec6fac700129dd68af5130a6a793a515087337a759fc8b421e75fb');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 92, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028293, '{"key":"k63","value":"v","expires_at":"2027-01-25T11:03:48.293Z"}', '\x9fd0b81b8c6236c1849bb57ee531a282', '\xfd619bd8f38fd1d0696054eac0db3b18b99766a93dda40654fc321ab340ed27e', '\xa0d0a1feb854544a2570830d2fec2a61be5dc5afbe4ea663694f2c5659464f38');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 93, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028300, '{"key":"k64","value":"v","expires_at":"2027-01-25T11:03:48.300Z"}', '\x7f69d68a0738dc656990fdc87383c1f8', '\x5b3440251c80161eea9d4feaf3a09821c38b030b34c9ba322a64a8f8702f16cc', '\x55cf900d4434a549e697a1fa7886829d4601832d49671a053ba8da89b8699aa4');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 94, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028307, '{"key":"k65","value":"v","expires_at":"2027-01-25T11:03:48.307Z"}', '\x19d40b201ba0fb6ef2f7c48a384b2260', '\xa6ec55dc740ff1b136ba1527aaaff58ef51204cce7793248cd862decb6cecd0c', '\x1653541aa1235b5478f9f5e397e1345d11e5cd74d9a311ddf87dc3b1e9a1e0fa');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 95, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028314, '{"key":"k66","value":"v","expires_at":"2027-01-25T11:03:48.314Z"}', '\x5e87605fe26c84fe1f9afc2841b38b3e', '\x2c0819674b3adeb1ddd30bd440328ecaebebec2dd424ba5be2143786687feb72', '\x01450c5043581edd7bd5ea74d8fa6b7f4c775a6985fb3c5b9ef90b3dcde0a584');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 96, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028321, '{"key":"k67","value":"v","expires_at":"2027-01-25T11:03:48.321Z"}', '\x9ca801a2b258ca6e43afb9270dc38866', '\x1c7bc36fd2fe71527c20acec98b5c9aab304238a629f7a53290ff894107ebba3', '\x5e3335ded1199ffab171ce59095d0f31c54683647cbebb31e8fdafda8187b38b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 97, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028327, '{"key":"k68","value":"v","expires_at":"2027-01-25T11:03:48.327Z"}', '\xc34ac5fb53197d21d07a7031ad54f2a9', '\x7a3b44fa1b97c92260158e3cd7bcc200acd81d0750971024b1f4101f8939aaa2', '\x9be41aca3180872fcba15d9e1cfa377575dd2da9cab2d058de93dd61eef9d1c0');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 98, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028334, '{"key":"k69","value":"v","expires_at":"2027-01-25T11:03:48.334Z"}', '\x02b9cd8ea9a593008b709b0cc0bda27e', '\x34eca6c14fa1ed24451f21f87156e7755f68c83252cb59b6e2846ed8fd3a965e', '\x9fc8e6b6537a226eb841130a193eced64cd8d09b2f14f37c119731183f4f6cba');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 99, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028342, '{"key":"k70","value":"v","expires_at":"2027-01-25T11:03:48.342Z"}', '\x041a1281a00e2806e99a2b87bde9081f', '\x52e01ed1fb46006a07da35df2184b2475f4f6e995935aab969fdef7366cc2526', '\x1d7184c34b551009c0389325e47ab3357143e898cc13d6fe4ef84849c20ff7a4');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 100, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028349, '{"key":"k71","value":"v","expires_at":"2027-01-25T11:03:48.349Z"}', '\xf4179cb15a742c23fdb3c131d81f33f5', '\xabdd374d0929bd90b45b4fe66ed21ec6814db9832a4b6ac77f2ae68d4cb883e3', '\xb5335925e21567e6c372ce106ed0d2e2a85c464cdbd713eaf304a7adc8d25b8d');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 101, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028356, '{"key":"k72","value":"v","expires_at":"2027-01-25T11:03:48.356Z"}', '\xa165593d85c386d8bb7e2274e8f2327e', '\xa8d44b72946e5ac81f57229c5dc3f449f716c14a97488a74c05640e7e235a59a', '\x8cfc160f631b117d2a39cb98339e0b15ed7c4956af9c5b15c8d1680d0824da89');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 102, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028362, '{"key":"k73","value":"v","expires_at":"2027-01-25T11:03:48.362Z"}', '\xe296491d396f767bf2fa6d0db2f52b75', '\x4170b1396b07eb25d64cbaac260445fe50d6797ab04fafd9ca7db8f3dd1a560e', '\x59513a7871f233a763ea96d6a6a959370f7df083fe37a1544776ad25d169ba04');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 103, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028369, '{"key":"k74","value":"v","expires_at":"2027-01-25T11:03:48.369Z"}', '\x424b1dc8932ba1cb21b6871175ce703f', '\x9b287993975f3cc0c185786e74d063c1c5c57e58b22c1e5a7251b18b45276bfd', '\xd6fe390f9f8dc9dc011525a4f112b001bbf4ed4c51591cb5107d792f8fce29eb');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 104, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028376, '{"key":"k75","value":"v","expires_at":"2027-01-25T11:03:48.376Z"}', '\x35b73b39a436c39f02c4e1b1d247b0c2', '\x05e8da229925d8cd4a283f9616d87443c61d6cc756ed50dd716805be641ea605', '\xe4e97a19f926c9fe855ae09434a15d7067da5e73448ef9fe313bb340572dc583');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 105, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028382, '{"key":"k76","value":"v","expires_at":"2027-01-25T11:03:48.382Z"}', '\x9d18d0f743961ff28b3a8e64607159d8', '\x34e598145a34c0f68a41fda1b63d19a4e83804244bc5aa07f5babd17a9f3e40b', '\x7426f10f00d1006c13839ea8986350ac4746e68c831233991658d7a35ae68fe4');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 106, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028389, '{"key":"k77","value":"v","expires_at":"2027-01-25T11:03:48.389Z"}', '\x864c170ff9350c94a9221eeb4307da1b', '\x59844bfa599dffc078ba6d030c7f229e731eb41f613fdd6f528f0ddfe3290c4e', '\xc0b9d9b1189f844dcbbe8e129de3f5db6959756465dec9b044e5919fa271ce3d');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 107, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028396, '{"key":"k78","value":"v","expires_at":"2027-01-25T11:03:48.396Z"}', '\xfe0f7bbebd1c310047ce24f38703bce7', '\x84f0b47c87c12ad58b85d4ebcae362a005ea7a7366a68a24902160ae0b2dd8b6', '\x24aace02f6e667d23b8b3a86d94b99ebc5749d0433f268d0087181d5a9e710f3');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 108, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028403, '{"key":"k79","value":"v","expires_at":"2027-01-25T11:03:48.403Z"}', '\x6c979358fb88237b4f5b32ebf4b72fc9', '\x325d20645d9f8d38fa37d91b31670e8ceed6a871b98174f9a912ea78f9e20266', '\xb2c15f311f43cfdbd9f8c4f4fa50ccacf1216492d40af1589c6b4d6cab087396');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 109, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028409, '{"key":"k80","value":"v","expires_at":"2027-01-25T11:03:48.409Z"}', '\x4e5fd0769609d3d1f37fd59b1b3a298e', '\x5eb74812db15c437602b13562664751c240299335e172582d0a7ef89090cda01', '\x56cc5a40a3336b65fb462cb4e2d3d2ba5d17a8dff8b56424d21bbb288e65c4e8');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 110, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028416, '{"key":"k81","value":"v","expires_at":"2027-01-25T11:03:48.416Z"}', '\x7b5eb50dc9a01b84629a7b7814e931d9', '\xd254b52688ca671a6e3a31adef65e83bc02e6f08f8e188406104f98ad82042fc', '\x9f7ab35e819705a9ef5a747a0f859a0c6980bc85c32d1803654e972603860625');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 111, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028422, '{"key":"k82","value":"v","expires_at":"2027-01-25T11:03:48.422Z"}', '\xd35e6e3cb5afbd466b9a77434d5d8115', '\xd6679508b0ccd4deb056e979c4647be0dd4056949c7631c2698195dc36cdddb3', '\x0124b29a814ea32c34ce6cfb8806c33f78db308e188fb742a38c0db7bb3b1399');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 112, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028429, '{"key":"k83","value":"v","expires_at":"2027-01-25T11:03:48.429Z"}', '\x7323744b0b2b65a062aea31881b371aa', '\xaa0b898de59b1f8e8aeef8498ddeb2cfaf86d314604f79482196ad33d2267c3a', '\x605a76c889d4d33f8021a16de694cc067b175be61dbd1c1bcbca12bd465043c9');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 113, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028436, '{"key":"k84","value":"v","expires_at":"2027-01-25T11:03:48.436Z"}', '\x49a9edc3abf7080b3a7ee7cf82a34482', '\xad11b37fb7383aafd8819f24ef2293f47181d6faf1e8b8a7234c1833ee56c3d8', '\x86b3bfde6a0d45310f2ab206ac1ed0a938202ed6001d4454ab7026db5d1fe1bc');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 114, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028442, '{"key":"k85","value":"v","expires_at":"2027-01-25T11:03:48.442Z"}', '\x62cdac73625c66a6f9e7b257ebeb2a22', '\x6d7193b70ef3bceb2589c4d573bc809f48da2d79962ca57d77fbbf7222780d1a', '\x8466a146cfa723e9b741eef11e5c6b67dd07efb65dd7f8e9391c430c637b5f8f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 115, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028449, '{"key":"k86","value":"v","expires_at":"2027-01-25T11:03:48.449Z"}', '\xdddaa26ce7ae0f294dfe368db2c16203', '\x01ac86740cb12b8a175fe63e4f48111daeac9d1ecb78f0377d417f5bf532130f', '\x2e1787160f6c8393de08dbffec407cfd60aa24cd652224b34a6f3d0baf2cb5ab');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 116, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028455, '{"key":"k87","value":"v","expires_at":"2027-01-25T11:03:48.455Z"}', '\x1470494cf84e36d99454033a306a512c', '\xa8cd7569f4bee50d48d2d5b81099deb95f47a00a211e16f2f1cea027b8303a50', '\xc26ae9f0cbf1a5105ee19938c3a5649ee6ebea80581388dee595bf2e7cbe0517');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 117, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028462, '{"key":"k88","value":"v","expires_at":"2027-01-25T11:03:48.462Z"}', '\x0b4eb2f70e4277ccb950766d9e81fa1b', '\x0617565be43c95ec0958b98b1715c86e6071b498957a853192ba59924c6a7f4c', '\x5f5d4b64f28508ca3a413faa4ab325cbf37bfb7e58fa8f53414b9fe8146da46e');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 118, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028469, '{"key":"k89","value":"v","expires_at":"2027-01-25T11:03:48.469Z"}', '\x73b65ee31d9062fd7ad58cdf2164d16e', '\xe38ddd8445baf9887d9a6ed08bae8dbfc9c3e32a7decdff0083b8385f42f7b48', '\x3d479175a564b116b8fa625580128788c83061d44f31969ee17d2908a0907227');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 119, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028476, '{"key":"k90","value":"v","expires_at":"2027-01-25T11:03:48.476Z"}', '\xa73be1ca7a224ec653ac6caaff8fae49', '\x9e893a10ac9ed5d8c0ff816921d8f67a087b596e93b8b7a653d03a9380d4f05a', '\x9c8337926ebbfe974f06421cdbaf6f3d1d50e5d91eed242b3d59763859e98fb3');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 120, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028482, '{"key":"k91","value":"v","expires_at":"2027-01-25T11:03:48.482Z"}', '\x472dd1e9967f43ee1e0b532e8ad9797c', '\x4f8ca3e730e78dd77d7289f9f112e2a22fb2e11f6950e9539078ff6343f754dd', '\x569adf3fafff9c93c5b62a39b14265dce27f8fa199c51b71183a58a02ccd33b9');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 121, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028489, '{"key":"k92","value":"v","expires_at":"2027-01-25T11:03:48.489Z"}', '\x766500f7d8d05c9f11e4e76f5bb77c64', '\x3f09c44c7c7f958b3eb1bea02bd814191ab01d3d35eafe783ca0e190d8fb9886', '\xee83ad401375f8bcd8e98e871d59fc5f6b014af3ca3e03bf61a9105028e2a52f');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 122, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028496, '{"key":"k93","value":"v","expires_at":"2027-01-25T11:03:48.496Z"}', '\x6ed069e65e393af006003bf5c0d33249', '\xaa1c8b6864d21f0d0ed44f744e585dd329e4422ddb0b78f89638f0806f127820', '\x3fd906e593c1bc457a2e531f4b1bc0303a22beb634451c976f401b1670a2764b');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 123, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028503, '{"key":"k94","value":"v","expires_at":"2027-01-25T11:03:48.503Z"}', '\x57fedb8e1c7fbd890ff2ae0c375f7a48', '\x0092b98b5c4cf983f2112b2b229b070ddfe99724561dbb6a084565763e5b5159', '\x37f2147f95ef1121b7219e7d1e94cffe9a507dbe43c4adcb703ff37d0b8321b2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 124, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028510, '{"key":"k95","value":"v","expires_at":"2027-01-25T11:03:48.510Z"}', '\xd7b98c8b71c8945df146aca33913453a', '\xe5f33012fa7659a17a6284633c6710f5bd6262e3bfaeda316e20bedebd59014d', '\x1d88b65361f70e707206e81c837fb18428882f3c14e942cd98a8c0e7a47e62d2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 125, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028517, '{"key":"k96","value":"v","expires_at":"2027-01-25T11:03:48.517Z"}', '\x945fbf3cca8429807b9e6354eff3ff0d', '\xaafbaa1d3236a10bc69cdd9fc962a2d3a4c8b3c2de894b06694b6d3420292f24', '\x23ad2bfde8e339489ee09dd46f2d72bc891a771f59c49db14b49f8c111d6d971');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 126, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028524, '{"key":"k97","value":"v","expires_at":"2027-01-25T11:03:48.524Z"}', '\xe0ff47b4d0e036e26e36960b0c9aee1c', '\xdf226539575b64fd66e002957a7221c170f3b821d35d58883c41cfe7b3182198', '\x1e28513949b637f2feda1f9383d3b37e9a3351d76fdfc744c99d7459003aa0dd');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 127, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028530, '{"key":"k98","value":"v","expires_at":"2027-01-25T11:03:48.530Z"}', '\x842a7ba9025775a79122fe76187c3d43', '\x65f1c87fa2cfe4927e9b069152f4fa19dd802ce5178e1a3d0fa688313a449fc0', '\xf1d48fa6618d9131b44d7f093301ffae408e5926d038820705d03fca90697a56');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 128, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028537, '{"key":"k99","value":"v","expires_at":"2027-01-25T11:03:48.537Z"}', '\x49b7d1ee5e0a8526a34d134a08a6fed2', '\xd25166765dd6f27475c3ceb9cb1e72001380981882e67eae2276eb06c99fbf39', '\x9f36b41742e53bf88ba4aa92e1aa906f43161bf913ae76e58ebd0c1a97840155');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 129, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028554, '{"key":"k100","value":"v","expires_at":"2027-01-25T11:03:48.554Z"}', '\xf595447fa9a6ee755996146448c669f5', '\x6a651a8aa828a44ac9b7c73cdda10e804b503b25fb598bb5cc4068bf32b79ebf', '\x8d56f68309709a9d264bc1ee86eba5f8af096dc2695a0ccf2fabb4664bce7274');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 130, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028560, '{"key":"k101","value":"v","expires_at":"2027-01-25T11:03:48.560Z"}', '\x650307ec1ce4303fa597edaaddc0ee3d', '\xf51fec4fdc7ef1cc02d5e2070ddc194e583d52c41ce55c88817eed9ba9bb4e38', '\xccc84c1a0f3f56f45a4f5fd6ac67a52f72e8d8ac4048a0fb7845d736d6aba192');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 131, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028567, '{"key":"k102","value":"v","expires_at":"2027-01-25T11:03:48.567Z"}', '\x0a341fc7a5ca595ca4c930e84156116a', '\x6f91f69646a05442e15affc1bf3c666cf7c43e33d5d4dd824ddce6d6bcfeaece', '\x99f3cc2c62cb332e209caa76d94ad39e1651e955b7ea6c0e9bb75e5253d59fa2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 132, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028573, '{"key":"k103","value":"v","expires_at":"2027-01-25T11:03:48.573Z"}', '\x90c38546c99600fbc4bed91ed683b7e6', '\xc86c25d2cd55350708ba4550a9b89d51fe8492963fc677408823af08abea1ac9', '\x027b9f356249534b475f41a24eaad574e49938bded78b1bf94f5a1061f03f441');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 133, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028581, '{"key":"k104","value":"v","expires_at":"2027-01-25T11:03:48.581Z"}', '\x93702d9e2157ce7ba1c0495c96636a58', '\x2b34df16e31630118e0a9a70b78c0b20033518f21cbc016c1af7cc3d308747e3', '\x3960c1c06b07a04205f4a28345373bce3e150ba22e6c04aeeed70949cc4159ca');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 134, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028587, '{"key":"k105","value":"v","expires_at":"2027-01-25T11:03:48.587Z"}', '\x419b9af51191ca4784e2789202a03a5f', '\xc615b936a03e5dbad7bd38f56256e821f81d619d84f8f86d1512401ec5ea2797', '\x116a44e184dd596682757fbb192dbc0e354078faff5594add76f237b2e79e4f2');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 135, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028594, '{"key":"k106","value":"v","expires_at":"2027-01-25T11:03:48.594Z"}', '\xbe477308e62f281e3b5c4eabfefaf9c6', '\x5d394b6532d772c43796fad0b80147d368f02d6ebf13e38eec4b301469d64b2d', '\x8cdf3e0a4521d40d58a5e5b3b973adab927121d6f96c57bef1baf32fc79a19cd');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 136, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028601, '{"key":"k107","value":"v","expires_at":"2027-01-25T11:03:48.601Z"}', '\x0cfc416a35525d56b3763df30759bca9', '\xd37743f88680471b9dfb0e10bc5ab3c5769bb3c04d2c3f857d945ebd1de2da32', '\xd1f81e8de483e16e78bd09361c494bfea945d822e18dd90fef2f79d88b79a6a0');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 137, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028608, '{"key":"k108","value":"v","expires_at":"2027-01-25T11:03:48.608Z"}', '\xd12218f3d9335e47d64a736816ee3e06', '\xf058dd205e104d1faa9003d2784c43971903bbe9ba83f172995af99c8fe902d9', '\xc59bd266427fd29e65f5588d68046b544d5e18a6a8cc8e6853fe99a493ebc156');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 138, 1, 'memory_kept', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028614, '{"key":"k109","value":"v","expires_at":"2027-01-25T11:03:48.614Z"}', '\x35492559b50d2890dfb5309d6dc4affc', '\x15ac73c67aa85c9fba5af966769c57a348594fab907a912154a5b6d216155b66', '\x275b69c6e06bde629f5fe013c6bc6da64de62a49cbad48cf7e99b8ed13afafa7');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 139, 1, 'capsule_sealed', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028623, '{"version":"1","goal":"the goal","done":"the done","next":"Batch 7","blockers":"the blockers","do_not":"the do_not","refuted":"the refuted","receipts":["commit 4f2a"],"written_by":"the written_by","written_at":"2026-12-01T00:00:00Z","ttl_days":9}', '\xdc54fd0c76668cb156a8680630706dce', '\xbcfbebec9af3f82e745d81e8558396c718e610256ffc24248f72dacfc839dfaa', '\xac357e0932cc239e93d5267be82e90e674b29498a51d7098020f3c0c800d7100');
INSERT INTO delx.events VALUES (7650937206660964641, 'ada', 140, 1, 'session_closed', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', 1798283028623, '{"by":"agent","reason":"the reason","epitaph":"the epitaph","succession_policy":"successor_allowed"}', '\x856deee0c9e0dd27bed4e6b9295abf0f', '\x800583621159561f1b436e28dcd4b9b9ab9f2a938324e679daa430483ed3081d', '\x3ffec02d74dc0eb88e0534eee89189433c8c389b8ba928dc0bd0ac1890ae287c');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 2, 1, 'state_described', '7f69a6d3-672c-47c9-87e0-865e971873d9', 1798283015275, NULL, NULL, '\x6c099c3f426a6b1396e2cecc372e4d8c555d1db24419af908fec64c7ac87baa9', '\xd3a124959907b939d7d0d9131c01909d2fc08e955a66c6294d43c727ad9d1ad2');
INSERT INTO delx.events VALUES (7650937206660964641, 'bo', 21, 1, 'erased', NULL, 1798283028647, '{"first":2,"last":2,"include_seals":false}', '\xc5a7e3cfd24b4ea0d20d1a39ca9d7314', '\xebb86650a9b61b7e61f67e36c2ee96c9ecdc4a00001e671b6f6ece6ed9d7f4d9', '\x83ff429efeaf7a3aa803a763e4bc31912b18d3be9c9bac5ac538511440977c0d');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 4, 1, 'webhook_changed', NULL, 1798283028678, '{"webhook_id":"e23efd45-6568-430b-b492-0c5fd5dcd14c","events":["incident"]}', '\x51529a925c553e167a575981e5072e14', '\x1ed6874c792d37872bafdb6f372050207c26a73ca964ff1d789045c091b35976', '\x525135f2a2fa462a86fc41c087a70f0f58040fa950d337b77be6a14de0224a98');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 5, 1, 'session_rejoined', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028688, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\xf8e375018a6def979f2b08fef80d813a', '\xf1ecbfbbe17482c192de52122ef8b9a7fb78a92ff42ee7654c1b7fa66537ce03', '\x294f0f41afc0c8088b2937e0acc6d65b80175fe84423b33d9a3e2c0cbd8fe5b7');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 7, 1, 'failure_reported', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028715, '{"incident_id":"01a2b205-68dc-74b6-b4da-28fd498bbb55","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"act","action":{"id":"memory-reduce-working-set","text":"Hold less at once: halve the batch size or the number of parallel workers, and stream large inputs instead of loading them.","verify":"The run completes with peak memory under the limit.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x9c22b7fb6ad0c622b90907d97118c70f', '\x0c0f7674c1761943fde9a1b6b07ddc8987fad2a9c7a9cbc140af9ffd93eb8e38', '\x6bc91bbdad944fc5d6582a72ff845b04dadfd8391a529388b32ab516a6972d89');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 9, 1, 'outcome_reported', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028741, '{"incident_id":"01a2b205-68dc-74b6-b4da-28fd498bbb55","action_id":"text-7db73b13de76","action_taken":"Ran it again","outcome":"partial","closes":false,"metrics":{}}', '\x8219de406a2ac2eb4c7c952d933bdf46', '\xb6248d20ab995c32ba9b1f5af8acf5a053fc7bc395d91bf8476f0040b34a8f6f', '\x9fe5ca5c4989f46db7ef67fa1555d24568fea15c5b44e8f8725837a2203ec099');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 12, 1, 'state_described', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028790, '{"text":"Hello from A2A"}', '\x77b142ef5ef73253300ae2d1612113a8', '\x78deab5821c92474465aa32826cb3f1dc9670e655be795ae9277471027fa1d8e', '\xdf6fe67fb83cbe03e6cd0ad91d20f31651a19f8b24593b30446a4bbacf52f203');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 8, 1, 'failure_reported', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028729, '{"incident_id":"01a2b205-68dc-74b6-b4da-28fd498bbb55","fingerprint":"v1-7485e80cab630e95","text":"Exit code 137","urgency":"high","diagnosis":{"failure_type":"memory","cause":"out_of_memory","retry":"never_unchanged","signals":["code 137","exit code 137"],"confidence":0.86},"regression":false,"novel":false,"offer":{"verdict":"escalate","action":{"id":"escalate-1","text":"Stop, and give the escalation summary to a person: it was reported 3 times with no outcome, and repeating cannot fix it.","verify":"A person has answered with a decision or a change.","needs_approval":true,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x28db7e4db8964abb3cdd41e92ca0c1c1', '\x3bce4561f43da5aba670444c470260d2ac406fc094f66cd8a3e6e882215aea3d', '\xf290af9d7803b71e4339aefb9e67b621b024d408911ee5c7972e85f80f783afe');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 10, 1, 'failure_reported', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', 1798283028757, '{"incident_id":"01a2b205-6915-796e-b7c7-7ada68304c99","fingerprint":"v1-32f603edd453a967","text":"HTTP 429, retry after 30 s","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"confidence":0.95},"regression":false,"novel":true,"offer":{"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":{"seconds":30,"nth":1}}}', '\xdd22606131fd9cbb510ddaa8b6fb82f8', '\x2f1477c124df133a90b0b6af85613087d664515fdeb713229361ea7f7150557d', '\xf59451c2623158533923974ad8de75fa3e1c0bf8313ea11f12caaf35d96f3291');
INSERT INTO delx.events VALUES (7650937206660964641, 'cy', 11, 1, 'health_changed', NULL, 1798283028776, '{"condition":"degraded","reasons":["blockers reported"]}', '\x8c741d18eaf08ebf12ef0b41fc7849ad', '\xcf13b0b4ead3453b2f9e6fbceefbf164fb4ec5a5d54a742f2e208573fc5375e8', '\xfd0ec7c39f7279947bbbc55aa88aff5f3ecab29717777a50e80b28b881e26281');
INSERT INTO delx.fleet_keys VALUES ('6ca4c6b1002c', 7650937206660964641, '\x80c39480587c4ff438626e64080ec6097ecef8707129b240977e00c9a76f72eb', 1798283015214, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (7650937206660964641, 'team');
INSERT INTO delx.idempotency VALUES (7650937206660964641, 'cy', 'quick_operational_recovery', '\x200651a8b2d5912f692db89468a7d47d86a3ed6844f48f1b15f2be1d9c9a7e5e', '\xf798de55f965685ae50a88f75d86b1e2a0230ce37ec92c1e4540ab16a14b2862', '{"output":{"ok":true,"agent_id":"cy","session_id":"73ead5e8-04bc-4f8a-bdfa-90881ef0b34d","next_action":"report_recovery_outcome","incident":{"id":"01a2b205-6915-796e-b7c7-7ada68304c99","fingerprint":"v1-32f603edd453a967","failure_type":"rejection","cause":"rate_limited","retry":"backoff","signals":["HTTP 429","retry after"],"occurrences":1,"regression":false,"retry_after_seconds":30},"verdict":"wait","action":{"id":"rate-wait-for-window","text":"Send nothing to this service until the limit''s window has passed, then repeat one request.","verify":"The request is accepted.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"refuted":[],"structured_recovery":{"diagnosis":"The service is throttling requests for the moment (evidence: HTTP 429, retry after).","recovery_steps":["Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request.","The request is accepted."],"continuity_artifact":"Open rate_limited incident; awaiting the outcome of rate-wait-for-window.","confidence":0.95},"reasoning_engine":{"provider":"rules","fallbacks":[]},"diagnosis_type":"rate_limit","root_cause":"quota_or_burst","score":30,"risk_level":"medium","mortality_awareness":{"continuity_anchors":[]}},"text":[[true,"Session ID: 73ead5e8-04bc-4f8a-bdfa-90881ef0b34d"],[true,"Failure: rejection/rate_limited, retry backoff, occurrence 1."],[false,"The service is throttling requests for the moment (evidence: HTTP 429, retry after)."],[true,"Verdict: wait."],[true,"1. Delay: 30 s. Send nothing to this service until the limit''s window has passed, then repeat one request."],[true,"2. Check: The request is accepted."],[true,"3. Call report_recovery_outcome with action_id rate-wait-for-window, incident_id 01a2b205-6915-796e-b7c7-7ada68304c99."]],"meta_keys":["diagnosis_type","root_cause"]}', 1798369428757);
INSERT INTO delx.incidents VALUES (7650937206660964641, 'ada', '01a2b205-643d-7f98-bde5-fbea1c42e7c6', 'v1-b5770e5636eefebd', 4, NULL, 0, '\xdc0017c41001a2b205643d7f98bde5fbea1c42e7c6b376312d62353737306535363336656566656264d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e20686173206578706972656495a972656a656374696f6eae61757468656e7469636174696f6eaf6e657665725f756e6368616e67656493ac546f6b656e45787069726564a84854545020343031a3474554cb3fef0a3d70a3d70ac2b174686520636f6e74726f6c6c65725f69640408cf000001a2b205643dcf000001a2b2056477cf000001a2b2056477c4100660650d113c4e34bb0d2ba96ebdc20d010000c290c293a361637496b4617574682d726566726573682d65787069726564d97f476574206120667265736820746f6b656e207468726f75676820746865206e6f726d616c2072656672657368206f72206c6f67696e20666c6f772c20616e64206d616b652073757265207468652072756e6e696e672070726f63657373206c6f61647320697420696e7374656164206f66206120636163686564206f6e652ed929416e206964656e746974792063616c6c20737563682061732077686f616d692073756363656564732ec2a8706c6179626f6f6b93000000c09000019193b1746578742d656361373631643438333537ab41736b656420616761696e01');
INSERT INTO delx.incidents VALUES (7650937206660964641, 'bo', '01a2b205-6489-752e-b4fc-5435bd0df49f', 'v1-cabc60e0f927f580', 6, NULL, 0, '\xdc0017c41001a2b2056489752eb4fc5435bd0df49fb376312d63616263363065306639323766353830b74e6f207370616365206c656674206f6e2064657669636595a56572726f72a96469736b5f66756c6caf6e657665725f756e6368616e67656491a86e6f207370616365cb3fef0a3d70a3d70ac2c00607cf000001a2b2056489cf000001a2b2056489cf000001a2b2056494c4107f69a6d3672c47c987e0865e971873d9010100c29192a442617368a46d616b65c293a361637496af6469736b2d66696e642d7573616765d96c46696e64207468652066756c6c20766f6c756d6520616e6420776861742066696c6c732069742028606466202d68602c20606466202d69602c20606475202d786860292c20616e64207768657468657220736f6d657468696e67206973207374696c6c2067726f77696e672ed92e596f75206b6e6f772074686520766f6c756d6520616e6420697473206c61726765737420636f6e73756d6572732ec2a8706c6179626f6f6b93000000c090000090');
INSERT INTO delx.incidents VALUES (7650937206660964641, 'cy', '01a2b205-68dc-74b6-b4da-28fd498bbb55', 'v1-7485e80cab630e95', 6, 499523, 1, '\xdc0017c41001a2b20568dc74b6b4da28fd498bbb55b376312d37343835653830636162363330653935ad4578697420636f64652031333795a66d656d6f7279ad6f75745f6f665f6d656d6f7279af6e657665725f756e6368616e67656492a8636f646520313337ad6578697420636f646520313337cb3feb851eb851eb85c2b174686520636f6e74726f6c6c65725f69640609cf000001a2b20568dccf000001a2b2056905c0c41073ead5e804bc4f8abdfa90881ef0b34d030001c290c293a8657363616c61746596aa657363616c6174652d31d97853746f702c20616e6420676976652074686520657363616c6174696f6e2073756d6d61727920746f206120706572736f6e3a20697420776173207265706f7274656420332074696d65732077697468206e6f206f7574636f6d652c20616e6420726570656174696e672063616e6e6f74206669782069742ed9324120706572736f6e2068617320616e73776572656420776974682061206465636973696f6e206f722061206368616e67652ec3a8706c6179626f6f6b93000000c09196b96d656d6f72792d7265647563652d776f726b696e672d736574d97b486f6c64206c657373206174206f6e63653a2068616c7665207468652062617463682073697a65206f7220746865206e756d626572206f6620706172616c6c656c20776f726b6572732c20616e642073747265616d206c6172676520696e7075747320696e7374656164206f66206c6f6164696e67207468656d2ed9335468652072756e20636f6d706c657465732077697468207065616b206d656d6f727920756e64657220746865206c696d69742ec2a8706c6179626f6f6b93000000010090');
INSERT INTO delx.incidents VALUES (7650937206660964641, 'cy', '01a2b205-6915-796e-b7c7-7ada68304c99', 'v1-32f603edd453a967', 10, 499523, 0, '\xdc0017c41001a2b2056915796eb7c77ada68304c99b376312d33326636303365646434353361393637ba48545450203432392c207265747279206166746572203330207395a972656a656374696f6eac726174655f6c696d69746564a76261636b6f666692a84854545020343239ab7265747279206166746572cb3fee666666666666c2b174686520636f6e74726f6c6c65725f69640a0acf000001a2b2056915cf000001a2b2056915c0c41073ead5e804bc4f8abdfa90881ef0b34d010101c390c293a47761697496b4726174652d776169742d666f722d77696e646f77d95a53656e64206e6f7468696e6720746f2074686973207365727669636520756e74696c20746865206c696d697427732077696e646f7720686173207061737365642c207468656e20726570656174206f6e6520726571756573742eb854686520726571756573742069732061636365707465642ec2a8706c6179626f6f6b93000000921e0190000090');
INSERT INTO delx.lessons VALUES (7650937206660964641, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798283027622, 1798974227622, '{"cause":null,"words":"applicabilit renew earl","scope":"applicabilit"}', '{"author":"Ada","created_at":"2026-12-26T11:03:47.622Z","position":9,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","applicability":"the applicability","expires_at":"2027-01-03T11:03:47.622Z"}}');
INSERT INTO delx.outbox VALUES (7650937206660964641, 'cy', 'e23efd45-6568-430b-b492-0c5fd5dcd14c', 'incident', 1, '3396fa6c-35d2-4aaa-abca-7f7ae3d44d82', 1798283028700, 1798283034345, 2, '{"event":"incident","agent_id":"cy","session_id":"73ead5e8-04bc-4f8a-bdfa-90881ef0b34d","wellness":40,"entropy":0.15,"risk_score":15,"session_expires_at":"2026-12-26T12:33:48.700Z","tool":"quick_operational_recovery","timestamp":"2026-12-26T11:03:48.700Z","data":{"score":40,"risk_score":15,"health":"degraded","reasons":[],"last_beat_at":null,"next_action":"report_recovery_outcome","incident_id":"01a2b205-68dc-74b6-b4da-28fd498bbb55","cause":"out_of_memory","diagnosis_type":"memory","root_cause":"out_of_memory","recovery_closed":false,"outcome":null}}');
INSERT INTO delx.public_keys VALUES ('\xddaf550cc925b273bfa3547b5ba2cb5704c2b181044f05c534282978d0634d32', 1798283015019);
INSERT INTO delx.pulses VALUES (7650937206660964641, 'bo', 1798283027497, NULL, 0, '{"beat_at":"2026-12-26T11:03:47.497Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-26T11:03:47.497Z","recorded":"healthy","events_on":[20813,3]}}', NULL);
INSERT INTO delx.pulses VALUES (7650937206660964641, 'cy', 1798283028776, NULL, 1, '{"beat_at":"2026-12-26T11:03:48.776Z","due_at":null,"condition":"degraded","rhythm":{"cadence":null,"reasons":["blockers reported"],"streak_days":1,"samples":1,"is_noted_silent":false,"reported_at":"2026-12-26T11:03:48.776Z","recorded":"degraded","events_on":[20813,1]}}', NULL);
INSERT INTO delx.samples VALUES (7650937206660964641, 'cy', 1, 1798283028776, '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', '{"at":"2026-12-26T11:03:48.776Z","health":"degraded","reasons":["blockers reported"],"blockers":"the blockers","errors_last_hour":3,"latency_ms_p95":40,"queue_depth":5,"cpu_usage_pct":6.5,"notes":"the notes"}');
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1002 1023 1043 1053 1064 1074 1084 1094 1103 1121 1131 1141 1152 1162 1172 1182 1245 
40ecf28b=1064 
249e0246a=173 
2d211cbf2=1152 1245 
2fdc94df1=273 
50cae0486=1141 
592bda7bb=923 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 1, 128, '
c438215e=363 
1a0c4ce19=913 
33528f5aa=683 
529041cdf=1152 
6479c153b=1162 
6a4e28d88=473 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 2, 128, '
b9ae2d76=1162 
fb97c917=753 
1e6ed0caf=1152 1245 
2b2e9b3e6=403 
58bde3139=183 
7c4599b8c=883 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 3, 128, '
25c512088=1162 
26d86b426=1162 
31f83fb3a=1023 
45aaf99e5=1002 
4b747f43c=1002 1103 
5099eef75=703 
52fb92cb6=1084 
63ea09a1e=1074 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 4, 128, '
25b20a955=1121 
30657a85b=873 
3076d6a9b=83 
42364130d=1162 
677270279=633 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 5, 128, '
2852e28d7=603 
3bb569422=563 
43d95d5e6=723 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 6, 128, '
24c0e7b7=973 
58fcc8ded=223 
748343afc=303 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 7, 128, '
136e5cd84=423 
2992b95a8=1121 
3563b615a=333 
359f00def=1074 
50048060d=1094 
64855b52a=823 
6496b776a=73 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 8, 128, '
257729dc8=03 
3557893ce=1172 1182 
4c3c3745e=203 
6fd54a0f1=533 
7f3d3f1b3=1053 1152 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 9, 128, '
1de17135=153 
d1ca9abc=253 
13f732376=1245 
366bef486=983 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 10, 128, '
1092a4275=663 
18a53c1f9=813 
18b698439=23 
23f52adc0=543 
478e3da53=493 
698396e29=383 
776759bc1=1002 
7da1c0994=1094 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 11, 128, '
262312374=1121 
35fdf7e04=163 
45a7b87d7=1023 1053 1162 
6cf9915e2=773 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 12, 128, '
413c8a78b=283 
4d2a6999a=1023 
6a8bd0155=953 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 13, 128, '
da58f526=893 
2119722b1=743 
2b6c427b3=903 
3c8e90d80=413 
40953b03b=1172 1182 
4387125f7=1245 
44b284f44=693 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 14, 128, '
35025ca29=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 
7f480ead0=1162 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 15, 128, '
37ae97f7a=1245 
4c136dab9=1245 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 16, 128, '
12a3cae25=353 
39b2d8271=613 
41c5701f5=843 
41d6cc435=93 
4d155edbc=593 
70ae71a4f=443 
78d265c13=643 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 17, 128, '
352c659e6=1053 
49829d00b=1172 1182 
5d531f2fb=1064 
5f1e2be00=133 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 18, 128, '
13ac04151=963 
157275e8e=1162 
30099a110=1172 1182 
46c3abaf4=323 
48135ca6d=1064 
6a5cbe787=233 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 19, 128, '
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
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 20, 128, '
133e0cacf=143 
3c39db21e=1152 
4215b20e9=513 
4a39a62ad=793 
5d9c2cdf8=213 
7de29d9d4=1162 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 21, 128, '
19b543302=1162 
1e7c9f456=263 
2a168ddd3=33 
4168fbd51=1162 
47ac2aa5f=1172 
47cbe4e20=933 
58ee333ed=463 
7ae38c7c3=373 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 22, 128, '
1c0eddfc9=1245 
21f299c0f=673 
599cbbc16=1162 
7e5986f7c=763 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 23, 128, '
3f39f95da=713 
475ded79e=193 
51f05a2d8=1023 1141 
529c80125=293 
693bc6c1b=1043 
7bebc5aef=943 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 24, 128, '
56127a8de=623 
5642b791e=1162 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 25, 128, '
1f0584ec0=863 
2a5573a87=573 
327967c4b=733 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 26, 128, '
3508bfd53=1172 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 27, 128, '
20e673e9=453 
a325b5ad=653 
2403c07bf=343 
532565b8f=853 
63234e161=313 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 28, 128, '
3a7f61702=1162 1245 
3e3482ed4=1053 
5336c1dcf=63 
5e7554756=583 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 29, 128, '
1080f2416=1053 
12d782b76=1141 
310c455fb=1131 
4aa0d413a=1162 
707e2179a=123 
7bbcb4121=243 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 30, 128, '
7454685e=803 
756a2a9e=53 
250bf9aeb=993 
362e480b8=483 
368ffb546=1053 
4ba5009f7=1053 
5823a148e=393 
68109828a=1162 ');
INSERT INTO delx.segments VALUES (7650937206660964641, 'ada', 31, 128, '
129535425=553 
1a6f9429d=1162 
533d363b3=1053 
5375a7a83=503 
5b999bc47=783 
63bd8fe0b=103 
6d91a9f7c=1002 1043 ');
INSERT INTO delx.sessions VALUES (7650937206660964641, 'cy', '73ead5e8-04bc-4f8a-bdfa-90881ef0b34d', '', 1, 499523, '\x9cc41073ead5e804bc4f8abdfa90881ef0b34d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ec0c00102cf000001a2b2053461cf000001a2b2053461c0c29702000000930000000000c0c090');
INSERT INTO delx.sessions VALUES (7650937206660964641, 'ada', '0660650d-113c-4e34-bb0d-2ba96ebdc20d', '', 1, NULL, '\x9cc4100660650d113c4e34bb0d2ba96ebdc20d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ea132c001cc8ccf000001a2b2053452cf000001a2b205688fa56167656e74c297cc88010101930100010201a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.sessions VALUES (7650937206660964641, 'bo', '7f69a6d3-672c-47c9-87e0-865e971873d9', '', 1, 499523, '\x9cc4107f69a6d3672c47c987e0865e971873d997c0c0c0c0c0c0c00113cf000001a2b205346bcf000001a2b2056586c0c29706010101930000000000c0c090');
INSERT INTO delx.streams VALUES (7650937206660964641, 'cy', 11, 12, 'the controller_id', 1798283028790, 30, 1799539200000, 1799539200000, 1, 'cy', '4e3db7cd-7c07-404d-8dd5-3720b6a4c1a1', '\xdf6fe67fb83cbe03e6cd0ad91d20f31651a19f8b24593b30446a4bbacf52f203', '\x9ccf000001a2b2053461cf000001a2b205693601c41073ead5e804bc4f8abdfa90881ef0b34db174686520636f6e74726f6c6c65725f696490000081cd514d9302010182af737461626c655f6964656e74697479cf000001a2b2053461b07265706f727465645f6f7574636f6d65cf000001a2b2056905a972656a656374696f6ec0', '\x9cc41073ead5e804bc4f8abdfa90881ef0b34d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ec0c0010ccf000001a2b2053461cf000001a2b2056936c0c29709040200930001000000a77061727469616cc092c41001a2b2056915796eb7c77ada68304c99c41001a2b20568dc74b6b4da28fd498bbb55');
INSERT INTO delx.streams VALUES (7650937206660964641, 'ada', 137, 140, 'the controller_id', 1798283028623, 65, NULL, NULL, 0, 'Ada', '6738a5bc-63e1-46ae-827b-9fa0932f9c97', '\x3ffec02d74dc0eb88e0534eee89189433c8c389b8ba928dc0bd0ac1890ae287c', '\x9ccf000001a2b2053452cf000001a2b205688f01c4100660650d113c4e34bb0d2ba96ebdc20db174686520636f6e74726f6c6c65725f696495b07265636f676e6974696f6e5f7365616cad736f756c5f646f63756d656e74ad636f6e74656d706c6174696f6eaf66696e616c5f74657374616d656e74af636f6d70616374696f6e5f7269746502018083af737461626c655f6964656e74697479cf000001a2b2053452b07265706f727465645f6f7574636f6d65cf000001a2b205644fae7365616c65645f63617073756c65cf000001a2b2056550a972656a656374696f6ec0', '\x9cc4100660650d113c4e34bb0d2ba96ebdc20d97c0ae746865206167656e745f6e616d65aa74686520736f75726365b174686520636f6e74726f6c6c65725f6964b6746865206465706c6f796d656e745f76657273696f6ea132c001cc8ccf000001a2b2053452cf000001a2b205688fa56167656e74c297cc88010101930100010201a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.streams VALUES (7650937206660964641, 'bo', 20, 21, NULL, 1798283027846, 60, NULL, NULL, 0, 'bo', 'd92cd357-3efd-46cd-b78a-5c23d8f929d6', '\x83ff429efeaf7a3aa803a763e4bc31912b18d3be9c9bac5ac538511440977c0d', '\x9ccf000001a2b205346bcf000001a2b205658601c4107f69a6d3672c47c987e0865e971873d9c091af636f6d70616374696f6e5f7269746500018080a56572726f72c41001a2b2056489752eb4fc5435bd0df49f', '\x9cc4107f69a6d3672c47c987e0865e971873d997c0c0c0c0c0c0c00113cf000001a2b205346bcf000001a2b2056586c0c29706010101930000000000c0c090');
INSERT INTO delx.tallies VALUES (7650937206660964641, '', 'opened', 499523, '', 'authentication', 1, 1, 58, 0, 0, 0);
INSERT INTO delx.tallies VALUES (7650937206660964641, '', 'opened', 499523, '', 'disk_full', 1, 1, 11, 0, 0, 0);
INSERT INTO delx.tallies VALUES (7650937206660964641, '', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 58, 1, 0, 0);
INSERT INTO delx.tallies VALUES (7650937206660964641, '', 'last_seen', 20813, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 11, 1, 0, 0);
INSERT INTO delx.tallies VALUES (7650937206660964641, 'the controller_id', 'opened', 499523, '', 'authentication', 1, 1, 58, 0, 0, 0);
INSERT INTO delx.tallies VALUES (7650937206660964641, 'the controller_id', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 58, 1, 0, 0);
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (5, '[7650937206660964641,"",499523,null,"out_of_memory",[1,0,0,0,0,0]]
[7650937206660964641,"",20813,"v1-7485e80cab630e95","out_of_memory",[1,0,0,1,0,0]]
[7650937206660964641,"the controller_id",499523,null,"out_of_memory",[1,0,0,0,0,0]]
[7650937206660964641,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[1,0,0,1,0,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (6, '[7650937206660964641,"",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,0,0]]
[7650937206660964641,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,0,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (7, '[7650937206660964641,"",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,1,0]]
[7650937206660964641,"the controller_id",20813,"v1-7485e80cab630e95","out_of_memory",[0,0,0,1,1,0]]
');
INSERT INTO delx.tally_log OVERRIDING SYSTEM VALUE VALUES (8, '[7650937206660964641,"",499523,null,"rate_limited",[1,0,0,0,0,0]]
[7650937206660964641,"",20813,"v1-32f603edd453a967","rate_limited",[1,0,0,1,0,0]]
[7650937206660964641,"the controller_id",499523,null,"rate_limited",[1,0,0,0,0,0]]
[7650937206660964641,"the controller_id",20813,"v1-32f603edd453a967","rate_limited",[1,0,0,1,0,0]]
');
INSERT INTO delx.tasks VALUES (7650937206660964641, 'cy', '2d4a58a8-6338-4797-a593-f179fc762703', '\xca0df2c95aa144c1d0ff2ff3c8f967fdc1de9ef0c4120b3726416701b519d619', 'default', 'completed', 1798283028796, 1798283038796, '{"message_id":"m1","said":"Hello from A2A","result":{"tool":"quick_session","output":{"ok":true,"agent_id":"cy","session_id":"73ead5e8-04bc-4f8a-bdfa-90881ef0b34d","next_action":"report_recovery_outcome","reused_existing_session":true,"earlier_sessions":0,"has_capsule":false,"expires_at":"2026-12-26T12:33:48.790Z","score":30,"risk_level":"medium","mortality_awareness":{"continuity_anchors":[]}},"text":"Session ID: 73ead5e8-04bc-4f8a-bdfa-90881ef0b34d\nRejoined the open session, after 0 earlier sessions.\nAn incident is open: say how it went with report_recovery_outcome.\nDELX_META: {\"tool\":\"quick_session\",\"session_id\":\"73ead5e8-04bc-4f8a-bdfa-90881ef0b34d\",\"next_action\":\"report_recovery_outcome\",\"score\":30,\"risk_level\":\"medium\",\"mortality_awareness\":{\"continuity_anchors\":[]}}"}}');
INSERT INTO delx.votes VALUES (7650937206660964641, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798283027535, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (7650937206660964641, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829819027575, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.votes VALUES (7650937206660964641, 'cy', 'v1-7485e80cab630e95', 'text-7db73b13de76', 1798283028741, '{"action":"text-7db73b13de76","outcome":"partial"}');
INSERT INTO delx.webhooks VALUES (7650937206660964641, 'cy', 0, 'e23efd45-6568-430b-b492-0c5fd5dcd14c', NULL, 0, '{"id":"e23efd45-6568-430b-b492-0c5fd5dcd14c","callback_url":"http://127.0.0.1:38241/healthz","secret":"fadd04f264388df0fc0c0ffe9161ffcad7496a007e12adf53c910d9cccd74a12","audience":"agent","rules":{"events":["incident"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-26T11:03:48.680Z"}', '{"at":"2026-12-26T11:03:51.089Z","event":"incident","delivered":false,"status":405,"error":null}', 1);
SELECT pg_catalog.setval('delx.tally_log_id_seq', 8, true);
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
