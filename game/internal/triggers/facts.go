package triggers

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Facts answers what conditions ask. It changes nothing.
type Facts struct {
	Board     *board.Board
	Bodies    state.Bodies
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Pools     *ecs.Store[stats.Pools]
	Players   state.Players
	Creatures state.Creatures
	Clock     state.Clock
	Pack      *content.Pack
	Items     state.Items
	Flags     *Flags
	Spots     *Spots
}

// of is the value of a fact on an occasion.
func (f *Facts) of(fact trigger.Fact, o state.Occasion) int {
	if fact.Kind.OfCharacter() && fact.Kind != trigger.Gold {
		return f.ofCharacter(fact, f.Players.FirstOf(o.Other, o.Owner))
	}
	switch fact.Kind {
	case trigger.FightFlag:
		return f.Creatures.Memory(o.Owner).Flags[fact.Name]
	case trigger.Marked:
		return len(f.Creatures.Memory(o.Owner).Marks[fact.Name])
	case trigger.FlagValue:
		return f.Flags.Value(f.Players.FirstOf(o.Other, o.Owner), fact.Name)
	case trigger.Standing, trigger.PlayersOn:
		return f.standing(o, fact)
	case trigger.Alive:
		return f.alive(f.Spots.surroundings(o), fact.Name)
	case trigger.Distance:
		return f.Bodies.At(o.Owner).Range(o.At)
	}
	if fact.Other {
		if fact.Kind == trigger.HasKeyword && slices.Contains(o.Bore, fact.Name) {
			return 1
		}
		return f.ofParty(fact, o.Other)
	}
	return f.ofParty(fact, o.Owner)
}

// ofParty is zero for a party who is gone, or is no fighter.
func (f *Facts) ofParty(fact trigger.Fact, e ecs.Entity) int {
	now := f.Stats.Get(e)
	switch {
	case now == nil:
		return 0
	case fact.Kind == trigger.PhaseNumber:
		return f.Creatures.Memory(e).Phase
	case fact.Kind == trigger.FightTime && f.Creatures.Has(e) && f.Creatures.Get(e).Memory.Fighting:
		return int((f.Clock.Now() - f.Creatures.Get(e).Memory.Began) / wire.Second)
	case fact.Kind == trigger.FoeCount:
		return len(f.Spots.foes(e))
	case fact.Kind == trigger.SummonCount:
		return f.Creatures.Summons(e)
	case fact.Kind == trigger.Gold:
		return f.ofCharacter(fact, e)
	case fact.Kind == trigger.StatValue:
		return now.Values[fact.Stat]
	case fact.Kind == trigger.VitalValue && fact.Name == stats.Health:
		return f.Healths.Get(e).Value
	case fact.Kind == trigger.VitalValue:
		return cmp.Or(f.Pools.Get(e).Find(fact.Name), new(stats.Pool)).Value
	case fact.Kind == trigger.InHiding && f.Board.Map.At(f.Bodies.At(e)).Hides:
		return 1
	case fact.Kind == trigger.HealthPercent:
		health := f.Healths.Get(e)
		return health.Value * 100 / cmp.Or(health.Max, 1)
	case fact.Kind == trigger.IsPlayer && f.Players.Has(e), fact.Kind == trigger.HasKeyword && slices.Contains(now.Keywords, fact.Name):
		return 1
	}
	return 0
}

// standing counts living bodies on a sign or a mark. A tile counts once, however many share it.
func (f *Facts) standing(o state.Occasion, fact trigger.Fact) (count int) {
	counts := func(e ecs.Entity) bool {
		return f.Healths.Alive(e) && (fact.Kind == trigger.Standing || f.Players.Has(e))
	}
	if fact.Name == "" {
		bounds := f.Spots.surroundings(o).bounds
		for e, body := range f.Bodies.All() {
			if bounds.Has(body.At) && counts(e) {
				count++
			}
		}
		return count
	}
	for _, tile := range f.Spots.tiles(fact.Name, o) {
		for _, entry := range f.Board.Around(tile, 0, nil) {
			if counts(ecs.Entity(entry.ID)) {
				count++
				break
			}
		}
	}
	return count
}

// alive counts the hostile creatures whose home is on a sign, wherever they are now.
func (f *Facts) alive(p *place, sign string) (count int) {
	for e, c := range f.Creatures.All() {
		if p.has(sign, c.Post.Home) && f.Bodies.Hostile(e) && f.Healths.Alive(e) {
			count++
		}
	}
	return count
}
