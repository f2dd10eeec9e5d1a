package store

import (
	"context"
	"fmt"
	"slices"

	"example.com/undercroft/game"
)

// Pack is what a world keeps of the content pack that it is played with.
type Pack struct {
	ID, Title string
	// Abilities are those that the latest players had on their keys. They stand in
	// for the rest in a world that is older than any note of its pack.
	Abilities []string
}

// Unlike reports whether a pack lacks every ability by which this one is known.
func (p Pack) Unlike(next *game.Pack) bool {
	return len(p.Abilities) > 0 && !slices.ContainsFunc(p.Abilities, next.HasAbility)
}

// CheckSameGame returns an error if a pack is another game than this one, unless switchTo
// is that pack's id. Where an id is missing there is no telling, and a change of
// title gives a warning.
func (p Pack) CheckSameGame(next *game.Pack, switchTo string) (warning string, err error) {
	identified := p.ID != "" && next.ID() != ""
	switch {
	case identified && p.ID != next.ID() && switchTo != next.ID():
		return "", fmt.Errorf("this world is played with the pack %q (%s), and %q (%s) is another game; "+
			"give it the same pack with --content, or move every character to the other game with --switch-pack %s",
			p.ID, p.Title, next.ID(), next.Title(), next.ID())
	case p.Unlike(next) && next.ID() == "":
		return fmt.Sprintf("%q has none of the abilities that this world's characters use; if it is another game, "+
			"go back to the right pack before anyone plays", next.Title()), nil
	case p.Unlike(next) && switchTo != next.ID():
		return "", fmt.Errorf("%q (%s) is another game than this world's, for it has none of the abilities that its characters use; "+
			"give it the same pack with --content, or move every character to the other game with --switch-pack %s",
			next.ID(), next.Title(), next.ID())
	case !identified && p.Title != "" && p.Title != next.Title():
		return fmt.Sprintf("the pack's title has changed from %q to %q; if this is another game, go back to the right pack, "+
			"and give each an id in [game] to have such a mistake refused", p.Title, next.Title()), nil
	}
	return "", nil
}

// SetPack notes the pack that the world is now played with. One that has no id
// leaves the world the id that it had.
func (s *Store) SetPack(ctx context.Context, pack *game.Pack) error {
	const set = `INSERT INTO settings (name, value) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE settings.value <> excluded.value`
	err := s.writer.do(ctx, func(tx *tx) error {
		_, err := tx.exec(set, packTitleSetting, pack.Title())
		if err == nil && pack.ID() != "" {
			_, err = tx.exec(set, packIDSetting, pack.ID())
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("storing which pack the world has: %w", err)
	}
	return nil
}

// latestAbilities lists the abilities on the keys of those who played last.
func latestAbilities(ctx context.Context, db querier) ([]string, error) {
	rows, err := db.QueryContext(ctx, `SELECT record FROM characters ORDER BY played_at DESC LIMIT 20`)
	if err != nil {
		return nil, err
	}
	records, err := collect(rows, func(row scanner, record *[]byte) error { return row.Scan(record) })
	var abilities []string
	for _, record := range records {
		c, _ := decode(record) // one that cannot be read has none
		abilities = append(abilities, c.Slots[:]...)
	}
	return slices.DeleteFunc(abilities, func(id string) bool { return id == "" }), err
}
