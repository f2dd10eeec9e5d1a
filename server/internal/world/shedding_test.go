package world

import (
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/stream"
)

func TestAFullServerShedsOnlyTheViewsOfBystanders(t *testing.T) {
	for late, want := range map[time.Duration][3]int{time.Millisecond: {10, 10, 20}, 3 * time.Millisecond: {2, 10, 20}} {
		if got := viewsInASecond(t, late); got != want {
			t.Errorf("with steps %v late, a bystander, one involved and one acting get %v views, want %v", late, got, want)
		}
	}
}

func viewsInASecond(t *testing.T, late time.Duration) [3]int {
	zone, err := game.NewZone(game.DefaultPack(), game.ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	hub := stream.NewHub(bus.NewLocal())
	defer hub.Close()
	table, views := newPlayerTable(hub.NewBatch(), false), map[wire.CharacterID]int{}
	const bystander, involved, acting = 1, 2, 3
	for id := wire.CharacterID(bystander); id <= acting; id++ {
		c := game.NewCharacter(id, "player")
		zone.Apply(game.Input{Kind: game.Join, Character: &c})
		client := stream.Listen(hub, func(stream.Message[ending]) { views[id]++ })
		defer client.Close()
		table.bind(table.add(c, 1), client.Address())
	}
	for range wire.Second {
		zone.Step()
		table.now++
		table.queueOutput(&game.Output{Stale: []game.Stale{{Who: bystander}, {Who: involved, Involved: true}, {Who: acting, Urgent: true}}}, zone)
		table.sendDue(zone, bystanderInterval(late))
	}
	return [3]int{views[bystander], views[involved], views[acting]}
}
