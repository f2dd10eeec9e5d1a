-- A zone's address gains its realm and its floor's branch. Both are empty for the
-- campaign's main way, which is all that there was before.

-- +goose Up

-- SQLite cannot change a primary key in place.
CREATE TABLE addressed_zones (
    realm   TEXT NOT NULL DEFAULT '',
    branch  TEXT NOT NULL DEFAULT '',
    depth   BIGINT NOT NULL,
    number  BIGINT NOT NULL,
    epoch   BIGINT NOT NULL,
    receipt TEXT NOT NULL DEFAULT '',
    node    TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (realm, branch, depth, number)
);
INSERT INTO addressed_zones (depth, number, epoch, receipt, node) SELECT depth, number, epoch, receipt, node FROM zones;
DROP TABLE zones;
ALTER TABLE addressed_zones RENAME TO zones;

ALTER TABLE characters ADD COLUMN branch TEXT NOT NULL DEFAULT '';

-- These two are empty while zone_depth is NULL.
ALTER TABLE characters ADD COLUMN zone_realm TEXT NOT NULL DEFAULT '';
ALTER TABLE characters ADD COLUMN zone_branch TEXT NOT NULL DEFAULT '';
DROP INDEX characters_by_zone;
CREATE INDEX characters_by_zone ON characters (zone_realm, zone_branch, zone_depth, zone_number) WHERE zone_depth IS NOT NULL;
