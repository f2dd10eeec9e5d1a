package main

import (
	"context"
	"fmt"

	"example.com/undercroft/server"
)

// migrateCmd copies a world from SQLite into PostgreSQL, while its server is stopped.
type migrateCmd struct {
	DB     string `name:"db" env:"UNDERCROFT_DB" required:"" placeholder:"URL" help:"An empty PostgreSQL database, as postgres://USER:PASSWORD@HOST/DATABASE."`
	DBFile string `env:"UNDERCROFT_DB_FILE" placeholder:"FILE" help:"Read the URL of --db, with its password, from this file."`
	Data   string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default}). It remembers that the world has moved."`
	configFlag
}

func (*migrateCmd) Help() string {
	return `Stop the server first. The world arrives whole, with its host key, or not at all. From then on the data directory refuses to serve or back up its SQLite file.

Example:

    undercroft migrate --db postgres://undercroft@localhost/undercroft`
}

func (c *migrateCmd) Run(ctx context.Context) error {
	characters, err := server.Migrate(ctx, c.Data, c.DB)
	if err != nil {
		return err
	}
	fmt.Printf("Copied the world in %s to PostgreSQL, with its host key. Characters: %d.\n", c.Data, characters)
	fmt.Println("Start each node with the same --db, and with --nats. An admins file is not copied: give each node its own.")
	return nil
}
