// Package tui is the game as a player sees it: one Bubble Tea program for each
// connection. It knows the server only as a Link, and holds no game rule.
package tui

import "context"

// Run plays one connection until the player leaves, the link ends, the input
// ends or ctx is cancelled.
func Run(ctx context.Context, link Link, _ Terminal) error {
	for {
		if _, err := link.Next(ctx); err != nil {
			return err
		}
	}
}
