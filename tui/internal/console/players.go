package console

import (
	"net/netip"
	"slices"

	"example.com/undercroft/game/wire"
)

func playersTab(c *Console) *tableTab {
	l := &tableTab{rowPicker: rowPicker{identity: []string{"name"}}, c: c, title: "Players", table: "players", empty: "Nobody is online."}
	offline := false
	l.args = func() []string {
		if offline {
			return searching(l.search, "players", "--all")
		}
		return []string{"players"}
	}
	l.general = func() []hotkey {
		label := "Offline too"
		if offline {
			label = "Online only"
		}
		return []hotkey{{"a", label, "", func() {
			offline = !offline
			l.poll()
		}}}
	}
	l.actions = func(row record) []hotkey {
		who := targetPlayer{c, row.text("name"), row.text("address")}
		return append([]hotkey{{"Enter", "Inspect", "inspect", who.inspect}, who.watchKey()}, who.keys()...)
	}
	return l
}

// targetPlayer is a player whom the console acts on. It is taken from the list when
// a key is pressed, so a refresh cannot change who is meant.
type targetPlayer struct {
	c       *Console
	name    string
	address string // if known
}

func (s targetPlayer) keys() []hotkey {
	return []hotkey{
		{"t", "Teleport", "teleport", s.teleport},
		s.giveKey(),
		{"k", "Kick", "kick", s.kick},
		{"m", "Mute", "mute", func() { s.c.openSanction("Mute "+s.name, "mute", s.account()) }},
		{"b", "Ban", "ban", s.ban},
	}
}

func (s targetPlayer) watchKey() hotkey {
	return hotkey{"w", "Watch", "watch", func() { s.c.push(newLiveMap(s.c, wire.Observe{Player: s.name}, s)) }}
}

func (s targetPlayer) inspect() {
	r := s.c.openReport(s.name, "inspect", s.name)
	r.actions = func() []hotkey { return slices.Concat([]hotkey{s.watchKey()}, s.keys(), s.goodsKeys()) }
}

func (s targetPlayer) teleport() {
	to, at := typedLine("To", "a depth, a zone (3.1, crypt-3), or a player"), optionalLine("At", "X,Y")
	s.c.openForm("Teleport "+s.name, func() []string { return commandOf("teleport", "--at", at.value(), s.name, to.value()) }, to, at)
}

func (s targetPlayer) giveKey() hotkey {
	return hotkey{"g", "Give", "give", func() {
		item, count := typedLine("Item", "gold, an id, or part of one to see what there is"), typedLine("Count", "1")
		s.c.openForm("Give to "+s.name, func() []string { return commandOf("give", "", "", s.name, item.value(), count.value()) }, item, count)
	}}
}

func (s targetPlayer) kick() {
	reason := optionalLine("Reason", "the player reads it")
	s.c.openForm("Kick "+s.name, func() []string { return commandOf("kick", "", "", s.name, reason.value()) }, reason)
}

func (s targetPlayer) account() *formLine {
	return &formLine{label: "Whom", options: []formOption{{"the account of " + s.name, s.name}}}
}

// ban opens its form at once, or what is typed next would be taken for
// hotkeys. The player's keys join the choice when the server has listed them,
// and so does their address, if they have connected anew since the list was made.
func (s targetPlayer) ban() {
	whom := s.account()
	offerRanges := func(address string) {
		if s.c.manual.Role == wire.Admin {
			whom.options = append(whom.options, rangesAround(address)...)
		}
	}
	offerRanges(s.address)
	s.c.openSanction("Ban "+s.name, "ban", whom)
	requestOnce(s.c, wire.Command{Args: []string{"inspect", s.name}}, func(r wire.Report) {
		for _, f := range r.Figures {
			if f.Name == "address" && f.Text != s.address {
				offerRanges(f.Text)
			}
		}
		keys := tableNamed(r, "keys")
		for _, row := range keys.Rows {
			key := record{keys.Columns, row}.text("key")
			whom.options = append(whom.options, formOption{"key " + key, key})
		}
	}, func(reason string) { s.c.outcome = wire.Line{Tone: wire.Refused, Text: reason} })
}

// rangesAround offers an address, and the network that it is likely to move within.
func rangesAround(address string) []formOption {
	addr, err := netip.ParseAddr(address)
	if err != nil {
		return nil
	}
	addr = addr.Unmap().WithZone("")
	narrow, wide := 32, 24
	if addr.Is6() {
		narrow, wide = 64, 48
	}
	one, network := netip.PrefixFrom(addr, narrow).Masked().String(), netip.PrefixFrom(addr, wide).Masked().String()
	return []formOption{{"address " + one, one}, {"range " + network, network}}
}

// openSanction asks for the terms of a ban or a mute.
func (c *Console) openSanction(title, verb string, whom *formLine) {
	reason, length := optionalLine("Reason", "the player reads it"), typedLine("For", "30m, 12h or 7d; empty for no end")
	f := &commandForm{c: c, title: title, lines: []*formLine{whom, reason, length}, args: func() []string {
		return commandOf(verb, "--for", length.value(), whom.value(), reason.value())
	}}
	if whom.typed == nil {
		f.focus = 1
	}
	c.push(f)
}

// liveReport is a reader that shows a command's report, kept up to date.
type liveReport struct {
	*textPane
	args   []string
	layOut func(wire.Report) string
	held   bool // while an answer is due, and for good after a refusal
}

func (c *Console) openReport(title string, args ...string) *liveReport {
	r := &liveReport{textPane: newTextPane(c, title, "Asking the server…"), args: args, layOut: reportText}
	c.push(r)
	r.poll()
	return r
}

func (r *liveReport) poll() {
	if r.held {
		return
	}
	r.held = true
	requestOnce(r.c, wire.Command{Args: r.args}, func(report wire.Report) {
		r.held = false
		r.set(r.layOut(report))
	}, func(reason string) { r.set(sanitizeLines(reason)) })
}
