package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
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
	at            wire.Point // of loot, which has no id
	name, note    string
	windup        *wire.Windup
	health, limit int
	figure        figure
	rank, seconds uint8 // seconds until the wind-up lands
}

// The ranks, of which the lowest comes first.
const (
	rankWindup = iota
	rankAttacker
	rankCreature
	rankLoot
	rankQuest
	rankPlayer
	rankAlly
	rankFixture
)

// rosterPanel names everything in sight. A click on a row targets them, or
// walks to loot, or to a fixture and uses it.
func rosterPanel() panel { return new(rosterList) }

// rosterList is a panel like those of shows, except that it redraws only the
// lines that have changed, as one does whenever someone is hit, comes or goes.
type rosterList struct {
	lines []rosterLine // as drawn
	used  int          // how many of them are not blank
}

// rosterLine is one line of the panel. The zero line is blank.
type rosterLine struct {
	row  rosterRow
	part rosterPart
	more int // how many found no room
}

// rosterPart is what a line tells.
type rosterPart uint8

const (
	partNobody rosterPart = iota + 1
	partName
	partWindup
	partMore
)

func (l *rosterList) refresh(s *state, c *canvas) {
	width, height := c.Size()
	if c.blank {
		l.lines, l.used = make([]rosterLine, min(height, 2*rosterRows+1)), 0
		c.wipe()
	}
	c.buttons = c.buttons[:0]
	y := 0
	show := func(line rosterLine) {
		if y >= len(l.lines) {
			return
		}
		if shown := &l.lines[y]; *shown != line {
			*shown = line
			c.Sub(screen.Rect{Y: y, W: width, H: 1}).Clear()
			shown.draw(c.row(y))
		}
		if line.part == partName {
			c.button(0, y, width, &l.lines[y].row)
		}
		y++
	}

	r := readRoster(s)
	if r.total == 0 {
		show(rosterLine{part: partNobody})
	}
	for n := 0; n < r.total && y < height; n++ {
		if left := r.total - n; n == rosterRows || y == height-1 && left > 1 && n > 0 {
			show(rosterLine{part: partMore, more: left})
			break
		}
		if show(rosterLine{row: r.rows[n], part: partName}); r.rows[n].windup != nil {
			show(rosterLine{row: r.rows[n], part: partWindup})
		}
	}
	used := y
	for y < l.used {
		show(rosterLine{})
	}
	l.used = used
}

func readRoster(s *state) (r roster) {
	view := s.view
	r.total = len(view.Actors)
	for n := range min(r.total, rosterRows) {
		a := &view.Actors[n]
		row := rosterRow{
			id: a.ID, name: a.Name, note: noteOn(a, view), health: a.Health, limit: a.MaxHealth,
			figure: figureIn(view, a), rank: rankOf(a, view),
		}
		if s.borrowed && row.note == "on you" {
			row.note = "on them"
		}
		if row.rank == rankWindup {
			row.windup, row.seconds = a.Windup, uint8(min(s.clock.countdown(a.Windup.Land), 99))
		}
		r.insert(n, row)
	}
	for _, loot := range view.Loot {
		if r.total < rosterRows {
			r.insert(r.total, rosterRow{at: loot.At, name: loot.Name, figure: itemFigure(loot.Glyph, loot.Rare), rank: rankLoot})
		}
		r.total++
	}
	return r
}

// insert puts a row in its place among the first n.
func (r *roster) insert(n int, row rosterRow) {
	for ; n > 0 && row.before(&r.rows[n-1]); n-- {
		r.rows[n] = r.rows[n-1]
	}
	r.rows[n] = row
}

func (row *rosterRow) before(other *rosterRow) bool {
	if row.rank != other.rank {
		return row.rank < other.rank
	}
	if row.rank == rankLoot {
		return row.name < other.name
	}
	return row.id < other.id
}

func (row *rosterRow) perform(m *model) tea.Cmd {
	if row.rank == rankLoot {
		m.send(wire.Intent{Kind: wire.WalkTo, At: row.at})
	} else if a := actorIn(m.view, row.id); a != nil && a.Kind == wire.Fixture {
		m.send(wire.Intent{Kind: wire.WalkTo, At: a.At})
	} else {
		m.send(wire.Intent{Kind: wire.Target, Target: row.id})
	}
	return nil
}

// attacks reports whether a is fighting the viewer.
func attacks(a *wire.Actor, view *wire.View) bool {
	return a.Fighting != 0 && a.Fighting == view.Self.ID
}

// noteOn is the one thing most worth knowing of an actor, in a word or two.
func noteOn(a *wire.Actor, view *wire.View) string {
	switch shown := conditionsOf(a) &^ afflicted; {
	case shown != 0:
		return shown.first().word
	case a.Marks.Has(wire.HasQuest):
		return "quest"
	case a.Kind == wire.Fixture && a.Lore != nil:
		return a.Lore.Use
	case a.Kind == wire.Ally:
		return "ally"
	case attacks(a, view):
		return "on you"
	case a.Marks.Has(wire.Dead):
		return "fallen"
	case a.Marks.Has(wire.Away):
		return "away"
	case a.Marks.Has(wire.InCombat):
		return "fights"
	case a.Marks.Has(wire.InParty):
		return "party"
	}
	return ""
}

func rankOf(a *wire.Actor, view *wire.View) uint8 {
	switch {
	case a.Kind == wire.Player:
		return rankPlayer
	case a.Kind == wire.Ally:
		return rankAlly
	case a.Marks.Has(wire.HasQuest):
		return rankQuest
	case a.Kind == wire.Fixture:
		return rankFixture
	case a.Windup != nil:
		return rankWindup
	case attacks(a, view):
		return rankAttacker
	}
	return rankCreature
}

func (line *rosterLine) draw(p pen) {
	switch line.part {
	case partNobody:
		p.text("nobody", inkQuiet)
	case partName:
		line.row.draw(p)
	case partWindup:
		p.x = 3
		p.windup(line.row.windup.Name, int(line.row.seconds), p.room(), inkCreature)
	case partMore:
		p.text("and ", inkQuiet)
		p.number(line.more, inkQuiet)
		p.text(" more", inkQuiet)
	}
}

func (row *rosterRow) draw(p pen) {
	in, bar := inkPlain, 0
	if row.rank <= rankAttacker {
		in = inkBad
	}
	if row.limit > 0 {
		bar = rosterBar + 1
	}
	noted := row.note != "" && p.room() >= roomySidebar
	p.figure(row.figure)
	p.x++
	if noted {
		p.clipped(row.name, p.room()-bar-len(row.note)-1, in)
		p.right(bar + len(row.note))
		p.text(row.note, in)
	} else {
		p.clipped(row.name, p.room()-bar, in)
	}
	if bar > 0 {
		p.right(rosterBar)
		p.bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	}
}
