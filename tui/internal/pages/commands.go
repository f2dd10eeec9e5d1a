package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// Command is one thing that a player can ask for, by whichever of a key, a
// /name, the menu and a click it has.
type Command struct {
	Keys  []string // as input.GameKey names them
	Name  string   // typed after a slash, and how the key bar refers to it
	Shown string   // its keys as help shows them; empty to leave it out of help
	Takes string   // what may follow its name
	About string   // at most 17 columns with the usual words; see wire.Vocabulary.Text
	menu  bool     // whether the menu lists it, and its key works in dialogs
	Dir   wire.Dir // the way that it moves, if it does
	// Do carries it out, with what was typed after its name.
	Do func(env *Env, args string) tea.Cmd

	unlisted bool // the game or a page offers it when it is of use, so only /help lists it
	// offered, if not nil, says whether the menu and the help have it just now.
	offered func(*Env) bool
	// inMenu, if not nil, says the same of the menu alone.
	inMenu func(*Env) bool
}

// Offers reports whether the menu and the help have a command just now.
func (env *Env) Offers(c *Command) bool { return c.offered == nil || c.offered(env) }

// commands is filled by init, because the help page and the menu are both in it
// and made from it.
var commands []*Command

// The same commands, for the lookups of every key press and frame.
var commandsByKey, commandsByName = map[string]*Command{}, map[string]*Command{}

func init() {
	commands = []*Command{
		{Keys: []string{"w", "up", "k"}, Shown: "wasd", About: "Move or attack", Dir: wire.North, Do: step(wire.North)},
		{Keys: []string{"s", "down", "j"}, Shown: "arrows", About: "The same, or hjkl", Dir: wire.South, Do: step(wire.South)},
		{Keys: []string{"a", "left", "h"}, Dir: wire.West, Do: step(wire.West)},
		{Keys: []string{"d", "right", "l"}, Dir: wire.East, Do: step(wire.East)},
		{Keys: []string{"1"}, Shown: "1-6", About: "Use an ability", Do: cast(0)},
		{Keys: []string{"2"}, Do: cast(1)},
		{Keys: []string{"3"}, Do: cast(2)},
		{Keys: []string{"4"}, Do: cast(3)},
		{Keys: []string{"5"}, Do: cast(4)},
		{Keys: []string{"6"}, Do: cast(5)},
		{Keys: []string{"7"}, Shown: "7-9", About: "Bomb or scroll", Do: useQuick(0)},
		{Keys: []string{"8"}, Do: useQuick(1)},
		{Keys: []string{"9"}, Do: useQuick(2)},
		{Keys: []string{"f"}, Name: "ping", Shown: "f", About: "Ping your target", Do: sendIntent(wire.Intent{Kind: wire.Ping})},
		{Keys: []string{"tab"}, Name: "target", Shown: "Tab", About: "Next target", Do: sendIntent(wire.Intent{Kind: wire.NextTarget})},
		{Keys: []string{"e"}, Name: "use", Shown: "e", About: "Take, use or talk", Do: sendIntent(wire.Intent{Kind: wire.Use})},
		{Keys: []string{"r"}, Name: "potion", Shown: "r", About: "{Drink a potion|Use {a potion}}", Do: sendIntent(wire.Intent{Kind: wire.Quaff})},
		{Keys: []string{"u"}, Name: "wear", Shown: "u", About: "Wear an upgrade", Do: wearUpgrade},
		{Keys: []string{"n"}, Name: "need", Shown: "n g v", About: "Need, greed, pass", Do: answerLootPrompt(wire.Need)},
		{Keys: []string{"g"}, Name: "greed", Do: answerLootPrompt(wire.Greed)},
		{Keys: []string{"v"}, Name: "pass", Do: answerLootPrompt(wire.Pass)},
		{Keys: []string{"x"}, Name: "look", Shown: "x", About: "Look at things", Do: openLook},
		{Keys: []string{"o"}, Name: "explore", Shown: "o", About: "Explore", Do: sendIntent(wire.Intent{Kind: wire.Explore})},
		{Keys: []string{">"}, Name: "down", Shown: "> <", About: "{Stairs} down, up", Do: descend},
		{Name: "side", Takes: "[{FLOOR}]", About: "Take side {stairs}", unlisted: true, Do: takeSideStairs},
		{Name: "ways", About: "The {floors} found", unlisted: true, Do: openWays},
		{Name: "legend", About: "What signs mean", unlisted: true, Do: openLegend},
		{Keys: []string{"<"}, Name: "up", About: "{Go upstairs|{Stairs} up}", Do: sendIntent(wire.Intent{Kind: wire.Ascend})},
		{Keys: []string{"i"}, Name: "bag", Shown: "i", About: "{Bag}", menu: true, Do: openBag},
		{Keys: []string{"t"}, Name: "quests", Shown: "t", About: "{Quests}", menu: true, offered: inCampaign, Do: openQuests},
		{Keys: []string{"c"}, Name: "character", Shown: "c", About: "Character", menu: true, Do: openSheet},
		{Keys: []string{"b"}, Name: "book", Shown: "b", About: "Ability book", menu: true, Do: openBook},
		{Keys: []string{"y"}, Name: "boons", Shown: "y", About: "{Boons}", menu: true, inMenu: hasBoons, Do: openBoons},
		{Keys: []string{"m"}, Name: "map", Shown: "m", About: "Whole map", menu: true, Do: openWholeMap},
		{Keys: []string{"p"}, Name: "party", Shown: "p", About: "Party", menu: true, Do: openParty},
		{Name: "companion", About: "{Companion}", menu: true, unlisted: true, offered: mayHire, Do: openCompanion},
		{Name: "trade", Takes: "[NAME]", About: "Trade", menu: true, unlisted: true, offered: mayTrade, Do: askTrade},
		{Name: "duel", Takes: "[NAME]", About: "Duel", menu: true, unlisted: true, offered: hasDuels, Do: askDuel},
		{Name: "delve", Takes: "[SEED]", About: "{Delves}: one life", menu: true, offered: hasDelves, Do: openDelves},
		{Name: "daily", About: "Today's {delve}", unlisted: true, offered: hasDelves, Do: openDaily},
		{Keys: []string{"enter", "ctrl+t"}, Name: "chat", Shown: "Enter", About: "Chat", menu: true, Do: openChat},
		{Keys: []string{"pgup"}, Name: "history", Shown: "PgUp", About: "Earlier lines", Do: openHistory},
		{Name: "log", About: "Read the log", Do: openLog},
		{Name: "say", Takes: "TEXT", About: "To those nearby", Do: sayTo(wire.Nearby)},
		{Name: "p", Takes: "TEXT", About: "To your party", Do: sayTo(wire.ToParty)},
		{Name: "all", Takes: "TEXT", About: "To everyone", Do: sayTo(wire.Everyone)},
		{Name: "w", Takes: "NAME TEXT", About: "Whisper", Do: whisper},
		{Name: "r", Takes: "TEXT", About: "Answer a whisper", Do: reply},
		{Name: "ignore", Takes: "[NAME]", About: "Ignore, or list", Do: ignore},
		{Name: "unignore", Takes: "NAME", About: "Hear them again", unlisted: true, Do: unignore},
		{Name: "friend", Takes: "[NAME]", About: "Friends", menu: true, Do: befriend},
		{Name: "unfriend", Takes: "NAME", About: "End a friendship", unlisted: true, Do: unfriend},
		{Name: "invite", Takes: "NAME", About: "Ask into a party", Do: partyCommand(wire.Invite)},
		{Name: "accept", Takes: "[NAME]", About: "Take an invite", unlisted: true, Do: answerInvitation(wire.AcceptInvite)},
		{Name: "decline", Takes: "[NAME]", About: "Turn one down", unlisted: true, Do: answerInvitation(wire.DeclineInvite)},
		{Name: "leave", About: "Leave the party", Do: leaveParty},
		{Name: "kick", Takes: "NAME", About: "Put a member out", unlisted: true, Do: partyCommand(wire.Kick)},
		{Name: "leader", Takes: "NAME", About: "Hand on the lead", unlisted: true, Do: partyCommand(wire.Promote)},
		{Name: "loot", Takes: "[RULE]", About: "Party's loot rule", unlisted: true, Do: chooseLootRule},
		{Name: "join", Takes: "NAME", About: "Go to a member", offered: inCampaign, Do: partyCommand(wire.JoinMember)},
		{Name: "rematch", About: "Call a boss back", offered: inCampaign, unlisted: true, Do: sendIntent(wire.Intent{Kind: wire.Rematch})},
		{Name: "watch", Takes: "NAME", About: "See what they see", Do: StartWatching},
		{Name: "watchers", Takes: "on|off", About: "Allow watchers", unlisted: true, Do: allowWatchers},
		{Name: "who", Shown: "/who", About: "Who is online", menu: true, Do: openWho},
		{Name: "top", Shown: "/top", About: "Leaderboard", menu: true, offered: inCampaign, Do: openTop},
		{Name: "code", Shown: "/code", About: "Code to come back", menu: true, Do: openCode},
		{Name: "account", About: "Your account", menu: true, Do: openAccount},
		{Name: "keys", About: "Your keys", unlisted: true, Do: openKeys},
		{Name: "rename", Takes: "NAME", About: "Take a new name", unlisted: true, Do: rename},
		{Name: "settings", Takes: "[...]", About: "Settings", menu: true, Do: changeSettings},
		{Name: "rules", About: "Server rules", menu: true, inMenu: hasRules, unlisted: true, Do: openRules},
		{Name: "extras", About: "Server's commands", menu: true, offered: hasServerCommands, Do: openServerCommands},
		{Name: "report", Takes: "NAME WHY", About: "Report a player", menu: true, inMenu: hasHeardAnyone, Do: report},
		{Name: "whoami", About: "Your key and role", unlisted: true, Do: openWhoAmI},
		{Name: "admin", About: "The admin console", Do: (*Env).OpenConsole},
		{Keys: []string{"?"}, Name: "help", About: "Help", menu: true, Do: openHelp},
		{Keys: []string{"/"}, Shown: "/", About: "Type a command", Do: openPrompt},
		{Keys: []string{"esc"}, Name: "menu", Shown: "Esc", About: "Menu, or back", Do: openMenu},
		{Name: "redraw", Shown: "Ctrl-L", About: "Redraw the screen", Do: func(env *Env, _ string) tea.Cmd { env.Repaint(); return nil }},
		{Name: "giveup", About: "Give up the run", menu: true, unlisted: true, offered: inLiveRun, Do: openGiveUp},
		{Name: "quit", Shown: "Ctrl-C", About: "Leave the game", menu: true, Do: func(env *Env, _ string) tea.Cmd { return env.server.Leave() }},
	}
	for _, c := range commands {
		for _, key := range c.Keys {
			commandsByKey[key] = c
		}
		if c.Name != "" {
			commandsByName[c.Name] = c
		}
	}
}

func sendIntent(intent wire.Intent) func(*Env, string) tea.Cmd {
	return func(env *Env, _ string) tea.Cmd {
		env.Send(intent)
		return nil
	}
}

func step(dir wire.Dir) func(*Env, string) tea.Cmd {
	return sendIntent(wire.Intent{Kind: wire.Move, Dir: dir})
}

// isStep reports whether a message is a key that walks.
func isStep(msg tea.Msg) bool {
	press, _ := msg.(tea.KeyPressMsg)
	c := CommandFor(input.GameKey(press))
	return c != nil && c.Dir != wire.NoDir
}

func cast(slot int) func(*Env, string) tea.Cmd {
	return sendIntent(wire.Intent{Kind: wire.Cast, Slot: slot})
}

func useQuick(slot int) func(*Env, string) tea.Cmd {
	return sendIntent(wire.Intent{Kind: wire.UseQuick, Slot: slot})
}

// CommandFor returns the command that a key gives, or nil.
func CommandFor(key string) *Command { return commandsByKey[key] }

// commandNamed returns the command with a name, or nil.
func commandNamed(name string) *Command { return commandsByName[name] }

// Commands returns the table, in the order of the help page.
func Commands() []*Command { return slices.Clone(commands) }

// Command gives the command of a name.
func (env *Env) Command(name string) tea.Cmd {
	if own := env.override(name); own != nil {
		return own.Do(env, "")
	}
	return env.give(commandNamed(name))
}

// Shortcut gives the command of a key, if it has one.
func (env *Env) Shortcut(key string) tea.Cmd {
	switch c := CommandFor(key); {
	case c == nil:
		return nil
	case c.Name == "":
		return c.Do(env, "")
	default:
		return env.Command(c.Name)
	}
}

// give carries out a command, or closes the page that it last opened.
func (env *Env) give(c *Command) tea.Cmd {
	before := env.Page()
	if before.Opener == c.Name {
		env.Resume()
		return nil
	}
	cmd := c.Do(env, "")
	if env.Busy && env.Page() != before {
		env.Page().Opener = c.Name
	}
	return cmd
}

// SwitchPage lets the key of a menu entry work while a page is open.
func (env *Env) SwitchPage(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); ok && env.View != nil {
		if c := CommandFor(input.GameKey(press)); c != nil && c.menu {
			return env.Command(c.Name)
		}
	}
	return nil
}

// override returns the override of a name, or nil.
func (env *Env) override(name string) *Command {
	for _, c := range env.Overrides {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// runTyped carries out what was typed after a slash.
func runTyped(env *Env, typed string) tea.Cmd {
	name, args := firstWord(typed)
	if own := env.override(strings.ToLower(name)); own != nil {
		return own.Do(env, args)
	}
	if strings.EqualFold(name, "help") { // whoever types it wants commands, not keys
		return openCommands(env, "")
	}
	if c := commandNamed(strings.ToLower(name)); c != nil {
		return c.Do(env, args)
	}
	if slices.ContainsFunc(env.ServerCommands, func(c wire.ChatCommand) bool { return strings.EqualFold(c.Name, name) }) {
		return useServerCommand(env, name, args)
	}
	if name != "" {
		env.Refuse("There is no /" + screen.Truncate(name, 20) + ". /help lists the commands.")
	}
	return nil
}

// closeAndRun is a /command as an entry of a dialog, which it closes.
func closeAndRun(env *Env, typed string) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		env.Resume()
		return runTyped(env, typed)
	})
}
