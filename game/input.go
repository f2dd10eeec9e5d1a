package game

import "example.com/undercroft/game/wire"

// Input is something from outside that changes a zone. Only the fields that
// Kind names are read.
type Input struct {
	Kind      InputKind
	Who       wire.CharacterID `json:",omitzero"`
	Intent    wire.Intent      `json:",omitzero"`
	Character *Character       `json:",omitzero"`
	Party     *wire.Party      `json:",omitzero"`
	Zone      wire.ZoneID      `json:",omitzero"`
	Letters   []Letter         `json:",omitzero"`
	Parcels   []Parcel         `json:",omitzero"`
	Parcel    *Parcel          `json:",omitzero"`
	Other     wire.CharacterID `json:",omitzero"`
	Edit      *Edit            `json:",omitzero"`
	On        bool             `json:",omitzero"`
	RoundTrip wire.Tick        `json:",omitzero"`
	Graves    []Grave          `json:",omitzero"`
	Day       wire.Day         `json:",omitzero"`
}

// InputKind says what an Input is.
type InputKind string

// The kinds of input.
const (
	// Join brings in Character, as one of Party, over a link of some RoundTrip. If it is
	// here already, its player takes over the body as it stands. Graves has those that
	// it is to find on the floor; in a run, the first to come brings them for all.
	Join InputKind = "join"
	// Act carries out Who's Intent.
	Act InputKind = "act"
	// Drop says that Who's link is lost. The body stays for a while.
	Drop InputKind = "drop"
	// Quit takes Who out at once or, in a fight, is the same as Drop.
	Quit InputKind = "quit"
	// Muster says which Party Who is in; nil is none.
	Muster InputKind = "muster"
	// Exclude says that Who is no longer in Party. If they share a private floor
	// with any of it, they go to another copy.
	Exclude InputKind = "exclude"
	// Follow takes Who to the floor of a party member who is in Zone, if they may go.
	Follow InputKind = "follow"
	// Deliver offers Who some Letters and Parcels from their mailbox. Output.Claimed has those taken.
	Deliver InputKind = "deliver"
	// Post has Who mail a Parcel, of which only the addressee, the gold and the item's id are read.
	// Output.Posted has it as it was sent, or Output.Refusal says why it was not.
	Post InputKind = "post"
	// Propose has Who ask Other to trade. Other is told only if On.
	Propose InputKind = "propose"
	// Challenge has Who ask Other to a duel. Other is told only if On.
	Challenge InputKind = "challenge"
	// Shun ends any trade or duel between Who and Other, and any request for one.
	Shun InputKind = "shun"
	// Change makes an admin's Edit, which may concern Who. Output.Refusal says if it could not.
	Change InputKind = "change"
	// Outage says, by On, whether saving is failing. While it is, whatever needs
	// a save in order to happen is refused.
	Outage InputKind = "outage"
	// Lag says that Who's link takes RoundTrip, there and back. What they could dodge
	// waits that long for their step, up to wire.MaxGrace.
	Lag InputKind = "lag"
	// Stall says, by On, whether Who's link has gone silent. The floor of a run stops
	// for that as for a link that is lost.
	Stall InputKind = "stall"
	// Date says which Day it is. Daily quests that were done on an earlier one can be done
	// again. A zone that is never told renews none.
	Date InputKind = "date"
	// Close says that the zone is about to end. What a party has yet to share out
	// is settled at once, and mailed.
	Close InputKind = "close"
)

// Apply takes one input, between steps, and all that follows from it at once.
// An input that makes no sense does nothing. The Output is valid until the next
// Step or Apply.
func (z *Zone) Apply(in Input) *Output {
	if z.systems.run != nil && in.Kind == Join {
		z.restartIfLapsed()
	}
	s := z.systems
	s.out.Reset()
	e, here := z.stores.Players.ByID[in.Who]
	switch {
	case s.run != nil && z.applyToRun(in, e):
	case in.Kind == Join && in.Character != nil:
		e = s.arrivals.Join(in.Character)
		s.parties.Set(e, in.Party)
		s.links.SetRoundTrip(e, in.RoundTrip)
		s.stones.Place(e, in.Graves)
	case in.Kind == Outage:
		z.stores.Zone.Outage = in.On
	case in.Kind == Date:
		s.quests.SetDay(in.Day)
	case in.Kind == Close:
		s.rolls.SettleAll()
	case in.Kind == Change && in.Edit != nil:
		s.out.Refusal = z.edit(e, in.Edit)
	case !here:
	case in.Kind == Act:
		s.intents.Act(e, in.Intent)
	case in.Kind == Lag:
		s.links.SetRoundTrip(e, in.RoundTrip)
	case in.Kind == Muster:
		s.parties.Set(e, in.Party)
	case in.Kind == Exclude && in.Party != nil:
		s.exits.Exclude(e, in.Party)
	case in.Kind == Follow:
		s.exits.Follow(e, in.Zone)
	case in.Kind == Deliver:
		s.mailboxes.Collect(e, in.Letters, in.Parcels)
	case in.Kind == Post && in.Parcel != nil:
		s.out.Refusal = s.mailboxes.Post(e, *in.Parcel)
	case in.Kind == Propose:
		s.trades.Ask(e, in.Other, in.On)
	case in.Kind == Shun:
		s.trades.Shun(e, in.Other)
		s.challenges.Shun(e, in.Other)
	case in.Kind == Challenge:
		s.challenges.Ask(e, in.Other, in.On)
	case in.Kind == Quit:
		s.departures.Quit(e)
	case in.Kind == Drop:
		s.departures.Linger(e)
	}
	z.stores.World.Dispatch()
	return z.finish()
}
