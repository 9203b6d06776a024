-- The vote with its track record, which only its own agent reads. The rebuild that follows fills it.
ALTER TABLE votes ADD COLUMN own_state text NOT NULL DEFAULT '';
-- The same as shared_at, for a vote that holds the words of a fix or a warning.
ALTER TABLE votes ADD COLUMN worded_at integer;
CREATE INDEX votes_with_words ON votes (fleet, fingerprint, worded_at) WHERE worded_at IS NOT NULL;

-- Each failure that an agent has a fix for, once under each key of its headline.
CREATE TABLE solved_failures (
    fleet       integer NOT NULL,
    agent       text NOT NULL,
    fingerprint text NOT NULL,
    slot        integer NOT NULL,
    key         integer,  -- null when the failure has fewer keys than slots
    solved_at   integer NOT NULL,
    shared_at   integer,  -- null when only its own agent may learn from it
    outline     text NOT NULL,
    PRIMARY KEY (fleet, agent, fingerprint, slot)
) STRICT;
CREATE INDEX solved_failures_of_agent ON solved_failures (fleet, agent, key, solved_at);
CREATE INDEX solved_failures_of_fleet ON solved_failures (fleet, key, shared_at);

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- The latest tool calls of each context, and of each subagent in it.
CREATE TABLE recent_steps (
    fleet      integer NOT NULL,
    agent      text NOT NULL,
    context    text NOT NULL,
    subagent   text NOT NULL,
    expires_at integer NOT NULL,
    state      blob NOT NULL,
    PRIMARY KEY (fleet, agent, context, subagent)
) STRICT;
CREATE INDEX recent_steps_by_expiry ON recent_steps (expires_at);
