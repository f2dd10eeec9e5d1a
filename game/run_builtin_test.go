package game

import (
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
