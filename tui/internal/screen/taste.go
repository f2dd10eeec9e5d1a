package screen

// Taste is where a player overrules what their terminal says of itself.
type Taste struct {
	Colour   bool // even if the terminal claims none
	NoColour bool
	ASCII    bool
	NoMouse  bool
}

// suited returns the profile as a player would have it.
func (p Profile) suited(t Taste) Profile {
	switch {
	case t.NoColour:
		p.Palette = NoColor
	case t.Colour:
		p.Palette = max(p.Palette, Colors8)
	}
	p.UTF8 = p.UTF8 && !t.ASCII
	return p
}

// Suit applies a taste from the next Paint, in place of the last one.
func (p *ANSI) Suit(t Taste) {
	p.noMouse = t.NoMouse
	if profile := p.detected.suited(t); profile != p.pen.profile {
		p.pen.profile = profile
		p.Repaint()
	}
}

// UTF8 reports whether more than ASCII may be sent.
func (p *ANSI) UTF8() bool { return p.pen.profile.UTF8 }
