package web

import (
	"context"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/web/socket"
	"example.com/undercroft/tui"
)

// Limits on the chat that a page hands back.
const (
	maxKeptLines = 100
	maxKeptBytes = 1536 // of one line, which is more than the longest needs
)

// tabLink lets a browser's tab keep its chat from one connection to the next.
// The tab gets a copy of each line, and hands the latest back when it connects.
// They are shown to nobody else, so it does not matter what it makes up.
type tabLink struct {
	tui.Link
	page      io.Writer
	character string       // who heard the earlier lines
	earlier   []wire.Event // until they have been shown
}

// readKeptChat reads as many lines as the query says that the page opens with.
// One that makes no sense is left out, since the page would send it every time.
func readKeptChat(ctx context.Context, c *socket.Conn) ([]wire.Event, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, requestWithin, socket.ErrGone)
	defer cancel()
	count, _ := strconv.Atoi(c.Query.Get("chat")) // whatever is no number means none
	var lines []wire.Event
	for range min(count, maxKeptLines) {
		message, err := c.Read(ctx)
		if err != nil {
			return nil, err
		}
		var line wire.Chat
		if len(message) <= maxKeptBytes && json.Unmarshal(message, &line) == nil {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// Next implements tui.Link. The earlier lines come with the first view, which
// says whose they are.
func (l *tabLink) Next(ctx context.Context) (wire.Update, error) {
	update, err := l.Link.Next(ctx)
	if err != nil {
		return update, err
	}
	l.copyChat(update.Events)
	if update.View != nil && l.earlier != nil {
		if strings.EqualFold(update.View.Self.Name, l.character) {
			update.Events = slices.Concat(l.earlier, update.Events)
		}
		l.earlier = nil
	}
	return update, nil
}

func (l *tabLink) copyChat(events []wire.Event) {
	var lines []wire.Chat
	for _, event := range events {
		if line, is := event.(wire.Chat); is {
			lines = append(lines, line)
		}
	}
	if len(lines) > 0 {
		message, _ := json.Marshal(map[string][]wire.Chat{"chat": lines}) // strings cannot fail
		_, _ = l.page.Write(message)                                      // a failure ends the connection by itself
	}
}
