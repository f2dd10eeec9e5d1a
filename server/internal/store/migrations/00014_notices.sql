-- What characters have yet to be told, and who is friends with whom.
-- +goose Up
CREATE TABLE notices (
    id        BIGINT NOT NULL PRIMARY KEY, -- in the order of their commits
    recipient BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    about     BIGINT REFERENCES characters ON DELETE CASCADE,
    minor     BOOLEAN NOT NULL,
    body      TEXT NOT NULL,
    made_at   BIGINT NOT NULL
);
CREATE INDEX notices_by_recipient ON notices (recipient, minor, id);
CREATE INDEX notices_by_about ON notices (about);
CREATE INDEX notices_by_age ON notices (made_at);

-- One that has ended stays for a while, so that the question cannot be repeated at once.
CREATE TABLE friendships (
    asker      BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    asked      BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    state      TEXT NOT NULL, -- asked, agreed or ended
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (asker, asked)
);
CREATE INDEX friendships_by_asked ON friendships (asked);
CREATE INDEX friendships_by_age ON friendships (changed_at) WHERE state <> 'agreed';

ALTER TABLE accounts ADD COLUMN bell BOOLEAN NOT NULL DEFAULT FALSE;
