package tui

import (
	"slices"

	"example.com/undercroft/tui/internal/narrate"
	"example.com/undercroft/tui/internal/pages"
)

// HasCommand reports whether the client answers a /command itself, in any mode, so that a
// server's command of that name would never be reached.
func HasCommand(name string) bool {
	all := slices.Concat(pages.Commands(), new(narrate.Narrator).Commands())
	return slices.ContainsFunc(all, func(c *pages.Command) bool { return c.Name == name })
}
