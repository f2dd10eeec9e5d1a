package server

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

var update = flag.Bool("update", false, "rewrite the seed catalogue")

const cataloguePath = "testdata/catalogue.txt"

// The seed catalogue pins how the built-in game plays, so that no rule changes by accident.
func TestCatalogue(t *testing.T) {
	t.Parallel()
	var lines []string
	for seed := uint64(1); seed <= 3; seed++ {
		for depth := 1; depth <= game.DefaultPack().Depths(); depth++ {
			spec := game.ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: seed, Luck: seed << 32}
			lines = append(lines, fmt.Sprintf("seed %d, depth %d: map %s, random play %s", seed, depth, digestMap(t, spec), digestRandomPlay(t, spec)))
		}
		for _, players := range []int{1, 3} {
			lines = append(lines, fmt.Sprintf("seed %d, campaign for %d: %s", seed, players, digestCampaign(t, seed, players)))
		}
	}
	got := strings.Join(lines, "\n") + "\n"
	if *update {
		if err := os.WriteFile(cataloguePath, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(cataloguePath)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if !strings.Contains(string(want), line) {
			t.Errorf("not in the catalogue (-update rewrites it, if a rule has changed on purpose): %s", line)
		}
	}
}

func newZone(t *testing.T, spec game.ZoneSpec) *game.Zone {
	t.Helper()
	zone, err := game.NewZone(game.DefaultPack(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

// digestMap covers a floor's terrain and all who start on it.
func digestMap(t *testing.T, spec game.ZoneSpec) string {
	var d digest
	d.add(newZone(t, spec).Survey())
	return fmt.Sprintf("%016x", d.sum)
}

// digestCampaign covers every view and event that bots are sent in a whole game.
func digestCampaign(t *testing.T, seed uint64, players int) string {
	digests := make([]digest, players)
	outcome, err := simulateObserved(t.Context(), Simulation{Seed: seed, Players: players, Limit: 2 * time.Hour}, func(id wire.CharacterID, update wire.Update) {
		digests[id-1].add(update)
	})
	if err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf("won %v in %.2f minutes with %d deaths", outcome.Won, outcome.Minutes, outcome.Deaths)
	for i := range digests {
		text += ", " + digests[i].String()
	}
	return text
}

// digestRandomPlay covers all that a zone puts out, its saves too, for the inputs
// that bots never give.
func digestRandomPlay(t *testing.T, spec game.ZoneSpec) string {
	p := &randomPlay{zone: newZone(t, spec), spec: spec, rand: rand.New(rand.NewPCG(spec.Seed, uint64(spec.ID.Depth)))}
	p.party = &wire.Party{ID: 1, Rule: wire.NeedGreed}
	for i := range p.records {
		c := game.NewCharacter(wire.CharacterID(i+1), fmt.Sprint("Player", i))
		c.Level, c.Gold = 1+spec.ID.Depth*i, 500
		p.records[i] = c
		p.party.Members = append(p.party.Members, wire.Member{ID: c.ID, Name: c.Name})
	}
	for range 100 * wire.Second {
		p.take(p.zone.Apply(p.input(&p.records[p.rand.IntN(len(p.records))])))
		p.take(p.zone.Step())
	}
	return p.digest.String()
}

type randomPlay struct {
	zone    *game.Zone
	spec    game.ZoneSpec
	rand    *rand.Rand
	records [3]game.Character
	party   *wire.Party
	letters []game.Letter
	digest  digest
}

func (p *randomPlay) take(out *game.Output) {
	seen := *out
	seen.Stale = slices.SortedFunc(slices.Values(out.Stale), func(a, b game.Stale) int { return cmp.Compare(a.Who, b.Who) })
	seen.Movements = nil // they only explain the saves
	p.digest.add(seen)
	for _, stale := range seen.Stale {
		p.digest.add(p.zone.View(stale.Who))
	}
	for _, d := range out.Left {
		p.records[d.Character.ID-1] = d.Character
	}
	p.letters = append(p.letters, out.Letters...)
}

func pick[T any](r *rand.Rand, from []T) (one T) {
	if len(from) == 0 {
		return one
	}
	return from[r.IntN(len(from))]
}

func (p *randomPlay) input(c *game.Character) game.Input {
	v := p.zone.View(c.ID)
	if v == nil {
		c.Depth = p.spec.ID.Depth
		return game.Input{Kind: game.Join, Character: c, Party: p.party}
	}
	edit := func(e game.Edit) game.Input { return game.Input{Kind: game.Change, Who: c.ID, Edit: &e} }
	switch n := p.rand.IntN(400); {
	case n < 12:
		return edit(game.Edit{Kind: game.Give, Name: pick(p.rand, game.DefaultPack().Kinds(game.Give)).ID, Count: 1})
	case n < 14:
		return edit(game.Edit{Kind: game.Spawn, Name: pick(p.rand, game.DefaultPack().Kinds(game.Spawn)).ID, Count: 1})
	case n < 20:
		everyone := p.zone.Survey().Actors
		return edit(game.Edit{Kind: game.Teleport, Zone: p.spec.ID, At: new(pick(p.rand, everyone[:1+p.rand.IntN(len(everyone))]).At)})
	case n < 22:
		rules := wire.LootRules()
		p.party = &wire.Party{ID: 1, Rule: pick(p.rand, rules[:]), Members: p.party.Members}
		return game.Input{Kind: game.Muster, Who: c.ID, Party: p.party}
	case n < 24:
		return game.Input{Kind: game.Outage, On: p.rand.IntN(4) == 0}
	case n < 28:
		return game.Input{Kind: game.Deliver, Who: c.ID, Letters: p.letters}
	case n < 32:
		kind := pick(p.rand, []game.InputKind{game.Drop, game.Quit, game.Follow, game.Join})
		return game.Input{Kind: kind, Who: c.ID, Character: c, Party: p.party, Zone: wire.ZoneID{Depth: 1, Copy: 2}}
	}
	return game.Input{Kind: game.Act, Who: c.ID, Intent: p.intent(v)}
}

func (p *randomPlay) intent(v *wire.View) wire.Intent {
	r, sheet, other := p.rand, v.Self.Sheet, pick(p.rand, v.Actors)
	item := pick(r, sheet.Bag)
	if worn := pick(r, sheet.Gear).Item; worn != nil && r.IntN(4) == 0 {
		item = *worn
	}
	intent := wire.Intent{
		Seq: r.Uint32(), Dir: wire.Dir(1 + r.IntN(4)), At: other.At, Slot: r.IntN(wire.Slots), Target: other.ID,
		Item: item.ID, Name: item.Kind, Depth: pick(r, sheet.Shrines).Depth,
	}
	if r.IntN(3) > 0 {
		intent.Kind = pick(r, []wire.IntentKind{wire.Move, wire.WalkTo, wire.Cast, wire.Cast, wire.Use, wire.Wake})
		return intent
	}
	intent.Kind = pick(r, []wire.IntentKind{
		wire.Ascend, wire.Descend, wire.Explore, wire.Halt, wire.Target, wire.NextTarget, wire.SetSlot, wire.Travel, wire.UseItem, wire.UseItem,
		wire.Quaff, wire.DropItem, wire.Buy, wire.Sell, wire.Need, wire.Greed, wire.Pass, wire.Award, wire.Accept, wire.Abandon, wire.Track,
	})
	switch stake := pick(r, v.Stakes); intent.Kind {
	case wire.SetSlot:
		intent.Name = pick(r, sheet.Book).ID
	case wire.Accept, wire.Abandon, wire.Track:
		intent.Name = pick(r, sheet.Quests).ID
	case wire.Need, wire.Greed, wire.Pass, wire.Award:
		intent.Item, intent.Name = stake.Item.ID, pick(r, stake.Among)
	}
	return intent
}
