package content

import (
	"strings"
	"testing"
)

func TestAColorIsReadByNumberOrName(t *testing.T) {
	for text, want := range map[string]string{
		"#000000": "#000000", "#5FAfd7": "#5fafd7", "Orange": "#ff8700",
		"": "", "#fff": "", "5fafd7": "", "#+fafd7": "", "#5fafd7ff": "", "puce": "",
	} {
		if c, ok := parseColor(text); c.String() != want || ok != (want != "") {
			t.Errorf("parseColor(%q) = %q, %v, want %q", text, c, ok, want)
		}
	}
}

func FuzzAColorMeansWhatItsSpellingMeans(f *testing.F) {
	for _, seed := range []string{"Teal", "#000000", "#FfA07a", "#+fffff", "#0x_fff", "#fffffff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, ok := parseColor(text)
		again, _ := parseColor(c.String())
		if ok != (c != 0) || again != c || ok && text[0] == '#' && !strings.EqualFold(text, c.String()) {
			t.Errorf("%q is %v (%v), which is read as %v", text, c, ok, again)
		}
	})
}
