package narrate

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// tellShots warns of a shot when the player comes to be in its way.
func (n *Narrator) tellShots(old, view *wire.View) {
	for i := range view.Projectiles {
		shot := &view.Projectiles[i]
		told := func(earlier wire.Projectile) bool {
			return earlier.Source == shot.Source && earlier.Start == shot.Start && inWay(old, &earlier, old.Self.At)
		}
		if inWay(view, shot, view.Self.At) && !slices.ContainsFunc(old.Projectiles, told) {
			n.say("%s is coming from %s! Step %s", shot.Name, offset(view.Self.At, shotOrigin(view, shot)), wayOut(view))
		}
	}
}

// shotOrigin is where its shooter stands or, if that is out of sight, where it comes into sight.
func shotOrigin(view *wire.View, shot *wire.Projectile) wire.Point {
	if shooter := client.ActorIn(view, shot.Source); shooter != nil {
		return shooter.At
	}
	return shot.Path[0]
}

// inWay reports whether a shot would harm the player on a tile.
func inWay(view *wire.View, shot *wire.Projectile, at wire.Point) bool {
	_, reaches := shot.Reaches(at, view.Now)
	return shot.Hostile && reaches
}

// threatened reports whether a tile is one to get off: under a hostile telegraph, or
// in the way of a shot.
func threatened(view *wire.View, at wire.Point) bool {
	return underTelegraph(view, at) || slices.ContainsFunc(view.Projectiles, func(shot wire.Projectile) bool { return inWay(view, &shot, at) })
}

func underTelegraph(view *wire.View, at wire.Point) bool {
	return slices.ContainsFunc(view.Telegraphs, func(t wire.Telegraph) bool { return t.Hostile && !t.Shared && slices.Contains(t.Tiles, at) })
}

// tellOpenings names the creatures that have just become open to attack.
func (n *Narrator) tellOpenings(old, view *wire.View) {
	for i := range view.Actors {
		a := &view.Actors[i]
		was := client.ActorIn(old, a.ID)
		if a.Kind == wire.Creature && a.OpenUntil > view.Now && (was == nil || was.OpenUntil == 0) {
			n.say("Opening! Strike %s, %s.", a.Name, offset(view.Self.At, a.At))
		}
	}
}

// telegraphInWords says when and where something lands, and what to do if that is
// not to step off it.
func telegraphInWords(s *client.State, t *wire.Telegraph) string {
	view := s.View
	wait, where := english.Plural(s.Clock.Countdown(t.Land), "second", ""), offset(view.Self.At, nearestTileOf(view, t))
	switch {
	case t.Tethered == view.Self.ID && view.Self.Marks.Has(wire.Rooted):
		return fmt.Sprintf("%s holds you for %s, unless a friend steps on its line.", t.Name, wait)
	case t.Tethered == view.Self.ID:
		return fmt.Sprintf("%s binds you for %s. Get cover, or over %d from its caster, or a friend beside you.", t.Name, wait, t.Reach)
	case t.Tethered != 0:
		return fmt.Sprintf("%s binds another for %s. Step on the line to break it, %s.", t.Name, wait, where)
	case t.Shared && t.Hostile:
		return fmt.Sprintf("%s lands in %s. Stand in it to share it, %s.", t.Name, wait, where)
	case !t.Hostile:
		return fmt.Sprintf("%s, friendly, lands in %s, %s.", t.Name, wait, where)
	}
	return fmt.Sprintf("%s lands in %s, %s.", t.Name, wait, where)
}
