package world

import (
	"context"
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/stream"
)

// Cluster is the rest of the nodes.
type Cluster interface {
	// EnsureLoaded makes sure that some node runs a zone, by World.Load there.
	EnsureLoaded(context.Context, wire.ZoneID) error
	// Term counts the times that this node has gained its lease, and says whether
	// it has it now. Between two terms, any of its zones may have been taken over.
	Term() (term int64, leased bool)
	// Renew tells the other nodes at once what this one now is, such as its pack.
	Renew(context.Context)
}

// Errors lists the errors that must keep their identity when they cross the bus.
func Errors() []error {
	return []error{errStopped, errFault, errCulprit, errReplaced, bus.ErrNobody, store.ErrElsewhere, store.ErrOwned}
}

// Traffic is what this node's zones have sent to the players of other nodes.
func (w *World) Traffic() stream.Traffic { return w.streams.Traffic() }

// paused reports whether the zone must hold still, because another node may have
// taken it over. It goes on once it has been able to save in the node's present term.
func (h *host) paused() bool {
	if h.world.cfg.Cluster == nil {
		return false
	}
	term, leased := h.world.cfg.Cluster.Term()
	if leased && term != h.saves.term && h.saves.sent == nil && h.zone != nil {
		h.saveFrom(h.zone)
		h.saves.unsent.term = term
		h.flush()
	}
	return !leased || term != h.saves.term
}

// syncSubscriptions takes a paused zone off the bus, and puts it back when it goes on.
// Otherwise a node that has lost only the database would hold on to its connections,
// and answer in place of the zone's new owner.
func (h *host) syncSubscriptions() {
	if h.paused() {
		h.stopListening()
	} else if h.cancels == nil {
		h.listen()
	}
}

// lacksLease reports whether this node lacks the database or the bus.
func (w *World) lacksLease() bool {
	if w.cfg.Cluster == nil {
		return false
	}
	_, leased := w.cfg.Cluster.Term()
	return !leased
}

// HeldCharacters lists, for each zone that this node runs, the characters that it
// holds. A row that has long named the zone for any other is an orphan.
func (w *World) HeldCharacters(ctx context.Context) map[store.Lease][]wire.CharacterID {
	held := map[store.Lease][]wire.CharacterID{}
	for _, h := range w.loaded() {
		_ = h.do(ctx, func() { // one that has stopped holds nothing
			if h.zone != nil && !h.paused() {
				held[h.saves.lease] = slices.Collect(maps.Keys(h.players.byCharacter))
			}
		})
	}
	return held
}
