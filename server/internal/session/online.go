package session

import (
	"context"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
)

const (
	onlineCountEvery = 3 * time.Second
	// onlineCountDelay is how long a new count waits to go with a view, which spares
	// most players a frame for it alone, and the server all those frames at once.
	onlineCountDelay = 250 * time.Millisecond
)

// Run keeps the sessions told of how many are online and of their notices, and clears away what is past
// its age, until ctx is cancelled.
func (h *Hub) Run(ctx context.Context) error {
	var tasks sync.WaitGroup
	defer tasks.Wait()
	tasks.Go(func() { h.sweep(ctx) })
	tasks.Go(func() { h.enforceGuestList(ctx) })
	tasks.Go(func() { h.cfg.Social.ForgetOldChat(ctx) })
	tasks.Go(func() { h.cfg.Social.PollNotices(ctx) })

	for range beat.Every(ctx, onlineCountEvery) {
		if online, err := h.cfg.Store.CountOnline(ctx); err == nil { // or the last figure stands
			h.each(func(s *Session) { s.count(online) })
			select {
			case <-time.After(onlineCountDelay):
			case <-ctx.Done():
			}
			h.each(func(s *Session) { s.updates.wakeIfPending() })
		}
	}
	return nil
}

// count tells a player how many are online, if that is news.
func (s *Session) count(online int) {
	if s.playing() && s.onlineTold.Swap(int64(online)) != int64(online) {
		s.updates.deliverLater(wire.Update{Events: []wire.Event{wire.Census{Online: online}}})
	}
}

func (s *Session) who(ctx context.Context) (wire.Roll, error) {
	players, err := s.hub.cfg.Store.Online(ctx)
	return wire.Roll{Players: players}, err
}
