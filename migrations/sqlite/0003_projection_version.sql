-- Which version the projections are of, and how far their rebuild has come. It has one row.
CREATE TABLE projections (
    version integer NOT NULL,
    stage   text NOT NULL  -- 'discarding', 'folding' or 'complete'
) STRICT;
INSERT INTO projections (version, stage) VALUES (0, 'complete');

-- The last event that the stream's projections hold. It is behind `position` only in a rebuild.
ALTER TABLE streams ADD COLUMN folded_through integer NOT NULL DEFAULT 0;

-- Release 0.1.0 checks no projection version. Under these names, a process of it that is still
-- running can neither read nor write a head, nor add up the log of tallies.
ALTER TABLE streams RENAME COLUMN state TO agent_state;
ALTER TABLE tally_log RENAME COLUMN changes TO lines;

-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- Calls that were acknowledged during a rebuild, and are run after it in the order of `id`.
CREATE TABLE queued_calls (
    id    integer PRIMARY KEY AUTOINCREMENT,  -- never reused, since an id names one call
    fleet integer NOT NULL,
    agent text NOT NULL,
    body  text NOT NULL
) STRICT;
CREATE INDEX queued_calls_by_agent ON queued_calls (fleet, agent, id);

-- Sessions whose start was queued, and which get their brief at a later event.
CREATE TABLE owed_briefs (
    fleet      integer NOT NULL,
    agent      text NOT NULL,
    session    text NOT NULL,
    expires_at integer NOT NULL,  -- 0 once the brief has been given
    PRIMARY KEY (fleet, agent, session)
) STRICT;
