-- +goose Up

-- The servers that share this database. A sole server has no row.
CREATE TABLE nodes (
    id         TEXT NOT NULL PRIMARY KEY,
    gateway    BOOLEAN NOT NULL, -- whether it takes players
    runs_zones BOOLEAN NOT NULL,
    pack       TEXT NOT NULL,
    pack_since BIGINT NOT NULL,
    protocol   TEXT NOT NULL,
    renewed_at BIGINT NOT NULL,  -- by the database's clock
    lasts      BIGINT NOT NULL   -- how long it is taken to live without renewing
);

-- The node that claimed the zone. It is empty on a sole server.
ALTER TABLE zones ADD COLUMN node TEXT NOT NULL DEFAULT '';
