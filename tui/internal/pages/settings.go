package pages

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// saveDisplay makes one request at a time, so that the last change is the one kept.
func saveDisplay(env *Env) tea.Cmd {
	if env.savingDisplay {
		return nil
	}
	env.savingDisplay = true
	sent := env.Settings.Display
	return client.Ask(env.server, wire.SetDisplay{Display: sent}, func(wire.Done) tea.Cmd {
		env.savingDisplay = false
		if env.Settings.Display != sent {
			return saveDisplay(env)
		}
		env.Inform("Your settings are saved.")
		return nil
	}, func(refusal *wire.Refusal) {
		env.savingDisplay = false
		env.Refuse("Your settings are not saved. " + refusal.Reason)
	})
}

// setting is one line of the settings page, and one thing that /settings sets.
type setting struct {
	name, label string
	values      []string
	offered     func(*Env) bool
	get         func(wire.Settings) string
	set         func(env *Env, value string) tea.Cmd
}

func settingsTable() []setting {
	onOff := map[bool]string{true: "on", false: "off"}
	either := []string{"on", "off"}
	inTerminal := func(env *Env) bool { return !env.Browser }
	onScreen := func(env *Env) bool { return !env.Browser && !env.Plain }
	changing := func(change func(*wire.Display, string)) func(*Env, string) tea.Cmd {
		return func(env *Env, value string) tea.Cmd {
			d := env.Settings.Display
			change(&d, value)
			env.Display(d)
			return saveDisplay(env)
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
			"motion", "Motion", either, func(env *Env) bool { return !env.Plain },
			func(s wire.Settings) string { return onOff[!s.Display.NoMotion] },
			changing(func(d *wire.Display, v string) { d.NoMotion = v == "off" }),
		},
		{
			"bell", "Bell", either, func(*Env) bool { return true },
			func(s wire.Settings) string { return onOff[s.Display.Bell] },
			changing(func(d *wire.Display, v string) { d.Bell = v == "on" }),
		},
		{
			"watchers", "Watchers", either, func(*Env) bool { return true },
			func(s wire.Settings) string { return onOff[s.Watchable] },
			func(env *Env, v string) tea.Cmd { return tea.Batch(allowWatchers(env, v), askWatchable(env)) },
		},
	}
}

func askWatchable(env *Env) tea.Cmd {
	return client.Ask(env.server, wire.AskSettings{}, func(now wire.Settings) tea.Cmd {
		env.Settings.Watchable = now.Watchable
		return nil
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

// changeSettings sets what is named, or with no words opens the page.
func changeSettings(env *Env, args string) tea.Cmd {
	name, value := firstWord(strings.NewReplacer("color", "colour").Replace(strings.ToLower(args)))
	if name == "" {
		return openSettings(env)
	}
	var usage []string
	for _, s := range settingsTable() {
		if !s.offered(env) {
			continue
		}
		for _, v := range s.values {
			if strings.HasPrefix(s.name, name) && len(value) > 1 && strings.HasPrefix(v, value) {
				return s.set(env, v)
			}
		}
		usage = append(usage, s.name+" "+strings.Join(s.values, "|"))
	}
	env.Refuse("After /settings type one of: " + strings.Join(usage, ", ") + ".")
	return nil
}

// openSettings lists the settings. Choosing one turns it to its next value.
func openSettings(env *Env) tea.Cmd {
	env.Open(dialog(env, func(s *client.State) wire.Settings { return s.Settings }, func(now wire.Settings, _ int) kit.Card {
		page := kit.Card{Title: "Settings"}
		for _, s := range settingsTable() {
			for i, value := range s.values {
				if s.offered(env) && value == s.get(now) {
					page.AddEntry(" "+kit.Padded(kit.InkPlain, s.label, 14)+kit.Padded(kit.InkKey, value, 10),
						kit.ActionFunc(func() tea.Cmd {
							env.Repeats().Disarm() // pressing again is how to reach the value after
							return s.set(env, s.values[(i+1)%len(s.values)])
						}))
				}
			}
		}
		page.Add("\n " + kit.InkQuiet.Render("Choose one to change it."))
		return page
	}))
	return askWatchable(env)
}

// allowWatchers takes "on" or "off", and asks if given neither.
func allowWatchers(env *Env, word string) tea.Cmd {
	switch strings.ToLower(word) {
	case "on":
		return requestAndLog(env, wire.Watchable{Allow: true}, "Others may watch you.")
	case "off":
		return requestAndLog(env, wire.Watchable{}, "Nobody may watch you. /watchers on undoes it.")
	}
	env.Open(dialog(env, unchanging, func(struct{}, int) kit.Card {
		page := kit.Card{Title: "Being watched"}
		page.AddEntry(" Let others watch me ", closeAndRun(env, "watchers on"))
		page.AddEntry(" Let nobody watch me ", closeAndRun(env, "watchers off"))
		return page
	}))
	return nil
}
