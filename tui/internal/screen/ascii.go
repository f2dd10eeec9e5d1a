package screen

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// standIns gives the ASCII character that takes another's place.
var standIns = func() map[rune]byte {
	table := make(map[rune]byte)
	for standIn, runes := range map[byte]string{
		' ':  "\u00a0\u3000",
		'-':  "─━┄┅┈┉╌╍╴╶╸╺╼╾‐‑‒–—―−░▱□",
		'=':  "═≡▒",
		'|':  "│┃┆┇┊┋╎╏║╵╷╹╻╽╿¦▏▕",
		'/':  "╱÷",
		'\\': "╲",
		'_':  "▁▂",
		'#':  "■▪▰▬",
		'.':  "…·∙",
		'*':  "•●◆◇◈★☆✦✧♥♦",
		'+':  "†‡✓✔±",
		'<':  "←◀◄◂‹«≤",
		'>':  "→▶►▸›»≥❯",
		'^':  "↑▲▴",
		'v':  "↓▼▾",
		'\'': "‘’‚′´",
		'"':  "“”„″",
		'!':  "¡‼⚠",
		'x':  "×╳✗✘",
		'o':  "øœ○°",
		'O':  "ØŒ",
		'a':  "æ",
		'A':  "Æ",
		'd':  "ðđ",
		'D':  "ÐĐ",
		'i':  "ı",
		'l':  "ł",
		'L':  "Ł",
		's':  "ß",
	} {
		for _, r := range runes {
			table[r] = standIn
		}
	}
	return table
}()

// noStandIn takes the place of a character that is like none in ASCII.
const noStandIn = '?'

// toASCII returns the nearest thing to r that any terminal can show.
func toASCII(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	if standIn, ok := standIns[r]; ok {
		return standIn
	}
	switch {
	case r >= '─' && r <= '╿': // the corners and junctions
		return '+'
	case r >= '▀' && r <= '▟':
		return '#'
	}
	// An accented letter decomposes into its plain letter and marks.
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); len(parts) > 0 && parts[0] < utf8.RuneSelf {
		return parts[0]
	}
	return noStandIn
}
