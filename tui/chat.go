package tui

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// chatKept is how many lines of chat can be read again.
const chatKept = 100

// chatIndent starts every row of a line but its first, so that nobody can make
// the rest of theirs pass for someone else's.
const chatIndent = 2

// voice is how one kind of chat line is marked. The marks alone tell them apart.
type voice struct {
	before, after string // round the name
	ink           *ink
}

var (
	voiceNearby   = &voice{"<", "> ", inkPlain}
	voiceParty    = &voice{"[party] <", "> ", inkGood}
	voiceEveryone = &voice{"[all] <", "> ", inkCaution}
	voiceFrom     = &voice{"[from ", "] ", inkSpeech}
	voiceTo       = &voice{"[to ", "] ", inkSpeech}
	voiceNews     = &voice{"* ", "", inkNews}
	voiceRefused  = &voice{"! ", "", inkBad}
)

type chatLine struct {
	voice      *voice
	name, text string
}

// chatbook keeps the latest lines of chat, numbered from the first ever.
type chatbook struct {
	ring  [chatKept]chatLine
	added int
	// logged has, for each line of the ring, how many the log had been given by then.
	logged [chatKept]int
}

func (b *chatbook) line(n int) *chatLine { return &b.ring[n%chatKept] }

func (b *chatbook) oldest() int { return max(0, b.added-chatKept) }

// hear takes a line from the server.
func (m *model) hear(chat wire.Chat) {
	line := chatLine{voiceNews, chat.From, chat.Text}
	switch chat.Channel {
	case wire.Nearby:
		line.voice = voiceNearby
	case wire.ToParty:
		line.voice = voiceParty
	case wire.Everyone:
		line.voice = voiceEveryone
	case wire.Whisper:
		if m.view != nil && chat.From == m.view.Self.Name {
			line.voice, line.name = voiceTo, chat.To
		} else {
			line.voice, m.talk.replyTo = voiceFrom, chat.From
		}
	case wire.News:
		line.name = ""
	}
	m.addChat(line)
}

func (m *model) addChat(line chatLine) {
	if m.chat.added == 0 {
		m.layout = nil // a small layout lends the log's rows to chat only from now
	}
	*m.chat.line(m.chat.added) = line
	m.chat.logged[m.chat.added%chatKept] = m.log.added
	m.chat.added++
}

// split parts the text into what follows the name on the first row, and the rest.
func (l *chatLine) split(width int) (first, rest string) {
	room := width - len(l.voice.before) - screen.Width(l.name) - len(l.voice.after)
	if room < 2 {
		return "", l.text
	}
	return wrap(l.text, room)
}

func (l *chatLine) rows(width int) int {
	rows := 1
	for _, rest := l.split(width); rest != ""; rows++ {
		_, rest = wrap(rest, width-chatIndent)
	}
	return rows
}

// draw returns the row after the line. One that runs off the bottom of the
// canvas ends in an ellipsis.
func (l *chatLine) draw(c *canvas, top int) int {
	width, height := c.Size()
	p, in := c.row(top), l.voice.ink
	p.text(l.voice.before, in)
	p.text(l.name, in)
	p.text(l.voice.after, in)
	text := l.text
	for row, rest := l.split(width); ; row, rest = wrap(text, width-chatIndent) {
		if p.y == height-1 {
			p.clipped(text, p.room(), in)
			return height
		}
		p.text(row, in)
		if text = rest; text == "" {
			return p.y + 1
		}
		p.x, p.y = chatIndent, p.y+1
	}
}

// chatPanel writes each line under the last, and scrolls in jumps as the map
// does: a line that scrolls repaints every row, and one that does not, its own.
type chatPanel struct {
	drawn int // chatbook.added, as of the last frame
	free  int // the first empty row
}

func (p *chatPanel) refresh(s *state, c *canvas) {
	book := &s.chat
	if !c.blank && p.drawn == book.added {
		return
	}
	width, height := c.Size()
	from, fits := book.latest(width, height-p.free)
	switch {
	case c.blank:
		p.drawn, _ = book.latest(width, height)
		p.free = 0
	case !fits || from > p.drawn:
		// All that is new is shown, if there is room, whatever the jump.
		all, _ := book.latest(width, height)
		kept, _ := book.latest(width, min(height, max(height/2+1, 3)))
		p.drawn, p.free = max(all, min(kept, p.drawn)), 0
	}
	if p.free == 0 {
		c.wipe()
		if book.added == 0 {
			offerChat(s, c)
		}
		for y := range height {
			c.button(0, y, width, commandNamed("history"))
		}
	}
	for ; p.drawn < book.added; p.drawn++ {
		p.free = book.line(p.drawn).draw(c, p.free)
	}
}

// offerChat names the key that opens chat, unless a page has taken it.
func offerChat(s *state, c *canvas) {
	if s.busy {
		return
	}
	offer := "Enter to chat"
	if s.dead() {
		offer = fallenChatKey + " to chat"
	}
	offer = c.worded(offer, "Tap here to chat")
	c.Text(0, 0, offer, inkQuiet.cell)
	c.button(0, 0, len(offer), commandNamed("chat"))
}

// latest returns the first of the newest lines that fit in so many rows. The very
// newest is always among them, and fits says whether even that one does.
func (b *chatbook) latest(width, rows int) (first int, fits bool) {
	for first = b.added; first > b.oldest(); first-- {
		if rows -= b.line(first - 1).rows(width); rows < 0 {
			break
		}
	}
	if first == b.added && b.added > 0 {
		return first - 1, false
	}
	return first, true
}
