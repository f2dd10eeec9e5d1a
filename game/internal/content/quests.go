package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/quest"
)

func questsHaveAnOrder(c *checker) {
	seen := map[string]bool{}
	var visit func(id string, chain []string)
	visit = func(id string, chain []string) {
		if i := slices.Index(chain, id); i >= 0 {
			c.problem("quest."+chain[len(chain)-1]+".after", "these quests wait for each other: "+strings.Join(chain[i:], " -> ")+" -> "+id,
				"take one of them out of after")
		} else if q := c.pack.Quests.Get(id); q != nil && !seen[id] {
			seen[id] = true
			for _, before := range q.After {
				visit(before, append(chain, id))
			}
		}
	}
	for _, q := range c.pack.Quests.List {
		visit(q.ID, nil)
	}
}

func questsReachOnePlace(c *checker) {
	for _, q := range c.pack.Quests.List {
		for i, o := range q.Objectives {
			path := fmt.Sprintf("quest.%s.objectives.%d", q.ID, i)
			if o.Kind == quest.Reach && (o.Depth == 0) == (o.Floor == "") && c.sound(path, "depth", "floor") {
				c.problem(path, "an objective to reach needs either a depth or a floor", "give it a depth of the main way, or the id of any floor")
			}
		}
	}
}

// questsCanBeDone looks for what a quest asks that the pack never provides. Any
// slip elsewhere could be the cause, so it waits for a pack that has none.
func questsCanBeDone(c *checker) {
	if len(c.decoder.flawed)+len(c.decoder.lost) > 0 {
		return
	}
	standing, tokens := map[string]bool{"": true}, map[string]bool{}
	for _, floor := range c.pack.Floors.List {
		for _, id := range floor.AllFixtures {
			standing[id] = true
		}
	}
	for _, ability := range c.pack.Abilities.List {
		for _, effect := range ability.Effects {
			tokens[effect.Token] = true
		}
	}
	found := map[string]bool{}
	for _, f := range c.pack.finds() {
		for _, id := range c.pack.itemsIn(f) {
			found[id] = found[id] || c.pack.collects(f, id)
		}
	}
	for _, o := range c.pack.owners() {
		for _, t := range o.triggers {
			for _, step := range t.Do {
				tokens[step.Token] = true
			}
		}
	}
	stands := func(path, fixture string) {
		if !standing[fixture] && c.pack.Fixtures.Get(fixture) != nil {
			c.problem(path, fmt.Sprintf("%q stands on no floor", fixture), "add it to a floor's fixtures")
		}
	}
	for _, q := range c.pack.Quests.List {
		stands("quest."+q.ID+".giver", q.Giver)
		stands("quest."+q.ID+".return_to", q.ReturnTo)
		if most := c.pack.Experience.MaxLevel; q.Level > most {
			c.problem("quest."+q.ID+".level", fmt.Sprintf("no player gets past level %d", most), "lower it, or raise experience.max_level")
		}
		for i, o := range q.Objectives {
			path, item := fmt.Sprintf("quest.%s.objectives.%d", q.ID, i), c.pack.Items.Get(o.Item)
			stands(path+".fixture", o.Fixture)
			switch {
			case o.Depth > 0 && c.pack.Floor(o.Depth) == nil:
				c.problem(path+".depth", fmt.Sprintf("no floor has depth %d", o.Depth), "name a depth that the pack has")
			case o.Kind == quest.Credit && !tokens[o.Token]:
				c.problem(path+".token", fmt.Sprintf("no effect gives the token %q", o.Token), "give an ability a quest_credit effect with it")
			case o.Kind == quest.Collect && item != nil && !c.pack.drops(o.Item) && !found[o.Item]:
				c.problem(path+".item", fmt.Sprintf("nothing drops %q", o.Item), "put it in a loot table that is in some creature's loot")
			case o.Kind == quest.Use && item != nil && item.Slot+item.Casts == "":
				c.problem(path+".item", fmt.Sprintf("%q can be neither worn nor consumed", o.Item), "give it slot or casts")
			}
		}
	}
}
