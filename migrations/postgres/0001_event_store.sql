-- Keys compare as bytes ("C"), which is faster than a locale and sorts as SQLite does.
-- JSON is kept as text: jsonb rejects \u0000 and rewrites what the chain hashes.
-- The state of an agent, a session or an incident is MessagePack.
-- Times are milliseconds since the Unix epoch.

-- The record ---------------------------------------------------------------------------------

CREATE TABLE delx.streams (
    fleet           bigint NOT NULL,
    agent           text COLLATE "C" NOT NULL,  -- case-folded
    revision        bigint NOT NULL,  -- counts the writes of this row, and so guards each
    position        bigint NOT NULL,
    -- What a fleet's roster sorts and sums by.
    controller      text COLLATE "C",  -- case-folded
    last_seen       bigint,  -- null for test traffic, and for an agent that others only wrote to
    score           bigint,
    open_until      bigint,
    escalated_until bigint,
    awaiting        bigint NOT NULL,
    spelling        text NOT NULL,
    stream_id       text NOT NULL,
    hash            bytea NOT NULL,
    state           bytea NOT NULL,
    session         bytea,  -- the latest, which may be newer than its row in `sessions`
    PRIMARY KEY (fleet, agent)
) WITH (fillfactor = 50);  -- room for updates that touch no index

CREATE TABLE delx.events (
    fleet    bigint NOT NULL,
    agent    text COLLATE "C" NOT NULL,
    position bigint NOT NULL,
    format   bigint NOT NULL,
    type     text NOT NULL,
    session  text COLLATE "C",
    at       bigint NOT NULL,
    payload  text,
    salt     bytea,
    digest   bytea NOT NULL,
    hash     bytea NOT NULL,
    PRIMARY KEY (fleet, agent, position)
);

CREATE FUNCTION delx.refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only';
END
$$;

CREATE TRIGGER events_stay BEFORE DELETE OR TRUNCATE ON delx.events
    FOR EACH STATEMENT EXECUTE FUNCTION delx.refuse_rewrite();

CREATE TRIGGER events_are_only_blanked BEFORE UPDATE ON delx.events
    FOR EACH ROW WHEN (
        NEW.payload IS NOT NULL OR NEW.salt IS NOT NULL
        OR (NEW.fleet, NEW.agent, NEW.position, NEW.format, NEW.type, NEW.session, NEW.at, NEW.digest, NEW.hash)
           IS DISTINCT FROM
           (OLD.fleet, OLD.agent, OLD.position, OLD.format, OLD.type, OLD.session, OLD.at, OLD.digest, OLD.hash)
    ) EXECUTE FUNCTION delx.refuse_rewrite();

-- Projections: `state` is the row, and the other columns are there to find it ------------------

CREATE TABLE delx.sessions (
    fleet          bigint NOT NULL,
    agent          text COLLATE "C" NOT NULL,
    id             text COLLATE "C" NOT NULL,
    context        text COLLATE "C" NOT NULL,
    first_position bigint NOT NULL,
    active_hour    bigint,  -- null once closed
    state          bytea NOT NULL,
    PRIMARY KEY (fleet, agent, id)
) WITH (fillfactor = 60);
CREATE UNIQUE INDEX sessions_by_id ON delx.sessions (fleet, id);
CREATE INDEX sessions_by_age ON delx.sessions (fleet, agent, first_position);
CREATE INDEX sessions_by_context ON delx.sessions (fleet, agent, context, first_position);
CREATE INDEX sessions_not_closed ON delx.sessions (fleet, agent, active_hour, first_position)
    WHERE active_hour IS NOT NULL;

CREATE TABLE delx.incidents (
    fleet          bigint NOT NULL,
    agent          text COLLATE "C" NOT NULL,
    id             text COLLATE "C" NOT NULL,
    fingerprint    text COLLATE "C" NOT NULL,
    first_position bigint NOT NULL,
    active_hour    bigint,  -- null once resolved
    escalated      bigint NOT NULL,
    state          bytea NOT NULL,
    PRIMARY KEY (fleet, id, agent)  -- ids are in order of time, so new ones share a page
) WITH (fillfactor = 85);
CREATE INDEX incidents_by_fingerprint ON delx.incidents (fleet, fingerprint, agent, first_position);
-- Two halves, since a planner with no statistics would take a whole one for any read of one incident.
CREATE INDEX incidents_not_resolved ON delx.incidents (fleet, agent, active_hour, first_position)
    WHERE active_hour IS NOT NULL;
CREATE INDEX incidents_resolved ON delx.incidents (fleet, agent) WHERE active_hour IS NULL;

CREATE TABLE delx.votes (
    fleet       bigint NOT NULL,
    agent       text COLLATE "C" NOT NULL,
    fingerprint text COLLATE "C" NOT NULL,
    action      text COLLATE "C" NOT NULL,
    shared_at   bigint,  -- null when only its own agent may learn from it
    state       text NOT NULL,
    PRIMARY KEY (fleet, agent, fingerprint, action)
);
CREATE INDEX votes_by_fingerprint ON delx.votes (fleet, fingerprint, shared_at);

CREATE TABLE delx.bookmarks (
    fleet     bigint NOT NULL,
    agent     text COLLATE "C" NOT NULL,
    shelf     text COLLATE "C" NOT NULL,
    name      text COLLATE "C" NOT NULL,
    position  bigint NOT NULL,
    grouped   text COLLATE "C",
    lapses_at bigint,
    PRIMARY KEY (fleet, agent, shelf, name)
);
CREATE INDEX bookmarks_by_position ON delx.bookmarks (fleet, agent, shelf, position, lapses_at);
CREATE INDEX bookmarks_by_group ON delx.bookmarks (fleet, agent, shelf, grouped, position)
    WHERE grouped IS NOT NULL;
CREATE INDEX bookmarks_of_dyads ON delx.bookmarks (fleet, name) WHERE shelf = 'dyad';

-- The search index: each run of 128 events has a row for each share of its terms.
CREATE TABLE delx.segments (
    fleet       bigint NOT NULL,
    agent       text COLLATE "C" NOT NULL,
    bucket      bigint NOT NULL,
    segment_end bigint NOT NULL,
    terms       text COLLATE "C" NOT NULL,
    PRIMARY KEY (fleet, agent, bucket, segment_end)
);

-- Sums over incidents: by the hour in which they opened, and by the day they were last seen.
CREATE TABLE delx.tallies (
    fleet       bigint NOT NULL,
    controller  text COLLATE "C" NOT NULL,  -- empty for the whole fleet
    heading     text COLLATE "C" NOT NULL,  -- 'opened' or 'last_seen'
    period      bigint NOT NULL,  -- that hour or that day, since the epoch
    fingerprint text COLLATE "C" NOT NULL,  -- empty under 'opened'
    cause       text COLLATE "C" NOT NULL,
    incidents   bigint NOT NULL,
    resolved    bigint NOT NULL,
    recovery_ms bigint NOT NULL,
    occurrences bigint NOT NULL,
    escalated   bigint NOT NULL,
    regressions bigint NOT NULL,
    PRIMARY KEY (fleet, controller, heading, period, fingerprint, cause)
) WITH (fillfactor = 50);

-- Changes that are yet to be added to the tallies, as lines of JSON.
CREATE TABLE delx.tally_log (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    changes text NOT NULL
) WITH (toast_tuple_target = 8160);  -- too short-lived to be worth compressing

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

CREATE TABLE delx.pulses (
    fleet    bigint NOT NULL,
    agent    text COLLATE "C" NOT NULL,
    beat_at  bigint NOT NULL,
    due_at   bigint,
    severity bigint NOT NULL,  -- 0 healthy, 1 degraded, 2 critical
    state    text NOT NULL,
    PRIMARY KEY (fleet, agent)
) WITH (fillfactor = 50);

CREATE TABLE delx.idempotency (
    fleet      bigint NOT NULL,
    agent      text COLLATE "C" NOT NULL,
    tool       text COLLATE "C" NOT NULL,
    key        bytea NOT NULL,
    arguments  bytea NOT NULL,
    result     text NOT NULL,
    expires_at bigint NOT NULL,
    PRIMARY KEY (fleet, agent, tool, key)
);
CREATE INDEX idempotency_by_expiry ON delx.idempotency (expires_at);

CREATE TABLE delx.fleets (
    id   bigint PRIMARY KEY,
    name text COLLATE "C" NOT NULL UNIQUE
);
INSERT INTO delx.fleets (id, name) VALUES (1, 'local'), (2, 'public');

CREATE TABLE delx.fleet_keys (
    id         text COLLATE "C" PRIMARY KEY,
    fleet      bigint NOT NULL REFERENCES delx.fleets (id),
    hash       bytea NOT NULL UNIQUE,
    created_at bigint NOT NULL,
    revoked_at bigint
);

CREATE TABLE delx.agent_tokens (
    fleet bigint NOT NULL,
    agent text COLLATE "C" NOT NULL,
    hash  bytea NOT NULL UNIQUE,
    PRIMARY KEY (fleet, agent)
);

CREATE TABLE delx.tasks (
    fleet       bigint NOT NULL,
    agent       text COLLATE "C" NOT NULL,
    id          text COLLATE "C" NOT NULL,
    message     bytea NOT NULL,
    context     text COLLATE "C" NOT NULL,
    status      text NOT NULL,
    updated_at  bigint NOT NULL,
    lease_until bigint NOT NULL,
    body        text NOT NULL,
    PRIMARY KEY (fleet, agent, id),
    UNIQUE (fleet, agent, message)
);
CREATE INDEX tasks_by_agent ON delx.tasks (fleet, agent, updated_at, id);
CREATE INDEX tasks_by_age ON delx.tasks (updated_at);

CREATE TABLE delx.calls (
    fleet     bigint NOT NULL,
    hour      bigint NOT NULL,
    tool      text COLLATE "C" NOT NULL,
    within_ms bigint NOT NULL,
    succeeded bigint NOT NULL,
    failed    bigint NOT NULL,
    PRIMARY KEY (fleet, hour, tool, within_ms)
);

CREATE TABLE delx.quotas (
    day    bigint NOT NULL,
    fleet  bigint NOT NULL,
    holder text COLLATE "C" NOT NULL,
    used   bigint NOT NULL,
    PRIMARY KEY (day, fleet, holder)
);

CREATE TABLE delx.payments (
    id         text COLLATE "C" PRIMARY KEY,  -- a digest, which cannot be spent
    claimed_at bigint NOT NULL
);
CREATE INDEX payments_by_age ON delx.payments (claimed_at);

CREATE TABLE delx.first_resumes (
    fleet bigint NOT NULL,
    agent text COLLATE "C" NOT NULL,
    at    bigint NOT NULL,
    PRIMARY KEY (fleet, agent)
);

-- The positions that came from an export whose signer was not pinned. Their votes are not shared.
CREATE TABLE delx.unverified_imports (
    fleet          bigint NOT NULL,
    agent          text COLLATE "C" NOT NULL,
    first_position bigint NOT NULL,
    last_position  bigint NOT NULL,
    PRIMARY KEY (fleet, agent, first_position)
);

-- Every key that has ever signed, so that old signatures stay checkable.
CREATE TABLE delx.public_keys (
    public_key bytea PRIMARY KEY,
    first_used bigint NOT NULL
);
