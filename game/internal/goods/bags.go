package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Vitals works out a fighter's stats.
type Vitals interface {
	Recompute(e ecs.Entity)
}

// Bags puts items into players' bags, and takes them out.
type Bags struct {
	Rules   *loot.Rules
	World   *ecs.World
	Out     *outbox.Outbox
	Players state.Players
	Items   state.Items
	Mint    *Mint
	Vitals  Vitals
	Quick   *QuickSlots
	Ground  *Ground
}

// Find is one of a player's items. If they do not have it, it tells them.
func (b *Bags) Find(e ecs.Entity, id wire.ItemID) (ecs.Entity, bool) {
	item := b.Items.Find(e, id)
	if item == 0 {
		b.Out.Refuse(e, wire.RefusedNotHeld, "You no longer have that.")
	}
	return item, item != 0
}

// Stow puts an item that is nowhere into a player's bag.
func (b *Bags) Stow(e, item ecs.Entity, why record.Cause) {
	b.Items.Get(item).Worn = ""
	state.Adopt(b.World, e, item)
	b.Quick.Fill(e)
	b.moved(e, item, record.Got, why)
}

// take takes an item from its carrier, and leaves it nowhere.
func (b *Bags) take(e, item ecs.Entity, why record.Cause) {
	wasWorn := b.Items.Worn(item)
	b.Items.Get(item).Worn = ""
	b.World.Unlink(e, item)
	b.moved(e, item, record.Lost, why)
	if wasWorn {
		b.Vitals.Recompute(e)
	}
}

// alter makes one of a player's items into another with the same id.
func (b *Bags) alter(e, item ecs.Entity, into record.Item, why record.Cause) {
	b.Items.Put(item, into)
	b.moved(e, item, record.Altered, why)
}

// moved has a change to a player's items saved, together with its cause.
func (b *Bags) moved(e, item ecs.Entity, change record.Change, why record.Cause) {
	b.Out.Moved(record.Movement{Who: b.Players.Record(e).ID, Change: change, Item: b.Items.Get(item).Item, Cause: why})
	b.Out.Save(e)
}

// Give makes an item for a player.
func (b *Bags) Give(e ecs.Entity, kind string, why record.Cause) {
	b.give(e, record.Item{Kind: kind}, why)
}

func (b *Bags) give(e ecs.Entity, made record.Item, why record.Cause) {
	item := b.Mint.Make(made)
	b.Out.Tell(e, wire.Good, "You receive the %s.", b.Items.Instance(item).Name)
	b.deliver(b.Players.Record(e).ID, item, why)
}

// deliver hands a character an item that is nowhere: into the bag if they are here
// and it fits, and otherwise by mail. It mails even while nothing can be saved:
// the letter waits with the rest of the save, where on the ground a reward that
// is paid only once would rot.
func (b *Bags) deliver(to wire.CharacterID, item ecs.Entity, why record.Cause) {
	e, here := b.Players.ByID[to]
	switch it := b.Items.Instance(item); {
	case here && it.Quest:
		b.Mint.destroy(item)
	case here && b.Items.HasRoom(e, it):
		b.Stow(e, item, why)
	case here && b.Rules.NoMail:
		b.Out.Tell(e, wire.Warning, "Your {bag} is full, so the %s lies at your feet.", it.Name)
		b.Ground.Place(item, state.Lying{At: b.Ground.Board.Firm(b.Ground.Bodies.At(e)), Owner: to})
	case here:
		b.Out.Tell(e, wire.Warning, "Your {bag} is full, so the %s goes to your {mailbox}.", it.Name)
		b.mail(to, item, b.Out.Words.Text("Your {bag} was full."), why)
	default:
		b.mail(to, item, "You won this while you were away.", why)
	}
}

// mail sends an item that is nowhere. It leaves the zone for the store.
func (b *Bags) mail(to wire.CharacterID, item ecs.Entity, note string, why record.Cause) {
	it := b.Items.Get(item)
	letter := record.Letter{To: to, Item: it.Item, Gold: b.Rules.Worth(it.Instance.Price), Note: note}
	b.Out.Letters = append(b.Out.Letters, letter)
	b.Out.Moved(letter.Arrival(why))
	b.World.Despawn(item)
}

// Outfit gives a new character the pack's starting items.
func (b *Bags) Outfit(e ecs.Entity) {
	for _, id := range b.Rules.Start {
		item := b.Mint.New(id)
		b.Stow(e, item, record.Cause{How: record.Start})
		if slot := b.Items.Instance(item).Slot; slot != "" && b.Items.InSlot(e, slot) == 0 {
			b.Items.Get(item).Worn = slot
		}
	}
	b.Vitals.Recompute(e)
}

// Save is a player's items as they are stored.
func (b *Bags) Save(e ecs.Entity) (items []record.Item) {
	for item := range b.Items.Owned(e).All() {
		items = append(items, b.Items.Get(item).Item)
	}
	return items
}

// Load is the reverse of Save. The player's stats must then be recomputed.
func (b *Bags) Load(e ecs.Entity, items []record.Item) {
	var taken []string
	for _, saved := range items {
		item := b.Mint.admit(saved)
		state.Adopt(b.World, e, item)
		it := b.Items.Instance(item)
		if saved.Worn == "" || it == nil || it.Slot == "" { // it is kept as it is, for a pack in which it can be worn
			continue
		}
		// Its slot may have a new name, or have been filled while a pack hid the item.
		if slices.Contains(taken, it.Slot) {
			b.Items.Get(item).Worn = ""
		} else {
			b.Items.Get(item).Worn = it.Slot
			taken = append(taken, it.Slot)
		}
	}
	b.Quick.Fill(e)
}
