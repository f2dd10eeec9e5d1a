package client

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// ActorIn returns whoever in sight has an id, or nil.
func ActorIn(view *wire.View, id wire.EntityID) *wire.Actor {
	for i := range view.Actors {
		if a := &view.Actors[i]; a.ID == id {
			return a
		}
	}
	return nil
}

// Beside reports whether an actor is on the player's tile or next to it.
func Beside(view *wire.View, a *wire.Actor) bool { return a.At.Range(view.Self.At) <= 1 }

// BossIn returns the nearest boss in sight, or nil.
func BossIn(view *wire.View) *wire.Actor {
	for i := range view.Actors {
		if a := &view.Actors[i]; a.Lore.IsBoss() {
			return a
		}
	}
	return nil
}

// Attacks reports whether a is fighting the viewer.
func Attacks(a *wire.Actor, view *wire.View) bool {
	return a.Fighting != 0 && a.Fighting == view.Self.ID
}

// Harms reports whether a telegraph's tiles are to be stepped off. A shared area is
// to be stood in, and a tether's line harms nobody for standing on it.
func Harms(t *wire.Telegraph) bool { return t.Hostile && !t.Shared && t.Tethered == 0 }

// TelegraphAt returns the telegraph over a tile that matters most: one that harms,
// then any other hostile one, and of those alike the first to land. It is nil for none.
func TelegraphAt(view *wire.View, at wire.Point) (worst *wire.Telegraph) {
	for i := range view.Telegraphs {
		t := &view.Telegraphs[i]
		worse := worst == nil || gravity(t) > gravity(worst) || gravity(t) == gravity(worst) && t.Land < worst.Land
		if worse && slices.Contains(t.Tiles, at) {
			worst = t
		}
	}
	return worst
}

func gravity(t *wire.Telegraph) int {
	switch {
	case Harms(t):
		return 2
	case t.Hostile:
		return 1
	}
	return 0
}

// SameCast reports whether two telegraphs are told as one, as are the areas that
// one ability lays under several players at once.
func SameCast(a, b *wire.Telegraph) bool {
	return a.Name == b.Name && a.Land == b.Land && a.Hostile == b.Hostile
}

// LowHealth reports whether so little health deserves a warning.
func LowHealth(value, limit int) bool { return value*3 <= limit }

// Impact is the telegraphs that landed between two views. One that was
// interrupted is gone before its time, and so is not among them.
type Impact struct {
	Before *wire.View // its time and telegraphs only; nil for no impact
	At     wire.Tick  // the time of the view after
}

// Landed yields the telegraphs of the impact.
func (im Impact) Landed(yield func(*wire.Telegraph) bool) {
	if im.Before == nil {
		return
	}
	for i := range im.Before.Telegraphs {
		if t := &im.Before.Telegraphs[i]; im.Before.Now < t.Land && t.Land <= im.At && !yield(t) {
			return
		}
	}
}

// observe takes the newest impact, if there was one between these views.
func (im *Impact) observe(old, view *wire.View) {
	next := Impact{Before: old, At: view.Now}
	for range next.Landed {
		if im.Before == nil {
			im.Before = new(wire.View)
		}
		im.Before.CopyFrom(&wire.View{Now: old.Now, Telegraphs: old.Telegraphs}) // old is about to be used again
		im.At = view.Now
		return
	}
}

// HasLevels reports whether the pack has levels, judging by a character's level and the
// experience that their next takes.
func HasLevels(level, next int) bool { return level > 1 || next > 0 }
