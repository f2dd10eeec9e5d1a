package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// components is every store of a zone's world. Exported fields of a component
// are state; unexported ones are worked out again after a snapshot is restored.
type components struct {
	bodies    *ecs.Store[body]
	figures   *ecs.Store[figures]
	health    *ecs.Store[health]
	pools     *ecs.Store[stats.Pools]
	cooldowns *ecs.Store[cooldowns]
	auras     *ecs.Store[aura]
	immune    *ecs.Store[immune]
	shielded  *ecs.Store[shielded]
	windups   *ecs.Store[windup]
	casting   *ecs.Store[casting]

	players *ecs.Store[player]
	walks   *ecs.Store[walk]
	fallen  *ecs.Store[fallen]

	creatures *ecs.Store[creature]
	awake     *ecs.Store[awake]
	bosses    *ecs.Store[boss]
	fixtures  *ecs.Store[fixture]

	items    *ecs.Store[Item]
	lying    *ecs.Store[lying]
	contests *ecs.Store[contest]
}

func register(w *ecs.World) components {
	return components{
		bodies:    ecs.Register[body](w, "body"),
		figures:   ecs.Register[figures](w, "stats"),
		health:    ecs.Register[health](w, "health"),
		pools:     ecs.Register[stats.Pools](w, "vitals"),
		cooldowns: ecs.Register[cooldowns](w, "cooldowns"),
		auras:     ecs.Register[aura](w, "aura"),
		immune:    ecs.Register[immune](w, "immune"),
		shielded:  ecs.Register[shielded](w, "shielded"),
		windups:   ecs.Register[windup](w, "windup"),
		casting:   ecs.Register[casting](w, "casting"),
		players:   ecs.Register[player](w, "player"),
		walks:     ecs.Register[walk](w, "walk"),
		fallen:    ecs.Register[fallen](w, "fallen"),
		creatures: ecs.Register[creature](w, "creature"),
		awake:     ecs.Register[awake](w, "awake"),
		bosses:    ecs.Register[boss](w, "boss"),
		fixtures:  ecs.Register[fixture](w, "fixture"),
		items:     ecs.Register[Item](w, "item"),
		lying:     ecs.Register[lying](w, "lying"),
		contests:  ecs.Register[contest](w, "contest"),
	}
}

// body is something that stands on a tile.
type body struct {
	Name   string
	Kind   wire.ActorKind
	At     wire.Point
	Facing wire.Dir
	Step   wire.Step // the latest; the next must wait for its end
}

// figures is a fighter's effective stats, and what its auras add up to.
type figures struct {
	Values stats.Values
	spell.Condition
}

type health struct {
	Value, Max int
	HurtAt     wire.Tick
}

// cooldowns says when a fighter's abilities are next ready.
type cooldowns struct {
	ReadyAt  map[string]wire.Tick
	SharedAt wire.Tick
}

// immune halts every hit: a player who has just arrived, or an evading creature.
type immune struct{}

// shielded marks a fighter with shield auras, which hits meet before armour.
type shielded struct{}

// alarm is what a timer does when it rings.
type alarm struct {
	Kind alarmKind
	Post post `json:",omitzero"` // for alarmRespawn
}

type alarmKind string

const (
	alarmAura    alarmKind = "aura"
	alarmLand    alarmKind = "land"
	alarmDismiss alarmKind = "dismiss"
	alarmRot     alarmKind = "rot"
	alarmContest alarmKind = "contest"
	alarmSafety  alarmKind = "safety"
	alarmLinger  alarmKind = "linger"
	alarmRespawn alarmKind = "respawn"
)

func (z *Zone) ring(t ecs.Timer[alarm]) {
	switch t.Payload.Kind {
	case alarmAura:
		z.pulse(t.Entity)
	case alarmLand:
		z.finish(t.Entity)
	case alarmDismiss:
		z.dismiss(t.Entity)
	case alarmRot:
		z.rot(t.Entity)
	case alarmContest:
		z.settle(t.Entity)
	case alarmSafety:
		z.endSafety(t.Entity)
	case alarmLinger:
		z.leave(t.Entity, nil)
	case alarmRespawn:
		z.respawn(t.Payload.Post)
	}
	z.world.Dispatch() // so that the next timer does not meet the half dead
}

// after sets one of e's timers.
func (z *Zone) after(delay wire.Tick, e ecs.Entity, kind alarmKind) {
	z.timers.Start(e, int64(delay), alarm{Kind: kind})
}

// silence cancels e's timers of one kind.
func (z *Zone) silence(e ecs.Entity, kind alarmKind) {
	for t := range z.timers.Of(e) {
		if t.Payload.Kind == kind {
			z.timers.Cancel(t.ID)
		}
	}
}
