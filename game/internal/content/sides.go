package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/side"
)

// sidesAgree also fills in the pack's Stances.
func sidesAgree(c *checker) {
	sides := c.pack.Sides.List
	if len(sides) > side.Most {
		c.problem("side."+sides[side.Most].ID, fmt.Sprintf("a pack can have at most %d sides", side.Most), "merge some")
		return
	}
	for _, s := range sides {
		path := "side." + s.ID
		for i, id := range s.Hostile {
			at := fmt.Sprintf("%s.hostile.%d", path, i)
			switch other := c.pack.Sides.Get(id); {
			case other == nil:
			case other == s:
				c.problem(at, "a side cannot fight itself", "make two sides")
			case slices.Contains(s.Friendly, id) || slices.Contains(other.Friendly, s.ID):
				c.problem(at, fmt.Sprintf("%q and %q are said to be both hostile and friendly", s.ID, id), "remove one of the two")
			}
		}
		c.checkTruce(path, s)
	}
	c.pack.Stances = side.NewTable(sides)
}

func (c *checker) checkTruce(path string, s *side.Side) {
	switch {
	case !c.whole(path):
	case s.TruceFlag+s.TruceKeyword != "" && s.Players != side.Hostile:
		c.problem(path+".players", "only a hostile side needs a truce", `make this "hostile", or remove the truce`)
	case s.TruceFlag != "" && !c.pack.isPersonal(s.TruceFlag) && c.whole("flag."+s.TruceFlag):
		c.problem(path+".truce_flag", "a truce is with one character", `give the flag scope = "character"`)
	}
}

// befriends reports whether a kind of creature is one that players cannot harm.
func (p *Pack) befriends(creature string) bool {
	kind := p.Creatures.Get(creature)
	return kind != nil && p.Sides.Get(kind.Side) != nil && p.Sides.Get(kind.Side).Players == side.Friendly
}

func bossesCanBeFought(c *checker) {
	for _, creature := range c.pack.Creatures.List {
		if creature.Encounter != nil && c.pack.befriends(creature.ID) {
			c.problem("creature."+creature.ID+".side", "players could never fight this boss", "give it a side that is not friendly to them")
		}
	}
}

func tollsHaveDuels(c *checker) {
	for _, floor := range c.pack.Floors.List {
		if floor.DuelToll > 0 && !floor.Duels && c.sound(floor.path(), "duels") {
			c.problem(floor.path()+".duel_toll", "there are no duels here to lose", "add duels = true, or remove this")
		}
	}
}

// warnOfIdleFeuds finds hostile sides of which no creature would ever strike first.
func (c *checker) warnOfIdleFeuds() {
	for _, s := range c.pack.Sides.List {
		for i, other := range s.Hostile {
			starts := func(kind *Creature) bool { return kind.Aggressive && (kind.Side == s.ID || kind.Side == other) }
			if !slices.ContainsFunc(c.pack.Creatures.List, starts) {
				c.warn(KindUnused, fmt.Sprintf("side.%s.hostile.%d", s.ID, i), fmt.Sprintf("no creature of %q or %q starts a fight, so they live in peace", s.ID, other),
					"give some aggressive = true")
			}
		}
	}
}
