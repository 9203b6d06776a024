-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- The spans that have failed lately. A span that only passes their error on may come in a later batch.
CREATE TABLE delx.failed_spans (
    fleet      bigint NOT NULL,
    agent      text COLLATE "C" NOT NULL,
    trace      text COLLATE "C" NOT NULL,
    span       text COLLATE "C" NOT NULL,
    context    text COLLATE "C" NOT NULL,
    expires_at bigint NOT NULL,
    state      text NOT NULL,
    PRIMARY KEY (fleet, trace, span)
);
CREATE INDEX failed_spans_by_expiry ON delx.failed_spans (expires_at);

-- A webhook may be for one task's push notifications. Its slot is then negative.
ALTER TABLE delx.webhooks ADD COLUMN task text COLLATE "C";
CREATE INDEX webhooks_of_task ON delx.webhooks (task) WHERE task IS NOT NULL;

-- These have one row and no key, and could not be updated under a publication of all tables.
ALTER TABLE delx.projections REPLICA IDENTITY FULL;
ALTER TABLE delx.retention REPLICA IDENTITY FULL;
