package hud

import (
	"slices"

	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// section is a panel in a sidebar.
type section struct {
	heading string // on a row of its own; may be empty
	rows    int    // below the heading
	panel   kit.Panel
	role    sectionRole
}

// sectionRole marks the sections that a sidebar treats apart when it is short of rows.
type sectionRole uint8

const (
	roleOther sectionRole = iota
	roleTarget
	roleGoal
	roleParty
)

// remainder, as a section's rows, takes what the others leave.
const remainder = 0

func (a *arrangement) compactSidebar() []section {
	return []section{
		{"", heroRows(a.vitals, 4), heroPanel(a.state), roleOther},
		{"", 2, aurasPanel(a.state), roleOther},
		{"IN SIGHT", remainder, rosterPanel(a.state, a.orders), roleOther},
		{"TARGET", 1, targetPanel(a.state), roleTarget},
		{"GOAL", a.goalRows, goalPanel(a.state), roleGoal},
		{"", 1, floorPanel(a.state), roleOther},
		{"", 1, positionPanel(a.state), roleOther},
	}
}

func (a *arrangement) middleSidebar() []section {
	return []section{
		{"", heroRows(a.vitals, 5), heroPanel(a.state), roleOther},
		{"IN SIGHT", remainder, rosterPanel(a.state, a.orders), roleOther},
		{"TARGET", 7, targetPanel(a.state), roleTarget},
		{"GOAL", 4, goalPanel(a.state), roleGoal},
	}
}

func (a *arrangement) rightSidebar() []section {
	return []section{
		{"ABILITIES", 6, abilitiesPanel(a.state), roleOther},
		{"EFFECTS", 4, aurasPanel(a.state), roleOther},
		{"WORN", 4, wornPanel(a.state), roleOther},
		{a.state.Text("{BAG}"), remainder, bagPanel(a.state), roleOther},
		{"LEGEND", legendRows, legendPanel(a.state), roleOther},
	}
}

// withParty puts the party and the player's companion above who is in sight, if there are any.
func (a *arrangement) withParty(sections []section) []section {
	at := slices.IndexFunc(sections, func(s section) bool { return s.rows == remainder })
	if a.companion {
		heading := a.state.Text("{COMPANION}")
		if a.partyRows > 0 { // there is no row to spare
			heading = ""
		}
		sections = slices.Insert(sections, at, section{heading, 1, companionPanel(a.state), roleParty})
	}
	if a.partyRows < 1 {
		return sections
	}
	return slices.Insert(sections, at, section{"PARTY", a.partyRows, partyPanel(a.state, a.orders), roleParty})
}

// squeeze shortens sections until the remainder has a few rows, and returns
// those. The first section has health in it and is left whole; the goal
// gives way only to a large party, and the party's is cut only when nothing
// else will do.
func squeeze(sections []section, height int) (spare int) {
	const wanted = 3
	goalYieldsBelow := 0
	if slices.ContainsFunc(sections, func(s section) bool { return s.role == roleParty }) {
		goalYieldsBelow = wanted - 1
	}
	spare = height
	for _, s := range sections {
		spare -= s.rows + min(len(s.heading), 1)
	}
	for spare < wanted {
		var tallest *section
		for i := 1; i < len(sections); i++ {
			if s := &sections[i]; s.rows > 1 && s.role != roleParty && (s.role != roleGoal || spare < goalYieldsBelow) && (tallest == nil || s.rows > tallest.rows) {
				tallest = s
			}
		}
		if i := slices.IndexFunc(sections, func(s section) bool { return s.role == roleParty && s.rows > 1 }); tallest == nil && spare < 0 && i >= 0 {
			tallest = &sections[i]
		}
		if tallest == nil {
			break
		}
		tallest.rows--
		spare++
	}
	return max(spare, 0)
}

func (a *arrangement) sidebar(area screen.Rect, sections []section) {
	a.all.Sub(screen.Rect{X: area.X, Y: area.Y, W: 1, H: area.H}).Fill('│', kit.InkQuiet.Cell)
	fromLeft := a.ruled
	a.ruled = nil
	for _, y := range fromLeft {
		a.all.Set(area.X, y, '┤', kit.InkQuiet.Cell)
	}
	y, spare := area.Y, squeeze(sections, area.H)
	for _, s := range sections {
		if s.heading != "" {
			p := kit.Pen{Region: &a.all, X: area.X, Y: y}
			a.ruled = append(a.ruled, y)
			if slices.Contains(fromLeft, y) {
				p.Text("┼ ", kit.InkQuiet)
			} else {
				p.Text("├ ", kit.InkQuiet)
			}
			p.Text(s.heading, kit.InkHeading)
			if s.role == roleTarget && s.rows == 1 { // with no row of its own for it
				a.place(screen.Rect{X: p.X + 1, Y: y, W: area.X + area.W - p.X - 1, H: 1}, targetStatusPanel(a.state))
			} else {
				p.X++
				p.Repeat('─', area.X+area.W-p.X, kit.InkQuiet)
			}
			y++
		}
		if s.rows == remainder {
			s.rows = spare
		}
		// The narrowest sidebar cannot spare a right margin.
		a.place(screen.Rect{X: area.X + 2, Y: y, W: max(area.W-3, minSidebar-2), H: s.rows}, s.panel)
		y += s.rows
	}
}
