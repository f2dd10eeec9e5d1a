package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
)

// leaderAwayFor is how long a leader may be out of the world and keep the lead.
const leaderAwayFor = 2 * time.Minute

// Why a party was not changed.
var (
	ErrNoParty   = errors.New("not in a party")
	ErrNotLeader = errors.New("not the party's leader")
	ErrNotMember = errors.New("not a member of that party")
	ErrHasParty  = errors.New("in a party already")
	ErrPartyFull = errors.New("the party is full")
)

// Roster is a party as it is stored. With no Members there is none.
type Roster struct {
	wire.Party
	// Leaderless says that the leader has been away long enough for PassLead.
	Leaderless bool
}

// Has reports whether a character is a member.
func (r *Roster) Has(id wire.CharacterID) bool {
	return slices.ContainsFunc(r.Members, func(m wire.Member) bool { return m.ID == id })
}

// Parties holds who is in which party, and who has been invited to one.
type Parties struct {
	readers *sql.DB
	writer  *writer
}

// Parties returns the store's parties.
func (s *Store) Parties() Parties { return Parties{s.readers, s.writer} }

// Of returns a character's party.
func (s Parties) Of(ctx context.Context, id wire.CharacterID) (Roster, error) {
	return scanRoster(s.readers.QueryContext(ctx, selectRoster, id))
}

const selectRoster = `SELECT p.id, p.loot_rule, c.id, c.name, c.level, c.branch, c.depth, c.zone_depth IS NOT NULL, c.zone_realm <> '', c.played_at
	FROM party_members own JOIN parties p ON p.id = own.party
	JOIN party_members m ON m.party = own.party JOIN characters c ON c.id = m.member
	WHERE own.member = $1 ORDER BY m.ordinal`

func scanRoster(rows *sql.Rows, err error) (Roster, error) {
	if err != nil {
		return Roster{}, err
	}
	var r Roster
	leader := true
	members, err := collect(rows, func(row scanner, m *wire.Member) error {
		var played time.Time
		err := row.Scan(&r.ID, &r.Rule, &m.ID, &m.Name, &m.Level, &m.Branch, &m.Depth, &m.Online, &m.Delving, (*unixMillis)(&played))
		if leader {
			r.Leaderless, leader = !m.Online && time.Since(played) > leaderAwayFor, false
		}
		return err
	})
	r.Members = members
	return r, err
}

// partyTx is a change to parties.
type partyTx struct {
	*tx
	turn int64 // higher than that of any earlier change
}

// change runs change with the party of a character. Changes take turns,
// even between servers, because each begins by raising one counter.
func (s Parties) change(ctx context.Context, id wire.CharacterID, change func(partyTx, Roster) error) error {
	return s.writer.do(ctx, func(tx *tx) error {
		turn, err := tx.next("party changes")
		if err != nil {
			return err
		}
		t := partyTx{tx, turn}
		own, err := t.roster(id)
		if err != nil {
			return err
		}
		return change(t, own)
	})
}

// asLeader runs a change that only the leader may make, and returns the party as it was.
func (s Parties) asLeader(ctx context.Context, leader wire.CharacterID, change func(partyTx, Roster) error) (was Roster, err error) {
	err = s.change(ctx, leader, func(t partyTx, own Roster) error {
		was = own
		switch {
		case len(own.Members) == 0:
			return ErrNoParty
		case own.Members[0].ID != leader:
			return ErrNotLeader
		}
		return change(t, own)
	})
	return was, err
}

// Leave takes a character out of its party, and returns the party as it
// was and who now leads it, if that has changed. A party of one is no more.
func (s Parties) Leave(ctx context.Context, id wire.CharacterID) (was Roster, heir string, err error) {
	err = s.change(ctx, id, func(t partyTx, own Roster) error {
		was = own
		if len(own.Members) == 0 {
			return ErrNoParty
		}
		if own.Members[0].ID == id && len(own.Members) > 2 {
			next := own.nextLeader()
			heir = next.Name
			if err := t.promote(next.ID); err != nil {
				return err
			}
		}
		return t.remove(own, id)
	})
	return was, heir, err
}

// Kick takes a member out of a leader's party, and returns the party as it was.
func (s Parties) Kick(ctx context.Context, leader, member wire.CharacterID) (Roster, error) {
	return s.asLeader(ctx, leader, func(t partyTx, own Roster) error {
		if !own.Has(member) {
			return ErrNotMember
		}
		return t.remove(own, member)
	})
}

// Promote hands the lead to a member, and returns the party as it was.
func (s Parties) Promote(ctx context.Context, leader, member wire.CharacterID) (Roster, error) {
	return s.asLeader(ctx, leader, func(t partyTx, own Roster) error {
		if !own.Has(member) {
			return ErrNotMember
		}
		return t.promote(member)
	})
}

// SetLootRule changes how a leader's party shares, and returns the party as it was.
func (s Parties) SetLootRule(ctx context.Context, leader wire.CharacterID, rule wire.LootRule) (Roster, error) {
	return s.asLeader(ctx, leader, func(t partyTx, own Roster) error {
		_, err := t.exec(`UPDATE parties SET loot_rule = $2 WHERE id = $1`, own.ID, string(rule))
		return err
	})
}

// PassLead gives the lead of a member's party to someone in the world, if it is
// Leaderless. It returns their name, or nothing if the lead stays where it is.
func (s Parties) PassLead(ctx context.Context, member wire.CharacterID) (heir string, err error) {
	err = s.change(ctx, member, func(t partyTx, own Roster) error {
		if !own.Leaderless || !own.nextLeader().Online {
			return nil
		}
		heir = own.nextLeader().Name
		return t.promote(own.nextLeader().ID)
	})
	return heir, err
}

// nextLeader is the next in line who is in the world, or else the next in line.
func (r *Roster) nextLeader() wire.Member {
	for _, m := range r.Members[1:] {
		if m.Online {
			return m
		}
	}
	return r.Members[min(1, len(r.Members)-1)]
}

func (t partyTx) roster(id wire.CharacterID) (Roster, error) {
	return scanRoster(t.query(selectRoster, id))
}

func (t partyTx) promote(id wire.CharacterID) error {
	_, err := t.exec(`UPDATE party_members SET ordinal = $2 WHERE member = $1`, id, -t.turn)
	return err
}

// remove also voids the member's invitations, which were to this party.
func (t partyTx) remove(from Roster, id wire.CharacterID) error {
	_, err := t.exec(`UPDATE invitations SET declined = TRUE WHERE inviter = $1`, id)
	if err == nil {
		_, err = t.exec(`DELETE FROM party_members WHERE member = $1`, id)
	}
	if err == nil && len(from.Members) <= 2 {
		_, err = t.exec(`DELETE FROM parties WHERE id = $1`, from.ID)
	}
	return err
}

// dropFromParty takes a character that is being deleted out of its party, if it has one.
func (t *tx) dropFromParty(who Person) error {
	parties := partyTx{tx: t}
	own, err := parties.roster(who.ID)
	if err != nil || len(own.Members) == 0 {
		return err
	}
	return parties.remove(own, who.ID)
}
