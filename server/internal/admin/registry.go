package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// command is one entry of the registry. Its usage line is also its grammar: see parse.
type command struct {
	name, args, about string
	role              wire.Role
	effect            effect
	run               func(*call) (wire.Report, error)
}

// effect is what a command does to the server, and so how much care it takes.
type effect uint8

const (
	readOnly    effect = iota
	revealing          // changes nothing, but shows personal data, so its use goes in the audit log
	mutating           // goes in the audit log
	destructive        // and the console asks first
)

func registry() []command {
	const mod, admin = wire.Moderator, wire.Admin
	return []command{
		{"status", "", "show how the server is doing", mod, readOnly, (*call).status},
		{"players", "[SEARCH] [--all]", "list who is online, or with --all the rest too", mod, readOnly, (*call).players},
		{"inspect", "NAME", "show a character, its goods and its account", mod, readOnly, (*call).inspect},
		{"history", "NAME|ID [--limit N]", "list where a character's goods, or one item, came from and went", mod, revealing, (*call).history},
		{"watch", "NAME", "show what a player sees", mod, mutating, (*call).watch},
		{"teleport", "NAME DEPTH|ZONE|NAME [--at X,Y]", "move a player to a floor, or to another player", admin, mutating, (*call).teleport},
		{"give", "NAME ITEM|gold [COUNT]", "hand a player items or gold, or mail them", admin, mutating, (*call).give},
		{"items", "[SEARCH]", "list the ids that give takes", admin, readOnly, (*call).items},
		{"reports", "[close] [ID] [TEXT] [--all]", "list players' reports, read one, or close it", mod, revealing, (*call).reports},
		{"kick", "NAME [REASON]", "disconnect a player, who may come back", mod, destructive, (*call).kick},
		{"mute", "NAME [REASON] [--for TIME] [--close-reports]", "keep an account from chatting, inviting and watching", mod, destructive, (*call).mute},
		{"unmute", "NAME|#ID", "lift a mute", mod, mutating, (*call).unmute},
		{"mutes", "", "list the mutes in force", mod, readOnly, (*call).mutes},
		{"ban", "NAME|KEY|RANGE [REASON] [--for TIME] [--close-reports]", "keep out an account, a key or addresses", mod, destructive, (*call).ban},
		{"unban", "NAME|KEY|RANGE|#ID", "lift a ban", mod, mutating, (*call).unban},
		{"bans", "", "list the bans in force", mod, readOnly, (*call).bans},
		{"rename", "OLD NEW", "give a character another name, and keep the old one from it", mod, destructive, (*call).rename},
		{"recover", "NAME", "make a one-time code for someone who has lost every key", admin, destructive, (*call).recoverAccount},
		{"export", "NAME", "print all that is kept of a person, as JSON", admin, revealing, (*call).export},
		{"erase", "NAME", "delete a person's account, with all its characters, for good", admin, destructive, (*call).erase},
		{"zones", "", "list the zones that are loaded", mod, readOnly, (*call).zones},
		{"map", "ZONE", "draw a zone, and list what stands in it", mod, readOnly, (*call).chart},
		{"events", "ZONE [TOPIC...] [--for TIME]", "collect a zone's raw events for a few seconds", admin, readOnly, (*call).events},
		{"entity", "ZONE ID", "show an entity's components", admin, readOnly, (*call).entity},
		{"spawn", "ZONE|NAME CREATURE [COUNT] [--at X,Y]", "make creatures in a zone, or beside a player", admin, mutating, (*call).spawn},
		{"creatures", "[SEARCH]", "list the ids that spawn takes", admin, readOnly, (*call).creatures},
		{"restart", "ZONE", "make a zone afresh, keeping its players", admin, destructive, (*call).restart},
		{"replay", "ZONE", "save a zone's replay on the server", admin, mutating, (*call).replay},
		{"coverage", "", "count the effects that have run, by kind", admin, readOnly, (*call).coverage},
		{"announce", "TEXT [--at WHEN] [--zone NAME] [--in TIME] [--every TIME]", "tell every player something, now or later", mod, mutating, (*call).announce},
		{"announcements", "[cancel] [ID]", "list the announcements that wait, or cancel one", mod, readOnly, (*call).announcements},
		{"motd", "[TEXT] [--clear]", "show or set the message of the day", mod, mutating, (*call).motd},
		{"rules", "[add|set|remove] [N] [TEXT]", "list the rules; an admin may change them", mod, mutating, (*call).rules},
		{"private", "[on|off] [TEXT] [--keep-players]", "let in only guests; TEXT is for those refused", admin, destructive, (*call).private},
		{"invite", "[TEXT] [--uses N] [--for TIME]", "make a code for a private server; TEXT is a note", admin, mutating, (*call).invite},
		{"uninvite", "ID|CODE [--guests]", "end an invitation; --guests puts out its users", admin, destructive, (*call).uninvite},
		{"invites", "", "list the invitations", admin, readOnly, (*call).invites},
		{"allow", "NAME|KEY [TEXT]", "put an account or a key on a private server's list", admin, mutating, (*call).allow},
		{"disallow", "NAME|KEY|#ID...", "take one off the list", admin, destructive, (*call).disallow},
		{"allowed", "[SEARCH]", "list who may enter a private server", admin, readOnly, (*call).allowed},
		{"maintenance", "on|off [REASON]", "keep out all who have no role, or let them in", admin, destructive, (*call).maintenance},
		{"shutdown", "TIME|now|cancel [REASON]", "stop the server after a countdown", admin, destructive, (*call).shutdown},
		{"reload", "[--switch-pack ID]", "load the content pack again; nobody is dropped", admin, destructive, (*call).reload},
		{"audit", "[SEARCH] [--limit N]", "list what admins have done, the latest first", admin, readOnly, (*call).audit},
		{"whoami", "", "show your key and role", wire.NoRole, readOnly, (*call).whoami},
		{"help", "[COMMAND]", "list these commands", mod, readOnly, (*call).help},
	}
}

func (svc *Service) lookUp(name string) (command, error) {
	all := svc.commands
	if i := slices.IndexFunc(all, func(c command) bool { return strings.EqualFold(c.name, name) }); i >= 0 {
		return all[i], nil
	}
	return command{}, &wire.Refusal{Code: wire.RefusedInvalid, Misuse: true, Reason: fmt.Sprintf(`There is no admin command %q. Try "admin help".`, clip(name, 40))}
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.args) }

// call is one use of a command.
type call struct {
	Config
	arguments
	ctx     context.Context
	session *Session
	by      member
	command command // one with several forms sets its effect to that of the form used
	ask     bool
	secrets []string // words of it that no log may have
	audited []string // the command as the audit log has it
}

// unconfirmed is the error by which a command stops to ask.
type unconfirmed struct{ question string }

func (u unconfirmed) Error() string { return u.question }

// confirm is called by a destructive command when all is checked and nothing is changed yet.
func (c *call) confirm(format string, args ...any) error {
	if c.ask {
		return unconfirmed{sanitize(fmt.Sprintf(format, args...))}
	}
	return nil
}

// Commands lists the commands.
func (sess *Session) Commands() (wire.Manual, error) {
	m, err := sess.authorize(wire.Moderator)
	if err != nil {
		return wire.Manual{}, err
	}
	manual := wire.Manual{Role: m.role}
	for _, c := range sess.service.commands {
		manual.Commands = append(manual.Commands, wire.Usage{Name: c.name, Args: c.args, About: c.about, Role: c.role, Destructive: c.effect == destructive})
	}
	return manual, nil
}

// Run carries out a command, and returns a wire.Report or a wire.Confirmation.
func (sess *Session) Run(ctx context.Context, request wire.Command) (wire.Reply, error) {
	args := asHelp(request.Args)
	cmd, unknown := sess.service.lookUp(args[0])
	if unknown != nil {
		_, err := sess.authorize(wire.Moderator)
		return nil, cmp.Or(err, unknown)
	}
	c := &call{Config: sess.service.cfg, ctx: ctx, session: sess, command: cmd, ask: request.Ask, audited: args}
	var err error
	c.by, err = sess.authorize(cmd.role)
	if err != nil {
		// Strangers are left out, or they could flush the log.
		if c.by.role != wire.NoRole && cmd.effect != readOnly {
			sess.record(ctx, c.by, args, "refused: beyond the role")
		}
		return nil, err
	}
	if err := c.parse(args[1:]); err != nil {
		return nil, err
	}
	report, err := cmd.run(c)
	if u, ok := errors.AsType[unconfirmed](err); ok {
		return wire.Confirmation{Question: u.question}, nil
	}
	recorded := true
	switch {
	case c.command.effect == revealing && err == nil:
		recorded = sess.recordReading(ctx, c.by, args)
	case c.command.effect != readOnly:
		recorded = sess.record(ctx, c.by, c.loggable(c.audited), outcome(report, err))
	}
	if !recorded {
		report.Text += " The audit log could not be written."
	}
	return report, err
}

// asHelp turns the usual ways of asking for help into the command.
func asHelp(args []string) []string {
	asks := func(arg string) bool { return arg == "--help" || arg == "-h" }
	switch {
	case len(args) == 0 || asks(args[0]):
		return []string{"help"}
	case len(args) > 1 && asks(args[1]):
		return []string{"help", args[0]}
	}
	return args
}

func outcome(report wire.Report, err error) string {
	if _, refused := errors.AsType[*wire.Refusal](err); refused {
		return "refused: " + err.Error()
	} else if err != nil {
		return "failed: " + err.Error()
	}
	return cmp.Or(report.Text, "done")
}

const (
	recordWithin = 3 * time.Second
	maxRecorded  = 400 // characters of a command or its outcome
)

// record writes to the audit log, even if the admin has gone meanwhile. A failure
// stops no command: an admin is needed most when the store is in trouble.
func (sess *Session) record(ctx context.Context, by member, args []string, outcome string) bool {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordWithin)
	defer cancel()
	d := store.AuditEntry{
		By: by.name, Key: sess.key, Role: by.role.String(),
		Command: forRecord(strings.Join(args, " ")), Outcome: forRecord(outcome),
	}
	cfg := sess.service.cfg
	cfg.Log.Info("admin command", "by", d.By, "key", d.Key, "addr", sess.addr, "command", d.Command, "outcome", d.Outcome)
	err := cfg.Store.AddAuditEntry(ctx, d)
	if err != nil {
		cfg.Log.Error("the audit log could not be written", "error", err)
	}
	return err == nil
}

func forRecord(text string) string { return clip(account.HideCodes(sanitize(text)), maxRecorded) }

func (c *call) audit() (wire.Report, error) {
	const usual, most = 100, 10_000
	limit, err := c.number(cmp.Or(c.flags["limit"], fmt.Sprint(usual)))
	if err != nil {
		return wire.Report{}, err
	}
	deeds, err := c.Store.AuditEntries(c.ctx, c.text(0), min(limit, most))
	t := newTable("audit", "time by role command outcome key")
	t.Empty = "The audit log has no such entries."
	if c.text(0) == "" {
		t.Empty = "The audit log has no entries yet."
	}
	for _, d := range deeds {
		t.add(timeCell(d.When), textCell(d.By), textCell(d.Role), textCell(d.Command), textCell(d.Outcome), textCell(d.Key))
	}
	return t.report(), err
}

func (c *call) whoami() (wire.Report, error) {
	me := c.session.Credentials()
	return wire.Report{Figures: []wire.Figure{figure("key", optionalCell(me.Key)), figure("role", textCell(me.Role.String()))}}, nil
}

func (c *call) help() (wire.Report, error) {
	shown := c.session.service.commands
	if len(c.words) > 0 {
		one, err := c.session.service.lookUp(c.words[0])
		if err != nil {
			return wire.Report{}, err
		}
		shown = []command{one}
	}
	t := newTable("commands", "command role about")
	for _, cmd := range shown {
		t.add(textCell(cmd.usage()), textCell(cmd.role.String()), textCell(cmd.about))
	}
	report := t.report()
	report.Text = "A ZONE is depth.copy, as in 2.1, or crypt-2.1 in a branch. A TIME is such as 90s, 30m, 12h or 7d.\nA WHEN is such as 18:00 or 2030-01-31T18:00, in UTC unless --zone names another. Scripts may add --json."
	return report, nil
}
