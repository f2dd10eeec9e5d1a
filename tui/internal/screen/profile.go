package screen

import (
	"cmp"
	"slices"
	"strings"
)

// Profile is what a terminal can show. The painter reduces every frame to it,
// so drawing code may use any colour and any character.
type Profile struct {
	Palette Palette
	UTF8    bool // otherwise only ASCII is sent
	// AmbiguousWide says that characters of ambiguous East Asian width, such as
	// lines and blocks, may take two columns.
	AmbiguousWide bool
}

// families are the terminals that we know, by the first word of TERM.
var families = map[string]Profile{
	"alacritty": {Palette: Colors256, UTF8: true},
	"contour":   {Palette: Colors256, UTF8: true},
	"foot":      {Palette: Colors256, UTF8: true},
	"ghostty":   {Palette: Colors256, UTF8: true},
	"gnome":     {Palette: Colors256, UTF8: true},
	"iterm2":    {Palette: Colors256, UTF8: true},
	"kitty":     {Palette: Colors256, UTF8: true},
	"konsole":   {Palette: Colors256, UTF8: true},
	"mintty":    {Palette: Colors256, UTF8: true},
	"ms":        {Palette: Colors256, UTF8: true},
	"putty":     {Palette: Colors256, UTF8: true},
	"rio":       {Palette: Colors256, UTF8: true},
	"st":        {Palette: Colors256, UTF8: true},
	"tmux":      {Palette: Colors256, UTF8: true},
	"vte":       {Palette: Colors256, UTF8: true},
	"wezterm":   {Palette: Colors256, UTF8: true},
	"xterm":     {Palette: Colors256, UTF8: true},
	"linux":     {Palette: Colors8, UTF8: true},
	"screen":    {Palette: Colors8, UTF8: true},
	"":          {},
	"dumb":      {},
	"unknown":   {},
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
		p.Palette = Colors256
	}
	if lookup(env, "NO_COLOR") != "" {
		p.Palette = NoColor
	}
	if locale := cmp.Or(lookup(env, "LC_ALL"), lookup(env, "LC_CTYPE"), lookup(env, "LANG")); locale != "" {
		locale = strings.ToLower(locale)
		p.UTF8 = strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
		p.AmbiguousWide = mayDrawWide(locale)
	}
	return p
}

// mayDrawWide reports whether terminals in a locale, given in lower case, are apt
// to draw ambiguous characters wide. The modifiers are those of Cygwin and mintty.
func mayDrawWide(locale string) bool {
	name, modifier, _ := strings.Cut(locale, "@")
	name, _, _ = strings.Cut(name, ".")
	language, _, _ := strings.Cut(name, "_")
	return modifier == "cjkwide" || modifier != "cjknarrow" && slices.Contains([]string{"ja", "ko", "zh"}, language)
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
			p = Profile{Palette: Colors256, UTF8: true}
		case "color", "16color", "88color":
			p.Palette = Colors8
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
