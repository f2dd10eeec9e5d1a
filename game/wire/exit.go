package wire

// Way says which stairs an exit is.
type Way string

// The ways off a floor.
const (
	Up   Way = "up"
	Down Way = "down"
)

// Exit is a way off a floor, and where it leads.
type Exit struct {
	Way   Way
	To    FloorAddress
	Floor string // the name of that floor
	Home  bool   // it is a long stair: the way ends here, and this leads back to the entrance
}

// Exit returns the floor's exit of one way. Stairs that have none lead nowhere.
func (v *View) Exit(way Way) (exit Exit, ok bool) {
	for _, exit := range v.Exits {
		if exit.Way == way {
			return exit, true
		}
	}
	return Exit{}, false
}
