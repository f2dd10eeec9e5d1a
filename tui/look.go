package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// look is the stage of look mode: the live map, a cursor, and a card on what
// is under it, which keeps to the other side of the map.
type look struct {
	cursor  wire.Point
	locked  wire.EntityID // whom the cursor follows, if anyone
	box     box[sighting]
	turning action // a click on a card that does not fit

	drawnAt wire.Point
	view    *wire.View // as drawn
}

// sighting is what is on a tile.
type sighting struct {
	sheet   *wire.Sheet
	actor   wire.Actor // less what changes with a step; no ID for nobody
	self    bool
	tile    wire.Tile
	lit     bool
	blow    string // the telegraph there, if any
	hostile bool
	loot    string // the topmost
}

// openLook starts on the target, or else on whoever is nearest.
func openLook(m *model, _ string) tea.Cmd {
	l := &look{cursor: m.view.Self.At, locked: m.view.Self.Target}
	if l.locked == 0 && len(m.view.Actors) > 0 {
		l.locked = m.view.Actors[0].ID
	}
	l.turning = changing(l.turnCard)
	zone := m.view.Zone
	m.open(page{
		stage:  l,
		footer: keyBar(keyLabel{"Esc", "Back", "look"}, keyLabel{"Tab", "Next", ""}, keyLabel{"wasd", "Cursor", ""}, keyLabel{"Enter", "Target or walk there", ""}),
		update: l.update,
		lasts:  func(view *wire.View) bool { return view.Zone == zone },
	})
	m.opener = commandNamed("look")
	return nil
}

func (l *look) update(m *model, msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, ok := m.floorMap.tileAt(msg.X, msg.Y); ok {
			l.moveTo(m.view, at)
		}
	case tea.KeyPressMsg:
		key := input.GameKey(msg)
		switch c := commandFor(key); {
		case c != nil && c.dir != wire.NoDir:
			if to := l.cursor.Step(c.dir); m.floorMap.showing(to) {
				l.moveTo(m.view, to)
			}
		case key == "tab":
			l.cycle(m.view, 1)
		case key == "shift+tab":
			l.cycle(m.view, -1)
		case key == "enter":
			m.resume()
			if a := actorIn(m.view, l.locked); a != nil && a.Kind != wire.Fixture {
				m.send(wire.Intent{Kind: wire.Target, Target: a.ID})
			} else if l.cursor != m.view.Self.At {
				m.send(wire.Intent{Kind: wire.WalkTo, At: l.cursor})
			}
		case key == "pgup" || key == "pgdown":
			l.turnCard()
		case key == "x":
			m.resume()
		default:
			return switchPage(m, msg)
		}
	}
	return nil
}

// turnCard shows the next page of the card, and after the last the first.
func (l *look) turnCard() {
	if l.box.top+l.box.visible < len(l.box.card.rows) {
		l.box.turn(1)
	} else {
		l.box.turn(-len(l.box.card.rows))
	}
}

func (l *look) moveTo(view *wire.View, at wire.Point) {
	l.cursor, l.locked = at, 0
	if i := slices.IndexFunc(view.Actors, func(a wire.Actor) bool { return a.At == at }); i >= 0 {
		l.locked = view.Actors[i].ID
	}
}

// cycle goes to the next thing in sight: the actors, in an order that does not
// change as they walk, and then the stairs.
func (l *look) cycle(view *wire.View, by int) {
	type thing struct {
		id wire.EntityID
		at wire.Point
	}
	var things []thing
	for _, a := range view.Actors {
		things = append(things, thing{a.ID, a.At})
	}
	slices.SortFunc(things, func(a, b thing) int { return int(a.id - b.id) })
	for at := range view.Sight.All {
		if tile := view.Chart.At(at); tile == wire.StairsUp || tile == wire.StairsDown {
			things = append(things, thing{at: at})
		}
	}
	if n := len(things); n > 0 {
		next := things[(slices.Index(things, thing{l.locked, l.cursor})+by+n+n)%n]
		l.locked, l.cursor = next.id, next.at
	}
}

func (l *look) read(view *wire.View) sighting {
	seen := sighting{sheet: view.Self.Sheet}
	if a := actorIn(view, l.locked); a != nil {
		l.cursor, seen.actor = a.At, *a
	} else if l.moveTo(view, l.cursor); l.locked != 0 {
		seen.actor = *actorIn(view, l.locked)
	} else if l.cursor == view.Self.At {
		seen.actor, seen.self = view.Self.Actor, true
	}
	seen.actor.At, seen.actor.Step, seen.actor.Facing = wire.Point{}, wire.Step{}, wire.NoDir
	seen.tile, seen.lit = view.Chart.At(l.cursor), view.Sight.Has(l.cursor)
	if i := slices.IndexFunc(view.Loot, func(loot wire.Loot) bool { return loot.At == l.cursor }); i >= 0 {
		seen.loot = view.Loot[i].Name
	}
	if t := telegraphAt(view, l.cursor); t != nil {
		seen.blow, seen.hostile = t.Name, t.Hostile
	}
	return seen
}

func (l *look) refresh(s *state, c *canvas) {
	seen, floor := l.read(s.view), &s.floorMap
	relaid, corner := c.blank, floor.corner
	if seen.actor.ID != l.box.shown.actor.ID {
		l.box.top = 0
	}
	relaid = relaid || l.box.moved
	l.box.moved = false
	if relaid || s.view != l.view || l.cursor != l.drawnAt {
		c.wipe()
		c.blank = true // for the map, which the cursor and the card may have uncovered
	}
	floor.refresh(s, c)
	width, height := c.Size()
	x, y := (l.cursor.X-floor.corner.X)*floor.tileWidth, l.cursor.Y-floor.corner.Y
	if relaid || seen != l.box.shown || l.cursor != l.drawnAt || corner != floor.corner {
		l.box.shown, l.box.card = seen, composeSighting(seen, s.device, width-dialogBox.GetHorizontalFrameSize())
		l.box.render(&canvas{Region: c.Sub(screen.Rect{W: width, H: max(y, height-y-1)})})
		if l.box.area.Y = 0; y < height-y {
			l.box.area.Y = height - l.box.area.H
		}
	}
	c.buttons = c.buttons[:0]
	if l.box.visible < len(l.box.card.rows) {
		for row := range l.box.area.H {
			c.button(l.box.area.X, l.box.area.Y+row, l.box.area.W, l.turning)
		}
	}
	l.view, l.drawnAt = s.view, l.cursor
	c.Blit(l.box.area.X, l.box.area.Y, &l.box.picture)
	c.Set(x-1, y, '[', inkKey.cell)
	c.Set(x+1, y, ']', inkKey.cell)
}

func composeSighting(seen sighting, d device, width int) card {
	width = min(width, 56)
	about := card{title: "Look"}
	if a := &seen.actor; a.ID != 0 {
		about.title = inert(a.Name)
		about.describe(seen.sheet, a, seen.self, d, width)
	} else {
		about.paragraph(describeTile(seen.tile, seen.lit), width, inkPlain)
	}
	if seen.loot != "" {
		about.paragraph("On the ground: "+seen.loot+".", width, inkNews)
	}
	if seen.hostile {
		about.paragraph(seen.blow+" is about to hit this tile.", width, inkBad)
	} else if seen.blow != "" {
		about.paragraph(seen.blow+" will land here, and cannot hurt you.", width, inkNews)
	}
	return about
}

// describe puts the most telling first, since a small window shows only that at once.
func (c *card) describe(sheet *wire.Sheet, a *wire.Actor, self bool, d device, width int) {
	var facts []string
	in := inkPlain
	switch {
	case self:
		facts = append(facts, "you")
	case a.Kind == wire.Player:
		facts = append(facts, "a player")
	case a.Kind == wire.Ally:
		facts = append(facts, "on your side")
	case a.Danger != 0:
		facts, in = append(facts, a.Danger.String()), dangerInk(a.Danger)
	}
	if a.Lore != nil && a.Lore.Rank != "" && a.Lore.Rank != "normal" {
		facts = append(facts, a.Lore.Rank)
	}
	if a.MaxHealth > 0 {
		facts = append(facts, fmt.Sprintf("level %d, %s", a.Level, healthInWords(sheet, a)))
	}
	if a.Marks.Has(wire.Dead) {
		facts = append(facts, "fallen")
	}
	facts = slices.AppendSeq(facts, conditionsOf(a).words)
	c.paragraph(strings.Join(facts, ", "), width, in)
	if a.Lore == nil {
		return
	}
	lore := a.Lore.About
	switch {
	case a.Kind == wire.Fixture && a.Lore.Use != "":
		lore += " Stand beside it and " + d.worded("press e", "tap Use") + " to " + a.Lore.Use + "."
	case a.Kind == wire.Creature && a.Lore.Aggressive:
		lore += " Attacks on sight."
	case a.Kind == wire.Creature:
		lore += " Fights only when hit."
	}
	c.paragraph(strings.TrimSpace(lore), width, inkQuiet)
	for i := range a.Lore.Abilities {
		ability := &a.Lore.Abilities[i]
		text := ability.Name + ": " + particulars(ability)
		if ability.Interruptible && ability.CastTime > 0 {
			text += "; can be interrupted"
		}
		c.paragraph(text, width, inkPlain)
	}
}

func describeTile(tile wire.Tile, lit bool) string {
	what := map[wire.Tile]string{
		wire.Wall: "A wall", wire.Floor: "Bare floor", wire.Door: "A doorway",
		wire.StairsUp: "Stairs up", wire.StairsDown: "Stairs down",
	}[tile]
	switch {
	case what == "":
		return "You have seen nothing here."
	case !lit:
		return what + ", out of sight."
	}
	return what + "."
}
