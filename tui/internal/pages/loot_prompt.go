package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// answerLootPrompt answers the oldest stake. For a master looter, the key for need
// turns to the next name and the key for greed gives.
func answerLootPrompt(kind wire.IntentKind) func(*Env, string) tea.Cmd {
	return func(env *Env, _ string) tea.Cmd {
		if len(env.View.Stakes) == 0 {
			return nil
		}
		switch stake := &env.View.Stakes[0]; {
		case len(stake.Among) == 0:
			env.Repeats().Arm() // or the next stake would get the same answer
			env.Send(wire.Intent{Kind: kind, Item: stake.Item.ID})
		case kind == wire.Need:
			env.Nominee++
		case kind == wire.Greed:
			env.Repeats().Arm()
			env.Send(wire.Intent{Kind: wire.Award, Item: stake.Item.ID, Name: env.Awardee(stake)})
		}
		return nil
	}
}
