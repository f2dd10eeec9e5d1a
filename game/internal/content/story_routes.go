package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dialogue"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
)

// addStory adds the routes through dialogues, and those by which effects set flags and
// start and finish quests. Any trigger or ability is granted to come about.
func (m *routeMap) addStory() {
	for _, f := range m.pack.Fixtures.List {
		m.add(goal{kind: goalHear, id: f.Dialogue}, "", goal{kind: goalMeet, id: f.ID})
	}
	for _, d := range m.pack.Dialogues.List {
		m.addDialogue(d)
	}
	for _, a := range m.pack.Abilities.List {
		for i := range a.Effects {
			m.addTelling(&a.Effects[i], "", goal{})
		}
	}
	for _, o := range m.pack.owners() {
		for _, t := range o.triggers {
			for i := 0; i < len(t.Do) && o.dialogue == nil; i++ {
				m.addTelling(&t.Do[i].Effect, "", goal{})
				m.add(goal{kind: goalCredit, id: t.Do[i].Token}, "")
			}
		}
	}
}

func (m *routeMap) addDialogue(d *dialogue.Dialogue) {
	heard := goal{kind: goalHear, id: d.ID}
	for _, variant := range d.Instead {
		m.add(goal{kind: goalHear, id: variant.Goto}, "", append(m.needsOf(variant.Trigger.Condition), heard)...)
	}
	for i, choice := range d.Choices {
		chosen, via := goal{kind: goalChoose, id: d.ID, count: i}, fmt.Sprintf("the choice %q of the dialogue %q", choice.Text, d.ID)
		needs := append(m.needsOf(choice.Trigger.Condition), heard)
		for j := range choice.Do {
			effect := &choice.Do[j].Effect
			needs = append(needs, m.demandsOf(effect)...)
			m.addTelling(effect, via, chosen)
			m.addPresent(effect, via, chosen)
		}
		m.add(chosen, "", needs...)
		m.add(goal{kind: goalHear, id: choice.Goto}, "", chosen)
	}
}

// demandsOf is what a choice with an effect is not offered without.
func (m *routeMap) demandsOf(effect *spell.Effect) []goal {
	switch {
	case effect.Takes() && effect.Item != "":
		return []goal{{kind: goalOwn, id: effect.Item}}
	case effect.Finishes():
		return []goal{{kind: goalTake, id: effect.Quest}}
	}
	return nil
}

func (m *routeMap) addTelling(effect *spell.Effect, via string, done goal) {
	switch {
	case effect.Flag != "":
		m.add(goal{kind: goalFlag, id: effect.Flag}, via, done)
	case effect.Starts():
		m.add(goal{kind: goalStarted, id: effect.Quest}, via, done)
	case effect.Finishes():
		needs := []goal{done, {kind: goalTake, id: effect.Quest}}
		if !effect.Early {
			needs = append(needs, goal{kind: goalComplete, id: effect.Quest})
		}
		m.add(goal{kind: goalDecide, id: effect.Quest}, via, done)
		m.add(goal{kind: goalFinish, id: effect.Quest}, "", needs...)
		m.add(outcomeGoal(effect.Quest, effect.Outcome), via, needs...)
	}
}

// addPresent adds what a choice hands over. It is granted to do so again and again.
func (m *routeMap) addPresent(effect *spell.Effect, via string, chosen goal) {
	m.add(goal{kind: goalCredit, id: effect.Token}, via, chosen)
	if effect.Takes() {
		return
	}
	items, table := []string{effect.Item}, m.pack.Loot.Get(effect.Loot)
	if table != nil {
		for _, drop := range table.Drops {
			items = append(items, drop.Item)
		}
	}
	if effect.Gold != nil || table != nil && table.Gold != nil {
		m.add(goal{kind: goalGold}, "", chosen)
	}
	for _, id := range items {
		switch item := m.pack.Items.Get(id); {
		case item == nil:
		case item.Quest:
			m.add(goal{kind: goalCollect, id: id}, via, chosen)
		default:
			m.add(goal{kind: goalOwn, id: id}, via, chosen)
			m.add(goal{kind: goalRestock, id: id}, via, chosen)
		}
	}
}

func outcomeGoal(id, outcome string) goal { return goal{kind: goalOutcome, id: id + "." + outcome} }

// needsOf is what a condition plainly cannot hold without.
func (m *routeMap) needsOf(c *trigger.Condition) (needs []goal) {
	for _, fact := range c.Requires() {
		switch {
		case fact.Kind == trigger.FlagValue:
			needs = append(needs, goal{kind: goalFlag, id: fact.Name})
		case fact.Outcome != "":
			needs = append(needs, outcomeGoal(fact.Name, fact.Outcome))
		case fact.Kind == trigger.QuestDone, fact.Kind == trigger.QuestTimes:
			needs = append(needs, goal{kind: goalFinish, id: fact.Name})
		case fact.Kind == trigger.QuestActive:
			needs = append(needs, goal{kind: goalTake, id: fact.Name})
		case fact.Kind == trigger.QuestComplete:
			needs = append(needs, goal{kind: goalComplete, id: fact.Name})
		case fact.Kind == trigger.Carrying, fact.Kind == trigger.Wearing:
			needs = append(needs, goal{kind: goalOwn, id: fact.Name})
		case fact.Kind == trigger.Beaten:
			needs = append(needs, goal{kind: goalKill, id: fact.Name})
		}
	}
	return needs
}

// branchRequirements is what a quest needs because it is hidden, has a condition, or has outcomes.
func (m *routeMap) branchRequirements(q *quest.Quest) (needs []requirement) {
	if q.Hidden {
		needs = append(needs, requirement{goal{kind: goalStarted, id: q.ID}, "hidden"})
	}
	for _, need := range m.needsOf(q.Condition()) {
		needs = append(needs, requirement{need, "if"})
	}
	if len(q.Outcomes) > 0 {
		needs = append(needs, requirement{goal{kind: goalDecide, id: q.ID}, "outcomes"})
	}
	return needs
}

// addStages adds the taking of a quest, the meeting of its objectives, and the rewards of its outcomes.
func (m *routeMap) addStages(q *quest.Quest) {
	var toTake, toComplete []goal
	for _, need := range m.requirementsOf(q) {
		switch key, _, _ := strings.Cut(need.key, "."); key {
		case "objectives":
			toComplete = append(toComplete, need.goal)
		case "return_to", "outcomes":
		default:
			toTake = append(toTake, need.goal)
		}
	}
	m.add(goal{kind: goalTake, id: q.ID}, "", toTake...)
	m.add(goal{kind: goalComplete, id: q.ID}, "", slices.Concat(toTake, toComplete)...)
	for _, name := range outcomesOf(q) {
		m.addReward(q, q.Outcomes[name].Reward, outcomeGoal(q.ID, name))
	}
}

func (m *routeMap) addReward(q *quest.Quest, reward quest.Reward, earned goal) {
	via := "the reward of " + named("quest", q.ID)
	m.addGifts(reward.Items, via, earned)
	for i := 0; i < len(reward.Items) && q.Daily; i++ {
		m.add(goal{kind: goalRestock, id: reward.Items[i]}, via, earned)
	}
	if reward.Gold > 0 {
		m.add(goal{kind: goalGold}, "", earned)
	}
	if reward.Experience > 0 {
		m.add(goal{kind: goalExperience}, "", earned)
	}
}

// branchesCanBeTaken warns of a quest that needs two alternatives, and of an outcome that never comes about.
func (m *routeMap) branchesCanBeTaken(c *checker, q *quest.Quest) {
	if a, b := m.pack.clash(q); a != "" {
		c.warn(KindUnfinishable, "quest."+q.ID+".after", fmt.Sprintf("the quest %q cannot be finished, because it needs both %q and %q, which exclude each other", q.ID, a, b),
			fmt.Sprintf(`for either of them, write if = 'done("%s") or done("%s")' in place of after`, a, b))
	}
	for _, name := range outcomesOf(q) {
		if ended := outcomeGoal(q.ID, name); m.reached[goal{kind: goalFinish, id: q.ID}] && !m.reached[ended] {
			cause, mend := m.explain(ended)
			c.warn(KindUnreachable, "quest."+q.ID+".outcomes."+name, cause, mend)
		}
	}
}

// describeStoryLack is describeLack for the goals that this file adds.
func describeStoryLack(g goal) (cause, mend string) {
	switch g.kind {
	case goalStarted:
		return "it is hidden, and nothing starts it", "give a choice or a trigger a start_quest effect"
	case goalDecide:
		return "it has outcomes, and nothing finishes it", "give a choice or a trigger a finish_quest effect"
	case goalOutcome:
		return fmt.Sprintf("the outcome %q never comes about", g.id), "give a choice or a trigger a finish_quest effect with it"
	case goalFlag:
		return fmt.Sprintf("nothing sets the flag %q", g.id), "give a choice or a trigger a flag effect"
	}
	return fmt.Sprintf("it waits for %q, which nobody gets so far with", g.id), "mend that quest, or change the condition"
}
