package record

import "example.com/undercroft/game/wire"

// Arrival says where on a floor a character with no position appears.
type Arrival string

// The places to arrive.
const (
	FromAbove  Arrival = ""       // on the stairs up
	FromBelow  Arrival = "below"  // on the stairs down
	AtShrine   Arrival = "shrine" // beside the floor's shrine
	FromBranch Arrival = "branch" // beside the side stairs of the branch just finished
	InPlace    Arrival = "place"  // as near its position as may be, even on a map that has been drawn anew
)

// Chart is what a Character remembers of one floor.
type Chart struct {
	Map  uint32 `json:"map"`  // a checksum of the terrain; the chart is no use on any other
	Seen []byte `json:"seen"` // a bit for each tile, row by row
	// Copy is, for a private floor, the copy that has this map.
	Copy int `json:"copy,omitzero"`
}

// Aura is a lasting effect in a Character.
type Aura struct {
	Ability string    `json:"ability"`
	Kind    string    `json:"kind"`
	Stat    string    `json:"stat,omitzero"`
	Amount  int       `json:"amount,omitzero"`
	Every   wire.Tick `json:"every,omitzero"`
	Left    wire.Tick `json:"left"`
	Harmful bool      `json:"harmful,omitzero"`
	Source  string    `json:"source,omitzero"` // who cast it, such as "a spider"
	Keyword string    `json:"keyword,omitzero"`
}

// Recap is how a dead Character came to die. It is never changed once made.
type Recap struct {
	Killer   string `json:"killer"`
	Blows    []Blow `json:"blows,omitzero"` // the last, oldest first
	GoldLost int    `json:"gold_lost,omitzero"`
}

// Blow is one loss of health in a Recap.
type Blow struct {
	Source  string           `json:"source"`
	Ability string           `json:"ability"`
	Amount  int              `json:"amount"`
	Class   wire.DamageClass `json:"class,omitzero"`
}

// Letter is an item on its way to a character who has no room for it, or is away.
type Letter struct {
	To wire.CharacterID
	// Item has the letter's id. If it has no Kind, the letter holds Gold instead.
	Item Item
	// Gold is, for an item, what a merchant would give for it. A mailbox that
	// overflows sells its oldest letters.
	Gold int
	Note string
}

// Sale is an item that a character has sold, and can buy back from any merchant.
// It is saved with the gold that was paid for it, and the item is nowhere else.
type Sale struct {
	Item Item `json:"item"`
	Paid int  `json:"paid"`
}
