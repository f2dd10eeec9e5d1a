package hud

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// partyRow is a row of the party panel.
type partyRow struct {
	id            wire.EntityID // zero if they are in another zone
	name          string
	figure        kit.Figure
	health, limit int
	floor         wire.FloorAddress
	online        bool
	apart         bool // one of the two is in a run, so that their floor would mislead
}

type partyRows [wire.MaxParty - 1]partyRow

// partyPanel shows the health of the members in this zone, and where the rest are.
func partyPanel(s *client.State, to Orders) kit.Panel {
	var clicks [len(partyRows{})]kit.Action
	for y := range clicks {
		clicks[y] = kit.ActionFunc(func() tea.Cmd { return readPartyRows(s)[y].choose(s.View, to) })
	}
	return kit.Memo(s, readPartyRows, func(c *kit.Canvas, all *partyRows) {
		for y := range all {
			if row, p := &all[y], c.Row(y); row.name != "" {
				c.Button(0, y, p.Room(), clicks[y])
				row.draw(s.Words, p)
			}
		}
	})
}

func readPartyRows(s *client.State) (all partyRows) {
	n := 0
	for _, member := range s.Party.Members {
		if member.Name == s.View.Self.Name || n == len(all) {
			continue
		}
		all[n] = partyRow{name: member.Name, floor: member.Floor(), online: member.Online, apart: s.View.Run != nil || member.Delving, figure: kit.Figure{Glyph: ' ', Sign: ' ', Style: kit.InkPlain.Cell}}
		for i := range s.View.Party {
			if a := &s.View.Party[i]; a.Name == member.Name {
				all[n] = partyRow{id: a.ID, name: a.Name, figure: figureIn(s.View, a), health: a.Health, limit: a.MaxHealth}
			}
		}
		n++
	}
	return all
}

func (row *partyRow) draw(words *wire.Vocabulary, p kit.Pen) {
	p.Figure(row.figure)
	p.X++
	switch {
	case row.id != 0:
		numbers := 0
		if p.Room()+3 >= roomySidebar {
			numbers = kit.Digits(row.health) + kit.Digits(row.limit) + 2
		}
		p.Clipped(row.name, p.Room()-numbers-rosterBar-1, kit.InkPlain)
		if numbers > 0 {
			p.Right(numbers + rosterBar)
			p.Fraction(row.health, row.limit, kit.InkPlain)
		}
		p.Right(rosterBar)
		p.Bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	case row.online && !row.apart:
		prefix, number := row.floor.Prefix(words), len(" ")+kit.Digits(row.floor.Depth)
		where := min(screen.Width(prefix)+number, p.Room()*2/3)
		p.Clipped(row.name, p.Room()-where-1, kit.InkPlain)
		p.Right(where)
		p.Clipped(prefix, where-number, kit.InkQuiet)
		p.X++
		p.Number(row.floor.Depth, kit.InkQuiet)
	default:
		where := "offline"
		if row.online {
			where = "not here"
		}
		p.Clipped(row.name, p.Room()-len(where)-1, kit.InkQuiet)
		p.Right(len(where))
		p.Text(where, kit.InkQuiet)
	}
}

// choose targets a member in sight, for healing, and otherwise offers the rest.
func (row partyRow) choose(view *wire.View, to Orders) tea.Cmd {
	if client.ActorIn(view, row.id) == nil {
		return to.OpenPlayer(row.name)
	}
	to.Send(wire.Intent{Kind: wire.Target, Target: row.id})
	return nil
}
