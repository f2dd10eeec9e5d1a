package pages

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestTheLessonOfADeathIsAboutWhatTookTheMostHealth(t *testing.T) {
	hits := []wire.Hit{{Amount: 50}, {Amount: 6, Class: wire.ByProjectile}, {Amount: 9, Class: wire.ByTelegraph}, {Amount: 6, Class: wire.ByProjectile}}
	if got := costliest(hits); got != wire.ByProjectile {
		t.Errorf("it is about %q", got)
	}
}
