package tui

import "example.com/undercroft/tui/internal/screen"

// feedPanel shows the log and chat in one column, in the order in which they
// came, with the newest at the bottom. Chat keeps up to half of the rows, so
// that a fight does not sweep it away unread.
func feedPanel() panel {
	type version struct {
		log          *logbook
		chat         *chatbook
		logged, said int
	}
	return shows(func(s *state) version {
		return version{&s.log, &s.chat, s.log.added, s.chat.added}
	}, func(c *canvas, v *version) { drawFeed(c, v.log, v.chat) })
}

func drawFeed(c *canvas, log *logbook, chat *chatbook) {
	width, bottom := c.Size()
	if chat.added > 0 {
		for y := range bottom {
			c.button(0, y, width, commandNamed("history"))
		}
	}
	kept := bottom / 2 // rows that the log leaves for older chat
	entries, n := log.entries[:min(log.lines, len(log.entries))], chat.added-1
	for height := bottom; bottom > 0; {
		chatIsNewer := n >= chat.oldest() && (len(entries) == 0 || chat.logged[n%chatKept] >= entries[0].number)
		switch {
		case chatIsNewer:
			rows := chat.line(n).rows(width)
			top := max(bottom-rows, 0)
			c.within(screen.Rect{Y: top, W: width, H: bottom - top}, func(c *canvas) { chat.line(n).draw(c, 0) })
			bottom, kept, n = top, kept-rows, n-1
		case len(entries) == 0:
			return
		case bottom < height && chat.claims(n, width, kept, bottom-entries[0].rows(width)):
			entries = nil
		default:
			bottom -= entries[0].rows(width)
			entries[0].draw(c, bottom)
			entries = entries[1:]
		}
	}
}

// claims reports whether the lines up to n need more than the rows that would be
// left to them, of those that are kept for chat.
func (b *chatbook) claims(n, width, kept, left int) bool {
	needed := 0
	for ; n >= b.oldest() && needed < kept; n-- {
		needed += b.line(n).rows(width)
	}
	return needed > 0 && left < min(needed, kept)
}
