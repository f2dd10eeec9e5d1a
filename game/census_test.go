package game

import (
	"slices"
	"testing"
)

func TestCensusCountsWhatIsDefinedAndNamesWhatIsUnused(t *testing.T) {
	c := provingPack(t, slamming, "", throneRoom).Census()
	equal(t, "floors, creatures and bosses", [3]int{c.Floors, c.Creatures, c.Bosses}, [3]int{4, 4, 1})
	equal(t, "abilities, and the players'", [2]int{c.Abilities, c.PlayerAbilities}, [2]int{8, 4})
	equal(t, "kinds used and unused", [2]int{c.EffectKinds, len(c.UnusedEffectKinds)}, [2]int{3, len(EffectKinds()) - 3})
	if c.Shapes != 2 || !slices.Equal(c.UnusedShapes, []string{"ring", "cross", "rectangle", "cone", "long_cone", "pie"}) {
		t.Errorf("%d shapes are used, and not %q", c.Shapes, c.UnusedShapes)
	}
}
