package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// Keyword is a lasting state that a pack names, so that any effect can apply it,
// test for it and use it up. A fighter has each at most once.
type Keyword struct {
	ID string `toml:"-"`
	Look
	Warning string         `toml:"warning" check:"max=60" doc:"What a player is told on gaining it."`
	Damage  *stats.Formula `toml:"damage" formula:"dice" doc:"A dose each second, by the stats of whoever applied it."`
	Hindrance
	Irresistible bool     `toml:"irresistible" doc:"It stuns, holds and slows even the steadfast."`
	Ends         []string `toml:"ends" check:"max=8" ref:"keyword" use:"asks" doc:"Those that it takes off."`
	PreventedBy  []string `toml:"prevented_by" check:"max=8" ref:"keyword" use:"asks" doc:"Those that keep it off."`
}

// Hindrance is how a keyword hampers its bearer.
type Hindrance struct {
	Stuns       bool `toml:"stuns" json:",omitzero" doc:"No steps, casts or blocks."`
	Holds       bool `toml:"holds" json:",omitzero" doc:"No steps."`
	Slow        int  `toml:"slow" check:"min=0,max=90" json:",omitzero" doc:"The percentage taken off speed."`
	ExtraDamage int  `toml:"extra_damage" check:"min=0,max=400" json:",omitzero" doc:"The percentage added to direct hits on its bearer."`
}

// keywordKind is the Kind of the auras that keywords leave.
const keywordKind Kind = "keyword"

// Aura is the keyword as an ability leaves it on a target, with some dose each second.
func (k *Keyword) Aura(ability string, dose int, lasts wire.Tick, steadfast bool) Aura {
	a := Aura{Ability: ability, Kind: keywordKind, Keyword: k.ID, Hindrance: k.Hindrance, Duration: lasts, Harmful: k.Tone != "good"}
	if steadfast && !k.Irresistible {
		a.Hindrance = Hindrance{ExtraDamage: k.ExtraDamage}
	}
	if dose > 0 {
		a.Amount, a.Every = dose, wire.Second
	}
	return a
}

// Has reports whether the fighter bears a keyword.
func (f *Fighter) Has(keyword string) bool { return slices.Contains(f.Keywords, keyword) }

var keyword = definition{
	needs: "keyword duration", takes: "amount", traits: Lethal,
	plan: func(l landing) Action {
		k := l.rules.Keywords[l.Keyword]
		if slices.ContainsFunc(k.PreventedBy, l.target.Has) {
			return nil
		}
		dose := k.Damage
		if l.Amount != nil {
			dose = l.Amount
		}
		target, aura := l.target.ID, k.Aura(l.cast.Ability, dose.Eval(l.caster.Stats, l.dice), l.Duration, l.target.Steadfast)
		return func(w World) { w.AddAura(target, aura) }
	},
	aura: &auraRules{
		apply: applyKeyword,
		pulse: func(bearer Fighter, amount int) Action {
			if amount == 0 {
				return nil
			}
			return func(w World) { w.Wound(bearer.ID, amount) }
		},
	},
}

func applyKeyword(c *Condition, a Aura) {
	c.Slow, c.ExtraDamage = max(c.Slow, a.Slow), max(c.ExtraDamage, a.ExtraDamage)
	c.Marks |= markIf(a.Stuns, wire.Stunned) | markIf(a.Holds, wire.Rooted) | markIf(a.Slow > 0, wire.Slowed)
	c.Marks |= markIf(a.Harmful, wire.Afflicted) | markIf(!a.Harmful, wire.Boosted)
}

func markIf(condition bool, mark wire.Marks) wire.Marks {
	if condition {
		return mark
	}
	return 0
}

var removeKeyword = definition{
	needs: "keyword",
	plan: func(l landing) Action {
		if !l.target.Has(l.Keyword) {
			return nil
		}
		return l.use(l.target, l.Keyword)
	},
}

// Test is the keywords on which an effect depends.
type Test struct {
	IfTarget     string `toml:"if_target" ref:"keyword" use:"asks" doc:"It works only if the target has this."`
	UnlessTarget string `toml:"unless_target" ref:"keyword" use:"asks" doc:"It works only if the target lacks this."`
	IfSelf       string `toml:"if_self" ref:"keyword" use:"asks" doc:"It works only if the caster has this."`
	Consumes     bool   `toml:"consumes" doc:"It uses up the keyword that it found."`
}

// Passes reports whether the keywords let the effect work.
func (t *Test) Passes(caster, target Fighter) bool {
	return (t.IfTarget == "" || target.Has(t.IfTarget)) && (t.IfSelf == "" || caster.Has(t.IfSelf)) && !target.Has(t.UnlessTarget)
}

// consume lists the actions that use up what the effect's test found.
func (l landing) consume() (actions []Action) {
	if l.Consumes && l.IfTarget != "" {
		actions = append(actions, l.use(l.target, l.IfTarget))
	}
	if l.Consumes && l.IfSelf != "" {
		actions = append(actions, l.use(l.caster, l.IfSelf))
	}
	for _, rider := range l.riding() {
		actions = append(actions, rider.consume()...)
	}
	return actions
}

func (landing) use(bearer Fighter, keyword string) Action {
	id := bearer.ID
	return func(w World) { w.RemoveKeyword(id, keyword) }
}
