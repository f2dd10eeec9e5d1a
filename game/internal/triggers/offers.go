package triggers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Offers decides which of a dialogue's choices a player has. It changes nothing.
type Offers struct {
	Pack    *content.Pack
	Floor   *content.Floor
	Players state.Players
	Items   state.Items
}

// list has each choice whose condition holds, that is not used up, and whose quests can
// be started or finished as it would.
func (s *Offers) list(e ecs.Entity, id string, holds func(*trigger.Condition) bool) (offered []wire.Choice) {
	d, character := s.Pack.Dialogues.Get(id), s.Players.Record(e)
	if d == nil {
		return nil
	}
	impossible := func(step trigger.Step) bool {
		q := s.Pack.Quests.Get(step.Quest)
		return step.Starts() && !record.MayStart(s.Pack, character, q) || step.Finishes() && !record.MayFinish(character, q, step.Early)
	}
	for i := range d.Choices {
		c := &d.Choices[i]
		spent := c.Once && character.Chosen.Has(d.ID, c.Mark())
		if !spent && holds(c.Trigger.Condition) && !slices.ContainsFunc(c.Do, impossible) {
			offered = append(offered, s.describe(e, i, c))
		}
	}
	return offered
}

func (s *Offers) describe(e ecs.Entity, number int, c *dialogue.Choice) wire.Choice {
	shown := wire.Choice{Number: number, Text: c.Text}
	var prices []spell.Price
	counts := map[string]int{}
	for i := range c.Do {
		if !c.Do[i].Takes() {
			continue
		}
		price := c.Do[i].Price(s.Pack.StatsOn(s.Floor))
		prices = append(prices, price)
		counts[price.Item] += price.Count
		shown.Gold += price.Gold
		shown.Locked = shown.Locked || shown.Gold > s.Players.Record(e).Gold || counts[price.Item] > len(s.Items.InBag(e, price.Item))
	}
	shown.Price = s.Pack.PriceInWords(prices...)
	return shown
}
