package pages

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// formRows is the room kept for the form, so that the art above it stays put
// when a problem is shown.
const formRows = 8

// form is the rows of the title screen that ask something, each centred.
type form struct {
	width int
	rows  []formRow
}

type formRow struct {
	text  string
	ink   *kit.Ink
	do    kit.ActionFunc // on a click; may be nil
	field bool           // whether text is the label of the line being typed
}

// say adds a paragraph, or an empty row.
func (f *form) say(text string, in *kit.Ink, do kit.ActionFunc) {
	for more := true; more; more = text != "" {
		var line string
		line, text = kit.Wrap(text, min(f.width-2, 72))
		f.rows = append(f.rows, formRow{text: line, ink: in, do: do})
	}
}

func (f *form) field(label string) { f.rows = append(f.rows, formRow{text: label, field: true}) }

func (f *form) choices(all []choice, chosen int) {
	for i, c := range all {
		in, mark := kit.InkPlain, ' '
		if i == chosen {
			in, mark = kit.InkChosen, '>'
		}
		f.rows = append(f.rows, formRow{text: fmt.Sprintf("%c %-34s", mark, c.label), ink: in, do: c.do})
	}
}

func (t *title) form(width int) form {
	f, g := form{width: width}, t.greeting
	if g.Private != "" {
		return t.privateForm(f)
	}
	if g.Motd != "" {
		f.say(g.Motd, kit.InkStrong, nil)
		f.say("", kit.InkPlain, nil)
	}
	key, note, leaving := "SSH key", strangerNote(g), "  ·  Ctrl-C leaves"
	if t.Browser {
		key, note, leaving = "browser", browserNote(g.HasKey), ""
	}
	if g.Revoked {
		note = "This " + key + " was revoked, and no longer opens your characters. A code links it again. Enter makes a new character."
	}
	back := func() { f.say(t.Wording("Esc  Back", "[Back]"), kit.InkPlain, t.asking(t.home())) }
	switch t.question {
	case askCharacter:
		f.choices(t.choices(), t.chosen)
		f.say(t.problem, kit.InkBad, nil)
		f.say(t.Wording("Arrows choose, Enter plays", "Tap a name to play"), kit.InkKey, t.submit)
		t.tellDaily(&f)
	case askMerge:
		f.say(mergeQuestion(g), kit.InkCaution, nil)
		f.choices(t.choices(), t.chosen)
		f.say(t.problem, kit.InkBad, nil)
		f.say(t.Wording("Arrows choose, Enter answers", "Tap an answer"), kit.InkKey, t.submit)
	case askCode:
		f.field("Your code  ")
		f.say(t.problem, kit.InkBad, nil)
		f.say(t.Wording("Press Enter to use it", "Tap Enter to use it"), kit.InkKey, t.submit)
		back()
		f.say("Type /code where you still play, or use the code from when you last left.", kit.InkQuiet, nil)
		if g.HasKey && len(g.Characters) == 0 {
			f.say("It will link this "+key+".", kit.InkCaution, nil)
		}
	default:
		f.field("Your name  ")
		f.say(t.problem, kit.InkBad, nil)
		f.say(t.Wording("Press Enter to begin", "Tap Enter to begin"), kit.InkKey, t.submit)
		t.offerDaily(&f)
		if len(g.Characters) > 0 {
			back()
			break
		}
		f.say(t.Wording("Tab  "+HaveCharacter, "["+HaveCharacter+"]"), kit.InkPlain, t.asking(askCode))
		f.say(note, kit.InkCaution, nil)
	}
	if g.HasRules && len(g.Characters) == 0 {
		f.say("Once in, please read the /rules.", kit.InkQuiet, nil)
	}
	company := "Be the first in"
	if g.Online > 0 {
		company = fmt.Sprintf("%d online", g.Online)
	}
	f.say(company+leaving, kit.InkQuiet, nil)
	return f
}

// privateForm is all that someone outside a private server is asked.
func (t *title) privateForm(f form) form {
	f.say(t.greeting.Private, kit.InkCaution, nil)
	f.say("", kit.InkPlain, nil)
	f.field("Your code  ")
	f.say(t.problem, kit.InkBad, nil)
	f.say(t.Wording("Press Enter to use it", "Tap Enter to use it"), kit.InkKey, t.submit)
	f.say("If you play here already, your character's code works too.", kit.InkQuiet, nil)
	if !t.Browser {
		f.say("Ctrl-C leaves", kit.InkQuiet, nil)
	}
	return f
}

// strangerNote keeps a player from making a second account by mistake. An SSH
// client proves the first key that it has, which need not be the one we know.
func strangerNote(g *wire.Greeting) string {
	switch {
	case g.UnusableKey:
		return "This server cannot check your kind of SSH key, so you are a guest. A key from ssh-keygen -t ed25519 works."
	case g.HasKey && g.Claimed:
		return "Is that character yours? Then link this key with Tab, or connect with your other key (ssh -i). Enter makes a new character."
	case g.HasKey:
		return "Your SSH key is new here."
	case g.Claimed:
		return "No SSH key was seen: you are a guest. If that character is yours, press Tab. Enter makes a new character."
	}
	return "No SSH key was seen: you are a guest."
}

func (t *title) draw(c *kit.Canvas, _ *titleText) {
	if t.question == askNothing {
		return
	}
	width, height := c.Size()
	f := t.form(width)
	if t.warning != "" {
		f.say(t.warning, kit.InkCaution, nil)
	} else if !t.Browser {
		f.say("Screen reader: ssh -t HOST plain", kit.InkQuiet, nil)
	}
	kept := formRows
	if t.greeting.Daily != nil {
		kept += dailyRows
	}
	y := drawTitleArt(c, t.greeting.Title, t.greeting.Tagline, t.greeting.Picture, height-max(kept, len(f.rows)))
	for i, row := range f.rows {
		if row.field {
			t.drawField(c, y+i, row.text)
			continue
		}
		c.Centre(y+i, row.text, row.ink)
		if span := screen.Width(row.text); row.do != nil {
			c.Button(max(0, (width-span)/2), y+i, span, kit.ActionFunc(func() tea.Cmd {
				if t.waiting {
					return nil
				}
				return row.do()
			}))
		}
	}
}

func (t *title) drawField(c *kit.Canvas, y int, label string) {
	width, _ := c.Size()
	p := c.Row(y)
	p.X = (width - len(label) - typedField - 3) / 2
	p.Text(label, kit.InkStrong)
	p.Text("[", kit.InkQuiet)
	t.draft.Draw(c.Sub(screen.Rect{X: p.X, Y: y, W: typedField + 1, H: 1}), kit.InkSelf)
	p.X += typedField + 1
	p.Text("]", kit.InkQuiet)
}

// browserNote is strangerNote for a web page.
func browserNote(hasCookie bool) string {
	if hasCookie {
		return "This browser will remember your character."
	}
	return "This browser keeps no cookie, so you are a guest."
}
