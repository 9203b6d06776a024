-- The tables of the Postgres migration, in SQLite's types.
-- The state of an agent, a session or an incident is MessagePack.
-- Times are milliseconds since the Unix epoch.

-- The record ---------------------------------------------------------------------------------

CREATE TABLE streams (
    fleet           integer NOT NULL,
    agent           text NOT NULL,  -- case-folded
    revision        integer NOT NULL,  -- counts the writes of this row, and so guards each
    position        integer NOT NULL,
    -- What a fleet's roster sorts and sums by.
    controller      text,  -- case-folded
    last_seen       integer,  -- null for test traffic, and for an agent that others only wrote to
    score           integer,
    open_until      integer,
    escalated_until integer,
    awaiting        integer NOT NULL,
    spelling        text NOT NULL,
    stream_id       text NOT NULL,
    hash            blob NOT NULL,
    state           blob NOT NULL,
    session         blob,  -- the latest, which may be newer than its row in `sessions`
    PRIMARY KEY (fleet, agent)
) STRICT;

CREATE TABLE events (
    fleet    integer NOT NULL,
    agent    text NOT NULL,
    position integer NOT NULL,
    format   integer NOT NULL,
    type     text NOT NULL,
    session  text,
    at       integer NOT NULL,
    payload  text,
    salt     blob,
    digest   blob NOT NULL,
    hash     blob NOT NULL,
    PRIMARY KEY (fleet, agent, position)
) STRICT;

CREATE TRIGGER events_stay BEFORE DELETE ON events
BEGIN
    SELECT RAISE(ABORT, 'events are append-only');
END;

-- INSERT OR REPLACE would delete a row without firing the trigger above.
CREATE TRIGGER events_are_not_replaced BEFORE INSERT ON events
WHEN EXISTS (
    SELECT 1 FROM events WHERE fleet = NEW.fleet AND agent = NEW.agent AND position = NEW.position
)
BEGIN
    SELECT RAISE(ABORT, 'events are append-only');
END;

CREATE TRIGGER events_are_only_blanked BEFORE UPDATE ON events
WHEN NEW.payload IS NOT NULL OR NEW.salt IS NOT NULL
    OR (NEW.fleet, NEW.agent, NEW.position, NEW.format, NEW.type, NEW.session, NEW.at, NEW.digest, NEW.hash)
       IS NOT
       (OLD.fleet, OLD.agent, OLD.position, OLD.format, OLD.type, OLD.session, OLD.at, OLD.digest, OLD.hash)
BEGIN
    SELECT RAISE(ABORT, 'events are append-only');
END;

-- Projections: `state` is the row, and the other columns are there to find it ------------------

CREATE TABLE sessions (
    fleet          integer NOT NULL,
    agent          text NOT NULL,
    id             text NOT NULL,
    context        text NOT NULL,
    first_position integer NOT NULL,
    active_hour    integer,  -- null once closed
    state          blob NOT NULL,
    PRIMARY KEY (fleet, agent, id)
) STRICT;
CREATE UNIQUE INDEX sessions_by_id ON sessions (fleet, id);
CREATE INDEX sessions_by_age ON sessions (fleet, agent, first_position);
CREATE INDEX sessions_by_context ON sessions (fleet, agent, context, first_position);
CREATE INDEX sessions_not_closed ON sessions (fleet, agent, active_hour, first_position)
    WHERE active_hour IS NOT NULL;

CREATE TABLE incidents (
    fleet          integer NOT NULL,
    agent          text NOT NULL,
    id             text NOT NULL,
    fingerprint    text NOT NULL,
    first_position integer NOT NULL,
    active_hour    integer,  -- null once resolved
    escalated      integer NOT NULL,
    state          blob NOT NULL,
    PRIMARY KEY (fleet, id, agent)  -- ids are in order of time, so new ones share a page
) STRICT;
CREATE INDEX incidents_by_fingerprint ON incidents (fleet, fingerprint, agent, first_position);
-- Two halves, since a planner with no statistics would take a whole one for any read of one incident.
CREATE INDEX incidents_not_resolved ON incidents (fleet, agent, active_hour, first_position)
    WHERE active_hour IS NOT NULL;
CREATE INDEX incidents_resolved ON incidents (fleet, agent) WHERE active_hour IS NULL;

CREATE TABLE votes (
    fleet       integer NOT NULL,
    agent       text NOT NULL,
    fingerprint text NOT NULL,
    action      text NOT NULL,
    shared_at   integer,  -- null when only its own agent may learn from it
    state       text NOT NULL,
    PRIMARY KEY (fleet, agent, fingerprint, action)
) STRICT;
CREATE INDEX votes_by_fingerprint ON votes (fleet, fingerprint, shared_at);

CREATE TABLE bookmarks (
    fleet     integer NOT NULL,
    agent     text NOT NULL,
    shelf     text NOT NULL,
    name      text NOT NULL,
    position  integer NOT NULL,
    grouped   text,
    lapses_at integer,
    PRIMARY KEY (fleet, agent, shelf, name)
) STRICT;
CREATE INDEX bookmarks_by_position ON bookmarks (fleet, agent, shelf, position, lapses_at);
CREATE INDEX bookmarks_by_group ON bookmarks (fleet, agent, shelf, grouped, position)
    WHERE grouped IS NOT NULL;
CREATE INDEX bookmarks_of_dyads ON bookmarks (fleet, name) WHERE shelf = 'dyad';

-- The search index: each run of 128 events has a row for each share of its terms.
CREATE TABLE segments (
    fleet       integer NOT NULL,
    agent       text NOT NULL,
    bucket      integer NOT NULL,
    segment_end integer NOT NULL,
    terms       text NOT NULL,
    PRIMARY KEY (fleet, agent, bucket, segment_end)
) STRICT;

-- Sums over incidents: by the hour in which they opened, and by the day they were last seen.
CREATE TABLE tallies (
    fleet       integer NOT NULL,
    controller  text NOT NULL,  -- empty for the whole fleet
    heading     text NOT NULL,  -- 'opened' or 'last_seen'
    period      integer NOT NULL,  -- that hour or that day, since the epoch
    fingerprint text NOT NULL,  -- empty under 'opened'
    cause       text NOT NULL,
    incidents   integer NOT NULL,
    resolved    integer NOT NULL,
    recovery_ms integer NOT NULL,
    occurrences integer NOT NULL,
    escalated   integer NOT NULL,
    regressions integer NOT NULL,
    PRIMARY KEY (fleet, controller, heading, period, fingerprint, cause)
) STRICT, WITHOUT ROWID;

-- Changes that are yet to be added to the tallies, as lines of JSON.
CREATE TABLE tally_log (
    id      integer PRIMARY KEY,
    changes text NOT NULL
) STRICT;

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

CREATE TABLE pulses (
    fleet    integer NOT NULL,
    agent    text NOT NULL,
    beat_at  integer NOT NULL,
    due_at   integer,
    severity integer NOT NULL,  -- 0 healthy, 1 degraded, 2 critical
    state    text NOT NULL,
    PRIMARY KEY (fleet, agent)
) STRICT;

CREATE TABLE idempotency (
    fleet      integer NOT NULL,
    agent      text NOT NULL,
    tool       text NOT NULL,
    key        blob NOT NULL,
    arguments  blob NOT NULL,
    result     text NOT NULL,
    expires_at integer NOT NULL,
    PRIMARY KEY (fleet, agent, tool, key)
) STRICT;
CREATE INDEX idempotency_by_expiry ON idempotency (expires_at);

CREATE TABLE fleets (
    id   integer PRIMARY KEY,
    name text NOT NULL UNIQUE
) STRICT;
INSERT INTO fleets (id, name) VALUES (1, 'local'), (2, 'public');

CREATE TABLE fleet_keys (
    id         text PRIMARY KEY,
    fleet      integer NOT NULL REFERENCES fleets (id),
    hash       blob NOT NULL UNIQUE,
    created_at integer NOT NULL,
    revoked_at integer
) STRICT;

CREATE TABLE agent_tokens (
    fleet integer NOT NULL,
    agent text NOT NULL,
    hash  blob NOT NULL UNIQUE,
    PRIMARY KEY (fleet, agent)
) STRICT;

CREATE TABLE tasks (
    fleet       integer NOT NULL,
    agent       text NOT NULL,
    id          text NOT NULL,
    message     blob NOT NULL,
    context     text NOT NULL,
    status      text NOT NULL,
    updated_at  integer NOT NULL,
    lease_until integer NOT NULL,
    body        text NOT NULL,
    PRIMARY KEY (fleet, agent, id),
    UNIQUE (fleet, agent, message)
) STRICT;
CREATE INDEX tasks_by_agent ON tasks (fleet, agent, updated_at, id);
CREATE INDEX tasks_by_age ON tasks (updated_at);

CREATE TABLE calls (
    fleet     integer NOT NULL,
    hour      integer NOT NULL,
    tool      text NOT NULL,
    within_ms integer NOT NULL,
    succeeded integer NOT NULL,
    failed    integer NOT NULL,
    PRIMARY KEY (fleet, hour, tool, within_ms)
) STRICT, WITHOUT ROWID;

CREATE TABLE quotas (
    day    integer NOT NULL,
    fleet  integer NOT NULL,
    holder text NOT NULL,
    used   integer NOT NULL,
    PRIMARY KEY (day, fleet, holder)
) STRICT;

CREATE TABLE payments (
    id         text PRIMARY KEY,  -- a digest, which cannot be spent
    claimed_at integer NOT NULL
) STRICT;
CREATE INDEX payments_by_age ON payments (claimed_at);

CREATE TABLE first_resumes (
    fleet integer NOT NULL,
    agent text NOT NULL,
    at    integer NOT NULL,
    PRIMARY KEY (fleet, agent)
) STRICT;

-- The positions that came from an export whose signer was not pinned. Their votes are not shared.
CREATE TABLE unverified_imports (
    fleet          integer NOT NULL,
    agent          text NOT NULL,
    first_position integer NOT NULL,
    last_position  integer NOT NULL,
    PRIMARY KEY (fleet, agent, first_position)
) STRICT;

-- Every key that has ever signed, so that old signatures stay checkable.
CREATE TABLE public_keys (
    public_key blob PRIMARY KEY,
    first_used integer NOT NULL
) STRICT;
