package wire

// Terrain is a kind of tile, as a client needs to know it.
type Terrain struct {
	ID    string
	Name  string // as within a sentence: "a wall", "deep water"
	About string // a line for Look; it may be empty
	Glyph byte
	// Color is the glyph's. Terrain that Glows is as bright far off as near.
	Color, Background Color `json:",omitzero"`
	Glows             bool  `json:",omitzero"`
	// Sign is the nearest of the five tiles. It says whether one can stand here.
	Sign        Tile
	BlocksSight bool
	// StepCost is how many times as long as usual a step onto it takes.
	StepCost int

	Harmful  bool   `json:",omitzero"` // walks go round it, and a step onto it takes a fresh press
	Cover    bool   `json:",omitzero"` // see StopsShots
	Hides    bool   `json:",omitzero"` // whoever stands in it is seen only from the next tile
	Pit      bool   `json:",omitzero"` // it blocks steps, and a creature that is shoved in dies
	Slippery bool   `json:",omitzero"` // a shove carries further over it
	Breaks   bool   `json:",omitzero"` // it blocks steps until one walks into it
	Lock     string `json:",omitzero"` // the key that opens it
}

// Safe reports whether one can walk on t and come to no harm.
func (t *Terrain) Safe() bool { return t.Sign.Walkable() && !t.Harmful }

// StopsShots reports whether t shelters what is behind it from shots and areas.
func (t *Terrain) StopsShots() bool { return t.Cover || t.Sign == Wall && t.BlocksSight && !t.Pit }

var (
	unknownTerrain  = Terrain{Glyph: ' ', StepCost: 1}
	standardTerrain = [...]Terrain{
		{ID: "floor", Name: "bare floor", Glyph: '.', Sign: Floor, StepCost: 1},
		{ID: "wall", Name: "a wall", Glyph: '#', Sign: Wall, BlocksSight: true, StepCost: 1},
		{ID: "door", Name: "a doorway", Glyph: '+', Sign: Door, StepCost: 1},
		{ID: "stairs_up", Name: "stairs up", Glyph: '<', Sign: StairsUp, StepCost: 1},
		{ID: "stairs_down", Name: "stairs down", Glyph: '>', Sign: StairsDown, StepCost: 1},
	}
)

// Terrain is what t stands for where a chart says no more. For Unknown it has
// no name. It must not be changed.
func (t Tile) Terrain() *Terrain {
	for i := range standardTerrain {
		if standardTerrain[i].Sign == t {
			return &standardTerrain[i]
		}
	}
	return &unknownTerrain
}

// Standard reports whether t is just what its sign stands for.
func (t *Terrain) Standard() bool { return *t == *t.Sign.Terrain() }
