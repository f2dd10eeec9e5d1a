package hud

import (
	"regexp"
	"testing"
)

func TestAHintForATouchScreenNamesNoKeyAndFits(t *testing.T) {
	key := regexp.MustCompile(`(?i)\b(press|esc|tab|wasd|w s|arrows|keys \d|pgup|ctrl)\b`)
	for _, hint := range hints {
		if key.MatchString(hint.touch) || len(hint.touch) > minWidth-4 {
			t.Errorf("the hint %q names a key, or is too long", hint.touch)
		}
	}
}
