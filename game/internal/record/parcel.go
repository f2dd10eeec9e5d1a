package record

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/wire"
)

// Parcel is an item, gold or both on the way from one character to another. Its note
// is no business of a zone's, and so is in no replay.
type Parcel struct {
	// ID is new for each sending, and is no item's, since an item may be sent many times.
	ID       wire.ItemID
	From, To wire.CharacterID
	Item     Item // of no Kind if there is none
	Gold     int
}

// Contents is what to call all that is in a parcel, such as "short sword and 12 gold".
func Contents(pack *content.Pack, p Parcel) string {
	switch {
	case p.Item.Kind == "":
		return pack.Words.Textf("{%d gold}", p.Gold)
	case p.Gold == 0:
		return ItemName(pack, p.Item)
	}
	return pack.Words.Textf("%s and {%d gold}", ItemName(pack, p.Item), p.Gold)
}

// Arrival is the line in its holder's history for a parcel that has reached their mailbox.
func (p Parcel) Arrival(returned bool) Movement {
	why := Cause{How: ByParcel, Other: p.From}
	if returned {
		why.What = "returned"
	}
	return Movement{Who: p.To, Change: Mailed, Item: p.Item, Gold: p.Gold, Cause: why}
}
