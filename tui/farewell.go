package tui

import (
	"context"
	"io"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/pages"
)

// writeFarewell writes the last lines, on a terminal that has been restored. Once
// a code among them is known to have arrived, it tells the server.
func writeFarewell(ctx context.Context, link Link, term Terminal, farewell wire.Farewell, share []string, utf8 bool) {
	text := kit.Sanitize(farewell.Reason) + "\r\n"
	if len(share) > 0 {
		text = joinSafely(share, "\r\n") + "\r\n" + text
	}
	if farewell.Code != "" {
		text += "\r\n    Your code: " + kit.Sanitize(farewell.Code) + "\r\n\r\n" +
			"It brings you back without your SSH key, or links a new one: connect, and\r\n" +
			`choose "` + pages.HaveCharacter + `". It works once. Keep it secret.` + "\r\n"
	}
	if term.Browser {
		text = farewellFrame(farewell, share)
	} else if !utf8 {
		text = asciiOnly(text)
	}
	// These fail when the client has gone, and then its old code must go on working.
	_, err := io.WriteString(term.Out, text)
	if err == nil && farewell.Code != "" && term.Sync != nil {
		err = term.Sync()
	}
	if err != nil || farewell.Code == "" {
		return
	}
	if term.Browser && farewell.Passing { // the page may reconnect before anyone has read it
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), client.RequestTimeout)
	defer cancel()
	_, _ = link.Request(ctx, wire.CodeShown{})
}
