package server

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/tui"
)

// maxCommandHelp bounds the Args and the About of an added command.
const maxCommandHelp = 60

var commandName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,15}$`)

// addedCommand is what the two kinds of command that a program adds have in common.
type addedCommand struct {
	kind, name, args, about string
	runs, builtIn           bool
}

func (c addedCommand) title() string { return fmt.Sprintf("%s command %q", c.kind, c.name) }

func (c Config) addedCommands() (all []addedCommand) {
	for _, a := range c.ChatCommands {
		all = append(all, addedCommand{"chat", a.Name, a.Args, a.About, a.Run != nil, tui.HasCommand(a.Name)})
	}
	for _, a := range c.AdminCommands {
		all = append(all, addedCommand{"admin", a.Name, a.Args, a.About, a.Run != nil, admin.HasCommand(a.Name)})
	}
	return all
}

func (c Config) checkHooks() error {
	for _, subscriber := range c.Subscribers {
		if subscriber == nil {
			return errors.New("one of the subscribers is nil")
		}
	}
	seen := map[string]bool{}
	for _, command := range c.addedCommands() {
		if seen[command.title()] {
			return fmt.Errorf("%s: there are two of that name; rename one", command.title())
		}
		if err := command.check(); err != nil {
			return fmt.Errorf("%s: %w", command.title(), err)
		}
		seen[command.title()] = true
	}
	return nil
}

func (c addedCommand) check() error {
	fits := func(text string) bool {
		return utf8.RuneCountInString(text) <= maxCommandHelp && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
	}
	switch {
	case !commandName.MatchString(c.name):
		return errors.New("a name is up to 16 lower-case letters, digits and -, and starts with a letter")
	case c.builtIn:
		return errors.New("that name is built in; choose another")
	case !c.runs:
		return errors.New("its Run is nil")
	case c.about == "":
		return errors.New("it has no About, for the help")
	case !fits(c.args) || !fits(c.about):
		return fmt.Errorf("its Args and its About must each be one line of up to %d characters", maxCommandHelp)
	}
	return nil
}

// describeHooks lists what the nodes of a cluster must have alike, besides the pack's extensions.
func (c Config) describeHooks() (names []string) {
	for _, command := range c.addedCommands() {
		names = append(names, command.title())
	}
	slices.Sort(names)
	if len(c.Subscribers) > 0 { // or the events of the other nodes would reach nobody
		names = append(names, "subscribers")
	}
	return names
}
