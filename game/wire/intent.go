package wire

// Intent is something that a player wants their character to do. The zone
// decides what comes of it. Only the fields that Kind names are read.
type Intent struct {
	// Seq numbers a client's intents, upwards from 1. View.Answered echoes it.
	Seq    uint32     `json:",omitzero"`
	Kind   IntentKind `json:",omitzero"`
	Dir    Dir        `json:",omitzero"`
	At     Point      `json:",omitzero"`
	Slot   int        `json:",omitzero"`
	Target EntityID   `json:",omitzero"`
	Name   string     `json:",omitzero"` // an id from the pack
	Item   ItemID     `json:",omitzero"`
	Depth  int        `json:",omitzero"`
	Branch string     `json:",omitzero"`
	Amount int        `json:",omitzero"`
	// Fresh says that a Move is no repeat of a held key, so it may lead onto harmful
	// terrain. Without it, the zone judges that by the time since the last.
	Fresh bool `json:",omitzero"`
	// Agreed says that the player has been shown Hiring.Warning, and still wants to Hire.
	Agreed bool `json:",omitzero"`
}

// IntentKind says what an Intent asks for. Replays store these words.
type IntentKind string

// The kinds of intent. Any of them ends a walk in progress.
const (
	Move       IntentKind = "move"        // step in Dir, or attack or use what stands there
	WalkTo     IntentKind = "walk"        // walk to At by the shortest known way, or to the creature there to attack it, or the fixture to use it
	Ascend     IntentKind = "ascend"      // walk to the stairs up and take them
	Descend    IntentKind = "descend"     // walk to the main stairs down, or to the side stairs Name, and take them
	Explore    IntentKind = "explore"     // walk until something appears
	Halt       IntentKind = "halt"        // only stop walking
	Cast       IntentKind = "cast"        // use the ability in Slot, counted from 0
	Target     IntentKind = "target"      // select Target; zero selects nothing
	NextTarget IntentKind = "next-target" // select the next creature or player in sight
	Wake       IntentKind = "wake"        // come back from death
	Use        IntentKind = "use"         // use what is here or next to one: loot, stairs, a fixture, a fallen ally
	SetSlot    IntentKind = "set-slot"    // out of combat, put the ability Name in Slot; if it is in another slot, the two swap
	Travel     IntentKind = "travel"      // beside a shrine, go to the one found at Depth, in Branch
	Rematch    IntentKind = "rematch"     // bring back the floor's boss, once it has been beaten

	UseItem  IntentKind = "use-item"  // wear Item, take it off if it is worn, or consume it
	Quaff    IntentKind = "quaff"     // drink the potion that best fits the wound
	DropItem IntentKind = "drop-item" // leave Item on the ground, for anyone
	Buy      IntentKind = "buy"       // one of the kind Name, beside a merchant
	Sell     IntentKind = "sell"      // Item, beside a merchant
	BuyBack  IntentKind = "buy-back"  // Item of Sheet.Sold, beside a merchant

	SellWorse IntentKind = "sell-worse" // all that is Needless, beside a merchant
	Reroll    IntentKind = "reroll"     // change the affix Name of Item for another, beside a smith

	UseQuick IntentKind = "use-quick" // consume one of what is in the quick Slot, counted from 0
	SetQuick IntentKind = "set-quick" // put the kind of Item in the quick Slot

	Ping     IntentKind = "ping"      // point the target out to the party or, with no target, one's own tile
	PingTile IntentKind = "ping-tile" // point out At, or whoever stands there

	ChangeCalling IntentKind = "change-calling" // to the calling Name, beside a shrine
	ChooseBoon    IntentKind = "choose-boon"    // the boon Name, of Build.Offer
	ForgetBoon    IntentKind = "forget-boon"    // give up the boon Name for a new offer, beside a shrine

	Hire    IntentKind = "hire"    // a companion of the calling Name, on the terms of Sheet.Hiring
	Dismiss IntentKind = "dismiss" // one's companion

	AcceptTrade  IntentKind = "accept-trade"  // with Name, who has asked, or else with View.TradeAsker
	DeclineTrade IntentKind = "decline-trade" // likewise
	OfferItem    IntentKind = "offer-item"    // add Item to one's offer or, if it is there, another of its stack
	WithdrawItem IntentKind = "withdraw-item" // take Item out of it
	OfferGold    IntentKind = "offer-gold"    // make its gold Amount
	ConfirmTrade IntentKind = "confirm-trade" // agree to the offers whose Trade.Revision is Amount
	CancelTrade  IntentKind = "cancel-trade"  // end the trade, or take back a request for one

	AcceptDuel  IntentKind = "accept-duel"  // with Name, who has asked, or else with Duels.Challenger
	DeclineDuel IntentKind = "decline-duel" // likewise
	EndDuel     IntentKind = "end-duel"     // call off one's duels, between blows, and take back a challenge

	GiveUp IntentKind = "give-up" // leave the run for good

	Disturb IntentKind = "disturb" // wake the ghost of the grave that one is on or next to

	Need  IntentKind = "need" // answer the Stake for Item
	Greed IntentKind = "greed"
	Pass  IntentKind = "pass"
	Award IntentKind = "award" // as master looter, give Item to the player Name

	Answer IntentKind = "answer" // make the choice whose Number is Slot, in the Talk whose Turn is Amount

	Accept  IntentKind = "accept" // the quest Name
	Abandon IntentKind = "abandon"
	Track   IntentKind = "track"
)
