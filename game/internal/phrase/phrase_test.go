package phrase

import "testing"

func TestArticlesGoOnlyBeforeCommonNamesInLatinLetters(t *testing.T) {
	for name, want := range map[string][3]string{
		"goblin": {"the goblin", "a goblin", "Goblin"},
		"élan":   {"the élan", "an élan", "Élan"},
		"Élan":   {"Élan", "Élan", "Élan"},
		"леший":  {"леший", "леший", "Леший"},
		"河童":     {"河童", "河童", "河童"},
		"":       {},
	} {
		if got := [3]string{The(name), An(name), Capital(name)}; got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
