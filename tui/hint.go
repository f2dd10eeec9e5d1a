package tui

import "example.com/undercroft/game/wire"

// skills is the set of things that the player has been seen to do, or been
// told, each of which retires a hint.
type skills uint16

const (
	skillWalk skills = 1 << iota
	skillFight
	skillCast
	skillTravel
	skillHelp
	skillStairs
	skillDodge
	skillLoot
	skillTalk
	skillBag
	skillQuests
)

// seasonedDepth is the depth past which a player has surely met a telegraph.
const seasonedDepth = 3

func (s *skills) practise(kind wire.IntentKind) {
	switch kind {
	case wire.Move, wire.WalkTo:
		*s |= skillWalk
	case wire.Cast:
		*s |= skillCast
	case wire.Explore, wire.Ascend:
		*s |= skillWalk | skillTravel
	case wire.Descend:
		*s |= skillWalk | skillTravel | skillStairs
	case wire.Accept:
		*s |= skillTalk
	default:
	}
}

func (s *skills) observe(view *wire.View) {
	if view.Self.Marks.Has(wire.InCombat) {
		*s |= skillFight
	}
	if view.Self.Sheet.Gold > 0 && len(view.Self.Sheet.Bag) > 1 { // they have been gathering
		*s |= skillLoot
	}
	deepest := max(view.Zone.Depth, view.Self.Sheet.Deepest)
	if view.Self.Level > 1 || deepest > 1 { // no newcomer
		*s |= skillWalk | skillFight | skillCast | skillTravel | skillHelp
	}
	if deepest > 1 {
		*s |= skillStairs | skillLoot | skillTalk
	}
	if deepest > seasonedDepth {
		*s |= skillDodge | skillBag | skillQuests
	}
}

// teachDodging explains the first hostile telegraph. It does so in the log,
// which can still be read when the blow has fallen.
func (s *state) teachDodging() {
	for i := range s.view.Telegraphs {
		if s.skills&skillDodge == 0 && s.view.Telegraphs[i].Hostile {
			s.skills |= skillDodge
			s.log.add(wire.Line{Tone: wire.Warning, Text: "Tiles marked xx are about to be hit. Step off them and it misses."})
		}
	}
}

// hints are in order of urgency. Each fits the narrowest window.
var hints = []struct {
	teaches skills
	keys    string
	touch   string
	when    func(*state) bool // nil for always
}{
	{skillWalk, "You are @. Move with wasd or arrows", "You are @. Tap a tile, or the pad", nil},
	{skillLoot, "Walk over loot to pick it up", "Walk over loot to pick it up", func(s *state) bool { return len(s.view.Loot) > 0 && atPeace(s) }},
	{skillFight, "Walk into a creature to attack it", "Tap a creature to attack it", seesCreature},
	{skillCast, "Keys 1 to 6 use your abilities", "The purple buttons are abilities", func(s *state) bool { return s.view.Self.Marks.Has(wire.InCombat) }},
	{skillTalk, "! marks a quest: walk up and press e", "! marks a quest: walk up, tap Use", seesQuest},
	{skillStairs, "Stairs! Press > to go down them", "Stairs! Tap Down to take them", seesStairs},
	{skillTravel, "o explores, > heads for the stairs", "Tap Explore, or Down for the stairs", nil},
	{skillBag, "i opens your bag", "Tap Bag to see what you carry", func(s *state) bool { return len(s.view.Self.Sheet.Bag) > 0 && atPeace(s) }},
	{skillQuests, "t lists your quests", "Tap Quests to list them", func(s *state) bool { return len(s.view.Self.Sheet.Quests) > 0 && atPeace(s) }},
	{skillHelp, "Press ? to see every key", "Menu has Help, and all the rest", nil},
}

// hint is the most urgent thing that the player has yet to learn, or "".
func (s *state) hint() string {
	for _, hint := range hints {
		if s.skills&hint.teaches == 0 && (hint.when == nil || hint.when(s)) {
			return s.worded(hint.keys, hint.touch)
		}
	}
	return ""
}

func atPeace(s *state) bool { return !s.view.Self.Marks.Has(wire.InCombat) }

func seesCreature(s *state) bool {
	for i := range s.view.Actors {
		if s.view.Actors[i].Kind == wire.Creature {
			return true
		}
	}
	return false
}

func seesQuest(s *state) bool {
	for i := range s.view.Actors {
		if s.view.Actors[i].Marks.Has(wire.HasQuest) {
			return true
		}
	}
	return false
}

func seesStairs(s *state) bool {
	at, known := s.stairs.on(s.view.Chart)
	return known && s.view.Sight.Has(at)
}
