package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// checkBargain checks what an effect says of quests and prices.
func (c *checker) checkBargain(path string, effect *spell.Effect) {
	if item := c.pack.Items.Get(effect.Item); item != nil && item.Quest && effect.Takes() {
		c.problem(path+".item", fmt.Sprintf("%q is a quest item, which is counted and never carried", item.ID), "use finish_quest, or name another item")
	}
	q := c.pack.Quests.Get(effect.Quest)
	if q == nil || !effect.Finishes() || !c.sound(path, "outcome") {
		return
	}
	if what, mend := c.outcomeFault(q, effect.Outcome); what != "" {
		c.problem(path+".outcome", what, mend)
	} else if effect.Outcome == "" && len(q.Outcomes) > 0 {
		c.problem(path, fmt.Sprintf("the quest %q can end in several ways", q.ID), "add outcome, and "+suggest("", outcomesOf(q)))
	}
}

// PriceInWords is as in "20 gold, 2 x potion". It is empty for nothing.
func (p *Pack) PriceInWords(prices ...spell.Price) string {
	var gold int
	var parts []string
	for _, price := range prices {
		gold += price.Gold
		if price.Count == 1 {
			parts = append(parts, p.ItemName(price.Item))
		} else if price.Count > 1 {
			parts = append(parts, fmt.Sprint(price.Count, " x ", p.ItemName(price.Item)))
		}
	}
	if gold > 0 {
		parts = slices.Insert(parts, 0, p.Words.Textf("{%d gold}", gold))
	}
	return strings.Join(parts, ", ")
}

// nameParty has the history of goods say who gave or took.
func (s *scope) nameParty(step *trigger.Step) {
	if s.dialogue != nil || step.Takes() {
		step.Party = s.name
	}
}
