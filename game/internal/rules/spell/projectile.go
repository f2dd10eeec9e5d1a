package spell

import (
	"slices"

	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

// Projectile makes an ability a shot. It is aimed as the cast begins, let go when the
// cast time is over, and flies through its target's tile to the end of its range.
type Projectile struct {
	Speed int    `toml:"speed" check:"min=1,max=20" default:"4" doc:"Tiles a second."`
	Glyph string `toml:"glyph" check:"max=1" default:"*" doc:"Its ASCII sign in flight."`
}

// pace is the time that it spends on each tile.
func (p *Projectile) pace() wire.Tick {
	speed := wire.Tick(p.Speed)
	return (wire.Second + speed/2) / speed
}

// path is the tiles that a shot would fly over. What is exposed to the shooter can
// be hit, so on the way there the shot grazes any corner that its line would clip.
func path(from, through wire.Point, length int, scene Scene) (tiles []wire.Point) {
	grazes := scene.Exposed(from, through)
	for _, p := range telegraph.Line(from, through, max(length, from.Range(through))) {
		switch {
		case !scene.StopsShots(p):
			tiles = append(tiles, p)
		case !grazes || from.Range(p) >= from.Range(through):
			return tiles
		}
	}
	return tiles
}

// Flies reports whether the cast is a shot. Its Tiles are then its path, in order,
// and Land is when it enters the first.
func (c *Cast) Flies() bool { return c.Pace > 0 }

// Enters is when a shot enters a tile of its path, by its index.
func (c *Cast) Enters(i int) wire.Tick { return c.Land + wire.Tick(i)*c.Pace }

// Hazard is the cast as someone at a place has to get out of it. For a shot, that is
// the rest of its path, by the time that it comes nearest.
func (c *Cast) Hazard(at wire.Point) telegraph.Hazard {
	first := max(0, c.Flown-1)
	nearest := first
	for i := first; c.Flies() && i < len(c.Tiles); i++ {
		if c.Tiles[i].Steps(at) < c.Tiles[nearest].Steps(at) {
			nearest = i
		}
	}
	return telegraph.Hazard{Tiles: c.Tiles[first:], Land: c.Enters(nearest)}
}

// LeaveOut takes some tiles from the cast. A shot falls short at the first of them.
func (c *Cast) LeaveOut(unwanted func(wire.Point) bool) {
	switch first := slices.IndexFunc(c.Tiles, unwanted); {
	case first < 0:
	case c.Flies():
		c.Tiles = c.Tiles[:first]
	default:
		c.Tiles = slices.DeleteFunc(slices.Clone(c.Tiles), unwanted)
	}
}

// Meets is whom a shot hits on a tile of its path, by its index. Creatures do not
// dodge, so one that it was aimed at is hit even if it has just stepped aside.
func (r *Rules) Meets(ability *Ability, cast *Cast, i int, caster Fighter, scene Scene) (Fighter, bool) {
	tile := cast.Tiles[i]
	for _, f := range scene.Near(tile, 1) {
		grazed := f.ID == cast.Target && !f.Player && !f.Dodges && cast.Origin.Range(tile) >= cast.Origin.Range(f.At)
		if (f.At == tile || grazed) && !f.Dead() && r.takesIn(ability, cast, caster, f, scene) {
			return f, true
		}
	}
	return Fighter{}, false
}

// screened reports whether anyone whom the caster is not fighting stands in the way of a shot at a place.
func (c *Cast) screened(caster Fighter, foe wire.Point, scene Scene) bool {
	before := c.Tiles[:max(0, slices.Index(c.Tiles, foe))]
	return slices.ContainsFunc(before, func(p wire.Point) bool {
		return slices.ContainsFunc(scene.Near(p, 0), func(f Fighter) bool { return scene.Stance(caster, f) != side.Hostile })
	})
}
