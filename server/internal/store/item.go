package store

import (
	"crypto/sha256"
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// digest stands for a list of items, so that a save can tell that their rows
// are right without reading them.
func digest(items []game.Item) string {
	if len(items) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, item := range items {
		fmt.Fprintf(hash, "%d%q%q%d%q", item.ID, item.Kind, item.Worn, item.Level, item.Affixes)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// writeItems rewrites the rows of what a character wears and has in the bag.
func (t *tx) writeItems(r *savedRow) error {
	if _, err := t.exec(`DELETE FROM items WHERE holder = $1 AND mailed = FALSE`, r.id); err != nil {
		return err
	}
	for i, item := range r.items {
		if err := t.putItem(itemRow{item: item, holder: r.id, ordinal: int64(i)}); err != nil {
			return err
		}
	}
	_, err := t.exec(`UPDATE characters SET carried = $2 WHERE id = $1`, r.id, r.carried)
	return err
}

// itemRow is a row of the items table.
type itemRow struct {
	item    game.Item
	holder  wire.CharacterID
	mailed  bool
	ordinal int64
	gold    int
	note    string
}

// putItem places an item, taking it from wherever it was. So it does not matter
// whether the giver or the taker is saved first.
func (t *tx) putItem(l itemRow) error {
	insert := func() (bool, error) {
		return t.exec(`INSERT INTO items (id, holder, mailed, ordinal, kind, worn, level, affixes, gold, note)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (id) DO NOTHING`,
			l.item.ID, l.holder, l.mailed, l.ordinal, l.item.Kind, l.item.Worn, l.item.Level, l.item.Affixes, l.gold, l.note)
	}
	if placed, err := insert(); placed || err != nil {
		return err
	}
	// The former holder's digest no longer stands for their rows.
	_, err := t.exec(`UPDATE characters SET carried = 'stale' WHERE id = (SELECT holder FROM items WHERE id = $1)`, l.item.ID)
	if err == nil {
		_, err = t.exec(`DELETE FROM items WHERE id = $1`, l.item.ID)
	}
	if err == nil {
		_, err = insert()
	}
	return err
}
