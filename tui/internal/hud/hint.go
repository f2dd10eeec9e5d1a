package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
)

// hints are in order of urgency. Each fits the narrowest window.
var hints = []struct {
	teaches client.Skills
	keys    string
	touch   string
	when    func(*client.State) bool // nil for always
}{
	{client.SkillWalk, "You are @. Move with wasd or arrows", "You are @. Tap a tile, or the pad", nil},
	{client.SkillLoot, "Walk over loot to pick it up", "Walk over loot to pick it up", func(s *client.State) bool { return len(s.View.Loot) > 0 && atPeace(s) }},
	{client.SkillFight, "Walk into a creature to attack it", "Tap a creature to attack it", seesCreature},
	{client.SkillCast, "Keys 1 to 6 use your abilities", "The purple buttons are abilities", func(s *client.State) bool { return s.View.Self.Marks.Has(wire.InCombat) }},
	{client.SkillTalk, "! marks {a quest}: walk up and press e", "! marks {a quest}: walk up, tap Use", seesQuest},
	{client.SkillStairs, "{Stairs! Press > to go down them|{A stairs}! Press > to go down}", "{Stairs! Tap Down to take them|{A stairs}! Tap Down to take it}", (*client.State).SeesStairs},
	{client.SkillTravel, "o explores, > heads for the {stairs}", "Tap Explore, or Down for the {stairs}", atPeace},
	{client.SkillBag, "i opens your {bag}", "Tap {Bag} to see what you carry", func(s *client.State) bool { return len(s.View.Self.Sheet.Bag) > 0 && atPeace(s) }},
	{client.SkillQuests, "t lists your {quests}", "Tap {Quests} to list them", func(s *client.State) bool { return len(s.View.Self.Sheet.Quests) > 0 && atPeace(s) }},
	{client.SkillHelp, "Press ? to see every key", "Menu has Help, and all the rest", atPeace},
}

// nextHint is the most urgent thing that the player has yet to learn, or "".
func nextHint(s *client.State) string {
	for _, hint := range hints {
		if s.Skills&hint.teaches == 0 && (hint.when == nil || hint.when(s)) {
			return s.Text(s.Wording(hint.keys, hint.touch))
		}
	}
	return ""
}

func atPeace(s *client.State) bool { return !s.View.Self.Marks.Has(wire.InCombat) }

func hunted(s *client.State) bool {
	for i := range s.View.Actors {
		if client.Attacks(&s.View.Actors[i], s.View) {
			return true
		}
	}
	return false
}

func seesCreature(s *client.State) bool {
	for i := range s.View.Actors {
		if s.View.Actors[i].IsEnemy() {
			return true
		}
	}
	return false
}

func seesQuest(s *client.State) bool {
	for i := range s.View.Actors {
		if s.View.Actors[i].Marks.Has(wire.HasQuest) {
			return true
		}
	}
	return false
}
