// Package pages is all that a player can open or ask for: the title, the bag, the
// book, quests, merchants, the party, chat, the account and help.
//
// A page is handed an [Env]: it may read and annotate the client's state, send to
// the server, draw over the map, and open or close a page through the [Shell]. It
// cannot reach the terminal, the layout, the console or the narrator.
//
// A page is one file, and one line of the table in commands.go, from which its key,
// its /command, the help page and the menu are made. Most are a dialog (see sheet.go)
// or a list (see bag.go). What a fixture offers is a function in the list in visit.go.
package pages
