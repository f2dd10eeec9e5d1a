package wire

// Build is a character's calling and boons. Sheets share it, and it never changes.
type Build struct {
	Calling Calling // without its abilities; it has no ID if the pack has no callings
	Boons   []Boon  // in the order of choosing
	// Offer has the boons of which ChooseBoon takes one. It waits for as long as it takes.
	Offer   []Boon
	Waiting int // how many choices are earned and not made, the Offer's too
	NextAt  int // the level that earns another; zero if none does
	Price   int // the gold that ForgetBoon costs
}

// Offered is b.Offer, or nothing if b is nil.
func (b *Build) Offered() []Boon {
	if b == nil {
		return nil
	}
	return b.Offer
}

// Calling is one way to play. Its texts have the numbers that the viewer would get.
type Calling struct {
	ID, Name, About string
	Level           int        // from which it can be taken
	Locked          bool       // the viewer is below that level
	Vitals          []string   // the names of those that are its own
	Abilities       []Ability  // in the order in which they are learned
	Sequences       []Sequence `json:",omitzero"` // what the notes among them lead to
}

// Boon is a lasting choice. About has the numbers that the viewer would get.
type Boon struct {
	ID, Name, About string
	Tags            []string // what it works with, such as "burning"
}

// StatSource is one part of a stat's value.
type StatSource struct {
	Stat   string // its name, as in Sheet.Stats
	From   string // such as "level 4", or the name of an item, a boon or another stat
	Amount int
}
