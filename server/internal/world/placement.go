package world

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

const (
	// quarantineFor is how long nobody is sent to a zone that kept failing.
	quarantineFor = 5 * time.Minute
	// instances is how many numbers each character has for copies of a private floor.
	instances = 100
)

var (
	errClosed = errors.New("the world is closing")
	errSilent = errors.New("the zone's node does not answer")
)

// enter has a character admitted to the zone that should hold it.
func (w *World) enter(ctx context.Context, req enterRequest) (zone wire.ZoneID, err error) {
	try := func() (err error) {
		zone, err = w.tryEnter(ctx, req)
		return err
	}
	// These mean that the zone or the character moved on in the meantime.
	err = w.retry(ctx, try, errStopped, errCulprit, bus.ErrNobody, store.ErrElsewhere, store.ErrOwned, errSilent)
	return zone, err
}

// retry calls try, after ever longer pauses, for as long as its error is one that passes.
func (w *World) retry(ctx context.Context, try func() error, passing ...error) error {
	for pause := time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		err := try()
		if !slices.ContainsFunc(passing, func(target error) bool { return errors.Is(err, target) }) {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return err
		case <-w.closing:
			return errClosed
		}
	}
}

func (w *World) tryEnter(ctx context.Context, req enterRequest) (wire.ZoneID, error) {
	zone, err := w.cfg.Store.Place(ctx, req.Character, func(occupancy store.Occupancy) wire.ZoneID { return w.choose(req, occupancy) })
	if err != nil {
		return zone, err
	}
	load := w.Load
	if cluster := w.cfg.Cluster; cluster != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, callTimeout, errSilent)
		defer cancel()
		load = cluster.EnsureLoaded
	}
	err = load(ctx, zone)
	if err == nil {
		_, err = enterRequests(w.cfg.Bus, zone).Call(ctx, req)
	}
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return zone, err
}

// choose picks a copy of a floor: the one asked for or that the party is in,
// however full, or else the first that has room. A private floor has room only
// if it is empty, and the search starts from the party's usual copy.
func (w *World) choose(req enterRequest, occupancy store.Occupancy) wire.ZoneID {
	pack, floor := w.Pack(), occupancy.Floor
	if !pack.HasFloor(floor.Floor()) { // any zone will let go of it in the pack's terms
		floor = wire.Entrance().In("")
	}
	zone, capacity := floor, pack.Capacity()
	zone.Copy = req.Copy
	if req.Copy > 0 && !w.isQuarantined(zone) {
		return zone
	}
	for _, theirs := range occupancy.Party {
		if theirs.AnyCopy() == floor && !w.isQuarantined(theirs) {
			return theirs
		}
	}
	zone.Copy = 1
	if pack.PrivateFloor(floor.Floor()) {
		zone.Copy, capacity = w.usualCopy(req.Character, floor, occupancy.Records), 1
	}
	for occupancy.Players[zone.Copy] >= capacity || w.isQuarantined(zone) {
		zone.Copy++
	}
	return zone
}

// usualCopy is the copy of a private floor, and so the map, that belongs to a
// character and their party, given all their records. It is the same whichever of
// them asks: the one in which most of them were saved, or else that most of them
// have charted, or else one numbered after the eldest.
func (w *World) usualCopy(id wire.CharacterID, floor wire.ZoneID, party []game.Character) int {
	votes := map[int]int{}
	for _, record := range party {
		id = min(id, record.ID)
		record = w.adapt(record)
		switch charted := record.ProgressOn(floor.Floor()).Chart.Copy; {
		case charted == 0:
		case record.Floor() == floor.Floor() && record.At != nil:
			votes[charted] += wire.MaxParty
		default:
			votes[charted]++
		}
	}
	if len(votes) == 0 {
		return int(id) * instances
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b int) int { return votes[a] - votes[b] })
}

// adapt puts a stored record in the terms of the pack that is running.
func (w *World) adapt(record game.Character) game.Character {
	return w.Pack().Adapt(w.cfg.FirstOutline.Label(record))
}

// Load makes sure that this server runs a zone. The error is store.ErrOwned if
// another node does.
func (w *World) Load(ctx context.Context, zone wire.ZoneID) error {
	w.loading.Lock()
	defer w.loading.Unlock()
	if w.host(zone) != nil {
		return nil
	}
	if w.isClosing() { // a claim would fence the last save of a host that has just stopped
		return errClosed
	}
	var term int64
	if w.cfg.Cluster != nil {
		term, _ = w.cfg.Cluster.Term()
	}
	lease, err := w.cfg.Store.ClaimZone(ctx, zone)
	if err != nil {
		return fmt.Errorf("claim zone %v: %w", zone, err)
	}
	h := newHost(w, lease)
	h.saves.term = term
	if zone.Realm == "" {
		err = h.build()
	} else {
		err = h.loadRun(ctx)
	}
	if err == nil {
		err = w.start(h)
	}
	if err != nil {
		_ = w.cfg.Store.ReleaseZone(ctx, lease) // or else the next claim takes it
		return fmt.Errorf("load zone %v: %w", zone, err)
	}
	return nil
}

func (w *World) start(h *host) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.isClosing() {
		return errClosed
	}
	w.hosts[h.id] = h
	h.listen()
	w.launch(h)
	return nil
}

func (w *World) host(zone wire.ZoneID) *host {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.hosts[zone]
}

func (w *World) unload(zone wire.ZoneID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.hosts, zone)
}

func (w *World) quarantine(zone wire.ZoneID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.quarantined, func(_ wire.ZoneID, until time.Time) bool { return time.Now().After(until) })
	w.quarantined[zone] = time.Now().Add(quarantineFor)
}

func (w *World) isQuarantined(zone wire.ZoneID) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().Before(w.quarantined[zone])
}
