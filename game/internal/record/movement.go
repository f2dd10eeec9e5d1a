package record

import "example.com/undercroft/game/wire"

// Movement is one line in the history of a character's goods: an item, a sum of
// gold, or an item and what was paid for it.
type Movement struct {
	Who    wire.CharacterID
	Change Change // of the item, if there is one, and otherwise of the gold
	Item   Item   // of no Kind if there is none
	// Gold is what the purse gained or, below zero, lost. If Mailed, it is what the letter holds.
	Gold  int
	Cause Cause
}

// Change says what a Movement did to a character's goods.
type Change string

// The changes.
const (
	Got     Change = "got"     // into the bag or the purse
	Lost    Change = "lost"    // out of them
	Altered Change = "altered" // the item stays, and is now as given
	Mailed  Change = "mailed"  // into the character's mailbox
)

// Cause says why goods moved.
type Cause struct {
	How   Way              `json:",omitzero"`
	What  string           `json:",omitzero"` // the name of the creature, fixture, quest or the like
	Other wire.CharacterID `json:",omitzero"` // the other character concerned
}

// Way is a word for one way in which goods move. It is stored, and admins read it.
type Way string

// The ways.
const (
	Start     Way = "start"     // a new character's outfit
	Loot      Way = "loot"      // picked up, having never been anyone's
	Roll      Way = "roll"      // won in a party's roll, or given by its master
	Gift      Way = "gift"      // from a fixture, an effect or the staff
	Reward    Way = "quest"     // for a quest
	Prize     Way = "prize"     // for beating a boss
	Payment   Way = "payment"   // taken by an effect, as for a choice in a dialogue
	Purchase  Way = "purchase"  // from a merchant
	Sell      Way = "sale"      // to a merchant, or by a full mailbox
	BuyBack   Way = "buy-back"  // a sale undone
	Reroll    Way = "reroll"    // at a smith's
	Use       Way = "use"       // used up
	Drop      Way = "drop"      // left on the ground
	PickUp    Way = "pick-up"   // of what a player dropped
	Mail      Way = "mail"      // collected from the mailbox
	Trade     Way = "trade"     // with another player
	ByParcel  Way = "parcel"    // sent by one player to another
	Theft     Way = "theft"     // by a creature
	Recovered Way = "recovered" // from a thief
	Death     Way = "death"     // its toll
	Forgot    Way = "forgot"    // the price of giving up a boon
	Hire      Way = "hire"      // the price of a companion
)

// ByStaff is the cause of what a member of the staff gives.
func ByStaff(name string) Cause { return Cause{How: Gift, What: "staff " + name} }

// Petty reports whether a movement is only coins off the ground, which a history adds up.
func (m Movement) Petty() bool { return m.Item.Kind == "" && m.Cause.How == Loot }

// Arrival is the movement of a letter into its mailbox.
func (l Letter) Arrival(why Cause) Movement {
	if l.Item.Kind == "" {
		return Movement{Who: l.To, Change: Mailed, Gold: l.Gold, Cause: why}
	}
	return Movement{Who: l.To, Change: Mailed, Item: l.Item, Cause: why}
}

// Overflow is the movement of a letter's item that a full mailbox sells.
func (l Letter) Overflow() Movement {
	return Movement{Who: l.To, Change: Lost, Item: l.Item, Cause: Cause{How: Sell, What: "full mailbox"}}
}
