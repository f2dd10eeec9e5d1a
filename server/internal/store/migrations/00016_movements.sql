-- +goose Up

-- The history of goods: each item or sum of gold that came to a character, or went.
CREATE TABLE movements (
    holder   BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    ordinal  BIGINT NOT NULL, -- among the holder's, from 1
    moved_at BIGINT NOT NULL,
    zone     TEXT NOT NULL,   -- empty if it happened in none
    change   TEXT NOT NULL,
    item     BIGINT,          -- NULL for gold alone
    step     BIGINT NOT NULL, -- among the item's, whoever held it
    kind     TEXT NOT NULL,
    level    BIGINT NOT NULL,
    affixes  TEXT NOT NULL,
    gold     BIGINT NOT NULL,
    how      TEXT NOT NULL,
    what     TEXT NOT NULL,
    other    BIGINT REFERENCES characters ON DELETE SET NULL,
    PRIMARY KEY (holder, ordinal)
);
CREATE INDEX movements_by_item ON movements (item, step) WHERE item IS NOT NULL;
CREATE INDEX movements_by_other ON movements (other) WHERE other IS NOT NULL;
CREATE INDEX movements_by_age ON movements (moved_at);

-- How many movements the zone has committed under its lease.
ALTER TABLE zones ADD COLUMN movements BIGINT NOT NULL DEFAULT 0;
