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

// Mailboxes hands players their letters.
type Mailboxes struct {
	Pack     *content.Pack
	Zone     *state.Zone
	Out      *outbox.Outbox
	Players  state.Players
	Fixtures state.Fixtures
	Items    state.Items
	Mint     *Mint
	Purses   *Purses
	Bags     *Bags
}

// Collect hands a player as many of their letters as fit.
func (m *Mailboxes) Collect(e ecs.Entity, letters []record.Letter) {
	if !m.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.Mailbox }) {
		m.Out.Refuse(e, "There is no mailbox beside you.")
		return
	}
	if m.Zone.Outage {
		m.Out.Refuse(e, "The mailbox is locked while the server cannot save. Try again soon.")
		return
	}
	p := m.Players.Get(e)
	for _, letter := range letters {
		switch it := record.Instance(m.Pack, letter.Item); {
		case letter.To != p.Record.ID || slices.Contains(p.Claimed, letter.Item.ID):
			continue
		case letter.Item.Kind == "":
			m.Purses.Add(e, letter.Gold, record.Cause{How: record.Mail})
			m.Out.Tell(e, wire.Good, "You collect %d gold.", letter.Gold)
		case !m.Items.HasRoom(e, it):
			m.Out.Refuse(e, "Your bag is too full for the %s.", it.Name)
			continue
		default:
			m.Bags.Stow(e, m.Mint.admit(letter.Item), record.Cause{How: record.Mail})
			m.Out.Tell(e, wire.Good, "You collect the %s.", record.ItemName(m.Pack, letter.Item))
		}
		m.Out.Claimed = append(m.Out.Claimed, letter.Item.ID)
		p.Claimed = append(p.Claimed[max(0, len(p.Claimed)+1-claimsKept):], letter.Item.ID)
	}
}
