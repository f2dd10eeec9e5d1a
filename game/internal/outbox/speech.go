package outbox

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/wire"
)

// Speak has words that come from a tile heard by everyone near, in sight or not.
func (o *Outbox) Speak(speaker string, at wire.Point, words string) {
	for entry := range o.Board.Players.Within(at, board.Earshot) {
		o.Tell(ecs.Entity(entry.ID), wire.Speech, "%s: %s", speaker, words)
	}
}
