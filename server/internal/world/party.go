package world

import (
	"cmp"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// SetParty tells the character's zone, and each later one, which party it is in.
// It never blocks.
func (c *Conn) SetParty(party wire.Party) {
	c.party.Store(&party)
	c.send(command{Party: &party})
}

// Say has the character speak to those nearby. It never blocks.
func (c *Conn) Say(chat wire.Chat) { c.send(command{Chat: &chat}) }

// Follow asks to take the character to a party member's zone. The zone that it
// is in decides, and tells the player. It never blocks.
func (c *Conn) Follow(zone wire.ZoneID) { c.send(command{Follow: zone}) }

// Exclude tells a zone that a character in it, who need not be the connection's, is no
// longer in a party. It never blocks.
func (c *Conn) Exclude(who wire.CharacterID, in wire.ZoneID, from wire.Party) {
	commands(c.world.cfg.Bus, in).Publish(&command{Exclude: who, Party: &from})
}

func (h *host) exclude(who wire.CharacterID, from *wire.Party) {
	p := h.players.byCharacter[who]
	if p == nil {
		return
	}
	if p.present() && !h.paused() {
		h.apply(game.Input{Kind: game.Exclude, Who: who, Party: from})
	}
	p.excluded = !p.present()
}

func (h *host) handleCommand(cmd *command) {
	if cmd.Exclude != 0 {
		h.exclude(cmd.Exclude, cmd.Party)
		return
	}
	p := h.players.byConn[cmd.Conn]
	if p == nil {
		return
	}
	p.party = cmp.Or(cmd.Party, p.party)
	if cmd.Lag != nil {
		p.roundTrip = *cmd.Lag
	}
	if cmd.Silent != nil {
		p.silent = *cmd.Silent
		return
	}
	switch who := p.record.ID; {
	case !p.present() || h.paused():
	case cmd.Party != nil:
		h.apply(game.Input{Kind: game.Muster, Who: who, Party: cmd.Party})
	case cmd.Lag != nil:
		h.apply(game.Input{Kind: game.Lag, Who: who, RoundTrip: *cmd.Lag})
	case cmd.Chat != nil:
		h.relay(who, *cmd.Chat)
	case cmd.Dealing.With != 0:
		h.apply(cmd.Dealing.input(who))
	case cmd.Follow != wire.ZoneID{}:
		h.apply(game.Input{Kind: game.Follow, Who: who, Zone: cmd.Follow})
	default:
		h.apply(game.Input{Kind: game.Act, Who: who, Intent: cmd.Intent})
	}
}

// relay passes on what a player says. It changes nothing in the zone, so it is
// no input, and no chat ends up in a replay.
func (h *host) relay(speaker wire.CharacterID, chat wire.Chat) {
	var event wire.Event = chat
	for _, id := range h.zone.Nearby(speaker) {
		h.players.tell(h.players.byCharacter[id], event)
	}
}
