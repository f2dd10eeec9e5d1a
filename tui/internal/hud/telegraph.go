package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// Stages is how many looks a telegraph has as it ripens.
const Stages = 3

// ripening is how one kind of telegraph looks in each stage. It is a background,
// with signs that say the same to those who have no colour.
type ripening [Stages]kit.Figure

func ripens(signs string, inks, papers [Stages]screen.Shade) (r ripening) {
	for stage := range r {
		r[stage] = kit.Figure{Glyph: signs[2*stage], Sign: signs[2*stage+1], Style: screen.Shaded(inks[stage], papers[stage])}
	}
	r[Stages-1].Style.Attr = screen.Bold
	return r
}

var (
	hostileArea  = ripens("xxXxXX", [...]screen.Shade{124, 203, 224}, [...]screen.Shade{52, 88, 160})
	sharedArea   = ripens("ooOoOO", [...]screen.Shade{34, 77, 194}, [...]screen.Shade{22, 28, 34})
	tetherLine   = ripens("--=-==", [...]screen.Shade{170, 213, 225}, [...]screen.Shade{53, 90, 127})
	friendlyArea = kit.Figure{Glyph: ':', Sign: ':', Style: screen.Style{Fg: screen.Cyan, Bg: screen.Black, Ink: 73, Paper: 23}}
)

// signImpact shows for a moment where a telegraph has landed.
const signImpact = '*'

// TelegraphFigure is how the ground under a telegraph looks in a stage.
func TelegraphFigure(t *wire.Telegraph, stage int) kit.Figure {
	switch {
	case t.Shared:
		return sharedArea[stage]
	case t.Tethered != 0:
		return tetherLine[stage]
	case t.Hostile:
		return hostileArea[stage]
	}
	return friendlyArea
}

// stageEnds is how long before a telegraph lands each stage ends. They are the same for
// all, so that a look always means the same time to get out.
var stageEnds = [Stages - 1]wire.Tick{wire.Second * 9 / 10, wire.Second * 9 / 20}

// StageOf is how ripe a telegraph is, given whether a moment is still to come.
func StageOf(t *wire.Telegraph, before func(wire.Tick) bool) int {
	for stage, left := range stageEnds {
		if before(t.Land - left) {
			return stage
		}
	}
	return Stages - 1
}

// layImpacts flashes what has just landed.
func (p *Map) layImpacts(s *client.State) {
	if s.Impact.Before == nil || !s.Motion() || !s.Clock.Before(s.Impact.At+FlashLength) {
		return
	}
	for t := range s.Impact.Landed {
		flash := TelegraphFigure(t, 0)
		flash.Glyph, flash.Sign = signImpact, signImpact
		flash.Style.Ink, flash.Style.Attr = screen.ShadeWhite, screen.Bold
		for _, at := range t.Tiles {
			p.cover(at, flash)
		}
	}
}

// layTelegraphs lays what is about to land. Where areas overlap, plain danger is on
// top, and of that the ripest.
func (p *Map) layTelegraphs(s *client.State, dangerous bool) {
	for stage := range Stages {
		for i := range s.View.Telegraphs {
			t := &s.View.Telegraphs[i]
			if client.Harms(t) != dangerous || StageOf(t, s.Clock.Before) != stage {
				continue
			}
			for _, at := range t.Tiles {
				p.mark(at, TelegraphFigure(t, stage))
			}
		}
	}
}

// drawWindup writes what is coming and when, as in SLAM 1s, in at most width columns.
func drawWindup(p *kit.Pen, name string, seconds, width int, in *kit.Ink) {
	name, _ = screen.Cut(name, max(width-kit.Digits(seconds)-2, 0))
	p.Capitals(name, in)
	p.Text(" ", in)
	p.Seconds(seconds, in)
}
