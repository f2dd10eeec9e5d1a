package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/wire"
)

// Item is one item in a Character or a Letter.
type Item struct {
	ID   wire.ItemID `json:"id"`
	Kind string      `json:"kind"`          // its id in the pack
	Worn string      `json:"worn,omitzero"` // the slot; empty in the bag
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

// post mails an item that is nowhere. It leaves the zone for the store.
func (z *Zone) post(to wire.CharacterID, item ecs.Entity, note string) {
	z.out.Letters = append(z.out.Letters, Letter{To: to, Item: *z.items.Get(item), Gold: z.defs.Goods.Worth(z.kindOfItem(item)), Note: note})
	z.world.Despawn(item)
}

// claimsKept is how many collected letters are remembered, which is more than a
// mailbox holds. Until its claim is saved, a letter may be offered again.
const claimsKept = 128

// collect hands a player as many of their letters as fit.
func (z *Zone) collect(e ecs.Entity, letters []Letter) {
	if !z.besideFixture(e, func(f *content.Fixture) bool { return f.Mailbox }) {
		z.tell(e, wire.Refused, "There is no mailbox beside you.")
		return
	}
	if z.state.Outage {
		z.tell(e, wire.Refused, "The mailbox is locked while the server cannot save. Try again soon.")
		return
	}
	p := z.players.Get(e)
	for _, letter := range letters {
		switch kind := z.defs.Items.Get(letter.Item.Kind); {
		case letter.To != p.Record.ID || slices.Contains(p.Claimed, letter.Item.ID):
			continue
		case letter.Item.Kind == "":
			z.purse(e, letter.Gold, "mail")
			z.tell(e, wire.Good, "You collect %d gold.", letter.Gold)
		case !z.hasRoom(e, kind):
			z.tell(e, wire.Refused, "Your bag is too full for the %s.", kind.Name)
			continue
		default:
			item := z.world.Spawn()
			z.items.Add(item, letter.Item)
			z.stow(e, item)
			z.tell(e, wire.Good, "You collect the %s.", z.pack.ItemName(letter.Item.Kind))
		}
		z.out.Claimed = append(z.out.Claimed, letter.Item.ID)
		p.Claimed = append(p.Claimed[max(0, len(p.Claimed)+1-claimsKept):], letter.Item.ID)
	}
}
