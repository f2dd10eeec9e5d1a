package realm

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

func FuzzASeedAnIDOrADayMeansWhatIsShown(f *testing.F) {
	for _, seed := range []string{"K7M-2xq", "oil 101", "k3x9p2ma", "Yesterday", "2026-12-31", "2027-01-01", "\u212a", "-"} {
		f.Add(seed)
	}
	runs := New(Config{Now: func() time.Time { return time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC) }})
	f.Fuzz(func(t *testing.T, typed string) {
		if seed, err := parseSeed(typed); err == nil {
			copied, err := parseSeed(strings.NewReplacer("0", "O", "1", "l").Replace(strings.ToUpper(seed)))
			if err != nil || seedNumber(copied) != seedNumber(seed) {
				t.Errorf("the seed %q, copied by hand, is %q (%v)", seed, copied, err)
			}
		}
		if id, ok := parseID(wire.RunID(typed)); ok {
			if again, _ := parseID(id); again != id || wire.CheckAddressName(string(id)) != nil {
				t.Errorf("the id %q is read as %q, or names no realm", id, again)
			}
		}
		if d, err := runs.parseDay(typed); err == nil {
			if again, _ := runs.parseDay(string(d)); again != d || d > runs.today() {
				t.Errorf("%q is the day %q, which is read as %q", typed, d, again)
			}
		}
	})
}
