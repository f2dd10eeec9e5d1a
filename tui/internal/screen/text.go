package screen

import (
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

const (
	zeroWidthJoiner = '\u200d'
	firstFlagLetter = '\U0001F1E6'
	lastFlagLetter  = '\U0001F1FF'
	firstSkinTone   = '\U0001F3FB'
	lastSkinTone    = '\U0001F3FF'
)

// glyph turns a rune into a character of a cell, and is the only way in which one gets
// there. It reports false for what has no column of its own: controls,
// direction overrides, marks and joiners.
//
// Terminals disagree on joined emoji, so none can be made: a family is drawn
// as its first member, without skin tone, and a flag as its two letters.
func glyph(r rune) (char, bool) {
	switch {
	case r == ' ' || r == '\t':
		return 0, true
	case isNarrow(r):
		return char(r), true
	case r >= firstFlagLetter && r <= lastFlagLetter:
		return char(r - firstFlagLetter + 'A'), true
	case r >= firstSkinTone && r <= lastSkinTone, isMark(r), unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp):
		return 0, false
	case !utf8.ValidRune(r):
		return utf8.RuneError, true
	}
	switch displaywidth.Rune(r) {
	case 0:
		return 0, false
	case 1:
		return char(r), true
	}
	return char(r) | wideHead, true
}

// isNarrow reports whether r is a visible character that terminals agree is
// one column wide: Latin, Cyrillic, common punctuation, lines and blocks.
func isNarrow(r rune) bool {
	if r < 0x7f {
		return r >= ' '
	}
	return r >= 0x2500 && r <= 0x259f ||
		r >= 0xa0 && r <= 0x24f && r != '\u00ad' ||
		r >= 0x400 && r <= 0x47f ||
		r >= 0x2010 && r <= 0x2027
}

// isAmbiguous reports whether some East Asian terminals draw r two columns wide.
// All lines and blocks count, so that a bar or a box is drawn in one manner.
func isAmbiguous(r rune) bool {
	return r >= 0x2500 && r <= 0x259f || r >= utf8.RuneSelf && width.LookupRune(r).Kind() == width.EastAsianAmbiguous
}

func isMark(r rune) bool {
	return r >= 0x300 && !isNarrow(r) && unicode.In(r, unicode.Mn, unicode.Me)
}

func isPrintable(b byte) bool { return b >= ' ' && b <= '~' }

// isPlain reports whether s is all printable ASCII, and so has a column for each byte.
func isPlain(s string) bool {
	for i := range len(s) {
		if !isPrintable(s[i]) {
			return false
		}
	}
	return true
}

// compose joins letters with their accents where Unicode has one rune for both,
// which every terminal draws well.
func compose(s string) string {
	for i, r := range s {
		if r >= 0x300 && !isNarrow(r) && !norm.NFC.PropertiesString(s[i:]).BoundaryBefore() {
			return norm.NFC.String(s)
		}
	}
	return s
}

// nextGlyph takes the first character off s, with all that is attached to it.
// It reports false when nothing visible is left.
func nextGlyph(s string) (c char, rest string, ok bool) {
	if len(s) > 0 && s[0] >= ' ' && s[0] < 0x7f && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		if s[0] == ' ' {
			return 0, s[1:], true
		}
		return char(s[0]), s[1:], true
	}
	joined := false
	for i, r := range s {
		next, visible := glyph(r)
		switch {
		case !visible:
			if isMark(r) {
				c = c.withMark(r)
			}
		case !ok:
			c, ok = next, true
		case !joined || !unicode.IsSymbol(r) || isNarrow(r):
			return c, s[i:], true
		}
		joined = r == zeroWidthJoiner
	}
	return c, "", ok
}

// Width returns the number of columns that [Region.Text] needs for s.
func Width(s string) int {
	if isPlain(s) {
		return len(s)
	}
	width := 0
	for c, rest, ok := nextGlyph(compose(s)); ok; c, rest, ok = nextGlyph(rest) {
		width += c.width()
	}
	return width
}

// Cut splits s after as many whole characters as fit in width columns.
func Cut(s string, width int) (head, tail string) {
	if isPlain(s) {
		n := max(0, min(width, len(s)))
		return s[:n], s[n:]
	}
	s = compose(s)
	tail = s
	for c, rest, ok := nextGlyph(s); ok; c, rest, ok = nextGlyph(rest) {
		width -= c.width()
		if width < 0 {
			return s[:len(s)-len(tail)], tail
		}
		tail = rest
	}
	return s, ""
}

// Truncate shortens s to at most width columns, ending it with an ellipsis if
// anything was lost. It allocates only then.
func Truncate(s string, width int) string {
	if width <= 0 {
		return ""
	}
	if Width(s) <= width {
		return s
	}
	head, _ := Cut(s, width-1)
	return head + "…"
}
