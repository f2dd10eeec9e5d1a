package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// typedField is a little longer than any name or code, so that the server gets
// to say why a long one will not do.
const typedField = 24

// question is what the title screen is asking.
type question int

const (
	askNothing   question = iota // the server has yet to answer, or is letting the player in
	askName                      // of a new character
	askCharacter                 // which of the account's
	askCode
	askMerge // whether two accounts should become one
)

// title is the first screen, on which a player comes to a character. The first
// view ends it.
type title struct {
	env *Env

	titleText
	kit.Device
	name, code *kit.Field
	waiting    bool // a request has been made, and not refused
	early      bool // Enter came before the greeting did

	heeded int // how many lines of the log came before the last key
}

// titleText is what the title screen shows.
type titleText struct {
	greeting *wire.Greeting
	question question
	problem  string
	warning  string // from the server, until the next key
	draft    kit.Draft
	chosen   int // in the picker
}

// OpenTitle opens the first screen, and greets the server.
func OpenTitle(env *Env) tea.Cmd {
	t := &title{env: env, Device: env.Device, name: kit.NewField(typedField), code: kit.NewField(2 * typedField)}
	read := func(s *client.State) titleText {
		t.draft, t.warning = t.field().Draft(), ""
		if s.Log.Added > t.heeded {
			t.warning = s.Log.Entries[0].Text
		}
		return t.titleText
	}
	env.Open(hud.Page{Stage: kit.Memo(env.State, read, t.draw), Describer: t, Update: t.update, Scroll: t.scroll, Field: t.openField})
	return client.Ask(env.server, wire.Hello{}, func(greeting wire.Greeting) tea.Cmd { return t.greet(&greeting) },
		func(refusal *wire.Refusal) { env.server.End(&wire.Farewell{Reason: refusal.Reason}) })
}

func (t *title) greet(greeting *wire.Greeting) tea.Cmd {
	early := t.early
	t.greeting, t.chosen, t.waiting, t.early = greeting, 0, false, false
	t.env.Online = max(t.env.Online, greeting.Online)
	t.env.Settings, t.env.Words, t.env.HasDelves = greeting.Settings, greeting.Words, greeting.Daily != nil
	t.env.HasRules, t.env.ServerCommands = greeting.HasRules, greeting.Commands
	t.env.Display(greeting.Settings.Display)
	if t.name.Text() == "" {
		t.name.Suggest(greeting.Suggested)
	}
	if greeting.Merge != nil {
		t.ask(askMerge)
		return nil
	}
	if greeting.Named != "" {
		t.ask(askNothing)
		return t.enter(wire.Play{Name: greeting.Named})
	}
	t.ask(t.home())
	if early && t.question == askName && !greeting.Claimed && !greeting.Revoked && !greeting.UnusableKey {
		return t.submit()
	}
	return nil
}

// home is the question that Esc leads back to.
func (t *title) home() question {
	if t.greeting.Private != "" {
		return askCode
	}
	if len(t.greeting.Characters) > 0 {
		return askCharacter
	}
	return askName
}

func (t *title) ask(q question) {
	t.question, t.problem, t.chosen = q, "", 0
	if q == askName && t.name.Text() == t.greeting.Suggested {
		t.problem = t.greeting.Note
	}
}

// OpenField is field while there is something to type, and otherwise nil.
func (t *title) openField() *kit.Field {
	if t.question == askName || t.question == askCode {
		return t.field()
	}
	return nil
}

func (t *title) hasChoices() bool { return t.question == askCharacter || t.question == askMerge }

// field is where typing goes.
func (t *title) field() *kit.Field {
	if t.question == askCode {
		return t.code
	}
	return t.name
}

func (t *title) update(msg tea.Msg) tea.Cmd {
	t.heeded = t.env.Log.Added
	var key string
	if press, ok := msg.(tea.KeyPressMsg); ok {
		key = input.GameKey(press)
	}
	switch {
	case t.waiting || t.early:
	case t.greeting == nil && kit.IsEnter(msg):
		t.early = true
	case t.greeting == nil:
		t.name.Edit(msg)
	case kit.IsEnter(msg):
		return t.submit()
	case key == "esc" || key == "tab" && t.question == askCode:
		t.ask(t.home())
	case key == "tab":
		t.ask(askCode)
	case key == "down" && t.question == askName && t.greeting.Daily != nil:
		return t.openDelves()
	case t.hasChoices():
		return t.pick(key)
	default:
		t.field().Edit(msg)
	}
	return nil
}

// scroll moves through the choices. Under the name field, the down arrow would leave the page.
func (t *title) scroll(msg tea.Msg) tea.Cmd {
	if !t.hasChoices() {
		return nil
	}
	return t.update(msg)
}

// submit answers the question with what is typed or chosen.
func (t *title) submit() tea.Cmd {
	typed := strings.TrimSpace(t.field().Text())
	switch t.question {
	case askCharacter, askMerge:
		return t.choices()[t.chosen].do()
	case askCode:
		t.waiting = true
		return client.Ask(t.env.server, wire.Redeem{Code: typed}, func(greeting wire.Greeting) tea.Cmd {
			t.code.Set("")
			return t.greet(&greeting)
		}, t.refused)
	default:
		return t.enter(wire.Create{Name: typed})
	}
}

func (t *title) enter(request wire.Request) tea.Cmd {
	t.waiting = true
	return client.Ask(t.env.server, request, func(wire.Done) tea.Cmd { return nil }, t.refused)
}

func (t *title) refused(refusal *wire.Refusal) {
	if t.question == askNothing {
		t.ask(t.home())
	}
	t.waiting, t.problem = false, refusal.Reason
	if refusal.Suggestion != "" {
		t.name.Suggest(refusal.Suggestion)
		t.problem += " How about " + refusal.Suggestion + "?"
	}
}

// HaveCharacter is the title screen's way to a code, which other texts point to.
const HaveCharacter = "I already have a character"

// choice is a line of the picker.
type choice struct {
	label string
	do    kit.ActionFunc
}

func (t *title) choices() []choice {
	if t.question == askMerge {
		return t.mergeChoices()
	}
	var all []choice
	for _, p := range t.greeting.Characters {
		where := p.Floor().Label(t.env.Words)
		if p.Online {
			where = "online"
		} else if p.Run != "" {
			where = t.env.Words.Text("{delving|in {a delve}}")
		}
		all = append(all, choice{
			fmt.Sprintf("%-20s L%-2d %s", p.Name, p.Level, where),
			func() tea.Cmd { return t.enter(wire.Play{Name: p.Name}) },
		})
	}
	if !t.greeting.Full {
		all = append(all, choice{"New character", t.asking(askName)})
	}
	all = append(all, choice{"Use a code", t.asking(askCode)})
	if t.greeting.Daily != nil {
		all = append(all, choice{t.Wording(t.env.Words.Text("Today's {delve} (d)"), t.env.Words.Text("Today's {delve}")), t.openDelves})
	}
	return all
}

func (t *title) asking(q question) kit.ActionFunc {
	return func() tea.Cmd {
		t.ask(q)
		return nil
	}
}

func (t *title) pick(key string) tea.Cmd {
	count := len(t.choices())
	switch key {
	case "up", "w", "k":
		t.chosen = (t.chosen + count - 1) % count
	case "down", "s", "j":
		t.chosen = (t.chosen + 1) % count
	case "n":
		if t.question == askCharacter && !t.greeting.Full {
			t.ask(askName)
		}
	case "d":
		if t.question == askCharacter && t.greeting.Daily != nil {
			return t.openDelves()
		}
	case "space":
		return t.submit()
	}
	return nil
}

func (t *title) Describe() kit.Description {
	var r kit.Description
	if t.question == askNothing {
		return r
	}
	r.Title = kit.PlainWords(t.greeting.Title) + ", in plain text."
	for _, row := range t.form(2 * kit.DescriptionWidth).rows {
		if row.field {
			r.Field = kit.PlainWords(row.text) + ": " + t.field().Text()
		} else {
			r.Add(strings.TrimPrefix(row.text, ">"))
		}
	}
	if t.hasChoices() {
		r.Focus, r.AnnounceFocus = []string{"Selected: " + kit.PlainWords(t.choices()[t.chosen].label)}, true
	}
	return r
}
