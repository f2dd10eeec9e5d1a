package store

import (
	"context"
	"fmt"

	"example.com/undercroft/game"
)

// Pack is what a world keeps of the content pack that it is played with.
type Pack struct{ ID, Title string }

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
