package spell

import (
	"fmt"

	"example.com/undercroft/game/wire"
)

// resource adds to a vital or takes from it. Only its bearer's own casts make one
// overflow, so nobody can do that to another.
var resource = definition{
	needs: "amount vital", label: "resource", traits: Lethal,
	plan: func(l landing) Action {
		target, id, amount, depth := l.target.ID, l.Vital, l.amount(), l.cast.Depth+1
		vital, pool := l.rules.Vitals[id], l.target.Pools.Find(id)
		overfills := vital != nil && pool != nil && vital.Overflow != "" && pool.Value+amount > pool.Max
		if !overfills || target != l.caster.ID || depth > MaxProxyDepth {
			return func(w World) { w.Adjust(target, id, amount) }
		}
		all := pool.Max
		return func(w World) {
			w.Adjust(target, id, -all)
			w.FollowUp(target, vital.Overflow, depth)
		}
	},
}

// note adds to the caster's row of notes. A row that completes a sequence casts it and
// starts afresh, and so does one that is full and completes none.
var note = definition{
	needs: "vital note", traits: OnCaster | Lethal,
	plan: func(l landing) Action {
		pool := l.caster.Pools.Find(l.Vital)
		if pool == nil || l.cast.Depth >= MaxProxyDepth {
			return nil
		}
		vital, notes, target, depth := l.Vital, pool.Notes.Then(l.Note), l.cast.Target, l.cast.Depth+1
		completed := l.rules.Vitals[vital].Completed(notes)
		if completed != "" || pool.Value+1 >= pool.Max {
			notes = ""
		}
		return func(w World) {
			w.SetNotes(vital, notes)
			if completed != "" {
				w.FollowUp(target, completed, depth)
			}
		}
	},
}

// scaled takes an amount in proportion to how full the caster's vital is, if the effect names one.
func (l landing) scaled(amount int) int {
	if l.ScaledBy == "" {
		return amount
	}
	if pool := l.caster.Pools.Find(l.ScaledBy); pool != nil {
		return amount * pool.Value / pool.Max
	}
	return 0
}

// describeVitals adds to the description of an effect what it has to do with vitals.
func (r *Rules) describeVitals(e *Effect, d *wire.Effect) {
	if vital := r.Vitals[e.Vital]; vital != nil {
		d.Vital, d.Note = vital.Name, e.Note
		if e.Note == "" {
			d.Text = fmt.Sprintf("%+d %s", d.Amount, vital.Name)
		}
	}
	if vital := r.Vitals[e.ScaledBy]; vital != nil {
		d.ScaledBy, d.Text = vital.Name, fmt.Sprintf("up to %s by %s", d.Text, vital.Name)
	}
}
