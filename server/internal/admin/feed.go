package admin

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/stream"
	"example.com/undercroft/server/internal/world"
)

// A feed fetches each view, so that neither a player nor a zone has any work to
// do for admins who are not there.
const (
	feedEvery  = 100 * time.Millisecond
	feedWithin = 5 * time.Second
	feedEvents = 64 // in one update; past that the oldest go
)

// feed is one spell of observing.
type feed struct {
	role  wire.Role
	fetch func(context.Context) (*wire.View, error) // lends a view; nil if there is nothing new
	tap   *tap
}

// Observe starts a live feed in place of any other, or stops it. If it is
// refused, any that was under way goes on.
func (sess *Session) Observe(ctx context.Context, o wire.Observe) error {
	if o.Player == "" && o.Zone == (wire.ZoneID{}) {
		sess.stopFeed()
		return nil
	}
	cfg, f := sess.service.cfg, feed{role: wire.Moderator}
	if len(o.Topics) > 0 {
		f.role = wire.Admin
	}
	by, err := sess.authorize(f.role)
	if err != nil {
		return err
	}
	if o.Player == "" {
		f.fetch = cfg.World.Surveys(o.Zone)
	} else {
		p, _, err := cfg.connected(ctx, o.Player)
		if err != nil {
			return err
		}
		sess.record(ctx, by, []string{"watch", p.Name}, "watched live")
		f.fetch = cfg.playerViews(p.ID, p.Name)
	}
	first, err := f.fetch(ctx)
	if err != nil {
		return err
	}
	sess.stopFeed()
	f.tap = cfg.tap(o.Zone, o.Topics, feedEvents)
	sess.client.Deliver(wire.Update{Watched: first})

	life, end := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { sess.relay(life, f) })
	sess.stopFeed = func() {
		end()
		running.Wait()
	}
	return nil
}

// playerViews fetches a player's views.
func (cfg Config) playerViews(id wire.CharacterID, name string) func(context.Context) (*wire.View, error) {
	poller := stream.NewPoller()
	var last wire.View // only what tells one view from the next
	return func(ctx context.Context) (*wire.View, error) {
		g, err := cfg.snapshot(ctx, id, poller)
		switch view := g.View; {
		case errors.Is(err, bus.ErrNobody):
			return nil, refuse(wire.RefusedOffline, "%s has left the game.", name)
		case view == nil, view.Zone == last.Zone && view.Now == last.Now && view.Answered == last.Answered:
			return nil, err
		}
		last.Zone, last.Now, last.Answered = g.View.Zone, g.View.Now, g.View.Answered
		return g.View, nil
	}
}

// relay checks the role before everything that it passes on.
func (sess *Session) relay(ctx context.Context, f feed) {
	defer f.tap.close()
	for range beat.Every(ctx, feedEvery) {
		fetching, cancel := context.WithTimeout(ctx, feedWithin)
		view, err := f.fetch(fetching)
		cancel()
		update := wire.Update{Watched: view}
		for _, event := range f.tap.drain() {
			update.Events = append(update.Events, event)
		}
		if sess.member().role < f.role {
			err = refuse(wire.RefusedForbidden, "Your key no longer has the role for this.")
		}
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			ended := wire.WatchEnded{Reason: "The server has lost sight of it."}
			if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
				ended.Reason = refusal.Reason
			}
			sess.client.Deliver(wire.Update{Events: []wire.Event{ended}})
			return
		}
		sess.client.Deliver(update)
	}
}

// tap collects the latest of a zone's raw events.
type tap struct {
	cancels []func()

	mu     sync.Mutex
	events []wire.ZoneEvent
}

func (cfg Config) tap(zone wire.ZoneID, topics []wire.Topic, most int) *tap {
	t := new(tap)
	for _, topic := range wire.Topics() { // so that no other word gets into a subject
		if slices.Contains(topics, topic) {
			t.cancels = append(t.cancels, world.Events(cfg.Bus, zone, topic).Subscribe(func(e wire.ZoneEvent) {
				t.mu.Lock()
				defer t.mu.Unlock()
				t.events = append(t.events[max(0, len(t.events)+1-most):], e)
			}))
		}
	}
	return t
}

func (t *tap) drain() (events []wire.ZoneEvent) {
	t.mu.Lock()
	defer t.mu.Unlock()
	events, t.events = t.events, nil
	return events
}

func (t *tap) close() {
	for _, cancel := range t.cancels {
		cancel()
	}
}
