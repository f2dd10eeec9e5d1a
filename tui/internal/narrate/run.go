package narrate

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
)

// tellRunFloor names a run's floor and, on coming into the run, its omens.
func (n *Narrator) tellRunFloor(entered bool) {
	view := n.state.View
	if view.Zone.Depth <= view.Run.Floors {
		n.say("{Floor} %d of %d, %s.", view.Zone.Depth, view.Run.Floors, view.Floor)
	} else {
		n.say("{Floor} %d, %s.", view.Zone.Depth, view.Floor)
	}
	if !entered {
		return
	}
	n.say("You are in {a delve}, with one life. t tells of it.")
	for _, omen := range view.Run.Omens {
		n.say("{Omen}: %s. %s", omen.Name, omen.About)
	}
}

// tellRunClocks is a run's part of the player's state.
func (n *Narrator) tellRunClocks() {
	clocks := hud.ReadRunClocks(n.state)
	facts := []string{english.Plural(clocks.Minutes, "minute", "") + " played"}
	if wounds := n.state.View.Self.Wounds; wounds > 0 {
		facts = append(facts, fmt.Sprint("wounds ", wounds))
	}
	switch {
	case clocks.HunterMinutes > 0:
		facts = append(facts, n.state.Words.Text("the {hunter} comes within ")+english.Plural(clocks.HunterMinutes, "minute", ""))
	case clocks.HunterSeconds > 0:
		facts = append(facts, n.state.Words.Text("the {hunter} comes in ")+english.Plural(clocks.HunterSeconds, "second", ""))
	case clocks.Hunted:
		facts = append(facts, n.state.Words.Text("the {hunter} has come"))
	}
	n.say("{Delve}: %s.", strings.Join(facts, ", "))
}

// tellRestart says when a floor that had stopped goes on.
func (n *Narrator) tellRestart(old, view *wire.View) {
	if old.Run != nil && view.Run != nil && old.Run.Stopped && !view.Run.Stopped && !view.Run.Over {
		n.say("The {floor} moves again.")
	}
}
