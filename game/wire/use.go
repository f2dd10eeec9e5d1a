package wire

// UseChoice is what the Use intent would do now. The zone acts on the same choice.
type UseChoice struct {
	Kind    UseKind
	Subject string   // the name of whom or what it would be done to; empty for stairs
	Actor   EntityID // the subject, if it is one of View.Actors
	Side    string   `json:",omitzero"` // as in Exit, for UseStairsDown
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
	UseFixture    UseKind = "fixture" // any other, such as a shrine or a mailbox
)
