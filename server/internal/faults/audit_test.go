package faults

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const (
	startingGold = 100
	gemPrice     = 10
)

// ledger is what the audits remember. It knows only what the store has had, and what the bots have asked for.
type ledger struct {
	stored    map[wire.ItemID]string // each item that was in the store at the last audit, and where
	discarded map[wire.ItemID]bool   // a bot has asked to sell or drop it
	results   map[wire.RunID]wire.RunReport
}

func newLedger() ledger {
	return ledger{discarded: map[wire.ItemID]bool{}, results: map[wire.RunID]wire.RunReport{}}
}

// audit checks the store and the zones as they stand. No time passes in it.
func (s *simulation) audit() {
	s.auditBodies()
	s.locked(func() {
		s.tally.audits++
		if err := s.auditGoods(); err != nil {
			s.fail("%v", err)
		}
	})
}

// auditGoods checks that each item in the store has one place, that none has gone unasked, and that gold adds up.
func (s *simulation) auditGoods() error {
	places, wealth := map[wire.ItemID]string{}, 0
	for _, b := range s.bots {
		record, err := s.db.Goods().Saved(context.Background(), b.id)
		if err != nil {
			return err
		}
		belongings, err := s.db.Goods().Of(context.Background(), b.id)
		if err != nil {
			return err
		}
		wealth += record.Gold
		for _, thing := range belongings {
			wealth += thing.Gold
			if thing.Item.Kind == "gem" {
				wealth += gemPrice
			}
			id, place := thing.Item.ID, fmt.Sprintf("%s's %s", b.name, thing.Place)
			if other, taken := places[id]; taken {
				return fmt.Errorf("item %d has two places: %s and %s", id, other, place)
			}
			if thing.Item.Kind != "" {
				places[id] = place
			}
		}
	}
	if want := botCount * startingGold; wealth != want {
		return fmt.Errorf("gold does not add up: purses, parcels and gems come to %d, and not %d", wealth, want)
	}
	for _, id := range slices.Sorted(maps.Keys(s.ledger.stored)) {
		if places[id] == "" && !s.ledger.discarded[id] {
			return fmt.Errorf("item %d has no place: it has gone from %s", id, s.ledger.stored[id])
		}
	}
	s.ledger.stored = places
	return nil
}

// body is a character as it stands in a zone that is running.
type body struct {
	game.Character
	zone  wire.ZoneID
	where string
}

func (s *simulation) bodies() (all []body) {
	var nodes []*node
	s.locked(func() { nodes = slices.DeleteFunc(slices.Clone(s.nodes), func(n *node) bool { return n.stopped }) })
	ctx := context.WithValue(context.Background(), inspecting{}, true)
	for _, n := range nodes {
		held := n.world.HeldCharacters(ctx)
		for _, lease := range slices.SortedFunc(maps.Keys(held), func(a, b store.Lease) int { return a.Zone.Compare(b.Zone) }) {
			for _, id := range slices.Sorted(slices.Values(held[lease])) {
				if c, err := n.world.Character(ctx, lease.Zone, id); err == nil { // or else it has left, and is only being saved
					all = append(all, body{c, lease.Zone, fmt.Sprintf("%s in %v on %s", c.Name, lease.Zone, n.id)})
				}
			}
		}
	}
	return all
}

// auditBodies checks that no character, and no item of the campaign, is in play twice.
func (s *simulation) auditBodies() {
	all := s.bodies()
	s.mu.Lock()
	defer s.mu.Unlock()
	characters, items := map[wire.CharacterID]string{}, map[wire.ItemID]string{}
	for _, b := range all {
		if other, twice := characters[b.ID]; twice {
			s.fail("a character has two bodies: %s, and %s", other, b.where)
		}
		characters[b.ID] = b.where
		for _, item := range b.Items {
			if other, twice := items[item.ID]; twice {
				s.fail("item %d has two places: with %s, and with %s", item.ID, other, b.where)
			}
			items[item.ID] = b.where
		}
	}
}

// auditRun checks that a run's result, once it has one, never changes. It follows each write of the run.
func (s *simulation) auditRun(id wire.RunID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	report, err := s.db.RunReport(context.Background(), id)
	switch first, ended := s.ledger.results[id]; {
	case err != nil:
		s.fail("run %s cannot be read: %v", id, err)
	case ended && !reflect.DeepEqual(report, first):
		s.fail("run %s has two results:\n%+v\n%+v", id, first, report)
	case !ended && report.Outcome != "":
		s.ledger.results[id] = report
		s.tally.outcomes[report.Outcome]++
	}
}

// auditHistories checks, at the end, that each character's history explains its purse, that no item which
// a history names has vanished, and that it has each roll which its player was told that it had won.
func (s *simulation) auditHistories() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, b := range s.bots {
		if err := s.auditHistory(b); err != nil {
			s.fail("%s: %v", b.name, err)
		}
	}
}

func (s *simulation) auditHistory(b *bot) error {
	history, err := s.db.Goods().History(context.Background(), b.id, store.MaxMovements)
	if err != nil {
		return err
	}
	gold, rolls := startingGold, 0
	for _, m := range history {
		if m.Change != "mailed" {
			gold += m.Gold
		}
		if m.Cause.How == "roll" {
			rolls++
		}
		if id := m.Item.ID; m.Item.Kind != "" && s.ledger.stored[id] == "" && !s.ledger.discarded[id] {
			return fmt.Errorf("item %d has no place, though its history has %q by %q", id, m.Change, m.Cause.How)
		}
	}
	record, err := s.db.Goods().Saved(context.Background(), b.id)
	if err == nil && record.Gold != gold {
		return fmt.Errorf("gold does not add up: the purse has %d, and its history comes to %d", record.Gold, gold)
	}
	if told := b.witness.rollsKept(); told > rolls {
		return fmt.Errorf("what was shown is lost: it was told of %d rolls won, and has %d", told, rolls)
	}
	return err
}

// firstUnsettled says what keeps the world from being at rest, or is empty.
func (s *simulation) firstUnsettled() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, b := range s.bots {
		if b.link == nil || b.link.view == nil || b.link.view.Run != nil || !b.rested() {
			return b.name + " is not answered in the campaign"
		}
		record, err := s.db.Goods().Saved(context.Background(), b.id)
		if err != nil {
			return err.Error()
		}
		sheet := b.link.view.Self.Sheet
		var shown, stored []wire.ItemID
		for _, item := range sheet.Bag {
			shown = append(shown, item.ID)
		}
		for _, item := range record.Items {
			stored = append(stored, item.ID)
		}
		slices.Sort(shown)
		slices.Sort(stored)
		if sheet.Gold != record.Gold || !slices.Equal(shown, stored) {
			return fmt.Sprintf("%s is shown %d gold and %v, and the store has %d and %v", b.name, sheet.Gold, shown, record.Gold, stored)
		}
	}
	return ""
}
