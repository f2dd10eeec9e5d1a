// Package tui is the game as a player sees it: one Bubble Tea program for each
// connection. It knows the server only as a [Link], and holds no game rule.
//
// Every message ends in a frame. In a frame each panel reads the little that
// it shows, and draws into the cell grid only if that has changed; the painter
// then sends the cells that differ. Nothing runs between messages, and a timer
// is set only while something on screen counts down or flashes.
//
// In the plain mode a narrator says what has changed, in place of all drawing
// (see plain.go). Dialogs and ledgers need nothing more to be read out.
//
// To add to it, write one file and one line:
//
//   - A panel is a function that reads a comparable value and a function that
//     draws it, joined by shows (see target.go). Its line goes in layout.go.
//   - A screen is a page. Most are a box of Lip Gloss text over the map, made
//     by dialog (see sheet.go). Its line is the command that opens it.
//   - A list of things to choose from and act on is a ledger (see bag.go).
//   - A key, a /command or a menu entry is a line of the table in commands.go,
//     from which the help page and the menu are also made.
//   - Something that a fixture offers is a function in the list in visit.go.
//   - Any panel can show a watched player's view, if wrapped in watched.
//   - A tab of the admin console is a pane, most often a listTab, and its line
//     goes in offeredTabs (see console.go).
//   - Anything drawn becomes clickable through canvas.button.
package tui
