package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// narrator is the plain mode, for screen readers. The model, its keys and its
// pages are the usual ones. In place of drawing a frame, the narrator says in
// lines what has changed since the last.
type narrator struct {
	out *screen.Lines

	logAdded, logLines, chatAdded int // how much of each has been said

	scene scene // what has been said of the world

	page    spoken // nil on the map, and while chat is typed
	recital recital
	number  string // typed so far, to choose from the page
	echoed  string
	mute    bool // the page is one that cannot be put in words
}

// narrate turns the model to the plain mode, if that is what its painter is for.
func (m *model) narrate() {
	if out, ok := m.painter.(*screen.Lines); ok {
		m.narrator = &narrator{out: out}
		m.skills = ^skills(0) // the hints speak of the picture
	}
}

func (n *narrator) say(format string, args ...any) { n.out.Say(fmt.Sprintf(format, args...)) }

// frame says what is new, with the page last so that its question stays in view.
func (n *narrator) frame(m *model) {
	if m.view != nil {
		n.tellArrival(m)
	}
	n.tellLog(&m.log)
	for n.chatAdded = max(n.chatAdded, m.chat.oldest()); n.chatAdded < m.chat.added; n.chatAdded++ {
		n.out.Say(m.chat.line(n.chatAdded).inWords())
	}
	if m.view != nil {
		n.tellScene(m)
	}
	n.tellPage(m)
	n.echo(m)
}

func (n *narrator) tellLog(log *logbook) {
	fresh := min(log.lines-n.logLines, len(log.entries))
	if fresh == 0 && log.added > n.logAdded { // the last line again
		fresh = 1
	}
	for _, entry := range slices.Backward(log.entries[:fresh]) {
		n.out.Say(entry.Text)
	}
	n.logAdded, n.logLines = log.added, log.lines
}

// inWords starts a player's line with a word that no line of the game's starts
// with, so that a name such as "Health" cannot forge one.
func (l *chatLine) inWords() string {
	lead, chat := map[*voice]string{
		voiceNearby: "Nearby, ", voiceParty: "Party, ", voiceEveryone: "All, ", voiceFrom: "Whisper from ", voiceTo: "Whisper to ",
	}[l.voice]
	if !chat {
		return l.name + l.text
	}
	return lead + l.name + ": " + l.text
}

// tellPage reads out a page that has just opened, and afterwards only the lines
// of it that change.
func (n *narrator) tellPage(m *model) {
	page := m.page.spoken
	if page == nil {
		page, _ = m.page.stage.(spoken)
	}
	_, atTitle := n.page.(*title)
	mute := page == nil && m.busy && !m.page.typing
	if mute && !n.mute {
		n.say("This page needs the full screen. Escape returns to play.")
	}
	if page == nil && n.page != nil && !m.busy && !atTitle {
		n.say("Back in play.")
	}
	n.mute = mute
	opened, was := page != n.page, n.recital
	if opened {
		n.page, n.recital, n.number, was = page, recital{}, "", recital{}
	}
	if page == nil {
		return
	}
	now := page.recite(&m.state)
	n.recital = now
	if now.title != was.title {
		n.out.Say(now.title)
	}
	for _, line := range now.lines {
		if !slices.Contains(was.lines, line) {
			n.out.Say(line)
		}
	}
	switch {
	case opened && m.dead() && !m.busy:
		n.say("%s opens chat.", fallenChatKey)
	case m.view != nil && !m.busy, m.page.typing: // the dead have no page to go back to
	case len(now.choices) > 0 && len(was.choices) == 0:
		n.say("A number and Enter chooses. Escape closes.")
	case opened && m.view != nil:
		n.say("Escape closes.")
	}
	if !slices.Equal(now.focus, was.focus) && (now.insistent || len(was.focus) > 0) {
		for _, line := range now.focus {
			n.out.Say(line)
		}
	}
}

// echo shows what is being typed, when that changes.
func (n *narrator) echo(m *model) {
	line := n.recital.field
	if prompt, ok := m.page.footer.(*memo[typed]); ok {
		t := prompt.read(&m.state)
		if line = t.draft.before + t.draft.after; !isCommand(line) {
			line = strings.TrimPrefix(t.audience.command(), "/") + ": " + line
		}
	} else if n.number != "" {
		line = n.number
	}
	switch line {
	case n.echoed:
	case "":
		n.out.EndLine()
	default:
		n.out.Echo(line)
	}
	n.echoed = line
}

// press takes the keys that the plain mode has of its own, and passes on the rest.
func (n *narrator) press(m *model, press tea.KeyPressMsg) tea.Cmd {
	if m.view == nil || m.page.typing || n.mute {
		return m.page.update(m, press)
	}
	key, number := input.GameKey(press), n.number
	n.number = ""
	if choices := n.recital.choices; len(choices) > 0 {
		const longest = 3
		switch chosen, _ := strconv.Atoi(number); {
		case len(key) == 1 && key >= "0" && key <= "9" && len(number) < longest:
			n.number = number + key
			return nil
		case number == "":
		case key == "backspace":
			n.number = number[:len(number)-1]
			return nil
		case key == "enter" && (chosen < 1 || chosen > len(choices)):
			n.say("Choose from 1 to %d.", len(choices))
			return nil
		case key == "enter":
			if n.recital.insistent {
				n.recital.focus = nil // so that choosing it again says it again
			}
			return choices[chosen-1].perform(m)
		}
	}
	for _, c := range plainCommands() {
		if slices.Contains(c.keys, key) {
			return c.do(m, "")
		}
	}
	if key == "/" {
		return openPrompt(m, "")
	}
	if c := commandFor(key); c != nil && n.page == nil {
		n.tellWall(m, c.dir)
	}
	return m.page.update(m, press)
}
