package spell

import (
	"cmp"
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

func TestEveryKindOfEffectGivesItsActionAndIsCounted(t *testing.T) {
	aura := func(kind Kind, amount int, harmful bool) call {
		return called("AddAura", 'n', Aura{Ability: "test", Kind: kind, Stat: "str", Amount: amount, Every: 2, Duration: 10, Harmful: harmful})
	}
	wants := map[Kind]call{
		"damage": called("Strike", 'n', 3, false), "heal": called("Heal", 'n', 3), "mend": called("CloseWounds", 'n', 3),
		"damage_over_time": aura("damage_over_time", 3, true), "heal_over_time": aura("heal_over_time", 3, false),
		"shield": aura("shield", 3, false), "bonus": aura("bonus", 3, false), "mount": aura("mount", 3, false),
		"stun": aura("stun", 0, true), "root": aura("root", 0, true), "slow": aura("slow", 3, true),
		"resource": called("Adjust", 'n', "energy", 3), "proxy": called("CastAt", 'n', "next", 1),
		"knock_back": called("Shove", 'n', wire.East, 3), "interrupt": called("Interrupt", 'n'), "taunt": called("Taunt", 'n'),
		"teleport": called("Teleport", wire.Point{X: 4}), "summon": called("Summon", "imp", 3, 10), "taxi": called("Recall"),
		"element": called("Touch", []wire.Point{{X: 2}}, "fire"), "terrain": called("Lay", []wire.Point{{X: 2}}, Layer{Terrain: "oil", Lasts: 10}),
		"flag": called("SetFlag", 'n', "seen", 3, false), "say": called("Say", 'n', "Boo."), "give": called("Give", 'n', Gift{Item: "egg"}),
		"mark": called("Mark", "steps", []wire.Point{{X: 2}}), "unmark": called("Unmark", "steps"), "shout": called("Shout", "Boo."),
		"take": called("Take", 'n', Price{Item: "egg", Count: 3}), "start_quest": called("StartQuest", 'n', ""), "finish_quest": called("FinishQuest", 'n', Questing{}),
		"revive": called("Revive", 'D', 3), "quest_credit": called("Credit", "bell"),
		"spawn": called("Spawn", "imp", 3, 10), "raise": called("Raise", 3, 10), "steal": called("Steal", 'n', 3), "flee": aura("flee", 0, true),
		"keyword": called("AddAura", 'n', Aura{Ability: "test", Kind: "keyword", Keyword: "wet", Amount: 3, Every: wire.Second, Duration: 10, Harmful: true}),
		"block":   aura("block", 0, false), "guard": aura("guard", 0, false), "rush": called("Rush", wire.East, 3, 10),
		"note": called("SetNotes", "energy", "Do"), "remove_keyword": called("RemoveKeyword", 'n', "wet"), "refresh": called("Refresh", "", 10),
	}
	equal(t, "kinds", len(Kind("").Words()), len(wants))
	for kind, want := range wants {
		s := draw("DAn...")
		s.fighters['D'].Health, s.fighters['n'].Casting = 0, true
		s.fighters['n'].Keywords, s.rules.Keywords = []string{"wet"}, map[string]*Keyword{"wet": {ID: "wet"}}
		s.fighters['A'].Pools, s.rules.Vitals = stats.Pools{{ID: "energy", Max: 3}}, map[string]*stats.Vital{"energy": {}}
		a := &Ability{ID: "test", Aim: cmp.Or(map[Kind]Aim{"revive": AtFallen}[kind], AtEnemy), Range: 1, Effects: []Effect{{
			Kind: kind, Amount: formula("level"), Duration: 10, Every: 2, Telling: Telling{Flag: "seen", Text: "Boo.", Item: "egg"},
			Mark: "steps", Stat: "str", Vital: "energy", Note: "Do", Ability: "next", Creature: "imp", Token: "bell", Element: "fire", Terrain: "oil", Keyword: "wet",
		}}}
		out := s.land(a, s.begin(t, a, 0))
		if len(out.Actions) != 1 || run(out.Actions[0]).call != want || !slices.Equal(out.Runs, []Run{{kind, 1}}) {
			t.Errorf("%s: got %+v, want %+v", kind, out, want)
		}
	}
}

// only lands one effect on n, and says what it did.
func only(t *testing.T, s *drawn, kind Kind, amount string) recorder {
	t.Helper()
	a := &Ability{Aim: AtEnemy, Range: 7, Effects: []Effect{{Kind: kind}}}
	if amount != "" {
		a.Effects[0].Amount = formula(amount)
	}
	out := s.land(a, s.begin(t, a, 'n'))
	if !slices.Equal(out.Runs, []Run{{kind, len(out.Actions)}}) {
		t.Errorf("runs of %s: %+v", kind, out)
	}
	return run(append(out.Actions, nil)[0])
}

func TestAnEffectWithNoTargetIsStillCounted(t *testing.T) {
	s := draw("A..n")
	a := &Ability{Aim: AtSelf, Area: &telegraph.Shape{Kind: telegraph.Circle, Radius: 1}}
	a.Effects = append(blow(), Effect{Kind: "heal", Amount: formula("1"), OnSelf: true})
	out := s.land(a, s.begin(t, a, 0))
	if !slices.Equal(out.Runs, []Run{{"damage", 0}, {"heal", 1}}) || len(out.Actions) != 1 || run(out.Actions[0]).call != called("Heal", 'A', 1) {
		t.Errorf("got %+v", out)
	}
	equal(t, "interrupting the idle", only(t, s, "interrupt", "").call, "")
	equal(t, "reviving the living", only(t, s, "revive", "50").call, "")
}

func TestTheSteadfastShrugOffControl(t *testing.T) {
	s := draw("An.")
	s.fighters['n'].Steadfast = true
	for _, kind := range []Kind{"stun", "root", "slow", "knock_back"} {
		equal(t, string(kind), only(t, s, kind, "1").call, "")
	}
}

func TestAmountsStayWithinReason(t *testing.T) {
	s := draw("A.n")
	equal(t, "damage", only(t, s, "damage", "-5").call, called("Strike", 'n', 0, false))
	equal(t, "heal", only(t, s, "heal", "-5").call, called("Heal", 'n', 0))
	equal(t, "push", only(t, s, "knock_back", "99").call, called("Shove", 'n', wire.East, wire.SightRadius))
	equal(t, "pull", only(t, s, "knock_back", "-99").call, called("Shove", 'n', wire.West, 2))
	equal(t, "summon", only(t, s, "summon", "99").call, called("Summon", "", MaxSummons, 0))
	equal(t, "slow", only(t, s, "slow", "100").aura.Amount, 90)
	equal(t, "a negative bonus is harmful", only(t, s, "bonus", "-1").aura.Harmful, true)
}

func TestACriticalHitIsLarger(t *testing.T) {
	s := draw("An")
	s.rules = Rules{CritChance: formula("100"), CritPercent: 150}
	equal(t, "hit", only(t, s, "damage", "10").call, called("Strike", 'n', 15, true))
}

func TestTeleportPassesBodiesButNotWalls(t *testing.T) {
	to := func(x int) call { return called("Teleport", wire.Point{X: x}) }
	equal(t, "to a wall", only(t, draw("An.#.."), "teleport", "5").call, to(2))
	equal(t, "short of a body", only(t, draw("A.n."), "teleport", "2").call, to(1))
	equal(t, "backward", only(t, draw("...An"), "teleport", "-2").call, to(1))
	equal(t, "no room", only(t, draw("An#."), "teleport", "3").call, "")
	equal(t, "a leap", only(t, draw("A...n."), "teleport", "").call, to(3))
	equal(t, "a leap to the far side", only(t, draw("A..mn."), "teleport", "").call, to(5))
	equal(t, "a leap with no room", only(t, draw("A..mn"), "teleport", "").call, "")
}

func TestAProxyThatCastsItselfStopsAtTheLimit(t *testing.T) {
	s := draw("An")
	a := &Ability{ID: "echo", Aim: AtEnemy, Range: 1, Effects: []Effect{{Kind: "proxy", Ability: "echo"}}}
	cast := s.begin(t, a, 0)
	for depth := 1; depth <= MaxProxyDepth; depth++ {
		equal(t, "proxy", run(s.land(a, cast).Actions[0]).call, called("CastAt", 'n', "echo", depth))
		cast.Depth = depth
	}
	equal(t, "the last run", s.land(a, cast).Runs[0], Run{"proxy", 0})
}

func TestOnlyPulsingAurasStackAndOnlyByCaster(t *testing.T) {
	shout, poison := Aura{Ability: "shout", Kind: "bonus", Stat: "str"}, Aura{Ability: "poison", Kind: "damage_over_time", Every: 2}
	equal(t, "another's shout", shout.Renews(shout, false), true)
	equal(t, "one's own poison", poison.Renews(poison, true), true)
	equal(t, "another's poison", poison.Renews(poison, false), false)
	equal(t, "another stat", shout.Renews(Aura{Ability: "shout", Kind: "bonus", Stat: "con"}, true), false)
}

func TestTheStrongestSlowAndMountSetThePace(t *testing.T) {
	var c Condition
	equal(t, "usual", c.Pace(6), 6)
	c.Add(Aura{Kind: "slow", Amount: 50})
	c.Add(Aura{Kind: "slow", Amount: 20})
	equal(t, "slowed", c.Pace(6), 12)
	c.Add(Aura{Kind: "mount", Amount: 200})
	equal(t, "slowed and mounted", c.Pace(6), 4)
	equal(t, "marks", c.Marks, wire.Slowed|wire.Mounted)
}
