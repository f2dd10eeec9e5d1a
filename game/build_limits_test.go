package game

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

var randomBuilds = flag.Int("builds", 2, "how many seeds the test of random builds tries")

// someBuild is a character of the top level with any calling, and any boons and affixes.
func someBuild(r *rand.Rand, pack *content.Pack, who wire.CharacterID) Character {
	c, calling := NewCharacter(who, fmt.Sprint("Player", who)), oneOf(r, pack.Callings.List...)
	c.Level, c.Calling, c.Gold = pack.Experience.MaxLevel, calling.Key, 5000
	var build record.Build
	for slot := range build.Slots {
		build.Slots[slot] = oneOf(r, calling.Book...)
	}
	for _, i := range r.Perm(len(pack.Boons.List)) { // those past what is earned do nothing
		if b := pack.Boons.List[i]; len(b.Callings) == 0 || slices.Contains(b.Callings, calling.ID) {
			build.Boons = append(build.Boons, b.ID)
		}
	}
	record.SetBuild(&c, calling.Key, build)
	for i, slot := range pack.Goods.Slots {
		kinds := slices.DeleteFunc(slices.Clone(pack.Items.List), func(kind *loot.Item) bool { return kind.Slot != slot })
		c.Items = append(c.Items, Item{
			ID: wire.ItemID(int(who)<<20 + i), Kind: oneOf(r, kinds...).ID, Worn: slot, Level: 1 + r.IntN(c.Level),
			Affixes: oneOf(r, pack.Affixes.List...).ID + " " + oneOf(r, pack.Affixes.List...).ID,
		})
	}
	return c
}

func TestRandomBuildsKeepEveryInvariantAndReplayAlike(t *testing.T) {
	pack, fired := DefaultPack(), map[string]bool{}
	for seed := range uint64(*randomBuilds) {
		zone, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 7 - int(seed%3), Copy: 1}, Seed: seed, Luck: seed + 200})
		if err != nil {
			t.Fatal(err)
		}
		s := newSimulation(t, zone, seed, map[string]int{})
		foes := slices.DeleteFunc(zone.Survey().Actors, func(a wire.Actor) bool { return a.Kind != wire.Creature })
		for who := wire.CharacterID(1); who <= simulatedPlayers; who++ {
			c := someBuild(s.random, pack.defs, who)
			c.Depth, c.Deepest, c.At, c.SafetyIn = zone.spec.ID.Depth, zone.spec.ID.Depth, new(oneOf(s.random, foes...).At), wire.Second
			s.take(&Input{Kind: Join, Character: &c})
		}
		for s.Now() < 15*wire.Second {
			who := wire.CharacterID(1 + s.random.IntN(simulatedPlayers))
			intent := s.sensibleIntent(s.View(who))
			intent.Kind = oneOf(s.random, wire.Cast, wire.Cast, wire.Cast, wire.Move, wire.Wake)
			for _, in := range []*Input{{Kind: Act, Who: who, Intent: intent}, nil} {
				s.take(in)
				for _, event := range s.output.Events {
					if event.Verb == "cast" && strings.Contains(event.Detail, ".triggers.") {
						fired[event.Detail] = true
					}
				}
			}
		}
		wantFaithful(t, s.journal)
	}
	if len(fired) < 12 {
		t.Errorf("play has grown too tame: only these triggers fired: %v", fired)
	}
}

// everything is all the triggers that a calling could ever have, at once and sure to fire.
func everything(pack *content.Pack, calling *content.Calling) (all loot.Powers) {
	for _, b := range pack.Boons.List {
		if len(b.Callings) == 0 || slices.Contains(b.Callings, calling.ID) {
			all.Triggers, all.Swaps = append(all.Triggers, b.Triggers...), append(all.Swaps, b.Swaps...)
		}
	}
	for _, affix := range pack.Affixes.List {
		all.Triggers = append(all.Triggers, affix.Triggers...)
	}
	for i := range all.Triggers {
		all.Triggers[i].Chance = 100
	}
	all.Bonuses = map[string]int{"haste": 100, "crit": 100}
	return all
}

// Nobody can have every boon and affix, so what holds of them all holds of any few.
func TestNoCombinationOfPowersGivesEndlessDamageOrSafety(t *testing.T) {
	const fight, lull = 30 * wire.Second, 30 * wire.Second
	pack := drillPack(t, "")
	for _, calling := range pack.defs.Callings.List {
		d := newDrill(t, pack, calling, everything(pack.defs, calling))
		clear(d.stores.Cooldowns.Get(d.ada).ReadyAt)
		revive := func() {
			for e := range d.stores.Healths.All() {
				d.leave(e, 90)
			}
			d.wait(1)
		}
		open := wire.Tick(0) // for how long the foe could have hurt Ada
		for d.Now() < fight {
			for _, id := range calling.Book {
				if !pack.defs.Abilities.Get(id).Peaceful && id != "recall" {
					d.behind(func() { _ = d.systems.caster.Cast(d.ada, d.systems.book.Actual(d.ada, id), d.foe) }) // most are not ready
				}
			}
			if mine := d.stores.Stats.Get(d.ada); !d.stores.Stats.Get(d.foe).Stunned() {
				d.cast(d.foe, "test_tap", d.ada)
				if !mine.Block && !mine.Guard {
					open++
				}
			}
			revive()
		}
		t.Logf("%s was open to attack for %d%% of the fight", calling.ID, 100*open/fight)
		if open < fight/10 {
			t.Errorf("%s was open to attack for only %d steps of %d", calling.ID, open, fight)
		}

		d.stores.Players.Get(d.ada).Attacking = false
		for range lull {
			revive()
		}
		d.events = nil
		d.wait(5 * wire.Second)
		if i := slices.IndexFunc(d.events, func(e wire.ZoneEvent) bool { return e.Verb == "hit" }); i >= 0 {
			t.Errorf("long after %s stopped fighting: %+v", calling.ID, d.events[i])
		}
	}
}

func TestNoRoundOfBuyingRerollingAndSellingGainsGold(t *testing.T) {
	pack, d := DefaultPack().defs, dice.New(1, "test")
	rules, table := &pack.Goods, loot.Table{Fine: 50, Rare: 50}
	for _, kind := range pack.Items.List {
		if rules.Worth(kind.Price) > kind.Price {
			t.Errorf("%s sells for more than it costs", kind.ID)
		}
		for level := range pack.Experience.MaxLevel {
			item := record.Dropped(table.Improve(loot.Drop{Item: kind.ID}, kind, 1+level, pack.Affixes.List, d))
			before := record.Instance(pack, item)
			for i, old := range before.Affixes {
				affixes := slices.Clone(before.Affixes)
				affixes[i] = before.Reroll(old, pack.Affixes.List, d)
				if affixes[i] == nil {
					t.Fatalf("a smith can do nothing with the %s", before.Name)
				}
				if after := rules.Instance(kind, before.Level, affixes); rules.Worth(after.Price)-rules.Worth(before.Price) >= rules.RerollPrice(before) {
					t.Errorf("it pays to turn the %s into the %s, and sell it", before.Name, after.Name)
				}
			}
		}
	}
	for _, calling := range pack.Callings.List {
		for _, trig := range everything(pack, calling).Triggers {
			for _, step := range trig.Do {
				if step.Kind == "give" {
					t.Errorf("%s gives something for nothing", trig.ID)
				}
			}
		}
	}
}

func TestARecordOfTheFirstReleaseFindsItsBoonsWaiting(t *testing.T) {
	const stored = `{"version":1,"id":65,"name":"Ada","level":9,"depth":1,"slots":["strike","kick","","","",""],"experience":17,"kills":12}`
	var c Character
	if err := json.Unmarshal([]byte(stored), &c); err != nil {
		t.Fatal(err)
	}
	s := newStage(t, "...")
	s.apply(Input{Kind: Join, Character: &c})
	equal(t, "the calling, and slot 2", s.build().Calling.ID+" "+s.self(ada).Sheet.Slots[1].ID, "pilgrim kick")
	for waiting := 4; waiting > 0; waiting-- {
		equal(t, "waiting, and on offer", [2]int{s.build().Waiting, len(s.build().Offer)}, [2]int{waiting, 3})
		s.ask(ada, wire.ChooseBoon, s.build().Offer[0].ID)
	}
	equal(t, "held, and on offer", [2]int{len(s.build().Boons), len(s.build().Offer)}, [2]int{4, 0})
}

func TestAnItemKeepsItsAffixesThroughADropARollACrashAndTheMail(t *testing.T) {
	s := newMarket(t, affixes+`
		[loot.prize]
		drops = [{ item = "sword", level = 3, affixes = ["keen", "sparks"] }]
		[creature.ram]
		extends = "goat"
		loot = ["prize"]`, "AxB")
	s.actors['x'] = s.systems.spawner.Spawn(state.Post{Kind: "ram", Home: s.marks['x']}, wire.Creature)
	s.band(wire.NeedGreed, ada, bob)
	s.fell('x', ada, bob)
	stakes := s.View(ada).Stakes
	whole := func(what string, item Item) {
		t.Helper()
		equal(t, what, fmt.Sprint(item.Kind, " ", item.Level, " ", item.Affixes), "sword 3 keen sparks")
	}

	s.handle(bob, wire.Pass, stakes[0].Item.ID)
	saved := s.handle(ada, wire.Need, stakes[0].Item.ID).Gained // all that a crash would leave
	whole("what was saved on winning", saved[0].Items[0])

	s.handle(ada, wire.DropItem, stakes[0].Item.ID)
	s.ask(ada, wire.Use, "")
	c, _ := s.Character(ada)
	whole("what was dropped and taken again", c.Items[0])

	s.handle(bob, wire.Need, stakes[1].Item.ID)
	s.apply(Input{Kind: Drop, Who: bob})
	s.until("Bob to go", func() bool { return s.View(bob) == nil })
	s.handle(ada, wire.Pass, stakes[1].Item.ID)
	whole("what was mailed", s.letters[0].Item)
}
