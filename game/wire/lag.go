package wire

// MaxGrace is the longest that a hit waits for a player's step to cross their link.
const MaxGrace = Second / 4
