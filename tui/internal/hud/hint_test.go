package hud

import (
	"regexp"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAHintForATouchScreenNamesNoKeyAndFits(t *testing.T) {
	key := regexp.MustCompile(`(?i)\b(press|esc|tab|wasd|w s|arrows|keys \d|pgup|ctrl)\b`)
	for _, hint := range hints {
		shown := new(wire.Vocabulary).Text(hint.touch)
		if key.MatchString(shown) || len(shown) > minWidth-4 {
			t.Errorf("the hint %q names a key, or is too long", shown)
		}
	}
}
