package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// Shell is the program that pages are open in.
type Shell interface {
	// Open gives the keys to a page, until Esc or Resume.
	Open(hud.Page)
	// Resume closes whatever is open.
	Resume()
	// Page is the page that has the keys. Each opening has an address of its own.
	Page() *hud.Page
	// Home is the page that Resume returns to.
	Home() hud.Page
	// Interrupted reports whether a page waits for the player to finish typing.
	Interrupted() bool
	// Repeats is the guard against double presses.
	Repeats() *kit.RepeatGuard
	// OpenConsole opens the admin console, and runs a command in it if one is given.
	OpenConsole(line string) tea.Cmd
	// Display applies a choice of colours, characters and mouse from the next frame.
	Display(wire.Display)
	// Repaint sends the whole of the next frame.
	Repaint()
	// Copy offers some lines to the player's clipboard.
	Copy(lines []string)
	// Download has a browser save a file. A terminal cannot.
	Download(name, text string)
}

// Env is all that a page may touch. It is also the [kit.Host] of the pages' widgets.
type Env struct {
	*client.State
	Shell
	// Overrides take the place of the commands of their names, as the plain mode's do.
	Overrides []*Command

	server *client.Server
	floor  *hud.Map

	// These outlast the opening of a page.
	memory        chatMemory
	trading       tradeMemory
	wearing       uint32        // the number of the last intent to wear an upgrade
	savingDisplay bool          // a request is under way, so the next change waits for it
	nextRun       wire.StartRun // what the player has chosen for it
	goAlone       bool          // whether they have chosen to leave their party out of it
	end           *runEnd       // nil until a run has ended
}

// NewEnv is the environment of one connection's pages.
func NewEnv(s *client.State, to *client.Server, floor *hud.Map, in Shell) *Env {
	return &Env{State: s, Shell: in, server: to, floor: floor}
}

// Send passes an intent to the zone.
func (env *Env) Send(intent wire.Intent) { env.server.Send(intent) }

// Press gives the open page a key, a paste or a click.
func (env *Env) Press(msg tea.Msg) tea.Cmd { return env.Page().Update(msg) }

// returning is the action that opens the present page again, as it is now.
func (env *Env) returning() kit.Action {
	if env.View != nil && !env.Busy {
		return kit.Back{}
	}
	page := *env.Page()
	return kit.ActionFunc(func() tea.Cmd {
		env.Open(page)
		return nil
	})
}

// sending is the action that sends an intent.
func (env *Env) sending(intent wire.Intent) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Send(intent)
		return nil
	})
}

// closeAndSend is the action that closes the page, and sends an intent.
func (env *Env) closeAndSend(intent wire.Intent) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Resume()
		env.Send(intent)
		return nil
	})
}

// requestAndLog makes a request that Done answers, and logs a refusal, or else done
// if that is not empty.
func requestAndLog(env *Env, request wire.Request, done string) tea.Cmd {
	return client.Ask(env.server, request, func(wire.Done) tea.Cmd {
		if done != "" {
			env.Inform(done)
		}
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}
