package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/term"

	"example.com/undercroft/server"
)

// sqliteFlags is for the commands that read the server's settings to refuse a world
// in PostgreSQL.
type sqliteFlags struct {
	configFlag
	DB     string `env:"UNDERCROFT_DB" hidden:""`
	DBFile string `env:"UNDERCROFT_DB_FILE" hidden:""`
}

// backupCmd copies a world into one file, whether or not its server is running.
type backupCmd struct {
	File string `arg:"" help:"The file to write, which must not exist yet, or - for standard output."`
	Data string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default})."`
	Keep *int   `placeholder:"N" help:"Write a dated backup into the directory that is named in place of a file, restore it on trial, and then delete all but the newest N."`
	sqliteFlags
}

func (*backupCmd) Help() string {
	return `The file holds the SQLite database, the private host key and the admins file. For a world in PostgreSQL, use pg_dump instead.

Examples:

    undercroft backup world.tar.gz
    undercroft backup --data /var/lib/undercroft nightly.tar.gz
    undercroft backup --config /etc/undercroft/undercroft.toml --keep 30 /var/backups/undercroft
    undercroft backup - > world.tar.gz`
}

func (c *backupCmd) Run(ctx context.Context) error {
	if c.DB != "" {
		return inPostgres("backup", "pg_dump")
	}
	if c.Keep != nil {
		return c.rotate(ctx)
	}
	if c.File == standardStream {
		return c.stream(ctx)
	}
	if err := server.Backup(ctx, c.Data, c.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s.\nIt holds the server's host key, so keep it private.\n", c.Data, c.File)
	return nil
}

func (c *backupCmd) rotate(ctx context.Context) error {
	file, deleted, err := addToSeries(ctx, c.Data, c.File, *c.Keep, time.Now())
	if err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s, and checked that it restores. Older backups deleted: %d.\n", c.Data, file, deleted)
	return nil
}

// stream says nothing when it succeeds, as befits a part of a pipeline.
func (c *backupCmd) stream(ctx context.Context) error {
	if term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("a backup is not text; send standard output to a file or a program, or name a file in place of -")
	}
	return server.BackupTo(ctx, c.Data, os.Stdout)
}

// restoreCmd brings back the world in a backup, while its server is stopped.
type restoreCmd struct {
	File string `arg:"" help:"A file that 'undercroft backup' wrote, or - for standard input."`
	Data string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default}). A world that is there is moved aside, not deleted."`
	sqliteFlags
}

func (*restoreCmd) Help() string {
	return `Stop the server first, and run this as the server's user. Nothing changes until the whole backup has been checked. It lists the bans, mutes, revoked keys and roles that it undoes. For a world in PostgreSQL, use pg_restore instead.

Examples:

    undercroft restore world.tar.gz
    undercroft restore --data trial world.tar.gz   # beside the real world`
}

func (c *restoreCmd) Run(ctx context.Context) error {
	if c.DB != "" {
		return inPostgres("restore", "pg_restore")
	}
	backup, name, err := openInput(c.File)
	if err != nil {
		return fmt.Errorf("cannot restore: %w", err)
	}
	defer backup.Close()
	restored, err := server.RestoreFrom(ctx, c.Data, backup)
	if err != nil {
		return fmt.Errorf("cannot restore %s: %w", name, err)
	}
	fmt.Printf("Restored %s to %s.\n", name, c.Data)
	if restored.Replaced != "" {
		fmt.Printf("What it replaced is now in %s.\n", restored.Replaced)
	}
	if len(restored.AccessChanges) > 0 {
		fmt.Println("This changes who may do what. Redo any of it that should stand:")
	}
	for _, change := range restored.AccessChanges {
		fmt.Println("  " + printable(change))
	}
	return nil
}

// inPostgres refuses a command that would work on a SQLite file which the server
// does not use, and so seem to have done its job.
func inPostgres(command, tool string) error {
	return fmt.Errorf("%s is for SQLite, and UNDERCROFT_DB, --db or the config file puts the world in PostgreSQL; use %s, or unset it if you mean the world in the data directory", command, tool)
}
