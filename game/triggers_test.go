package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// triggerStage has Ada beside a dummy, and a creature `it` with some triggers, on the sign x.
func triggerStage(t *testing.T, triggers, more, drawing string) (*stage, *state.Health) {
	t.Helper()
	pack := packWith(t, testCast+more+"\n[creature.it]\nextends = \"test_dummy\"\nname = \"thing\"\nstats = { max_hp = 100, power = 9 }\ntriggers = ["+triggers+"]\n")
	s := newStageIn(t, pack, 2, drawing)
	s.actors['x'] = s.systems.spawner.Spawn(state.Post{Kind: "it", Home: s.marks['x']}, wire.Creature)
	s.wait(5 * wire.Second) // until arriving gives no more safety
	return s, s.stores.Healths.Get(s.actors['x'])
}

// strike has Ada land a direct hit on the creature.
func (s *stage) strike(amount int) {
	from := s.stores.Bodies.Source(s.stores.Players.ByID[ada])
	s.systems.out.Reset()
	s.systems.damage.Hurt(s.actors['x'], combat.Hit{From: from, Ability: "strike", Amount: amount, Direct: true})
	s.stores.World.Dispatch()
	s.keep(s.finish())
}

func (s *stage) timesSaid(who wire.CharacterID, text string) (times int) {
	for _, line := range s.logs[who] {
		if strings.Contains(line, text) {
			times++
		}
	}
	return times
}

func TestATriggerFiresIfItsConditionHoldsAndNoMoreOftenThanItSays(t *testing.T) {
	s, _ := triggerStage(t, `
		{ on = "hurt", do = [{ kind = "say", text = "Always." }] },
		{ on = "hurt", cooldown = "3s", do = [{ kind = "say", text = "Seldom." }] },
		{ on = "hurt", if = "self.health_percent < 50 and other.player", once = true, do = [{ kind = "say", text = "Once." }] },
		{ on = "hurt", if = "other.burning or other.level > 1", do = [{ kind = "say", text = "Never." }] },
	`, "", "Ax")
	for hit := range 8 {
		s.strike(10)
		equal(t, "the trigger at half health", s.timesSaid(ada, "Once."), min(1, (hit+1)/6))
		s.wait(wire.Second)
	}
	for text, want := range map[string]int{"Always.": 8, "Seldom.": 3, "Never.": 0} {
		equal(t, text, s.timesSaid(ada, text), want)
	}
}

func TestAllConditionsOfAnOccasionAreTestedBeforeAnyTriggerActs(t *testing.T) {
	s, _ := triggerStage(t, `
		{ on = "hurt", if = "not lit", do = [{ kind = "flag", flag = "lit" }] },
		{ on = "hurt", if = "lit", do = [{ kind = "flag", flag = "lit", amount = 0 }] },
	`, "[flag.lit]", "Ax")
	for _, want := range []int{1, 0, 1} {
		s.strike(1)
		s.wait(1)
		equal(t, "the flag", s.stores.Script.Flags["lit"], want)
	}
}

func TestADeadCreaturesTriggersCastFromWhereItFellWithItsStats(t *testing.T) {
	s, _ := triggerStage(t, `
		{ on = "death", ability = "test_burst" },
		{ on = "death", do = [{ kind = "spawn", creature = "test_frail", amount = 2, duration = "1m", after = "2s" }] },
	`, `
		[ability.test_burst]
		name = "Burst"
		aim = "self"
		cast_time = "1.5s"
		area = { shape = "square", radius = 1 }
		effects = [{ kind = "damage", amount = "power" }]
	`, "A...xd\n......")
	s.strike(100)
	equal(t, "telegraphs", len(s.View(ada).Telegraphs), 1)
	s.wait(2*wire.Second + 1)
	equal(t, "its neighbour's health", s.stores.Healths.Get(s.actors['d']).Value, 1000-9)
	equal(t, "creatures", s.stores.Creatures.Len(), 3)
}

func TestACharactersFlagAndWhatEarnedItAreSavedTogetherAndCarriedAlong(t *testing.T) {
	s, _ := triggerStage(t, `{ on = "hurt", if = "not paid", do = [
		{ kind = "flag", flag = "paid" }, { kind = "give", item = "spoon", gold = 5 },
	] }`, "[flag.paid]\nscope = \"character\"", "BAx")
	s.strike(1)
	gained := s.systems.out.Gained
	if len(gained) != 1 || gained[0].Flags["paid"] != 1 || gained[0].Gold != 5 || !carries(&gained[0], "spoon") {
		t.Fatalf("saved %+v", gained)
	}
	saved := gained[0]
	s.wait(1)
	s.strike(1)
	equal(t, "gold", s.self(ada).Sheet.Gold, 5)
	other, _ := s.Character(bob)
	equal(t, "Bob's flags", len(other.Flags), 0)

	elsewhere := newStage(t, "...")
	elsewhere.apply(Input{Kind: Join, Character: &saved})
	kept, _ := elsewhere.Character(ada)
	equal(t, "the flag under a pack that lacks it", kept.Flags["paid"], 1)
}

func carries(c *Character, kind string) bool {
	return slices.ContainsFunc(c.Items, func(item Item) bool { return item.Kind == kind })
}

func TestGearDoesEffectsAndTimePassesForThoseInAFight(t *testing.T) {
	s, health := triggerStage(t, `{ on = "time", every = "2s", do = [{ kind = "say", text = "Tick." }] }`, `
		[item.test_thorn]
		name = "thorn"
		slot = "ring"
		triggers = [{ on = "hit", do = [{ kind = "damage", amount = 2 }, { kind = "say", text = "Prick." }] }]
	`, "Ax")
	equal(t, "ticks at peace", s.timesSaid(ada, "Tick."), 0)
	player := s.stores.Players.ByID[ada]
	s.systems.bags.Give(player, "test_thorn", Cause{})
	bag := s.self(ada).Sheet.Bag
	s.do(ada, wire.Intent{Kind: wire.UseItem, Item: bag[slices.IndexFunc(bag, func(i wire.Item) bool { return i.Kind == "test_thorn" })].ID})
	s.strike(1)
	equal(t, "pricks, though the trigger's own blow is a hit", s.timesSaid(ada, "Prick."), 1)
	if lost := 100 - health.Value; lost < 3 || lost > 4 { // it may be critical
		t.Errorf("it lost %d", lost)
	}
	s.wait(5 * wire.Second)
	equal(t, "ticks", s.timesSaid(ada, "Tick."), 3)
}

func TestAStepFiresNoMoreThanItsShareOfTriggers(t *testing.T) {
	s, _ := triggerStage(t, `{ on = "hurt", do = [{ kind = "say", text = "Ow." }] }`, "", "Ax")
	s.stores.Script.Fired, s.stores.Script.FiredIn = trigger.MaxPerStep, s.Now()
	s.strike(1)
	equal(t, "firings past the limit", s.timesSaid(ada, "Ow."), 0)
	s.wait(1)
	s.strike(1)
	equal(t, "firings in the next step", s.timesSaid(ada, "Ow."), 1)
}
