package world

import (
	"cmp"
	"maps"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/stream"
)

// player is what a host keeps for one character whose row names its zone.
type player struct {
	record    game.Character // the newest
	party     *wire.Party
	graves    []game.Grave // that they find here
	epoch     int64
	dirty     bool            // the character may have changed since record
	leaving   *game.Departure // set from leaving the zone until the store has that
	releasing bool            // and from when that is sent, unless the store is known not to have it
	excluded  bool            // leaving, and put out of a party, so a login may not bring them back
	login     int64           // of their connection, as in enterRequest
	replaced  connID          // the last connection that lost the character to another
	subscriber
}

func (p *player) present() bool { return p.leaving == nil }

// subscriber is a character's client, and what it has yet to be told.
type subscriber struct {
	conn     connID // zero while the body stands without a client
	to       *stream.Sender[ending]
	stale    bool // the client's view is out of date
	involved bool // and in a way that concerns them
	events   []wire.Event
	sentAt   wire.Tick

	roundTrip wire.Tick // of its link
	silent    bool      // the link has stopped answering
	stalled   bool      // as a run's zone was last told

	// In a cluster only:
	due         uint64 // deliveries sent, as of the last heartbeat
	heartbeatAt runclock.Time
}

// playerTable is a zone's players. It decides when each client hears from the zone:
// at once about their own doings, and in batches about everyone else's.
type playerTable struct {
	outgoing    *stream.Batch // what waits for other nodes
	remote      bool          // the connections may be on other nodes
	incarnation uint64        // of the zone, for its views
	now         wire.Tick     // counts steps, even while a run holds the zone's clock still
	withheld    bool          // nothing is sent for now
	byCharacter map[wire.CharacterID]*player
	byConn      map[connID]*player
	waiting     []*player // may have something to be told
	view        wire.View // lent to each client in turn
}

func newPlayerTable(outgoing *stream.Batch, remote bool) playerTable {
	return playerTable{outgoing: outgoing, remote: remote, byCharacter: map[wire.CharacterID]*player{}, byConn: map[connID]*player{}}
}

func (t *playerTable) occupied() bool { return len(t.byCharacter) > 0 }

// inOrder lists the players by id, for work whose order shows in the zone.
func (t *playerTable) inOrder() []*player {
	return slices.SortedFunc(maps.Values(t.byCharacter), func(a, b *player) int { return cmp.Compare(a.record.ID, b.record.ID) })
}

func (t *playerTable) add(record game.Character, epoch int64) *player {
	p := &player{record: record, epoch: epoch}
	t.byCharacter[record.ID] = p
	return p
}

// bind gives a player to a connection, or to none.
func (t *playerTable) bind(p *player, conn connID) {
	delete(t.byConn, p.conn)
	p.subscriber = (subscriber{})
	if conn != 0 {
		p.conn, p.to, t.byConn[conn] = conn, stream.NewSender[ending](t.outgoing, conn), p
		if t.remote {
			p.heartbeatAt = runclock.Now()
		}
	}
}

func (t *playerTable) replaced(conn connID) bool {
	for _, p := range t.byCharacter {
		if p.replaced == conn {
			return true
		}
	}
	return false
}

// remove forgets a player. A connection that still has it follows the character.
func (t *playerTable) remove(p *player) {
	if p.conn != 0 {
		p.to.Send(delivery{Events: p.events})
		moved := ending{Moved: true}
		if !p.present() {
			moved.Copy = p.leaving.Copy
		}
		p.to.Send(delivery{Note: moved})
	}
	t.bind(p, 0)
	delete(t.byCharacter, p.record.ID)
}

// queueOutput takes in what a zone has to tell its players, and sends what is urgent.
func (t *playerTable) queueOutput(out *game.Output, zone *game.Zone) {
	for _, notice := range out.Notices {
		t.tell(t.byCharacter[notice.To], notice.Event)
	}
	for _, stale := range out.Stale {
		p := t.byCharacter[stale.Who]
		p.dirty = true
		if t.markWaiting(p) {
			p.stale, p.involved = true, p.involved || stale.Involved
			if stale.Urgent && !t.withheld {
				t.send(p, zone)
			}
		}
	}
}

// tell sends an event with a client's next batch.
func (t *playerTable) tell(p *player, event wire.Event) {
	if t.markWaiting(p) {
		p.events = append(p.events, event)
	}
}

// markWaiting puts a player on the waiting list, and reports whether a client listens.
func (t *playerTable) markWaiting(p *player) bool {
	if p.conn != 0 && !p.pending() {
		t.waiting = append(t.waiting, p)
	}
	return p.conn != 0
}

// sendDue sends to the waiting clients who have not just been sent something.
func (t *playerTable) sendDue(zone *game.Zone, bystanderInterval wire.Tick) {
	if t.withheld {
		return
	}
	still := t.waiting[:0]
	for _, p := range t.waiting {
		switch waited := t.now - p.sentAt; {
		case !p.pending():
		case waited >= bystanderInterval, waited >= viewEvery && p.involved:
			t.send(p, zone)
		default:
			still = append(still, p)
		}
	}
	t.waiting = still
}

func (s *subscriber) pending() bool { return s.stale || len(s.events) > 0 }

func (t *playerTable) send(p *player, zone *game.Zone) {
	update := delivery{Events: p.events}
	if p.stale && zone.ViewInto(p.record.ID, &t.view) {
		update.View = &t.view
		update.View.Incarnation = t.incarnation
	}
	p.to.Send(update)
	p.stale, p.involved, p.events, p.sentAt = false, false, nil, t.now
}
