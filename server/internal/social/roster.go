package social

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/game/wire"
)

// A roster is read from the store whenever a member says that something has
// changed. The store hears of a new level or a lingering body's end a little
// later, and a message may be lost, so it is read again after pauses that
// double from the first of these to the second. Outside a party nothing is read.
const minPause, maxPause = 250 * time.Millisecond, 30 * time.Second

// roster is a presence's knowledge of its party.
type roster struct {
	stale      chan struct{}
	progressed atomic.Bool // the character's level or floor has changed, and the others do not know

	mu    sync.Mutex // held from reading to telling, so that an old party never follows a new
	party wire.Party
	told  bool
}

func (r *roster) markStale() {
	select {
	case r.stale <- struct{}{}:
	default:
	}
}

func (r *roster) members() []wire.Member {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.party.Members
}

// syncRoster keeps the player and the zone told of the party, until ctx ends.
func (p *Presence) syncRoster(ctx context.Context) {
	pause := minPause
	again := time.NewTimer(pause)
	defer again.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.roster.stale:
			pause = minPause
		case <-again.C:
			pause = min(2*pause, maxPause)
		}
		if p.roster.progressed.Swap(false) {
			p.notifyPartyChanged()
		}
		if alone := p.reloadParty(ctx); alone {
			again.Stop()
		} else {
			again.Reset(pause)
		}
	}
}

// reloadParty reads the party, and passes it on if it has changed. It reports whether
// the character is known to have none.
func (p *Presence) reloadParty(ctx context.Context) (alone bool) {
	r := &p.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	now, err := p.store.Parties().Of(ctx, p.self.ID)
	if err != nil {
		p.service.fault(ctx, "read a party", err)
		return false
	}
	if !r.told || now.ID != r.party.ID || now.Rule != r.party.Rule || !slices.Equal(now.Members, r.party.Members) {
		r.party, r.told = now.Party, true
		p.conn.SetParty(now.Party)
		p.send(now.Party)
	}
	if now.Leaderless {
		heir, err := p.store.Parties().PassLead(ctx, p.self.ID)
		p.service.fault(ctx, "pass on the lead of a party", err)
		if err == nil && heir != "" {
			p.notify(now.Members, note{Muster: true, Chat: news("%s is away, so %s now leads the party.", now.Members[0].Name, heir)})
		}
	}
	return len(now.Members) == 0
}

// notifyPartyChanged has every member read the party again.
func (p *Presence) notifyPartyChanged() { p.notify(p.roster.members(), note{Muster: true}) }

func (p *Presence) notify(members []wire.Member, n note) {
	for _, m := range members {
		notes(p.bus, m.ID).Publish(n)
	}
}
