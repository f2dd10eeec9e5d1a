package world

import (
	"reflect"
	"strings"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// restart stops the world, and starts another on the same store.
func (f *fixture) restart() {
	f.Helper()
	f.ok(f.Close())
	f.World = New(f.cfg)
}

// joinRealm makes a realm, and brings a new character into it.
func (f *fixture) joinRealm(name, realm string, seed uint64) *testPlayer {
	f.Helper()
	f.ok(f.store.CreateRealm(f.Context(), realm, seed))
	profile, err := f.store.CreateCharacter(f.Context(), store.NewCharacter{Name: name, Skeleton: name, Realm: realm})
	f.ok(err)
	return f.enter(profile.ID)
}

func TestARealmHasItsOwnZonesAndSeedAndOutlivesARestart(t *testing.T) {
	inWorld(t, func(f *fixture) {
		sameMap := func(a, b *wire.View) bool { return reflect.DeepEqual(a.Chart, b.Chart) }
		bob := f.join("Bob")
		bob.goTo(wire.Descend, 2)
		before := bob.view()

		ada, twin := f.joinRealm("Ada", "trial", 1<<63+7), f.joinRealm("Cyd", "twin", f.cfg.Seed)
		same(f, "Ada's first zone", ada.view().Zone.String(), "1.1@trial")
		ada.goTo(wire.Descend, 2)
		twin.goTo(wire.Descend, 2)
		ada.stepAside()
		trial := ada.view()
		same(f, "her second", trial.Zone.String(), "2.1@trial")
		same(f, "the campaign's map under another seed", sameMap(trial, before), false)
		same(f, "the campaign's map under its seed", sameMap(twin.view(), before), true)
		same(f, "players in each", [2]int{trial.Players, bob.view().Players}, [2]int{1, 1})
		same(f, "the campaign's zone was left running", bob.view().Continues(before), true)

		f.restart()
		for p, was := range map[*testPlayer]*wire.View{ada: trial, bob: before} {
			now := f.enter(p.id).view()
			same(f, "zone after a restart", now.Zone, was.Zone)
			same(f, "place", now.Self.At, was.Self.At)
			same(f, "the same map", sameMap(now, was), true)
			same(f, "players", now.Players, 1)
		}
	})
}

func TestSomeoneWhoseBranchIsGoneStartsAtTheirRealmsEntrance(t *testing.T) {
	inWorld(t, func(f *fixture) {
		plain := f.cfg.Pack
		sources := strings.Replace(testPack, `depth = 1,`, `depth = 1, exits = [{ way = "down", to = "crypt" }],`, 1) +
			`floor.crypt = { name = "Crypt", branch = "crypt", depth = 2, mapped = true }`
		pack, err := game.PackFromFiles(map[string]string{"pack.toml": sources})
		f.ok(err)
		f.cfg.Pack = pack
		f.restart()
		ada := f.joinRealm("Ada", "trial", 5)
		ada.goTo(wire.Descend, 2)
		same(f, "zone", ada.view().Zone.String(), "crypt-2.1@trial")

		f.cfg.Pack = plain
		f.restart()
		same(f, "zone without the crypt", f.enter(ada.id).view().Zone.String(), "1.1@trial")
	})
}
