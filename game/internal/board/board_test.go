package board_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestPlayersShareTilesWithEachOtherAndTheDeadBlockNobody(t *testing.T) {
	w := systemtest.New(t, "#AgB.")
	w.Fallen.Add(w.Bob, state.Fallen{})
	for mark, want := range map[rune][]bool{'#': {false, false}, 'A': {true, false}, 'g': {false, false}, 'B': {true, true}, '.': {true, true}} {
		w.Equal(string(mark)+" is free for a player, and a creature", []bool{w.Board.Free(w.At(mark), wire.Player), w.Board.Free(w.At(mark), wire.Creature)}, want)
	}
}

func TestNoHostileCreatureFitsInASanctuary(t *testing.T) {
	w := systemtest.NewAt(t, systemtest.Gate, "A<g")
	w.Equal("Ada, and the goat", []bool{w.Board.Fits(w.Ada, w.At('<')), w.Board.Fits(w.Drawn('g'), w.At('<'))}, []bool{true, false})
}

func TestTheNearestFreeTileIsTheNearestOnFoot(t *testing.T) {
	w := systemtest.New(t, ".#g&&x#o#")
	at, _ := w.Board.FreeNear(w.At('g'), wire.Player)
	w.Equal("the tile", at, w.At('x'))
	_, found := w.Board.FreeNear(w.At('o'), wire.Player)
	w.Equal("found in a cell", found, false)
}

func TestWallsAndDistanceHideWitnessesAndTargets(t *testing.T) {
	w := systemtest.New(t, "B#gA"+strings.Repeat(".", wire.SightRadius)+"C")
	goat := w.Drawn('g')
	w.Equal("witnesses", slices.Collect(w.Board.Witnesses(w.At('g'))), []ecs.Entity{w.Ada})
	aiming := &state.Player{Controls: state.Controls{Target: goat}}
	w.Equal("targets", []ecs.Entity{w.Board.Target(w.Ada, aiming), w.Board.Target(w.Bob, aiming)}, []ecs.Entity{goat, 0})
}

func TestReindexingFindsBodiesWhereTheStoresHaveThem(t *testing.T) {
	w := systemtest.New(t, "gx")
	w.Bodies.Get(w.Drawn('g')).At = w.At('x')
	w.Board.Reindex(w.Windups, w.Lying)
	w.Equal("occupants", []ecs.Entity{w.Board.Occupant(w.At('g')), w.Board.Occupant(w.At('x'))}, []ecs.Entity{0, w.Drawn('g')})
}

func TestBodiesAndAreasLeaveTheBoardWithTheirEntities(t *testing.T) {
	w := systemtest.New(t, "gx")
	goat, windup := w.Drawn('g'), w.World.Spawn()
	state.Adopt(w.World, goat, windup)
	var area state.Windup
	area.Origin, area.Tiles = w.At('x'), []wire.Point{w.At('x')}
	w.Windups.Add(windup, area)
	found := func() []ecs.Entity {
		return []ecs.Entity{w.Board.Occupant(w.At('g')), ecs.Entity(w.Board.Areas.At(w.At('x')))}
	}
	w.Equal("on the board", found(), []ecs.Entity{goat, windup})
	w.World.DespawnTree(goat)
	w.Equal("left on it", found(), []ecs.Entity{0, 0})
}
