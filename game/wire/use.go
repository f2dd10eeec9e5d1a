package wire

// UseChoice is what the Use intent would do now. The zone acts on the same choice.
type UseChoice struct {
	Kind    UseKind
	Subject string   // the name of whom or what it would be done to; empty for stairs
	Actor   EntityID // the subject, if it is one of View.Actors
	Side    string   `json:",omitzero"` // as in Exit, for UseStairsDown
	Verb    string   `json:",omitzero"` // such as "open", for UseFixture on one with a Purpose
}

// UseKind is one of the things that Use can mean.
type UseKind string

// The meanings of Use. The zero value is that there is nothing to use.
const (
	UseHelpUp     UseKind = "help_up" // raise a fallen player
	UsePickUp     UseKind = "pick_up" // take all the loot in reach
	UseStairsUp   UseKind = "stairs_up"
	UseStairsDown UseKind = "stairs_down" // from on them or beside them
	UseTalk       UseKind = "talk"
	UseTrade      UseKind = "trade"
	UseRead       UseKind = "read"    // a grave
	UseFixture    UseKind = "fixture" // any other, such as a shrine or a mailbox
)

// Purpose says what a fixture that is worked, and not talked to, is good for.
type Purpose string

// The purposes.
const (
	PurposeChest     Purpose = "chest"     // it holds something for each character
	PurposeKey       Purpose = "key"       // it gives each character a key
	PurposeOffer     Purpose = "offer"     // a character may have one of a room's offers; one of an item has its name
	PurposeMend      Purpose = "mend"      // it closes the wounds of a run
	PurposeMechanism Purpose = "mechanism" // any other, such as a lever
)

// DoorKey opens the Terrain whose Lock is its ID, on the floor where it was found.
type DoorKey struct{ ID, Name string }
