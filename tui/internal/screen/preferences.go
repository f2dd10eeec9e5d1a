package screen

// Preferences are where a player overrules what their terminal says of itself.
type Preferences struct {
	Colour   bool // even if the terminal claims none
	NoColour bool
	ASCII    bool
	NoMouse  bool
}

// with returns the profile as a player would have it.
func (p Profile) with(t Preferences) Profile {
	switch {
	case t.NoColour:
		p.Palette = NoColor
	case t.Colour:
		p.Palette = max(p.Palette, Colors8)
	}
	p.UTF8 = p.UTF8 && !t.ASCII
	return p
}

// Configure applies preferences from the next Paint, in place of the last ones.
func (p *ANSI) Configure(t Preferences) {
	p.noMouse = t.NoMouse
	if profile := p.detected.with(t); profile != p.pen.profile {
		p.pen.profile = profile
		p.Repaint()
	}
}

// UTF8 reports whether more than ASCII may be sent.
func (p *ANSI) UTF8() bool { return p.pen.profile.UTF8 }
