package game

import "example.com/undercroft/game/internal/record"

// The history of goods, which an Output has beside the saves that it explains.
type (
	Movement = record.Movement // one item or sum of gold that came to a character, or went
	Cause    = record.Cause    // why it did
)
