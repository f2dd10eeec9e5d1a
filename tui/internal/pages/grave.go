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
		card.Paragraph(deathInWords(&grave), width, kit.InkPlain)
		card.Paragraph(`"`+grave.Epitaph+`"`, width, kit.InkSpeech)
		card.Paragraph(grave.Quiet, width, kit.InkQuiet)
		if grave.Ghost != nil {
			card.Add("")
			describeGhost(&card, grave.Ghost, width)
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
func deathInWords(grave *wire.Grave) string {
	where := "here"
	if grave.Delve {
		where = fmt.Sprintf("on floor %d of a delve", grave.Depth)
	}
	who := strings.TrimSpace(fmt.Sprint("Level ", grave.Level, " ", grave.Calling))
	return fmt.Sprintf("%s, killed by %s %s%s.", who, grave.Killer, where, ago(grave.When))
}

func describeGhost(c *kit.Card, ghost *wire.Ghost, width int) {
	c.Paragraph(fmt.Sprintf("Its ghost, of level %d, fights as they did, and can kill you.", ghost.Level), width, kit.InkCaution)
	if len(ghost.Boons) > 0 {
		c.Labelled("Boons", listNames(ghost.Boons), width, kit.InkPlain)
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
