package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// befriend asks a player to be a friend, or agrees. With no name it lists the friends.
func befriend(env *Env, name string) tea.Cmd {
	if name == "" {
		return openFriends(env)
	}
	return client.Ask(env.server, wire.Befriend{Name: name}, func(list wire.FriendList) tea.Cmd {
		i := slices.IndexFunc(list.Friends, func(f wire.Friend) bool { return strings.EqualFold(f.Name, name) })
		if i >= 0 && list.Friends[i].Standing == wire.Friends {
			env.Inform(list.Friends[i].Name + " is your friend. Each hears when the other arrives.")
		} else {
			env.Inform("You have asked " + name + " to be your friend.")
		}
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

func unfriend(env *Env, name string) tea.Cmd {
	if name == "" {
		return openFriends(env)
	}
	return client.Ask(env.server, wire.Befriend{Name: name, Stop: true}, func(wire.FriendList) tea.Cmd {
		env.Inform(name + " is off your list of friends, and is not told.")
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

// openFriends lists those who wait for an answer, then those online, then the rest.
func openFriends(env *Env) tea.Cmd {
	return openFetched(env, "Friends", wire.Befriend{}, func(page *kit.Card, list wire.FriendList, width int) {
		for _, f := range slices.SortedStableFunc(slices.Values(list.Friends), func(a, b wire.Friend) int { return urgency(b) - urgency(a) }) {
			page.AddEntry(" "+kit.Padded(kit.InkPlain, kit.Sanitize(f.Name), 17)+friendInWords(f)+" ", kit.ActionFunc(func() tea.Cmd { return openFriend(env, f) }))
		}
		hint := "Friends hear when the other arrives. Choose a player under /who to ask, or type /friend NAME."
		if len(list.Friends) > 0 {
			hint = "/settings can ring a bell when one arrives."
		}
		page.Paragraph(hint, min(width, 44), kit.InkQuiet)
	})
}

func urgency(f wire.Friend) int {
	switch {
	case f.Standing == wire.AskingYou:
		return 2
	case f.Online:
		return 1
	}
	return 0
}

func friendInWords(f wire.Friend) string {
	switch {
	case f.Standing == wire.AskingYou:
		return kit.InkKey.Render("asks you")
	case f.Standing == wire.AskedByYou:
		return kit.InkQuiet.Render("asked")
	case f.Online:
		return kit.InkGood.Render("online")
	}
	return kit.InkQuiet.Render("seen" + strings.TrimPrefix(ago(f.Seen), ","))
}

// openFriend offers what can be done about one line of the list.
func openFriend(env *Env, f wire.Friend) tea.Cmd {
	env.Open(dialog(env, unchanging, func(struct{}, int) kit.Card {
		page := kit.Card{Title: kit.Sanitize(f.Name)}
		offer := func(label, command string) {
			page.AddEntry(kit.Padded(kit.InkPlain, " "+label, 24), closeAndRun(env, command+" "+f.Name))
		}
		switch f.Standing {
		case wire.AskingYou:
			offer("Be friends", "friend")
			offer("Turn them down", "unfriend")
		case wire.AskedByYou:
			offer("Withdraw the question", "unfriend")
		case wire.Friends:
			if f.Online {
				offer("Whisper", "w")
				offer("Invite to a party", "invite")
			}
			offer("End the friendship", "unfriend")
		}
		return page
	}))
	return nil
}
