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

func FuzzAColorMeansWhatItsSpellingMeans(f *testing.F) {
	for _, seed := range []string{"Teal", "#000000", "#FfA07a", "#+fffff", "#0x_fff", "#fffffff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, ok := ParseColor(text)
		again, _ := ParseColor(c.String())
		if ok != (c != 0) || again != c || ok && text[0] == '#' && !strings.EqualFold(text, c.String()) {
			t.Errorf("%q is %v (%v), which is read as %v", text, c, ok, again)
		}
	})
}
