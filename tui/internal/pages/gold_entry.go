package pages

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// goldStep is what one press adds to a sum, or takes from it.
const goldStep = 10

// goldEntry is a row in which the player sets a sum, up to all that they have.
func goldEntry(env *Env, sum, purse int, set func(int)) kit.ListEntry {
	to := func(amount int) kit.Action { return kit.Browse(func() { set(max(0, min(amount, purse))) }) }
	typed := func(text string) {
		amount, err := strconv.Atoi(strings.Trim(norm.NFKC.String(text), env.Words.Text("{$} ")))
		switch {
		case text == "":
		case err != nil || amount < 0 || amount > purse:
			env.Refuse(fmt.Sprintf("Type a whole number from 0 to %d.", purse))
		default:
			set(amount)
		}
	}
	return kit.ListEntry{
		ID: "gold", Mark: hud.ItemFigure(hud.SignGold, false), Text: env.Words.Text("{gold}"), Ink: kit.InkPlain, Note: hud.Sum(env.Words, sum), NoteInk: kit.InkCaution,
		Describe: func(c *kit.Card, width int) {
			c.Paragraph(env.Words.Textf("%d of your {%d gold}.", sum, purse), width, kit.InkPlain)
		},
		Options: []kit.ListOption{
			{Key: "Enter", Label: "Type", Do: lineEntry{env: env, label: env.Words.Text("{Gold}"), limit: 12, answered: typed}},
			{Key: "+", Label: "More", Do: to(sum + goldStep)},
			{Key: "-", Label: "Less", Do: to(sum - goldStep)},
			{Key: "*", Label: "All", Do: to(purse)},
		},
	}
}
