package bot

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// fallsToTell is how often a vital must fall in peace, for each time that it rises, to be one that runs down.
	fallsToTell = 4
	// spare is what a bot means to have left of it on getting to where it refills.
	spare = 8 * wire.Second
	// refillUntil is a percentage.
	refillUntil = 90
)

// refiller keeps up a vital that runs down by itself, such as air. No view says that
// one does, or which ground gives it back, so it learns both by watching.
type refiller struct {
	*senses
	walker *walker

	trends  map[vitalOnGround]trend
	vital   string // the one that runs down, once it has found one
	rate    int    // by so much a second
	filling bool
}

type vitalOnGround struct{ vital, terrain string }

// trend is how often a vital has gone each way, and the least of its falls. The greater were spent.
type trend struct{ rises, falls, least int }

// observe takes in a view. was is the one before, if any.
func (r *refiller) observe(was *wire.View) {
	if !r.view.Continues(was) || was.Self.Death != nil || r.me.Death != nil {
		return
	}
	for _, v := range r.me.Vitals {
		before := was.Self.Vital(v.Name)
		if v.Builds || v.HoldsNotes || v.Max != before.Max || v.Value == before.Value {
			continue
		}
		key := vitalOnGround{v.Name, r.view.Chart.TerrainAt(r.me.At).ID}
		t := r.trends[key]
		if v.Value > before.Value {
			t.rises++
		} else if !r.inCombat() {
			fall := before.Value - v.Value
			t.falls, t.least = t.falls+1, min(fall, cmp.Or(t.least, fall))
		}
		r.trends[key] = t
		if r.vital == "" && t.falls >= fallsToTell*(t.rises+1) {
			r.vital, r.rate = v.Name, t.least
		}
	}
}

// refillsAt reports whether a tile is of ground on which the vital has not been running down.
func (r *refiller) refillsAt(p wire.Point) bool {
	t := r.trends[vitalOnGround{r.vital, r.view.Chart.TerrainAt(p).ID}]
	return t.rises > 0 && 2*t.rises >= t.falls
}

// trip leads to the nearest such tile, but not out of the door of a boss, who would heal.
func (r *refiller) trip() trip {
	t := trip{doing: "refilling its " + r.vital, to: r.refillsAt}
	if r.inCombat() && slices.ContainsFunc(r.view.Actors, func(a wire.Actor) bool { return a.Lore.IsBoss() }) {
		t.avoid = func(p wire.Point) bool { return r.view.Chart.At(p) == wire.Door }
	}
	return t
}

// refill leaves whatever the bot is doing while there is still time to.
func (r *refiller) refill() *action {
	if r.vital == "" {
		return nil
	}
	v := r.me.Vital(r.vital)
	switch reckoning := (attempt{kind: wire.Move, name: r.vital}); {
	case 100*v.Value >= refillUntil*v.Max:
		r.filling = false
	case !r.filling && r.due(reckoning):
		r.putOff(reckoning, wire.Second)
		way := wire.Tick(len(r.walker.plan(r.trip()))) * r.pace
		r.filling = wire.Tick(v.Value/r.rate)*wire.Second <= way+spare
	}
	if !r.filling || r.refillsAt(r.at) && r.beset() {
		return nil
	}
	return r.seek()
}

// beset reports whether a foe is near enough to be fought from where the bot stands.
func (r *refiller) beset() bool {
	return r.inCombat() && slices.ContainsFunc(r.view.Actors, func(a wire.Actor) bool {
		return a.Kind == wire.Creature && a.Marks.Has(wire.InCombat) && a.At.Range(r.at) == 1
	})
}

// seek goes to where the vital refills, and waits there. It returns nil if it knows of no such place.
func (r *refiller) seek() *action {
	if r.vital == "" {
		return nil
	}
	return r.walker.walk(r.trip())
}
