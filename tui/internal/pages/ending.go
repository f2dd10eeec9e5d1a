package pages

import (
	"fmt"
	"time"

	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// OpenEnding tells the player that they have won. Keys still held from the last
// fight do not sweep it away.
func OpenEnding(env *Env, ending wire.Ending) {
	env.NoteVictory()
	p := dialog(env, readCharacter, func(who character, width int) kit.Card {
		width = min(width, 68)
		c := kit.Card{Title: "The end"}
		centred := func(in *kit.Ink, text string) { c.Add(in.Width(width).Align(lipgloss.Center).Render(text)) }
		for _, row := range kit.NewBanner("Victory", width, kit.LetterRows) {
			c.Add(lipgloss.PlaceHorizontal(width, lipgloss.Center, kit.InkSelf.Render(row)))
		}
		c.Add("")
		centred(kit.InkPlain, kit.Sanitize(ending.Text))
		// No gap here, so that eight lines of story fit at 80x24.
		centred(kit.InkSelf, fmt.Sprintf("%s, level %d, in %v", kit.Sanitize(who.name), who.level, ending.Played.Duration().Round(time.Second)))
		centred(kit.InkQuiet, lifeSummary(who.sheet))
		return c
	})
	p.Wide, p.Footer = true, kit.KeyBar(kit.KeyLabel{Key: "Enter", Label: "Play on", Click: kit.Back{}})
	env.Open(p)
}

// lifeSummary sums up a character's life so far.
func lifeSummary(sheet *wire.Sheet) string {
	return sheet.Words.Textf("{Depth} %d of %d · kills %d · deaths %d", sheet.Deepest, sheet.Depths, sheet.Kills, sheet.Deaths)
}
