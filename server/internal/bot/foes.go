package bot

import (
	"cmp"
	"math"

	"example.com/undercroft/game/wire"
)

const (
	// patience is how long a bot goes after a creature without hurting it.
	patience = 12 * wire.Second
	// shunFor is how long it then leaves that creature alone.
	shunFor = 20 * wire.Second
	// inVain is the cost of one that it cannot leave alone, because it stands next to it.
	inVain = 1000
)

// attackFunc is a style's next move against a foe. It is nil if the foe cannot be got at.
type attackFunc func(foe *wire.Actor) *action

// foes keeps track of whom a bot is fighting.
type foes struct {
	*senses
	threats *threats
	walker  *walker

	quarry   wire.EntityID
	since    wire.Tick // when it turned to its quarry
	lastAt   wire.Point
	lastSeen wire.Tick
	lost     bool // it has since seen that place without it
	zone     wire.ZoneID

	boss     wire.Actor // as it was last seen in a fight
	bossSeen wire.Tick  // by the bot's own clock
}

// fair reports whether an actor is a creature that the bot would attack: a neutral one only for a quest, or as a boss.
func (f *foes) fair(a *wire.Actor) bool {
	return a.Kind == wire.Creature && (!a.Neutral || a.Lore.IsBoss() || sought(f.me.Sheet, a.Lore))
}

// pick is the creature that costs least, among those noticed and wanted. A run's
// hunter is worth nothing and comes again, so it is only dodged, unless it bars the way.
func (f *foes) pick(wanted func(*wire.Actor) bool, cost func(*wire.Actor) int) (foe *wire.Actor) {
	least := math.MaxInt
	for i := range f.view.Actors {
		a := &f.view.Actors[i]
		if !f.fair(a) || a.Marks.Has(wire.Safe) || f.outruns(a) || !f.aware(stimulus{who: a.ID}) || !wanted(a) || f.shunned(a) {
			continue
		}
		c := cost(a)
		if !f.due(shunning(a)) {
			c += inVain
		}
		if c < least {
			foe, least = a, c
		}
	}
	return foe
}

func (f *foes) outruns(a *wire.Actor) bool {
	return has(a, wire.Hunts) && f.clock >= f.walker.barredUntil
}

func (f *foes) nearness(a *wire.Actor) int {
	cost := 40 * f.at.Range(a.At)
	if a.ID == f.target {
		cost -= 70
	}
	return cost
}

func shunning(a *wire.Actor) attempt { return attempt{kind: wire.Target, id: int64(a.ID)} }

func (f *foes) shunned(a *wire.Actor) bool { return f.at.Range(a.At) > 1 && !f.due(shunning(a)) }

// engage attacks a foe, and gives it up for a while if that comes to nothing.
func (f *foes) engage(foe *wire.Actor, attack attackFunc) *action {
	if f.quarry != foe.ID || f.now > f.lastSeen+patience || f.zone != f.view.Zone {
		f.quarry, f.since, f.zone = foe.ID, f.now, f.view.Zone
	}
	f.lastAt, f.lastSeen, f.lost = foe.At, f.now, false
	a := attack(foe)
	if a == nil && f.threats.pending() {
		return wait("waiting for the ground to clear")
	}
	if a == nil && foe.Lore.IsBoss() && foe.Marks.Has(wire.InCombat) {
		return f.stayWithBoss()
	}
	if a == nil || !foe.Lore.IsBoss() && f.now > max(f.since, foe.HurtAt)+patience {
		f.putOff(shunning(foe), shunFor)
		f.quarry = 0
	}
	return a
}

// fight deals with the creatures that are fighting already, the one that costs least first.
func (f *foes) fight(cost func(*wire.Actor) int, attack attackFunc) *action {
	for i := range f.view.Actors {
		if a := &f.view.Actors[i]; a.Lore.IsBoss() && a.Marks.Has(wire.InCombat) {
			f.boss, f.bossSeen = *a, f.clock
		}
	}
	if foe := f.pick(func(a *wire.Actor) bool { return a.Marks.Has(wire.InCombat) }, cost); foe != nil {
		if a := f.engage(foe, attack); a != nil {
			return a
		}
	}
	if f.inCombat() && f.boss.ID != 0 && f.clock < f.bossSeen+patience {
		return f.stayWithBoss()
	}
	if !f.inCombat() || f.quarry == 0 || f.zone != f.view.Zone || f.now > f.lastSeen+patience {
		return nil
	}
	f.lost = f.lost || f.view.Sight.Has(f.lastAt) && f.actor(f.quarry) == nil
	switch {
	case f.threats.pending():
		return wait("waiting for the ground to clear")
	case !f.lost && !f.view.Sight.Has(f.lastAt): // a dodge may have taken it round a corner
		return f.walker.walk(trip{doing: "going back to the fight", to: onto(f.lastAt)})
	}
	return nil
}

// stayWithBoss keeps the bot near a boss that it has lost sight of, since one that is left heals.
func (f *foes) stayWithBoss() *action {
	const doing = "going back to the fight"
	near := func(p wire.Point) bool { return p.Steps(f.boss.At) <= 1 }
	return cmp.Or(f.walker.walk(trip{doing: doing, to: near}), wait(doing))
}

// swing walks into a foe that is straight beside the bot, now and then. That starts
// the attack that repeats by itself, which need not be in a slot.
func (f *foes) swing(foe *wire.Actor, doing string) *action {
	if f.at.Steps(foe.At) != 1 || f.threats.unsafe(foe.At) || f.soon() < f.stepAt {
		return nil
	}
	bump := action{wire.Intent{Kind: wire.Move, Dir: f.at.Toward(foe.At)}, doing, keyPress}
	return f.once(attempt{kind: wire.Move, id: int64(foe.ID), at: f.at}, 5*wire.Second, bump)
}
