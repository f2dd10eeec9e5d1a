-- What it takes to rename and to delete, without letting anyone shed their past or take another's.

-- +goose Up
ALTER TABLE characters ADD COLUMN renamed_at BIGINT; -- by its player

-- Since when the account has had no character.
ALTER TABLE accounts ADD COLUMN emptied_at BIGINT;
CREATE INDEX accounts_by_emptiness ON accounts (emptied_at) WHERE emptied_at IS NOT NULL;

-- Only a code that the staff have made ends by itself.
ALTER TABLE account_codes ADD COLUMN expires_at BIGINT;
CREATE INDEX account_codes_by_expiry ON account_codes (expires_at) WHERE expires_at IS NOT NULL;

-- Names that were given up lately, and that no other account may take yet.
CREATE TABLE former_names (
    digest      TEXT NOT NULL PRIMARY KEY, -- of its skeleton
    name        TEXT NOT NULL,             -- empty once the account is erased
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    bearer      BIGINT REFERENCES characters ON DELETE SET NULL,
    forbidden   BOOLEAN NOT NULL,          -- staff took it away, so its own account may not have it either
    given_up_at BIGINT NOT NULL
);
CREATE INDEX former_names_by_account ON former_names (account);
CREATE INDEX former_names_by_bearer ON former_names (bearer);
CREATE INDEX former_names_by_age ON former_names (given_up_at);

-- The keys of an erased account, which lead to the empty one that stands in its place.
CREATE TABLE former_keys (
    digest  TEXT NOT NULL PRIMARY KEY, -- of its fingerprint
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE
);
CREATE INDEX former_keys_by_account ON former_keys (account);

-- Ignores that have outlasted the character that they named.
CREATE TABLE lasting_ignores (
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    ignored  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    since_at BIGINT NOT NULL,
    PRIMARY KEY (account, ignored)
);
CREATE INDEX lasting_ignores_by_ignored ON lasting_ignores (ignored);
CREATE INDEX lasting_ignores_by_age ON lasting_ignores (since_at);

-- Names that have yet to be replaced in the recordings of a run.
CREATE TABLE recording_edits (
    run      TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    old_name TEXT NOT NULL,
    new_name TEXT NOT NULL,
    due_at   BIGINT NOT NULL,
    PRIMARY KEY (run, old_name, due_at)
);
CREATE INDEX recording_edits_by_time ON recording_edits (due_at);

CREATE INDEX runs_by_end ON runs (ended_at, id) WHERE ended_at IS NOT NULL;
