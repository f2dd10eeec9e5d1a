-- +goose Up

-- Empty for a death on the main way.
ALTER TABLE obituaries ADD COLUMN branch TEXT NOT NULL DEFAULT '';
