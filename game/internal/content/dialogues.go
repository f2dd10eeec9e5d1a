package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// dialoguesAreTriggers gives each choice and variant a trigger, which is then checked and
// made ready like any other, and finds who says each dialogue and which choices set each flag.
func dialoguesAreTriggers(c *checker) {
	c.pack.setters = map[string][]*dialogue.Choice{}
	for n, d := range c.pack.Dialogues.List {
		d.Number, d.Triggers = n+1, make([]trigger.Trigger, len(d.Choices)+len(d.Instead))
		for i := range d.Choices {
			choice := &d.Choices[i]
			choice.Trigger = &d.Triggers[i]
			*choice.Trigger = holderOf(fmt.Sprintf("dialogue.%s.choices.%d", d.ID, i), choice.If, choice.Do)
			choice.Trigger.Once = choice.Once
			for _, step := range choice.Do {
				c.pack.setters[step.Flag] = append(c.pack.setters[step.Flag], choice)
			}
		}
		for i := range d.Instead {
			variant := &d.Instead[i]
			variant.Trigger = &d.Triggers[len(d.Choices)+i]
			*variant.Trigger = holderOf(fmt.Sprintf("dialogue.%s.instead.%d", d.ID, i), variant.If, nil)
		}
	}
	c.pack.speakers = map[string][]*Fixture{}
	for _, f := range c.pack.Fixtures.List {
		for _, d := range c.pack.dialoguesFrom([]string{f.Dialogue}, anyChoice) {
			c.pack.speakers[d.ID] = append(c.pack.speakers[d.ID], f)
		}
	}
}

// holderOf is a trigger that no occasion fires, for a condition and effects that stand at a path.
func holderOf(path, condition string, do []trigger.Step) trigger.Trigger {
	return trigger.Trigger{ID: path, On: trigger.Use, If: condition, Chance: 100, Do: do}
}

func anyChoice(*dialogue.Choice) bool { return true }

// dialoguesFrom lists the dialogues that can be come to from some, by the choices that pass.
func (p *Pack) dialoguesFrom(ids []string, passes func(*dialogue.Choice) bool) (found []*dialogue.Dialogue) {
	seen := map[string]bool{}
	for i := 0; i < len(ids); i++ {
		d := p.Dialogues.Get(ids[i])
		if d == nil || seen[d.ID] {
			continue
		}
		seen[d.ID], found = true, append(found, d)
		for _, variant := range d.Instead {
			ids = append(ids, variant.Goto)
		}
		for j := range d.Choices {
			if choice := &d.Choices[j]; choice.Goto != "" && passes(choice) {
				ids = append(ids, choice.Goto)
			}
		}
	}
	return found
}

// storyOwners lists the dialogues and the quests, whose conditions and effects are held by triggers.
func (p *Pack) storyOwners() (all []owner) {
	for _, d := range p.Dialogues.List {
		o := owner{path: "dialogue." + d.ID, name: "a talk", kind: trigger.Fixture, triggers: d.Triggers, dialogue: d}
		if speakers := p.speakers[d.ID]; len(speakers) == 1 {
			o.name = speakers[0].Name
		}
		all = append(all, o)
	}
	for _, q := range p.Quests.List {
		all = append(all, owner{path: "quest." + q.ID, name: q.Name, kind: trigger.Fixture, triggers: q.Triggers, quest: q})
	}
	return all
}

func dialoguesHoldTogether(c *checker) {
	settled := map[string]bool{}
	for _, d := range c.pack.Dialogues.List {
		for _, variant := range d.Instead {
			path := variant.Trigger.ID
			if (variant.Says == "") == (variant.Goto == "") && c.sound(path, "says", "goto") {
				c.problem(path, "this needs either says or goto", "give it other words, or another dialogue, and not both")
			}
		}
		c.followVariants(d, nil, settled)
		marks := map[string]bool{}
		for i := range d.Choices {
			choice := &d.Choices[i]
			c.checkChoice(choice)
			if choice.Once && marks[choice.Mark()] && choice.Name == "" {
				c.problem(choice.Trigger.ID+".text", "another choice with once has this text, and they would be used up together",
					"give each an id: the same one, if that is meant")
			}
			marks[choice.Mark()] = marks[choice.Mark()] || choice.Once
		}
	}
	for _, f := range c.pack.Fixtures.List {
		if f.Dialogue != "" && f.Worked() {
			c.problem("fixture."+f.ID+".dialogue", "a fixture that is worked is not talked to",
				"remove its verb, lock, once, loot, key and choice, and let a choice give what it holds")
		}
	}
	for _, o := range c.pack.owners() {
		if o.drawing != nil {
			c.checkSpeakersHoldNothing(&o)
		}
	}
}

func (c *checker) checkSpeakersHoldNothing(o *owner) {
	for _, sign := range sortedSigns(o.drawing) {
		meaning := o.drawing.Legend[sign]
		if f := c.pack.Fixtures.Get(meaning.Fixture); f != nil && f.Dialogue != "" && meaning.Item+meaning.Loot != "" {
			c.problemInLegend(o.path, sign, fmt.Sprintf("%q has a dialogue, and a fixture that holds something is not talked to", f.ID), "let a choice give it")
		}
	}
}

// followVariants refuses dialogues that take each other's place in a circle.
func (c *checker) followVariants(d *dialogue.Dialogue, chain []string, settled map[string]bool) {
	if settled[d.ID] {
		return
	}
	chain = append(chain, d.ID)
	for _, variant := range d.Instead {
		if i := slices.Index(chain, variant.Goto); i >= 0 {
			c.problem(variant.Trigger.ID+".goto", "these dialogues take each other's place without end: "+strings.Join(chain[i:], " -> ")+" -> "+variant.Goto,
				"give one of them says in place of goto")
		} else if next := c.pack.Dialogues.Get(variant.Goto); next != nil {
			c.followVariants(next, chain, settled)
		}
	}
	settled[d.ID] = true
}

func (c *checker) checkChoice(choice *dialogue.Choice) {
	path := choice.Trigger.ID
	switch {
	case choice.End && choice.Goto != "":
		c.problem(path+".end", "the talk cannot both end and go on", "remove end or goto")
	case choice.Name != "" && !choice.Once && c.sound(path, "once"):
		c.problem(path+".id", "only once needs an id", "add once = true, or remove this")
	}
	for i, step := range choice.Do {
		if step.Takes() && (step.After > 0 || step.Test != spell.Test{}) {
			c.problem(fmt.Sprintf("%s.do.%d", path, i), "the price of a choice is paid at once, and always", "leave only gold, item and amount")
		}
	}
}
