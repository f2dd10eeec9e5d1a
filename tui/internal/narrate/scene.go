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
	health int // the part of its maximum last told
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
		{a.Fighting != 0 && a.Fighting == view.Self.ID, "attacking you"},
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
	n.scene = scene{seen: make(map[wire.EntityID]wire.Tick), health: healthSteps}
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
	notice := spokenNotice(n.state)
	if notice != n.scene.notice && notice != "" {
		n.out.Say(notice)
	}
	n.scene.notice = notice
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
		turned := a.Fighting == view.Self.ID && a.ID != view.Self.Target && (was == nil || was.Fighting != a.Fighting)
		if turned || !known && (moved || a.Lore != nil && a.Lore.Aggressive && !a.Neutral) {
			n.out.Say(sighted(view, a))
			known = true
		}
		if known {
			seen[a.ID] = view.Now
		}
		if w := a.Windup; w != nil && w.Interruptible && a.Fighting == view.Self.ID && (was == nil || was.Windup == nil) {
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

// spokenNotice is the notice line in words that do not change as time passes.
func spokenNotice(s *client.State) string {
	switch n := hud.ReadNotice(s); {
	case n.Blow != "" && !underTelegraph(s.View, s.View.Self.At): // it has been told in its own words
		return ""
	case n.Blow != "" && s.Busy:
		return n.Blow + " is coming! Escape, then " + wayOut(s.View)
	case n.Blow != "":
		return n.Blow + " is coming! Step " + wayOut(s.View)
	case n.Loot.To != "":
		return fmt.Sprintf("Award %s: g gives it to %s, n names another.", n.Loot.Name, n.Loot.To)
	case n.Loot.Name != "":
		return strings.TrimSpace(fmt.Sprintf("Roll for %s: n need, g greed, v pass. %s", n.Loot.Name, n.Loot.Verdict))
	case n.Wait != 0 && s.View.Run.Stopped:
		return s.Words.Text("Get ready: the {floor} is about to move.")
	case n.Wait != 0: // the log has warned of the hunter
		return ""
	case n.Vital != "":
		return strings.TrimPrefix(n.Text, "! ") + " " + n.Vital + n.Rest
	case n.Casting, n.Who != "", n.Command != nil && s.View.Self.Walking:
		return ""
	case n.Command == nil && n.Subject != "": // a hit, or the ground underfoot, which have lines of their own
		return ""
	case n.Command != nil:
		return strings.TrimSpace(n.Key + ": " + n.Text + " " + n.Subject)
	default:
		return strings.TrimPrefix(n.Text, "! ")
	}
}

// wayOut is the quickest walk to a tile that is not threatened, as in
// "2 east, then 1 north."
func wayOut(view *wire.View) string {
	paths, costs := map[wire.Point][]wire.Dir{view.Self.At: nil}, map[wire.Point]int{}
	for queue := []wire.Point{view.Self.At}; len(queue) > 0; queue = queue[1:] {
		slices.SortStableFunc(queue, func(a, b wire.Point) int { return costs[a] - costs[b] })
		at := queue[0]
		if !threatened(view, at) {
			return inRuns(paths[at])
		}
		for _, dir := range wire.Dirs() {
			next := at.Step(dir)
			blocks := func(a wire.Actor) bool { return a.At == next && (a.IsEnemy() || a.Kind == wire.Fixture) }
			if _, met := paths[next]; !met && view.Chart.TerrainAt(next).Safe() && !slices.ContainsFunc(view.Actors, blocks) {
				paths[next] = append(slices.Clone(paths[at]), dir)
				costs[next] = costs[at] + view.Chart.TerrainAt(next).StepCost
				queue = append(queue, next)
			}
		}
	}
	return "nowhere: there is no way out."
}

func inRuns(path []wire.Dir) string {
	var runs []string
	for len(path) > 0 {
		length := 1
		for length < len(path) && path[length] == path[0] {
			length++
		}
		runs, path = append(runs, fmt.Sprint(length, " ", path[0])), path[length:]
	}
	return strings.Join(runs, ", then ") + "."
}
