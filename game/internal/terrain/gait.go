package terrain

import "slices"

// Gait is how a body gets about. A nil one walks.
type Gait struct {
	Swims bool     `toml:"swims" doc:"Liquid terrain neither slows it nor casts at it."`
	Flies bool     `toml:"flies" doc:"It crosses pits, and only airborne terrain works on it."`
	Home  []string `toml:"at_home_in" check:"max=8" ref:"terrain" use:"asks" doc:"These do nothing to it, and it can stand in them."`
}

// Ignores reports whether a kind of tile neither slows the body nor casts at it.
func (g *Gait) Ignores(k *Kind) bool {
	return g != nil && (g.Flies && !k.Airborne || g.Swims && k.Liquid || slices.Contains(g.Home, k.ID))
}

// Passes reports whether the body can be on a kind of tile.
func (g *Gait) Passes(k *Kind) bool { return !k.BlocksSteps || k.Pit && g.Ignores(k) }

// Endures reports whether the body can stay on a kind of tile, and come to no harm.
func (g *Gait) Endures(k *Kind) bool { return g.Passes(k) && (!k.Harmful || g.Ignores(k)) }

// StepCost is how many times as long as usual the body's step onto a kind of tile takes.
func (g *Gait) StepCost(k *Kind) int {
	if k.StepCost > 1 && !g.Ignores(k) {
		return k.StepCost
	}
	return 1
}
