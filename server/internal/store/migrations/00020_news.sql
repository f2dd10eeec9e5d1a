-- +goose Up

-- What has lately happened that is worth telling outside the game. A row only points
-- to its subject, so it names nobody.
CREATE TABLE news (
    kind        TEXT NOT NULL,
    subject     TEXT NOT NULL, -- the id of a character, a run or a report; or a day
    happened_at BIGINT NOT NULL,
    claimed     BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX news_by_age ON news (happened_at);
