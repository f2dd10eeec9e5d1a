package wire

// Talk is where a conversation with a fixture stands. It lasts while the player lives
// and stands beside the speaker. It is never changed once it is in a view.
type Talk struct {
	Speaker EntityID
	// Turn is new each time that the speaker speaks. An Answer names it, so that one
	// which comes late, or twice, does nothing.
	Turn int
	// Topic numbers the part of the conversation, the same for as long as the pack is.
	Topic int
	// Aside says that the talk has left the topic with which it opened.
	Aside   bool `json:",omitzero"`
	Says    string
	Choices []Choice `json:",omitzero"` // none after a last word
}

// Choice is something that a player may answer.
type Choice struct {
	Number int // within its Topic; those that are not offered leave gaps
	Text   string
	Price  string `json:",omitzero"` // what it takes, such as "20 gold, 2 x potion"
	Gold   int    `json:",omitzero"` // the gold in Price
	Locked bool   `json:",omitzero"` // the Price cannot be paid
}

// Day is a UTC day, counted from 1 January 1970.
type Day int
