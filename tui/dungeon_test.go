package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/sample"
)

func TestCatalogueOfTheDeepDungeon(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("deep-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, sample.Deep(), func(c *testClient) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				c.receive(sample.Slam(), wire.Line{Tone: wire.Speech, Text: "The ogre: Hold still."})
				shoot("telegraph")
				c.press("x")
				shoot("look")
				c.receive(sample.Deep(), sample.ShrineVisit)
				shoot("shrine")
				c.press("bww")
				shoot("book")
				c.receive(nil, sample.Victory)
				shoot("ending")
			})
			matchGolden(t, name, got.String())
		})
	}
}

func TestATelegraphUnderfootWarnsBehindEveryPage(t *testing.T) {
	for _, keys := range []string{"", "?", "b", "x", "m", "/", esc} {
		inWorld(t, small, sample.Slam(), func(c *testClient) {
			c.press(keys)
			c.sees("off the xx: SLAM 2s", "26/40", "D4 (13,13)")
			c.pass(time.Second)
			c.sees("SLAM 1s")
			safe := sample.Slam()
			safe.Self.At.X = 11
			c.receive(safe)
			c.lacks("off the xx")
		})
	}
}

func TestATelegraphFlashesWhenItLandsButNotWhenInterrupted(t *testing.T) {
	inWorld(t, classic, sample.Slam(), func(c *testClient) {
		c.sees("@xO!xx", "::w:::")
		c.receive(sample.At(sample.Now+10, sample.Deep()))
		c.lacks("**")
		c.lacks("xx")
		c.receive(sample.Slam())
		c.receive(sample.At(sample.Now+30, sample.Deep()))
		if c.term.CellAt(c.find("******")).Style.Attrs&uv.AttrBold == 0 {
			c.Error("the ground does not flash")
		}
		c.pass(hud.FlashLength.Duration())
		c.lacks("**")
	})
}

func TestOnesOwnCastFillsABar(t *testing.T) {
	view := sample.Deep()
	view.Self.Windup = &wire.Windup{Name: "Frost Nova", Start: sample.Now, Land: sample.Now + wire.Second}
	inWorld(t, small, view, func(c *testClient) {
		c.sees("Frost Nova ░░░░░░░░░░░░")
		c.pass(time.Second / 2)
		c.sees("Frost Nova ▇▇▇▇▇▇░░░░░░")
	})
}

func TestEachConditionHasASignAndAWord(t *testing.T) {
	for _, want := range [][2]string{
		{"r?", "stunned"}, {"r_", "rooted"}, {"r,", "slowed"}, {"r^", "mounted"}, {"r&", "enraged"}, {"r-", "evading"}, {"r)", "shielded"},
		{"r%", "frozen"}, // a pack's own
	} {
		view := sample.Fight()
		view.Actors[2].Conditions = &wire.Conditions{List: []wire.Condition{{Name: want[1], Glyph: want[0][1], Tone: wire.Bad}}}
		inWorld(t, large, view, func(c *testClient) { c.sees(want[0]+". . ##", want[0]+" rat", want[1]) })
	}
}

func TestANewFloorKeepsNothingOfTheLast(t *testing.T) {
	inWorld(t, classic, sample.Slam(), func(c *testClient) {
		c.press("x")
		next := sample.At(sample.Now+30, sample.Calm())
		next.Zone.Depth, next.Self.At = 5, wire.Point{X: 150, Y: 150}
		next.Chart = wire.NewChart(300, 300).With(sample.Square(next.Self.At), func(wire.Point) wire.Tile { return wire.Floor })
		next.Sight = sample.SightFrom(next.Chart, next.Self.At)
		c.receive(next)
		c.sees("D5 (150,150)", "o explores")
		for _, gone := range []string{"ogre", "**", "##", "Cursor"} {
			c.lacks(gone)
		}
		if x, y := c.find("@<"); x != 30 || y != 9 {
			c.Errorf("the player is at %d,%d and not in the middle", x, y)
		}
	})
}

func TestLookingMovesOnlyTheCursor(t *testing.T) {
	inWorld(t, classic, sample.Slam(), func(c *testClient) {
		c.press("x")
		c.sees("[O]", "dangerous, boss", "can be interrupted")
		c.press("\t")
		c.sees("[w]", "on your side")
		c.press("s")
		c.sees("Bare floor.", "Mend will land here")
		c.sent()
		c.press("w\r")
		c.sent(wire.Intent{Kind: wire.Target, Target: 8})
		c.press("x" + strings.Repeat("a", 40))
		c.sees("seen nothing")
		c.press("xd")
		c.sent(wire.Intent{Kind: wire.Move, Dir: wire.East})
	})
}

func TestWhatCanBeUsedIsPrompted(t *testing.T) {
	inWorld(t, classic, sample.Deep(), func(c *testClient) {
		c.click("Use shrine")
		c.press("e")
		c.sent(wire.Intent{Kind: wire.Use}, wire.Intent{Kind: wire.Use})
		view := sample.Deep()
		view.Self.At, view.Self.Use = wire.Point{X: 16, Y: 13}, wire.UseChoice{}
		c.receive(view)
		c.lacks("Use shrine")
		view = sample.Deep()
		view.Self.At = wire.Point{X: 25, Y: 6} // on the stairs
		view.Self.Use = wire.UseChoice{Kind: wire.UseStairsDown}
		c.receive(view)
		c.sees("e Go down the stairs")
		bottom := *view
		bottom.Exits = []wire.Exit{{Way: wire.Down, Home: true}}
		c.receive(&bottom)
		c.sees("e Take the long stair home")
	})
}

func TestAVisitNeverTraps(t *testing.T) {
	inWorld(t, classic, sample.Deep(), func(c *testClient) {
		for key, want := range map[string]wire.Intent{
			"d": {Kind: wire.Move, Dir: wire.East}, "w": {Kind: wire.Move, Dir: wire.North},
			"3": {Kind: wire.Cast, Slot: 2}, "\t\r": {Kind: wire.Travel, Depth: 3},
		} {
			c.receive(nil, sample.ShrineVisit)
			c.press("aa") // into the shrine, as a held key would
			c.sees("The flame leans")
			c.press(key)
			c.lacks("The flame leans")
			c.sent(want)
		}
		c.receive(nil, sample.ShrineVisit)
		c.click("Depth 1")
		c.sent(wire.Intent{Kind: wire.Travel, Depth: 1})

		c.receive(nil, sample.ShrineVisit)
		pushed := sample.Deep()
		pushed.Self.At.X += 3
		c.receive(pushed)
		c.lacks("The flame leans")
	})
}

func TestADoubleClickOnAFixtureLeavesItsDialogOpen(t *testing.T) {
	inWorld(t, classic, sample.Deep(), func(c *testClient) {
		beside := sample.Deep() // far enough from the middle for the dialog not to cover it
		beside.Self.At, beside.Actors[0].At = wire.Point{X: 3, Y: 2}, wire.Point{X: 2, Y: 2}
		c.receive(beside, sample.ShrineVisit)
		c.click("_ @<")
		c.sees("The flame leans")
		c.sent()

		c.click("@<") // any other tile is a way out
		c.lacks("The flame leans")
		c.sent(wire.Intent{Kind: wire.WalkTo, At: beside.Self.At})
	})
}

func TestANewAbilityIsAnnouncedAndGoesInASlot(t *testing.T) {
	inWorld(t, classic, sample.Deep(), func(c *testClient) {
		c.sees("Nova --")
		grown := sample.Deep()
		grown.Self.Level, grown.Actors, grown.Self.Use = 6, nil, wire.UseChoice{}
		grown.Self.Sheet.Book[7].Locked = false
		c.receive(grown)
		c.sees("b New in your book: Blink")
		c.press("b")
		c.sees("Be elsewhere.")
		c.press("2")
		c.click("Upper Cut")
		c.click("[4]")
		c.sent(wire.Intent{Kind: wire.SetSlot, Slot: 1, Name: "blink"}, wire.Intent{Kind: wire.SetSlot, Slot: 3, Name: "upper"})
		c.press("b")
		c.lacks("New in your book")
	})
}

func TestANewcomerIsToldOfStairsAndOnceOfTelegraphs(t *testing.T) {
	view := sample.Calm()
	view.Self.At = wire.Point{X: 22, Y: 5}
	view.Sight = sample.SightFrom(view.Chart, view.Self.At)
	inWorld(t, classic, view, func(c *testClient) {
		c.press("d")
		c.sees("Press > to go down")
		for range 2 {
			view := sample.Calm()
			view.Telegraphs = sample.Slam().Telegraphs
			c.receive(view)
		}
		c.sees("Tiles marked xx")
		c.lacks("(x2)")
	})
}

func TestTheEndingOutlastsHeldKeys(t *testing.T) {
	inWorld(t, classic, sample.Slam(), func(c *testClient) {
		c.receive(sample.Deep(), sample.Victory)
		c.press("11dd2")
		c.sees("The last bell", "1h2m5s")
		c.press("\r")
		c.lacks("The last bell")
	})
}

func TestALongEndingIsShownWholeAndWithoutAlarm(t *testing.T) {
	hurt := sample.Deep()
	hurt.Self.HurtAt = hurt.Now
	inWorld(t, classic, hurt, func(c *testClient) {
		c.receive(hurt, wire.Ending{Text: strings.Repeat("The bell is quiet. ", 27)})
		c.sees("deaths")
		c.lacks("Under attack")
	})
}

func TestHelpIsOnePage(t *testing.T) {
	inWorld(t, classic, sample.Slam(), func(c *testClient) {
		c.press("?")
		c.sees("Ability book", "a ping", "/quit")
		c.lacks("more")
	})
}
