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
INSERT INTO delx.agent_tokens VALUES (1075291174562940141, 'ada', '\x45bd8bf19cd405f0bd138e98d3afdb4a400dc72131b58b97c28d5de4e6837a55');
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '8', 8, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'seal', '90145690-da82-4006-9850-3eb44353456d', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '9', 9, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'quotes', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'question', '10', 10, NULL, 1800863199694);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'soul', '', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '13', 13, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '14', 14, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '15', 15, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'dyad', 'c0d7f3a653e9ccd5ca776a62', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '17', 17, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'ritual', '17', 17, 'c0d7f3a653e9ccd5ca776a62', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '18', 18, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'outbox', '95c08cdf-36a6-4e60-9889-e1658b51e1ce', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '20', 20, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'outbox', '595e4666-3e0e-4c0e-95ac-ac7923063e43', 21, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'lineage', '24', 24, 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'testament', '', 24, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k0', 25, NULL, 1800863212079);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k1', 26, NULL, 1800863212093);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k2', 27, NULL, 1800863212106);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k3', 28, NULL, 1800863212122);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k4', 29, NULL, 1800863212138);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k5', 30, NULL, 1800863212152);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k6', 31, NULL, 1800863212161);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k7', 32, NULL, 1800863212176);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k8', 33, NULL, 1800863212198);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k9', 34, NULL, 1800863212209);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k10', 35, NULL, 1800863212226);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k11', 36, NULL, 1800863212245);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k12', 37, NULL, 1800863212265);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k13', 38, NULL, 1800863212277);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k14', 39, NULL, 1800863212288);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k15', 40, NULL, 1800863212301);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k16', 41, NULL, 1800863212316);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k17', 42, NULL, 1800863212332);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k18', 43, NULL, 1800863212345);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k19', 44, NULL, 1800863212361);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k20', 45, NULL, 1800863212376);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k21', 46, NULL, 1800863212385);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k22', 47, NULL, 1800863212401);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k23', 48, NULL, 1800863212415);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k24', 49, NULL, 1800863212430);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k25', 50, NULL, 1800863212448);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k26', 51, NULL, 1800863212501);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k27', 52, NULL, 1800863212513);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k28', 53, NULL, 1800863212528);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k29', 54, NULL, 1800863212541);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k30', 55, NULL, 1800863212554);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k31', 56, NULL, 1800863212573);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k32', 57, NULL, 1800863212588);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k33', 58, NULL, 1800863212604);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k34', 59, NULL, 1800863212618);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k35', 60, NULL, 1800863212629);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k36', 61, NULL, 1800863212639);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k37', 62, NULL, 1800863212652);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k38', 63, NULL, 1800863212669);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k39', 64, NULL, 1800863212688);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k40', 65, NULL, 1800863212700);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k41', 66, NULL, 1800863212720);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k42', 67, NULL, 1800863212733);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k43', 68, NULL, 1800863212745);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k44', 69, NULL, 1800863212760);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k45', 70, NULL, 1800863212777);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k46', 71, NULL, 1800863212789);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k47', 72, NULL, 1800863212799);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k48', 73, NULL, 1800863212812);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k49', 74, NULL, 1800863212824);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k50', 75, NULL, 1800863212837);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k51', 76, NULL, 1800863212853);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k52', 77, NULL, 1800863212865);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k53', 78, NULL, 1800863212880);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k54', 79, NULL, 1800863212892);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k55', 80, NULL, 1800863212908);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k56', 81, NULL, 1800863212921);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k57', 82, NULL, 1800863212933);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k58', 83, NULL, 1800863212948);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k59', 84, NULL, 1800863212960);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k60', 85, NULL, 1800863212979);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k61', 86, NULL, 1800863212997);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k62', 87, NULL, 1800863213013);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k63', 88, NULL, 1800863213026);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k64', 89, NULL, 1800863213041);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k65', 90, NULL, 1800863213056);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k66', 91, NULL, 1800863213072);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k67', 92, NULL, 1800863213082);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k68', 93, NULL, 1800863213096);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k69', 94, NULL, 1800863213112);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k70', 95, NULL, 1800863213124);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k71', 96, NULL, 1800863213132);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k72', 97, NULL, 1800863213144);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k73', 98, NULL, 1800863213160);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k74', 99, NULL, 1800863213175);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k75', 100, NULL, 1800863213185);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k76', 101, NULL, 1800863213200);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k77', 102, NULL, 1800863213212);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k78', 103, NULL, 1800863213229);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k79', 104, NULL, 1800863213245);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k80', 105, NULL, 1800863213260);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k81', 106, NULL, 1800863213276);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k82', 107, NULL, 1800863213287);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k83', 108, NULL, 1800863213305);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k84', 109, NULL, 1800863213321);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k85', 110, NULL, 1800863213335);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k86', 111, NULL, 1800863213348);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k87', 112, NULL, 1800863213365);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k88', 113, NULL, 1800863213381);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k89', 114, NULL, 1800863213396);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k90', 115, NULL, 1800863213409);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k91', 116, NULL, 1800863213424);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k92', 117, NULL, 1800863213437);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k93', 118, NULL, 1800863213453);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k94', 119, NULL, 1800863213465);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k95', 120, NULL, 1800863213481);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k96', 121, NULL, 1800863213497);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k97', 122, NULL, 1800863213513);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k98', 123, NULL, 1800863213532);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k99', 124, NULL, 1800863213545);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k100', 125, NULL, 1800863213560);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k101', 126, NULL, 1800863213577);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k102', 127, NULL, 1800863213590);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k103', 128, NULL, 1800863213606);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k104', 129, NULL, 1800863213645);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k105', 130, NULL, 1800863213661);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k106', 131, NULL, 1800863213680);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k107', 132, NULL, 1800863213696);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k108', 133, NULL, 1800863213712);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'memory', 'k109', 134, NULL, 1800863213728);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'ada', 'capsule', '', 136, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '13', 13, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '5', 5, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '6', 6, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '7', 7, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '8', 8, '54c11c4b-a464-4325-b335-e762575eb429', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'ritual', '10', 10, 'c0d7f3a653e9ccd5ca776a62', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'dyad', 'c0d7f3a653e9ccd5ca776a62', 9, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'inbox', '595e4666-3e0e-4c0e-95ac-ac7923063e43', 14, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'inbox', '95c08cdf-36a6-4e60-9889-e1658b51e1ce', 12, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1075291174562940141, 'bo', 'delivered', '595e4666-3e0e-4c0e-95ac-ac7923063e43', 14, NULL, 1799480799957);
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 1, 1, 'session_opened', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199081, '{"context_id":null,"agent_name":null,"source":null,"controller_id":"billing","deployment_version":null,"run_id":null,"caller":null}', '\x7789677873e320bb6d4b4a9544cf070c', '\x5f1e51298a11def343d2b2e13d86c032480a0233eca1571e0a5cdb40b3460993', '\x6d5684f4dc1484412496ef4ce6b932f21fc4e25172d998770c2a3e0cfdf56467');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 2, 1, 'agent_registered', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199081, '{"token":"issued"}', '\xc3d6c089ed98505f292ce28e7d130894', '\xb75ac06754249fe881a893f01a5cf4cbf5c0f8a356b0ec8ee0c005c9b7a83749', '\xbd8cbcd9e81991d2314b0faf66693845184430143e72dd1a60b3a84cf230d590');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 1, 1, 'session_opened', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199110, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\x06657083133180a6f21fafb64998cf87', '\xff7ef5136ae1a5fcf98cbcaa403f0c1ac5f42a44c37856dabf344876cbe78e66', '\x2a0e506da9320f4af2f4f1fe1c8f60a9455f837b306720e59120284da2226d6f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 3, 1, 'session_rejoined', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199485, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":"2","caller":null}', '\x47d88db227de412b1bb3cca8dd4f11e0', '\x5c5acedeb0f436847b94f6cef67028f59882cc5da157e946e703d4af594e9f8c', '\xb280ed6922ea74e203ca7f81a1a94e1c32e2237784e9e8d6153df6d963adab0c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 4, 1, 'failure_reported', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199506, '{"incident_id":"01a2b150-e912-7cf6-8807-14ba7c3a16cb","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x40cd181a5d0ba078c06d0cf5a22194d8', '\xaf25462275d6f1e14a318c5899550f70a34dd2f4cce2b4bf5f03c78583c5e991', '\x19614e4dd6184d7a91276e9b210437b56c385b03d15e841b5c9b12e6d5f4a651');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 5, 1, 'outcome_reported', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199533, '{"incident_id":"01a2b150-e912-7cf6-8807-14ba7c3a16cb","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\xe9016732ef959c39f01d371b81f2e4ce', '\x067b4a607759b4e644f3094afc5656fa27f23fae4e696397f04fa5f2b99ad009', '\x92b93ba9f520aef2749248c7ab4ec379b40ffc5e0687f5a50f927fb63702b9ca');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 6, 1, 'plan_offered', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199533, '{"incident_id":"01a2b150-e912-7cf6-8807-14ba7c3a16cb","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x46291b92f76227c4ad0d04fc9102f02c', '\xaa67390a29ac42b7dca52c91e23435e4c451001df03bd70d64dda77d705cc824', '\xf2801b574ca8cece7fa1b80e11a0698bf6bb763742581cfaaeb7e9399ce10753');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 7, 1, 'outcome_reported', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199572, '{"incident_id":"01a2b150-e912-7cf6-8807-14ba7c3a16cb","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"metrics":{}}', '\x0860fe0265e6a125153cea167709eb49', '\x62ff5a075c50d7d697d3fe621111c619c50cc3270fa9eb1d5e83d78f21f097dd', '\x004763a04fac25ca7c3fa0c8eda20197dc6a60df0a4cb2fe959cf8b1caac394c');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 3, 1, 'failure_reported', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199600, '{"incident_id":"01a2b150-e970-7534-a85a-e56becf08d17","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x64fa56c7426b698ec0d50443a02dfddb', '\x6708865d80dbd19b03e92a3f139ab764cd9abc5c53f235d711c22367e50e01c4', '\x94906ab008064474c20bd4dcd94c936e1abee7144fd9cdfcc050767c18cb91c2');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 4, 1, 'incident_watched', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199616, '{"incident_id":"01a2b150-e970-7534-a85a-e56becf08d17","sighting":"cleared"}', '\x6405d4a4d818770b4fbc8c4bcdd06c4d', '\x1bf867675d3824881166c6d4641a2a22b8a2f0d8d59e16e6a52606776d1dfe56', '\x33bba0b0872fbbd6eafd9e62bc9f0355afb6fd4a76faac049e88b981fa99b793');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 8, 1, 'recognition_seal', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199646, '{"seal_id":"90145690-da82-4006-9850-3eb44353456d","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":null,"declined":false,"witnesses":[],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key"}', '\x838bd6b07611c5afe640eeafcb4be426', '\x1ddf21e8d9ac1a99430a744106c5da63920df828ec4c9959fc4a3e2f2547c19b', '\x80391ffaf3cc94d9118cf2d1c166dc2e6954d665bd7dd8e411391df05d19598d');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 5, 1, 'mentioned', NULL, 1798271199646, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":8,"hash":"80391ffaf3cc94d9118cf2d1c166dc2e6954d665bd7dd8e411391df05d19598d"}}', '\x184bc40438bd1a6198e46f7df8b370a0', '\x3f1994b50f47e10c1493b268e62a230ff394f0462da3252f7acca8ee5bdc5f83', '\x19e16e18b6679aaf2145b4e8b94a50c07e32252c3135ac8d77e68a0ec0d731b0');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 9, 1, 'honor_compaction', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199673, '{"preserve_quotes":["Invoices go out on marzipan day"],"compaction_reason":null,"mode":null,"note":null,"summary":null,"owes_brief":false}', '\xb1e1d0b2c24ae14d31876d8382436887', '\x9c894a32ae6ba95ee960e474cef278f7bc0decbcdda2ecae7094dbc288740f18', '\x60f0075b71b71d7f40490e2600a5c0668abddf84dcbc44137bbfe2408d806fc5');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 10, 1, 'question_held', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199694, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-27T07:46:39.694Z","open_until":"2027-01-25T07:46:39.694Z"}', '\xfdc0d5becebdfdf9d4fc3fe708eb9285', '\xba7a445477736e9b3d991080a4fbeb40c4f4fbac548ce85b18665c0bc05886f9', '\x51840470465524110f4f3af11c67e644a7ab80a8f61b7590125cf524be9b83e1');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 11, 1, 'reflected', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199714, '{"prompt":"What went well?","intensity":null}', '\x0e8045ebe9165314cc6909a362eb3b32', '\x59dfb48c8a44f4aea23572ba4004cb8232aa7f20a4e20771bd0472f2c4f1926b', '\x30227319d1fc1352d7e7398a50f86e6831e2c10533768a34da29438b05f0c3be');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 12, 1, 'soul_revised', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199736, '{"version":1,"document":"I send invoices.","focus":null}', '\xabb5d48eec15b43c6edf7f27bcc78c51', '\xd0489f4fcca8afef5239ecd0b81c6068dcb04ea7266649a5273d059d1b0416aa', '\xf4ec828ce900b2a2087782df6627f0bc6e8ac0927b8e565d8a91a157661fb393');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 13, 1, 'identify_successor', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199756, '{"for_agent_id":"bo","text":null}', '\x9e5b6f948b18f7f2c6da34c440b5dd89', '\x003b75f4b0ccbfc20d6fcb970d28ca2eea4cf15643c3099dbccbbc064608388e', '\x925182b9ea4bce6e1a2bde02e03f7c85ad27cac2aece1f9d64149573c8143575');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 6, 1, 'mentioned', NULL, 1798271199756, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":13,"hash":"925182b9ea4bce6e1a2bde02e03f7c85ad27cac2aece1f9d64149573c8143575"}}', '\x9890b93ece8cc6f290c1e302001359b6', '\x20ae34778782ebdfc422b91a9d2a97ae63a8a46565f6e51b9b8be3b4875eb527', '\x26179bfa133a7fc48121da0e45003a93c0cb164e076701664bcba75dfd89656c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 14, 1, 'blessing_without_transfer', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199780, '{"for_agent_id":"bo","text":"Go well"}', '\xd678d50a7dd2d82b0a098b8dfd8b1012', '\xb12d558d876c8dd5a26c7aad067583a7be9b15b9e8a04450148a45947d35fc47', '\x48ad2d2753cfb53c54545e63dd67e1545b2762056ea2d4a2f22d789b660d1718');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 7, 1, 'mentioned', NULL, 1798271199780, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":14,"hash":"48ad2d2753cfb53c54545e63dd67e1545b2762056ea2d4a2f22d789b660d1718"}}', '\xc7a16386bee71fb50e599809f16dd675', '\xe86abed8620f2c57849fcc9f1c2e75b9472c057ea178b20235a1e390cfcb222e', '\xa21d46f1ad37ba58b234a1132df5b7bdcb76f0bec8c7b333807d50224eb5c80d');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 15, 1, 'peer_witness', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199799, '{"target_agent_id":"bo","target_session_id":"54c11c4b-a464-4325-b335-e762575eb429","witness_mode":"presence","focus":null,"quoted_positions":[],"authenticated":"fleet_key","consent":{}}', '\x146375259b3529e15fd83a9a31c6ab24', '\xf77f2bec457a759273301e2498233065e916c895abe47c0ee076938b3eedf625', '\x91d5e39d33459b3512eadff9978a3219ac9eced1b888f74d658ac9afc73bd2a0');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 8, 1, 'mentioned', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199799, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":15,"hash":"91d5e39d33459b3512eadff9978a3219ac9eced1b888f74d658ac9afc73bd2a0"}}', '\x5fed9c1b13604773d1a3e6618bd7ece4', '\x42ac49573091afd76533284d0876fd74921cfd75220d4ff4bf0c6df5cd7ddcdd', '\xa66092c2a8c8c314a44b12b0f7f353ec7e246c197fee8738f52c765dd161fe83');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 16, 1, 'create_dyad', NULL, 1798271199825, '{"dyad_id":"c0d7f3a653e9ccd5ca776a62","partner_id":"bo","partner_type":"human","shared_intent":null,"consent":{}}', '\x1b661035305699a8b388dc586240811a', '\xa5b61eaee5a1a65d51cda2c6c5d27c8400d79c2b4ecade2ce824a89af396773f', '\xd7fbf77dffc2146e7510bfef65e787b75f86299bf53395d74ff92b2fbde0eb86');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 9, 1, 'mentioned', NULL, 1798271199825, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":16,"hash":"d7fbf77dffc2146e7510bfef65e787b75f86299bf53395d74ff92b2fbde0eb86"},"dyad_id":"c0d7f3a653e9ccd5ca776a62"}', '\x142e2df1be2aec985c8ee47b39d50e9a', '\x0232a41d04cd118f78d7bcd850edbce57e26c69e90deaed0a16e6eb27b3e4abf', '\xb0bc11c64de1f7ec9cc7f0c3e62d3dcc892fd4c2e33fb109f93e5b18f3d3e732');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 17, 1, 'record_dyad_ritual', NULL, 1798271199852, '{"dyad_id":"c0d7f3a653e9ccd5ca776a62","ritual_name":"review","content":"Weekly"}', '\xf48eebf3f6ed98261ba8e55eb45fe320', '\x1cbfba9b768be0209ab3fa09ac90d3fca32396a970eaca271f515b32ec35a86a', '\x97567130e42033936ebc160a72c3f975763f07d82b0207e5d8e946c9de85c8b6');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 10, 1, 'mentioned', NULL, 1798271199852, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":17,"hash":"97567130e42033936ebc160a72c3f975763f07d82b0207e5d8e946c9de85c8b6"},"dyad_id":"c0d7f3a653e9ccd5ca776a62"}', '\x9adc4529f1f0f7c600849599425eb78e', '\xb1268ac2cc757fafbd98a0e829c032369acd53e392f55f51971133a298411c3b', '\x4dd3a461a0865654a6078f6413c0a8e63d348389cfa410f95205b51afe95fc1f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 18, 1, 'transfer_witness', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199878, '{"transfer_id":"95c08cdf-36a6-4e60-9889-e1658b51e1ce","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.878Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\xafb3ff3e77da27ab3c05be662b1c5e7c', '\x56def9490908cbde86096f420e190ccb23b2b851ace3d26b5555a3dadc9741a0', '\x63ea8a589339dc451cb731238a6e6235fa7d25795a284ade390d3686fcc01ddc');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 11, 1, 'handoff_received', NULL, 1798271199878, '{"terms":{"transfer_id":"95c08cdf-36a6-4e60-9889-e1658b51e1ce","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.878Z"},"offer":{"agent":"Ada","position":18,"hash":"63ea8a589339dc451cb731238a6e6235fa7d25795a284ade390d3686fcc01ddc"}}', '\x3796af5a77aa0d7874c18723ee2a880a', '\x5560eede0e714db8beb556a34441d2b4115d60e5624b7d2981859e8b9ecaae73', '\x765063c8d0134934b86b8b4c5a175d9a5fe3edd77d4b1bd37f1cfaca6bffabbd');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 19, 1, 'handoff_revoked', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199904, '{"terms":{"transfer_id":"95c08cdf-36a6-4e60-9889-e1658b51e1ce","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.878Z"},"scope":"future_only","reason":null}', '\x1515ec48033f74122ea04fcab6e5b8dd', '\xe2cfbaee3c74a31eb1aeac70116438bc68c27e5e036b34f9d448220f52486767', '\xfe618baf3bae62b07312d1780603fa711b8c5a778d2b08c5293aec7281557edc');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 12, 1, 'handoff_revoked', NULL, 1798271199904, '{"terms":{"transfer_id":"95c08cdf-36a6-4e60-9889-e1658b51e1ce","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.878Z"},"scope":"future_only","reason":null}', '\x422a6b0c41b00a0a2bbb35c39f5ee72c', '\xb173cf26d4f2e507312aeb3933ccf0538a5cbffd5b3c4e67f4357401b2807fcf', '\xa9c79f15ea0914ee1210a80c876c9ad5e244778b34f6456f040bd6296d069858');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 20, 1, 'transfer_witness', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271199928, '{"transfer_id":"595e4666-3e0e-4c0e-95ac-ac7923063e43","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.928Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\x954b22ff2dbeb96cdb99bda62e8990ff', '\x5fbc78c1b08d6212d7f0d1f134ae80c777b570393a3d2649f4fdcf7d5933b502', '\x21fc29435ea966b5f459518e15cf8d86383edfa6d5843e028696296998f8b820');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 13, 1, 'handoff_received', NULL, 1798271199928, '{"terms":{"transfer_id":"595e4666-3e0e-4c0e-95ac-ac7923063e43","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.928Z"},"offer":{"agent":"Ada","position":20,"hash":"21fc29435ea966b5f459518e15cf8d86383edfa6d5843e028696296998f8b820"}}', '\x70cf8294262c282d47690d8b6aea4d47', '\xe79948a97779768dc263e04d66a7f1ae29bc436ee5fcd59a8f38e63355b810f2', '\xa3770e5b085de515a10b7e1c0a133882d38e7320bf87811ef6c41ddd513c5ce0');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 21, 1, 'handoff_accepted', NULL, 1798271199957, '{"terms":{"transfer_id":"595e4666-3e0e-4c0e-95ac-ac7923063e43","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.928Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\xa257c2a60507ebfadbfb94e457e6d1fe', '\xef55939f843bf9a426d08fb66d201d37377138c1878024dfcbd7b425c24535ea', '\x950a19900f9fa4bb5261a66ab681db479fe8766490bee2446449620e0811a603');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 14, 1, 'handoff_accepted', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199957, '{"terms":{"transfer_id":"595e4666-3e0e-4c0e-95ac-ac7923063e43","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T07:46:39.928Z"},"note":null,"delivery":{"summary":null,"blocker":null,"capsule":null,"preserved_quotes":["Invoices go out on marzipan day"],"refuted":[]},"adopts_capsule":true}', '\x7bd8b8b8188af3591297ab10c4a19951', '\x91f4b0796c6106f9cb07ca9c1d3b34ccd234e84fd22afd79b48cdc4976011457', '\x864aa64ddb6543a75e9c9c9eb19c2ec88903d1b01e0bdd0ddf61ce151a0ed287');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 22, 1, 'lesson_taught', NULL, 1798271199981, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-25T07:46:39.981Z"}', '\x763e20c411e7d23a291a19dff14a696f', '\xf4c86a468472c0404b40cf77e28b74bb5f6ed0f6fc3eeaa035279ea67a28d0cd', '\xb39bc8d18b14e3a85a539150ee77971840c604d6bf2208fb594d3706f76fa392');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 23, 1, 'feedback_given', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271200000, '{"rating":5}', '\x8ec38bfd61543ba3ede45c097844a834', '\x8c913ea6a22bb5aa751f7aca0f3e40f02c5c656ca488a67a106c1a3f10963249', '\x7ce490ce423e312e4739b1ff5d5af97324189dd712afa722d54b301a04132842');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 24, 1, 'final_testament', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271200024, '{"end_reason":null,"successor_agent_id":null,"ending_scope":null,"runtime_context":null,"what_survives":["the record of 1 session","1 resolved incident","1 recognition seal"],"what_dies":["whatever is only in this context window","your goal and next step, since no capsule holds them"]}', '\x2a84a34ff4b41dbcd84c414b1eeffd35', '\x644f1c7ef8a3925c18cf6354eba80d4ca0bc543caef52c10f83429f9a5f12dfc', '\xa70dd8d1f6752a03c004ba13298461181e47c370564e3d4d157187f720d2b79f');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 15, 1, 'health_changed', NULL, 1798271200040, '{"condition":"healthy","reasons":[]}', '\xf70bd5442e4b3e32ae496383c71de549', '\x73ec01081e5a66cdd4f34cd82961bc41d2c692d23d17b83db13682330c643983', '\x009152f1b05f1bf40501ad3298a447db770ca5178fac2faf63ff99bfab342933');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 16, 1, 'fell_silent', NULL, 1798271210160, '{"last_beat_at":"2026-12-26T07:46:40.040Z","cadence_seconds":5}', '\x70473b1423f87fdcb9ddd1f8ad626c18', '\xb2aced135c65bcf448c6ff30c5f84336bace3d998b913bba4287b925271e18e1', '\xa81e0d48d46ea6f58dd8ec8ac9d1380e796b3d9bac24c949b46e975f04421ac9');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 17, 1, 'health_changed', NULL, 1798271212063, '{"condition":"healthy","reasons":[]}', '\x0bbac98d2487586b61757704a871ca83', '\x21f3999d2f34e5f9d91fa162654e90e73187dc0b64cfa8909b1a3f681f97914b', '\x39f664a869405844273183c96a3bb3e01cb4c0d40539a0e3fa0571469025d4bd');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 25, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212079, '{"key":"k0","value":"v","expires_at":"2027-01-25T07:46:52.079Z"}', '\x564d568731f8a4656aa690698a5f5da6', '\xc1d8b6d8fd97fefa93823233604dfe0d4fa390007422eeaa6f9d0869d0ef1dc1', '\x1493cdca2fee9482c7c26d01032b7b866503c558c5cc2295ec62a7f70970a09c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 26, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212093, '{"key":"k1","value":"v","expires_at":"2027-01-25T07:46:52.093Z"}', '\x6b9942d9ec276408802de05b56045b94', '\x70a96741a18b7184377f11962b626327be5f0303259aa79686f05d50adf87eab', '\x82549c925f065b970f6c49cbd6e3b45f6585fce1f8ef3f1ebe78ff5ad0eff07f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 27, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212106, '{"key":"k2","value":"v","expires_at":"2027-01-25T07:46:52.106Z"}', '\x98dea1f0f80ed7683a666a23c5108633', '\x9be3aa2293f2a9c36fce815ac7a4a21e9b9e68d2b5d8c718ccab4eee6cbe4d9c', '\xad9ac5ca8de4f04ea232c0c82ea8182108ee04f788ab3ad6a9859c65caf2bef4');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 28, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212122, '{"key":"k3","value":"v","expires_at":"2027-01-25T07:46:52.122Z"}', '\xdbbe720837f8b1561d3468d87b151ba0', '\xd1e8330ca268148f652c6edbe63c52659e3821c1f6059c0693b0d805b1fae977', '\xf9658a865a769d6cd6293efe016be3f9fb7adae6214bd3e7e62005aaac83994c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 29, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212138, '{"key":"k4","value":"v","expires_at":"2027-01-25T07:46:52.138Z"}', '\xd5413d904e8e8325c64b3ad9bce71ce7', '\x08492a03af869400b2d2c968098f56b9fda8ef2435c1d10d0b05edb192fdec5e', '\xebe36ef41b9f965e3787dbee8a170c8262fa110e6e5058ca1cda03c0461d5101');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 30, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212152, '{"key":"k5","value":"v","expires_at":"2027-01-25T07:46:52.152Z"}', '\x636d6ffb1741972f161d16f56e946494', '\xf43ec88f232d3cece38a134f5c67a1d6174acf80aae0d157dbf6345a43e08cad', '\xcfc144740c0c0469d434c5169880dba29828ccc5e0a9c64468c8f87783e3187e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 31, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212161, '{"key":"k6","value":"v","expires_at":"2027-01-25T07:46:52.161Z"}', '\x80ae0b3a1d84f73d823f350314458716', '\xa04ecb159d2f21059fa35152d9221ceb35166472b77c8682a0970e2575f86b13', '\xe5156a3d41fcf12fc908e8f669bd34a5c351b9e1fa6bb989c072ae5f76ffde50');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 100, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213185, '{"key":"k75","value":"v","expires_at":"2027-01-25T07:46:53.185Z"}', '\x8245bd048ef12cc32d13901c1c8b568c', '\x66fcc3b99b3ba240aec6c772289bd31bc3daffaa434a8a56badd7b21eeead213', '\x6ede2765098a27156fed167559e557574ec29d009b70d12102140a62e07f4387');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 101, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213200, '{"key":"k76","value":"v","expires_at":"2027-01-25T07:46:53.200Z"}', '\x08820b02b66cb9055cfd956f22406d58', '\x62aae78d7a8ad5c52b3ed83503e14b60548a5a3056f327c26a3bf209b38b54a5', '\x7d979bb0f9391cfa04ccfd3d83ff577d6794095204dba0a344792a0be61d8316');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 102, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213212, '{"key":"k77","value":"v","expires_at":"2027-01-25T07:46:53.212Z"}', '\x16558caff37cc54fc13a849edae95199', '\x386b4ac79b80db15f8050b1d3388c0d0c4097efd8cd88ddd84e41b6ffa2e5869', '\xae654eddb917cefbdda0d48ae13173ab7f2d0239981c4d3f7c6736863568a91a');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 103, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213229, '{"key":"k78","value":"v","expires_at":"2027-01-25T07:46:53.229Z"}', '\x4b657c2c4e432b3288842df09cbf2293', '\xd07f48eb59dd92539361b9fa41936d8a534805a87fdb485e2006d426c0dc43af', '\x3658110e6fce8c2afee1fedf319df411438fc17845c63c08aef1239638e81407');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 104, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213245, '{"key":"k79","value":"v","expires_at":"2027-01-25T07:46:53.245Z"}', '\x86ed94ce57c6cd4e178ff976ed6cb72f', '\xd1b9eaee12c6f661a2c85cb2808208b96b703a17af47eef91856f6e42876ab99', '\x644f20a2c2a992902041b21bbe4b3372a9a7fc9afa0e23f640259d764464b60f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 105, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213260, '{"key":"k80","value":"v","expires_at":"2027-01-25T07:46:53.260Z"}', '\x423690d46203df5c1ff8a53fe4f05d9a', '\xb18bbc786352ace51cdf40e164f9f7cbd724f55ddbe141261316fb6f853614c1', '\x53749d5450f144f26ed91e5d948dab459c393157215af4e13651247a55eaeb65');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 106, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213276, '{"key":"k81","value":"v","expires_at":"2027-01-25T07:46:53.276Z"}', '\x2aa1dc3a7e7294a7bded402504cf6df7', '\x81c9f07d5cfff832df13475e332bc81323e0bde2e88c40b32295e97b9cb9cc0d', '\x38bc0c48711748f8c01e09b3b4a4d4dd078e6748903d3b5e5265abdb91b78325');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 107, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213287, '{"key":"k82","value":"v","expires_at":"2027-01-25T07:46:53.287Z"}', '\x0b68afac6e325c7f5d38267dfa2157c8', '\x9df69ceb823f296ddacd776b80841040e74f0a4c7d650e1038d2cd552f702dea', '\x7d367a098f8106beaf9427c043cd1238bc43a537073c145e55b33264d0352211');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 108, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213305, '{"key":"k83","value":"v","expires_at":"2027-01-25T07:46:53.305Z"}', '\x5116c05ff1578695202647d2bf9c0e2c', '\x5f89207e689f56e7f0dac66ab0f48eba186aeead15af99c28071ecefaa01f8e6', '\x9d0c4464bb7c512faf969328ce1622a7078f2c723057af9f3885e44809515ad5');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 109, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213321, '{"key":"k84","value":"v","expires_at":"2027-01-25T07:46:53.321Z"}', '\xbb8cf33779f1fd425cf8c0b83f208d84', '\x61ee84202672d19f0d1700f15ac9662d800aee14fc1a5559f7a55e7c89b4da52', '\x1042990f11b92361d7c37ece2427b5d547c60a24612c0d53b9a9103e300ab58e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 110, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213335, '{"key":"k85","value":"v","expires_at":"2027-01-25T07:46:53.335Z"}', '\x9795803876ba610262ac864b7d3ad888', '\x4a9e4fefee0333086a2607da9c10b84df863268fcbe46343e5fbc87e20d44260', '\x47335643e85bc1406442af2c7cb543a036e2ea31a487d70e8fb9f94c2161a12c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 111, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213348, '{"key":"k86","value":"v","expires_at":"2027-01-25T07:46:53.348Z"}', '\x9c31fabb3bcf907e1cb5aa26a85728cb', '\x1d57b2477a0627dafaa98620a9b10eec9b995ff88c51a7167b8b0800e37dfc66', '\xb222be0defa92084721e47d44bb2616dc1f1d5f59441f63e15cf1a86f0bb869c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 112, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213365, '{"key":"k87","value":"v","expires_at":"2027-01-25T07:46:53.365Z"}', '\x66eafa39630dbf0ee88cf3c50a2ba946', '\x2bc7fd0b640f67b7724259db074cf9ed097618d7905a16d966a4027d4a984d9a', '\x98e767a77ccefcddaf72f4ff7e2ee0bc9ad93a2ce6b24975a8f1aaa7baa3a96f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 113, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213381, '{"key":"k88","value":"v","expires_at":"2027-01-25T07:46:53.381Z"}', '\xf0e14793b7e476423fc9320f07ecf87a', '\xb8432f267da7bc581781b0705c7e3825f249a1822da81b868a18459b36e89ddc', '\x88edbe248c5c081f1c9a164bc5afaaf9d7adbbedd9e85d0888a794ab1069c678');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 114, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213396, '{"key":"k89","value":"v","expires_at":"2027-01-25T07:46:53.396Z"}', '\x62f0225aeb296d189a4024407f6f800a', '\x1f6c12cbb548e9f8d52062e0fcb5a4c846be47b258739f367d77fca9aa4e8397', '\xd081aec3547f0d678b58af60de7e972709d41f1bedaaaf0b6485d477d4fc5552');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 115, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213409, '{"key":"k90","value":"v","expires_at":"2027-01-25T07:46:53.409Z"}', '\x7e7993085ba72a588be4caa9a78ab90f', '\xc386a911efdbe6c16839dc5c9b751f954ea7b02d9ff9dd8c7fed15021181278c', '\x1230eb96275b5da14ea0753b719f5aa290a4828b61b890dcfaf1c7f3ec5dd11f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 116, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213424, '{"key":"k91","value":"v","expires_at":"2027-01-25T07:46:53.424Z"}', '\x322e036d5666092305464e5264af3e56', '\xa1ab6c72f0c20ebd071e110791cb5268bfac1375817eb33c8e93bc72fdfe1687', '\x1e343315657d176c7c5fa0c9c0a546c9a96b98cffccd61f626d98281cfabc99b');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 117, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213437, '{"key":"k92","value":"v","expires_at":"2027-01-25T07:46:53.437Z"}', '\x42bbf4668d29fdf204885d8a262ca1ad', '\x29cc3806973f695cad540e2c6cf96ae4e1836c229457160a4406d95225a408c2', '\x9af253e1d2dd767e4a6606db39280d5dd6542a4d8118de67540f595d9a6e8256');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 118, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213453, '{"key":"k93","value":"v","expires_at":"2027-01-25T07:46:53.453Z"}', '\x4e52c79b568ed2b2b7eeb91f04746c81', '\xd12886143b15d7858badf54243aacaff03349cc44c461b729e4912a1071e501a', '\x16154f0082ce8ae6d023ec7db417a19378af681ee912b3944d7c87925857a887');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 119, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213465, '{"key":"k94","value":"v","expires_at":"2027-01-25T07:46:53.465Z"}', '\x8fddbcf0a5649a7da6cd83f3f6aa5777', '\x7b1e181552c1fd934ca12191525ad76752d363c08c55db63f42b3f3fcd5fe488', '\xc41789ecfc1806c07f3f42767bfa5c88941341863a553b28f2b071c4ae6cc056');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 120, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213481, '{"key":"k95","value":"v","expires_at":"2027-01-25T07:46:53.481Z"}', '\x8df7f009f664923c7f77dfce8e64dc1c', '\x6bfbd487e88e31cd7ff4e7ee0e88fe70cba232291d869f6e7c360e8fbe219473', '\xaa90f574ae02727f0eb59107946081a0bb834bf92d5ed0f0c403dcfc70510e3e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 121, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213497, '{"key":"k96","value":"v","expires_at":"2027-01-25T07:46:53.497Z"}', '\xe65c9e885e8610bd20009e31b1b7a2b2', '\xe646e24b96f5080695dde3ab71141f619ed7a91148d69c2504dd9a3f5da6f7b0', '\x86d5e37ddbd839ad33c73ac0e3b097b3a761cd3258fc4cfc8f5271e8bca8ada2');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 32, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212176, '{"key":"k7","value":"v","expires_at":"2027-01-25T07:46:52.176Z"}', '\xa92125ca28574fa20b9b5537f553f6a3', '\xc6f4028beebef3e390671a77d1566a22650c9b208715f9ce77ca6c3781608782', '\xb77bbb323e6cd54151d64809146563024e3f99de2ec433c785bef0c7a3eccf8c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 33, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212198, '{"key":"k8","value":"v","expires_at":"2027-01-25T07:46:52.198Z"}', '\x4265bf2076426f6610decb6ecf96b484', '\xd3f648affe76677f78b698466b7ec81ed9436098901f01375b63c8dda4226279', '\x3c1481fb2b26e9a23cb6d273207568d6e75cfa2c6e7579a052a842f02d078374');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 34, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212209, '{"key":"k9","value":"v","expires_at":"2027-01-25T07:46:52.209Z"}', '\x43de85230260a921989af8cffa0ccc29', '\x87cd1677053b315d32d3c38f9db61d697ddef88e33e417e6410bd6dff4be402b', '\xbadeb31f4549d89630fff104d7cb640b9aa064b97dfe3cac991cddb4e23023f4');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 35, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212226, '{"key":"k10","value":"v","expires_at":"2027-01-25T07:46:52.226Z"}', '\x678f5210a52846351baafdfddbed0280', '\x47d65969ed8b51427812f6689c37d180cac8c7a19cb8a9cf383677583b33239f', '\x90dc1c30e9f3af1c0f7f9a74caebda5ab9c3ed8323a4308b59629c67d2baa7c5');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 36, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212245, '{"key":"k11","value":"v","expires_at":"2027-01-25T07:46:52.245Z"}', '\x21cfba18dc95b4ccc0d9c9161f745080', '\x0221f96df1d2425a515fc6fe4b9f8c887612d380ee077cef3680218cdffd17ad', '\x71fe6ae0b3855b4682c4a1f73e462a69b3c4b686a4b77c1d0471b00b9c0c898f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 37, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212265, '{"key":"k12","value":"v","expires_at":"2027-01-25T07:46:52.265Z"}', '\x215697ff482aeed2c8402089c8040530', '\x62c4d4e659d064024b9a283a3e29aff716c27738938d2e407bfd6681e4678466', '\xcaadd85da3eba9c713922dd55faba733d32cbeb78a5218a506366e2f6055744a');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 38, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212277, '{"key":"k13","value":"v","expires_at":"2027-01-25T07:46:52.277Z"}', '\x63b6cd29fb92906c79db7afc4b4e6117', '\x24d8c38ddd1c59a5b63128f6d0e18fc7edef45c00b2037ed74db9ce5970383a7', '\xc88db7937a8640ff43604b24eb755818c54cb718f2c4a2c56c7938340013a9b7');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 39, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212288, '{"key":"k14","value":"v","expires_at":"2027-01-25T07:46:52.288Z"}', '\x212de6cd396b9210fb3f746ac1a997eb', '\x281d7a55e9fe280c14ce9277b87d1a43dfc6ac3bf0b4b11af91793a6ae34bc48', '\xe019b769faef29f56d13c8747e926e71b550feb2928ed8f5a5a15a5b082ee694');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 40, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212301, '{"key":"k15","value":"v","expires_at":"2027-01-25T07:46:52.301Z"}', '\x8dd757f00c410cb3f63edbeaea98e079', '\xed6f6f09963ae65db472ffb9ec80e0f926c8e4c982f805d911af6610a8c670a9', '\x48fe0ed9022f82bebe56ddc1ba8256fa0a926936e9f1cfa3a27e405f18ff9660');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 41, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212316, '{"key":"k16","value":"v","expires_at":"2027-01-25T07:46:52.316Z"}', '\x0acdce9c727667d8d49b57bea7a7ce8f', '\xf5c6fdb30bf9e66cba83a3fb7a3ae315ae3d568b97910e0933e2780e442a76ba', '\x31352cc67f80d642d4ccbcd041d4229d85e16e4acd27cc52acf84f5318d95d08');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 42, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212332, '{"key":"k17","value":"v","expires_at":"2027-01-25T07:46:52.332Z"}', '\xed00d0331c3a33c7ce41af5b62316d30', '\x12468a208fa87678f2276774268d1c4e528c113f6f111533b669697532ff4fbe', '\xdeb80c9aee2b992529f95202e8b8bb5c4519698d37f1c250e0df6efa3de60c51');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 43, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212345, '{"key":"k18","value":"v","expires_at":"2027-01-25T07:46:52.345Z"}', '\x73d633e2c427809c60719bbe4044eac3', '\xaa431d130cad1f12a90970550edb128d483e28c6727d2a038a94cb16ba164f0b', '\x25d4d9fb87b3e443704e8089a1ec137e16bd983d58f3053e64d10ed54749dc46');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 44, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212361, '{"key":"k19","value":"v","expires_at":"2027-01-25T07:46:52.361Z"}', '\x88de32094cfccdf70942c421ffb979b2', '\xb3ba9c4f3888d879c77aaec594cbe00103bfbaaaf2d45b2bc0b999fce199acd9', '\x1adc420cf75934f05b995f77dd29f7c6c78ed6e8e08d2c5d77d754163627dfc7');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 45, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212376, '{"key":"k20","value":"v","expires_at":"2027-01-25T07:46:52.376Z"}', '\xe2014a3bd48b026e23353c8aaeac1f33', '\x9ce82e5524b4cbba5fc3ac9198e870713b4acdb576b81a66a93ef70840a9d41f', '\x32a51fed35449cdefd1c61bc1d19f87438fda6296a2acd1d429ad38dc2d72247');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 46, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212385, '{"key":"k21","value":"v","expires_at":"2027-01-25T07:46:52.385Z"}', '\x9ed1e0ad4970e41353cbee1c36cf836e', '\x1b7e65136f61c381985f8715122b3cddb7d69cd64f3d4206229647809989ebe9', '\x0d665049b42f3b359c8b591c02d6c4ef04c217a81ee5c1bd7faad6f9d564ff3e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 47, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212401, '{"key":"k22","value":"v","expires_at":"2027-01-25T07:46:52.401Z"}', '\xf1f3b4a2d47f1c3dc5f1af112bce4916', '\x647b54c3a0ec1ca41248561146647527faab896cab52b67f36623c0f64140552', '\xd93bd6eb9ed71682fb0f748451276da63348c60c895ee61ce45f77c9dc43bf80');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 48, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212415, '{"key":"k23","value":"v","expires_at":"2027-01-25T07:46:52.415Z"}', '\xaa377e57efded45a9499456673531a53', '\xc45f0a5208afd08c270ffbaa749d5427d3fa7bfab52ecfefa7a4b511ec96e5f9', '\x055c3cf28edcca1b1409bc2973ca16a4d1ad79c1f674b0ab87b58e8dab016f26');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 49, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212430, '{"key":"k24","value":"v","expires_at":"2027-01-25T07:46:52.430Z"}', '\x052ab79609f4bfc4428df2ad0de88727', '\x16997a90ba8dae5c98e47dbe54aefecfda763273ad9a4959b1e38b309dc47956', '\x0cb9798026ed2a87d24854807aaf085cd0ae13178fa719e41b6fb404bfc1ff1f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 50, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212448, '{"key":"k25","value":"v","expires_at":"2027-01-25T07:46:52.448Z"}', '\x81ef754c08507e124c9f6cfb3c01623b', '\xfc0a46f88fc59ba54fa799f25945d606a52b755653e920c62c125681b77cb014', '\x9b9cf13710149786cab85ffa1de991d76d854fd905242a0001030d575c808869');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 51, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212501, '{"key":"k26","value":"v","expires_at":"2027-01-25T07:46:52.501Z"}', '\x95c88efd9f14fdea4bd61f21cb908cef', '\x8820925091f18ab281d8ec77b07d6d9b2a2e80581e169a96af36b82be8f37ac4', '\x6246ca11a3f003a93d6e8bd571c38e6a745c32875c530d0b2788fe085a8cbb61');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 52, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212513, '{"key":"k27","value":"v","expires_at":"2027-01-25T07:46:52.513Z"}', '\x66223cf7168308f7326c8cc83caab3d8', '\xcc996733c7d2863424b4022c0b709cca2fd3376294e4a6b9336e22a66f8a3f23', '\xcfd7bb297eedcce005f4e725c0863dded99e2d59eed1bdc9a2eca11daf195273');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 53, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212528, '{"key":"k28","value":"v","expires_at":"2027-01-25T07:46:52.528Z"}', '\xb4e7d50380e2920eca498f847b30882a', '\x8882eb919a12dd50180a18cfeb03fcf7c24afbaece4dc368a59e142d6fcab410', '\x3b4730aaa5fed3526fce378cdc2c662ce6bd99e689beb03cb253742987f03403');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 54, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212541, '{"key":"k29","value":"v","expires_at":"2027-01-25T07:46:52.541Z"}', '\x11d90e2ceb9e35221495348bc6d8cbb6', '\x4495bc293bf860ae5db5dab79e9c7d93ec1a87dfbbfcf2e3d209ebda75285eab', '\x7e5939ff7c68a1ab86e6249d9ee19337a9e3bfc8498f5655410626afcfed0b05');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 55, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212554, '{"key":"k30","value":"v","expires_at":"2027-01-25T07:46:52.554Z"}', '\x24bc80a9e7e6ad832d70a9a1d0adc2eb', '\x672551506a20bb171fabdfa33877059301e682c4b8a3ca5c09cdb664ddc09d4b', '\x5fe43df8b03d39f5f40d9940b7cac46d4c00e8eeaf907cb627332dc820798196');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 56, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212573, '{"key":"k31","value":"v","expires_at":"2027-01-25T07:46:52.573Z"}', '\xaeb21d30bbe952954c0f2cb33af90490', '\xb247f8cb40f85f8f73b0094b0febd45f601431b7576be69e96de2236f3e0ef3c', '\x4fefc6868f8f6c608536e8c58c0d68ae36b26dfab432cb8731988fe94ac5efe8');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 57, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212588, '{"key":"k32","value":"v","expires_at":"2027-01-25T07:46:52.588Z"}', '\x878567b20f8a70ac7a0af85e19e07b27', '\x2fdbbe4c000eb7e66a7759aa6beb9288c88dfdbb15c1a46fa0f199004e9fe23d', '\x1c33bb34c7f41f945e12b686e7f886a536078a1b750ae0ab839b09f3fd5eae6e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 58, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212604, '{"key":"k33","value":"v","expires_at":"2027-01-25T07:46:52.604Z"}', '\xafdcf01a3d79e8d34cb7e0e7fc1998d3', '\x03968918751d196834863c7d745b7a1e2f421cdb43006eafe605e502a42f4ed6', '\x7bd2083947ab03068eae0bcce7d6e185ad9e70fa6e054f05fd4a6319e4bad674');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 59, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212618, '{"key":"k34","value":"v","expires_at":"2027-01-25T07:46:52.618Z"}', '\x1644efe88652a33aff64cbee583b5ff8', '\xf7f00a0768a0543bb67abcd0265dac5dc7ff0ce3bc10f5ad872b2bc2fd4de427', '\xeab911e58b911088314395bfe100585b6fb6c1d7e1ddc5731f82b23588a1384a');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 60, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212629, '{"key":"k35","value":"v","expires_at":"2027-01-25T07:46:52.629Z"}', '\xeb9156dfbd2cf71a61f2c45dd7f2ed1b', '\x3d5761976abba931ae2acfe45edd5dc469024269ef25fa9caf25f50a88c3d30e', '\xd087b6f219a373394e6263617af1512e5ee207d54ae860f08e124a5a3af36f18');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 61, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212639, '{"key":"k36","value":"v","expires_at":"2027-01-25T07:46:52.639Z"}', '\x01bd1060b4ec9e6e6852f5ec8a9d3793', '\x17156170bdf72b3c9ca233d235202ef50b3e9a447d4b649ac3350d1c953d9b17', '\xd461f5dc0f456e5f3e73afa4c16486f6bc25c8fc26e3d186d4935b7d68019ca4');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 62, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212652, '{"key":"k37","value":"v","expires_at":"2027-01-25T07:46:52.652Z"}', '\x4c817e17130fbfbdbe2824e906ec0bca', '\x65c6c0531271e2a6fc464363e0cd59ab6ab3ccd6ab6de89c4c39f5c4a12a675d', '\xf7f7bb08f7f56c8702c9ee345316751a479a743681a55b9be768bea60f3743e8');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 63, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212669, '{"key":"k38","value":"v","expires_at":"2027-01-25T07:46:52.669Z"}', '\x9bd4e620dc518ada57082b3906fa9fe7', '\x1b8b8069945868daf7318c7abe555dc53cb35a82acbea4a57ed567741e7dbd3f', '\xc87ab473d7f31b970609ac713e20308a0d4cd4e26ee8268f346c075f91f23c64');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 64, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212688, '{"key":"k39","value":"v","expires_at":"2027-01-25T07:46:52.688Z"}', '\x82d9734d5fe2d22ce1525715f6ab4f19', '\x89b5cb02c832437a0f067f2a62da00780424fc02cc53f911b84f884bc5a75365', '\x8b940c17bfba7ba11715a4ad20b57182dbe2aeccdd8fd901163c6c66197e72c4');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 65, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212700, '{"key":"k40","value":"v","expires_at":"2027-01-25T07:46:52.700Z"}', '\xd80abb8ad62b19c43a2f7d90863fe636', '\xe5487186396b813c68a597e4002ab6eb4a7f17c8499fd082f5ac156912976816', '\xadd6557d3ff47c3e8cce3129de425274e011dc6932bb6064b8db9c3b71297aed');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 66, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212720, '{"key":"k41","value":"v","expires_at":"2027-01-25T07:46:52.720Z"}', '\x0d79a6fca5dd191a3d1b4cced2746fe5', '\xdd39dd8aa9ac5fa02d2d3d4e1a53b731a6e9c71d376aeb95c3e83e2efffae9a3', '\x44b3e1d055ec0a0fe6f6d140881a8e249970db708bf8ee3601f774ebe9c824a9');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 67, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212733, '{"key":"k42","value":"v","expires_at":"2027-01-25T07:46:52.733Z"}', '\x6e1b2ce6001acce0829c778dc9210deb', '\xd132e81f82946a66d096b75f23c520f15b05221fbbc1bde42ad977e4461b78e1', '\x5ffde1a482936377c31384fdaf7fd3f7dccf19bad6096a2be1ce10c437764663');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 68, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212745, '{"key":"k43","value":"v","expires_at":"2027-01-25T07:46:52.745Z"}', '\x284d215ede6409d2d4951d5290bc653c', '\x50f59ccd8d79a5bd41da22b0f2401bdb11868975ebd683698b7f95a2b305e0c4', '\x2072b3d70e3a875c154629f143f4b9222e643703f48f9ace7e73c5398e98001f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 69, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212760, '{"key":"k44","value":"v","expires_at":"2027-01-25T07:46:52.760Z"}', '\x54e58d4c9d023590693a7e02b8a823e4', '\x1a2d35de12cd6d783952c198d36bb21f65b0e27aface46ee35448dac705dc92f', '\xefb861f1fb50f07ad8b5473001b1aeb427328d7d5c8ac9b0ba4533cade5bdd04');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 70, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212777, '{"key":"k45","value":"v","expires_at":"2027-01-25T07:46:52.777Z"}', '\xac68eade488b340a34a00cc5bdb72a65', '\xecfefb181310093b5ff04060bdc1ca90d4e751a5b9e7732d8b57f280c7fd6ca8', '\xba518d8460eefb1d0c03a3cf0e7004917f76b98fec6a6d03ccacb838e34e0dc5');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 71, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212789, '{"key":"k46","value":"v","expires_at":"2027-01-25T07:46:52.789Z"}', '\x733da879dbd126a642ed99b391aca519', '\xeba316b4d3acf39523c514ffa7669c9c781729bc56fa2206b0bbdd1c08005860', '\x3696b81939c7f9ba49b3ef0c479b398b84f6efc4fc842f9bf3684faf75c94787');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 72, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212799, '{"key":"k47","value":"v","expires_at":"2027-01-25T07:46:52.799Z"}', '\x75f409a454146b741342ac2e163cc9ed', '\x1b61602b3e02c3d9da26e2ae2d03ccdc92eae9d7ca6f7d9160f9f9483b4e8d26', '\x19ef6c22d285015107d1dfaea827dbbc6a0c770a3cda095874d110c1ee525279');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 73, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212812, '{"key":"k48","value":"v","expires_at":"2027-01-25T07:46:52.812Z"}', '\x08bcac2c4b9330f6b92440c76264ed53', '\xdc3be034a4129aad6f24f3972abbf420551bc1cba099735b28a018c41d548015', '\x9f82185fa553fdb1e1cfa28790b7b755f7ad6189fc23fbc4c1b829fbe1379bf8');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 74, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212824, '{"key":"k49","value":"v","expires_at":"2027-01-25T07:46:52.824Z"}', '\x1b221b29ca55790659188e8edaefea1e', '\xb6bd8de827b3e20911991ec9749d58378b2653130a40cb851d82b245ef4316c2', '\x15b87daa57a00178137c595e924558b5761b15964da1d25e2d7d214658af8019');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 75, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212837, '{"key":"k50","value":"v","expires_at":"2027-01-25T07:46:52.837Z"}', '\x25f3cc3fdf4d53d4ff0b88b971c86ce7', '\xc34d40e58215cfac2307a75ff05c88ddeef6ac995c5e53e06194082d0ab2d985', '\x0b3075fcfd86f8ea950ff2a87b8045a7bddea88eb1b29e15e115e36dafa0b1e2');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 76, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212853, '{"key":"k51","value":"v","expires_at":"2027-01-25T07:46:52.853Z"}', '\x1f82f38e39a2c3d5d8a4399c86224d39', '\x2da0155d8b4bed6cab7f4e48466d1710bfbb1add6dc389fca54e9a2d68d2b542', '\x165aa5815c58d59378f7c6a4601b3846e26a28669235d6fed9557657ec7706e6');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 77, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212865, '{"key":"k52","value":"v","expires_at":"2027-01-25T07:46:52.865Z"}', '\xe0d347ee764d19cd46f7c469a592885e', '\x82469702bb9ab24d95cff2cf5ffc984af6d860e6e9219a01f75d98640f0e3fa0', '\xd4921e1b6d9efb2bbdc8eac9e74b1a85e1dc8838127c0dae9da90cb95a913a7a');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 78, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212880, '{"key":"k53","value":"v","expires_at":"2027-01-25T07:46:52.880Z"}', '\xbfbaf4e61aeb3d43678abe17ba423e37', '\xb670ac7c64f08cdb0f682cdea5c09cf5622b436de2c66b8d353eead7e4b389f6', '\x407a7b1e616ff917fee95ff4b229f93392c9d9f884467f4a55b4f16636039eb9');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 79, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212892, '{"key":"k54","value":"v","expires_at":"2027-01-25T07:46:52.892Z"}', '\x7cae005f1f04d573b32ad0813cd13fa9', '\x27b73af7544bf6ea3ac9a9d52e9de4572b6a23aeb5946b38d05c0deb77d4dbe7', '\xd6465bf4325842187c522789dda6e047839bdd79ef3ed3f8ce6762571b164fe0');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 80, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212908, '{"key":"k55","value":"v","expires_at":"2027-01-25T07:46:52.908Z"}', '\xf1a34962abc3b43ff87f524af9d9a5fa', '\x4ca14faa121e8e5cf6833e04dadc0327683093bf5b5cfe222f221bd6f5b663f2', '\xbc2078bd2b6ca3fb284762fa5c63f640483fdfcaca123e0752d3680c11051905');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 81, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212921, '{"key":"k56","value":"v","expires_at":"2027-01-25T07:46:52.921Z"}', '\x395d3f66516405e0be3e0dcd718eae9f', '\xbc977db877ee9e1a229400000aa64a004dd752c2f66c41db0ee5870ed04d24a9', '\xcf89dc8ecfdc098f146fc990f3f95e33482931e6adecfefa9097d26f5d122f49');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 82, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212933, '{"key":"k57","value":"v","expires_at":"2027-01-25T07:46:52.933Z"}', '\xd09d0d89c41242d5fb2c8e56430e07d0', '\x469ab8ffe3178b6bd3876032cede69bdd4561f829b88c6895129a631dea58096', '\xcd17689026ee323d47bbdc659ec90c580ef227ebd53a3df0e8e0e6da826ec571');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 83, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212948, '{"key":"k58","value":"v","expires_at":"2027-01-25T07:46:52.948Z"}', '\x8e12db0e1ad64fdba88bda5489ff9b49', '\x65d536ade16362a893391fcde75a94516b01a9f8f67367ed46c24fc87992e684', '\x42e1d2a16282ad59dd1ea94615bb46fb0ee45981fac6c1b34d81e7c4cac6b557');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 84, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212960, '{"key":"k59","value":"v","expires_at":"2027-01-25T07:46:52.960Z"}', '\x2c6c4b588b6c444ee3b5f207874ea351', '\x17f2f3231fcdd55afeb7167d62c8bab594b1e3b8607b84ef7f27aede0ecaa670', '\x629d4a77749e45c575d48fdf2b2da267c4a802050b5613e4aca3cf7a0a3cb672');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 85, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212979, '{"key":"k60","value":"v","expires_at":"2027-01-25T07:46:52.979Z"}', '\xb229cda885515ba05f077fc22aae9d0c', '\xba6f5f6b7cc7d5b6d0762d965cac38823854381d3e21f3e2ab428bba169b8df5', '\xedae12a6397c9c933e7014115bac2805ed9705f97e54c8e6f5c29015841f4be6');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 86, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271212997, '{"key":"k61","value":"v","expires_at":"2027-01-25T07:46:52.997Z"}', '\x1374684dcf2f8543e527fe0b327472ab', '\xf6e781cf7a0b039e53ed9ba99792f7d8ebc39bbaf6b335bc4ff84f19b586d17f', '\x6f1387305b9f7ab15837b5bf0af418db133966ef75766055134f9e34d7745f8e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 87, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213013, '{"key":"k62","value":"v","expires_at":"2027-01-25T07:46:53.013Z"}', '\x2256aebb11618747ad91299b46df7508', '\x20b6c9b40d5630aaa9d86ca3636b702b83295547410b31506f3b1b101de15e6d', '\x40e3570c86fe9ff6dfd17367764b883cd013037b9c7a79c3fbb137993427b52b');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 88, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213026, '{"key":"k63","value":"v","expires_at":"2027-01-25T07:46:53.026Z"}', '\x1dc36bfa1d8a5f751846550b40cbefd7', '\xcaca0deb7528ed0cdbc4437cae7f479a41934fb83443ce48c9af27ebd543726d', '\x205a6f8c479c304e2dd99c7dbeff4d880c4aca71a3a90aedbefe7440f8bb2742');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 89, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213041, '{"key":"k64","value":"v","expires_at":"2027-01-25T07:46:53.041Z"}', '\x2572d9c9a15eddee051576064a6c8207', '\x79ddbe04e05d9b89ded5ee49d75a4515094425b5cb95a36639acddb868aada13', '\x983132adc9eaf14426d74af39b09f340db301ce9ba26a85cb16ce48fb4084ea3');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 90, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213056, '{"key":"k65","value":"v","expires_at":"2027-01-25T07:46:53.056Z"}', '\x4c4f7f7e34d5e1df273d1d233b5418a6', '\xb8a762f0ed1320463018dfa5e78ec8a7b74e13cc0fb49e8e9adb58c43013d0cf', '\xef8bc3d3c4523b0cd9a49906f5ca3ebce1d5b45029f51768915e94526e67cc91');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 91, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213072, '{"key":"k66","value":"v","expires_at":"2027-01-25T07:46:53.072Z"}', '\x7b9b2962ab4153afc731169f0a21d9d4', '\xfbdfddfa99e4edd9ae45ea00d9932e3620833fa993777040ae551b18b46c13ea', '\xbdbb0f0b86f9029fa53c30798d4271e9d7136f2c80105d5cfc10193eff5e2f6b');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 92, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213082, '{"key":"k67","value":"v","expires_at":"2027-01-25T07:46:53.082Z"}', '\x96c93688e66def48cecba283f391fbf0', '\x56c37d51c660f2a10f1e155a370a8aeb49fa6b5e261e7a3e8d24280ad0cbb7df', '\xe7392fa579b849b1aa82377cd0dfbf9e59d0ecfe0ca97b043fe25acf8075ed13');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 93, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213096, '{"key":"k68","value":"v","expires_at":"2027-01-25T07:46:53.096Z"}', '\xd38571e686d98bfa2d7cc314368691da', '\xdc21cf94f91c8dd3181cd88efb7e06ffc0f5d744586bb6000649718543aff00f', '\xeef5503481fba381ccb7f47b03eaeb0b9e91e8b8a7c7c1596be960b9f2104359');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 94, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213112, '{"key":"k69","value":"v","expires_at":"2027-01-25T07:46:53.112Z"}', '\xdd647f9b0696dd1fec0c65c30b88a3da', '\x09377fac24ffe6fbc88f52c3c0f1fcda682de452bb583143cdeb47f379999c9d', '\xf7e50cdfac73ce129fa94991580d4e3c216ecd76a33d5549ef2ebf6c0dde7d2f');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 95, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213124, '{"key":"k70","value":"v","expires_at":"2027-01-25T07:46:53.124Z"}', '\x523bc2bf66056172d801c2941ea264d5', '\xab5104da7fd24dc42ff294b8e77407831a5f6c7c49095334becc7ce8d34bce3f', '\x5c02f14a7ac3700b4f8346ac536dafae7d10e6d3cf555929d0b2a32275eac47e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 96, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213132, '{"key":"k71","value":"v","expires_at":"2027-01-25T07:46:53.132Z"}', '\xe9f373a5938c7f15fb96724a1d232b94', '\xc942ca40b6e6a9e3dd9f2451a43fae13b8cf50dc91a698198c0c6bbb1c4b719f', '\xa2ab58282e0a86a484e71233b92285195761f43c4c332efb961584bd6d7fe0f6');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 97, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213144, '{"key":"k72","value":"v","expires_at":"2027-01-25T07:46:53.144Z"}', '\x37c9214dd490a707b78b7c8ff4b80ce5', '\x9c43ba12b5a7e223697b7b86c9873a342983884ecf3b6c5a2e633e85f24130c7', '\x2370f6cf1eeb3715da259a383b2269678a28c676b6d7f7117140dad29889524e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 98, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213160, '{"key":"k73","value":"v","expires_at":"2027-01-25T07:46:53.160Z"}', '\xe7d1851f9fabf7c7fcb68260586aa1e3', '\xe9c208bd4bd25d40da50551a59e4e17ecf99bda44592551b1f609705ec6b25b6', '\x66409291208d00aa94cd17f2b9de17cad75997846c72a4a44b219ef87425f02c');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 99, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213175, '{"key":"k74","value":"v","expires_at":"2027-01-25T07:46:53.175Z"}', '\xb25cd8960329ee29335fb9552899eac6', '\x8ec0233d5ebca23f40d7c55e85ab1fa101095725b5389219f59815450def9a59', '\x5db13bbaaf17e52b78e5115e4aaed94f6c94bcfb4fe32a89451e821ecfa3edfb');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 131, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213680, '{"key":"k106","value":"v","expires_at":"2027-01-25T07:46:53.680Z"}', '\xd07af65dc80ebb4f6831b7231675179f', '\xc6b713d9cbb84cf57050f3d16f8cbde051991e23c993047418d3c3011d00a309', '\x239b2728799f58faca50b0d641ee9eb8918b68caefaaa92516b2a25abf47f945');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 132, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213696, '{"key":"k107","value":"v","expires_at":"2027-01-25T07:46:53.696Z"}', '\x1bec20ec01c9b88a38fa0e6245650f8d', '\x095c4eb09c15b654656d5d713c7677387e7eec09d5b05c0aa1a9c85c8af6a673', '\x4faee53e08489cc2777798e2ba34dfe0ea63c7402e6dc6d96fa456a3e7e39a6a');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 133, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213712, '{"key":"k108","value":"v","expires_at":"2027-01-25T07:46:53.712Z"}', '\xf1a437af81e170b7d8644f2a70721c43', '\x98484738baad821b10954fee89119695e5f87b245a8098bf16d106ae9c0c9f33', '\x9b3d6d7983ed80f02913b8946e868080cb625f866c7c97e18fc1b3e7a9f7bf18');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 134, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213728, '{"key":"k109","value":"v","expires_at":"2027-01-25T07:46:53.728Z"}', '\x341ca2829f438eeee18f463765f90e58', '\x7cb7258b5a60a5a517c11b6e209889ed1154065c7d2493b68de01591d49182b3', '\x7542256dbda89cff6f269bda0ddaf9d093c6e21733c2f088fd157ee1ee43e2ef');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 135, 1, 'webhook_changed', NULL, 1798271213753, '{"webhook_id":"ae72e3e9-4f72-40e8-8f9c-2cfe1c770b51","events":["agent_silent"]}', '\x139f77bbf5666c00d5a51fea27da7f40', '\x34a34e8608d6cc7e7110e19753a82ef4fef2a42dd78a6c9618516c5c2c539d7d', '\x38ce53bc77b76e77231f122ea0ac20e78072561e14c58b2bc84ecb58751e6088');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 136, 1, 'capsule_sealed', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213786, '{"version":"1","goal":"Send December''s invoices","next":"Batch 7"}', '\xc8787bef42c5f46da0961374a81c62b7', '\x9b94ae92b2601cded8c5e0fd1d101466879dd6c5a6fa5db774ce553f7a97eb3f', '\x00ec85aea9c6e88f4d8057fc685c0e17c111b19468944788f9fa44d15893d37d');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 137, 1, 'session_closed', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213786, '{"by":"agent","succession_policy":"successor_allowed"}', '\x76f43f1c6a4e295b65ad9f1033cc7382', '\x72b5dd48b85dd3e4649782c18f7c5a5d5d989215b70d5b1534f471f10b4aaa2b', '\xacc6ba8e3c85ff159fc44fbfb1627d9aaadbf886389c013039b953f84e2bfff7');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 122, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213513, '{"key":"k97","value":"v","expires_at":"2027-01-25T07:46:53.513Z"}', '\x89f28319c42463e8f1c7323faa1372f5', '\x9cfc339d28554ae98074939120e8927b0e474c7da0f1a9067f32bd2f69c8634c', '\x553b9889fe1c7fa7beb845ed3bff834c64f6d3c4cbd8a60b7057262c937d9dc0');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 123, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213532, '{"key":"k98","value":"v","expires_at":"2027-01-25T07:46:53.532Z"}', '\xb3236ed55df8dd96587e11d4d69ba91d', '\xfb7e8484c59492e7a8cdd60ec0eb74be915f7e6e1a50362d212a3a0e527ff8a3', '\x4f622f74d253bbe242a62318bf2d8fdc539ffeeed6eaa93a1f563914ab1ba39e');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 124, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213545, '{"key":"k99","value":"v","expires_at":"2027-01-25T07:46:53.545Z"}', '\x878052f57e84fec5feedd80aa13021b7', '\xd26ee3cdd95fa8c429b14c573dff692f15412ddb2b89294bfc7399afeca5105a', '\xefd5fa7c25ab129aec4fb49dc8533af465ffebe35b4c039e451b9a643eef8cfc');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 125, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213560, '{"key":"k100","value":"v","expires_at":"2027-01-25T07:46:53.560Z"}', '\xb653d8578cf19b13484e08e81825eda4', '\x4f0a35686323df34414fe40920c315ee799372e3d6aed98bc2f608d6db3e01ca', '\x9e668b5bfa7429fabe0adf77030f7458c6332183ba00b2fd863c1411b31b9b22');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 126, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213577, '{"key":"k101","value":"v","expires_at":"2027-01-25T07:46:53.577Z"}', '\x14e2ab53d6f54f710e57545b4c6c62b6', '\x18289d5e8498062dd4788fa38c612a0046799ee22084eb44ce7e4dd9f39499d7', '\x9f4c906a84b4cdcd5f5550efaa57cf9aeaf6e4d55847d5c7fc7ddee3dd23d176');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 127, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213590, '{"key":"k102","value":"v","expires_at":"2027-01-25T07:46:53.590Z"}', '\x33d821a26ba536c490ca2963af98bd69', '\x908778300b5a5f96f40d9e17c250e3b17caf1a69c55d0111887cf24f57a18ea8', '\x1f3865c49e1722874dec915f10f3266d3b4f447726d037b44f579b694ffc6659');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 128, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213606, '{"key":"k103","value":"v","expires_at":"2027-01-25T07:46:53.606Z"}', '\x203d71de0a6a8c563ea3e03354819041', '\x1008db4f5e172afb23258107c23d2eeab9f21d4291302323038e39bd6473a1a6', '\x8f068e5d8d7bc0dc1668dd9078442a5f6d3a7bed03d17377100346bed94303b2');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 129, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213645, '{"key":"k104","value":"v","expires_at":"2027-01-25T07:46:53.645Z"}', '\x7fe539043ece0531b80970eac0d1cc90', '\xf7b35653f669590ef55cf73e041dc8aa334483f11f95eb7d74140ae79f508c98', '\xc1cea63f6acbdfc929c950dc1763042f621373f8b87cb04b8f8d925cc5376ea6');
INSERT INTO delx.events VALUES (1075291174562940141, 'ada', 130, 1, 'memory_kept', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', 1798271213661, '{"key":"k105","value":"v","expires_at":"2027-01-25T07:46:53.661Z"}', '\x818980523114bc99511568a27fe92fd1', '\xcb7b799ab38f8d2846bfd70b3f9ebb8427580edf575b555d3df81a2aee749c46', '\x7b09162b10597c7a1905bb4a2c8b177c04ff2bdd5d37de48e1c259d11e417d06');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 2, 1, 'state_described', '54c11c4b-a464-4325-b335-e762575eb429', 1798271199110, NULL, NULL, '\x1c79302a0f2c92f689881e8df4f552bdd021c973a65b8baeb7a7ad2376e85b2b', '\xa2e8d44080ce6e210977a48b261b3cfccffe8f4f4c1380c23946b398411c50a4');
INSERT INTO delx.events VALUES (1075291174562940141, 'bo', 18, 1, 'erased', NULL, 1798271213832, '{"first":2,"last":2,"include_seals":false}', '\x4ff6825b888207993d7544e4ea6e9d11', '\xa338bafbd42900738a2d3dbe6ddd7059379d7348eb12e740b54e800e3d01f1d7', '\x72361932c14726b83842d5e1d845190bd4122bf05d1ac21b96082d9703b990e5');
INSERT INTO delx.fleet_keys VALUES ('819a1d71a325', 1075291174562940141, '\xb702928d66187e0ee661968a0b12eebbf49466797d91f95716e41536bf261ba6', 1798271199011, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (1075291174562940141, 'team');
INSERT INTO delx.incidents VALUES (1075291174562940141, 'ada', '01a2b150-e912-7cf6-8807-14ba7c3a16cb', 'v1-b5770e5636eefebd', 4, NULL, 0, '\xdc0017c41001a2b150e9127cf6880714ba7c3a16cbb376312d62353737306535363336656566656264d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e20686173206578706972656495a972656a656374696f6eae61757468656e7469636174696f6eaf6e657665725f756e6368616e67656493ac546f6b656e45787069726564a84854545020343031a3474554cb3fef0a3d70a3d70ac2a762696c6c696e670407cf000001a2b150e912cf000001a2b150e954cf000001a2b150e954c410d83f2465dfc24f59acc53034aadbbb24010000c290c293a361637496b4617574682d726566726573682d65787069726564d97f476574206120667265736820746f6b656e207468726f75676820746865206e6f726d616c2072656672657368206f72206c6f67696e20666c6f772c20616e64206d616b652073757265207468652072756e6e696e672070726f63657373206c6f61647320697420696e7374656164206f66206120636163686564206f6e652ed929416e206964656e746974792063616c6c20737563682061732077686f616d692073756363656564732ec2a8706c6179626f6f6b93000000c09000019193b1746578742d656361373631643438333537ab41736b656420616761696e01');
INSERT INTO delx.incidents VALUES (1075291174562940141, 'bo', '01a2b150-e970-7534-a85a-e56becf08d17', 'v1-cabc60e0f927f580', 3, NULL, 0, '\xdc0017c41001a2b150e9707534a85ae56becf08d17b376312d63616263363065306639323766353830b74e6f207370616365206c656674206f6e2064657669636595a56572726f72a96469736b5f66756c6caf6e657665725f756e6368616e67656491a86e6f207370616365cb3fef0a3d70a3d70ac2c00304cf000001a2b150e970cf000001a2b150e970cf000001a2b150e980c41054c11c4ba4644325b335e762575eb429010100c29192a442617368a46d616b65c293a361637496af6469736b2d66696e642d7573616765d96c46696e64207468652066756c6c20766f6c756d6520616e6420776861742066696c6c732069742028606466202d68602c20606466202d69602c20606475202d786860292c20616e64207768657468657220736f6d657468696e67206973207374696c6c2067726f77696e672ed92e596f75206b6e6f772074686520766f6c756d6520616e6420697473206c61726765737420636f6e73756d6572732ec2a8706c6179626f6f6b93000000c090000090');
INSERT INTO delx.lessons VALUES (1075291174562940141, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798271199981, 1800863199981, '{"cause":null,"words":"renew earl","scope":""}', '{"author":"Ada","created_at":"2026-12-26T07:46:39.981Z","position":22,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-25T07:46:39.981Z"}}');
INSERT INTO delx.public_keys VALUES ('\x38e1eefde0625c5178bdbfa4b71f8811c28d05d2fdb432d6def4b6f815e6d3b7', 1798271198591);
INSERT INTO delx.pulses VALUES (1075291174562940141, 'bo', 1798271212063, NULL, 0, '{"beat_at":"2026-12-26T07:46:52.063Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-26T07:46:52.063Z","recorded":"healthy","events_on":[20813,3]}}', NULL);
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 1114 1144 1161 1171 1182 1192 1202 1245 
249e0246a=213 
2d211cbf2=1182 1245 
2fdc94df1=313 
50cae0486=1171 
592bda7bb=963 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 1, 128, '
c438215e=403 
1a0c4ce19=953 
33528f5aa=723 
529041cdf=1182 
6a4e28d88=513 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 2, 128, '
fb97c917=793 
1e6ed0caf=1182 1245 
2b2e9b3e6=443 
58bde3139=223 
7c4599b8c=923 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 3, 128, '
26d86b426=1192 
5099eef75=743 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 4, 128, '
30657a85b=913 
3076d6a9b=123 
677270279=673 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 5, 128, '
2852e28d7=643 
3bb569422=603 
43d95d5e6=763 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 6, 128, '
24c0e7b7=1013 
15049486e=03 
58fcc8ded=263 
5f477bc9c=1114 
748343afc=343 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 7, 128, '
136e5cd84=463 
3563b615a=373 
64855b52a=863 
6496b776a=113 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 8, 128, '
257729dc8=43 
4c3c3745e=243 
6fd54a0f1=573 
7f3d3f1b3=1182 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 9, 128, '
1de17135=193 
d1ca9abc=293 
13f732376=1245 
366bef486=1023 
49247553d=33 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 10, 128, '
1092a4275=703 
18a53c1f9=853 
18b698439=63 
23f52adc0=583 
478e3da53=533 
4e2114f07=1114 
698396e29=423 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 11, 128, '
35fdf7e04=203 
6cf9915e2=813 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 12, 128, '
413c8a78b=323 
6a8bd0155=993 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 13, 128, '
da58f526=933 
2119722b1=783 
2b6c427b3=943 
3c8e90d80=453 
40953b03b=1202 
4387125f7=1245 
44b284f44=733 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 14, 128, '
35025ca29=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 15, 128, '
37ae97f7a=1245 
4c136dab9=1245 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 16, 128, '
12a3cae25=393 
39b2d8271=653 
41c5701f5=883 
41d6cc435=133 
4d155edbc=633 
70ae71a4f=483 
78d265c13=683 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 17, 128, '
5f1e2be00=173 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 18, 128, '
13ac04151=1003 
157275e8e=1144 1192 
26648a208=13 
30099a110=1202 
46c3abaf4=363 
6a5cbe787=273 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 19, 128, '
1353fa8b=563 
24ce5271e=473 
36d71f762=53 
38be75bca=1245 
525d9a471=153 
75e550ec4=873 
75f6ad104=83 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 20, 128, '
133e0cacf=183 
3c39db21e=1182 
4215b20e9=553 
4a39a62ad=833 
5d9c2cdf8=253 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 21, 128, '
1e7c9f456=303 
2a168ddd3=73 
4168fbd51=1192 
47ac2aa5f=1202 
47cbe4e20=973 
58ee333ed=503 
7ae38c7c3=413 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 22, 128, '
1c0eddfc9=1245 
21f299c0f=713 
7e5986f7c=803 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 23, 128, '
3f39f95da=753 
475ded79e=233 
51f05a2d8=1171 
529c80125=333 
7bebc5aef=983 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 24, 128, '
56127a8de=663 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 25, 128, '
1f0584ec0=903 
2a5573a87=613 
327967c4b=773 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 26, 128, '
3508bfd53=1202 
3e87c09af=1161 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 27, 128, '
20e673e9=493 
a325b5ad=693 
2403c07bf=383 
532565b8f=893 
63234e161=353 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 28, 128, '
3a7f61702=1161 1192 1245 
5336c1dcf=103 
5e7554756=623 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 29, 128, '
12d782b76=1144 1171 
37c47fba2=23 
4aa0d413a=1192 
707e2179a=163 
7bbcb4121=283 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 30, 128, '
7454685e=843 
756a2a9e=93 
250bf9aeb=1033 
362e480b8=523 
5823a148e=433 ');
INSERT INTO delx.segments VALUES (1075291174562940141, 'ada', 31, 128, '
129535425=593 
5375a7a83=543 
5b999bc47=823 
63bd8fe0b=143 ');
INSERT INTO delx.sessions VALUES (1075291174562940141, 'ada', 'd83f2465-dfc2-4f59-acc5-3034aadbbb24', '', 1, NULL, '\x9cc410d83f2465dfc24f59acc53034aadbbb2497c0c0c0a762696c6c696e67c0a132c001cc89cf000001a2b150e769cf000001a2b15120daa56167656e74c297cc84010101930100010101a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.sessions VALUES (1075291174562940141, 'bo', '54c11c4b-a464-4325-b335-e762575eb429', '', 1, 499519, '\x9cc41054c11c4ba4644325b335e762575eb42997c0c0c0c0c0c0c0010ecf000001a2b150e786cf000001a2b150ead5c0c29705010101930000000000c0c090');
INSERT INTO delx.streams VALUES (1075291174562940141, 'ada', 134, 137, 'billing', 1798271213786, 65, NULL, NULL, 0, 'Ada', 'bd871157-fbd7-4024-a76d-9c50bee643c5', '\xacc6ba8e3c85ff159fc44fbfb1627d9aaadbf886389c013039b953f84e2bfff7', '\x9ccf000001a2b150e769cf000001a2b15120da01c410d83f2465dfc24f59acc53034aadbbb24a762696c6c696e6795b07265636f676e6974696f6e5f7365616cad736f756c5f646f63756d656e74ad636f6e74656d706c6174696f6eaf66696e616c5f74657374616d656e74af636f6d70616374696f6e5f7269746501018083af737461626c655f6964656e74697479cf000001a2b150e769b07265706f727465645f6f7574636f6d65cf000001a2b150e92dae7365616c65645f63617073756c65cf000001a2b15120daa972656a656374696f6ec0', '\x9cc410d83f2465dfc24f59acc53034aadbbb2497c0c0c0a762696c6c696e67c0a132c001cc89cf000001a2b150e769cf000001a2b15120daa56167656e74c297cc84010101930100010101a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.streams VALUES (1075291174562940141, 'bo', 17, 18, NULL, 1798271212063, 60, NULL, NULL, 0, 'bo', '70227f12-2c3b-4346-b28e-8253102af1fe', '\x72361932c14726b83842d5e1d845190bd4122bf05d1ac21b96082d9703b990e5', '\x9ccf000001a2b150e786cf000001a2b1511a1f01c41054c11c4ba4644325b335e762575eb429c09000018080a56572726f72c41001a2b150e9707534a85ae56becf08d17', '\x9cc41054c11c4ba4644325b335e762575eb42997c0c0c0c0c0c0c0010ecf000001a2b150e786cf000001a2b150ead5c0c29705010101930000000000c0c090');
INSERT INTO delx.tallies VALUES (1075291174562940141, '', 'opened', 499519, '', 'authentication', 1, 1, 66, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1075291174562940141, '', 'opened', 499519, '', 'disk_full', 1, 1, 16, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1075291174562940141, '', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 66, 1, 0, 0);
INSERT INTO delx.tallies VALUES (1075291174562940141, '', 'last_seen', 20813, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 16, 1, 0, 0);
INSERT INTO delx.tallies VALUES (1075291174562940141, 'billing', 'opened', 499519, '', 'authentication', 1, 1, 66, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1075291174562940141, 'billing', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 66, 1, 0, 0);
INSERT INTO delx.votes VALUES (1075291174562940141, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798271199533, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (1075291174562940141, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829807199572, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.webhooks VALUES (1075291174562940141, 'ada', 0, 'ae72e3e9-4f72-40e8-8f9c-2cfe1c770b51', NULL, 0, '{"id":"ae72e3e9-4f72-40e8-8f9c-2cfe1c770b51","callback_url":"http://127.0.0.1:34907/healthz","secret":"f733dd96e92f41a0b599eb1f05c517f23885610d9a1d6bbef9a6125a096fd734","audience":"agent","rules":{"events":["agent_silent"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-26T07:46:53.756Z"}', NULL, 0);
SELECT pg_catalog.setval('delx.tally_log_id_seq', 4, true);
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
