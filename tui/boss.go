package tui

import "example.com/undercroft/game/wire"

// bossIn returns the nearest boss in sight, or nil.
func bossIn(view *wire.View) *wire.Actor {
	for i := range view.Actors {
		if a := &view.Actors[i]; a.Lore != nil && a.Lore.Rank == "boss" {
			return a
		}
	}
	return nil
}

// bossPanel is a boss's health, across the top of the map.
func bossPanel() panel {
	type boss struct {
		name          string
		health, limit int
		conditions    conditions
	}
	return shows(func(s *state) boss {
		if a := bossIn(s.view); a != nil {
			return boss{a.Name, a.Health, a.MaxHealth, conditionsOf(a) &^ afflicted}
		}
		return boss{}
	}, func(c *canvas, b *boss) {
		if b.limit == 0 {
			return
		}
		p := c.row(0)
		p.clipped(b.name, p.room()/2, inkCreature)
		if b.conditions != 0 {
			p.x++
			p.capitals(b.conditions.first().word, inkCaution)
		}
		p.x++
		p.bar(b.health, b.limit, p.room()-len(" 100%"), inkBad)
		// Rounded up, so that a living boss is never at nothing.
		percent := (100*b.health + b.limit - 1) / b.limit
		p.right(digits(percent) + 1)
		p.number(percent, inkPlain)
		p.text("%", inkPlain)
	})
}
