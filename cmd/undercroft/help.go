package main

import (
	"fmt"
	"slices"

	"github.com/alecthomas/kong"
)

const description = `A real-time multiplayer roguelike, played over SSH or in a browser.

Run it with no arguments, then join from another terminal:

    ssh -p 2222 ada@localhost

The exit status is 0 on success, 1 for a failure, and 2 for a command line or config file that cannot be read.`

// printHelp adds the flags of serve to the first page of help, because they can
// be given without naming that command.
func printHelp(options kong.HelpOptions, asked *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, asked); err != nil || asked.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(asked.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	fmt.Fprintln(asked.Stdout)
	return kong.DefaultHelpPrinter(options, serve)
}

// rewriteHelpArgs takes "help COMMAND", which people bring from other programs, for
// what it is called here.
func rewriteHelpArgs(args []string) []string {
	if len(args) > 0 && args[0] == "help" {
		return append(slices.Clone(args[1:]), "--help")
	}
	return args
}

// helpFor names the page of help that bears on a command line that was refused.
func helpFor(refused *kong.ParseError) string {
	if refused == nil || refused.Context.Selected() == nil || refused.Context.Selected() == refused.Context.Model.DefaultCmd {
		return "undercroft --help"
	}
	return refused.Context.Selected().FullPath() + " --help"
}
