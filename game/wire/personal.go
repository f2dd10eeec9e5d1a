package wire

// Rename gives one of the account's characters another name. Until it is Confirmed a
// Question answers, and nothing changes; then Done does.
type Rename struct {
	Character string // empty for the one being played
	To        string
	Confirmed bool
}

// DeleteCharacter deletes one of the account's characters for good, with all that it has.
// It is answered as Rename is, but by a Farewell if the link was playing that character.
type DeleteCharacter struct {
	Name      string
	Confirmed bool
}

// DeleteAccount deletes the account for good, with its characters, keys and codes. Until it
// is Confirmed a Question answers, and nothing changes; then a Farewell does.
type DeleteAccount struct{ Confirmed bool }

// Question says what a request would do, so that the player can be asked.
type Question struct {
	Text         string // such as "Delete Ada?"
	Consequences []string
}

// AskExport asks for all that the server keeps of the account, and is answered by an Export.
type AskExport struct {
	// Code, if given, names the account in place of the client's key. That does not use it up.
	Code string
}

// Export is one JSON object, in ASCII, with an array for each kind of thing that is kept.
type Export struct{ JSON string }

func (Rename) request()          {}
func (DeleteCharacter) request() {}
func (DeleteAccount) request()   {}
func (AskExport) request()       {}

func (Question) reply() {}
func (Export) reply()   {}
