package sshd

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

const adminCommand = "admin"

// word is a quoted phrase, or else whatever runs to the next space. A client
// joins its arguments without quoting them, so an apostrophe is mostly just that.
var word = regexp.MustCompile(`(--\w+=)?(?:"([^"]*)"|'([^']*)')(?:\s|$)|(\S+)`)

// split turns a command line into words, and takes out --json.
func split(line string) (args []string, asJSON bool) {
	literal := false
	for _, m := range word.FindAllStringSubmatch(line, -1) {
		literal = literal || m[4] == "--"
		if m[4] == "--json" && !literal {
			asJSON = true
		} else {
			args = append(args, strings.Join(m[1:], ""))
		}
	}
	return args, asJSON
}

// runAdmin never asks first: a script means what it says.
func runAdmin(ctx context.Context, link caller, args []string) (answer, error) {
	reply, err := link.Request(ctx, wire.Command{Args: args})
	if err != nil {
		return nil, err
	}
	report := reply.(wire.Report)
	if report.Document != "" {
		return document(report.Document), nil
	}
	return adminOutput(report), nil
}

// adminOutput is the output of an admin command.
type adminOutput wire.Report

func (f adminOutput) print(w io.Writer, _ *wire.Vocabulary) {
	var parts []string
	if f.Text != "" {
		parts = append(parts, f.Text+"\n")
	}
	var figures strings.Builder
	for _, figure := range f.Figures {
		fmt.Fprintf(&figures, "%s\t%s\n", figure.Name, figure.Text)
	}
	if figures.Len() > 0 {
		parts = append(parts, figures.String())
	}
	for _, t := range f.Tables {
		parts = append(parts, tabulate(t))
	}
	fmt.Fprint(w, strings.Join(parts, "\n"))
}

func tabulate(t wire.Table) string {
	if len(t.Rows) == 0 {
		return cmp.Or(t.Empty, "No "+t.Name+".") + "\n"
	}
	var text strings.Builder
	if len(t.Columns) > 1 { // one alone is a picture
		fmt.Fprintln(&text, strings.ToUpper(strings.Join(t.Columns, "\t")))
	}
	for _, row := range t.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell.Text
		}
		fmt.Fprintln(&text, strings.Join(cells, "\t"))
	}
	return text.String()
}

// MarshalJSON gives a table as an array of objects. A report with more to it is
// an object, with a field for each figure and table.
func (f adminOutput) MarshalJSON() ([]byte, error) {
	if len(f.Tables) == 1 && len(f.Figures) == 0 {
		return json.Marshal(records(f.Tables[0]))
	}
	object := map[string]any{}
	if f.Text != "" {
		object["message"] = f.Text
	}
	if f.Undo != nil {
		object["undo"] = f.Undo
	}
	for _, figure := range f.Figures {
		object[figure.Name] = value(figure.Cell)
	}
	for _, t := range f.Tables {
		object[t.Name] = records(t)
	}
	return json.Marshal(object)
}

func records(t wire.Table) []map[string]value {
	all := make([]map[string]value, len(t.Rows))
	for i, row := range t.Rows {
		all[i] = make(map[string]value, len(row))
		for j, cell := range row {
			all[i][t.Columns[j]] = value(cell)
		}
	}
	return all
}

// value is a cell for scripts: lengths of time in seconds, and sizes in bytes.
type value wire.Cell

func (v value) MarshalJSON() ([]byte, error) {
	switch v.Unit {
	case wire.Words:
		return json.Marshal(v.Text)
	case wire.Blank:
		return []byte("null"), nil
	case wire.Truth:
		return json.Marshal(v.Number != 0)
	case wire.Moment:
		return json.Marshal(time.Unix(int64(v.Number), 0).UTC())
	}
	return json.Marshal(v.Number)
}
