package spell

import "example.com/undercroft/game/internal/rules/dice"

// Custom is a kind of effect that a program has added, with the options of one use of it.
type Custom struct {
	row  definition
	like Kind
}

// Meeting is a custom effect's meeting with one target.
type Meeting struct {
	Caster, Target Fighter
	Amount         int
	Dice           *dice.Dice

	Actions []Action // what has been decided
	landing landing
}

// NewCustom makes the row of a kind whose plan is land. If it is like a built-in kind, it
// has that one's traits, and needs an amount.
func NewCustom(label string, like Kind, land func(*Meeting)) *Custom {
	row := definition{takes: "amount", label: label, traits: Lethal}
	if like != "" {
		row = definition{needs: "amount", label: label, traits: kinds[like].traits}
	}
	row.plan = func(l landing) Action {
		m := Meeting{Caster: l.caster, Target: l.target, Amount: l.amount(), Dice: l.dice, landing: l}
		land(&m)
		if m.Actions == nil {
			return nil
		}
		return func(w World) {
			for _, action := range m.Actions {
				action(w)
			}
		}
	}
	return &Custom{row, like}
}

// Keys is [Kind.Keys].
func (c *Custom) Keys() (needs, takes []string) { return c.row.keys() }

// Strike decides on a direct hit. The target takes only its portion of one.
func (m *Meeting) Strike(on Fighter, amount int) {
	if on.ID == m.Target.ID {
		amount = m.landing.portioned(amount)
	}
	m.Actions = append(m.Actions, func(w World) { w.Strike(on.ID, amount, false) })
}

// Heal decides to restore health.
func (m *Meeting) Heal(on Fighter, amount int) {
	m.Actions = append(m.Actions, func(w World) { w.Heal(on.ID, amount) })
}

// Cast decides to cast an ability as a proxy does.
func (m *Meeting) Cast(on Fighter, ability string) {
	if depth := m.landing.cast.Depth + 1; depth <= MaxProxyDepth {
		m.Actions = append(m.Actions, func(w World) { w.CastAt(on.ID, ability, depth) })
	}
}
