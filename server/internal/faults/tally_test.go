package faults

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// activity is something that a commit saves.
type activity string

const (
	stairs     activity = "stairs"
	rolling    activity = "roll won"
	trading    activity = "trade"
	shopping   activity = "purchase or sale"
	posting    activity = "parcel sent"
	mailing    activity = "letter sent"
	collecting activity = "mail collected"
	descending activity = "run's stairs"
	ending     activity = "run's end"
)

var activities = []activity{stairs, rolling, trading, shopping, posting, mailing, collecting, descending, ending}

// struckPercent is the chance of a fault in a commit that has an activity.
var struckPercent = map[activity]int{
	stairs: 6, rolling: 25, trading: 25, shopping: 3, posting: 15, mailing: 25, collecting: 15, descending: 25, ending: 25,
}

// deed is one case of an activity, which is the same in each commit that repeats it.
type deed struct {
	activity
	lease store.Lease
	which int64
}

// deedsOf lists what a batch saves.
func deedsOf(b store.Batch) (deeds []deed) {
	add := func(a activity, which int64) { deeds = append(deeds, deed{a, b.Lease, which}) }
	for _, save := range b.Saves {
		if save.Release && b.Lease.Zone.Realm == "" && save.Character.Floor() != b.Lease.Zone.Floor() {
			add(stairs, save.Epoch*botCount+int64(save.Character.ID))
		}
	}
	var last game.Movement
	for i, m := range b.Moved.List {
		switch which := b.Moved.Before + int64(i); m.Cause.How {
		case "roll":
			add(rolling, which)
		case "purchase", "sale":
			add(shopping, which)
		case "trade": // of several movements
			if last.Cause.How != m.Cause.How {
				add(trading, which)
			}
		}
		last = m
	}
	for _, p := range b.Parcels {
		add(posting, int64(p.ID))
	}
	for _, l := range b.Letters {
		add(mailing, int64(l.Item.ID))
	}
	for _, id := range b.Claimed {
		add(collecting, int64(id))
	}
	switch {
	case b.Run == nil:
	case b.Run.Outcome != "":
		deeds = append(deeds, deed{activity: ending, lease: store.Lease{Zone: wire.ZoneID{Realm: b.Lease.Zone.Realm}}})
	case b.Run.Depth != b.Lease.Zone.Depth:
		add(descending, 0)
	}
	return deeds
}

func activitiesOf(b store.Batch) (all []activity) {
	for _, d := range deedsOf(b) {
		all = append(all, d.activity)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// tally counts what really happened.
type tally struct {
	faults, audits int
	fenced         int // commits that were refused
	forfeited      int // gains that were shown, and went with their node
	played         time.Duration
	kinds          map[fault]int
	done, struck   map[activity]int
	outcomes       map[wire.Outcome]int
	deeds          map[deed]bool
}

func newTally() tally {
	return tally{kinds: map[fault]int{}, done: map[activity]int{}, struck: map[activity]int{}, outcomes: map[wire.Outcome]int{}, deeds: map[deed]bool{}}
}

func (t *tally) struckBy(name fault, amid []activity) {
	t.faults++
	t.kinds[name]++
	for _, a := range amid {
		t.struck[a]++
	}
}

func (t *tally) saved(b store.Batch) {
	for _, d := range deedsOf(b) {
		if !t.deeds[d] {
			t.deeds[d] = true
			t.done[d.activity]++
		}
	}
}

func (t *tally) add(other tally) {
	t.faults += other.faults
	t.audits += other.audits
	t.fenced += other.fenced
	t.forfeited += other.forfeited
	t.played += other.played
	addCounts(t.kinds, other.kinds)
	addCounts(t.done, other.done)
	addCounts(t.struck, other.struck)
	addCounts(t.outcomes, other.outcomes)
}

func addCounts[K comparable](to, from map[K]int) {
	for key, count := range from {
		to[key] += count
	}
}

func (t tally) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d faults and %d audits in %v of play; %d commits fenced; %d gains went with their node; runs: %v\n",
		t.faults, t.audits, t.played.Round(time.Second), t.fenced, t.forfeited, t.outcomes)
	for _, name := range slices.Sorted(maps.Keys(t.kinds)) {
		fmt.Fprintf(&text, "%6d %s\n", t.kinds[name], name)
	}
	for _, a := range activities {
		fmt.Fprintf(&text, "%6d saved, %4d struck: %s\n", t.done[a], t.struck[a], a)
	}
	return text.String()
}
