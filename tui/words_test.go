package tui

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// shipWords renames every word. The plurals of the first few are as long as a word may be.
var shipWords = func() *wire.Vocabulary {
	own := strings.Fields(`hull_sector scrap_token cargo_level cargo_hoist station shuttle beacon trader welder locker
		storage_bin repair_pack assignment career upgrade drone expedition fault stalker wreck phantom last_word`)
	words := new(wire.Vocabulary)
	for i, usual := range words.All() {
		one, article := strings.ReplaceAll(own[i], "_", " "), "a"
		if strings.ContainsAny(one[:1], "aeiou") {
			article = "an"
		}
		words.Renamed = append(words.Renamed, wire.Word{ID: usual.ID, One: one, Many: one + "s", Article: article, Short: one[:2]})
	}
	return words
}()

// usualWord matches a usual word, unless it is the name of a /command.
var usualWord = func() *regexp.Regexp {
	nouns := []string{"stair", "upstairs", "delving", "delved"}
	for _, word := range (*wire.Vocabulary)(nil).All() {
		nouns = append(nouns, word.One, word.Many)
	}
	return regexp.MustCompile(`(?i)(^|[^/\w])(` + strings.Join(nouns, "|") + `)\b`)
}()

// aboard is a sample as the ship's pack would have it: with its words, and with no usual one in its own texts.
func aboard[T any](sample T) T {
	reword(reflect.ValueOf(&sample).Elem())
	return sample
}

// reword copies whatever it goes into, since samples are shared.
func reword(v reflect.Value) {
	switch t := v.Type(); {
	case t == reflect.TypeFor[*wire.Vocabulary]():
		v.Set(reflect.ValueOf(shipWords))
	case t == reflect.TypeFor[string]():
		v.SetString(usualWord.ReplaceAllString(v.String(), "${1}thing"))
	case t == reflect.TypeFor[time.Time](), v.IsZero():
	case t == reflect.TypeFor[*wire.Chart]():
		chart, _ := reflect.TypeAssert[*wire.Chart](v)
		v.Set(reflect.ValueOf(chartAboard(chart)))
	case t.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			reword(field)
		}
	case t.Kind() == reflect.Pointer, t.Kind() == reflect.Interface:
		own := reflect.New(v.Elem().Type())
		own.Elem().Set(v.Elem())
		reword(own.Elem())
		if t.Kind() == reflect.Interface {
			own = own.Elem()
		}
		v.Set(own)
	case t.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(t), v))
		fallthrough
	case t.Kind() == reflect.Array:
		for i := range v.Len() {
			reword(v.Index(i))
		}
	}
}

// chartAboard renames a chart's terrain, as the loader does for a pack with its own words.
func chartAboard(chart *wire.Chart) *wire.Chart {
	var known []wire.Point
	renamed := map[*wire.Terrain]*wire.Terrain{}
	for i := range chart.Width * chart.Height {
		at := wire.Point{X: i % chart.Width, Y: i / chart.Width}
		if chart.At(at) == wire.Unknown {
			continue
		}
		known = append(known, at)
		if terrain := chart.TerrainAt(at); renamed[terrain] == nil {
			renamed[terrain] = aboard(terrain)
		}
	}
	return chart.WithTerrain(known, func(at wire.Point) *wire.Terrain { return renamed[chart.TerrainAt(at)] })
}

// runsTheShip makes the server of the options before it run the ship's pack.
func runsTheShip(link *fakeLink, _ *Terminal) {
	answer := link.answer
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		reply, err := answer(ctx, request)
		return aboard(reply), err
	}
	link.change = aboard[wire.Update]
}

func (c *testClient) tourBuilds(shoot func(label string)) {
	boons := []wire.Boon{{ID: "keen", Name: "Keen"}}
	view := built(hiringIn(sample.Deep(), ""), wire.Build{Boons: boons, Offer: boons, Waiting: 2, Price: 1})
	view.Self.Sheet.Stolen, view.Self.Sheet.Keys = 3, []wire.DoorKey{{Name: "brass key"}}
	view.Self.Sheet.Floors = []wire.KnownFloor{{Address: view.Zone.Floor(), Name: view.Floor, Reached: true, Boss: true}}
	c.receive(accompanied(view), wire.Visit{Fixture: 9, Name: "shrine", Shrine: true, Callings: []wire.Calling{{ID: "warden", Name: "Warden"}}})
	shoot("shrine")
	for _, keys := range []string{"y", "c", "/companion\r", "/ways\r", "/side\ru"} {
		c.deliberately(esc, keys)
		shoot(fmt.Sprintf("%q", keys))
	}
	c.receive(sample.Trading(4))
	shoot("trading")
}

func TestCatalogueOfAPackWithItsOwnWordsShowsNoUsualOne(t *testing.T) {
	stray := regexp.MustCompile(`\{[A-Za-z%$]|\bD\d+ \(|\$\d+`)
	for name, trip := range map[string]struct {
		tour   func(*testClient, func(string))
		server func(*fakeLink, *Terminal)
	}{
		"campaign": {(*testClient).tour, answersEverything},
		"builds":   {(*testClient).tourBuilds, answersEverything},
		"delves":   {(*testClient).tourDelves, withDelves},
		"graves":   {(*testClient).tourGraves, withGraves},
	} {
		var pictures strings.Builder
		for _, device := range []Terminal{{Size: classic}, {Size: phones[0], Touch: true}, {Size: classic, Plain: true}} {
			connect(t, device.Size, func(c *testClient) {
				trip.tour(c, func(label string) {
					shown := c.screen()
					if device.Plain {
						shown = c.output.String()
						c.output.Reset()
					} else if name != "campaign" || label == `after "?"` {
						fmt.Fprintf(&pictures, "==== %s\n%s", label, shown)
					}
					if found := usualWord.FindString(shown) + stray.FindString(shown); found != "" {
						t.Errorf("%s, %s shows %q:\n%s", name, label, found, shown)
					}
				})
			}, trip.server, runsTheShip, func(_ *fakeLink, term *Terminal) { term.Touch, term.Plain = device.Touch, device.Plain })
		}
		matchGolden(t, "words-"+name, pictures.String())
	}
}

func TestWhatPlayersAndPacksWroteIsLeftAlone(t *testing.T) {
	view := aboard(sample.Calm())
	view.Self.Goal = "Find {gold}"
	for _, plain := range []bool{false, true} {
		inWorld(t, large, view, func(c *testClient) {
			c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "gold {a boon}"}, wire.Line{Text: "A {shrine} of gold."})
			c.pass(time.Second)
			c.sees("gold {a boon}", "A {shrine} of gold.", "Find {gold}")
		}, func(_ *fakeLink, term *Terminal) { term.Plain = plain })
	}
}
