package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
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
	titleText
	device
	name, code *field
	waiting    bool // a request has been made, and not refused
	early      bool // Enter came before the greeting did
	browser    bool
	heeded     int // how many lines of the log came before the last key
}

// titleText is what the title screen shows.
type titleText struct {
	greeting *wire.Greeting
	question question
	problem  string
	warning  string // from the server, until the next key
	draft    draft
	chosen   int // in the picker
}

func openTitle(m *model) tea.Cmd {
	t := &title{device: m.device, name: newField(typedField), code: newField(2 * typedField), browser: m.inBrowser()}
	read := func(s *state) titleText {
		t.draft, t.warning = t.field().draft(), ""
		if s.log.added > t.heeded {
			t.warning = s.log.entries[0].Text
		}
		return t.titleText
	}
	m.open(page{stage: shows(read, t.draw), spoken: t, update: t.update, field: t.openField})
	return ask(m, wire.Hello{}, func(greeting wire.Greeting) tea.Cmd { return t.greet(m, &greeting) },
		func(refusal *wire.Refusal) { m.end(&wire.Farewell{Reason: refusal.Reason}) })
}

func (t *title) greet(m *model, greeting *wire.Greeting) tea.Cmd {
	early := t.early
	t.greeting, t.chosen, t.waiting, t.early = greeting, 0, false, false
	m.online = max(m.online, greeting.Online)
	m.settings.Settings = greeting.Settings
	m.display(greeting.Settings.Display)
	if t.name.input.Value() == "" {
		t.name.suggest(greeting.Suggested)
	}
	if greeting.Merge != nil {
		t.pose(askMerge)
		return nil
	}
	if greeting.Named != "" {
		t.pose(askNothing)
		return t.enter(m, wire.Play{Name: greeting.Named})
	}
	t.pose(t.home())
	if early && t.question == askName && !greeting.Claimed && !greeting.Revoked && !greeting.UnusableKey {
		return t.submit(m)
	}
	return nil
}

// home is the question that Esc leads back to.
func (t *title) home() question {
	if len(t.greeting.Characters) > 0 {
		return askCharacter
	}
	return askName
}

func (t *title) pose(q question) {
	t.question, t.problem, t.chosen = q, "", 0
	if q == askName && t.name.input.Value() == t.greeting.Suggested {
		t.problem = t.greeting.Note
	}
}

// openField is field while there is something to type, and otherwise nil.
func (t *title) openField() *field {
	if t.question == askName || t.question == askCode {
		return t.field()
	}
	return nil
}

func (t *title) hasChoices() bool { return t.question == askCharacter || t.question == askMerge }

// field is where typing goes.
func (t *title) field() *field {
	if t.question == askCode {
		return t.code
	}
	return t.name
}

func (t *title) update(m *model, msg tea.Msg) tea.Cmd {
	t.heeded = m.log.added
	var key string
	if press, ok := msg.(tea.KeyPressMsg); ok {
		key = input.GameKey(press)
	}
	switch {
	case t.waiting || t.early:
	case t.greeting == nil && isEnter(msg):
		t.early = true
	case t.greeting == nil:
		t.name.edit(msg)
	case isEnter(msg):
		return t.submit(m)
	case key == "esc" || key == "tab" && t.question == askCode:
		t.pose(t.home())
	case key == "tab":
		t.pose(askCode)
	case t.hasChoices():
		return t.pick(m, key)
	default:
		t.field().edit(msg)
	}
	return nil
}

// submit answers the question with what is typed or chosen.
func (t *title) submit(m *model) tea.Cmd {
	typed := strings.TrimSpace(t.field().input.Value())
	switch t.question {
	case askCharacter, askMerge:
		return t.choices()[t.chosen].do(m)
	case askCode:
		t.waiting = true
		return ask(m, wire.Redeem{Code: typed}, func(greeting wire.Greeting) tea.Cmd {
			t.code.set("")
			return t.greet(m, &greeting)
		}, t.refused)
	default:
		return t.enter(m, wire.Create{Name: typed})
	}
}

func (t *title) enter(m *model, request wire.Request) tea.Cmd {
	t.waiting = true
	return ask(m, request, func(wire.Done) tea.Cmd { return nil }, t.refused)
}

func (t *title) refused(refusal *wire.Refusal) {
	if t.question == askNothing {
		t.pose(t.home())
	}
	t.waiting, t.problem = false, refusal.Reason
	if refusal.Suggestion != "" {
		t.name.suggest(refusal.Suggestion)
		t.problem += " How about " + refusal.Suggestion + "?"
	}
}

const haveCharacter = "I already have a character"

// choice is a line of the picker.
type choice struct {
	label string
	do    deed
}

func (t *title) choices() []choice {
	if t.question == askMerge {
		return t.mergeChoices()
	}
	var all []choice
	for _, p := range t.greeting.Characters {
		where := fmt.Sprint("depth ", p.Depth)
		if p.Online {
			where = "online"
		}
		all = append(all, choice{
			fmt.Sprintf("%-20s L%-2d %s", p.Name, p.Level, where),
			func(m *model) tea.Cmd { return t.enter(m, wire.Play{Name: p.Name}) },
		})
	}
	if !t.greeting.Full {
		all = append(all, choice{"New character", t.posing(askName)})
	}
	return append(all, choice{"Use a code", t.posing(askCode)})
}

func (t *title) posing(q question) deed {
	return func(*model) tea.Cmd {
		t.pose(q)
		return nil
	}
}

func (t *title) pick(m *model, key string) tea.Cmd {
	count := len(t.choices())
	switch key {
	case "up", "w", "k":
		t.chosen = (t.chosen + count - 1) % count
	case "down", "s", "j":
		t.chosen = (t.chosen + 1) % count
	case "n":
		if t.question == askCharacter && !t.greeting.Full {
			t.pose(askName)
		}
	case "space":
		return t.submit(m)
	}
	return nil
}

// deed is a function as an action.
type deed func(*model) tea.Cmd

func (do deed) perform(m *model) tea.Cmd { return do(m) }
