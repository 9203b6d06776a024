-- Lessons: a projection ------------------------------------------------------------------------

CREATE TABLE delx.lessons (
    fleet      bigint NOT NULL,
    agent      text COLLATE "C" NOT NULL,
    digest     text COLLATE "C" NOT NULL,  -- of its family and words, so that a repeat renews it
    audience   text COLLATE "C" NOT NULL,  -- empty when the fleet may read it, else its own agent
    family     text COLLATE "C" NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    cues       text NOT NULL,              -- enough to judge its relevance without reading it
    state      text NOT NULL,
    PRIMARY KEY (fleet, agent, digest)
);
CREATE INDEX lessons_by_expiry ON delx.lessons (fleet, audience, expires_at);
CREATE INDEX lessons_of_fleet ON delx.lessons (fleet, expires_at);
CREATE INDEX lessons_by_age ON delx.lessons (fleet, audience, created_at);
CREATE INDEX lessons_by_family ON delx.lessons (fleet, audience, family, created_at);

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- As `due_at`, but null once the silence has been noted.
ALTER TABLE delx.pulses ADD COLUMN watch_at bigint;
CREATE INDEX pulses_watched ON delx.pulses (watch_at) WHERE watch_at IS NOT NULL;

-- A beat seldom moves its stream, so it is `number` that makes two rival beats collide.
CREATE TABLE delx.samples (
    fleet       bigint NOT NULL,
    agent       text COLLATE "C" NOT NULL,
    number      bigint NOT NULL,
    received_at bigint NOT NULL,
    session     text COLLATE "C",  -- the one that it kept open
    state       text NOT NULL,
    PRIMARY KEY (fleet, agent, number)
);
CREATE INDEX samples_by_age ON delx.samples (received_at);

-- An owner has a fixed number of slots, which bounds its subscriptions without a lock.
CREATE TABLE delx.webhooks (
    fleet          bigint NOT NULL,
    agent          text COLLATE "C" NOT NULL,  -- empty for an operator's
    slot           bigint NOT NULL,
    id             text COLLATE "C" UNIQUE,    -- null, as is `state`, when the slot is free
    controller     text COLLATE "C",           -- null when any will do
    watches_expiry bigint NOT NULL,
    state          text,
    last_attempt   text,
    is_failing     bigint NOT NULL,
    PRIMARY KEY (fleet, agent, slot)
);
CREATE INDEX webhooks_of_expiry ON delx.webhooks (fleet, agent) WHERE watches_expiry = 1;

-- A row outlives its delivery, as the start of a cooldown. Two replicas that raise the same alert
-- collide on `nth`.
CREATE TABLE delx.outbox (
    fleet     bigint NOT NULL,
    agent     text COLLATE "C" NOT NULL,
    webhook   text COLLATE "C" NOT NULL,
    event     text COLLATE "C" NOT NULL,
    nth       bigint NOT NULL,
    id        text COLLATE "C" NOT NULL UNIQUE,
    raised_at bigint NOT NULL,
    due_at    bigint,  -- the next attempt, or the end of a lease; null when there will be no more
    attempts  bigint NOT NULL,
    body      text NOT NULL,
    PRIMARY KEY (fleet, agent, webhook, event, nth)
);
CREATE INDEX outbox_due ON delx.outbox (due_at, webhook) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_webhook ON delx.outbox (webhook, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_age ON delx.outbox (raised_at);
