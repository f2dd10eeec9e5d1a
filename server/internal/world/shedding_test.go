package world

import (
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/stream"
)

func TestBystandersAreShedOnlyWhileStepsKeepWaiting(t *testing.T) {
	var l loadShedder
	for _, c := range []struct {
		steps int
		late  time.Duration
		want  wire.Tick
	}{{100, time.Millisecond / 2, viewEvery}, {1, time.Second, viewEvery}, {100, 3 * time.Millisecond, 2 * viewEvery}, {100, time.Second, slowestViews}, {100, 0, viewEvery}} {
		for range c.steps {
			l.observe(c.late)
		}
		if got := l.bystanderInterval(); got != c.want {
			t.Errorf("after %d steps %v late, the interval is %d, want %d", c.steps, c.late, got, c.want)
		}
	}
}

func TestAFullServerShedsOnlyTheViewsOfBystanders(t *testing.T) {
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
		table.queueOutput(&game.Output{Stale: []game.Stale{{Who: bystander}, {Who: involved, Involved: true}, {Who: acting, Urgent: true}}}, zone)
		table.sendDue(zone, slowestViews)
	}
	if got, want := [3]int{views[bystander], views[involved], views[acting]}, [3]int{2, 10, 20}; got != want {
		t.Errorf("views in a second: %v, want %v", got, want)
	}
}
