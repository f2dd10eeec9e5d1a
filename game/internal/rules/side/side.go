// Package side says who is on whose side. It has the pack's sides, and the table of how
// each stands to each. What goes by the single fighter, such as a grudge or a duel, is the
// board's to add.
package side

// ID tells one side from another. The pack's own follow the two that every game has.
type ID uint8

// The sides that every game has.
const (
	Players ID = iota + 1 // with their summons and companions
	Dungeon               // the creatures that name no side
	firstOwn
)

// Most is how many sides a pack may define.
const Most = 32

// Stance is how one fighter or side stands to another.
type Stance string

// The stances.
const (
	Hostile  Stance = "hostile"  // they fight
	Neutral  Stance = "neutral"  // they may be struck, and are then hostile
	Friendly Stance = "friendly" // they may be helped, and not struck
	Apart    Stance = "apart"    // neither, as to a duel that one has no part in
)

// Words lists the stances that a pack may name.
func (Stance) Words() []string { return []string{string(Hostile), string(Neutral), string(Friendly)} }

// AllowsHarm reports whether an attack works.
func (s Stance) AllowsHarm() bool { return s == Hostile || s == Neutral }

// Side is one that a pack defines.
type Side struct {
	ID   string `toml:"-"`
	Name string `toml:"name" check:"required,max=24" doc:"What Look calls it, as in: of the Watch."`

	Players  Stance   `toml:"players" default:"hostile" doc:"How it stands to players, their summons and their companions."`
	Dungeon  Stance   `toml:"dungeon" default:"neutral" doc:"How it stands to the creatures that name no side."`
	Hostile  []string `toml:"hostile" check:"max=32" ref:"side" use:"asks" doc:"The sides that it fights. Saying so of either is enough."`
	Friendly []string `toml:"friendly" check:"max=32" ref:"side" use:"asks" doc:"The sides that it helps, and never harms. To any other it is neutral."`

	TruceFlag    string `toml:"truce_flag" ref:"flag" use:"asks" doc:"A hostile side is only neutral to a character who has this flag."`
	TruceKeyword string `toml:"truce_keyword" ref:"keyword" use:"asks" doc:"A hostile side is only neutral to a player who bears this keyword."`
}

// Table has how each side stands to each, the same in both directions. The zero value
// is that of a pack with no sides.
type Table struct {
	own     []*Side
	ids     map[string]ID
	stances [][]Stance
	brawls  []bool
}

// NewTable makes one. Names of sides that are not there are passed over.
func NewTable(sides []*Side) Table {
	if len(sides) == 0 {
		return Table{}
	}
	count := int(firstOwn) + len(sides)
	t := Table{own: sides, ids: map[string]ID{}, brawls: make([]bool, count)}
	for range count {
		t.stances = append(t.stances, make([]Stance, count))
	}
	for i, s := range sides {
		t.ids[s.ID] = firstOwn + ID(i)
	}
	for _, s := range sides {
		id := t.ids[s.ID]
		t.set(id, Players, s.Players)
		t.set(id, Dungeon, s.Dungeon)
		for _, other := range s.Hostile {
			t.set(id, t.ids[other], Hostile)
		}
		for _, other := range s.Friendly {
			t.set(id, t.ids[other], Friendly)
		}
	}
	return t
}

func (t *Table) set(a, b ID, stance Stance) {
	t.stances[a][b], t.stances[b][a] = stance, stance
	if stance == Hostile && b > Players {
		t.brawls[a], t.brawls[b] = true, true
	}
}

// Find is the side of some name, or zero.
func (t *Table) Find(name string) ID { return t.ids[name] }

// Own is the pack's definition of a side, or nil for those that every game has.
func (t *Table) Own(id ID) *Side {
	if id < firstOwn {
		return nil
	}
	return t.own[id-firstOwn]
}

// Between is how two sides stand. Zero is the side of a trap, which is hostile to all.
func (t *Table) Between(a, b ID) Stance {
	switch {
	case a == b:
		return Friendly
	case max(a, b) < firstOwn, min(a, b) == 0:
		return Hostile
	case t.stances[a][b] == "":
		return Neutral
	}
	return t.stances[a][b]
}

// Brawls reports whether a side is hostile to any creatures but the players'.
func (t *Table) Brawls(id ID) bool { return int(id) < len(t.brawls) && t.brawls[id] }
