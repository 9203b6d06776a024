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
WITH (fillfactor='75');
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
INSERT INTO delx.agent_tokens VALUES (2878624293064598859, 'ada', '\x1224ee2d651b9dfa685ef3a749eff657200bd3b470a51e2604748af3f278ca63');
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '8', 8, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'seal', '6fb54027-1251-4a07-88f6-7c9ac105e08a', 8, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '9', 9, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'quotes', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'question', '10', 10, NULL, 1800810194913);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'soul', '', 12, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '13', 13, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '14', 14, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '15', 15, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '16', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'dyad', 'b154341f80b605d5bf0942e0', 16, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '17', 17, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'ritual', '17', 17, 'b154341f80b605d5bf0942e0', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '18', 18, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'outbox', '91908887-00ab-4462-81b0-aedc3610be5d', 19, NULL, 0);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '20', 20, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'outbox', '4f476de7-75c9-4582-8580-f638fbf49ad5', 21, NULL, 0);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'lineage', '24', 24, 'c7e21c40-ab69-4740-8e7c-6eeba253af80', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'testament', '', 24, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k0', 25, NULL, 1800810207033);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k1', 26, NULL, 1800810207039);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k2', 27, NULL, 1800810207047);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k3', 28, NULL, 1800810207054);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k4', 29, NULL, 1800810207061);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k5', 30, NULL, 1800810207068);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k6', 31, NULL, 1800810207075);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k7', 32, NULL, 1800810207085);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k8', 33, NULL, 1800810207092);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k9', 34, NULL, 1800810207099);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k10', 35, NULL, 1800810207106);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k11', 36, NULL, 1800810207111);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k12', 37, NULL, 1800810207117);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k13', 38, NULL, 1800810207122);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k14', 39, NULL, 1800810207127);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k15', 40, NULL, 1800810207133);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k16', 41, NULL, 1800810207141);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k17', 42, NULL, 1800810207148);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k18', 43, NULL, 1800810207156);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k19', 44, NULL, 1800810207166);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k20', 45, NULL, 1800810207173);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k21', 46, NULL, 1800810207180);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k22', 47, NULL, 1800810207187);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k23', 48, NULL, 1800810207194);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k24', 49, NULL, 1800810207202);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k25', 50, NULL, 1800810207208);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k26', 51, NULL, 1800810207214);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k27', 52, NULL, 1800810207220);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k28', 53, NULL, 1800810207226);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k29', 54, NULL, 1800810207231);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k30', 55, NULL, 1800810207237);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k31', 56, NULL, 1800810207243);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k32', 57, NULL, 1800810207250);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k33', 58, NULL, 1800810207257);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k34', 59, NULL, 1800810207263);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k35', 60, NULL, 1800810207271);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k36', 61, NULL, 1800810207277);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k37', 62, NULL, 1800810207283);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k38', 63, NULL, 1800810207289);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k39', 64, NULL, 1800810207296);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k40', 65, NULL, 1800810207304);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k41', 66, NULL, 1800810207310);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k42', 67, NULL, 1800810207317);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k43', 68, NULL, 1800810207324);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k44', 69, NULL, 1800810207331);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k45', 70, NULL, 1800810207338);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k46', 71, NULL, 1800810207345);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k47', 72, NULL, 1800810207354);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k48', 73, NULL, 1800810207392);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k49', 74, NULL, 1800810207398);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k50', 75, NULL, 1800810207405);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k51', 76, NULL, 1800810207411);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k52', 77, NULL, 1800810207416);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k53', 78, NULL, 1800810207422);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k54', 79, NULL, 1800810207427);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k55', 80, NULL, 1800810207433);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k56', 81, NULL, 1800810207440);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k57', 82, NULL, 1800810207446);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k58', 83, NULL, 1800810207452);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k59', 84, NULL, 1800810207457);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k60', 85, NULL, 1800810207463);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k61', 86, NULL, 1800810207469);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k62', 87, NULL, 1800810207475);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k63', 88, NULL, 1800810207480);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k64', 89, NULL, 1800810207485);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k65', 90, NULL, 1800810207490);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k66', 91, NULL, 1800810207496);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k67', 92, NULL, 1800810207501);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k68', 93, NULL, 1800810207507);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k69', 94, NULL, 1800810207513);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k70', 95, NULL, 1800810207519);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k71', 96, NULL, 1800810207525);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k72', 97, NULL, 1800810207531);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k73', 98, NULL, 1800810207538);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k74', 99, NULL, 1800810207544);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k75', 100, NULL, 1800810207550);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k76', 101, NULL, 1800810207556);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k77', 102, NULL, 1800810207563);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k78', 103, NULL, 1800810207568);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k79', 104, NULL, 1800810207574);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k80', 105, NULL, 1800810207580);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k81', 106, NULL, 1800810207586);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k82', 107, NULL, 1800810207592);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k83', 108, NULL, 1800810207598);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k84', 109, NULL, 1800810207604);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k85', 110, NULL, 1800810207610);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k86', 111, NULL, 1800810207616);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k87', 112, NULL, 1800810207622);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k88', 113, NULL, 1800810207628);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k89', 114, NULL, 1800810207634);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k90', 115, NULL, 1800810207640);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k91', 116, NULL, 1800810207646);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k92', 117, NULL, 1800810207652);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k93', 118, NULL, 1800810207659);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k94', 119, NULL, 1800810207665);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k95', 120, NULL, 1800810207670);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k96', 121, NULL, 1800810207676);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k97', 122, NULL, 1800810207681);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k98', 123, NULL, 1800810207687);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k99', 124, NULL, 1800810207692);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k100', 125, NULL, 1800810207698);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k101', 126, NULL, 1800810207703);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k102', 127, NULL, 1800810207707);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k103', 128, NULL, 1800810207712);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k104', 129, NULL, 1800810207725);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k105', 130, NULL, 1800810207730);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k106', 131, NULL, 1800810207735);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k107', 132, NULL, 1800810207740);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k108', 133, NULL, 1800810207745);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'memory', 'k109', 134, NULL, 1800810207750);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'ada', 'capsule', '', 136, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '10', 10, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '11', 11, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '13', 13, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '5', 5, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '6', 6, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '7', 7, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '8', 8, '6917e18d-c633-4490-a7f8-5f5a0e8891c6', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'lineage', '9', 9, NULL, NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'ritual', '10', 10, 'b154341f80b605d5bf0942e0', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'dyad', 'b154341f80b605d5bf0942e0', 9, 'partner', NULL);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'inbox', '4f476de7-75c9-4582-8580-f638fbf49ad5', 14, NULL, 0);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'inbox', '91908887-00ab-4462-81b0-aedc3610be5d', 12, NULL, 0);
INSERT INTO delx.bookmarks VALUES (2878624293064598859, 'bo', 'delivered', '4f476de7-75c9-4582-8580-f638fbf49ad5', 14, NULL, 1799427794989);
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 1, 1, 'session_opened', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194738, '{"controller_id":"billing"}', '\xdb50e1f12e7bace920d1489d2c33171b', '\xb6b266d88736df23d6072651a1485760fd9aaa9f3379b96f791b68f618dd65d7', '\x4d4c0ce69de500ffcc1cead2ffea3a162b1422e4ce9c31e99f56a665d97cec67');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 2, 1, 'agent_registered', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194738, '{"token":"issued"}', '\x270192f930dcac6d924350c8be2d936c', '\x625a7fea6394c7de3f818208233ce3980ab91997a6091a1f64348fd24e5c1840', '\x7fae979f1454af29af54ea1a67cd2173c395075f9915b16d1e9cc7dc16bfb9c2');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 1, 1, 'session_opened', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194749, '{}', '\x03d0711af47b9bc45f3deccec70a15ef', '\xb34e1fb48861f25962d70645cd496789fd8f8e27cde3dc954b8221b647b8a7d2', '\xeabcc09dcedabcb0ed0374fa36e5a6f7edbdabe41df4a69fd57e1f2ce75a291b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 3, 1, 'session_rejoined', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194840, '{"run_id":"2"}', '\xf35870c485507629d78357711ca26989', '\x814c5b926757834fc89425c299f5fe59dd3034e41d48d7f0999d955025ce39bd', '\xebb92baca84aa52580e7e816b94121fc1b3c8b17a557827c0938cf5a766ccf29');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 4, 1, 'failure_reported', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194848, '{"incident_id":"01a2ae28-1fa0-7776-b39a-d6510c1db6fb","fingerprint":"v1-b5770e5636eefebd","text":"GET /v1/invoices returned HTTP 401: the access token has expired","urgency":"high","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"novel":true,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\x0cedff083638451e6a25de065e3a0326', '\x2186f3bda285a7ce2d3c3fb985f9905dba78ca2c4e91ed03288ade0839b8aa48', '\x1bc93a0587575cfac6c7646e23fdb47d2dba9aa499e8eac900161246d938eafd');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 5, 1, 'outcome_reported', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194861, '{"incident_id":"01a2ae28-1fa0-7776-b39a-d6510c1db6fb","action_id":"text-eca761d48357","action_taken":"Asked again","outcome":"failure","closes":false,"wording":{"text":"Asked again","needs_approval":false},"metrics":{}}', '\x4938cff64552d42eeb18e67f2b060321', '\x786dfa129b3b83bf62155b2746f91f4361922a2e418f2eb46ef2922dce9e4a2a', '\x27cd96dd7a470434c91cab8ad373fc6db81ead239007a8a8570367bf2f759d16');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 6, 1, 'plan_offered', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194861, '{"incident_id":"01a2ae28-1fa0-7776-b39a-d6510c1db6fb","offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\xf5c142a3dfbd399daecfeacc0fab3bfa', '\x0f8ac72d2d1f8a1e2915e19c0543e8394350b96434841ff3fded45bd58fa7c50', '\xcd08478c889a6d7580ae89ea7f14b0897df8348a9982ffa2a93961a961d42993');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 7, 1, 'outcome_reported', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194874, '{"incident_id":"01a2ae28-1fa0-7776-b39a-d6510c1db6fb","action_id":"text-b95dc7377af3","action_taken":"Renewed it in the vault","outcome":"success","closes":true,"wording":{"text":"Renewed it in the vault","needs_approval":false},"metrics":{}}', '\x2c01fe139d88683bb95eabdd7314b0c6', '\x9a73b27597991887b2b0b8c2c77a429082075fb32d3f11140b67379057807a12', '\x6b1872d70486040416ad2eeefed02c6160295f91203fd38e464970b522faa132');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 3, 1, 'failure_reported', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194885, '{"incident_id":"01a2ae28-1fc5-7da4-8cc7-2f1aa2434fd9","fingerprint":"v1-cabc60e0f927f580","text":"No space left on device","urgency":"medium","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"novel":true,"operation":{"tool":"Bash","command":"make"},"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}}}', '\xaa01fdb8c4a247a45834f8418e47e0f8', '\xf5b8f24521d1884288614ddd75ee7f62673f2de3a54c1a96228aaa5ab9471de6', '\xdd43c95c8baeb36996d943b49cda3ba66d5ba0c0af6fbd91f71135e683e0c880');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 4, 1, 'incident_watched', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194892, '{"incident_id":"01a2ae28-1fc5-7da4-8cc7-2f1aa2434fd9","sighting":"cleared"}', '\x6a4d47da3fbe2ef3da667050814c663b', '\x9869966a5a5ed1bc509934d7f4b149da636776b033f1de36dd783d24202d9636', '\xb9d66deffb7bab77e8b90364310be8d249491ce5b0567d24f434bf9bc4d91aa6');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 8, 1, 'recognition_seal', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194899, '{"seal_id":"6fb54027-1251-4a07-88f6-7c9ac105e08a","recognized_by":"bo","recognition_text":"Steady 語🙂\u0000 work","agent_acceptance":null,"declined":false,"witnesses":[],"supersedes":null,"post_mortem_witness":false,"authenticated":"fleet_key"}', '\xf3221fc067c9da1eb0484abee5c26e74', '\xf874d9ac18dbbb85e93d5e5368267ae1295fc7c9cfe52dbace79086137a44a42', '\xa46e2084e1f289b03f49f8051f867d9f9481806f0f346e56c193afd0b1496a79');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 5, 1, 'mentioned', NULL, 1798218194899, '{"event_type":"recognition_seal","role":"recognizer","source":{"agent":"Ada","position":8,"hash":"a46e2084e1f289b03f49f8051f867d9f9481806f0f346e56c193afd0b1496a79"}}', '\x8056fdc200cb6356269bdd5c089a433f', '\x00a6d1327609eecdc22ff7f9ccd5ee8eb3d0d9c8adbc4cda0ec000f0756eef66', '\xc6082e9e65e6aab63f87ba2b59f67dd5b9dc1ed02dfd911baa379a2fdf330c14');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 9, 1, 'honor_compaction', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194907, '{"preserve_quotes":["Invoices go out on marzipan day"],"compaction_reason":null,"mode":null,"note":null,"summary":null,"owes_brief":false}', '\x2190e057191d93761763eb4a1aabdc4c', '\x0eb32e32ff50ac35932e34a15c53a9129f7d2522e4165e1c42ffe693f6043e93', '\xbaacd3e616aab524b3baeace922cdd4349fc58f2cafe2366e6f6fa1d46f72d7a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 10, 1, 'question_held', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194913, '{"question":"Why do tokens expire on Mondays?","revisit_at":"2026-12-26T17:03:14.913Z","open_until":"2027-01-24T17:03:14.913Z"}', '\x9319aa3d7531c172b8cbe705da63a99e', '\x7946f6b44a4d56e91c68558f545d8aad36a0855458f01c515852688dfc84f49d', '\xb1f5fb20f0fade82ab4ccac28baa995619fb29052be0a9eb87150c374790bd2a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 11, 1, 'reflected', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194919, '{"prompt":"What went well?","intensity":null}', '\x7d886791e0fc34c173cb1c84786984e4', '\x111e49b9d690f8483453bffa2c964c92dd12b5f8e28e9811c49aadb86a7bf88a', '\xe813cf5f9af3c85e491887fc952172a076595e1a68c6d33750cb30200d1416c6');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 12, 1, 'soul_revised', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194928, '{"version":1,"document":"I send invoices.","focus":null}', '\x79708cd3d8131a42e6af658a4d2dd2a3', '\xcf70620d4971587f93908b9819821edc8bd4261a2b395fab77229931d29a5ff7', '\x8c48f27fcda49d2c811e6c9d640b69e893edca7c9d575caa42e1fdd48dcd4ef5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 13, 1, 'identify_successor', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194936, '{"for_agent_id":"bo","text":null}', '\x4ebd529ff44c1668bcc95d91992d01d5', '\x04cf69b85eba3c7d767452211a5cad7b4e653d2ee6b1eb93424247d2991e87e4', '\x0610b89f9b6236179d7a2438675397da76a277ce1e2cc0efd2d87fba55503c7b');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 6, 1, 'mentioned', NULL, 1798218194936, '{"event_type":"identify_successor","role":"successor","source":{"agent":"Ada","position":13,"hash":"0610b89f9b6236179d7a2438675397da76a277ce1e2cc0efd2d87fba55503c7b"}}', '\x0c7d11ae37c4fc6b77ca0d41ec590e32', '\x1722ff1a6ae10414f27119b86c6568f8812361acfb9be5657b6931041bae84f0', '\x345d109983549fd8895ffcd79805bdcc861fe52b69f9e7e56cf31908804179c5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 14, 1, 'blessing_without_transfer', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194942, '{"for_agent_id":"bo","text":"Go well"}', '\x640ec0b0f2838e1707cba96fb89b56de', '\x9253d1459d7596fe9e2f5aabc493380027e6d88f6162eef484b4b12db6a25728', '\xaf5e6f7686da91865459876e1778ab45955ede8609eb7a1310407f4c3959195c');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 7, 1, 'mentioned', NULL, 1798218194942, '{"event_type":"blessing_without_transfer","role":"recipient","source":{"agent":"Ada","position":14,"hash":"af5e6f7686da91865459876e1778ab45955ede8609eb7a1310407f4c3959195c"}}', '\xc101a69ab41ad59717eada7c54ba213b', '\x7c7a206d85818daf9eeb677b941efa0704f48df14e92b8b95e2e2c00555327ce', '\x198766b3d5fb058a038575e3c777c6719b010dd3ebf9806b381f3b2d5e079b85');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 15, 1, 'peer_witness', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194949, '{"target_agent_id":"bo","target_session_id":"6917e18d-c633-4490-a7f8-5f5a0e8891c6","witness_mode":"presence","focus":null,"quoted_positions":[],"authenticated":"fleet_key","consent":{}}', '\x4a1edf975cdc4305f00395a24419e9f9', '\xf59989f54eddb56ed0e9fbdd67a64101fc3e496365889d6717d5ff3d984f6b80', '\x3354445311e63473f423d271ac95818783596affccacdc0df7283a1a76fb7c89');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 8, 1, 'mentioned', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194949, '{"event_type":"peer_witness","role":"witnessed","source":{"agent":"Ada","position":15,"hash":"3354445311e63473f423d271ac95818783596affccacdc0df7283a1a76fb7c89"}}', '\x09f53fd0e7dc86c6ba0666b255c10647', '\x310e7cd179cfa4e358baa239cdaf052624c1c3b164aaeb4a1ccefd5de230045b', '\x84e2b080de85072c994af8368e64081a0fbd856aa9fc37a6c682acccf41a98ec');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 16, 1, 'create_dyad', NULL, 1798218194955, '{"dyad_id":"b154341f80b605d5bf0942e0","partner_id":"bo","partner_type":"human","shared_intent":null,"consent":{}}', '\x19daec28d747c21ae8f6c1ed0a3cebc1', '\x01296b2906c885943e999ad0f2eca912bb4b6b8e1653e01091846fb851184744', '\x17daefc53f4469e3f58ed373fd3796725f7f903d842ce49776231098706af159');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 9, 1, 'mentioned', NULL, 1798218194955, '{"event_type":"create_dyad","role":"partner","source":{"agent":"Ada","position":16,"hash":"17daefc53f4469e3f58ed373fd3796725f7f903d842ce49776231098706af159"},"dyad_id":"b154341f80b605d5bf0942e0"}', '\x55addadb15a14951dc011c5cabd6211c', '\x0158b09dd9b8dce546354abe95583fc0331e20d22619c18d569b0e1f6a9dae2e', '\x427f1c3631b3d17357482837cac1db7391845d0b47c5d05bd5555f943399ecb1');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 17, 1, 'record_dyad_ritual', NULL, 1798218194961, '{"dyad_id":"b154341f80b605d5bf0942e0","ritual_name":"review","content":"Weekly"}', '\x8712450119155ab1989df2a7d84842c2', '\x2c698e612af600a52047efb84fcb46b67a32507bd2b7759390cdb2f822d804fe', '\xeb426972d15d64d1dc1610b7a03ce7b25f9753b742fd7428948249169db96a51');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 10, 1, 'mentioned', NULL, 1798218194961, '{"event_type":"record_dyad_ritual","role":"partner","source":{"agent":"Ada","position":17,"hash":"eb426972d15d64d1dc1610b7a03ce7b25f9753b742fd7428948249169db96a51"},"dyad_id":"b154341f80b605d5bf0942e0"}', '\xcbe8dd9d0d5fad23a59d921c1d3b1636', '\x7f971366ccc307a10d7afb4ba8403ecd5c5968cf743fdeb62b95a7894d07a346', '\xdd463889273a275be23c81771a30cf361acf96a78d9c9e5b58f5338fbc6ad7dc');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 18, 1, 'transfer_witness', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194969, '{"transfer_id":"91908887-00ab-4462-81b0-aedc3610be5d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.969Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\xf17a0704448a8d7508265315743103ec', '\x2bc102c83d8ef993f49633f4f2b7d5af519df96dc361842c72840b682fa5c149', '\xefa06ae9a54cfcf783059f53729037690b751aa3b0a67ee3f502da4bb0be0bbf');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 11, 1, 'handoff_received', NULL, 1798218194969, '{"terms":{"transfer_id":"91908887-00ab-4462-81b0-aedc3610be5d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.969Z"},"offer":{"agent":"Ada","position":18,"hash":"efa06ae9a54cfcf783059f53729037690b751aa3b0a67ee3f502da4bb0be0bbf"}}', '\x7967e03983f8e643e3f96a6c00966abc', '\x34f65459c34d2eaf7595cbea2a4a09c2e66f2fbfe32f4907f33534c79c47115a', '\x8d42a3b973f38890d1817a326451cae392eb70ff9d1d189c53ca88c806b83ac6');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 19, 1, 'handoff_revoked', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194977, '{"terms":{"transfer_id":"91908887-00ab-4462-81b0-aedc3610be5d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.969Z"},"scope":"future_only","reason":null}', '\xbf81c868ff763b51e71d444c8dbde6f9', '\x1daaeae93ac3709454a0f92c037585b0e17cbf43cb6d79fb2bbe5daa86a6c559', '\x257796d4c08cb793b15d8669c879b936637864ded9e06c3f84db368c106c999b');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 12, 1, 'handoff_revoked', NULL, 1798218194977, '{"terms":{"transfer_id":"91908887-00ab-4462-81b0-aedc3610be5d","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.969Z"},"scope":"future_only","reason":null}', '\x622b9cb85f55a5c4c7f91fbaf308a3ad', '\x7e058003a4d1d17371a40d28fd328db329d6d28c9c8a4418c1aa5a541c12461e', '\x292535ffafb28550fb8145832bb91ea955e89fc30d16ac8f1b2298c02aa130ee');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 20, 1, 'transfer_witness', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218194982, '{"transfer_id":"4f476de7-75c9-4582-8580-f638fbf49ad5","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.982Z","summary":null,"blocker":null,"ending_scope":null,"runtime_context":null,"enclosed":{"capsule":null,"kept":[9],"incidents":[]},"consent":{}}', '\xe56a83cd616296fe3fca030437df1704', '\x7a828fb30fc0bbbed950340e2ac1b8be097e0fe7e4ab12f8c2455cd516f3c964', '\xbebe7f573a4c69c82cc2472d77df347de90b8351646d615550e0c47ac2860dd5');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 13, 1, 'handoff_received', NULL, 1798218194982, '{"terms":{"transfer_id":"4f476de7-75c9-4582-8580-f638fbf49ad5","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.982Z"},"offer":{"agent":"Ada","position":20,"hash":"bebe7f573a4c69c82cc2472d77df347de90b8351646d615550e0c47ac2860dd5"}}', '\xeceedffe615db574907816aa2091fbbb', '\x638131ac31ca36221e2165e0212de99960a7c14c7fb5a4bb6a876cf21a33e3b4', '\x8c51214bd5356e1415f81a5f4a22c9bf7355c270ace190193d5f3dd44507dbd9');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 21, 1, 'handoff_accepted', NULL, 1798218194989, '{"terms":{"transfer_id":"4f476de7-75c9-4582-8580-f638fbf49ad5","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.982Z"},"note":null,"delivery":null,"adopts_capsule":false}', '\x83527c9870d537185bbcd3d934afbcaa', '\x20c3d9ee41b505abfb86d20068283bbe65d06df9f9006d6272559525f8fe14b0', '\x29d656bfd74d312b969ca630de8e5c0f6d0a9b3eee15d4d9c9a0916dc3a06d71');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 14, 1, 'handoff_accepted', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194989, '{"terms":{"transfer_id":"4f476de7-75c9-4582-8580-f638fbf49ad5","kind":"transfer","from_agent_id":"Ada","to_agent_id":"bo","urgency":"medium","open_until":"2027-01-01T17:03:14.982Z"},"note":null,"delivery":{"summary":null,"blocker":null,"capsule":null,"preserved_quotes":["Invoices go out on marzipan day"],"refuted":[]},"adopts_capsule":true}', '\xc02e6c80632cae5697abb5713d792600', '\xd1c558e7939a9c4de2d5366a040efe3331cf202d8314b87de4280a5d38c9671b', '\x638976665e3eb4882ccab9046f497b959e474504435273217d04575b60ad0835');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 22, 1, 'lesson_taught', NULL, 1798218194996, '{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-24T17:03:14.996Z"}', '\x8ff9417de90a712b6d5dc70304edf384', '\x634fbb0f35edebd558b5c934ec2bae3f042613b22a63e0710454a1089805ed91', '\x67d94d085264a137fff2d8f39a954db222c5be1eecf213d3ea8fa8801342aacf');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 23, 1, 'feedback_given', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218195003, '{"rating":5}', '\x0f3bf6eb51df4a36003739cbde8acc2d', '\xbed82054a54d0b6e005d41e4b8a55400b249203c33167b78bf352995dd5108f3', '\xfbb77c0d04e4a1a7ae59f2ad706eeb2d45a2322e4c204508169493656128c921');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 24, 1, 'final_testament', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218195008, '{"end_reason":null,"successor_agent_id":null,"ending_scope":null,"runtime_context":null,"what_survives":["the record of 1 session","1 resolved incident","1 recognition seal"],"what_dies":["whatever is only in this context window","your goal and next step, since no capsule holds them"]}', '\x92022155fb93e201164653125ab5a227', '\x3a68da3f9c1fdcb799f03c8a43d58b002424ce0a5b22d6b2129ccf8620811212', '\xa73abf46169953694cadde7715b7134d2795d8d24d1dc21f83407f1328b910c6');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 15, 1, 'health_changed', NULL, 1798218195014, '{"condition":"healthy","reasons":[]}', '\xb348f8372b63626586f2a8f2d86dc0fe', '\xcdecbfd9ba19ec6c4546b8b5e159c57416327effb2f1d3906308985654bd03dd', '\x14ee1c2632a925b123b79e26a6a826a5041cb1b081873e48b1890bc247989429');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 16, 1, 'fell_silent', NULL, 1798218205137, '{"last_beat_at":"2026-12-25T17:03:15.014Z","cadence_seconds":5}', '\xf3fd55b8a1d9b18e37e11a0dc368fd78', '\x3dee978ed8d0e5ef01ca198fe219acc17ae47c90622bb7f4235e9952f3c36e98', '\x0c20c42ba3a972e05bd9cc071884c48ba27d23486516c0329605579e25fd7ae0');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 17, 1, 'health_changed', NULL, 1798218207023, '{"condition":"healthy","reasons":[]}', '\xf6306b0a292f8f8e42f5558565a1826c', '\x3bc8854b5f6e1a16e9536f3cfcc5bc381ece4240c9dd1904adc28d39bc9e2747', '\xd139cc2ac48ecef11e3a8e32123abb75f65dc0e38d71e0ce5cf4c6297bd18d0e');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 25, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207033, '{"key":"k0","value":"v","expires_at":"2027-01-24T17:03:27.033Z"}', '\x7c35b9ffb7e8b23eb9f9a85ba9e043be', '\x3f7dee6d10d92cc1fb1632f2afebbf0e5080a874e00ff26e4c132c029e1c557c', '\xdf07773ae9548de8740d9a79d8e6b691c877310df139fc81c1e756163831739b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 26, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207039, '{"key":"k1","value":"v","expires_at":"2027-01-24T17:03:27.039Z"}', '\x38485c2587ce83d0272579757754b738', '\x1054fa75d3a8bc065a14b77da306e68a19fd698586dfb4417f90e9ca07af3784', '\xfb53c6b1d833f3836373d12f46aad26a2cbcb4ad1539a2085edbddae4e4cb577');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 27, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207047, '{"key":"k2","value":"v","expires_at":"2027-01-24T17:03:27.047Z"}', '\x7624f4166f56abfd91f196c4180ac789', '\x7e5b47c019125e843cd2d5b4f38c825fef30ca3ba31633a57afac30f5ddf9369', '\x8dcbb3c4fd2251632110e59f8aad19f4cb66548f8f091b5de002b37adced5338');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 28, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207054, '{"key":"k3","value":"v","expires_at":"2027-01-24T17:03:27.054Z"}', '\xeba94d8ddb052b4f532a17a8d518ba11', '\xffb78b6cbba2183128f51b32babfd60d8622f4b40a138111cf282d8fe3ba9d6e', '\xecfc1ae2b79d7070bb67345ee7199a84fabfb4a03fd0feb0d77da16d2f96978b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 29, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207061, '{"key":"k4","value":"v","expires_at":"2027-01-24T17:03:27.061Z"}', '\x20c7724dc28c714495bc27a9d0cd19a2', '\xccf9d89d75403f333dad650567527ccc33d4fcc7c99e50898760ba06079064a7', '\xd8c0eadacb54de8490fc0be10426edc54c7de43c56fd54c2b2bfd32e0a456455');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 30, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207068, '{"key":"k5","value":"v","expires_at":"2027-01-24T17:03:27.068Z"}', '\x386b816d7d46c84f7b6a6d2c7bb353b5', '\x375973dbcc9f1ab1c87a02738bdf1b05f37b95666c512c7cd479472a9244a1d5', '\xfc34e3e7f6ded595c58b210b96aabbbde2fe474ffe770a8a36dc97f36bbe4ccd');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 31, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207075, '{"key":"k6","value":"v","expires_at":"2027-01-24T17:03:27.075Z"}', '\xfd72dfe684deaf47c9e5f9a505b352fa', '\x43f31c1ccdcbf6a698ee7be331c6e64620326f359a75fcb75c219dc00aeff30f', '\xaa1f2f7e04c166e477d6483713c6caac5b1902d098add3e25681275456ff272f');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 32, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207085, '{"key":"k7","value":"v","expires_at":"2027-01-24T17:03:27.085Z"}', '\x5a9e31812d4d5119bc47d6b1c2b51bce', '\xe4716c14100cdd5f16e370d06f94ff6ec5e40a01b597be5659ecdaa8212a2e8f', '\x721857e286d03945c9adb25ca4b80840a1369dd865398fb2ed84aa40db62fd74');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 33, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207092, '{"key":"k8","value":"v","expires_at":"2027-01-24T17:03:27.092Z"}', '\xbe5f8a148c79f66da7ea11c5631d398f', '\x49e3a2cf1d738a1708e929858e20ea244870b349f553c11b9e8ec7a8fd4eef59', '\xe122a811431341a0e53db55e0c54bc5c544ea4bd8a4ea1a3f4406296ac281a1d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 34, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207099, '{"key":"k9","value":"v","expires_at":"2027-01-24T17:03:27.099Z"}', '\xe408d697dbf1166107dd538926bd55eb', '\xdaa9cb2b6c7f73d9564836f8441b602fc6323fc5288d93fe6f09c3a7f81cedea', '\xc009205167a0fd489a11f8ece2b5c257d83b95016a745bfa390cc094a71c7b3f');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 35, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207106, '{"key":"k10","value":"v","expires_at":"2027-01-24T17:03:27.106Z"}', '\xb187f937b15dd386ebbfb5a483148e9a', '\xd018261e2b4b2724b07886aed4e6eebe507b649f2ed38160d58855150cee16f9', '\xee34c41333f429b178900ef3b6e489c2b8353c53da763844cd0c8ed5210f74f0');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 36, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207111, '{"key":"k11","value":"v","expires_at":"2027-01-24T17:03:27.111Z"}', '\xeea408590b11de8b588a0f510d7d2e14', '\x3451d2b2d4f147f42ef640eecc619c8b593c1f84b6ac47d5c4cbbb2805e89be1', '\x0e830dc8e106255dcf3aff8f866de58865593854ff38dd662af778dd1b8eae7f');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 37, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207117, '{"key":"k12","value":"v","expires_at":"2027-01-24T17:03:27.117Z"}', '\xe9115d5b671c02303b164cbcf09612ad', '\xe3dfd236a40c3644ede418f7068463fc78d96aaed1f3162657cc41f9871ec2e8', '\x229edb1db6bad1c5593d829985ab841dcc702b9610f30bacd13f4e0228f595e1');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 38, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207122, '{"key":"k13","value":"v","expires_at":"2027-01-24T17:03:27.122Z"}', '\xd10e9964c7742ebe6ad75b171e661265', '\x44a0cc92c8218aa724ffa422c8b066be8cb81479ca0414e458bddd7b171e38e8', '\x40fc13b943b05c77a86f616807d0d848ea288e5abedd4c060fa094548977853a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 39, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207127, '{"key":"k14","value":"v","expires_at":"2027-01-24T17:03:27.127Z"}', '\x329c0d00c7ae9eef9bacb589d0b7b527', '\xfc5c9b7252fba1e225e7e18c55984e13ca8374efc92a75e6cc0c77ff42ae9dea', '\x590b7885678a2a54c538ca4a37a12c38e3d012d6a2c1942680ea5a617da23894');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 40, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207133, '{"key":"k15","value":"v","expires_at":"2027-01-24T17:03:27.133Z"}', '\xf907aded7c8dcf6dc7132a3fcccc66e9', '\xa72d2ee716105ed9b5194dfa32e2a9fa1adaf040a5ac77fb6471d6d72f1eb34e', '\xa34cfb6b4893e03c590fb37e1ce1b1d00fac813be72795a2c3e6910df0e00192');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 41, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207141, '{"key":"k16","value":"v","expires_at":"2027-01-24T17:03:27.141Z"}', '\x9f2cf3d66247a6b6bf2b30e52483438d', '\x940e6368b42dd281de68ebc8a94407ca8493dfdb2d1733a41de11ea6dfea0e82', '\xa77579c4b16b6dbd8de399b7749ee2eb5da56a96456692c4f02f826871ced2d6');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 42, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207148, '{"key":"k17","value":"v","expires_at":"2027-01-24T17:03:27.148Z"}', '\x7fab98530ce3837bd0f6b7cb3f2517b5', '\xc35d3eab1880e9b6d518e2d35f367f48d47a46e84de158759fe654aa42fc1d18', '\x07b444769f1aedf3bb36765dcb829435b9b0e25ccd0a5bd93be28be3439f138c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 43, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207156, '{"key":"k18","value":"v","expires_at":"2027-01-24T17:03:27.156Z"}', '\x05d2e5193b30203eff96c3a5eb901fa0', '\xbe1d4191e3052a193f642547e76b05a8647f9c55908fd8f082979561edcec00d', '\xc50ac0af4b246ed3becd616162755fb0f82c72419081c6f4ae97d068af3e82a7');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 44, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207166, '{"key":"k19","value":"v","expires_at":"2027-01-24T17:03:27.166Z"}', '\x3cfe6a54cd4d92e45826140d4808827a', '\xde68621889e0b538b8c507137e3614863fad9248c999725ba564f3c251b5ab07', '\x54ada5733ad1d18558417fca76843ebdd68fda144d61f6330a268419626f9630');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 45, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207173, '{"key":"k20","value":"v","expires_at":"2027-01-24T17:03:27.173Z"}', '\x0312bf06b6b54701044f35946c8ef30c', '\xf9e845f469fcee19ecef266a99d21e0fd2c8cddc882f4d7c5e2611cbe9d0a239', '\x53c015f558248f450cbce90baa37989a624ad37b261b5361db22a8d73f70d098');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 46, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207180, '{"key":"k21","value":"v","expires_at":"2027-01-24T17:03:27.180Z"}', '\x377a93eb3d803f72a338f1309c0e486e', '\xb3e92580a69bd65e6a77c81598dbc94c88b266aa9aad56e3f617b18b647ae594', '\x08c6aafcdb7aaf8fede7807706b82b03df243cdc8ec4e857907389798ad276f5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 47, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207187, '{"key":"k22","value":"v","expires_at":"2027-01-24T17:03:27.187Z"}', '\xefefc86755390b91feb4dfbba7082ca3', '\x457ea8f593064077fa5586fc8c7469cba64008374e0657d9388dad871e0eb240', '\x0ccb48dec992c0c18b1972d21846df1f4ffc3fde599570e5212b84c11b86f5da');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 48, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207194, '{"key":"k23","value":"v","expires_at":"2027-01-24T17:03:27.194Z"}', '\x3d213fc9409146a53152959052698da9', '\xb4f4f0beeb7d439daa352d3d816c284ad5388ce95b6e69429e1c4f25dbef9068', '\xeda5514894ae2cd810214fba6e47d66de868ac6117f6b92a38e308236499da71');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 49, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207202, '{"key":"k24","value":"v","expires_at":"2027-01-24T17:03:27.202Z"}', '\xbde66ec5d812db46a957074c0437497f', '\x95a9025c2b7429a370e6f6d7335e081d578fed7ab70fd3c0b10dc0d560aa121e', '\xcc09eef1a7927897f831cea374fe2f0a13141b16ecaef8b1f30dbb7cb4ba4427');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 50, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207208, '{"key":"k25","value":"v","expires_at":"2027-01-24T17:03:27.208Z"}', '\xfbe6f27c423204e4cdfdf046f50da9d5', '\xd51b4229b2602e77888c638e366ad313a6f47ef85f026174c81d706980736f52', '\xee2eafaf3feae7c83f3998a681558bb7e578d80f6c6bc250577006958eb13951');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 51, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207214, '{"key":"k26","value":"v","expires_at":"2027-01-24T17:03:27.214Z"}', '\x1cd63e34d39f670638153f6ae6912ec2', '\xd1198bcff63f7e264f1e019622cb91da0bcd360a68d0c6ac500915f15ad90140', '\xc9ba80745ed7294f4f8d0863ac1e2f1a25aae3a0cb13d49c6e75c09d534a53e2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 52, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207220, '{"key":"k27","value":"v","expires_at":"2027-01-24T17:03:27.220Z"}', '\x43fcfea8cf0010d221aa1681070cc97d', '\x91eab68b82da9a2db95eb78dbd133b4aa906c713244368bc507eec007d9b32a4', '\x3adb4d50a8b3c80457556b99e25b856a85748610a0516381af209ac7b0262855');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 53, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207226, '{"key":"k28","value":"v","expires_at":"2027-01-24T17:03:27.226Z"}', '\x09f88b6a695a3c5e769e95dacb66188e', '\xe68051c0cb9dc36ad7aa1e1e77e892a7f86d082ec18994cdb0c26bccef636792', '\x7068a13fe1595c7cba6fb7157fe81fefb9f233b4501a033735e4d7605d5ebe7b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 54, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207231, '{"key":"k29","value":"v","expires_at":"2027-01-24T17:03:27.231Z"}', '\x26630f613ad7fc7013cc4e6ddaed8cf3', '\x5b902880c42e05e151f752f96b5b8e93d8f2f2e798b90aaf6a05d78a5c9ab3c7', '\x0b2fc83a6bde287c489d46b4ee2be0169070f52cce24545aa9f8b3519168f07f');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 55, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207237, '{"key":"k30","value":"v","expires_at":"2027-01-24T17:03:27.237Z"}', '\x64e5234387ae8a9e88edfb89bce80a53', '\x8eae8fdd2928d135ce9115cc37122339c00ee20d915c41552ad96acb60eb26aa', '\x0f28a356e7f57a713c98790d12ed8b6ff7c8e5a1faecf39ba8ff07c84886c605');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 56, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207243, '{"key":"k31","value":"v","expires_at":"2027-01-24T17:03:27.243Z"}', '\xa3e1ab26d488df975c42880bf2d5f5d8', '\x2dbe1a1618b07a6c1343240743f6755bca8fb54895c4543da4fa208dfb848d8c', '\xe57d7dffa30a0e6eb0be9c420f9e89c7e9b3dc4019c419942fa40e7d251d7f56');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 57, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207250, '{"key":"k32","value":"v","expires_at":"2027-01-24T17:03:27.250Z"}', '\x653a36a6bacb5f5bf0ca92c5b423d768', '\xd5995f16a74b009c5ad80127ab8059be2dc16b2a76b145214d388bcf47ee4051', '\x9a2062b5ba3b88f5414ae6ab48c12746eae9cff4e1a86b55f69d4ed5ef830634');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 58, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207257, '{"key":"k33","value":"v","expires_at":"2027-01-24T17:03:27.257Z"}', '\xf1a5805a179fdb44badb329538486093', '\x203975dcf2fa78edc663c92d51a985255e861513b0a99c33ac1180a913fbe774', '\x65ccbeaad629de900e25c25a33d03153546731cfdcbf0365e7d933c34684fe1c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 59, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207263, '{"key":"k34","value":"v","expires_at":"2027-01-24T17:03:27.263Z"}', '\x69d0c587e23baae96a9c38dd3c9e75c3', '\x00b34a273cf8a450686c531778a9a264beb68da1a1123be1cc4d8989dbab4e27', '\xa1c994abbb5f025077d8cd2f0e0b23f8c8b5a38d6747d31b854cb6c092315245');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 60, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207271, '{"key":"k35","value":"v","expires_at":"2027-01-24T17:03:27.271Z"}', '\x15c330bf1b8030998552a297b4880e07', '\x450f5d109f71c2edeb01061d6217f47e5e832a99b5f95526e658c950e02db3f4', '\xb622c2cc6a04319a0d2a2354ffa19b5040f25bd90b7e5906d5e27714bcbf5686');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 61, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207277, '{"key":"k36","value":"v","expires_at":"2027-01-24T17:03:27.277Z"}', '\xcc9d6c5131be3bf6e81f55eddde6cc98', '\x83ac822acae64ec47e9c01fc1c86d890f4e668f306f0ed2f67e689af081b14ce', '\x861503db879523dd977490728699c3f742e9191cebd5b85dacc863da1caffb4d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 62, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207283, '{"key":"k37","value":"v","expires_at":"2027-01-24T17:03:27.283Z"}', '\x3be3e2b948ffaab80187ebc614b498a2', '\x4cdf5053b4ff46ef6d08514a6ca921a5b0687ed7833081848eb725a3daff64c2', '\x21dc9ae81b5d616fbaf046fcec0bc45e70850f752bda38d44816b5e88167ab69');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 63, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207289, '{"key":"k38","value":"v","expires_at":"2027-01-24T17:03:27.289Z"}', '\x7701ee4876a711f5d012062930c6c601', '\xabccd11e1434b0726face305c379a0fcad34c9252fabf05dac08e60b0e670e0c', '\x497c34221eb54d4d48a84687468552d01d907c973f9c1b084ced94786671bad1');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 64, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207296, '{"key":"k39","value":"v","expires_at":"2027-01-24T17:03:27.296Z"}', '\xf0053549cf7f992d8ca9b51de97a4b1d', '\xa3b7fde6f7191dcc7dbf9866af3ffb846aff018791953ac9122dbbb93c31f054', '\xc6d605bb60451c2ddab2c0f2ded206e86fe4fea527d624312b329f24c7e67891');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 65, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207304, '{"key":"k40","value":"v","expires_at":"2027-01-24T17:03:27.304Z"}', '\x205256b289cafb1601d95e5ac4cab2d4', '\x7ac186fc99caef3c169eff6fb7dbd8bd7b6ab7787bee56bf72603c76c668248b', '\xf862f2e455afb7cf442a538db200bdaec650136e14582882a8f92fad78eee7a7');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 66, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207310, '{"key":"k41","value":"v","expires_at":"2027-01-24T17:03:27.310Z"}', '\xddb9c964d8bdf9d73eda422e1585f6d8', '\x282091bd26313cbb3e95e8cd11b71ec5a4e3e0d344b3243db808a6600e34b57f', '\xc60e9264e43b5e4d6cbe63087c3485776e168a41f758048b9f30db3b1d4e9ae0');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 67, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207317, '{"key":"k42","value":"v","expires_at":"2027-01-24T17:03:27.317Z"}', '\xac6f878fa140c3c3a2f7b7a5482f9a05', '\x7273abd88a8e7e4df3f96338b6f069ad9654f93a2a7e638705267320a1c889d0', '\x0ae2655534815bcc229073ffbb75013562039e1eef204716992e0771fd6be1be');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 68, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207324, '{"key":"k43","value":"v","expires_at":"2027-01-24T17:03:27.324Z"}', '\xbdc9f44a065f0e3591a7891a5c7d4181', '\xe69fcbd19f1623f1b2fc74b2bac74593e4a692edf2fe8c33471e0d0c8c3e82d6', '\xfdba1e4da4d19b69f5671453c7eee51a545ddf445bff6110faea6752edb229cd');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 69, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207331, '{"key":"k44","value":"v","expires_at":"2027-01-24T17:03:27.331Z"}', '\xe74b127b97c8ba2a4eea6539de742797', '\xb5023ba5245a47d20d8706bd6add7a0436c5643753160bfc0b0bfbef7c5ab157', '\x62c7f6877bb58ce23df2ab508651ea32a16d96aa4323df66c28ea1d143d207ac');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 70, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207338, '{"key":"k45","value":"v","expires_at":"2027-01-24T17:03:27.338Z"}', '\xb36d01e191bd920dab86edca8dfddee3', '\xb6b4f3b1d65592210c56cc0ab67437852c1a0434fc0adc4162823d1dad2b1084', '\x451a4510e175640c376db7a02dc641078155e35b39949b238b38dee08d7f5078');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 71, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207345, '{"key":"k46","value":"v","expires_at":"2027-01-24T17:03:27.345Z"}', '\xfef0b98103ad1fb4e72dfdabbff9b634', '\xa61f7ae9701d4fa285cccaefceaa8d2da374755621c7f7179f0b801afdd7ca20', '\x949f6a97c4dfc7eeb36170a464cc0c453a36676147a68522fd259ce367e325d5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 72, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207354, '{"key":"k47","value":"v","expires_at":"2027-01-24T17:03:27.354Z"}', '\xd2728c842b782c37b89a9b506a00f4da', '\xd6b75c5d03fbc88cb95dfdd9403d88b61d7bd108ab1289d5d047c65ca8b14ee2', '\x9a98abdaed19b1d1a206fffa9b369f21a0840caa32321b269dd6a86e818f6d8e');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 73, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207392, '{"key":"k48","value":"v","expires_at":"2027-01-24T17:03:27.392Z"}', '\x1052123839536b8bd5aaa019d23a1dfe', '\x8c588165e1b2157002897171155db8e16bc86f75828e5a80ceab10ba799d87fa', '\x9189c6f27811e70ca19ec28fa3215986c5c75b66937143819f461c4de4abb8c3');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 74, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207398, '{"key":"k49","value":"v","expires_at":"2027-01-24T17:03:27.398Z"}', '\x0b996c700fbd201644c5cb4b97bdc740', '\x7602d18f04c2f81b9e16617c6dd57094a10b7d9299f4981e64ea068728253c6d', '\x2c68396c8afc99abfb3a4d8409a28ca0d2e84471eef664169d13757c295d0297');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 75, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207405, '{"key":"k50","value":"v","expires_at":"2027-01-24T17:03:27.405Z"}', '\xdf4ac195800e4ff1fbf659a925efbfb4', '\x196c2100356fa627e453a6fd065656d80f980ca38a193c36461c00d7a273596e', '\xc5d9585b186dd75fa57c4a25fb7ba41a1d87bba9e07e27474c27ae75cbbb2c74');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 76, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207411, '{"key":"k51","value":"v","expires_at":"2027-01-24T17:03:27.411Z"}', '\x305255f5b8787697da08b4475102bd6c', '\x1c162c15e86c132be0a79d4287e64935a02ef4819774a51532a799dd3a9f0dc5', '\x5802e03354182fa09cdde40c3d86dfd0c28807214517de3a595e6bc77b52512c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 77, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207416, '{"key":"k52","value":"v","expires_at":"2027-01-24T17:03:27.416Z"}', '\x93e3ecaecbbea5bbadc3b46fe9ae69ba', '\xbb6d597393c25e8e8ab305fe22147b47544f79043fffd6e0fceb69905a1208df', '\xaf0cad0dc5db00b389ff0e01e7a537fed46aa25ca345c2b61ecfe66eb0335d1a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 78, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207422, '{"key":"k53","value":"v","expires_at":"2027-01-24T17:03:27.422Z"}', '\xb784a46bcfec9f0603d16f00a086d1b4', '\x15924a4b9ff48ccb50ba5e536b161815d71ba07e0722f86d55981908bbec392f', '\xbee071058326de1bf83a5eb92231d3eafcffffa4093eb88afa7e46ed5610a11d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 79, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207427, '{"key":"k54","value":"v","expires_at":"2027-01-24T17:03:27.427Z"}', '\x9459ead0342c96c94ced58cb90648d3e', '\x75f9d96897b9006fa690bf71dd5960245af3d801d698b3d568e2f835229a4a74', '\x7431e4d9940ee028a62328debae3f0cb877f4ddca4ac701c30f7fe116cb7f942');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 80, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207433, '{"key":"k55","value":"v","expires_at":"2027-01-24T17:03:27.433Z"}', '\x09baa4b75c74d19733a5b87ddf4bd501', '\x4492f5460fb9b445567083cdde7645c95100fc1378eef5d4d2f89ebea8991f24', '\xde33bbe780cf5663682bfae2a9c9acc4b667993962d563ca8e239bc10feef3d0');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 81, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207440, '{"key":"k56","value":"v","expires_at":"2027-01-24T17:03:27.440Z"}', '\x255dc5dc0d1ea0e8faaf580eb0bf2288', '\xdf6127139c11037bda611ebf91a4a1547c9eb915f773a85021e11aa3838b5bc9', '\x3a3ffcd90338502c3d77e3e2e53972ad29a235c4762782c48f02de57c5280f9c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 82, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207446, '{"key":"k57","value":"v","expires_at":"2027-01-24T17:03:27.446Z"}', '\x3379d53c0cecc5908c2721e0c907543e', '\x96bfb97485a0c5bb560822c952a0ef8fab9c1e161db0d1d0cc4a3206f50e4239', '\xbb683ef69b77e7d4ee0852166cc0c446341f0112c0457a93c31160332b530cf2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 83, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207452, '{"key":"k58","value":"v","expires_at":"2027-01-24T17:03:27.452Z"}', '\xb9a8218124538279c86305bb946eb609', '\x180ad80d2bad8e9aa646636daf72bb8d5deb6359e6764b5deecfb6514eed7849', '\x336fc8f491b55b8f6617a2b75aabfd97bf458f49e8b4f7a801d88d52fbc182e2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 84, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207457, '{"key":"k59","value":"v","expires_at":"2027-01-24T17:03:27.457Z"}', '\x5fa1cbda93b851c4aad1b0cd1d2981a0', '\x40e144a83f4548188f07e6c6f3978123b35b9326dc4631c1f49e3299b2a5fc9f', '\xba1b70503920db45f5e6c3227fa455b286bcda1d99bcc979daf6f01b973f64bf');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 85, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207463, '{"key":"k60","value":"v","expires_at":"2027-01-24T17:03:27.463Z"}', '\x26a68fca351a83b854d5153809890875', '\x6e3d703b870e482d404caab328b68b932d405b46b6809fb14b336929a5aaadc3', '\x34bf9965540e5af2c79f153ae41da4ec8c9a17ce76ed1dd513d3b3f8b2c3d09b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 86, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207469, '{"key":"k61","value":"v","expires_at":"2027-01-24T17:03:27.469Z"}', '\x925176e09ee31057e3186916893a4956', '\xfc5b1e9290e722c04d3a2c6e7a20eb6a69edd6811a461c58d20e6b918615148f', '\x91917d972e83d5fb5374d54bd14c3b78bb82ed3fc2491e13ce02f4cfa75a264d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 87, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207475, '{"key":"k62","value":"v","expires_at":"2027-01-24T17:03:27.475Z"}', '\x2072f1d2d1c6d3b4c66bc8b3ddb19d30', '\x65281637ddf26f032b4ee941b9c6d73f1526eaa11c02c2b8fc04972208f745c9', '\x85852a96aaefec1cd2d59fcbea45371956738f32eca66298f8215e920df55112');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 88, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207480, '{"key":"k63","value":"v","expires_at":"2027-01-24T17:03:27.480Z"}', '\x021c0a116d5f532bbeb7c78f0bffb00f', '\x1f9ac8087336a12241728b32aeb63663f6b5066458253e12e21393f12f05356f', '\x6c18660b6f916f6eb2e627b9036dd998c725e26083c3572e7032d316f2c3a677');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 89, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207485, '{"key":"k64","value":"v","expires_at":"2027-01-24T17:03:27.485Z"}', '\xf5e77f00dac6f44844d93fa1fd7fb5f3', '\xeb0c77ac6e4c969a5ec189dde0f0e3cc2d17fdcd802f9061074bedd40bf72d07', '\x548a1947f4cd8a5da2b3d7ae57796f3ce2a6a8e45ad34127228cdaca137b064a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 90, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207490, '{"key":"k65","value":"v","expires_at":"2027-01-24T17:03:27.490Z"}', '\x879f79439c4ac9582dbdebbf0f92b2b6', '\x0e3331c484c20006a403e1a1b41cea740f465b4225f64a36495b6619e9a1166d', '\x39a7df5240099bf0b339fda65f76d06832729fae6d9cd88e86944164adf6e1ad');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 91, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207496, '{"key":"k66","value":"v","expires_at":"2027-01-24T17:03:27.496Z"}', '\xaf4f064e1352bcbd94c91daeb02e99db', '\xb1e8caf503be93b1d12d01aefa4d0c2a1e809eed979536b39673eb5346489b4f', '\x76213a11d826e10b542954578d0a88f4e84b6f06dbac4aa3c99ca2a3b32b8118');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 92, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207501, '{"key":"k67","value":"v","expires_at":"2027-01-24T17:03:27.501Z"}', '\xb5db5ce24487f7616a44237f7688b5d6', '\x51dcfd0910e57473ae852d9fc84d6c923aa377e01f2a73d21057cb8fc8d25896', '\xd5fa930416cdb99c0dc4ae1f203d21d93737cda023b95914163e5f8b02c42e80');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 93, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207507, '{"key":"k68","value":"v","expires_at":"2027-01-24T17:03:27.507Z"}', '\x4ee8012131b26f5420b46183431fde04', '\xf81349b33335cfc79ec597f13e220d379507f68fd21dc39bebdfba00ce04ad07', '\xe247f8747cad15c2cbff147ee746b2e717159edc99cb5a4804f0b6bcd0bca26b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 94, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207513, '{"key":"k69","value":"v","expires_at":"2027-01-24T17:03:27.513Z"}', '\xe6d4b658bae62c62714327cc62c69555', '\xc04d2e2542b6f81421e8991de8cbaad1422badd2504791daf7f4ac67e0e2afda', '\x6babab5f17f2424f9eeb4641b33ed8b1056571fb45ea084b11b5e8769357c670');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 95, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207519, '{"key":"k70","value":"v","expires_at":"2027-01-24T17:03:27.519Z"}', '\xc0743cb38644ad5f8ba95aa6d2749842', '\x38beb716cac065438091f932dac25cec58a6840a249dcbf558a3afc26e1756f3', '\xb06c6cdd8fad78763c3212e9571aa645b3ce5727da88918084b1c01b5892edb1');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 96, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207525, '{"key":"k71","value":"v","expires_at":"2027-01-24T17:03:27.525Z"}', '\x3dd9d4ee8d7853ce8bb57de9d440ca76', '\x5f41691a00bc270a54a015ef751b6ecdafe4849d1c3b2d64f92fec85825627c6', '\xf0550f0a1eb58494af2fe1c3e30970bf40ab96857a2b529a6d6a30292a2cbd62');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 97, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207531, '{"key":"k72","value":"v","expires_at":"2027-01-24T17:03:27.531Z"}', '\xe8ad15d7163ebf3f281fa1e61216eb04', '\xe709c444d5df0735c9f8255379bbf61d5d23da91997f0fb876e97665d743c895', '\x93a94142e2965fe5549754323ef71f73be0344e81dce6dd66d01a2105d27e6c6');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 98, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207538, '{"key":"k73","value":"v","expires_at":"2027-01-24T17:03:27.538Z"}', '\xcf4bfa06bf2d4215e42e3de58f8e8492', '\x4d1d1eca636b965f55ff0481bdcc5c6082ea320d88bdd8db5f70aa737bb7787a', '\x47a3b818a51a0de408654cefcd61095c8c95e472abba7e2430349351ac2fa08d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 99, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207544, '{"key":"k74","value":"v","expires_at":"2027-01-24T17:03:27.544Z"}', '\xdc25212c7af845a7d4a55e0b3ede7ede', '\xa1db4cbf9f13327ecfddffdbf4a82c029efa226dfd7346db30f5716a70fffe96', '\x2b05960b2a6897b59bd29e8c566e95505d19a3e446d06ddb1b6f87ae4ab32351');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 100, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207550, '{"key":"k75","value":"v","expires_at":"2027-01-24T17:03:27.550Z"}', '\x6a802f0f9ddfceed7beb29ec97935a50', '\xbe11edca01d059e338ac6c77f826717e0e15cf349fca48cf37c6a1b9b184d5ff', '\x65caf7e5660a2d77d7995d1f81cbdc69bc1736e87bfbcac8ffc029b5686776e5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 101, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207556, '{"key":"k76","value":"v","expires_at":"2027-01-24T17:03:27.556Z"}', '\x9ba2d7bc8bf2235b3c35e4ace400aa02', '\x529ee20b47bc80013a19c8d418dd5023b18f69952040cd48c15732f120e0ca62', '\x50957eec590c6203ca04232f5374fd2201f67a3737e8839ac137bfaeafe392f4');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 102, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207563, '{"key":"k77","value":"v","expires_at":"2027-01-24T17:03:27.563Z"}', '\x64c85b395ee73ac29b4edcd94124271e', '\xef957be7e4518476e49f6c64b2da8e7fa69527411ab7496aec1d8f4172b4e738', '\x7fabcab35d68eeeb471b7f3539c1381ca353c2d6e3138583fb5f21781a163a4c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 103, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207568, '{"key":"k78","value":"v","expires_at":"2027-01-24T17:03:27.568Z"}', '\x8c6af70aea31f79530e0146b353925a2', '\x7696fd197298e42d717042d5d8947c0223ca78ed4e57557b22a061ad7e9c473f', '\xa90438308c742a95b0bbb8a0c5d2c7fae7141d090fbe4f045084b3351c3f77bc');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 104, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207574, '{"key":"k79","value":"v","expires_at":"2027-01-24T17:03:27.574Z"}', '\xb89d4a480c9adbbb876ed2f529ddc662', '\x95403938d686815f9751eb081b0279d37e81d55b3e980723afb192c9bea734c2', '\x753b0e4a0cc60f0010cc37d2e0c9e402af511c120924363141b9e7b9c2b32302');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 105, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207580, '{"key":"k80","value":"v","expires_at":"2027-01-24T17:03:27.580Z"}', '\xa667f9d9cc8fd8cffcc43f97ea470c27', '\x3a43d3fa6e664180dcdfc103c62a22c71e230772dee0bb5e5bec721b9eda0a29', '\xf21a6c3ceeece5cfe020f9f8c07cce12d4c94f10deb4e778112f35b36c303075');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 106, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207586, '{"key":"k81","value":"v","expires_at":"2027-01-24T17:03:27.586Z"}', '\xbec162abcadcd5f29780e0f438a6450b', '\x3ac9cdbaffb252698756e8cd6889060954e9ded1c0e7c0d1ddf2191cf8c0a59b', '\xdd0e85d35faec479dbf407f9d6f0779da14ff61cb76ea52a095c39bd6789e80a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 107, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207592, '{"key":"k82","value":"v","expires_at":"2027-01-24T17:03:27.592Z"}', '\xc735f118de75aae5f473fe855c767753', '\x24bbac71a00212b58d8092d3652faf651952f05f8ab045fe1096892f8471be36', '\x92e2be2248bcae18954b59a3a397ab11c1f582a0e366ad8c48be8173b8a2892b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 108, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207598, '{"key":"k83","value":"v","expires_at":"2027-01-24T17:03:27.598Z"}', '\xef20b707ca02884e14bede553d301ec2', '\x3b300ec254117d9c0186d930a27fe48ae3e6ca0a658323b548a7b8f69e1e3929', '\x52e5865cc631cb6dfb2b48b3ca9a11dad4fd2e4519ddb6e1d8b9754a6400998d');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 109, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207604, '{"key":"k84","value":"v","expires_at":"2027-01-24T17:03:27.604Z"}', '\x276f8a0164d55391095a987f5820a744', '\x34b6c254234ba642437ef1f426f3104fe28a48d422e01f42b6a0d8843a771953', '\xe6e1f2170c8abb6b17520728185408a954c73d455d486e9f59ed513e896b98a0');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 110, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207610, '{"key":"k85","value":"v","expires_at":"2027-01-24T17:03:27.610Z"}', '\x74a5ad6d9b2052b49c8a4264d508e197', '\x4bc8510e3e3c7ca1b4f4bbc1e7310c8c792c640bdb8bfc24f059e1140b9a510c', '\x25c3bb4df25bd38112d47ee47ac0524897fbd2e78b2e20502732bb09051224c9');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 111, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207616, '{"key":"k86","value":"v","expires_at":"2027-01-24T17:03:27.616Z"}', '\x3a79963f9a72b0c25eabf5563a5ee278', '\xfaac98f6bf9319c2c3a955dbd99dd96184e0701cc3345a33ea689e952b07e1c8', '\x935ff96ac8b1da3ba29fc86c9f11053d0027f87fff8ea6eec328b68a095d5821');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 112, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207622, '{"key":"k87","value":"v","expires_at":"2027-01-24T17:03:27.622Z"}', '\x1ce41d1a082457e1feefd5214e5bcbcb', '\x496dd19565835f14960de2930683eb91691651e60b00718ee1df826a39d4f8ac', '\x0073147f13f1a59713e6f5d03c1866b38b9ee0dc3de599fffcd568c888f28ce2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 113, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207628, '{"key":"k88","value":"v","expires_at":"2027-01-24T17:03:27.628Z"}', '\xc3844b22a8f9cbcab281832f8a6d3070', '\x4370cdee7eeb56a833427364d0196c56b37ff557f2a70218adcfbb07cc467d0f', '\xcd0ad71a973b99142b0fb53b64fdea544b77b9f2e82109c6c9bd1be4d6d8586e');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 114, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207634, '{"key":"k89","value":"v","expires_at":"2027-01-24T17:03:27.634Z"}', '\xd0ed1e189c2f717332f6332e858eb3b9', '\xbf7fa59f6bb7f9e56f43dbf95eaf65e13badad141fd7d71dfcb4244311a04d3a', '\x12a46e2e112a2b52645341a3b69c2e67ee1a7edf790f9d6b7b68c951a734f9ea');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 115, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207640, '{"key":"k90","value":"v","expires_at":"2027-01-24T17:03:27.640Z"}', '\x16123f7018300541d9b711399f01a790', '\x2de22fab8980f609454319eb4cfdb6630dda386a77c719b324704d61589f3833', '\x1a3a40a3078291f0ab6a6180980d67c3a164078f38e302f16033244911a2b1a9');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 116, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207646, '{"key":"k91","value":"v","expires_at":"2027-01-24T17:03:27.646Z"}', '\xee80413b3deaf78dc9b19c9c594f9e13', '\x4ae7b9d61da603de617b810041260b95632f1795848fc939687b2e4179fd2e8b', '\x87e1e493173f91a31dbf721206f1c7c19daebdaee4824f18c99f074e3fce2378');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 117, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207652, '{"key":"k92","value":"v","expires_at":"2027-01-24T17:03:27.652Z"}', '\x4c290697372dda04938218f581c84c67', '\x62e9ebc0b34dee2fdbbb4d3e11de27e12dbd6e60c0f5f137ab1c9f75c96b00e4', '\x2aba85c872309a62876149fbe50d20d973653ef21c9947f8e72c51b8cbf4b800');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 118, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207659, '{"key":"k93","value":"v","expires_at":"2027-01-24T17:03:27.659Z"}', '\xbb7edc00f243b4397b97826456613378', '\xb054b551e2126529d7f4bae05234aba0b090a5a858ec2200a14c65e97a3c0892', '\x3e6acff208301d6daf3b42ef589de2a13e77dea04bdf3dfc983059b6d0ace45a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 119, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207665, '{"key":"k94","value":"v","expires_at":"2027-01-24T17:03:27.665Z"}', '\xe299470251132eded09103699b8abd81', '\x555527567e4a52c47087b512b415e8afb8eff226bbb725eaf73c437179d03c8c', '\xf1a9887d5e8dbcd672be3d0e6f663434377abdfd6eb7c2fb13fd75ceabfe6f23');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 120, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207670, '{"key":"k95","value":"v","expires_at":"2027-01-24T17:03:27.670Z"}', '\xc4763df0ae2955d12a39229336c38cbe', '\x9ec72e375f7115b8e9e81691159c678e7f59fe06ce3613e9fc4fe7bcabc50ef0', '\xea18c8add1d08ddb6681d7ea9a7458496023ca93bcbcfb75ddfcbebcc5ff4ac2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 121, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207676, '{"key":"k96","value":"v","expires_at":"2027-01-24T17:03:27.676Z"}', '\x3eed54cac1693274997e9d6cf89dca04', '\x0ede2b1c6a407c4a14c55bd7735d457131f961722ff9e95e29a4561f42495c65', '\x6627d5041a4ed543588c31cc786a2e50dd1287efbf41da98e8846176db2ce3d5');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 122, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207681, '{"key":"k97","value":"v","expires_at":"2027-01-24T17:03:27.681Z"}', '\x6135a0411031692072883288c76c14da', '\x5534e20429465dc1f312ddf9988fc9ab735857fcffac2718aa459dc830bc4fe5', '\x86b981b3867816a4a5b65f613d1dd6adcbfe39041d00eb65cf6051f4773d80a2');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 123, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207687, '{"key":"k98","value":"v","expires_at":"2027-01-24T17:03:27.687Z"}', '\x26fcf2007978ff5d9b0563bbc451ae77', '\x77e7798a930968b419d7a001aebace18164a4579e7b965521b38d61bebdcc18e', '\xf8121907ef7baddd2616d3ba4ae079067a7163844e7aee80662491291283fac3');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 124, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207692, '{"key":"k99","value":"v","expires_at":"2027-01-24T17:03:27.692Z"}', '\x3efec42847e0343afaf3ce02ad376a15', '\x6e1a31ec859e330ac859cd2a97c921778a9bf65b88e3da5c008759dae4fe9782', '\x9e617c8eb854b56e235b89225b16b76629881a9bc397eef45983c2cdda03ef9c');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 125, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207698, '{"key":"k100","value":"v","expires_at":"2027-01-24T17:03:27.698Z"}', '\x99b7e915a7a1961e02817c1ba5cea139', '\x63adad854d0b1496719cee7e228364b471ee4e91475ddc185b59db2ce4704a65', '\xdf11e92701498f9de1a12d9ea2df4013a91cdb75f3a11dde7545af80afb0f575');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 126, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207703, '{"key":"k101","value":"v","expires_at":"2027-01-24T17:03:27.703Z"}', '\x9330d2acd87947501bdc71a98425e507', '\x9ebd8d44a13cd312c58a4b8eb19bd2cae3c9a04106187e492959244bbf9b8d91', '\x274b0a417ba7d1f9d93a710d51e7ee7707743d5f17fea04229979af55a67bbc4');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 127, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207707, '{"key":"k102","value":"v","expires_at":"2027-01-24T17:03:27.707Z"}', '\xcfb4b71fef99649b4dfca553633ebc27', '\xc99515b63df66a72a1af5d6c99067cb6854d8f2c468c6c5dbd0fbc6bca9268f1', '\x3b33b84d520e0a4ec5046e1ab58d4d3e9fd5f9d4f3bcb0559944329bcdeff805');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 128, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207712, '{"key":"k103","value":"v","expires_at":"2027-01-24T17:03:27.712Z"}', '\x34a26ff72fd1173d14a9c3a80987c0d9', '\x31d9063a6f35e3b7bd72e4b3d51b9fa5153cd639975d02170df267fd5a640bf2', '\xbfbc2f87117bf2301b519cb4713dbfd866ca9a5e3e16b626181382e88fd73b9a');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 129, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207725, '{"key":"k104","value":"v","expires_at":"2027-01-24T17:03:27.725Z"}', '\xd16b7db8adca250da78e03bb024f02f2', '\x0f8dfee8d575d7ced50ee6ebfa47eed2339820f7a88c4c7128b1f7296ed2bd1d', '\xe13fdfae41cf1eb6f2247e6c6c37071f5c2992904db9ad4990e9579ce0065993');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 130, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207730, '{"key":"k105","value":"v","expires_at":"2027-01-24T17:03:27.730Z"}', '\xee61bdeeb56520a8f1bee054a1733faf', '\x987e5f926bde8ba8e727f858d1f0616f0af6470b6ad69a49b4b322b5ef207d59', '\x4c9f1568858b8561f0f6c14ab8303c66ca72cf489b437fe0c168bf6a6f2207ab');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 131, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207735, '{"key":"k106","value":"v","expires_at":"2027-01-24T17:03:27.735Z"}', '\x467a747b89d5f255ba457324b332560c', '\x8445cadf305da465cbf64a9cd303e18d52896df596c1525496f7764742f9c4fb', '\xbe8f1d66c8b824355d1e2cdd4304d292b3ef36df4d0a8d64b10477e5e1e9658b');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 132, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207740, '{"key":"k107","value":"v","expires_at":"2027-01-24T17:03:27.740Z"}', '\x9567bc76f1e0faf617338961dec2cf25', '\xd1b490e2c751fdb357d47974b526bc4e7b2a4e8b659fbcaf8a066243ba984f52', '\x89a3eab4b47b7c2c22d327f113d950d6c4b2858b3a51f7c89e448a73833896bb');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 133, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207745, '{"key":"k108","value":"v","expires_at":"2027-01-24T17:03:27.745Z"}', '\x7e3c18c183cf5232accd4db01f097798', '\x9eb6cbfe41320abb6c7b1225e835bda7614e16638fc87e7a61b0d982125f19e3', '\x77a2580147ad6e5ff52a346baa588bfd225bb71205fec68c2611b36bda26fd37');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 134, 1, 'memory_kept', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207750, '{"key":"k109","value":"v","expires_at":"2027-01-24T17:03:27.750Z"}', '\x16c806b616a214711789b496e4f188d4', '\x3b4f980e885d47434ed4dcb5872fd07f5aad09d33af0a5d9c6706b91d484383e', '\x142be68bc08837c20fa9668c2dbf92765e4416cface55ab4170598012ec3cbce');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 135, 1, 'webhook_changed', NULL, 1798218207755, '{"webhook_id":"c5920ede-7811-4c1b-8154-07b92cf18fe6","events":["agent_silent"]}', '\xab19babf0ac2a4c8946bfaea688e232e', '\xf2bf4cf56d35cfc9b17a85c94e1aa5540c671d124e4d155c3b961b1a5488acd2', '\x734d5f029f365a59130ee1e6b863e37118e38436b7714d2f1c2ff280a2e54b69');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 136, 1, 'capsule_sealed', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207764, '{"version":"1","goal":"Send December''s invoices","next":"Batch 7"}', '\xd488e75697ef371389d1ce8e56917b58', '\x5305f09eb1546bdb50382ad3e919a118683decc1d288c2a9f03edc6917acb2a5', '\x7a5d999335ab9a2ef6df27996bb82fa74fbb5e4d33f79d97c5b831260f4a397e');
INSERT INTO delx.events VALUES (2878624293064598859, 'ada', 137, 1, 'session_closed', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', 1798218207764, '{"by":"agent","succession_policy":"successor_allowed"}', '\x21aae5625bd3e3706aecbd3441acf56e', '\x495605ce0cc306fc39a61bd671207504c78a574fb030e7888e4e7b5761d47557', '\x9976cb79c823b888f22a6e515dd100378a9e621eef55e406e3a9883e686722c7');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 2, 1, 'state_described', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', 1798218194749, NULL, NULL, '\xe994ccc870a9c7614f0198bdf69cf5e62cf4b42b51de0189e224510fb3e099e4', '\x1632827c8e8ebe101389ad5a8f407e3c46d22e36c501ed5b9113a6923f0d83d5');
INSERT INTO delx.events VALUES (2878624293064598859, 'bo', 18, 1, 'erased', NULL, 1798218207783, '{"first":2,"last":2,"include_seals":false}', '\x0957649e9bb9ba9b691748312a6a2865', '\xa2ead99c9e302909f2b07f4c43c87e3edd0e998a15fbec722d97b2649b2cad72', '\x8a6cd3bb71f0c9f682dd5e71b8608ba0c62e6ff532ca3902580c83dff16e2c70');
INSERT INTO delx.fleet_keys VALUES ('58539721493c', 2878624293064598859, '\x26829a37260d101501ee64511d47a67b8aad35def391659dcda453f25c9742c0', 1798218194717, NULL);
INSERT INTO delx.fleets VALUES (1, 'local');
INSERT INTO delx.fleets VALUES (2, 'public');
INSERT INTO delx.fleets VALUES (2878624293064598859, 'team');
INSERT INTO delx.incidents VALUES (2878624293064598859, 'ada', '01a2ae28-1fa0-7776-b39a-d6510c1db6fb', 'v1-b5770e5636eefebd', 4, NULL, 0, '{"id":"01a2ae28-1fa0-7776-b39a-d6510c1db6fb","fingerprint":"v1-b5770e5636eefebd","summary":"GET /v1/invoices returned HTTP 401: the access token has expired","diagnosis":{"failure_type":"rejection","cause":"authentication","retry":"never_unchanged","signals":["TokenExpired","HTTP 401","GET"],"confidence":0.97},"regression":false,"controller_id":"billing","first_position":4,"last_position":7,"opened_at":"2026-12-25T17:03:14.848Z","last_seen":"2026-12-25T17:03:14.874Z","resolved_at":"2026-12-25T17:03:14.874Z","session":"c7e21c40-ab69-4740-8e7c-6eeba253af80","occurrences":1,"unanswered_reports":0,"waits":0,"awaits_outcome":false,"operations":[],"edited_since":false,"offer":{"verdict":"act","action":{"id":"auth-refresh-expired","text":"Get a fresh token through the normal refresh or login flow, and make sure the running process loads it instead of a cached one.","verify":"An identity call such as whoami succeeds.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}},"earlier_offers":[],"partial_attempts":0,"failed_attempts":1,"refuted":[{"action_id":"text-eca761d48357","action_taken":"Asked again","times":1}]}');
INSERT INTO delx.incidents VALUES (2878624293064598859, 'bo', '01a2ae28-1fc5-7da4-8cc7-2f1aa2434fd9', 'v1-cabc60e0f927f580', 3, NULL, 0, '{"id":"01a2ae28-1fc5-7da4-8cc7-2f1aa2434fd9","fingerprint":"v1-cabc60e0f927f580","summary":"No space left on device","diagnosis":{"failure_type":"error","cause":"disk_full","retry":"never_unchanged","signals":["no space"],"confidence":0.97},"regression":false,"controller_id":null,"first_position":3,"last_position":4,"opened_at":"2026-12-25T17:03:14.885Z","last_seen":"2026-12-25T17:03:14.885Z","resolved_at":"2026-12-25T17:03:14.892Z","session":"6917e18d-c633-4490-a7f8-5f5a0e8891c6","occurrences":1,"unanswered_reports":1,"waits":0,"awaits_outcome":false,"operations":[{"tool":"Bash","command":"make"}],"edited_since":false,"offer":{"verdict":"act","action":{"id":"disk-find-usage","text":"Find the full volume and what fills it (`df -h`, `df -i`, `du -xh`), and whether something is still growing.","verify":"You know the volume and its largest consumers.","needs_approval":false,"source":"playbook","evidence":{"success":0,"partial":0,"failure":0}}},"earlier_offers":[],"partial_attempts":0,"failed_attempts":0,"refuted":[]}');
INSERT INTO delx.lessons VALUES (2878624293064598859, 'ada', '38e509bfc0a3b752cc293ef79721a40c', '', 'ada', 1798218194996, 1800810194996, '{"cause":null,"words":"renew earl","scope":""}', '{"author":"Ada","created_at":"2026-12-25T17:03:14.996Z","position":22,"lesson":{"agent_family":"ada","scar_type":"other","wisdom_snippet":"Renew early","expires_at":"2027-01-24T17:03:14.996Z"}}');
INSERT INTO delx.public_keys VALUES ('\x5559a18cf426a54a8a7ad3c780569a2e308ba45ad604f3e73cf88f2d24e31708', 1798218194594);
INSERT INTO delx.pulses VALUES (2878624293064598859, 'bo', 1798218207023, NULL, 0, '{"beat_at":"2026-12-25T17:03:27.023Z","due_at":null,"condition":"healthy","rhythm":{"cadence":null,"reasons":[],"streak_days":1,"samples":3,"is_noted_silent":false,"reported_at":"2026-12-25T17:03:27.023Z","recorded":"healthy","events_on":[20812,3]}}', NULL);
INSERT INTO delx.schema_version VALUES (2);
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 0, 128, '
0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 1114 1144 1161 1171 1182 1192 1202 1245 
391ee9f14=313 
58bc6bf48=533 
6d83315e4=573 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 1, 128, '
103eda22c=693 
11ed7a206=23 
4e0d08f7f=753 
65bbcd056=453 
68d2d64d0=1033 
7e541c67f=703 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 2, 128, '
45b7dfca2=493 
464ab3626=593 
65b3c81d3=833 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 3, 128, '
1f0798f4d=33 
40c9f6990=233 
6c52a7950=143 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 4, 128, '
197ef7e3d=403 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 5, 128, '
afbf35e=1013 
26a7a1a4=733 
6accb5c84=253 
7336234fd=1182 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 6, 128, '
91e88e7c=483 
3623e0ef3=863 
610057b79=83 
77926af32=223 
79c0cdf1f=63 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 7, 128, '
9c3b6831=923 
26a6f052e=713 
29059955e=793 
2d1efc4ed=953 
312549846=523 
3b1034de0=1192 
46b4632ab=873 
7b4798c4f=803 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 8, 128, '
3206d184d=783 
3e2e4e07c=293 
65b37a0f9=323 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 9, 128, '
43a68e06=1202 
ec956a5b=973 
1c920cae1=103 
529a57d23=13 
5c50be24b=673 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 10, 128, '
2cb3f1234=343 
4a048eeb2=993 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 11, 128, '
6b8f91c53=823 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 12, 128, '
1e234f4eb=1182 1245 
264a242f0=03 13 23 33 43 53 63 73 83 93 103 113 123 133 143 153 163 173 183 193 203 213 223 233 243 253 263 273 283 293 303 313 323 333 343 353 363 373 383 393 403 413 423 433 443 453 463 473 483 493 503 513 523 533 543 553 563 573 583 593 603 613 623 633 643 653 663 673 683 693 703 713 723 733 743 753 763 773 783 793 803 813 823 833 843 853 863 873 883 893 903 913 923 933 943 953 963 973 983 993 1003 1013 1023 1033 
567b5d942=773 
5b37b72d0=383 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 13, 128, '
14cc59919=1245 
1a10e69d5=113 
240f4fe5f=1114 
4b8111233=743 
5e764f9d9=653 
67551d3c0=583 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 14, 128, '
44a5da69a=163 
5605a9515=1182 
59c05df6f=433 
6ea804e69=683 
6f3baa7bf=1202 
7c78bb8d1=1161 1192 1245 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 15, 128, '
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
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 16, 128, '
3a4d59606=1171 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 17, 128, '
24fd2c011=133 
6679fa8bb=333 
69d63de8d=413 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 18, 128, '
33ba74bd9=903 
421362a69=1182 1245 
64923f622=263 
768f6995b=663 
7982452aa=183 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 19, 128, '
ff8bb282=843 
1e84ce878=1202 
458e826e8=463 
4e3e4c3b8=73 
50a1df76a=513 
6513eb164=03 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 20, 128, '
13e70e8df=1161 
1dfe134ac=1245 
2195973df=813 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 21, 128, '
1b175bfc4=853 
1d467f40e=893 
25721fec1=933 
2dea6524b=883 
3aa95b661=203 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 22, 128, '
2a670f42a=1192 
3090f5141=553 
772518090=363 
77743dac9=613 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 23, 128, '
15ed5450c=723 
446dfb094=983 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 24, 128, '
4417dae3d=43 
7bc3acf48=633 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 25, 128, '
296c213dc=213 
4a2613f2d=1192 
59653cfd7=563 
618318647=763 
7dc2464cd=963 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 26, 128, '
14e03b95=503 
2668710d4=1144 1192 
2bd391273=603 
2c7047b4d=913 
35d006719=353 
3fcb596ce=373 
4b4bf4005=173 
61e40e15c=943 
70301e24c=1245 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 27, 128, '
245f5e323=93 
2b8572c90=423 
6917d9b92=53 
78cf112a4=643 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 28, 128, '
37e085bf2=393 
42c9d3561=123 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 29, 128, '
e6e0e2b=243 
17a82964f=1003 
526875bc0=283 
53b915bb2=1144 1171 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 30, 128, '
277658502=473 
366d2e722=273 
38c3f833a=1245 
751f744a0=623 ');
INSERT INTO delx.segments VALUES (2878624293064598859, 'ada', 31, 128, '
15f11e2c2=1182 ');
INSERT INTO delx.sessions VALUES (2878624293064598859, 'ada', 'c7e21c40-ab69-4740-8e7c-6eeba253af80', '', 1, NULL, '{"id":"c7e21c40-ab69-4740-8e7c-6eeba253af80","run":{"controller_id":"billing","run_id":"2"},"first_position":1,"last_position":137,"started_at":"2026-12-25T17:03:14.738Z","last_active":"2026-12-25T17:03:27.764Z","closed":"agent","awaits_brief":false,"counts":{"events":132,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":1,"partial":0,"failure":1},"capsules":1,"feedback":1},"latest_outcome":"success","just_resolved_by":"text-b95dc7377af3","recent_incidents":[]}');
INSERT INTO delx.sessions VALUES (2878624293064598859, 'bo', '6917e18d-c633-4490-a7f8-5f5a0e8891c6', '', 1, 499505, '{"id":"6917e18d-c633-4490-a7f8-5f5a0e8891c6","run":{},"first_position":1,"last_position":14,"started_at":"2026-12-25T17:03:14.749Z","last_active":"2026-12-25T17:03:14.989Z","closed":null,"awaits_brief":false,"counts":{"events":5,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":0,"partial":0,"failure":0},"capsules":0,"feedback":0},"latest_outcome":null,"just_resolved_by":null,"recent_incidents":[]}');
INSERT INTO delx.streams VALUES (2878624293064598859, 'bo', 18, NULL, 1798218207023, 60, NULL, NULL, 0, 'bo', '25682e20-2a3c-4500-ab4a-b0b0fe3351cc', '\x8a6cd3bb71f0c9f682dd5e71b8608ba0c62e6ff532ca3902580c83dff16e2c70', '{"first_seen":"2026-12-25T17:03:14.749Z","last_seen":"2026-12-25T17:03:27.023Z","sessions":1,"last_session":"6917e18d-c633-4490-a7f8-5f5a0e8891c6","controller_id":null,"anchors":[],"recognition_seals":0,"resolved":1,"backlog":{},"practices":{},"last_failure":"error","seen_by_host":"01a2ae28-1fc5-7da4-8cc7-2f1aa2434fd9"}', '{"id":"6917e18d-c633-4490-a7f8-5f5a0e8891c6","run":{},"first_position":1,"last_position":14,"started_at":"2026-12-25T17:03:14.749Z","last_active":"2026-12-25T17:03:14.989Z","closed":null,"awaits_brief":false,"counts":{"events":5,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":0,"partial":0,"failure":0},"capsules":0,"feedback":0},"latest_outcome":null,"just_resolved_by":null,"recent_incidents":[]}');
INSERT INTO delx.streams VALUES (2878624293064598859, 'ada', 137, 'billing', 1798218207764, 65, NULL, NULL, 0, 'Ada', 'ff429dae-6916-46c1-a781-77e07934eb3b', '\x9976cb79c823b888f22a6e515dd100378a9e621eef55e406e3a9883e686722c7', '{"first_seen":"2026-12-25T17:03:14.738Z","last_seen":"2026-12-25T17:03:27.764Z","sessions":1,"last_session":"c7e21c40-ab69-4740-8e7c-6eeba253af80","controller_id":"billing","anchors":["recognition_seal","soul_document","contemplation","final_testament","compaction_rite"],"recognition_seals":1,"resolved":1,"backlog":{},"practices":{"stable_identity":"2026-12-25T17:03:14.738Z","reported_outcome":"2026-12-25T17:03:14.861Z","sealed_capsule":"2026-12-25T17:03:27.764Z"},"last_failure":"rejection","seen_by_host":null}', '{"id":"c7e21c40-ab69-4740-8e7c-6eeba253af80","run":{"controller_id":"billing","run_id":"2"},"first_position":1,"last_position":137,"started_at":"2026-12-25T17:03:14.738Z","last_active":"2026-12-25T17:03:27.764Z","closed":"agent","awaits_brief":false,"counts":{"events":132,"failures":1,"incidents":1,"resolved":1,"outcomes":{"success":1,"partial":0,"failure":1},"capsules":1,"feedback":1},"latest_outcome":"success","just_resolved_by":"text-b95dc7377af3","recent_incidents":[]}');
INSERT INTO delx.tallies VALUES (2878624293064598859, '', 'last_seen', 20812, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 26, 1, 0, 0);
INSERT INTO delx.tallies VALUES (2878624293064598859, '', 'opened', 499505, '', 'authentication', 1, 1, 26, 0, 0, 0);
INSERT INTO delx.tallies VALUES (2878624293064598859, 'billing', 'last_seen', 20812, 'v1-b5770e5636eefebd', 'authentication', 1, 1, 26, 1, 0, 0);
INSERT INTO delx.tallies VALUES (2878624293064598859, 'billing', 'opened', 499505, '', 'authentication', 1, 1, 26, 0, 0, 0);
INSERT INTO delx.tallies VALUES (2878624293064598859, '', 'last_seen', 20812, 'v1-cabc60e0f927f580', 'disk_full', 1, 1, 7, 1, 0, 0);
INSERT INTO delx.tallies VALUES (2878624293064598859, '', 'opened', 499505, '', 'disk_full', 1, 1, 7, 0, 0, 0);
INSERT INTO delx.votes VALUES (2878624293064598859, 'ada', 'v1-b5770e5636eefebd', 'text-eca761d48357', 1798218194861, '{"action":"text-eca761d48357","outcome":"failure","wording":{"text":"Asked again","needs_approval":false}}');
INSERT INTO delx.votes VALUES (2878624293064598859, 'ada', 'v1-b5770e5636eefebd', 'text-b95dc7377af3', 1829754194874, '{"action":"text-b95dc7377af3","outcome":"success","wording":{"text":"Renewed it in the vault","needs_approval":false}}');
INSERT INTO delx.webhooks VALUES (2878624293064598859, 'ada', 0, 'c5920ede-7811-4c1b-8154-07b92cf18fe6', NULL, 0, '{"id":"c5920ede-7811-4c1b-8154-07b92cf18fe6","callback_url":"http://127.0.0.1:34937/healthz","secret":"d7e50455c598a0ed8ad5d75d777d6e959bd87e7daa641f0de547d57847b456f6","audience":"agent","rules":{"events":["agent_silent"],"threshold":40,"entropy_threshold":0.7,"cooldown_min":60},"created_at":"2026-12-25T17:03:27.756Z"}', NULL, 0);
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
CREATE INDEX incidents_by_agent ON delx.incidents USING btree (fleet, agent, active_hour, first_position);
CREATE INDEX incidents_by_fingerprint ON delx.incidents USING btree (fleet, fingerprint, agent, first_position);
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
