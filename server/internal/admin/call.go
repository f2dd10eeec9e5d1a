package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/undercroft/game/wire"
)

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
