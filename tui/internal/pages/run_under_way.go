package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// composeRunUnderWay takes the place of the runs to start, for a player who is in one.
func composeRunUnderWay(env *Env) (list kit.ListContents) {
	run := env.Run()
	list.AddHeading("Under way", "")
	list.Entries = append(list.Entries, textEntry("run", "This run", env.Words.Textf("{floor} %d/%d", env.View.Zone.Depth, run.Floors), func(c *kit.Card, width int) {
		c.Paragraph(termsInWords(&wire.RunSummary{Daily: run.Daily, Rank: run.Rank, Seed: run.Seed}), width, kit.InkNews)
		c.Paragraph("You have one life. Part of all damage is a wound, which lowers your maximum "+env.View.Self.Sheet.HealthWord()+" until it is mended.", width, kit.InkPlain)
		if run.HunterAt != 0 {
			c.Paragraph(env.Words.Text("Stay too long on {a floor}, and the {hunter} comes."), width, kit.InkPlain)
		}
		if run.Accompanied {
			c.Paragraph(env.Words.Text("{A companion} has been hired, so it is off the boards."), width, kit.InkCaution)
		}
		c.Paragraph(env.Words.Text("The game does not pause. If you quit, the {floor} waits, unless a friend is still on it."), width, kit.InkQuiet)
	}))
	for _, omen := range run.Omens {
		e := textEntry("omen "+omen.ID, omen.Name, env.Words.Text("{omen}"), func(c *kit.Card, width int) { c.Paragraph(omen.About, width, kit.InkPlain) })
		e.Ink = kit.InkSpeech
		list.Entries = append(list.Entries, e)
	}
	list.Entries = append(list.Entries, textEntry("give up", "Give up", "", func(c *kit.Card, width int) {
		c.Paragraph(costOfGivingUp(env), width, kit.InkPlain)
	}, kit.ListOption{Key: "Enter", Label: "Give up", Do: kit.Command("giveup")}))
	return list
}

// pauseInWords says what becomes of the game while the player is not looking.
func pauseInWords(env *Env) string {
	if inLiveRun(env) && len(env.View.Party) == 0 {
		return "No pause. Quit, and it waits."
	}
	return "The game does not pause."
}

func costOfGivingUp(env *Env) string {
	switch run := env.Run(); {
	case len(env.View.Party) > 0:
		return "You leave this run for good, and the others go on without you."
	case run.Won:
		return "The run ends here. It stays won."
	case run.Daily != "":
		return "The run ends here, and stands as your try of the day if it was your first."
	}
	return "The run ends here, and cannot be resumed."
}

// openGiveUp asks first. Enter keeps the run, so pressing it twice loses nothing.
func openGiveUp(env *Env, _ string) tea.Cmd {
	if !inLiveRun(env) {
		env.Refuse(env.Words.Text("You are in no {delve}."))
		return nil
	}
	env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		page := kit.Card{Title: "Give up the run?"}
		page.Paragraph(costOfGivingUp(env), min(width, 40), kit.InkPlain)
		page.Add("")
		page.AddEntry(" No, play on", kit.Back{})
		page.AddEntry(" Yes, give it up", env.closeAndSend(wire.Intent{Kind: wire.GiveUp}))
		return page
	}))
	return nil
}
