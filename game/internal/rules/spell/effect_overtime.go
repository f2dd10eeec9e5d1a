package spell

import "fmt"

var damageOverTime = definition{
	needs: "amount duration every", label: "damage over time", traits: Unkind | Lethal, check: dosesFit,
	plan: func(l landing) Action { return l.aura(max(0, l.amount()), true) },
	aura: &auraRules{pulse: func(bearer Fighter, amount int) Action {
		return func(w World) { w.Wound(bearer.ID, amount) }
	}},
}

var healOverTime = definition{
	needs: "amount duration every", label: "heal over time", traits: Heals, check: dosesFit,
	plan: func(l landing) Action { return l.aura(max(0, l.amount()), false) },
	aura: &auraRules{pulse: func(bearer Fighter, amount int) Action {
		if bearer.Health == bearer.MaxHealth {
			return nil
		}
		return func(w World) { w.Mend(bearer.ID, amount) }
	}},
}

func dosesFit(e *Effect) *Problem {
	switch {
	case e.Every == 0:
		return &Problem{"every", "there must be some time between doses", `give it a time such as "1s"`}
	case e.Duration%e.Every != 0:
		fitting := (e.Duration/e.Every + 1) * e.Every
		return &Problem{
			"every", fmt.Sprintf("%v does not divide the duration, %v", e.Every.Duration(), e.Duration.Duration()),
			fmt.Sprintf("change it, or make the duration %q", fitting.Duration()),
		}
	}
	return nil
}
