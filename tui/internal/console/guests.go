package console

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// longestKey is more characters than the line of any usual public key has.
const longestKey = 2000

func (c *Console) isPrivate() bool { return figureNamed(c.status, "private").Number != 0 }

// openGuests lists who may enter a private server, and leads to all else about one.
func (c *Console) openGuests() {
	l := commandTable(c, "Guests", "allowed", "allowed", "id", "Nobody is on the list.")
	l.summary = func(wire.Report) string {
		if c.isPrivate() {
			return "The server is private."
		}
		return "The server is open to everyone."
	}
	l.general = func() []hotkey {
		privacy := hotkey{"p", "Make private", "private", c.makePrivate}
		if c.isPrivate() {
			privacy = hotkey{"p", "Open to all", "private", func() { c.run("private", "off") }}
		}
		return []hotkey{{"n", "Invite", "invite", c.invite}, {"i", "Invitations", "invites", c.openInvitations}, {"a", "Allow", "allow", c.allow}, privacy}
	}
	l.actions = func(row record) []hotkey {
		return []hotkey{l.details(row), {"x", "Remove", "disallow", func() { c.run("disallow", "#"+row.text("id")) }}}
	}
	c.openList(l)
}

func (c *Console) makePrivate() {
	advice := optionalLine("Advice", "how to ask for an invitation")
	players := &formLine{label: "Players", options: []formOption{{"those so far may stay", "--keep-players"}, {"only the list gets in", ""}}}
	c.openForm("Make the server private", func() []string {
		args := commandOf("private", "", "", "on", advice.value())
		if players.value() == "" {
			return args
		}
		return slices.Insert(args, 1, players.value())
	}, advice, players)
}

func (c *Console) allow() {
	whom := &formLine{label: "Whom", hint: "a name, SHA256:key, or the line of a .pub file", typed: kit.NewField(longestKey)}
	note := optionalLine("Note", "for the list")
	c.openForm("Allow", func() []string { return commandOf("allow", "", "", whom.value(), note.value()) }, whom, note)
}

func (c *Console) invite() {
	note, uses, length := optionalLine("Note", "whom it is for"), typedLine("Uses", "1"), typedLine("For", "7d")
	c.openForm("Invite", func() []string {
		return withFlag(commandOf("invite", "--uses", uses.value(), note.value()), "--for", length.value())
	}, note, uses, length)
}

func (c *Console) openInvitations() {
	l := commandTable(c, "Invitations", "invites", "invitations", "id", "There are no invitations.")
	l.general = func() []hotkey { return []hotkey{{"n", "Invite", "invite", c.invite}} }
	l.actions = func(row record) []hotkey {
		return []hotkey{
			l.details(row),
			{"x", "End", "uninvite", func() { c.run("uninvite", row.text("id")) }},
			{"g", "End, with its guests", "uninvite", func() { c.run("uninvite", row.text("id"), "--guests") }},
		}
	}
	c.openList(l)
}
