package game

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// sampleEffect is the keys of an effect of some kind, as a pack would write them.
func sampleEffect(kind spell.Kind) string {
	samples := map[string]string{
		"ability": `"test_poke"`, "amount": "2", "creature": `"test_frail"`, "duration": `"1s"`, "element": `"fire"`,
		"every": `"1s"`, "flag": `"test_flag"`, "gold": "1", "keyword": `"burning"`, "mark": `"test_mark"`, "note": `"Low"`,
		"quest": `"test_errand"`, "stat": `"armour"`, "terrain": `"oil"`, "text": `"Hello."`, "token": `"test"`, "vital": `"energy"`,
	}
	needs, _ := kind.Keys()
	switch kind {
	case "give", "take":
		needs = []string{"gold"}
	case "note":
		samples["vital"] = `"verses"`
	}
	keys := fmt.Sprintf("kind = %q", kind)
	for _, key := range needs {
		keys += fmt.Sprintf(", %s = %s", key, samples[key])
	}
	return keys
}

// packOfAllEffects has abilities for every kind of effect, by every means of delivery.
func packOfAllEffects(t *testing.T) (pack *Pack, abilities []string) {
	t.Helper()
	const named = `[flag.test_flag]
[quest.test_errand]
name = "Errand"
hidden = true
objectives = [{ kind = "dodge", text = "Dodge" }]
`
	var text strings.Builder
	for _, kind := range spell.Kind("").Words() {
		effect, aim := sampleEffect(spell.Kind(kind)), "enemy"
		if (&spell.Effect{Kind: spell.Kind(kind)}).Has(spell.OnDead) {
			aim = "fallen"
		}
		for i, means := range []string{"", `cast_time = "500ms"`} {
			id := fmt.Sprint("test_", kind, i)
			abilities = append(abilities, id)
			fmt.Fprintf(&text, "[ability.%s]\nname = \"Test\"\naim = %q\n%s\n", id, aim, means)
			fmt.Fprintf(&text, "effects = [{ %s }, { %[1]s, on_self = true }]\n", effect)
		}
	}
	return packWith(t, testCast+named+text.String()), abilities
}

// A trap or a room may be given any effect, even one that was meant for a caster.
func TestACastWithNoCasterMayHaveAnyEffectAndLeavesBystandersAlone(t *testing.T) {
	pack, abilities := packOfAllEffects(t)
	for _, id := range abilities {
		t.Run(id, func(t *testing.T) {
			s := field{newStageIn(t, pack, 1, "A....d....>\n...........\n..........B")}
			for _, culprit := range []wire.CharacterID{0, ada} {
				for _, target := range []ecs.Entity{0, s.body(ada), s.actors['d']} {
					cause := spell.Cause{Name: "a trap", At: wire.Point{X: 1}, Player: culprit}
					s.settle(func() { s.systems.caster.CastFrom(cause, pack.defs.Abilities.Get(id), target, nil) })
					s.wait(wire.Second)
				}
			}
			s.wantAt(bob, 10, 2)
			equal(t, "whether Bob is hurt", s.hurt(s.body(bob)), false)
		})
	}
}

func TestATeleportWithNoCasterMovesWhoeverSetItOff(t *testing.T) {
	pack := packWith(t, "[ability.test_hop]\nname = \"Hop\"\neffects = [{ kind = \"teleport\", amount = 2 }]")
	s := field{newStageIn(t, pack, 1, ".A....>")}
	s.settle(func() {
		s.systems.caster.CastFrom(spell.Cause{Name: "a plate", Player: ada}, pack.defs.Abilities.Get("test_hop"), s.body(ada), nil)
	})
	s.wantAt(ada, 3, 0)
}

func TestATeleportPassesALockOnlyWithItsKey(t *testing.T) {
	v := peopledWorkshop(t, ada)
	door := v.tile("D")
	blinksIn := func() bool {
		v.walk(ada, beside(door), anywhere, 0)
		outside := v.at(ada)
		v.aim(ada, "blink", door.X, door.Y)
		return v.at(ada) != outside
	}
	equal(t, "whether she gets in without it", blinksIn(), false)
	v.work(ada, "k")
	equal(t, "whether she gets in with it", blinksIn(), true)
}
