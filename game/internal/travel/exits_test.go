package travel_test

import (
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/internal/travel"
	"example.com/undercroft/game/wire"
)

func destinations(w *systemtest.World) (to []state.Destination) {
	for _, departure := range systemtest.Sent(w, w.Departures) {
		to = append(to, departure.To)
	}
	return to
}

func TestStairsLeadToTheOtherEndOfThemselves(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "<A>")
	walk(w, wire.Intent{Kind: wire.Ascend})
	walk(w, wire.Intent{Kind: wire.Descend})
	w.Equal("destinations", destinations(w), []state.Destination{
		{Zone: wire.ZoneID{Depth: systemtest.Gate}, How: record.FromBelow},
		{Zone: wire.ZoneID{Depth: systemtest.Throne}, How: record.FromAbove},
	})
}

func TestABossOrAnOutageShutsTheStairs(t *testing.T) {
	w, f := newWorld(t, systemtest.Throne, "A>k")
	f.boss = w.Drawn('k')
	walk(w, wire.Intent{Kind: wire.Descend})
	f.boss, w.Zone.Outage = 0, true
	systemtest.Build[travel.Exits](w).Take(w.Ada)
	w.WantLine(w.Ada, "The king bars the way.")
	w.WantLine(w.Ada, "cannot save")
	w.Equal("departures", len(destinations(w)), 0)
}

func TestACharacterWhosePlaceIsNowAWallArrivesByTheStairs(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "<Ax#")
	placeFor := func(at wire.Point) wire.Point {
		return systemtest.Build[travel.Exits](w).PlaceFor(&record.Character{Depth: systemtest.Hall, At: &at})
	}
	w.Equal("places", []wire.Point{placeFor(w.At('x')), placeFor(w.At('#'))}, []wire.Point{w.At('x'), w.At('<')})
}

func TestAShrineIsFoundBySightAndRecalledTo(t *testing.T) {
	w, _ := newWorld(t, systemtest.Gate, "<A..x_")
	systemtest.Build[travel.Shrines](w).Recall(w.Ada)
	w.Equal("her place", w.Bodies.At(w.Ada), w.At('x'))
}

func TestTheDeadWakeAtAShrineThatTheyHaveFoundOrElseAtTheStairs(t *testing.T) {
	w, _ := newWorld(t, systemtest.Hall, "<.AB")
	shrines := systemtest.Build[travel.Shrines](w)
	w.Players.Record(w.Bob).Shrines = []int{systemtest.Gate}
	w.Equal("Ada can recall", shrines.CanRecall(w.Ada), false)
	shrines.Wake(w.Ada)
	shrines.Wake(w.Bob)
	w.Equal("Ada's place", w.Bodies.At(w.Ada), w.At('<'))
	w.Equal("Bob's destination", destinations(w), []state.Destination{{Zone: wire.ZoneID{Depth: systemtest.Gate}, How: record.AtShrine}})
}
