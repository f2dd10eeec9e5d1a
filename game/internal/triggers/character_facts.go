package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/trigger"
)

// ofCharacter is a fact of a player's record or goods. For nobody, it is zero.
func (f *Facts) ofCharacter(fact trigger.Fact, e ecs.Entity) (value int) {
	switch {
	case !f.Players.Has(e):
		return 0
	case fact.Kind == trigger.Carrying:
		return len(f.Items.InBag(e, fact.Name))
	case fact.Kind == trigger.Wearing:
		for worn := range f.Items.Gear(e) {
			if worn.ID == fact.Name {
				value++
			}
		}
		return value
	}
	return record.Fact(f.Pack, f.Players.Record(e), fact)
}
