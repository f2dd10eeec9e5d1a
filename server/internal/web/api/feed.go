package api

import (
	"reflect"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

// feed turns one player's views into messages. It remembers what the client has
// been told, so that the map, the sheet and lore go out only when they change.
type feed struct {
	prefix string // of its messages' types

	zone        wire.ZoneID
	incarnation uint64
	self        wire.EntityID
	chart       *wire.Chart
	exits       []wire.Exit
	sheet       *wire.Sheet
	lore        map[string]*wire.Lore // by name
}

// floorMap is the message "map".
type floorMap struct {
	header
	Fresh  bool      `json:"fresh" about:"forget the tiles, actors and clock that you had"`
	Depth  int       `json:"depth" about:"the floor's number"`
	Branch string    `json:"branch,omitzero" about:"off the main way"`
	Realm  string    `json:"realm,omitzero" about:"outside the campaign"`
	Copy   int       `json:"copy" about:"which copy of the floor it is"`
	Name   string    `json:"name" about:"of the floor"`
	Width  int       `json:"width" about:"in tiles"`
	Height int       `json:"height" about:"in tiles"`
	Runs   []run     `json:"runs" about:"the tiles that have changed"`
	Exits  []exit    `json:"exits" about:"where the stairs lead, the main ones first"`
	Legend []terrain `json:"legend,omitzero" about:"the terrain that has not been described before"`
}

type exit struct {
	Way    string `json:"way" words:"way" about:"which way it leads"`
	Depth  int    `json:"depth" about:"of the floor that it leads to"`
	Branch string `json:"branch,omitzero" about:"of that floor"`
	Floor  string `json:"floor" about:"the name of that floor"`
	Home   bool   `json:"home" about:"a long stair back to the entrance"`
	Back   bool   `json:"back,omitzero" about:"from the end of a branch to the floor that it left"`
	Side   string `json:"side,omitzero" about:"names side stairs"`
	Level  int    `json:"level" about:"of the creatures there"`
	At     *point `json:"at,omitzero" about:"where it is, once found"`

	Danger public.Named `json:"danger,omitzero" about:"of that floor of a run"`
	Prize  public.Named `json:"prize,omitzero" about:"of that floor of a run"`
	Boss   string       `json:"boss,omitzero" about:"the name of the one there"`
	Ends   bool         `json:"ends,omitzero" about:"it ends a run that is won"`
}

func exitOf(e wire.Exit) exit {
	told := exit{
		Way: string(e.Way), Depth: e.To.Depth, Branch: e.To.Branch, Floor: e.Floor, Home: e.Home, Back: e.Back, Side: e.Side, Level: e.Level,
		Danger: public.NamedOf(e.Danger), Prize: public.NamedOf(e.Prize), Boss: e.Boss, Ends: e.Ends,
	}
	if e.Found {
		told.At = new(pointOf(e.At))
	}
	return told
}

// run is a row of tiles, eastwards from a point.
type run struct {
	point
	Tiles   string `json:"tiles" about:"signs to write eastwards from x and y: # wall, . floor, + door, < and > stairs, space unknown"`
	Terrain string `json:"terrain,omitzero" about:"the id of all these tiles, if it is not the standard one"`
}

// messages returns what has changed, and then the view that rests on it.
func (f *feed) messages(v *wire.View) (list []message) {
	fresh := f.chart == nil || f.zone != v.Zone || f.incarnation != v.Incarnation || f.self != v.Self.ID ||
		f.chart.Width != v.Chart.Width || f.chart.Height != v.Chart.Height
	if fresh {
		f.chart, f.lore = wire.NewChart(v.Chart.Width, v.Chart.Height), map[string]*wire.Lore{}
	}
	if runs := changes(f.chart, v.Chart); fresh || len(runs) > 0 || !slices.Equal(f.exits, v.Exits) {
		f.exits = slices.Clone(v.Exits)
		list = append(list, floorMap{
			header: f.header("map"), Fresh: fresh, Depth: v.Zone.Depth, Branch: v.Zone.Branch, Realm: v.Zone.Realm, Copy: v.Zone.Copy,
			Name: v.Floor, Width: v.Chart.Width, Height: v.Chart.Height, Runs: runs, Exits: each(v.Exits, exitOf),
			Legend: newLegend(f.chart, v.Chart),
		})
	}
	if !same(f.sheet, v.Self.Sheet) {
		list = append(list, sheetOf(f.header("sheet"), v.Self.Sheet))
	}
	f.zone, f.incarnation = v.Zone, v.Incarnation
	f.self, f.chart, f.sheet = v.Self.ID, v.Chart, v.Self.Sheet
	for _, a := range v.Actors {
		if a.Lore == nil {
			continue
		}
		if !same(f.lore[a.Name], a.Lore) {
			list = append(list, loreOf(f.header("lore"), a.Name, a.Lore))
		}
		f.lore[a.Name] = a.Lore
	}
	return append(list, viewOf(f.header("view"), v))
}

func (f *feed) header(kind string) header { return header{Type: f.prefix + kind} }

// same is quick when views share the value, as they nearly always do.
func same[T any](a, b *T) bool { return a == b || reflect.DeepEqual(a, b) }

// changes lists the runs that turn one chart into another of the same size. It
// looks only at the chunks that they do not share.
func changes(old, now *wire.Chart) []run {
	runs := []run{}
	differs := func(p wire.Point) bool { return old.At(p) != now.At(p) || terrainID(old, p) != terrainID(now, p) }
	across := (now.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for i := range now.Chunks {
		if now.SharesChunk(old, i) {
			continue
		}
		left, top := i%across*wire.ChunkSide, i/across*wire.ChunkSide
		for y := top; y < top+wire.ChunkSide; y++ {
			for p := (wire.Point{X: left, Y: y}); p.X < left+wire.ChunkSide; p.X++ {
				start, kind := p, terrainID(now, p)
				var text strings.Builder
				for ; p.X < left+wire.ChunkSide && differs(p) && terrainID(now, p) == kind; p.X++ {
					text.WriteByte(tiles[now.At(p)])
				}
				if p != start {
					runs = append(runs, run{pointOf(start), text.String(), kind})
					p.X-- // a run of other terrain may start where this one ended
				}
			}
		}
	}
	return runs
}
