// Package console is the admin console. It knows the server's commands by their names
// and the columns of their tables.
//
// It makes requests of the server, and asks three things of its [Host]. It never
// sees the player's state, and borrows from the hud only how tiles and actors look.
//
// A tab is a pane, most often a tableTab, and its line goes in offeredTabs.
package console
