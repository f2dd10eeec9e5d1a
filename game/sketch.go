package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Sketch is a whole map with all that starts on it, for a pack's author to look at.
type Sketch struct {
	Title string
	Rows  [][]SketchTile
	Notes []string // such as which drawn rooms it has, and where
}

// SketchTile is what shows on one tile of a Sketch. Rock that nobody can see is a space with no name.
type SketchTile struct {
	Glyph             byte
	Name              string
	Color, Background wire.Color
}

// SketchFloor shows the first copy of a floor in a world with a seed.
func (p *Pack) SketchFloor(address wire.FloorAddress, seed uint64) (*Sketch, error) {
	z, err := NewZone(p, ZoneSpec{ID: wire.ZoneID{Branch: address.Branch, Depth: address.Depth, Copy: 1}, Seed: seed})
	if err != nil {
		return nil, err
	}
	return z.sketch(seed), nil
}

// SketchTheme shows a floor of a run in some theme, with no danger and no prize. If the
// theme is a lair, a boss who names it is there.
func (p *Pack) SketchTheme(id string, seed uint64) (*Sketch, error) {
	theme := p.defs.Themes.Get(id)
	if theme == nil || !p.HasDelves() {
		var ids []string
		for _, theme := range p.defs.Themes.List {
			ids = append(ids, theme.ID)
		}
		return nil, fmt.Errorf("the pack's delves have no theme %q; it has %s", id, cmp.Or(strings.Join(ids, ", "), "none"))
	}
	leg := record.RunLeg{Seed: seed, Theme: id}
	if i := slices.IndexFunc(p.defs.Bosses.List, func(b *content.Boss) bool { return b.Suits(theme) }); i >= 0 && theme.Lair {
		leg.Boss = p.defs.Bosses.List[i].ID
	}
	z, err := NewZone(p, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}, Run: &Run{Rank: 1, Depth: 1, Route: []record.RunLeg{leg}}})
	if err != nil {
		return nil, err
	}
	return z.sketch(seed), nil
}

// sketch shows a zone that nobody has entered.
func (z *Zone) sketch(seed uint64) *Sketch {
	p, m := z.pack, z.systems.board.Map
	s := p.sketch(fmt.Sprintf("%s, seed %d", p.defs.FloorAt(z.spec.ID.Floor()).Name, seed), m)
	for e, body := range z.stores.Bodies.All() {
		if creature := z.stores.Creatures.Get(e); creature != nil {
			s.mark(body.At, creatureMark(creature.Kind))
		} else {
			s.mark(body.At, fixtureMark(z.stores.Fixtures.Kind(e)))
		}
	}
	if way, open := terrain.NewPaths(m).Far(m.Up, func(at wire.Point) bool { return at == m.Down }, func(at wire.Point) bool {
		return m.At(at).Safe() && m.At(at).Lock == ""
	}); open {
		s.Notes = append(s.Notes, fmt.Sprintf("%d steps between the stairs", len(way)))
	} else {
		s.Notes = append(s.Notes, "a lock, a gate or harm lies between the stairs")
	}
	for _, drawn := range m.Drawings {
		if drawn.Room != "" {
			s.Notes = append(s.Notes, fmt.Sprintf("%s at %d,%d", drawn.Room, drawn.Bounds.Min.X, drawn.Bounds.Min.Y))
		}
	}
	return s
}

// SketchRoom shows a drawn room as it is written, in the standard terrain.
func (p *Pack) SketchRoom(id string) (*Sketch, error) {
	room := p.defs.Rooms.Get(id)
	if room == nil {
		var ids []string
		for _, room := range p.defs.Rooms.List {
			ids = append(ids, room.ID)
		}
		return nil, fmt.Errorf("the pack has no room %q; it has %s", id, cmp.Or(strings.Join(ids, ", "), "none"))
	}
	s := p.sketch(id, p.defs.RoomPlan().RoomMap(&room.Room))
	if room.About != "" {
		s.Notes = append(s.Notes, room.About)
	}
	if len(room.Tags) > 0 {
		s.Notes = append(s.Notes, "tags: "+strings.Join(room.Tags, ", "))
	}
	return s, nil
}

// sketch shows a map's terrain and placements.
func (p *Pack) sketch(title string, m *terrain.Map) *Sketch {
	s := &Sketch{Title: title, Rows: make([][]SketchTile, m.Height)}
	for y := range s.Rows {
		s.Rows[y] = slices.Repeat([]SketchTile{{Glyph: ' '}}, m.Width)
	}
	for at := range m.Bounds().Tiles {
		if kind := m.At(at); m.Chart().At(at) != wire.Unknown {
			s.mark(at, SketchTile{kind.Glyph[0], kind.Name, kind.Color, kind.Background})
		}
	}
	for _, placed := range m.Placements {
		switch {
		case placed.Creature != "":
			s.mark(placed.At, creatureMark(p.defs.Creatures.Get(placed.Creature)))
		case placed.Fixture != "":
			s.mark(placed.At, fixtureMark(p.defs.Fixtures.Get(placed.Fixture)))
		case placed.Item != "":
			s.mark(placed.At, SketchTile{Glyph: '$', Name: p.ItemName(placed.Item)})
		default:
			s.mark(placed.At, SketchTile{Glyph: '$', Name: "loot"})
		}
	}
	return s
}

// mark draws on a tile, over the background that it has.
func (s *Sketch) mark(at wire.Point, mark SketchTile) {
	mark.Background = cmp.Or(mark.Background, s.Rows[at.Y][at.X].Background)
	s.Rows[at.Y][at.X] = mark
}

func creatureMark(c *content.Creature) SketchTile {
	return SketchTile{Glyph: c.Letter(), Name: c.Name, Color: c.Color}
}

func fixtureMark(f *content.Fixture) SketchTile {
	return SketchTile{Glyph: f.Glyph[0], Name: f.Name, Color: f.Color}
}
