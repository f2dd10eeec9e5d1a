package pages

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// mayHire reports whether companions are worth telling the player of.
func mayHire(env *Env) bool {
	if env.View == nil || env.RunOver() {
		return false
	}
	terms := env.View.Self.Sheet.Hiring
	return terms != nil && !terms.Locked
}

// offerCompanion is a shrine's part in companions.
func offerCompanion(c *kit.Card, v visit, _ int) {
	if terms := v.sheet.Hiring; v.Shrine && terms != nil && !terms.Locked {
		c.AddEntry(v.env.Words.Text(" Hire {a companion}")+forPrice(v.env.Words, terms), kit.Command("companion"))
	}
}

func forPrice(words *wire.Vocabulary, terms *wire.Hiring) string {
	if terms.Price == 0 {
		return ""
	}
	return words.Textf(", for {%d gold}", terms.Price)
}

// hiringDesk is what the companion page shows.
type hiringDesk struct {
	terms   *wire.Hiring
	calling string // of the player's companion
	status  string // how that is; empty if there is none
	warns   bool
	kit.Device
}

// openCompanion shows the player's companion, and those that can be hired.
func openCompanion(env *Env, _ string) tea.Cmd {
	switch terms := env.View.Self.Sheet.Hiring; {
	case terms == nil:
		env.Refuse(env.Words.Text("There are no {companions} to be had here."))
		return nil
	case terms.Locked:
		env.Refuse(env.Words.Textf("{A shrine} hires {companions}, from level %d.", terms.Level))
		return nil
	}
	read := func() hiringDesk {
		self, run := &env.View.Self, env.Run()
		return hiringDesk{self.Sheet.Hiring, self.Companion.Calling, CompanionInWords(env.State), run != nil && !run.Accompanied, env.Device}
	}
	page := listPage(kit.NewDetailList(env, 0, read, func(desk hiringDesk) kit.ListContents {
		list := kit.ListContents{Tabs: []kit.ListTab{{Name: env.Words.Text("{COMPANIONS}")}}, Corner: "no person plays them"}
		if desk.terms == nil {
			return list
		}
		for _, choice := range desk.terms.Choices {
			list.Entries = append(list.Entries, desk.entry(env, choice))
		}
		return list
	}))
	zone := env.View.Zone
	page.Lasts = func(view *wire.View) bool { return view.Zone == zone && view.Self.Sheet.Hiring != nil }
	env.Open(page)
	return nil
}

func (desk hiringDesk) entry(env *Env, choice wire.Named) kit.ListEntry {
	e := kit.ListEntry{ID: "hire " + choice.ID, Text: choice.Name, Ink: kit.InkPlain, NoteInk: kit.InkQuiet}
	own := desk.status != "" && choice.ID == desk.calling
	hire := wire.Intent{Kind: wire.Hire, Name: choice.ID}
	switch {
	case own:
		e.Note, e.NoteInk = "yours", kit.InkGood
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Dismiss", Do: askFirst(env,
			"Dismiss the "+choice.Name+"?", "It does not come back, and nor does its price.", " Yes, dismiss it", wire.Intent{Kind: wire.Dismiss})}}
	case desk.warns:
		hire.Agreed = true
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Hire", Do: askFirst(env,
			"Leave the boards?", desk.terms.Warning, " Yes, hire the "+kit.Sanitize(choice.Name), hire)}}
	case desk.status != "":
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Hire", Do: askFirst(env,
			env.Words.Text("Change your {companion}?"), "The one that you have goes, and you pay anew.", " Yes, hire the "+kit.Sanitize(choice.Name), hire)}}
	default:
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Hire", Do: env.closeAndSend(hire)}}
	}
	if !own && desk.terms.Price > 0 {
		e.Note = env.Words.Textf("{%d gold}", desk.terms.Price)
	}
	e.Describe = func(c *kit.Card, width int) {
		if own {
			c.Paragraph(desk.status, width, kit.InkGood)
		} else if desk.warns {
			c.Paragraph(desk.terms.Warning, width, kit.InkCaution)
		}
		c.Paragraph(choice.About, width, kit.InkNews)
		c.Paragraph(desk.terms.About, width, kit.InkPlain)
		c.Paragraph("Ping a foe to set it on that. With no target, a ping has it hold your place, and another calls it back.", width, kit.InkQuiet)
		switch {
		case own:
		case desk.status != "":
			c.Paragraph("It is hired "+desk.terms.Where+", in place of the one that you have.", width, kit.InkQuiet)
		default:
			c.Paragraph("It is hired "+desk.terms.Where+".", width, kit.InkQuiet)
		}
	}
	return e
}

// askFirst sends an intent once the player has said yes. Enter says no, so pressing it twice loses nothing.
func askFirst(env *Env, question, cost, yes string, intent wire.Intent) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
			card := kit.Card{Title: kit.Sanitize(question)}
			card.Paragraph(cost, min(width, 40), kit.InkPlain)
			card.Add("")
			card.AddEntry(" No, play on", kit.Back{})
			card.AddEntry(yes, env.closeAndSend(intent))
			return card
		}))
		return nil
	})
}

// companionStates ends a sentence about a companion.
var companionStates = map[wire.CompanionState]string{
	wire.CompanionFollows: "follows you", wire.CompanionHolds: "holds its place", wire.CompanionFights: "is fighting",
	wire.CompanionWaits: "waits for you to strike", wire.CompanionRaises: "is coming to raise you",
	wire.CompanionDown: "is down, and will be back after the fight",
}

// CompanionInWords says how the player's companion is, or nothing if they have none.
func CompanionInWords(s *client.State) string {
	c := &s.View.Self.Companion
	if c.Name == "" {
		return ""
	}
	words := s.Words.Textf("Your {companion}, the %s, %s.", c.Name, companionStates[c.State])
	if c.Health < c.MaxHealth {
		words += fmt.Sprintf(" Its %s is %d of %d.", s.View.Self.Sheet.HealthWord(), c.Health, c.MaxHealth)
	}
	if s.Clock.Before(c.RaiseAt) {
		const minute = 60 * wire.Second
		words += fmt.Sprintf(" It can raise you again within %d min.", (c.RaiseAt-s.View.Now+minute-1)/minute)
	}
	return words
}

// ScalingInWords says that the player is scaled down, or nothing if they are not.
func ScalingInWords(self *wire.Self) string {
	if self.ScaledTo == 0 {
		return ""
	}
	return fmt.Sprintf("Beside a newcomer you fight and earn as level %d. All of level %d is yours again when you part.", self.ScaledTo, self.Level)
}
