package sshd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"text/tabwriter"

	"charm.land/ssh"
	"charm.land/wish/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/casts"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/tui"
)

// command is something that "ssh HOST NAME" does, with no need of a terminal.
type command struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Usage is what may follow the name. A command with none takes no arguments.
	Usage string `json:"usage,omitzero"`
	run   func(ctx context.Context, link caller, args []string) (answer, error)
}

// caller is the session of whoever runs a command, and what else a command may use.
type caller struct {
	tui.Link
	addr  netip.Addr
	casts *casts.Exporter
	words *wire.Vocabulary
}

// answer is a command's result. Under --json it is marshalled as it is.
type answer interface {
	// print writes it for people, with tabs between columns.
	print(io.Writer, *wire.Vocabulary)
}

// misuse is a sentence on what is wrong with a command's arguments. Its usage is shown after it.
type misuse string

func (m misuse) Error() string { return string(m) }

func commands() commandList {
	return commandList{
		{"who", "list the players who are online", "", who},
		{"top", "list the best characters and the latest deaths", "", top},
		{"daily", "show today's {delve} and its board, or another board", dailyUsage, daily},
		{"runs", "list a character's latest runs", "NAME", runs},
		{"run", "tell the story of a run", "ID", runAccount},
		{"watch", "with ssh -t: watch a player, or a run's recording", "NAME|ID", watchWithoutTerminal},
		{"rules", "show the server's rules and its message of the day", "", rules},
		{"export", "print all that is kept of your account, as JSON; a guest gives a code", "[CODE]", export},
		{adminCommand, `for staff: see "admin help"; alone, with ssh -t, the console`, "...", runAdmin},
		{"help", "list these commands", "", help},
	}
}

// command runs the session's command, and returns the exit status.
func (s *Server) command(sess ssh.Session, ch *channel) int {
	args, asJSON := split(sess.RawCommand())

	all := commands()
	i := slices.IndexFunc(all, func(c command) bool { return len(args) > 0 && c.Name == args[0] })
	if i < 0 {
		wish.Errorf(sess, "There is no command \"%s\". Try \"help\", or give no command to play.\n", sanitize(sess.RawCommand()))
		return exitUnknown
	}
	within := commandWithin
	if args[0] == adminCommand {
		within = adminWithin
	} else if slices.Contains(args, "--cast") && args[0] == "run" {
		within = casts.Within
	} else if len(args) > 1 && all[i].Usage == "" {
		wish.Errorf(sess, "Unexpected \"%s\". Usage: %s [--json]\n", sanitize(args[1]), all[i].Name)
		return exitUsage
	}

	who := identify(sess, ch)
	if who.UnusableKey {
		wish.Errorln(sess, "This server cannot check your kind of SSH key, so you are a guest. A key from ssh-keygen -t ed25519 works.")
	}
	link := s.Hub.Open(who)
	defer link.Close()
	ctx, cancel := runclock.WithTimeout(ch.ctx, within)
	defer cancel()
	result, err := all[i].run(ctx, caller{link, who.Addr, s.casts, s.Hub.Words()}, args[1:])
	if wrong, ok := errors.AsType[misuse](err); ok {
		wish.Errorf(sess, "%s\nUsage: %s %s [--json]\n", wrong, all[i].Name, all[i].Usage)
		return exitUsage
	}
	if err != nil {
		return s.fail(sess, ch, err)
	}
	if err := render(sess, result, asJSON, s.Hub.Words()); err != nil {
		return exitFailed
	}
	return exitOK
}

// fail tells the client why a command failed, in detail only if the error was
// meant for players.
func (s *Server) fail(sess ssh.Session, ch *channel, err error) int {
	refusal, refused := errors.AsType[*wire.Refusal](err)
	_, dismissed := errors.AsType[*wire.Farewell](err)
	if refused || dismissed {
		wish.Errorln(sess, err)
		if refused && refusal.Misuse {
			return exitUsage
		}
		return exitFailed
	}
	s.log.warn("command failed", "addr", ch.conn.addr, "error", sanitizeError(err.Error()))
	return printFailure(sess)
}

// render sends an answer in one write, and so in few packets.
func render(w io.Writer, result answer, asJSON bool, words *wire.Vocabulary) error {
	if file, ok := result.(io.WriterTo); ok {
		_, err := file.WriteTo(w)
		return err
	}
	if asJSON {
		return json.NewEncoder(w).Encode(result)
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	result.print(table, words)
	table.Flush()
	_, err := io.WriteString(w, text.String())
	return err
}

type commandList []command

func help(_ context.Context, link caller, _ []string) (answer, error) {
	list := commands()
	for i := range list {
		list[i].About = link.words.Text(list[i].About)
	}
	return list, nil
}

func (list commandList) print(w io.Writer, _ *wire.Vocabulary) {
	fmt.Fprint(w, "Connect with no command to play: ssh NAME@HOST\nTo play with a screen reader, in lines of text: ssh -t NAME@HOST plain\n\nCommands, as in ssh HOST COMMAND [--json]:\n")
	for _, c := range list {
		fmt.Fprintf(w, "  %s\t%s\n", strings.TrimSpace(c.Name+" "+c.Usage), c.About)
	}
	fmt.Fprintf(w, "\n%s\n%s\n", boardsHelp, castHelp)
}

type whoList []public.Player

func who(ctx context.Context, link caller, _ []string) (answer, error) {
	roll, err := public.Ask[wire.Roll](ctx, link, wire.Who{})
	return whoList(public.Who(roll)), err
}

func (r whoList) print(w io.Writer, words *wire.Vocabulary) {
	if len(r) == 0 {
		fmt.Fprintln(w, "Nobody is online.")
		return
	}
	fmt.Fprintln(w, words.Text("NAME\t{DEPTH}\tLEVEL"))
	for _, p := range r {
		floor := wire.FloorAddress{Branch: p.Branch, Depth: p.Depth}.String()
		if p.Delving {
			floor += words.Text(" (in {a delve})")
		}
		fmt.Fprintf(w, "%s\t%s\t%d\n", p.Name, floor, p.Level)
	}
}
