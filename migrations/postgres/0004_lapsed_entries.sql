-- Lets the sweep find the index entries that have lapsed. Handoffs stay, so that a late answer to one
-- can be told how it ended.
CREATE INDEX bookmarks_lapsing ON delx.bookmarks (lapses_at)
    WHERE shelf IN ('memory', 'hive', 'question', 'delivered');
