package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// warning is a set of the signs of danger that a bot heeds.
type warning uint8

const (
	telegraphs warning = 1 << iota
	shots
	// duties are the telegraphs that ask for something else than to be left: a
	// circle to share, a tether to break.
	duties
)

// What harm counts for, in ticks of walking.
const (
	hitToll    = 1000
	groundToll = hitToll / 10
	dutyToll   = hitToll / 2
	shotToll   = 30 // for a light one, which is not worth running far from
)

// threats knows what will hurt a bot, where and when, as far as it has noticed.
type threats struct {
	*senses
	heeds   warning
	strikes map[wire.Point]strike
	duties  []*wire.Telegraph
	// bravingUntil is how long, by its own clock, it means to be on harmful ground, on its way across.
	bravingUntil wire.Tick
}

// strike is the time in which a tile will be hit, perhaps more than once.
type strike struct {
	first, last wire.Tick
	toll        int
}

func newThreats(s *senses, heeds warning) *threats {
	return &threats{senses: s, heeds: heeds, strikes: map[wire.Point]strike{}}
}

// anyShown reports whether the view has anything that may call for a reflex.
func (t *threats) anyShown() bool {
	return len(t.view.Telegraphs)+len(t.view.Projectiles) > 0 || t.harmful(t.me.At)
}

// gather reads the view afresh.
func (t *threats) gather() {
	clear(t.strikes)
	t.duties = t.duties[:0]
	for i := range t.view.Telegraphs {
		area := &t.view.Telegraphs[i]
		duty := t.heeds&duties != 0 && (area.Shared || area.Tethered != 0)
		switch {
		case t.heeds&telegraphs == 0, !area.Hostile && !duty, !t.aware(stimulus{name: area.Name, start: area.Start}):
		case duty:
			t.duties = append(t.duties, area)
		default:
			for _, p := range area.Tiles {
				t.add(p, strike{area.Land, area.Land, hitToll})
			}
		}
	}
	for i := range t.view.Projectiles {
		if shot := &t.view.Projectiles[i]; t.heeds&shots != 0 && shot.Hostile && len(shot.Path) > 0 {
			t.addShot(shot)
		}
	}
}

func (t *threats) addShot(shot *wire.Projectile) {
	if !t.aware(stimulus{who: shot.Source, name: shot.Name, start: shot.Start}) {
		return
	}
	toll := shotToll
	if shot.Heavy || percent(&t.me.Actor) < potionBelow {
		toll = hitToll
	}
	for i, p := range shot.Path {
		enters := shot.Start + wire.Tick(i)*shot.Pace
		t.add(p, strike{enters, enters + shot.Pace, toll})
	}
}

func (t *threats) add(p wire.Point, s strike) {
	if s.last+t.grace() <= t.soon() {
		return // it is over before any key could arrive
	}
	if known, ok := t.strikes[p]; ok {
		s = strike{min(s.first, known.first), max(s.last, known.last), max(s.toll, known.toll)}
	}
	t.strikes[p] = s
}

func (t *threats) grace() wire.Tick { return min(t.roundTrip, wire.MaxGrace) }

// pending reports whether any tile is about to be hit.
func (t *threats) pending() bool { return len(t.strikes) > 0 }

// marked reports whether a tile is about to be hit.
func (t *threats) marked(p wire.Point) bool {
	_, ok := t.strikes[p]
	return ok
}

// harmful reports whether the ground of a tile hurts.
func (t *threats) harmful(p wire.Point) bool { return t.view.Chart.TerrainAt(p).Harmful }

// unsafe reports whether a tile is no place to stay.
func (t *threats) unsafe(p wire.Point) bool { return t.marked(p) || t.harmful(p) }

// mustMove reports whether the bot is on a tile that is no place to stay, and not by its own choice.
func (t *threats) mustMove() bool {
	return t.marked(t.at) || t.harmful(t.at) && t.clock >= t.bravingUntil
}

// toll is what it costs to stand on a tile from one moment until another.
func (t *threats) toll(p wire.Point, from, until wire.Tick) int {
	toll := 0
	switch {
	case t.harmful(p) && until == forever:
		toll = hitToll
	case t.harmful(p):
		toll = groundToll
	}
	switch s, ok := t.strikes[p]; {
	case !ok || until < s.first || from > s.last:
		return toll
	case until < s.first+t.grace():
		return toll + s.toll/4 // only the grace would save it
	default:
		return toll + s.toll
	}
}

// neglect is what it costs to be on a tile when shared circles land and tethers run out.
func (t *threats) neglect(p wire.Point) (toll int) {
	for _, duty := range t.duties {
		if !t.fulfils(duty, p) {
			toll += dutyToll
		}
	}
	return toll
}

func (t *threats) fulfils(duty *wire.Telegraph, p wire.Point) bool {
	if duty.Tethered != t.me.ID {
		return slices.Contains(duty.Tiles, p)
	}
	holder := t.actor(duty.Source)
	return holder == nil || duty.Reach > 0 && p.Range(holder.At) > duty.Reach || t.sheltered(holder.At, p)
}

// sheltered reports whether cover lies between two tiles.
func (t *threats) sheltered(from, to wire.Point) bool {
	return anyBetween(from, to, func(p wire.Point) bool { return t.view.Chart.TerrainAt(p).StopsShots() })
}

// anyBetween reports whether a tile on the straight line between two others matches.
func anyBetween(from, to wire.Point, matches func(wire.Point) bool) bool {
	d, n := to.Sub(from), from.Range(to)
	nearest := func(length, i int) int {
		if length < 0 {
			return -((-2*length*i + n) / (2 * n))
		}
		return (2*length*i + n) / (2 * n)
	}
	for i := 1; i < n; i++ {
		if matches(from.Add(wire.Point{X: nearest(d.X, i), Y: nearest(d.Y, i)})) {
			return true
		}
	}
	return false
}
