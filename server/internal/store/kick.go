package store

import (
	"context"
	"strconv"
	"time"

	"example.com/undercroft/game/wire"
)

// kickKeptFor is how long a node has to hear of a kick.
const kickKeptFor = 10 * time.Minute

// Kick is an order to disconnect a character, kept for nodes that the bus did not reach.
// It is a row among the sanctions, and bars nobody from coming back.
type Kick struct {
	Character wire.CharacterID
	Reason    string
	Age       time.Duration // by the database's clock, since nodes' clocks may disagree
}

// AddKick stores a kick, in place of any earlier one of the same character.
func (s *Store) AddKick(ctx context.Context, character wire.CharacterID, reason string) error {
	return s.Sanctions().Add(ctx, &Sanction{
		Penalty: "kick", Scope: "character", Subject: strconv.FormatInt(int64(character), 10),
		Reason: reason, Until: time.Now().Add(kickKeptFor),
	})
}

// Kicks lists the recent kicks in a Shared store.
func (s *Store) Kicks(ctx context.Context) ([]Kick, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT CAST(subject AS BIGINT), reason, `+clock+` - imposed_at
		FROM sanctions WHERE scope = 'character' AND penalty = 'kick'`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, k *Kick) error {
		var millis int64
		err := row.Scan(&k.Character, &k.Reason, &millis)
		k.Age = time.Duration(millis) * time.Millisecond
		return err
	})
}
