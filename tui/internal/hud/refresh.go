package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// partial is a panel that shows nothing but some parts of the state, and the time.
type partial struct {
	kit.Panel
	parts client.Parts
}

// memoOf is [kit.Memo] for a panel that reads only the given parts of the state.
func memoOf[T comparable](parts client.Parts, s *client.State, read func(*client.State) T, draw func(*kit.Canvas, *T)) kit.Panel {
	return partial{kit.Memo(s, read, draw), parts}
}

// livePanel says when a canvas has to be refreshed. It is kept apart from the
// canvas, so that a frame does not touch the memory of the panels that it skips.
type livePanel struct {
	canvas *kit.Canvas
	panel  kit.Panel
	parts  client.Parts // none for a panel that is refreshed in every frame
	due    wire.Tick    // when time alone changes it; zero if never
}

func livePanels(canvases []*kit.Canvas) []livePanel {
	live := make([]livePanel, len(canvases))
	for i, c := range canvases {
		live[i] = livePanel{canvas: c, panel: c.Panel}
		switch panel := c.Panel.(type) {
		case kit.Static:
			live[i].parts = client.PartLayout
		case partial:
			live[i].panel, live[i].parts = panel.Panel, panel.parts
		}
	}
	return live
}

// refresh brings the panel up to date, unless it cannot have changed.
func (p *livePanel) refresh(changed client.Parts, clock *client.Clock) {
	resting := p.parts != 0 && p.parts&changed == 0
	if resting && (p.due == 0 || clock.Before(p.due)) {
		return
	}
	p.due = clock.ValidUntil(func() { p.panel.Refresh(p.canvas) })
	p.canvas.Blank = false
}
