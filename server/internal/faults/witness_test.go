package faults

import (
	"maps"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
)

// pledgeLasts is how long after a bot has offered some gold that may explain its going.
const pledgeLasts = 10 * time.Second

// witness checks that nothing which one bot is shown is lost. An item or a coin may go only if the
// bot has asked to part with it, or if it went with its node before the store could have had it.
// Its methods are called with the lock.
type witness struct {
	sim  *simulation
	name string

	sheet   *wire.Sheet // the last of the campaign
	items   map[wire.ItemID]*gain
	income  []gain
	pledges []gain // of gold
	rolls   []time.Time
	depths  map[wire.RunID]int
}

// gain is something that a bot was first shown at some time.
type gain struct {
	at      time.Time
	zone    wire.ZoneID
	gold    int
	pledged bool
}

func (w *witness) forfeited(g gain) bool {
	return w.sim.leases.forfeits(g.at, func(zone wire.ZoneID) bool { return zone == g.zone })
}

// pledge notes that the bot has asked to part with an item, some gold or both.
func (w *witness) pledge(item wire.ItemID, gold int) {
	if g := w.items[item]; g != nil {
		g.pledged = true
	}
	w.pledges = append(w.pledges, gain{at: time.Now(), gold: gold})
}

func (w *witness) see(v *wire.View) {
	switch sheet := v.Self.Sheet; {
	case v.Run != nil:
		w.seeRun(v)
	case sheet != w.sheet:
		w.seeBag(v)
		w.seePurse(v)
		w.sheet = sheet
	}
	if v.Run == nil {
		w.pledges = slices.DeleteFunc(w.pledges, func(p gain) bool { return time.Since(p.at) > pledgeLasts })
	}
}

func (w *witness) seeBag(v *wire.View) {
	bag := map[wire.ItemID]*gain{}
	for _, item := range v.Self.Sheet.Bag {
		bag[item.ID] = w.items[item.ID]
		if bag[item.ID] == nil {
			bag[item.ID] = &gain{at: time.Now(), zone: v.Zone}
			w.sim.trace.note("%s is shown item %d in %v", w.name, item.ID, v.Zone)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(w.items)) {
		switch g := w.items[id]; {
		case bag[id] != nil || g.pledged:
		case w.forfeited(*g):
			w.sim.tally.forfeited++
		default:
			w.sim.fail("what was shown is lost: %s no longer has item %d, which it was shown in %v %v ago", w.name, id, g.zone, time.Since(g.at))
		}
	}
	w.items = bag
}

func (w *witness) seePurse(v *wire.View) {
	was := startingGold
	if w.sheet != nil {
		was = w.sheet.Gold
	}
	now := v.Self.Sheet.Gold
	if now != was {
		w.sim.trace.note("%s is shown %d gold in %v", w.name, now, v.Zone)
	}
	if now > was {
		w.income = append(w.income, gain{at: time.Now(), zone: v.Zone, gold: now - was})
	}
	missing := was - now
	for i := 0; i < len(w.income) && missing > 0; i++ {
		if g := &w.income[i]; g.gold > 0 && w.forfeited(*g) {
			missing -= g.gold
			g.gold = 0
			w.sim.tally.forfeited++
		}
	}
	for _, p := range w.pledges {
		missing -= p.gold
	}
	if missing > 0 {
		w.sim.fail("what was shown is lost: %s had %d gold, and has %d", w.name, was, now)
	}
}

// seeRun checks that a run never goes back up, and that its end is shown as it is stored.
func (w *witness) seeRun(v *wire.View) {
	s, run := w.sim, v.Run
	if v.Zone.Depth < w.depths[run.ID] {
		s.fail("what was shown is lost: %s is back on floor %d of run %s", w.name, v.Zone.Depth, run.ID)
	}
	w.depths[run.ID] = v.Zone.Depth
	failing := func(t *tenure) bool { return t.Zone == v.Zone && t.failing }
	switch result, stored := s.ledger.results[run.ID]; {
	case !run.Over || slices.ContainsFunc(s.leases.tenures, failing): // players are told that nothing is being saved
	case !stored:
		s.fail("%s is shown the end of run %s, which the store does not have", w.name, run.ID)
	case run.Won != (result.Outcome == wire.Won):
		s.fail("run %s has two results: %s is shown that won is %v, and the store has %q", run.ID, w.name, run.Won, result.Outcome)
	}
}

func (w *witness) hearOfResult(id wire.RunID) {
	if _, stored := w.sim.ledger.results[id]; !stored {
		w.sim.fail("%s is told that run %s has its result, which the store does not have", w.name, id)
	}
}

// rollsKept counts the rolls that the bot was told that it had won, and that cannot have gone with a node.
func (w *witness) rollsKept() (count int) {
	for _, at := range w.rolls {
		if !w.sim.leases.forfeits(at, func(wire.ZoneID) bool { return true }) { // the news may come from any zone
			count++
		}
	}
	return count
}
