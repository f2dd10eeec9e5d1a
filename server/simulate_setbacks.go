package server

import (
	"fmt"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bot"
)

// Obstacle is where a bot was when it gave up, and why it got no further.
type Obstacle struct {
	Bot    string `json:"bot"`
	Depth  int    `json:"depth"`
	Branch string `json:"branch,omitzero"`
	Floor  string `json:"floor"` // its name
	X      int    `json:"x"`
	Y      int    `json:"y"`
	// Cause is a word for programs, such as "locked", and Reason a sentence for people.
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

// UnfinishedQuest is a quest for which the leader was never paid, and why.
type UnfinishedQuest struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Objective is the text of the first that was not met, if the quest was under way.
	Objective string `json:"objective,omitzero"`
	Have      int    `json:"have,omitzero"`
	Need      int    `json:"need,omitzero"`
	// These are as in an Obstacle.
	Cause  string `json:"cause"`
	Reason string `json:"reason"`
}

// hopeless reports whether every bot has got nowhere for longer than is allowed.
func (run *simulationRun) hopeless() bool {
	return run.Patience > 0 && !slices.ContainsFunc(run.bots, func(c *botClient) bool { return c.bot.Idle().Duration() < run.Patience })
}

func (c *botClient) obstacle() Obstacle {
	v, why := c.view, c.bot.Obstacle()
	return Obstacle{
		Bot: c.name, Depth: v.Zone.Depth, Branch: v.Zone.Branch, Floor: v.Floor, X: v.Self.At.X, Y: v.Self.At.Y,
		Cause: string(why.Cause), Reason: why.Text,
	}
}

// unfinishedQuests is empty unless the bots played the campaign from its start.
func (run *simulationRun) unfinishedQuests() (unfinished []UnfinishedQuest) {
	if run.delve || run.Floor != "" {
		return nil
	}
	leader, log := run.bots[0], map[string]*wire.Quest{}
	for i, q := range leader.view.Self.Sheet.Quests {
		log[q.ID] = &leader.view.Self.Sheet.Quests[i]
	}
	for _, terms := range run.Pack.Quests() {
		var objective *wire.Objective
		var why bot.Reason
		switch q := log[terms.ID]; {
		case isDone(q):
			continue
		case q == nil:
			why = bot.Reason{Cause: bot.NotOffered, Text: whyNotOffered(terms, log, leader.view.Self.Level)}
		default:
			objective, why = leader.bot.Hindrance(q)
		}
		if terms.Branch != "" && !run.Branches {
			why.Text += fmt.Sprintf("; it needs the branch %q, which bots enter only with --branches", terms.Branch)
		}
		entry := UnfinishedQuest{ID: terms.ID, Name: terms.Name, Cause: string(why.Cause), Reason: why.Text}
		if objective != nil {
			entry.Objective, entry.Have, entry.Need = objective.Text, objective.Have, objective.Need
		}
		unfinished = append(unfinished, entry)
	}
	return unfinished
}

func isDone(q *wire.Quest) bool { return q != nil && q.State == wire.QuestDone }

func whyNotOffered(terms game.QuestTerms, log map[string]*wire.Quest, level int) string {
	for _, id := range terms.Rivals {
		if rival := log[id]; rival != nil && rival.State != wire.QuestOffered {
			return fmt.Sprintf("the bot took the quest %q instead", id)
		}
	}
	for _, id := range terms.After {
		if !isDone(log[id]) {
			return fmt.Sprintf("it waits for the quest %q", id)
		}
	}
	switch {
	case level < terms.Level:
		return fmt.Sprintf("it needs level %d, and the bot got to %d", terms.Level, level)
	case terms.Hidden:
		return "it is hidden, and nothing that the bot said or did started it"
	case terms.If != "":
		return "its condition does not hold: " + terms.If
	}
	return "it was never offered"
}
