package wire

import "testing"

func TestAColorIsReadByNumberOrName(t *testing.T) {
	for text, want := range map[string]string{
		"#000000": "#000000", "#5FAfd7": "#5fafd7", "Orange": "#ff8700",
		"": "", "#fff": "", "5fafd7": "", "#+fafd7": "", "#5fafd7ff": "", "puce": "",
	} {
		if c, ok := ParseColor(text); c.String() != want || ok != (want != "") {
			t.Errorf("ParseColor(%q) = %q, %v, want %q", text, c, ok, want)
		}
	}
}
