package environment

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

const (
	// liveRange is how near a player must be for a tile to change by itself.
	liveRange = wire.SightRadius + 4
	// maxTurns is how many tiles have a turn in one round. The rest have the next.
	maxTurns = 2048
	// wanderChance is that of a cloud that can divide no more moving on, in a round.
	wanderChance = 25
)

// Rounds gives each tile that is not at rest its turn.
type Rounds struct {
	Clock     state.Clock
	Dice      *dice.Dice
	Terrain   *state.Terrain
	Board     *board.Board
	Exposures *ecs.Store[state.Exposure]
	Tiles     *Tiles
	Elements  *Elements
	Contacts  *Contacts
	Healing   *Healing

	vents []wire.Point // where the map was made with terrain that casts at intervals
}

// FindVents must be called once, before the first round.
func (s *Rounds) FindVents() {
	for p := range s.Board.Map.Bounds().Tiles {
		if s.Board.Map.At(p).Every > 0 {
			s.vents = append(s.vents, p)
		}
	}
}

// Due reports whether a round must be run in this step.
func (s *Rounds) Due() bool {
	t := s.Terrain
	return s.Clock.Now()%Round == 0 && len(t.Active)+len(t.Healing)+len(t.Sprung)+len(s.vents)+s.Exposures.Len() > 0
}

// Run runs one round.
func (s *Rounds) Run() {
	s.Contacts.round()
	for _, p := range s.vents {
		if s.Board.Map.Current(p) == s.Board.Map.Drawn(p) {
			s.vent(p, 0)
		}
	}
	turns := min(len(s.Terrain.Active), maxTurns)
	for i := range turns {
		index := s.Terrain.Active[i]
		p, c := s.Board.Map.Point(index), s.Terrain.Changes[index]
		if c.Since < s.Clock.Now() && s.Tiles.playerNear(p, liveRange) {
			s.turn(p, c)
		}
		c.Active = c.Rounds > 0 || c.Fresh || s.laidVent(p)
		if c.Active {
			s.Terrain.Active = append(s.Terrain.Active, index)
		}
	}
	s.Terrain.Active = slices.Delete(s.Terrain.Active, 0, turns)
	s.Healing.round()
}

func (s *Rounds) laidVent(p wire.Point) bool {
	m := s.Board.Map
	return m.At(p).Every > 0 && m.Current(p) != m.Drawn(p)
}

// vent casts a tile's ability if its interval is up. Along a row of vents, that
// moment comes to each a round after the last.
func (s *Rounds) vent(p wire.Point, by wire.CharacterID) {
	kind := s.Board.Map.At(p)
	due := (int(s.Clock.Now()/Round)-p.X-p.Y)%roundsIn(kind.Every) == 0
	if due && s.Tiles.playerNear(p, liveRange) {
		s.Contacts.burst(p, kind, kind.Casts, by)
	}
}

// turn does what one tile does by itself. It ends as soon as the tile has changed.
func (s *Rounds) turn(p wire.Point, c *state.TileChange) {
	kind, now := s.Board.Map.At(p), s.Clock.Now()
	if c.Fresh {
		c.Fresh = false
		s.meetNeighbours(p, kind)
	}
	if c.Since < now && kind.Gives != "" {
		s.give(p, kind.Gives, c.By)
	}
	if c.Since < now && s.laidVent(p) {
		s.vent(p, c.By)
	}
	if c.Since < now && c.Rounds > 1 && kind.Drifts > 0 {
		s.drift(p, c)
	}
	switch {
	case c.Since == now:
	case c.Rounds > 1:
		c.Rounds--
	case c.Rounds == 1: // it stays so while the change is refused
		s.expire(p, kind)
	}
}

// meetNeighbours touches a new tile with what is given off by those at rest beside it.
func (s *Rounds) meetNeighbours(p wire.Point, kind *terrain.Kind) {
	for _, dir := range wire.Dirs() {
		element := s.Board.Map.At(p.Step(dir)).Gives
		if _, reacts := kind.On[element]; reacts && !s.Tiles.record(p.Step(dir)).Active {
			s.Elements.touch([]wire.Point{p}, element, 0)
			return
		}
	}
}

func (s *Rounds) give(p wire.Point, element string, by wire.CharacterID) {
	for _, dir := range wire.Dirs() {
		reaction, reacts := s.Board.Map.At(p.Step(dir)).On[element]
		if reacts && s.Dice.Percent(reaction.Chance) {
			s.Elements.touch([]wire.Point{p.Step(dir)}, element, by)
		}
	}
}

// drift divides a cloud, or moves one that can divide no more. No part outlasts the whole.
func (s *Rounds) drift(p wire.Point, c *state.TileChange) {
	dirs := wire.Dirs()
	to, divides := p.Step(dirs[s.Dice.Below(len(dirs))]), c.Drifts > 0
	if !s.Tiles.coverable(to) || s.Tiles.record(to).Rounds > 0 || !divides && !s.Dice.Percent(wanderChance) {
		return
	}
	puff := s.Tiles.covered(to, c.Tile, 0)
	puff.By, puff.Fresh, puff.Drifts = c.By, true, max(0, c.Drifts-1)
	puff.Rounds = s.Dice.Between(c.Rounds/2, c.Rounds-1)
	moved := s.Tiles.change(to, puff, 0)
	switch {
	case moved && divides:
		c.Drifts = puff.Drifts
	case moved:
		s.Tiles.change(p, s.Tiles.uncovered(p), 0)
	}
}

func (s *Rounds) expire(p wire.Point, kind *terrain.Kind) {
	next := s.Tiles.turned(p, s.Tiles.find(cmp.Or(kind.Then, s.Tiles.kind(terrain.Floor).ID)))
	if kind.Then == "" || s.Tiles.kind(next.Tile).Lasts == 0 {
		next.Rounds = 0
	}
	if next.Rounds == 0 && next.Tile == next.Lasting {
		next.By = 0
	}
	s.Tiles.change(p, next, 0)
}
