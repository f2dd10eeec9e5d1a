-- +goose Up

-- The orders of the leaderboard, and of an admin's list of those who are away.
CREATE INDEX characters_by_rank ON characters ((won_in = 0), won_in, deepest DESC, level DESC, kills DESC, deaths, id);
CREATE INDEX characters_by_absence ON characters (played_at DESC, id DESC, name) WHERE zone_depth IS NULL;

-- Deleting a character looks for the rows that refer to it.
CREATE INDEX ignores_by_ignored ON ignores (ignored);
CREATE INDEX invitations_by_inviter ON invitations (inviter);

CREATE INDEX sanctions_by_subject ON sanctions (scope, subject);
CREATE INDEX sanctions_by_end ON sanctions (ends_at);
