package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// delves is one opening of the pages about runs, which are tabs of one list. They
// work at the title too, where there is no view.
type delves struct {
	env   *Env
	back  kit.Action // closes them
	offer fetched[wire.Delves]

	// At the title, these say who would go: one of the account's characters, or a new one.
	characters []wire.Profile
	character  string

	starting bool   // a run has been asked for, and not refused
	problem  string // why the last was refused
}

// delveTab is one of the pages about runs.
type delveTab string

const (
	startTab delveTab = "{DELVE}"
	boardTab delveTab = "BOARD"
	runsTab  delveTab = "RUNS"
	featsTab delveTab = "FEATS"
)

// openDelves opens on the likeliest run to start or, given "join" or a seed, on that one.
func openDelves(env *Env, word string) tea.Cmd {
	switch strings.ToLower(word) {
	case "":
		return openDelvesOn(env, "")
	case "join":
		return openDelvesOn(env, joinEntry)
	}
	env.nextRun.Seed = word
	return openDelvesOn(env, freeEntry)
}

func openDaily(env *Env, _ string) tea.Cmd { return openDelvesOn(env, dailyEntry) }

func openDelvesOn(env *Env, entry string) tea.Cmd {
	if !hasDelves(env) {
		env.Refuse(env.Words.Text("This game has no {delves}."))
		return nil
	}
	d := &delves{env: env, back: kit.Back{}}
	return d.open(entry)
}

func hasDelves(env *Env) bool { return env.HasDelves || env.Run() != nil }

func inCampaign(env *Env) bool { return env.Run() == nil }

func inLiveRun(env *Env) bool { return env.Run() != nil && !env.RunOver() }

// open shows the first tab at once, and fills it when the server has answered.
func (d *delves) open(entry string) tea.Cmd {
	cmd := d.offer.fetch(d.env, wire.AskDelves{})
	d.showStart(entry)
	return cmd
}

func (d *delves) turnTo(tab delveTab) tea.Cmd {
	switch tab {
	case boardTab:
		return d.showBoard()
	case runsTab:
		return d.showRuns()
	case featsTab:
		showDelveTab(d, featsTab, func() fetched[wire.Delves] { return d.offer }, composeFeats)
	default:
		d.showStart("")
	}
	return nil
}

// showDelveTab opens a list under the tabs.
func showDelveTab[T comparable](d *delves, open delveTab, read func() T, compose func(T) kit.ListContents) {
	page := listPage(kit.NewDetailList(d.env, 0, read, func(data T) kit.ListContents {
		list := compose(data)
		for _, tab := range [...]delveTab{startTab, boardTab, runsTab, featsTab} {
			t := kit.ListTab{Name: d.env.Words.Text(string(tab))}
			if tab != open {
				t.Open = kit.ActionFunc(func() tea.Cmd { return d.turnTo(tab) })
			}
			list.Tabs = append(list.Tabs, t)
		}
		return list
	}))
	page.Back = d.back
	if inLiveRun(d.env) { // where a stray click beside the map opens it
		page.Lasts = untilHarm(d.env.View)
	}
	page.Footer = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Back", Click: d.back}, kit.KeyLabel{Key: "w s", Label: "Choose"}, kit.KeyLabel{Key: "Tab", Label: "Next page"})
	d.env.Open(page)
}

// self is the name of whoever would go.
func (d *delves) self() string {
	if d.env.View != nil {
		return d.env.View.Self.Name
	}
	return d.character
}

// profile is the character chosen at the title. It is zero for a new one, and in the world.
func (d *delves) profile() wire.Profile {
	if i := slices.IndexFunc(d.characters, func(p wire.Profile) bool { return p.Name == d.character }); i >= 0 {
		return d.characters[i]
	}
	return wire.Profile{}
}

// entering is the action that asks to enter a run, once. The run's first view closes the page.
func (d *delves) entering(request wire.Request) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		if d.starting {
			return nil
		}
		d.starting, d.problem = true, ""
		return client.Ask(d.env.server, request, func(wire.Done) tea.Cmd {
			d.env.nextRun.Seed = "" // or every run after it would be the same
			return nil
		}, func(refusal *wire.Refusal) {
			d.starting, d.problem = false, refusal.Reason
			if isNew := d.env.View == nil && d.profile().Name == ""; isNew && refusal.Suggestion != "" {
				d.character = refusal.Suggestion
				d.problem += " How about " + refusal.Suggestion + "?"
			}
		})
	})
}

// textEntry is a line of a list with a note at its right.
func textEntry(id, text, note string, describe func(*kit.Card, int), options ...kit.ListOption) kit.ListEntry {
	return kit.ListEntry{
		ID: id, Mark: kit.Figure{Glyph: ' ', Sign: ' '}, Text: text, Ink: kit.InkPlain, Note: note, NoteInk: kit.InkNews,
		Describe: describe, Options: options,
	}
}

// changing is the option that turns a choice to its next value, at any pace.
func changing(change func()) kit.ListOption {
	return kit.ListOption{Key: "Enter", Label: "Change", Do: kit.Browse(change)}
}

// after is the value that follows one in a list, round the end.
func after[T comparable](all []T, present T) T { return all[(slices.Index(all, present)+1)%len(all)] }
