package tui

import (
	"encoding/json"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// describeControls tells a web page what can be clicked and typed in this frame.
func (m *model) describeControls() {
	painter, is := m.painter.(*screen.JSON)
	if !is {
		return
	}
	c := screen.Controls{
		Buttons:   painter.Controls.Buttons[:0],
		Abilities: painter.Controls.Abilities[:0],
		Map:       m.floor.Area,
		Tile:      m.floor.TileWidth,
		Walk:      m.page.Stage == m.floor && !m.state.Busy,
		Typing:    m.takesText(),
		InParty:   len(m.state.Party.Members) > 1 || m.state.View != nil && m.state.View.Self.Companion.Name != "",
		Delving:   m.state.Run() != nil,
		RunOver:   m.state.RunOver(),
		Nested:    m.page.Back != nil,
	}
	if s := m.state; s.Words != nil {
		c.Labels = screen.Labels{Bag: s.Text("{Bag}"), Quests: s.Text("{Quests}"), Delve: s.Text("{Delve}"), Potion: s.Text("{Potion}")}
	}
	if f := m.page.OpenField(); f != nil {
		c.Line = f.Text()
	}
	if m.state.Watch != nil {
		c.Watching = m.state.Watch.Name
	}
	for _, canvas := range m.hud.Canvases() {
		for _, b := range canvas.Buttons {
			c.Buttons = append(c.Buttons, b.Area)
		}
	}
	if m.state.View != nil {
		c.Name = m.state.View.Self.Name
		for i := range m.state.View.Self.Sheet.Slots {
			c.Abilities = append(c.Abilities, m.state.View.Self.Sheet.Slots[i].Short)
		}
		for slot, item := range m.state.View.Self.Sheet.Quick {
			if item != nil {
				c.Quick[slot] = screen.Stack{Name: item.Casts.Short, Count: item.Count}
			}
		}
	}
	painter.Controls = c
}

// Download has a web page save a file with the next frame.
func (m *model) Download(name, text string) {
	if painter, is := m.painter.(*screen.JSON); is {
		painter.Download(name, text)
	}
}

// farewellFrame is the last message to a web page.
func farewellFrame(f wire.Farewell, share []string) string {
	type words struct {
		Reason  string `json:"reason"`
		Code    string `json:"code"`
		Passing bool   `json:"passing"`
		Share   string `json:"share,omitempty"`
	}
	text, _ := json.Marshal(map[string]words{"farewell": {f.Reason, f.Code, f.Passing, joinSafely(share, "\n")}}) // strings cannot fail
	return string(text)
}
