package state

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Clock is a zone's time, and its timers.
type Clock struct{ *ecs.Timers[Alarm] }

// Alarm is what a timer does when it rings.
type Alarm struct {
	Kind AlarmKind
	Post Post `json:",omitzero"` // for AlarmRespawn
}

// AlarmKind says which system a timer is for.
type AlarmKind string

// The kinds of alarm.
const (
	AlarmAura    AlarmKind = "aura"    // an aura pulses or ends
	AlarmLand    AlarmKind = "land"    // a wind-up lands
	AlarmGrace   AlarmKind = "grace"   // a lagging player is judged again
	AlarmTether  AlarmKind = "tether"  // a tether follows its ends
	AlarmDismiss AlarmKind = "dismiss" // a summon's time is up
	AlarmRot     AlarmKind = "rot"     // loot has lain too long
	AlarmContest AlarmKind = "contest" // a roll for loot closes
	AlarmSafety  AlarmKind = "safety"  // an arrival's safety ends
	AlarmWake    AlarmKind = "wake"    // a dead player may wake
	AlarmPing    AlarmKind = "ping"    // a ping fades
	AlarmLinger  AlarmKind = "linger"  // a body with no link leaves
	AlarmTrigger AlarmKind = "trigger" // a delayed effect is due
	AlarmRespawn AlarmKind = "respawn" // a post is filled again
	AlarmDecay   AlarmKind = "decay"   // a corpse is past raising
)

// Now is the number of steps that the zone has taken.
func (c Clock) Now() wire.Tick { return wire.Tick(c.Timers.Now()) }

// After sets one of e's timers.
func (c Clock) After(delay wire.Tick, e ecs.Entity, kind AlarmKind) {
	c.Start(e, int64(delay), Alarm{Kind: kind})
}

// Stop cancels e's timers of one kind.
func (c Clock) Stop(e ecs.Entity, kind AlarmKind) {
	for t := range c.Of(e) {
		if t.Payload.Kind == kind {
			c.Cancel(t.ID)
		}
	}
}
