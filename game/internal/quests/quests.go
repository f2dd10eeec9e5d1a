package quests

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Purses changes players' gold.
type Purses interface {
	Add(e ecs.Entity, gold int, why record.Cause)
}

// Prizes gives players new items.
type Prizes interface {
	Give(e ecs.Entity, kind string, why record.Cause)
}

// Quests starts, advances and pays players' quests.
type Quests struct {
	Pack       *content.Pack
	Out        *outbox.Outbox
	Zone       *state.Zone
	Players    state.Players
	Fixtures   state.Fixtures
	History    *History
	Log        *Log
	Experience *Experience
	Purses     Purses
	Prizes     Prizes
}

func (s *Quests) entry(e ecs.Entity, id string) quest.Entry {
	entry, _ := record.QuestLog(s.Players.Record(e))(id)
	return entry
}

func (s *Quests) set(e ecs.Entity, q *quest.Quest, entry quest.Entry) {
	record.SetQuest(s.Pack, s.Players.Record(e), q, entry)
	s.Out.Save(e)
}

// Wants reports whether a deed would advance one of a player's quests.
func (s *Quests) Wants(e ecs.Entity, d quest.Deed) bool {
	return slices.ContainsFunc(s.Pack.Quests.List, func(q *quest.Quest) bool {
		_, counted := q.Advance(s.entry(e, q.ID), d)
		return counted
	})
}

// Count advances a player's quests by a deed. Those that it lets start do not
// count it, unless it cannot be done again.
func (s *Quests) Count(d state.Deed) {
	if !s.Players.Has(d.Player) {
		return
	}
	s.History.remember(d)
	some := d.Kind == quest.Grow || d.Unique // a boss that is beaten may open a quest
	for _, q := range s.Pack.Quests.List {
		if entry, counted := q.Advance(s.entry(d.Player, q.ID), d.Deed); counted {
			s.advance(d.Player, q, entry)
			some = true
		}
	}
	if some {
		s.Review(d.Player, "")
	}
}

// CatchUp counts, for the quests under way, what cannot be done again: the depth
// just reached, and whatever a changed pack has begun to ask for. It also renews daily quests.
func (s *Quests) CatchUp(e ecs.Entity) {
	s.renew(e)
	for _, q := range s.Pack.Quests.List {
		if entry, counted := q.CatchUp(s.entry(e, q.ID), s.History.of(e, q)); counted {
			s.advance(e, q, entry)
		}
	}
	s.Review(e, "")
}

func (s *Quests) advance(e ecs.Entity, q *quest.Quest, entry quest.Entry) {
	s.set(e, q, entry)
	if q.Next(entry) == "" && q.ReturnTo+q.Then != "" {
		s.Out.Tell(e, wire.Good, "%s: done. %s.", q.Name, s.Log.goalOf(q, entry))
	}
}

// Review pays for what is complete and starts what starts by itself. With a
// fixture that the player is visiting, it pays for what that fixture pays for.
func (s *Quests) Review(e ecs.Entity, visiting string) {
	var started []string
	for again := true; again; {
		again = false
		for _, q := range s.Pack.Quests.List {
			c := s.Players.Record(e)
			log := record.QuestLog(c)
			switch entry, taken := log(q.ID); {
			case entry.Status == quest.Active && q.Next(entry) == "" && q.PaidAt(visiting):
				s.reward(e, q, "")
			case (!taken || entry.Status == quest.Due) && q.StartsItself() && record.MayStart(s.Pack, c, q):
				s.start(e, q)
				started = append(started, q.ID)
			case q.Overtaken(log, s.Pack.Quests.Get, c.Level, c.Deepest):
				s.reward(e, q, "")
			default:
				continue
			}
			again = true
		}
	}
	s.announce(e, started...)
}

// announce names the foremost of some new quests that are still under way, and only
// counts the others, so that a player meets one thing at a time.
func (s *Quests) announce(e ecs.Entity, started ...string) {
	started = slices.DeleteFunc(started, func(id string) bool { return s.entry(e, id).Status != quest.Active })
	if len(started) == 0 {
		return
	}
	first := s.Pack.Quests.Get(s.Log.foremost(started)).Name
	if len(started) == 1 {
		s.Out.Tell(e, wire.Speech, "New {quest}: %s.", first)
		return
	}
	s.Out.Tell(e, wire.Speech, "New {quest}: %s (and %d more).", first, len(started)-1)
}

// start begins a quest, and counts what cannot be done again.
func (s *Quests) start(e ecs.Entity, q *quest.Quest) {
	entry, _ := q.CatchUp(quest.Entry{Status: quest.Active, Past: s.entry(e, q.ID).Past}, s.History.of(e, q))
	s.set(e, q, entry)
}

// Start begins a quest for an effect, if the player could take it.
func (s *Quests) Start(e ecs.Entity, id string) {
	if q := s.Pack.Quests.Get(id); record.MayStart(s.Pack, s.Players.Record(e), q) {
		s.start(e, q)
		s.announce(e, id)
		s.Review(e, "")
	}
}

// Finish pays for a quest for an effect, if the player is far enough with it.
func (s *Quests) Finish(e ecs.Entity, how spell.Questing) {
	if q := s.Pack.Quests.Get(how.Quest); record.MayFinish(s.Players.Record(e), q, how.Early) {
		s.reward(e, q, how.Outcome)
		s.Review(e, "")
	}
}

func (s *Quests) reward(e ecs.Entity, q *quest.Quest, outcome string) {
	s.set(e, q, q.Finished(s.entry(e, q.ID), outcome, s.Zone.Day))
	extra := q.Outcomes[outcome].Reward
	s.Out.Audit(e, "rewarded", q.ID, q.Gold+extra.Gold)
	s.Out.Tell(e, wire.Good, "{Quest} complete: %s.", q.Name)
	why := record.Cause{How: record.Reward, What: q.Name}
	s.pay(e, q.Reward, why)
	if outcome != "" {
		s.pay(e, extra, why)
	}
	if ending := cmp.Or(extra.Ending, q.Ending); ending != "" {
		s.Out.Win(e, ending)
	}
}

func (s *Quests) pay(e ecs.Entity, reward quest.Reward, why record.Cause) {
	if reward.Thanks != "" {
		s.Out.Tell(e, wire.Speech, "%s", reward.Thanks)
	}
	if reward.Gold > 0 {
		s.Purses.Add(e, reward.Gold, why)
		s.Out.Tell(e, wire.Good, "You receive {%d gold}.", reward.Gold)
	}
	for _, id := range reward.Items {
		s.Prizes.Give(e, id, why)
	}
	s.Experience.Earn(e, reward.Experience)
}

const notOnOffer = "That {quest} is not on offer."

// Accept takes on a quest that is on offer.
func (s *Quests) Accept(e ecs.Entity, id string) {
	switch c, q := s.Players.Record(e), s.Pack.Quests.Get(id); {
	case !record.MayStart(s.Pack, c, q) || q.Hidden:
		s.Out.Refuse(e, wire.RefusedNoSuchThing, notOnOffer)
	case q.Giver != "" && !s.Fixtures.AnyBeside(e, func(f *content.Fixture) bool { return f.ID == q.Giver }):
		s.Out.Refuse(e, wire.RefusedNotBeside, "Ask %s for that {quest}.", s.Log.whereIs(q.Giver))
	default:
		s.start(e, q)
		s.announce(e, id)
		s.Review(e, q.Giver)
	}
}

// Abandon gives a quest up. It can be taken again.
func (s *Quests) Abandon(e ecs.Entity, id string) {
	if q := s.findActive(e, id); q != nil {
		s.set(e, q, quest.Entry{Status: quest.Abandoned, Past: s.entry(e, id).Past})
		s.Out.Tell(e, wire.Plain, "You abandon %s.", q.Name)
		s.Review(e, "") // an alternative may have been waiting
	}
}

// Track makes a quest the player's goal.
func (s *Quests) Track(e ecs.Entity, id string) {
	if q := s.findActive(e, id); q != nil {
		s.Players.Record(e).Tracked = q.ID
		s.Out.Save(e)
	}
}

// findActive is a quest that a player is on. If they are not, it tells them.
func (s *Quests) findActive(e ecs.Entity, id string) *quest.Quest {
	switch q := s.Pack.Quests.Get(id); {
	case q == nil:
		s.Out.Refuse(e, wire.RefusedNoSuchThing, notOnOffer)
	case s.entry(e, id).Status != quest.Active:
		s.Out.Refuse(e, wire.RefusedNotHeld, "You are not on that {quest}.")
	default:
		return q
	}
	return nil
}
