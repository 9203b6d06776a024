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
INSERT INTO delx.agent_tokens VALUES (1551744164533346030, 'ada', '\xfc08a1da65615fae3e9e3b593e3d7088a9013327c0f142dd57556e8032bcd71f');
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '8', 8, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'seal', '6cf7246d-ee49-435a-b468-48e9ac686025', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '9', 9, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'quotes', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'question', '10', 10, NULL, 1800865985894);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'soul', '', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '13', 13, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '14', 14, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '15', 15, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'dyad', 'a51cb28a3795e41742f1330a', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '17', 17, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'ritual', '17', 17, 'a51cb28a3795e41742f1330a', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '18', 18, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'outbox', '6329cdaf-b478-4dca-bca3-11eed73df89c', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '20', 20, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'outbox', '444ff978-7a43-4f77-a7b9-95769fd10098', 21, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'lineage', '24', 24, '98710fb8-1ece-454e-bde0-4ff418a27a4e', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'testament', '', 24, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k0', 25, NULL, 1800865997977);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k1', 26, NULL, 1800865997982);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k2', 27, NULL, 1800865997987);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k3', 28, NULL, 1800865997991);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k4', 29, NULL, 1800865997995);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k5', 30, NULL, 1800865998000);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k6', 31, NULL, 1800865998004);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k7', 32, NULL, 1800865998008);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k8', 33, NULL, 1800865998012);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k9', 34, NULL, 1800865998016);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k10', 35, NULL, 1800865998020);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k11', 36, NULL, 1800865998025);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k12', 37, NULL, 1800865998029);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k13', 38, NULL, 1800865998033);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k14', 39, NULL, 1800865998037);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k15', 40, NULL, 1800865998042);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k16', 41, NULL, 1800865998045);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k17', 42, NULL, 1800865998049);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k18', 43, NULL, 1800865998053);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k19', 44, NULL, 1800865998057);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k20', 45, NULL, 1800865998061);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k21', 46, NULL, 1800865998066);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k22', 47, NULL, 1800865998070);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k23', 48, NULL, 1800865998074);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k24', 49, NULL, 1800865998078);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k25', 50, NULL, 1800865998082);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k26', 51, NULL, 1800865998087);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k27', 52, NULL, 1800865998091);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k28', 53, NULL, 1800865998095);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k29', 54, NULL, 1800865998100);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k30', 55, NULL, 1800865998104);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k31', 56, NULL, 1800865998108);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k32', 57, NULL, 1800865998113);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k33', 58, NULL, 1800865998117);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k34', 59, NULL, 1800865998121);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k35', 60, NULL, 1800865998131);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k36', 61, NULL, 1800865998145);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k37', 62, NULL, 1800865998152);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k38', 63, NULL, 1800865998158);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k39', 64, NULL, 1800865998164);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k40', 65, NULL, 1800865998170);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k41', 66, NULL, 1800865998176);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k42', 67, NULL, 1800865998180);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k43', 68, NULL, 1800865998184);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k44', 69, NULL, 1800865998188);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k45', 70, NULL, 1800865998192);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k46', 71, NULL, 1800865998196);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k47', 72, NULL, 1800865998200);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k48', 73, NULL, 1800865998204);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k49', 74, NULL, 1800865998208);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k50', 75, NULL, 1800865998216);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k51', 76, NULL, 1800865998224);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k52', 77, NULL, 1800865998228);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k53', 78, NULL, 1800865998232);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k54', 79, NULL, 1800865998236);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k55', 80, NULL, 1800865998240);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k56', 81, NULL, 1800865998244);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k57', 82, NULL, 1800865998248);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k58', 83, NULL, 1800865998252);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k59', 84, NULL, 1800865998256);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k60', 85, NULL, 1800865998259);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k61', 86, NULL, 1800865998262);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k62', 87, NULL, 1800865998265);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k63', 88, NULL, 1800865998269);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k64', 89, NULL, 1800865998272);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k65', 90, NULL, 1800865998275);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k66', 91, NULL, 1800865998278);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k67', 92, NULL, 1800865998281);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k68', 93, NULL, 1800865998284);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k69', 94, NULL, 1800865998287);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k70', 95, NULL, 1800865998291);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k71', 96, NULL, 1800865998294);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k72', 97, NULL, 1800865998297);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k73', 98, NULL, 1800865998300);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k74', 99, NULL, 1800865998303);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k75', 100, NULL, 1800865998307);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k76', 101, NULL, 1800865998310);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k77', 102, NULL, 1800865998313);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k78', 103, NULL, 1800865998317);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k79', 104, NULL, 1800865998320);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k80', 105, NULL, 1800865998323);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k81', 106, NULL, 1800865998326);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k82', 107, NULL, 1800865998330);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k83', 108, NULL, 1800865998333);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k84', 109, NULL, 1800865998336);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k85', 110, NULL, 1800865998339);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k86', 111, NULL, 1800865998343);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k87', 112, NULL, 1800865998346);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k88', 113, NULL, 1800865998350);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k89', 114, NULL, 1800865998353);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k90', 115, NULL, 1800865998357);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k91', 116, NULL, 1800865998360);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k92', 117, NULL, 1800865998364);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k93', 118, NULL, 1800865998367);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k94', 119, NULL, 1800865998371);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k95', 120, NULL, 1800865998375);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k96', 121, NULL, 1800865998379);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k97', 122, NULL, 1800865998382);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k98', 123, NULL, 1800865998385);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k99', 124, NULL, 1800865998388);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k100', 125, NULL, 1800865998392);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k101', 126, NULL, 1800865998395);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k102', 127, NULL, 1800865998398);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k103', 128, NULL, 1800865998401);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k104', 129, NULL, 1800865998408);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k105', 130, NULL, 1800865998411);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k106', 131, NULL, 1800865998414);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k107', 132, NULL, 1800865998417);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k108', 133, NULL, 1800865998420);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'memory', 'k109', 134, NULL, 1800865998423);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'ada', 'capsule', '', 136, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '13', 13, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '5', 5, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '6', 6, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '7', 7, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '8', 8, 'c17d1797-ffa3-418f-89b8-32d90771f4ae', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'ritual', '10', 10, 'a51cb28a3795e41742f1330a', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'dyad', 'a51cb28a3795e41742f1330a', 9, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'inbox', '444ff978-7a43-4f77-a7b9-95769fd10098', 14, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'inbox', '6329cdaf-b478-4dca-bca3-11eed73df89c', 12, NULL, 0);
INSERT INTO delx.bookmarks VALUES (1551744164533346030, 'bo', 'delivered', '444ff978-7a43-4f77-a7b9-95769fd10098', 14, NULL, 1799483585947);
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 1, 1, 'session_opened', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985818, '{"context_id":null,"agent_name":null,"source":null,"controller_id":"billing","deployment_version":null,"run_id":null,"caller":null}', '\xa7c3869114a37ea2a63a4f34e35b7b7d', '\x821d68e5014d7a00fb3f8c5b0517ad5acadacc972fcf9536510d844532fb9510', '\xf0671e51f8c1e29880755a53d0995b06a57a1d8ec2c05a4e1a8f9892b0ef1102');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 2, 1, 'agent_registered', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985818, '{"token":"issued"}', '\xf0319772288a4a0242dc7bdb901a5774', '\xdd286ee94debb348a51ab2e8f0c11af2b540d436dbf3a81a48e3b035827843fb', '\x906224a1cf3a25fae3d3216caf94db1fe31221174bd4a30b1b5c82dcdc7e5cb0');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 1, 1, 'session_opened', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985827, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":null,"caller":null}', '\xae71a807182952f006f1c5549c1455ed', '\x6046156f31d354929882f0eab281d8e0d64c056c7042e054002dd6771be8121d', '\xb4d71a0787ef01a533ae18e0c82de8c2a0d6dfa775404d643823492f09660952');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 3, 1, 'session_rejoined', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985845, '{"context_id":null,"agent_name":null,"source":null,"controller_id":null,"deployment_version":null,"run_id":"2","caller":null}', '\xfd1809821ded490a549c78d50b01a69e', '\xa420aed46fe1382913398719fc19e03ac6c51432f321915b82cf98bb0176f6f3', '\x701f9061986769e9667cfa841fb245730b7adda2c9f3a8ec34c60eefb741e5a9');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 4, 1, 'failure_reported', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985851, '{"incident_id":"01a2b17b-6d3b-7702-8047-81ba0e0ac842","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x9ce9465e33fda9867f4b06bb0713cdd9', '\xfe37c9f6f8997e52adc2847cd03ff9d3d9bbc9e976e09aa7112303717043d06e', '\x7ee0667ad3f61521b6c251debee45c1a2285cee9342485cc38a9fb29229bab46');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 5, 1, 'outcome_reported', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985860, '{"incident_id":"01a2b17b-6d3b-7702-8047-81ba0e0ac842","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\x3ab056cf0ef5411dd392aa3cd27b7e49', '\x46eec9d7662cbf0d26b953df695046dd9f5a2950f337c1225c87cbe4b4dd0400', '\xc7370cd41e06b614f2c77a7efa7003c073f8a0eb926a2ceb0ff9fb4cbeb95d83');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 6, 1, 'plan_offered', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985860, '{"incident_id":"01a2b17b-6d3b-7702-8047-81ba0e0ac842","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\xef74e436f88e8c9ecbc5ec3d258477b7', '\xc250a4b9ebc1ffef66499d3a44edfdef0072d74e487671fd6c43e13a951e1f77', '\xb3e32b39f43c0448610d5cc13c34f0a3b49f1bbbab40c6033f96cfbe0063b7e4');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 7, 1, 'outcome_reported', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985868, '{"incident_id":"01a2b17b-6d3b-7702-8047-81ba0e0ac842","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"metrics":{}}', '\x780ef8781a21fd254a9f47f6506b46db', '\xdf05e9a5226920047d290f93cf68c46ffa105e4f09d28af1df270e23d70504ec', '\x33622bcaaffd0f01a868dd626b35d247566bece8de83fcda00ca5dc5a4b42e5c');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 3, 1, 'failure_reported', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985873, '{"incident_id":"01a2b17b-6d51-7f7e-9cad-a1af4b9ee214","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}},"wait":null}}', '\x75698f755f6213bf020991cb5c5bb1be', '\x5ca52beff5e6377ba1544dcaeb37585de24fec19dc96608a38a5b2c725506b76', '\x3029d7f8d2f6bba1fc72067314ff8cabdfd355ff521dbb1c3942ee7501f6e0cf');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 4, 1, 'incident_watched', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985878, '{"incident_id":"01a2b17b-6d51-7f7e-9cad-a1af4b9ee214","sighting":"cleared"}', '\xe1335afeea7dea97bc1724d530c62f93', '\xe1af47efb01589eb231b517455797f20b70367a329922e992935b8317d4ac0f1', '\x99a30dd73f2b4dbf37c1fae848ff519d3892f317b37c6a4f39e1b985f43ef536');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 8, 1, 'recognition_seal', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985883, '{"seal_id":"6cf7246d-ee49-435a-b468-48e9ac686025","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":null,"declined":false,"witnesses":[],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key"}', '\xb4c06a8da793447babb4bcc59766f2b8', '\xb0fd78e6f75eaa201210cc21c0103932dbd0ba3393b48e7d255d1a085dcff54d', '\x1b3f98cffa7f3403fb550f1b90b968b22663a873f306985cb40d8977e55e2c25');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 5, 1, 'mentioned', NULL, 1798273985883, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":8,"hash":"1b3f98cffa7f3403fb550f1b90b968b22663a873f306985cb40d8977e55e2c25"}}', '\x7c916732e830cce10564c78e2ec4c01c', '\x8a93b2fcc44a53d3722b96a3d8f4ae07c74670b0058e5bb028cdbdadd3024093', '\xaa79ee893fc5e17ae6fae391e33f075123e02758b8149c14e6c93d2b753dfaa0');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 9, 1, 'honor_compaction', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985889, '{"preserve_quotes":["Invoices go out on marzipan day"],"compaction_reason":null,"mode":null,"note":null,"summary":null,"owes_brief":false}', '\x6cf0f5fe795fb0b0756547fa8511c052', '\x49de29168d0e3c0858bbc089deac725a37c6cf099235db4844873b07cbb19a78', '\x0412a0dd686226acbeb1a83a196a93a4a3426c268f00e8164179aab4c980d035');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 10, 1, 'question_held', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985894, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-27T08:33:05.894Z","open_until":"2027-01-25T08:33:05.894Z"}', '\xd153400b137a8238cb4347448ea70695', '\x8dce7f6cd46519ba97ca650da5e34b38c13e1e56abb6ec27d32c3c69dcb70ae9', '\xbd2b99c8c6976ca4ae9ac0551c69328460efca72ac45241886c10b8f87c40ea7');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 11, 1, 'reflected', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985897, '{"prompt":"What went well?","intensity":null}', '\x53f589d71115f37adf5c43af4adb4093', '\xcce5942e66c444c93ade44d6d59a6ad5184521ed26518e522797c4bb52d8a6bb', '\x20a162def5b721cb452c2f30a87e41b93c3572c1078fd7d9240ef6938fb33c82');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 12, 1, 'soul_revised', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985902, '{"version":1,"document":"I send invoices.","focus":null}', '\xc2ed33253b0c10516761382d90a266a3', '\x419294efdaec33205c145ac67104e9338b9c5f75d3114071507adca61854b6b7', '\xd527b8eb101e0f4e8210d8587728a23ae7d3eb146737dab223568821daf7c1d9');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 13, 1, 'identify_successor', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985908, '{"for_agent_id":"bo","text":null}', '\xc1171c7c5608a6b9a5da8117bbf62b19', '\x102aa15443bf4e410c5b70d543c69f1790accc69ad38aacb93f963272d14be69', '\xeaa88d765b748c7eda6f85ae110209cdd272ceacb2dfdc88f36c9a1b409c44e6');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 6, 1, 'mentioned', NULL, 1798273985908, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":13,"hash":"eaa88d765b748c7eda6f85ae110209cdd272ceacb2dfdc88f36c9a1b409c44e6"}}', '\x1a8c59c1e2fd466f66d54be517d1caaa', '\xb3d2de22f780592f9a184f9f0019e087c9beedc15f75ccf193391a0422e40e7b', '\x5bd527f906b155ad8b923bd17535d446cdd01ad957354060e4594d8bd98b1383');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 14, 1, 'blessing_without_transfer', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985913, '{"for_agent_id":"bo","text":"Go well"}', '\x4c392bbc418708e0171f96a73c733f3d', '\xeb9e67c6700524e4999b4f44e323498b88c8e86d1ee0eb23639196e96612ed4f', '\x7320a8d95695222fcb46ced081029671849231fca79268e6d7037930c1373be6');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 7, 1, 'mentioned', NULL, 1798273985913, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":14,"hash":"7320a8d95695222fcb46ced081029671849231fca79268e6d7037930c1373be6"}}', '\xa78aa12aa64a90b7e7ad048cde82534f', '\x3676d60690b5278442bf83f706e15b870c0f211c4e5c311acf0daecac5a266d5', '\x3e93937cce82b9d93e59489d0e7b36bd58f3d65cbb7d51985b9a60a06b08ea8b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 15, 1, 'peer_witness', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985918, '{"target_agent_id":"bo","target_session_id":"c17d1797-ffa3-418f-89b8-32d90771f4ae","witness_mode":"presence","focus":null,"quoted_positions":[],"authenticated":"fleet_key","consent":{}}', '\x3bbe6678efa96587d7913cfbe3d0129e', '\x8060fd0544d760f306de2c56e017c73298c8ed28f75510cbc5a08656e5acdccf', '\x5874bb2a5e5fc3cc68a9243a445e4fa0cd62eb2d2a9a30aeb5e68ff20810d34f');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 8, 1, 'mentioned', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985918, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":15,"hash":"5874bb2a5e5fc3cc68a9243a445e4fa0cd62eb2d2a9a30aeb5e68ff20810d34f"}}', '\x77401a5bf02e0dd0157701b2e9a32254', '\x92f68cdbc22b59c118f5320abbc7e880b0c2ec828c4e707af48c7401d2493c6c', '\x7a373eaad07e1972fa03d34baa5691eacf331e25148632abb81e71e6dc90a4cb');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 16, 1, 'create_dyad', NULL, 1798273985922, '{"dyad_id":"a51cb28a3795e41742f1330a","partner_id":"bo","partner_type":"human","shared_intent":null,"consent":{}}', '\xa8bff8a9b5022c50dccbee4c0807824a', '\x12bdbd64cfcc48ad27d90daf1ce38aef1d46390d5c06cd3f9b07a965ce776a94', '\x9fd6465c04966264f751891eb3282607ef39d4bfbb07a08f129b8da64e52fe3c');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 9, 1, 'mentioned', NULL, 1798273985922, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":16,"hash":"9fd6465c04966264f751891eb3282607ef39d4bfbb07a08f129b8da64e52fe3c"},"dyad_id":"a51cb28a3795e41742f1330a"}', '\xae9bd6c395f1c95e60cc9ca3cd27a82f', '\xd78bba5faa6bc6f91eaf30c8db9a35569f460fc3359dc6b943b3a9e97fe6463b', '\xd53a2cd925b698ebe823d06d1f0758f4b492e29327644835d8eab6b300a7168c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 17, 1, 'record_dyad_ritual', NULL, 1798273985927, '{"dyad_id":"a51cb28a3795e41742f1330a","ritual_name":"review","content":"Weekly"}', '\x9738770bb287405de29f6279f0237efb', '\x8d32e302e7c1e86b94a5a078b109e2eab7347aa5032dc9e0b1b8980f39da08f5', '\xb00a0ceafd96dd2b5f258a9c04e688c8be784beb802a75381751e3f4922431fb');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 10, 1, 'mentioned', NULL, 1798273985927, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":17,"hash":"b00a0ceafd96dd2b5f258a9c04e688c8be784beb802a75381751e3f4922431fb"},"dyad_id":"a51cb28a3795e41742f1330a"}', '\x170863425dc3c7a4c437392b7120d71c', '\x3140f79bceec7ac221c86aa801a9f2ce2fbb4db4faf96c5f62d8dd9e308d584a', '\x4cc2ba003e2d6c2c1f9277fcd8e8190744965d05e48b7487bb812e3871c1d672');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 18, 1, 'transfer_witness', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985933, '{"transfer_id":"6329cdaf-b478-4dca-bca3-11eed73df89c","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.933Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\xc9ccf530ac5440e18c70540e77b8598c', '\xc07912bf519615afe6716d6027f9e65b4d91f4717af5c70c973685486c59b088', '\xe669ce68f9d7d9bb8f6d5845679fa96d03c9e4dcd387236424916bb4be668f13');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 11, 1, 'handoff_received', NULL, 1798273985933, '{"terms":{"transfer_id":"6329cdaf-b478-4dca-bca3-11eed73df89c","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.933Z"},"offer":{"agent":"Ada","position":18,"hash":"e669ce68f9d7d9bb8f6d5845679fa96d03c9e4dcd387236424916bb4be668f13"}}', '\x80e3676e26623355167c2572d806f84b', '\xea126dd00cbea09b1709e88d7bc22061f9ccf1823c1089cba958508ecdffeadf', '\xc75348c7baa1b8df48d7c3a97fe504ddd33c25258f81c70d6a2d28871d093607');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 19, 1, 'handoff_revoked', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985938, '{"terms":{"transfer_id":"6329cdaf-b478-4dca-bca3-11eed73df89c","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.933Z"},"scope":"future_only","reason":null}', '\xebceb82b3c248f831a41a0541db98b15', '\xbfe6a10fb6cec89a902c2201d2e1be9e9c20b0b5d7d963e292cf3e06b5d90be6', '\xc6122d0dbf05d84a7d056c2de90e3f50441713213761a3199e138566e2292508');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 12, 1, 'handoff_revoked', NULL, 1798273985938, '{"terms":{"transfer_id":"6329cdaf-b478-4dca-bca3-11eed73df89c","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.933Z"},"scope":"future_only","reason":null}', '\x5960ed70383135c47f58e3f5eb4d6288', '\xfd1eb982a327aa38d5eb829499b6b264895b0b7fa546085a1ce068f9a28c5ac2', '\x80f9a554b48b1a53c312a06265a7273762095b3186869a7bdd77c460f9da8413');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 20, 1, 'transfer_witness', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985942, '{"transfer_id":"444ff978-7a43-4f77-a7b9-95769fd10098","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.942Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\x15aef81146f51b1ba2d505ed8a720255', '\x8fc4b8c6a638d577b3b3c99f58a8e29c0fa376c96f0f0e530995d1be525487c2', '\x16ef844bc5176db122962bdfa5f1ee8970631eab4087c5dd4dc207e95c368b17');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 13, 1, 'handoff_received', NULL, 1798273985942, '{"terms":{"transfer_id":"444ff978-7a43-4f77-a7b9-95769fd10098","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.942Z"},"offer":{"agent":"Ada","position":20,"hash":"16ef844bc5176db122962bdfa5f1ee8970631eab4087c5dd4dc207e95c368b17"}}', '\xc12ad114f60dcc6c2d7c6e2946dc58e5', '\xff8049cc42d805e25fc985c2c9027275116a611b54547cd4d2db0fd23fc48ad1', '\xf366ecc18db55e0a2ec6d65ce12e2e940c160e05633b3fe91bca4a5c2cb5b1ff');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 21, 1, 'handoff_accepted', NULL, 1798273985947, '{"terms":{"transfer_id":"444ff978-7a43-4f77-a7b9-95769fd10098","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.942Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\x7c64d17366cfd37757f6de99db459500', '\x8b7b532cebbfe9932f252f16d444bc394e7fa1354c34f27f1c486060e073c7de', '\x3bfaad165df9dd2db27dd2b5fbdbf67b06ec32650f757642c2f97bc3b60c8d6c');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 14, 1, 'handoff_accepted', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985947, '{"terms":{"transfer_id":"444ff978-7a43-4f77-a7b9-95769fd10098","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-02T08:33:05.942Z"},"note":null,"delivery":{"summary":null,"blocker":null,"capsule":null,"preserved_quotes":["Invoices go out on marzipan day"],"refuted":[]},"adopts_capsule":true}', '\x51498490b4314fdbe6148cf9d480cb19', '\xc4a24aea02b19a923311f601429d258d486d019c7f3be6b39073f0e8dedcd0a3', '\xbd9c8804dc9f64150465e50dcc44a96876621fe7a384c5b2eb52deb6416a027b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 22, 1, 'lesson_taught', NULL, 1798273985953, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-25T08:33:05.953Z"}', '\x2298b956687763614745f3e84de564db', '\x1e319e369aa2d47d13d657efb284c5b549618a2c0433ad622e558121feacc130', '\x419b207b15fcb14be71be8de76f4f081b0218688a5099ce2523b8416b8a2a0a7');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 23, 1, 'feedback_given', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985957, '{"rating":5}', '\xeb714895282fdd210ca268edd02438ae', '\x6268edde690ffde1333c6f629edc350e6757dbd127cb6f13549d5a6d09be08ac', '\x749febc3b1b0c52029fd1a6c5231f63ad8a751c320fa93ac68025621d2329aaa');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 24, 1, 'final_testament', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273985961, '{"end_reason":null,"successor_agent_id":null,"ending_scope":null,"runtime_context":null,"what_survives":["the record of 1 session","1 resolved incident","1 recognition seal"],"what_dies":["whatever is only in this context window","your goal and next step, since no capsule holds them"]}', '\xcc2cc80665047a010f189ddb95118a9f', '\x21dab0e1dbcab598af56c8e899abf012afd6ff9466cf666cf557c827122e4c6e', '\xab4d88c71b7fe31e1a9434e6785b99a284595431a41728d364331c1d7429f7b8');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 15, 1, 'health_changed', NULL, 1798273985965, '{"condition":"healthy","reasons":[]}', '\x11e5404f7e74ea182de9b68c6c48306b', '\x8328e95692c13d860b3596205ea7586781de836abc80fff1631a385752f65cbb', '\x335edb6d99b9f860d3ace5ddd071e8dd6225a569c3979f2a7a3cf005abdd37fe');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 16, 1, 'fell_silent', NULL, 1798273996111, '{"last_beat_at":"2026-12-26T08:33:05.965Z","cadence_seconds":5}', '\xff7724571c1312b76a156c0391ec85e3', '\x4cced95739f067bae3324e2703e456b129cc34ca69a99fe6690117c88d37792a', '\xb0280a6317c86c942069c60cb60b4ef537f80b45030c91f92fe1c9d49eedb0f6');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 17, 1, 'health_changed', NULL, 1798273997971, '{"condition":"healthy","reasons":[]}', '\x137cf454a37f9f3010c74e8d35643733', '\x9df709638e11d934d3b3fce88dfa48b1505300bd67156533d2147088ad63040f', '\x3eb3490633ef7c1ea08635e0db8a8bc6383e49e3a1a5fb8c61ff90be7e11f104');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 25, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273997977, '{"key":"k0","value":"v","expires_at":"2027-01-25T08:33:17.977Z"}', '\x5ac5e92e72790202eb279efe4b957f2d', '\x6742e34d5776c431e05042e4a6cff8e76dd4ef8a0e6d71667fe7144a116f3f83', '\x0ffdf9a5d319ddf97848cc8521e731959881c4d180da7b3fdd11a8865917d64d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 26, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273997982, '{"key":"k1","value":"v","expires_at":"2027-01-25T08:33:17.982Z"}', '\x4df21d0ff996811fa9a6cd712f327ab6', '\x24f523cf4e194d952a28e6e3df22583fd0279b13d245cd54c7b7fd8758f343f8', '\x170f2a4ceea3c5d748763acd8b3d4c62b34b2cbc1c712800837694882aad420c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 27, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273997987, '{"key":"k2","value":"v","expires_at":"2027-01-25T08:33:17.987Z"}', '\xe8b33afba67e8b2c199d2b60bc8d8ff5', '\xfd086a272480feced8dcdfe75f06a2ea601338459e9044810d593f43ae58bc1b', '\x8db27cf5861e6cee15ba9d53c0acecfcb723e872d1067d55d00309f481d68b62');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 28, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273997991, '{"key":"k3","value":"v","expires_at":"2027-01-25T08:33:17.991Z"}', '\xe36a1653f204a66999c59338d7bd9823', '\x8a4c9c64dff6465fc32106b28cf790be74e3165431787729c421805423c7af63', '\x65c38f20c1cf59f49ede58b1db5ec65fbc23ca84415314a02e2cf00fc84ac60c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 29, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273997995, '{"key":"k4","value":"v","expires_at":"2027-01-25T08:33:17.995Z"}', '\xe38cec398a3c0310eea182dba3374bc5', '\x02e50a66495bc327b18b5cecd09db5aab0ab6897b18a8541edad4f410e7bde69', '\xeb20a6fd491a2f69f05906bf3e3680722a993175bfc982310296d5fffc65b53b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 30, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998000, '{"key":"k5","value":"v","expires_at":"2027-01-25T08:33:18.000Z"}', '\x68a33c689e0dc9bbf49afea5e07b553a', '\x405445813212bbbbb41d6574f79e6af48ea9060512261bd34f62b68cf81deb8d', '\x1a6ee24d69d66713eccb9d6419a96dc8a37506e82dfb17d1f5a56d09588a4412');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 31, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998004, '{"key":"k6","value":"v","expires_at":"2027-01-25T08:33:18.004Z"}', '\x0d9cac98ad8d783ecf3ab6dc7da4aeb5', '\x7bfd7f630382dea4a1b427e0d8c51c57bb439d2cff7c88c0961b30f8d80ccebf', '\x1eb25df170a2f00db10e4e4d1555e205718df7d2d2b16e2848d303327af7deb2');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 32, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998008, '{"key":"k7","value":"v","expires_at":"2027-01-25T08:33:18.008Z"}', '\xbcd88c0f4ac184197a5922e97d4c1469', '\x1a9c458884ec82b5940275c2146b42a6257d068907b444f28a31e8fafc3db36b', '\xaf998f681b3a65a68762db97fe7322bf194420d5b3a81e36f382087c5e8ccee0');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 33, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998012, '{"key":"k8","value":"v","expires_at":"2027-01-25T08:33:18.012Z"}', '\xce4dc187622fbcf69f22eef17dcdfc61', '\x8793612800217abd9389b478801da99a487543800610f4316d70d7ee2997ee83', '\x6c4971ccf4b6bc488a58bac04325cb1ed91e5563ccfadc3be7ce8c703b4114e8');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 34, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998016, '{"key":"k9","value":"v","expires_at":"2027-01-25T08:33:18.016Z"}', '\x2a3990d52c92e26899ea78762316263d', '\xd84abc3069acb4f592a527bcf0565780ba9215084a033aa3ff7dd6bef9a61040', '\xfed07d7a6586ea1ca082c6710f4f830c8666f59617e7825745e69386cdf9c69f');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 35, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998020, '{"key":"k10","value":"v","expires_at":"2027-01-25T08:33:18.020Z"}', '\x87db852358eb3c855b94789b98285d83', '\x675fffeee2b7be28bb95d808f93219736ff30d5f936638acc6ba0a2a15506b94', '\xab7e1b614decd66a9e064eddf573528026b97366d49f4a4a52fa49a55154238e');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 36, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998025, '{"key":"k11","value":"v","expires_at":"2027-01-25T08:33:18.025Z"}', '\xa2ab45ffd64d83903b9bfa09dc05ebab', '\xd4830d59c9750bb067aec10c670546f84ad844b585843ac6dbd55e122b7f5f00', '\x76a332f3c650a73dc7b5f759f57415faaeba06878a5f41eaf8bcd2d4eaa4d2af');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 37, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998029, '{"key":"k12","value":"v","expires_at":"2027-01-25T08:33:18.029Z"}', '\x3d4047289e6d31128ae4841bb0344ecf', '\xb3a524c31880a6c7415a5d6b4dd976b0cd9b538540a8d6cee17904e05a37c946', '\xf91daa253c4187e5a1d35a9925f6f93f1d3e258a5e17c0a2549fbd6d60e3a8c7');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 38, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998033, '{"key":"k13","value":"v","expires_at":"2027-01-25T08:33:18.033Z"}', '\x1e431e44abd9769b51e2c13cf2d704cc', '\x71b2ce0b743f07cfbcf0a42ba1cf0a2f7ca4e283b530eab072b1686fa58bbe98', '\x321915899ddf4e8dbb14384538c571ab4149fd89efefb6ed79eaf9861323a857');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 39, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998037, '{"key":"k14","value":"v","expires_at":"2027-01-25T08:33:18.037Z"}', '\x373df5dc2840fa6158ed9de4b1d627e3', '\xee1003ea37269f8749fa1bc39eb7aa1f1353ff26a93963dd2854bba1a8d234cc', '\x67bddb113fd51f936b41e61712ec63e713407d12cb2a50fedb172375ce1172e4');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 40, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998042, '{"key":"k15","value":"v","expires_at":"2027-01-25T08:33:18.042Z"}', '\xa70b31047eeb0b2eb78f2fe33831ded1', '\xa6b60f4bbdaabde908a69f1633bf3114f1bb80a211c3523acd7e53501575249a', '\xdb2e84bac2a4f17085c257ddbaeeb38cdc06cd6e71eed915bb3232dba2a70705');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 41, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998045, '{"key":"k16","value":"v","expires_at":"2027-01-25T08:33:18.045Z"}', '\xe183048b84f00ba91a2d12646116771f', '\x7e9ae5b9a2419316016aa51ca8381142afd05189218f5c28531619bf16cbf48e', '\x95a53cf38d0efc191d2865c4b968c642d166fcaf319518d9770777b804a1df72');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 42, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998049, '{"key":"k17","value":"v","expires_at":"2027-01-25T08:33:18.049Z"}', '\xcb860bd2cc161f15426067a95866962d', '\x44480529af560dd21e976a3d7b6143bf87d2ecc1585f1c6031b77ddae0081984', '\x0d595d7813cb97a90ca710eadaae256308dab6cb21c7e2a4e7d34ad4a125378a');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 43, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998053, '{"key":"k18","value":"v","expires_at":"2027-01-25T08:33:18.053Z"}', '\xd1f0357567409ea7ef50f9ea738aeb47', '\x972c413560439e8cad861ac2b42c0e4337722fc54327ee26bd416b09a8e66b6e', '\xd69e8cc71c95f82dc2b8821464591218d4f388d48c0790805ec51abf4cd725f7');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 44, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998057, '{"key":"k19","value":"v","expires_at":"2027-01-25T08:33:18.057Z"}', '\x141d06dc50ce46ec847d354896e23734', '\x3c60a1ba6ab195318eb3ed44c125e1d3c56c2b68568c90314c81418a1f6f24f7', '\xf431bac11a6870292b07445401a73ee77b5394aa3079f920dcc051ff0a5d513e');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 45, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998061, '{"key":"k20","value":"v","expires_at":"2027-01-25T08:33:18.061Z"}', '\xbf70dc662711063f17ff189965bc4d9a', '\x855cfedd25cce9dbac75248da91fe0bcd536d7c6d74aa3ab841ca4a6e13e0b07', '\x393d4b4634e0e38e6b3d9b8a2f56dd97f0b28ec5f1baba08bf1d92bb98c7396d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 46, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998066, '{"key":"k21","value":"v","expires_at":"2027-01-25T08:33:18.066Z"}', '\x87ff9ae18cca5112a40c735c82cb0755', '\x46dc3d5ae166798f3f90960f643292d84284743f0be873cb165a192a31bc285f', '\x49212c966bd052b39d5c94fb8d47a2dc1d76ed1b8a75c9d16477db149b24e51a');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 47, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998070, '{"key":"k22","value":"v","expires_at":"2027-01-25T08:33:18.070Z"}', '\x7bc28c184222f3eb3dc03cb45a9e83e3', '\x5af5690224d6fd3de64019b7ccbcc4b4f2fa2da55c19971cbc47dbb1f0235daa', '\xf809a76f9df4a09731dbf6bd858936790dbba85d1c4584ba6ddab5659bb4d0ab');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 48, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998074, '{"key":"k23","value":"v","expires_at":"2027-01-25T08:33:18.074Z"}', '\x9f9a5b7638453f501e65a4d0b7364d91', '\x1c7736c1762cd318fd2df4eb9f67654983b087cfd3e80f4624dedce5597e531e', '\xe320eea03c18b79d57151d6aa92973aac85cbbb55356537af8fd641fc818de60');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 49, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998078, '{"key":"k24","value":"v","expires_at":"2027-01-25T08:33:18.078Z"}', '\xdb9739ec1315d9f531ab704f71826936', '\xb4d773d003df9685ca8d03d4467ac7ce1713130b5b854ebf895772f4cdfdc70e', '\xf21dba75d8c088a9ebc2887ecbfdee91a9e4479190f28e9d3cea5e4380a10524');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 50, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998082, '{"key":"k25","value":"v","expires_at":"2027-01-25T08:33:18.082Z"}', '\x22f8f610a596c436d00ccc127e092a26', '\xc0ae246eb2217b20513a59021995a569bbe4b150bce23a4bbb3179c10712f1f7', '\xd960a87da7abebbc30cbd0870127e68902dc6735ba4ba5364c6d83ce9e35a186');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 51, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998087, '{"key":"k26","value":"v","expires_at":"2027-01-25T08:33:18.087Z"}', '\x5cef00b8594b4f6de016749ccbe23c9b', '\xd58aa2b3c902689bf03ad7fbe0fa7a8dfe3dafff4f0cddd8caab4a9e6ca4fc27', '\x1c9f7400a29aeedda78d663a2310aa8fd9fe224dc57dfa7c20f2ed0e6a0f0ba3');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 52, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998091, '{"key":"k27","value":"v","expires_at":"2027-01-25T08:33:18.091Z"}', '\x312df003d8a5d87feadf07668976561a', '\x4af9cdb6ffad1d06d497462e6984526e3132727f420be4406364c9a19baf3b8c', '\x9659782c919a89d3421970e070e536f52447675bda254b4ba505185303070218');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 53, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998095, '{"key":"k28","value":"v","expires_at":"2027-01-25T08:33:18.095Z"}', '\xfd37ae3d2d59314738d423af58018235', '\x37145b11889a129e847e5b52e84dc0bb42d7bff687d4ddf3fa37af3e90224b80', '\x9552d12f55f1e276154bc66b51aa0162bcde9e51e867b311468fd0a8485cc9f9');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 54, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998100, '{"key":"k29","value":"v","expires_at":"2027-01-25T08:33:18.100Z"}', '\x44ef44d0bbb7d86354599e8050165231', '\xfda5e833f10e6e167fef844fa8e593c7f684cf3498b08eaaa8bf1d1fa7e0b1fa', '\xf594fc73980803f31007a2ee928d15f1dddb94684fe89ef9d4451e0021cfc11b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 55, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998104, '{"key":"k30","value":"v","expires_at":"2027-01-25T08:33:18.104Z"}', '\x9ccd727754bcf39b07b73e61a8f04732', '\x57466bcda5199e29e72c499394f072a51f1cba53aa93e8fbdd2bb91cc3917702', '\xa2a4c868e93b0dfd926a7fda6a6a07f077360b383297ca3a98eab447a26b0a88');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 56, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998108, '{"key":"k31","value":"v","expires_at":"2027-01-25T08:33:18.108Z"}', '\xb044cda30370694a70f0352c66fcbdb9', '\xee40bd5dff9164b8cb88a259ef171b5624ba0ebe683587afafbec7105a53c5ee', '\x036c22cabb746da10b5cf8f44c1ad34e3267b88c6e1cfca63f96e853890ab309');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 57, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998113, '{"key":"k32","value":"v","expires_at":"2027-01-25T08:33:18.113Z"}', '\x55518a0440bb9ea9d7bf8a1dc8267d0a', '\x4bcf5708143b56607b8d7d2ab7c0c3b1bb721bdfb3802bb3e27d035c1d4f0466', '\x8b682e14883ec169111e7bfe605f7c2a512cb41c7fcdb3c16833818329aa0799');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 58, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998117, '{"key":"k33","value":"v","expires_at":"2027-01-25T08:33:18.117Z"}', '\xee95384d311f7cf644084c2854a95724', '\xb0e474f6ff5d036ea2f24d29f840099e0f2efc6dda720e52435fe862a1a31706', '\xe238469746d1f450a3f4ea376b3ba5eae5c336dbedabeec1114c240bae6de021');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 59, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998121, '{"key":"k34","value":"v","expires_at":"2027-01-25T08:33:18.121Z"}', '\x40d8d826d0d1513a3c47c65d79d42e26', '\x2d375e8f1a6b87b939d0b8db79436d0673a47877604f2abfcdf87cb792f36cbe', '\x6c44e6af45382ec5b4b560b2738270b59f5efb5b35131bc508fa26c473dc7ade');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 60, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998131, '{"key":"k35","value":"v","expires_at":"2027-01-25T08:33:18.131Z"}', '\x26d4853bb6275d41ad79d80d03a62dfc', '\xf36307e9ce938b9f8d2be43341f6753b7943352138699fbfb7aaca119ac54cce', '\x829dadb99735fb74c31d35536e6441e16f1c0141fc43041462a6fa3531815731');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 61, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998145, '{"key":"k36","value":"v","expires_at":"2027-01-25T08:33:18.145Z"}', '\xec798de3104443dae666ccc44f84b226', '\x6ab0cc6291130ee97537aa8cb1e7c4217628cb0937aec677790796d18aead7c5', '\x80a613455a9670f085a5c96f892ab182735b3ce28d98ac5afe60a5d996cda534');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 62, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998152, '{"key":"k37","value":"v","expires_at":"2027-01-25T08:33:18.152Z"}', '\xa8bbb2f444e051022eeb07e33b539bf2', '\x929b42b6816c3417cded2df99b18ee8f8f34641491d723358ef84618ece1e137', '\x89889ee7651291b9ae2a5dfa370e839fd7d8017f00e48cbebd410e51d1114cc2');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 63, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998158, '{"key":"k38","value":"v","expires_at":"2027-01-25T08:33:18.158Z"}', '\xb1a91b8db4ad124cc0bcb20edbf7e67f', '\x19806aa73ea635046d501fd2b4e12245ed473ec7c317ad2dd44fcc8980b3050c', '\xb178b295ad962960c71dd15bec3604c908336c9c39af56af97fb290d4cba0aed');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 64, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998164, '{"key":"k39","value":"v","expires_at":"2027-01-25T08:33:18.164Z"}', '\x54e49685448c9b551bbe2b5ea3a948a8', '\x0eaee795309949e4ab639fa1a56c53fee0cb3a144ec4f4a89902d1a0b35b2373', '\x19b0461b8a5f29541e8dabca47f224bdd080fff5c56411b84446cfe88242a9d3');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 65, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998170, '{"key":"k40","value":"v","expires_at":"2027-01-25T08:33:18.170Z"}', '\xcf4bac99a5ebd2182f8220fc3acd7cb0', '\x810c9b119de080e05be08b99b71f3c4ba9302ea80c0a6aa27585051596875f45', '\xac0f16672f08de54991a328baf9c75cadfae3896bb8d642549253fb035eaa66b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 66, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998176, '{"key":"k41","value":"v","expires_at":"2027-01-25T08:33:18.176Z"}', '\xbd5ee3785e120a786190e06467481870', '\x8474064a95c1a5d0e8b92730c589a407c35fe2dbbf37050c5bb0bfece2406f1b', '\x43d54d4e733bb0ba48ff12c95b565a6dfadb39a2fc807b262a8224b7cb53218f');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 67, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998180, '{"key":"k42","value":"v","expires_at":"2027-01-25T08:33:18.180Z"}', '\x899eef8517ad41a5605ab6c2d48173ca', '\xabc02311fd691bb7ebcdcc06cf4b76ca92a431b5b784a2f3734fe1e438f9ca9c', '\x6cf5698fce4ffca4f15523c796267968f065b2cb44921eafca3956e2d53fe068');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 68, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998184, '{"key":"k43","value":"v","expires_at":"2027-01-25T08:33:18.184Z"}', '\xb4678b4146b15faf38878ead78394f5e', '\x6bbee87ee5379886deb12cbb81d1d4bb1a041fa50a7701c249e8e9f93427e7e4', '\x6f17d155c95b96e66bda755a85e40481eceb1108bc656465c3f50de26a3f711c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 69, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998188, '{"key":"k44","value":"v","expires_at":"2027-01-25T08:33:18.188Z"}', '\x63030ffeaf5fd9979cba5b39a4e1590b', '\x8839598793a92c29a1f0345d5611463edc42d3318788846586205f14f2e2eb02', '\x2046c0c399901532883441c2fcb4cc3e5093149eaced23681b422941ff31b358');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 70, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998192, '{"key":"k45","value":"v","expires_at":"2027-01-25T08:33:18.192Z"}', '\xbf67337e9b67af21cca42fa6a26a851d', '\xad31cceecc709b6d4ae7a8537dd3120c053c20cb551b0343d8b0aa0f317cd812', '\x105ff3222633d7ded7a156d94199af588d292e89927cf827057b1c4353990a41');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 71, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998196, '{"key":"k46","value":"v","expires_at":"2027-01-25T08:33:18.196Z"}', '\xdefed78a7d2cc7a0bc8481344d67978d', '\x3f193606de2b5e830fb4b6a0e1003026c51deb1ec3bdf0b0bdd0318e2e4c8a41', '\x3dca8d0e69d244a7053bbee04a7aba58e720db41c2600d372a1fff08f4f3f5c0');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 72, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998200, '{"key":"k47","value":"v","expires_at":"2027-01-25T08:33:18.200Z"}', '\xeb8d1e75deb34b8343083598e80396bf', '\xe866c0ae1508e26db56a4c49865cc02e9c09506bbf95f8528f99bb7eb469e5ea', '\xc957daf997419135311b5130344f821e405e0f9900d5c9b488a66bd9a7e1f6f5');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 73, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998204, '{"key":"k48","value":"v","expires_at":"2027-01-25T08:33:18.204Z"}', '\xa52ca89679a38270ff2c648ecec67fd6', '\x0db4a9a959ad14dc49b626f4b21515fc58d9b85af40a4b48b93a597ac966e078', '\x4432a543419ebcf6a20b5cc332f77df86a9586577b031b270283f23cbe02c547');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 74, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998208, '{"key":"k49","value":"v","expires_at":"2027-01-25T08:33:18.208Z"}', '\x8717c81757629b00c620d7e49fc9510b', '\x4b091d292401f1da9f8f3138857ed4e7b4863010b8e0615d76f7c788f7afa673', '\xfa252d3947e845480d324547d68e10730fad0138a4848fa3434888922b8bb1ae');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 75, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998216, '{"key":"k50","value":"v","expires_at":"2027-01-25T08:33:18.216Z"}', '\xe5e0356e84903b516938bc009719cce7', '\xe03760cc752ebdfa71bd30fdff7b6ad2ef023a5bb56c4a6315b6b8d6051b41cb', '\xe5438c54ae8deb76086da5e7508d9fd2374e58e75f17676e42cdd51c90e0bcd2');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 76, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998224, '{"key":"k51","value":"v","expires_at":"2027-01-25T08:33:18.224Z"}', '\x9ccc94163052948dd3f0fec48e1c5063', '\x5813d0b41b0bb51772e53ac0dac5555fe3a3d3b75dc08437088961e146017cea', '\x98cd72d755457da380e8724070d8bcc6428dc3ab63b9208ca4accf28b9804e16');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 77, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998228, '{"key":"k52","value":"v","expires_at":"2027-01-25T08:33:18.228Z"}', '\xe279ec172eb23cf521b24be9bb082195', '\x357626a0180ad9295b31f2f666118e2a70ef78e30a90edfe8bfea4dac8343716', '\x497629bc78778cea8689ff1c5a7e1c4e013ddacb619471474f5ad527bc9e8f92');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 78, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998232, '{"key":"k53","value":"v","expires_at":"2027-01-25T08:33:18.232Z"}', '\xfcb2cb631394bdee10028a70913be44a', '\x06b930da992f091b7afb82d846e0af89fdfc4277b81ea053272c276d3dc0e1d9', '\x7a1ffa892cddcc81cfa48497ce6ea1c38ef22b4dfdd6208c49e6c97c4a9e3538');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 79, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998236, '{"key":"k54","value":"v","expires_at":"2027-01-25T08:33:18.236Z"}', '\xe95c78a73aff7f78b870223854b6b1a9', '\x01a5fd734bb1c8bfd2b259b31808a09d92babdc33011b1bd9ad1c21da6bc9f63', '\xa177689eb5e46d76af8a73291cc49395af70bdf5c2a6f50bc019fde504874f88');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 80, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998240, '{"key":"k55","value":"v","expires_at":"2027-01-25T08:33:18.240Z"}', '\x881e94b13c45d4c3cedf5a29be8cfb11', '\xbd602fb1b36dc9918e162c40f8ec523dd9392063ec54d52c92d726c05c5ecd19', '\x36907f966946fc7a6396d29db4a0ed0a7f93659905d9544c43b139c5ecb23e7c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 81, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998244, '{"key":"k56","value":"v","expires_at":"2027-01-25T08:33:18.244Z"}', '\x3deda4dbee3090bed715d382437134a6', '\xdc327a54566f21232689dd06f55fdc2bb266929a5e0dba81bf89a523ba924c3c', '\xe0f368f8d1ef8b6ef55450df32c0125cc8fb4af13e53dcac80031e7fdb97583f');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 82, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998248, '{"key":"k57","value":"v","expires_at":"2027-01-25T08:33:18.248Z"}', '\x470641b7f471cce2fef43a0ec5cb1da7', '\x8cab604ae464958b39435021b4d6a6e475f28d1b28db8ea3277f0ac22574c7bb', '\xe6cfbb1e6d87a32b6aaf28c465a1f5e37b06e865bc076c959344921ff44f9cf1');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 83, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998252, '{"key":"k58","value":"v","expires_at":"2027-01-25T08:33:18.252Z"}', '\xa14e9f6f51e4141514e6fa796f3d1fa8', '\x926fd737b7998e34d2886762b2c2f9f32b4c03d3ff43e4ffb4301c0fbecfca8c', '\x7cf672e2d0ab11431af136c2a2727b66aca159f13c0c10b27904fdcfc04f24bd');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 84, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998256, '{"key":"k59","value":"v","expires_at":"2027-01-25T08:33:18.256Z"}', '\xd4fdaed72a1287ccd71e925c4e559503', '\x1d9ed476fd77093e834698de4cf9a68c1ad9fb4caabe35f69e6bbb9174396673', '\xee128a3277982c3066d14bd9c90102c5f1984c372d6fe02944f3ae35989432d5');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 85, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998259, '{"key":"k60","value":"v","expires_at":"2027-01-25T08:33:18.259Z"}', '\x8af3a4b0eef2c6bfda83d3cef04c7cf0', '\xbbb63c44433cede2897357facc844674151122feda135a7e589ce1d1936c858b', '\x0f5311a5d4b25532218b6116837b91aced2f79321b39856db10e7dc4eae1af17');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 86, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998262, '{"key":"k61","value":"v","expires_at":"2027-01-25T08:33:18.262Z"}', '\xde5409d443772095c9d23c0b5d350fe4', '\xf8b264ad8817cac8ac1e14bf8c453a93f4c4a1b95038f1d28a74dc69ee00ea3d', '\x0bd9885b5c805be550fed5c46ea871cba8e262061d17c2170700d1e4c93110ff');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 87, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998265, '{"key":"k62","value":"v","expires_at":"2027-01-25T08:33:18.265Z"}', '\x91f6fdbe1057d7e82e7cdf014ede84d7', '\xd9b5188b72c660970d9ded60a56ec95c21c8f065897450414fa34a3dac981757', '\xb43de8a0a12a43dde2831083c954ffaa56c8561c8b9f7488dd503f27df45f787');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 88, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998269, '{"key":"k63","value":"v","expires_at":"2027-01-25T08:33:18.269Z"}', '\x1f11892faed14fffbf4b590355b99527', '\xa452160e1e3f3514383c8662231cb0431ca83719f2d94f111c6828a6a1bffa5c', '\x5e91973f573c594782662d8333bc2f876075fe59be88c3868cacd861d9db293a');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 89, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998272, '{"key":"k64","value":"v","expires_at":"2027-01-25T08:33:18.272Z"}', '\x1921c43567dcf3b3ea16aa834bcf145a', '\x1862f96efce0ab45a65c4bfecd98093a0daa5a496f38fbfb30c2f1714383e85e', '\x2f8dc13a6814af5f9a4be2072343ff73f36435aa3eb667aa038b08e389c7797d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 90, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998275, '{"key":"k65","value":"v","expires_at":"2027-01-25T08:33:18.275Z"}', '\xa4224e30ba4ccb9237354d2988fc3c5f', '\x8cb5610bf9bf71ba9902cb3264d17001cfe4195b393ecec4faf5bc1c9a661da8', '\xa5056040d16e89b150c72d3aa24271dcbf448cb382a1f5d476bf9614b2b29ffa');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 91, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998278, '{"key":"k66","value":"v","expires_at":"2027-01-25T08:33:18.278Z"}', '\xa184ebe7da42af6c695be7654f8559a8', '\xdbc900887c5513682f257897f28dc1f2490fdc12659d31253d74daeb03cfb237', '\x154cc05be17ba0eedbac84295a22a5ac979ec0664ada61e57fb9250ab9875725');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 92, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998281, '{"key":"k67","value":"v","expires_at":"2027-01-25T08:33:18.281Z"}', '\x0e0f569fbaa6509395d912e4a14d211d', '\x0f0350439abe1329ca385ae76fb3d31fcd9a50c1809bed4c09aceb9695eae00e', '\xca044742ebb085ba8e183176aeedf9c727e89af0ba325d5c9857bb481e6318a9');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 93, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998284, '{"key":"k68","value":"v","expires_at":"2027-01-25T08:33:18.284Z"}', '\xee83252b01b619807402150332e1015c', '\x0ffe04d51bfa9aee390857f867e491bd17da42583c60f148123162b71a0eb7a3', '\xea32b579793894c762ec84c58cd8f32ea675a82a04ea4db65f81ab0be16160d4');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 94, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998287, '{"key":"k69","value":"v","expires_at":"2027-01-25T08:33:18.287Z"}', '\xa8a0ee6952c04aa48c20687375bc0b6d', '\xc0e094431a29e53734950c074e1dbff95075ac5ca559d09dababff130c5f1570', '\x2322114b2f88324636fccd7dd507ecb62148e09e6172635c4aaefddddf0523f6');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 95, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998291, '{"key":"k70","value":"v","expires_at":"2027-01-25T08:33:18.291Z"}', '\xe08afd2e19fd1c6f85c58672fc86230b', '\xf908f236990a47810ead753fcda34e805c744f816273b08f4a68c0a099b9ec50', '\x1a9e739319d05ff37c5fd8f736cf11ec4b0d02239791aedec687ecf8deeda2af');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 96, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998294, '{"key":"k71","value":"v","expires_at":"2027-01-25T08:33:18.294Z"}', '\x2f19621a7a3c11bfade81b3bd0dcf9fa', '\x73525df6f522cbf14582f683e087d837bdc1026f74c3102a644780af64e511ee', '\xf9ca2dc96de3473d021b7e6c4ccfd89f5d8ce72582e2a6bae7b8dc053d53593a');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 97, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998297, '{"key":"k72","value":"v","expires_at":"2027-01-25T08:33:18.297Z"}', '\xce571a9fc07f47f81529ff90b01bf502', '\x2b864e49d973002e34781401d423dfc5de47143f1d8103cff4dd546fd91d21ce', '\x39fbf4ef60d49c9eb763e7ef5c2c7062269a35c97da8d82b0319765a071bef42');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 98, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998300, '{"key":"k73","value":"v","expires_at":"2027-01-25T08:33:18.300Z"}', '\xca109804625305e2110fead6dde6da34', '\x6ba35fa9b7ae79c04cfb9942a96c4b037416fee1e3c65d1cffa8972598a75f32', '\xeae3e17dc19dda7ef6fec18820bcc1078a5ab0aaad2362bc8bdd2c4951aadd72');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 99, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998303, '{"key":"k74","value":"v","expires_at":"2027-01-25T08:33:18.303Z"}', '\x6b11bc4b3e0ba94b9740b703e21ca77f', '\x242e2ca63a20b0426df9c75b7f9eff15e382889e81b4e8393a51ddb72e09f23c', '\xdadc952b56a39efccf8b809fa69db3d5c20056a5f80e9920e6bb3d7a2c90989d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 100, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998307, '{"key":"k75","value":"v","expires_at":"2027-01-25T08:33:18.307Z"}', '\x6839d28f5a6c9795d6cd4058aa8fa78b', '\xdc5c39eb5507bdf3df0aa49241dfba563b867915925d3ecfa72cd098943ee0c4', '\xe37f8392f45897090a22614aa067615c6415e43e3c54577a009e2a2acb3cd48d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 101, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998310, '{"key":"k76","value":"v","expires_at":"2027-01-25T08:33:18.310Z"}', '\xa6d6299b6384a154aca4afe8e8526179', '\xefc0996e577f13f8ac1c2a12e70eb84eb5d6cebc4dcfa52bd5c6bb40af6ca51e', '\x22d07bf055825e5002a4df5e25353f511fe27b73a58d4040b62c28587c92e257');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 102, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998313, '{"key":"k77","value":"v","expires_at":"2027-01-25T08:33:18.313Z"}', '\x4c5379affcd528155aa1a2e853544b76', '\x9392005c76155f724d5714ec5ec4bb4c1ff06e5f5e2411d56aa44358bf5fb48e', '\xa6d7167bd5bf9f85035620670b2466de91c1b176c980cb60c28e1b44fb17332b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 103, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998317, '{"key":"k78","value":"v","expires_at":"2027-01-25T08:33:18.317Z"}', '\x173431e734a596dc95abd8878700449c', '\xf424c6408cbf5b836143ca5bf9b93d2392444a08c1428f62b6a27c30f19048f1', '\x76b603aebe51cc38cabb6147037c781d97ca963d8e25be00c17ff435e44a9128');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 104, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998320, '{"key":"k79","value":"v","expires_at":"2027-01-25T08:33:18.320Z"}', '\x32137fb9410ce9c2991252eb41428e49', '\xd7e1912881ab7ee102b3e0024448b56d763905aed37ea2dfd7ea852e949c0686', '\x9eeef2fe56a24450477dec100af5885f2779a598ac7502838e464cfdc6bfbad1');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 105, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998323, '{"key":"k80","value":"v","expires_at":"2027-01-25T08:33:18.323Z"}', '\x3e8b3241bcb769626d30642d24ceec8e', '\x85e1d3c70ddfc8456a2bc7094a4bada9107abc920ebc914cdca83df19f341d7e', '\x6facbc05bb79b61fcdbdf765c254b182454f67958af1226f14e896051bda6d7c');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 106, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998326, '{"key":"k81","value":"v","expires_at":"2027-01-25T08:33:18.326Z"}', '\x2b11b5b2d402998be2814651cf124c14', '\xf009f0d63237117b65f0da486d6a9faa17e688f9580a44efb0d22ad05f712f44', '\x67113eb9d176d42ced9cd7393a332d99ff0fb115eef833155cbf87c3553ab8c3');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 107, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998330, '{"key":"k82","value":"v","expires_at":"2027-01-25T08:33:18.330Z"}', '\x61021d6dcd9ff8c512268430b79dd13c', '\x80d5aeb731b63d7f9de57a3a2b52a965eee35fbcb3e7eb152399e693c9aff4bb', '\x99c72f9af40de952508d622286c6a9d719011dc56bb77a58939343aecee95e0b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 108, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998333, '{"key":"k83","value":"v","expires_at":"2027-01-25T08:33:18.333Z"}', '\xf661de1906fb211688f632a3a87ab928', '\x834a9a36e8c03aac6ee076ff1d19b00e1f2c0b7d9ea5f600995c57bea9a90ba4', '\xc0899bedec8fcb7343b0695cfc6b3df90e1d18eea6a395d2e37897ff580722c8');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 109, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998336, '{"key":"k84","value":"v","expires_at":"2027-01-25T08:33:18.336Z"}', '\x25c3b1827877aa466b89efa99fa84917', '\x5446319f8843f16290c6439614919cbc3372186c1b21af25f18b13c419f3392e', '\xc400aed3b277b845859c248f5c6b56395487d998dee4a6842046f3f8a51b80b2');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 110, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998339, '{"key":"k85","value":"v","expires_at":"2027-01-25T08:33:18.339Z"}', '\x0625b5bd6f0975baf55160add0c7d58c', '\x057ad63cb7305c41dbb897201bb55b2631631a0b06d2c1fc7bdf4e1f71615e4c', '\x1034b40d8d670078048030f2f25e59672e4c7064e4e73745787d77378c411469');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 111, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998343, '{"key":"k86","value":"v","expires_at":"2027-01-25T08:33:18.343Z"}', '\x3910dd7d4ba77dd22860ad1dabf58d83', '\xc852ccccbc126d539bc6f9ba92b12b3c549d2f2b43437b8ea89d825621b2cb3b', '\xeb10e1543c856543ecdaad7e640abe3ab9c53d05390be5b261cc4801249a915d');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 112, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998346, '{"key":"k87","value":"v","expires_at":"2027-01-25T08:33:18.346Z"}', '\xbfb1cc7496d814ec128cfe08a02221ab', '\x5d05c18c8c5b379eb236bc8b0293fe9559308460b4ea5f4b825220f8758f9b89', '\xaf60a8865bb588608a8a432818f1eb154ff1e0b7e16720a8859895214347bc93');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 113, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998350, '{"key":"k88","value":"v","expires_at":"2027-01-25T08:33:18.350Z"}', '\xa25c0f39434f9dff34c986b81ad3d723', '\xaecc44d2fe839991b32c67e376d5d007583275cdc9db4a1d2bff4d96e135c7a2', '\x74ee792d0fcb3fa443674c29ee9da11697cd94861d96fe8dfe3b97c8d9497d78');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 114, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998353, '{"key":"k89","value":"v","expires_at":"2027-01-25T08:33:18.353Z"}', '\x3a7817dde85d8de6a55af76201b31564', '\x214e71bc3f7127f72e6834a78394e69dd64fd614f7c54f15c6003c5b07e9fb65', '\xe4d981aacc243bc15931a758deb41191e64cf522572c81c176bf603e09302e45');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 115, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998357, '{"key":"k90","value":"v","expires_at":"2027-01-25T08:33:18.357Z"}', '\xafec3e820def391f76823d7c6100db59', '\xdc94bcc048b3597dd739130f580bc20e2cacdc38b3e988795508fb59212d2ef5', '\x97cc5f6b9178bee89d1c112d03257a4d5b9368888f74a24e0a591333ecf9868a');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 116, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998360, '{"key":"k91","value":"v","expires_at":"2027-01-25T08:33:18.360Z"}', '\xe42fe11173902fdf9f4a1ee2359261d9', '\xa15bb3b9a621dfbbdbdf45f3e6b4c46e243fe660ffed95b5100359b9a2150cc1', '\x4224330110a0f8d4698417fdbe3486e9719bd37354e1c05d42e962b0d98f5b09');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 117, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998364, '{"key":"k92","value":"v","expires_at":"2027-01-25T08:33:18.364Z"}', '\x5ddac230b15719afcec6ed5f90619bfe', '\x61e0921956060d036926e313471ec04a8531c3555ce6220aeb1d28d95bb0cbf9', '\xcea52cdf2bd9818313cd44001b8070e3025a51cba63711b78d61ff572f6e05a3');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 118, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998367, '{"key":"k93","value":"v","expires_at":"2027-01-25T08:33:18.367Z"}', '\xfa82ed13a7b0eb96023c523961020839', '\xcecfdbb0e785182e507b63986e029d44e34f38bfa08de2c5498acd1303567bfb', '\x8931f0182e270b93cb32aee3f2596544f13e9a286e0e3f736a332c3326b21911');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 119, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998371, '{"key":"k94","value":"v","expires_at":"2027-01-25T08:33:18.371Z"}', '\x5b561962d48d2a36f2341fea4b13b075', '\x05a4568c9b44efcf724b0e79d38cfdfa740326b9f7ce945528494f34709ef53e', '\xdd1c43da73858a97508352383a062a7c8b5f25d96fb3d151fe7d53c6f0af75fe');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 120, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998375, '{"key":"k95","value":"v","expires_at":"2027-01-25T08:33:18.375Z"}', '\x8622adc4444432f7cf4bc8a3dc887e74', '\x2551d5d106625dab431e7e0285d0c22d99e16500f50997482e5178f9922fcec8', '\x93eed6ee3672c49df8d55ee118d023f28a954548319be0c460bf8365972ea268');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 121, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998379, '{"key":"k96","value":"v","expires_at":"2027-01-25T08:33:18.379Z"}', '\x78121d2e4dfaff19e5bf8be375f9e889', '\x18bdb93a5c18809c6975c495b0e194960eac1a11bc9f81ac4867c88e1f2b90c8', '\x7d9193ebca692d87d3f71ce77bac51d0c288ab02f9f99a29fdbd62ceedb0051b');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 122, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998382, '{"key":"k97","value":"v","expires_at":"2027-01-25T08:33:18.382Z"}', '\x45cfbfc820bf62855e41beb27d84d3ec', '\x7c200580b6d4f00854738afd02f6a5132cab0fd6fd83f1defc9ce50875176d16', '\xe96fa88c50fa57e58ffd3c95bff1c855b72ac03642c2b716ed05a07745d27233');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 123, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998385, '{"key":"k98","value":"v","expires_at":"2027-01-25T08:33:18.385Z"}', '\x7321e2add272927a0269ad13e1b5fcc4', '\xd6995fc70e181517e531add01476d9a5780d2ecfa1cc85be2abe7786f56dd67c', '\x9dc0d0b16fa64c5578501a765c414204a1ade72af5b95cd0caa2b7e2582371d7');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 124, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998388, '{"key":"k99","value":"v","expires_at":"2027-01-25T08:33:18.388Z"}', '\xa0270359b1cc144b79a901c74ed3b3e1', '\xa605bbcb27f2ed84b486b67a32a9e6328543d59ff9e4f9d90c7dcf65630d967c', '\x5b30b45a4e4bb099e1a89a041c8918302b36283943a6ef0151ad05cd64db4bc4');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 125, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998392, '{"key":"k100","value":"v","expires_at":"2027-01-25T08:33:18.392Z"}', '\x3282a5fb1b16cb6134c45d1a0a8be1bf', '\xdc9420920aad7bd3f397e2ca61cc623087841d6c7da9d406af82dd65d63393d8', '\xf51f6de9380242bb23f6741e89161529bb4bfbabc77f01cb54e23b807e724da2');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 126, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998395, '{"key":"k101","value":"v","expires_at":"2027-01-25T08:33:18.395Z"}', '\x8710f89fee840867397e0ccdee477c04', '\x7628bd492ea267a4d26933e4e5d44de685bbd04bd069df935503f56e6c4fb973', '\xae479a9db04fe118ce9c0aa8bdcc7d2a8b92e37ae68df0f00f2be952641e18ef');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 127, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998398, '{"key":"k102","value":"v","expires_at":"2027-01-25T08:33:18.398Z"}', '\x26f036f275f17ab851d076c3d9f7c90d', '\x6414398789f02538fbbc9785a81b3d4360cc1dad0d37ea91d63285c5afb86f19', '\xc919cd267ff99d8655de0314fb8b7e9661c3d8420ffe462678df0aa34cdd4f56');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 128, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998401, '{"key":"k103","value":"v","expires_at":"2027-01-25T08:33:18.401Z"}', '\xa87f65b0371ffc74f25a800b855f82d4', '\x1d19e51b755e1aab446c0139d3c6d8d1dce6135034d0f3cdd3be3eebb1f85fdb', '\x757b43fda51ad5536317a4c8b1ba16dbdb8667d7597086c31c7d440520e9d977');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 129, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998408, '{"key":"k104","value":"v","expires_at":"2027-01-25T08:33:18.408Z"}', '\xc52365c796082800c75e1d631b3839d9', '\xc9b050e6c048e5d62526ad4abd7fe7d017351030b0fcf97cbdbacedc5273fb56', '\xf2d772149d01db65638836830428ec1e9e7f09a9bf9c6f7eb45dc1ec0449240e');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 130, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998411, '{"key":"k105","value":"v","expires_at":"2027-01-25T08:33:18.411Z"}', '\x99343a0cdd26cdf5ee6eb5247d3615a6', '\x290bede57371d82db5b108656e8d8f6f95cddf1fcbe978b48427b4ff8982e816', '\x9b96311c63129c4b08b6ca7b42375e45e75ff7f457c936ac2fc27e1607f59c60');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 131, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998414, '{"key":"k106","value":"v","expires_at":"2027-01-25T08:33:18.414Z"}', '\xd96df6cfc8f0131dde7efab254b12d30', '\xabc0048525c70d00ae8dbc61ece5bcf6207595a3456ae711517fc9ce613cf3e5', '\x2f0dacc3a567bbd5856605967abd14aadd4b62f631ee63aaf17d5c2b4a5277dd');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 132, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998417, '{"key":"k107","value":"v","expires_at":"2027-01-25T08:33:18.417Z"}', '\x9f3b1ac0b7fece3ac07b24b8207a4600', '\x2f6ad12c7cbb6b6be6133707824da7209f9e3641354ae0b83cd887ddf66466a1', '\x443b69903c6c3ae74ecb91c1b044e3c70a190b36c88d7d40b5bd7e0b1b35d577');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 133, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998420, '{"key":"k108","value":"v","expires_at":"2027-01-25T08:33:18.420Z"}', '\xc30194fd4eeb0b3a1f1e13d38b325e7c', '\x4cbd144578779bec02708c5a93f2e227eadba4b4aefb4a01d60898a900537c78', '\xdfbc892993ab7c9894360796901bb9772ab0356171833278fcf357f539293f08');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 134, 1, 'memory_kept', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998423, '{"key":"k109","value":"v","expires_at":"2027-01-25T08:33:18.423Z"}', '\xd0a625e0a4fca5495530d55b04374276', '\xe647b575ca3529daad5cfa2a7aed88baa561f9ddd376eebbfa164444f952269d', '\xdf37720a1ee2ba3a92a692094093a9a424e60b325ce85729875e1bf4b2231217');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 135, 1, 'webhook_changed', NULL, 1798273998426, '{"webhook_id":"b36e940c-fb3e-4bb7-a6a3-232a8112c01c","events":["agent_silent"]}', '\x52a64a528fcc7849b388ae451d84245f', '\xe481316c9973ef86e32f85927a1cd3955f347717e3f26970ac5347652e8ed5a2', '\x2b95cd670c8d94cba103365766ebf25689f6e7e829ecee03cce281cee3774b26');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 136, 1, 'capsule_sealed', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998432, '{"version":"1","goal":"Send December''s invoices","next":"Batch 7"}', '\x23c151889049ec649c785138282d99ea', '\xc40f5e5b93bf1a22bec0d38c461408fb7e197b05913d9291e3c940e5428d2aaf', '\x180204ce314e203068b999560ebf6a8f3c6ba5abfa8e486426075f8e58606adc');
INSERT INTO delx.events VALUES (1551744164533346030, 'ada', 137, 1, 'session_closed', '98710fb8-1ece-454e-bde0-4ff418a27a4e', 1798273998432, '{"by":"agent","succession_policy":"successor_allowed"}', '\xe58eb87800d75b7ff8f265f6653a8cf6', '\x7876277fd6c2d06cbb090e2c3fd86cf68272fd460a7a3f99fece4a4734da3aac', '\xee093be07adac0417d2a9dd51acae6fda79daabb2a0ab38c3896ea197db3d7b7');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 2, 1, 'state_described', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', 1798273985827, NULL, NULL, '\xde9fb552583e8041faac9218191326467c788dd5589ddae2c38283da09d71745', '\x4b0dc93a68d3a746ec4a497bf814ae67cde0fff086d7da06fdd16ffcd0dd8c08');
INSERT INTO delx.events VALUES (1551744164533346030, 'bo', 18, 1, 'erased', NULL, 1798273998448, '{"first":2,"last":2,"include_seals":false}', '\x8b55c43b5713d0cf4764a0c9155bbd0a', '\x03d2f2cc4b8bb6523879371d201572c45a72a5bc9b472a0592776d256c3e52d0', '\x790ea77b52fc95f81fa95ee2741688b4e89d3b9be9b08ea66b2cc2de5e93d4e8');
INSERT INTO delx.fleet_keys VALUES ('14571324e779', 1551744164533346030, '\x3e82bef6110ecc60df5857760e1b0fd854cc9a243ab46d38fa80eceab4d9ab27', 1798273985802, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (1551744164533346030, 'team');
INSERT INTO delx.incidents VALUES (1551744164533346030, 'ada', '01a2b17b-6d3b-7702-8047-81ba0e0ac842', 'v1-b5770e5636eefebd', 4, NULL, 0, '\xdc0017c41001a2b17b6d3b7702804781ba0e0ac842b376312d62353737306535363336656566656264d940474554202f76312f696e766f696365732072657475726e65642048545450203430313a207468652061636365737320746f6b656e20686173206578706972656495a972656a656374696f6eae61757468656e7469636174696f6eaf6e657665725f756e6368616e67656493ac546f6b656e45787069726564a84854545020343031a3474554cb3fef0a3d70a3d70ac2a762696c6c696e670407cf000001a2b17b6d3bcf000001a2b17b6d4ccf000001a2b17b6d4cc41098710fb81ece454ebde04ff418a27a4e010000c290c293a361637496b4617574682d726566726573682d65787069726564d97f476574206120667265736820746f6b656e207468726f75676820746865206e6f726d616c2072656672657368206f72206c6f67696e20666c6f772c20616e64206d616b652073757265207468652072756e6e696e672070726f63657373206c6f61647320697420696e7374656164206f66206120636163686564206f6e652ed929416e206964656e746974792063616c6c20737563682061732077686f616d692073756363656564732ec2a8706c6179626f6f6b93000000c09000019193b1746578742d656361373631643438333537ab41736b656420616761696e01');
INSERT INTO delx.incidents VALUES (1551744164533346030, 'bo', '01a2b17b-6d51-7f7e-9cad-a1af4b9ee214', 'v1-cabc60e0f927f580', 3, NULL, 0, '\xdc0017c41001a2b17b6d517f7e9cada1af4b9ee214b376312d63616263363065306639323766353830b74e6f207370616365206c656674206f6e2064657669636595a56572726f72a96469736b5f66756c6caf6e657665725f756e6368616e67656491a86e6f207370616365cb3fef0a3d70a3d70ac2c00304cf000001a2b17b6d51cf000001a2b17b6d51cf000001a2b17b6d56c410c17d1797ffa3418f89b832d90771f4ae010100c29192a442617368a46d616b65c293a361637496af6469736b2d66696e642d7573616765d96c46696e64207468652066756c6c20766f6c756d6520616e6420776861742066696c6c732069742028606466202d68602c20606466202d69602c20606475202d786860292c20616e64207768657468657220736f6d657468696e67206973207374696c6c2067726f77696e672ed92e596f75206b6e6f772074686520766f6c756d6520616e6420697473206c61726765737420636f6e73756d6572732ec2a8706c6179626f6f6b93000000c090000090');
INSERT INTO delx.lessons VALUES (1551744164533346030, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798273985953, 1800865985953, '{"cause":null,"words":"renew earl","scope":""}', '{"author":"Ada","created_at":"2026-12-26T08:33:05.953Z","position":22,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-25T08:33:05.953Z"}}');
INSERT INTO delx.public_keys VALUES ('\xa547b3fb757cc8758a179d93b7962daeeffc2c957c80211a222db57135a36180', 1798273985568);
INSERT INTO delx.pulses VALUES (1551744164533346030, 'bo', 1798273997971, NULL, 0, '{"beat_at":"2026-12-26T08:33:17.971Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-26T08:33:17.971Z","recorded":"healthy","events_on":[20813,3]}}', NULL);
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 1114 1144 1161 1171 1182 1192 1202 1245 
249e0246a=213 
2d211cbf2=1182 1245 
2fdc94df1=313 
50cae0486=1171 
592bda7bb=963 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 1, 128, '
c438215e=403 
1a0c4ce19=953 
33528f5aa=723 
529041cdf=1182 
6a4e28d88=513 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 2, 128, '
fb97c917=793 
1e6ed0caf=1182 1245 
2b2e9b3e6=443 
58bde3139=223 
7c4599b8c=923 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 3, 128, '
26d86b426=1192 
5099eef75=743 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 4, 128, '
30657a85b=913 
3076d6a9b=123 
677270279=673 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 5, 128, '
2852e28d7=643 
3bb569422=603 
43d95d5e6=763 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 6, 128, '
24c0e7b7=1013 
15049486e=03 
58fcc8ded=263 
5f477bc9c=1114 
748343afc=343 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 7, 128, '
136e5cd84=463 
3563b615a=373 
64855b52a=863 
6496b776a=113 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 8, 128, '
257729dc8=43 
4c3c3745e=243 
6fd54a0f1=573 
7f3d3f1b3=1182 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 9, 128, '
1de17135=193 
d1ca9abc=293 
13f732376=1245 
366bef486=1023 
49247553d=33 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 10, 128, '
1092a4275=703 
18a53c1f9=853 
18b698439=63 
23f52adc0=583 
478e3da53=533 
4e2114f07=1114 
698396e29=423 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 11, 128, '
35fdf7e04=203 
6cf9915e2=813 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 12, 128, '
413c8a78b=323 
6a8bd0155=993 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 13, 128, '
da58f526=933 
2119722b1=783 
2b6c427b3=943 
3c8e90d80=453 
40953b03b=1202 
4387125f7=1245 
44b284f44=733 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 14, 128, '
35025ca29=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 15, 128, '
37ae97f7a=1245 
4c136dab9=1245 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 16, 128, '
12a3cae25=393 
39b2d8271=653 
41c5701f5=883 
41d6cc435=133 
4d155edbc=633 
70ae71a4f=483 
78d265c13=683 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 17, 128, '
5f1e2be00=173 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 18, 128, '
13ac04151=1003 
157275e8e=1144 1192 
26648a208=13 
30099a110=1202 
46c3abaf4=363 
6a5cbe787=273 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 19, 128, '
1353fa8b=563 
24ce5271e=473 
36d71f762=53 
38be75bca=1245 
525d9a471=153 
75e550ec4=873 
75f6ad104=83 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 20, 128, '
133e0cacf=183 
3c39db21e=1182 
4215b20e9=553 
4a39a62ad=833 
5d9c2cdf8=253 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 21, 128, '
1e7c9f456=303 
2a168ddd3=73 
4168fbd51=1192 
47ac2aa5f=1202 
47cbe4e20=973 
58ee333ed=503 
7ae38c7c3=413 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 22, 128, '
1c0eddfc9=1245 
21f299c0f=713 
7e5986f7c=803 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 23, 128, '
3f39f95da=753 
475ded79e=233 
51f05a2d8=1171 
529c80125=333 
7bebc5aef=983 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 24, 128, '
56127a8de=663 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 25, 128, '
1f0584ec0=903 
2a5573a87=613 
327967c4b=773 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 26, 128, '
3508bfd53=1202 
3e87c09af=1161 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 27, 128, '
20e673e9=493 
a325b5ad=693 
2403c07bf=383 
532565b8f=893 
63234e161=353 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 28, 128, '
3a7f61702=1161 1192 1245 
5336c1dcf=103 
5e7554756=623 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 29, 128, '
12d782b76=1144 1171 
37c47fba2=23 
4aa0d413a=1192 
707e2179a=163 
7bbcb4121=283 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 30, 128, '
7454685e=843 
756a2a9e=93 
250bf9aeb=1033 
362e480b8=523 
5823a148e=433 ');
INSERT INTO delx.segments VALUES (1551744164533346030, 'ada', 31, 128, '
129535425=593 
5375a7a83=543 
5b999bc47=823 
63bd8fe0b=143 ');
INSERT INTO delx.sessions VALUES (1551744164533346030, 'ada', '98710fb8-1ece-454e-bde0-4ff418a27a4e', '', 1, NULL, '\x9cc41098710fb81ece454ebde04ff418a27a4e97c0c0c0a762696c6c696e67c0a132c001cc89cf000001a2b17b6d1acf000001a2b17b9e60a56167656e74c297cc84010101930100010101a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.sessions VALUES (1551744164533346030, 'bo', 'c17d1797-ffa3-418f-89b8-32d90771f4ae', '', 1, 499520, '\x9cc410c17d1797ffa3418f89b832d90771f4ae97c0c0c0c0c0c0c0010ecf000001a2b17b6d23cf000001a2b17b6d9bc0c29705010101930000000000c0c090');
INSERT INTO delx.streams VALUES (1551744164533346030, 'ada', 134, 137, 'billing', 1798273998432, 65, NULL, NULL, 0, 'Ada', '67cdf76d-5b1a-45c3-b563-1d7992eb4893', '\xee093be07adac0417d2a9dd51acae6fda79daabb2a0ab38c3896ea197db3d7b7', '\x9ccf000001a2b17b6d1acf000001a2b17b9e6001c41098710fb81ece454ebde04ff418a27a4ea762696c6c696e6795b07265636f676e6974696f6e5f7365616cad736f756c5f646f63756d656e74ad636f6e74656d706c6174696f6eaf66696e616c5f74657374616d656e74af636f6d70616374696f6e5f7269746501018083af737461626c655f6964656e74697479cf000001a2b17b6d1ab07265706f727465645f6f7574636f6d65cf000001a2b17b6d44ae7365616c65645f63617073756c65cf000001a2b17b9e60a972656a656374696f6ec0', '\x9cc41098710fb81ece454ebde04ff418a27a4e97c0c0c0a762696c6c696e67c0a132c001cc89cf000001a2b17b6d1acf000001a2b17b9e60a56167656e74c297cc84010101930100010101a773756363657373b1746578742d62393564633733373761663390');
INSERT INTO delx.streams VALUES (1551744164533346030, 'bo', 17, 18, NULL, 1798273997971, 60, NULL, NULL, 0, 'bo', '4b6c33d1-16e4-4680-8470-68f26ab23d6c', '\x790ea77b52fc95f81fa95ee2741688b4e89d3b9be9b08ea66b2cc2de5e93d4e8', '\x9ccf000001a2b17b6d23cf000001a2b17b9c9301c410c17d1797ffa3418f89b832d90771f4aec09000018080a56572726f72c41001a2b17b6d517f7e9cada1af4b9ee214', '\x9cc410c17d1797ffa3418f89b832d90771f4ae97c0c0c0c0c0c0c0010ecf000001a2b17b6d23cf000001a2b17b6d9bc0c29705010101930000000000c0c090');
INSERT INTO delx.tallies VALUES (1551744164533346030, '', 'opened', 499520, '', 'authentication', 1, 1, 17, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1551744164533346030, '', 'opened', 499520, '', 'disk_full', 1, 1, 5, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1551744164533346030, '', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 17, 1, 0, 0);
INSERT INTO delx.tallies VALUES (1551744164533346030, '', 'last_seen', 20813, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 5, 1, 0, 0);
INSERT INTO delx.tallies VALUES (1551744164533346030, 'billing', 'opened', 499520, '', 'authentication', 1, 1, 17, 0, 0, 0);
INSERT INTO delx.tallies VALUES (1551744164533346030, 'billing', 'last_seen', 20813, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 17, 1, 0, 0);
INSERT INTO delx.votes VALUES (1551744164533346030, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798273985860, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (1551744164533346030, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829809985868, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.webhooks VALUES (1551744164533346030, 'ada', 0, 'b36e940c-fb3e-4bb7-a6a3-232a8112c01c', NULL, 0, '{"id":"b36e940c-fb3e-4bb7-a6a3-232a8112c01c","callback_url":"http://127.0.0.1:43477/healthz","secret":"56b58ea4ce46dc0fe84df9ebc0652cc8a48cb0624f019e9e4bd569f234a3bdb7","audience":"agent","rules":{"events":["agent_silent"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-26T08:33:18.427Z"}', NULL, 0);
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
