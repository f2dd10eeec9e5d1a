package content

import (
	"fmt"
	"slices"
	"strings"
)

// questsCanBeFinished warns of each thing that a quest requires and no route
// leads to. It is for a pack that has no problems.
func questsCanBeFinished(c *checker) {
	routes := mapRoutes(c.pack)
	for _, q := range c.pack.Quests.List {
		routes.branchesCanBeTaken(c, q)
		for _, need := range routes.requirementsOf(q) {
			if !routes.reached[need.goal] && !routes.reached[goal{kind: goalFinish, id: q.ID}] { // as an effect may, early
				cause, mend := routes.explain(need.goal)
				c.warn(KindUnfinishable, "quest."+q.ID+"."+need.key, fmt.Sprintf("the quest %q cannot be finished, because %s", q.ID, cause), mend)
			}
		}
	}
}

// explain says why a goal is out of reach, and what would bring it within.
func (m *routeMap) explain(g goal) (cause, mend string) {
	owned := goal{kind: goalOwn, id: g.id}
	if g.kind == goalUse && g.id != "" && !m.reached[owned] {
		g = owned
	} else if once := (goal{kind: goalUse, id: g.id, count: 1}); g.kind == goalUse && !m.reached[once] {
		g = once
	}
	cause, mend = describeLack(g)
	var ways []string
	for _, way := range m.routes[g] {
		if way.via != "" && !slices.Contains(ways, way.via) {
			ways = append(ways, way.via)
		}
	}
	if len(ways) > 0 {
		const mostListed = 3
		cause += fmt.Sprintf(" (it takes %s, which is out of reach)", strings.Join(ways[:min(len(ways), mostListed)], " or "))
	}
	return cause, mend
}

func describeLack(g goal) (cause, mend string) {
	switch {
	case g.kind > goalFinish:
		return describeStoryLack(g)
	case g.kind == goalFinish, g.kind == goalBegin:
		return fmt.Sprintf("it waits for %q, which cannot", g.id), "mend that quest, or take it out of after"
	case g.kind == goalLevel:
		return "nothing gives experience before it", "lower its level, or put creatures on a floor"
	case g.kind == goalFloor:
		return fmt.Sprintf("nobody can get to the floor %q", g.id), "have an exit lead there, and give players an ability that deals damage"
	case g.kind == goalMeet:
		return fmt.Sprintf("nobody can get to %q", g.id), "add it to the fixtures of a floor that players reach"
	case g.kind == goalKill && g.id == "":
		return "there is nothing to kill", "give a floor some dwellers"
	case g.kind == goalKill:
		return fmt.Sprintf("there is no %q to kill", g.id), "make it a floor's dweller or boss; one that is summoned does not count"
	case g.kind == goalCollect:
		return fmt.Sprintf("nobody can collect %q", g.id), "put it in the loot of a floor's dweller or boss"
	case g.kind == goalOwn:
		return fmt.Sprintf("nobody can get %q", g.id), "have it dropped, sold, or given by a quest that can be done first"
	case g.kind == goalUse && g.id == "":
		return "nobody can get anything to wear or consume", "have such an item dropped, sold or given"
	case g.kind == goalUse && g.count > 1:
		return fmt.Sprintf("nobody can get %d of %q", g.count, g.id), "lower count, or have it dropped or sold"
	case g.kind == goalUse:
		return fmt.Sprintf("nobody can use %q", g.id), "lower the item's level, or raise experience.max_level"
	case g.kind == goalCast:
		return fmt.Sprintf("no player can cast %q", g.id),
			"put it in player.abilities, or in player.learns within max_level; a cast by proxy or swap does not count"
	case g.kind == goalCredit:
		return fmt.Sprintf("no player can earn the token %q", g.id), "give its quest_credit effect to an ability that players can cast"
	default:
		return "there is no hostile area to dodge", "give a floor's dweller or boss an ability with an area"
	}
}
