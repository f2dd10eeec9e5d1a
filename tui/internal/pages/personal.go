package pages

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

const (
	// questionWidth leaves a question short enough to be read.
	questionWidth = 44
	exportFile    = "undercroft.json"
)

// openAccount offers all that a player can do with what the server keeps of them.
func openAccount(env *Env, _ string) tea.Cmd {
	env.Open(dialog(env, unchanging, func(struct{}, int) kit.Card {
		page := kit.Card{Title: "Your account"}
		offer := func(label string, open func(*Env, string) tea.Cmd) {
			page.AddEntry(kit.Padded(kit.InkPlain, " "+label, 26), kit.ActionFunc(func() tea.Cmd { return open(env, "") }))
		}
		offer("Keys and browsers", openKeys)
		offer("Rename this character", rename)
		offer("Export your data", openExport)
		offer("Delete a character", openDeleteCharacter)
		offer("Delete your account", openDeleteAccount)
		return page
	}))
	return nil
}

// rename asks whether the character is to have a name, or with none lets one be typed.
func rename(env *Env, name string) tea.Cmd {
	if name == "" {
		env.Inform("Type the new name, and then Enter.")
		return openTyping(env, "/rename ")
	}
	return openQuestion(env, "Rename", wire.Rename{To: name}, "Yes, rename", func() tea.Cmd {
		return requestAndLog(env, wire.Rename{To: name, Confirmed: true}, "")
	})
}

func openDeleteCharacter(env *Env, _ string) tea.Cmd {
	return openFetched(env, "Delete which character?", wire.Hello{}, func(page *kit.Card, account wire.Greeting, _ int) {
		page.AddEntry(kit.Padded(kit.InkPlain, " None", 28), kit.Back{})
		for _, p := range account.Characters {
			label := fmt.Sprintf(" %-20s L%d", kit.Sanitize(p.Name), p.Level)
			page.AddEntry(kit.Padded(kit.InkPlain, label, 28), kit.ActionFunc(func() tea.Cmd {
				return openQuestion(env, "Delete a character", wire.DeleteCharacter{Name: p.Name}, "Yes, delete it for good", func() tea.Cmd {
					return requestDeletion(env, wire.DeleteCharacter{Name: p.Name, Confirmed: true}, p.Name)
				})
			}))
		}
	})
}

func openDeleteAccount(env *Env, _ string) tea.Cmd {
	return openQuestion(env, "Your account", wire.DeleteAccount{}, "Yes, delete it all for good", func() tea.Cmd {
		return requestDeletion(env, wire.DeleteAccount{Confirmed: true}, "Your account")
	})
}

// requestDeletion ends the program if what goes is what was being played.
func requestDeletion(env *Env, request wire.Request, what string) tea.Cmd {
	return client.Ask(env.server, request, func(reply wire.Reply) tea.Cmd {
		if farewell, ends := reply.(*wire.Farewell); ends {
			env.server.End(farewell)
		} else {
			env.Inform(what + " has been deleted.")
		}
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

// openQuestion shows what the server says that a request would do. The first answer is no,
// so that pressing Enter twice loses nothing.
func openQuestion(env *Env, title string, unconfirmed wire.Request, yes string, confirm func() tea.Cmd) tea.Cmd {
	return openFetched(env, title, unconfirmed, func(page *kit.Card, q wire.Question, width int) {
		width = min(width, questionWidth)
		page.Paragraph(q.Text, width, kit.InkCaution)
		for _, consequence := range q.Consequences {
			page.Paragraph(consequence, width, kit.InkPlain)
		}
		page.Add("")
		page.AddEntry(" No, change nothing", kit.Back{})
		page.AddEntry(" "+yes, kit.ActionFunc(func() tea.Cmd {
			env.Resume()
			return confirm()
		}))
	})
}

const (
	exportTitle = "Export your data"
	exportHolds = "All that this server keeps of your account, as JSON. It has no code or other secret in it."
)

// openExport offers a browser the file, and tells a terminal the command that prints it.
func openExport(env *Env, _ string) tea.Cmd {
	if env.Browser {
		env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
			page := kit.Card{Title: exportTitle}
			page.Paragraph(exportHolds, min(width, questionWidth), kit.InkPlain)
			page.Add("")
			page.AddEntry(" Download "+exportFile, kit.ActionFunc(func() tea.Cmd { return downloadExport(env) }))
			return page
		}))
		return nil
	}
	return client.Ask(env.server, wire.ListKeys{}, func(ring wire.Keyring) tea.Cmd {
		return openExportCommand(env, slices.ContainsFunc(ring.Keys, func(key wire.Key) bool { return key.Current }))
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

func downloadExport(env *Env) tea.Cmd {
	env.Resume()
	return client.Ask(env.server, wire.AskExport{}, func(export wire.Export) tea.Cmd {
		env.Download(exportFile, export.JSON)
		env.Inform("Your data is in " + exportFile + ", among your downloads.")
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

// openExportCommand gives a guest a code for the command, in place of a key.
func openExportCommand(env *Env, keyed bool) tea.Cmd {
	explain := func(page *kit.Card, command string, width int) {
		page.Paragraph(exportHolds+" In another terminal, run:", min(width, accountWidth), kit.InkPlain)
		page.Add("")
		page.Literal(command+" > "+exportFile, width, kit.InkKey)
	}
	if !keyed {
		return openWithCode(env, exportTitle, func(page *kit.Card, code string, width int) {
			explain(page, "ssh HOST export CODE", width)
			page.Add("\n" + prose(kit.InkPlain, "CODE is this one, which that does not use up. Keep it secret.", width))
			page.Add(code)
		})
	}
	p := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		page := kit.Card{Title: exportTitle}
		explain(&page, "ssh HOST export", width)
		return page
	})
	p.Selectable = true
	env.Open(p)
	return nil
}
