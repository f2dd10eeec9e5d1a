package screen

import (
	"strings"
	"testing"
)

func TestProfileComesFromTheClientAlone(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("LC_ALL", "C")
	for _, tc := range []struct {
		term, env string
		want      Profile
	}{
		{"xterm-256color", "", Profile{Colors16, true}},
		{"xterm", "", Profile{Colors16, true}},
		{"xterm-kitty", "", Profile{Colors16, true}},
		{"screen.xterm-256color", "", Profile{Colors16, true}},
		{"rxvt-unicode", "", Profile{Colors16, true}},
		{"linux", "", Profile{Colors8, true}},
		{"screen", "COLORTERM=truecolor", Profile{Colors16, true}},
		{"xterm-mono", "", Profile{NoColor, true}},
		{"vt100", "", Profile{NoColor, false}},
		{"VT220", "LANG=en_GB.UTF-8", Profile{NoColor, true}},
		{"dumb", "", Profile{NoColor, false}},
		{"", "", Profile{NoColor, false}},
		{"never-heard-of-it", "", Profile{Colors8, false}},
		{"../../some/file", "TTY_FORCE=1 TMUX=1", Profile{NoColor, false}},
		{"xterm-256color", "NO_COLOR=1", Profile{NoColor, true}},
		{"xterm-256color", "NO_COLOR=", Profile{Colors16, true}},
		{"xterm-256color", "LANG=C", Profile{Colors16, false}},
		{"xterm-256color", "LANG=de_DE.ISO-8859-1", Profile{Colors16, false}},
		{"xterm-256color", "LC_ALL=POSIX LANG=C.UTF-8", Profile{Colors16, false}},
		{"xterm-256color", "LANG=C LC_CTYPE=UTF-8", Profile{Colors16, true}},
		{"ansi", "LANG=ru_RU.utf8", Profile{Colors8, true}},
	} {
		if got := DetectProfile(tc.term, strings.Fields(tc.env)); got != tc.want {
			t.Errorf("TERM=%s %s: got %+v, want %+v", tc.term, tc.env, got, tc.want)
		}
	}
}

func TestSmallerPalettesKeepEmphasis(t *testing.T) {
	for _, tc := range []struct {
		palette  Palette
		in, want Style
	}{
		{Colors16, Style{BrightRed, BrightBlue, 0}, Style{BrightRed, BrightBlue, 0}},
		{Colors8, Style{BrightRed, BrightBlue, 0}, Style{Red, Blue, Bold}},
		{Colors8, Style{Fg: BrightBlack}, Style{Attr: Dim}},
		{NoColor, Style{Fg: Red, Attr: Underline}, Style{Attr: Underline}},
		{NoColor, Style{Fg: White, Bg: Red}, Style{Attr: Reverse}},
	} {
		if got := tc.palette.reduce(tc.in); got != tc.want {
			t.Errorf("palette %d shows %v as %v, want %v", tc.palette, tc.in, got, tc.want)
		}
	}
}
