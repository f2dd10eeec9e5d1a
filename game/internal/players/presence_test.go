package players_test

import (
	"errors"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/internal/triggers"
	"example.com/undercroft/game/wire"
)

// newWorld has no fakes. This package hands work to the systems themselves, so
// they are here, though with no schedule to run them.
func newWorld(t *testing.T, drawing string) *systemtest.World {
	t.Helper()
	w := systemtest.New(t, drawing)
	w.Provide(
		new(combat.Vitals), new(combat.Caster), new(combat.Windups), &combat.Safety{Lasts: wire.Second},
		new(goods.Bags), new(goods.Ground), new(goods.Purses),
		new(minds.Guardian), new(minds.Spawner), new(minds.Threat),
		new(travel.Mover), new(travel.Shrines), &travel.Steps{Pace: w.Pack.Player.Pace}, new(players.Use), new(triggers.Places), new(triggers.Engine),
		new(perceive.Views), perceive.NewLore(w.Pack), new(quests.Log),
	)
	defences := &combat.Defences{Rules: &w.Pack.Combat, Clock: w.Clock, Immune: w.Immune, Shielded: w.Shielded, Stats: w.Stats, Healths: w.Healths}
	w.Provide(defences.Layer(w.World))
	return w
}

func TestACharacterIsSavedAsItJoined(t *testing.T) {
	w := newWorld(t, "<.x")
	c := record.New(7, "Dee")
	c.Depth, c.Deepest, c.At = systemtest.Hall, systemtest.Hall, new(w.At('x'))
	c.Vitals, c.Cooldowns = map[string]int{"health": 140, "mana": 3, "lost": 9}, map[string]wire.Tick{"smash": 5}
	c.Items = []record.Item{{ID: 1, Kind: "charm", Worn: "neck", Level: 2, Affixes: "keen lost"}}
	e := systemtest.Build[players.Arrivals](w).Join(&c)
	w.Idle(2)

	saved := systemtest.Build[players.Records](w).Save(e)
	w.Equal("place, vitals and items", []any{saved.At, saved.Vitals, saved.Items}, []any{c.At, c.Vitals, c.Items})
	w.Equal("cooldowns", saved.Cooldowns, map[string]wire.Tick{"smash": 3})
}

func TestReachingANewDepthIsNewsAndGivesSafety(t *testing.T) {
	w := newWorld(t, "<A")
	c := record.New(7, "Dee")
	c.Depth, c.Deepest = systemtest.Hall, systemtest.Gate
	e := systemtest.Build[players.Arrivals](w).Join(&c)
	w.WantLine(w.Ada, "Dee arrives.")
	w.Equal("news", w.Out.News, []string{"Dee reached depth 2."})
	w.Equal("safe", w.Immune.Has(e), true)
}

func TestQuittingInAFightLeavesABodyThatItsPlayerMayTakeBack(t *testing.T) {
	w := newWorld(t, "AB")
	departures := systemtest.Build[players.Departures](w)
	for _, e := range []ecs.Entity{w.Ada, w.Bob} {
		w.Players.Get(e).InCombat = true
		departures.Quit(e)
	}
	w.Equal("the body that Bob gets", systemtest.Build[players.Arrivals](w).Join(new(record.New('B', "Bob"))), w.Bob)
	w.Idle(w.Pack.Player.Linger - 1)
	w.Wait(1, state.AlarmLinger, departures.Leave)
	w.Equal("here", w.Players.ByID, map[wire.CharacterID]ecs.Entity{'B': w.Bob})
}

func TestAHandOverSendsTheRecordOnwardOnce(t *testing.T) {
	w := newWorld(t, "A")
	for range 2 {
		to := state.Destination{Zone: wire.ZoneID{Depth: systemtest.Gate}, How: record.FromBelow}
		systemtest.Build[players.Departures](w).HandOver(state.Departure{Player: w.Ada, To: to})
	}
	left := w.Out.Left[0]
	w.Equal("departures, from and to", []int{len(w.Out.Left), left.Character.Depth, left.Onward.Depth}, []int{1, systemtest.Hall, systemtest.Gate})
	w.Equal("the arrival", left.Onward.Arrival, record.FromBelow)
}

func TestLeavingAPartyAndComingBackJumpsNoQueue(t *testing.T) {
	w := newWorld(t, "AB")
	parties, party := systemtest.Build[players.Parties](w), &wire.Party{ID: 1, Members: []wire.Member{{ID: 'A'}, {ID: 'B'}}}
	adaIsNext := func() bool { return w.Players.Get(w.Ada).Party.Turn < w.Players.Get(w.Bob).Party.Turn }
	for _, e := range []ecs.Entity{w.Ada, w.Bob, w.Ada} {
		parties.Set(e, party)
	}
	w.Equal("Ada is next", adaIsNext(), true)
	parties.Set(w.Ada, nil)
	parties.Set(w.Ada, party)
	w.Equal("Ada is still next", adaIsNext(), false)
}

func TestAnAdminsEditIsMadeOrElseSaysWhyNot(t *testing.T) {
	w := newWorld(t, "A.x#")
	admin, here := systemtest.Build[players.Admin](w), wire.ZoneID{Depth: systemtest.Hall}
	for want, err := range map[string]error{
		`the pack has no creature "yak"`: admin.Spawn("yak", 1, w.At('x')),
		"give 1 to 50 at a time":         admin.Give(w.Ada, "gem", 51, ""),
		"(3,0) is not floor":             admin.Teleport(w.Ada, here, new(w.At('#'))),
	} {
		w.Equal("the error", err.Error(), want)
	}
	w.Equal("errors", errors.Join(admin.Teleport(w.Ada, here, new(w.At('x'))), admin.Spawn("goat", 2, w.At('x')), admin.Give(w.Ada, "gem", 1, "")), nil)
	w.Equal("her place", w.Bodies.At(w.Ada), w.At('x'))
	w.Equal("creatures and items", []int{w.Creatures.Len(), w.Items.Len()}, []int{2, 1})
}
