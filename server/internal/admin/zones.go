package admin

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

func (c *call) zones() (wire.Report, error) {
	nodes, silent := c.gather(c.ctx, statusRequest{})
	t := newTable("zones", "zone players entities step unsaved node")
	for _, n := range nodes {
		for _, z := range n.Zones {
			t.add(zoneCell(z.ID), countCell(z.Players), countCell(z.Entities), secondsCell(z.Step), secondsCell(z.Unsaved), textCell(n.Node))
		}
	}
	slices.SortFunc(t.Rows, func(a, b []wire.Cell) int {
		x, _ := wire.ParseZoneID(a[0].Text)
		y, _ := wire.ParseZoneID(b[0].Text)
		return x.Compare(y)
	})
	report := t.report()
	report.Text = warnIfPartial(silent)
	return report, nil
}

// loadedZoneView reads a ZONE that must be loaded, and returns all that is in it.
func (c *call) loadedZoneView() (*wire.View, error) {
	zone, err := c.zone()
	if err != nil {
		return nil, err
	}
	return c.World.Survey(c.ctx, zone)
}

func (c *call) chart() (wire.Report, error) {
	view, err := c.loadedZoneView()
	if err != nil {
		return wire.Report{}, err
	}
	return draw(view, view.Actors), nil
}

var actorKinds = map[wire.ActorKind]string{wire.Player: "player", wire.Creature: "creature", wire.Ally: "ally", wire.Fixture: "fixture"}

// draw makes a map of a view, a character for each tile, and lists the actors on it.
func draw(view *wire.View, actors []wire.Actor) wire.Report {
	rows := make([][]byte, view.Chart.Height)
	for y := range rows {
		rows[y] = make([]byte, view.Chart.Width)
		for x := range rows[y] {
			rows[y][x] = view.Chart.TerrainAt(wire.Point{X: x, Y: y}).Glyph
		}
	}
	picture, entities := newTable("map", "row"), newTable("entities", "id kind name x y health")
	for _, a := range actors {
		rows[a.At.Y][a.At.X] = a.Glyph
		entities.add(countCell(a.ID), textCell(actorKinds[a.Kind]), textCell(a.Name), countCell(a.At.X), countCell(a.At.Y), countCell(a.Health))
	}
	for _, row := range rows {
		picture.add(textCell(string(bytes.TrimRight(row, " "))))
	}
	return wire.Report{Tables: []wire.Table{picture.Table, entities.Table}}
}

func (c *call) events() (wire.Report, error) {
	const usual, longest, most = 3 * time.Second, 30 * time.Second, 5000
	term, err := c.forFlag()
	if err != nil {
		return wire.Report{}, err
	}
	if term > longest {
		return wire.Report{}, c.usageError("Events are collected for at most %v.", longest)
	}
	all := wire.Topics()
	var topics []wire.Topic
	for _, word := range c.words[1:] {
		topics = append(topics, wire.Topic(word))
		if !slices.Contains(all[:], wire.Topic(word)) {
			return wire.Report{}, c.usageError("There is no topic %q among %v.", word, all)
		}
	}
	if topics == nil {
		topics = all[:]
	}
	view, err := c.loadedZoneView()
	if err != nil {
		return wire.Report{}, err
	}
	tap := c.tap(view.Zone, topics, most)
	defer tap.close()
	select {
	case <-time.After(cmp.Or(term, usual)):
	case <-c.ctx.Done():
		return wire.Report{}, c.ctx.Err()
	}
	t := newTable("events", "tick topic verb entity name x y other detail amount")
	for _, e := range tap.drain() {
		t.add(countCell(e.Tick), textCell(string(e.Topic)), textCell(e.Verb), countCell(e.Entity), optionalCell(e.Name), countCell(e.At.X), countCell(e.At.Y), countCell(e.Other), optionalCell(e.Detail), countCell(e.Amount))
	}
	_, err = c.session.authorize(c.command.role) // it may have been revoked meanwhile
	return t.report(), err
}

func (c *call) entity() (wire.Report, error) {
	zone, err := c.zone()
	if err != nil {
		return wire.Report{}, err
	}
	id, err := strconv.ParseUint(c.words[1], 10, 64)
	if err != nil {
		return wire.Report{}, c.usageError(`%q is not an entity's id; "map" lists them.`, c.words[1])
	}
	components, err := c.World.Inspect(c.ctx, zone, wire.EntityID(id))
	t := newTable("components", "entity component value")
	for _, part := range components {
		t.add(countCell(part.Entity), textCell(part.Name), textCell(part.JSON))
	}
	return t.report(), err
}

func (c *call) spawn() (wire.Report, error) {
	n, errCount := c.countAt(2)
	at, err := c.atFlag()
	err = cmp.Or(errCount, err, c.known(game.Spawn, c.words[1], "creatures"))
	if err != nil {
		return wire.Report{}, err
	}
	var view *wire.View
	var beside wire.CharacterID
	if _, isZone := wire.ParseZoneID(c.words[0]); !isZone {
		p, g, err := c.connected(c.ctx, c.words[0])
		if err != nil {
			return wire.Report{}, err
		}
		view, beside = g.View, p.ID
	} else {
		view, err = c.loadedZoneView()
		if err != nil {
			return wire.Report{}, err
		}
		if at == nil {
			at = centralTile(view.Chart)
		}
	}
	err = c.World.Edit(c.ctx, view.Zone, beside, game.Edit{Kind: game.Spawn, Name: c.words[1], Count: n, At: at})
	return done("Spawned %d %s in zone %v.", n, c.words[1], view.Zone), err
}

// centralTile is the floor tile nearest to the middle of a map.
func centralTile(chart *wire.Chart) *wire.Point {
	middle := wire.Point{X: chart.Width / 2, Y: chart.Height / 2}
	var best *wire.Point
	for y := range chart.Height {
		for x := range chart.Width {
			if p := (wire.Point{X: x, Y: y}); chart.At(p) == wire.Floor && (best == nil || p.Steps(middle) < best.Steps(middle)) {
				best = &p
			}
		}
	}
	return best
}

func (c *call) restart() (wire.Report, error) {
	view, err := c.loadedZoneView()
	if err == nil {
		err = c.confirm("Restart zone %v? Its creatures are reset, and what lies on the ground is lost.", view.Zone)
	}
	if err != nil {
		return wire.Report{}, err
	}
	return done("Restarted zone %v.", view.Zone), c.World.Restart(c.ctx, view.Zone)
}

func (c *call) replay() (wire.Report, error) {
	zone, err := c.zone()
	if err != nil {
		return wire.Report{}, err
	}
	path, err := c.World.SaveReplay(c.ctx, zone)
	report := done("Saved a replay of zone %v.", zone)
	report.Figures = []wire.Figure{figure("path", textCell(path))}
	return report, err
}
