-- +goose Up

-- Every item that is saved has one row, which says where it is. A letter of
-- gold is a row with no kind.
CREATE TABLE items (
    id      BIGINT NOT NULL PRIMARY KEY,
    holder  BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    mailed  BOOLEAN NOT NULL,
    ordinal BIGINT NOT NULL, -- its order among what is carried, or in the mailbox
    kind    TEXT NOT NULL,
    worn    TEXT NOT NULL,   -- the slot, or empty
    gold    BIGINT NOT NULL, -- of a letter
    note    TEXT NOT NULL    -- likewise
);
CREATE INDEX items_by_holder ON items (holder, mailed, ordinal);

-- A digest of the rows of what the character carries. It is empty for none.
ALTER TABLE characters ADD COLUMN carried TEXT NOT NULL DEFAULT '';

-- The letters that the zone's last batch sent and claimed, as JSON.
ALTER TABLE zones ADD COLUMN receipt TEXT NOT NULL DEFAULT '';

-- Copies from the record, for the leaderboard. Where deepest is 0 they have yet
-- to be made.
ALTER TABLE characters ADD COLUMN deepest BIGINT NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN kills BIGINT NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN deaths BIGINT NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN won_in BIGINT NOT NULL DEFAULT 0;
CREATE INDEX characters_by_name ON characters (lower(name));

CREATE TABLE obituaries (
    id      BIGINT NOT NULL PRIMARY KEY,
    name    TEXT NOT NULL,
    level   BIGINT NOT NULL,
    depth   BIGINT NOT NULL,
    killer  TEXT NOT NULL,
    died_at BIGINT NOT NULL
);

CREATE TABLE parties (
    id        BIGINT NOT NULL PRIMARY KEY,
    loot_rule TEXT NOT NULL
);

CREATE TABLE party_members (
    member  BIGINT NOT NULL PRIMARY KEY REFERENCES characters ON DELETE CASCADE,
    party   BIGINT NOT NULL REFERENCES parties ON DELETE CASCADE,
    ordinal BIGINT NOT NULL -- the lowest leads
);
CREATE INDEX party_members_by_party ON party_members (party, ordinal);

-- One that was declined stays until it expires, so that it cannot be repeated.
CREATE TABLE invitations (
    invitee    BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    inviter    BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    ordinal    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    declined   BOOLEAN NOT NULL,
    PRIMARY KEY (invitee, inviter)
);

CREATE TABLE ignores (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    ignored BIGINT NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (account, ignored)
);

ALTER TABLE accounts ADD COLUMN watchable BOOLEAN NOT NULL DEFAULT TRUE;
