package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// dailyRows is the room that today's delve takes in the form.
const dailyRows = 2

// openDelves leads to today's delve, for the name being typed or the character
// chosen, or else for the one last played.
func (t *title) openDelves() tea.Cmd {
	d := &delves{env: t.env, back: t.env.returning(), character: strings.TrimSpace(t.name.Text())}
	if t.question == askCharacter {
		d.characters = t.greeting.Characters
		d.character = d.characters[0].Name
		if t.chosen < len(d.characters) {
			d.character = d.characters[t.chosen].Name
		}
	}
	cmd := d.open("")
	if daily := t.greeting.Daily; daily.Tried == "" { // so that an Enter that comes before the reply is not lost
		d.offer.reply = &wire.Delves{Daily: *daily}
	}
	return cmd
}

// offerDaily names today's delve under the name field, where the down arrow leads to it.
func (t *title) offerDaily(f *form) {
	if t.greeting.Daily != nil {
		f.say(t.Wording(t.env.Words.Text("Down  Today's {delve}: a run with one life"), t.env.Words.Text("[Today's {delve}: one life]")), kit.InkGood, t.openDelves)
		t.tellDaily(f)
	}
}

// tellDaily says what today's delve is, and who leads it.
func (t *title) tellDaily(f *form) {
	daily := t.greeting.Daily
	if daily == nil {
		return
	}
	news := leadInWords(t.env.Words, daily)
	if terms := strings.Trim(daily.Calling.Name+", "+daily.Omen.Name, ", "); terms != "" && screen.Width(terms+". "+news) <= f.width-2 {
		news = terms + ". " + news
	}
	f.say(news, kit.InkQuiet, t.openDelves)
}
