package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
)

const (
	// invitationLasts is also how soon one character may invite another again.
	invitationLasts = 2 * time.Minute
	// maxInvitations is the most that may wait for one character's answer.
	maxInvitations = 5
)

// Why an invitation was not made or answered.
var (
	ErrInvited            = errors.New("invited a moment ago")
	ErrTooManyInvitations = errors.New("too many invitations are waiting")
	ErrNoInvitation       = errors.New("no such invitation")
)

// openInvitations are those that $1 may answer at the time $2. None is open while
// either person ignores the other, or the inviter is muted or banned.
const openInvitations = ` FROM invitations v JOIN characters c ON c.id = v.invitee JOIN characters h ON h.id = v.inviter
	WHERE v.invitee = $1 AND v.expires_at > $2 AND v.declined = FALSE
	AND h.account NOT IN (` + ignoredAccounts + `c.account) AND c.account NOT IN (` + ignoredAccounts + `h.account)
	AND NOT EXISTS (SELECT 1 FROM sanctions s WHERE s.penalty IN ('ban', 'mute') AND s.scope = 'account'
		AND s.subject = CAST(h.account AS TEXT) AND (s.ends_at IS NULL OR s.ends_at > $2))`

// Invite asks one character into another's party, which need not exist yet.
// An invitation from someone who is ignored is kept, but cannot be answered.
func (s Parties) Invite(ctx context.Context, from, to wire.CharacterID) error {
	return s.change(ctx, from, func(t partyTx, own Roster) error {
		if err := t.mayJoin(to, own); err != nil {
			return err
		}
		if _, err := t.exec(`DELETE FROM invitations WHERE expires_at <= $1`, t.now); err != nil {
			return err
		}
		var waiting int
		if err := t.row(`SELECT count(*)`+openInvitations, to, t.now).Scan(&waiting); err != nil {
			return err
		}
		if waiting >= maxInvitations {
			return ErrTooManyInvitations
		}
		return t.must(ErrInvited, `INSERT INTO invitations (invitee, inviter, ordinal, expires_at, declined)
			VALUES ($1, $2, $3, $4, FALSE) ON CONFLICT DO NOTHING`, to, from, t.turn, t.now+invitationLasts.Milliseconds())
	})
}

// Inviters names those whose invitations a character could still accept, the latest last.
func (s Parties) Inviters(ctx context.Context, id wire.CharacterID) ([]string, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT (SELECT name FROM characters WHERE id = v.inviter)`+openInvitations+`
		AND NOT EXISTS (SELECT 1 FROM party_members WHERE member = $1) ORDER BY v.ordinal`, id, time.Now().UnixMilli())
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, name *string) error { return row.Scan(name) })
}

// Accept answers the invitation from a character, or with zero the latest, and
// returns the party that was joined. The inviter leads it if it is new.
func (s Parties) Accept(ctx context.Context, id, from wire.CharacterID) (joined Roster, err error) {
	err = s.change(ctx, id, func(t partyTx, _ Roster) error {
		inviter, err := t.inviter(id, from)
		if err != nil {
			return err
		}
		party, err := t.roster(inviter)
		if err == nil {
			err = t.mayJoin(id, party)
		}
		if err == nil && len(party.Members) == 0 {
			party.ID, err = t.createParty(inviter)
		}
		if err == nil {
			_, err = t.exec(insertMember, id, party.ID, t.turn)
		}
		if err == nil {
			_, err = t.exec(`DELETE FROM invitations WHERE invitee = $1 AND inviter = $2`, id, inviter)
		}
		if err == nil {
			joined, err = t.roster(id)
		}
		return err
	})
	return joined, err
}

// Decline turns down the invitation from a character, or with zero the latest,
// and returns whose it was.
func (s Parties) Decline(ctx context.Context, id, from wire.CharacterID) (inviter wire.CharacterID, err error) {
	err = s.change(ctx, id, func(t partyTx, _ Roster) (err error) {
		inviter, err = t.inviter(id, from)
		if err == nil {
			_, err = t.exec(`UPDATE invitations SET declined = TRUE WHERE invitee = $1 AND inviter = $2`, id, inviter)
		}
		return err
	})
	return inviter, err
}

func (t partyTx) inviter(id, from wire.CharacterID) (inviter wire.CharacterID, err error) {
	err = t.row(`SELECT v.inviter`+openInvitations+` AND (v.inviter = $3 OR $3 = 0) ORDER BY v.ordinal DESC LIMIT 1`,
		id, t.now, from).Scan(&inviter)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoInvitation
	}
	return inviter, err
}

func (t partyTx) mayJoin(id wire.CharacterID, party Roster) error {
	own, err := t.roster(id)
	switch {
	case err != nil:
		return err
	case len(own.Members) > 0:
		return ErrHasParty
	case len(party.Members) >= wire.MaxParty:
		return ErrPartyFull
	}
	return nil
}

const insertMember = `INSERT INTO party_members (member, party, ordinal) VALUES ($1, $2, $3)`

// createParty makes a party of one, and returns its id.
func (t partyTx) createParty(leader wire.CharacterID) (int64, error) {
	_, err := t.exec(`INSERT INTO parties (id, loot_rule) VALUES ($1, $2)`, t.turn, string(wire.Personal))
	if err == nil {
		_, err = t.exec(insertMember, leader, t.turn, -t.turn)
	}
	return t.turn, err
}
