-- +goose Up

-- Bans and mutes. One that has run out is deleted when the next is made.
CREATE TABLE sanctions (
    id         BIGINT NOT NULL PRIMARY KEY,
    penalty    TEXT NOT NULL, -- ban or mute
    scope      TEXT NOT NULL, -- account, key or range
    subject    TEXT NOT NULL, -- the account's id, the fingerprint or the CIDR range
    target     TEXT NOT NULL, -- the subject as the admin named it
    reason     TEXT NOT NULL,
    imposed_by TEXT NOT NULL,
    imposed_at BIGINT NOT NULL,
    ends_at    BIGINT,        -- NULL for good
    UNIQUE (penalty, scope, subject)
);

CREATE TABLE audit (
    id          BIGINT NOT NULL PRIMARY KEY,
    done_at     BIGINT NOT NULL,
    done_by     TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    rank_held   TEXT NOT NULL,
    command     TEXT NOT NULL,
    outcome     TEXT NOT NULL
);
