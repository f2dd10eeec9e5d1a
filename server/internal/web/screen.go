package web

import (
	"context"
	"io"
	"strconv"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/web/socket"
	"example.com/undercroft/tui"
)

// maxName is more bytes than any name has.
const maxName = 64

// screen runs the game for the main page. The query describes the window, and
// says what the tab was doing: whom it played and watched, and what chat it kept.
func (s *Server) screen(ctx context.Context, c *socket.Conn) error {
	earlier, err := readKeptChat(ctx, c)
	if err != nil {
		return err
	}
	name := nameIn(c, "name")
	link := s.Hub.Open(session.Identity{User: name, Key: c.Client.Key, Addr: c.Client.Addr, Label: c.Client.Label})
	defer link.Close()
	link.Challenge()
	link.MeasureWith(c.Ping)
	c.ShortenTimeout(ctx, link.Expelled())
	term := terminalOf(ctx, c, link)
	term.Watch = nameIn(c, "watch")
	return tui.Run(ctx, &tabLink{Link: link, page: c, character: name, earlier: earlier}, term)
}

// playback plays a recording for the page of a run. The query describes the window, and
// names the run and perhaps whose recording.
func (s *Server) playback(ctx context.Context, c *socket.Conn) error {
	link := s.open(c.Client)
	defer link.Close()
	c.ShortenTimeout(ctx, link.Expelled())
	term := terminalOf(ctx, c, link)
	term.Spectate, term.Recording = true, wire.AskRecording{Run: wire.RunID(nameIn(c, "run")), Name: nameIn(c, "name")}
	return tui.Run(ctx, link, term)
}

func terminalOf(ctx context.Context, c *socket.Conn, link *session.Session) tui.Terminal {
	// Whatever is no number gets the default size.
	width, _ := strconv.Atoi(c.Query.Get("columns"))
	height, _ := strconv.Atoi(c.Query.Get("rows"))
	return tui.Terminal{
		Browser: true,
		Touch:   c.Query.Get("touch") == "true",
		In:      link.Keyboard(&keyboard{ctx: ctx, conn: c, link: link}),
		Out:     c,
		Sync:    c.Sync,
		Size:    tui.Size{Width: width, Height: height},
	}
}

func nameIn(c *socket.Conn, key string) string {
	name := c.Query.Get(key)
	return name[:min(len(name), maxName)]
}

// keyboard joins the page's messages into one stream. They hold what a terminal
// would send, so both doors share one decoder and its limits.
type keyboard struct {
	ctx    context.Context
	conn   *socket.Conn
	link   *session.Session
	unread []byte
}

func (k *keyboard) Read(p []byte) (n int, err error) {
	for len(k.unread) == 0 {
		k.unread, err = k.conn.Read(k.ctx)
		if err != nil {
			return 0, io.EOF // the socket knows why, and tells the client
		}
		// A page cannot see pings, so it tests a quiet link with an empty message.
		// It also opens with one, which shows that it is no scanner.
		if len(k.unread) == 0 {
			k.link.CancelChallenge()
			if _, err := k.conn.Write([]byte("{}")); err != nil {
				return 0, io.EOF
			}
		}
	}
	n = copy(p, k.unread)
	k.unread = k.unread[n:]
	return n, nil
}
