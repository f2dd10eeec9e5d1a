// Undercroft is a real-time multiplayer roguelike, played over SSH. With no
// arguments it runs the server and prints the command to connect with; --help
// lists the rest.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/undercroft/server"
)

// cli is the command line. Each command is a struct with a Run method.
type cli struct {
	Serve    serveCmd    `cmd:"" default:"withargs" help:"Run the server. This is what happens when no command is given."`
	Bench    benchCmd    `cmd:"" help:"Measure a server under a crowd of SSH players."`
	Floor    floorCmd    `cmd:"" name:"bench-floor" hidden:""`
	Content  contentCmd  `cmd:"" help:"Export and check content packs."`
	Simulate simulateCmd `cmd:"" help:"Have bots play a pack in virtual time, and report how each floor went."`
	Backup   backupCmd   `cmd:"" help:"Copy the world into one file. The server may be running."`
	Restore  restoreCmd  `cmd:"" help:"Bring back a world, and its host key, from a backup."`
	Migrate  migrateCmd  `cmd:"" help:"Copy a world into PostgreSQL, for a cluster."`
	Replay   replayCmd   `cmd:"" help:"Run a zone's journal again, and report the first step that differs."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}

const description = `A real-time multiplayer roguelike, played over SSH.

Run it with no arguments, then join from another terminal:

    ssh -p 2222 ada@localhost`

// Exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the process at once

	defaults := server.DefaultConfig()
	parser := kong.Must(&cli{},
		kong.Name("undercroft"),
		kong.Description(description),
		kong.Help(help),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Vars{
			"ssh":             defaults.SSH,
			"http":            defaults.HTTP,
			"data":            defaults.Data,
			"max_per_address": strconv.Itoa(defaults.MaxPerAddress),
			"max_connections": strconv.Itoa(defaults.MaxConnections),
			"max_idle":        defaults.MaxIdle.String(),
		},
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "undercroft: %v (see undercroft --help)\n", err)
		os.Exit(exitUsage)
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "undercroft: %v\n", err)
		os.Exit(exitFailed)
	}
}

// help adds the flags of serve to the first page of help, because they can be
// given without naming that command.
func help(options kong.HelpOptions, asked *kong.Context) error {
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
