package narrate

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/pages"
	"example.com/undercroft/tui/internal/screen"
)

// Narrator is the plain mode, for screen readers. The model, its keys and its
// pages are the usual ones. In place of drawing a frame, the narrator says in
// lines what has changed since the last.
type Narrator struct {
	out    *screen.Lines
	state  *client.State
	server *client.Server
	host   Host

	logAdded, logLines, chatAdded int // how much of each has been said

	scene    scene     // what has been said of the world
	onlooker *Narrator // of another player whom the page shows, if any

	page      kit.Describer // nil on the map, and while chat is typed
	described kit.Description
	number    string // typed so far, to choose from the page
	echoed    string
	atTitle   bool // the player was not yet in the world in the last frame
	mute      bool // the page is one that cannot be put in words
}

// Host is the program that is being narrated.
type Host interface {
	kit.Host
	// Page is the page that has the keys.
	Page() *hud.Page
	// Offers reports whether a command is of use just now.
	Offers(*pages.Command) bool
}

// New makes a narrator that says its lines to out.
func New(out *screen.Lines, s *client.State, to *client.Server, host Host) *Narrator {
	return &Narrator{out: out, state: s, server: to, host: host}
}

// TakesNumber reports whether the number of a choice is being typed.
func (n *Narrator) TakesNumber() bool { return n.number != "" }

func (n *Narrator) say(format string, args ...any) {
	n.out.Say(n.state.Words.Textf(format, args...))
}

// Frame says what is new, with the page last so that its question stays in view.
func (n *Narrator) Frame() {
	if n.state.View != nil {
		n.tellArrival()
	}
	n.tellLog(&n.state.Log)
	for n.chatAdded = max(n.chatAdded, n.state.Chat.Oldest()); n.chatAdded < n.state.Chat.Added; n.chatAdded++ {
		n.out.Say(chatInWords(n.state.Chat.Line(n.chatAdded)))
	}
	if n.state.View != nil {
		n.tellScene()
	}
	n.tellPage()
	n.tellOnlooker()
	n.echo()
}

func (n *Narrator) tellLog(log *client.Log) {
	fresh := min(log.Lines-n.logLines, len(log.Entries))
	if fresh == 0 && log.Added > n.logAdded { // the last line again
		fresh = 1
	}
	for _, entry := range slices.Backward(log.Entries[:fresh]) {
		n.out.Say(entry.Text)
	}
	n.logAdded, n.logLines = log.Added, log.Lines
}

// chatInWords starts a player's line with a word that no line of the game's starts
// with, so that a name such as "Health" cannot forge one.
func chatInWords(l *client.ChatLine) string {
	lead, chat := map[client.Voice]string{
		client.VoiceNearby: "Nearby, ", client.VoiceParty: "Party, ", client.VoiceEveryone: "All, ", client.VoiceFrom: "Whisper from ", client.VoiceTo: "Whisper to ",
	}[l.Voice]
	if !chat {
		return l.Name + l.Text
	}
	return lead + l.Name + ": " + l.Text
}

// tellPage reads out a page that has just opened, and afterwards only the lines
// of it that change.
func (n *Narrator) tellPage() {
	page := n.host.Page().Describer
	if page == nil {
		page, _ = n.host.Page().Stage.(kit.Describer)
	}
	atTitle := n.atTitle
	n.atTitle = n.state.View == nil
	mute := page == nil && n.state.Busy && !n.host.Page().Typing
	if mute && !n.mute {
		n.say("This page needs the full screen. Escape returns to play.")
	}
	if page == nil && n.page != nil && !n.state.Busy && !atTitle {
		n.say("Back in play.")
	}
	n.mute = mute
	opened, was := page != n.page, n.described
	if opened {
		n.page, n.described, n.number, was = page, kit.Description{}, "", kit.Description{}
	}
	if page == nil {
		return
	}
	now := page.Describe()
	n.described = now
	if now.Title != was.Title {
		n.out.Say(now.Title)
	}
	for _, line := range now.Lines {
		if now.Edition != was.Edition || !slices.Contains(was.Lines, line) {
			n.out.Say(line)
		}
	}
	switch {
	case opened && n.state.Dead() && !n.state.Busy && !n.state.RunOver():
		n.say("%s opens chat.", hud.FallenChatKey)
	case n.state.View != nil && !n.state.Busy, n.host.Page().Typing: // the dead have no page to go back to
	case len(now.Choices) > 0 && len(was.Choices) == 0:
		n.say("A number and Enter chooses. Escape closes.")
	case opened && n.state.View != nil:
		n.say("Escape closes.")
	}
	if !slices.Equal(now.Focus, was.Focus) && (now.AnnounceFocus || len(was.Focus) > 0) {
		for _, line := range now.Focus {
			n.out.Say(line)
		}
	}
}

// echo shows what is being typed, when that changes.
func (n *Narrator) echo() {
	line := n.described.Field
	if echo := n.host.Page().Echo; echo != nil {
		line = echo()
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

// Press takes the keys that the plain mode has of its own, and passes on the rest.
func (n *Narrator) Press(press tea.KeyPressMsg) tea.Cmd {
	if n.askOnlooker(input.GameKey(press)) {
		return nil
	}
	if n.host.Page().Typing || n.mute || n.host.Page().Onlooker != nil {
		return n.host.Press(press)
	}
	key, number := input.GameKey(press), n.number
	n.number = ""
	if choices := n.described.Choices; len(choices) > 0 {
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
			if n.described.AnnounceFocus {
				n.described.Focus = nil // so that choosing it again says it again
			}
			return choices[chosen-1].Perform(n.host)
		}
	}
	if n.state.View == nil {
		return n.host.Press(press)
	}
	for _, c := range n.Commands() {
		if slices.Contains(c.Keys, key) {
			return n.host.Command(c.Name)
		}
	}
	if key == "/" {
		return n.host.Shortcut(key)
	}
	if c := pages.CommandFor(key); c != nil && n.page == nil {
		n.tellWall(c.Dir)
	}
	return n.host.Press(press)
}
