package world

import (
	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
)

// viewEvery holds a bystander to ten views a second.
const viewEvery = wire.Second / 10

// seat is what a host keeps for one character whose row names its zone.
type seat struct {
	record   game.Character // the newest
	party    *wire.Party
	epoch    int64
	drifted  bool            // the character may have changed since record
	leaving  *game.Departure // set from leaving the zone until the store has that
	replaced lineID          // the last line that lost the character to another
	audience
}

func (s *seat) present() bool { return s.leaving == nil }

// audience is a character's client, and what it has yet to be told.
type audience struct {
	line   lineID // zero while the body stands without a client
	to     bus.Topic[delivery]
	stale  bool // the client's view is out of date
	events []wire.Event
	sentAt wire.Tick
	sent   uint64 // deliveries

	// In a cluster only:
	thrift   *thrift
	due      uint64 // sent, as of the last roll call
	calledAt runclock.Time
}

// seating is a zone's seats. It decides when each client hears from the zone:
// at once about their own doings, and in batches about everyone else's.
type seating struct {
	bus         bus.Bus
	remote      bool   // the lines may be on other nodes
	incarnation uint64 // of the zone, for its views
	byCharacter map[wire.CharacterID]*seat
	byLine      map[lineID]*seat
	waiting     []*seat // may have something to be told
}

func newSeating(b bus.Bus, remote bool) seating {
	return seating{bus: b, remote: remote, byCharacter: map[wire.CharacterID]*seat{}, byLine: map[lineID]*seat{}}
}

func (ss *seating) occupied() bool { return len(ss.byCharacter) > 0 }

func (ss *seating) add(record game.Character, epoch int64) *seat {
	s := &seat{record: record, epoch: epoch}
	ss.byCharacter[record.ID] = s
	return s
}

// link gives a seat to a line, or to none.
func (ss *seating) link(s *seat, line lineID) {
	delete(ss.byLine, s.line)
	if s.audience = (audience{}); line != 0 {
		s.line, s.to, ss.byLine[line] = line, deliveries(ss.bus, line), s
		if ss.remote {
			s.thrift, s.calledAt = new(thrift), runclock.Now()
		}
	}
}

func (ss *seating) replaced(line lineID) bool {
	for _, s := range ss.byCharacter {
		if s.replaced == line {
			return true
		}
	}
	return false
}

// free ends a seat. A line that still has it follows the character.
func (ss *seating) free(s *seat) {
	if s.line != 0 {
		s.deliver(wire.Update{Events: s.events})
		moved := delivery{Moved: true}
		if !s.present() {
			moved.Copy = s.leaving.Copy
		}
		s.to.Publish(moved)
	}
	ss.link(s, 0)
	delete(ss.byCharacter, s.record.ID)
}

// note takes in what a zone has to tell its players, and sends what is urgent.
func (ss *seating) note(out *game.Output, zone *game.Zone) {
	for _, notice := range out.Notices {
		ss.tell(ss.byCharacter[notice.To], notice.Event)
	}
	for _, stale := range out.Stale {
		s := ss.byCharacter[stale.Who]
		if s.drifted = true; ss.await(s) {
			if s.stale = true; stale.Urgent {
				ss.send(s, zone)
			}
		}
	}
}

// tell sends an event with a client's next batch.
func (ss *seating) tell(s *seat, event wire.Event) {
	if ss.await(s) {
		s.events = append(s.events, event)
	}
}

// await puts a seat on the waiting list, and reports whether a client listens.
func (ss *seating) await(s *seat) bool {
	if s.line != 0 && !s.pending() {
		ss.waiting = append(ss.waiting, s)
	}
	return s.line != 0
}

// sendDue sends to the waiting clients who have not just been sent something.
func (ss *seating) sendDue(zone *game.Zone) {
	still := ss.waiting[:0]
	for _, s := range ss.waiting {
		switch {
		case !s.pending():
		case zone.Now()-s.sentAt >= viewEvery:
			ss.send(s, zone)
		default:
			still = append(still, s)
		}
	}
	ss.waiting = still
}

func (a *audience) pending() bool { return a.stale || len(a.events) > 0 }

func (ss *seating) send(s *seat, zone *game.Zone) {
	update := wire.Update{Events: s.events}
	if s.stale {
		update.View = zone.View(s.record.ID)
	}
	if update.View != nil {
		update.View.Incarnation = ss.incarnation
		if s.thrift != nil {
			s.thrift.trim(update.View)
		}
	}
	s.deliver(update)
	s.stale, s.events, s.sentAt = false, nil, zone.Now()
}

func (a *audience) deliver(update wire.Update) {
	a.sent++
	a.to.Publish(delivery{Update: update, Number: a.sent})
}
