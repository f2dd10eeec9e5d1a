-- +goose Up

-- Codes that let their holders into a private server.
CREATE TABLE entry_codes (
    id      BIGINT NOT NULL PRIMARY KEY,
    hash    TEXT NOT NULL UNIQUE,
    note    TEXT NOT NULL,
    made_by TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    uses    BIGINT NOT NULL,
    used    BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX entry_codes_by_end ON entry_codes (ends_at);

-- Who gets into a private server: a key or an account. A pass that a code has given
-- names its holder's key, if they have one, until they have an account.
CREATE TABLE passes (
    id          BIGINT NOT NULL PRIMARY KEY,
    fingerprint TEXT UNIQUE,
    account     BIGINT REFERENCES accounts ON DELETE CASCADE,
    entry_code  BIGINT NOT NULL, -- the id of the code that gave it, which it outlives; or 0
    note        TEXT NOT NULL,
    made_by     TEXT NOT NULL,
    made_at     BIGINT NOT NULL
);
CREATE INDEX passes_by_account ON passes (account);
CREATE INDEX passes_by_entry_code ON passes (entry_code);
