package perceive

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Run is the run of which the zone is a floor.
type Run interface {
	// Describe adds it to a view that is otherwise whole. A survey is for nobody.
	Describe(v *wire.View, viewer ecs.Entity)
}

// Graves is those that players find.
type Graves interface {
	// Describe adds them to a view that has its sight and its actors.
	Describe(v *wire.View, viewer ecs.Entity)
}

// Views puts together what each player perceives.
type Views struct {
	ID      wire.ZoneID
	Pack    *content.Pack
	Floor   *content.Floor
	Exits   []wire.Exit // see ExitsOf
	World   *ecs.World
	Clock   state.Clock
	Board   *board.Board
	Bodies  state.Bodies
	Players state.Players
	Windups state.Windups
	Pings   *ecs.Store[state.Ping]
	Talkers state.Talkers
	Actors  *Actors
	Traces  *Traces
	Self    *Self
	Goods   *Goods
	Trades  *Trades
	Duels   *Duels
	Graves  Graves // nil if the pack has none
	Run     Run    // nil in the campaign

	graveName string // made when first needed
}

// Fill overwrites v with what a player perceives now, and nothing that they cannot.
func (s *Views) Fill(v *wire.View, e ecs.Entity) {
	p, at := s.Players.Get(e), s.Bodies.At(e)
	s.reset(v, p.Chart)
	v.Answered, v.Sight = p.Answered, *s.Board.Sight(at)
	s.Self.describe(&v.Self, e, p)
	s.Actors.describe(&v.Self.Actor, e, v)

	visible := s.Board.Around(at, wire.SightRadius, &v.Sight)
	v.Actors = slices.Grow(v.Actors, len(visible)-1)[:len(visible)-1]
	i := 0
	for _, entry := range visible {
		switch other := ecs.Entity(entry.ID); {
		case other == e:
		case s.Board.Hides(s.Bodies.Get(other), at):
			v.Traces = append(v.Traces, s.Traces.tell(other))
		default:
			s.Actors.describe(&v.Actors[i], other, v)
			i++
		}
	}
	v.Actors, v.Traces = v.Actors[:i], s.Traces.appendCorpses(v.Traces, &v.Sight)
	if s.Graves != nil {
		s.Graves.Describe(v, e)
	}
	s.addParty(e, v)
	s.addPings(e, v)
	v.Loot, v.Stakes = s.Goods.appendLoot(v.Loot, e), s.Goods.appendStakes(v.Stakes, e)
	s.Trades.describe(v, e)
	if t := s.Talkers.Talking(e); t != nil {
		v.Talk = t.Shown
	}
	if s.Floor.Duels {
		v.Duels = s.Duels.of(e)
	}
	v.Self.Use = s.chooseUse(v)
	s.Self.describeAbilities(v, e, p)
	if s.Windups.Len() > 0 {
		s.addWindups(v, e)
	}
	if s.Run != nil {
		s.Run.Describe(v, e)
	}
}

// reset leaves in v only what is the same for everyone, and a chart.
func (s *Views) reset(v *wire.View, chart *wire.Chart) {
	v.CopyFrom(&wire.View{Zone: s.ID, Floor: s.Floor.Name, Now: s.Clock.Now(), Players: s.Players.Len(), Exits: s.Exits, Chart: chart})
	s.locateExits(v)
}

func (s *Views) addParty(e ecs.Entity, v *wire.View) {
	for other := range s.Players.PartyOf(e) {
		var member wire.Actor
		s.Actors.describe(&member, other, v)
		member.Marks |= wire.InParty
		v.Party = append(v.Party, member)
		if i := slices.IndexFunc(v.Actors, func(a wire.Actor) bool { return a.ID == member.ID }); i >= 0 {
			v.Actors[i].Marks = member.Marks
		}
	}
}

// Survey is a view of the whole zone, seen or not. It has no Self and no Sight.
func (s *Views) Survey() *wire.View {
	v := new(wire.View)
	s.reset(v, s.Board.Map.CurrentChart())
	v.Self.Sheet = new(wire.Sheet)
	var all []space.Entry
	for e, b := range s.Bodies.All() {
		all = append(all, space.Entry{ID: wire.EntityID(e), At: b.At})
	}
	space.SortNearest(all, s.Board.Map.Up)
	v.Actors = make([]wire.Actor, len(all))
	for i, entry := range all {
		s.Actors.describe(&v.Actors[i], ecs.Entity(entry.ID), v)
	}
	for windup, w := range s.Windups.All() {
		switch {
		case len(w.Tiles) == 0:
		case w.Flies():
			v.Projectiles = append(v.Projectiles, s.projectile(windup, &v.Sight))
		default:
			v.Telegraphs = append(v.Telegraphs, s.telegraph(windup, &v.Sight))
		}
	}
	if s.Run != nil {
		s.Run.Describe(v, 0)
	}
	return v
}
