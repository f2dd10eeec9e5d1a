package record

import (
	"maps"

	"example.com/undercroft/game/wire"
)

// Build is what a character has chosen within one calling. It is kept while they
// follow another, and is replaced rather than changed.
type Build struct {
	// Slots is left empty for the starting calling, whose slots are the Character's own.
	Slots [wire.Slots]string `json:"slots,omitzero"`
	Boons []string           `json:"boons,omitzero"` // in the order of choosing
	// Forgotten counts the boons given up. Each makes the next offer a new one.
	Forgotten int `json:"forgotten,omitzero"`
	// GivenUp is the last of those, until another is taken. It is not offered meanwhile.
	GivenUp string `json:"given_up,omitzero"`
}

// BuildOf is a character's build in a calling, by that calling's key.
func BuildOf(c *Character, calling string) Build {
	build := c.Builds[calling]
	if calling == "" {
		build.Slots = c.Slots
	}
	return build
}

// SetBuild is the reverse of BuildOf.
func SetBuild(c *Character, calling string, build Build) {
	if calling == "" {
		c.Slots, build.Slots = build.Slots, [wire.Slots]string{}
		if len(build.Boons) == 0 && build.Forgotten == 0 && c.Builds == nil {
			return
		}
	}
	builds := map[string]Build{}
	maps.Copy(builds, c.Builds)
	builds[calling] = build
	c.Builds = builds
}
