package mapgen

// Overlay is something that is laid over a floor once its generator has run.
type Overlay struct {
	Kind  OverlayKind `toml:"kind" check:"required"`
	Count int         `toml:"count" check:"min=1,max=200" default:"1"`
	// Chance is that of each of Count, in percent.
	Chance int `toml:"chance" check:"min=1,max=100" default:"100"`

	Room string `toml:"room" ref:"room"`
	Tag  string `toml:"tag"`
}

// OverlayKind names a way to lay something over a floor.
type OverlayKind string

// Words lists the kinds of overlay.
func (OverlayKind) Words() []string { return []string{"room"} }
