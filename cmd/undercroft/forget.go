package main

import (
	"fmt"

	"example.com/undercroft/server"
)

// forgetCmd lets a data directory take a new world, or another database.
type forgetCmd struct {
	Data string `env:"UNDERCROFT_DATA" default:"${data}" placeholder:"DIR" help:"The server's data directory (default: ${default})."`
	configFlag
}

func (*forgetCmd) Help() string {
	return `A data directory remembers its world, and refuses a database that is missing, empty, stale or another world's. After this, the next start takes whichever database it is given, or makes a new world. Nothing is deleted.

Example:

    undercroft forget-world --data /var/lib/undercroft`
}

func (c *forgetCmd) Run() error {
	if err := server.ForgetWorld(c.Data); err != nil {
		return err
	}
	fmt.Printf("%s has forgotten its world. The next start takes whichever database it is given, or makes a new world.\n", c.Data)
	return nil
}
