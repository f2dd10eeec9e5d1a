-- +goose Up

-- A report is tied to the two accounts, so deleting a character does not shed it.
CREATE TABLE reports (
    id               BIGINT NOT NULL PRIMARY KEY,
    filed_at         BIGINT NOT NULL,
    reporter_account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    reporter         BIGINT REFERENCES characters ON DELETE SET NULL,
    accused_account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    accused          BIGINT REFERENCES characters ON DELETE SET NULL,
    reason           TEXT NOT NULL,
    closed_at        BIGINT, -- NULL while it is open
    closed_by        TEXT NOT NULL DEFAULT '',
    outcome          TEXT NOT NULL DEFAULT ''
);
CREATE INDEX reports_by_closing ON reports (closed_at, id);
CREATE INDEX reports_by_age ON reports (filed_at);
CREATE INDEX reports_by_reporter_account ON reports (reporter_account, filed_at);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_accused_account ON reports (accused_account);
CREATE INDEX reports_by_accused ON reports (accused);

-- The chat that went with a report, as its reporter received it.
CREATE TABLE report_lines (
    report   BIGINT NOT NULL REFERENCES reports ON DELETE CASCADE,
    ordinal  BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    channel  TEXT NOT NULL,
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE, -- the speaker's
    speaker  TEXT NOT NULL,                                         -- their name at the time
    body     TEXT NOT NULL,
    PRIMARY KEY (report, ordinal)
);
CREATE INDEX report_lines_by_account ON report_lines (account);
