package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// companionRow is the player's own companion, which the roster leaves out.
type companionRow struct {
	name, note    string
	figure        kit.Figure
	health, limit int
}

// companionNotes has the states that the map does not make plain.
var companionNotes = map[wire.CompanionState]string{
	wire.CompanionHolds: "holds", wire.CompanionWaits: "waits", wire.CompanionRaises: "raises", wire.CompanionDown: "down",
}

// companionPanel shows how the companion is. A click opens its page.
func companionPanel(s *client.State) kit.Panel {
	return kit.Memo(s, readCompanion, func(c *kit.Canvas, row *companionRow) {
		p := c.Row(0)
		c.Button(0, 0, p.Room(), kit.Command("companion"))
		p.Figure(row.figure)
		p.X++
		if row.note != "" {
			p.Clipped(row.name, p.Room()-screen.Width(row.note)-1, kit.InkPlain)
			p.Right(screen.Width(row.note))
			p.Text(row.note, kit.InkCaution)
			return
		}
		p.Clipped(row.name, p.Room()-rosterBar-1, kit.InkPlain)
		p.Right(rosterBar)
		p.Bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	})
}

func readCompanion(s *client.State) companionRow {
	c := &s.View.Self.Companion
	row := companionRow{name: c.Name, note: companionNotes[c.State], health: c.Health, limit: c.MaxHealth}
	row.figure = kit.Figure{Glyph: ' ', Sign: ' ', Style: kit.InkPlain.Cell}
	if a := client.ActorIn(s.View, c.Actor); a != nil {
		row.figure = figureIn(s.View, a)
	}
	return row
}
