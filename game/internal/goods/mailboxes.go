package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// claimsKept is how many collected letters are remembered, which is more than a
// mailbox holds. Until its claim is saved, a letter may be offered again.
const claimsKept = 128

// Mailboxes hands players their mail, and takes their parcels.
type Mailboxes struct {
	Pack     *content.Pack
	Zone     *state.Zone
	Out      *outbox.Outbox
	Healths  state.Healths
	Players  state.Players
	Fixtures state.Fixtures
	Items    state.Items
	Mint     *Mint
	Purses   *Purses
	Bags     *Bags
}

// whyShut says why a player can use no mailbox just now, or is nil.
func (m *Mailboxes) whyShut(e ecs.Entity) *wire.Refusal {
	switch {
	case !m.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.Mailbox }):
		return m.Out.Words.Refusal(wire.RefusedNotBeside, "There is no {mailbox} beside you.")
	case m.Zone.Outage:
		return m.Out.Words.Refusal(wire.RefusedUnavailable, "The {mailbox} is locked while the server cannot save. Try again soon.")
	}
	return nil
}

// Collect hands a player as many of their letters and parcels as fit.
func (m *Mailboxes) Collect(e ecs.Entity, letters []record.Letter, parcels []record.Parcel) {
	if refusal := m.whyShut(e); refusal != nil {
		m.Out.Notify(e, refusal.Line())
		return
	}
	for _, letter := range letters {
		if m.waits(e, letter.To, letter.Item.ID) && m.open(e, letter) {
			m.claim(e, letter.Item.ID)
		}
	}
	for _, parcel := range parcels {
		if m.waits(e, parcel.To, parcel.ID) && m.unpack(e, parcel) {
			m.claim(e, parcel.ID)
		}
	}
}

// waits reports whether some mail is a player's, and not yet collected.
func (m *Mailboxes) waits(e ecs.Entity, to wire.CharacterID, id wire.ItemID) bool {
	p := m.Players.Get(e)
	return to == p.Record.ID && !slices.Contains(p.Claimed, id)
}

func (m *Mailboxes) claim(e ecs.Entity, id wire.ItemID) {
	p := m.Players.Get(e)
	m.Out.Claimed = append(m.Out.Claimed, id)
	p.Claimed = append(p.Claimed[max(0, len(p.Claimed)+1-claimsKept):], id)
}

// open hands a player what is in a letter, if it fits.
func (m *Mailboxes) open(e ecs.Entity, letter record.Letter) (taken bool) {
	why := record.Cause{How: record.Mail}
	switch {
	case letter.Item.Kind == "":
		m.Purses.Add(e, letter.Gold, why)
		m.Out.Tell(e, wire.Good, "You collect {%d gold}.", letter.Gold)
	case !m.fits(e, letter.Item):
		return false
	default:
		m.Bags.Stow(e, m.Mint.admit(letter.Item), why)
		m.Out.Tell(e, wire.Good, "You collect the %s.", record.ItemName(m.Pack, letter.Item))
	}
	return true
}

// fits reports whether a player has room for an item, and tells them if not.
func (m *Mailboxes) fits(e ecs.Entity, item record.Item) bool {
	it := record.Instance(m.Pack, item)
	room := m.Items.HasRoom(e, it)
	if !room {
		m.Out.Refuse(e, wire.RefusedBagFull, "Your {bag} is too full for the %s.", it.Name)
	}
	return room
}
