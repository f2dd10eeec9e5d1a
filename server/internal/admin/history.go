package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// history shows the movements of a character's goods, or of one item. A number is an
// item's id, unless it has no # and is somebody's name.
func (c *call) history() (wire.Report, error) {
	const usual = 100
	limit, err := c.number(cmp.Or(c.flags["limit"], fmt.Sprint(usual)))
	if err != nil {
		return wire.Report{}, err
	}
	limit = min(limit, store.MaxMovements)
	p, err := c.find(c.ctx, c.words[0])
	id, notNumber := strconv.ParseUint(strings.TrimPrefix(c.words[0], "#"), 10, 63)
	if err != nil && notNumber == nil {
		return c.itemHistory(wire.ItemID(id), limit)
	}
	if err != nil {
		return wire.Report{}, err
	}
	moved, err := c.Store.Goods().History(c.ctx, p.ID, limit)
	return c.movementsTable(moved).report(), err
}

func (c *call) itemHistory(id wire.ItemID, limit int) (wire.Report, error) {
	moved, err := c.Store.Goods().ItemHistory(c.ctx, id, limit)
	if err != nil {
		return wire.Report{}, err
	}
	now, err := c.Store.Goods().Find(c.ctx, id)
	switch {
	case err == nil:
	case !errors.Is(err, store.ErrNotFound):
		return wire.Report{}, err
	case len(moved) == 0:
		return wire.Report{}, refuse(wire.RefusedNoSuchThing, `No item is known by the id %d. "inspect NAME" lists a character's.`, id)
	default:
		now.Item = moved[0].Item
	}
	report := c.movementsTable(moved).report()
	report.Figures = []wire.Figure{
		figure("item", c.itemCell(now.Item)), figure("id", itemIDCell(now.Item)), figure("holder", optionalCell(now.Holder)), figure("where", optionalCell(string(now.Place))),
	}
	return report, nil
}

func (c *call) movementsTable(moved []store.PastMovement) *table {
	t := newTable("history", "time name change item gold how with zone id")
	t.Empty = fmt.Sprintf("No movement is on record. Each is kept for %d days.", store.MovementsKept/(24*time.Hour))
	for _, m := range moved {
		t.add(timeCell(m.When), textCell(m.Name), textCell(string(m.Change)), c.itemCell(m.Item), goldCell(m.Gold),
			textCell(string(m.Cause.How)), withCell(m), optionalCell(m.Zone), itemIDCell(m.Item))
	}
	return t
}

// belongings is a table of what a character has in the campaign, with the ids that history takes.
func (c *call) belongings(id wire.CharacterID) (*table, error) {
	all, err := c.Store.Goods().Of(c.ctx, id)
	t := newTable("goods", "item gold where id")
	for _, b := range all {
		t.add(c.itemCell(b.Item), goldCell(b.Gold), textCell(string(b.Place)), itemIDCell(b.Item))
	}
	return t, err
}

func (c *call) itemCell(item game.Item) wire.Cell {
	return optionalCell(c.World.Pack().NameOf(item))
}

func goldCell(gold int) wire.Cell {
	if gold == 0 {
		return blankCell
	}
	return countCell(gold)
}

func withCell(m store.PastMovement) wire.Cell {
	if m.Other != "" && m.Cause.What != "" {
		return textCell(m.Other + " (" + m.Cause.What + ")")
	}
	return optionalCell(cmp.Or(m.Other, m.Cause.What))
}

// itemIDCell is text, because an id has more digits than a number in JSON keeps.
func itemIDCell(item game.Item) wire.Cell {
	if item.Kind == "" {
		return blankCell
	}
	return textCell(strconv.FormatInt(int64(item.ID), 10))
}
