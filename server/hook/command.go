package hook

import (
	"context"

	"example.com/undercroft/game/wire"
)

// ChatCommand is a /command for players, at every door. It counts as a line of chat: it is
// within the same limits, and the muted cannot use it.
type ChatCommand struct {
	Name  string // up to 16 lower-case letters, digits and -, without the slash
	Args  string // what may follow, for the help, as in "[SIDES]"
	About string // for the help; Args and About hold up to 60 characters each

	// Run is called on the node that has the player's connection, for many players at once,
	// and has five seconds. A *wire.Refusal is shown to the player, with the usage if it is a
	// Misuse. Any other error, or a panic, is logged, and they learn only that it failed.
	Run func(ctx context.Context, call ChatCall) (ChatReply, error)
}

// ChatCall is one use of a ChatCommand.
type ChatCall struct {
	Player Player
	Text   string // what was typed after the name
}

// ChatReply is what comes of a ChatCommand. It is cleaned and cut as chat is.
type ChatReply struct {
	// Text is for the caller alone, and may have up to 8 lines.
	Text string
	// Aloud is told after the caller's name, as in "rolls 4.", to the caller and to those
	// nearby who do not ignore them. It shows as news, which no player can type.
	Aloud string
}

// AdminCommand is a command for "ssh HOST admin" and the console. Each use is in the audit log.
type AdminCommand struct {
	Name string // like a ChatCommand's
	// Args is its usage and its grammar, as in "NAME [TEXT] [--for TIME] [--quiet]". Brackets mark
	// what may be left out, as every option may. A last TEXT, REASON, SEARCH or WORD... takes all
	// the words that are left.
	Args        string
	About       string
	Role        wire.Role // wire.Moderator lets moderators run it too; otherwise it is for admins
	Destructive bool      // the console asks first

	// Run is called on the node that has the admin's connection, and has a minute. Its errors are
	// treated as a ChatCommand's are. Of the report it may fill in Text, Figures and Tables,
	// which --json gives as JSON.
	Run func(ctx context.Context, call AdminCall) (wire.Report, error)
}

// AdminCall is one use of an AdminCommand, which fits its Args.
type AdminCall struct {
	By    string // as the audit log names them
	Role  wire.Role
	Words []string
	Flags map[string]string // those that were given, by name without the dashes
}
