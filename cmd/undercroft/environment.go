package main

import (
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// BeforeReset is Kong's hook ahead of reading the environment. Kong would parse
// every variable that exists, so this unsets those that should have no say: the
// blank ones, and those whose flag is on the command line.
func (*cli) BeforeReset(command *kong.Context) error {
	for _, flag := range command.Flags() {
		given := slices.ContainsFunc(command.Path, func(step *kong.Path) bool { return step.Flag == flag })
		for _, name := range flag.Envs {
			if !given && strings.TrimSpace(os.Getenv(name)) != "" {
				continue
			}
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	return nil
}
