package world

import (
	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// dealing is what the social layer has allowed or decided between a player and another character.
type dealing struct {
	With       wire.CharacterID // zero in a command that has no dealing
	Shun, Duel bool             // or else it is a request to trade
	Heard      bool
}

// AskTrade has the character ask another to trade, who is told only if heard. The zone
// decides, and tells the player. It never blocks.
func (c *Conn) AskTrade(with wire.CharacterID, heard bool) {
	c.send(command{Dealing: dealing{With: with, Heard: heard}})
}

// AskDuel is AskTrade for a duel.
func (c *Conn) AskDuel(with wire.CharacterID, heard bool) {
	c.send(command{Dealing: dealing{With: with, Duel: true, Heard: heard}})
}

// Shun ends any trade, duel or request between the character and another. It never blocks.
func (c *Conn) Shun(other wire.CharacterID) {
	c.send(command{Dealing: dealing{With: other, Shun: true}})
}

func (d dealing) input(who wire.CharacterID) game.Input {
	if d.Shun {
		return game.Input{Kind: game.Shun, Who: who, Other: d.With}
	}
	if d.Duel {
		return game.Input{Kind: game.Challenge, Who: who, Other: d.With, On: d.Heard}
	}
	return game.Input{Kind: game.Propose, Who: who, Other: d.With, On: d.Heard}
}
