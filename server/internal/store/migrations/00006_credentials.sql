-- +goose Up

-- What last used the key, in words. It is empty until the next use.
ALTER TABLE account_keys ADD COLUMN label TEXT NOT NULL DEFAULT '';

-- The key of the client that used the code, which alone may give it again.
ALTER TABLE account_codes ADD COLUMN used_by TEXT NOT NULL DEFAULT '';
-- Until when nobody may give it, because a client with no key is using it.
ALTER TABLE account_codes ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;

-- Keys that opened an account once, so that their owners can be told.
CREATE TABLE revoked_keys (
    fingerprint TEXT NOT NULL PRIMARY KEY,
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    revoked_at  BIGINT NOT NULL
);
CREATE INDEX revoked_keys_by_account ON revoked_keys (account);
