package narrate

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestAHiddenCreatureIsWarnedOfOnce(t *testing.T) {
	lurking := func() *wire.View {
		view := sample.Calm()
		view.Traces = []wire.Trace{{Kind: wire.Tell, At: view.Self.At.Step(wire.West), Name: "a rustle"}}
		return view
	}
	hear := listen(t)
	hear(sample.Calm())
	if got := hear(lurking()); !strings.Contains(got, "Something hides: a rustle, 1 west") {
		t.Errorf("as it comes into sight: %q", got)
	}
	if got := hear(lurking()); got != "" {
		t.Errorf("afterwards: %q", got)
	}
}

func TestAGuardIsToldAsItStandsToThePlayer(t *testing.T) {
	view := &wire.View{Self: wire.Self{Actor: wire.Actor{At: wire.Point{X: 1, Y: 1}}, Sheet: new(wire.Sheet)}}
	for facing, want := range map[wire.Dir]string{
		wire.West:  "warden, 1 east, guards west, against you",
		wire.North: "warden, 1 east, guards north, open to you",
	} {
		warden := wire.Actor{Name: "warden", Kind: wire.Creature, At: wire.Point{X: 2, Y: 1}, Facing: facing, Guarded: true}
		if got := sighted(view, &warden); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
