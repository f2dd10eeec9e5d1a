package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
)

// command is one thing that a player can ask for, by whichever of a key, a
// /name, the menu and a click it has.
type command struct {
	keys  []string // as input.GameKey names them
	name  string   // typed after a slash, and how the key bar refers to it
	shown string   // its keys as help shows them; empty to leave it out of help
	takes string   // what may follow its name
	about string   // at most 17 columns
	menu  bool     // whether the menu lists it, and its key works in dialogs
	dir   wire.Dir // the way that it moves, if it does
	do    func(m *model, args string) tea.Cmd

	unlisted bool // the game names it when it is of use, so help does not
}

// commands is filled by init, because the help page and the menu are both in it
// and made from it.
var commands []*command

// The same commands, for the lookups of every key press and frame.
var commandsByKey, commandsByName = map[string]*command{}, map[string]*command{}

func init() {
	commands = []*command{
		{keys: []string{"w", "up", "k"}, shown: "wasd", about: "Move or attack", dir: wire.North, do: step(wire.North)},
		{keys: []string{"s", "down", "j"}, shown: "arrows", about: "The same, or hjkl", dir: wire.South, do: step(wire.South)},
		{keys: []string{"a", "left", "h"}, dir: wire.West, do: step(wire.West)},
		{keys: []string{"d", "right", "l"}, dir: wire.East, do: step(wire.East)},
		{keys: []string{"1"}, shown: "1-6", about: "Use an ability", do: cast(0)},
		{keys: []string{"2"}, do: cast(1)},
		{keys: []string{"3"}, do: cast(2)},
		{keys: []string{"4"}, do: cast(3)},
		{keys: []string{"5"}, do: cast(4)},
		{keys: []string{"6"}, do: cast(5)},
		{keys: []string{"tab"}, name: "target", shown: "Tab", about: "Next target", do: intend(wire.Intent{Kind: wire.NextTarget})},
		{keys: []string{"e"}, name: "use", shown: "e", about: "Take, use or talk", do: intend(wire.Intent{Kind: wire.Use})},
		{keys: []string{"r"}, name: "potion", shown: "r", about: "Drink a potion", do: intend(wire.Intent{Kind: wire.Quaff})},
		{keys: []string{"u"}, name: "wear", shown: "u", about: "Wear an upgrade", do: wearUpgrade},
		{keys: []string{"n"}, name: "need", shown: "n g v", about: "Need, greed, pass", do: answerStake(wire.Need)},
		{keys: []string{"g"}, name: "greed", do: answerStake(wire.Greed)},
		{keys: []string{"v"}, name: "pass", do: answerStake(wire.Pass)},
		{keys: []string{"x"}, name: "look", shown: "x", about: "Look at things", do: openLook},
		{keys: []string{"o"}, name: "explore", shown: "o", about: "Explore", do: intend(wire.Intent{Kind: wire.Explore})},
		{keys: []string{">"}, name: "down", shown: ">", about: "Go downstairs", do: intend(wire.Intent{Kind: wire.Descend})},
		{keys: []string{"<"}, name: "up", shown: "<", about: "Go upstairs", do: intend(wire.Intent{Kind: wire.Ascend})},
		{keys: []string{"i"}, name: "bag", shown: "i", about: "Bag", menu: true, do: openBag},
		{keys: []string{"t"}, name: "quests", shown: "t", about: "Quests", menu: true, do: openQuests},
		{keys: []string{"c"}, name: "character", shown: "c", about: "Character", menu: true, do: openSheet},
		{keys: []string{"b"}, name: "book", shown: "b", about: "Ability book", menu: true, do: openBook},
		{keys: []string{"m"}, name: "map", shown: "m", about: "Whole map", menu: true, do: openAtlas},
		{keys: []string{"p"}, name: "party", shown: "p", about: "Party", menu: true, do: openParty},
		{keys: []string{"enter", "ctrl+t"}, name: "chat", shown: "Enter", about: "Chat", menu: true, do: openChat},
		{keys: []string{"pgup"}, name: "history", shown: "PgUp", about: "Earlier lines", do: openHistory},
		{name: "log", about: "Read the log", do: openLog},
		{name: "say", takes: "TEXT", about: "To those nearby", do: sayTo(wire.Nearby)},
		{name: "p", takes: "TEXT", about: "To your party", do: sayTo(wire.ToParty)},
		{name: "all", takes: "TEXT", about: "To everyone", do: sayTo(wire.Everyone)},
		{name: "w", takes: "NAME TEXT", about: "Whisper", do: whisper},
		{name: "r", takes: "TEXT", about: "Answer a whisper", do: reply},
		{name: "ignore", takes: "[NAME]", about: "Ignore, or list", do: ignore},
		{name: "unignore", takes: "NAME", about: "Hear them again", do: unignore},
		{name: "invite", takes: "NAME", about: "Ask into a party", do: orderAbout(wire.Invite)},
		{name: "accept", takes: "[NAME]", about: "Take an invite", do: answerInvitation(wire.AcceptInvite)},
		{name: "decline", takes: "[NAME]", about: "Turn one down", do: answerInvitation(wire.DeclineInvite)},
		{name: "leave", about: "Leave the party", do: leaveParty},
		{name: "kick", takes: "NAME", about: "Put a member out", do: orderAbout(wire.Kick)},
		{name: "leader", takes: "NAME", about: "Hand on the lead", do: orderAbout(wire.Promote)},
		{name: "loot", takes: "[RULE]", about: "Party's loot rule", do: chooseLootRule},
		{name: "join", takes: "NAME", about: "Go to a member", do: orderAbout(wire.JoinMember)},
		{name: "rematch", about: "Call a boss back", unlisted: true, do: intend(wire.Intent{Kind: wire.Rematch})},
		{name: "watch", takes: "NAME", about: "See what they see", do: startWatching},
		{name: "watchers", takes: "on|off", about: "Allow watchers", do: allowWatchers},
		{name: "who", shown: "/who", about: "Who is online", menu: true, do: openWho},
		{name: "top", shown: "/top", about: "Leaderboard", menu: true, do: openTop},
		{name: "code", shown: "/code", about: "Code to come back", menu: true, do: openCode},
		{name: "keys", shown: "/keys", about: "Your keys", menu: true, do: openKeys},
		{name: "settings", takes: "[...]", about: "Settings", menu: true, do: changeSettings},
		{name: "whoami", about: "Your key and role", do: openWhoAmI},
		{name: "admin", about: "The admin console", do: openConsole},
		{keys: []string{"?"}, name: "help", shown: "?", about: "Help", menu: true, do: openHelp},
		{keys: []string{"/"}, shown: "/", about: "Type a command", do: openPrompt},
		{keys: []string{"esc"}, name: "menu", shown: "Esc", about: "Menu, or back", do: openMenu},
		{name: "redraw", shown: "Ctrl-L", about: "Redraw the screen", do: func(m *model, _ string) tea.Cmd { m.painter.Repaint(); return nil }},
		{name: "quit", shown: "Ctrl-C", about: "Leave the game", menu: true, do: func(m *model, _ string) tea.Cmd { return leave(m) }},
	}
	for _, c := range commands {
		for _, key := range c.keys {
			commandsByKey[key] = c
		}
		if c.name != "" {
			commandsByName[c.name] = c
		}
	}
}

func intend(intent wire.Intent) func(*model, string) tea.Cmd {
	return func(m *model, _ string) tea.Cmd {
		m.send(intent)
		return nil
	}
}

func step(dir wire.Dir) func(*model, string) tea.Cmd {
	return intend(wire.Intent{Kind: wire.Move, Dir: dir})
}

// isStep reports whether a message is a key that walks.
func isStep(msg tea.Msg) bool {
	press, _ := msg.(tea.KeyPressMsg)
	c := commandFor(input.GameKey(press))
	return c != nil && c.dir != wire.NoDir
}

func cast(slot int) func(*model, string) tea.Cmd {
	return intend(wire.Intent{Kind: wire.Cast, Slot: slot})
}

// commandFor returns the command that a key gives, or nil.
func commandFor(key string) *command { return commandsByKey[key] }

// commandNamed returns the command with a name, or nil.
func commandNamed(name string) *command { return commandsByName[name] }

// perform gives the command, or closes the page that it last opened.
func (c *command) perform(m *model) tea.Cmd {
	if own := m.plainCommand(c.name); own != nil {
		return own.do(m, "")
	}
	if m.opener == c {
		m.resume()
		return nil
	}
	cmd := c.do(m, "")
	if m.busy && m.layout == nil {
		m.opener = c
	}
	return cmd
}

// updatePlay handles input on the map, where pasted text means nothing.
func updatePlay(m *model, msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if c := commandFor(input.GameKey(msg)); c != nil {
			return c.perform(m)
		}
	case tea.MouseClickMsg:
		if at, ok := m.floorMap.tileAt(msg.X, msg.Y); ok {
			m.send(wire.Intent{Kind: wire.WalkTo, At: at})
		}
	}
	return nil
}

// switchPage lets the key of a menu entry work while a page is open.
func switchPage(m *model, msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		if c := commandFor(input.GameKey(press)); c != nil && c.menu {
			return c.perform(m)
		}
	}
	return nil
}
