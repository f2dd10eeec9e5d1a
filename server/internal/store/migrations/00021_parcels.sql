-- +goose Up

-- What players have mailed to each other. Its item has no row in items meanwhile, so
-- nothing that trims a mailbox reaches it. In one that has come back, other is whom it was for.
CREATE TABLE parcels (
    id       BIGINT NOT NULL PRIMARY KEY,
    holder   BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE, -- who may collect it
    other    BIGINT REFERENCES characters ON DELETE SET NULL,
    returned BOOLEAN NOT NULL,
    sent_at  BIGINT NOT NULL,
    due_at   BIGINT,          -- when it goes back; null if it stays
    item     BIGINT NOT NULL, -- its id, or 0 for none
    kind     TEXT NOT NULL,
    level    BIGINT NOT NULL,
    affixes  TEXT NOT NULL,
    gold     BIGINT NOT NULL,
    note     TEXT NOT NULL    -- the sender's, or why it has come back
);
CREATE INDEX parcels_by_holder ON parcels (holder);
CREATE INDEX parcels_by_other ON parcels (other);
CREATE INDEX parcels_by_due_date ON parcels (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX parcels_by_item ON parcels (item);
