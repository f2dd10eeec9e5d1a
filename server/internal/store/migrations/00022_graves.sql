-- The graves of those who died in runs. No name is kept here, so a grave follows its character's.

-- +goose Up
CREATE TABLE graves (
    id      BIGINT NOT NULL PRIMARY KEY,
    owner   BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    run     TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    day     TEXT NOT NULL, -- of a daily run; else empty
    depth   BIGINT NOT NULL,
    level   BIGINT NOT NULL,
    killer  TEXT NOT NULL,
    died_at BIGINT NOT NULL,
    opening TEXT NOT NULL DEFAULT '', -- the phrases of its epitaph, if they were chosen
    closing TEXT NOT NULL DEFAULT '',
    remains TEXT NOT NULL  -- JSON
);
CREATE UNIQUE INDEX graves_by_run ON graves (run, owner);
CREATE INDEX graves_by_owner ON graves (owner, depth);
CREATE INDEX graves_by_depth ON graves (depth, id);
CREATE INDEX graves_by_age ON graves (died_at);

-- An account fights a ghost in one run only, and its owner is told as this row is made.
CREATE TABLE ghost_fights (
    grave   BIGINT NOT NULL REFERENCES graves ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    run     TEXT NOT NULL,
    PRIMARY KEY (grave, account)
);
CREATE INDEX ghost_fights_by_account ON ghost_fights (account);
