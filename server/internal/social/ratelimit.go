package social

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/store"
)

// limit is how often an account may do a kind of thing.
type limit struct {
	burst   int
	every   time.Duration
	refusal string
}

var (
	talking   = limit{10, time.Second, "You are talking too fast. Wait a moment."}
	shouting  = limit{10, 2 * time.Second, "You are talking too fast for a channel that everyone hears. Wait a moment."}
	inviting  = limit{8, 10 * time.Second, "You have sent many invitations. Wait a little before the next."}
	arriving  = limit{3, 5 * time.Minute, "Your friends have heard of you often enough."}
	proposing = limit{8, 10 * time.Second, "You have asked to trade often. Wait a little before the next."}
	posting   = limit{10, 10 * time.Second, "You have sent many parcels. Wait a little before the next."}
	watching  = limit{8, 5 * time.Second, "You have watched many players just now. Wait a few seconds."}
	visiting  = limit{20, 5 * time.Second, "Many visitors have come to watch that player just now. Wait a few seconds."}
	ordering  = limit{30, 500 * time.Millisecond, "That is too much at once. Wait a moment."}
)

// rateLimits applies limits by account, so that neither a second character nor
// a new connection to this server escapes them.
type rateLimits struct {
	mu      sync.Mutex
	left    map[limitKey]*rate.Limiter
	sweepAt int // the size at which those that are full again are forgotten
}

type limitKey struct {
	account store.AccountID
	on      limit
}

// spend returns a refusal if the account has used up its allowance.
func (a *rateLimits) spend(account store.AccountID, on limit) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.left == nil {
		a.left = map[limitKey]*rate.Limiter{}
	}
	if len(a.left) >= a.sweepAt {
		maps.DeleteFunc(a.left, func(s limitKey, l *rate.Limiter) bool { return l.Tokens() >= float64(s.on.burst) })
		a.sweepAt = 2*len(a.left) + 64
	}
	who := limitKey{account, on}
	if a.left[who] == nil {
		a.left[who] = rate.NewLimiter(rate.Every(on.every), on.burst)
	}
	if !a.left[who].Allow() {
		return refuse("%s", on.refusal)
	}
	return nil
}
