//go:build unix

package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game"
)

// place is a character's bag and purse, or the parcels that wait for it.
type place struct {
	holder string
	mailed bool
}

// holdings is where every item and coin of a world is.
type holdings struct {
	items map[game.Item][]place // none is marked as worn
	gold  map[place]int
}

// readHoldings counts a world's goods in one statement, and so at one moment.
func readHoldings(t *testing.T, db *sql.DB) holdings {
	t.Helper()
	rows, err := db.Query(`SELECT name, FALSE, 0, '', 0, '', 0, record FROM characters
		UNION ALL SELECT c.name, i.mailed, i.id, i.kind, i.level, i.affixes, 0, '{}' FROM items i JOIN characters c ON c.id = i.holder
		UNION ALL SELECT c.name, TRUE, p.item, p.kind, p.level, p.affixes, p.gold, '{}' FROM parcels p JOIN characters c ON c.id = p.holder`)
	check(t, err)
	defer rows.Close()
	h := holdings{map[game.Item][]place{}, map[place]int{}}
	for rows.Next() {
		var (
			at     place
			item   game.Item
			gold   int
			record []byte
			c      game.Character
		)
		check(t, rows.Scan(&at.holder, &at.mailed, &item.ID, &item.Kind, &item.Level, &item.Affixes, &gold, &record))
		check(t, json.Unmarshal(record, &c))
		h.gold[at] += gold + c.Gold
		if item.Kind != "" {
			h.items[item] = append(h.items[item], at)
		}
	}
	check(t, rows.Err())
	return h
}

func (h holdings) coins() (sum int) {
	for _, gold := range h.gold {
		sum += gold
	}
	return sum
}

// faults lists what has been doubled, lost or altered since a world began.
func (h holdings) faults(first holdings) (faults []string) {
	for item := range first.items {
		if places := h.items[item]; len(places) != 1 {
			faults = append(faults, fmt.Sprintf("%+v is in %d places: %v", item, len(places), places))
		}
	}
	for item := range h.items {
		if first.items[item] == nil {
			faults = append(faults, fmt.Sprintf("%+v is from nowhere", item))
		}
	}
	if h.coins() != first.coins() {
		faults = append(faults, fmt.Sprintf("there are %d coins, and were %d", h.coins(), first.coins()))
	}
	return faults
}

func (h holdings) clone() holdings { return holdings{maps.Clone(h.items), maps.Clone(h.gold)} }

// at lists the items in a place, in the order of their ids.
func (h holdings) at(where place) (items []game.Item) {
	for item, places := range h.items {
		if slices.Contains(places, where) {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b game.Item) int { return int(a.ID - b.ID) })
	return items
}

func (h holdings) move(from, to place, gold int, items ...game.Item) {
	h.gold[from] -= gold
	h.gold[to] += gold
	for _, item := range items {
		h.items[item] = []place{to}
	}
}

// String is the same for holdings that are.
func (h holdings) String() string {
	var lines []string
	for item, places := range h.items {
		lines = append(lines, fmt.Sprint(places, item))
	}
	for where, gold := range h.gold {
		if gold != 0 {
			lines = append(lines, fmt.Sprint(where, " ", gold, " gold"))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
