package input

import (
	"bytes"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// state is what a scanner is in the middle of.
type state uint8

const (
	ground      state = iota
	character         // a character of several bytes
	escape            // ESC, which is a key or the start of a sequence
	afterEscape       // ESC was taken for a key, but the rest may only be late
	lateOpener        // "[" or "O" then came, which may also have been typed
	sequence          // CSI or SS3, up to its final byte
	trailer           // a known number of bytes after a final byte
	text              // a string sequence such as OSC, which is never wanted
	pasting           // between the marks of a bracketed paste
)

// patience is how long each state waits for more before it gives up.
var patience = [...]time.Duration{
	character:   5 * time.Second,
	escape:      100 * time.Millisecond,
	afterEscape: 3 * time.Second,
	lateOpener:  500 * time.Millisecond,
	sequence:    5 * time.Second,
	trailer:     5 * time.Second,
	text:        time.Second,
	pasting:     3 * time.Second,
}

const (
	ctrlC = ansi.ETX

	// maxSequence is longer than any key, click or size. The rest of a longer
	// sequence is skipped.
	maxSequence = 32

	// bulk is more bytes than typing puts in one read. Only such reads win a
	// state more time, so keys cannot prolong the paste that is eating them.
	bulk = 16
)

// scanner finds where each key, sequence and paste ends. It looks at a byte
// once or twice, and holds a fixed number of them.
type scanner struct {
	emit func(tea.Msg)

	state    state
	deadline time.Time // when to give up on state
	fresh    bool      // whether state began in the current read

	held     [maxSequence]byte
	length   int // of what is being held, which may exceed what held keeps
	expected int // bytes still to come in a trailer
	previous byte
	paste    paste
}

// feed takes the bytes of one read, or none when only time has passed. It asks
// for the time only while something is pending.
func (s *scanner) feed(data []byte, now func() time.Time) {
	s.fresh = false
	if s.state != ground && !now().Before(s.deadline) {
		s.giveUp()
	}
	for _, b := range data {
		s.scan(b)
		s.previous = b
	}
	if s.state != ground && (s.fresh || len(data) >= bulk) {
		s.deadline = now().Add(patience[s.state])
	}
}

// giveUp settles what is held, for want of more.
func (s *scanner) giveUp() {
	was := s.state
	s.enter(ground)
	switch was {
	case escape:
		s.emit(asciiKeys[ansi.ESC])
		s.enter(afterEscape)
	case lateOpener:
		s.emit(asciiKeys[s.held[1]])
	case pasting:
		s.emit(s.paste.finish())
	}
}

func (s *scanner) enter(next state) { s.state, s.fresh = next, true }

func (s *scanner) hold(b byte) {
	if s.length < maxSequence {
		s.held[s.length] = b
	}
	s.length = min(s.length+1, maxSequence+1)
}

func (s *scanner) scan(b byte) {
	switch s.state {
	case ground:
		s.begin(b)
	case character:
		s.scanCharacter(b)
	case escape:
		s.scanEscape(b)
	case afterEscape:
		s.scanAfterEscape(b)
	case lateOpener:
		s.scanLateOpener(b)
	case sequence:
		s.scanSequence(b)
	case trailer:
		s.scanTrailer(b)
	case text:
		s.scanText(b)
	case pasting:
		if ended := s.paste.add(b); ended {
			s.giveUp()
		}
	}
}

// begin drops whatever is held, and takes b as the first byte of something new.
func (s *scanner) begin(b byte) {
	s.state, s.length = ground, 0
	switch {
	case b == ansi.ESC:
		s.hold(b)
		s.enter(escape)
	case b == '\n' && s.previous == '\r': // one Enter, not two
	case b < utf8.RuneSelf:
		s.emit(asciiKeys[b])
	case b >= 0xc2 && b <= 0xf4: // what can start a character in UTF-8
		s.hold(b)
		s.enter(character)
	}
}

func (s *scanner) scanCharacter(b byte) {
	if utf8.RuneStart(b) {
		s.begin(b)
		return
	}
	s.hold(b)
	if held := s.held[:s.length]; utf8.FullRune(held) {
		s.state = ground
		if utf8.Valid(held) {
			s.decode()
		}
	}
}

func (s *scanner) scanEscape(b byte) {
	switch {
	case b == '[' || b == 'O':
		s.hold(b)
		s.enter(sequence)
	case b == ']' || b == 'P' || b == '_':
		s.enter(text)
	case b == '\\': // the end of a string sequence
		s.state = ground
	case s.fresh && wordKeys[b] != 0: // a terminal sends Alt and its key in one piece
		s.state = ground
		s.emit(tea.KeyPressMsg{Code: wordKeys[b], Mod: tea.ModAlt})
	default:
		s.emit(asciiKeys[ansi.ESC])
		s.begin(b)
	}
}

func (s *scanner) scanAfterEscape(b byte) {
	switch b {
	case '[', 'O':
		s.hold(b)
		s.enter(lateOpener)
	case ']':
		s.enter(text)
	default:
		s.begin(b)
	}
}

func (s *scanner) scanLateOpener(b byte) {
	if isPrintable(b) {
		s.enter(sequence)
	} else {
		s.giveUp()
	}
	s.scan(b)
}

func (s *scanner) scanSequence(b byte) {
	if !isPrintable(b) { // so Ctrl-C and Esc always work
		s.begin(b)
		return
	}
	s.hold(b)
	held := s.held[:min(s.length, maxSequence)]
	switch {
	case string(held) == "\x1b[[": // the Linux console's F1 to F5
		s.state, s.expected = trailer, 1
	case string(held) == "\x1b[M": // a click, from a terminal without SGR reports
		s.state, s.expected = trailer, 3
	case string(held) == ansi.BracketedPasteStart:
		s.enter(pasting)
	case b >= '@',
		b == '$' && !bytes.ContainsAny(held, "?;"), // rxvt's shifted keys
		b == ' ' && held[1] == 'O':                 // the keypad's space
		s.decode()
	}
}

func (s *scanner) scanTrailer(b byte) {
	if b < ' ' && b != 0 { // a click beyond column 223 is reported at 0
		s.begin(b)
		return
	}
	s.hold(b)
	s.expected--
	if s.expected == 0 {
		s.decode()
	}
}

// scanText skips a string sequence.
func (s *scanner) scanText(b byte) {
	switch b {
	case ansi.BEL, ansi.CAN, ansi.SUB:
		s.state = ground
	case ansi.ESC, ctrlC:
		s.begin(b)
	}
}

// decode emits the meaning of what is held, which is complete.
func (s *scanner) decode() {
	s.state = ground
	if s.length <= maxSequence {
		decode(s.held[:s.length], s.emit)
	}
}

func isPrintable(b byte) bool { return b >= ' ' && b < ansi.DEL }
