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
		{"xterm-256color", "", Profile{Colors256, true, false}},
		{"xterm", "", Profile{Colors256, true, false}},
		{"xterm-kitty", "", Profile{Colors256, true, false}},
		{"screen.xterm-256color", "", Profile{Colors256, true, false}},
		{"rxvt-unicode", "", Profile{Colors256, true, false}},
		{"linux", "", Profile{Colors8, true, false}},
		{"screen", "COLORTERM=truecolor", Profile{Colors256, true, false}},
		{"xterm-mono", "", Profile{NoColor, true, false}},
		{"vt100", "", Profile{NoColor, false, false}},
		{"VT220", "LANG=en_GB.UTF-8", Profile{NoColor, true, false}},
		{"dumb", "", Profile{NoColor, false, false}},
		{"", "", Profile{NoColor, false, false}},
		{"never-heard-of-it", "", Profile{Colors8, false, false}},
		{"../../some/file", "TTY_FORCE=1 TMUX=1", Profile{NoColor, false, false}},
		{"xterm-256color", "NO_COLOR=1", Profile{NoColor, true, false}},
		{"xterm-256color", "NO_COLOR=", Profile{Colors256, true, false}},
		{"xterm-256color", "LANG=C", Profile{Colors256, false, false}},
		{"xterm-256color", "LANG=de_DE.ISO-8859-1", Profile{Colors256, false, false}},
		{"xterm-256color", "LC_ALL=POSIX LANG=C.UTF-8", Profile{Colors256, false, false}},
		{"xterm-256color", "LANG=C LC_CTYPE=UTF-8", Profile{Colors256, true, false}},
		{"xterm-16color", "", Profile{Colors8, true, false}},
		{"xterm", "LANG=ja_JP.UTF-8", Profile{Colors256, true, true}},
		{"xterm", "LANG=en_US.UTF-8 LC_CTYPE=zh_TW.utf8", Profile{Colors256, true, true}},
		{"xterm", "LANG=ko_KR.UTF-8@cjknarrow", Profile{Colors256, true, false}},
		{"xterm", "LANG=en_US.UTF-8@cjkwide", Profile{Colors256, true, true}},
		{"xterm", "LANG=kok_IN.UTF-8", Profile{Colors256, true, false}},
		{"ansi", "LANG=ru_RU.utf8", Profile{Colors8, true, false}},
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
		{Colors256, Style{Fg: BrightBlue}, Style{Ink: midtones[Blue], Attr: Bold}},
		{Colors256, Style{Fg: BrightBlack}, Style{Ink: midGrey}},
		{Colors256, Style{Fg: Red, Bg: Black, Attr: Dim, Ink: 95, Paper: 233}, Style{Ink: 95, Paper: 233}},
		{Colors8, Style{Fg: Red, Bg: Black, Ink: 95, Paper: 233}, Style{Fg: Red, Bg: Black}},
		{Colors8, Style{Fg: BrightRed, Bg: BrightBlue}, Style{Fg: Red, Bg: Blue, Attr: Bold}},
		{Colors8, Style{Fg: Green}, Style{Fg: Green, Bg: Black}},
		{NoColor, Style{Fg: Red, Attr: Underline}, Style{Attr: Underline}},
		{NoColor, Style{Bg: Red}, Style{Attr: Reverse}},
	} {
		if got := tc.palette.reduce(tc.in); got != tc.want {
			t.Errorf("palette %d shows %v as %v, want %v", tc.palette, tc.in, got, tc.want)
		}
	}
}
