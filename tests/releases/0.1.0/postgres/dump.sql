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
    state text NOT NULL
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
    state text NOT NULL
)
WITH (fillfactor='60');
CREATE TABLE delx.streams (
    fleet bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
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
    state text NOT NULL,
    session text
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
INSERT INTO delx.agent_tokens VALUES (7028014320940512275, 'ada', '\x7478a3c7a37fb4cc822a1bcc7eac228a6e5a65f326f43cda5883aaed61781e9e');
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '8', 8, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'seal', 'dde4f8f4-cf8f-4df3-8096-b61287ac328a', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '9', 9, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'quotes', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'question', '10', 10, NULL, 1800811273911);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'soul', '', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '13', 13, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '14', 14, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '15', 15, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'dyad', 'aac3318db208dd5258d4a5bf', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '17', 17, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'ritual', '17', 17, 'aac3318db208dd5258d4a5bf', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '18', 18, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'outbox', 'ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '20', 20, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'outbox', 'b57658e9-3995-4987-a40e-942084501473', 21, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'lineage', '24', 24, '8ee323f9-de0b-4100-b3f6-c54040079d32', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'testament', '', 24, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k0', 25, NULL, 1800811286048);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k1', 26, NULL, 1800811286055);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k2', 27, NULL, 1800811286061);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k3', 28, NULL, 1800811286067);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k4', 29, NULL, 1800811286073);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k5', 30, NULL, 1800811286079);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k6', 31, NULL, 1800811286084);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k7', 32, NULL, 1800811286089);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k8', 33, NULL, 1800811286094);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k9', 34, NULL, 1800811286098);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k10', 35, NULL, 1800811286103);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k11', 36, NULL, 1800811286107);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k12', 37, NULL, 1800811286112);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k13', 38, NULL, 1800811286116);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k14', 39, NULL, 1800811286120);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k15', 40, NULL, 1800811286124);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k16', 41, NULL, 1800811286129);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k17', 42, NULL, 1800811286134);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k18', 43, NULL, 1800811286139);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k19', 44, NULL, 1800811286144);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k20', 45, NULL, 1800811286148);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k21', 46, NULL, 1800811286153);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k22', 47, NULL, 1800811286157);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k23', 48, NULL, 1800811286162);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k24', 49, NULL, 1800811286167);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k25', 50, NULL, 1800811286171);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k26', 51, NULL, 1800811286176);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k27', 52, NULL, 1800811286181);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k28', 53, NULL, 1800811286186);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k29', 54, NULL, 1800811286191);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k30', 55, NULL, 1800811286195);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k31', 56, NULL, 1800811286200);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k32', 57, NULL, 1800811286205);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k33', 58, NULL, 1800811286210);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k34', 59, NULL, 1800811286215);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k35', 60, NULL, 1800811286220);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k36', 61, NULL, 1800811286224);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k37', 62, NULL, 1800811286229);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k38', 63, NULL, 1800811286234);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k39', 64, NULL, 1800811286239);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k40', 65, NULL, 1800811286244);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k41', 66, NULL, 1800811286249);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k42', 67, NULL, 1800811286253);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k43', 68, NULL, 1800811286257);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k44', 69, NULL, 1800811286261);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k45', 70, NULL, 1800811286265);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k46', 71, NULL, 1800811286269);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k47', 72, NULL, 1800811286273);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k48', 73, NULL, 1800811286278);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k49', 74, NULL, 1800811286282);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k50', 75, NULL, 1800811286286);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k51', 76, NULL, 1800811286291);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k52', 77, NULL, 1800811286295);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k53', 78, NULL, 1800811286299);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k54', 79, NULL, 1800811286303);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k55', 80, NULL, 1800811286307);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k56', 81, NULL, 1800811286311);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k57', 82, NULL, 1800811286316);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k58', 83, NULL, 1800811286320);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k59', 84, NULL, 1800811286324);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k60', 85, NULL, 1800811286329);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k61', 86, NULL, 1800811286333);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k62', 87, NULL, 1800811286337);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k63', 88, NULL, 1800811286342);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k64', 89, NULL, 1800811286346);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k65', 90, NULL, 1800811286349);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k66', 91, NULL, 1800811286353);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k67', 92, NULL, 1800811286358);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k68', 93, NULL, 1800811286362);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k69', 94, NULL, 1800811286366);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k70', 95, NULL, 1800811286370);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k71', 96, NULL, 1800811286374);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k72', 97, NULL, 1800811286377);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k73', 98, NULL, 1800811286381);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k74', 99, NULL, 1800811286385);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k75', 100, NULL, 1800811286389);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k76', 101, NULL, 1800811286392);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k77', 102, NULL, 1800811286396);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k78', 103, NULL, 1800811286400);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k79', 104, NULL, 1800811286403);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k80', 105, NULL, 1800811286407);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k81', 106, NULL, 1800811286411);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k82', 107, NULL, 1800811286414);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k83', 108, NULL, 1800811286418);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k84', 109, NULL, 1800811286421);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k85', 110, NULL, 1800811286425);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k86', 111, NULL, 1800811286428);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k87', 112, NULL, 1800811286432);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k88', 113, NULL, 1800811286435);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k89', 114, NULL, 1800811286439);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k90', 115, NULL, 1800811286442);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k91', 116, NULL, 1800811286446);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k92', 117, NULL, 1800811286449);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k93', 118, NULL, 1800811286453);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k94', 119, NULL, 1800811286457);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k95', 120, NULL, 1800811286461);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k96', 121, NULL, 1800811286465);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k97', 122, NULL, 1800811286469);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k98', 123, NULL, 1800811286472);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k99', 124, NULL, 1800811286476);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k100', 125, NULL, 1800811286480);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k101', 126, NULL, 1800811286483);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k102', 127, NULL, 1800811286487);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k103', 128, NULL, 1800811286490);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k104', 129, NULL, 1800811286501);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k105', 130, NULL, 1800811286505);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k106', 131, NULL, 1800811286509);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k107', 132, NULL, 1800811286513);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k108', 133, NULL, 1800811286517);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'memory', 'k109', 134, NULL, 1800811286521);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'ada', 'capsule', '', 136, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '13', 13, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '5', 5, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '6', 6, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '7', 7, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '8', 8, '9c731322-7566-4d55-b7c0-e40307d25805', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'ritual', '10', 10, 'aac3318db208dd5258d4a5bf', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'dyad', 'aac3318db208dd5258d4a5bf', 9, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'inbox', 'b57658e9-3995-4987-a40e-942084501473', 14, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'inbox', 'ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38', 12, NULL, 0);
INSERT INTO delx.bookmarks VALUES (7028014320940512275, 'bo', 'delivered', 'b57658e9-3995-4987-a40e-942084501473', 14, NULL, 1799428873999);
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 1, 1, 'session_opened', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273710, '{"controller_id":"billing"}', '\xb7475271613713cac7ba522bc185981c', '\xa47cab1cf6b49e638cf6634590dd55317e195483e82a18f12602d4ff8daf8228', '\xc1ab575bfd2f6ff8620a991f9227c8d4515853b8e18889f0340d1f45d9eb79b9');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 2, 1, 'agent_registered', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273710, '{"token":"issued"}', '\x711454b0a651dd705f52dea507b22c44', '\xd1d11343c4dbcd054d4761cc8fa7dd2bd0fb8514a82c13180b57b87862adefc2', '\x84edcccf285d6ef8ea163a685dde22ad8a46c0808aa3e04a84b75bbadc37be3a');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 1, 1, 'session_opened', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273722, '{}', '\x4ede4be6df32078a5ff44e1491c6f233', '\x77db1674b26b12dc152a02a75787d5d0be92c43c05aaa2bf866f69e244d37a17', '\xf09357950be181fef3812db8631d823ab3612399d6b0f84274292e2a47cc563d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 3, 1, 'session_rejoined', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273830, '{"run_id":"2"}', '\x709c43b3f717b6c2c35eea7c195bf8c2', '\x1f253749a477ecf32b3e847dca6a4844c17d7321bff172b3399ede43f6b807e6', '\x1a5b02dd047b901a1a62bd3b10d814d21a5bd2b171aef79ac214343db4aec03a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 4, 1, 'failure_reported', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273840, '{"incident_id":"01a2ae38-9670-77db-99d2-68b74454fd2a","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\x8892a20930f7c695032545329b1b2799', '\x094180c14f331ed9037e678a8a2a19f4b063ccdd71ec01e65ce9fe92bf5f46ea', '\xc84c1dc45fb6ba22e6872e11e5980c1658a3db02687f301b97b6aec8e078ab72');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 5, 1, 'outcome_reported', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273853, '{"incident_id":"01a2ae38-9670-77db-99d2-68b74454fd2a","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\x4f0eba5f7b2bf77b3ce98ac857f6a9b7', '\x9b6683123c461ef8bf8b6a4daa3de010bd05add9daed2d83f03c0d9a5bbfc637', '\x415e41cc457e128f1204f73b32d8cca9bacfbf7ea22eef434e833932f36fd69b');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 6, 1, 'plan_offered', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273853, '{"incident_id":"01a2ae38-9670-77db-99d2-68b74454fd2a","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\x8d9f9e19ce66326dee176170f64d7cb1', '\xcc9f6b3ffeb7980f8f8dee7ea0100f4cffe53644f715dc18f029b52d82ce1eac', '\x63f834a7f7d27c3e7d666abc26eaf7f41d4c4cbd1b4a4c7ef1eb5feb6d6b1324');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 7, 1, 'outcome_reported', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273867, '{"incident_id":"01a2ae38-9670-77db-99d2-68b74454fd2a","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"metrics":{}}', '\x2f614c7c37f2bd4112fc8bc67a814445', '\x1bca18f2d9a51cf9f1b261b5bdde88468eb91691080285b750cf1b08b7e76617', '\xb08e4ec395d50af58b4f1d68ac6a3b160bf4a299a44c96c4d8db60b9377692a5');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 3, 1, 'failure_reported', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273880, '{"incident_id":"01a2ae38-9698-7a52-87cf-503076cc76b7","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\xab1db4642522a7b38be549bc21c811c7', '\x92d45f510d303b81bd89a2c2bc6541d0136e10a670cdb1a0d1184fdf94c4d0dc', '\x4d6daa2b5002af2ea097f23917b536054a9090479aa644032a413da974353490');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 4, 1, 'incident_watched', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273887, '{"incident_id":"01a2ae38-9698-7a52-87cf-503076cc76b7","sighting":"cleared"}', '\x3890c9048b2a633337f614273c1121c2', '\xaa853d13a9c54b7dc8ca933fde53623990eada433aef24e11ddccd84a2ce1d4b', '\x0ffb4e06d7d7b07ae7aef5ddc6d6e57f851239d2b0412848d7a6d937e84dc867');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 8, 1, 'recognition_seal', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273895, '{"seal_id":"dde4f8f4-cf8f-4df3-8096-b61287ac328a","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":null,"declined":false,"witnesses":[],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key"}', '\x716ddb5d19ab5aed2ea20c4ade95bc12', '\xa746fc56e0195567b29ce165b41c91533e31f46bf9ea02beb1100c9a981ebfe4', '\x87038b3ebae1f66403cc0f86b1b906af0af954abac0ac3f4024ab6448ffd6ed3');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 5, 1, 'mentioned', NULL, 1798219273895, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":8,"hash":"87038b3ebae1f66403cc0f86b1b906af0af954abac0ac3f4024ab6448ffd6ed3"}}', '\xbb9c17d82009a6577a5b0a273ac7e533', '\x733e467ad104ca83d36079b793c476b4fd22d27821130c1fb453a42e9845d069', '\xeb1ece72c923bae44176a186facae3d02b9851618cb2bc6ab2f9f81890ce9ba4');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 9, 1, 'honor_compaction', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273904, '{"preserve_quotes":["Invoices go out on marzipan day"],"compaction_reason":null,"mode":null,"note":null,"summary":null,"owes_brief":false}', '\x7ca220203e12a4e6d28c96ef470a7035', '\x3016a0840e865941e6c814b829e76943ef090f6533349a33548193dd8f07efec', '\x92150c42aea0655a3edc41b9562c36037abf9297336c477d62c11a5dd76b99fa');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 10, 1, 'question_held', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273911, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-26T17:21:13.911Z","open_until":"2027-01-24T17:21:13.911Z"}', '\x076f8f4d53660c1ef12351ec43ace7f8', '\x92b273319a2353f5c8d1d6ce5c7f4b751c9d5521a1531470c709ffad2b8f9f8c', '\x3767bb868034f093681eb2fb16df92946b6b72b95ea199f247f8140161c8972e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 11, 1, 'reflected', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273918, '{"prompt":"What went well?","intensity":null}', '\x27bafa6611c36144f5b6aaaa1fd54990', '\x2fa6ec3a9562f80eafd0983886530e5bfc5c3a8f911e84da11f95b584ce89fa5', '\x7e9992506d240f96a1a980cafc5dc1e1734e48d7244962715d8e1c9b78901f0d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 12, 1, 'soul_revised', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273926, '{"version":1,"document":"I send invoices.","focus":null}', '\x42f27d48fc88d794f7cd1e4346f8a7e8', '\x06f33818bc4e79fef72d9bdb37eb958eb80e43f38ec6a7b35261e1ca5f72eae2', '\xe14c189572b2747fae06808d4ff92289dc88e2bd8def38698db3397c26283215');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 13, 1, 'identify_successor', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273935, '{"for_agent_id":"bo","text":null}', '\xf265f211a43f3aa7eea8b701af0a172a', '\xc18143e5e48a4dc0b9823d9f7566c2339d428fe43dfc4f5075010d8ebc86f51f', '\x6da53c8475cd11427f5a431e9cd652912c35ef0da27c0151eebd9070877779b2');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 6, 1, 'mentioned', NULL, 1798219273935, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":13,"hash":"6da53c8475cd11427f5a431e9cd652912c35ef0da27c0151eebd9070877779b2"}}', '\x7064a2e5703a576cc8d6c115f0fa3552', '\x04a5ea877570efb69358913f41eaf0ded7440a46c99568db502c3bb158464c1f', '\x8b09739c2b6bc580a266dde868464afb8cfc2ddff441a505db83ba9b9db6c244');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 14, 1, 'blessing_without_transfer', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273943, '{"for_agent_id":"bo","text":"Go well"}', '\xd8342482748a28ccef00e13d73da78b5', '\x87041d1ed114ac078c7a68d828b20eecd892a3f6ade4f1061b2a4626705c1f37', '\x1a6623293b52504db01c0382292ff866b61eff059643cbb8fa0f25b6f903e332');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 7, 1, 'mentioned', NULL, 1798219273943, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":14,"hash":"1a6623293b52504db01c0382292ff866b61eff059643cbb8fa0f25b6f903e332"}}', '\xdb615f6d02d9b319bb36d05cd0a7cfda', '\x57cc3dcb9334fb04f09e79dd1a7b7a6add59f3772cda49827091f2bed862a9dd', '\x39e9e946037c927661e29ab8fc04df210102949c3a249a5381205d1007bb2b6a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 15, 1, 'peer_witness', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273950, '{"target_agent_id":"bo","target_session_id":"9c731322-7566-4d55-b7c0-e40307d25805","witness_mode":"presence","focus":null,"quoted_positions":[],"authenticated":"fleet_key","consent":{}}', '\xfccc28cc9c5a5aca5a04c2c084f7625d', '\xfb319888ab3bcce33b811acc2b2d190406b1c858404273d2dc4a61efc6a5b58e', '\x1baea57562d872ed6a63b6329937b01a9fd46206f976de9617655bdfd2382ac5');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 8, 1, 'mentioned', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273950, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":15,"hash":"1baea57562d872ed6a63b6329937b01a9fd46206f976de9617655bdfd2382ac5"}}', '\x35bd25a22aa5962ef4ec1f5c85c93705', '\x3ec83b09cef27cbabd215b06082dc99c226cd4f646a20bc9f6dfb45abd90d498', '\xfc7d0d675699e0e537efc7b30d5ab7f86614a756cc30c145cb835c9e516dd4a7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 16, 1, 'create_dyad', NULL, 1798219273957, '{"dyad_id":"aac3318db208dd5258d4a5bf","partner_id":"bo","partner_type":"human","shared_intent":null,"consent":{}}', '\x0d23139b1e419920c84939177a2b6f6f', '\x0baa5438edd3018a32577616ef16f5ce19b1c0af166617371c193905219eefec', '\x4b93e7182c166bea322ebd780c9968c1b15eee1c6a1068841e184b6e799c5588');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 9, 1, 'mentioned', NULL, 1798219273957, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":16,"hash":"4b93e7182c166bea322ebd780c9968c1b15eee1c6a1068841e184b6e799c5588"},"dyad_id":"aac3318db208dd5258d4a5bf"}', '\x7f4ea63287aceb6a1049d7aeef03fc13', '\x79c585dab1f36a586eab9395a9a49bcd748d1d96f0d4c4c85c6c2405c9bd67e8', '\x15ef8eb6e08eb7413b07999b23dbab6c4015b8ea180ad7a9a826957d4bcda379');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 17, 1, 'record_dyad_ritual', NULL, 1798219273965, '{"dyad_id":"aac3318db208dd5258d4a5bf","ritual_name":"review","content":"Weekly"}', '\x68deacdc3e3340e5db42d56d96b91bb4', '\xa845605e1ab91572b74d6271e3bbf0c9286111f593e4f768d7c8215330153063', '\x1def2f5633c4633b38ad8f4ddffaa98a5b38d1afff8b26161f60d5d6db9ae841');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 10, 1, 'mentioned', NULL, 1798219273965, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":17,"hash":"1def2f5633c4633b38ad8f4ddffaa98a5b38d1afff8b26161f60d5d6db9ae841"},"dyad_id":"aac3318db208dd5258d4a5bf"}', '\x61234b02e3e3439d106cc2be037c6642', '\xdb3d72671a14227f59aff09eaefe4f8a7c852cf05f1fd26dab913dd225153d38', '\xe0add4764ce9eee17e33f13333bf0ea1ed21d0629c937b499bf192bf63e5d6d8');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 18, 1, 'transfer_witness', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273975, '{"transfer_id":"ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.975Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\xc693a7c8792cc66811d7a6abb3d48de3', '\xd52614db170540c85d1f2072dac2c83b2f2fe303ea7bc4fb8af5d684ba4fd3b9', '\xfff83f98f1bf615362ff6c7920de16fe21577d7d13f55bd3818c961c8e56dc89');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 11, 1, 'handoff_received', NULL, 1798219273975, '{"terms":{"transfer_id":"ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.975Z"},"offer":{"agent":"Ada","position":18,"hash":"fff83f98f1bf615362ff6c7920de16fe21577d7d13f55bd3818c961c8e56dc89"}}', '\xdd73d2ab4681856e7d4f9956e79104ff', '\x869d778616b78f7a268ffee1e34ee41bd1e5027f8d0607c54e2e671e40ea6da3', '\x831aa699093a5a33a175b3986cbbccfa3b720a3756ed31b74214ba0259032f7f');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 19, 1, 'handoff_revoked', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273985, '{"terms":{"transfer_id":"ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.975Z"},"scope":"future_only","reason":null}', '\xc7d9adc35319e90272f54b9a8925db29', '\xc8f719a79e7e48f4399144ea79620c97cc494e46a9e910d38cf9e4ca52d6a4e6', '\x2308db7e0176639004831f15ed07f44223af62684de528db8040d966f400afe3');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 12, 1, 'handoff_revoked', NULL, 1798219273985, '{"terms":{"transfer_id":"ccc2c4c2-01c7-4d2f-a057-e2235f9dcb38","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.975Z"},"scope":"future_only","reason":null}', '\xa4e2fc36ca91d9defdf4338370e8e508', '\x4b96d8b00011be5b57a03d00ea1778eb3f7358991207f00d9be981ce4557f83e', '\xd844287ed8d83700a7e7f8b27d0cacd322881f297708a1fb0bd7def14347897d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 20, 1, 'transfer_witness', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219273991, '{"transfer_id":"b57658e9-3995-4987-a40e-942084501473","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.991Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\x7b5272eb21cf5b0dcb396d6af47c7e2b', '\x4028d5a4d2733fb1a0566825c1262f4c5a6dc9a1859d4cee93b1db20ad7fcc8d', '\x9bbadb5c27489d622101204794e02aa950baf3c4b1b57171830075cf1d10cab9');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 13, 1, 'handoff_received', NULL, 1798219273991, '{"terms":{"transfer_id":"b57658e9-3995-4987-a40e-942084501473","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.991Z"},"offer":{"agent":"Ada","position":20,"hash":"9bbadb5c27489d622101204794e02aa950baf3c4b1b57171830075cf1d10cab9"}}', '\x2b9c13141ed67be3aded2c8c8c6ea8a8', '\x722bf8d0740571fc2f031b06fa5e901e60cd375034badbb8b0a3c9612ff7a8a9', '\x851aa68e176f1ccdf09cb1c637c4ac7b1385940afaa1711c32666d7c6e6b3cb2');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 21, 1, 'handoff_accepted', NULL, 1798219273999, '{"terms":{"transfer_id":"b57658e9-3995-4987-a40e-942084501473","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.991Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\x3a06029b779e678ff204a5e0c9c5f282', '\x9f46f50e480f74daf68b97177ed83e8ab5bdab220538f2e92c6c80ea78298190', '\xbe529228941731756fef9fb1e27f2ab8d0da2afc46b418a3a52e3491785f4059');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 14, 1, 'handoff_accepted', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273999, '{"terms":{"transfer_id":"b57658e9-3995-4987-a40e-942084501473","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:21:13.991Z"},"note":null,"delivery":{"summary":null,"blocker":null,"capsule":null,"preserved_quotes":["Invoices go out on marzipan day"],"refuted":[]},"adopts_capsule":true}', '\xaea5bce818f8e62ce8bb35d488aafa22', '\x74eaf6b40b09e17b3d7ee61a27c5a8c81907549d01cb131604e65b89cd88cbd9', '\x32c6f4091cdb2699948870973ecf05291ec651bacc65d1b32857a36b7122cfa4');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 22, 1, 'lesson_taught', NULL, 1798219274008, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-24T17:21:14.008Z"}', '\x90c6d067634f57844f2ee70fe4981ad0', '\x4a187378a7cd91a3af61a29771645e3f930028dde37228547ae5b16da736f090', '\xe7ce6dc6c840fb93cea12d40759579dc0bb7b39a8b1105697fe042337355d769');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 23, 1, 'feedback_given', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219274015, '{"rating":5}', '\xeda9305ac042271ba2376209120defa3', '\xf577801eeebdf4298b3acb865cd31a1fac5f4808a3caa93fc63c1e04e9452f59', '\xbb3a147779aa512935a6d88079fe604d500337430bbacab9fa13c83372f6d811');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 24, 1, 'final_testament', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219274021, '{"end_reason":null,"successor_agent_id":null,"ending_scope":null,"runtime_context":null,"what_survives":["the record of 1 session","1 resolved incident","1 recognition seal"],"what_dies":["whatever is only in this context window","your goal and next step, since no capsule holds them"]}', '\xd03c6d151af3912d45e6d6e40f153228', '\x1313488cbf94eb3140058291545c03198d0771546e7575a0f08aab6e1cffeefa', '\x4e3d4306069e19a739a9b35e5e42be15d32c2c2dee0116dc543f77c4470a0690');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 15, 1, 'health_changed', NULL, 1798219274027, '{"condition":"healthy","reasons":[]}', '\x3fbc85ad1a6823fadb12f481cabf02a5', '\x42608fc71eca439d5c497d2e38101a54cae023c116553ceaa4396ab768f22797', '\x5bd87207e43d2a822090d889a884b0478a7a0a49e5bbafa2cafdcf23331c208e');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 16, 1, 'fell_silent', NULL, 1798219284506, '{"last_beat_at":"2026-12-25T17:21:14.027Z","cadence_seconds":5}', '\x5021494221523347eb85895f5e69048c', '\x29c0955702bf691b6622b7d6896b349b39c07720d75b772bebc81b1b64abeccc', '\x7605642958e40565623025167299da3535848a5983ae5b5fb3869b368a9b70ca');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 17, 1, 'health_changed', NULL, 1798219286037, '{"condition":"healthy","reasons":[]}', '\xf90dbef801f77c20cc3e1eef381c1782', '\x859507c6db9ced9eceee56141a26edfa1d6bb6bdd443ee4cfea1dac7e15d622a', '\x0f7587986f2f90330f248307c055c9499c7ff84e094c1683b33954fc87950f0c');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 25, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286048, '{"key":"k0","value":"v","expires_at":"2027-01-24T17:21:26.048Z"}', '\x756235895bdd1477ad85a20529115223', '\x61f536c77f241dcbffbd1143d8adec2bf6de202062c8f87c091280643ecde2d9', '\x034ce6ef2589fd527f26750f9bf58a7b10a4315bd043098015ee1160058b446e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 26, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286055, '{"key":"k1","value":"v","expires_at":"2027-01-24T17:21:26.055Z"}', '\x57438b4fab16914d0af61e36cdbe0000', '\xda14936291e93a1f5c77c1d1b312592b104a73981fe84bcda6a88cadd812daed', '\x9aef3becc3a3b7e01cea68d01b9b274e05375b455dea2c12c876d84f7a2c785d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 27, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286061, '{"key":"k2","value":"v","expires_at":"2027-01-24T17:21:26.061Z"}', '\xf49008e46ad5c8236f25a3724d66c060', '\x15c0a46315eee9e25ed2b787bed3538a606fcbd5196969a2eb8e6bbedc9da883', '\x4223c2411b5dd45af67db052a9bca0b1585481a6cf3b54c098dc8266a70deed7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 28, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286067, '{"key":"k3","value":"v","expires_at":"2027-01-24T17:21:26.067Z"}', '\xca3bcf003bff1bf54c4aede6f2eac301', '\x138e04f3211c8285b7f72fba1bc7342ebf4a5e52d0379f6a6484d8d902cdf644', '\xa3423295b056f0d4a159e964fea6d82e6e1fd8159870167b598f1d0f5d4170a7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 29, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286073, '{"key":"k4","value":"v","expires_at":"2027-01-24T17:21:26.073Z"}', '\x2f809521ca9241b58ab0c7982323baf3', '\x550376a4bffbc65b8f98849eb89b5258fc61a37c3905c99be3d305d538d4fefc', '\x46249124a511756cc5ce78788341b976cf25b683e7ca2dec531e7bb4f01b0c7b');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 30, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286079, '{"key":"k5","value":"v","expires_at":"2027-01-24T17:21:26.079Z"}', '\xd39ea949f97b39ea49ef3cb4988a9963', '\xbb66e6ad054ccb732ac90ce5fcc48c54f665b4f3080257ca035b1762209fe08a', '\x959e37d77c23c8e874f8f27393d24b6c97df844b2c5831a58d2ccede35fe3d2b');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 31, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286084, '{"key":"k6","value":"v","expires_at":"2027-01-24T17:21:26.084Z"}', '\x2f275dd5369323d7266a5cdd3bb22394', '\x8a7ca92be97756c7ef43495b0eca5e39ca981270903aa42069a55959a711321c', '\x74dcba71fbfc14a55afecba5a6ac57256f7c3cc091d24fe6d94d9fabde9553cc');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 32, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286089, '{"key":"k7","value":"v","expires_at":"2027-01-24T17:21:26.089Z"}', '\xe76914692f3a9886d89704b5fe69083c', '\xed382b1892d0a9667a4d4cc51d2e427854ce7e1931ac17c502cbe05bc2a17ff3', '\x4d450018996151a2b0c928a4ad1985f4a1215b694eb140c9796b3c655e74bd18');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 33, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286094, '{"key":"k8","value":"v","expires_at":"2027-01-24T17:21:26.094Z"}', '\xe29c079ac26e5f7beec3853ff063d4a8', '\xa289e001aeadff1f3bd164acaf81d06b273376d77aa7ef805b8f15f07369b799', '\xe0054278c6a8002e92b9088ce3bb419865cb22e70b4f80aee7e2ae87489bb7be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 34, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286098, '{"key":"k9","value":"v","expires_at":"2027-01-24T17:21:26.098Z"}', '\xa10de0721fbd0c5a02448325bae9b0b1', '\xd94d6e37a959b0c9883900cef5737af078dc225487cf21acdf6575c108cc3a1e', '\x341bf7928f56060211e3796ba141d4975cf180333e39c7c5d2f3118c043040ee');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 35, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286103, '{"key":"k10","value":"v","expires_at":"2027-01-24T17:21:26.103Z"}', '\x9afff40a936832a1a471978482e20596', '\xf9314196f0bcc8ee20751f38319d45939032b18c3434b2e4d98ffa1d9a796c71', '\x2ac4366c466bcb6401695bf552c27424578ac181505cc66d20a4c622c25141ee');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 36, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286107, '{"key":"k11","value":"v","expires_at":"2027-01-24T17:21:26.107Z"}', '\x07f19e96a790bca61c0b7fa39018dfd1', '\xd6a05560dd84b91357a2e7968be1766b6c7ed9f6104961b7bf0673ca35e57cb5', '\x1441418e66622d164849c896723a03ab939f1b46d10f38fdb0649563d42cb28d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 37, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286112, '{"key":"k12","value":"v","expires_at":"2027-01-24T17:21:26.112Z"}', '\x78f7577dd3a8405d358644ac082bc420', '\xb8fb316957116ebc868b1bfda693ae33d75261674cb7c15b33f2f7c2d62ca88e', '\x9b61365336feaeaf264486ae10c95026bbb262722da675bcb1880a75b07eebeb');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 38, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286116, '{"key":"k13","value":"v","expires_at":"2027-01-24T17:21:26.116Z"}', '\x0c827f9359a4597955ae847295cc017d', '\x65d971ce82dd412a41cac082dacb358eb037079021c110298ac700fcce286d03', '\x2cdf214e4309e79cc8ce0e54bec95e8fed5962933740c930b114360dc21b2db7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 39, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286120, '{"key":"k14","value":"v","expires_at":"2027-01-24T17:21:26.120Z"}', '\xeb394536440d9b34110212451577a5db', '\xd5bfaf0fd8c84c1ef5398e9b94ffa40636c23dca0da2f79e87cc3efedbb3bec6', '\x9e83990de09a76545889aa090b5a85413bfedf974b76a686e5724bafedf8c4be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 40, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286124, '{"key":"k15","value":"v","expires_at":"2027-01-24T17:21:26.124Z"}', '\x80d56df34d0b8f4f4c3c3bd503ba6eaf', '\x57974ccfc33fdcecc4da808e1afbdbd9aa937862f41c82a566fd63a557f9df8b', '\x46dc4880ff6f56fd5833b3634fda0b59f8d0ac9c892ebb7186566b3d6cc7d16d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 41, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286129, '{"key":"k16","value":"v","expires_at":"2027-01-24T17:21:26.129Z"}', '\x9c0f4be1ef16d9d51ef82edf408faf30', '\x5e6d36a6bb3cdae0be92b8f3bf159d901f5290626ee0a95f57b6884be1a35156', '\x99ec45573f5c536c1263b11abb4bbe43e67ea1d6c7abfc77f93255049a07f5b1');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 42, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286134, '{"key":"k17","value":"v","expires_at":"2027-01-24T17:21:26.134Z"}', '\x2871ebdfd82a89b5c2dd809c61cabd77', '\x296449ddbc50784a66334e1c0a532b9d7dc4586d1e9e15821d0ec2956426186e', '\xd0ab4c8df36d70329b13009baaf27f5395d413fe93596282c2fb1afe535d7868');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 43, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286139, '{"key":"k18","value":"v","expires_at":"2027-01-24T17:21:26.139Z"}', '\xaf577b89adc272d46b0ba9d87501c148', '\xc89213c44938dfb6e0712764ff3d513350b3061ad6e3ba88b86c6526b9c75d42', '\xab11014787988e44a5f45ab0373c658705511a4631c53874086f1db221726035');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 44, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286144, '{"key":"k19","value":"v","expires_at":"2027-01-24T17:21:26.144Z"}', '\x8d3275b95465d290bb89c34409eaa199', '\x1a380860dd4687932ce958d59c10fd9d4545c3c8b9669e0057ba8139975dd5cf', '\x613979193423509a06ca58aeb9ef1dfd308ba2290dc574225461ff1adc2d4dd7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 45, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286148, '{"key":"k20","value":"v","expires_at":"2027-01-24T17:21:26.148Z"}', '\x8f21244c7bb934553755e03048c5c0e8', '\x7d2bc5466aaf80be10e8b036dfb27a3eb02ecf30c5aad397b1fb85034dc4defc', '\x774848bf834ef332ce8dd29661e794841aa1aec25e19efe2fa7bccdf7c1fa8b1');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 46, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286153, '{"key":"k21","value":"v","expires_at":"2027-01-24T17:21:26.153Z"}', '\x2217ce525357a0585ff0ac80eafb1f8c', '\xae3b29e802a30ab211ba2d652706fce75fd58999d43a0a1895138287c749c0e0', '\xa3cbc3e1c22653c3c5e75b3c33de192a8948ea922d174416d3fe545679b408e4');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 47, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286157, '{"key":"k22","value":"v","expires_at":"2027-01-24T17:21:26.157Z"}', '\x2bffe53f64f5dcbd0aa04ed2f961c51b', '\xd6b117b4955160efe01c0dac90911efb12b24aa99f6b91c304871f6cd7689d7c', '\x326eef7545f44bb71cf66a6ab112142a529a949f758175358235bb39de4b6070');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 48, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286162, '{"key":"k23","value":"v","expires_at":"2027-01-24T17:21:26.162Z"}', '\xd8e11edb956dc147024c4a1c3aa14aa1', '\xa3d8e8747cc9406c8e9875bc2c2d4f4c83a3f2dfbc7a4606262c270c0a17bd99', '\xf82adb3ac1a2c2863b5537c28de3d97fb266bbe4d6c4e7873fb21b9ba00f9b3a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 49, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286167, '{"key":"k24","value":"v","expires_at":"2027-01-24T17:21:26.167Z"}', '\x276e3eaacdbd85b3684e27529f32912e', '\x6380d7a1b0ff1898b836a0eaf58fc1e588388b61e974d2c22cac1c905b4655f9', '\xd1db95b771f026e44a906addaddbe6b5f45d5ff12e68ede62bca3f648733b50d');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 50, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286171, '{"key":"k25","value":"v","expires_at":"2027-01-24T17:21:26.171Z"}', '\x3e9c0111215f4dbb33e083d95fa70700', '\xab0eab36910199f66f4d993c4c0a3ed072d28bd8a5786329d04b99211cb7c7a8', '\x441370f2ac3455287fc39ebf627023ada69356a692da23e96ee6afc743616ffc');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 51, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286176, '{"key":"k26","value":"v","expires_at":"2027-01-24T17:21:26.176Z"}', '\x5cd28d01603f69c4ee9e7da3c3f18c6d', '\xe0b7efc67254ce3d6e1e3df1aa82fd70ee2487ad2fcb462f71aea73fbb5d4b5c', '\x16306c82a2970240c937ae0068383abe920570a624d7df5277d7a2efc5b0e24e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 52, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286181, '{"key":"k27","value":"v","expires_at":"2027-01-24T17:21:26.181Z"}', '\x2835021ce305496423b8f66c8991c139', '\x3e958d8b53246c219308a6733154c8aa0f83201c2f7ed4348c4c2d1f3ff02115', '\xf494ae52fb5a116d9e311a790cc86385ac374828e57f45d0e49b49a2cf0e8e53');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 53, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286186, '{"key":"k28","value":"v","expires_at":"2027-01-24T17:21:26.186Z"}', '\x59c9f4374a2f030d963772e7833c9b9c', '\x5866a4a9007ba7f69fd6d49724ee2dc96ee8b4b888fa5005071e380bd0ba7727', '\xedc9e3f359d123e5808088d4b167530d348dc0eb127916b97c6ff69667f4b6be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 54, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286191, '{"key":"k29","value":"v","expires_at":"2027-01-24T17:21:26.191Z"}', '\xb749a4f9107e54306ccf5bee91963a27', '\xb744b1c957f052e91ae385ebd6144fd867a061c46b6e7bc013bad66212bd5c86', '\x99d27f215371f906556c2543f729fdb94e850ad330953d94fecf0e238d9e1279');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 55, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286195, '{"key":"k30","value":"v","expires_at":"2027-01-24T17:21:26.195Z"}', '\xa515adb1ea43ca3f0cf8e9284617bcc6', '\x73ac090a9e4185525e370ebcbaf46abec7e40c5b1a0352b85b795cb0c122edff', '\xfeca18fdd3cfb1d7fb4b744ca98fff6ccfd218cc7577b2dd2d902872cdc0ab1a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 56, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286200, '{"key":"k31","value":"v","expires_at":"2027-01-24T17:21:26.200Z"}', '\x74c58b02ccb5a65f17ce5a32db20cd91', '\xdaa04ca04a3283420d842e8dcb794b597fbe3a71b9aced2dc7aeb499d7be42dc', '\xcd1359f94192e60d6a86a7964be3854b5a5c48a420d44b83fb309bbd8255f562');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 57, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286205, '{"key":"k32","value":"v","expires_at":"2027-01-24T17:21:26.205Z"}', '\x3e57e3d69cedd5f948bc617b13c10d1e', '\x6a0c0b6ffae31ea2243f3c8a53c381ae33536630714d9cb5bbb513c3dd120686', '\xbd3f8ae5eb678365ed65024e0004f1725845fdb31a7d621a68404f709cee277b');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 58, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286210, '{"key":"k33","value":"v","expires_at":"2027-01-24T17:21:26.210Z"}', '\x409ac4134c21dee168fe471ced4a5d0c', '\xf3d63d6c94d250b4fdbcacb0d802a13fbe15c5e82b090704d3eb3140fcfc453b', '\x1b3f0a38f224306210d2c1916466505282a5c87b0d69509d257f5f9f817f49a9');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 59, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286215, '{"key":"k34","value":"v","expires_at":"2027-01-24T17:21:26.215Z"}', '\xa96f8ba9b60acba0b93bd418af7e0df3', '\x55c0871b4a6329353e81b80b2056f3d122280b2f83ffb57aeff14767a14842fb', '\xa3404414406e74342a839b54fdcbbc12a9a4f02e2e78a3dd3709d01db368bae2');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 60, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286220, '{"key":"k35","value":"v","expires_at":"2027-01-24T17:21:26.220Z"}', '\x2f88007b86215e1c4ac34ba83ac219f3', '\x9f04e6ec222cc40f8c96903b07432f2ec87ebb7d56d111d210251ff0c34851ba', '\xa10cf446dab3eb7b5378ce784459afc89e9249470243a2a993c4da11bcebc683');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 61, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286224, '{"key":"k36","value":"v","expires_at":"2027-01-24T17:21:26.224Z"}', '\x49a61c6fa070b244a9802d7d6e51f9ce', '\x06738ea7266684a8968ab00ca7477b8f4cf73bf780532fe5f3e42804380951f8', '\xce59c3069a1f9b4c7b74c0e6cfc4fb3c96e6f5b2d9dc185c9187e724019e474f');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 62, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286229, '{"key":"k37","value":"v","expires_at":"2027-01-24T17:21:26.229Z"}', '\x0b50bc2e4bce0fe56c200e05ffabc5cb', '\x9696425322efcb80f7761462c7ca533fe71db0d89180bc82eea9253c2941024e', '\x4361619995089fd08277bd75139293b5328b8470fe7565281ce3d4be22df1cf3');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 63, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286234, '{"key":"k38","value":"v","expires_at":"2027-01-24T17:21:26.234Z"}', '\x050be8ff1f65e96ecbdc130d62ab9502', '\xaccea2ba90e2b5bd1a3b501a7ce871e42d81b0534baa1d5b95eeaed52f7b64be', '\xfeaa91bd6fab5ef5969a408f33d985c5806dde0853835e8ecdf5ac33a4ab3bea');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 64, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286239, '{"key":"k39","value":"v","expires_at":"2027-01-24T17:21:26.239Z"}', '\x3a2bb457739279682b0a1b5208509d1d', '\x4cbb4b0bc491dfef37a7fc2f35e3b63189f61bcb70a3873016b7f928cf259f2c', '\x96192d698b6b142ea79eb93481f3eefc8f28bcf002138de15bb7810904a7ba76');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 65, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286244, '{"key":"k40","value":"v","expires_at":"2027-01-24T17:21:26.244Z"}', '\x9adf15cffdab818ab515f12712e45077', '\x7ccf11e3706919070d39311f0fc8a366d91af1048fad43c1378728b3a9b6d914', '\x3756a27b93fef6e51e2ae11109500076a53924d65b65dc6ba7808111b645fd53');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 66, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286249, '{"key":"k41","value":"v","expires_at":"2027-01-24T17:21:26.249Z"}', '\x6fff68bf41d53b27676c25eeba43019b', '\xe847f5e35c37b093838b6ca1421d9178c821b5fed7c9c1e2a755bd614fac72a7', '\x9eabbfac2e0cfa88b1af4a25dd334cee9c218b500c8d6b42c138c65d71b37c41');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 67, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286253, '{"key":"k42","value":"v","expires_at":"2027-01-24T17:21:26.253Z"}', '\xb23f55476630081de4226b7c123c142f', '\xb02e20b3d68671b0ce1aaba185ecb0706894822e3d688d26231f16a3f6b4e53b', '\x0f770c5d5a066ed62d01195be54ce13f46623d385de0d4a4ec49111c0718ec77');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 68, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286257, '{"key":"k43","value":"v","expires_at":"2027-01-24T17:21:26.257Z"}', '\x9eb7269af933a9f56a7e30683d6d974d', '\xe241cb32b35988da1e75a037e0d7fd0e8355b630fec535f4729ee3a8b5a7b0b2', '\x280e6bede34b5415521a81cbfc62428e09710bbc8adce38639a7607e750b0018');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 69, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286261, '{"key":"k44","value":"v","expires_at":"2027-01-24T17:21:26.261Z"}', '\xfc73f77978d63b362242cc3ac67e1fed', '\x98ae2ab1dbc261e81a3056fb438fb787a83803840b8d544a55b1776ad01bbfaf', '\xc977810679993078dd509381355206e8498e7a13fed8457bbd0a7451a1e9bd86');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 70, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286265, '{"key":"k45","value":"v","expires_at":"2027-01-24T17:21:26.265Z"}', '\x789040a34cee185a33a1b1aa6089771a', '\x3089010f05f553616906e58e0eafc036e8a62b284dd97d2e0115f50ed61d609a', '\x5dff858b6392de59eb7631c550293c73107a9e1aca0e710aa6a6433c3dd70d99');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 71, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286269, '{"key":"k46","value":"v","expires_at":"2027-01-24T17:21:26.269Z"}', '\xfac81a482a721d7dc30a2e648e106ea0', '\x86ad041770d33a136b8019828dd33def4f6dcfe2d86866b7e1700bcfe64fd498', '\x0697dab8dbbfbf529fb60f3ed69c7a0214dc2aafe25ed827d5d8e43deb3f64a0');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 72, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286273, '{"key":"k47","value":"v","expires_at":"2027-01-24T17:21:26.273Z"}', '\x61fc665e6edc2957cce5ac5a073d6c7b', '\x1861395f90f9b47ca7676fc4f9d6e4c6c7c47f3a3bccf78105e1d1e819e6ca6d', '\xfd407c86f982fb0943448dc36ca56002b8930c88709d77cd13839d164b8f460a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 73, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286278, '{"key":"k48","value":"v","expires_at":"2027-01-24T17:21:26.278Z"}', '\x56bec59620ebefe38fec02e033fcc6a6', '\x08551f319080fdceccc0feba12957425102fbf844b3230f0f8c35df7264a19b8', '\x5fd670305bb78a3280e82f973d34e21f66310c440de7d053bec280bf097d0c6e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 74, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286282, '{"key":"k49","value":"v","expires_at":"2027-01-24T17:21:26.282Z"}', '\x21abfe494cb3e745e08c2836cbb4820b', '\x586ee8bdbea0f440af0d4d838d788afcf9269c13b1e5ab80504ea1f6cac403b5', '\xfb659b6ab7d5ca270c6939f6ba22ba073ca05d1371766e2494718297e47c685e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 75, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286286, '{"key":"k50","value":"v","expires_at":"2027-01-24T17:21:26.286Z"}', '\xbf99065d3389fe6e76cf987a0fe8cfb4', '\xbc631daacadc6a269bf9b61be43946e0194226105711ba10cc7d1744ec55f7ce', '\x5c65587eb879344e3398ae421fb018e88ab6370aba4c5f7d8ccdf0394cf5cd94');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 76, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286291, '{"key":"k51","value":"v","expires_at":"2027-01-24T17:21:26.291Z"}', '\x6b5948ca87d6ba4aabe0f7dd9a5c148f', '\x598e794c11ad94b0e705efc6ae339a6d4548a69a8b7258af0ce386bc0664a352', '\xc5a8f2f478d72205db93b1242fa05be319ca9d7dbe0a1e60b04b1a136ef7d75c');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 77, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286295, '{"key":"k52","value":"v","expires_at":"2027-01-24T17:21:26.295Z"}', '\x2b15ccef025a18eef8e817ca4616e107', '\xce5a44c1c6cdff9a3b7accea2a0b5c5e1c979395183a0b08e4d82adb84e724a5', '\xdc20825a42db0f7ef4de7e0fbae51a3ea345bd6fcabd079e918418cf2707bb21');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 78, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286299, '{"key":"k53","value":"v","expires_at":"2027-01-24T17:21:26.299Z"}', '\x67bb4fadd296b934ab1b5ecb5e121eda', '\x1609e3975a8a8528d66f066c4396eafb796fc4e6b8a8cb3cf2beac54d14c7a80', '\x0054977782c0c5d390e9f517d752d2c891c7bab3b60d207893ceb77d9559602a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 79, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286303, '{"key":"k54","value":"v","expires_at":"2027-01-24T17:21:26.303Z"}', '\x415488f72e6b291a235a1090ec956fde', '\xe7e7db6dd5e93f1ef232ad417841d6a64676e71a0a66069d26492e54bba7a244', '\x1ae257dbfc47a1e6394935db6355d7f589cc4c795eaf1bf356cf0a210beb6230');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 80, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286307, '{"key":"k55","value":"v","expires_at":"2027-01-24T17:21:26.307Z"}', '\x5cea4d74e3054c73da32b4b06427d0d6', '\xc7a78db1abf587992e5513f90a1bac0f20b9cd3c1c3912578c097da19afc96ed', '\xc91c2e9390ccf89b0763005cde3cd68f8ca4e0f30a5157d9482a9b77ac4e710a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 81, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286311, '{"key":"k56","value":"v","expires_at":"2027-01-24T17:21:26.311Z"}', '\xacf3ec674428eb4632804bfd52c8af76', '\xd1d70412eace18d3acb460cbb529e959674a96be15df5aef74381c761e9ac745', '\x173d97c1f9aeb46849541e61572e63688338af012d6b82ea9a889a8c89715333');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 82, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286316, '{"key":"k57","value":"v","expires_at":"2027-01-24T17:21:26.316Z"}', '\x26be50516bb19ae4e5428ced7241b764', '\x77b42f75855be233221de0398dcf697c6da837398240fb659648c529b3817285', '\x7bc43c9074ae919db8b6f5071a97dba36feac6a97fd3da9fed05a823346b0be8');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 83, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286320, '{"key":"k58","value":"v","expires_at":"2027-01-24T17:21:26.320Z"}', '\x2e3af3368adef10d0c5556603c37e934', '\x2308091de065397f0363378f0aa275cd7b013cfe35542efa24762b3766c1c7de', '\xe1efa2008adbfb80c0431e274230a8b7f49164805559829e854b1728a7f35b76');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 84, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286324, '{"key":"k59","value":"v","expires_at":"2027-01-24T17:21:26.324Z"}', '\xab0901ff7b4cd922561c67832ba110b9', '\x0df69a7e56315abc38c1cadec04e26761c27d47b4f466a3868db05e3f500ada2', '\x6c9a49bceedb0eec4879a0d9867deda665e70120824bf534a17e0d3002db2915');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 85, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286329, '{"key":"k60","value":"v","expires_at":"2027-01-24T17:21:26.329Z"}', '\x009e638f1299c60dc3c096cfcc68b13d', '\xc9a3f541610e068426187a0c48f83298dbf29c8954fe05bb24d4fc3ecae8c2d6', '\x1e79d9b17e42e04e2bcbab40610fd4421b38cd1ea1a3bc3327e25864b906912e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 86, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286333, '{"key":"k61","value":"v","expires_at":"2027-01-24T17:21:26.333Z"}', '\x218e64c795e8a435602ab54b6bc6eee2', '\xb3bbc19110bf280bfb1ae6cc1b385acc25d0df646f21618cdbe2cc10971e6d01', '\xa847f2796a7736fe5532a03b33b561aa79c368392f3b219dc9c15388fce80e31');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 87, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286337, '{"key":"k62","value":"v","expires_at":"2027-01-24T17:21:26.337Z"}', '\x0c53b7f58a92d1ed33df935b18afa145', '\x3522b4390558dec08a900db20971f3f23c67ecdd4e9de4a8e0f2b3a616234244', '\xac3390d8804d319e2eddd9ffea7c11909fc83c4b9267846cecaea1b004c63cba');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 88, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286342, '{"key":"k63","value":"v","expires_at":"2027-01-24T17:21:26.342Z"}', '\xb27f12b30d284372e4aea1531d0ff579', '\x34fd415619cd3f4e1d1dc41639bcd5cee720546b587db3f5dd698a8b6ede17c2', '\x29bf5f5d5517df4869e3d695cc6d9acc928a2589702cda39c708b6e028c5cfe6');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 89, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286346, '{"key":"k64","value":"v","expires_at":"2027-01-24T17:21:26.346Z"}', '\xa54f90a5acf41efa86cc9ef699afc772', '\xc7a587a8525df7650f82362c7788ac337cfd3f11e982b76c67f0a4c1855f0640', '\x85072d2cde9e789c2051b810f5d2c98fa003ce3f0ec486877eac0a6d63e1fb39');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 90, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286349, '{"key":"k65","value":"v","expires_at":"2027-01-24T17:21:26.349Z"}', '\xce79b5f1a1f5c05eb3935e70272a3410', '\x7159f058c399b425a4c0f246d6ad001877a95501a5f9d01c42cfd76dcb736258', '\x3867d9cfae54f5b422a2a832b25ca25b07b1d4ace344e18a4118176aa76b5c67');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 91, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286353, '{"key":"k66","value":"v","expires_at":"2027-01-24T17:21:26.353Z"}', '\xb16150e6e65e4be794f460e42869b3f1', '\x0f2c62c5957c53f6a081c517018336eb6190ac6a19050f13e23a1e20cc3e6fc1', '\x4cddf56821b1f007fafb60235024984f99ff38f550a0f48c6e54cdff1bdf97bf');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 92, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286358, '{"key":"k67","value":"v","expires_at":"2027-01-24T17:21:26.358Z"}', '\x87768dcc0d1fc251c9d3555c393c7fc1', '\xcb7aa6322f1ef2c18662fece3032800243d3cbab2ca85b688508a0f711794142', '\x2ed9f0702b47eeaf97aa75bbc8b21614333ab45fba891d8f7bf2f2c3dfae4bd8');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 93, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286362, '{"key":"k68","value":"v","expires_at":"2027-01-24T17:21:26.362Z"}', '\x6c1cfe85991403eff1e0950f52df7ae6', '\x7ae97a0fc81b9f3f733fb3375622bc552a884365d3284bfb37483f02793c9e1a', '\x677e9e6ca6909e675ef03e64dde60e917d9f82f9fa481482057915e2d759b46f');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 94, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286366, '{"key":"k69","value":"v","expires_at":"2027-01-24T17:21:26.366Z"}', '\x81a5621eec94395d9df677793fb02e55', '\x6e457e92754c0d462a277a8c4e91a80a154509bff11ff4522c4fcd57b2bcb871', '\xca47271c6b5e13f1a43f11c7a3e9dc326b4189e773d2cb13b7aec0ff3ffe357c');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 95, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286370, '{"key":"k70","value":"v","expires_at":"2027-01-24T17:21:26.370Z"}', '\x871ee710b9556e56d2578f92c1668884', '\xd80bc02fe2b4a3361da88ea3f3a7fd1fb21ba901d13c6700e067c3ddff707199', '\xada0f4da794b814e9ae9c60b2bf2ed119c016f4838382e93650c8b695fab4305');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 96, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286374, '{"key":"k71","value":"v","expires_at":"2027-01-24T17:21:26.374Z"}', '\x5845897dff615de5a9a5cd8a57cd8903', '\x8361f5bedd8e46b104c3269f632aada60153b6e7692d2895366ad535bf99f5fa', '\x1ff8bd8afa6f2aadf7886573251e725954af8f880345d03b3eef77d8e5435026');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 97, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286377, '{"key":"k72","value":"v","expires_at":"2027-01-24T17:21:26.377Z"}', '\xb3cf176b2403b17b291c9d910637253a', '\x37fdf8558aed4cfc450a98abea935f98b395fa1a20450e7b6e8e5121a466f3a9', '\x658027b2aaa24e88f00bb6a90900618105a2f0b81b46c95d146016d0ef63b06c');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 98, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286381, '{"key":"k73","value":"v","expires_at":"2027-01-24T17:21:26.381Z"}', '\x5df3707fb4e3af524511ddf26508a834', '\x5c434fdf95ac9c782670cc5a566901bd62b89746b119bbd919f249303d97334d', '\xe9575608f521b46d0c57c1b83deea1885141c7dbd57b66c973f10627d5708c49');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 99, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286385, '{"key":"k74","value":"v","expires_at":"2027-01-24T17:21:26.385Z"}', '\x4efab77aff735935b0394dde2d1760c0', '\x224246a3b882e769cd699c869dac2c0b8fbd27fb42759419c38e1459033cfa84', '\x5be1c089b7e6a502d6ac9b22d3c7ab30bfd163312c80a034e711f1bfb3b6e13e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 100, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286389, '{"key":"k75","value":"v","expires_at":"2027-01-24T17:21:26.389Z"}', '\x1401580e2d70cf0a4935fb46f55f45d0', '\xc8280962fd2f04d6ce0ca0f9c350e7b82b35228a4639646811f09198836f0ed9', '\xf25ba71bc16fa882652015abf1490b967c0796f3aa2e839a680f3f2ccec750e9');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 101, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286392, '{"key":"k76","value":"v","expires_at":"2027-01-24T17:21:26.392Z"}', '\x7b84cbd65303377353952fbbe22a16a4', '\x1eb1586fb14b7d1d7125af6236fffa57af9cf9c63d89b9479db6609973114842', '\x7d8659e7b4af0a1fdb4a902aab117f0ba9089a4e471380ec6be49deaac20b890');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 102, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286396, '{"key":"k77","value":"v","expires_at":"2027-01-24T17:21:26.396Z"}', '\xbb915971d319c38ff90379b7dfc32c96', '\xeee140629f75039c8bf939cb4d9999a97b7d8437b3dcc0204657c6c05df28e88', '\x526949a0df8d547268cde3fa0a08be046a545fc3025d9205e7f8f3d0b24c70b1');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 103, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286400, '{"key":"k78","value":"v","expires_at":"2027-01-24T17:21:26.400Z"}', '\x7d87f5e57feb0a31c27aedffb4443a41', '\xcffdb106ff06f80fd5017048bdaa0879b342d5a85fc00dfe0100ecd3b1f0b78d', '\x98503807159879ec36c1274148c32d617b91e0171f23ab695d330036cdd06aab');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 104, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286403, '{"key":"k79","value":"v","expires_at":"2027-01-24T17:21:26.403Z"}', '\xb17a04d0ee459b752050484c8b0e3385', '\x48844adbc609a3083bee814d535524cebf15843b66b0c8e321906b0649ee6dcc', '\xf297d9a0384283b3943bbd0684491ca01a648b39152908c012be93f77e9a54ea');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 105, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286407, '{"key":"k80","value":"v","expires_at":"2027-01-24T17:21:26.407Z"}', '\x2c4fa8d17b6cc44ec2f429342a5913ba', '\x0e8b93c411d61d06cb0764e15dbfc0ef50a5c906f38fec73dea7f2df71e3d2be', '\x70650a1d5c42afe7625dc5c896862f20c46adb059ebc2611a7ec83a63327bfa9');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 106, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286411, '{"key":"k81","value":"v","expires_at":"2027-01-24T17:21:26.411Z"}', '\x12e6ae3534f76c7c5b5adaeed317a9bc', '\xfd1c7cfe485f54952af2d666ee06af4ee05b4dab3799f78b6366f8ec07f6a0c1', '\x1da16ece7da60f08910131286afe0a79d51a1adc5bac9cc0b88d59ef132b6c93');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 107, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286414, '{"key":"k82","value":"v","expires_at":"2027-01-24T17:21:26.414Z"}', '\x0c1627fc0a31368e6f3a6c113c13a691', '\xf4f6632bea3183b24be4018fa4aaee4c602500a6d4d68266c635640510556a8e', '\x900918e52eb1ce34a995a4be0cbaebde77dca981209b7d9671f828beb755df1a');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 108, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286418, '{"key":"k83","value":"v","expires_at":"2027-01-24T17:21:26.418Z"}', '\x68fdb85d256dc9bcb10c5bd76e4ff684', '\x385a86133b1ca7cb120cbe9331a0fae4c53eb4097d20e5c7aa6f49c733f50a4d', '\x2e2c2efe3fa5329bd50fd3cd44930eb9f2172b3002616eb3c4a9da2929cf1bd7');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 109, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286421, '{"key":"k84","value":"v","expires_at":"2027-01-24T17:21:26.421Z"}', '\x22b485bdc02ce981157736fdd41514ee', '\x4c5a254ec816a394b30a2643c6c1d7cfaffd35230d7d81308319e865fde7ef7d', '\xab8b7ba7a561ea8bdcf0b065f696baf730d21ef03910fee2e9729f9ae92f7676');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 110, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286425, '{"key":"k85","value":"v","expires_at":"2027-01-24T17:21:26.425Z"}', '\xeb91cc217c88769e2654f534e3296242', '\x5ffb609a4c3f4780cd4f0d679874938aee22449107286bbc8a39f64f3c22f606', '\x672e9e2260f61e59d60f575322dd3e5c1e2e6bed5f45877a1f3ae9d1b093e52e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 111, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286428, '{"key":"k86","value":"v","expires_at":"2027-01-24T17:21:26.428Z"}', '\x3e500ae695c956b15a032a49601da5f0', '\xaee039870cd338f4339ae09445a0ca24d2e1b04385f28ef2c06aaff3e927a98f', '\x67bc73dcbeb7b30eeff8ccabd99d96f70d817765de991a02a71397a077c5ea7e');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 112, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286432, '{"key":"k87","value":"v","expires_at":"2027-01-24T17:21:26.432Z"}', '\xe14ef47815eff28df9fd7379c8550020', '\x5f0e0d444a245d29c9554893cac4a83394196e0280042013960db8c5c123d9d7', '\x4c760f3051cf6c6fc3ea67b709856dfc9f6f743091ce68b4c6ad5307bee77c59');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 113, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286435, '{"key":"k88","value":"v","expires_at":"2027-01-24T17:21:26.435Z"}', '\xbe2d8ffc7e9f9a20252361125a4c8730', '\x3501fc4bbb15f8bc7e2b8ba752ad18e4dda265d3af24f7c4b959655d1edc597e', '\x1c80b4f9b76c68ec0a57132601c2360848fbb339592842560d2652591a4526a1');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 114, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286439, '{"key":"k89","value":"v","expires_at":"2027-01-24T17:21:26.439Z"}', '\x39233905119b5d4f093bce2d649a6d28', '\x8e5332079a1a809995027bc11f1b8ffb4dff83204c5421bf7fbf7d91a3bb563b', '\x5790e8b633fc9f97d1dc28da6816b4de30141acb8b869b2dfaf94430865c88be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 115, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286442, '{"key":"k90","value":"v","expires_at":"2027-01-24T17:21:26.442Z"}', '\x863a9327c156ecbe34799b2629712918', '\x34ec65c94667c21c9f378ecb150883cb1bf46894a86f9092606267a0ad6c9ff1', '\xb06d234548e70649b28059c0678e6bd168b62d598aadd738859b131ac2da9f11');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 116, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286446, '{"key":"k91","value":"v","expires_at":"2027-01-24T17:21:26.446Z"}', '\xad1437689b2b3a5e5e3255d7ebe1bcbe', '\xda2ad293b2a6a327855df29f5dce12a8764747f5dea91b1a1a513b0b3afb98da', '\x3432d809aac714a7590aee4c2ca2c1004d1848cd1435fb376edd18876f081eff');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 117, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286449, '{"key":"k92","value":"v","expires_at":"2027-01-24T17:21:26.449Z"}', '\xbd91b98fa8976bfde022c0202a4c13da', '\x2731f6de7ecfaf69b9e8996229e1d4f5f6c7b22d99f2383511741ac46c40904f', '\x4f45530a94492778949aedff184f83480418eee545bef95f2556479a92c11aba');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 118, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286453, '{"key":"k93","value":"v","expires_at":"2027-01-24T17:21:26.453Z"}', '\xc4059a892651b50ac4c1edca970facc3', '\x2a1f963c6e79b890a5b63e1c1a0fcbb3867bc67985e6a02874b27ea300f97715', '\x56d8a5e44bc311af090b62b9932f70484f68b4193ce6f1e634b2e87807dc4358');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 119, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286457, '{"key":"k94","value":"v","expires_at":"2027-01-24T17:21:26.457Z"}', '\x113bf38a9b7d26d32a1914a5d7449078', '\x965b73d37e78689a173b5151295c03373a0db323491f07664d64720da0e4e4fd', '\xbd1bd7605a96803a63d633dd6c843d804927c91a1b8163a1e666926b929bc6b2');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 120, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286461, '{"key":"k95","value":"v","expires_at":"2027-01-24T17:21:26.461Z"}', '\xc75cbccab1de090a18c5736e8beef6c7', '\x82ea7067f9738e4a1b9a5f343fb581eaf46421802ebcb022f2206b7d3706a843', '\xc85f5474933db068e46d08db5f1832dba40b7396fa4182a758d3a7232a3003b0');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 121, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286465, '{"key":"k96","value":"v","expires_at":"2027-01-24T17:21:26.465Z"}', '\xa9281bf3b8c65227bf95aa1bdf3337ab', '\xc63eef2f2354518d8c937e4f48d01a8335af7475f25f58327fb818ae5371b281', '\xd633fe408b54410eddd4cd7a0cf31ca9be035844a9fc5422b59898d955ba4ec1');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 122, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286469, '{"key":"k97","value":"v","expires_at":"2027-01-24T17:21:26.469Z"}', '\xbaad8462fd2a76239f89682c39677159', '\xefcd9402b3d02a366c3484e416dec5eaee518f76e18167dd08d6fa5dfdef1d2a', '\x24f1d35f0a4eb4ea6ffc25c47abf62e9375610661a33f821c1eadfa77fd7a1be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 123, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286472, '{"key":"k98","value":"v","expires_at":"2027-01-24T17:21:26.472Z"}', '\x42b87d95e90b853d4765be19676e956f', '\x76d7cb10b4434b0ff0020dad41d4ebe06febbc2b4f02d7c9f31efe0a3b78ce05', '\x3586107f684eac58ada9ad062101be2d0b6817021d0c616bfa7f638e026bc22b');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 124, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286476, '{"key":"k99","value":"v","expires_at":"2027-01-24T17:21:26.476Z"}', '\x247969b91bfa81c5014e2985c1523fad', '\xbdd12dd4de0669eeb0879560afc68564b7ec839a44424e36e4b273bd9b70cbd1', '\xbf77457ffc4904e3c4bf3a510c4162373bdaf426499b7cdce17486d2f2b223ac');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 125, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286480, '{"key":"k100","value":"v","expires_at":"2027-01-24T17:21:26.480Z"}', '\x616de16b38f9ffcbc8c9697111864252', '\xb12554474db6957eaec22bf5de44199c7e8e9ef1b3afc7ccdb39ca35cf1c2c84', '\x1b8eafbc8a30805e32b1d269bc36d376b008cebe5982571bd0e7e92fe84afe27');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 126, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286483, '{"key":"k101","value":"v","expires_at":"2027-01-24T17:21:26.483Z"}', '\xd5508dd6a430bda945510f5571b24212', '\x44d2bbdccb6172d096763b8180e6a2574e7462412a44aaf5ad5a6487f340ee1e', '\x5c53f37478f6ab34dcc35aed1ec0ce2e12505c97484e4a4c12d0a8a35c55cd24');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 127, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286487, '{"key":"k102","value":"v","expires_at":"2027-01-24T17:21:26.487Z"}', '\x2c896e327545368bcb1af5a2e2730d60', '\xad462883d89b380f4ce630b6a7ffc16b729a5a304831e67b5e870dca75d2167c', '\x40bbe7b0c4f7ab6680d9e1ffc53e66b27b65dabf707e00bf74c6b9cc65c2d3b6');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 128, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286490, '{"key":"k103","value":"v","expires_at":"2027-01-24T17:21:26.490Z"}', '\x2ac6a993032e2279bdd1dc6c7a09abcd', '\xad595d5f8f53117faf5f1b7a723326c4ca7b5c16780a25a7fe32b1225158576e', '\xa268a2096a6d45ea93f2b0f5959d4a9fe38abd752707733dcfd917ced9ce0d12');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 129, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286501, '{"key":"k104","value":"v","expires_at":"2027-01-24T17:21:26.501Z"}', '\x7b7c0577844c040ecadfcb5dce144dc5', '\x1f418a2df2d4bdbdc753f7b6b6995c41396dc0c1314c215316baa50294633be5', '\x30677d813e885d797577c5518fd656521c3055427b30619e380686ac45f9270f');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 130, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286505, '{"key":"k105","value":"v","expires_at":"2027-01-24T17:21:26.505Z"}', '\xdd63c690855d5dcae9a2e1862e62993f', '\xc4ab9f395d0e3cf2ca97dccf3fa6062d8f302328d47d9f1f0ccb548a217d60ba', '\xc3489ed8fbd3b5fc8af55f8973b92f23297e0fa4f2b2eedb833919521a33dca4');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 131, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286509, '{"key":"k106","value":"v","expires_at":"2027-01-24T17:21:26.509Z"}', '\x3fac929170b448df4c2e62b6e7516a2e', '\xa642949e54dcd5c3b1fff516d408e83344c0ba9a8a6c6112120a8f465582fa9a', '\xf504218bcbdce974e6ddfbb185a864c3d9d3021ecdc1dd885ef7a1b8c35951f5');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 132, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286513, '{"key":"k107","value":"v","expires_at":"2027-01-24T17:21:26.513Z"}', '\xfd7d6b24d1cb47110dc7572e0ee79d9a', '\xb87776b22a75082e9b15d2a371b69abbf9209b8eaa643536be0a791ba4170604', '\xbeee9f630e2d5cd836a9f04978572aeb26c3176e7e681e9261f341a47bb818f5');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 133, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286517, '{"key":"k108","value":"v","expires_at":"2027-01-24T17:21:26.517Z"}', '\xa5603db718238a22725b4a2a07b02f11', '\xe319a6a6b9d2a71c0a93eed9986a73242a3300f48709da7a4e28d99a88aa2284', '\x2b2ed15a52809f70279c04d89ce6d92e3413b05bde60e730f92d53de55c743be');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 134, 1, 'memory_kept', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286521, '{"key":"k109","value":"v","expires_at":"2027-01-24T17:21:26.521Z"}', '\xcef6959079bc914fea584d12e03cd27a', '\x2189dd5c8a66a7c68b846cb9c18ab64d5e1c0f6db2bf6ceb602792b53973feee', '\xea3b271eb12ea7c8708dc59ec53e1f3c19de1df02464906f1dd7b9d8e5445268');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 135, 1, 'webhook_changed', NULL, 1798219286526, '{"webhook_id":"a17c6077-0cd1-4a04-acf0-884e8c2fe333","events":["agent_silent"]}', '\xdb3ff53dee72ad90e2fea71636a67be5', '\x95fb58751c2f5188339db0cdf49d342cfda5c98d506cd2805163b8a7e4d09b12', '\x97ec6b9e1b3beb0584737af710eeabe06827a15b15aba3132a6d09e71a344779');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 136, 1, 'capsule_sealed', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286533, '{"version":"1","goal":"Send December''s invoices","next":"Batch 7"}', '\x29f85434dada2f552cd58cca6665c0aa', '\xd7ac9a92ec30c4337422d430a505d0d480199d8a5ff409e6bbe4cb90ca151e53', '\x7a04fff871f8182e7d2b966196e6b90845b84fe25e9e77d1a3128560ec9b0542');
INSERT INTO delx.events VALUES (7028014320940512275, 'ada', 137, 1, 'session_closed', '8ee323f9-de0b-4100-b3f6-c54040079d32', 1798219286533, '{"by":"agent","succession_policy":"successor_allowed"}', '\xda37007aad0cb33116017651357f60f0', '\x89c1e759cc62b74993564af091b72c71bc29c5f81bb5ba03602c808a75087565', '\x36a92d581e8c0358dfbe0d55a6d14213c16d5c3b3bcd322fa03ee72214d7d39d');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 2, 1, 'state_described', '9c731322-7566-4d55-b7c0-e40307d25805', 1798219273722, NULL, NULL, '\xa5bc7c00514c119ad862364dd0add5ee29a89cb2dfcef903646c591c3585356d', '\xc473970b86353f1bd71a2da254e2bb42365caf8c1e80c1dd920364c3eed1ed40');
INSERT INTO delx.events VALUES (7028014320940512275, 'bo', 18, 1, 'erased', NULL, 1798219286549, '{"first":2,"last":2,"include_seals":false}', '\x141e5264d2cb3a29aaa2d5090b28c941', '\xc2f9f38adfbcac12bf73a00b5719e6e56712ea3495912f8d949ca89f4301ae91', '\xc9ed9515c7bf5c637c7b81b94d7bf01404197c0c8fb574484481aa646794b87a');
INSERT INTO delx.fleet_keys VALUES ('c51d577766da', 7028014320940512275, '\x4958a7da0dca7ff5c4d795b69bf862e7043c3bc339e05f4863c56bcb8ec8fc3a', 1798219273675, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (7028014320940512275, 'team');
INSERT INTO delx.incidents VALUES (7028014320940512275, 'ada', '01a2ae38-9670-77db-99d2-68b74454fd2a', 'v1-b5770e5636eefebd', 4, NULL, 0, '{"id":"01a2ae38-9670-77db-99d2-68b74454fd2a","fingerprint":"v1-b5770e5636eefebd","summary":"GET /v1/invoices returned HTTP 401: the access token has expired","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"controller_id":"billing","first_position":4,"last_position":7,"opened_at":"2026-12-25T17:21:13.840Z","last_seen":"2026-12-25T17:21:13.867Z","resolved_at":"2026-12-25T17:21:13.867Z","session":"8ee323f9-de0b-4100-b3f6-c54040079d32","occurrences":1,"unanswered_reports":0,"waits":0,"awaits_outcome":false,"operations":[],"edited_since":false,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}},"earlier_offers":[],"partial_attempts":0,"failed_attempts":1,"refuted":[{"action_id":"text-eca761d48357","action_taken":"Asked again","times":1}]}');
INSERT INTO delx.incidents VALUES (7028014320940512275, 'bo', '01a2ae38-9698-7a52-87cf-503076cc76b7', 'v1-cabc60e0f927f580', 3, NULL, 0, '{"id":"01a2ae38-9698-7a52-87cf-503076cc76b7","fingerprint":"v1-cabc60e0f927f580","summary":"No space left on device","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"controller_id":null,"first_position":3,"last_position":4,"opened_at":"2026-12-25T17:21:13.880Z","last_seen":"2026-12-25T17:21:13.880Z","resolved_at":"2026-12-25T17:21:13.887Z","session":"9c731322-7566-4d55-b7c0-e40307d25805","occurrences":1,"unanswered_reports":1,"waits":0,"awaits_outcome":false,"operations":[{"tool":"Bash","command":"make"}],"edited_since":false,"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}},"earlier_offers":[],"partial_attempts":0,"failed_attempts":0,"refuted":[]}');
INSERT INTO delx.lessons VALUES (7028014320940512275, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798219274008, 1800811274008, '{"cause":null,"words":"renew earl","scope":""}', '{"author":"Ada","created_at":"2026-12-25T17:21:14.008Z","position":22,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-24T17:21:14.008Z"}}');
INSERT INTO delx.public_keys VALUES ('\x99fddb6d7a846966bf221b0c36e9f4ef7980dad5605afc11557666b35913354c', 1798219273452);
INSERT INTO delx.pulses VALUES (7028014320940512275, 'bo', 1798219286037, NULL, 0, '{"beat_at":"2026-12-25T17:21:26.037Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-25T17:21:26.037Z","recorded":"healthy","events_on":[20812,3]}}', NULL);
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 1114 1144 1161 1171 1182 1192 1202 1245 
391ee9f14=313 
58bc6bf48=533 
6d83315e4=573 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 1, 128, '
103eda22c=693 
11ed7a206=23 
4e0d08f7f=753 
65bbcd056=453 
68d2d64d0=1033 
7e541c67f=703 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 2, 128, '
45b7dfca2=493 
464ab3626=593 
65b3c81d3=833 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 3, 128, '
1f0798f4d=33 
40c9f6990=233 
6c52a7950=143 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 4, 128, '
197ef7e3d=403 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 5, 128, '
afbf35e=1013 
26a7a1a4=733 
6accb5c84=253 
7336234fd=1182 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 6, 128, '
91e88e7c=483 
3623e0ef3=863 
610057b79=83 
77926af32=223 
79c0cdf1f=63 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 7, 128, '
9c3b6831=923 
26a6f052e=713 
29059955e=793 
2d1efc4ed=953 
312549846=523 
3b1034de0=1192 
46b4632ab=873 
7b4798c4f=803 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 8, 128, '
3206d184d=783 
3e2e4e07c=293 
65b37a0f9=323 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 9, 128, '
43a68e06=1202 
ec956a5b=973 
1c920cae1=103 
529a57d23=13 
5c50be24b=673 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 10, 128, '
2cb3f1234=343 
4a048eeb2=993 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 11, 128, '
6b8f91c53=823 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 12, 128, '
1e234f4eb=1182 1245 
264a242f0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 
567b5d942=773 
5b37b72d0=383 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 13, 128, '
14cc59919=1245 
1a10e69d5=113 
240f4fe5f=1114 
4b8111233=743 
5e764f9d9=653 
67551d3c0=583 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 14, 128, '
44a5da69a=163 
5605a9515=1182 
59c05df6f=433 
6ea804e69=683 
6f3baa7bf=1202 
7c78bb8d1=1161 1192 1245 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 15, 128, '
709f6bd=1202 
b8a48bc=193 
b4ac6a3a=543 
c870291a=443 
22428a388=1245 
296161bb0=303 
355cf8f5c=1023 
5ebf41881=1171 
64bd67264=1114 
6e556d68e=1245 
7757e2289=153 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 16, 128, '
3a4d59606=1171 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 17, 128, '
24fd2c011=133 
6679fa8bb=333 
69d63de8d=413 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 18, 128, '
33ba74bd9=903 
421362a69=1182 1245 
64923f622=263 
768f6995b=663 
7982452aa=183 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 19, 128, '
ff8bb282=843 
1e84ce878=1202 
458e826e8=463 
4e3e4c3b8=73 
50a1df76a=513 
6513eb164=03 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 20, 128, '
13e70e8df=1161 
1dfe134ac=1245 
2195973df=813 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 21, 128, '
1b175bfc4=853 
1d467f40e=893 
25721fec1=933 
2dea6524b=883 
3aa95b661=203 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 22, 128, '
2a670f42a=1192 
3090f5141=553 
772518090=363 
77743dac9=613 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 23, 128, '
15ed5450c=723 
446dfb094=983 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 24, 128, '
4417dae3d=43 
7bc3acf48=633 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 25, 128, '
296c213dc=213 
4a2613f2d=1192 
59653cfd7=563 
618318647=763 
7dc2464cd=963 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 26, 128, '
14e03b95=503 
2668710d4=1144 1192 
2bd391273=603 
2c7047b4d=913 
35d006719=353 
3fcb596ce=373 
4b4bf4005=173 
61e40e15c=943 
70301e24c=1245 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 27, 128, '
245f5e323=93 
2b8572c90=423 
6917d9b92=53 
78cf112a4=643 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 28, 128, '
37e085bf2=393 
42c9d3561=123 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 29, 128, '
e6e0e2b=243 
17a82964f=1003 
526875bc0=283 
53b915bb2=1144 1171 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 30, 128, '
277658502=473 
366d2e722=273 
38c3f833a=1245 
751f744a0=623 ');
INSERT INTO delx.segments VALUES (7028014320940512275, 'ada', 31, 128, '
15f11e2c2=1182 ');
INSERT INTO delx.sessions VALUES (7028014320940512275, 'ada', '8ee323f9-de0b-4100-b3f6-c54040079d32', '', 1, NULL, '{"id":"8ee323f9-de0b-4100-b3f6-c54040079d32","run":{"controller_id":"billing","run_id":"2"},"first_position":1,"last_position":137,"started_at":"2026-12-25T17:21:13.710Z","last_active":"2026-12-25T17:21:26.533Z","closed":"agent","awaits_brief":false,"counts":{"events":132,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":1,"partial":0,"failure":1},"capsules":1,"feedback":1},"latest_outcome":"success","just_resolved_by":"text-b95dc7377af3","recent_incidents":[]}');
INSERT INTO delx.sessions VALUES (7028014320940512275, 'bo', '9c731322-7566-4d55-b7c0-e40307d25805', '', 1, 499505, '{"id":"9c731322-7566-4d55-b7c0-e40307d25805","run":{},"first_position":1,"last_position":14,"started_at":"2026-12-25T17:21:13.722Z","last_active":"2026-12-25T17:21:13.999Z","closed":null,"awaits_brief":false,"counts":{"events":5,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":0,"partial":0,"failure":0},"capsules":0,"feedback":0},"latest_outcome":null,"just_resolved_by":null,"recent_incidents":[]}');
INSERT INTO delx.streams VALUES (7028014320940512275, 'bo', 18, NULL, 1798219286037, 60, NULL, NULL, 0, 'bo', '068605cb-1039-41b0-9345-aca5744c797c', '\xc9ed9515c7bf5c637c7b81b94d7bf01404197c0c8fb574484481aa646794b87a', '{"first_seen":"2026-12-25T17:21:13.722Z","last_seen":"2026-12-25T17:21:26.037Z","sessions":1,"last_session":"9c731322-7566-4d55-b7c0-e40307d25805","controller_id":null,"anchors":[],"recognition_seals":0,"resolved":1,"backlog":{},"practices":{},"last_failure":"error","seen_by_host":"01a2ae38-9698-7a52-87cf-503076cc76b7"}', '{"id":"9c731322-7566-4d55-b7c0-e40307d25805","run":{},"first_position":1,"last_position":14,"started_at":"2026-12-25T17:21:13.722Z","last_active":"2026-12-25T17:21:13.999Z","closed":null,"awaits_brief":false,"counts":{"events":5,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":0,"partial":0,"failure":0},"capsules":0,"feedback":0},"latest_outcome":null,"just_resolved_by":null,"recent_incidents":[]}');
INSERT INTO delx.streams VALUES (7028014320940512275, 'ada', 137, 'billing', 1798219286533, 65, NULL, NULL, 0, 'Ada', '1ee2f62e-ff77-42ff-b1ab-a525cea1a18c', '\x36a92d581e8c0358dfbe0d55a6d14213c16d5c3b3bcd322fa03ee72214d7d39d', '{"first_seen":"2026-12-25T17:21:13.710Z","last_seen":"2026-12-25T17:21:26.533Z","sessions":1,"last_session":"8ee323f9-de0b-4100-b3f6-c54040079d32","controller_id":"billing","anchors":["recognition_seal","soul_document","contemplation","final_testament","compaction_rite"],"recognition_seals":1,"resolved":1,"backlog":{},"practices":{"stable_identity":"2026-12-25T17:21:13.710Z","reported_outcome":"2026-12-25T17:21:13.853Z","sealed_capsule":"2026-12-25T17:21:26.533Z"},"last_failure":"rejection","seen_by_host":null}', '{"id":"8ee323f9-de0b-4100-b3f6-c54040079d32","run":{"controller_id":"billing","run_id":"2"},"first_position":1,"last_position":137,"started_at":"2026-12-25T17:21:13.710Z","last_active":"2026-12-25T17:21:26.533Z","closed":"agent","awaits_brief":false,"counts":{"events":132,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":1,"partial":0,"failure":1},"capsules":1,"feedback":1},"latest_outcome":"success","just_resolved_by":"text-b95dc7377af3","recent_incidents":[]}');
INSERT INTO delx.tallies VALUES (7028014320940512275, '', 'last_seen', 20812, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 27, 1, 0, 0);
INSERT INTO delx.tallies VALUES (7028014320940512275, '', 'opened', 499505, '', 'authentication', 1, 1, 27, 0, 0, 0);
INSERT INTO delx.tallies VALUES (7028014320940512275, 'billing', 'last_seen', 20812, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 27, 1, 0, 0);
INSERT INTO delx.tallies VALUES (7028014320940512275, 'billing', 'opened', 499505, '', 'authentication', 1, 1, 27, 0, 0, 0);
INSERT INTO delx.tallies VALUES (7028014320940512275, '', 'last_seen', 20812, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 7, 1, 0, 0);
INSERT INTO delx.tallies VALUES (7028014320940512275, '', 'opened', 499505, '', 'disk_full', 1, 1, 7, 0, 0, 0);
INSERT INTO delx.votes VALUES (7028014320940512275, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798219273853, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (7028014320940512275, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829755273867, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.webhooks VALUES (7028014320940512275, 'ada', 0, 'a17c6077-0cd1-4a04-acf0-884e8c2fe333', NULL, 0, '{"id":"a17c6077-0cd1-4a04-acf0-884e8c2fe333","callback_url":"http://127.0.0.1:43405/healthz","secret":"7137ea1e05055dd76c64207612f0a3a35bf0f5d7c2a70cec279b53f5e9fe55ce","audience":"agent","rules":{"events":["agent_silent"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-25T17:21:26.527Z"}', NULL, 0);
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
