package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"example.com/undercroft/game/wire"
)

var (
	frostNova = wire.Ability{
		ID: "nova", Name: "Frost Nova", Short: "Nova", About: "Freezes all round you to the floor.", Level: 4,
		Area: "circle", Cost: []wire.Cost{{Vital: "Energy", Amount: 15}}, CastTime: wire.Second, Cooldown: 9 * wire.Second,
		Effects: []wire.Effect{{Kind: "damage", Amount: 6}, {Kind: "root"}},
	}
	ogreLore = &wire.Lore{About: "Slow, huge, and fond of its club.", Rank: "boss", Aggressive: true, Abilities: []wire.Ability{{
		Name: "Slam", Area: "square", CastTime: 30, Cooldown: 8 * wire.Second, Interruptible: true,
		Effects: []wire.Effect{{Kind: "damage", Amount: 16}, {Kind: "stun"}},
	}}}
	shrineVisit = wire.Visit{Fixture: 9, Name: "shrine", Says: "The flame leans towards you.", Shrine: true}
	victory     = wire.Ending{Played: 3725 * wire.Second, Text: "The last bell falls silent. Far above, someone opens a cellar door, " +
		"and for the first time in a hundred years nothing below looks up."}
)

func square(centre wire.Point) (tiles []wire.Point) {
	for i := range 9 {
		tiles = append(tiles, centre.Add(wire.Point{X: i%3 - 1, Y: i/3 - 1}))
	}
	return tiles
}

// deep is Ada at level 4 on depth 4, with a shrine to her west.
func deep() *wire.View {
	v, sheet := calm(), *testSheet
	sheet.Book = append(append(sheet.Book, sheet.Slots[:]...), frostNova, wire.Ability{ID: "blink", Name: "Blink", About: "Be elsewhere.", Level: 6})
	sheet.Slots[5] = frostNova
	sheet.Shrines = []wire.Shrine{{Depth: 1, Floor: "The Cellars"}, {Depth: 3, Floor: "The Cistern"}, {Depth: 4, Floor: "The Pit"}}
	sheet.Deepest, sheet.Kills, sheet.Deaths = 4, 61, 2
	v.Zone.Depth, v.Floor = 4, "The Pit"
	v.Self.Sheet, v.Self.Level, v.Self.Vitals[0].Value = &sheet, 4, 10
	v.Actors = []wire.Actor{{
		ID: 9, Name: "shrine", Glyph: '_', Kind: wire.Fixture, At: wire.Point{X: 12, Y: 13},
		Lore: &wire.Lore{About: "A flame that remembers you.", Use: "pray"},
	}}
	return v
}

// slam is deep, with Ada under an ogre's club and her wolf in a friendly circle.
func slam() *wire.View {
	v, ogre := deep(), wire.Point{X: 14, Y: 13}
	v.Actors = append(v.Actors,
		wire.Actor{
			ID: 7, Name: "ogre", Glyph: 'O', Kind: wire.Creature, Lore: ogreLore, Danger: wire.Dangerous, Level: 6, At: ogre,
			Health: 45, MaxHealth: 60, Fighting: 1, Windup: &wire.Windup{Name: "Slam", Start: testNow, Land: testNow + 30},
		},
		wire.Actor{ID: 8, Name: "wolf", Glyph: 'w', Kind: wire.Ally, At: wire.Point{X: 18, Y: 12}, Health: 9, MaxHealth: 9},
	)
	v.Telegraphs = []wire.Telegraph{
		{Source: 7, Name: "Slam", Hostile: true, Tiles: square(ogre), Start: testNow, Land: testNow + 30},
		{Name: "Mend", Tiles: square(wire.Point{X: 18, Y: 12}), Start: testNow, Land: testNow + 90},
	}
	v.Self.Target = 7
	return v
}

func at(now wire.Tick, v *wire.View) *wire.View {
	v.Now = now
	return v
}

func TestCatalogueOfTheDeepDungeon(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		name := fmt.Sprintf("deep-%dx%d", size.Width, size.Height)
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			inWorld(t, size, deep(), func(c *client) {
				shoot := func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) }
				c.receive(slam(), wire.Line{Tone: wire.Speech, Text: "The ogre: Hold still."})
				shoot("telegraph")
				c.press("x")
				shoot("look")
				c.receive(deep(), shrineVisit)
				shoot("shrine")
				c.press("bww")
				shoot("book")
				c.receive(nil, victory)
				shoot("ending")
			})
			matchGolden(t, name, got.String())
		})
	}
}

func TestATelegraphUnderfootWarnsBehindEveryPage(t *testing.T) {
	for _, keys := range []string{"", "?", "b", "x", "m", "/", esc} {
		inWorld(t, small, slam(), func(c *client) {
			c.press(keys)
			c.sees("off the xx: SLAM 2s", "26/40", "D4 (13,13)")
			c.pass(time.Second)
			c.sees("SLAM 1s")
			safe := slam()
			safe.Self.At.X = 11
			c.receive(safe)
			c.lacks("off the xx")
		})
	}
}

func TestATelegraphFlashesWhenItLandsButNotWhenInterrupted(t *testing.T) {
	inWorld(t, classic, slam(), func(c *client) {
		c.sees("@xO!xx", "::w:::")
		c.receive(at(testNow+10, deep()))
		c.lacks("**")
		c.lacks("xx")
		c.receive(slam())
		c.receive(at(testNow+30, deep()))
		if c.term.CellAt(c.find("******")).Style.Attrs&uv.AttrBold == 0 {
			c.Error("the ground does not flash")
		}
		c.pass(flashLength.Duration())
		c.lacks("**")
	})
}

func TestOnesOwnCastFillsABar(t *testing.T) {
	view := deep()
	view.Self.Windup = &wire.Windup{Name: "Frost Nova", Start: testNow, Land: testNow + wire.Second}
	inWorld(t, small, view, func(c *client) {
		c.sees("Frost Nova ░░░░░░░░░░░░")
		c.pass(time.Second / 2)
		c.sees("Frost Nova ▇▇▇▇▇▇░░░░░░")
	})
}

func TestEachConditionHasASignAndAWord(t *testing.T) {
	for marks, want := range map[wire.Marks][2]string{
		wire.Stunned: {"r?", "stunned"}, wire.Rooted: {"r_", "rooted"}, wire.Slowed: {"r,", "slowed"},
		wire.Mounted: {"r^", "mounted"}, wire.Enraged: {"r&", "enraged"}, wire.Safe: {"r-", "evading"}, 0: {"r)", "shielded"},
	} {
		view := fight()
		if view.Actors[2].Marks = marks; marks == 0 {
			view.Actors[2].Shield = 5
		}
		inWorld(t, large, view, func(c *client) { c.sees(want[0]+". . ##", want[0]+" rat", want[1]) })
	}
}

func TestANewFloorKeepsNothingOfTheLast(t *testing.T) {
	inWorld(t, classic, slam(), func(c *client) {
		c.press("x")
		next := at(testNow+30, calm())
		next.Zone.Depth, next.Self.At = 5, wire.Point{X: 150, Y: 150}
		next.Chart = wire.NewChart(300, 300).With(square(next.Self.At), func(wire.Point) wire.Tile { return wire.Floor })
		next.Sight = sightFrom(next.Chart, next.Self.At)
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
	inWorld(t, classic, slam(), func(c *client) {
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
	inWorld(t, classic, deep(), func(c *client) {
		c.click("Use shrine")
		c.press("e")
		c.sent(wire.Intent{Kind: wire.Use}, wire.Intent{Kind: wire.Use})
		view := deep()
		view.Self.At = wire.Point{X: 16, Y: 13}
		c.receive(view)
		c.lacks("Use shrine")
		view = deep()
		view.Self.At, _ = findStairs(view.Chart)
		c.receive(view)
		c.sees("e Go down the stairs")
		bottom := *view
		bottom.Zone.Depth = view.Self.Sheet.Depths
		c.receive(&bottom)
		c.sees("e Take the long stair home")
	})
}

func TestAVisitNeverTraps(t *testing.T) {
	inWorld(t, classic, deep(), func(c *client) {
		for key, want := range map[string]wire.Intent{
			"d": {Kind: wire.Move, Dir: wire.East}, "w": {Kind: wire.Move, Dir: wire.North},
			"3": {Kind: wire.Cast, Slot: 2}, "\t\r": {Kind: wire.Travel, Depth: 3},
		} {
			c.receive(nil, shrineVisit)
			c.press("aa") // into the shrine, as a held key would
			c.sees("The flame leans")
			c.press(key)
			c.lacks("The flame leans")
			c.sent(want)
		}
		c.receive(nil, shrineVisit)
		c.click("Depth 1")
		c.sent(wire.Intent{Kind: wire.Travel, Depth: 1})

		c.receive(nil, shrineVisit)
		pushed := deep()
		pushed.Self.At.X += 3
		c.receive(pushed)
		c.lacks("The flame leans")
	})
}

func TestADoubleClickOnAFixtureLeavesItsDialogOpen(t *testing.T) {
	inWorld(t, classic, deep(), func(c *client) {
		beside := deep() // far enough from the middle for the dialog not to cover it
		beside.Self.At, beside.Actors[0].At = wire.Point{X: 3, Y: 2}, wire.Point{X: 2, Y: 2}
		c.receive(beside, shrineVisit)
		c.click("_ @<")
		c.sees("The flame leans")
		c.sent()

		c.click("@<") // any other tile is a way out
		c.lacks("The flame leans")
		c.sent(wire.Intent{Kind: wire.WalkTo, At: beside.Self.At})
	})
}

func TestANewAbilityIsAnnouncedAndGoesInASlot(t *testing.T) {
	inWorld(t, classic, deep(), func(c *client) {
		c.sees("Nova --")
		grown := deep()
		grown.Self.Level, grown.Actors = 6, nil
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
	view := calm()
	view.Self.At = wire.Point{X: 22, Y: 5}
	view.Sight = sightFrom(view.Chart, view.Self.At)
	inWorld(t, classic, view, func(c *client) {
		c.press("d")
		c.sees("Press > to go down")
		for range 2 {
			view := calm()
			view.Telegraphs = slam().Telegraphs
			c.receive(view)
		}
		c.sees("Tiles marked xx")
		c.lacks("(x2)")
	})
}

func TestTheEndingOutlastsHeldKeys(t *testing.T) {
	inWorld(t, classic, slam(), func(c *client) {
		c.receive(deep(), victory)
		c.press("11dd2")
		c.sees("The last bell", "1h2m5s")
		c.press("\r")
		c.lacks("The last bell")
	})
}

func TestALongEndingIsShownWholeAndWithoutAlarm(t *testing.T) {
	hurt := deep()
	hurt.Self.HurtAt = hurt.Now
	inWorld(t, classic, hurt, func(c *client) {
		c.receive(hurt, wire.Ending{Text: strings.Repeat("The bell is quiet. ", 27)})
		c.sees("deaths")
		c.lacks("Under attack")
	})
}

func TestHelpIsOnePage(t *testing.T) {
	inWorld(t, classic, slam(), func(c *client) {
		c.press("?")
		c.sees("Ability book", "afflicted", "/quit")
		c.lacks("more")
	})
}
