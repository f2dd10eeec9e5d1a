package spell

import (
	"fmt"

	"example.com/undercroft/game/wire"
)

// call is a call to a World, written out.
type call string

func called(method string, args ...any) call { return call(fmt.Sprint(method, args)) }

// recorder is a World that notes the last call, and whom it was about.
type recorder struct {
	call
	target wire.EntityID
	aura   Aura
}

// run carries an action out. A nil one makes no call.
func run(action Action) (r recorder) {
	if action != nil {
		action(&r)
	}
	return r
}

func (r *recorder) note(method string, target wire.EntityID, args ...any) {
	r.call, r.target = called(method, append([]any{target}, args...)...), target
}

func (r *recorder) Strike(t wire.EntityID, amount int, crit bool) { r.note("Strike", t, amount, crit) }
func (r *recorder) Wound(t wire.EntityID, amount int)             { r.note("Wound", t, amount) }
func (r *recorder) Heal(t wire.EntityID, amount int)              { r.note("Heal", t, amount) }
func (r *recorder) Adjust(t wire.EntityID, vital string, by int)  { r.note("Adjust", t, vital, by) }
func (r *recorder) CastAt(t wire.EntityID, id string, depth int)  { r.note("CastAt", t, id, depth) }
func (r *recorder) Shove(t wire.EntityID, dir wire.Dir, n, _ int) { r.note("Shove", t, dir, n) }
func (r *recorder) Rush(dir wire.Dir, n int, stun wire.Tick)      { r.call = called("Rush", dir, n, stun) }
func (r *recorder) Interrupt(t wire.EntityID)                     { r.note("Interrupt", t) }
func (r *recorder) RemoveKeyword(t wire.EntityID, id string)      { r.note("RemoveKeyword", t, id) }
func (r *recorder) Taunt(t wire.EntityID)                         { r.note("Taunt", t) }
func (r *recorder) Revive(t wire.EntityID, percent int)           { r.note("Revive", t, percent) }
func (r *recorder) Teleport(to wire.Point)                        { r.call = called("Teleport", to) }
func (r *recorder) Summon(id string, n int, lasts wire.Tick)      { r.call = called("Summon", id, n, lasts) }
func (r *recorder) Touch(on []wire.Point, element string)         { r.call = called("Touch", on, element) }
func (r *recorder) Lay(on []wire.Point, layer Layer)              { r.call = called("Lay", on, layer) }
func (r *recorder) Recall()                                       { r.call = called("Recall") }
func (r *recorder) Credit(token string)                           { r.call = called("Credit", token) }

func (r *recorder) AddAura(t wire.EntityID, aura Aura) {
	r.note("AddAura", t, aura)
	r.aura = aura
}

func (r *recorder) Spawn(id string, _ wire.Point, n int, lasts wire.Tick) {
	r.call = called("Spawn", id, n, lasts)
}
func (r *recorder) Raise(percent int, lasts wire.Tick) { r.call = called("Raise", percent, lasts) }
func (r *recorder) Steal(t wire.EntityID, gold int)    { r.note("Steal", t, gold) }

func (r *recorder) Mend(t wire.EntityID, amount int) { r.note("Mend", t, amount) }

func (r *recorder) Refresh(ability string, by wire.Tick) { r.call = called("Refresh", ability, by) }

func (r *recorder) Give(t wire.EntityID, gift Gift) { r.note("Give", t, gift) }

func (r *recorder) Say(t wire.EntityID, _ wire.Point, text string) { r.note("Say", t, text) }

func (r *recorder) SetFlag(t wire.EntityID, flag string, value int, add bool) {
	r.note("SetFlag", t, flag, value, add)
}

func (r *recorder) SetNotes(vital string, notes wire.Notes) {
	r.call = called("SetNotes", vital, notes)
}
func (r *recorder) FollowUp(t wire.EntityID, id string, depth int) { r.note("FollowUp", t, id, depth) }

func (r *recorder) CloseWounds(t wire.EntityID, percent int) { r.note("CloseWounds", t, percent) }

func (r *recorder) Mark(name string, tiles []wire.Point) { r.call = called("Mark", name, tiles) }
func (r *recorder) Unmark(name string)                   { r.call = called("Unmark", name) }
func (r *recorder) Shout(_ wire.Point, text string)      { r.call = called("Shout", text) }

func (r *recorder) Take(t wire.EntityID, price Price) { r.note("Take", t, price) }

func (r *recorder) StartQuest(t wire.EntityID, id string) { r.note("StartQuest", t, id) }

func (r *recorder) FinishQuest(t wire.EntityID, how Questing) { r.note("FinishQuest", t, how) }
