package content

// Scaling says when a veteran is scaled down to a floor, and how far.
type Scaling struct {
	Newcomer int `toml:"newcomer" check:"min=0,max=999" default:"2" doc:"Someone at most this many levels above a floor's creatures is a newcomer there."`
	Above    int `toml:"above" check:"min=0,max=999" default:"1" doc:"The levels that a veteran keeps over the newcomer."`
	Least    int `toml:"least" check:"min=1,max=999" default:"3" doc:"Nobody is scaled down by fewer levels."`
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
