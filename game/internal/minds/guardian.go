package minds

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

// Guardian keeps the floor's boss there for those who have yet to get past it, or who
// ask to fight it again. For anyone else it is dormant: off the map, until it is wanted.
type Guardian struct {
	Kind      *content.Creature // nil if the floor has no boss
	Once      bool              // there are no rematches
	Zone      *state.Zone
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Spawner   *Spawner
}

// Install puts the boss, if there is one, in its arena.
func (g *Guardian) Install() {
	if g.Kind != nil {
		m := g.Board.Map
		home, _ := g.Board.Nearest(m.Arena.Centre, func(p wire.Point) bool { return m.Arena.Has(p) && m.Roomy(p) })
		g.Zone.Guardian = g.Spawner.Spawn(state.Post{Kind: g.Kind.ID, Home: home}, wire.Creature)
	}
}

func (g *Guardian) standing() bool { return g.Healths.Alive(g.Zone.Guardian) }

// subject is the boss's name at the start of a sentence.
func (g *Guardian) subject() string { return phrase.Capital(phrase.The(g.Kind.Name)) }

// Tend brings the boss back or sends it away, as those on the floor need,
// counting one who is about to join them, if any. It never leaves a fight, and
// never comes back on top of anyone.
func (g *Guardian) Tend(newcomer *record.Character) {
	if g.Kind == nil || newcomer == nil && g.Players.Len() == 0 {
		return
	}
	if !g.standing() && !g.Zone.Dormant { // it was killed here
		g.Zone.Rematch = false
		return
	}
	wanted := g.Zone.Rematch || newcomer != nil && !record.PastBoss(newcomer, g.Kind.ID)
	for _, p := range g.Players.All() {
		wanted = wanted || !record.PastBoss(&p.Record, g.Kind.ID)
	}
	switch {
	case g.standing() && !wanted && g.Creatures.Get(g.Zone.Guardian).Mind.Calm():
		g.Spawner.Dismiss(g.Zone.Guardian)
		g.Zone.Dormant = true
	case !g.standing() && wanted && !g.arenaOccupied():
		g.Install()
		g.Zone.Dormant = false
		if g.Zone.Rematch {
			g.Out.TellAll(wire.Warning, "%s is back, for a rematch.", g.subject())
		} else {
			g.Out.TellAll(wire.Warning, "%s is back, for one of you who has yet to win that fight.", g.subject())
		}
	}
}

func (g *Guardian) arenaOccupied() bool {
	for _, c := range ecs.Join(g.Players.Store, g.Bodies.Store) {
		if g.Board.InArena(c.B.At) {
			return true
		}
	}
	return false
}

// Rematch takes a player's wish to fight the boss again.
func (g *Guardian) Rematch(e ecs.Entity) {
	switch {
	case g.Kind == nil:
		g.Out.Refuse(e, wire.RefusedNotOffered, "This {floor} has no boss.")
	case g.Once:
		g.Out.Refuse(e, wire.RefusedInRun, "There are no rematches in {a delve}.")
	case g.standing():
		g.Out.Refuse(e, wire.RefusedAlready, "%s is here already.", g.subject())
	default:
		g.Zone.Rematch, g.Zone.Dormant = true, true
		g.Tend(nil)
		if g.Zone.Dormant {
			g.Out.TellAll(wire.Warning, "%s will be back once everyone has left the arena.", g.subject())
		}
	}
}

// Absent is the name of the boss if a rematch would bring it back.
func (g *Guardian) Absent() string {
	if g.Kind == nil || g.Once || g.standing() {
		return ""
	}
	return phrase.The(g.Kind.Name)
}

// Pass notes that a character is going deeper, past a boss that others have beaten.
func (g *Guardian) Pass(c *record.Character) {
	if g.Absent() != "" && !record.PastBoss(c, g.Kind.ID) {
		c.Passed = append(c.Passed, g.Kind.ID)
	}
}

// Bars reports whether the boss stands between a player and the stairs down.
func (g *Guardian) Bars(e ecs.Entity) (boss ecs.Entity, bars bool) {
	return g.Zone.Guardian, g.standing() && !record.PastBoss(g.Players.Record(e), g.Kind.ID)
}

// Guards reports whether a tile is under the nose of a boss who is there.
func (g *Guardian) Guards(p wire.Point) bool { return g.standing() && g.Board.InArena(p) }
