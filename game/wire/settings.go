package wire

// Display is how an account wants its terminals used. The zero value leaves
// everything to what the terminal says of itself.
type Display struct {
	Colours  Colours
	ASCII    bool // send nothing else, whatever the locale
	NoMouse  bool
	NoMotion bool `json:",omitzero"` // no flashes, hit numbers or trails
	Bell     bool `json:",omitzero"` // ring for a Chat that addresses the player
}

// Colours says whether to send colour.
type Colours string

// The choices. The store keeps these words.
const (
	ColoursAuto Colours = ""
	ColoursOn   Colours = "on"
	ColoursOff  Colours = "off"
)

// AskSettings asks for the account's settings, and is answered by Settings.
type AskSettings struct{}

// SetDisplay saves a Display with the account. Done answers.
type SetDisplay struct{ Display Display }

// Settings is what an account has chosen.
type Settings struct {
	Display   Display
	Watchable bool
}

func (AskSettings) request() {}
func (SetDisplay) request()  {}

func (Settings) reply() {}
