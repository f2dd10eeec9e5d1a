package world

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// extend reloads the world with some extensions, and the test's pack changed to name them.
func (f *fixture) extend(xs game.Extensions, oldNew ...string) {
	f.Helper()
	pack, err := xs.PackFromFiles(map[string]string{"pack.toml": strings.NewReplacer(oldNew...).Replace(testPack)})
	f.ok(err)
	f.ok(f.Reload(f.Context(), pack))
}

func TestAnEffectThatAlwaysPanicsAtTheEntranceIsNamedAndThenDoneWithout(t *testing.T) {
	inWorld(t, func(f *fixture) {
		var calls atomic.Int64
		broken := game.Effect[struct{}]{Name: "broken", Land: func(struct{}, *game.Landing) {
			calls.Add(1)
			panic("a planted bug")
		}}
		f.extend(game.Extensions{broken}, `"One", depth = 1,`, `"One", depth = 1, triggers = [{ on = "enter", do = [{ kind = "broken" }] }],`)
		ada := f.join("Ada")
		zone := ada.view().Zone
		f.until("the effect to be given up", func() bool { return f.log.has("does nothing in this zone") })
		f.pass(5 * time.Second)
		same(f, "the log names it", f.log.has(`extension="effect \"broken\"" cause="panic: a planted bug"`), true)
		same(f, "panics", calls.Load(), maxFaults)
		same(f, "zone", ada.view().Zone, zone)

		f.ok(f.Restart(f.Context(), zone))
		f.until("its second chance", func() bool { return calls.Load() == 2*maxFaults })
		ada.hear("recovered from a fault")
		f.pass(time.Second)
		ada.goTo(wire.Descend, 2)
	})
}

func TestAnEffectThatPanicsOnArrivalStopsNeitherTheStairsNorAReload(t *testing.T) {
	inWorld(t, func(f *fixture) {
		const trigger = `triggers = [{ on = "enter", do = [{ kind = "broken" }] }],`
		broken := game.Effect[struct{}]{Name: "broken", Land: func(struct{}, *game.Landing) { panic("a planted bug") }}
		reload := func() {
			f.extend(game.Extensions{broken}, "depth = 1,", "depth = 1, "+trigger, "depth = 2,", "depth = 2, "+trigger)
		}
		reload()
		ada, bob := f.join("Ada"), f.join("Bob")
		ada.goTo(wire.Descend, 2)
		reload()
		ada.hear("The world has been changed")
		bob.hear("The world has been changed")
		bob.goTo(wire.Descend, 2)
	})
}

func TestAGeneratorThatPanicsIsNamedAndShutsNobodyOut(t *testing.T) {
	inWorld(t, func(f *fixture) {
		var loaded atomic.Bool
		fickle := game.Generator[struct{}]{Name: "fickle", Draw: func(struct{}, *game.Plot) []string {
			if loaded.Load() {
				panic("a planted bug")
			}
			return []string{"#########", "#...#...#", "#.<.+.>.#", "#...#...#", "#########"}
		}}
		f.extend(game.Extensions{fickle}, `"Two", depth = 2,`, `"Two", depth = 2, generator = "fickle", width = 9, height = 5,`)
		loaded.Store(true)
		ada := f.join("Ada")
		ada.goTo(wire.Descend, 2)
		same(f, "the log names it", f.log.has(`extension="generator \"fickle\"" cause="panic: a planted bug"`), true)
		ada.goTo(wire.Descend, 3)
	})
}
