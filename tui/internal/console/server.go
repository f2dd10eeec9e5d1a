package console

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// serverTab offers what concerns everyone at once, beside the server's status.
type serverTab struct{ c *Console }

// serverAction is a hotkey with a sentence on what it brings about.
type serverAction struct {
	hotkey
	about string
}

func (s *serverTab) actions() []serverAction {
	c := s.c
	maintenance := serverAction{hotkey{"m", "Maintenance on", "maintenance", s.beginMaintenance}, "Send away all who have no role."}
	if c.inMaintenance() {
		maintenance = serverAction{hotkey{"m", "Maintenance off", "maintenance", func() { c.run("maintenance", "off") }}, "Let players in again."}
	}
	shutdown := serverAction{hotkey{"s", "Shut down", "shutdown", s.shutDown}, "Count down, save everyone and stop."}
	if c.shuttingDown() {
		shutdown = serverAction{hotkey{"c", "Cancel the shutdown", "shutdown", func() { c.run("shutdown", "cancel") }}, "Stop the countdown, and say so."}
	}
	return slices.DeleteFunc([]serverAction{
		{hotkey{"a", "Announce", "announce", s.announce}, "Put a line in every player's log."},
		{hotkey{"t", "Timed announcements", "announcements", c.openAnnouncements}, "Say something later, or regularly."},
		{hotkey{"d", "Message of the day", "motd", c.editMotd}, "Players read it as they come in."},
		{hotkey{"l", "Rules", "rules", c.openRules}, "Players read them under /rules."},
		{hotkey{"g", "Guests", "allowed", c.openGuests}, "A private server, and invitations."},
		{hotkey{"r", "Reload content", "reload", func() { c.run("reload") }}, "A bad pack changes nothing."},
		maintenance,
		shutdown,
	}, func(m serverAction) bool { return !c.may(m.needs) })
}

func (s *serverTab) announce() {
	text := typedLine("Text", "everyone online reads it")
	s.c.openForm("Announce", func() []string { return commandOf("announce", "", "", text.value()) }, text)
}

func (s *serverTab) beginMaintenance() {
	reason := optionalLine("Reason", "players read it")
	s.c.openForm("Maintenance", func() []string { return commandOf("maintenance", "", "", "on", reason.value()) }, reason)
}

func (s *serverTab) shutDown() {
	in, reason := typedLine("In", "such as 90s or 5m").filled("5m"), optionalLine("Reason", "players read it")
	s.c.openForm("Shut down", func() []string { return commandOf("shutdown", "", "", in.value(), reason.value()) }, in, reason)
}

func (*serverTab) heading() string { return "Server" }

func (*serverTab) handle(tea.Msg) {}

func (s *serverTab) keys() (keys []hotkey) {
	for _, m := range s.actions() {
		keys = append(keys, m.hotkey)
	}
	return keys
}

func (s *serverTab) draw(cv *kit.Canvas) {
	const measuresWidth = 40
	width, height := cv.Size()
	actions := s.actions()
	top, pitch := 1, 3
	if pitch*len(actions) > height {
		top, pitch = 0, 2
	}
	for i, m := range actions {
		p := cv.Row(top + pitch*i)
		s.c.drawHotkey(cv, &p, m.hotkey)
		cv.Text(2, p.Y+1, m.about, kit.InkQuiet.Cell)
	}
	if room := width - measuresWidth; room >= 24 {
		figures := lipgloss.NewStyle().MaxWidth(room - kit.BoxStyle.GetHorizontalFrameSize()).Render(figuresText(s.c.status.Figures))
		cv.Sub(screen.Rect{X: measuresWidth, W: room, H: height}).Styled(kit.BoxStyle.Width(room).Render(figures))
		cv.Text(measuresWidth+2, 0, " Status ", kit.InkStrong.Cell)
	}
}
