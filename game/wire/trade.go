package wire

// AskTrade asks a player in sight to trade, and is answered by Done. The floor then
// says what came of it. Two who ask each other begin at once.
type AskTrade struct{ Name string }

// Trade is an exchange with another player that is being agreed. What is offered
// stays with its owner until both have confirmed.
type Trade struct {
	With string
	// Revision stands for the two offers as they are. ConfirmTrade names it.
	Revision     int
	Mine, Theirs Offer
	Obstacle     string // why it cannot be confirmed as it is; usually empty
}

// Offer is one side of a Trade.
type Offer struct {
	Items     []Item // a stack is one entry
	Gold      int
	Confirmed bool
}

// MaxNote is the longest note in a parcel, in characters.
const MaxNote = 80

// SendParcel mails an item from the bag, some gold or both, to any character. It works
// beside a mailbox, and is answered by the sender's Mailbox.
type SendParcel struct {
	To   string
	Item ItemID
	Gold int
	Note string
}

// Parcel is an item, gold or both that one character has mailed to another.
type Parcel struct {
	ID   ItemID // for Collect; it is not that of the item inside
	What string // such as "short sword and 120 gold"
	// Note is one line with no control characters, but is otherwise whatever the sender
	// typed. In one that is Returned it says why.
	Note     string
	Other    string // the character at the other end; empty if it has been deleted
	Returned bool   // it has come back to its sender
	Days     int    // until it goes back, rounded up; zero if it stays
}

func (AskTrade) request()   {}
func (SendParcel) request() {}
