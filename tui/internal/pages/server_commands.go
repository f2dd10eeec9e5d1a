package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// hasServerCommands reports whether the server's program has added any.
func hasServerCommands(env *Env) bool { return len(env.ServerCommands) > 0 }

// useServerCommand asks the server to run one, and puts what comes of it among the chat.
func useServerCommand(env *Env, name, args string) tea.Cmd {
	return client.Ask(env.server, wire.UseCommand{Name: name, Text: args}, func(output wire.CommandOutput) tea.Cmd {
		for _, line := range output.Lines {
			env.AddChat(client.ChatLine{Voice: client.VoiceNews, Text: line})
		}
		return nil
	}, func(refusal *wire.Refusal) {
		env.AddChat(client.ChatLine{Voice: client.VoiceRefused, Text: refusal.Reason})
	})
}

// openServerCommands lists them to choose from. One that needs more is begun in the prompt.
func openServerCommands(env *Env, _ string) tea.Cmd {
	env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		list := kit.Card{Title: "This server's commands"}
		if !hasServerCommands(env) {
			list.Paragraph("It has none of its own. /help lists the game's.", width, kit.InkPlain)
		}
		for _, c := range env.ServerCommands {
			action := closeAndRun(env, c.Name)
			if c.Args != "" && !strings.HasPrefix(c.Args, "[") {
				action = kit.ActionFunc(func() tea.Cmd { return openTyping(env, "/"+c.Name+" ") })
			}
			list.AddEntry(" "+kit.InkKey.Render(usageOf(c)), action)
			list.Paragraph(c.About, width, kit.InkQuiet)
		}
		return list
	}))
	return nil
}

func usageOf(c wire.ChatCommand) string { return strings.TrimSpace("/" + c.Name + " " + c.Args) }
