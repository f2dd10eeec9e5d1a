package bot

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestACarefulBotAnswersWhatACreatureAsks(t *testing.T) {
	heave := ability("heave", "enemy", 1, 5, "knock_back", 2)
	windingUp := func(v *wire.View) {
		v.Actors[0].Windup = &wire.Windup{Name: "slam", Start: v.Now, Land: v.Now + 40, Heavy: true}
	}
	dart := func(v *wire.View) {
		v.Projectiles = []wire.Projectile{{Name: "dart", Hostile: true, Start: v.Now, Pace: 6, Path: []wire.Point{{X: 4, Y: 1}, {X: 3, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 1}}}}
	}
	expectIn(t, map[string]situation{
		"it keeps its hardest blow while a heavy attack winds up": {picture: duel, set: windingUp, want: cast(0)},
		"it spends that blow on the opening": {picture: duel, want: cast(1), set: func(v *wire.View) {
			v.Actors[0].OpenUntil = v.Now + wire.Second
		}},
		"it sidesteps a shot":        {picture: "#######\n#@...f#\n#.#####\n#######", set: dart, want: move(wire.South)},
		"a masher walks into a shot": {picture: "#######\n#@...f#\n#.#####\n#######", set: dart, cfg: Config{Style: Mash}, want: move(wire.East)},
		"it goes round a shield": {picture: "#####\n#...#\n#@f.#\n#####", want: move(wire.North), set: func(v *wire.View) {
			v.Actors[0].Guarded, v.Actors[0].Facing = true, wire.West
		}},
		"it spends its interrupt on a shield that it cannot get round": {picture: duel, want: cast(3), set: func(v *wire.View) {
			kick := ability("kick", "enemy", 1, 6, "damage", 3)
			kick.Unblockable, kick.Effects = true, append(kick.Effects, wire.Effect{Kind: "interrupt"})
			v.Self.Sheet.Slots[3], v.Actors[0].Lore = kick, &wire.Lore{Abilities: []wire.Ability{{Interruptible: true}}}
			v.Actors[0].Guarded, v.Actors[0].Facing = true, wire.West
		}},
		"it shoves a foe into a pit": {picture: "#####\n#@f_#\n#####", want: cast(3), set: func(v *wire.View) { v.Self.Sheet.Slots[3] = heave }},
		"it steps round to line up a shove": {picture: `
			#######
			#.....#
			#..@..#
			#._f..#
			#.....#
			#.....#
			#######`, want: move(wire.East), set: func(v *wire.View) { v.Self.Sheet.Slots = [wire.Slots]wire.Ability{heave} }},
		"it uses a keyword that its foe has": {picture: duel, want: cast(0), set: func(v *wire.View) {
			v.Self.Sheet.Slots[0].Effects = []wire.Effect{{Kind: "damage", Amount: 3}, {Kind: "damage", Amount: 20, IfTarget: "wet"}}
			v.Actors[0].Conditions = &wire.Conditions{List: []wire.Condition{{Keyword: "wet"}}}
		}},
		"it counts on no keyword that its foe lacks": {picture: duel, want: cast(1), set: func(v *wire.View) {
			v.Self.Sheet.Slots[0].Effects = []wire.Effect{{Kind: "damage", Amount: 3}, {Kind: "damage", Amount: 20, IfTarget: "wet"}}
		}},
		"it throws a bomb at a boss from a quick slot": {picture: duel, want: wire.Intent{Kind: wire.UseQuick, Slot: 1}, set: func(v *wire.View) {
			bomb := wire.Item{ID: 5, Kind: "bomb", Casts: new(ability("boom", "enemy", 5, 0, "damage", 20))}
			v.Self.Sheet.Bag, v.Self.Sheet.Quick[1], v.Actors[0].Lore = []wire.Item{bomb}, &bomb, &wire.Lore{Rank: "boss"}
		}},
		"it joins a circle that is to be shared": {picture: "#######\n#!!.@f#\n#######", want: move(wire.West), set: func(v *wire.View) {
			v.Telegraphs[0].Shared = true
		}},
		"it outruns its tether": {picture: "########\n#....*f#\n########", want: move(wire.West), set: func(v *wire.View) {
			v.Telegraphs[0].Source, v.Telegraphs[0].Tethered, v.Telegraphs[0].Reach = foeID, selfID, 3
		}},
		"it stands in a friend's tether": {picture: "#######\n#p!!!f#\n#...@.#\n#######", want: move(wire.North), set: func(v *wire.View) {
			v.Telegraphs[0].Source, v.Telegraphs[0].Tethered, v.Telegraphs[0].Hostile = foeID, friendID, false
		}},
	})
}

func TestEveryStyleKeepsOutOfHarmfulGround(t *testing.T) {
	for _, style := range Styles() {
		t.Run(style.String(), func(t *testing.T) {
			cfg := Config{Style: style}
			expectIn(t, map[string]situation{
				"on its way to a foe":    {picture: "######\n#@^.f#\n#....#\n######", cfg: cfg, want: move(wire.South)},
				"on its way to stairs":   {picture: "#####\n#@^>#\n#...#\n#####", cfg: cfg, want: move(wire.South)},
				"unless there is no way": {picture: "#####\n#@^>#\n#####", cfg: cfg, want: wire.Intent{Kind: wire.Move, Dir: wire.East, Fresh: true}},
				"when it stands in some": {picture: "#####\n#@^^#\n#####", cfg: cfg, want: move(wire.West), set: func(v *wire.View) { v.Self.At.X++ }},
			})
		})
	}
}

func TestABotGoesOnAcrossHarmThatItChoseToEnter(t *testing.T) {
	const ford = "#######\n#@^^^>#\n#######"
	b := shown(Config{}, draw(ford))
	for x := 2; x <= 4; x++ {
		if got, _ := next(t, b); got.Dir != wire.East {
			t.Fatalf("before column %d it does %+v", x, got)
		}
		v := draw(ford)
		v.Self.At.X, v.Now = x, b.senses.now
		b.Observe(wire.Update{View: v})
	}
}

func TestABotStaysWithABossThatItHasLostSightOf(t *testing.T) {
	v := draw("#########\n#>.@...f#\n#########")
	v.Actors[0].Lore = &wire.Lore{Rank: "boss"}
	b := shown(Config{}, v)
	next(t, b)
	v = v.Clone()
	v.Actors, v.Now = nil, b.senses.now
	b.Observe(wire.Update{View: v})
	if got, _ := next(t, b); got != move(wire.East) {
		t.Errorf("got %+v, want a step toward where it was", got)
	}
}

func TestABotLeavesAFoeThatItCannotReach(t *testing.T) {
	expectIn(t, map[string]situation{"across a pit": {picture: "#######\n#>@__f#\n#######", want: move(wire.West)}})
}

func TestAMasherPressesItsKeysInTurn(t *testing.T) {
	v := draw("####\n#@.#\n#.f#\n####")
	b := shown(Config{Style: Mash}, v)
	for _, slot := range []int{0, 1, 2, 0} {
		if got, _ := next(t, b); got != cast(slot) {
			t.Fatalf("got %+v, want slot %d", got, slot)
		}
	}
}

func TestABotOnASlowLinkCountsTheStepsThatItHasSent(t *testing.T) {
	b := shown(Config{}, draw("########\n#*!..###\n########"))
	b.senses.roundTrip, b.senses.me.Health, b.senses.me.ReadyAt[2] = 12, 10, 999 // so it rests once it is clear
	steps := 0
	for range wire.Second {
		if intent, _ := b.Tick(); intent.Kind == wire.Move {
			steps++
		}
	}
	if steps != 2 {
		t.Errorf("it took %d steps to leave two marked tiles", steps)
	}
}
