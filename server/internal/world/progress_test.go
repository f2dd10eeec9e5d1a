package world

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// editedPack is testPack after pairs of old and new text.
func (f *fixture) editedPack(edits ...string) *game.Pack {
	f.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": strings.NewReplacer(edits...).Replace(testPack)})
	f.ok(err)
	return pack
}

// reopen stops the world cleanly, and starts another on the same store.
func (f *fixture) reopen(pack *game.Pack) {
	f.ok(f.Close())
	f.World = New(Config{Pack: pack, Seed: 1, Store: f.store, Bus: bus.NewLocal(), Log: slog.New(slog.DiscardHandler)})
}

// formParty makes a party, in the store and in its members' zones.
func (f *fixture) formParty(rule wire.LootRule, leader, member *testPlayer) {
	f.Helper()
	f.ok(f.store.Parties().Invite(f.Context(), leader.id, member.id))
	party, err := f.store.Parties().Accept(f.Context(), member.id, leader.id)
	f.ok(err)
	party.Rule = rule
	leader.SetParty(party.Party)
	member.SetParty(party.Party)
}

func TestPlayersFollowAFloorThatIsMoved(t *testing.T) {
	for name, edits := range map[string][]string{
		"deeper":    {"depth = 3", "depth = 4", "depth = 2", "depth = 3", "floor.one =", "floor.new = { name = 'New', depth = 2 }\nfloor.one ="},
		"shallower": {"depth = 3", "depth = 2", "depth = 2", "depth = 1", "floor.one =", "# "},
	} {
		inWorld(t, func(f *fixture) {
			online, offline := f.join("Ada"), f.join("Bob")
			online.goTo(wire.Descend, 2)
			offline.goTo(wire.Descend, 2)
			offline.Leave(true)
			f.pass(time.Second)
			f.ok(f.Reload(f.Context(), f.editedPack(edits...)))
			online.hear("this floor is now depth")
			f.pass(time.Second)
			for _, p := range []*testPlayer{online, f.enter(offline.id)} {
				view := p.view()
				same(f, "the floor, once it is "+name, view.Floor, "Two")
				same(f, "the deepest depth", view.Self.Sheet.Deepest, view.Zone.Depth)
			}
		})
	}
}

func TestAPartysPrivateFloorIsTheSameWhoeverComesBackFirst(t *testing.T) {
	inWorld(t, func(f *fixture) {
		ada, bob := f.join("Ada"), f.join("Bob")
		ada.goTo(wire.Descend, 2)
		bob.goTo(wire.Descend, 2)
		bob.goTo(wire.Descend, 3)
		zone, at := bob.view().Zone, bob.stepAside()
		f.formParty(wire.Personal, ada, bob)

		f.reopen(f.Pack())
		ada = f.enter(ada.id)
		ada.goTo(wire.Descend, 3)
		same(f, "the zone of one who has never been there", ada.view().Zone, zone)
		for _, first := range []wire.CharacterID{ada.id, bob.id} {
			f.reopen(f.Pack())
			same(f, "the first one's zone", f.enter(first).view().Zone, zone)
		}
		same(f, "Bob's place", f.enter(bob.id).view().Self.At, at)
	})
}

func TestSomeoneKickedWhileSavesAreSlowCannotLogBackInToThePartysFloor(t *testing.T) {
	for _, quitFirst := range []bool{false, true} {
		inWorld(t, func(f *fixture) {
			ada, bob := f.join("Ada"), f.join("Bob")
			f.formParty(wire.Personal, ada, bob)
			for _, p := range []*testPlayer{ada, bob} {
				p.goTo(wire.Descend, 2)
				p.goTo(wire.Descend, 3)
			}
			floor, party := ada.view().Zone, *ada.party.Load()
			_, _, err := f.store.Parties().Leave(f.Context(), bob.id)
			f.ok(err)

			f.store.hanging.Store(true)
			ada.wish() // Bob's release waits behind this save
			f.pass(wire.TickLength)
			if quitFirst {
				bob.Leave(true)
			}
			ada.Exclude(bob.id, floor, party)
			f.pass(wire.TickLength)
			f.store.hanging.Store(false)
			same(f, "whether he is back on her floor", f.enter(bob.id).view().Zone == floor, false)
		})
	}
}

// startRoll has two players in a party kill a creature that drops a pebble for each.
func (f *fixture) startRoll() (ada, bob *testPlayer) {
	f.Helper()
	f.ok(f.Reload(f.Context(), f.editedPack("bag_size = 1", "bag_size = 9", "creature.king =", `
		loot.pebble = { drops = [{ item = "pebble" }] }
		creature.goat = { name = "goat", wanders = false, loot = ["pebble"] }
		creature.king =`)))
	ada, bob = f.join("Ada"), f.join("Bob")
	f.formParty(wire.NeedGreed, ada, bob)
	f.ok(f.Edit(f.Context(), ada.view().Zone, ada.id, game.Edit{Kind: game.Spawn, Name: "goat", Count: 1}))
	f.until("a roll", func() bool {
		ada.Send(wire.Intent{Kind: wire.Cast})
		bob.Send(wire.Intent{Kind: wire.Cast})
		return len(ada.view().Stakes) == 2 && len(bob.view().Stakes) == 2
	})
	for _, stake := range bob.view().Stakes {
		bob.Send(wire.Intent{Kind: wire.Need, Item: stake.Item.ID})
	}
	f.pass(time.Second)
	return ada, bob
}

func TestARollIsSettledAndMailedHoweverItsZoneIsClosed(t *testing.T) {
	for how, end := range map[string]func(*fixture, wire.ZoneID){
		"a stop": func(f *fixture, _ wire.ZoneID) { f.reopen(f.Pack()) },
		"a panic": func(f *fixture, zone wire.ZoneID) {
			same(f, "the outcome", f.host(zone).do(f.Context(), func() { panic("a planted bug") }), errFault)
		},
		"a reload":  func(f *fixture, _ wire.ZoneID) { f.ok(f.Reload(f.Context(), f.editedPack())) },
		"a restart": func(f *fixture, zone wire.ZoneID) { f.ok(f.Restart(f.Context(), zone)) },
	} {
		inWorld(t, func(f *fixture) {
			_, bob := f.startRoll()
			end(f, bob.view().Zone)
			f.pass(time.Second)
			letters, err := f.store.Letters(f.Context(), bob.id)
			f.ok(err)
			same(f, "Bob's letters after "+how, len(letters), 2)
		})
	}
}

func TestARollWonFromAnotherFloorIsHeardThere(t *testing.T) {
	inWorld(t, func(f *fixture) {
		_, bob := f.startRoll()
		bob.goTo(wire.Descend, 2)
		bob.hear("Bob wins the pebble (need")
		bob.hear("in your mailbox")
	})
}
