-- What each member saw of a run. Nothing cascades into these tables, because two
-- rows of counters hold the sums of their bytes.

-- +goose Up
CREATE TABLE recordings (
    run        TEXT NOT NULL,
    member     BIGINT NOT NULL REFERENCES characters,
    ticks      BIGINT NOT NULL,
    bytes      BIGINT NOT NULL,
    written_at BIGINT NOT NULL,
    score      BIGINT, -- its run's, once it is no longer kept for being new
    PRIMARY KEY (run, member)
);
CREATE INDEX recordings_by_member ON recordings (member);
CREATE INDEX recordings_by_age ON recordings (written_at) WHERE score IS NULL;
CREATE INDEX recordings_by_score ON recordings (score, written_at) WHERE score IS NOT NULL;

CREATE TABLE recording_chunks (
    run        TEXT NOT NULL,
    member     BIGINT NOT NULL,
    start      BIGINT NOT NULL,
    ticks      BIGINT NOT NULL,
    depth      BIGINT NOT NULL,
    floor_name TEXT NOT NULL,
    data       BYTEA NOT NULL,
    PRIMARY KEY (run, member, start),
    FOREIGN KEY (run, member) REFERENCES recordings ON DELETE CASCADE
);
