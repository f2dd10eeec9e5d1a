package main

import (
	"context"
	"fmt"

	"example.com/undercroft/server"
)

// backupCmd copies a world into one file, whether or not its server is running.
type backupCmd struct {
	File string `arg:"" help:"The file to write, which must not exist yet."`
	Data string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default})."`
}

func (c *backupCmd) Run(ctx context.Context) error {
	if err := server.Backup(ctx, c.Data, c.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s.\nIt holds the server's host key, so keep it private.\n", c.Data, c.File)
	return nil
}

// restoreCmd brings back the world in a backup, while its server is stopped.
type restoreCmd struct {
	File string `arg:"" help:"A file that 'undercroft backup' wrote."`
	Data string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default}). A world that is there is moved aside, not deleted."`
}

func (c *restoreCmd) Run(ctx context.Context) error {
	replaced, err := server.Restore(ctx, c.Data, c.File)
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s to %s.\n", c.File, c.Data)
	if replaced != "" {
		fmt.Printf("What it replaced is now in %s.\n", replaced)
	}
	return nil
}
