package console

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// keptEvents is how many of a zone's events the console remembers.
const keptEvents = 256

// feed is the server's one live feed to this link.
type feed struct {
	asked  wire.Observe
	asking bool
}

// openLiveMap is the open one, or nil.
func (c *Console) openLiveMap() *liveMap {
	for _, p := range slices.Backward(c.over) {
		if l, ok := p.(*liveMap); ok {
			return l
		}
	}
	return nil
}

// syncFeed asks for the feed that the open live map needs, or for none. It has one
// request under way at most, since two could overtake each other.
func (c *Console) syncFeed() {
	var want wire.Observe
	l := c.openLiveMap()
	if l != nil {
		want = l.subject
	}
	have := c.feed.asked
	if c.feed.asking || want.Player == have.Player && want.Zone == have.Zone && slices.Equal(want.Topics, have.Topics) {
		return
	}
	c.feed = feed{want, true}
	requestOnce(c, want, func(wire.Done) { c.feed.asking = false }, func(reason string) {
		c.feed.asking = false
		if l != nil {
			l.ended = reason
		}
	})
}

// Receive takes what belongs to the feed from an update. A nil console takes nothing.
func (c *Console) Receive(update wire.Update) {
	if c == nil {
		return
	}
	l := c.openLiveMap()
	if l == nil {
		return
	}
	if update.Watched != nil {
		l.newest = update.Watched
		l.catchUp()
	}
	for _, event := range update.Events {
		switch event := event.(type) {
		case wire.ZoneEvent:
			if event.Zone == l.subject.Zone && !l.paused {
				l.events = append(l.events[max(0, len(l.events)-keptEvents):], event)
			}
		case wire.WatchEnded:
			l.ended = event.Reason
		}
	}
	c.stale = c.stale || c.backdrop() == pane(l)
}

// liveMap is the live map of a zone or of what one player sees, with the
// entities on it and the zone's events.
type liveMap struct {
	c        *Console
	subject  wire.Observe
	player   targetPlayer // if one is the subject
	newest   *wire.View
	view     *wire.View   // on screen
	actors   []wire.Actor // in the order of the rows of entities
	entities rowPicker
	events   []wire.ZoneEvent // oldest first
	ended    string           // why the feed has stopped
	paused   bool

	area   screen.Rect // of the map, on the screen
	tile   int         // columns wide
	corner wire.Point  // the tile at the top left
	spot   *wire.Point // the empty tile that was last clicked
}

func newLiveMap(c *Console, subject wire.Observe, player targetPlayer) *liveMap {
	return &liveMap{c: c, subject: subject, player: player, entities: rowPicker{identity: []string{"id"}}}
}

// watchZone leaves movement off at first, since it would drown the other topics.
func (c *Console) watchZone(name string) {
	zone, ok := wire.ParseZoneID(name)
	if !ok {
		c.outcome = wire.Line{Tone: wire.Refused, Text: name + " is not a zone's address."}
		return
	}
	subject := wire.Observe{Zone: zone}
	if c.may("events") {
		subject.Topics = []wire.Topic{wire.Presence, wire.Combat, wire.Entities}
	}
	c.push(newLiveMap(c, subject, targetPlayer{}))
}

// catchUp shows the newest view, unless the picture is paused.
func (l *liveMap) catchUp() {
	view := l.newest
	if l.paused {
		return
	}
	if !strings.EqualFold(view.Self.Name, l.subject.Player) || l.subject.Player == "" && view.Zone != l.subject.Zone {
		return // the last of an earlier feed
	}
	if l.view != nil && !view.Continues(l.view) {
		l.entities = rowPicker{identity: l.entities.identity}
	}
	l.view, l.ended, l.actors = view, "", slices.Clone(view.Actors)
	slices.SortFunc(l.actors, func(a, b wire.Actor) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	if l.subject.Player != "" {
		l.actors = slices.Insert(l.actors, 0, view.Self.Actor)
	}
	t := wire.Table{Columns: []string{"name", "health", "at", "id"}, Rows: make([][]wire.Cell, len(l.actors))}
	for i, a := range l.actors {
		health := wire.Cell{Number: float64(a.Health)}
		if a.MaxHealth > 0 {
			health.Text = fmt.Sprintf("%d/%d", a.Health, a.MaxHealth)
		}
		t.Rows[i] = []wire.Cell{{Text: a.Name}, health, {Text: tileText(a.At)}, {Text: entityText(a.ID)}}
	}
	l.entities.fill(t)
}

func tileText(at wire.Point) string { return fmt.Sprintf("%d,%d", at.X, at.Y) }

func entityText(id wire.EntityID) string { return strconv.FormatUint(uint64(id), 10) }

// picked is the selected entity, or nil.
func (l *liveMap) picked() *wire.Actor {
	row, _ := l.entities.selected()
	if i := slices.IndexFunc(l.actors, func(a wire.Actor) bool { return entityText(a.ID) == row.text("id") }); i >= 0 {
		return &l.actors[i]
	}
	return nil
}

func (l *liveMap) heading() string {
	if l.view == nil {
		return cmp.Or(l.subject.Player, l.subject.Zone.String())
	}
	return strings.TrimSpace(fmt.Sprintf("%s %v %s", l.subject.Player, l.view.Zone, l.view.Floor))
}

func (l *liveMap) handle(msg tea.Msg) {
	if click, ok := msg.(tea.MouseClickMsg); ok {
		l.click(click.X, click.Y)
	}
	l.entities.handle(msg)
}

func (l *liveMap) keys() []hotkey {
	if l.view == nil {
		return nil
	}
	pause := hotkey{"Space", "Pause", "", func() {
		l.paused = !l.paused
		l.catchUp()
	}}
	if l.paused {
		pause.label = "Go on"
	}
	keys := []hotkey{{"↑↓", "Pick", "", nil}, {"Enter", "Components", "entity", l.inspect}, pause}
	if l.subject.Player != "" {
		return append(keys, l.player.keys()...)
	}
	if a := l.picked(); a != nil && a.Kind == wire.Player {
		keys = append(keys, targetPlayer{c: l.c, name: a.Name}.giveKey())
	}
	spot := ""
	if l.spot != nil {
		spot = tileText(*l.spot)
	}
	keys = append(keys, l.c.zoneKeys(l.view.Zone.String(), spot)...)
	for _, topic := range wire.Topics() {
		keys = append(keys, l.topicKey(topic))
	}
	return append(keys, hotkey{"p m c e", "Topics", "events", nil})
}

// topicKey turns a topic on or off. With no label, it stays off the bottom lines.
func (l *liveMap) topicKey(topic wire.Topic) hotkey {
	return hotkey{string(topic[:1]), "", "events", func() {
		others := slices.DeleteFunc(slices.Clone(l.subject.Topics), func(t wire.Topic) bool { return t == topic })
		if len(others) == len(l.subject.Topics) {
			others = append(others, topic)
		}
		l.subject.Topics = others
	}}
}

func (c *Console) zoneKeys(zone, spot string) []hotkey {
	return []hotkey{
		{"s", "Spawn", "spawn", func() {
			kind, count, at := typedLine("Creature", "an id, or part of one to see what there is"), typedLine("Count", "1"), optionalLine("At", "X,Y").filled(spot)
			c.openForm("Spawn in "+zone, func() []string {
				return commandOf("spawn", "--at", at.value(), zone, kind.value(), count.value())
			}, kind, count, at)
		}},
		{"r", "Restart", "restart", func() { c.run("restart", zone) }},
		{"v", "Save replay", "replay", func() { c.run("replay", zone) }},
	}
}

func (l *liveMap) inspect() {
	if a := l.picked(); a != nil && l.c.may("entity") {
		l.c.openReport(a.Name+" #"+entityText(a.ID), "entity", l.view.Zone.String(), entityText(a.ID))
	}
}

func (l *liveMap) draw(cv *kit.Canvas) {
	const sideWidth = 46
	width, height := cv.Size()
	if l.view == nil {
		cv.Styled(wrapHanging(sanitizeLines(cmp.Or(l.ended, "Waiting for the first view…")), width))
		return
	}
	tile := 1
	if width >= 2*hud.FloorSide+sideWidth {
		tile = 2
	}
	floor := min(l.view.Chart.Width*tile, max(width-sideWidth, width/2))
	cv.Within(screen.Rect{W: floor, H: height}, func(cv *kit.Canvas) { l.drawFloor(cv, tile) })
	cv.Sub(screen.Rect{X: floor, W: 1, H: height}).Fill('│', kit.InkQuiet.Cell)

	side := screen.Rect{X: floor + 1, W: width - floor - 1, H: height}
	if l.subject.Player == "" && l.c.may("events") {
		side.H = height * 2 / 5
		cv.Within(screen.Rect{X: side.X, Y: side.H, W: side.W, H: height - side.H}, l.drawEvents)
	}
	cv.Within(side, func(cv *kit.Canvas) { l.entities.draw(l.c, cv, l.inspect) })
	if l.ended != "" {
		cv.Centre(height/2, " "+l.ended+" ", kit.InkAlarm)
	} else if l.paused {
		cv.Text(0, 0, " PAUSED ", kit.InkHighlight.Cell)
	}
}

// drawFloor keeps the picked entity in view. A click picks another, or marks
// where the next spawn goes.
func (l *liveMap) drawFloor(cv *kit.Canvas, tile int) {
	view, picked := l.view, l.picked()
	width, height := cv.Size()
	centre := wire.Point{X: view.Chart.Width / 2, Y: view.Chart.Height / 2}
	if picked != nil {
		centre = picked.At
	}
	l.corner = wire.Point{
		X: hud.ScrollWindow(l.corner.X, centre.X, width/tile, view.Chart.Width),
		Y: hud.ScrollWindow(l.corner.Y, centre.Y, height, view.Chart.Height),
	}
	put := func(at wire.Point, f kit.Figure) {
		x, y := (at.X-l.corner.X)*tile, at.Y-l.corner.Y
		if tile == 2 {
			cv.Set(x+1, y, rune(f.Sign), f.Style)
		}
		cv.Set(x, y, rune(f.Glyph), f.Style)
	}
	ground := func(at wire.Point) kit.Figure {
		if t := client.TelegraphAt(view, at); t != nil {
			return hud.TelegraphFigure(t, hud.StageOf(t, func(moment wire.Tick) bool { return view.Now < moment }))
		}
		if l.subject.Player == "" {
			return hud.TerrainFigure(view.Chart.TerrainAt(at), hud.Far)
		}
		return hud.TerrainFigure(view.Chart.TerrainAt(at), hud.LightAt(&view.Sight, at))
	}
	lay := func(at wire.Point, f kit.Figure) { put(at, f.On(ground(at))) }
	l.area, l.tile = cv.Bounds(), tile
	for i := range height * (width / tile) {
		at := l.corner.Add(wire.Point{X: i % (width / tile), Y: i / (width / tile)})
		put(at, ground(at))
	}
	for _, shot := range view.Projectiles {
		for i, at := range shot.Ahead(view.Now) {
			if i == 0 && view.Now >= shot.Start {
				put(at, hud.ShotFigure(&shot))
			} else {
				put(at, hud.PathFigure(&shot))
			}
		}
	}
	for _, trace := range view.Traces {
		lay(trace.At, hud.TraceFigure(&trace))
	}
	for _, loot := range view.Loot {
		lay(loot.At, hud.ItemFigure(loot.Glyph, loot.Rare))
	}
	if l.spot != nil {
		put(*l.spot, kit.Figure{Glyph: '[', Sign: ']', Style: kit.InkChosen.Cell})
	}
	for i := range slices.Backward(l.actors) {
		lay(l.actors[i].At, hud.FigureOf(&l.actors[i], false))
	}
	if picked != nil {
		f := hud.FigureOf(picked, true)
		f.Style.Attr |= screen.Reverse
		lay(picked.At, f)
	}
}

func (l *liveMap) click(x, y int) {
	if l.view == nil || !l.area.Contains(x, y) {
		return
	}
	at := l.corner.Add(wire.Point{X: (x - l.area.X) / l.tile, Y: y - l.area.Y})
	rows := l.entities.rows
	if i := slices.IndexFunc(rows, func(row []wire.Cell) bool {
		return record{l.entities.source.Columns, row}.text("at") == tileText(at)
	}); i >= 0 {
		l.entities.cursor = i
	} else if l.subject.Player == "" && l.c.may("spawn") {
		l.spot = &at
	}
}

var topicInks = map[wire.Topic]*kit.Ink{wire.Presence: kit.InkNews, wire.Movement: kit.InkQuiet, wire.Combat: kit.InkBad, wire.Entities: kit.InkGood}

// drawEvents shows the topics as switches, and under them the newest events of
// those that are on.
func (l *liveMap) drawEvents(cv *kit.Canvas) {
	width, height := cv.Size()
	p := cv.Row(0)
	p.Repeat('─', width, kit.InkQuiet)
	p.X = 0
	for _, topic := range wire.Topics() {
		mark, in, key := "-", kit.InkQuiet, l.topicKey(topic)
		if slices.Contains(l.subject.Topics, topic) {
			mark, in = "+", kit.InkStrong
		}
		cv.Button(p.X, 0, len(topic)+2, l.c.clicking(key.do))
		p.Text(" "+mark, in)
		p.Text(key.key, kit.InkKey)
		p.Text(string(topic[1:])+" ", in)
	}
	y := height - 1
	for _, e := range slices.Backward(l.events) {
		if y == 0 {
			break
		}
		if slices.Contains(l.subject.Topics, e.Topic) {
			p := cv.Row(y)
			p.Text(fmt.Sprintf(" %6.1f ", e.Tick.Duration().Seconds()), kit.InkQuiet)
			p.Text(fmt.Sprintf("%-9s ", e.Verb), topicInks[e.Topic])
			p.Clipped(l.eventText(e), p.Room(), kit.InkPlain)
			y--
		}
	}
}

func (l *liveMap) eventText(e wire.ZoneEvent) string {
	words := []string{e.Name, e.Detail}
	if e.Amount != 0 {
		words = append(words, strconv.Itoa(e.Amount))
	}
	if i := slices.IndexFunc(l.actors, func(a wire.Actor) bool { return a.ID == e.Other }); i >= 0 {
		words = append(words, "by", l.actors[i].Name)
	} else if e.Other != 0 {
		words = append(words, "by #"+entityText(e.Other))
	}
	return strings.Join(strings.Fields(strings.Join(append(words, "at", tileText(e.At)), " ")), " ")
}
