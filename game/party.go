package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// muster tells the zone which party a player is in.
func (z *Zone) muster(e ecs.Entity, party *wire.Party) {
	z.refreshParty(e)
	p := z.players.Get(e)
	was := p.Party
	if p.Party = (membership{}); party != nil && len(party.Members) > 0 {
		p.Party = membership{ID: party.ID, Rule: party.Rule, Turn: was.Turn}
		if was.Turn == 0 || was.ID != party.ID { // so that going away and coming back jumps no queue
			z.requeue(p)
		}
		for _, member := range party.Members[:min(len(party.Members), wire.MaxParty)] {
			p.Party.Members = append(p.Party.Members, member.ID)
		}
	}
	z.refreshParty(e)
	z.refresh(e)
}

// membership is a player's party, as they were last told.
type membership struct {
	ID      int64
	Rule    wire.LootRule
	Members []wire.CharacterID // the leader first
	Turn    int                // their place in the queue of round robin; the least is next
}

// requeue sends a player to the back of the queue of round robin.
func (z *Zone) requeue(p *player) {
	z.state.Turns++
	p.Party.Turn = z.state.Turns
}

// companions yields the rest of a player's party in this zone. Rosters arrive
// one player at a time, so two are companions only once each names the other.
func (z *Zone) companions(e ecs.Entity) func(yield func(ecs.Entity) bool) {
	return func(yield func(ecs.Entity) bool) {
		p := z.players.Get(e)
		if p == nil {
			return
		}
		for _, id := range p.Party.Members {
			other, here := z.byCharacter[id]
			if here && other != e && slices.Contains(z.players.Get(other).Party.Members, p.Record.ID) && !yield(other) {
				return
			}
		}
	}
}

// refreshParty marks the views of e's companions as stale: they always see e.
func (z *Zone) refreshParty(e ecs.Entity) {
	for other := range z.companions(e) {
		z.refresh(other)
	}
}

// follow takes a player to the zone of a party member.
func (z *Zone) follow(e ecs.Entity, to wire.ZoneID) {
	switch p := z.players.Get(e); {
	case to == z.spec.ID:
		z.tell(e, wire.Refused, "You are on their floor already.")
	case to.Depth > p.Record.Deepest || z.defs.Floor(to.Depth) == nil:
		z.tell(e, wire.Refused, "You have not reached depth %d yet.", to.Depth)
	case p.InCombat || !z.alive(e):
		z.tell(e, wire.Refused, "You cannot join them in the middle of a fight.")
	default:
		z.depart(e, destination{Zone: to})
	}
}

// exclude takes a player off a private floor that their former party is on.
func (z *Zone) exclude(e ecs.Entity, from *wire.Party) {
	shared := slices.ContainsFunc(from.Members, func(m wire.Member) bool {
		other, here := z.byCharacter[m.ID]
		return here && other != e
	})
	if depth := z.spec.ID.Depth; shared && z.pack.Private(depth) {
		z.tell(e, wire.System, "This floor is the party's, so you go on in a copy of your own.")
		z.depart(e, destination{Zone: wire.ZoneID{Depth: depth}})
	}
}

// Nearby lists the players who can hear a player speak, the speaker included.
// Voices carry round corners, twice as far as sight.
func (z *Zone) Nearby(id wire.CharacterID) (hearers []wire.CharacterID) {
	if e, here := z.byCharacter[id]; here {
		for entry := range z.delvers.Within(z.bodies.Get(e).At, 2*wire.SightRadius) {
			hearers = append(hearers, z.players.Get(ecs.Entity(entry.ID)).Record.ID)
		}
	}
	return hearers
}
