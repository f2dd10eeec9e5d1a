package console

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// commandTable lists the rows of a command that takes no words.
func commandTable(c *Console, title, command, table, identity, empty string) *tableTab {
	return &tableTab{
		rowPicker: rowPicker{identity: []string{identity}},
		c:         c, title: title, table: table, empty: empty,
		args: func() []string { return []string{command} },
	}
}

func (c *Console) openAnnouncements() {
	l := commandTable(c, "Timed announcements", "announcements", "announcements", "id", "No announcement waits.")
	l.summary = func(wire.Report) string { return "Times are in UTC." }
	l.general = func() []hotkey { return []hotkey{{"n", "New", "announce", c.scheduleAnnouncement}} }
	l.actions = func(row record) []hotkey {
		return []hotkey{l.details(row), {"x", "Cancel it", "", func() {
			c.push(&confirmation{c, "Cancel “" + row.text("text") + "”?", []string{"announcements", "cancel", row.text("id")}, nil})
		}}}
	}
	c.openList(l)
}

func (c *Console) scheduleAnnouncement() {
	text, at := typedLine("Text", "everyone online reads it"), typedLine("At", "18:00, or 2030-01-31 18:00")
	zone, every := typedLine("Zone", "UTC, unless you name one such as Europe/Berlin"), optionalLine("Every", "12h, 1d or 1w")
	c.openForm("Announce later", func() []string {
		args := commandOf("announce", "--every", every.value(), text.value())
		// With no time, the server says that one is missing.
		return slices.Insert(withFlag(args, "--zone", zone.value()), 1, "--at="+at.value())
	}, text, at, zone, every)
}

// withFlag adds a flag to a command, unless its value is empty.
func withFlag(args []string, flag, value string) []string {
	if value == "" {
		return args
	}
	return slices.Insert(args, 1, flag, value)
}

// editMotd opens its form at once, and fills in the present text unless typing has begun.
func (c *Console) editMotd() {
	text := optionalLine("Text", "players read it as they come in")
	c.openForm("Message of the day", func() []string {
		if text.value() == "" {
			return []string{"motd", "--clear"}
		}
		return commandOf("motd", "", "", text.value())
	}, text)
	requestOnce(c, wire.Command{Args: []string{"motd"}}, func(r wire.Report) {
		if now := figureNamed(r, "motd"); now.Unit != wire.Blank && text.value() == "" {
			text.typed.Suggest(now.Text)
		}
	}, func(reason string) { c.outcome = wire.Line{Tone: wire.Refused, Text: reason} })
}

func (c *Console) openRules() {
	l := commandTable(c, "Rules", "rules", "rules", "number", "There are no rules.")
	edit := func(title, was string, words ...string) func() {
		return func() {
			text := typedLine("Text", "players read it under /rules").filled(was)
			c.openForm(title, func() []string { return commandOf("rules", "", "", append(slices.Clone(words), text.value())...) }, text)
		}
	}
	if c.manual.Role == wire.Admin {
		l.general = func() []hotkey { return []hotkey{{"n", "New rule", "", edit("New rule", "", "add")}} }
		l.actions = func(row record) []hotkey {
			number := row.text("number")
			return []hotkey{
				{"Enter", "Edit", "", edit("Rule "+number, row.text("text"), "set", number)},
				{"x", "Remove", "", func() { c.run("rules", "remove", number) }},
			}
		}
	}
	c.openList(l)
}
