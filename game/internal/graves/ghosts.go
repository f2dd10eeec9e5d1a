package graves

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// risesFor is how long a ghost waits before its first act.
const risesFor = 3 * wire.Second / 2

// Spawner brings fighters with builds into the zone.
type Spawner interface {
	SpawnAdventurer(a record.Adventurer, post state.Post, as wire.ActorKind) ecs.Entity
}

// Threat sets creatures on foes.
type Threat interface {
	Provoke(victim, attacker ecs.Entity, threat int)
}

// Gifts hands players items.
type Gifts interface {
	GiveItem(e ecs.Entity, from string, item record.Item)
}

// Goods describes items, as they are for a player.
type Goods interface {
	Describe(e ecs.Entity, item record.Item) wire.Item
}

// Ghosts raises the ghosts of a run's graves, and sees how their fights end. A ghost's body
// has no player's name, so neither has any account of a death that it caused.
type Ghosts struct {
	Pack      *content.Pack
	Floor     *content.Floor
	Delve     *state.Delve // nil in the campaign
	Graveyard *state.Graveyard
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Players   state.Players
	Healths   state.Healths
	Creatures state.Creatures
	Spawner   Spawner
	Threat    Threat
	Gifts     Gifts
	Goods     Goods
}

// sleeps says why a grave has no fight to offer, or is nil.
func (s *Ghosts) sleeps(grave *record.Grave) *wire.Refusal {
	switch {
	case grave.Remains == nil || s.Pack.Graves.Ghost == nil:
		return s.Out.Words.Refusal(wire.RefusedNotOffered, "Nothing stirs.")
	case s.Delve == nil:
		return s.Out.Words.Refusal(wire.RefusedUnsuitable, "Its {ghost} can be woken only in {a delve}.")
	case s.Delve.Run.Daily != "" || s.Delve.Run.Chosen:
		return s.Out.Words.Refusal(wire.RefusedForbidden, "No {ghost} wakes in {a dungeon} that must be the same for all.")
	case grave.Own:
		return s.Out.Words.Refusal(wire.RefusedForbidden, "No {ghost} wakes for its own player, or for their party.")
	case grave.Fought || slices.Contains(s.Graveyard.Woken, grave.ID):
		return s.Out.Words.Refusal(wire.RefusedSpent, "Its {ghost} has been woken once, and that was enough.")
	case prizeOf(s.Pack, s.Floor, grave).Kind == "":
		return s.Out.Words.Refusal(wire.RefusedSpent, "Its {ghost} has nothing to guard, and sleeps soundly.")
	}
	return nil
}

// offer is the fight that a grave holds for a player, or else why there is none.
func (s *Ghosts) offer(e ecs.Entity, grave *record.Grave) (*wire.Ghost, string) {
	switch why := s.sleeps(grave); {
	case why == nil:
	case why.Code == wire.RefusedNotOffered: // which is not worth telling
		return nil, ""
	default:
		return nil, why.Reason
	}
	c := ghostOf(s.Pack, s.Floor, &s.Delve.Run, grave)
	ghost := &wire.Ghost{Level: c.Level, Prize: s.Goods.Describe(e, prizeOf(s.Pack, s.Floor, grave))}
	for _, id := range c.Boons {
		b := s.Pack.Boons.Get(id)
		about := b.Explain(b.About, s.Pack.Table.Compute(c.Level, nil, nil), s.Pack.Abilities.Get)
		ghost.Boons = append(ghost.Boons, wire.Named{ID: id, Name: b.Name, About: about})
	}
	return ghost, ""
}

func (s *Ghosts) wake(e ecs.Entity, grave *state.Grave) {
	switch why := s.sleeps(&grave.Grave); {
	case why != nil:
		s.Out.Notify(e, why.Line())
	case s.Graveyard.Risen.Ghost != 0:
		s.Out.Refuse(e, wire.RefusedAlready, "Another {ghost} is up. Lay that one first.")
	case s.Players.Get(e).InCombat:
		s.Out.Refuse(e, wire.RefusedInFight, "Not in the middle of a fight.")
	default:
		s.raise(e, grave)
	}
}

func (s *Ghosts) raise(e ecs.Entity, grave *state.Grave) {
	b := s.Board
	at, found := b.Nearest(grave.At, func(p wire.Point) bool {
		return b.Free(p, wire.Creature) && b.Players.At(p) == 0 && b.Map.At(p).Safe() && !b.Sheltered(p)
	})
	if !found {
		s.Out.Refuse(e, wire.RefusedNoRoom, "There is no room here for {a ghost} to rise.")
		return
	}
	post := state.Post{Kind: s.Pack.Graves.Ghost.Creature, Home: at, Once: true}
	ghost := s.Spawner.SpawnAdventurer(ghostOf(s.Pack, s.Floor, &s.Delve.Run, &grave.Grave), post, wire.Creature)
	s.Threat.Provoke(ghost, e, 0)
	c := s.Creatures.Get(ghost)
	c.Released = true // the prize is all that it is worth
	c.Mind.Hesitate(s.Clock.Now() + risesFor)

	waker := s.Players.Record(e)
	s.Graveyard.Woken = append(s.Graveyard.Woken, grave.ID)
	s.Graveyard.Risen = state.Risen{Ghost: ghost, Grave: grave.ID, Waker: waker.ID, Prize: prizeOf(s.Pack, s.Floor, &grave.Grave)}
	if kept := s.kept(); kept.Waker == 0 {
		kept.Waker, s.Delve.Urgent = waker.ID, true
	}
	s.Out.Tell(e, wire.Warning, "You disturb the {grave}, and its {ghost} rises.")
	s.Out.TellOthers(e, wire.Warning, "%s disturbs {a grave}, and its {ghost} rises.", waker.Name)
}

// kept is the grave of the ghost that is up, in the run's document.
func (s *Ghosts) kept() *record.RunGrave {
	run := &s.Delve.Run
	return &run.Graves[slices.IndexFunc(run.Graves, func(g record.RunGrave) bool { return g.ID == s.Graveyard.Risen.Grave })]
}

// Review notes the fall of a ghost or of its waker, and gives the prize.
func (s *Ghosts) Review() {
	risen := s.Graveyard.Risen
	if risen.Ghost == 0 || s.Delve.Finished() {
		return
	}
	waker, here := s.Players.ByID[risen.Waker]
	if s.Healths.Alive(risen.Ghost) {
		if here && !s.Healths.Alive(waker) {
			s.note(record.GhostWon)
		}
		return
	}
	s.note(record.GhostBeaten)
	s.Graveyard.Risen = state.Risen{}
	s.Out.TellAll(wire.Good, "The {ghost} is laid to rest.")
	for e := range s.Players.All() {
		if e == waker || !here { // if the waker has gone, it is the first of the others'
			s.Gifts.GiveItem(e, s.Out.Words.Text("{a ghost}"), risen.Prize)
			return
		}
	}
}

// note keeps how a ghost's first fight ended, which is what its owner is told.
func (s *Ghosts) note(fight record.GhostFight) {
	if kept := s.kept(); kept.Fight == "" {
		kept.Fight, s.Delve.Urgent = fight, true
	}
}

// describe marks the ghost in a view, and names it if the viewer has its grave.
func (s *Ghosts) describe(v *wire.View, graves []state.Grave) {
	risen := &s.Graveyard.Risen
	if risen.Ghost == 0 {
		return
	}
	i := slices.IndexFunc(v.Actors, func(a wire.Actor) bool { return a.ID == wire.EntityID(risen.Ghost) })
	if i < 0 {
		return
	}
	v.Actors[i].Marks |= wire.Ghostly
	for j := range graves {
		if graves[j].ID == risen.Grave {
			v.Actors[i].Name = graves[j].Name + s.Out.Words.Text("'s {ghost}")
		}
	}
}
