-- Runs. Each is a realm, whose name is the run's id.

-- +goose Up
CREATE TABLE runs (
    id           TEXT NOT NULL PRIMARY KEY,
    day          TEXT NOT NULL,   -- of a daily run, as in 2026-12-31; else empty
    seed         TEXT NOT NULL,   -- as it is typed
    counts_until BIGINT NOT NULL, -- it is on no board unless it is won or ends before this
    started_at   BIGINT NOT NULL,
    won_at       BIGINT,
    ended_at     BIGINT,          -- the result is written with this, once
    score        BIGINT NOT NULL DEFAULT 0,
    summary      TEXT NOT NULL,   -- JSON
    report       TEXT NOT NULL DEFAULT ''
);

-- What it takes to play on. It goes some days after its last save.
CREATE TABLE run_states (
    run      TEXT NOT NULL PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    depth    BIGINT NOT NULL, -- only the zone at this depth may write the row
    joinable BOOLEAN NOT NULL,
    saved_at BIGINT NOT NULL,
    state    TEXT NOT NULL    -- JSON
);
CREATE INDEX run_states_by_age ON run_states (saved_at);

CREATE TABLE run_members (
    run        TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    member     BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (run, member)
);
CREATE INDEX run_members_by_member ON run_members (member, started_at);

-- The run that a character is in, and the record with which it set out. Both are
-- empty in the campaign, and are set only while no zone holds the character.
ALTER TABLE characters ADD COLUMN run TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN recruit TEXT NOT NULL DEFAULT '';

CREATE TABLE daily_tries (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    day     TEXT NOT NULL,
    run     TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    streak  BIGINT NOT NULL, -- the days in a row that end with this one
    PRIMARY KEY (account, day)
);
CREATE INDEX daily_tries_by_run ON daily_tries (run);

CREATE TABLE feats (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    feat    TEXT NOT NULL,
    PRIMARY KEY (account, feat)
);

ALTER TABLE accounts ADD COLUMN open_rank BIGINT NOT NULL DEFAULT 1;

-- A holder is a character, a party or an account, and has one entry on a board.
CREATE TABLE board_entries (
    board  TEXT NOT NULL,
    holder TEXT NOT NULL,
    score  BIGINT NOT NULL,
    set_at BIGINT NOT NULL,
    run    TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    PRIMARY KEY (board, holder)
);
CREATE INDEX board_entries_by_place ON board_entries (board, score DESC, set_at, run);
CREATE INDEX board_entries_by_run ON board_entries (run, board);
