package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// minTouchHeight is less than minHeight, so that a phone on its side still gets
// rows that a finger can hit.
const minTouchHeight = 16

// device is what the player gives their orders with.
type device struct {
	touch bool // a finger, on the screen and on the buttons round it
}

// worded picks the advice that the player can follow.
func (d device) worded(forKeys, forTouch string) string {
	if d.touch {
		return forTouch
	}
	return forKeys
}

func (d device) minHeight() int {
	if d.touch {
		return minTouchHeight
	}
	return minHeight
}

// handheld is for a touch screen too narrow for a sidebar. The goal goes above
// the map, and so do the most needed of the other panels if there is height.
func (a *arrangement) handheld(p page) {
	top := 1
	if a.height > minHeight {
		top = a.dashboard()
	} else {
		a.head()
	}
	goalRows := (a.goalRows + 1) / 2 // at twice a sidebar's width
	a.place(screen.Rect{X: 1, Y: top, W: a.width - 2, H: goalRows}, goalPanel())
	top += goalRows
	bottom := a.foot(p, a.bareLogRows(), abilityBar())
	a.stage(screen.Rect{Y: top, W: a.width, H: bottom - top}, p)
}

// dashboard lays a sidebar's panels side by side, and returns the row below them.
func (a *arrangement) dashboard() int {
	half, rows := a.width/2, heroRows(a.vitals, 4)
	right := func(y, height int) screen.Rect {
		return screen.Rect{X: half + 1, Y: y, W: a.width - half - 2, H: height}
	}
	a.place(screen.Rect{X: 1, W: half - 1, H: rows}, heroPanel())
	a.place(right(0, 1), positionPanel())
	a.place(right(1, rows-2), rosterPanel())
	a.place(right(rows-1, 1), aurasPanel())
	if a.companions > 0 {
		a.place(screen.Rect{X: 1, Y: rows, W: a.width - 2, H: a.companions}, partyPanel())
		rows += a.companions
	}
	return rows
}

// touchHelp says what each way of touching does.
var touchHelp = []string{
	"Tap a tile to walk there, or a creature to attack it. The pad takes single steps.",
	"Tap a line of a list to choose it, and the goal to see your quests.",
	"Where a quest names a key, tap the button that has it in its corner.",
	"Menu leads to all the rest.",
}

// keyPress is the action that gives the open page a key.
type keyPress rune

func (key keyPress) perform(m *model) tea.Cmd {
	if key == keyPress(tea.KeyTab) { // which only moves on
		m.repeats.disarm()
	}
	return m.page.update(m, tea.KeyPressMsg{Code: rune(key)})
}
