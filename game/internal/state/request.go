package state

import (
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// requestLasts is how long a request waits for its answer.
const requestLasts = 30 * wire.Second

// Request is what one player has asked of another.
type Request struct {
	To    ecs.Entity
	Until wire.Tick
	// Hidden says that the other has declined it, or ignores the asker. It stands
	// all the same, so that it cannot be repeated at once.
	Hidden bool `json:",omitzero"`
}

func (r Request) request() Request { return r }

// The components of a player who has made a request.
type (
	TradeRequest struct{ Request } // to trade
	Challenge    struct{ Request } // to a duel
)

// Requests is the store of one kind of request.
type Requests[T interface{ request() Request }] struct {
	*ecs.Store[T]
	players Players
}

// Asker is who has waited longest for a player's answer, among those of a name or
// with none among all. It is zero for nobody.
func (s Requests[T]) Asker(e ecs.Entity, name string) (first ecs.Entity) {
	var soonest wire.Tick
	for asker, made := range s.All() {
		r := (*made).request()
		meant := r.To == e && !r.Hidden && (name == "" || strings.EqualFold(name, s.players.Record(asker).Name))
		if meant && (first == 0 || r.Until < soonest) {
			first, soonest = asker, r.Until
		}
	}
	return first
}

// NewRequest is one that is made now. An unheard one is to someone who ignores the asker.
func NewRequest(to ecs.Entity, now wire.Tick, heard bool) Request {
	return Request{To: to, Until: now + requestLasts, Hidden: !heard}
}
