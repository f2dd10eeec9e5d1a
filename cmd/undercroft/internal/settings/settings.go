// Package settings gives a command's flags the values that they have in a TOML
// file, and reads secrets from files of their own. It knows the flags only as Kong
// describes them, so a new flag is a new key. It reads files, and changes none.
//
// A flag on the command line beats its variable, which beats the file. A flag NAME
// that has a twin NAME-file is a secret: the two are one setting, and no error
// quotes its value.
package settings

import (
	"fmt"
	"os"
	"slices"

	"github.com/alecthomas/kong"
)

// configFlag is the flag that names the file.
const configFlag = "config"

// source is where a value was given. The greater wins.
type source int

const (
	nowhere source = iota
	inFile
	inVariable
	onCommandLine
)

// Origins has the FILE:LINE of each flag that took its value from the file.
type Origins map[string]string

// resolver is the values that Kong would not find by itself.
type resolver struct {
	command *kong.Context
	file    map[string]entry
	values  map[string]string
	origins Origins
}

// Resolve is for Kong's BeforeResolve hook. The file may have a key for each of
// keys, of which the command takes those that are flags of its own.
func Resolve(command *kong.Context, keys []*kong.Flag) (Origins, error) {
	r := &resolver{command: command, values: map[string]string{}, origins: Origins{}}
	if err := r.takeFile(keys); err != nil {
		return nil, err
	}
	for _, flag := range command.Flags() {
		if twin := named(command.Flags(), flag.Name+secretSuffix); twin != nil {
			if err := r.takeSecret(flag, twin); err != nil {
				return nil, err
			}
		}
	}
	command.AddResolver(kong.ResolverFunc(r.valueOf))
	return r.origins, nil
}

func (r *resolver) takeFile(keys []*kong.Flag) (err error) {
	config := named(r.command.Flags(), configFlag)
	if config == nil || r.text(config) == "" {
		return nil
	}
	r.file, err = readFile(r.text(config), keys)
	if err != nil {
		return err
	}
	for _, flag := range r.command.Flags() {
		if r.source(flag) == inFile {
			r.values[flag.Name] = r.file[flag.Name].text
			r.origins[flag.Name] = r.file[flag.Name].place
		}
	}
	return nil
}

func (r *resolver) valueOf(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	if text, found := r.values[flag.Name]; found {
		return text, nil
	}
	return nil, nil
}

func (r *resolver) source(flag *kong.Flag) source {
	switch {
	case slices.ContainsFunc(r.command.Path, func(step *kong.Path) bool { return step.Flag == flag }):
		return onCommandLine
	case slices.ContainsFunc(flag.Envs, func(name string) bool { return os.Getenv(name) != "" }):
		return inVariable
	case r.file[flag.Name].text != "":
		return inFile
	}
	return nowhere
}

// text is the value of a flag that takes a string.
func (r *resolver) text(flag *kong.Flag) string {
	if text, found := r.values[flag.Name]; found {
		return text
	}
	return fmt.Sprint(r.command.FlagValue(flag))
}

// where names the place in which a flag was given.
func (r *resolver) where(flag *kong.Flag) string {
	switch r.source(flag) {
	case inFile:
		return r.file[flag.Name].place + ": " + flag.Name
	case inVariable:
		return flag.Envs[0]
	}
	return "--" + flag.Name
}

func named(flags []*kong.Flag, name string) *kong.Flag {
	i := slices.IndexFunc(flags, func(flag *kong.Flag) bool { return flag.Name == name })
	if i < 0 {
		return nil
	}
	return flags[i]
}
