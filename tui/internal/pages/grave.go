package pages

import (
	"fmt"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// OpenGrave shows a grave that has been read, and what disturbing it would start. The
// cursor is on leaving it alone, so that no double press wakes a ghost. Danger closes it.
func OpenGrave(env *Env, grave wire.Grave) {
	if env.Busy { // they have gone on to something else
		return
	}
	page := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		width = min(width, 72)
		card := kit.Card{Title: "Here lies " + kit.Sanitize(grave.Name)}
		card.Paragraph(deathInWords(env.Words, &grave), width, kit.InkPlain)
		card.Paragraph(`"`+grave.Epitaph+`"`, width, kit.InkSpeech)
		card.Paragraph(grave.Quiet, width, kit.InkQuiet)
		if grave.Ghost != nil {
			card.Add("")
			describeGhost(env.Words, &card, grave.Ghost, width)
			card.AddEntry(" Let it rest", kit.Back{})
			card.AddEntry(" Disturb it, and fight", env.closeAndSend(wire.Intent{Kind: wire.Disturb}))
		}
		return card
	})
	page.Lasts = untilHarm(env.View)
	if grave.Ghost != nil {
		page.Wide = true
		page.Footer = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Leave", Click: kit.Back{}}, kit.KeyLabel{Key: "w s", Label: "Choose"}, kit.KeyLabel{Key: "Enter", Label: "OK"})
	}
	env.Open(page)
}

// deathInWords is as in "Level 3 Warden, killed by a rat on floor 2 of a delve, 3d ago."
func deathInWords(words *wire.Vocabulary, grave *wire.Grave) string {
	where := "here"
	if grave.Delve {
		where = words.Textf("on {floor} %d of {a delve}", grave.Depth)
	}
	who := strings.TrimSpace(fmt.Sprint("Level ", grave.Level, " ", grave.Calling))
	return fmt.Sprintf("%s, killed by %s %s%s.", who, grave.Killer, where, ago(grave.When))
}

func describeGhost(words *wire.Vocabulary, c *kit.Card, ghost *wire.Ghost, width int) {
	c.Paragraph(words.Textf("Its {ghost}, of level %d, fights as they did, and can kill you.", ghost.Level), width, kit.InkCaution)
	if len(ghost.Boons) > 0 {
		c.Labelled(words.Text("{Boons}"), listNames(ghost.Boons), width, kit.InkPlain)
	}
	prize := &ghost.Prize
	facts := []string{prize.Name}
	for _, bonus := range prize.Bonuses {
		facts = append(facts, fmt.Sprintf("%+d %s", bonus.Amount, bonus.Stat))
	}
	if verdict := map[wire.Verdict]string{wire.Better: "better than yours", wire.Worse: "worse than yours"}[prize.Verdict]; verdict != "" {
		facts = append(facts, verdict)
	}
	c.Labelled("Prize", strings.Join(facts, ", "), width, kit.InkGood)
	if prize.Special {
		c.Paragraph(prize.About, width, kit.InkQuiet)
	}
}
