package content

// Scaling says when a veteran is scaled down to a floor, and how far.
type Scaling struct {
	// Newcomer is the most levels above a floor's creatures at which a character is new to it.
	Newcomer int `toml:"newcomer" check:"min=0,max=999" default:"2"`
	// Above is how many levels a veteran keeps over the newcomer, or over the floor if that is higher.
	Above int `toml:"above" check:"min=0,max=999" default:"1"`
	// Least is the fewest levels that are worth taking off.
	Least int `toml:"least" check:"min=1,max=999" default:"3"`
}

// LevelFor is the level at which a character fights on a floor of some level, beside a
// party whose lowest is given. It is zero if they keep their own.
func (s *Scaling) LevelFor(own, lowest, floor int) int {
	scaled := max(lowest, floor) + s.Above
	if lowest > floor+s.Newcomer || own-scaled < s.Least {
		return 0
	}
	return scaled
}
