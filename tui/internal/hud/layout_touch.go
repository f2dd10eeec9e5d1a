package hud

import (
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// minTouchHeight is less than minHeight, so that a phone on its side still gets
// rows that a finger can hit.
const minTouchHeight = 16

func leastHeight(d kit.Device) int {
	if d.Touch {
		return minTouchHeight
	}
	return minHeight
}

// handheld is for a touch screen too narrow for a sidebar. The goal goes above
// the map, and so do the most needed of the other panels if there is height.
func (a *arrangement) handheld(p *Page) {
	top := 1
	if a.height > minHeight {
		top = a.panelsAbove()
	} else {
		a.headOfPlay()
	}
	goal, goalRows := goalPanel(a.state), (a.goalRows+1)/2 // at twice a sidebar's width
	switch {
	case a.run && (a.boss || a.height <= minHeight):
		goal, goalRows = runPanel(a.state), 1
	case a.run:
		a.place(screen.Rect{X: 1, Y: top, W: a.width - 2, H: 1}, runPanel(a.state))
		top, goalRows = top+1, 1
	}
	if a.boss { // whose areas need every row of the map
		goal, goalRows = bossOr(a.state, goal), 1
	}
	a.place(screen.Rect{X: 1, Y: top, W: a.width - 2, H: goalRows}, goal)
	top += goalRows
	logRows := a.bareLogRows()
	if a.boss && a.height > minHeight { // enough for what it says
		logRows = max(logRows, 3)
	}
	bottom := a.foot(p, logRows, abilityBar(a.state))
	a.place(screen.Rect{Y: top, W: a.width, H: bottom - top}, p.Stage)
}

// panelsAbove lays a sidebar's panels side by side, and returns the row below them.
func (a *arrangement) panelsAbove() int {
	half, rows := a.width/2, heroRows(a.vitals, 4)
	right := func(y, height int) screen.Rect {
		return screen.Rect{X: half + 1, Y: y, W: a.width - half - 2, H: height}
	}
	a.place(screen.Rect{X: 1, W: half - 1, H: rows}, heroPanel(a.state))
	a.place(right(0, 1), positionPanel(a.state))
	a.place(right(1, rows-2), rosterPanel(a.state, a.orders))
	a.place(right(rows-1, 1), aurasPanel(a.state))
	if a.partyRows > 0 {
		a.place(screen.Rect{X: 1, Y: rows, W: a.width - 2, H: a.partyRows}, partyPanel(a.state, a.orders))
		rows += a.partyRows
	}
	if a.companion {
		a.place(screen.Rect{X: 1, Y: rows, W: a.width - 2, H: 1}, companionPanel(a.state))
		rows++
	}
	return rows
}
