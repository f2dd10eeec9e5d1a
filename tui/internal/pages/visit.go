package pages

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// visit is a stay beside a fixture, with what its offers are made from.
type visit struct {
	*wire.Visit
	env   *Env
	sheet *wire.Sheet
	floor wire.FloorAddress
	talk  *wire.Talk // nil if the fixture has no dialogue
	visitProgress
	next *visitProgress // what actions change, for the next frame to read
}

// visitProgress is how far a visit has got.
type visitProgress struct {
	topic string // the quest asked about
	mail  mailState
}

// offer is a part of a visit's card. It adds its rows and entries if the fixture has that to offer.
type offer func(c *kit.Card, v visit, width int)

var services = []offer{offerTrade, offerSmith, offerMail, offerTravel, offerBuild, offerCompanion, offerRematch}

// offers lists the parts of the card, in order. A quest and a conversation have no room side by side.
func (v visit) offers() []offer {
	switch {
	case v.talk != nil && v.talk.Aside:
		return []offer{offerWords, offerChoices}
	case v.hasChoices() && v.askedAbout() != nil:
		return []offer{offerQuests}
	case v.hasChoices():
		return slices.Concat([]offer{offerWords}, services, []offer{offerChoices, offerQuests})
	}
	return slices.Concat([]offer{offerWords, offerQuests}, services)
}

// OpenVisit shows what a fixture offers. Players walk into fixtures by accident,
// so every key of play still works, and closes the dialog. Only the up and down
// arrows and Tab are kept, where there is something to choose.
func OpenVisit(env *Env, event wire.Visit) tea.Cmd {
	if env.Busy && env.Page().Lasts == nil { // they have gone on to something else
		if event.Says != "" {
			env.Log.Add(wire.Line{Tone: wire.Speech, Text: event.Name + ": " + event.Says})
		}
		return nil
	}
	said := new(visitProgress)
	read := func() visit {
		return visit{&event, env, env.View.Self.Sheet, env.View.Zone.Floor(), talkWith(env.View, event.Fixture), *said, said}
	}
	b := kit.NewDialog(env, env.floor, read, composeVisit)
	b.ResetsSelection = true
	keys := []kit.KeyLabel{{Key: "wasd", Label: "Walk on", Click: nil}, {Key: "Esc", Label: "Close", Click: kit.Back{}}}
	if event.Shrine || event.Mailbox || event.Smith || len(event.Wares)+len(event.Quests) > 0 || read().hasChoices() {
		keys = append([]kit.KeyLabel{{Key: "Enter", Label: "Choose", Click: nil}, {Key: "Tab", Label: "Next", Click: nil}}, keys...)
	}
	env.Open(hud.Page{
		Stage:  b,
		Footer: kit.KeyBar(keys...),
		Update: func(msg tea.Msg) tea.Cmd { return updateVisit(env, b, event.Fixture, msg) },
		Scroll: b.Update,
		Lasts:  whileTalking(env.View, event.Fixture),
	})
	if event.Mailbox {
		return said.mail.fetch(env, wire.ListMail{})
	}
	return nil
}

// besideFixture is the lasts of a page that needs a fixture within reach.
func besideFixture(zone wire.ZoneID, fixture wire.EntityID) func(*wire.View) bool {
	return func(view *wire.View) bool {
		host := client.ActorIn(view, fixture)
		return view.Zone == zone && host != nil && client.Beside(view, host)
	}
}

func updateVisit(env *Env, b *kit.Dialog[visit], fixture wire.EntityID, msg tea.Msg) tea.Cmd {
	leadsHere := func(at wire.Point) bool { return at == client.ActorIn(env.View, fixture).At }
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, ok := env.floor.TileAt(msg.X, msg.Y); ok && leadsHere(at) {
			return nil // the second of a double click
		}
		floor := env.floor.Area
		if !floor.Contains(msg.X, msg.Y) || b.Area.Contains(msg.X-floor.X, msg.Y-floor.Y) {
			return nil
		}
	case tea.KeyPressMsg:
		key := input.GameKey(msg)
		c := CommandFor(key)
		led := isStep(msg) && leadsHere(env.View.Self.At.Step(c.Dir)) // the key that led here may still be held
		switch {
		case key == "tab":
			b.Move(1)
			return nil
		case key == "shift+tab":
			b.Move(-1)
			return nil
		case key == "e":
			env.Resume()
			return nil
		case c == nil || key == "enter":
			return b.Update(msg)
		case (key == "up" || key == "down") && b.Choice() != nil && (!led || !env.Repeats().KeyHeld()):
			return b.Update(msg)
		case led:
			return nil
		}
	default:
		return nil
	}
	env.Resume()
	return updatePlay(env, msg)
}

func composeVisit(v visit, width int) kit.Card {
	c := kit.Card{Title: kit.Sanitize(v.Name)}
	width = min(width, 54)
	if v.talk != nil && (v.talk.Aside || v.hasChoices()) {
		c.Width, c.Edition = width, v.talk.Turn
	}
	if v.askedAbout() != nil {
		c.Edition = -c.Edition
	}
	for _, add := range v.offers() {
		var part kit.Card
		add(&part, v, width)
		if len(part.Rows) > 0 && len(c.Rows) > 0 {
			c.Add("")
		}
		c.Rows = append(c.Rows, part.Rows...)
	}
	if len(c.Rows) == 0 {
		c.Add(kit.InkQuiet.Render("Nothing happens."))
	}
	return c
}

func offerTravel(c *kit.Card, v visit, width int) {
	if !v.Shrine {
		return
	}
	for _, shrine := range v.sheet.Shrines {
		if shrine.Address() == v.floor {
			continue
		}
		if len(c.Rows) == 0 {
			c.Add(kit.InkHeading.Render("Travel to"))
		}
		travel := wire.Intent{Kind: wire.Travel, Branch: shrine.Branch, Depth: shrine.Depth}
		c.AddEntry(fmt.Sprintf(" %s  %s", NameFloor(v.env.Words, shrine.Address()), kit.Sanitize(shrine.Floor)), v.env.closeAndSend(travel))
	}
	if len(c.Rows) == 0 {
		c.Paragraph(v.env.Words.Text("Find another {shrine}, and you can travel between them."), width, kit.InkQuiet)
	}
}

func offerRematch(c *kit.Card, v visit, _ int) {
	if v.Rematch != "" {
		c.AddEntry(" Fight "+kit.Sanitize(v.Rematch)+" again", v.env.closeAndSend(wire.Intent{Kind: wire.Rematch}))
	}
}
