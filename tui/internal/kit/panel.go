package kit

// Panel is a part of the picture.
type Panel interface {
	// Refresh is called in every frame. It draws as little as will bring the
	// canvas up to date, and does not allocate during play.
	Refresh(*Canvas)
}

// Memo makes a panel from two functions. read picks out of source what it shows,
// in every frame; draw is given a blank canvas whenever that has changed. Since
// draw sees nothing else, a panel cannot go stale.
func Memo[S any, T comparable](source S, read func(S) T, draw func(*Canvas, *T)) Panel {
	return &memoPanel[S, T]{source: source, read: read, draw: draw}
}

type memoPanel[S any, T comparable] struct {
	source S
	read   func(S) T
	draw   func(*Canvas, *T)
	shown  T
}

func (p *memoPanel[S, T]) Refresh(c *Canvas) {
	if now := p.read(p.source); c.Blank || now != p.shown {
		p.shown = now
		c.Reset()
		p.draw(c, &p.shown)
	}
}

// Static is a panel that is drawn once for each layout.
type Static func(*Canvas)

// Refresh implements [Panel].
func (draw Static) Refresh(c *Canvas) {
	if c.Blank {
		draw(c)
	}
}
