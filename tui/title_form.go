package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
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
	ink   *ink
	do    deed // on a click; may be nil
	field bool // whether text is the label of the line being typed
}

// say adds a paragraph, or an empty row.
func (f *form) say(text string, in *ink, do deed) {
	for more := true; more; more = text != "" {
		var line string
		line, text = wrap(text, min(f.width-2, 72))
		f.rows = append(f.rows, formRow{text: line, ink: in, do: do})
	}
}

func (f *form) field(label string) { f.rows = append(f.rows, formRow{text: label, field: true}) }

func (f *form) choices(all []choice, chosen int) {
	for i, c := range all {
		in, mark := inkPlain, ' '
		if i == chosen {
			in, mark = inkChosen, '>'
		}
		f.rows = append(f.rows, formRow{text: fmt.Sprintf("%c %-34s", mark, c.label), ink: in, do: c.do})
	}
}

func (t *title) form(width int) form {
	f, g := form{width: width}, t.greeting
	key, note, leaving := "SSH key", strangerNote(g), "  ·  Ctrl-C leaves"
	if t.browser {
		key, note, leaving = "browser", browserNote(g.HasKey), ""
	}
	if g.Revoked {
		note = "This " + key + " was revoked, and no longer opens your characters. A code links it again. Enter makes a new character."
	}
	back := func() { f.say(t.worded("Esc  Back", "[Back]"), inkPlain, t.posing(t.home())) }
	switch t.question {
	case askCharacter:
		f.choices(t.choices(), t.chosen)
		f.say(t.problem, inkBad, nil)
		f.say(t.worded("Arrows choose, Enter plays", "Tap a name to play"), inkKey, t.submit)
	case askMerge:
		f.say(mergeQuestion(g), inkCaution, nil)
		f.choices(t.choices(), t.chosen)
		f.say(t.problem, inkBad, nil)
		f.say(t.worded("Arrows choose, Enter answers", "Tap an answer"), inkKey, t.submit)
	case askCode:
		f.field("Your code  ")
		f.say(t.problem, inkBad, nil)
		f.say(t.worded("Press Enter to use it", "Tap Enter to use it"), inkKey, t.submit)
		back()
		f.say("Type /code where you still play, or use the code from when you last left.", inkQuiet, nil)
		if g.HasKey && len(g.Characters) == 0 {
			f.say("It will link this "+key+".", inkCaution, nil)
		}
	default:
		f.field("Your name  ")
		f.say(t.problem, inkBad, nil)
		f.say(t.worded("Press Enter to begin", "Tap Enter to begin"), inkKey, t.submit)
		if len(g.Characters) > 0 {
			back()
			break
		}
		f.say(t.worded("Tab  "+haveCharacter, "["+haveCharacter+"]"), inkPlain, t.posing(askCode))
		f.say(note, inkCaution, nil)
	}
	company := "Be the first in"
	if g.Online > 0 {
		company = fmt.Sprintf("%d online", g.Online)
	}
	f.say(company+leaving, inkQuiet, nil)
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

func (t *title) draw(c *canvas, _ *titleText) {
	if t.question == askNothing {
		return
	}
	width, height := c.Size()
	f := t.form(width)
	if t.warning != "" {
		f.say(t.warning, inkCaution, nil)
	} else if !t.browser {
		f.say("Screen reader: ssh -t HOST plain", inkQuiet, nil)
	}
	y := drawTitleArt(c, t.greeting.Title, t.greeting.Tagline, height-max(formRows, len(f.rows)))
	for i, row := range f.rows {
		if row.field {
			t.drawField(c, y+i, row.text)
			continue
		}
		c.centre(y+i, row.text, row.ink)
		if span := screen.Width(row.text); row.do != nil {
			c.button(max(0, (width-span)/2), y+i, span, deed(func(m *model) tea.Cmd {
				if t.waiting {
					return nil
				}
				return row.do(m)
			}))
		}
	}
}

func (t *title) drawField(c *canvas, y int, label string) {
	width, _ := c.Size()
	p := c.row(y)
	p.x = (width - len(label) - typedField - 3) / 2
	p.text(label, inkStrong)
	p.text("[", inkQuiet)
	t.draft.draw(c.Sub(screen.Rect{X: p.x, Y: y, W: typedField + 1, H: 1}), inkSelf)
	p.x += typedField + 1
	p.text("]", inkQuiet)
}

// drawTitleArt draws as much as fits in so many rows, and returns the row below it.
func drawTitleArt(c *canvas, title, tagline string, rows int) int {
	const gaps = 3 // the tagline, and an empty row at each end of the art under the name
	width, _ := c.Size()
	vault := vaultRows
	if rows < 1+gaps+vault {
		vault = 0
	}
	name := newBanner(title, width, rows-gaps-vault)
	y := max(0, (rows-name.height()-gaps-vault)/2)
	name.draw(c, y)
	y += name.height() + 1
	c.centre(y, screen.Truncate(tagline, width), inkPlain)
	if vault > 0 {
		drawVault(c, y+1)
	}
	return y + vault + 2
}
