package hud

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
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
	order [rosterRows]uint8 // of the rows, which are too large to move about
	total int
}

// rosterRow is an actor, loot, a grave, or a telegraph whose caster has no row for it.
type rosterRow struct {
	id            wire.EntityID
	at            wire.Point // of loot or a grave, which has no id
	name, note    string
	cast          string    // the name of what is about to land
	land          wire.Tick // when
	health, limit int
	figure        kit.Figure
	rank, seconds uint8 // seconds until it lands
}

// The ranks, of which the lowest comes first.
const (
	rankWindup = iota
	rankTelegraph
	rankAttacker
	rankFriendlyTelegraph
	rankCreature
	rankLoot
	rankQuest
	rankPlayer
	rankAlly
	rankFixture
	rankGrave
)

// rosterPanel names everything in sight. A click on a row targets them, or
// walks to loot, or to a fixture and uses it.
func rosterPanel(s *client.State, to Orders) kit.Panel { return &rosterList{state: s, orders: to} }

// rosterList is a panel like those of [kit.Memo], except that it redraws only the
// lines that have changed, as one does whenever someone is hit, comes or goes.
type rosterList struct {
	state  *client.State
	orders Orders
	lines  []drawnLine
	used   int // how many of them are not blank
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
	partBlank rosterPart = iota
	partNobody
	partName
	partWindup // under its caster's name
	partCast   // beside a figure, on one line
	partMore
)

func (l *rosterList) Refresh(c *kit.Canvas) {
	width, height := c.Size()
	if c.Blank {
		l.lines, l.used = make([]drawnLine, min(height, 2*rosterRows+1)), 0
		c.Reset()
	}
	y, changed := 0, false
	show := func(part rosterPart, row *rosterRow, more int) {
		if y >= len(l.lines) {
			return
		}
		if shown := &l.lines[y]; shown.part != part || shown.more != more || shown.row != *row {
			*shown, changed = drawnLine{rosterLine{*row, part, more}, l}, true
			c.Sub(screen.Rect{Y: y, W: width, H: 1}).Clear()
			shown.draw(c.Row(y))
		}
		y++
	}

	var (
		r     roster
		noRow rosterRow
	)
	r.read(l.state)
	if r.total == 0 {
		show(partNobody, &noRow, 0)
	}
	crowded := r.linesOfThreats() > height
	for n := 0; n < r.total && y < height; n++ {
		left := r.total - n
		if n == rosterRows || y == height-1 && left > 1 && n > 0 && r.row(n).cast == "" {
			show(partMore, &noRow, left)
			break
		}
		switch row := r.row(n); {
		case row.cast == "":
			show(partName, row, 0)
		case row.id == 0 || crowded:
			show(partCast, row, 0)
		default:
			show(partName, row, 0)
			show(partWindup, row, 0)
		}
	}
	used := y
	for y < l.used {
		show(partBlank, &noRow, 0)
	}
	l.used = used
	if changed {
		l.placeButtons(c)
	}
}

func (l *rosterList) placeButtons(c *kit.Canvas) {
	width, _ := c.Size()
	c.Buttons = c.Buttons[:0]
	for y := range l.used {
		if line := &l.lines[y]; line.part == partName || line.part == partCast && line.row.id != 0 {
			c.Button(0, y, width, line)
		}
	}
}

func (r *roster) read(s *client.State) {
	view := s.View
	listed := view.Actors[:min(len(view.Actors), rosterRows)]
	for i := range listed {
		a := &listed[i]
		if a.ID == view.Self.Companion.Actor { // it has a panel of its own
			continue
		}
		row := rosterRow{
			id: a.ID, name: a.Name, note: noteOn(a, s), health: a.Health, limit: a.MaxHealth,
			figure: figureIn(view, a), rank: rankOf(a, view),
		}
		if row.rank == rankWindup {
			row.await(&s.Clock, a.Windup.Name, a.Windup.Land)
		}
		r.add(&row)
	}
	for i := range view.Telegraphs {
		if t := &view.Telegraphs[i]; !r.names(t) {
			row := rosterRow{figure: TelegraphFigure(t, 0), rank: rankTelegraph}
			if !t.Hostile {
				row.rank = rankFriendlyTelegraph
			}
			row.await(&s.Clock, t.Name, t.Land)
			r.add(&row)
		}
	}
	for _, loot := range view.Loot {
		r.add(&rosterRow{at: loot.At, name: loot.Name, figure: ItemFigure(loot.Glyph, loot.Rare), rank: rankLoot})
	}
	for i := range view.Traces {
		if t := &view.Traces[i]; t.Kind == wire.Headstone {
			r.add(&rosterRow{at: t.At, name: t.Name, figure: TraceFigure(t), rank: rankGrave})
		}
	}
	r.total += len(view.Actors) - len(listed)
}

// await makes the row count down to a cast.
func (row *rosterRow) await(c *client.Clock, name string, land wire.Tick) {
	row.cast, row.land, row.seconds = name, land, uint8(min(c.Countdown(land), 99))
}

func (r *roster) filled() []rosterRow { return r.rows[:min(r.total, rosterRows)] }

// row returns the nth row from the top.
func (r *roster) row(n int) *rosterRow { return &r.rows[r.order[n]] }

// names reports whether some row already counts down to a telegraph.
func (r *roster) names(t *wire.Telegraph) bool {
	for i := range r.filled() {
		row := &r.rows[i]
		if row.cast == t.Name && row.land == t.Land && (t.Hostile != (row.rank == rankFriendlyTelegraph) || row.id != 0 && row.id == t.Source) {
			return true
		}
	}
	return false
}

// linesOfThreats is how many lines the creatures' casts take, with their casters' names.
func (r *roster) linesOfThreats() (lines int) {
	for i := range r.filled() {
		switch r.rows[i].rank {
		case rankWindup:
			lines += 2
		case rankTelegraph:
			lines++
		}
	}
	return lines
}

// add puts a row in its place. If there is no room, the last row gives way.
func (r *roster) add(row *rosterRow) {
	n := len(r.filled())
	r.total++
	free := uint8(n)
	if n == rosterRows {
		n--
		if !row.before(r.row(n)) {
			return
		}
		free = r.order[n]
	}
	for ; n > 0 && row.before(r.row(n-1)); n-- {
		r.order[n] = r.order[n-1]
	}
	r.rows[free], r.order[n] = *row, free
}

func (row *rosterRow) before(other *rosterRow) bool {
	switch {
	case row.rank != other.rank:
		return row.rank < other.rank
	case row.rank == rankLoot:
		return row.name < other.name
	case row.land != other.land:
		return row.land < other.land
	}
	return row.id < other.id
}

// drawnLine is a line on the screen, and the action of a click on it.
type drawnLine struct {
	rosterLine
	list *rosterList
}

func (line *drawnLine) Perform(kit.Host) tea.Cmd {
	line.list.orders.Send(line.row.intent(line.list.state.View))
	return nil
}

// intent is what a click on the row asks for.
func (row *rosterRow) intent(view *wire.View) wire.Intent {
	if row.rank == rankLoot || row.rank == rankGrave {
		return wire.Intent{Kind: wire.WalkTo, At: row.at}
	}
	if a := client.ActorIn(view, row.id); a != nil && a.Kind == wire.Fixture {
		return wire.Intent{Kind: wire.WalkTo, At: a.At}
	}
	return wire.Intent{Kind: wire.Target, Target: row.id}
}

// noteOn is the one thing most worth knowing of an actor, in a word or two.
func noteOn(a *wire.Actor, s *client.State) string {
	switch shown := majorCondition(a); {
	case shown.Name != "":
		return shown.Name
	case a.Marks.Has(wire.HasQuest):
		return s.Text("{quest}")
	case a.Marks.Has(wire.Spent):
		return "spent"
	case a.Kind == wire.Fixture && a.Lore != nil:
		return a.Lore.Use
	case a.Rival:
		return "rival"
	case a.Neutral:
		return "neutral"
	case a.IsCompanion():
		return s.Text("{companion}")
	case a.Kind == wire.Ally:
		return "ally"
	case client.Attacks(a, s.View) && s.Watched:
		return "on them"
	case client.Attacks(a, s.View):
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
	case a.Rival:
		return rankAttacker
	case a.Kind == wire.Player:
		return rankPlayer
	case a.Kind == wire.Ally, a.Neutral:
		return rankAlly
	case a.Marks.Has(wire.HasQuest):
		return rankQuest
	case a.Kind == wire.Fixture:
		return rankFixture
	case a.Windup != nil:
		return rankWindup
	case client.Attacks(a, view):
		return rankAttacker
	}
	return rankCreature
}

func (line *rosterLine) draw(p kit.Pen) {
	switch line.part {
	case partNobody:
		p.Text("nobody", kit.InkQuiet)
	case partName:
		line.row.draw(p)
	case partWindup:
		p.X = 3
		line.row.drawCast(p)
	case partCast:
		p.Figure(line.row.figure)
		p.X++
		line.row.drawCast(p)
	case partMore:
		p.Text("and ", kit.InkQuiet)
		p.Number(line.more, kit.InkQuiet)
		p.Text(" more", kit.InkQuiet)
	}
}

func (row *rosterRow) drawCast(p kit.Pen) {
	in := kit.InkDanger
	if row.rank == rankFriendlyTelegraph {
		in = kit.InkNews
	}
	drawWindup(&p, row.cast, int(row.seconds), p.Room(), in)
}

func (row *rosterRow) draw(p kit.Pen) {
	in, bar := kit.InkPlain, 0
	if row.rank <= rankAttacker {
		in = kit.InkCaution
	}
	if row.limit > 0 {
		bar = rosterBar + 1
	}
	noted := row.note != "" && p.Room() >= roomySidebar
	p.Figure(row.figure)
	p.X++
	if noted {
		p.Clipped(row.name, p.Room()-bar-screen.Width(row.note)-1, in)
		p.Right(bar + screen.Width(row.note))
		p.Text(row.note, in)
	} else {
		p.Clipped(row.name, p.Room()-bar, in)
	}
	if bar > 0 {
		p.Right(rosterBar)
		p.Bar(row.health, row.limit, rosterBar, healthInk(row.health, row.limit))
	}
}
