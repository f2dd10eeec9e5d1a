-- Every database runs this same text. Times are Unix milliseconds.

-- +goose Up
CREATE TABLE settings (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

-- The last number given out of each series. It outlives the rows that were
-- numbered from it, so no id or epoch is used twice.
CREATE TABLE counters (
    name  TEXT NOT NULL PRIMARY KEY,
    value BIGINT NOT NULL
);

-- A zone has a row only while it is claimed.
CREATE TABLE zones (
    depth  BIGINT NOT NULL,
    number BIGINT NOT NULL, -- which copy of the floor
    epoch  BIGINT NOT NULL,
    PRIMARY KEY (depth, number)
);

CREATE TABLE accounts (
    id         BIGINT NOT NULL PRIMARY KEY,
    created_at BIGINT NOT NULL
);

CREATE TABLE account_keys (
    fingerprint TEXT NOT NULL PRIMARY KEY,
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added_at    BIGINT NOT NULL,
    used_at     BIGINT NOT NULL
);
CREATE INDEX account_keys_by_account ON account_keys (account);

CREATE TABLE account_codes (
    hash       TEXT NOT NULL PRIMARY KEY,
    account    BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    used_at    BIGINT
);
CREATE INDEX account_codes_by_account ON account_codes (account);

CREATE TABLE characters (
    id           BIGINT NOT NULL PRIMARY KEY,
    account      BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name         TEXT NOT NULL,
    skeleton     TEXT NOT NULL UNIQUE, -- shared by names that look alike
    level        BIGINT NOT NULL,
    depth        BIGINT NOT NULL,
    played_at    BIGINT NOT NULL,
    zone_depth   BIGINT,               -- the zone that holds the character, if any
    zone_number  BIGINT,
    epoch        BIGINT NOT NULL DEFAULT 0,
    last_release TEXT,                 -- digest of the last save that let go of it
    record       TEXT NOT NULL,        -- JSON
    CHECK ((zone_depth IS NULL) = (zone_number IS NULL))
);
CREATE INDEX characters_by_account ON characters (account);
CREATE INDEX characters_by_zone ON characters (zone_depth, zone_number) WHERE zone_depth IS NOT NULL;
