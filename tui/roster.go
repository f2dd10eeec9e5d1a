package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

const (
	rosterRows = 18
	rosterBar  = 5
)

// roster is who is in sight. It holds nothing that changes as they walk about,
// and is not in order of distance, so it seldom has to be drawn.
type roster struct {
	rows  [rosterRows]rosterRow
	total int
}

type rosterRow struct {
	id            wire.EntityID
	name, note    string
	health, limit int
	figure        figure
	rank          uint8
}

// The ranks, of which the lowest comes first.
const (
	rankAttacker = iota
	rankCreature
	rankPlayer
)

// rosterPanel names everyone in sight. A click on a row targets them.
func rosterPanel() panel { return shows(readRoster, drawRoster) }

func readRoster(s *state) (r roster) {
	view := s.view
	r.total = len(view.Actors)
	for n := range min(r.total, rosterRows) {
		a := &view.Actors[n]
		row := rosterRow{a.ID, a.Name, noteOn(a, view), a.Health, a.MaxHealth, figureOf(a, a.ID == view.Self.Target), rankCreature}
		if a.Kind == wire.Player {
			row.rank = rankPlayer
		} else if attacks(a, view) {
			row.rank = rankAttacker
		}
		for ; n > 0 && row.before(&r.rows[n-1]); n-- {
			r.rows[n] = r.rows[n-1]
		}
		r.rows[n] = row
	}
	return r
}

func (row *rosterRow) before(other *rosterRow) bool {
	if row.rank != other.rank {
		return row.rank < other.rank
	}
	return row.id < other.id
}

func (row *rosterRow) perform(m *model) tea.Cmd {
	m.send(wire.Intent{Kind: wire.Target, Target: row.id})
	return nil
}

// attacks reports whether a is fighting the viewer.
func attacks(a *wire.Actor, view *wire.View) bool {
	return a.Fighting != 0 && a.Fighting == view.Self.ID
}

// noteOn is the one thing most worth knowing of an actor, in six columns.
func noteOn(a *wire.Actor, view *wire.View) string {
	switch {
	case attacks(a, view):
		return "on you"
	case a.Marks.Has(wire.Dead):
		return "fallen"
	case a.Marks.Has(wire.Away):
		return "away"
	case a.Marks.Has(wire.InCombat):
		return "fights"
	}
	return ""
}

func drawRoster(c *canvas, r *roster) {
	width, height := c.Size()
	if r.total == 0 {
		c.Text(0, 0, "nobody", inkQuiet.cell)
	}
	listed := min(r.total, rosterRows)
	if r.total > min(height, rosterRows) {
		listed = max(min(height-1, rosterRows), 0)
		p := c.row(listed)
		p.text("and ", inkQuiet)
		p.number(r.total-listed, inkQuiet)
		p.text(" more", inkQuiet)
	}
	for y := range listed {
		row, p := &r.rows[y], c.row(y)
		c.button(0, y, width, row)
		in, room := inkPlain, width-rosterBar-4
		if row.rank == rankAttacker {
			in = inkBad
		}
		noted := row.note != "" && width >= roomySidebar
		if noted {
			room -= len(row.note) + 1
		}
		p.figure(row.figure)
		p.x++
		p.clipped(row.name, room, in)
		if noted {
			p.right(rosterBar + 1 + len(row.note))
			p.text(row.note, in)
		}
		p.right(rosterBar)
		p.bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	}
}
