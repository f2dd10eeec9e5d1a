package client

import "example.com/undercroft/game/wire"

// PoorRoundTrip is the round trip from which a player is told of it.
const PoorRoundTrip = 3 * wire.Second / 20
