package bot

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func ability(id, aim string, reach int, cooldown wire.Tick, kind string, amount int) wire.Ability {
	return wire.Ability{ID: id, Name: id, Level: 1, Aim: aim, Range: reach, Cooldown: cooldown * wire.Second, Effects: []wire.Effect{{Kind: kind, Amount: amount}}}
}

var (
	jab   = ability("jab", "enemy", 1, 1, "damage", 3)
	smash = ability("smash", "enemy", 1, 5, "damage", 9)
	salve = ability("salve", "ally", 3, 5, "heal", 5)
	hush  = ability("hush", "enemy", 1, 6, "interrupt", 0)
)

const (
	selfID wire.EntityID = iota + 1
	foeID
	friendID
	fixtureID
)

var terrains = map[byte]*wire.Terrain{
	'^': {ID: "thorns", Sign: wire.Floor, StepCost: 1, Harmful: true},
	'_': {ID: "pit", Sign: wire.Wall, StepCost: 1, Pit: true},
	'0': {ID: "post", Sign: wire.Wall, StepCost: 1, Cover: true},
}

// draw makes a view, all in sight, from a picture: @ is the player, f a foe
// that is fighting, p a friend, & a fixture, $ loot, ! a telegraph and * the
// player in that telegraph, % the player on the stairs down, ^ harmful ground, _ a pit
// and 0 cover. A blank is unknown.
func draw(picture string) *wire.View {
	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(picture, "\t", "")), "\n")
	v := &wire.View{Zone: wire.ZoneID{Depth: 1, Copy: 1}, Now: 100, Chart: wire.NewChart(20, len(rows))}
	v.Sight.Origin = wire.Point{X: wire.SightRadius, Y: wire.SightRadius}
	v.Self.Actor = wire.Actor{ID: selfID, Name: "me", Kind: wire.Player, Level: 1, Health: 100, MaxHealth: 100}
	v.Self.NextLevel = 100
	v.Exits = []wire.Exit{{Way: wire.Down, To: wire.FloorAddress{Depth: 2}}}
	v.Self.Sheet = &wire.Sheet{Slots: [wire.Slots]wire.Ability{jab, smash, salve}, Deepest: 1, Depths: 3, BagSize: 9}
	area := wire.Telegraph{Name: "slam", Hostile: true, Start: v.Now, Land: v.Now + 2*wire.Second}
	for y, row := range rows {
		for x, glyph := range []byte(row) {
			p, tile := wire.Point{X: x, Y: y}, wire.Floor
			switch glyph {
			case ' ':
				continue
			case '@':
				v.Self.At = p
			case '%':
				v.Self.At, tile = p, wire.StairsDown
			case '*':
				v.Self.At, area.Tiles = p, append(area.Tiles, p)
			case '!':
				area.Tiles = append(area.Tiles, p)
			case 'f':
				v.Self.Marks, v.Self.Target = wire.InCombat, foeID
				v.Actors = append(v.Actors, wire.Actor{ID: foeID, Name: "foe", Kind: wire.Creature, At: p, Health: 50, MaxHealth: 50, Marks: wire.InCombat})
			case 'p':
				v.Party = []wire.Actor{{ID: friendID, Name: "pal", Kind: wire.Player, At: p, Health: 100, MaxHealth: 100}}
			case '&':
				v.Actors = append(v.Actors, wire.Actor{ID: fixtureID, Name: "keeper", Kind: wire.Fixture, At: p})
			case '$':
				v.Loot = append(v.Loot, wire.Loot{At: p, Own: true})
			default:
				tile = wire.Tile(glyph)
			}
			v.Chart = v.Chart.With([]wire.Point{p}, func(wire.Point) wire.Tile { return tile })
			if kind := terrains[glyph]; kind != nil {
				v.Chart = v.Chart.WithTerrain([]wire.Point{p}, func(wire.Point) *wire.Terrain { return kind })
			}
			v.Sight.Add(p)
		}
	}
	if len(area.Tiles) > 0 {
		v.Telegraphs = []wire.Telegraph{area}
	}
	return v
}

// shown returns a bot that has had time to take in a view, and is about to act on it.
func shown(cfg Config, v *wire.View, events ...wire.Event) *Bot {
	b := New(cfg)
	b.Observe(wire.Update{View: v, Events: events})
	b.senses.clock, b.freeAt = 100, 0
	for _, seen := range []stimulus{{who: foeID}, {name: "slam", start: v.Now}, {name: "dart", start: v.Now}, {who: foeID, start: v.Now + wire.Second}} {
		b.senses.noticed[seen] = 0
	}
	return b
}

// next is the next intent, without its number, and how many ticks it was in coming. It
// counts as answered, though the view stays as it is.
func next(t *testing.T, b *Bot) (wire.Intent, wire.Tick) {
	t.Helper()
	for waited := range 10 * wire.Second {
		if intent, acts := b.Tick(); acts {
			intent.Seq, b.senses.unanswered = 0, nil
			return intent, waited + 1
		}
	}
	t.Fatalf("the bot does nothing but %q", b.Doing())
	return wire.Intent{}, 0
}

func move(dir wire.Dir) wire.Intent { return wire.Intent{Kind: wire.Move, Dir: dir} }
func cast(slot int) wire.Intent     { return wire.Intent{Kind: wire.Cast, Slot: slot} }

const (
	duel = `
		#####
		#@f.#
		#####`
	room = `
		#####
		#..%#
		#####`
	slam = `
		######
		#!!###
		#!*f.#
		#!!!!#
		#.####
		######`
	company = `
		########
		#@p...>#
		########`
)

// situation is a view, and the first thing that a bot should do about it.
type situation struct {
	picture string
	set     func(*wire.View)
	cfg     Config
	want    wire.Intent
}

func expectIn(t *testing.T, situations map[string]situation) {
	t.Helper()
	for name, c := range situations {
		t.Run(name, func(t *testing.T) {
			v := draw(c.picture)
			if c.set != nil {
				c.set(v)
			}
			if got, _ := next(t, shown(c.cfg, v)); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestABotDoesWhatAPlayerWould(t *testing.T) {
	expectIn(t, map[string]situation{
		"it opens with its hardest blow": {picture: duel, want: cast(1)},
		"it passes over what is cooling": {picture: duel, set: func(v *wire.View) { v.Self.ReadyAt[1] = 999 }, want: cast(0)},
		"it passes over what it cannot pay for": {picture: duel, want: cast(0), set: func(v *wire.View) {
			v.Self.Unaffordable[1] = true
		}},
		"it closes in round a wall": {want: move(wire.South), picture: `
			######
			#@#.f#
			#....#
			######`},
		"it leaves a telegraph by the way that is open": {picture: slam, want: move(wire.South)},
		"it dodges to a tile beside its target": {want: move(wire.North), picture: `
			#####
			#...#
			#.*f#
			#!!!#
			#####`},
		"it fights on if it cannot get clear in time": {picture: slam, set: func(v *wire.View) { v.Telegraphs[0].Land = v.Now + 4 }, want: cast(1)},
		"it fights on when it is rooted":              {picture: slam, set: func(v *wire.View) { v.Self.Marks |= wire.Rooted }, want: cast(1)},
		"it stays in a friend's area":                 {picture: slam, set: func(v *wire.View) { v.Telegraphs[0].Hostile = false }, want: cast(1)},
		"it stands its ground if it is reckless":      {picture: slam, cfg: Config{Style: Reckless}, want: cast(1)},
		"it interrupts rather than dodge": {picture: slam, want: cast(3), set: func(v *wire.View) {
			v.Self.Sheet.Slots[3] = hush
			v.Actors[0].Windup = &wire.Windup{Name: "slam", Start: v.Now, Land: v.Now + 40, Interruptible: true}
		}},
		"it heals when it is hurt": {picture: duel, set: func(v *wire.View) { v.Self.Health = 50 }, want: cast(2)},
		"it drinks when death is near": {picture: duel, want: wire.Intent{Kind: wire.Quaff}, set: func(v *wire.View) {
			v.Self.Health, v.Self.Sheet.Bag = 20, []wire.Item{{Potion: true, Count: 1}}
		}},
		"it turns to a hurt friend": {picture: company, set: func(v *wire.View) { v.Party[0].Health = 30 }, want: wire.Intent{Kind: wire.Target, Target: friendID}},
		"it revives a dead one":     {picture: company, set: func(v *wire.View) { v.Party[0].Marks = wire.Dead }, want: wire.Intent{Kind: wire.Use}},
		"it wakes":                  {picture: room, set: func(v *wire.View) { v.Self.Death = &wire.Death{} }, want: wire.Intent{Kind: wire.Wake}},
		"it turns to a room's offer": {picture: "#####\n#&%.#\n#####", want: move(wire.West), set: func(v *wire.View) {
			v.Actors[0].Lore = &wire.Lore{Purpose: wire.PurposeOffer}
		}},
		"and takes it with Use": {picture: "#####\n#&%.#\n#####", want: wire.Intent{Kind: wire.Use}, set: func(v *wire.View) {
			v.Actors[0].Lore, v.Self.Use = &wire.Lore{Purpose: wire.PurposeOffer}, wire.UseChoice{Kind: wire.UseFixture, Actor: fixtureID}
		}},
		"it goes by the price where gear is only different": {picture: room, want: wire.Intent{Kind: wire.UseItem, Item: 2}, set: func(v *wire.View) {
			v.Self.Sheet.Gear = []wire.Gear{{Slot: "hand", Item: &wire.Item{Price: 50}}}
			v.Self.Sheet.Bag = []wire.Item{{ID: 1, Slot: "hand", Verdict: wire.Different, Price: 40}, {ID: 2, Slot: "hand", Verdict: wire.Different, Price: 60}}
		}},
		"it fetches loot": {picture: "#####\n#.%$#\n#####", want: move(wire.East)},
		"it wears the better that it may": {picture: room, want: wire.Intent{Kind: wire.UseItem, Item: 3}, set: func(v *wire.View) {
			v.Self.Sheet.Bag = []wire.Item{{ID: 1, Verdict: wire.Worse}, {ID: 2, Verdict: wire.Better, Locked: true}, {ID: 3, Verdict: wire.Better}}
		}},
		"it needs what it would wear": {picture: room, want: wire.Intent{Kind: wire.Need, Item: 7}, set: func(v *wire.View) {
			v.Stakes = []wire.Stake{{Item: wire.Item{ID: 7, Verdict: wire.Better}}}
		}},
		"it is greedy for the rest": {picture: room, want: wire.Intent{Kind: wire.Greed, Item: 7}, set: func(v *wire.View) {
			v.Stakes = []wire.Stake{{Item: wire.Item{ID: 7, Verdict: wire.Worse}}}
		}},
		"it explores before it takes the stairs": {picture: "#####\n#%... \n#####", want: move(wire.East)},
		"it takes the stairs after that":         {picture: room, want: wire.Intent{Kind: wire.Descend}},
	})
}

func TestABotDeclinesToTrade(t *testing.T) {
	asked := func(v *wire.View) { v.TradeAsker = "Bob" }
	expectIn(t, map[string]situation{"at peace": {picture: "####\n#@p#\n####", set: asked, want: wire.Intent{Kind: wire.DeclineTrade}}})
}

func TestABotTakesAMomentToNoticeATelegraph(t *testing.T) {
	for seed := range uint64(20) {
		v := draw("#####\n#*..#\n#####")
		v.Self.Health, v.Self.ReadyAt[2] = 10, 999 // so it is resting
		b := shown(Config{Seed: seed}, v)
		clear(b.senses.noticed)
		if got, after := next(t, b); got != move(wire.East) || after < quickest || after > quickest+3 {
			t.Errorf("seed %d: got %+v after %v, want a step east after 300 to 450 ms", seed, got, after.Duration())
		}
	}
}

func TestABotDoesNotChaseThroughATelegraph(t *testing.T) {
	b := shown(Config{}, draw("#######\n#@!!.f#\n#######"))
	for range wire.Second {
		if intent, acts := b.Tick(); acts {
			t.Fatalf("got %+v", intent)
		}
	}
}

func TestABotDoesItsBusinessWithAFixture(t *testing.T) {
	v := draw("######\n#&%..#\n######")
	v.Self.Sheet.Gold = 30
	v.Self.Sheet.Bag = []wire.Item{{ID: 1, Kind: "relic", Worth: 9}, {ID: 2, Name: "rag", Worth: 1, Verdict: wire.Worse}}
	v.Self.Sheet.Quests = []wire.Quest{
		{ID: "find", State: wire.QuestActive, Objectives: []wire.Objective{{Kind: wire.ObjectiveCollect, Subject: "relic", Have: 1, Need: 2}}},
		{ID: "far", State: wire.QuestOffered, Giver: "the hermit"},
		{ID: "near", State: wire.QuestOffered, Giver: "the keeper"},
	}
	b := shown(Config{}, v)
	if got, _ := next(t, b); got != move(wire.West) {
		t.Fatalf("got %+v, want a step into the fixture", got)
	}
	b.Observe(wire.Update{Events: []wire.Event{wire.Visit{Fixture: fixtureID, Quests: []string{"near"}, Wares: []wire.Item{
		{Kind: "dear", Slot: "hand", Price: 99, Verdict: wire.Better},
		{Kind: "fair", Slot: "hand", Price: 20, Verdict: wire.Better},
		{Kind: "poor", Slot: "head", Price: 25, Verdict: wire.Worse},
	}}}})
	for _, want := range []wire.Intent{{Kind: wire.Sell, Item: 2}, {Kind: wire.Buy, Name: "fair"}, {Kind: wire.Accept, Name: "near"}, {Kind: wire.Descend}} {
		if got, _ := next(t, b); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
}

func TestAFollowerGoesWhereItsLeaderIs(t *testing.T) {
	party := func(depth int) wire.Party {
		return wire.Party{Members: []wire.Member{{Name: "pal", Depth: depth}, {Name: "me", Depth: 1}}}
	}
	if got, _ := next(t, shown(Config{}, draw("#########\n#>@....p#\n#########"), party(1))); got != move(wire.East) {
		t.Errorf("on the same floor: got %+v", got)
	}
	if got, _ := next(t, shown(Config{}, draw("#####\n#%... \n#####"), party(2))); got.Kind != wire.Descend {
		t.Errorf("a floor behind: got %+v", got)
	}
}

func TestABotThatKeepsDyingStaysUntilItGainsALevel(t *testing.T) {
	b := shown(Config{}, draw(room))
	for range deathsBeforeTraining {
		dead := draw(room)
		dead.Self.Death = &wire.Death{}
		b.Observe(wire.Update{View: dead})
		b.Observe(wire.Update{View: draw(room)})
	}
	if got, _ := next(t, b); got.Kind == wire.Descend {
		t.Fatal("it went straight down")
	}
	stronger := draw(room)
	stronger.Self.Level++
	b.Observe(wire.Update{View: stronger})
	if got, _ := next(t, b); got.Kind != wire.Descend {
		t.Errorf("a level later: got %+v", got)
	}
}

func TestALoadoutKeepsACureAndAnInterruptAmongTheBestAttacks(t *testing.T) {
	late := ability("late", "enemy", 1, 4, "damage", 99)
	late.Level = 9
	book := []wire.Ability{jab, smash, salve, hush, late, ability("ride", "self", 0, 5, "mount", 50)}
	for i, id := range []string{"weak", "fair", "good"} {
		book = append(book, ability(id, "enemy", 1, 5, "damage", 2+3*i))
	}
	if got, want := loadout(book, 8, nil), []string{"jab", "salve", "hush", "smash", "good", "fair"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
