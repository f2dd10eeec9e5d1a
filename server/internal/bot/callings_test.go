package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

const longRoom = `
	#########
	#....@f.#
	#########`

// arm gives a view's player some abilities at hand, and an attack that repeats from some distance.
func arm(v *wire.View, reach int, slots ...wire.Ability) {
	attack := ability("plink", "enemy", reach, 1, "damage", 2)
	attack.Repeats = true
	v.Self.Sheet.Book, v.Self.Sheet.Slots = []wire.Ability{attack}, [wire.Slots]wire.Ability{}
	copy(v.Self.Sheet.Slots[:], slots)
}

func TestABotWithAQuickBlockStaysAndRaisesItAsTheBlowLands(t *testing.T) {
	raise := ability("raise", "self", 0, 2, "block", 0)
	raise.Effects[0].Duration = wire.Second
	for _, unblockable := range []bool{false, true} {
		v := draw(slam)
		arm(v, 1, raise)
		v.Telegraphs[0].Source = foeID
		v.Actors[0].Lore = &wire.Lore{Abilities: []wire.Ability{{Name: "slam", Unblockable: unblockable}}}
		intent, waited := next(t, shown(Config{}, v))
		blocked := intent == cast(0) && waited > wire.Second && waited < 2*wire.Second
		if blocked == unblockable {
			t.Errorf("unblockable %v: %+v after %d ticks", unblockable, intent, waited)
		}
	}
}

func TestABotReadsWhatItsAbilitiesAskOfIt(t *testing.T) {
	bow := ability("bow", "enemy", 6, 1, "damage", 9)
	bow.MinRange = 2
	roll := ability("roll", "ahead", 1, 5, "teleport", -3)
	flame := ability("flame", "enemy", 1, 1, "damage", 20)
	flame.Effects = append(flame.Effects, wire.Effect{Kind: "resource", Vital: "Heat", Amount: 30, OnSelf: true})
	heated := func(heat int) func(*wire.View) {
		return func(v *wire.View) {
			arm(v, 1, jab, flame)
			v.Self.Vitals = []wire.Vital{{Name: "Heat", Value: heat, Max: 100, Builds: true, Overflows: true}}
		}
	}
	singing := func(health int) func(*wire.View) {
		return func(v *wire.View) {
			verse := func(note string) wire.Ability {
				a := ability(note, "enemy", 5, 2, "damage", 1)
				a.Effects = append(a.Effects, wire.Effect{Kind: "note", Vital: "Song", Note: note})
				return a
			}
			arm(v, 5, verse("Do"), verse("Mi"))
			v.Self.Health, v.Self.Vitals = health, []wire.Vital{{Name: "Song", Max: 2, Builds: true, HoldsNotes: true}}
			v.Self.Sheet.Sequences = []wire.Sequence{
				{Vital: "Song", Orders: []wire.Notes{"Do Mi"}, Ability: ability("mend", "self", 0, 0, "heal", 10)},
				{Vital: "Song", Orders: []wire.Notes{"Mi Do"}, Ability: ability("blast", "enemy", 5, 0, "damage", 10)},
			}
		}
	}
	expectIn(t, map[string]situation{
		"it backs away to use a bow":           {picture: longRoom, set: func(v *wire.View) { arm(v, 6, bow) }, want: move(wire.West)},
		"it rolls away if it can":              {picture: longRoom, set: func(v *wire.View) { arm(v, 6, bow, roll) }, want: cast(1)},
		"it heats up to the brim":              {picture: duel, set: heated(70), want: cast(1)},
		"it does not boil over":                {picture: duel, set: heated(71), want: cast(0)},
		"when hurt it begins the song to heal": {picture: duel, set: singing(50), want: cast(0)},
		"when whole it begins the one to harm": {picture: duel, set: singing(100), want: cast(1)},
	})
}
