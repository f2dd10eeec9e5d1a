package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// voiceStyle is how one kind of chat line is marked. The marks alone tell them apart.
type voiceStyle struct {
	before, after string // round the name
	ink           *kit.Ink
}

var voiceStyles = [...]voiceStyle{
	client.VoiceNearby:   {"<", "> ", kit.InkPlain},
	client.VoiceParty:    {"[party] <", "> ", kit.InkGood},
	client.VoiceEveryone: {"[all] <", "> ", kit.InkCaution},
	client.VoiceFrom:     {"[from ", "] ", kit.InkSpeech},
	client.VoiceTo:       {"[to ", "] ", kit.InkSpeech},
	client.VoiceNews:     {"* ", "", kit.InkNews},
	client.VoiceRefused:  {"! ", "", kit.InkBad},
}

// VoiceInk is the colour of a kind of chat line.
func VoiceInk(v client.Voice) *kit.Ink { return voiceStyles[v].ink }

// chatIndent starts every row of a line but its first, so that nobody can make
// the rest of theirs pass for someone else's.
const chatIndent = 2

// splitChat parts the text into what follows the name on the first row, and the rest.
func splitChat(l *client.ChatLine, width int) (first, rest string) {
	room := width - len(voiceStyles[l.Voice].before) - screen.Width(l.Name) - len(voiceStyles[l.Voice].after)
	if room < 2 {
		return "", l.Text
	}
	return kit.Wrap(l.Text, room)
}

// ChatRows is how many rows DrawChat takes at a width.
func ChatRows(l *client.ChatLine, width int) int {
	rows := 1
	for _, rest := splitChat(l, width); rest != ""; rows++ {
		_, rest = kit.Wrap(rest, width-chatIndent)
	}
	return rows
}

// DrawChat returns the row after the line. One that runs off the bottom of the
// canvas ends in an ellipsis.
func DrawChat(l *client.ChatLine, c *kit.Canvas, top int) int {
	width, height := c.Size()
	p, in := c.Row(top), voiceStyles[l.Voice].ink
	p.Text(voiceStyles[l.Voice].before, in)
	p.Text(l.Name, in)
	p.Text(voiceStyles[l.Voice].after, in)
	text := l.Text
	for row, rest := splitChat(l, width); ; row, rest = kit.Wrap(text, width-chatIndent) {
		if p.Y == height-1 {
			p.Clipped(text, p.Room(), in)
			return height
		}
		p.Text(row, in)
		text = rest
		if text == "" {
			return p.Y + 1
		}
		p.X, p.Y = chatIndent, p.Y+1
	}
}

// chatPanel writes each line under the last, and scrolls in jumps as the map
// does: a line that scrolls repaints every row, and one that does not, its own.
type chatPanel struct {
	state *client.State
	drawn int // chatbook.added, as of the last frame
	free  int // the first empty row
}

func newChatPanel(s *client.State) kit.Panel { return partial{&chatPanel{state: s}, client.PartChat} }

func (p *chatPanel) Refresh(c *kit.Canvas) {
	book := &p.state.Chat
	if !c.Blank && p.drawn == book.Added {
		return
	}
	width, height := c.Size()
	from, fits := latestChat(book, width, height-p.free)
	switch {
	case c.Blank:
		p.drawn, _ = latestChat(book, width, height)
		p.free = 0
	case !fits || from > p.drawn:
		// All that is new is shown, if there is room, whatever the jump.
		all, _ := latestChat(book, width, height)
		kept, _ := latestChat(book, width, min(height, max(height/2+1, 3)))
		p.drawn, p.free = max(all, min(kept, p.drawn)), 0
	}
	if p.free == 0 {
		c.Reset()
		if book.Added == 0 {
			offerChat(p.state, c)
		}
		for y := range height {
			c.Button(0, y, width, kit.Command("history"))
		}
	}
	for ; p.drawn < book.Added; p.drawn++ {
		p.free = DrawChat(book.Line(p.drawn), c, p.free)
	}
}

// offerChat names the key that opens chat, unless a page has taken it.
func offerChat(s *client.State, c *kit.Canvas) {
	if s.Busy {
		return
	}
	offer := "Enter to chat"
	if s.Dead() {
		offer = FallenChatKey + " to chat"
	}
	offer = c.Wording(offer, "Tap here to chat")
	c.Text(0, 0, offer, kit.InkQuiet.Cell)
	c.Button(0, 0, len(offer), kit.Command("chat"))
}

// latestChat returns the first of the newest lines that fit in so many rows. The very
// newest is always among them, and fits says whether even that one does.
func latestChat(b *client.Chat, width, rows int) (first int, fits bool) {
	for first = b.Added; first > b.Oldest(); first-- {
		rows -= ChatRows(b.Line(first-1), width)
		if rows < 0 {
			break
		}
	}
	if first == b.Added && b.Added > 0 {
		return first - 1, false
	}
	return first, true
}

// FallenChatKey opens chat on the death card, where Enter wakes.
const FallenChatKey = "y"
