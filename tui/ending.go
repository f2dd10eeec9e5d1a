package tui

import (
	"fmt"
	"time"

	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
)

// openEnding tells the player that they have won. Keys still held from the last
// fight do not sweep it away.
func openEnding(m *model, ending wire.Ending) {
	m.wonAt = m.clock.base
	p := dialog(readCharacter, func(who character, width int) card {
		width = min(width, 68)
		c := card{title: "The end"}
		centred := func(in *ink, text string) { c.add(in.Width(width).Align(lipgloss.Center).Render(text)) }
		for _, row := range newBanner("Victory", width, letterRows) {
			c.add(lipgloss.PlaceHorizontal(width, lipgloss.Center, inkSelf.Render(row)))
		}
		c.add("")
		centred(inkPlain, inert(ending.Text))
		// No gap here, so that eight lines of story fit at 80x24.
		centred(inkSelf, fmt.Sprintf("%s, level %d, in %v", inert(who.name), who.level, ending.Played.Duration().Round(time.Second)))
		centred(inkQuiet, deeds(who.sheet))
		return c
	})
	p.wide, p.footer = true, keyBar(keyLabel{"Enter", "Play on", backCommand})
	m.open(p)
}

// deeds sums up a character's life so far.
func deeds(sheet *wire.Sheet) string {
	return fmt.Sprintf("Depth %d of %d · kills %d · deaths %d", sheet.Deepest, sheet.Depths, sheet.Kills, sheet.Deaths)
}
