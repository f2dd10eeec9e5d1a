package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// tailor is a painter that a player's settings apply to. A web page's is not.
type tailor interface {
	Suit(screen.Taste)
	UTF8() bool
}

// preferences is the account's settings, as this connection knows them.
type preferences struct {
	wire.Settings
	saving bool // a request is under way, so the next change waits for it
}

// display applies a Display from the next frame.
func (m *model) display(d wire.Display) {
	m.settings.Display = d
	if painter, ok := m.painter.(tailor); ok {
		painter.Suit(screen.Taste{Colour: d.Colours == wire.ColoursOn, NoColour: d.Colours == wire.ColoursOff, ASCII: d.ASCII, NoMouse: d.NoMouse})
	}
}

// saveDisplay makes one request at a time, so that the last change is the one kept.
func saveDisplay(m *model) tea.Cmd {
	if m.settings.saving {
		return nil
	}
	m.settings.saving = true
	sent := m.settings.Display
	return ask(m, wire.SetDisplay{Display: sent}, func(wire.Done) tea.Cmd {
		if m.settings.saving = false; m.settings.Display != sent {
			return saveDisplay(m)
		}
		m.inform("Your settings are saved.")
		return nil
	}, func(refusal *wire.Refusal) {
		m.settings.saving = false
		m.refuse("Your settings are not saved. " + refusal.Reason)
	})
}

// setting is one line of the settings page, and one thing that /settings sets.
type setting struct {
	name, label string
	values      []string
	offered     func(*model) bool
	get         func(wire.Settings) string
	set         func(m *model, value string) tea.Cmd
}

func settingsTable() []setting {
	onOff := map[bool]string{true: "on", false: "off"}
	either := []string{"on", "off"}
	inTerminal := func(m *model) bool { return !m.inBrowser() }
	onScreen := func(m *model) bool { return !m.inBrowser() && m.narrator == nil }
	changing := func(change func(*wire.Display, string)) func(*model, string) tea.Cmd {
		return func(m *model, value string) tea.Cmd {
			d := m.settings.Display
			change(&d, value)
			m.display(d)
			return saveDisplay(m)
		}
	}
	return []setting{
		{
			"colours", "Colours", []string{"automatic", "on", "off"}, onScreen,
			func(s wire.Settings) string { return cmp.Or(string(s.Display.Colours), "automatic") },
			changing(func(d *wire.Display, v string) { d.Colours = wire.Colours(strings.TrimPrefix(v, "automatic")) }),
		},
		{
			"ascii", "ASCII only", either, inTerminal,
			func(s wire.Settings) string { return onOff[s.Display.ASCII] },
			changing(func(d *wire.Display, v string) { d.ASCII = v == "on" }),
		},
		{
			"mouse", "Mouse", either, onScreen,
			func(s wire.Settings) string { return onOff[!s.Display.NoMouse] },
			changing(func(d *wire.Display, v string) { d.NoMouse = v == "off" }),
		},
		{
			"watchers", "Watchers", either, func(*model) bool { return true },
			func(s wire.Settings) string { return onOff[s.Watchable] },
			func(m *model, v string) tea.Cmd { return tea.Sequence(allowWatchers(m, v), askWatchable(m)) },
		},
	}
}

func askWatchable(m *model) tea.Cmd {
	return ask(m, wire.AskSettings{}, func(now wire.Settings) tea.Cmd {
		m.settings.Watchable = now.Watchable
		return nil
	}, func(refusal *wire.Refusal) { m.refuse(refusal.Reason) })
}

// changeSettings sets what is named, or with no words opens the page.
func changeSettings(m *model, args string) tea.Cmd {
	name, value := firstWord(strings.NewReplacer("color", "colour").Replace(strings.ToLower(args)))
	if name == "" {
		return openSettings(m)
	}
	var usage []string
	for _, s := range settingsTable() {
		if !s.offered(m) {
			continue
		}
		for _, v := range s.values {
			if strings.HasPrefix(s.name, name) && len(value) > 1 && strings.HasPrefix(v, value) {
				return s.set(m, v)
			}
		}
		usage = append(usage, s.name+" "+strings.Join(s.values, "|"))
	}
	m.refuse("After /settings type one of: " + strings.Join(usage, ", ") + ".")
	return nil
}

// openSettings lists the settings. Choosing one turns it to its next value.
func openSettings(m *model) tea.Cmd {
	m.open(dialog(func(s *state) wire.Settings { return s.settings.Settings }, func(now wire.Settings, _ int) card {
		page := card{title: "Settings"}
		for _, s := range settingsTable() {
			for i, value := range s.values {
				if s.offered(m) && value == s.get(now) {
					page.entry(" "+padded(inkPlain, s.label, 14)+padded(inkKey, value, 10),
						deed(func(m *model) tea.Cmd {
							m.repeats.disarm() // pressing again is how to reach the value after
							return s.set(m, s.values[(i+1)%len(s.values)])
						}))
				}
			}
		}
		page.add("\n " + inkQuiet.Render("Choose one to change it."))
		return page
	}))
	return askWatchable(m)
}
