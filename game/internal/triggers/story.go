package triggers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Story carries out the effects that set flags, speak and give. Each is done for a
// player, or for nobody.
type Story struct {
	Board *board.Board
	Out   *outbox.Outbox
	Flags *Flags
	Gifts Gifts
}

// SetFlag gives a flag a value, or adds to it.
func (s *Story) SetFlag(player ecs.Entity, flag string, value int, add bool) {
	s.Flags.set(player, flag, value, add)
}

// Say tells the player, and all others within the range of sight of a tile.
func (s *Story) Say(player ecs.Entity, at wire.Point, text string) {
	s.Out.Tell(player, wire.Plain, "%s", text)
	for _, entry := range s.Board.Around(at, wire.SightRadius, nil) {
		if e := ecs.Entity(entry.ID); e != player {
			s.Out.Tell(e, wire.Plain, "%s", text)
		}
	}
}

// Give hands the player something.
func (s *Story) Give(player ecs.Entity, gift spell.Gift) {
	if player != 0 {
		s.Gifts.Give(player, gift)
	}
}
