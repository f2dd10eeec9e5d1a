package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// The most that a list says, since listening is slow.
const (
	mostRetold  = 10
	mostPlayers = 40
)

// plainCommands are the plain mode's own. One with the name of a usual command,
// whose page is a picture, takes its place and its key.
func plainCommands() []*command {
	telling := func(tell func(*narrator, *model, string)) func(*model, string) tea.Cmd {
		return func(m *model, args string) tea.Cmd {
			tell(m.narrator, m, args)
			return nil
		}
	}
	return []*command{
		{keys: []string{"f"}, name: "fight", shown: "f", about: "Attack your target, or the nearest foe", do: attackNearest},
		{keys: []string{"space"}, name: "status", shown: "Space", about: "Health, abilities and goal", do: telling((*narrator).tellStatus)},
		{name: "look", shown: "x", takes: "[NAME]", about: "List what is in sight, or describe one thing", do: telling((*narrator).tellSight)},
		{name: "go", takes: "NAME", about: "Walk to something in sight, and attack, use or take it", do: goTo},
		{name: "map", shown: "m", about: "The ways from here, and the stairs", do: telling((*narrator).tellWays)},
		{name: "book", shown: "b", about: "Ability book", do: openPlainBook},
		{name: "who", takes: "[NAME]", about: "Who is online", do: openPlainWho},
		{name: "history", shown: "PgUp", about: "The last lines of chat", do: telling(func(n *narrator, m *model, _ string) {
			n.chatAdded = m.chat.added - mostRetold
		})},
		{name: "log", about: "The last lines of the log", do: telling(func(n *narrator, m *model, _ string) {
			n.logLines = max(0, m.log.lines-mostRetold)
		})},
		{name: "watch", do: telling(func(n *narrator, _ *model, _ string) { n.say("Watching needs the full screen.") })},
		{name: "admin", do: telling(func(n *narrator, _ *model, _ string) {
			n.say("The console needs the full screen. Try ssh HOST admin help.")
		})},
		{name: "help", shown: "?", takes: "[commands]", about: "The keys, or the commands", do: telling((*narrator).tellHelp)},
	}
}

// plainCommand returns the plain mode's command of a name, or nil if there is
// none or this is not the plain mode.
func (m *model) plainCommand(name string) *command {
	if m.narrator != nil {
		for _, c := range plainCommands() {
			if c.name == name {
				return c
			}
		}
	}
	return nil
}

func (n *narrator) tellHelp(m *model, topic string) {
	usual := slices.DeleteFunc(slices.Clone(commands), func(c *command) bool {
		return m.plainCommand(c.name) != nil || c.name == "redraw" || c.dir != wire.NoDir
	})
	if topic == "" {
		n.say("Arrows, or w a s d: step north, west, south or east, or attack what stands there.")
	}
	for _, c := range slices.Concat(plainCommands(), usual) {
		switch keyed := c.shown != "" && (c.shown == "/" || !isCommand(c.shown)); {
		case topic == "" && keyed:
			n.say("%s: %s.", c.shown, c.about)
		case topic != "" && c.name != "" && c.about != "" && (!keyed || c.takes != ""):
			n.say("/%s: %s.", strings.TrimSpace(c.name+" "+c.takes), c.about)
		}
	}
	if topic == "" {
		n.say("/go NAME walks to something in sight. /help commands lists the rest.")
	}
}

func (n *narrator) tellStatus(m *model, _ string) {
	self := &m.view.Self
	facts := []string{ownHealthInWords(self)}
	for _, v := range self.Vitals {
		facts = append(facts, fmt.Sprintf("%s %d of %d", v.Name, v.Value, v.Max))
	}
	for _, aura := range self.Auras {
		facts = append(facts, aura.Name)
	}
	n.say("%s, potions %d.", strings.Join(facts, ", "), potions(self.Sheet))
	var slots []string
	for slot, a := range &self.Sheet.Slots {
		if wait := m.clock.secondsUntil(self.ReadyAt[slot]); a.ID != "" && wait > 0 {
			slots = append(slots, fmt.Sprintf("%d %s in %d seconds", slot+1, a.Name, wait))
		} else if a.ID != "" {
			slots = append(slots, fmt.Sprintf("%d %s", slot+1, a.Name))
		}
	}
	n.say("Abilities: %s.", strings.Join(slots, ", "))
	n.say("Level %d, %d gold, depth %d, at %d, %d.", self.Level, self.Sheet.Gold, m.view.Zone.Depth, self.At.X, self.At.Y)
	if self.Goal != "" {
		n.say("Goal: %s", self.Goal)
	}
}

func named(name, part string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(part))
}

// tellSight lists what is in sight, nearest first but with the players last,
// or describes the nearest actor of a name.
func (n *narrator) tellSight(m *model, name string) {
	view := m.view
	if name != "" {
		i := slices.IndexFunc(view.Actors, func(a wire.Actor) bool { return named(a.Name, name) })
		if i < 0 {
			n.say("Nobody of that name is in sight.")
			return
		}
		var about card
		about.describe(view.Self.Sheet, &view.Actors[i], false, device{}, 4*recitalWidth)
		n.say("%s, %s", view.Actors[i].Name, offset(view.Self.At, view.Actors[i].At))
		for _, line := range about.inWords() {
			n.out.Say(line)
		}
		return
	}
	n.tellTelegraphs(&m.state, nil)
	var lines, players []string
	for i := range view.Actors {
		if a := &view.Actors[i]; a.Kind == wire.Player {
			players = append(players, sighted(view, a))
		} else {
			lines = append(lines, sighted(view, a))
		}
	}
	for _, loot := range view.Loot {
		lines = append(lines, "Loot: "+loot.Name+", "+offset(view.Self.At, loot.At))
	}
	if lines = append(lines, players[:min(len(players), mostRetold)]...); len(players) > mostRetold {
		lines = append(lines, fmt.Sprint(len(players)-mostRetold, " more players."))
	}
	if len(lines)+len(view.Telegraphs) == 0 {
		n.say("Nothing in sight.")
	}
	for _, line := range lines {
		n.out.Say(line)
	}
}

// tellWays says how far one can walk each way, and where the known stairs are.
func (n *narrator) tellWays(m *model, _ string) {
	var ways []string
	for _, dir := range wire.Dirs() {
		free := 0
		for at := m.view.Self.At.Step(dir); m.view.Chart.At(at).Walkable(); at = at.Step(dir) {
			free++
		}
		ways = append(ways, fmt.Sprint(free, " ", dir))
	}
	n.say("Open: %s.", strings.Join(ways, ", "))
	n.tellStairs(m.view, wire.StairsDown)
	n.tellStairs(m.view, wire.StairsUp)
}

func (n *narrator) tellStairs(view *wire.View, stairs wire.Tile) {
	for i := range view.Chart.Width * view.Chart.Height {
		if at := (wire.Point{X: i % view.Chart.Width, Y: i / view.Chart.Width}); view.Chart.At(at) == stairs {
			n.say("%s, %s", strings.TrimSuffix(describeTile(stairs, true), "."), offset(view.Self.At, at))
			return
		}
	}
}

func attackNearest(m *model, _ string) tea.Cmd {
	foe := actorIn(m.view, m.view.Self.Target)
	if foe == nil || foe.Kind != wire.Creature {
		i := slices.IndexFunc(m.view.Actors, func(a wire.Actor) bool { return a.Kind == wire.Creature })
		if i < 0 {
			m.refuse("No foe is in sight.")
			return nil
		}
		foe = &m.view.Actors[i]
	}
	return walkTo(m, foe.At)
}

func goTo(m *model, name string) tea.Cmd {
	if name == "" {
		m.refuse("Where to? Type /go and the name of something that x lists.")
		return nil
	}
	for i := range m.view.Actors {
		if a := &m.view.Actors[i]; named(a.Name, name) {
			return walkTo(m, a.At)
		}
	}
	for _, loot := range m.view.Loot {
		if named("loot "+loot.Name, name) {
			return walkTo(m, loot.At)
		}
	}
	m.refuse("Nothing of that name is in sight.")
	return nil
}

func walkTo(m *model, at wire.Point) tea.Cmd {
	if m.busy {
		m.resume()
	}
	m.send(wire.Intent{Kind: wire.WalkTo, At: at})
	return nil
}

func openPlainBook(m *model, _ string) tea.Cmd {
	m.learned = ""
	m.open(dialog(readCharacter, func(who character, _ int) card {
		page := card{title: "Ability book"}
		for i := range who.sheet.Book {
			if a := &who.sheet.Book[i]; a.Level > who.level {
				page.add(fmt.Sprintf("At level %d: %s", a.Level, inert(a.Name)))
			} else {
				page.entry(inert(a.Name), deed(func(m *model) tea.Cmd { return openPlainAbility(m, a) }))
			}
		}
		return page
	}))
	return nil
}

func openPlainAbility(m *model, a *wire.Ability) tea.Cmd {
	m.open(dialog(readCharacter, func(who character, _ int) card {
		page := card{title: a.Name}
		page.add(inert(a.About) + "\n" + inert(particulars(a)) + "\nPut it in a slot, out of combat:")
		for slot, held := range &who.sheet.Slots {
			if held.ID == "" {
				held.Name = "empty"
			}
			page.entry(inert(held.Name), setSlot{slot, a.ID})
		}
		return page
	}))
	return nil
}

func openPlainWho(m *model, name string) tea.Cmd {
	return openFetched(m, "Who is online", wire.Who{}, func(page *card, roll wire.Roll, _ int) {
		page.add(fmt.Sprint(len(roll.Players), " online."))
		for _, p := range roll.Players {
			if len(page.rows) > mostPlayers {
				page.add("/who and part of a name finds the rest.")
				return
			}
			if named(p.Name, name) {
				page.entry(fmt.Sprintf("%s, level %d, depth %d", inert(p.Name), p.Level, p.Depth),
					deed(func(m *model) tea.Cmd { return openPlayer(m, p.Name) }))
			}
		}
	})
}
