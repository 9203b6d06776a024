-- Lessons: a projection ------------------------------------------------------------------------

CREATE TABLE lessons (
    fleet      integer NOT NULL,
    agent      text NOT NULL,
    digest     text NOT NULL,  -- of its family and words, so that a repeat renews it
    audience   text NOT NULL,  -- empty when the fleet may read it, else its own agent
    family     text NOT NULL,
    created_at integer NOT NULL,
    expires_at integer NOT NULL,
    cues       text NOT NULL,  -- enough to judge its relevance without reading it
    state      text NOT NULL,
    PRIMARY KEY (fleet, agent, digest)
) STRICT;
CREATE INDEX lessons_by_expiry ON lessons (fleet, audience, expires_at);
CREATE INDEX lessons_of_fleet ON lessons (fleet, expires_at);
CREATE INDEX lessons_by_age ON lessons (fleet, audience, created_at);
CREATE INDEX lessons_by_family ON lessons (fleet, audience, family, created_at);

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- As `due_at`, but null once the silence has been noted.
ALTER TABLE pulses ADD COLUMN watch_at integer;
CREATE INDEX pulses_watched ON pulses (watch_at) WHERE watch_at IS NOT NULL;

-- A beat seldom moves its stream, so it is `number` that makes two rival beats collide.
CREATE TABLE samples (
    fleet       integer NOT NULL,
    agent       text NOT NULL,
    number      integer NOT NULL,
    received_at integer NOT NULL,
    session     text,  -- the one that it kept open
    state       text NOT NULL,
    PRIMARY KEY (fleet, agent, number)
) STRICT;
CREATE INDEX samples_by_age ON samples (received_at);

-- An owner has a fixed number of slots, which bounds its subscriptions without a lock.
CREATE TABLE webhooks (
    fleet          integer NOT NULL,
    agent          text NOT NULL,  -- empty for an operator's
    slot           integer NOT NULL,
    id             text UNIQUE,  -- null, as is `state`, when the slot is free
    controller     text,  -- null when any will do
    watches_expiry integer NOT NULL,
    state          text,
    last_attempt   text,
    is_failing     integer NOT NULL,
    PRIMARY KEY (fleet, agent, slot)
) STRICT;
CREATE INDEX webhooks_of_expiry ON webhooks (fleet, agent) WHERE watches_expiry = 1;

-- A row outlives its delivery, as the start of a cooldown. Two replicas that raise the same alert
-- collide on `nth`.
CREATE TABLE outbox (
    fleet     integer NOT NULL,
    agent     text NOT NULL,
    webhook   text NOT NULL,
    event     text NOT NULL,
    nth       integer NOT NULL,
    id        text NOT NULL UNIQUE,
    raised_at integer NOT NULL,
    due_at    integer,  -- the next attempt, or the end of a lease; null when there will be no more
    attempts  integer NOT NULL,
    body      text NOT NULL,
    PRIMARY KEY (fleet, agent, webhook, event, nth)
) STRICT;
CREATE INDEX outbox_due ON outbox (due_at, webhook) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_webhook ON outbox (webhook, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_age ON outbox (raised_at);
