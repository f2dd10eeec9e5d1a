package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/boon"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Builds describes callings and boons, with the numbers that a player would get from them.
type Builds struct {
	Pack    *content.Pack
	Stats   *ecs.Store[state.Stats]
	Players state.Players
}

// of is a player's build, or nil if the pack has neither callings nor boons.
func (s *Builds) of(p *state.Player, values stats.Values) *wire.Build {
	if len(s.Pack.Callings.List)+len(s.Pack.Boons.List) == 0 {
		return nil
	}
	rules := &s.Pack.BoonRules
	build := &wire.Build{
		Calling: s.calling(p.Calling, values), Price: rules.PriceFor(values),
		Boons: s.boons(p.Boons, values), Offer: s.boons(p.Offer(s.Pack), values),
	}
	if len(build.Offer) > 0 {
		build.Waiting = p.BoonsWaiting(s.Pack)
	}
	if next := (rules.Earned(values.Level()) + 1) * rules.Every; next <= s.Pack.Experience.MaxLevel && rules.Grant == nil && len(s.Pack.Boons.List) > 0 {
		build.NextAt = next
	}
	return build
}

func (s *Builds) boons(boons []*boon.Boon, values stats.Values) (list []wire.Boon) {
	for _, b := range boons {
		list = append(list, wire.Boon{ID: b.ID, Name: b.Name, About: b.Explain(b.About, values, s.Pack.Abilities.Get), Tags: b.Tags})
	}
	return list
}

func (s *Builds) calling(c *content.Calling, values stats.Values) wire.Calling {
	d := wire.Calling{
		ID: c.ID, Name: c.Name, About: c.Explain(c.About, values, s.Pack.Abilities.Get),
		Level: c.Level, Locked: values.Level() < c.Level,
	}
	for _, vital := range c.Pools {
		if slices.Contains(c.Vitals, vital.ID) {
			d.Vitals = append(d.Vitals, vital.Name)
		}
	}
	return d
}

// Callings lists all that a shrine offers a player, with their abilities, the earliest first. One is no choice.
func (s *Builds) Callings(e ecs.Entity) (list []wire.Calling) {
	if len(s.Pack.Callings.List) < 2 {
		return nil
	}
	values, unswapped := s.Players.Get(e).Unscaled(s.Stats.Get(e).Values), func(id string) string { return id }
	for _, c := range s.Pack.Callings.List {
		d := s.calling(c, values)
		d.Abilities, d.Sequences = describeBook(s.Pack, c, c.Book, values, unswapped), describeSequences(s.Pack, c, values, unswapped)
		list = append(list, d)
	}
	slices.SortStableFunc(list, func(a, b wire.Calling) int { return a.Level - b.Level })
	return list
}

// describeBook tells of the abilities of one of a calling, each as what is really cast for it.
func describeBook(pack *content.Pack, c *content.Calling, ids []string, values stats.Values, actual func(id string) string) []wire.Ability {
	book := make([]wire.Ability, 0, len(ids))
	for _, id := range ids {
		d := describeAbility(pack, actual(id), values)
		d.ID, d.Level, d.Repeats = id, max(1, c.LearnedAt(id)), id == c.Attack
		d.Locked = d.Level > values.Level()
		d.Cost = slices.DeleteFunc(d.Cost, func(cost wire.Cost) bool { // what the calling lacks is waived
			return !slices.ContainsFunc(c.Pools, func(vital *stats.Vital) bool { return vital.Name == cost.Vital })
		})
		book = append(book, d)
	}
	return book
}

// describeSequences tells likewise of what a calling's notes lead to.
func describeSequences(pack *content.Pack, c *content.Calling, values stats.Values, actual func(id string) string) (list []wire.Sequence) {
	for _, vital := range c.Pools {
		for _, sequence := range vital.Sequences {
			list = append(list, wire.Sequence{Vital: vital.Name, Orders: sequence.Orders, Ability: describeAbility(pack, actual(sequence.Ability), values)})
		}
	}
	return list
}
