package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

var (
	hostilePath  = kit.Figure{Glyph: 'x', Sign: 'x', Style: hostileArea[0].Style}
	hostileShot  = screen.Style{Fg: screen.White, Bg: screen.Red, Attr: screen.Bold, Ink: 230, Paper: 166}
	friendlyShot = screen.Style{Fg: screen.Cyan, Bg: screen.Black, Attr: screen.Bold, Ink: 195, Paper: 30}
	shotTrail    = kit.Figure{Glyph: '.', Sign: '.', Style: screen.Style{Fg: screen.Yellow, Ink: 215}}
)

// PathFigure is how the tiles look that a shot has yet to reach.
func PathFigure(shot *wire.Projectile) kit.Figure {
	if shot.Hostile {
		return hostilePath
	}
	return friendlyArea
}

// ShotFigure is how a shot itself looks.
func ShotFigure(shot *wire.Projectile) kit.Figure {
	f := kit.Figure{Glyph: shot.Glyph, Sign: shot.Glyph, Style: friendlyShot}
	if shot.Hostile {
		f.Style = hostileShot
	}
	return f
}

// flown is the shot's Index by the client's clock.
func flown(shot *wire.Projectile, clock *client.Clock) int {
	if clock.Before(shot.Start) {
		return -1
	}
	return clock.Progress(shot.Start, shot.Start+wire.Tick(len(shot.Path))*shot.Pace, len(shot.Path))
}

// layPaths lays the way that each shot has yet to go, and a trail behind it.
func (p *Map) layPaths(s *client.State) {
	for i := range s.View.Projectiles {
		shot := &s.View.Projectiles[i]
		n := flown(shot, &s.Clock)
		if n == len(shot.Path) {
			continue
		}
		for _, at := range shot.Path[n+1:] {
			p.mark(at, PathFigure(shot))
		}
		if n > 0 && s.Motion() && p.isBare(shot.Path[n-1]) {
			p.lay(shot.Path[n-1], shotTrail)
		}
	}
}

// layShots lays each shot that is in flight.
func (p *Map) layShots(s *client.State) {
	for i := range s.View.Projectiles {
		shot := &s.View.Projectiles[i]
		if n := flown(shot, &s.Clock); n >= 0 && n < len(shot.Path) {
			p.mark(shot.Path[n], ShotFigure(shot))
		}
	}
}
