package spell

import (
	"errors"
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

func TestEveryCheckRefusesAndSaysWhy(t *testing.T) {
	for why, c := range map[string]struct {
		change func(*Attempt)
		want   error
	}{
		"all is well":      {func(*Attempt) {}, nil},
		"dead":             {func(a *Attempt) { a.Caster.Health = 0 }, ErrDead},
		"stunned":          {func(a *Attempt) { a.Caster.Stunned = true }, ErrStunned},
		"casting":          {func(a *Attempt) { a.Caster.Casting = true }, ErrBusy},
		"a tick early":     {func(a *Attempt) { a.ReadyAt = 11 }, ErrNotReady},
		"just ready":       {func(a *Attempt) { a.ReadyAt = 10 }, nil},
		"peaceful":         {func(a *Attempt) { a.Ability.Peaceful = true }, nil},
		"peaceful, fights": {func(a *Attempt) { a.Ability.Peaceful, a.Caster.InCombat = true, true }, ErrInCombat},
		"taxi in a fight":  {func(a *Attempt) { a.Ability.Effects[0].Kind, a.Caster.InCombat = "taxi", true }, ErrInCombat},
		"all its energy":   {func(a *Attempt) { a.Ability.Cost = map[string]int{"energy": 5} }, nil},
		"too much energy":  {func(a *Attempt) { a.Ability.Cost = map[string]int{"energy": 6} }, ErrCost},
		"most health":      {func(a *Attempt) { a.Ability.Cost = map[string]int{"health": 9} }, nil},
		"all its health":   {func(a *Attempt) { a.Ability.Cost = map[string]int{"health": 10} }, ErrCost},
		"diagonal":         {func(a *Attempt) { a.Ability.Range = 1 }, nil},
		"far":              {func(a *Attempt) { a.Selected = 'f' }, ErrOutOfRange},
		"close":            {func(a *Attempt) { a.Ability.MinRange = 2 }, ErrTooClose},
		"hidden":           {func(a *Attempt) { a.Selected = 'h' }, ErrOutOfSight},
		"nobody fits":      {func(a *Attempt) { a.Selected, a.Ability.MinRange = 0, 2 }, ErrNoTarget},
	} {
		s := draw(`
			h#A...f
			.#.n...`)
		try := s.attempt(&Ability{Aim: AtEnemy, Range: 3, Effects: blow()}, 'n')
		c.change(&try)
		if _, err := Begin(10, try, s); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", why, err, c.want)
		}
	}
}

func TestEachAimChoosesItsTargetAndFacesIt(t *testing.T) {
	s := draw(`
		..n..
		.....
		B.A.D
		.....
		.....
		..f..`)
	s.fighters['D'].Health = 0
	for _, c := range []struct {
		aim              Aim
		selected, target wire.EntityID
		facing           wire.Dir
	}{
		{AtEnemy, 'f', 'f', wire.South},
		{AtEnemy, 0, 'n', wire.North},
		{AtEnemy, 'B', 'n', wire.North},
		{AtAlly, 'B', 'B', wire.West},
		{AtAlly, 0, 'A', wire.East},
		{AtAlly, 'n', 'A', wire.East},
		{AtAlly, 'D', 'A', wire.East},
		{AtFallen, 'D', 'D', wire.East},
		{AtFallen, 'B', 'D', wire.East},
		{AtSelf, 'B', 'A', wire.East},
		{Ahead, 'f', 'f', wire.South},
		{Ahead, 'B', 'A', wire.East},
	} {
		cast := s.begin(t, &Ability{Aim: c.aim, Range: 3}, c.selected)
		if cast.Target != c.target || cast.Facing != c.facing {
			t.Errorf("%s with %q selected: at %q, facing %v", c.aim, rune(c.selected), rune(cast.Target), cast.Facing)
		}
	}
}

func TestAWindUpMissesATargetThatHasGotAway(t *testing.T) {
	a := &Ability{Aim: AtEnemy, Range: 3, MinRange: 2, CastTime: 20, Effects: blow()}
	for x, want := range map[int]string{5: "n", 3: "n", 6: "", 0: ""} {
		s := draw(".#A.n..")
		cast := s.begin(t, a, 0)
		equal(t, "landing", cast.Land, 20)
		s.fighters['n'].At.X = x
		equal(t, "hurt", hurt(s.land(a, cast)), want)
		delete(s.fighters, 'n')
		equal(t, "hurt once it is gone", hurt(s.land(a, cast)), "")
	}
}

func TestAnAreaStaysWhereItWasLaidAndTakesOneSide(t *testing.T) {
	s := draw("mA.Bno.p")
	a := &Ability{Aim: AtEnemy, Range: 5, AtTarget: true, Area: &telegraph.Shape{Kind: telegraph.Circle, Radius: 1}, Effects: blow()}
	cast := s.begin(t, a, 'n')
	equal(t, "at the target", hurt(s.land(a, cast)), "no")
	s.fighters['n'].At.X, s.fighters['p'].At.X = 6, 4
	equal(t, "after they move", hurt(s.land(a, cast)), "po")
	a.Friendly = true
	equal(t, "friendly", hurt(s.land(a, cast)), "B")
	a.Friendly, a.AtTarget = false, false
	equal(t, "from the caster", hurt(s.land(a, s.begin(t, a, 'n'))), "m")
}

func TestHasteShortensCooldownsUpToALimit(t *testing.T) {
	for haste, want := range map[string]wire.Tick{"0": 100, "10 * level": 70, "500": 25} {
		equal(t, haste, (&Rules{Haste: formula(haste)}).Cooldown(&Ability{Cooldown: 100}, stats.Values{3}), want)
	}
}

func TestAHitThatWouldHurtAlwaysHurtsALittle(t *testing.T) {
	rules := Rules{Lessen: formula("amount - level")}
	for amount, want := range map[int]int{10: 7, 2: 1, 0: 0} {
		equal(t, "lessened", rules.Lessened(amount, stats.Values{3}), want)
	}
}
