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
}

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
