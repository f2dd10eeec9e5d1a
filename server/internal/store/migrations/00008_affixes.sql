-- +goose Up

-- An item's level, or 0 for its kind's own, and the ids of its affixes with spaces between.
ALTER TABLE items ADD COLUMN level BIGINT NOT NULL DEFAULT 0;
ALTER TABLE items ADD COLUMN affixes TEXT NOT NULL DEFAULT '';
