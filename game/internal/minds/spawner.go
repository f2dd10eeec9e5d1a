package minds

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// maxReleased bounds the creatures in a zone that effects have set loose.
const maxReleased = 64

// Windups holds the casts that are under way.
type Windups interface {
	Cancel(windup ecs.Entity)
}

// Thefts keeps the gold that creatures have stolen.
type Thefts interface {
	Repay(dead ecs.Entity)
}

// Spawner brings creatures into the zone and takes them out.
type Spawner struct {
	Kinds     *content.Index[content.Creature]
	World     *ecs.World
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Players   state.Players
	Creatures state.Creatures
	Awake     *ecs.Store[state.Awake]
	Casts     state.Windups
	Threat    *Threat
	Mover     Mover
	Vitals    Vitals
	Windups   Windups

	Pack        *content.Pack
	Stats       *ecs.Store[state.Stats]
	Healths     state.Healths
	Adventurers state.Adventurers
	// Rewards give out, in order, what a creature is worth as it dies, its corpse too.
	Rewards []func(victim ecs.Entity)
	// Thefts gives back what a creature stole, whatever it is worth.
	Thefts Thefts
}

// Spawn makes a creature at its post or in its lair near by. As a wire.Creature it is on the side of its kind.
func (s *Spawner) Spawn(post state.Post, as wire.ActorKind) ecs.Entity {
	return s.spawnAt(s.lair(s.Kinds.Get(post.Kind), post.Home), post, s.sideFor(post.Kind, as))
}

// sideFor is the side of a creature that serves nobody.
func (s *Spawner) sideFor(kind string, as wire.ActorKind) side.ID {
	if as == wire.Ally {
		return side.Players
	}
	return cmp.Or(s.Pack.Stances.Find(s.Kinds.Get(kind).Side), side.Dungeon)
}

// bodyOn is the kind of body that a creature on some side has.
func (s *Spawner) bodyOn(on side.ID) wire.ActorKind {
	if s.Pack.Stances.Between(on, side.Players) == side.Friendly {
		return wire.Ally
	}
	return wire.Creature
}

func (s *Spawner) spawnAt(home wire.Point, post state.Post, on side.ID) ecs.Entity {
	kind, prefab, mind := s.Kinds.Get(post.Kind), state.FighterPrefab, ai.NewMind(home)
	if kind.Encounter != nil {
		prefab = state.BossPrefab
	}
	if kind.Patrols {
		mind = ai.NewMind(home, s.nextRoom(home), home)
	}
	e := prefab.Spawn(s.World)
	s.Creatures.Add(e, state.Creature{Post: post, Mind: mind, Kind: kind})
	body := state.Body{Name: kind.Name, Kind: s.bodyOn(on), At: home, Facing: wire.South}
	if on > side.Dungeon {
		body.Allegiance = on
	}
	s.Mover.Place(e, body)
	s.Vitals.Recompute(e)
	s.Vitals.Fill(e, nil)
	s.updateHiding(e)
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "spawned"})
	return e
}

// SpawnAdventurer makes a creature that has a build, on one side or the other. The post's
// home must be free.
func (s *Spawner) SpawnAdventurer(build record.Adventurer, post state.Post, as wire.ActorKind) ecs.Entity {
	e := s.spawnAt(post.Home, post, s.sideFor(post.Kind, as))
	s.Adventurers.Add(e, state.Adventurer{})
	s.Rebuild(e, build)
	s.Vitals.Fill(e, nil)
	return e
}

// Rebuild gives an adventurer another build.
func (s *Spawner) Rebuild(e ecs.Entity, build record.Adventurer) {
	a := s.Adventurers.Get(e)
	a.Build = build
	a.DeriveBuild(s.Pack)
	s.Bodies.Get(e).Name = build.Name
	s.Vitals.Recompute(e)
}

// Respawn fills a post again, but never on top of someone, nor in a fire that has spread there.
func (s *Spawner) Respawn(post state.Post) {
	if s.Board.Habitable(&s.Kinds.Get(post.Kind).Gait, post.Home) && s.Board.Occupant(post.Home) == 0 && s.Board.Players.At(post.Home) == 0 {
		s.Spawn(post, wire.Creature)
	} else {
		s.respawnAfter(wire.Second, post)
	}
}

func (s *Spawner) respawnAfter(delay wire.Tick, post state.Post) {
	s.Clock.Start(0, int64(delay), state.Alarm{Kind: state.AlarmRespawn, Post: post})
}

// Summon brings a master's creatures of one kind up to a count. They appear
// beside it, on its side and in its fight.
func (s *Spawner) Summon(master ecs.Entity, kind string, count int, lasts wire.Tick) {
	for e := range s.World.Query(s.Creatures.Store).In(ecs.ChildrenOf(master)).All() {
		if s.Creatures.Get(e).Post.Kind == kind {
			count--
		}
	}
	s.summon(master, kind, count, lasts)
}

// summon adds to a master's creatures. Summons summon nothing, which bounds their number.
func (s *Spawner) summon(master ecs.Entity, kind string, count int, lasts wire.Tick) {
	if s.summoned(master) {
		return
	}
	for range min(count, spell.MaxSummons) {
		at, ok := s.vacancyNear(s.Bodies.At(master), s.bodyOn(s.Bodies.Get(master).Side()))
		if !ok {
			return
		}
		s.enlist(master, kind, at, lasts)
	}
}

// vacancyNear is the nearest tile on which a new creature may appear.
func (s *Spawner) vacancyNear(at wire.Point, as wire.ActorKind) (wire.Point, bool) {
	return s.Board.Nearest(at, func(p wire.Point) bool {
		return s.Board.Free(p, as) && !s.Board.Map.At(p).Harmful && s.Board.Players.At(p) == 0 &&
			(as == wire.Ally || !s.Board.Sheltered(p))
	})
}

// enlist makes one summon on a free tile, in its master's fight.
func (s *Spawner) enlist(master ecs.Entity, kind string, at wire.Point, lasts wire.Tick) ecs.Entity {
	var foe ecs.Entity
	if c := s.Creatures.Get(master); c != nil {
		foe = ecs.Entity(c.Mind.Target)
	} else {
		foe = s.Board.Target(master, s.Players.Get(master))
	}
	e := s.spawnAt(at, state.Post{Kind: kind, Home: at}, s.Bodies.Get(master).Side())
	if c := s.Creatures.Get(e); c.Kind.Scales && (s.Players.Has(master) || s.Adventurers.Has(master)) {
		c.Level = s.Stats.Get(master).Values.Level()
		s.Vitals.Recompute(e)
		s.Vitals.Fill(e, nil)
	}
	state.Adopt(s.World, master, e)
	s.Awake.Add(e, state.Awake{})
	if !s.Players.Has(master) || s.Board.Stance(master, foe) != side.Neutral { // a player may only be looking at it
		s.Threat.Provoke(e, foe, 0)
	}
	if lasts > 0 {
		s.Clock.After(lasts, e, state.AlarmDismiss)
	}
	return e
}

// hasRoomForSummon reports whether a master may add to its creatures, of whatever kinds.
func (s *Spawner) hasRoomForSummon(master ecs.Entity) bool {
	return !s.summoned(master) && s.Creatures.Summons(master) < spell.MaxSummons
}

// Release sets hostile creatures loose round a place, for a time. They serve nobody,
// and are worth nothing.
func (s *Spawner) Release(kind string, near wire.Point, count int, lasts wire.Tick) {
	room := maxReleased
	for _, c := range s.Creatures.All() {
		if c.Released {
			room--
		}
	}
	for range min(count, room) {
		e := s.Loose(kind, near)
		if e == 0 {
			return
		}
		s.Clock.After(lasts, e, state.AlarmDismiss)
	}
}

// Loose is Release for one creature that stays. It is zero if there is no room.
func (s *Spawner) Loose(kind string, near wire.Point) ecs.Entity {
	at, ok := s.vacancyNear(near, wire.Creature)
	if !ok {
		return 0
	}
	e := s.spawnAt(at, state.Post{Kind: kind, Home: at}, s.sideFor(kind, wire.Creature))
	c := s.Creatures.Get(e)
	c.Released = true
	c.Mind.Hesitate(s.Clock.Now() + telegraph.Reaction)
	s.Awake.Add(e, state.Awake{Until: s.Clock.Now() + WakeEvery})
	return e
}

func (s *Spawner) summoned(e ecs.Entity) bool { return s.World.Parent(e) != 0 }

// Kill gives out what a dead creature is worth, and removes it. One that was summoned
// or released is worth nothing, or its source would be a well without a bottom.
func (s *Spawner) Kill(e ecs.Entity) {
	s.Creatures.Get(e).Mind.Die()
	s.Thefts.Repay(e)
	if s.Bodies.Native(e) && !s.summoned(e) && !s.Creatures.Get(e).Released {
		s.withholdCredit(e)
		for _, reward := range s.Rewards {
			reward(e)
		}
		if c := s.Creatures.Get(e); !c.Unique() {
			s.respawnAfter(c.Kind.Respawn, c.Post)
		}
	}
	s.Dismiss(e)
}

// withholdCredit pays nobody for a creature of which other sides took more than half. One
// that will not come back counts all the same, so that no quest is lost.
func (s *Spawner) withholdCredit(e ecs.Entity) {
	c := s.Creatures.Get(e)
	if c.Mauled == 0 || 2*c.Mauled <= s.Healths.Get(e).Max || c.Unique() {
		return
	}
	for _, earner := range s.Players.Among(c.Earners) {
		s.Out.Tell(earner, wire.Plain, "Others did most of that, so you earn nothing for %s.", s.Bodies.The(e))
	}
	c.Earners = nil
}

// Dismiss takes a creature away with no death and no reward.
func (s *Spawner) Dismiss(e ecs.Entity) {
	s.Out.Report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "despawned"})
	s.Disown(e)
	s.Mover.Remove(e)
}

// Disown ends what e has set going: its wind-ups and its summons.
func (s *Spawner) Disown(e ecs.Entity) {
	for child := range s.World.Query(s.Casts.Store).Or(s.Creatures.Store).In(ecs.ChildrenOf(e)).All() {
		if s.Creatures.Has(child) {
			s.Dismiss(child)
		} else {
			s.Windups.Cancel(child)
		}
	}
}
