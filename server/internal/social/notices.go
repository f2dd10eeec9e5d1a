package social

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// pollNoticesEvery is how soon a player who is online hears of a notice. Any commit on any
// node may add one, so the store is asked: one query for the whole server.
const pollNoticesEvery = 2 * time.Second

// noticesWaiting tells an account's presences to take its notices.
func noticesWaiting(b bus.Bus, account store.AccountID) bus.Topic[wire.Done] {
	return bus.NewTopic[wire.Done](b, fmt.Sprintf("account.%d.notices", account))
}

// PollNotices has new notices told to those who are online, until ctx ends. One that is
// missed waits for the next, or for the next login.
func (svc *Service) PollNotices(ctx context.Context) {
	notices := svc.cfg.Store.Notices()
	mark, err := notices.Latest(ctx)
	svc.fault(ctx, "find the latest notice", err) // and so start from the first, which only takes longer
	for range beat.Every(ctx, pollNoticesEvery) {
		var accounts []store.AccountID
		accounts, mark, err = notices.After(ctx, mark)
		svc.fault(ctx, "look for notices", err)
		slices.Sort(accounts)
		for _, account := range slices.Compact(accounts) {
			noticesWaiting(svc.cfg.Bus, account).Publish(wire.Done{})
		}
	}
}

// Notices takes the notices that wait for the account, as sentences for its player.
func (p *Presence) Notices(ctx context.Context) (lines []string) {
	taken, err := p.store.Notices().Take(ctx, p.self.Account)
	p.service.fault(ctx, "take an account's notices", err)
	for _, n := range taken {
		if n.To != p.self.Name {
			n.Text = "For " + n.To + ": " + n.Text
		}
		lines = append(lines, n.Text)
	}
	return lines
}

// followNotices tells the player of each new notice, until ctx ends.
func (p *Presence) followNotices(ctx context.Context) {
	p.cancels = append(p.cancels, noticesWaiting(p.bus, p.self.Account).Subscribe(func(wire.Done) {
		go func() { // a subscriber must not block
			taking, cancel := context.WithTimeout(ctx, callTimeout)
			defer cancel()
			for _, line := range p.Notices(taking) {
				p.send(wire.Line{Tone: wire.System, Text: line})
			}
		}()
	}))
}
