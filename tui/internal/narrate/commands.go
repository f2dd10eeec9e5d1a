package narrate

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/pages"
)

// mostRetold is the most that a list says, since listening is slow.
const mostRetold = 10

// Commands are the plain mode's own. One with the name of a usual command,
// whose page is a picture, takes its place and its key.
func (n *Narrator) Commands() []*pages.Command {
	telling := func(tell func(args string)) func(*pages.Env, string) tea.Cmd {
		return func(_ *pages.Env, args string) tea.Cmd {
			tell(args)
			return nil
		}
	}
	return []*pages.Command{
		{Keys: []string{"f"}, Name: "fight", Shown: "f", About: "Attack your target, or the nearest foe", Do: telling(n.attackNearest)},
		{Keys: []string{"space"}, Name: "status", Shown: "Space", About: "Health, abilities and goal", Do: telling(n.tellStatus)},
		{Keys: []string{"."}, Name: "ping", Shown: "Full stop", About: "Point your target out to your party", Do: telling(func(string) {
			n.server.Send(wire.Intent{Kind: wire.Ping})
		})},
		{Name: "look", Shown: "x", Takes: "[NAME]", About: "List what is in sight, or describe one thing", Do: telling(n.tellSight)},
		{Name: "go", Takes: "NAME", About: "Walk to something in sight, and attack, use or take it", Do: telling(n.goTo)},
		{Name: "map", Shown: "m", About: "The ways from here, and the {stairs}", Do: telling(n.tellWays)},
		{Name: "ways", About: "The {floors} found", Do: telling(n.tellFloors)},
		{Name: "book", Shown: "b", About: "Ability book", Do: pages.OpenPlainBook},
		{Name: "who", Takes: "[NAME]", About: "Who is online", Do: pages.OpenPlainWho},
		{Name: "history", Shown: "PgUp", About: "The last lines of chat", Do: telling(func(string) {
			n.chatAdded = n.state.Chat.Added - mostRetold
		})},
		{Name: "log", About: "The last lines of the log", Do: telling(func(string) {
			n.logLines = max(0, n.state.Log.Lines-mostRetold)
		})},
		{Name: "watch", Do: telling(func(string) { n.say("Watching needs the full screen.") })},
		{Name: "admin", Do: telling(func(string) {
			n.say("The console needs the full screen. Try ssh HOST admin help.")
		})},
		{Name: "help", Shown: "?", Takes: "[commands]", About: "The keys, or the commands", Do: telling(n.tellHelp)},
	}
}

func (n *Narrator) tellHelp(topic string) {
	own := n.Commands()
	usual := slices.DeleteFunc(pages.Commands(), func(c *pages.Command) bool {
		replaced := slices.ContainsFunc(own, func(o *pages.Command) bool { return o.Name == c.Name })
		return replaced || !n.host.Offers(c) || c.Name == "redraw" || c.Dir != wire.NoDir
	})
	if topic == "" {
		n.say("Arrows, or w a s d: step north, west, south or east, or attack what stands there.")
	}
	for _, c := range slices.Concat(own, usual) {
		switch keyed := c.Shown != "" && (c.Shown == "/" || !pages.IsCommand(c.Shown)); {
		case topic == "" && keyed:
			n.say("%s: %s.", c.Shown, n.state.Words.Text(c.About))
		case topic != "" && c.Name != "" && c.About != "" && (!keyed || c.Takes != ""):
			n.say("/%s: %s.", strings.TrimSpace(c.Name+" "+n.state.Words.Text(c.Takes)), n.state.Words.Text(c.About))
		}
	}
	if topic == "" {
		n.say("/go NAME walks to something in sight. /help commands lists the rest.")
		return
	}
	for _, c := range n.state.ServerCommands {
		n.say("/%s: %s.", strings.TrimSpace(c.Name+" "+c.Args), strings.TrimSuffix(c.About, "."))
	}
}

func (n *Narrator) tellStatus(_ string) {
	self := &n.state.View.Self
	facts := []string{ownHealthInWords(self)}
	for _, v := range self.Vitals {
		facts = append(facts, vitalInWords(self, v))
	}
	for _, aura := range self.Auras {
		facts = append(facts, aura.Name)
	}
	n.say("%s, {potions} %d.", strings.Join(facts, ", "), client.Potions(self.Sheet))
	var slots []string
	for slot, a := range &self.Sheet.Slots {
		if wait := n.state.Clock.SecondsUntil(self.ReadyAt[slot]); a.ID != "" && wait > 0 {
			slots = append(slots, fmt.Sprintf("%d %s in %s", slot+1, a.Name, english.Plural(wait, "second", "")))
		} else if a.ID != "" {
			slots = append(slots, fmt.Sprintf("%d %s", slot+1, a.Name))
		}
	}
	n.say("Abilities: %s.", strings.Join(slots, ", "))
	n.tellQuickSlots(nil, self.Sheet)
	if self.RoundTrip >= client.PoorRoundTrip {
		n.say("Your link lags by %d milliseconds.", self.RoundTrip.Duration().Milliseconds())
	}
	level := ""
	if client.HasLevels(self.Level, self.NextLevel) {
		level = fmt.Sprintf("Level %d, ", self.Level)
	}
	n.say("%s{%d gold}, %s, at %d, %d.", level, self.Sheet.Gold, n.state.View.Zone.Floor().Label(n.state.Words), self.At.X, self.At.Y)
	for _, words := range []string{pages.ScalingInWords(self), pages.CompanionInWords(n.state)} {
		if words != "" {
			n.out.Say(words)
		}
	}
	if n.state.Run() != nil {
		n.tellRunClocks()
	}
	if self.Goal != "" {
		n.say("Goal: %s", self.Goal)
	}
}

// describe tells what a name means, among the things in sight.
func (n *Narrator) describe(name string) {
	view := n.state.View
	switch thing, found := findNamed(view, name); {
	case !found:
		n.say("Nobody of that name is in sight.")
	case thing.feature != nil:
		n.out.Say(thing.feature.inWords(view.Self.At))
		n.out.Say(pages.DescribeTerrain(thing.feature.terrain, true))
	default:
		n.say("%s, %s", thing.name, offset(view.Self.At, thing.at))
		if thing.actor != nil {
			var about kit.Card
			pages.DescribeActor(&about, view.Self.Sheet, thing.actor, false, kit.Device{}, 4*kit.DescriptionWidth)
			for _, line := range about.InWords() {
				n.out.Say(line)
			}
		}
	}
}

// tellSight lists what is in sight, nearest first but with the players last,
// or describes one thing of a name.
func (n *Narrator) tellSight(name string) {
	view := n.state.View
	if name != "" {
		n.describe(name)
		return
	}
	n.tellTelegraphs(n.state, nil)
	var lines, players []string
	for i := range view.Actors {
		if a := &view.Actors[i]; a.Kind == wire.Player {
			players = append(players, sighted(view, a))
		} else {
			lines = append(lines, sighted(view, a))
		}
	}
	for i := range view.Traces {
		lines = append(lines, traceInWords(view, &view.Traces[i]))
	}
	for _, loot := range view.Loot {
		lines = append(lines, "Loot: "+loot.Name+", "+offset(view.Self.At, loot.At))
	}
	terrain := features(view)
	for _, f := range terrain[:min(len(terrain), mostRetold)] {
		lines = append(lines, f.inWords(view.Self.At))
	}
	lines = append(lines, players[:min(len(players), mostRetold)]...)
	if len(players) > mostRetold {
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
func (n *Narrator) tellWays(_ string) {
	var ways []string
	for _, dir := range wire.Dirs() {
		ways = append(ways, wayInWords(n.state.View.Chart, n.state.View.Self.At, dir))
	}
	n.say("Open: %s.", strings.Join(ways, ", "))
	n.tellAllStairs()
}

func (n *Narrator) attackNearest(_ string) {
	foe := client.ActorIn(n.state.View, n.state.View.Self.Target)
	if foe == nil || !foe.IsEnemy() && !foe.Neutral {
		i := slices.IndexFunc(n.state.View.Actors, func(a wire.Actor) bool { return a.IsEnemy() })
		if i < 0 {
			n.state.Refuse("No foe is in sight.")
			return
		}
		foe = &n.state.View.Actors[i]
	}
	n.walkTo(foe.At)
}

func (n *Narrator) goTo(name string) {
	if name == "" {
		n.state.Refuse("Where to? Type /go and the name of something that x lists.")
		return
	}
	if thing, found := findNamed(n.state.View, name); found {
		n.walkTo(thing.at)
		return
	}
	n.state.Refuse("Nothing of that name is in sight.")
}

func (n *Narrator) walkTo(at wire.Point) {
	if n.state.Busy {
		n.host.Resume()
	}
	n.server.Send(wire.Intent{Kind: wire.WalkTo, At: at})
}
