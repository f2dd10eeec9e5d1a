package wire

// Trait is something that sets a kind of creature apart, and bears on how to fight it.
type Trait string

// The traits.
const (
	Flies       Trait = "flies"
	Swims       Trait = "swims"
	Confined    Trait = "confined" // it never leaves its own terrain
	Ambushes    Trait = "ambushes" // it is only a Tell until it is disturbed
	TurnsSlowly Trait = "turns_slowly"
	LinesUp     Trait = "lines_up"    // it seeks its foe's row or column
	Steals      Trait = "steals"      // gold, which its death gives back
	RaisesDead  Trait = "raises_dead" // any Corpse near it
	Splits      Trait = "splits"      // into more creatures, when it dies
	Bursts      Trait = "bursts"      // when it dies, harming all sides
	Hunts       Trait = "hunts"       // it is the hunter of runs: it is worth nothing, and another follows
)
