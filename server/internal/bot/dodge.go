package bot

import (
	"math"
	"slices"

	"example.com/undercroft/game/wire"
)

// longestDodge is the most steps that a bot considers taking to get clear.
const longestDodge = 12

// hazards is when each marked tile will first be hit.
type hazards map[wire.Point]wire.Tick

// hazards gathers the hostile telegraphs that the bot has noticed.
func (b *Bot) hazards() (marked hazards) {
	if b.cfg.Reckless {
		return nil
	}
	for _, t := range b.view.Telegraphs {
		if !t.Hostile || !b.aware(stimulus{name: t.Name, start: t.Start}) {
			continue
		}
		if marked == nil {
			marked = hazards{}
		}
		for _, p := range t.Tiles {
			if land, ok := marked[p]; !ok || t.Land < land {
				marked[p] = t.Land
			}
		}
	}
	return marked
}

func (h hazards) has(p wire.Point) bool {
	_, ok := h[p]
	return ok
}

// blocked reports whether something that will not make way stands on a tile.
func (b *Bot) blocked(p wire.Point) bool {
	return slices.ContainsFunc(b.view.Actors, func(a wire.Actor) bool {
		return a.At == p && (a.Kind == wire.Creature || a.Kind == wire.Fixture)
	})
}

// dodge steps toward safe ground: the nearest, or a little farther if that
// keeps the target in reach. If there is none that it can get to in time, the
// bot fights on.
func (b *Bot) dodge() *action {
	marked := b.hazards()
	if !marked.has(b.me.At) || b.me.Marks.Has(wire.Rooted|wire.Stunned) {
		return nil
	}
	start, pace := b.now, b.pace()
	if cost := wire.Tick(stepCost(b.view.Chart, b.me.At)); cost > 1 { // its last step was a slow one, and may not be over
		start, pace = max(start, b.me.Step.Start+b.me.Step.Length), max(pace/cost, 3)
	}
	open := func(p wire.Point, step int) bool {
		// It stands on a tile from this step until the next.
		land, hit := marked[p]
		return !b.blocked(p) && (!hit || start+wire.Tick(step)*pace < land)
	}
	target := b.actor(b.me.Target)
	best, least := b.me.At, math.MaxInt
	for p, steps := range b.paths.from(b.view.Chart, b.me.At, open) {
		if steps > longestDodge {
			break
		}
		cost := 2 * steps
		if !b.view.Sight.Has(p) {
			cost += 6 // the telegraph may go on round the corner
		}
		if target != nil && p.Range(target.At) > 1 {
			cost += 3
		}
		if !marked.has(p) && cost < least {
			best, least = p, cost
		}
	}
	if best == b.me.At {
		return nil
	}
	return b.step(b.paths.first(b.view.Chart, best), "dodging")
}

// approach closes on an actor by unmarked ground, or waits for some. It returns
// nil if it knows no way at all.
func (b *Bot) approach(other *wire.Actor, doing string) *action {
	marked := b.hazards()
	open := func(p wire.Point, _ int) bool { return !b.blocked(p) && !marked.has(p) }
	for p, steps := range b.paths.from(b.view.Chart, b.me.At, open) {
		if steps > 3*wire.SightRadius {
			break
		}
		if steps > 0 && p.Range(other.At) <= 1 {
			return b.step(b.paths.first(b.view.Chart, p), doing)
		}
	}
	if len(marked) > 0 {
		return b.stay(doing)
	}
	return nil
}

// actor finds someone in sight, or returns nil.
func (b *Bot) actor(id wire.EntityID) *wire.Actor {
	if i := slices.IndexFunc(b.view.Actors, func(a wire.Actor) bool { return a.ID == id }); i >= 0 {
		return &b.view.Actors[i]
	}
	return nil
}
