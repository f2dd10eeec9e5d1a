package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// The sizes at which the layout changes, in cells.
const (
	minWidth, minHeight   = 40, 20
	sidebarWidth          = 52 // from here there is a sidebar
	squareWidth           = 80 // from here a tile is two columns wide
	fullWidth, fullHeight = 116, 32

	FloorSide = 30 // tiles that the map makes room for before anything else grows

	minSidebar, maxSidebar = 20, 30
	roomySidebar           = 25 // a panel this wide spells things out
)

// arrange picks the layout for the window's size and the open page.
func (a *arrangement) arrange(floor, watchedFloor *Map) {
	p, touch := a.page, a.state.Touch
	floor.Area, floor.TileWidth = screen.Rect{}, 1
	if a.width >= squareWidth || touch {
		floor.TileWidth = 2
	}
	switch whole := a.all.Bounds(); {
	case !a.state.Watched && (a.width < minWidth || a.height < leastHeight(a.state.Device)): // an inset takes what it gets
		a.place(whole, tooSmallPanel(a.state))
	case p.Alone:
		a.alone(p)
	case a.state.View == nil:
		a.outside(p)
	case p.Watching:
		watchedFloor.TileWidth = floor.TileWidth
		a.watching(p, watchedFloor)
	case p.Wide && a.state.RunOver():
		a.afterRun(p)
	case touch && p.Stage == floor && (a.width < sidebarWidth || a.height < minHeight):
		a.handheld(p)
	case p.Wide || a.width < sidebarWidth || a.width < squareWidth && p.Stage != floor:
		a.bare(p)
	case a.width >= fullWidth && a.height >= fullHeight:
		a.full(p)
	default:
		a.compact(p, floor.TileWidth)
	}
}

// arrangement places the panels on a grid, and draws the lines between them.
type arrangement struct {
	shape
	state         *client.State
	orders        Orders
	all           screen.Region
	width, height int
	ruled         []int // the rows of the last sidebar's headings
	canvases      []*kit.Canvas
}

// outside is for a player who is not in the world.
func (a *arrangement) outside(p *Page) {
	stage := a.all.Bounds()
	if p.Footer != nil {
		stage.H--
		a.bottomLine(p, nil)
	}
	a.place(stage, p.Stage)
}

// head keeps health and position on the top line.
func (a *arrangement) head() {
	a.headWith(healthPanel(a.state), min(a.width-positionWidth-4, maxSidebar))
}

// headOfPlay is head for a map with no sidebar, where a fight needs the other vitals too.
func (a *arrangement) headOfPlay() {
	a.headWith(vitalsLinePanel(a.state), min(a.width-positionWidth-3, 2*maxSidebar))
}

func (a *arrangement) headWith(vitals kit.Panel, width int) {
	a.place(screen.Rect{X: 1, W: width, H: 1}, vitals)
	a.place(screen.Rect{X: a.width - positionWidth - 1, W: positionWidth, H: 1}, positionPanel(a.state))
}

// watching gives the screen to another's view, between the player's own health
// and their own notice.
func (a *arrangement) watching(p *Page, floor *Map) {
	a.head()
	a.place(screen.Rect{Y: 1, W: a.width, H: 1}, watchBanner(a.state))
	stage := screen.Rect{Y: 2, W: a.width, H: a.foot(p, min(max(a.height-FloorSide-4, 2), 8), nil) - 2}
	if a.width >= sidebarWidth {
		side := min(max(a.width-FloorSide*floor.TileWidth, minSidebar), maxSidebar)
		stage.W -= side
		a.sidebar(screen.Rect{X: stage.W, Y: stage.Y, W: side, H: stage.H}, []section{
			{"THEY SEE", remainder, watched{floor.state, rosterPanel(floor.state, a.orders)}, roleOther},
			{"THEIR EFFECTS", 2, watched{floor.state, aurasPanel(floor.state)}, roleOther},
		})
	}
	a.place(stage, watched{floor.state, floor})
}

// bare has no sidebar.
func (a *arrangement) bare(p *Page) {
	if _, playing := p.Stage.(*Map); playing {
		a.headOfPlay()
	} else {
		a.head()
	}
	bottom := a.foot(p, a.bareLogRows(), abilityBar(a.state))
	a.stage(screen.Rect{Y: 1, W: a.width, H: bottom - 1}, p)
}

// afterRun has no health to show, and keeps a row of the log for refusals, or more for a party's chat.
func (a *arrangement) afterRun(p *Page) {
	rows := 1
	if a.partyRows > 0 {
		rows = a.bareLogRows()
	}
	a.place(screen.Rect{W: a.width, H: a.foot(p, rows, nil)}, p.Stage)
}

func (a *arrangement) bareLogRows() int { return min(2+max(a.height-minHeight, 0)/4, 6) }

func (a *arrangement) compact(p *Page, tileWidth int) {
	bottom := a.foot(p, a.logRows(2, max(min(a.height-minHeight+1, 3), 2), 8), abilityBar(a.state))
	side := min(max(a.width-FloorSide*tileWidth, minSidebar), maxSidebar)
	a.stage(screen.Rect{W: a.width - side, H: bottom}, p)
	a.sidebar(screen.Rect{X: a.width - side, W: side, H: bottom}, a.withParty(a.compactSidebar()))
}

func (a *arrangement) full(p *Page) {
	side := min((a.width-FloorSide*2)/2, maxSidebar)
	stage := a.width - 2*side
	a.place(screen.Rect{X: 1, W: stage - positionWidth - 3, H: 1}, floorPanel(a.state))
	a.place(screen.Rect{X: stage - positionWidth - 1, W: positionWidth, H: 1}, positionPanel(a.state))
	bottom := a.splitFoot(p, stage, a.logRows(3, 4, 10), playBar(a.state))
	a.stage(screen.Rect{Y: 1, W: stage, H: bottom - 1}, p)
	a.sidebar(screen.Rect{X: stage, W: side, H: bottom}, a.withParty(a.middleSidebar()))
	a.sidebar(screen.Rect{X: stage + side, W: side, H: bottom}, a.rightSidebar())
	a.all.Set(stage+side, bottom, '┴', kit.InkQuiet.Cell)
}

// LogRows gives the log what a whole floor and some fixed rows leave, within
// limits. If a boss's health would make the floor scroll, the log lends it a row.
func (a *arrangement) logRows(fixed, least, most int) int {
	spare := a.height - FloorSide - fixed
	rows := min(max(spare, least), most)
	if (a.boss || a.run) && rows == spare {
		rows--
	}
	return rows
}

func (a *arrangement) stage(area screen.Rect, p *Page) {
	if (a.boss || a.run) && !p.Wide {
		above := bossPanel(a.state)
		if a.run {
			above = bossOr(a.state, runPanel(a.state))
		}
		a.place(screen.Rect{X: area.X + 1, Y: area.Y, W: area.W - 2, H: 1}, above)
		area.Y, area.H = area.Y+1, area.H-1
	}
	a.place(area, p.Stage)
}

// foot places the notice, the log and chat in one column, and the bottom line. It
// returns how many rows are left above them.
func (a *arrangement) foot(p *Page, rows int, bar kit.Panel) int {
	top := a.height - rows - 2
	if bar != nil {
		top, rows = a.withQuickBar(p, top, rows)
	}
	a.place(screen.Rect{Y: top, W: a.ruleEnd(top), H: 1}, noticePanel(a.state))
	lines := logAndChatPanel(a.state)
	if a.chat && p.Typing {
		lines = newChatPanel(a.state)
	}
	a.place(screen.Rect{X: 1, Y: top + 1, W: a.width - 1, H: rows}, lines)
	a.bottomLine(p, bar)
	return top
}

// splitFoot is foot with chat beside the log, from a column on.
func (a *arrangement) splitFoot(p *Page, column, rows int, bar kit.Panel) int {
	if a.state.Watched { // whose chat is never shown
		return a.foot(p, rows, bar)
	}
	top, rows := a.withQuickBar(p, a.height-rows-2, rows)
	a.place(screen.Rect{Y: top, W: column, H: 1}, noticePanel(a.state))
	a.place(screen.Rect{X: 1, Y: top + 1, W: column - 2, H: rows}, logPanel(a.state))

	a.all.Sub(screen.Rect{X: column, Y: top + 1, W: 1, H: rows}).Fill('│', kit.InkQuiet.Cell)
	rule := kit.Pen{Region: &a.all, X: column, Y: top}
	rule.Text("┼ ", kit.InkQuiet)
	rule.Text("CHAT ", kit.InkHeading)
	rule.Repeat('─', rule.Room(), kit.InkQuiet)
	a.ruleEnd(top)
	a.place(screen.Rect{X: column + 2, Y: top + 1, W: a.width - column - 2, H: rows}, newChatPanel(a.state))
	a.bottomLine(p, bar)
	return top
}

// ruleEnd ends a ruled row with a poor link's lag or else, if there is room, the
// count of players. It returns the column at which that starts.
func (a *arrangement) ruleEnd(row int) int {
	switch {
	case a.lagging:
		a.place(screen.Rect{X: a.width - lagWidth, Y: row, W: lagWidth, H: 1}, lagPanel(a.state))
		return a.width - lagWidth
	case a.width >= minWidth+playerCountWidth && !a.state.Watched:
		a.place(screen.Rect{X: a.width - playerCountWidth, Y: row, W: playerCountWidth, H: 1}, playerCountPanel(a.state))
		return a.width - playerCountWidth
	}
	return a.width
}

// withQuickBar puts the quick bar, if it is needed, between a log and the bottom
// line, and returns the log's new place. A log with rows to spare lends it one.
func (a *arrangement) withQuickBar(p *Page, top, rows int) (newTop, newRows int) {
	if !a.quick || p.Footer != nil {
		return top, rows
	}
	a.place(screen.Rect{X: 1, Y: a.height - 2, W: a.width - 1, H: 1}, quickBar(a.state, a.partyRows > 0 || a.companion))
	if rows > 3 {
		return top, rows - 1
	}
	return top - 1, rows
}

func (a *arrangement) bottomLine(p *Page, bar kit.Panel) {
	if p.Footer != nil {
		bar = p.Footer
	}
	a.place(screen.Rect{X: 1, Y: a.height - 1, W: a.width - 1, H: 1}, bar)
}

func (a *arrangement) place(area screen.Rect, p kit.Panel) {
	a.canvases = append(a.canvases, &kit.Canvas{Region: a.all.Sub(area), Device: a.state.Device, Panel: p, Blank: true})
}

// alone gives a page the screen, but for a player's health and warning.
func (a *arrangement) alone(p *Page) {
	const health = 24
	top := 0
	switch {
	case a.state.View == nil, a.state.RunOver():
	case a.width >= health+2+minWidth:
		a.place(screen.Rect{X: 1, W: health, H: 1}, healthPanel(a.state))
		a.place(screen.Rect{X: health + 2, W: a.width - health - 2, H: 1}, noticePanel(a.state))
		top = 1
	default:
		a.head()
		a.place(screen.Rect{Y: 1, W: a.width, H: 1}, noticePanel(a.state))
		top = 2
	}
	a.place(screen.Rect{Y: top, W: a.width, H: a.height - top}, p.Stage)
}
