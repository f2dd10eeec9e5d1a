package input

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// maxPaste is how many bytes of a paste are kept.
const maxPaste = 1 << 10

// paste collects a bracketed paste, whose text would otherwise arrive as keys.
type paste struct {
	text    []byte
	matched int // how much of the end mark the latest bytes are
}

// add takes the next byte, and reports whether it ended the paste.
func (p *paste) add(b byte) (ended bool) {
	const end = ansi.BracketedPasteEnd
	if b != end[p.matched] {
		for i := range p.matched {
			p.keep(end[i])
		}
		p.matched = 0
	}
	if b == end[p.matched] {
		p.matched++
	} else {
		p.keep(b)
	}
	return p.matched == len(end)
}

func (p *paste) keep(b byte) {
	if len(p.text) < maxPaste {
		p.text = append(p.text, b)
	}
}

// finish returns the text as one line with nothing in it that acts on a
// terminal, and lets go of it.
func (p *paste) finish() tea.PasteMsg {
	text := ansi.Strip(strings.ToValidUTF8(string(p.text), ""))
	*p = paste{}
	lines := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
	return tea.PasteMsg{Content: strings.ToValidUTF8(strings.Join(lines, " "), "")}
}
