package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// asks reports whether an objective that is not yet met matches.
func asks(sheet *wire.Sheet, matches func(*wire.Objective) bool) bool {
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		if q.State != wire.QuestActive {
			break // those come first
		}
		for j := range q.Objectives {
			if o := &q.Objectives[j]; o.Have < o.Need && matches(o) {
				return true
			}
		}
	}
	return false
}

// sought reports whether a quest asks for a kind of creature or fixture, or for what it drops.
func sought(sheet *wire.Sheet, kind *wire.Lore) bool {
	return kind != nil && asks(sheet, func(o *wire.Objective) bool {
		switch o.Kind {
		case wire.ObjectiveKill, wire.ObjectiveTalk:
			return o.Subject == kind.ID
		case wire.ObjectiveCollect:
			return slices.Contains(kind.QuestItems, o.Subject)
		}
		return false
	})
}

// wanted reports whether a quest asks for an item, or for its use at a depth.
func wanted(sheet *wire.Sheet, item *wire.Item, depth int) bool {
	return item.Casts != nil && called(sheet, item.Casts, depth) || asks(sheet, func(o *wire.Objective) bool {
		return (o.Kind == wire.ObjectiveUse || o.Kind == wire.ObjectiveCollect) && o.Subject == item.Kind
	})
}

// called reports whether casting an ability at a depth would advance a quest.
func called(sheet *wire.Sheet, a *wire.Ability, depth int) bool {
	return asks(sheet, func(o *wire.Objective) bool {
		switch o.Kind {
		case wire.ObjectiveCast:
			return o.Subject == a.ID
		case wire.ObjectiveCredit:
			return (o.Depth == 0 || o.Depth == depth) && slices.ContainsFunc(a.Effects, func(e wire.Effect) bool { return e.Token == o.Subject })
		}
		return false
	})
}

// hasBusiness reports whether a fixture is worth going back to.
func hasBusiness(sheet *wire.Sheet, f *fixture) bool {
	if f.merchant && cheapestJunk(sheet) != nil || sought(sheet, f.Lore) {
		return true
	}
	if f.talk != nil && unsettled(sheet) != "" && f.talk.about != waitingAt(sheet, f) {
		return true
	}
	for i := range sheet.Quests {
		q := &sheet.Quests[i]
		talkedOver := f.talk != nil && f.talk.about == q.ID && f.talk.towardUntried(f.talk.opening) == nil // and so no visit pays for it
		if (q.State == wire.QuestComplete && !talkedOver || q.State == wire.QuestOffered) && f.Lore != nil && q.GiverID == f.Lore.ID {
			return true
		}
	}
	return false
}
