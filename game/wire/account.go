package wire

import "time"

// Hello is a client's first request, answered by a Greeting. It changes nothing.
type Hello struct{}

// Greeting says what a client's first screen should offer.
type Greeting struct {
	Title   string // the game's name, from the pack
	Tagline string
	Picture string      `json:",omitzero"` // rows of text for the first screen, if the pack has its own
	Words   *Vocabulary `json:",omitzero"`
	Online  int
	HasKey  bool // whether the client proved an SSH key

	Characters []Profile // the account's, the last played first; none for a stranger
	Named      string    // the one of them that the SSH user name picks, if any
	Full       bool      // whether the account has no room for another
	Settings   Settings  // the account's, or those that a new one will have

	Suggested string // a free name: the SSH user name if that will do
	Note      string // why it would not do, if so
	// Claimed says that a stranger's user name is a character's. It may be their
	// own, behind another key, so a client must not make a new one unasked.
	Claimed bool
	// Revoked says that a stranger's key opened an account until it was revoked.
	Revoked bool
	// UnusableKey says that a guest offered an SSH key that the server cannot check.
	UnusableKey bool

	Merge *MergeOffer // nil unless a code has led from one account to another

	Daily *Daily // nil if the pack has no runs

	Motd     string `json:",omitzero"` // the message of the day
	HasRules bool   `json:",omitzero"` // whether AskRules would list any
	// Private, if it is not empty, says that the server is private, and how to get in. The
	// client has yet to, so the Greeting says nothing of the world, and little but Redeem works.
	Private string `json:",omitzero"`

	Commands []ChatCommand `json:",omitzero"` // that UseCommand runs
}

// MergeOffer is a question for a client that has opened two accounts.
type MergeOffer struct {
	Characters []Profile // of the account that the client had before it gave the code
	Obstacle   string    // why the two cannot be merged, if so
}

// Merge accepts a MergeOffer. The two accounts become one for good, with the
// characters, keys, codes, settings, ignores and mutes of both. A new Greeting
// answers.
type Merge struct{}

// Profile is one character of an account.
type Profile struct {
	Name         string
	Depth, Level int
	Online       bool
	Branch       string `json:",omitzero"`
	Run          RunID  `json:",omitzero"` // the one under way, which Play resumes
}

// Floor is the floor on which the character was saved.
func (p Profile) Floor() FloorAddress { return FloorAddress{Branch: p.Branch, Depth: p.Depth} }

// Create makes a character and enters the world with it. Done answers, and
// views follow.
type Create struct{ Name string }

// Play enters the world with one of the account's characters, taking over from
// any other link that plays it. Done answers, and views follow.
type Play struct{ Name string }

// Redeem opens the account that a code belongs to, and links the client's key
// to it if that key has no account yet. The code then works for nobody else. A
// new Greeting answers. The code may also be an invitation to a private server.
type Redeem struct{ Code string }

// AskCode asks for a code that opens the account, and is answered by a Code.
type AskCode struct{}

// Code is a secret that opens an account.
type Code struct{ Text string }

// CodeShown says that the last code given, by a Code or a Farewell, has reached
// the player's screen, which ends the codes that have been used. Done answers,
// even on a link that has had its Farewell.
type CodeShown struct{}

// ListKeys asks for the account's SSH keys, and is answered by a Keyring.
type ListKeys struct{}

// Keyring lists an account's keys, the oldest first.
type Keyring struct{ Keys []Key }

// Key is an SSH key, a browser's cookie or a program's token that opens an account.
type Key struct {
	Fingerprint string
	Added, Used time.Time
	Current     bool   // whether this link proved it
	Label       string // what last used it, such as "Firefox on Linux"
}

// Revoke removes a key from the account, and ends its links. Whoever had the
// key could have asked for codes, so it also ends every link that rests on a
// code alone, and every code but the last that this link was given. Done answers.
type Revoke struct{ Fingerprint string }

func (Hello) request()     {}
func (Create) request()    {}
func (Play) request()      {}
func (Redeem) request()    {}
func (Merge) request()     {}
func (AskCode) request()   {}
func (CodeShown) request() {}
func (ListKeys) request()  {}
func (Revoke) request()    {}

func (Greeting) reply() {}
func (Code) reply()     {}
func (Keyring) reply()  {}
