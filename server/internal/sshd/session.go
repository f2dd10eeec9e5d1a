package sshd

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"

	"charm.land/ssh"
	"charm.land/wish/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/tui"
)

// Exit statuses, as a shell would give them.
const (
	exitOK      = 0
	exitFailed  = 1
	exitUsage   = 2
	exitUnknown = 127
)

// middleware runs a session and reports its exit status. It stands in for
// Wish's own Bubble Tea middleware, which would override the program's options.
func (s *Server) middleware(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		if !s.begin() {
			wish.Fatalln(sess, "The server is shutting down.")
			return
		}
		defer s.work.Done()
		status := s.run(sess, sess.Context().(channelContext).channel)
		next(sess)
		_ = sess.Exit(status) // fails only if the client has gone
	}
}

// run plays or runs a command, and returns the exit status.
func (s *Server) run(sess ssh.Session, ch *channel) (status int) {
	vacate, linger := ch.conn.occupy(), startWithin
	defer func() { vacate(linger) }()
	defer func() {
		if r := recover(); r != nil {
			s.log.error("session panicked", "addr", ch.conn.addr, "panic", sanitizeError(fmt.Sprintf("%v\n%s", r, debug.Stack())))
			status = printFailure(sess)
		}
	}()

	if err := ch.conn.permit.FinishHandshake(); err != nil {
		if !s.Hub.Staff(identify(sess, ch).Key) {
			s.log.info("connection refused", "addr", ch.conn.addr, "reason", err)
			wish.Errorf(sess, "Sorry, %v.\n", err)
			return exitFailed
		}
		ch.conn.permit.ForceFinishHandshake()
	}

	asked := strings.TrimSpace(sess.RawCommand())
	pty, _, ok := sess.Pty()
	plain, console, watching := asked == "plain", asked == adminCommand && ok, asksToWatch(asked) && ok
	if asked != "" && !plain && !console && !watching {
		return s.command(sess, ch)
	}
	if !ok {
		wish.Errorln(sess, `The game needs a terminal: connect with "ssh -t", or add the command "help" to see what works without one.`)
		return exitFailed
	}

	who := identify(sess, ch)
	s.log.info("session opened", "addr", who.Addr, "user", sanitize(account.HideCodes(who.User)), "key", who.Key,
		"term", sanitize(pty.Term), "client", sanitize(sess.Context().ClientVersion()))
	link := s.Hub.Open(who)
	defer link.Close()
	if console { // refused here, so that the reason stays on the screen and the status is true
		if _, err := link.Request(ch.ctx, wire.ListCommands{}); err != nil {
			return s.fail(sess, ch, err)
		}
	}
	term := tui.Terminal{
		In:      link.Keyboard(ch),
		Out:     ch, // not sess, which copies each frame twice in search of line feeds
		Sync:    ch.sync,
		Plain:   plain,
		Console: console,
		Term:    pty.Term,
		Env:     sess.Environ(),
		Size:    tui.Size{Width: pty.Window.Width, Height: pty.Window.Height},
		Resized: ch.resized,
	}
	if watching { // refused here, as the console is
		if err := aimTerminal(ch.ctx, link, asked, &term); err != nil {
			return s.fail(sess, ch, err)
		}
	}
	// No scanner asks for the plain mode, and a screen reader needs time.
	doubted := asked == "" && scannersTry(who.User)
	if doubted {
		link.Challenge()
	}
	link.MeasureWith(ch.conn.ping)
	context.AfterFunc(link.Expelled(), func() { s.dropWhenSlow(ch) })
	ch.fullScreen.Store(!term.Plain)
	defer ch.fullScreen.Store(false)
	err := s.Play(ch.ctx, link, term)
	if doubted && !ch.typed.Load() {
		linger = scannerLinger
	}
	if err == nil || ch.ctx.Err() != nil {
		return exitOK
	}
	s.log.error("session failed", "addr", who.Addr, "error", sanitizeError(err.Error()))
	return exitFailed
}

func printFailure(sess ssh.Session) int {
	wish.Errorln(sess, "Something went wrong on the server. Please connect again.")
	return exitFailed
}
