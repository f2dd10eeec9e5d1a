package adventurers

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/phrase"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// rescueTime is how long a companion has to raise its master.
const rescueTime = 15 * wire.Second

// Companions brings companions into the zone and out of it with their masters, keeps
// them at their masters' level, and sees to what follows when either falls.
type Companions struct {
	Pack        *content.Pack
	Clock       state.Clock
	Board       *board.Board
	Out         *outbox.Outbox
	Bodies      state.Bodies
	Stats       *ecs.Store[state.Stats]
	Healths     state.Healths
	Players     state.Players
	Awake       *ecs.Store[state.Awake]
	Adventurers state.Adventurers
	Hires       state.Hires
	Spawner     Spawner
}

// Arrive brings in the companion that a player's record names. Under a pack that has
// none, the record keeps it and nothing comes.
func (s *Companions) Arrive(player ecs.Entity) {
	kept, now := s.Players.Record(player).Companion, s.Clock.Now()
	if kept == (record.Companion{}) || len(s.Pack.CompanionCallings()) == 0 {
		return
	}
	h := state.Hire{Hired: kept.Hired, Calling: kept.Calling, State: wire.CompanionDown, ActedAt: now}
	h.BackAt, h.RaiseAt = now+kept.BackIn, now+kept.RaiseIn
	s.Hires.Add(player, h)
	if kept.Hired && kept.BackIn == 0 {
		s.embody(player, kept.Hurt)
	}
}

// Save is a player's companion as it is stored.
func (s *Companions) Save(player ecs.Entity) record.Companion {
	h, now := s.Hires.Get(player), s.Clock.Now()
	if h == nil {
		return s.Players.Record(player).Companion
	}
	kept := record.Companion{Hired: h.Hired, Calling: h.Calling, RaiseIn: max(0, h.RaiseAt-now)}
	if health := s.Healths.Get(h.Body); health != nil {
		kept.Hurt = health.Max - health.Value
	} else if h.Hired {
		kept.BackIn = max(1, h.BackAt-now)
	}
	return kept
}

// Withdraw takes a player's companion off the floor, if it is on it.
func (s *Companions) Withdraw(player ecs.Entity) {
	if body := s.Hires.Companion(player); body != 0 {
		s.Spawner.Dismiss(body)
		s.disembody(player)
	}
}

// embody stands a player's companion near them, lacking some health. With no room, it is left for later.
func (s *Companions) embody(player ecs.Entity, hurt int) {
	at, found := s.Board.FreeNear(s.Bodies.At(player), wire.Ally)
	if !found {
		return
	}
	body := s.Spawner.SpawnAdventurer(s.build(player), state.Post{Kind: s.Pack.Companions.Creature, Home: at, Once: true}, wire.Ally)
	s.Adventurers.Get(body).Master = player
	health := s.Healths.Get(body)
	health.Value = max(1, health.Max-hurt)
	h := s.Hires.Get(player)
	h.Body, h.State = body, wire.CompanionFollows
	s.Out.ViewChanged(player)
}

func (s *Companions) disembody(player ecs.Entity) {
	h := s.Hires.Get(player)
	h.Body, h.State, h.Post, h.Quarry = 0, wire.CompanionDown, nil, 0
	h.RescueUntil, h.RaisedAt = 0, 0
	s.Out.ViewChanged(player)
}

// build is what a player's companion is, at the level at which they fight.
func (s *Companions) build(player ecs.Entity) record.Adventurer {
	terms, calling := s.Pack.Companions, s.Pack.Calling(s.Hires.Get(player).Calling)
	b := record.Adventurer{Name: terms.NameFor(s.Out.Words, calling), Calling: calling.ID, Level: s.Stats.Get(player).Values.Level(), Scale: terms.Scale}
	for _, slot := range s.Pack.Goods.Slots {
		worn := ""
		for _, id := range terms.Gear {
			if item := s.Pack.Items.Get(id); item.Slot == slot && item.Level <= b.Level {
				worn = id
			}
		}
		if worn != "" {
			b.Gear = append(b.Gear, record.Item{Kind: worn})
		}
	}
	for _, id := range terms.Boons {
		if boon := s.Pack.Boons.Get(id); boon.OpenTo(calling.ID) && boon.Level <= b.Level && len(b.Boons) < s.Pack.BoonRules.Earned(b.Level) {
			b.Boons = append(b.Boons, id)
		}
	}
	return b
}

func (s *Companions) name(h *state.Hire) string {
	return phrase.Capital(phrase.The(s.Pack.Companions.NameFor(s.Out.Words, s.Pack.Calling(h.Calling))))
}

// Died hears of a death, once it has been dealt with.
func (s *Companions) Died(d state.Death) {
	now := s.Clock.Now()
	for player, h := range s.Hires.All() {
		terms := s.Pack.Companions
		switch {
		case h.Body == 0:
		case d.Victim == h.Body:
			s.disembody(player)
			h.BackAt = now + terms.Returns
			s.Out.Tell(player, wire.Warning, "%s is down. It will be back after the fight.", s.name(h))
		case d.Victim != player || s.Pack.Player.Revive == "":
		case now < h.RaiseAt:
			s.Out.Tell(player, wire.Warning, "%s cannot raise you again so soon.", s.name(h))
		case now < h.ActedAt+terms.Patience:
			h.RescueUntil, h.RaisedAt, h.State = now+rescueTime, 0, wire.CompanionRaises
			s.Out.Tell(player, wire.Good, "%s is coming to raise you.", s.name(h))
		default:
			s.Out.Tell(player, wire.Warning, "%s raises only those who fall fighting.", s.name(h))
		}
	}
}

// Step runs before creatures' turns.
func (s *Companions) Step() {
	now := s.Clock.Now()
	for player, h := range s.Hires.All() {
		switch {
		case h.Body != 0:
			s.Awake.Add(h.Body, state.Awake{Until: now + 1})
			s.reviewRescue(player, h)
			if s.Adventurers.Get(h.Body).Build.Level != s.Stats.Get(player).Values.Level() {
				s.Spawner.Rebuild(h.Body, s.build(player))
			}
		case h.Hired && now >= h.BackAt && s.Healths.Alive(player) && !s.Players.Get(player).InCombat:
			h.BackAt = now + wire.Second // to try again
			s.embody(player, 0)
			if h.Body != 0 {
				s.Out.Tell(player, wire.Good, "%s is back at your side.", s.name(h))
			}
		}
	}
}

func (s *Companions) reviewRescue(player ecs.Entity, h *state.Hire) {
	now, alive := s.Clock.Now(), s.Healths.Alive(player)
	switch {
	case h.RescueUntil == 0, !alive && now <= max(h.RescueUntil, h.RaisedAt):
		return
	case !alive:
		s.Out.Tell(player, wire.Bad, "%s could not get to you.", s.name(h))
	case h.RaisedAt != 0 && now >= h.RaisedAt:
		h.RaiseAt = now + s.Pack.Companions.RaiseEvery
		s.Out.Save(player)
	}
	h.RescueUntil, h.RaisedAt = 0, 0
	s.Out.ViewChanged(player)
}
