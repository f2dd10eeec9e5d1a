// Undercroft is a real-time multiplayer roguelike, played over SSH. With no
// arguments it runs the server and prints the command to connect with; --help
// lists the rest.
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"

	"example.com/undercroft/cmd/undercroft/internal/settings"
	"example.com/undercroft/server"
)

// cli is the command line. Each command is a struct with a Run method, and a
// Help method that gives its examples.
type cli struct {
	Serve    serveCmd    `cmd:"" default:"withargs" help:"Run the server. This is what happens when no command is given."`
	Bench    benchCmd    `cmd:"" help:"Measure a server under a crowd of SSH players."`
	Floor    floorCmd    `cmd:"" name:"bench-floor" hidden:""`
	Content  contentCmd  `cmd:"" help:"Start, check and look into content packs."`
	Simulate simulateCmd `cmd:"" help:"Have bots play a pack in virtual time, and report how each floor went."`
	Backup   backupCmd   `cmd:"" help:"Copy the world into one file. The server may be running."`
	Restore  restoreCmd  `cmd:"" help:"Bring back a world, and its host key, from a backup."`
	Migrate  migrateCmd  `cmd:"" help:"Copy a world into PostgreSQL, for a cluster."`
	Forget   forgetCmd   `cmd:"" name:"forget-world" help:"Let a data directory take a new world, or another database."`
	Replay   replayCmd   `cmd:"" help:"Run a zone's journal again, and report the first step that differs."`
	Version  versionCmd  `cmd:"" help:"Print which build this is."`

	Completion completionCmd `cmd:"" help:"Print the script with which bash, zsh or fish completes these commands."`
	Complete   completeCmd   `cmd:"" name:"complete-line" hidden:""`

	PrintVersion versionFlag `name:"version" help:"Print which build this is."`

	origins settings.Origins
}

// Exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	var given cli
	command, err := parserInto(&given).Parse(rewriteHelpArgs(os.Args[1:]))
	if err != nil {
		refused, _ := errors.AsType[*kong.ParseError](err)
		fmt.Fprintf(os.Stderr, "undercroft: %s (see %s)\n", withoutURLs(err.Error()), helpFor(refused))
		os.Exit(exitUsage)
	}
	if err := runUntilStopped(command); err != nil {
		fmt.Fprintf(os.Stderr, "undercroft: %v\n", given.withOrigin(err))
		os.Exit(exitFailed)
	}
}

func parserInto(given *cli) *kong.Kong {
	defaults := server.DefaultConfig()
	return kong.Must(given, append(numbers(),
		kong.Name("undercroft"),
		kong.Description(description),
		kong.Help(printHelp),
		kong.Vars{
			"ssh":             defaults.SSH,
			"http":            defaults.HTTP,
			"data":            defaults.Data,
			"max_per_address": strconv.Itoa(defaults.MaxPerAddress),
			"max_connections": strconv.Itoa(defaults.MaxConnections),
			"max_idle":        defaults.MaxIdle.String(),
			"recordings":      humanize.Bytes(uint64(defaults.Recordings)),
		},
	)...)
}
