package wire

const (
	// MaxGrace is the longest that a hit waits for a player's step to cross their link.
	MaxGrace = Second / 4
	// PoorRoundTrip is the round trip from which a player is told of it.
	PoorRoundTrip = 3 * Second / 20
)
