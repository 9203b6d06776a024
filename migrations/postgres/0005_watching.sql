-- The vote with its track record, which only its own agent reads. The rebuild that follows fills it.
ALTER TABLE delx.votes ADD COLUMN own_state text NOT NULL DEFAULT '';
-- The same as shared_at, for a vote that holds the words of a fix or a warning.
ALTER TABLE delx.votes ADD COLUMN worded_at bigint;
CREATE INDEX votes_with_words ON delx.votes (fleet, fingerprint, worded_at) WHERE worded_at IS NOT NULL;

-- Each failure that an agent has a fix for, once under each key of its headline.
CREATE TABLE delx.solved_failures (
    fleet       bigint NOT NULL,
    agent       text COLLATE "C" NOT NULL,
    fingerprint text COLLATE "C" NOT NULL,
    slot        bigint NOT NULL,
    key         bigint,  -- null when the failure has fewer keys than slots
    solved_at   bigint NOT NULL,
    shared_at   bigint,  -- null when only its own agent may learn from it
    outline     text NOT NULL,
    PRIMARY KEY (fleet, agent, fingerprint, slot)
);
CREATE INDEX solved_failures_of_agent ON delx.solved_failures (fleet, agent, key, solved_at);
CREATE INDEX solved_failures_of_fleet ON delx.solved_failures (fleet, key, shared_at);

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- The latest tool calls of each context, and of each subagent in it.
CREATE TABLE delx.recent_steps (
    fleet      bigint NOT NULL,
    agent      text COLLATE "C" NOT NULL,
    context    text COLLATE "C" NOT NULL,
    subagent   text COLLATE "C" NOT NULL,
    expires_at bigint NOT NULL,
    state      bytea NOT NULL,
    PRIMARY KEY (fleet, agent, context, subagent)
);
CREATE INDEX recent_steps_by_expiry ON delx.recent_steps (expires_at);
