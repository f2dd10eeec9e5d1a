package client

import "example.com/undercroft/game/wire"

// Skills is the set of things that the player has been seen to do, or been
// told, each of which retires a hint.
type Skills uint16

// The things that a newcomer is taught.
const (
	SkillWalk Skills = 1 << iota
	SkillFight
	SkillCast
	SkillTravel
	SkillHelp
	SkillStairs
	skillDodge
	SkillLoot
	SkillTalk
	SkillBag
	SkillQuests
)

// seasonedDepth is the depth past which a player has surely met a telegraph.
const seasonedDepth = 3

func (s *Skills) practise(kind wire.IntentKind) {
	switch kind {
	case wire.Move, wire.WalkTo:
		*s |= SkillWalk
	case wire.Cast:
		*s |= SkillCast
	case wire.Explore, wire.Ascend:
		*s |= SkillWalk | SkillTravel
	case wire.Descend:
		*s |= SkillWalk | SkillTravel | SkillStairs
	case wire.Accept:
		*s |= SkillTalk
	default:
	}
}

func (s *Skills) observe(view *wire.View) {
	if view.Self.Marks.Has(wire.InCombat) {
		*s |= SkillFight
	}
	if view.Self.Sheet.Gold > 0 && len(view.Self.Sheet.Bag) > 1 { // they have been gathering
		*s |= SkillLoot
	}
	deepest := max(view.Zone.Depth, view.Self.Sheet.Deepest)
	if view.Self.Level > 1 || deepest > 1 { // no newcomer
		*s |= SkillWalk | SkillFight | SkillCast | SkillTravel | SkillHelp
	}
	if deepest > 1 {
		*s |= SkillStairs | SkillLoot | SkillTalk
	}
	if deepest > seasonedDepth {
		*s |= skillDodge | SkillBag | SkillQuests
	}
}

// TeachDodging explains the first hostile telegraph. It does so in the log,
// which can still be read when the blow has fallen.
func (s *State) TeachDodging() {
	for i := range s.View.Telegraphs {
		if s.Skills&skillDodge == 0 && Harms(&s.View.Telegraphs[i]) {
			s.Skills |= skillDodge
			s.Log.Add(wire.Line{Tone: wire.Warning, Text: "Tiles marked xx are about to be hit. Step off them and it misses."})
		}
	}
}
