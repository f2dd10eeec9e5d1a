package world

import (
	"example.com/undercroft/game"
	"example.com/undercroft/server/hook"
)

// publishMilestones tells the program's subscribers, if it has any, of levels, deaths and wins.
func (h *host) publishMilestones(milestones []game.Milestone) {
	publish := h.world.cfg.Events
	if publish == nil {
		return
	}
	for _, m := range milestones {
		switch player := (hook.Player{ID: m.Who, Name: m.Name, Zone: h.id}); m.Kind {
		case game.Levelled:
			publish(hook.Levelled{Player: player, Level: m.Level})
		case game.Died:
			publish(hook.Died{Player: player, Level: m.Level, Killer: m.Killer})
		case game.Won:
			publish(hook.Won{Player: player, Played: m.Played.Duration()})
		}
	}
}
