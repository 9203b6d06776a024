-- Which version the projections are of, and how far their rebuild has come. It has one row.
CREATE TABLE delx.projections (
    version bigint NOT NULL,
    stage   text NOT NULL  -- 'discarding', 'folding' or 'complete'
);
INSERT INTO delx.projections (version, stage) VALUES (0, 'complete');

-- The last event that the stream's projections hold. It is behind `position` only in a rebuild.
ALTER TABLE delx.streams ADD COLUMN folded_through bigint NOT NULL DEFAULT 0;

-- Release 0.1.0 checks no projection version. Under these names, a process of it that is still
-- running can neither read nor write a head, nor add up the log of tallies.
ALTER TABLE delx.streams RENAME COLUMN state TO agent_state;
ALTER TABLE delx.tally_log RENAME COLUMN changes TO lines;

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- Calls that were acknowledged during a rebuild, and are run after it in the order of `id`.
CREATE TABLE delx.queued_calls (
    id    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    fleet bigint NOT NULL,
    agent text COLLATE "C" NOT NULL,
    body  text NOT NULL
);
CREATE INDEX queued_calls_by_agent ON delx.queued_calls (fleet, agent, id);

-- Sessions whose start was queued, and which get their brief at a later event.
CREATE TABLE delx.owed_briefs (
    fleet      bigint NOT NULL,
    agent      text COLLATE "C" NOT NULL,
    session    text COLLATE "C" NOT NULL,
    expires_at bigint NOT NULL,  -- 0 once the brief has been given
    PRIMARY KEY (fleet, agent, session)
);
