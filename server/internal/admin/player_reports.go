package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// The command "reports", on what players say of each other. A wire.Report is something
// else: any command's result.

const (
	closedShown  = 200 // by --all
	earlierShown = 10  // about the same account
	reasonQuoted = 40  // characters, in the reporter's notice
)

// staffAccounts lists the accounts that the keys with a role open.
func (cfg Config) staffAccounts(ctx context.Context) (accounts []store.AccountID, err error) {
	for key := range cfg.Staff.current() {
		id, err := cfg.Store.Keys().Account(ctx, key)
		if err == nil {
			accounts = append(accounts, id)
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	return accounts, nil
}

// readableBy leaves to admins the reports about the staff.
func (cfg Config) readableBy(ctx context.Context, role wire.Role, reports []store.Report) ([]store.Report, error) {
	if role == wire.Admin || len(reports) == 0 {
		return reports, nil
	}
	staff, err := cfg.staffAccounts(ctx)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(reports, func(r store.Report) bool { return slices.Contains(staff, r.AccusedAccount) }), nil
}

// openReports lists those that wait for a role.
func (cfg Config) openReports(ctx context.Context, role wire.Role) ([]store.Report, error) {
	open, err := cfg.Store.Reports().Open(ctx)
	if err != nil {
		return nil, err
	}
	return cfg.readableBy(ctx, role, open)
}

// AlertStaff tells of a new report to those online who may read it. If the store fails,
// they see it at their next login.
func (svc *Service) AlertStaff(ctx context.Context, id int64) {
	ctx, cancel := context.WithTimeout(ctx, statusTimeout)
	defer cancel()
	report, err := svc.cfg.Store.Reports().Find(ctx, id)
	if err != nil {
		return
	}
	least := wire.Admin
	if readable, _ := svc.cfg.readableBy(ctx, wire.Moderator, []store.Report{report}); len(readable) > 0 {
		least = wire.Moderator
	}
	notice := fmt.Sprintf("%s has reported %s. /admin reports opens the queue.", report.Reporter, report.Accused)
	directives(svc.cfg.Bus).Publish(directive{To: recipients{Role: least}, Notice: notice})
}

// MentionReports tells a member of staff how many reports wait, if any do.
func (sess *Session) MentionReports(ctx context.Context) {
	role := sess.member().role
	if role == wire.NoRole {
		return
	}
	if open, _ := sess.service.cfg.openReports(ctx, role); len(open) > 0 { // the console will say if the store fails
		sess.tell(english.Plural(len(open), "report waits", "reports wait") + ". /admin reports opens the queue.")
	}
}

func (c *call) reports() (wire.Report, error) {
	switch {
	case len(c.words) == 0:
		return c.listReports()
	case strings.EqualFold(c.words[0], "close"):
		c.command.effect = mutating
		return c.closeReport()
	case len(c.words) > 1:
		return wire.Report{}, c.usageError("Unexpected %q.", clip(c.words[1], 40))
	}
	return c.readReport()
}

func stateCell(r store.Report) wire.Cell { return textCell(cmp.Or(r.Outcome, "open")) }

func (c *call) listReports() (wire.Report, error) {
	reports, err := c.Store.Reports().Open(c.ctx)
	if _, all := c.flags["all"]; all && err == nil {
		var closed []store.Report
		closed, err = c.Store.Reports().Closed(c.ctx, closedShown)
		reports = append(reports, closed...)
	}
	if err == nil {
		reports, err = c.readableBy(c.ctx, c.by.role, reports)
	}
	t := newTable("reports", "id filed about by reason state lines")
	t.Empty = "No report waits."
	for _, r := range reports {
		t.add(countCell(r.ID), timeCell(r.Filed), optionalCell(r.Accused), optionalCell(r.Reporter), textCell(r.Reason), stateCell(r), countCell(r.Lines))
	}
	return t.report(), err
}

// reportAt finds the report that a word names. One beyond the role is as good as missing.
func (c *call) reportAt(i int) (store.Report, error) {
	id, err := c.idAt(i)
	if err != nil {
		return store.Report{}, err
	}
	var readable []store.Report
	report, err := c.Store.Reports().Find(c.ctx, id)
	if err == nil {
		readable, err = c.readableBy(c.ctx, c.by.role, []store.Report{report})
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && len(readable) == 0 {
		err = refuse(wire.RefusedNoSuchThing, `There is no report %d for you to read. "reports" lists those that wait.`, id)
	}
	return report, err
}

func (c *call) readReport() (wire.Report, error) {
	r, err := c.reportAt(0)
	if err != nil {
		return wire.Report{}, err
	}
	lines, errLines := c.Store.Reports().Lines(c.ctx, r.ID)
	about, errAbout := c.Store.Reports().About(c.ctx, r.AccusedAccount, earlierShown+1)
	flags, errFlags := c.sanctionsCell(r.AccusedAccount)

	chat := newTable("lines", "time channel from accused text")
	chat.Empty = "The reporter had received no chat."
	for _, l := range lines {
		chat.add(timeCell(l.Heard), textCell(string(l.Channel)), textCell(l.Speaker), boolCell(l.Account == r.AccusedAccount), textCell(l.Text))
	}
	others := newTable("others", "id filed by state reason")
	others.Empty = "There is no other report about this account."
	for _, o := range about {
		if o.ID != r.ID {
			others.add(countCell(o.ID), timeCell(o.Filed), optionalCell(o.Reporter), stateCell(o), textCell(o.Reason))
		}
	}
	return wire.Report{Tables: []wire.Table{chat.Table, others.Table}, Figures: []wire.Figure{
		figure("id", countCell(r.ID)), figure("filed", timeCell(r.Filed)), figure("about", optionalCell(r.Accused)),
		figure("flags", flags), figure("by", optionalCell(r.Reporter)),
		figure("reason", textCell(r.Reason)), figure("state", stateCell(r)), figure("closed", timeCell(r.Closed)), figure("closed_by", optionalCell(r.ClosedBy)),
	}}, cmp.Or(errLines, errAbout, errFlags)
}

func (c *call) closeReport() (wire.Report, error) {
	r, err := c.reportAt(1)
	if err != nil {
		return wire.Report{}, err
	}
	answer, outcome := "A moderator has read it, and closed it.", "closed"
	if text := c.text(2); text != "" {
		answer, outcome = "A moderator answers: "+text, "closed: "+text
	}
	err = c.endReport(r, outcome, answer)
	if errors.Is(err, store.ErrNotFound) {
		return wire.Report{}, refuse(wire.RefusedAlready, "Report %d is closed already.", r.ID)
	}
	return done("Report %d is closed, and its reporter will be told.", r.ID), err
}

func (c *call) endReport(r store.Report, outcome, answer string) error {
	notice := fmt.Sprintf(`Thank you for your report, "%s". %s`, clip(r.Reason, reasonQuoted), answer)
	return c.Store.Reports().Close(c.ctx, r.ID, store.Closing{By: c.by.name, Outcome: outcome, Notice: notice})
}

// reportsSettledBy lists the open reports that a sanction closes, which takes --close-reports.
func (c *call) reportsSettledBy(s store.Sanction) ([]store.Report, error) {
	if _, asked := c.flags["close-reports"]; !asked {
		return nil, nil
	}
	if s.Scope != store.OfAccount {
		return nil, c.usageError("--close-reports takes a NAME.")
	}
	open, err := c.openReports(c.ctx, c.by.role)
	return slices.DeleteFunc(open, func(r store.Report) bool { return r.AccusedAccount != recipientsOf(s).Account }), err
}

// settle closes reports by a sanction, and returns a sentence on that to follow another.
func (c *call) settle(reports []store.Report, s store.Sanction) string {
	closed := 0
	for _, r := range reports {
		err := c.endReport(r, participle(s.Penalty), "A moderator has acted on it.")
		if err == nil {
			closed++
		} else if !errors.Is(err, store.ErrNotFound) { // which means that someone else has closed it
			c.Log.Error("a report could not be closed", "report", r.ID, "error", err)
			return " The reports could not all be closed."
		}
	}
	if closed == 0 {
		return ""
	}
	return " " + english.Plural(closed, "report is", "reports are") + " closed."
}
