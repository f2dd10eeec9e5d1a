package game

import "testing"

func TestTheCampaignHasEightFloorsAndEndsWithItsSecondBoss(t *testing.T) {
	pack := DefaultPack()
	equal(t, "the number of floors", pack.Depths(), 8)
	for depth := 1; depth <= pack.Depths(); depth++ {
		if private := pack.Private(depth); private != (depth == 4 || depth == 8) {
			t.Errorf("depth %d has a boss: %v; the campaign's bosses belong on depths 4 and 8", depth, private)
		}
	}
	equal(t, "the last boss has the ending", pack.defs.Creatures.Get(pack.defs.Floor(8).Boss).Encounter.Ending != "", true)
}
