package world

import (
	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// viewEvery holds a bystander to ten views a second.
const viewEvery = wire.Second / 10

// seat is one character's place in a zone, and what its client has yet to be told.
type seat struct {
	character wire.CharacterID
	link      LinkID // zero while the body stands without a client
	to        bus.Topic[Delivery]

	stale  bool // the client's view is out of date
	events []wire.Event
	sentAt wire.Tick
}

// seating is a zone's seats. It decides when each client hears from the zone:
// at once about their own doings, and in batches about everyone else's.
type seating struct {
	bus         bus.Bus
	byCharacter map[wire.CharacterID]*seat
	byLink      map[LinkID]*seat
	waiting     []*seat // may have something to be told
}

func newSeating(b bus.Bus) seating {
	return seating{bus: b, byCharacter: map[wire.CharacterID]*seat{}, byLink: map[LinkID]*seat{}}
}

func (ss *seating) occupied() bool { return len(ss.byCharacter) > 0 }

func (ss *seating) take(character wire.CharacterID, link LinkID) {
	s := &seat{character: character, link: link, to: Deliveries(ss.bus, link)}
	ss.byCharacter[character], ss.byLink[link] = s, s
}

func (ss *seating) unlink(s *seat) {
	delete(ss.byLink, s.link)
	*s = seat{character: s.character}
}

func (ss *seating) free(character wire.CharacterID) {
	if s := ss.byCharacter[character]; s != nil {
		ss.unlink(s)
		delete(ss.byCharacter, character)
	}
}

// note takes in what a zone has to tell its players, and sends what is urgent.
func (ss *seating) note(out *game.Output, zone *game.Zone) {
	for _, notice := range out.Notices {
		if s := ss.await(notice.To); s != nil {
			s.events = append(s.events, notice.Event)
		}
	}
	for _, stale := range out.Stale {
		if s := ss.await(stale.Who); s != nil {
			if s.stale = true; stale.Urgent {
				s.send(zone)
			}
		}
	}
}

// await puts a character's seat on the waiting list. It is nil if no client listens.
func (ss *seating) await(character wire.CharacterID) *seat {
	s := ss.byCharacter[character]
	if s == nil || s.link == 0 {
		return nil
	}
	if !s.pending() {
		ss.waiting = append(ss.waiting, s)
	}
	return s
}

// sendDue sends to the waiting clients who have not just been sent something.
func (ss *seating) sendDue(zone *game.Zone) {
	still := ss.waiting[:0]
	for _, s := range ss.waiting {
		switch {
		case !s.pending():
		case zone.Now()-s.sentAt >= viewEvery:
			s.send(zone)
		default:
			still = append(still, s)
		}
	}
	ss.waiting = still
}

func (s *seat) pending() bool { return s.stale || len(s.events) > 0 }

func (s *seat) send(zone *game.Zone) {
	update := wire.Update{Events: s.events}
	if s.stale {
		update.View = zone.View(s.character)
	}
	s.to.Publish(Delivery{Update: update})
	s.stale, s.events, s.sentAt = false, nil, zone.Now()
}
