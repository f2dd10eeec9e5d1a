package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
)

// visit is a stay beside a fixture, with what its offers are made from.
type visit struct {
	*wire.Visit
	sheet *wire.Sheet
	depth int
	dealings
	next *dealings // what actions change, for the next frame to read
}

// dealings is how far a visit has got.
type dealings struct {
	topic string // the quest asked about
	mail  post
}

// offers are the parts of a visit's card, in order. Each adds its rows and
// entries if the fixture has that to offer.
var offers = []func(c *card, v visit, width int){offerWords, offerQuests, offerTrade, offerMail, offerTravel, offerRematch}

// openVisit shows what a fixture offers. Players walk into fixtures by accident,
// so every key of play still works, and closes the dialog. Only the up and down
// arrows and Tab are kept, where there is something to choose.
func openVisit(m *model, event wire.Visit) tea.Cmd {
	if m.busy && m.page.lasts == nil { // they have gone on to something else
		if event.Says != "" {
			m.log.add(wire.Line{Tone: wire.Speech, Text: event.Name + ": " + event.Says})
		}
		return nil
	}
	said := new(dealings)
	b := &box[visit]{
		read:    func(s *state) visit { return visit{&event, s.view.Self.Sheet, s.view.Zone.Depth, *said, said} },
		compose: composeVisit, restarts: true,
	}
	keys := []keyLabel{{"wasd", "Walk on", ""}, {"Esc", "Close", backCommand}}
	if event.Shrine || event.Mailbox || len(event.Wares)+len(event.Quests) > 0 {
		keys = append([]keyLabel{{"Enter", "Choose", ""}, {"Tab", "Next", ""}}, keys...)
	}
	m.open(page{
		stage:  b,
		footer: keyBar(keys...),
		update: func(m *model, msg tea.Msg) tea.Cmd { return updateVisit(m, b, msg) },
		scroll: b.update,
		lasts:  besideHost(m.view.Zone, event.Fixture),
	})
	if event.Mailbox {
		return said.mail.fetch(m, wire.ListMail{})
	}
	return nil
}

// besideHost is the lasts of a page that needs a fixture within reach.
func besideHost(zone wire.ZoneID, fixture wire.EntityID) func(*wire.View) bool {
	return func(view *wire.View) bool {
		host := actorIn(view, fixture)
		return view.Zone == zone && host != nil && beside(view, host)
	}
}

func updateVisit(m *model, b *box[visit], msg tea.Msg) tea.Cmd {
	leadsHere := func(at wire.Point) bool { return at == actorIn(m.view, b.read(&m.state).Fixture).At }
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, ok := m.floorMap.tileAt(msg.X, msg.Y); ok && leadsHere(at) {
			return nil // the second of a double click
		}
		floor := m.floorMap.area
		if !floor.Contains(msg.X, msg.Y) || b.area.Contains(msg.X-floor.X, msg.Y-floor.Y) {
			return nil
		}
	case tea.KeyPressMsg:
		key := input.GameKey(msg)
		c := commandFor(key)
		led := isStep(msg) && leadsHere(m.view.Self.At.Step(c.dir)) // the key that led here may still be held
		switch {
		case key == "tab":
			b.move(1)
			return nil
		case key == "shift+tab":
			b.move(-1)
			return nil
		case key == "e":
			m.resume()
			return nil
		case c == nil || key == "enter":
			return b.update(m, msg)
		case (key == "up" || key == "down") && b.choice() != nil && !(led && m.repeats.held):
			return b.update(m, msg)
		case led:
			return nil
		}
	default:
		return nil
	}
	m.resume()
	return updatePlay(m, msg)
}

func composeVisit(v visit, width int) card {
	c := card{title: inert(v.Name)}
	for _, offer := range offers {
		var part card
		if offer(&part, v, min(width, 54)); len(part.rows) > 0 && len(c.rows) > 0 {
			c.add("")
		}
		c.rows = append(c.rows, part.rows...)
	}
	if len(c.rows) == 0 {
		c.add(inkQuiet.Render("Nothing happens."))
	}
	return c
}

func offerWords(c *card, v visit, width int) { c.paragraph(v.Says, width, inkPlain) }

func offerTravel(c *card, v visit, width int) {
	if !v.Shrine {
		return
	}
	for _, shrine := range v.sheet.Shrines {
		if shrine.Depth == v.depth {
			continue
		}
		if len(c.rows) == 0 {
			c.add(inkHeading.Render("Travel to"))
		}
		c.entry(fmt.Sprintf(" Depth %d  %s", shrine.Depth, inert(shrine.Floor)), travel(shrine.Depth))
	}
	if len(c.rows) == 0 {
		c.paragraph("Find another shrine, and you can travel between them.", width, inkQuiet)
	}
}

// travel is the action that goes to the shrine at a depth.
type travel int

func (depth travel) perform(m *model) tea.Cmd {
	m.resume()
	m.send(wire.Intent{Kind: wire.Travel, Depth: int(depth)})
	return nil
}

func offerRematch(c *card, v visit, _ int) {
	if v.Rematch != "" {
		c.entry(" Fight "+inert(v.Rematch)+" again", rematch{})
	}
}

// rematch is the action that brings back the floor's boss.
type rematch struct{}

func (rematch) perform(m *model) tea.Cmd {
	m.resume()
	m.send(wire.Intent{Kind: wire.Rematch})
	return nil
}
