package social

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// limit is how often an account may do a kind of thing.
type limit struct {
	name    string // by which servers know it
	burst   int
	every   time.Duration
	refusal string
}

var (
	talking     = limit{"talking", 10, time.Second, "You are talking too fast. Wait a moment."}
	shouting    = limit{"shouting", 10, 2 * time.Second, "You are talking too fast for a channel that everyone hears. Wait a moment."}
	inviting    = limit{"inviting", 8, 10 * time.Second, "You have sent many invitations. Wait a little before the next."}
	arriving    = limit{"arriving", 3, 5 * time.Minute, "Your friends have heard of you often enough."}
	proposing   = limit{"proposing", 8, 10 * time.Second, "You have asked to trade often. Wait a little before the next."}
	challenging = limit{"challenging", 8, 10 * time.Second, "You have made many challenges. Wait a little before the next."}
	posting     = limit{"posting", 10, 10 * time.Second, "You have sent many parcels. Wait a little before the next."}
	watching    = limit{"watching", 8, 5 * time.Second, "You have watched many players just now. Wait a few seconds."}
	visiting    = limit{"visiting", 20, 5 * time.Second, "Many visitors have come to watch that player just now. Wait a few seconds."}
	ordering    = limit{"ordering", 30, 500 * time.Millisecond, "That is too much at once. Wait a moment."}
)

// rateLimits applies limits by account, so that neither a second character nor
// a new connection, to any server, escapes them.
type rateLimits struct {
	others *bus.Gossip[spending] // nil until share

	mu      sync.Mutex
	left    map[limitKey]*rate.Limiter
	sweepAt int // the size at which those that are full again are forgotten
}

type limitKey struct {
	Account store.AccountID
	Limit   string
}

// spending is one use of an allowance, as the other servers hear of it.
type spending struct {
	Of    limitKey
	Burst int
	Every time.Duration
}

// share counts here what is spent on the other servers, and the reverse.
func (a *rateLimits) share(b bus.Bus) {
	a.others = bus.JoinGossip(b, "quota.accounts", func(spent spending) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.allowance(spent).Reserve()
	})
}

// spend returns a refusal if the account has used up its allowance.
func (a *rateLimits) spend(account store.AccountID, on limit) error {
	spent := spending{Of: limitKey{account, on.name}, Burst: on.burst, Every: on.every}
	a.mu.Lock()
	allowed := a.allowance(spent).Allow()
	a.mu.Unlock()
	if !allowed {
		return refuse(wire.RefusedTooFast, "%s", on.refusal)
	}
	a.others.Tell(spent)
	return nil
}

// allowance needs the lock.
func (a *rateLimits) allowance(spent spending) *rate.Limiter {
	if a.left == nil {
		a.left = map[limitKey]*rate.Limiter{}
	}
	if len(a.left) >= a.sweepAt {
		maps.DeleteFunc(a.left, func(_ limitKey, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
		a.sweepAt = 2*len(a.left) + 64
	}
	if a.left[spent.Of] == nil {
		a.left[spent.Of] = rate.NewLimiter(rate.Every(spent.Every), spent.Burst)
	}
	return a.left[spent.Of]
}
