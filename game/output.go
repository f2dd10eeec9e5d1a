package game

import "example.com/undercroft/game/internal/outbox"

// Output is what one Apply or Step has to tell the world outside: whose view is
// stale, events for players, and the records and letters to save.
type Output = outbox.Output

// The parts of an Output.
type (
	Departure     = outbox.Departure     // a player leaving the zone
	EffectRun     = outbox.EffectRun     // one effect of one cast
	Milestone     = outbox.Milestone     // a player's new level, death or win
	MilestoneKind = outbox.MilestoneKind // which of those
	Notice        = outbox.Notice        // an event for one player
	Stale         = outbox.Stale         // a player whose view has changed
)

// The kinds of Milestone.
const (
	Levelled = outbox.Levelled
	Died     = outbox.Died
	Won      = outbox.Won
)
