package main

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/alecthomas/kong"

	"example.com/undercroft/cmd/undercroft/internal/settings"
)

// configFlag lets a command read the server's settings from a file.
type configFlag struct {
	Config string `env:"UNDERCROFT_CONFIG" placeholder:"FILE" help:"A TOML file with a key for each flag of serve, as in max-idle = \"30m\". Flags and variables beat it."`
}

// BeforeResolve is Kong's hook after reading the environment.
func (c *cli) BeforeResolve(command *kong.Context) (err error) {
	c.origins, err = settings.Resolve(command, command.Model.DefaultCmd.Flags)
	return err
}

// settingError is the server's refusal of the value of one flag.
type settingError interface {
	error
	Flag() string
}

// withOrigin adds to the refusal of a setting the place in a file that it came from.
func (c *cli) withOrigin(err error) error {
	if refused, ok := errors.AsType[settingError](err); ok && c.origins[refused.Flag()] != "" {
		return fmt.Errorf("%s: %w", c.origins[refused.Flag()], err)
	}
	return err
}

var restOfURL = regexp.MustCompile(`://[^\s"]+`)

// withoutURLs is for the refusal of a command line, which may quote a secret that
// was put in the wrong place.
func withoutURLs(text string) string { return restOfURL.ReplaceAllString(text, "://...") }
