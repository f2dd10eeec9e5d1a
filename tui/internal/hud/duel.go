package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// readDuel tells of a challenge, or of whom the player may fight.
func readDuel(s *client.State) Notice {
	duels := s.View.Duels
	switch {
	case duels == nil:
		return Notice{}
	case duels.Challenger != "":
		return Notice{Key: "/duel", Command: kit.Command("duel"), Who: duels.Challenger, Text: "challenges you", ink: kit.InkCaution}
	case len(duels.Rivals) == 0:
		return Notice{}
	}
	switch latest := duels.Rivals[len(duels.Rivals)-1]; {
	case s.Clock.Before(latest.Begins):
		return Notice{Text: "Get ready to fight", Subject: latest.Name, ink: kit.InkCaution}
	case len(duels.Rivals) == 1 && !s.View.Self.Marks.Has(wire.InCombat):
		return Notice{Key: "/duel", Command: kit.Command("duel"), Text: "In a duel with", Subject: latest.Name, ink: kit.InkCaution}
	}
	return Notice{}
}
