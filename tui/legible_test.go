package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/text/width"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func withEnv(env ...string) func(*fakeLink, *Terminal) {
	return func(_ *fakeLink, term *Terminal) { term.Env = env }
}

func TestNothingOnTheMapLooksLikeThePlayer(t *testing.T) {
	const marked = uv.AttrBold | uv.AttrReverse
	for _, size := range []Size{small, classic} {
		for _, env := range []string{"NO_COLOR=", "NO_COLOR=1"} {
			for hits := range 8 {
				view := sample.Slam()
				view.Actors = append(view.Actors, wire.Actor{ID: 2, Name: "Bob", Kind: wire.Player, At: wire.Point{X: 15, Y: 12}, Health: 1, MaxHealth: 1})
				for i, a := range []*wire.Actor{&view.Self.Actor, &view.Actors[1], &view.Actors[3]} {
					a.HurtAt = sample.Now * wire.Tick(hits>>i&1)
				}
				inWorld(t, size, view, func(c *testClient) {
					x, y := c.find("@")
					for _, figure := range []string{"@xO", "@O"} {
						if strings.Contains(c.screen(), figure) {
							x, y = c.find(figure)
						}
					}
					own := c.term.CellAt(x, y).Style
					if own.Attrs&marked != marked {
						c.Errorf("%v, %s, hits %03b: the player is drawn as %v", size, env, hits, own)
					}
					for i := range 25 {
						dx, dy := i%5-2, i/5-2
						other := c.term.CellAt(x+dx, y+dy)
						isOwn := dy == 0 && (dx == 0 || dx == 1 && size == classic)
						if !isOwn && (other.Style.Attrs&marked == marked || other.Content == "@" && other.Style.Attrs&uv.AttrReverse != 0) {
							c.Errorf("%v, %s, hits %03b: %q is drawn like the player", size, env, hits, other.Content)
						}
					}
				}, withEnv(env))
			}
		}
	}
}

func TestEveryTelegraphIsNamedAndCountedDown(t *testing.T) {
	inWorld(t, large, sample.Barrage(), func(c *testClient) {
		c.sees("│    SLAM 2s", "xx ANSWER 3s", "xx VOLLEY 4s", ":: MEND 5s")
		c.pass(time.Second)
		c.sees("ANSWER 2s", "VOLLEY 3s")
		if strings.Count(c.screen(), "ANSWER") != 1 {
			c.Errorf("one cast has two lines:\n%s", c.screen())
		}
	})
	inWorld(t, Size{80, 22}, sample.Barrage(), func(c *testClient) { c.sees("O! SLAM 2s", "xx ANSWER 3s", "xx VOLLEY 4s") })
	inWorld(t, classic, sample.Deep(), func(c *testClient) {
		c.receive(sample.Barrage())
		c.receive(sample.Barrage())
		for _, line := range []string{
			"Slam lands in 2 seconds, here.", "Answer lands in 3 seconds, 2 west.",
			"Volley lands in 4 seconds, 2 north.", "Mend, friendly, lands in 5 seconds, 4 east.",
		} {
			if got := c.output.String(); strings.Count(got, line) != 1 {
				c.Errorf("%q is not said once in:\n%s", line, got)
			}
		}
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestTheLogAndChatAreInOrderWhereTheyShareAColumn(t *testing.T) {
	for _, size := range []Size{small, classic, {100, 40}} {
		inWorld(t, size, sample.Calm(), func(c *testClient) {
			inOrder := func(older, newer string) {
				c.Helper()
				_, above := c.find(older)
				if _, below := c.find(newer); above >= below {
					c.Errorf("%q is not above %q:\n%s", older, newer, c.screen())
				}
			}
			c.receive(nil, wire.Chat{Channel: wire.News, Text: "Bob arrives."})
			for blow := range 12 {
				text := fmt.Sprintf("You hit for %d.", blow)
				c.receive(nil, wire.Line{Text: text})
				inOrder("Bob arrives.", text)
			}
			c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "well done"})
			inOrder("You hit for 11.", "well done")
		})
	}
}

func TestABossesHealthDoesNotMakeAWholeFloorScroll(t *testing.T) {
	view := sample.Slam()
	ends := []wire.Point{{X: 0, Y: 0}, {X: 0, Y: 29}}
	view.Chart = view.Chart.With(ends, func(wire.Point) wire.Tile { return wire.StairsDown })
	for _, size := range []Size{large, {120, 37}, {80, 36}} {
		inWorld(t, size, view, func(c *testClient) {
			c.sees("75%")
			if strings.Count("\n"+c.screen(), "\n>") != len(ends) {
				c.Errorf("the floor's first or last row is hidden:\n%s", c.screen())
			}
		})
	}
}

func TestAnEastAsianLocaleGetsNothingOfAmbiguousWidth(t *testing.T) {
	inWorld(t, large, sample.Slam(), func(c *testClient) {
		c.receive(nil, wire.Chat{Channel: wire.Nearby, From: "Bob", Text: "日本語 → café…"})
		c.sees("日本語 > cafe.")
		c.press("?")
		c.sees("/settings ascii on")
		for _, r := range c.output.String() {
			if width.LookupRune(r).Kind() == width.EastAsianAmbiguous {
				c.Fatalf("%q was sent", r)
			}
		}
	}, withEnv("LANG=ja_JP.UTF-8"))
}

func TestWarningsUseThePacksWordForHealth(t *testing.T) {
	view, sheet := sample.Calm(), *sample.Sheet
	sheet.HealthName = "Hull"
	view.Self.Sheet, view.Self.Health = &sheet, 3
	inWorld(t, small, view, func(c *testClient) {
		c.sees("Your Hull is low")
		c.lacks("HP")
		c.resize(Size{30, 10})
		c.sees("Hull 3/40")
	})
}
