package social

import (
	"context"
	"slices"
	"sync"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/runclock"
)

// maxWatchers bounds the work that others can add to each of a player's views.
const maxWatchers = 20

// audience is those who watch a presence. It relays the views that the player
// gets, and so needs no help to follow them between floors.
type audience struct {
	mu       sync.Mutex // held while publishing, so that frames keep their order
	latest   *wire.View
	watchers []watcher
	closed   bool
}

type watcher struct {
	ticket ticket
	name   string
	frames bus.Topic[frame]
	heard  runclock.Time
}

// dropSilent forgets the watchers whose server has gone without a word.
func (a *audience) dropSilent() {
	a.watchers = slices.DeleteFunc(a.watchers, func(w watcher) bool { return runclock.Since(w.heard) > seatKeptFor })
}

// show relays a view, and reports whether its level or floor is new.
func (a *audience) show(view *wire.View) (progressed bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	progressed = a.latest != nil && (a.latest.Zone != view.Zone || a.latest.Self.Level != view.Self.Level)
	a.latest = view
	a.dropSilent()
	for _, w := range a.watchers {
		w.frames.Publish(frame{View: view})
	}
	return progressed
}

// consider answers someone who wants to watch, to go on, or to stop.
func (p *Presence) consider(_ context.Context, app application) (ruling, error) {
	a := &p.audience
	a.mu.Lock()
	defer a.mu.Unlock()
	a.dropSilent()
	i := slices.IndexFunc(a.watchers, func(w watcher) bool { return w.ticket == app.Ticket })
	switch {
	case app.Stop:
		if i >= 0 {
			a.watchers = slices.Delete(a.watchers, i, i+1)
			p.send(*news("%s has stopped watching you.", app.Name))
		}
		return ruling{}, nil
	case a.closed:
		return ruling{p.gone()}, nil
	case !p.welcomes(app.Name):
		return ruling{p.unwilling()}, nil
	case app.Renew && i < 0:
		return ruling{lostSight}, nil
	case app.Renew:
		a.watchers[i].heard = runclock.Now()
		return ruling{}, nil
	case len(a.watchers) >= maxWatchers:
		return ruling{p.self.Name + " has as many watchers as there is room for."}, nil
	}
	w := watcher{app.Ticket, app.Name, frames(p.bus, app.Ticket), runclock.Now()}
	a.watchers = append(a.watchers, w)
	p.send(*news("%s is watching you.", app.Name))
	if a.latest != nil {
		w.frames.Publish(frame{View: a.latest})
	}
	return ruling{}, nil
}

func (p *Presence) welcomes(name string) bool { return p.privacy.Load().Watchable && !p.ignores(name) }

func (p *Presence) gone() string { return p.self.Name + " has left the game." }

// unwilling is the same for the ignored as for everyone, so that it gives nothing away.
func (p *Presence) unwilling() string { return p.self.Name + " does not want to be watched." }

func (p *Presence) dismissUnwelcome() {
	a := &p.audience
	a.mu.Lock()
	defer a.mu.Unlock()
	a.watchers = slices.DeleteFunc(a.watchers, func(w watcher) bool {
		if p.welcomes(w.name) {
			return false
		}
		w.frames.Publish(frame{Ended: p.unwilling()})
		return true
	})
}

func (p *Presence) closeAudience() {
	a := &p.audience
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, w := range a.watchers {
		w.frames.Publish(frame{Ended: p.gone()})
	}
	a.watchers, a.closed = nil, true
}
