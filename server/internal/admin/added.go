package admin

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
)

// addedWithin is how long a command that the program has added may take.
const addedWithin = time.Minute

// HasCommand reports whether a command is built in.
func HasCommand(name string) bool {
	return slices.ContainsFunc(registry(), func(c command) bool { return c.name == name })
}

// withAdded is the registry, with a row for each of a program's commands.
func withAdded(added []hook.AdminCommand) []command {
	all := registry()
	for _, a := range added {
		row := command{a.Name, a.Args, a.About, wire.Admin, mutating, func(c *call) (wire.Report, error) { return c.runAdded(a) }}
		if a.Role == wire.Moderator {
			row.role = wire.Moderator
		}
		if a.Destructive {
			row.effect = destructive
		}
		all = append(all, row)
	}
	return all
}

func (c *call) runAdded(added hook.AdminCommand) (wire.Report, error) {
	if added.Destructive {
		if err := c.confirm("Run %s?", clip(strings.Join(c.audited, " "), wire.MaxChat)); err != nil {
			return wire.Report{}, err
		}
	}
	given := hook.AdminCall{By: c.by.name, Role: c.by.role, Flags: map[string]string{}}
	for _, word := range c.words {
		given.Words = append(given.Words, sanitize(word))
	}
	for name, value := range c.flags {
		given.Flags[name] = sanitize(value)
	}
	var report wire.Report
	err := c.session.service.callouts.Run(c.ctx, c.session, added.Name, func(ctx context.Context) error {
		own, err := added.Run(ctx, given)
		if err == nil {
			report, err = cleanReport(own)
		}
		return err
	})
	refusal, refused := errors.AsType[*wire.Refusal](err)
	switch {
	case refused && refusal.Misuse:
		return wire.Report{}, c.usageError("%s", refusal.Reason)
	case refused:
		return wire.Report{}, &wire.Refusal{Code: refusal.Code, Reason: sanitizeLines(refusal.Reason)}
	case err != nil:
		return wire.Report{}, err
	}
	return report, nil
}

// cleanReport copies what a program may put in a report, in a form that is safe to show.
func cleanReport(own wire.Report) (wire.Report, error) {
	report := wire.Report{Text: sanitizeLines(own.Text)}
	for _, f := range own.Figures {
		report.Figures = append(report.Figures, figure(sanitize(f.Name), cleanCell(f.Cell)))
	}
	for _, t := range own.Tables {
		clean := table{wire.Table{Name: sanitize(t.Name), Empty: sanitize(t.Empty)}}
		for _, column := range t.Columns {
			clean.Columns = append(clean.Columns, sanitize(column))
		}
		for i, row := range t.Rows {
			if len(row) != len(t.Columns) || len(row) == 0 {
				return wire.Report{}, fmt.Errorf("row %d of the table %q has %d cells, for %d columns", i, t.Name, len(row), len(t.Columns))
			}
			cells := make([]wire.Cell, len(row))
			for j, cell := range row {
				cells[j] = cleanCell(cell)
			}
			clean.add(cells...)
		}
		report.Tables = append(report.Tables, clean.Table)
	}
	return report, nil
}

func cleanCell(cell wire.Cell) wire.Cell {
	if math.IsNaN(cell.Number) || math.IsInf(cell.Number, 0) { // which JSON cannot say
		return blankCell
	}
	cell.Text = sanitize(cell.Text)
	return cell
}
