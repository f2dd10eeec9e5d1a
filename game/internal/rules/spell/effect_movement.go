package spell

import (
	"cmp"
	"fmt"

	"example.com/undercroft/game/wire"
)

// knockBack pushes away from the cast's origin, or with a negative amount pulls. It
// does not move the steadfast, but unbalances one who stands at a brink.
var knockBack = definition{
	needs: "amount", traits: Lethal,
	words: func(tiles int, _ string) string {
		if tiles < 0 {
			return fmt.Sprint("pulls ", -tiles)
		}
		return fmt.Sprint("shoves ", tiles)
	},
	plan: func(l landing) Action {
		target, tiles, dir, impact := l.target.ID, l.amount(), l.cast.Origin.Toward(l.target.At), 0
		if tiles < 0 {
			tiles, dir = min(-tiles, l.cast.Origin.Range(l.target.At)), l.target.At.Toward(l.cast.Origin)
		} else {
			dir, impact = cmp.Or(dir, l.cast.Facing), l.rules.Impact.Eval(l.caster.Stats, l.dice)
		}
		if l.target.Steadfast {
			if !l.scene.Pit(l.target.At.Step(dir)) {
				return nil
			}
			tiles = 0
		}
		return func(w World) { w.Shove(target, dir, min(tiles, wire.SightRadius), impact) }
	},
}

// rush runs the caster along the cast's facing until something is in the way. If that is
// a wall, the caster is stunned for the duration.
var rush = definition{
	needs: "amount", takes: "duration", label: "tiles of rush", traits: OnCaster,
	plan: func(l landing) Action {
		dir, tiles, stun := l.cast.Facing, min(l.amount(), wire.SightRadius+1), l.Duration
		return func(w World) { w.Rush(dir, tiles, stun) }
	},
}

var taxi = definition{
	label: "travel to {a shrine}", traits: OnCaster | Recalls,
	plan: func(l landing) Action {
		if l.target.InCombat {
			return nil
		}
		return World.Recall
	},
}

// teleport moves the caster some tiles along the cast's facing, over bodies
// but not walls or locks. With no amount it goes beside the cast's target.
var teleport = definition{
	takes: "amount", label: "teleport", traits: OnCaster,
	plan: func(l landing) Action {
		find := tileAhead
		if l.Amount == nil {
			find = tileBesideTarget
		}
		to, found := find(l, l.target) // the caster, or the culprit of a cast that has none
		if !found {
			return nil
		}
		return func(w World) { w.Teleport(to) }
	},
}

func tileAhead(l landing, mover Fighter) (to wire.Point, found bool) {
	tiles, step := l.amount(), l.cast.Facing.Delta()
	if tiles < 0 {
		tiles, step = -tiles, wire.Point{}.Sub(step)
	}
	for i, p := 0, mover.At.Add(step); i < min(tiles, wire.SightRadius) && l.scene.Passable(mover.ID, p); i, p = i+1, p.Add(step) {
		if l.scene.Fits(mover.ID, p) {
			to, found = p, true
		}
	}
	return to, found
}

func tileBesideTarget(l landing, mover Fighter) (to wire.Point, found bool) {
	target, ok := l.scene.Fighter(l.cast.Target)
	if !ok || !l.scene.Sees(mover.At, target.At) {
		return to, false
	}
	nearest := mover.At.Steps(target.At) + 2
	for _, dir := range wire.Dirs() {
		if p := target.At.Step(dir); l.scene.Fits(mover.ID, p) && mover.At.Steps(p) < nearest {
			to, found, nearest = p, true, mover.At.Steps(p)
		}
	}
	return to, found
}
