package minds

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Senses shows the zone to the mind of the creature that is thinking, as
// ai.Senses. It changes nothing.
type Senses struct {
	Abilities *content.Index[spell.Ability]
	Board     *board.Board
	Bodies    state.Bodies
	Healths   state.Healths
	Immune    *ecs.Store[state.Immune]
	Creatures state.Creatures
	Bosses    *ecs.Store[state.Boss]
	Stats     *ecs.Store[state.Stats]
	Stances   *side.Table
	Corpses   *Corpses
	Caster    Caster

	self    ecs.Entity
	kind    *content.Creature
	advised spell.Cast // of the ability that Usable last named
}

// At implements ai.Senses.
func (s *Senses) At() wire.Point { return s.Bodies.At(s.self) }

// Sees implements ai.Senses.
func (s *Senses) Sees(from, to wire.Point) bool { return s.Board.Sees(from, to) }

// Facing implements ai.Senses.
func (s *Senses) Facing() wire.Dir { return s.Bodies.Get(s.self).Facing }

// Fleeing implements ai.Senses.
func (s *Senses) Fleeing() bool { return s.Stats.Get(s.self).Fleeing }

// Clear implements ai.Senses.
func (s *Senses) Clear(from, to wire.Point) bool {
	return s.Board.Sees(from, to) && s.Board.Exposed(from, to)
}

// Screened implements ai.Senses.
func (s *Senses) Screened(from, to wire.Point) bool {
	return slices.ContainsFunc(telegraph.Line(from, to, from.Range(to)), func(p wire.Point) bool {
		other := s.Board.Occupant(p)
		return other != s.self && s.Creatures.Has(other) && !s.Board.Enemies(s.self, other)
	})
}

// Harms implements ai.Senses.
func (s *Senses) Harms(p wire.Point) bool { return s.Board.Harms(s.self, p) }

// Sheltered implements ai.Senses.
func (s *Senses) Sheltered(p wire.Point) bool { return s.Board.Sheltered(p) }

// Free implements ai.Senses.
func (s *Senses) Free(p wire.Point) bool {
	return (s.Board.Fits(s.self, p) || s.Board.Yielder(s.self, p) != 0) && s.willing(p)
}

// willing reports whether the creature would go on a tile's terrain. One that is already
// in harm, or out of the terrain that it keeps to, may have to cross more of the same.
func (s *Senses) willing(p wire.Point) bool {
	if s.Harms(p) && !s.Harms(s.At()) {
		return false
	}
	habitat := s.kind.KeepsTo
	return len(habitat) == 0 || isAmong(s.Board, p, habitat) || !isAmong(s.Board, s.At(), habitat)
}

// Roomy implements ai.Senses.
func (s *Senses) Roomy(p wire.Point) bool { return s.Board.Map.Roomy(p) }

// fairGame reports whether other is a foe who can be hurt.
func (s *Senses) fairGame(other ecs.Entity) bool {
	return s.Board.Enemies(s.self, other) && s.Healths.Alive(other) && !s.Immune.Has(other) && !s.Bodies.Get(other).Hidden
}

// Spot passes over those who are safe or concealed, and those where the creature may not go.
func (s *Senses) Spot(within int) (foe wire.EntityID, found bool) {
	at, ours, nearest := s.At(), s.Bodies.Get(s.self).Side(), 0
	consider := func(entry space.Entry) {
		if (!found || at.Steps(entry.At) < nearest) && s.fairGame(ecs.Entity(entry.ID)) &&
			s.Board.Allowed(s.self, entry.At) && s.Board.Sees(at, entry.At) && !s.Board.Conceals(entry.At, at) {
			foe, found, nearest = entry.ID, true, at.Steps(entry.At)
		}
	}
	if ours != side.Players || s.Board.Duellist(s.self) != 0 {
		for entry := range s.Board.Players.Within(at, within) {
			consider(entry)
		}
	}
	if ours == side.Players || s.Stances.Brawls(ours) && watched(s.Board, at) {
		for entry := range s.Board.Others.Within(at, within) {
			if ours == side.Players || s.brawlsWith(ecs.Entity(entry.ID)) {
				consider(entry)
			}
		}
	}
	return foe, found
}

// brawlsWith reports whether other is a creature with which one of another side may pick
// a fight. Nobody's summon or companion is, and a boss is left to the players to rouse.
func (s *Senses) brawlsWith(other ecs.Entity) bool {
	return s.Bodies.Native(other) && (!s.Bosses.Has(other) || !s.Creatures.Get(other).Mind.Calm())
}

// Locate takes a foe who has left the arena, or whose duel is over, to be gone.
func (s *Senses) Locate(foe wire.EntityID) (wire.Point, bool) {
	e := ecs.Entity(foe)
	if !s.Healths.Alive(e) || s.Board.OutOfBounds(s.self, e) || !s.Board.MayHarm(s.self, e) {
		return wire.Point{}, false
	}
	return s.Bodies.At(e), true
}

// Withdrawn implements ai.Senses.
func (s *Senses) Withdrawn(foe wire.EntityID) bool {
	return s.Healths.Alive(ecs.Entity(foe)) && s.Board.OutOfBounds(s.self, ecs.Entity(foe))
}

// Blocker implements ai.Senses.
func (s *Senses) Blocker(p wire.Point) ai.Blocker {
	for _, entry := range s.Board.Around(p, 0, nil) {
		other := ecs.Entity(entry.ID)
		if s.fairGame(other) {
			return ai.Blocker{ID: entry.ID, Foe: true}
		}
		if c := s.Creatures.Get(other); c != nil {
			return ai.Blocker{ID: entry.ID, Fighting: c.Mind.State == ai.Fighting}
		}
	}
	return ai.Blocker{}
}

// Way implements ai.Senses.
func (s *Senses) Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool) {
	open := s.Free
	if ghostly {
		open = func(p wire.Point) bool { return s.Board.Allowed(s.self, p) && s.willing(p) }
	}
	path, ok := s.Board.Way(s.self, goal, open)
	if !ok || len(path) == 0 {
		return wire.Point{}, false
	}
	return path[0], true
}

// Usable implements ai.Senses.
func (s *Senses) Usable(target wire.EntityID) (string, bool) {
	for _, id := range s.repertoire() {
		ability := s.Abilities.Get(id)
		cast, worthwhile := s.Caster.Advise(s.self, ability, ecs.Entity(target))
		if worthwhile && (!ability.Has(spell.NeedsCorpse) || s.Corpses.raisable(s.self) != 0) {
			s.advised = cast
			return id, true
		}
	}
	return "", false
}

// Range implements ai.Senses.
func (s *Senses) Range() (longest int) {
	for _, id := range s.repertoire() {
		if ability := s.Abilities.Get(id); ability.Hostile() {
			longest = max(longest, ability.Range)
		}
	}
	return longest
}

// repertoire is what the creature chooses from: its own abilities, or those of its phase.
func (s *Senses) repertoire() []string {
	kind := s.kind
	if b := s.Bosses.Get(s.self); b != nil {
		if phase := kind.Encounter.Phase(&b.Fight); phase != nil && len(phase.Abilities) > 0 {
			return phase.Abilities
		}
	}
	return kind.Abilities
}
