package pages

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// look is the stage of look mode: the live map, a cursor, and a card on what
// is under it, which keeps to the other side of the map.
type look struct {
	env *Env

	cursor  wire.Point
	locked  wire.EntityID // whom the cursor follows, if anyone
	box     kit.Box
	shown   tileContents // in the box
	turning kit.Action   // a click on a card that does not fit

	drawnAt wire.Point
	cell    wire.Point // of the cursor on the canvas, as drawn
	view    *wire.View // as drawn
}

// tileContents is what is on a tile.
type tileContents struct {
	sheet   *wire.Sheet
	actor   wire.Actor // less what changes with a step; no ID for nobody
	self    bool
	terrain wire.Terrain
	lit     bool
	exit    wire.Exit // zero for none
	blow    string    // what is about to land there, in words
	hostile bool
	loot    string     // the topmost
	trace   wire.Trace // no Kind for none
}

// openLook starts on the target, or else on whoever is nearest.
func openLook(env *Env, _ string) tea.Cmd {
	l := &look{env: env, cursor: env.View.Self.At, locked: env.View.Self.Target}
	if l.locked == 0 && len(env.View.Actors) > 0 {
		l.locked = env.View.Actors[0].ID
	}
	l.turning = kit.Browse(l.box.NextPage)
	zone := env.View.Zone
	env.Open(hud.Page{
		Stage:  l,
		Opener: "look",
		Footer: kit.KeyBar(
			kit.KeyLabel{Key: "Esc", Label: "Back", Click: kit.Command("look")},
			kit.KeyLabel{Key: "Tab", Label: "Next"},
			kit.KeyLabel{Key: "wasd", Label: "Cursor"},
			kit.KeyLabel{Key: "Enter", Label: "Target or walk there"},
			kit.KeyLabel{Key: "f", Label: "Ping", Click: kit.ActionFunc(l.ping)},
		),
		Update: l.update,
		Lasts:  func(view *wire.View) bool { return view.Zone == zone },
	})
	return nil
}

func (l *look) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, ok := l.env.floor.TileAt(msg.X, msg.Y); ok {
			l.moveTo(l.env.View, at)
		}
	case tea.KeyPressMsg:
		key := input.GameKey(msg)
		switch c := CommandFor(key); {
		case c != nil && c.Dir != wire.NoDir:
			if to := l.cursor.Step(c.Dir); l.env.floor.Showing(to) {
				l.moveTo(l.env.View, to)
			}
		case key == "tab":
			l.cycle(l.env.View, 1)
		case key == "shift+tab":
			l.cycle(l.env.View, -1)
		case key == "enter":
			l.env.Resume()
			if a := client.ActorIn(l.env.View, l.locked); a != nil && a.Kind != wire.Fixture {
				l.env.Send(wire.Intent{Kind: wire.Target, Target: a.ID})
			} else if l.cursor != l.env.View.Self.At {
				l.env.Send(wire.Intent{Kind: wire.WalkTo, At: l.cursor})
			}
		case key == "pgup" || key == "pgdown":
			l.box.NextPage()
		case key == "f":
			return l.ping()
		case key == "x":
			l.env.Resume()
		default:
			return l.env.SwitchPage(msg)
		}
	}
	return nil
}

// ping points out what is under the cursor, and returns to play.
func (l *look) ping() tea.Cmd {
	l.env.Resume()
	l.env.Send(wire.Intent{Kind: wire.PingTile, At: l.cursor})
	return nil
}

func (l *look) moveTo(view *wire.View, at wire.Point) {
	l.cursor, l.locked = at, 0
	if i := slices.IndexFunc(view.Actors, func(a wire.Actor) bool { return a.At == at }); i >= 0 {
		l.locked = view.Actors[i].ID
	}
}

// cycle goes to the next thing in sight: the actors, in an order that does not
// change as they walk, then their traces, and then the stairs.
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
	for _, trace := range view.Traces {
		things = append(things, thing{at: trace.At})
	}
	for at := range view.Sight.All {
		if tile := view.Chart.At(at); tile == wire.StairsUp || tile == wire.StairsDown || view.Chart.TerrainAt(at).ID == wire.SideStairs {
			things = append(things, thing{at: at})
		}
	}
	if n := len(things); n > 0 {
		next := things[(slices.Index(things, thing{l.locked, l.cursor})+by+n+n)%n]
		l.locked, l.cursor = next.id, next.at
	}
}

func (l *look) read(view *wire.View) tileContents {
	seen := tileContents{sheet: view.Self.Sheet}
	if client.ActorIn(view, l.locked) == nil {
		l.moveTo(view, l.cursor)
	}
	if a := client.ActorIn(view, l.locked); a != nil {
		l.cursor, seen.actor = a.At, *a
	} else if l.cursor == view.Self.At {
		seen.actor, seen.self = view.Self.Actor, true
	}
	seen.actor.At, seen.actor.Step, seen.actor.Facing = wire.Point{}, wire.Step{}, wire.NoDir
	seen.terrain, seen.lit = *view.Chart.TerrainAt(l.cursor), view.Sight.Has(l.cursor)
	seen.exit, _ = view.ExitAt(l.cursor)
	if i := slices.IndexFunc(view.Loot, func(loot wire.Loot) bool { return loot.At == l.cursor }); i >= 0 {
		seen.loot = view.Loot[i].Name
	}
	if i := slices.IndexFunc(view.Traces, func(t wire.Trace) bool { return t.At == l.cursor }); i >= 0 {
		seen.trace = view.Traces[i]
	}
	if t := client.TelegraphAt(view, l.cursor); t != nil {
		seen.blow, seen.hostile = describeTelegraph(t), t.Hostile
	}
	return seen
}

func (l *look) Refresh(c *kit.Canvas) {
	s, floor := l.env.State, l.env.floor
	seen, relaid := l.read(s.View), c.Blank || l.box.Stale
	if seen.actor.ID != l.shown.actor.ID {
		l.box.Rewind()
	}
	if relaid || s.View != l.view || l.cursor != l.drawnAt {
		c.Reset()
		c.Blank = true // for the map, which the cursor and the card may have uncovered
	}
	floor.Refresh(c)
	width, height := c.Size()
	x, y := floor.CellOf(l.cursor)
	cell := wire.Point{X: x, Y: y}
	if relaid || seen != l.shown || l.cursor != l.drawnAt || cell != l.cell {
		l.shown, l.box.Card = seen, composeTileContents(seen, s.Device, width-kit.BoxStyle.GetHorizontalFrameSize())
		l.box.Render(&kit.Canvas{Region: c.Sub(screen.Rect{W: width, H: max(y, height-y-1)})})
		l.box.Area.Y = 0
		if y < height-y {
			l.box.Area.Y = height - l.box.Area.H
		}
	}
	c.Buttons = c.Buttons[:0]
	if l.box.Overflows() {
		for row := range l.box.Area.H {
			c.Button(l.box.Area.X, l.box.Area.Y+row, l.box.Area.W, l.turning)
		}
	}
	l.view, l.drawnAt, l.cell = s.View, l.cursor, cell
	l.box.Draw(c)
	brackets := kit.Figure{Style: kit.InkKey.Cell}.On(hud.Void).Style
	c.Set(x-1, y, '[', brackets)
	c.Set(x+1, y, ']', brackets)
}

func composeTileContents(seen tileContents, d kit.Device, width int) kit.Card {
	width = min(width, 56)
	about := kit.Card{Title: "Look"}
	if a := &seen.actor; a.ID != 0 {
		about.Title = kit.Sanitize(a.Name)
		DescribeActor(&about, seen.sheet, a, seen.self, d, width)
	} else {
		about.Paragraph(DescribeTerrain(&seen.terrain, seen.lit), width, kit.InkPlain)
		about.Paragraph(DescribeExit(seen.sheet.Words, seen.exit), width, kit.InkPlain)
	}
	if t := &seen.trace; t.Kind != "" {
		about.Paragraph("Here: "+t.Name+". "+t.About, width, kit.InkNews)
	}
	if seen.loot != "" {
		about.Paragraph("On the ground: "+seen.loot+".", width, kit.InkNews)
	}
	if seen.hostile {
		about.Paragraph(seen.blow, width, kit.InkBad)
	} else {
		about.Paragraph(seen.blow, width, kit.InkNews)
	}
	return about
}

func describeTelegraph(t *wire.Telegraph) string {
	switch {
	case t.Tethered != 0:
		return t.Name + " binds someone. Distance, cover or a friend on this line breaks it."
	case !t.Hostile:
		return t.Name + " will land here, and cannot hurt you."
	case t.Shared:
		return t.Name + " is split among all who stand in it, and is worst if nobody does."
	}
	return t.Name + " is about to hit this tile."
}
