package tui

import (
	"io"

	"example.com/undercroft/game/wire"
)

// Terminal is the far end of one connection. Everything in it comes from a
// stranger, and Run checks all of it before use.
type Terminal struct {
	// In carries the keys. Run may leave a Read pending when it returns, which
	// the caller ends by closing the connection.
	In io.Reader
	// Out gets one Write for each frame. If the client stops reading, only the
	// caller can free a blocked Write, again by closing the connection.
	Out io.Writer
	// Sync, if not nil, waits until the far end has all that was written to Out.
	Sync func() error

	// Browser says that the far end is the game's web page. Each Write to Out is
	// then one JSON object, and Term and Env mean nothing.
	Browser bool

	// Touch says that the player has a touch screen and the page's buttons, and
	// no keys to be told of.
	Touch bool

	// Watch names a character to start watching on entering the world.
	Watch string

	// Spectate shows Watch's play, or else Recording, in place of the game. Leaving ends Run.
	Spectate  bool
	Recording wire.AskRecording

	// Plain asks for lines of text in place of a picture, for a screen reader.
	Plain bool

	// Console opens the admin console in place of the game. Leaving it ends Run.
	Console bool

	Term    string      // the client's TERM
	Env     []string    // the client's environment, as KEY=value
	Size    Size        // of the window at the start
	Resized <-chan Size // later sizes; may be nil
}

// Size is a window's size in cells.
type Size struct{ Width, Height int }
