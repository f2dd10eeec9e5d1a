package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// maxLine bounds the whole line, of which wire.MaxChat bounds the words.
const maxLine = 4 * wire.MaxChat

// countedFrom is the length from which a line shows how full it is.
const countedFrom = 10

// audience is whom a line of chat is for.
type audience struct {
	channel wire.Channel // empty means nearby
	to      string
}

// talk is what outlasts one opening of the prompt.
type talk struct {
	audience  audience
	whispered string // the last name whispered to
	replyTo   string // the last name whispered from
	unsent    string // a line that was interrupted or refused
}

func (a audience) write(p *pen) {
	switch a.channel {
	case wire.ToParty:
		p.text("Party", voiceParty.ink)
	case wire.Everyone:
		p.text("All", voiceEveryone.ink)
	case wire.Whisper:
		p.text("To ", voiceTo.ink)
		p.clipped(a.to, p.room()/3, voiceTo.ink)
	default:
		p.text("Nearby", inkStrong)
	}
	p.text(": ", inkPlain)
}

// command is what to type to reach the audience.
func (a audience) command() string {
	switch a.channel {
	case wire.ToParty:
		return "/p"
	case wire.Everyone:
		return "/all"
	case wire.Whisper:
		return "/w " + a.to
	default:
		return "/say"
	}
}

// nextAudience steps through those that there is anyone in.
func (s *state) nextAudience() {
	all := []audience{{}}
	if len(s.party.Members) > 0 {
		all = append(all, audience{channel: wire.ToParty})
	}
	all = append(all, audience{channel: wire.Everyone})
	for _, name := range []string{s.talk.replyTo, s.talk.whispered} {
		if name != "" && !strings.EqualFold(name, all[len(all)-1].to) {
			all = append(all, audience{wire.Whisper, name})
		}
	}
	s.talk.audience = all[(slices.Index(all, s.talk.audience)+1)%len(all)]
}

func openChat(m *model, _ string) tea.Cmd { return openTyping(m, m.talk.unsent) }

func openPrompt(m *model, _ string) tea.Cmd { return openTyping(m, "/") }

// prompt is a line of chat or a /command while it is typed.
type prompt struct {
	line    *field
	resumed bool   // whether it began as the unsent line
	replyTo string // who had whispered last when the command was begun
	warned  bool   // whether the player has been told that the line is full
}

// openTyping takes a line on the bottom row, and leaves the game in view.
func openTyping(m *model, start string) tea.Cmd {
	p := &prompt{line: newField(maxLine), resumed: start == m.talk.unsent, replyTo: m.talk.replyTo}
	p.line.set(start)
	m.open(page{
		stage: m.home().stage, typing: true, watching: m.page.watching, update: p.update,
		field:  func() *field { return p.line },
		footer: shows(func(s *state) typed { return typed{s.talk.audience, p.line.draft()} }, drawTyped),
	})
	return nil
}

func (p *prompt) update(m *model, msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case isEnter(msg):
		p.line.set(p.line.input.Value() + " ") // which finishes a bare /r
		p.line.nameReply(p.replyTo)
		text := p.line.input.Value()
		if p.resumed || !isCommand(text) {
			m.talk.unsent = ""
		}
		return submit(m, text)
	case press.Code == tea.KeyTab:
		m.nextAudience()
	case press.Code == tea.KeyPgUp:
		return openHistory(m, "")
	default:
		p.edit(m, msg)
	}
	return nil
}

func (p *prompt) edit(m *model, msg tea.Msg) {
	if p.replyTo == "" || !isCommand(p.line.input.Value()) {
		p.replyTo = m.talk.replyTo
	}
	p.line.edit(msg)
	p.line.nameReply(p.replyTo)
	if p.line.fitChat() && !p.warned {
		p.warned = true
		m.addChat(chatLine{voice: voiceRefused, text: fmt.Sprintf("The line is full: what goes past %d characters is left out.", wire.MaxChat)})
	}
	if text := p.line.input.Value(); !isCommand(text) {
		m.talk.unsent = strings.TrimLeftFunc(text, isBlank)
	}
}

// typed is the bottom line while the player types.
type typed struct {
	audience audience
	draft    draft
}

func drawTyped(c *canvas, t *typed) {
	p := c.row(0)
	text := t.draft.before + t.draft.after
	if !isCommand(text) {
		t.audience.write(&p)
	}
	t.draft.draw(c.Sub(screen.Rect{X: p.x, W: p.room() - drawLimit(c, chatLength(text)), H: 1}), inkPlain)
	if t.draft == (draft{}) {
		p.x += 2
		drawPromptKeys(c, &p)
	}
}

// drawLimit ends the row with how full the line is, and returns the columns taken.
func drawLimit(c *canvas, length int) int {
	if length < countedFrom {
		return 0
	}
	in := inkQuiet
	if length >= wire.MaxChat {
		in = inkAlarm
	}
	p, width := c.row(0), digits(length)+len("/")+digits(wire.MaxChat)
	p.right(width + 1)
	p.fraction(length, wire.MaxChat, in)
	return width + 2
}

func submit(m *model, text string) tea.Cmd {
	if m.page.watching {
		m.open(watchPage())
	} else {
		m.resume()
	}
	if m.dead() || m.deferred != nil { // a second Enter would sweep the card away
		m.repeats.arm()
	}
	if typed, found := cutSlash(text); found {
		return obey(m, typed)
	}
	return say(m, m.talk.audience, text)
}

// obey carries out what was typed after a slash.
func obey(m *model, typed string) tea.Cmd {
	name, args := firstWord(typed)
	if own := m.plainCommand(strings.ToLower(name)); own != nil {
		return own.do(m, args)
	}
	if strings.EqualFold(name, "help") { // whoever types it wants commands, not keys
		return openCommands(m, "")
	}
	if c := commandNamed(strings.ToLower(name)); c != nil {
		return c.do(m, args)
	}
	if name != "" {
		m.refuse("There is no /" + screen.Truncate(name, 20) + ". /help lists the commands.")
	}
	return nil
}

// say sends a line. If it is refused it is there when the prompt next opens,
// which it does not by itself: by then the keys may be steps again.
func say(m *model, to audience, text string) tea.Cmd {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	request := wire.Say{Channel: to.channel, To: to.to, Text: text}
	if to.channel == "" {
		request.Channel = wire.Nearby
	}
	return ask(m, request, func(wire.Done) tea.Cmd { return nil }, func(refusal *wire.Refusal) {
		reason := refusal.Reason
		if m.talk.unsent == "" && !m.page.typing {
			// With its audience, or a whisper might go out again to everyone.
			if m.talk.unsent = text; to != m.talk.audience || isCommand(text) {
				m.talk.unsent = to.command() + " " + text
			}
			reason += " Enter has your line."
		}
		m.addChat(chatLine{voice: voiceRefused, text: reason})
	})
}

// address says one line to an audience, or with no text turns the prompt to it.
func address(m *model, to audience, text string) tea.Cmd {
	if to.channel == wire.Whisper {
		m.talk.whispered = to.to
	}
	if text != "" {
		return say(m, to, text)
	}
	if m.talk.audience = to; to.channel == wire.Nearby {
		m.talk.audience = audience{} // as nextAudience knows it
	}
	return openChat(m, "")
}

func sayTo(channel wire.Channel) func(*model, string) tea.Cmd {
	return func(m *model, text string) tea.Cmd { return address(m, audience{channel: channel}, text) }
}

func whisper(m *model, args string) tea.Cmd {
	name, text := firstWord(args)
	if name == "" {
		m.refuse("To whom? Type /w NAME and your words.")
		return nil
	}
	return address(m, audience{wire.Whisper, name}, text)
}

func reply(m *model, text string) tea.Cmd {
	if m.talk.replyTo == "" {
		m.refuse("Nobody has whispered to you. /w NAME whispers.")
		return nil
	}
	return address(m, audience{wire.Whisper, m.talk.replyTo}, text)
}

// openCommands lists every /command with what it takes.
func openCommands(m *model, _ string) tea.Cmd {
	p := dialog(unchanging, func(_ struct{}, width int) card {
		var lines []string
		for _, c := range commands {
			if c.name != "" {
				lines = append(lines, padded(inkKey, "/"+c.name+" "+c.takes, 17)+c.about)
			}
		}
		list := card{title: "Commands"}
		list.add(columns(lines, width))
		list.add(inkKey.Render("?") + " shows the keys.")
		return list
	})
	p.wide = true
	m.open(p)
	return nil
}
