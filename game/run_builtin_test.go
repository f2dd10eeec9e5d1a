package game

import (
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestTheBuiltInDelveCanBeWalkedToItsEndAndBeyond(t *testing.T) {
	pack := DefaultPack()
	for seed := range uint64(3) {
		s := newDelve(t, pack, RunTerms{Seed: seed, Rank: len(pack.Delves(nil).Ranks)}, ada)
		floors := s.run().Floors
		for depth := 1; depth <= floors+1; depth++ {
			equal(t, "depth", s.View(ada).Zone.Depth, depth)
			s.wait(wire.Second)
			s.slayBoss()
			equal(t, "won", s.run().Won, depth >= floors)
			s = s.descend(ada, "fork")
		}
		equal(t, "floors in the report", len(pack.Report(s.saved).Route), floors+2)
	}
}

func BenchmarkNewRunZone(b *testing.B) {
	pack, seed := DefaultPack(), uint64(0)
	b.ReportAllocs()
	for b.Loop() {
		seed++
		run, _ := pack.NewRun(RunTerms{ID: "run00001", Seed: seed})
		if _, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}, Run: &run}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkOneSecondOf300Players compares roaming alone in runs with roaming on full floors of the campaign.
func BenchmarkOneSecondOf300Players(b *testing.B) {
	pack := DefaultPack()
	play := func(b *testing.B, perZone int, newZone func(i int) *Zone) {
		var (
			journals []*viewing
			crowds   []*roamers
		)
		for i := range 300 / perZone {
			journals, crowds = append(journals, &viewing{NewJournal(newZone(i)), new(wire.View)}), append(crowds, newRoamers(perZone))
		}
		b.ReportAllocs()
		for b.Loop() {
			for range wire.Second {
				for i, j := range journals {
					crowds[i].play(j, 1)
				}
			}
		}
	}
	b.Run("campaign", func(b *testing.B) { play(b, 15, func(int) *Zone { return peopledZone(b, pack, 1, 15) }) })
	b.Run("runs", func(b *testing.B) {
		play(b, 1, func(i int) *Zone {
			run, _ := pack.NewRun(RunTerms{ID: "run00001", Seed: uint64(i)})
			z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}, Run: &run})
			if err != nil {
				b.Fatal(err)
			}
			c, _ := pack.NewDelver(&run, Recruit{ID: 1, Name: "Ada"})
			z.Apply(Input{Kind: Join, Character: &c})
			return z
		})
	})
}

// viewing drives a journal, and makes each view that is stale.
type viewing struct {
	*Journal
	view *wire.View
}

func (v viewing) Apply(in Input) *Output { return v.look(v.Journal.Apply(in)) }
func (v viewing) Step() *Output          { return v.look(v.Journal.Step()) }

func (v viewing) look(out *Output) *Output {
	for _, stale := range out.Stale {
		v.zone.ViewInto(stale.Who, v.view)
	}
	return out
}

// TestNoInputBreaksARun has a party do anything at all, with links that come and go, on
// floors with every omen. Its zone may be restored or made anew at any moment.
func TestNoInputBreaksARun(t *testing.T) {
	pack, party := DefaultPack(), []wire.CharacterID{ada, bob, cyd}
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 1))
		s := newDelve(t, pack, RunTerms{Seed: seed, Rank: len(pack.Delves(nil).Ranks)}, party...)
		for range 3000 {
			who, was := oneOf(r, party...), s.saved
			switch roll := r.IntN(1000); {
			case roll < 15:
				s.apply(Input{Kind: oneOf(r, Drop, Quit, Stall, Stall, Outage), Who: who, On: r.IntN(3) == 0})
			case roll < 50:
				s.join(who)
			case roll < 52 || s.stores.Delve.Spent:
				s = s.reopen(who)
			case roll < 55 && s.View(who) != nil && !s.stores.Delve.Frozen():
				s.takeStairs(who, oneOf(r, "", "fork"))
			case roll < 57:
				twin := newZone(s.pack, s.spec, s.systems.board.Map)
				snapshot, _ := s.stores.World.Snapshot()
				if err := errors.Join(twin.restore(snapshot), sameState(s.Zone, twin)); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				s.Zone = twin
			default:
				kind := oneOf(r, wire.Move, wire.Explore, wire.Explore, wire.Cast, wire.Cast, wire.Use, wire.Wake, wire.Quaff, wire.NextTarget, wire.Travel)
				s.do(who, wire.Intent{Kind: kind, Dir: wire.Dir(1 + r.IntN(4)), Slot: r.IntN(wire.Slots), Depth: 1})
			}
			s.wait(2)
			if was.Outcome != "" && s.saved.Outcome != was.Outcome || s.saved.Depth < was.Depth {
				t.Fatalf("seed %d: the run has gone from %+v to %+v", seed, was, s.saved)
			}
			if v := s.View(who); v != nil && (v.Self.MaxHealth < 1 || v.Self.Health > v.Self.MaxHealth || (v.Self.Health == 0) != (v.Self.Death != nil)) {
				t.Fatalf("seed %d: a player is %+v", seed, v.Self)
			}
		}
	}
}
