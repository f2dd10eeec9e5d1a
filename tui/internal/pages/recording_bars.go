package pages

import (
	"fmt"
	"strconv"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const fetchingRecording = "Fetching the recording…"

// timeline shows how far the recording has got, and the depth at which each floor
// begins. A click on it goes there, and one on the name turns to the next member.
func (p *player) timeline() kit.Panel {
	type progress struct {
		name, problem string
		second        wire.Tick
		length        wire.Tick
		others        bool
	}
	return kit.Memo(p, func(p *player) progress {
		return progress{p.Part.Name, p.problem, p.Position() / wire.Second, p.Part.Length, p.nextName() != ""}
	}, func(c *kit.Canvas, now *progress) {
		pen := c.Row(0)
		switch {
		case now.problem != "":
			pen.Clipped(now.problem, pen.Room(), kit.InkCaution)
			return
		case now.length == 0:
			pen.Text(fetchingRecording, kit.InkQuiet)
			return
		}
		whole := runTime(now.length)
		pen.Text(" ", kit.InkChosen)
		pen.Clipped(now.name, pen.Room()/5, kit.InkChosen)
		if now.others {
			pen.Text(" >", kit.InkChosen)
			c.Button(0, 0, pen.X+1, p.clicking(p.nextDelver))
		}
		pen.Text(" ", kit.InkChosen)
		pen.Text(fmt.Sprintf(" %*s ", len(whole), runTime(p.Position())), kit.InkStrong)
		p.drawTrack(c, &pen, max(pen.Room()-len(whole)-1, 1))
		pen.Text(" "+whole, kit.InkQuiet)
	})
}

func (p *player) drawTrack(c *kit.Canvas, pen *kit.Pen, width int) {
	left, length, cells := pen.X, p.Part.Length, wire.Tick(width)
	pen.Bar(int(p.Position()/wire.Second), int(length/wire.Second), width, kit.InkVital)
	for cell := range cells {
		c.Button(left+int(cell), 0, 1, p.clicking(func() { p.Seek(length * cell / cells) }))
	}
	free := left + 1 // the first floor needs no mark
	for _, floor := range p.Part.Floors {
		x, mark := left+int(floor.At*cells/length), strconv.Itoa(floor.Depth)
		if x >= free && x+len(mark) <= left+width {
			free = c.Text(x, 0, mark, kit.InkStrong.Cell) + 1
		}
	}
}

// keyBar has the most needed keys first, since a narrow one drops the last.
func (p *player) keyBar() kit.Panel {
	type choices struct {
		verb, next string
		speed      int
	}
	return kit.Memo(p, func(p *player) choices { return choices{p.playVerb(), p.nextName(), p.Speed()} }, func(c *kit.Canvas, now *choices) {
		keys := []kit.KeyLabel{
			{Key: "Space", Label: now.verb, Click: p.clicking(p.playOrPause)},
			{Key: "a", Label: "-10s", Click: p.clicking(p.skip(-skipLength))},
			{Key: "d", Label: "+10s", Click: p.clicking(p.skip(skipLength))},
			{Key: "w s", Label: speedInWords(now.speed), Click: p.clicking(p.cycleSpeed)},
		}
		if now.next != "" && !c.Touch { // a phone has no room, and taps the name instead
			keys = append(keys, kit.KeyLabel{Key: "Tab", Label: screen.Truncate(now.next, 12), Click: p.clicking(p.nextDelver)})
		}
		keys = append(keys, kit.KeyLabel{Key: "Esc", Label: "Back", Click: p.back}, kit.KeyLabel{Key: "< >", Label: p.env.Words.Text("{Floor}")}, kit.KeyLabel{Key: ", .", Label: "Step"})
		c.Blank = true
		kit.KeyBar(keys...).Refresh(c)
	})
}

// playVerb is what Space would do. All are as wide, so that no button moves.
func (p *player) playVerb() string {
	switch {
	case p.problem != "":
		return "Retry"
	case p.Ended():
		return "Again"
	case p.Paused:
		return "Play "
	}
	return "Pause"
}

// Describe implements [kit.Describer]. What happens in the recording is the narrator's to tell.
func (p *player) Describe() kit.Description {
	if p.State == nil && p.problem == "" {
		return kit.Description{}
	}
	var d kit.Description
	if p.State != nil {
		d.Title = fmt.Sprintf("%s's recording, %s long.", p.Part.Name, runTime(p.Part.Length))
		d.Add(p.env.Words.Text("Space pauses. a and d skip ten seconds, w and s change the speed, less than and greater than go by {floors}. x looks, c tells their state."))
		if next := p.nextName(); next != "" {
			d.Add("Tab turns to " + next + ".")
		}
	}
	d.Add(p.status)
	if p.Ended() {
		d.Add("The recording has ended. Space plays it again.")
	}
	d.Add(p.problem)
	return d
}

func (p *player) statusInWords() string {
	if p.Paused {
		return "Paused at " + runTime(p.Position()) + "."
	}
	return "Playing at " + speedInWords(p.Speed()) + " from " + runTime(p.Position()) + "."
}

func speedInWords(hundredths int) string {
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "x"
}
