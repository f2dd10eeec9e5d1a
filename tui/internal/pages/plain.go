package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// mostPlayers is the most that the list of players says, since listening is slow.
const mostPlayers = 40

// OpenPlainBook is the ability book as dialogs, which can be read out.
func OpenPlainBook(env *Env, _ string) tea.Cmd {
	env.NewAbility = ""
	env.Open(dialog(env, readCharacter, func(who character, _ int) kit.Card {
		page := kit.Card{Title: "Ability book"}
		for i := range who.sheet.Book {
			if a := &who.sheet.Book[i]; a.Locked {
				page.Add(fmt.Sprintf("At level %d: %s", a.Level, kit.Sanitize(a.Name)))
			} else {
				page.AddEntry(kit.Sanitize(a.Name), kit.ActionFunc(func() tea.Cmd { return openPlainAbility(env, a) }))
			}
		}
		return page
	}))
	return nil
}

func openPlainAbility(env *Env, a *wire.Ability) tea.Cmd {
	env.Open(dialog(env, readCharacter, func(who character, _ int) kit.Card {
		page := kit.Card{Title: a.Name}
		page.Add(kit.Sanitize(a.About) + "\n" + kit.Sanitize(abilityDetails(a)) + "\nPut it in a slot, out of combat:")
		for slot, held := range &who.sheet.Slots {
			if held.ID == "" {
				held.Name = "empty"
			}
			page.AddEntry(kit.Sanitize(held.Name), setSlot(env, slot, a.ID))
		}
		return page
	}))
	return nil
}

// OpenPlainWho lists the players whose names contain a text, in a dialog.
func OpenPlainWho(env *Env, name string) tea.Cmd {
	return openFetched(env, "Who is online", wire.Who{}, func(page *kit.Card, roll wire.Roll, _ int) {
		page.Add(fmt.Sprint(len(roll.Players), " online."))
		for _, p := range roll.Players {
			if len(page.Rows) > mostPlayers {
				page.Add("/who and part of a name finds the rest.")
				return
			}
			if NameContains(p.Name, name) {
				where := p.Floor().Label(env.Words)
				if p.Delving {
					where = env.Words.Textf("{delving|in {a delve}}, on {floor} %d", p.Depth)
				}
				page.AddEntry(fmt.Sprintf("%s, level %d, %s", kit.Sanitize(p.Name), p.Level, where),
					kit.ActionFunc(func() tea.Cmd { return openPlayer(env, p.Name) }))
			}
		}
	})
}

// NameContains reports whether part is in a name, in any case.
func NameContains(name, part string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(part))
}
