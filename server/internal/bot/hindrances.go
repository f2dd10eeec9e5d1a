package bot

import (
	"maps"
	"slices"

	"example.com/undercroft/game/wire"
)

// Hindrance says, from what the bot has seen, why a quest in its log is not done. It also
// gives the first objective that is not met, if that is why.
func (b *Bot) Hindrance(q *wire.Quest) (*wire.Objective, Reason) {
	d := b.diary
	if q.State != wire.QuestActive {
		return nil, d.whyNotSettled(q)
	}
	for i := range q.Objectives {
		if o := &q.Objectives[i]; o.Have < o.Need {
			return o, d.whyNotMet(o)
		}
	}
	return nil, because(NoChoice, "it has met the objectives, and nothing that it has said or done since settles the quest")
}

// whyNotSettled is for a quest that waits at a fixture, to be taken or paid.
func (d *diary) whyNotSettled(q *wire.Quest) Reason {
	giver, where := d.findFixture(q.GiverID)
	errand := "who offers it"
	if q.State == wire.QuestComplete {
		errand = "who pays for it"
	}
	switch {
	case q.GiverID == "":
		return because(NotOffered, "it was on offer, and the bot did not take it")
	case giver == nil:
		return because(NotFound, "it never saw %s, %s", q.Giver, errand)
	case !giver.known:
		return because(NoPath, "it saw %s, %s, at D%v %s, and never got there", giver.Name, errand, where, tile(giver.At))
	case giver.unpaid != "":
		return because(NoChoice, "it cannot pay for an answer to %s: %s", giver.Name, giver.unpaid)
	case giver.talk != nil && giver.talk.about == q.ID:
		return because(NoChoice, "it has met the objectives, and none of the answers that %s offers settles the quest", giver.Name)
	}
	return because(CannotDo, "it did not go back to %s, %s, at D%v %s", giver.Name, errand, where, tile(giver.At))
}

func (d *diary) whyNotMet(o *wire.Objective) Reason {
	switch o.Kind {
	case wire.ObjectiveKill, wire.ObjectiveCollect:
		return d.whyNotHunted(o)
	case wire.ObjectiveTalk:
		if f, where := d.findFixture(o.Subject); f != nil {
			return because(NoPath, "it saw %s at D%v %s, and did not get there while the quest was under way", f.Name, where, tile(f.At))
		}
		return because(NotFound, "it never saw a fixture %q", o.Subject)
	case wire.ObjectiveReach:
		return because(NotFound, "it never got there")
	case wire.ObjectiveDodge:
		return because(CannotDo, "it left too few telegraphs in time")
	}
	return d.whyNotUsed(o)
}

// whyNotHunted is for an objective that is met by killing.
func (d *diary) whyNotHunted(o *wire.Objective) Reason {
	serves := func(kind *wire.Lore) bool { return o.Subject == "" || kind.ID == o.Subject }
	if o.Kind == wire.ObjectiveCollect {
		serves = func(kind *wire.Lore) bool { return slices.Contains(kind.QuestItems, o.Subject) }
	}
	for _, address := range d.floorsSeen() {
		if i := slices.IndexFunc(d.atlas.floors[address].creatures, serves); i >= 0 {
			return because(CannotDo, "it met the creature %q on D%v, and did not kill enough while the quest was under way", d.atlas.floors[address].creatures[i].ID, address)
		}
	}
	if o.Kind == wire.ObjectiveCollect {
		return because(NotFound, "it never met a creature that drops %q", o.Subject)
	}
	return because(NotFound, "it never met a creature %q", o.Subject)
}

// whyNotUsed is for an objective that is met with an item or an ability.
func (d *diary) whyNotUsed(o *wire.Objective) Reason {
	serves := func(a *wire.Ability) bool {
		return a != nil && (o.Kind == wire.ObjectiveCast && a.ID == o.Subject ||
			o.Kind == wire.ObjectiveCredit && slices.ContainsFunc(a.Effects, func(e wire.Effect) bool { return e.Token == o.Subject }))
	}
	sheet := d.me.Sheet
	for i := range sheet.Bag {
		if item := &sheet.Bag[i]; serves(item.Casts) || o.Kind == wire.ObjectiveUse && item.Kind == o.Subject {
			return because(CannotDo, "it carries %s, and found no occasion to use it", item.Name)
		}
	}
	for i := range sheet.Book {
		switch a := &sheet.Book[i]; {
		case serves(a) && a.Locked:
			return because(CannotDo, "it has yet to learn %s", a.Name)
		case serves(a):
			return because(CannotDo, "it knows %s, and found no occasion to cast it", a.Name)
		}
	}
	switch o.Kind {
	case wire.ObjectiveUse:
		return because(NotFound, "it has no %q to use", o.Subject)
	case wire.ObjectiveCast:
		return because(NotFound, "it has nothing that casts %q", o.Subject)
	}
	return because(NotFound, "nothing that it has, or has done, gives enough of the token %q", o.Subject)
}

func (d *diary) floorsSeen() []wire.FloorAddress {
	return slices.SortedFunc(maps.Keys(d.atlas.floors), wire.FloorAddress.Compare)
}

// findFixture is one of a kind that the bot has seen, or nil.
func (d *diary) findFixture(id string) (*fixture, wire.FloorAddress) {
	for _, address := range d.floorsSeen() {
		if f := d.atlas.floors[address].fixture(func(f *fixture) bool { return f.Lore != nil && f.Lore.ID == id }); f != nil {
			return f, address
		}
	}
	return nil, wire.FloorAddress{}
}
