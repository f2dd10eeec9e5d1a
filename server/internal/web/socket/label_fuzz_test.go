package socket

import (
	"regexp"
	"testing"
)

func FuzzAUserAgentGivesAPlainLabel(f *testing.F) {
	f.Add("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0")
	f.Add("<b>\x1b[2J/1 (Android; ;) [FB_IAB/")
	plain := regexp.MustCompile(`^[A-Za-z0-9 -]{1,44}$`)
	f.Fuzz(func(t *testing.T, header string) {
		if label := labelOf(header); !plain.MatchString(label) {
			t.Errorf("got %q", label)
		}
	})
}
