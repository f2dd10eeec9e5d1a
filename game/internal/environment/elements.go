package environment

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// maxConducted is how many tiles one touch can reach by conduction, nearest first.
const maxConducted = 256

// Drops rolls loot.
type Drops interface {
	// Find rolls a table for a player, and lays what it gives on a tile.
	Find(e ecs.Entity, table string, at wire.Point, from string)
}

// Elements touches tiles with elements and lays terrain on them, and carries out
// how they react.
type Elements struct {
	Board    *board.Board
	Out      *outbox.Outbox
	Players  state.Players
	Breaks   *ecs.Events[state.Break]
	Tiles    *Tiles
	Contacts *Contacts
	Drops    Drops
}

// culprit is the player who answers for what a source does: for a summon, its master.
func (s *Elements) culprit(from state.Source) wire.CharacterID {
	if from.Cause != nil && from.Cause.Player != 0 {
		return from.Cause.Player
	}
	return s.Contacts.playerBehind(from.Entity)
}

// Touch has an element touch some tiles.
func (s *Elements) Touch(tiles []wire.Point, element string, from state.Source) {
	s.touch(tiles, element, s.culprit(from))
}

// Bump has a body strike the tile that it has walked into.
func (s *Elements) Bump(e ecs.Entity, at wire.Point) {
	s.touch([]wire.Point{at}, terrain.Blow, s.Contacts.playerBehind(e))
}

// Moved handles a body's move: it treads on the tile that it leaves, and meets the next.
func (s *Elements) Moved(m state.Move) {
	left := s.Board.Map.At(m.From)
	if _, reacts := left.On[terrain.Step]; reacts && s.Contacts.feels(m.Body, left) {
		s.touch([]wire.Point{m.From}, terrain.Step, s.Contacts.playerBehind(m.Body))
	}
	s.Contacts.meet(m.Body)
}

// touched is a tile that is about to react.
type touched struct {
	at   wire.Point
	kind *terrain.Kind
}

// touch finds all the tiles that react before any does, so that what one spills
// is not touched too.
func (s *Elements) touch(tiles []wire.Point, element string, by wire.CharacterID) {
	var all []touched
	for _, p := range tiles {
		kind := s.Board.Map.At(p)
		if _, reacts := kind.On[element]; reacts && s.Board.Map.Bounds().Has(p) {
			all = append(all, touched{p, kind})
		}
	}
	said := ""
	for _, t := range s.conduct(all, element) {
		reaction := t.kind.On[element]
		reacted := s.Board.Map.At(t.at) == t.kind && s.react(t, reaction, by)
		if reacted && reaction.Says != "" && reaction.Says != said {
			said = reaction.Says
			s.Out.Tell(s.Players.ByID[by], wire.Plain, "%s", said)
		}
	}
}

// conduct adds the tiles to which those that are touched pass an element on.
func (s *Elements) conduct(all []touched, element string) []touched {
	if !slices.ContainsFunc(all, func(t touched) bool { return t.kind.On[element].Conducts }) {
		return all
	}
	reached, limit := map[wire.Point]bool{}, len(all)+maxConducted
	for _, t := range all {
		reached[t.at] = true
	}
	for i := 0; i < len(all) && len(all) < limit; i++ {
		if !all[i].kind.On[element].Conducts {
			continue
		}
		for _, dir := range wire.Dirs() {
			p := all[i].at.Step(dir)
			if kind := s.Board.Map.At(p); kind.On[element].Conducts && !reached[p] {
				reached[p], all = true, append(all, touched{p, kind})
			}
		}
	}
	return all
}

// react carries out one tile's reaction, and reports whether it could.
func (s *Elements) react(t touched, reaction terrain.Reaction, by wire.CharacterID) bool {
	by = cmp.Or(by, s.Tiles.record(t.at).By)
	if reaction.Becomes == "" && !spend(&s.Tiles.Budget.changes, maxChanges) || reaction.Becomes != "" && !s.become(t.at, reaction, by) {
		return false
	}
	player := s.Players.ByID[by]
	if reaction.Becomes != "" && t.kind.BlocksSteps {
		s.Breaks.Send(state.Break{At: t.at, By: player})
	}
	if reaction.Spills != "" {
		for p := range terrain.Around(t.at, 1).Tiles {
			if p != t.at && s.Board.Exposed(t.at, p) {
				s.lay(p, s.Tiles.find(reaction.Spills), 0, by)
			}
		}
	}
	if reaction.Drops != "" && player != 0 {
		s.Drops.Find(player, reaction.Drops, t.at, t.kind.Name)
	}
	if reaction.Casts != "" {
		s.Contacts.burst(t.at, t.kind, reaction.Casts, by)
	}
	return true
}

func (s *Elements) become(p wire.Point, reaction terrain.Reaction, by wire.CharacterID) bool {
	var c state.TileChange
	if tile := s.Tiles.find(reaction.Becomes); reaction.Duration > 0 {
		c = s.Tiles.covered(p, tile, reaction.Duration)
	} else {
		c = s.Tiles.turned(p, tile)
	}
	c.By, c.Fresh = by, true
	return s.Tiles.change(p, c, 0)
}

// Lay puts terrain on some tiles, as an effect asks.
func (s *Elements) Lay(tiles []wire.Point, layer spell.Layer, from state.Source) {
	tile, by := s.Tiles.find(layer.Terrain), s.culprit(from)
	for _, p := range tiles {
		switch {
		case !s.Board.Map.Bounds().Has(p):
		case layer.Replaces:
			s.replace(p, tile, layer.Lasts, by)
		default:
			s.lay(p, tile, layer.Lasts, by)
		}
	}
}

// lay covers a tile, unless one of the two reacts to what the other gives off: fire
// that is laid on water makes steam, and oil that is spilt on fire burns.
func (s *Elements) lay(p wire.Point, tile terrain.Tile, lasts wire.Tick, by wire.CharacterID) {
	old, kind := s.Board.Map.At(p), s.Tiles.kind(tile)
	if _, reacts := old.On[kind.Gives]; reacts {
		s.touch([]wire.Point{p}, kind.Gives, by)
		return
	}
	if !s.Tiles.coverable(p) || old == kind && s.Tiles.record(p).Rounds == 0 {
		return
	}
	c := s.Tiles.covered(p, tile, lasts)
	c.By, c.Fresh = by, true
	laid := s.Tiles.change(p, c, 0)
	if laid && old.Gives != "" {
		s.touch([]wire.Point{p}, old.Gives, by)
	}
}

// replace puts a tile in place of any other. With no time it is there for good, and
// is what the floor heals to.
func (s *Elements) replace(p wire.Point, tile terrain.Tile, lasts wire.Tick, by wire.CharacterID) {
	c := s.Tiles.covered(p, tile, lasts)
	if c.Rounds == 0 {
		c.Lasting, c.Beneath = c.Tile, s.Tiles.ground(p)
	}
	c.By, c.Fresh = by, true
	s.Tiles.change(p, c, by)
}
