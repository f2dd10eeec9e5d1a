-- +goose Up

-- Announcements that wait for their time.
CREATE TABLE announcements (
    id      BIGINT NOT NULL PRIMARY KEY,
    due_at  BIGINT NOT NULL,
    period  BIGINT NOT NULL, -- in milliseconds; 0 for one that is said once
    body    TEXT NOT NULL,
    made_by TEXT NOT NULL
);
CREATE INDEX announcements_by_time ON announcements (due_at);
