package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Self describes to players what only they know of their own characters.
type Self struct {
	Pack      *content.Pack
	Board     *board.Board
	Stats     *ecs.Store[state.Stats]
	Pools     *ecs.Store[stats.Pools]
	Cooldowns *ecs.Store[state.Cooldowns]
	Auras     state.Auras
	Walks     *ecs.Store[state.Walk]
	Fallen    *ecs.Store[state.Fallen]
	Sheets    *Sheets
	Goods     *Goods
	Shrines   Shrines

	Companions *Companions
}

// describe fills in all but self.Actor.
func (s *Self) describe(self *wire.Self, e ecs.Entity, p *state.Player) {
	now := s.Stats.Get(e)
	self.Sheet, self.Goal = s.Sheets.Of(e)
	self.Experience, self.NextLevel = p.Record.Experience, s.Pack.Experience.Needed(p.Unscaled(now.Values))
	self.Target, self.Walking = wire.EntityID(s.Board.Target(e, p)), s.Walks.Has(e)
	self.RoundTrip, self.Companion = p.RoundTrip, s.Companions.of(e)
	for _, pool := range *s.Pools.Get(e) {
		vital := s.Pack.Vitals.Get(pool.ID)
		self.Vitals = append(self.Vitals, wire.Vital{
			Name: vital.Name, Value: pool.Value, Max: pool.Max,
			Builds: vital.Builds(), Overflows: vital.Overflow != "", HoldsNotes: vital.HoldsNotes(), Notes: pool.Notes,
		})
	}
	if now.Condition != (spell.Condition{}) { // which spares a search of the bag for auras
		self.Auras = s.appendAuras(self.Auras, e)
	}
	readyAt := s.Cooldowns.Get(e).ReadyAt
	for slot, id := range p.Build().Slots {
		self.ReadyAt[slot] = readyAt[p.Swapped(id)]
	}
	if f := s.Fallen.Get(e); f != nil {
		self.Death = &wire.Death{
			Killer: f.Killer, Hits: slices.Clone(p.Hits), WakeAt: f.WakeAt, Place: s.Shrines.WakingPlace(e),
			GoldLost: f.GoldLost, Potions: s.Goods.countPotions(e), Raisable: s.Pack.Player.Revive != "",
		}
	}
}

// describeAbilities says which slots cannot be paid for, and whether the attack
// reaches the target. The rest of v must have been filled in.
func (s *Self) describeAbilities(v *wire.View, e ecs.Entity, p *state.Player) {
	self := &v.Self
	payer := spell.Fighter{Health: self.Health, Pools: *s.Pools.Get(e)}
	for slot := range self.Sheet.Slots {
		if ability := &self.Sheet.Slots[slot]; len(ability.Cost) > 0 {
			self.Unaffordable[slot] = !payer.Affords(s.Pack.Abilities.Get(p.Swapped(ability.ID)).Cost)
		}
	}
	for i := range v.Actors {
		if a := &v.Actors[i]; a.ID == self.Target {
			self.TargetInReach = self.At.Range(a.At) <= s.Pack.Abilities.Get(p.Swapped(p.Calling.Attack)).Range
		}
	}
}

func (s *Self) appendAuras(list []wire.Aura, e ecs.Entity) []wire.Aura {
	for _, a := range s.Auras.On(e) {
		shown := wire.Aura{Name: s.Pack.AbilityName(a.Ability), Harmful: a.Harmful, Until: a.Until}
		if keyword := s.Pack.Keywords.Get(a.Keyword); keyword != nil {
			shown.Name = phrase.Capital(keyword.Name)
		}
		if !slices.Contains(list, shown) { // one ability may leave several
			list = append(list, shown)
		}
	}
	return list
}
