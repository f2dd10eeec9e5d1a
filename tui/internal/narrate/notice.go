package narrate

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
)

// remindAfter is how long a standing notice goes unrepeated. On a screen it can be
// overlooked; read aloud after every fight, it cannot.
const remindAfter = 2 * 60 * wire.Second

// tellNotice reads the notice line out, if it has changed.
func (n *Narrator) tellNotice() {
	notice := hud.ReadNotice(n.state)
	words, before := spokenNotice(n.state, &notice), n.scene.notice
	n.scene.notice = words
	if words == "" || words == before {
		return
	}
	if notice.Stands {
		now := n.state.View.Now
		if said, ok := n.scene.stood[words]; ok && now-said < remindAfter {
			return
		}
		n.scene.stood[words] = now
	}
	n.out.Say(words)
}

// spokenNotice is the notice line in words that do not change as time passes.
func spokenNotice(s *client.State, n *hud.Notice) string {
	switch {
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
