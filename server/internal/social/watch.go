package social

import (
	"cmp"
	"context"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

// Either end's server may die without a word, so a watcher keeps renewing their watch.
const (
	renewEvery   = 2 * time.Second
	watchTimeout = 15 * time.Second

	lostSight = "The server has lost sight of the player that you were watching."
)

// Spectator is the watching of others, by a presence or by someone who is not playing.
// Its methods must take turns.
type Spectator struct {
	service  *Service
	self     store.Profile
	client   Client
	watching *watch // nil unless it has begun to watch someone
	running  sync.WaitGroup
}

// NewSpectator returns one who goes by a profile's name, and who may have no account.
// The caller must Close it.
func (svc *Service) NewSpectator(self store.Profile, client Client) *Spectator {
	return &Spectator{service: svc, self: self, client: client}
}

// Close ends any watching.
func (sp *Spectator) Close() {
	sp.stopWatching()
	sp.running.Wait()
}

// watch is a spectator's place among another's watchers.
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
func (sp *Spectator) Watch(ctx context.Context, name string) error {
	if name == "" {
		sp.stopWatching()
		return nil
	}
	player, err := sp.service.findOther(ctx, sp.self.ID, name)
	if err != nil {
		return err
	}
	spender, on := sp.self.Account, watching
	if spender == 0 { // strangers cannot be told apart, so they share an allowance for each player
		spender, on = player.Account, visiting
	}
	if err := sp.service.rateLimits.spend(spender, on); err != nil {
		return err
	}
	if sp.watching != nil && sp.watching.target == player.ID {
		sp.stopWatching() // or the last that they hear would be that it has stopped
	}
	w := &watch{target: player.ID, client: sp.client}
	w.spoils, err = sp.service.cfg.Spoilers(ctx, sp.self.Account)
	if err != nil {
		return err
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	w.frames = stream.Listen(sp.service.streams, w.receive)
	w.cancel = func() { end(); w.frames.Close() }
	reply, err := watchRequests(sp.service.cfg.Bus, player.ID).Call(ctx, watchRequest{To: w.frames.Address(), Name: sp.self.Name})
	if err == nil && reply.Refusal != "" {
		err = refuse(reply.Code, "%s", reply.Refusal)
	}
	if err != nil {
		sp.endWatch(w) // it may have been granted, and only the answer lost
		return offlineError(player, err)
	}
	sp.stopWatching()
	sp.watching = w
	w.activate()
	sp.running.Go(func() { sp.renewWatch(life, w) })
	return nil
}

// renewWatch renews a watch until ctx ends, or else ends the watching.
func (sp *Spectator) renewWatch(ctx context.Context, w *watch) {
	for range beat.Every(ctx, renewEvery) {
		if w.hasEnded() { // and the player should not go on hearing that they are watched
			sp.endWatch(w)
			return
		}
		asking, cancel := runclock.WithTimeout(ctx, callTimeout)
		req := watchRequest{To: w.frames.Address(), Name: sp.self.Name, Renew: true, Whole: w.frames.Broken()}
		reply, err := watchRequests(sp.service.cfg.Bus, w.target).Call(asking, req)
		cancel()
		if err != nil || reply.Refusal != "" {
			if ctx.Err() == nil {
				w.receive(frame{Note: cmp.Or(reply.Refusal, lostSight)})
			}
			return
		}
	}
}

func (sp *Spectator) stopWatching() {
	if sp.watching != nil {
		sp.endWatch(sp.watching)
		sp.watching = nil
	}
}

// endWatch gives up a watch. Nothing more comes from it once this returns.
func (sp *Spectator) endWatch(w *watch) {
	w.cancel()
	w.mu.Lock()
	w.state = watchEnded
	w.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	// One who does not answer has no watchers left.
	_, _ = watchRequests(sp.service.cfg.Bus, w.target).Call(ctx, watchRequest{To: w.frames.Address(), Name: sp.self.Name, Stop: true})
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
