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

// Exclude tells a zone that a character in it, who need not be the line's, is no
// longer in a party. It never blocks.
func (l *Line) Exclude(who wire.CharacterID, in wire.ZoneID, from wire.Party) {
	orders(l.world.cfg.Bus, in).Publish(order{Exclude: who, Party: &from})
}

func (h *host) exclude(who wire.CharacterID, from *wire.Party) {
	if s := h.seats.byCharacter[who]; s != nil && s.present() && !h.paused() {
		h.apply(game.Input{Kind: game.Exclude, Who: who, Party: from})
	}
}

func (h *host) obey(o order) {
	if o.Exclude != 0 {
		h.exclude(o.Exclude, o.Party)
		return
	}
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
