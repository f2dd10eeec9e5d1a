package pages

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

const (
	conductWidth   = 60
	speakersListed = 6
)

// usualReasons can be chosen with no typing.
var usualReasons = []string{"Abuse or harassment", "Spam", "An offensive name", "Cheating"}

// report files a report, and asks for whatever was left out of it.
func report(env *Env, args string) tea.Cmd {
	switch name, reason := firstWord(args); {
	case name == "":
		return openWhomToReport(env)
	case reason == "":
		return openWhyReport(env, name)
	default:
		return fileReport(env, wire.FileReport{Name: name, Reason: reason})
	}
}

// fileReport keeps a line that is refused for the next opening of the prompt, as say does.
func fileReport(env *Env, request wire.FileReport) tea.Cmd {
	return client.Ask(env.server, request, func(filed wire.ReportFiled) tea.Cmd {
		sent := "Reported " + filed.Name
		if filed.Lines > 0 {
			sent += ", with " + english.Plural(filed.Lines, "line", "") + " of chat"
		}
		env.Inform(fmt.Sprintf("%s. You will hear back. /ignore %s hides them.", sent, filed.Name))
		return nil
	}, func(refusal *wire.Refusal) {
		reason := refusal.Reason
		if env.memory.unsent == "" && !env.Page().Typing && !slices.Contains(usualReasons, request.Reason) {
			env.memory.unsent = "/report " + request.Name + " " + request.Reason
			reason = withStop(reason) + " Enter has your line."
		}
		env.Refuse(reason)
	})
}

// recentSpeakers lists the others who have been heard, the latest first. They may have left since.
func recentSpeakers(env *Env) (names []string) {
	for n := env.Chat.Added - 1; n >= env.Chat.Oldest() && len(names) < speakersListed; n-- {
		line := env.Chat.Line(n)
		if line.Name != "" && line.Voice != client.VoiceTo && line.Name != env.View.Self.Name && !slices.Contains(names, line.Name) {
			names = append(names, line.Name)
		}
	}
	return names
}

func hasHeardAnyone(env *Env) bool { return len(recentSpeakers(env)) > 0 }

func openWhomToReport(env *Env) tea.Cmd {
	speakers := recentSpeakers(env)
	env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		page := kit.Card{Title: "Report whom?"}
		for _, name := range speakers {
			page.AddEntry(kit.Padded(kit.InkPlain, " "+kit.Sanitize(name), 24), closeAndRun(env, "report "+name))
		}
		page.AddEntry(kit.Padded(kit.InkPlain, " Type a name…", 24), startTyping(env, "/report "))
		page.Paragraph("They are not told who reported them.", min(width, conductWidth), kit.InkQuiet)
		return page
	}))
	return nil
}

func openWhyReport(env *Env, name string) tea.Cmd {
	env.Open(dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		page := kit.Card{Title: "Report " + kit.Sanitize(name)}
		// This comes first, so that one press too many sends nothing.
		page.AddEntry(kit.Padded(kit.InkPlain, " In my own words…", 24), startTyping(env, "/report "+name+" "))
		for _, reason := range usualReasons {
			page.AddEntry(kit.Padded(kit.InkPlain, " "+reason, 24), closeAndRun(env, "report "+name+" "+reason))
		}
		page.Paragraph("Moderators will see your recent chat, but no whispers with anyone else.", min(width, 36), kit.InkQuiet)
		return page
	}))
	return nil
}

// startTyping is the action that closes a dialog, and opens the prompt on the start of a line.
func startTyping(env *Env, start string) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Resume()
		return openTyping(env, start)
	})
}

func hasRules(env *Env) bool { return env.HasRules }

func openRules(env *Env, _ string) tea.Cmd {
	return openFetched(env, "Rules", wire.AskRules{}, func(page *kit.Card, all wire.ServerRules, width int) {
		width = min(width, conductWidth)
		if all.Motd != "" {
			page.Paragraph(all.Motd, width, kit.InkStrong)
			page.Add("")
		}
		if len(all.Rules) == 0 {
			page.Paragraph("This server has posted no rules.", width, kit.InkPlain)
		}
		for i, rule := range all.Rules {
			page.Labelled(strconv.Itoa(i+1), rule, width, kit.InkPlain)
		}
		page.Add("")
		page.Paragraph("/report tells the moderators of a player.", width, kit.InkQuiet)
	})
}
