package game

import (
	"strings"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

func TestDiagramShowsWhoStandsWhere(t *testing.T) {
	s := newStage(t, `
		######
		#d.A<#
		######`)
	*s.stores.Healths.Get(s.stores.Players.ByID[ada]) = state.Health{Value: 3, Max: 9}
	equal(t, "the diagram", s.diagram(), `######
#d.@<#
######
@ Ada at 3,1, health 3/9
d dummy at 1,1, health 1000/1000
`)

	*s.stores.Bodies.Get(s.actors['d']) = state.Body{Kind: wire.Creature, At: wire.Point{X: -5, Y: 99}}
	s.stores.Healths.Remove(s.actors['d'])
	if got := s.diagram(); !strings.HasSuffix(got, "?  at -5,99\n") {
		t.Errorf("a broken zone is drawn as\n%s", got)
	}
}
