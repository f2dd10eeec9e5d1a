package wire

// Marker is a ping: a tile or a creature that the player, or one of their party,
// has pointed out. It shows in sight or not.
type Marker struct {
	From    string   // the player's name
	At      Point    // it follows a creature for as long as that player sees it
	Actor   EntityID // the creature, if the viewer sees it
	Subject string   // the creature's name; empty for a tile
	Until   Tick
}
