package bot

import "example.com/undercroft/game/wire"

// hunter starts fights.
type hunter struct {
	*senses
	atlas   *atlas
	walker  *walker
	foes    *foes
	party   *party
	journey *journey
}

// maxFightTime is how long a bot picks fights in one place. The dead come back,
// so there might be no end to them.
const maxFightTime = 30 * wire.Second

// hunt starts a fight with what it meets, while it is exploring and getting on
// with that. Followers leave the choice to their leader.
func (h *hunter) hunt(attack attackFunc) *action {
	if h.leader() != nil || h.party.scattered() || h.view.Zone.Floor() != h.journey.destination() {
		return nil
	}
	f := h.atlas.here
	exploring := !f.swept && h.clock < f.advancedAt+maxFightTime
	foe := h.foes.pick(func(a *wire.Actor) bool {
		if a.Lore.IsBoss() {
			return !h.journey.training()
		}
		return exploring && (a.Danger != wire.Harmless || sought(h.me.Sheet, a.Lore))
	}, h.foes.nearness)
	switch {
	case foe != nil:
		return h.foes.engage(foe, attack)
	case exploring:
		return h.flush()
	}
	return nil
}

// flush goes up to the sign of a hidden creature, which brings it out.
func (h *hunter) flush() *action {
	for _, trace := range h.view.Traces {
		looking := attempt{kind: wire.Explore, at: trace.At}
		if trace.Kind != wire.Tell || !h.due(looking) {
			continue
		}
		near := func(p wire.Point) bool { return p.Range(trace.At) <= 2 }
		if a := h.walker.walk(trip{doing: "looking into " + trace.Name, to: near}); a != nil && !near(h.at) {
			return a
		}
		h.putOff(looking, maxFightTime)
	}
	return nil
}
