package environment

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Caster casts abilities.
type Caster interface {
	// CastFrom casts one that has no caster.
	CastFrom(cause spell.Cause, ability *spell.Ability, target ecs.Entity, tiles []wire.Point)
}

// Contacts has tiles cast their abilities, and says who answers for that.
type Contacts struct {
	Abilities *content.Index[spell.Ability]
	World     *ecs.World
	Clock     state.Clock
	Terrain   *state.Terrain
	Board     *board.Board
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Exposures *ecs.Store[state.Exposure]
	Budget    *Budget
	Tiles     *Tiles
	Caster    Caster

	Adventurers state.Adventurers
}

// playerBehind is the player that e is, or who summoned it. For a companion or a friendly creature it is state.NoPlayer.
func (s *Contacts) playerBehind(e ecs.Entity) wire.CharacterID {
	if s.Bodies.Native(e) && !s.Bodies.Hostile(e) {
		return state.NoPlayer
	}
	if s.Creatures.Has(e) && !s.Adventurers.Has(e) {
		e = s.World.Parent(e)
	}
	if s.Adventurers.Master(e) != 0 {
		return state.NoPlayer
	}
	if p := s.Players.Get(e); p != nil {
		return p.Record.ID
	}
	return 0
}

// tileChanged has the bodies on a tile meet what it now is.
func (s *Contacts) tileChanged(p wire.Point) {
	if s.Board.Map.At(p).Casts == "" {
		return
	}
	for _, e := range s.bodiesOn(p) {
		s.meet(e)
	}
}

// Arrive has a body meet a tile that it is on without having moved there, unless that would harm it.
func (s *Contacts) Arrive(e ecs.Entity) {
	if s.Board.Map.At(s.Bodies.At(e)).Safe() {
		s.meet(e)
	}
}

func (s *Contacts) bodiesOn(p wire.Point) (bodies []ecs.Entity) {
	for _, entry := range s.Board.Around(p, 0, nil) {
		bodies = append(bodies, ecs.Entity(entry.ID))
	}
	return bodies
}

// casting is the tile under e, if that casts at it.
func (s *Contacts) casting(e ecs.Entity) (terrain.Tile, bool) {
	if !s.Healths.Alive(e) {
		return 0, false
	}
	at := s.Bodies.At(e)
	kind := s.Board.Map.At(at)
	return s.Board.Map.Current(at), kind.Casts != "" && kind.Every == 0 && s.feels(e, kind)
}

// feels reports whether a body and a kind of tile do anything to each other.
func (s *Contacts) feels(e ecs.Entity, kind *terrain.Kind) bool {
	return !s.Board.Gait(e).Ignores(kind) && !kind.Spares(s.Bodies.Hostile(e))
}

// meet has the tile under a body cast at it, if that is due. A trap, whose ability
// has an area, rests between casts. Any other kind rests for each body, so that
// running through fire costs no more than standing in it.
func (s *Contacts) meet(e ecs.Entity) {
	tile, casts := s.casting(e)
	if !casts {
		return
	}
	if !s.Exposures.Has(e) {
		s.Exposures.Add(e, state.Exposure{Tile: tile})
	}
	at, kind, now := s.Bodies.At(e), s.Tiles.kind(tile), s.Clock.Now()
	ability, index, exposure := s.Abilities.Get(kind.Casts), s.Board.Map.Index(at), s.Exposures.Get(e)
	next, by := now+max(Round, ability.Cooldown, ability.CastTime), s.Tiles.record(at).By
	switch {
	case ability.Area != nil && now >= s.Terrain.Sprung[index]:
		if s.Terrain.Sprung == nil {
			s.Terrain.Sprung = map[int]wire.Tick{}
		}
		s.Terrain.Sprung[index] = next
		s.cast(at, kind, ability, e, s.trapper(e, by))
	case ability.Area == nil && (now >= exposure.Next || exposure.Tile != tile):
		*exposure = state.Exposure{Tile: tile, Next: next}
		if !kind.Harmful && kind.Only != terrain.Creatures { // what does no harm works on anyone, whoever put it there
			by = 0
		}
		s.cast(at, kind, ability, e, by)
	}
}

// trapper is the player who answers for a trap that e has set off: whoever laid it,
// or else e itself, or else the one whom e is after.
func (s *Contacts) trapper(e ecs.Entity, laidBy wire.CharacterID) wire.CharacterID {
	if laidBy != 0 {
		return laidBy
	}
	if c := s.Creatures.Get(e); c != nil && s.Bodies.Hostile(e) {
		e = ecs.Entity(c.Mind.Target)
	}
	return s.playerBehind(e)
}

// burst casts a reaction's ability: over its area, or at each body on the tile.
func (s *Contacts) burst(at wire.Point, kind *terrain.Kind, id string, by wire.CharacterID) {
	ability := s.Abilities.Get(id)
	if ability.Area != nil {
		s.cast(at, kind, ability, 0, by)
		return
	}
	for _, e := range s.bodiesOn(at) {
		if gait := s.Board.Gait(e); gait == nil || !gait.Flies || kind.Airborne {
			s.cast(at, kind, ability, e, by)
		}
	}
}

func (s *Contacts) cast(at wire.Point, kind *terrain.Kind, ability *spell.Ability, target ecs.Entity, by wire.CharacterID) {
	if spend(&s.Budget.casts, maxCasts) {
		s.Caster.CastFrom(spell.Cause{
			Name: kind.Name, At: at, Terrain: true, Player: by,
			SparesIdle: by == 0 && ability.Has(spell.Lethal),
		}, ability, target, nil)
	}
}

// round has tiles cast again at the bodies that have stayed on them.
func (s *Contacts) round() {
	now := s.Clock.Now()
	for e, exposure := range s.Exposures.All() {
		if _, casts := s.casting(e); !casts && now >= exposure.Next {
			s.Exposures.Remove(e)
		} else if casts && s.Tiles.playerNear(s.Bodies.At(e), liveRange) {
			s.meet(e)
		}
	}
	for index, ready := range s.Terrain.Sprung {
		if now >= ready {
			delete(s.Terrain.Sprung, index)
		}
	}
}
