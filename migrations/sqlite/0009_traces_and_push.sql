-- Operational tables: not chained, exported or rebuilt ----------------------------------------

-- The spans that have failed lately. A span that only passes their error on may come in a later batch.
CREATE TABLE failed_spans (
    fleet      integer NOT NULL,
    agent      text NOT NULL,
    trace      text NOT NULL,
    span       text NOT NULL,
    context    text NOT NULL,
    expires_at integer NOT NULL,
    state      text NOT NULL,
    PRIMARY KEY (fleet, trace, span)
) STRICT;
CREATE INDEX failed_spans_by_expiry ON failed_spans (expires_at);

-- A webhook may be for one task's push notifications. Its slot is then negative.
ALTER TABLE webhooks ADD COLUMN task text;
CREATE INDEX webhooks_of_task ON webhooks (task) WHERE task IS NOT NULL;
