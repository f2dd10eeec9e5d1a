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

func FuzzATemplateChangesOnlyWhereAWordIsRenamed(f *testing.F) {
	for _, seed := range []string{"{A shrine} {SHRINES}", "{%d gold}{$}", "{delving|in {a delve}}", "{{}", "}{ gold}{|}", "{\xff gold}"} {
		f.Add(seed)
	}
	own := &Vocabulary{Renamed: []Word{{ID: "gold", One: "credit", Many: "credits", Article: "a", Short: "cr"}}}
	f.Fuzz(func(t *testing.T, template string) {
		usual, renamed := (*Vocabulary)(nil).Text(template), own.Text(template)
		if !strings.Contains(template, "{") && usual != template {
			t.Errorf("%q has no word, and gives %q", template, usual)
		}
		if !strings.Contains(strings.ToLower(template), "gold") && !strings.Contains(template, "$") && renamed != usual {
			t.Errorf("%q has no gold, and gives both %q and %q", template, usual, renamed)
		}
	})
}
