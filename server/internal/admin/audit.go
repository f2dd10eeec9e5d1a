package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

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
	err := cfg.Store.AuditLog().Add(ctx, d)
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
	deeds, err := c.Store.AuditLog().Entries(c.ctx, c.text(0), min(limit, most))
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
