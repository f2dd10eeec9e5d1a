package wire

import (
	"strings"
	"testing"
)

func FuzzAnAddressMeansWhatItsSpellingMeans(f *testing.F) {
	for _, seed := range []string{"4", "4.2", "Crypt-4.2@K7M2xq0d", "1-1.999999999", "4.2\n", "../4", "4.*@>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		zone, ok := ParseZoneID(text)
		if !ok {
			return
		}
		spelt := zone.String()
		if again, ok := ParseZoneID(spelt); !ok || again != zone {
			t.Errorf("%q is %+v, but %q is %+v", text, zone, spelt, again)
		}
		if strings.Count(spelt, ".") != 1 || strings.ContainsAny(spelt, "*> /\\\n") {
			t.Errorf("%q is not fit for a subject or a file's name", spelt)
		}
	})
}
