package hud

import (
	"slices"

	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// logAndChatPanel shows the log and chat in one column, in the order in which they
// came, with the newest at the bottom. Chat keeps up to half of the rows, so
// that a fight does not sweep it away unread. For the same reason, what a boss says
// stays at the top for a while.
func logAndChatPanel(s *client.State) kit.Panel {
	type version struct {
		log          *client.Log
		chat         *client.Chat
		logged, said int
		speech       client.LogEntry // zero for none
	}
	return memoOf(client.PartLog|client.PartChat, s, func(s *client.State) version {
		v := version{log: &s.Log, chat: &s.Chat, logged: s.Log.Added, said: s.Chat.Added}
		if s.Clock.Before(s.Combat.Speech.Until) {
			v.speech = s.Combat.Speech.LogEntry
		}
		return v
	}, func(c *kit.Canvas, v *version) {
		entries := v.log.Entries[:min(v.log.Lines, len(v.log.Entries))]
		if v.speech.Times == 0 {
			drawLogAndChat(c, entries, v.chat)
			return
		}
		if i := slices.IndexFunc(entries, func(e client.LogEntry) bool { return e.Number <= v.speech.Number }); i >= 0 {
			entries = entries[:i]
		}
		width, height := c.Size()
		rows := min(LogRows(&v.speech, width), height)
		DrawLogEntry(&v.speech, c, 0)
		c.Within(screen.Rect{Y: rows, W: width, H: height - rows}, func(c *kit.Canvas) { drawLogAndChat(c, entries, v.chat) })
	})
}

func drawLogAndChat(c *kit.Canvas, entries []client.LogEntry, chat *client.Chat) {
	width, bottom := c.Size()
	if chat.Added > 0 {
		for y := range bottom {
			c.Button(0, y, width, kit.Command("history"))
		}
	}
	kept := bottom / 2 // rows that the log leaves for older chat
	n := chat.Added - 1
	for height := bottom; bottom > 0; {
		chatIsNewer := n >= chat.Oldest() && (len(entries) == 0 || chat.LoggedBefore(n) >= entries[0].Number)
		switch {
		case chatIsNewer:
			rows := ChatRows(chat.Line(n), width)
			top := max(bottom-rows, 0)
			c.Within(screen.Rect{Y: top, W: width, H: bottom - top}, func(c *kit.Canvas) { DrawChat(chat.Line(n), c, 0) })
			bottom, kept, n = top, kept-rows, n-1
		case len(entries) == 0:
			return
		case bottom < height && chatClaims(chat, n, width, kept, bottom-LogRows(&entries[0], width)):
			entries = nil
		default:
			bottom -= LogRows(&entries[0], width)
			DrawLogEntry(&entries[0], c, bottom)
			entries = entries[1:]
		}
	}
}

// chatClaims reports whether the lines up to n need more than the rows that would be
// left to them, of those that are kept for chat.
func chatClaims(b *client.Chat, n, width, kept, left int) bool {
	needed := 0
	for ; n >= b.Oldest() && needed < kept; n-- {
		needed += ChatRows(b.Line(n), width)
	}
	return needed > 0 && left < min(needed, kept)
}
