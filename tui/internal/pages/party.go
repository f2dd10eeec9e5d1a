package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// lootRuleAbout explains each rule in 32 columns.
var lootRuleAbout = map[wire.LootRule]string{
	wire.Personal:   "Each finds their own.",
	wire.NeedGreed:  "All roll; need beats greed.",
	wire.RoundRobin: "Items go to each in turn.",
	wire.MasterLoot: "The leader hands items out.",
}

// openParty shows the members, and all that can be done about a party. Those in
// sight are listed as they were on opening, so that no entry moves under the cursor.
func openParty(env *Env, _ string) tea.Cmd {
	type standing struct {
		party   *wire.Party
		invited string
	}
	near := playersInSight(env.View)
	env.Open(dialog(env, func(s *client.State) standing { return standing{s.Party, s.Invitation.From} }, func(now standing, width int) kit.Card {
		page := kit.Card{Title: "Party"}
		if now.invited != "" {
			page.Paragraph(now.invited+" invites you.", width, kit.InkStrong)
			page.AddEntry(" Accept", closeAndRun(env, "accept "+now.invited))
			page.AddEntry(" Decline", closeAndRun(env, "decline "+now.invited))
			page.Add("")
		}
		listMembers(env, &page, width)
		page.Add("")
		if len(now.party.Members) < wire.MaxParty {
			for _, name := range near {
				if !env.InParty(name) {
					page.AddEntry(" Invite "+kit.Sanitize(name), closeAndRun(env, "invite "+name))
				}
			}
			page.AddEntry(" Invite by name", kit.ActionFunc(func() tea.Cmd { return openTyping(env, "/invite ") }))
			page.AddEntry(" See who is online", closeAndRun(env, "who"))
		}
		if len(now.party.Members) > 0 {
			page.AddEntry(" Loot rule: "+kit.Sanitize(string(now.party.Rule)), closeAndRun(env, "loot"))
			page.AddEntry(" Leave the party", closeAndRun(env, "leave"))
		}
		return page
	}))
	return nil
}

func listMembers(env *Env, page *kit.Card, width int) {
	if len(env.Party.Members) == 0 {
		page.Paragraph(env.Words.Text("You are in no party. A party shares its {floors}, its loot and a chat channel."), min(width, 40), kit.InkPlain)
	}
	longest := 0
	for _, member := range env.Party.Members {
		longest = max(longest, len(member.Name))
	}
	for i, member := range env.Party.Members {
		where := member.Floor().Label(env.Words)
		if !member.Online {
			where = "offline"
		} else if member.Delving {
			where = env.Words.Text("in {a delve}")
		}
		if i == 0 {
			where += ", leader"
		}
		line := fmt.Sprintf(" %-*s  level %-2d %s", longest, kit.Sanitize(member.Name), member.Level, where)
		if member.Name == env.View.Self.Name {
			page.Add(kit.InkSelf.Render(line))
		} else {
			page.AddEntry(line, kit.ActionFunc(func() tea.Cmd { return openPlayer(env, member.Name) }))
		}
	}
}

// partyCommand makes the command for a verb that needs a name. Without one it
// takes the targeted player, or else shows whom there is to choose from.
func partyCommand(verb wire.PartyVerb) func(*Env, string) tea.Cmd {
	return func(env *Env, name string) tea.Cmd {
		if a := client.ActorIn(env.View, env.View.Self.Target); name == "" && verb == wire.Invite && a != nil && a.Kind == wire.Player {
			name = a.Name
		}
		if name == "" {
			return openParty(env, "")
		}
		return requestAndLog(env, wire.PartyOrder{Verb: verb, Name: name}, "")
	}
}

func answerInvitation(verb wire.PartyVerb) func(*Env, string) tea.Cmd {
	return func(env *Env, name string) tea.Cmd {
		if name == "" || strings.EqualFold(name, env.Invitation.From) {
			env.DismissInvitation()
		}
		return requestAndLog(env, wire.PartyOrder{Verb: verb, Name: name}, "")
	}
}

func leaveParty(env *Env, _ string) tea.Cmd {
	return requestAndLog(env, wire.PartyOrder{Verb: wire.LeaveParty}, "")
}

// chooseLootRule sets the rule that starts with a word, or else lists them.
func chooseLootRule(env *Env, word string) tea.Cmd {
	for _, rule := range wire.LootRules() {
		if word != "" && strings.HasPrefix(string(rule), strings.ToLower(word)) {
			return requestAndLog(env, wire.PartyOrder{Verb: wire.ShareBy, Rule: rule}, "")
		}
	}
	env.Open(dialog(env, func(s *client.State) wire.LootRule { return s.Party.Rule }, func(now wire.LootRule, _ int) kit.Card {
		page := kit.Card{Title: "Loot rule"}
		for _, rule := range wire.LootRules() {
			label := " " + string(rule)
			if rule == now {
				label += " (now)"
			}
			page.AddEntry(label, closeAndRun(env, "loot "+string(rule)))
			page.Add(kit.InkQuiet.Render("   " + lootRuleAbout[rule]))
		}
		page.Add("\n" + kit.InkQuiet.Render("The leader chooses."))
		return page
	}))
	return nil
}
