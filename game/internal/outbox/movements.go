package outbox

import "example.com/undercroft/game/internal/record"

// Moved adds to the history of a character's goods. An item and a sum of gold that
// move one after the other, for one cause, make one line.
func (o *Outbox) Moved(m record.Movement) {
	if n := len(o.Movements); n > 0 {
		last := &o.Movements[n-1]
		switch {
		case paidWith(*last, m):
			last.Gold = m.Gold
			return
		case paidWith(m, *last):
			m.Gold = last.Gold
			*last = m
			return
		}
	}
	o.Movements = append(o.Movements, m)
}

// paidWith reports whether one movement is a bare item, and the other the gold that goes with it.
func paidWith(item, gold record.Movement) bool {
	return item.Who == gold.Who && item.Cause == gold.Cause &&
		item.Item.Kind != "" && item.Gold == 0 && gold.Item.Kind == "" &&
		item.Change != record.Mailed && gold.Change != record.Mailed
}
