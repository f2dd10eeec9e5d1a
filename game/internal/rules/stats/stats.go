// Package stats works out a fighter's numbers from the pack's definitions.
//
// A stat's effective value is its base or its formula, plus the sum of its
// bonuses. Formulas see effective values, so a bonus to one stat flows on to
// the stats derived from it. Buffs and equipment are both just bonuses.
package stats

import (
	"slices"
	"strings"
)

// Stat is one of a pack's stats.
type Stat struct {
	ID       string   `toml:"-"`
	Name     string   `toml:"name" check:"required,max=16" doc:"On the character sheet."`
	About    string   `toml:"about" check:"max=120" doc:"What it is good for."`
	Base     int      `toml:"base" doc:"Its value at level 1."`
	PerLevel int      `toml:"per_level" doc:"Added for each later level."`
	Formula  *Formula `toml:"formula" doc:"Replaces base and per_level."`
	Hidden   bool     `toml:"hidden" doc:"It is left off the character sheet."`
}

// Level is the name by which formulas know a fighter's level.
const Level = "level"

// Values holds a fighter's level and then each stat, in the order of Names.
type Values []int

// Level is the fighter's level.
func (v Values) Level() int { return v[0] }

// Names is the vocabulary of a formula over Values, given the stats' ids.
func Names(ids []string) []string { return append([]string{Level}, ids...) }

// Bonus adds to one stat for as long as its source lasts.
type Bonus struct {
	Stat   string
	Amount int
}

// Table is a pack's stats, ready to be worked out.
type Table struct {
	stats []*Stat
	order []int // of stats, each after those that its formula reads
}

// CycleError reports stats whose formulas need each other.
type CycleError struct{ IDs []string }

func (e *CycleError) Error() string {
	return "these stats' formulas go round in a circle: " + strings.Join(e.IDs, " -> ")
}

// NewTable orders stats whose formulas were compiled over Names of their ids.
// The only error is a *CycleError.
func NewTable(stats []*Stat) (*Table, error) {
	t := &Table{stats: stats}
	for i := range stats {
		if err := t.visit(i, nil); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *Table) visit(i int, path []string) error {
	if slices.Contains(t.order, i) {
		return nil
	}
	stat := t.stats[i]
	if at := slices.Index(path, stat.ID); at >= 0 {
		return &CycleError{IDs: append(path[at:], stat.ID)}
	}
	if stat.Formula != nil {
		for _, name := range stat.Formula.reads {
			if name == 0 {
				continue // the level
			}
			if err := t.visit(name-1, append(path, stat.ID)); err != nil {
				return err
			}
		}
	}
	t.order = append(t.order, i)
	return nil
}

// Order lists the stats by their place in the pack, each after those that its formula reads.
func (t *Table) Order() []int { return t.order }

// Compute gives the effective values at a level. A stat named in fixed starts
// from that number instead of its base or formula. Bonuses to stats that the
// pack does not have count for nothing.
func (t *Table) Compute(level int, fixed map[string]int, bonuses []Bonus) Values {
	return t.compute(level, fixed, bonuses, nil)
}

// ComputeScaled is Compute, with some stats taken at a percentage of what they come to.
func (t *Table) ComputeScaled(level int, bonuses []Bonus, percents map[string]int) Values {
	return t.compute(level, nil, bonuses, percents)
}

func (t *Table) compute(level int, fixed map[string]int, bonuses []Bonus, percents map[string]int) Values {
	values := make(Values, 1+len(t.stats))
	values[0] = level
	for _, i := range t.order {
		stat := t.stats[i]
		value, isFixed := fixed[stat.ID]
		switch {
		case isFixed:
		case stat.Formula != nil:
			value = stat.Formula.Eval(values, nil)
		default:
			value = stat.Base + stat.PerLevel*(level-1)
		}
		for _, bonus := range bonuses {
			if bonus.Stat == stat.ID {
				value += bonus.Amount
			}
		}
		if percent, scaled := percents[stat.ID]; scaled {
			value = int(max(-Limit, min((int64(value)*int64(percent)+50)/100, Limit)))
		}
		values[1+i] = value
	}
	return values
}
