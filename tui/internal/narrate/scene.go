package narrate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/pages"
)

// forgetAfter is how long something must be out of sight to be news again.
const forgetAfter = 20 * wire.Second

// healthSteps is how many parts health is told in. The log has every hit.
const healthSteps = 5

// scene is what the narrator has said of the floor.
type scene struct {
	view   *wire.View                  // as of the last frame
	seen   map[wire.EntityID]wire.Tick // when each was last in sight
	stairs []wire.Point                // those down that have been pointed out
	notice string
	stood  map[string]wire.Tick // when each standing notice was last said
	health int                  // the part of its maximum last told
}

// offset is the way from one tile to another, as in "3 east 1 north".
func offset(from, to wire.Point) string {
	var parts []string
	for _, dir := range [...]wire.Dir{wire.East, wire.West, wire.North, wire.South} {
		if way, unit := to.Sub(from), dir.Delta(); way.X*unit.X+way.Y*unit.Y > 0 {
			parts = append(parts, fmt.Sprint(way.X*unit.X+way.Y*unit.Y, " ", dir))
		}
	}
	if parts == nil {
		return "here"
	}
	return strings.Join(parts, " ")
}

// sighted names an actor and where it stands, and then what matters about it.
func sighted(view *wire.View, a *wire.Actor) string {
	facts := []string{a.Name, offset(view.Self.At, a.At)}
	for _, fact := range []struct {
		holds bool
		text  string
	}{
		{a.Kind == wire.Player, "a player"},
		{a.IsCompanion(), view.Self.Sheet.Words.Text("{a companion}, not a person")},
		{a.Kind == wire.Ally && !a.IsCompanion() && !a.Rival, "an ally"},
		{a.Rival, "against you in a duel"},
		{a.Neutral, "neutral"},
		{a.Marks.Has(wire.Dead), "fallen"},
		{a.Marks.Has(wire.HasQuest), view.Self.Sheet.Words.Text("has {a quest}")},
		{a.Marks.Has(wire.Spent), "spent"},
		{a.Danger >= wire.Dangerous, a.Danger.String()},
		{client.Attacks(a, view), "attacking you"},
		{a.Guarded, guardInWords(view, a)},
		{a.Health < a.MaxHealth && a.Health > 0, pages.HealthInWords(view.Self.Sheet, a)},
	} {
		if fact.holds {
			facts = append(facts, fact.text)
		}
	}
	return strings.Join(hud.AppendConditions(facts, a), ", ")
}

// ownHealthInWords starts a sentence, as in "Health 5 of 12".
func ownHealthInWords(self *wire.Self) string {
	words := []rune(pages.HealthInWords(self.Sheet, &self.Actor))
	words[0] = unicode.ToUpper(words[0])
	return string(words)
}

func healthPart(a *wire.Actor) int { return a.Health * healthSteps / max(a.MaxHealth, 1) }

// tellArrival names a new floor, before the log says anything about it.
func (n *Narrator) tellArrival() {
	view, old := n.state.View, n.scene.view
	if view.Continues(old) {
		return
	}
	if old == nil {
		n.say("You are %s. x looks, o explores, f fights, space tells your state, question mark helps.", view.Self.Name)
	}
	if view.Run != nil {
		n.tellRunFloor(old == nil || old.Zone.Realm != view.Zone.Realm)
	} else {
		n.say("%s, %s.", pages.NameFloor(n.state.Words, view.Zone.Floor()), view.Floor)
	}
	n.scene = scene{seen: make(map[wire.EntityID]wire.Tick), stood: make(map[string]wire.Tick), health: healthSteps}
}

// tellScene says how the world has changed. What merely wanders past a player
// who stands still is not worth a word.
func (n *Narrator) tellScene() {
	view, old := n.state.View, n.scene.view
	if view != old {
		if old == nil {
			old = &wire.View{Self: wire.Self{Actor: wire.Actor{At: wire.Point{X: -1}}}}
		}
		n.tellRestart(old, view)
		n.tellShots(old, view)
		n.tellOpenings(old, view)
		n.tellActors(old, view)
		n.tellTraces(old, view)
		n.tellGuard(old, view)
		n.tellGround(old, n.state)
		n.tellSelf(old, view)
		n.tellPings(old, view)
		n.tellQuickSlots(old.Self.Sheet, view.Self.Sheet)
		n.scene.view = view
	}
	n.tellNotice()
	if view != old { // after the way out, which cannot wait
		n.tellTelegraphs(n.state, old.Telegraphs)
	}
}

// tellTelegraphs names what is about to land in sight, but for those already
// known and the player's own.
func (n *Narrator) tellTelegraphs(s *client.State, known []wire.Telegraph) {
	self := &s.View.Self
	for i := range s.View.Telegraphs {
		t := &s.View.Telegraphs[i]
		same := func(other wire.Telegraph) bool { return client.SameCast(t, &other) }
		if t.Source == self.ID || slices.ContainsFunc(known, same) || slices.ContainsFunc(s.View.Telegraphs[:i], same) {
			continue
		}
		n.out.Say(telegraphInWords(s, t))
	}
}

// nearestTileOf is where a cast comes closest to the player, in any of its areas.
func nearestTileOf(view *wire.View, cast *wire.Telegraph) wire.Point {
	var tiles []wire.Point
	for i := range view.Telegraphs {
		if t := &view.Telegraphs[i]; client.SameCast(t, cast) {
			tiles = append(tiles, t.Tiles...)
		}
	}
	steps := func(p wire.Point) int {
		way := p.Sub(view.Self.At)
		return max(way.X, -way.X) + max(way.Y, -way.Y)
	}
	return slices.MinFunc(tiles, func(a, b wire.Point) int { return steps(a) - steps(b) })
}

func (n *Narrator) tellActors(old, view *wire.View) {
	moved, seen := view.Self.At != old.Self.At, n.scene.seen
	for id, at := range seen {
		if moved && view.Now-at > forgetAfter && client.ActorIn(old, id) == nil {
			delete(seen, id)
		}
	}
	for i := range view.Actors {
		a := &view.Actors[i]
		if a.Kind != wire.Creature && a.Kind != wire.Fixture {
			continue
		}
		_, known := seen[a.ID]
		was := client.ActorIn(old, a.ID)
		turned := client.Attacks(a, view) && a.ID != view.Self.Target && (was == nil || was.Fighting != a.Fighting)
		if turned || !known && (moved || a.Lore != nil && a.Lore.Aggressive && !a.Neutral) {
			n.out.Say(sighted(view, a))
			known = true
		}
		if known {
			seen[a.ID] = view.Now
		}
		if w := a.Windup; w != nil && w.Interruptible && client.Attacks(a, view) && (was == nil || was.Windup == nil) {
			n.say("%s begins %s, which can be interrupted.", a.Name, w.Name)
		}
	}
}

func (n *Narrator) tellGround(old *wire.View, s *client.State) {
	view := s.View
	for _, loot := range view.Loot {
		if !slices.Contains(old.Loot, loot) {
			n.say("Loot: %s, %s", loot.Name, offset(view.Self.At, loot.At))
		}
	}
	for _, at := range stairsDown(s) {
		if view.Sight.Has(at) && !slices.Contains(n.scene.stairs, at) {
			n.scene.stairs = append(n.scene.stairs, at)
			n.tellStairs(view, at)
		}
	}
}

func (n *Narrator) tellSelf(old, view *wire.View) {
	self := &view.Self
	if self.Level != old.Self.Level { // what it brings is news, though in the same words
		clear(n.scene.stood)
	}
	if self.Goal != old.Self.Goal && self.Goal != "" {
		n.say("Goal: %s", self.Goal)
	}
	if target := client.ActorIn(view, self.Target); target != nil && self.Target != old.Self.Target {
		n.say("Target: %s", sighted(view, target))
	}
	part := healthPart(&self.Actor)
	fell := part < n.scene.health || client.LowHealth(self.Health, self.MaxHealth) && self.Health < old.Self.Health
	if self.Death == nil && (fell || part == healthSteps && n.scene.health < part) {
		n.say("%s.", ownHealthInWords(self))
	}
	n.scene.health = part
	n.tellVitals(&old.Self, self)
	if !self.Walking && (old.Self.Walking || self.At != old.Self.At) {
		n.say("At %d, %d.", self.At.X, self.At.Y)
	}
	n.tellUnderfoot(old, view)
	n.tellHazards(old, view)
	if threatened(old, old.Self.At) && !threatened(view, self.At) && self.At != old.Self.At {
		n.say("Clear.")
	}
}

// tellWall explains a step that will come to nothing.
func (n *Narrator) tellWall(dir wire.Dir) {
	view := n.state.View
	sent, _ := n.server.LastSent()
	if ahead := view.Chart.TerrainAt(view.Self.At.Step(dir)); view.Answered == sent && ahead.Sign == wire.Wall {
		n.say("%s.", obstacleInWords(ahead))
	}
}
