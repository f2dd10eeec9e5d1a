package world

import (
	"cmp"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Muster tells the character's zone, and each later one, which party it is in.
// It never blocks.
func (l *Line) Muster(party wire.Party) {
	l.party.Store(&party)
	l.order(order{Party: &party})
}

// Say has the character speak to those nearby. It never blocks.
func (l *Line) Say(chat wire.Chat) { l.order(order{Chat: &chat}) }

// Follow asks to take the character to a party member's zone. The zone that it
// is in decides, and tells the player. It never blocks.
func (l *Line) Follow(zone wire.ZoneID) { l.order(order{Follow: zone}) }

func (h *host) obey(o order) {
	s := h.seats.byLine[o.Line]
	if s == nil {
		return
	}
	s.party = cmp.Or(o.Party, s.party)
	switch who := s.record.ID; {
	case !s.present() || h.paused():
	case o.Party != nil:
		h.apply(game.Input{Kind: game.Muster, Who: who, Party: o.Party})
	case o.Chat != nil:
		h.relay(who, *o.Chat)
	case o.Follow != wire.ZoneID{}:
		h.apply(game.Input{Kind: game.Follow, Who: who, Zone: o.Follow})
	default:
		h.apply(game.Input{Kind: game.Act, Who: who, Intent: o.Intent})
	}
}

// relay passes on what a player says. It changes nothing in the zone, so it is
// no input, and no chat ends up in a replay.
func (h *host) relay(speaker wire.CharacterID, chat wire.Chat) {
	var event wire.Event = chat
	for _, id := range h.zone.Nearby(speaker) {
		h.seats.tell(h.seats.byCharacter[id], event)
	}
}
