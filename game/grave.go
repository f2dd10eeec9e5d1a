package game

import (
	"example.com/undercroft/game/internal/graves"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// The forms of a grave.
type (
	Grave    = record.Grave    // a player's death, as one other may know of it; see [Join]
	RunGrave = record.RunGrave // one that lies on a floor of a Run
)

// The ends of a fight with a ghost, as a Run's Graves have them.
const (
	GhostBeaten = record.GhostBeaten
	GhostWon    = record.GhostWon
	GhostLeft   = record.GhostLeft
)

// GravesIn is the most graves that a zone has.
func (p *Pack) GravesIn(zone wire.ZoneID) int {
	if rules := p.defs.Graves; rules != nil && (rules.Campaign || zone.Realm != "") {
		return rules.PerFloor
	}
	return 0
}

// GraveOf is what a member leaves of a run that has ended, as yet with no id, name or
// time. It is nil if they leave no grave.
func (p *Pack) GraveOf(run *Run, who wire.CharacterID) *Grave {
	if m := record.MemberOf(run, who); m != nil && p.defs.Graves != nil {
		return graves.Left(run, m)
	}
	return nil
}

// Epitaph is what a grave says, if the pack has graves.
func (p *Pack) Epitaph(grave *Grave) (wire.Epitaph, bool) {
	if p.defs.Graves == nil {
		return wire.Epitaph{}, false
	}
	return graves.Epitaph(p.defs.Graves, grave), true
}
