package screen

import (
	"cmp"
	"slices"
	"strings"
)

// Palette is how many colours a terminal shows.
type Palette uint8

// The palettes.
const (
	NoColor Palette = iota
	Colors8
	Colors16
)

// Profile is what a terminal can show. The painter reduces every frame to it,
// so drawing code may use any colour and any character.
type Profile struct {
	Palette Palette
	UTF8    bool // otherwise only ASCII is sent
}

// families are the terminals that we know, by the first word of TERM.
var families = map[string]Profile{
	"alacritty": {Colors16, true},
	"contour":   {Colors16, true},
	"foot":      {Colors16, true},
	"ghostty":   {Colors16, true},
	"gnome":     {Colors16, true},
	"iterm2":    {Colors16, true},
	"kitty":     {Colors16, true},
	"konsole":   {Colors16, true},
	"mintty":    {Colors16, true},
	"ms":        {Colors16, true},
	"putty":     {Colors16, true},
	"rio":       {Colors16, true},
	"st":        {Colors16, true},
	"tmux":      {Colors16, true},
	"vte":       {Colors16, true},
	"wezterm":   {Colors16, true},
	"xterm":     {Colors16, true},
	"linux":     {Colors8, true},
	"screen":    {Colors8, true},
	"":          {NoColor, false},
	"dumb":      {NoColor, false},
	"unknown":   {NoColor, false},
}

// DetectProfile judges a client's terminal by its TERM and by five variables
// of its environment: NO_COLOR, COLORTERM, LC_ALL, LC_CTYPE and LANG. It only
// compares strings: it reads no file, runs nothing and ignores the server's
// own environment.
//
// Many clients send no locale. Then TERM decides, and a terminal that we do not
// know gets ASCII, which cannot go wrong.
func DetectProfile(term string, env []string) Profile {
	p := profileOf(strings.ToLower(term))
	if lookup(env, "COLORTERM") != "" && p.Palette == Colors8 {
		p.Palette = Colors16
	}
	if lookup(env, "NO_COLOR") != "" {
		p.Palette = NoColor
	}
	if locale := cmp.Or(lookup(env, "LC_ALL"), lookup(env, "LC_CTYPE"), lookup(env, "LANG")); locale != "" {
		locale = strings.ToLower(locale)
		p.UTF8 = strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
	}
	return p
}

func profileOf(term string) Profile {
	family, variant := term, ""
	if i := strings.IndexAny(term, "-."); i >= 0 {
		family, variant = term[:i], term[i+1:]
	}
	p, known := families[family]
	if !known && !strings.HasPrefix(family, "vt") { // DEC's vt100 and its heirs have no colour
		p.Palette = Colors8
	}
	for word := range strings.SplitSeq(variant, "-") {
		switch word {
		case "256color", "direct", "truecolor", "unicode":
			p = Profile{Colors16, true}
		case "16color":
			p.Palette = Colors16
		case "m", "mono":
			p.Palette = NoColor
		}
	}
	return p
}

// lookup returns a variable's last value.
func lookup(env []string, name string) string {
	for _, entry := range slices.Backward(env) {
		if key, value, _ := strings.Cut(entry, "="); key == name {
			return value
		}
	}
	return ""
}

// reduce returns the nearest style that the palette can show. A background
// that it lacks becomes reverse video, so that a highlight stays one.
func (p Palette) reduce(s Style) Style {
	if p == Colors16 {
		return s
	}
	const brightness = BrightBlack - Black
	switch {
	case s.Fg == BrightBlack:
		s.Fg, s.Attr = Default, s.Attr|Dim
	case s.Fg > BrightBlack:
		s.Fg, s.Attr = s.Fg-brightness, s.Attr|Bold
	}
	switch {
	case s.Bg == BrightBlack, s.Bg != Default && p == NoColor:
		s.Bg, s.Attr = Default, s.Attr|Reverse
	case s.Bg > BrightBlack:
		s.Bg -= brightness
	}
	if p == NoColor {
		s.Fg = Default
	}
	return s
}
