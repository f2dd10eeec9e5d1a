package social

import (
	"context"
	"slices"
	"sync"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/stream"
)

// maxWatchers bounds the work that others can add to each of a player's views.
const maxWatchers = 20

// watcherList is those who watch a presence. It relays the views that the player
// gets, and so needs no help to follow them between floors.
type watcherList struct {
	mu       sync.Mutex  // held while sending, so that frames keep their order
	zone     wire.ZoneID // of the latest view
	level    int         // likewise; zero before the first
	watchers []watcher
	outgoing *stream.Batch
	closed   bool
}

type watcher struct {
	name      string
	frames    *stream.Sender[string]
	renewedAt runclock.Time
}

// unlock sends what waits for other nodes, and lets go of the list.
func (wl *watcherList) unlock() {
	wl.outgoing.Flush()
	wl.mu.Unlock()
}

// dropSilent forgets the watchers whose server has gone without a word.
func (wl *watcherList) dropSilent() {
	wl.watchers = slices.DeleteFunc(wl.watchers, func(w watcher) bool { return runclock.Since(w.renewedAt) > watchTimeout })
}

// relay passes on a view, and reports whether its level or floor is new.
func (wl *watcherList) relay(view *wire.View) (progressed bool) {
	wl.mu.Lock()
	defer wl.unlock()
	progressed = wl.level != 0 && (wl.zone != view.Zone || wl.level != view.Self.Level)
	wl.zone, wl.level = view.Zone, view.Self.Level
	wl.dropSilent()
	for _, w := range wl.watchers {
		w.frames.Send(frame{View: view})
	}
	return progressed
}

// serveWatch answers someone who wants to watch, to go on, or to stop.
func (p *Presence) serveWatch(_ context.Context, req watchRequest) (watchReply, error) {
	wl := &p.watchedBy
	wl.mu.Lock()
	defer wl.unlock()
	wl.dropSilent()
	i := slices.IndexFunc(wl.watchers, func(w watcher) bool { return w.frames.To() == req.To })
	switch {
	case req.Stop:
		if i >= 0 {
			wl.watchers = slices.Delete(wl.watchers, i, i+1)
			p.send(*news("%s has stopped watching you.", req.Name))
		}
		return watchReply{}, nil
	case wl.closed:
		return watchReply{wire.RefusedOffline, p.leftReason()}, nil
	case !p.allowsWatcher(req.Name):
		return watchReply{wire.RefusedHidden, p.privateReason()}, nil
	case req.Renew && i < 0:
		return watchReply{wire.RefusedExpired, lostSight}, nil
	case req.Renew:
		wl.watchers[i].renewedAt = runclock.Now()
		if req.Whole {
			p.sendWhole(wl.watchers[i])
		}
		return watchReply{}, nil
	case len(wl.watchers) >= maxWatchers:
		return watchReply{wire.RefusedLimitReached, p.self.Name + " has as many watchers as there is room for."}, nil
	}
	w := watcher{req.Name, stream.NewSender[string](wl.outgoing, req.To), runclock.Now()}
	wl.watchers = append(wl.watchers, w)
	p.send(*news("%s is watching you.", req.Name))
	p.sendWhole(w)
	return watchReply{}, nil
}

// sendWhole starts a watcher from the newest view, since the next may be long in coming.
func (p *Presence) sendWhole(w watcher) {
	w.frames.Restart()
	if newest := p.client.Newest(); newest != nil {
		w.frames.Send(frame{View: newest})
	}
}

func (p *Presence) allowsWatcher(name string) bool {
	return p.privacy.Load().Watchable && !p.ignores(name)
}

func (p *Presence) leftReason() string { return p.self.Name + " has left the game." }

// privateReason is the same for the ignored as for everyone, so that it gives nothing away.
func (p *Presence) privateReason() string { return p.self.Name + " does not want to be watched." }

func (p *Presence) dropDisallowedWatchers() {
	wl := &p.watchedBy
	wl.mu.Lock()
	defer wl.unlock()
	wl.watchers = slices.DeleteFunc(wl.watchers, func(w watcher) bool {
		if p.allowsWatcher(w.name) {
			return false
		}
		w.frames.Send(frame{Note: p.privateReason()})
		return true
	})
}

func (p *Presence) closeWatchers() {
	wl := &p.watchedBy
	wl.mu.Lock()
	defer wl.unlock()
	for _, w := range wl.watchers {
		w.frames.Send(frame{Note: p.leftReason()})
	}
	wl.watchers, wl.closed = nil, true
}
