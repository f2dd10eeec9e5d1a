package social

import (
	"cmp"
	"context"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/stream"
)

// Either end's server may die without a word, so a watcher keeps renewing their watch.
const (
	renewEvery   = 2 * time.Second
	watchTimeout = 15 * time.Second

	lostSight = "The server has lost sight of the player that you were watching."
)

// watch is a presence's place among another's watchers.
type watch struct {
	target wire.CharacterID
	frames *stream.Receiver[string]
	client Client
	spoils func(*wire.RunState) string // why a run may not be seen, if so
	cancel func()

	mu    sync.Mutex
	state watchState
	early []frame // the last that came before it was granted
}

type watchState uint8

const (
	watchRequested watchState = iota
	watchActive
	watchEnded
)

// Watch starts watching a character, or with no name stops. If it is refused,
// any watching that was under way goes on.
func (p *Presence) Watch(ctx context.Context, name string) error {
	if name == "" {
		p.stopWatching()
		return nil
	}
	if err := p.spend(watching); err != nil {
		return err
	}
	player, err := p.findOther(ctx, name)
	if err != nil {
		return err
	}
	if p.watching != nil && p.watching.target == player.ID {
		p.stopWatching() // or the last that they hear would be that it has stopped
	}
	w := &watch{target: player.ID, client: p.client}
	w.spoils, err = p.service.cfg.Spoilers(ctx, p.self.Account)
	if err != nil {
		return err
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	w.frames = stream.Listen(p.service.streams, w.receive)
	w.cancel = func() { end(); w.frames.Close() }
	reply, err := watchRequests(p.bus, player.ID).Call(ctx, watchRequest{To: w.frames.Address(), Name: p.self.Name})
	if err == nil && reply.Refusal != "" {
		err = refuse("%s", reply.Refusal)
	}
	if err != nil {
		p.endWatch(w) // it may have been granted, and only the answer lost
		return offlineError(player, err)
	}
	p.stopWatching()
	p.watching = w
	w.activate()
	p.running.Go(func() { p.renewWatch(life, w) })
	return nil
}

// renewWatch renews a watch until ctx ends, or else ends the watching.
func (p *Presence) renewWatch(ctx context.Context, w *watch) {
	for range beat.Every(ctx, renewEvery) {
		if w.hasEnded() { // and the player should not go on hearing that they are watched
			p.endWatch(w)
			return
		}
		asking, cancel := runclock.WithTimeout(ctx, callTimeout)
		req := watchRequest{To: w.frames.Address(), Name: p.self.Name, Renew: true, Whole: w.frames.Broken()}
		reply, err := watchRequests(p.bus, w.target).Call(asking, req)
		cancel()
		if err != nil || reply.Refusal != "" {
			if ctx.Err() == nil {
				w.receive(frame{Note: cmp.Or(reply.Refusal, lostSight)})
			}
			return
		}
	}
}

func (p *Presence) stopWatching() {
	if p.watching != nil {
		p.endWatch(p.watching)
		p.watching = nil
	}
}

// endWatch gives up a watch. Nothing more comes from it once this returns.
func (p *Presence) endWatch(w *watch) {
	w.cancel()
	w.mu.Lock()
	w.state = watchEnded
	w.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	// One who does not answer has no watchers left.
	_, _ = watchRequests(p.bus, w.target).Call(ctx, watchRequest{To: w.frames.Address(), Name: p.self.Name, Stop: true})
}

func (w *watch) receive(f frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch w.state {
	case watchRequested:
		f.View = f.View.Clone()
		w.early = append(w.early[:0], f)
	case watchActive:
		w.show(f)
	}
}

func (w *watch) hasEnded() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.state == watchEnded
}

func (w *watch) activate() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.state = watchActive
	for _, f := range w.early {
		w.show(f)
	}
}

func (w *watch) show(f frame) {
	if f.View != nil && f.View.Run != nil {
		if reason := w.spoils(f.View.Run); reason != "" {
			f = frame{Note: reason}
		}
	}
	switch {
	case f.View != nil:
		w.client.Deliver(wire.Update{Watched: f.View})
	case f.Note != "":
		w.state = watchEnded
		w.client.Deliver(wire.Update{Events: []wire.Event{wire.WatchEnded{Reason: f.Note}}})
	}
}
