package social

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/runclock"
)

// Either end's server may die without a word, so a watcher keeps renewing their seat.
const (
	renewEvery  = 2 * time.Second
	seatKeptFor = 15 * time.Second

	lostSight = "The server has lost sight of the player that you were watching."
)

// seat is a presence's place in another's audience.
type seat struct {
	before wire.CharacterID
	ticket ticket
	client Client
	cancel func()

	mu    sync.Mutex
	state seatState
	early []frame // the last that came while it was applied for
}

type seatState uint8

const (
	applied seatState = iota
	taken
	vacated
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
	player, err := p.other(ctx, name)
	if err != nil {
		return err
	}
	if p.seat != nil && p.seat.before == player.ID {
		p.stopWatching() // or the last that they hear would be that it has stopped
	}
	s := &seat{before: player.ID, ticket: ticket(rand.Uint64()), client: p.client}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	unsubscribe := frames(p.bus, s.ticket).Subscribe(s.receive)
	s.cancel = func() { end(); unsubscribe() }
	verdict, err := applications(p.bus, player.ID).Call(ctx, application{Ticket: s.ticket, Name: p.self.Name})
	if err == nil && verdict.Refusal != "" {
		err = refuse("%s", verdict.Refusal)
	}
	if err != nil {
		p.vacate(s) // it may have been granted, and only the answer lost
		return absent(player, err)
	}
	p.stopWatching()
	p.seat = s
	s.take()
	p.running.Go(func() { p.keepSeat(life, s) })
	return nil
}

// keepSeat renews a seat until ctx ends, or else ends the watching.
func (p *Presence) keepSeat(ctx context.Context, s *seat) {
	for range beat.Every(ctx, renewEvery) {
		asking, cancel := runclock.WithTimeout(ctx, within)
		verdict, err := applications(p.bus, s.before).Call(asking, application{Ticket: s.ticket, Name: p.self.Name, Renew: true})
		cancel()
		if err != nil || verdict.Refusal != "" {
			if ctx.Err() == nil {
				s.receive(frame{Ended: cmp.Or(verdict.Refusal, lostSight)})
			}
			return
		}
	}
}

func (p *Presence) stopWatching() {
	if p.seat != nil {
		p.vacate(p.seat)
		p.seat = nil
	}
}

// vacate gives up a seat. Nothing more comes from it once this returns.
func (p *Presence) vacate(s *seat) {
	s.cancel()
	s.mu.Lock()
	s.state = vacated
	s.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), within)
	defer cancel()
	// One who does not answer has no audience left.
	_, _ = applications(p.bus, s.before).Call(ctx, application{Ticket: s.ticket, Name: p.self.Name, Stop: true})
}

func (s *seat) receive(f frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.state {
	case applied:
		s.early = append(s.early[:0], f)
	case taken:
		s.show(f)
	}
}

func (s *seat) take() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = taken
	for _, f := range s.early {
		s.show(f)
	}
}

func (s *seat) show(f frame) {
	if f.View != nil {
		s.client.Deliver(wire.Update{Watched: f.View})
	} else {
		s.state = vacated
		s.client.Deliver(wire.Update{Events: []wire.Event{wire.WatchEnded{Reason: f.Ended}}})
	}
}
