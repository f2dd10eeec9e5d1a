package content

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/trigger"
)

// choicesRunOut warns of choices that would pay one character for ever.
func choicesRunOut(c *checker) {
	if len(c.decoder.flawed)+len(c.decoder.lost) > 0 {
		return
	}
	for _, choice := range c.pack.repeatableChoices() {
		step := slices.IndexFunc(choice.Do, pays)
		if step >= 0 && !c.pack.isFairTrade(choice) {
			c.warn(KindEndlessGift, fmt.Sprintf("%s.do.%d", choice.Trigger.ID, step), "one character can be given this again and again",
				`add once = true, have the choice test and set a flag with scope = "character", or take more than the gift sells for`)
		}
	}
}

// repeatableChoices lists those that one character can make any number of times in a day:
// those that are not used up, and that can be come to again by others that are not.
func (p *Pack) repeatableChoices() (choices []*dialogue.Choice) {
	limited := map[*dialogue.Choice]bool{}
	for _, d := range p.Dialogues.List {
		for i := range d.Choices {
			limited[&d.Choices[i]] = p.usesItselfUp(&d.Choices[i])
		}
	}
	free := func(choice *dialogue.Choice) bool { return !limited[choice] }
	var greetings []string
	for _, f := range p.Fixtures.List {
		greetings = append(greetings, f.Dialogue)
	}
	open := p.dialoguesFrom(greetings, free)
	looping := p.loopingDialogues(free)
	for _, d := range p.Dialogues.List {
		for i := range d.Choices {
			choice := &d.Choices[i]
			if free(choice) && (slices.Contains(open, d) || looping(d, choice)) {
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// loopingDialogues returns a test of whether a choice leads back to its own dialogue, by choices that pass.
func (p *Pack) loopingDialogues(passes func(*dialogue.Choice) bool) func(*dialogue.Dialogue, *dialogue.Choice) bool {
	onward := map[string][]*dialogue.Dialogue{}
	return func(d *dialogue.Dialogue, choice *dialogue.Choice) bool {
		next := choice.Next(d)
		if onward[next] == nil {
			onward[next] = p.dialoguesFrom([]string{next}, passes)
		}
		return slices.Contains(onward[next], d)
	}
}

// usesItselfUp reports whether making a choice keeps a character from making it again.
// Starting a quest does not, since that can be abandoned.
func (p *Pack) usesItselfUp(choice *dialogue.Choice) bool {
	return choice.Once || slices.ContainsFunc(choice.Do, func(step trigger.Step) bool {
		switch {
		case step.After > 0:
			return false
		case step.Finishes():
			return true
		case step.Flag == "" || !p.isPersonal(step.Flag):
			return false
		case step.Add:
			return choice.Trigger.Condition.Reads(step.Flag)
		}
		return choice.Trigger.Condition.FailsWith(step.Flag, p.valueSetBy(step)) && !p.isUndone(choice, step)
	})
}

func (p *Pack) valueSetBy(step trigger.Step) int {
	if step.Amount == nil {
		return 1
	}
	return step.Amount.Eval(p.Table.Compute(1, nil, nil), nil)
}

// isUndone reports whether another choice can set back the flag with which one shuts itself off.
func (p *Pack) isUndone(choice *dialogue.Choice, shuts trigger.Step) bool {
	reopens := func(step trigger.Step) bool {
		return step.Flag == shuts.Flag && !step.Add && !choice.Trigger.Condition.FailsWith(step.Flag, p.valueSetBy(step))
	}
	return slices.ContainsFunc(p.setters[shuts.Flag], func(other *dialogue.Choice) bool {
		return !other.Once && slices.ContainsFunc(other.Do, reopens) && !other.Trigger.Condition.FailsWith(shuts.Flag, p.valueSetBy(shuts))
	})
}

// isFairTrade reports whether a choice takes something, and no less than what it gives could be sold for.
func (p *Pack) isFairTrade(choice *dialogue.Choice) bool {
	values := p.Table.Compute(1, nil, nil)
	worth := func(id string) int {
		if item := p.Items.Get(id); item != nil {
			return p.Goods.Worth(item.Price)
		}
		return 0
	}
	var taken, given int
	for _, step := range choice.Do {
		if step.Takes() {
			price := step.Price(values)
			if item := p.Items.Get(price.Item); item != nil && !p.sells(item.ID) {
				return true // what must be found limits the trade
			} else if item != nil {
				taken += price.Count * item.Price
			}
			taken += price.Gold
			continue
		}
		given += step.Gold.Eval(values, nil) + worth(step.Item)
		if table := p.Loot.Get(step.Loot); table != nil {
			given += table.Gold.Eval(values, nil)
		}
	}
	return taken > 0 && taken >= given
}

func (p *Pack) sells(item string) bool {
	return slices.ContainsFunc(p.Fixtures.List, func(f *Fixture) bool { return slices.Contains(f.Sells, item) })
}

// talkKeepsChanging reports whether a character can change a flag again and again by talking.
func (p *Pack) talkKeepsChanging(flag string) bool {
	changes := func(step trigger.Step) bool { return step.Flag == flag && (step.Add || !p.isPersonal(flag)) }
	return slices.ContainsFunc(p.setters[flag], func(choice *dialogue.Choice) bool {
		return slices.ContainsFunc(choice.Do, changes) && !p.usesItselfUp(choice)
	})
}
