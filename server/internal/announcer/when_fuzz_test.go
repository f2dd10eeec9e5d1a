package announcer

import (
	"errors"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/undercroft/game/wire"
)

func FuzzATimeIsRefusedOrIsTheNextSuch(f *testing.F) {
	f.Add("18:00", "", int32(0))
	f.Add("2:30", "Europe/Berlin", int32(1774746000))
	f.Add("2030-01-31t18:00:59+24:00", "", int32(1))
	f.Add("24:00\x1b", "UTC", int32(1))
	f.Fuzz(func(t *testing.T, text, zone string, seconds int32) {
		now := time.Unix(int64(seconds), 0)
		when, err := ParseWhen(text, zone, now)
		if refusal, refused := errors.AsType[*wire.Refusal](err); err != nil {
			if !refused || strings.ContainsFunc(refusal.Reason, unicode.IsControl) {
				t.Errorf("got %q", err)
			}
			return
		}
		if dated := strings.Count(text, "-") > 1; !dated && (!when.After(now) || when.Sub(now) > 48*time.Hour) {
			t.Errorf("at %v, %q in %q is %v", now, text, zone, when)
		}
		if again, err := ParseWhen(when.UTC().Format(time.RFC3339), "", now); err == nil && !again.Equal(when) {
			t.Errorf("%v is read as %v", when, again)
		}
	})
}
