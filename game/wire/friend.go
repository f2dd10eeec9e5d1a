package wire

import "time"

// Befriend asks a character to be a friend, or agrees if they have asked. With Stop it ends a
// friendship, or turns down or withdraws the question. With no Name it changes nothing.
// A FriendList answers.
type Befriend struct {
	Name string
	Stop bool
}

// FriendList is a character's friends and open questions, by name.
type FriendList struct{ Friends []Friend }

// Friend is one line of a FriendList. Online and Seen are told only to Friends.
type Friend struct {
	Name     string
	Standing FriendStanding
	Online   bool
	Seen     time.Time // when they last played
}

// FriendStanding is how far a friendship has got.
type FriendStanding string

// The standings.
const (
	Friends    FriendStanding = "friend"
	AskedByYou FriendStanding = "asked"
	AskingYou  FriendStanding = "asking"
)

func (Befriend) request() {}
func (FriendList) reply() {}
