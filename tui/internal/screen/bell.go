package screen

// Bell is a painter that can ask for the player's attention.
type Bell interface {
	// Ring rings once, with the next Paint.
	Ring()
}

// Ring implements [Bell].
func (p *ANSI) Ring() { p.aside += "\a" }

// Ring implements [Bell], by a frame's member "bell".
func (p *JSON) Ring() { p.aside += `"bell":true,` }

// Ring implements [Bell].
func (p *Lines) Ring() { p.pending = append(p.pending, '\a') }
