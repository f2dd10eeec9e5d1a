package narrate

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/pages"
)

// stairsDown lists the stairs down that the player has found, the main ones first.
func stairsDown(s *client.State) (found []wire.Point) {
	if at, known := s.StairsDown(); known {
		found = append(found, at)
	}
	for _, exit := range s.View.Exits {
		if exit.Side != "" && exit.Found {
			found = append(found, exit.At)
		}
	}
	return found
}

// tellAllStairs says where the known stairs are, down and then up.
func (n *Narrator) tellAllStairs() {
	view := n.state.View
	for _, at := range stairsDown(n.state) {
		n.tellStairs(view, at)
	}
	for i := range view.Chart.Width * view.Chart.Height {
		if at := (wire.Point{X: i % view.Chart.Width, Y: i / view.Chart.Width}); view.Chart.At(at) == wire.StairsUp {
			n.tellStairs(view, at)
		}
	}
}

// tellStairs says where the stairs on a tile are, and where they lead.
func (n *Narrator) tellStairs(view *wire.View, at wire.Point) {
	line := pages.NameTerrain(view.Chart.TerrainAt(at)) + ", " + offset(view.Self.At, at)
	exit, leadsOn := view.ExitAt(at)
	if leadsOn {
		line += ". " + pages.DescribeExit(n.state.Words, exit)
	}
	if exit.Side != "" && view.Run == nil {
		line += " /side takes them."
	}
	n.out.Say(line)
}

func (n *Narrator) tellFloors(_ string) {
	for _, line := range pages.WaysInWords(n.state) {
		n.out.Say(line)
	}
}
