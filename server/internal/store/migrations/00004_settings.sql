-- +goose Up

-- How the account wants its terminals used. Empty colours are automatic.
ALTER TABLE accounts ADD COLUMN colours TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN ascii_only BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE accounts ADD COLUMN no_mouse BOOLEAN NOT NULL DEFAULT FALSE;
