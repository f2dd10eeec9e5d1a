package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game"
)

type contentCheckCmd struct {
	Dir    string `arg:"" optional:"" help:"The pack's directory. Without it, the built-in pack is checked."`
	Strict bool   `help:"Exit with status 1 for a warning too."`
	JSON   bool   `help:"Print the problems as JSON."`
}

func (*contentCheckCmd) Help() string {
	return `Each problem is a line with its file, its line number and a mend. The exit status is 1 if there is any.
A warning is of something that loads but cannot work or is never used, such as a quest that nobody can finish
or an item that nothing drops; it leaves the status 0.

Examples:

    undercroft content check mypack
    undercroft content check mypack --strict --json`
}

// checkReport is what a check found, as --json prints it.
type checkReport struct {
	OK       bool           `json:"ok"` // the exit status is 0
	Loads    bool           `json:"loads"`
	Title    string         `json:"title,omitzero"`
	Digest   string         `json:"digest,omitzero"`
	Problems []game.Problem `json:"problems"`
}

func (c *contentCheckCmd) Run(cli *kong.Context) error {
	if err := checkPackDir(cmp.Or(c.Dir, ".")); err != nil && !c.JSON {
		return err
	}
	report := c.check()
	if c.JSON {
		return c.printJSON(cli.Stdout, report)
	}
	var lines strings.Builder
	for _, problem := range report.Problems {
		fmt.Fprintln(&lines, problem)
	}
	if !report.Loads {
		return fmt.Errorf("the pack in %s cannot be used:\n%s", c.Dir, strings.TrimSuffix(lines.String(), "\n"))
	}
	verdict := "No problems"
	if len(report.Problems) > 0 {
		verdict = "It loads, with " + english.Plural(len(report.Problems), "warning", "")
	}
	_, err := fmt.Fprintf(cli.Stdout, "%s%s in %s: %s, digest %.12s.\n", &lines, verdict, cmp.Or(c.Dir, "the built-in pack"), report.Title, report.Digest)
	return cmp.Or(err, c.failure(report))
}

func (c *contentCheckCmd) check() checkReport {
	files := game.DefaultPackFiles()
	if c.Dir != "" {
		files = os.DirFS(c.Dir)
	}
	pack, problems := game.CheckPack(files)
	report := checkReport{Problems: append([]game.Problem{}, problems...)}
	if pack != nil {
		report.OK = !c.Strict || len(problems) == 0
		report.Loads, report.Title, report.Digest = true, pack.Title(), pack.Digest()
	}
	return report
}

func (c *contentCheckCmd) printJSON(out io.Writer, report checkReport) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return cmp.Or(encoder.Encode(report), c.failure(report))
}

// failure is the error that sets the exit status, once a report has been printed.
func (c *contentCheckCmd) failure(report checkReport) error {
	switch {
	case report.OK:
		return nil
	case report.Loads:
		return errors.New("--strict allows no warnings")
	}
	return fmt.Errorf("the pack in %s cannot be used", c.Dir)
}
