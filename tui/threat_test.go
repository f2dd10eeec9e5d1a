package tui

import (
	"fmt"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestTheNoticeGivesEachThreatItsOwnAnswer(t *testing.T) {
	self, land := sample.Calm().Self, sample.Now+2*wire.Second
	here, yonder := []wire.Point{self.At}, []wire.Point{self.At.Step(wire.East)}
	pall := wire.Telegraph{Name: "Pall", Hostile: true, Shared: true, Tiles: here, Land: land}
	for want, telegraphs := range map[string][]wire.Telegraph{
		"Stay in the oo: PALL 2s":         {pall},
		"! Stand in the oo: PALL 2s":      {{Name: "Pall", Hostile: true, Shared: true, Tiles: yonder, Land: land}},
		"! Run, or get cover: ROPE 2s":    {{Name: "Rope", Hostile: true, Tethered: self.ID, Tiles: here, Land: land}},
		"Step on the -- to cut: ROPE 2s":  {{Name: "Rope", Hostile: true, Tethered: 99, Tiles: yonder, Land: land}},
		"! Step off the xx: SCYTHE 3s ──": {pall, {Name: "Scythe", Hostile: true, Tiles: here, Land: land + wire.Second}},
	} {
		view := sample.Calm()
		view.Telegraphs = telegraphs
		inWorld(t, small, view, func(c *testClient) { c.sees(want) })
	}
}

func TestAShotIsNamedUntilItHasPassed(t *testing.T) {
	inWorld(t, small, shooting(), func(c *testClient) {
		c.sees("! Step off the xx: BOLT 2s")
		c.pass(1500 * time.Millisecond)
		c.lacks("Step off")
	})
}

func TestAHitThatCouldHaveBeenAvoidedIsNamedForAMoment(t *testing.T) {
	view := sample.Calm()
	hit := wire.CombatEvent{Kind: wire.CombatHit, Tick: sample.Now, Target: view.Self.ID, Ability: "Clout", Amount: 3, Class: wire.ByBlow}
	inWorld(t, small, view, func(c *testClient) {
		c.receive(nil, hit)
		c.lacks("Hit by")
		hit.Ability, hit.Class = "Scythe", wire.ByTelegraph
		impact := hit
		impact.Class, impact.Amount = wire.ByShove, 2
		c.receive(nil, hit, impact)
		c.sees("Hit by Scythe for 5")
		c.pass(2 * time.Second)
		c.lacks("Hit by")
	})
}

// withTerrain lays each kind on a tile of its own, from the player's eastwards.
func withTerrain(view *wire.View, kinds ...wire.Terrain) *wire.View {
	for i := range kinds {
		view.Chart = view.Chart.WithTerrain([]wire.Point{view.Self.At.Add(wire.Point{X: i})}, func(wire.Point) *wire.Terrain { return &kinds[i] })
	}
	return view
}

var (
	dust   = wire.Terrain{ID: "dust", Name: "dust", Sign: wire.Floor, Glyph: ','}
	puddle = wire.Terrain{ID: "puddle", Name: "a puddle", About: "It soaks you.", Sign: wire.Floor, Glyph: '~'}
	blaze  = wire.Terrain{ID: "blaze", Name: "a blaze", Sign: wire.Floor, Glyph: '^', Harmful: true}
)

func TestHarmfulGroundUnderfootIsNamed(t *testing.T) {
	inWorld(t, small, withTerrain(sample.Calm(), blaze), func(c *testClient) { c.sees("! Get clear of a blaze") })
}

func TestTheLegendNamesTheFloorsOwnTerrainTheHarmfulFirst(t *testing.T) {
	inWorld(t, large, withTerrain(sample.Calm(), dust, puddle, blaze), func(c *testClient) {
		_, first := c.find("^^ a blaze")
		if _, second := c.find("~  a puddle"); second != first+1 {
			c.Errorf("the legend is out of order:\n%s", c.screen())
		}
		c.sees("@< you")
		c.lacks("dust")
	})
	inWorld(t, phones[0], withTerrain(sample.Calm(), dust, puddle), func(c *testClient) {
		c.press("?")
		c.click("Terrain")
		c.sees("~  A puddle. It soaks you.", ",  Dust.")
	}, onTouchScreen)
}

func onTouchScreen(_ *fakeLink, term *Terminal) { term.Touch = true }

func TestTheHelpHasEveryKeyOfAFightAndFitsAClassicWindow(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.press("?")
		c.sees("7-9    Bomb", "f      Ping", "y      Boons", "oo stand in", ">< a ping")
		c.lacks("more ↓")
	})
}

func TestInEveryPaletteYouAreYellowAndNoCreatureIsDangersRed(t *testing.T) {
	for _, term := range terminals[:2] {
		view := sample.Fight()
		rat := &view.Actors[2]
		rat.Lore = &wire.Lore{Color: wire.RGB(0xff, 0x5f, 0x5f)}
		view.Self.HurtAt = sample.Now
		view.Telegraphs = []wire.Telegraph{{Hostile: true, Tiles: sample.Square(view.Self.At), Land: sample.Now + 15}}
		inWorld(t, large, view, func(c *testClient) {
			danger, creature := c.wantTile(12, 12, "Xx"), c.wantTile(18, 11, "r ")
			if creature.Fg == danger.Fg || creature.Fg == danger.Bg {
				c.Errorf("%s: a red rat is %v, and danger %v on %v", term, creature.Fg, danger.Fg, danger.Bg)
			}
			if self := c.wantTile(13, 13, "@x"); self.Fg != ansi.Yellow {
				c.Errorf("%s: hurt and in danger, the player is %v", term, self.Fg)
			}
		}, withTerm(term))
	}
}

func TestAKeyThatIsHeldShowsAndAFixtureSaysItsVerb(t *testing.T) {
	view := sample.Calm()
	sheet := *view.Self.Sheet
	sheet.Keys, sheet.Deepest = []wire.DoorKey{{ID: "iron", Name: "iron key"}}, 5
	view.Self.Sheet = &sheet
	view.Self.Use = wire.UseChoice{Kind: wire.UseFixture, Subject: "the chest", Verb: "open"}
	for _, size := range []Size{classic, large} {
		inWorld(t, size, view, func(c *testClient) {
			c.sees("+iron key", "e Open the chest")
			c.press("c")
			c.sees("For a lock on this floor: iron key.")
		})
	}
}

func TestACallingsVitalShowsInPlayAtEverySize(t *testing.T) {
	view := sample.Calm()
	view.Self.Health, view.Self.MaxHealth = 120, 150
	view.Self.Vitals = []wire.Vital{{Name: "Verses", Value: 2, Max: 3}}
	for size, want := range map[Size]string{small: "120/150 Verses 2", {54, 17}: "120/150 Verses 2", {40, 25}: "Verses ▇▇░ ", classic: "Verses ▇▇░"} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			inWorld(t, size, view, func(c *testClient) { c.sees(want) }, onTouchScreen)
		})
	}
}

func TestOnAPhoneABossTakesTheGoalsRowWhileItIsInSight(t *testing.T) {
	view := sample.Fight()
	view.Actors[0].Lore = &wire.Lore{Rank: "boss"}
	view.Self.Use.Kind = wire.UseStairsDown
	inWorld(t, phones[0], view, func(c *testClient) {
		_, row := c.find("%")
		c.lacks(view.Self.Goal)
		c.lacks("Go down")
		c.receive(sample.Calm())
		if _, y := c.find(view.Self.Goal); y != row {
			c.Errorf("the goal is not on row %d:\n%s", row, c.screen())
		}
		c.lacks("%")
	}, onTouchScreen)
}

func TestNoTerrainHasTheBackgroundOfDanger(t *testing.T) {
	hearth := wire.Terrain{ID: "hearth", Sign: wire.Floor, Glyph: '=', Background: wire.RGB(0x5f, 0, 0)}
	view := withTerrain(sample.Calm(), dust, hearth)
	view.Telegraphs = []wire.Telegraph{{Hostile: true, Tiles: []wire.Point{{X: 12, Y: 12}}, Land: sample.Now + 3*wire.Second}}
	inWorld(t, large, view, func(c *testClient) {
		if ground, danger := c.wantTile(14, 13, "= "), c.wantTile(12, 12, "xx"); ground.Bg == danger.Bg {
			c.Errorf("both are on %v", ground.Bg)
		}
	})
}

func TestWhatABossSaysOutlastsTheBlowsThatFollowIt(t *testing.T) {
	const words = "Antiphon: I HAVE HEARD EVERY STEP YOU TOOK. HEAR THEM AGAIN, THEN STAND AND SING."
	for _, size := range []Size{{42, 22}, classic} {
		view := sample.Fight()
		view.Actors[0].Lore = &wire.Lore{Rank: "boss"}
		inWorld(t, size, view, func(c *testClient) {
			c.receive(nil, wire.Line{Tone: wire.Speech, Text: words})
			for n := range 5 {
				c.receive(nil, wire.Line{Text: fmt.Sprint("You hit for ", n)})
			}
			c.sees("Antiphon: I HAVE", "SING.")
			c.pass(6 * time.Second)
			c.sees("You hit for 4")
			c.lacks("SING.")
		}, onTouchScreen)
	}
}
