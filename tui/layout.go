package tui

import (
	"slices"

	"example.com/undercroft/tui/internal/screen"
)

// The sizes at which the layout changes, in cells.
const (
	minWidth, minHeight   = 40, 20
	sidebarWidth          = 52 // from here there is a sidebar
	squareWidth           = 80 // from here a tile is two columns wide
	fullWidth, fullHeight = 116, 32

	floorSide = 30 // tiles that the map makes room for before anything else grows

	minSidebar, maxSidebar = 20, 30
	roomySidebar           = 25 // a panel this wide spells things out
)

// section is a panel in a sidebar.
type section struct {
	heading string // on a row of its own; may be empty
	rows    int    // below the heading
	panel   panel
}

// remainder, as a section's rows, takes what the others leave.
const remainder = 0

// verdictHeading is the heading that ends in a word on the target.
const verdictHeading = "TARGET"

const partyHeading = "PARTY"

func compactSidebar(vitals, goalRows int) []section {
	return []section{
		{"", heroRows(vitals, 4), heroPanel()},
		{"", 2, aurasPanel()},
		{"IN SIGHT", remainder, rosterPanel()},
		{verdictHeading, 1, targetPanel()},
		{goalHeading, goalRows, goalPanel()},
		{"", 1, floorPanel()},
		{"", 1, positionPanel()},
	}
}

func middleSidebar(vitals int) []section {
	return []section{
		{"", heroRows(vitals, 5), heroPanel()},
		{"IN SIGHT", remainder, rosterPanel()},
		{"TARGET", 7, targetPanel()},
		{goalHeading, 4, goalPanel()},
	}
}

func rightSidebar() []section {
	return []section{
		{"ABILITIES", 6, abilitiesPanel()},
		{"EFFECTS", 4, aurasPanel()},
		{"WORN", 4, wornPanel()},
		{"BAG", remainder, bagPanel()},
		{"LEGEND", 5, fixed(drawLegend)},
	}
}

// withParty puts the party above who is in sight, if there is one.
func (a *arrangement) withParty(sections []section) []section {
	if a.companions < 1 {
		return sections
	}
	at := slices.IndexFunc(sections, func(s section) bool { return s.rows == remainder })
	return slices.Insert(sections, at, section{partyHeading, a.companions, partyPanel()})
}

// squeeze shortens sections until the remainder has a few rows, and returns
// those. The first section has health in it and is left whole; the goal
// gives way only to a large party, and the party's is cut only when nothing
// else will do.
func squeeze(sections []section, height int) (spare int) {
	const wanted = 3
	goalYieldsBelow := 0
	if slices.ContainsFunc(sections, func(s section) bool { return s.heading == partyHeading }) {
		goalYieldsBelow = wanted - 1
	}
	spare = height
	for _, s := range sections {
		spare -= s.rows + min(len(s.heading), 1)
	}
	for spare < wanted {
		var tallest *section
		for i := 1; i < len(sections); i++ {
			if s := &sections[i]; s.rows > 1 && s.heading != partyHeading && (s.heading != goalHeading || spare < goalYieldsBelow) && (tallest == nil || s.rows > tallest.rows) {
				tallest = s
			}
		}
		if i := slices.IndexFunc(sections, func(s section) bool { return s.heading == partyHeading && s.rows > 1 }); tallest == nil && spare < 0 && i >= 0 {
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

// arrange places the panels for the window's size and the open page, and draws
// the lines between them.
func arrange(m *model) []*canvas {
	a := arrangement{device: m.device, all: m.grid.All(), boss: m.metBoss, goalRows: m.goalRows, chat: m.chat.added > 0, companions: len(m.party.Members) - 1}
	a.width, a.height = m.grid.Size()
	if m.view != nil {
		a.vitals = len(m.view.Self.Vitals)
	}
	m.floorMap.area, m.floorMap.tileWidth = screen.Rect{}, 1
	if a.width >= squareWidth || a.touch {
		m.floorMap.tileWidth = 2
	}
	switch whole := a.all.Bounds(); {
	case a.width < minWidth || a.height < a.minHeight():
		a.place(whole, tooSmallPanel())
	case m.console != nil:
		a.console(m.console)
	case m.view == nil:
		a.place(whole, m.page.stage)
	case m.page.watching:
		m.watch.floorMap.tileWidth = m.floorMap.tileWidth
		a.watching(m.page, &m.watch.floorMap)
	case a.touch && m.page.stage == &m.floorMap && (a.width < sidebarWidth || a.height < minHeight):
		a.handheld(m.page)
	case m.page.wide || a.width < sidebarWidth || a.width < squareWidth && m.page.stage != &m.floorMap:
		a.bare(m.page)
	case a.width >= fullWidth && a.height >= fullHeight:
		a.full(m.page)
	default:
		a.compact(m.page, m.floorMap.tileWidth)
	}
	return a.canvases
}

type arrangement struct {
	device
	all           screen.Region
	width, height int
	boss          bool  // whether to make room for a boss's health
	chat          bool  // whether there has been any
	vitals        int   // besides health
	goalRows      int   // in a narrow sidebar
	companions    int   // the rest of the party
	ruled         []int // the rows of the last sidebar's headings
	canvases      []*canvas
}

// head keeps health and position on the top line.
func (a *arrangement) head() {
	health := min(a.width-positionWidth-4, maxSidebar)
	a.place(screen.Rect{X: 1, W: health, H: 1}, healthPanel())
	a.place(screen.Rect{X: a.width - positionWidth - 1, W: positionWidth, H: 1}, positionPanel())
}

// watching gives the screen to another's view, between the player's own health
// and their own notice.
func (a *arrangement) watching(p page, floor *mapPanel) {
	a.head()
	a.place(screen.Rect{Y: 1, W: a.width, H: 1}, watchBanner())
	stage := screen.Rect{Y: 2, W: a.width, H: a.foot(p, min(max(a.height-floorSide-4, 2), 8), nil) - 2}
	if a.width >= sidebarWidth {
		side := min(max(a.width-floorSide*floor.tileWidth, minSidebar), maxSidebar)
		stage.W -= side
		a.sidebar(screen.Rect{X: stage.W, Y: stage.Y, W: side, H: stage.H}, []section{
			{"THEY SEE", remainder, watched{rosterPanel()}},
			{"THEIR EFFECTS", 2, watched{aurasPanel()}},
		})
	}
	a.place(stage, watched{floor})
}

// bare has no sidebar.
func (a *arrangement) bare(p page) {
	a.head()
	bottom := a.foot(p, a.bareLogRows(), abilityBar())
	a.stage(screen.Rect{Y: 1, W: a.width, H: bottom - 1}, p)
}

func (a *arrangement) bareLogRows() int { return min(2+max(a.height-minHeight, 0)/4, 6) }

func (a *arrangement) compact(p page, tileWidth int) {
	bottom := a.foot(p, a.logRows(2, max(min(a.height-minHeight+1, 3), 2), 8), abilityBar())
	side := min(max(a.width-floorSide*tileWidth, minSidebar), maxSidebar)
	a.stage(screen.Rect{W: a.width - side, H: bottom}, p)
	a.sidebar(screen.Rect{X: a.width - side, W: side, H: bottom}, a.withParty(compactSidebar(a.vitals, a.goalRows)))
}

func (a *arrangement) full(p page) {
	side := min((a.width-floorSide*2)/2, maxSidebar)
	stage := a.width - 2*side
	a.place(screen.Rect{X: 1, W: stage - positionWidth - 3, H: 1}, floorPanel())
	a.place(screen.Rect{X: stage - positionWidth - 1, W: positionWidth, H: 1}, positionPanel())
	bottom := a.splitFoot(p, stage, a.logRows(3, 4, 10), playBar())
	a.stage(screen.Rect{Y: 1, W: stage, H: bottom - 1}, p)
	a.sidebar(screen.Rect{X: stage, W: side, H: bottom}, a.withParty(middleSidebar(a.vitals)))
	a.sidebar(screen.Rect{X: stage + side, W: side, H: bottom}, rightSidebar())
	a.all.Set(stage+side, bottom, '┴', inkQuiet.cell)
}

// logRows gives the log what a whole floor and some fixed rows leave, within
// limits. If a boss's health would make the floor scroll, the log lends it a row.
func (a *arrangement) logRows(fixed, least, most int) int {
	spare := a.height - floorSide - fixed
	rows := min(max(spare, least), most)
	if a.boss && rows == spare {
		rows--
	}
	return rows
}

func (a *arrangement) stage(area screen.Rect, p page) {
	if a.boss && !p.wide {
		a.place(screen.Rect{X: area.X + 1, Y: area.Y, W: area.W - 2, H: 1}, bossPanel())
		area.Y, area.H = area.Y+1, area.H-1
	}
	a.place(area, p.stage)
}

// foot places the notice, the log and chat in one column, and the bottom line. It
// returns how many rows are left above them.
func (a *arrangement) foot(p page, rows int, bar panel) int {
	top := a.height - rows - 2
	notice := screen.Rect{Y: top, W: a.width, H: 1}
	if a.width >= minWidth+companyWidth {
		notice.W -= companyWidth
		a.place(screen.Rect{X: notice.W, Y: top, W: companyWidth, H: 1}, companyPanel())
	}
	a.place(notice, noticePanel())
	lines := feedPanel()
	if a.chat && p.typing {
		lines = &chatPanel{}
	}
	a.place(screen.Rect{X: 1, Y: top + 1, W: a.width - 1, H: rows}, lines)
	a.bottomLine(p, bar)
	return top
}

// splitFoot is foot with chat beside the log, from a column on.
func (a *arrangement) splitFoot(p page, column, rows int, bar panel) int {
	top := a.height - rows - 2
	a.place(screen.Rect{Y: top, W: column, H: 1}, noticePanel())
	a.place(screen.Rect{X: 1, Y: top + 1, W: column - 2, H: rows}, logPanel())

	a.all.Sub(screen.Rect{X: column, Y: top + 1, W: 1, H: rows}).Fill('│', inkQuiet.cell)
	rule := pen{region: &a.all, x: column, y: top}
	rule.text("┼ ", inkQuiet)
	rule.text("CHAT ", inkHeading)
	rule.repeat('─', rule.room(), inkQuiet)
	a.place(screen.Rect{X: a.width - companyWidth, Y: top, W: companyWidth, H: 1}, companyPanel())
	a.place(screen.Rect{X: column + 2, Y: top + 1, W: a.width - column - 2, H: rows}, &chatPanel{})
	a.bottomLine(p, bar)
	return top
}

func (a *arrangement) bottomLine(p page, bar panel) {
	if p.footer != nil {
		bar = p.footer
	}
	a.place(screen.Rect{X: 1, Y: a.height - 1, W: a.width - 1, H: 1}, bar)
}

func (a *arrangement) sidebar(area screen.Rect, sections []section) {
	a.all.Sub(screen.Rect{X: area.X, Y: area.Y, W: 1, H: area.H}).Fill('│', inkQuiet.cell)
	fromLeft := a.ruled
	a.ruled = nil
	for _, y := range fromLeft {
		a.all.Set(area.X, y, '┤', inkQuiet.cell)
	}
	y, spare := area.Y, squeeze(sections, area.H)
	for _, s := range sections {
		if s.heading != "" {
			p := pen{region: &a.all, x: area.X, y: y}
			if a.ruled = append(a.ruled, y); slices.Contains(fromLeft, y) {
				p.text("┼ ", inkQuiet)
			} else {
				p.text("├ ", inkQuiet)
			}
			p.text(s.heading, inkHeading)
			if s.heading == verdictHeading && s.rows == 1 { // with no row of its own for it
				a.place(screen.Rect{X: p.x + 1, Y: y, W: area.X + area.W - p.x - 1, H: 1}, verdictPanel())
			} else {
				p.x++
				p.repeat('─', area.X+area.W-p.x, inkQuiet)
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

func (a *arrangement) place(area screen.Rect, p panel) {
	a.canvases = append(a.canvases, &canvas{Region: a.all.Sub(area), device: a.device, panel: p, blank: true})
}
