package spell

import (
	"cmp"
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

func TestEveryKindOfEffectGivesItsActionAndIsCounted(t *testing.T) {
	aura := func(kind Kind, amount int, harmful bool) Action {
		return Enchant{'n', Aura{Ability: "test", Kind: kind, Stat: "str", Amount: amount, Every: 2, Duration: 10, Harmful: harmful}}
	}
	wants := map[Kind]Action{
		KindDamage: Damage{Target: 'n', Amount: 3}, KindHeal: Heal{'n', 3},
		KindDamageOverTime: aura(KindDamageOverTime, 3, true), KindHealOverTime: aura(KindHealOverTime, 3, false),
		KindShield: aura(KindShield, 3, false), KindBonus: aura(KindBonus, 3, false), KindMount: aura(KindMount, 3, false),
		KindStun: aura(KindStun, 0, true), KindRoot: aura(KindRoot, 0, true), KindSlow: aura(KindSlow, 3, true),
		KindResource: Adjust{'n', "energy", 3}, KindProxy: Proxy{"next", 'n', 1},
		KindKnockBack: Shove{'n', wire.East, 3}, KindInterrupt: Interrupt{'n'}, KindTaunt: Taunt{'n'},
		KindTeleport: Teleport{wire.Point{X: 4}}, KindSummon: Summon{"imp", 3, 10}, KindTaxi: Taxi{},
		KindRevive: Revive{'D', 3}, KindQuestCredit: Credit{"bell"},
	}
	equal(t, "kinds", len(Kind("").Words()), len(wants))
	for kind, want := range wants {
		s := draw("DAn...")
		s.fighters['D'].Health, s.fighters['n'].Casting = 0, true
		a := &Ability{ID: "test", Aim: cmp.Or(map[Kind]Aim{KindRevive: AtFallen}[kind], AtEnemy), Range: 1, Effects: []Effect{{
			Kind: kind, Amount: formula("level"), Duration: 10, Every: 2,
			Stat: "str", Vital: "energy", Ability: "next", Creature: "imp", Token: "bell",
		}}}
		out := s.land(a, s.begin(t, a, 0))
		if !slices.Equal(out.Actions, []Action{want}) || !slices.Equal(out.Runs, []Run{{kind, 1}}) {
			t.Errorf("%s: got %+v, want %+v", kind, out, want)
		}
	}
}

// only lands one effect on n, and gives its action or nil.
func only(t *testing.T, s *drawn, kind Kind, amount string) Action {
	t.Helper()
	a := &Ability{Aim: AtEnemy, Range: 7, Effects: []Effect{{Kind: kind}}}
	if amount != "" {
		a.Effects[0].Amount = formula(amount)
	}
	out := s.land(a, s.begin(t, a, 'n'))
	if !slices.Equal(out.Runs, []Run{{kind, len(out.Actions)}}) {
		t.Errorf("runs of %s: %+v", kind, out)
	}
	return append(out.Actions, nil)[0]
}

func TestAnEffectWithNoTargetIsStillCounted(t *testing.T) {
	s := draw("A..n")
	a := &Ability{Aim: AtSelf, Area: &telegraph.Shape{Kind: telegraph.Circle, Radius: 1}}
	a.Effects = append(blow(), Effect{Kind: KindHeal, Amount: formula("1"), OnSelf: true})
	out := s.land(a, s.begin(t, a, 0))
	if !slices.Equal(out.Runs, []Run{{KindDamage, 0}, {KindHeal, 1}}) || !slices.Equal(out.Actions, []Action{Heal{'A', 1}}) {
		t.Errorf("got %+v", out)
	}
	equal(t, "interrupting the idle", only(t, s, KindInterrupt, ""), nil)
	equal(t, "reviving the living", only(t, s, KindRevive, "50"), nil)
}

func TestTheSteadfastShrugOffControl(t *testing.T) {
	s := draw("An.")
	s.fighters['n'].Steadfast = true
	for _, kind := range []Kind{KindStun, KindRoot, KindSlow, KindKnockBack} {
		equal(t, string(kind), only(t, s, kind, "1"), nil)
	}
}

func TestAmountsStayWithinReason(t *testing.T) {
	s := draw("A.n")
	equal[Action](t, "damage", only(t, s, KindDamage, "-5"), Damage{Target: 'n'})
	equal[Action](t, "heal", only(t, s, KindHeal, "-5"), Heal{Target: 'n'})
	equal[Action](t, "push", only(t, s, KindKnockBack, "99"), Shove{'n', wire.East, wire.SightRadius})
	equal[Action](t, "pull", only(t, s, KindKnockBack, "-99"), Shove{'n', wire.West, 2})
	equal[Action](t, "summon", only(t, s, KindSummon, "99"), Summon{Count: MaxSummons})
	equal(t, "slow", only(t, s, KindSlow, "100").(Enchant).Aura.Amount, 90)
	equal(t, "a negative bonus is harmful", only(t, s, KindBonus, "-1").(Enchant).Aura.Harmful, true)
}

func TestACriticalHitIsLarger(t *testing.T) {
	s := draw("An")
	s.rules = Rules{CritChance: formula("100"), CritPercent: 150}
	equal[Action](t, "hit", only(t, s, KindDamage, "10"), Damage{'n', 15, true})
}

func TestTeleportPassesBodiesButNotWalls(t *testing.T) {
	to := func(x int) Action { return Teleport{wire.Point{X: x}} }
	equal(t, "to a wall", only(t, draw("An.#.."), KindTeleport, "5"), to(2))
	equal(t, "short of a body", only(t, draw("A.n."), KindTeleport, "2"), to(1))
	equal(t, "backward", only(t, draw("...An"), KindTeleport, "-2"), to(1))
	equal(t, "no room", only(t, draw("An#."), KindTeleport, "3"), nil)
	equal(t, "a leap", only(t, draw("A...n."), KindTeleport, ""), to(3))
	equal(t, "a leap to the far side", only(t, draw("A..mn."), KindTeleport, ""), to(5))
	equal(t, "a leap with no room", only(t, draw("A..mn"), KindTeleport, ""), nil)
}

func TestAProxyThatCastsItselfStopsAtTheLimit(t *testing.T) {
	s := draw("An")
	a := &Ability{ID: "echo", Aim: AtEnemy, Range: 1, Effects: []Effect{{Kind: KindProxy, Ability: "echo"}}}
	cast := s.begin(t, a, 0)
	for depth := 1; depth <= MaxProxyDepth; depth++ {
		next := s.land(a, cast).Actions[0].(Proxy)
		equal(t, "proxy", next, Proxy{"echo", 'n', depth})
		cast.Depth = next.Depth
	}
	equal(t, "the last run", s.land(a, cast).Runs[0], Run{KindProxy, 0})
}

func TestOnlyPulsingAurasStackAndOnlyByCaster(t *testing.T) {
	shout, poison := Aura{Ability: "shout", Kind: KindBonus, Stat: "str"}, Aura{Ability: "poison", Kind: KindDamageOverTime, Every: 2}
	equal(t, "another's shout", shout.Renews(shout, false), true)
	equal(t, "one's own poison", poison.Renews(poison, true), true)
	equal(t, "another's poison", poison.Renews(poison, false), false)
	equal(t, "another stat", shout.Renews(Aura{Ability: "shout", Kind: KindBonus, Stat: "con"}, true), false)
}

func TestTheStrongestSlowAndMountSetThePace(t *testing.T) {
	var c Condition
	equal(t, "usual", c.Pace(6), 6)
	c.Add(Aura{Kind: KindSlow, Amount: 50})
	c.Add(Aura{Kind: KindSlow, Amount: 20})
	equal(t, "slowed", c.Pace(6), 12)
	c.Add(Aura{Kind: KindMount, Amount: 200})
	equal(t, "slowed and mounted", c.Pace(6), 4)
	equal(t, "marks", c.Marks, wire.Slowed|wire.Mounted)
}
