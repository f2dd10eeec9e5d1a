package tui

import (
	"context"
	"fmt"
	"image/color"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
	"example.com/undercroft/tui/internal/screen"
)

// terminals has one of each palette.
var terminals = []string{"xterm-256color", "xterm-16color", "vt100"}

func withTerm(name string) func(*fakeLink, *Terminal) {
	return func(_ *fakeLink, term *Terminal) { term.Term = name }
}

// tile returns the text of a tile and its style, on a screen of the large size that shows all of a sample's floor.
func (c *testClient) tile(x, y int) (string, uv.Style) {
	first, second := c.term.CellAt(2*x, 1+y), c.term.CellAt(2*x+1, 1+y)
	return first.Content + second.Content, first.Style
}

func (c *testClient) wantTile(x, y int, want string) uv.Style {
	c.Helper()
	got, style := c.tile(x, y)
	if got != want {
		c.Fatalf("tile (%d,%d) is %q, want %q:\n%s", x, y, got, want, c.screen())
	}
	return style
}

func brightness(c color.Color) uint32 {
	r, g, b, _ := c.RGBA()
	return r + g + b
}

func TestLightFallsOffButWhatGlowsStaysBright(t *testing.T) {
	view := sample.Calm()
	moss := &wire.Terrain{ID: "moss", Sign: wire.Floor, Glyph: ',', Color: wire.RGB(0x87, 0xff, 0x87)}
	embers := &wire.Terrain{ID: "embers", Sign: wire.Floor, Glyph: '\'', Color: wire.RGB(0xff, 0x87, 0), Glows: true}
	view.Chart = view.Chart.WithTerrain([]wire.Point{{X: 14, Y: 13}, {X: 19, Y: 13}, {X: 3, Y: 3}}, func(wire.Point) *wire.Terrain { return moss })
	view.Chart = view.Chart.WithTerrain([]wire.Point{{X: 19, Y: 14}}, func(wire.Point) *wire.Terrain { return embers })
	inWorld(t, large, view, func(c *testClient) {
		near, far, remembered := c.wantTile(14, 13, ", "), c.wantTile(19, 13, ", "), c.wantTile(3, 3, ", ")
		if near.Fg != ansi.IndexedColor(120) || brightness(near.Fg) <= brightness(far.Fg) || brightness(far.Fg) <= brightness(remembered.Fg) {
			c.Errorf("moss is %v near, %v far off and %v remembered", near.Fg, far.Fg, remembered.Fg)
		}
		if glow := c.wantTile(19, 14, "' "); glow.Fg != ansi.IndexedColor(208) {
			c.Errorf("embers far off are %v", glow.Fg)
		}
		if void := c.wantTile(29, 29, "  "); void.Bg == nil || brightness(void.Bg) >= brightness(near.Bg) {
			c.Errorf("what is unknown has the background %v", void.Bg)
		}
	})
}

func TestATelegraphRipensInEveryPaletteAndWhatStandsInItShows(t *testing.T) {
	for _, term := range terminals {
		view := sample.Fight()
		view.Telegraphs = []wire.Telegraph{{Name: "Slam", Hostile: true, Tiles: sample.Square(view.Actors[2].At), Start: sample.Now, Land: sample.Now + 27}}
		inWorld(t, large, view, func(c *testClient) {
			papers := map[color.Color]bool{}
			for _, want := range []string{"xx", "Xx", "XX"} {
				ground, rat := c.wantTile(17, 11, want), c.wantTile(18, 11, "r"+want[1:])
				if rat.Bg != ground.Bg || rat.Fg != nil && rat.Fg == rat.Bg {
					c.Errorf("%s: on %v the rat is %v on %v", term, ground.Bg, rat.Fg, rat.Bg)
				}
				papers[ground.Bg] = true
				c.pass(450 * time.Millisecond)
			}
			if term == terminals[0] && len(papers) != 3 {
				c.Errorf("the backgrounds were %v", papers)
			}
		}, withTerm(term))
	}
}

func TestSharedCirclesTethersPingsAndOpeningsNeedNoColour(t *testing.T) {
	view := sample.Fight()
	land := sample.Now + 3*wire.Second
	view.Telegraphs = []wire.Telegraph{
		{Name: "Toll", Hostile: true, Shared: true, Tiles: []wire.Point{{X: 11, Y: 11}}, Land: land},
		{Name: "Bond", Hostile: true, Tethered: 2, Tiles: []wire.Point{{X: 12, Y: 11}}, Land: land},
	}
	view.Pings = []wire.Marker{{From: "Ada", At: wire.Point{X: 3, Y: 3}, Until: land}}
	view.Actors[0].OpenUntil = land
	view.Actors[0].Conditions = &wire.Conditions{List: []wire.Condition{{Name: "burning", Glyph: '^', Tone: wire.Bad, Keyword: "burning"}}}
	view.Actors[2].Guarded, view.Actors[2].Facing = true, wire.West
	inWorld(t, large, view, func(c *testClient) {
		c.wantTile(11, 11, "oo")
		c.wantTile(12, 11, "--")
		c.wantTile(3, 3, "><")
		c.wantTile(18, 11, "r<")
		if goblin := c.wantTile(14, 13, "g^"); goblin.Attrs&uv.AttrReverse == 0 || goblin.Underline == 0 {
			c.Errorf("the target, open to attack, is %v", goblin)
		}
	}, withTerm("vt100"))
}

func shooting() *wire.View {
	view := sample.Calm()
	view.Projectiles = []wire.Projectile{{Name: "Bolt", Glyph: '*', Hostile: true, Start: sample.Now + 5, Pace: 5}}
	for x := 17; x >= 12; x-- {
		view.Projectiles[0].Path = append(view.Projectiles[0].Path, wire.Point{X: x, Y: 13})
	}
	return view
}

func TestAShotFliesAlongItsPathWithNoViews(t *testing.T) {
	inWorld(t, large, shooting(), func(c *testClient) {
		for _, want := range []string{"xx@xxxxxxxxx. ", "xx@xxxxxxx**. ", "xx@xxxxx**... ", "xx@xxx**... . "} {
			c.sees(want)
			c.pass(250 * time.Millisecond)
		}
		c.pass(time.Second)
		c.sees(". @<. . . . . ")
	})
}

var killingBlow = wire.CombatEvent{Kind: wire.CombatHit, Tick: sample.Now, Source: 1, Target: 7, At: wire.Point{X: 16, Y: 13}, Amount: 12, Killed: true}

func TestAHitShowsANumberAndTheDeadAMarkAndThenNothingIsSent(t *testing.T) {
	inWorld(t, large, sample.Calm(), func(c *testClient) {
		c.receive(nil, wire.CombatEvent{Kind: wire.CombatHit, Tick: sample.Now, Target: 7, At: killingBlow.At, Amount: 5}, killingBlow,
			wire.CombatEvent{Kind: wire.CombatHeal, Tick: sample.Now, Target: 1, At: wire.Point{X: 13, Y: 13}, Amount: 4})
		c.sees("+4. . -17 ")
		c.wantTile(16, 13, "% ")
		c.pass(time.Second)
		c.lacks("-17")
		c.pass(10 * time.Second)
		c.wantTile(16, 13, ". ")
		writes := c.writes
		c.pass(time.Hour)
		if c.writes != writes {
			c.Errorf("an idle player was sent %d writes", c.writes-writes)
		}
	})
}

func TestANumberHidesNoWarning(t *testing.T) {
	view := sample.Calm()
	view.Telegraphs = []wire.Telegraph{{Hostile: true, Tiles: sample.Square(killingBlow.At), Land: sample.Now + 3*wire.Second}}
	inWorld(t, large, view, func(c *testClient) {
		c.receive(nil, killingBlow)
		c.sees("-12")
		for _, at := range view.Telegraphs[0].Tiles {
			c.wantTile(at.X, at.Y, "xx")
		}
	})
}

func TestWithMotionOffOnlyWhatMustBeKnownChanges(t *testing.T) {
	view := shooting()
	view.Actors = sample.Fight().Actors[2:]
	view.Actors[0].HurtAt = sample.Now + 10
	inWorld(t, large, view, func(c *testClient) {
		c.link.answer = func(context.Context, wire.Request) (wire.Reply, error) { return wire.Done{}, nil }
		c.press("/settings motion off\r")
		if got := c.link.requests[len(c.link.requests)-1]; got != (wire.SetDisplay{Display: wire.Display{NoMotion: true}}) {
			c.Errorf("the last request was %+v", got)
		}
		c.pass(500 * time.Millisecond)
		c.receive(nil, killingBlow)
		c.sees("xx@xxxxx**. . ")
		c.lacks("-12")
		if rat := c.wantTile(18, 11, "r "); rat.Attrs&uv.AttrReverse != 0 {
			c.Error("the rat flashes")
		}
	})
}

func TestAnAbilityThatIsNotReadyFlashesItsSlotAndLogsNothing(t *testing.T) {
	refusal := wire.Line{Tone: wire.Refused, Text: "Poison Strike is not ready.", NotReady: 2}
	for _, size := range []Size{{60, 20}, classic, large} {
		inWorld(t, size, sample.Fight(), func(c *testClient) {
			flashing := func() bool { return c.term.CellAt(c.find("Poi")).Style.Attrs&uv.AttrReverse != 0 }
			c.receive(nil, refusal)
			c.lacks("not ready")
			if !flashing() {
				c.Errorf("at %v the slot does not flash", size)
			}
			c.pass(time.Second / 2)
			if flashing() {
				c.Errorf("at %v the slot still flashes", size)
			}
		})
	}
	inWorld(t, classic, sample.Fight(), func(c *testClient) {
		c.receive(nil, refusal)
		if !strings.Contains(c.output.String(), refusal.Text) {
			c.Errorf("the plain mode said:\n%s", &c.output)
		}
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

// frameColumns lists where the upright lines are on each row.
func frameColumns(c *testClient) (columns []string) {
	for y := range c.term.Height() {
		for x := range c.term.Width() {
			if c.term.CellAt(x, y).Content == "│" {
				columns = append(columns, fmt.Sprint(x, y))
			}
		}
	}
	return columns
}

func TestNamesInAnyScriptKeepEveryPanelInLine(t *testing.T) {
	named := func(name string) *wire.View {
		view := sample.Slam()
		ogre := &view.Actors[1]
		view.Floor, ogre.Name, view.Telegraphs[0].Name = name, name, name
		ogre.Windup = &wire.Windup{Name: name, Land: ogre.Windup.Land}
		view.Actors[2].Conditions = &wire.Conditions{List: []wire.Condition{{Name: name, Glyph: '^', Tone: wire.Bad}}}
		view.Loot = []wire.Loot{{At: wire.Point{X: 11, Y: 11}, Glyph: '!', Name: name}}
		return view
	}
	for _, name := range []string{"大鬼", "бес", "ยักษ์"} {
		stand := strings.Repeat("Q", screen.Width(name))
		for _, size := range []Size{classic, large} {
			for _, keys := range []string{"", "x", "m"} {
				var want, wantText string
				inWorld(t, size, named(stand), func(c *testClient) {
					c.press(keys)
					want, wantText = fmt.Sprint(frameColumns(c)), c.screen()
				})
				inWorld(t, size, named(name), func(c *testClient) {
					c.press(keys)
					got := strings.NewReplacer(name, stand, strings.ToUpper(name), stand).Replace(c.screen())
					if fmt.Sprint(frameColumns(c)) != want || got != wantText {
						c.Errorf("at %v after %q:\n%s\nwant:\n%s", size, keys, got, wantText)
					}
				})
			}
		}
	}
}
