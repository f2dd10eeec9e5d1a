// Package tui is the game as a player sees it: one Bubble Tea program for each
// connection. It knows the server only as a [Link], and decides nothing in the
// game: the zone's view says what a key would do.
//
// This package routes. Its model gives views and events to the client's state,
// gives keys to the open page, and ends every message in a frame. Nothing runs
// between messages, and a timer is set only while something on screen counts down
// or flashes. The rest is under internal, each part importing only those before it:
//
//   - screen and input: the grid of cells with its painters, and the decoding of keys
//   - kit: panels, dialogs, lists, fields and the theme, which know nothing of the game
//   - client: what a client knows, and what it may ask of the link
//   - hud: the play screen, and the layout round any page
//   - pages: all that can be opened, and the table of commands
//   - console and narrate: the admin console, and the plain mode
package tui
