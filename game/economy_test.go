package game

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

var economies = flag.Int("economies", 6, "how many seeds the economy's property test tries")

// bustle fills the market with goats, each of which drops goatGold for each earner.
const bustle = cull + `
[goods]
start = ["sword", "vial"]
[loot.wares]
drops = [{ item = "vial" }, { item = "maul" }, { item = "bandage" }, { item = "scroll" }, { item = "charm" }]
[creature.kid]
extends = "goat"
stats.hp = 15
loot = ["gem", "tail", "wares"]
respawn = "2s"
[quest.tails]
name = "Tails"
objectives = [{ kind = "collect", item = "tail", count = 2, text = "Tails" }]
gold = 30
items = ["gem", "flask"]
[floor]
top.dwellers = [{ creature = "goat", count = 9 }]
open.dwellers = [{ creature = "kid", count = 4 }]
low.dwellers = [{ creature = "kid", count = 4 }]
`

const goatGold = 7

func TestEveryItemHasOnePlaceAndAllGoldIsAccountedFor(t *testing.T) {
	pack, tally := marketPack(t, bustle), map[string]int{}
	for seed := range uint64(*economies) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := &economy{
				t: t, pack: pack, random: rand.New(rand.NewPCG(seed, 0)), tally: tally,
				saved: map[wire.CharacterID]Character{}, offered: map[wire.CharacterID][]Letter{},
				items: map[wire.ItemID]string{}, purses: map[string]int{}, paid: map[string]bool{},
			}
			e.party = partyOf(oneOf(e.random, wire.NeedGreed, wire.MasterLoot), 1, 2, 3)
			e.start()
			for range 1500 {
				e.play()
			}
		})
	}
	for _, what := range []string{
		"loot", "sale", "buy-back", "purchase", "death", "mail", "quest", "used up or rotted", "gold rotted",
		"Your bag was full.", "You won this while you were away.", "claimed", "changed hands", "changed floors", "left", "crashed",
	} {
		if tally[what] == 0 && !t.Failed() {
			t.Errorf("play has grown too tame for %q: %v", what, tally)
		}
	}
	t.Log(tally)
}

// economy is several zones in the hands of random players, a store that knows
// only what their Outputs said to save, and books kept from their ledgers.
type economy struct {
	t      *testing.T
	pack   *Pack
	random *rand.Rand
	tally  map[string]int
	zones  []*Zone // by depth, from 1
	party  *wire.Party

	saved   map[wire.CharacterID]Character
	mail    []Letter
	offered map[wire.CharacterID][]Letter // what a slow server still takes to be in each mailbox

	items  map[wire.ItemID]string // the kind of each that exists
	holder map[wire.ItemID]wire.CharacterID
	purses map[string]int // by name
	paid   map[string]bool
	heaps  map[*Zone]map[ecs.Entity]heap
}

type heap struct {
	gold  int
	since wire.Tick
}

// start makes the zones afresh, as after a crash. What no one held is lost.
func (e *economy) start() {
	for _, z := range e.zones {
		for item, it := range z.stores.Items.All() {
			if z.stores.World.Parent(item) == 0 {
				delete(e.items, it.ID)
			}
		}
	}
	e.zones, e.heaps, e.holder = nil, map[*Zone]map[ecs.Entity]heap{}, map[wire.ItemID]wire.CharacterID{}
	for depth := 1; depth <= e.pack.Depths(); depth++ {
		z, err := NewZone(e.pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: 1, Luck: e.random.Uint64()})
		if err != nil {
			e.t.Fatal(err)
		}
		e.zones, e.heaps[z] = append(e.zones, z), map[ecs.Entity]heap{}
	}
}

func (e *economy) zoneOf(who wire.CharacterID) *Zone {
	for _, z := range e.zones {
		if z.stores.Players.ByID[who] != 0 {
			return z
		}
	}
	return nil
}

func (e *economy) join(c Character) {
	delete(e.offered, c.ID)
	e.apply(e.zones[c.Depth-1], Input{Kind: Join, Character: &c, Party: e.party})
}

func (e *economy) apply(z *Zone, in Input) {
	e.take(z, fmt.Sprintf("%+v", in), explained(e.t, z, func() *Output { return z.Apply(in) }))
}

func (e *economy) wait(z *Zone, ticks wire.Tick) {
	for range ticks {
		if out := explained(e.t, z, z.Step); len(out.Events)+len(out.Gained)+len(out.Letters) > 0 || z.stores.Lying.Len() > 0 && len(out.Stale) > 0 {
			e.take(z, "a step", out)
		}
	}
}

// play takes one random turn.
func (e *economy) play() {
	who := wire.CharacterID(1 + e.random.IntN(4))
	z, roll := e.zoneOf(who), e.random.IntN(1000)
	if z == nil {
		c, known := e.saved[who]
		if !known {
			c = NewCharacter(who, fmt.Sprint("Player", who))
		}
		if roll < 200 {
			e.join(c)
		}
		return
	}
	body := z.stores.Players.ByID[who]
	switch {
	case roll < 1:
		e.tally["crashed"]++
		e.start()
	case roll < 2:
		e.wait(z, lootLasts)
	case roll < 25:
		e.apply(z, Input{Kind: oneOf(e.random, Quit, Drop), Who: who})
	case roll < 40:
		e.apply(z, Input{Kind: Outage, On: e.random.IntN(5) == 0})
	case roll < 44:
		e.party = partyOf(wire.LootRules()[e.random.IntN(4)], who, who%4+1, (who+1)%4+1)
		for id := range wire.CharacterID(5) {
			e.apply(cmp.Or(e.zoneOf(id), z), Input{Kind: Muster, Who: id, Party: e.party})
		}
	case roll < 50:
		z.systems.out.Reset()
		z.systems.damage.Hurt(body, combat.Hit{From: state.Source{Name: "a test"}, Amount: 1000})
		z.stores.World.Dispatch()
		e.take(z, "a death", z.finish())
	case roll < 85:
		e.carry(z, body, oneOf(e.random, z.systems.board.Map.Up, z.systems.board.Map.Down), wire.Intent{Kind: wire.Use})
	case roll < 115:
		e.apply(z, Input{Kind: Follow, Who: who, Zone: cmp.Or(e.zoneOf(who%4+1), z).spec.ID})
	case roll < 400:
		e.visit(z, who)
	case roll < 550:
		e.wait(z, wire.Second)
	default:
		e.apply(z, Input{Kind: Act, Who: who, Intent: businessIntent(e.random, e.pack, z.View(who))})
	}
}

// carry spares a player the walk to a place, and has them act there.
func (e *economy) carry(z *Zone, body ecs.Entity, to wire.Point, intent wire.Intent) {
	z.systems.out.Reset()
	to, _ = z.systems.board.FreeNear(to, wire.Player)
	z.systems.mover.Jump(body, to)
	z.stores.World.Dispatch()
	e.take(z, "a walk", z.finish())
	e.apply(z, Input{Kind: Act, Who: z.stores.Players.Get(body).Record.ID, Intent: intent})
}

// visit takes a player to a fixture, or them and any others here to a creature.
func (e *economy) visit(z *Zone, who wire.CharacterID) {
	other := oneOf(e.random, slices.Collect(z.stores.World.Query(z.stores.Bodies).All())...)
	if z.stores.Fixtures.Len() > 0 && e.random.IntN(2) == 0 {
		other = oneOf(e.random, slices.Collect(z.stores.World.Query(z.stores.Fixtures).All())...)
	}
	at, hostile := z.stores.Bodies.Get(other).At, z.stores.Bodies.Hostile(other)
	for _, id := range slices.Sorted(maps.Keys(z.stores.Players.ByID)) {
		if hostile {
			e.carry(z, z.stores.Players.ByID[id], at, wire.Intent{Kind: wire.Cast})
		} else if id == who {
			e.carry(z, z.stores.Players.ByID[id], at, wire.Intent{Kind: wire.Use})
		}
	}
	if view := z.View(who); view != nil && len(view.Self.Sheet.Bag) > 0 {
		e.apply(z, Input{Kind: Act, Who: who, Intent: wire.Intent{Kind: wire.Sell, Item: oneOf(e.random, view.Self.Sheet.Bag...).ID}})
		e.apply(z, Input{Kind: Act, Who: who, Intent: wire.Intent{Kind: wire.Buy, Name: oneOf(e.random, "sword", "vial", "gem")}})
	}
	if view := z.View(who); view != nil && len(view.Self.Sheet.Sold) > 0 && e.random.IntN(3) == 0 {
		twice := Input{Kind: Act, Who: who, Intent: wire.Intent{Kind: wire.BuyBack, Item: oneOf(e.random, view.Self.Sheet.Sold...).ID}}
		e.apply(z, twice)
		e.apply(z, twice)
	}
	if e.offered[who] == nil || e.random.IntN(2) == 0 {
		e.sellMail()
		e.offered[who] = slices.Clone(e.mail)
	}
	e.apply(z, Input{Kind: Deliver, Who: who, Letters: e.offered[who]})
}

// sellMail turns the oldest item in crowded mailboxes into gold, as a store does.
func (e *economy) sellMail() {
	if i := slices.IndexFunc(e.mail, func(l Letter) bool { return l.Item.Kind != "" }); i >= 0 && len(e.mail) > 8 {
		delete(e.items, e.mail[i].Item.ID)
		delete(e.offered, e.mail[i].To)
		e.mail[i].Item.Kind = ""
	}
}

// take saves an Output, checks everything, and sends travellers on.
func (e *economy) take(z *Zone, cause string, out *Output) {
	if err := cmp.Or(e.keepBooks(z, out), e.auditPlaces(), e.auditSaves()); err != nil {
		e.t.Fatalf("on depth %d, after %s: %v\nevents: %+v", z.spec.ID.Depth, cause, err, out.Events)
	}
	for _, d := range slices.Clone(out.Left) {
		if d.Onward == nil {
			e.tally["left"]++
		} else {
			e.tally["changed floors"]++
			e.join(*d.Onward)
		}
	}
}

// save does a store's work. It returns the gold in the letters that were
// claimed, and how many shares in kills there were.
func (e *economy) save(out *Output) (posted, kills int, err error) {
	records := slices.Clone(out.Gained)
	for _, d := range out.Left {
		records = append(records, *cmp.Or(d.Onward, &d.Character))
	}
	for _, c := range records {
		kills += c.Kills - e.saved[c.ID].Kills
		e.saved[c.ID] = c
	}
	for _, l := range out.Letters {
		e.mail = append(e.mail, l)
		e.tally[l.Note]++
	}
	for _, id := range out.Claimed {
		i := slices.IndexFunc(e.mail, func(l Letter) bool { return l.Item.ID == id })
		if i < 0 {
			return 0, 0, fmt.Errorf("letter %d is claimed, and is in no mailbox", id)
		}
		if e.mail[i].Item.Kind == "" {
			posted += e.mail[i].Gold
		}
		e.mail = slices.Delete(e.mail, i, i+1)
		e.tally["claimed"]++
	}
	return posted, kills, nil
}

// keepBooks enters a ledger's lines, and holds each sum of gold to its cause.
func (e *economy) keepBooks(z *Zone, out *Output) error {
	posted, kills, err := e.save(out)
	due, moved := map[string]int{"mail": posted}, map[string]int{}
	var made, ended string // kinds
	for _, event := range out.Events {
		switch id := wire.ItemID(event.Amount); event.Verb {
		case "minted", "restored":
			if e.items[id] != "" {
				return fmt.Errorf("item %d is made twice", id)
			}
			e.items[id], made = event.Detail, event.Detail
		case "destroyed":
			ended = e.items[id]
			if ended == "" {
				return fmt.Errorf("item %d is destroyed, and did not exist", id)
			}
			delete(e.items, id)
			e.tally["used up or rotted"]++
		case "rewarded":
			if e.paid[event.Name+event.Detail] {
				return fmt.Errorf("%s is paid twice for %s", event.Name, event.Detail)
			}
			e.paid[event.Name+event.Detail] = true
			due["quest"] += z.pack.defs.Quests.Get(event.Detail).Gold
		case "died":
			due["death"] -= e.purses[event.Name] / 10
		case "gold":
			e.purses[event.Name] += event.Amount
			moved[event.Detail] += event.Amount
			e.tally[event.Detail]++
		}
	}
	if moved["sale"] != 0 {
		due["sale"] = z.pack.defs.Items.Get(ended).Price / 4
	}
	if moved["purchase"] != 0 {
		due["purchase"] = -z.pack.defs.Items.Get(made).Price
	}
	if moved["buy-back"] != 0 {
		due["buy-back"] = -(z.pack.defs.Items.Get(made).Price / 4)
	}
	due["loot"] = kills*goatGold + e.lifted(z)
	maps.DeleteFunc(due, func(_ string, gold int) bool { return gold == 0 })
	if !maps.Equal(moved, due) {
		return fmt.Errorf("gold has moved by %v, where %v was due", moved, due)
	}
	return err
}

// lifted is by how much the gold on the ground has shrunk, other than by rot.
func (e *economy) lifted(z *Zone) (gold int) {
	heaps := e.heaps[z]
	for thing, h := range heaps {
		if z.stores.Lying.Has(thing) {
			continue
		}
		delete(heaps, thing)
		if z.Now()-h.since < lootLasts {
			gold += h.gold
		} else {
			e.tally["gold rotted"]++
		}
	}
	for thing, l := range z.stores.Lying.All() {
		if _, known := heaps[thing]; !known && l.Gold > 0 {
			heaps[thing] = heap{l.Gold, z.Now()}
			gold -= l.Gold
		}
	}
	return gold
}

// auditPlaces finds each item that exists exactly once: in a saved record, in
// the mail, or loose in a zone.
func (e *economy) auditPlaces() error {
	var found []Item
	for _, z := range e.zones {
		if err := itemsHaveOnePlace(z); err != nil {
			return err
		}
		for item, it := range z.stores.Items.All() {
			if z.stores.World.Parent(item) == 0 {
				found = append(found, it.Item)
			}
		}
	}
	for _, c := range e.saved {
		for _, it := range c.Items {
			if was := e.holder[it.ID]; was != c.ID && was != 0 {
				e.tally["changed hands"]++
			}
			found, e.holder[it.ID] = append(found, it), c.ID
		}
	}
	for _, l := range e.mail {
		if l.Item.Kind != "" {
			found = append(found, l.Item)
		}
	}
	missing := maps.Clone(e.items)
	for _, it := range found {
		if missing[it.ID] != it.Kind {
			return fmt.Errorf("%+v is in two places, or should not exist", it)
		}
		delete(missing, it.ID)
	}
	if len(missing) > 0 {
		return fmt.Errorf("nowhere to be found: %v", missing)
	}
	return nil
}

// auditSaves checks that a crash now would cost nobody an item, a coin or a step of a quest.
func (e *economy) auditSaves() error {
	for who, saved := range e.saved {
		if saved.Gold != e.purses[saved.Name] || saved.Gold < 0 {
			return fmt.Errorf("%s has %d gold saved, and %d by the books", saved.Name, saved.Gold, e.purses[saved.Name])
		}
		if z := e.zoneOf(who); z != nil {
			live, items := &z.stores.Players.Get(z.stores.Players.ByID[who]).Record, z.systems.bags.Save(z.stores.Players.ByID[who])
			if live.Gold != saved.Gold || !slices.Equal(items, saved.Items) || !reflect.DeepEqual(live.Quests, saved.Quests) {
				return fmt.Errorf("%+v with %v is saved as %+v", *live, items, saved)
			}
		}
	}
	return nil
}

// itemsHaveOnePlace checks that each of a zone's items is carried, lying or at stake.
func itemsHaveOnePlace(z *Zone) error {
	for item, it := range z.stores.Items.All() {
		places := []bool{z.stores.Players.Has(z.stores.World.Parent(item)), z.stores.Lying.Has(item), z.stores.Contests.Has(item)}
		if first := slices.Index(places, true); first < 0 || slices.Contains(places[first+1:], true) || it.Worn != "" && first > 0 {
			return fmt.Errorf("of %+v, carried, lying and at stake are %v", *it, places)
		}
	}
	return nil
}

// businessIntent is something that a player might do about the items, loot,
// stakes and quests in their view.
func businessIntent(r *rand.Rand, pack *Pack, view *wire.View) wire.Intent {
	sheet := view.Self.Sheet
	choices := []wire.Intent{{Kind: wire.Use}, {Kind: oneOf(r, wire.Quaff, wire.Wake)}}
	if items := pack.defs.Items.List; len(items) > 0 {
		choices = append(choices, wire.Intent{Kind: wire.Buy, Name: oneOf(r, items...).ID})
	}
	things := slices.Clone(sheet.Bag)
	for _, gear := range sheet.Gear {
		if gear.Item != nil {
			things = append(things, *gear.Item)
		}
	}
	if len(things) > 0 {
		choices = append(choices, wire.Intent{Kind: oneOf(r, wire.UseItem, wire.UseItem, wire.DropItem, wire.Sell), Item: oneOf(r, things...).ID})
	}
	if len(view.Loot) > 0 {
		choices = append(choices, wire.Intent{Kind: wire.WalkTo, At: oneOf(r, view.Loot...).At})
	}
	for _, stake := range view.Stakes {
		answer := wire.Intent{Kind: oneOf(r, wire.Need, wire.Greed, wire.Pass), Item: stake.Item.ID}
		if len(stake.Among) > 0 {
			answer.Kind, answer.Name = oneOf(r, wire.Award, wire.Award, wire.Pass), oneOf(r, stake.Among...)
		}
		choices = append(choices, answer)
	}
	if len(sheet.Quests) > 0 {
		choices = append(choices, wire.Intent{Kind: oneOf(r, wire.Accept, wire.Accept, wire.Accept, wire.Track, wire.Abandon), Name: oneOf(r, sheet.Quests...).ID})
	}
	intent := oneOf(r, choices...)
	intent.Seq = view.Answered + 1
	return intent
}
