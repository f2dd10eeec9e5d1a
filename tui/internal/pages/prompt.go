package pages

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// maxLine bounds the whole line, of which wire.MaxChat bounds the words.
const maxLine = 4 * wire.MaxChat

// countedFrom is the length from which a line shows how full it is.
const countedFrom = 10

func openChat(env *Env, _ string) tea.Cmd { return openTyping(env, env.memory.unsent) }

func openPrompt(env *Env, _ string) tea.Cmd { return openTyping(env, "/") }

// prompt is a line of chat or a /command while it is typed.
type prompt struct {
	env *Env

	line    *kit.Field
	resumed bool   // whether it began as the unsent line
	replyTo string // who had whispered last when the command was begun
	warned  bool   // whether the player has been told that the line is full
}

// openTyping takes a line on the bottom row, and leaves the game in view.
func openTyping(env *Env, start string) tea.Cmd {
	p := &prompt{env: env, line: kit.NewField(maxLine), resumed: start == env.memory.unsent, replyTo: env.Chat.ReplyTo}
	p.line.Set(start)
	home := env.Home()
	env.Open(hud.Page{
		Stage: home.Stage, Wide: home.Wide, Typing: true, Watching: env.Page().Watching, Update: p.update,
		Field:  func() *kit.Field { return p.line },
		Echo:   p.echo,
		Footer: kit.Memo(p, (*prompt).read, drawTyped),
	})
	return nil
}

func (p *prompt) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case kit.IsEnter(msg):
		p.line.Set(p.line.Text() + " ") // which finishes a bare /r
		nameReply(p.line, p.replyTo)
		text := p.line.Text()
		if p.resumed || !IsCommand(text) {
			p.env.memory.unsent = ""
		}
		return submit(p.env, text)
	case press.Code == tea.KeyTab:
		p.env.nextRecipients()
	case press.Code == tea.KeyPgUp:
		return openHistory(p.env, "")
	default:
		p.edit(msg)
	}
	return nil
}

func (p *prompt) edit(msg tea.Msg) {
	if p.replyTo == "" || !IsCommand(p.line.Text()) {
		p.replyTo = p.env.Chat.ReplyTo
	}
	p.line.Edit(msg)
	nameReply(p.line, p.replyTo)
	cut := fitChat(p.line)
	if cut && !p.warned {
		p.warned = true
		p.env.AddChat(client.ChatLine{Voice: client.VoiceRefused, Text: fmt.Sprintf("The line is full: what goes past %d characters is left out.", wire.MaxChat)})
	}
	if text := p.line.Text(); !IsCommand(text) {
		p.env.memory.unsent = strings.TrimLeftFunc(text, isBlank)
	}
}

// typed is the bottom line while the player types.
type typed struct {
	recipients recipients
	draft      kit.Draft
}

func (p *prompt) read() typed { return typed{p.env.memory.recipients, p.line.Draft()} }

// echo is the line with whom it is for.
func (p *prompt) echo() string {
	line := p.line.Text()
	if IsCommand(line) {
		return line
	}
	return strings.TrimPrefix(p.env.memory.recipients.command(), "/") + ": " + line
}

func drawTyped(c *kit.Canvas, t *typed) {
	p := c.Row(0)
	text := t.draft.Before + t.draft.After
	if !IsCommand(text) {
		t.recipients.write(&p)
	}
	t.draft.Draw(c.Sub(screen.Rect{X: p.X, W: p.Room() - drawLimit(c, chatLength(text)), H: 1}), kit.InkPlain)
	if t.draft == (kit.Draft{}) {
		p.X += 2
		drawPromptKeys(c, &p)
	}
}

// drawLimit ends the row with how full the line is, and returns the columns taken.
func drawLimit(c *kit.Canvas, length int) int {
	if length < countedFrom {
		return 0
	}
	in := kit.InkQuiet
	if length >= wire.MaxChat {
		in = kit.InkAlarm
	}
	p, width := c.Row(0), kit.Digits(length)+len("/")+kit.Digits(wire.MaxChat)
	p.Right(width + 1)
	p.Fraction(length, wire.MaxChat, in)
	return width + 2
}

func submit(env *Env, text string) tea.Cmd {
	if env.Page().Watching {
		env.Open(watchPage(env))
	} else {
		env.Resume()
	}
	if env.OutOfPlay() || env.Interrupted() { // a second Enter would sweep the card away
		env.Repeats().Arm()
	}
	if typed, found := cutSlash(text); found {
		return runTyped(env, typed)
	}
	return say(env, env.memory.recipients, text)
}

// drawPromptKeys says what can be done with an empty line of chat.
func drawPromptKeys(c *kit.Canvas, p *kit.Pen) {
	if !c.Touch {
		p.Clipped("Tab: channel   Esc: back   PgUp: earlier lines", p.Room(), kit.InkQuiet)
		return
	}
	kit.DrawKey(c, p, kit.KeyLabel{Key: "Tab", Label: "Channel", Click: nil})
	p.X++
	kit.DrawKey(c, p, kit.KeyLabel{Key: "Esc", Label: "Back", Click: kit.Back{}})
}

// OpenChatTentatively answers an Enter on the map that follows hard on a choice.
// From a person it is a slip, but a script is that quick and means to chat. So
// the line opens, and closes again unless text comes at once. typedByHand
// reports whether the present key came on its own.
func OpenChatTentatively(env *Env, typedByHand func() bool) tea.Cmd {
	openChat(env, "")
	opened := env.Page()
	tentative, edit := true, opened.Update
	opened.Update = func(msg tea.Msg) tea.Cmd {
		slipped := tentative && typedByHand() && isStep(msg)
		tentative = false
		if !slipped {
			return edit(msg)
		}
		env.Resume()
		return env.Press(msg)
	}
	return env.server.After(kit.DoublePress, func() {
		if tentative && env.Page() == opened {
			env.Resume()
		}
	})
}
