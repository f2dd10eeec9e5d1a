package tui

import (
	"encoding/json"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// inBrowser reports whether the far end is a web page, which has a cookie where
// a terminal has an SSH key.
func (m *model) inBrowser() bool {
	_, is := m.painter.(*screen.JSON)
	return is
}

// describeControls tells a web page what can be clicked and typed in this frame.
func (m *model) describeControls() {
	painter, is := m.painter.(*screen.JSON)
	if !is {
		return
	}
	c := screen.Controls{
		Buttons:   painter.Controls.Buttons[:0],
		Abilities: painter.Controls.Abilities[:0],
		Map:       m.floorMap.area,
		Tile:      m.floorMap.tileWidth,
		Walk:      m.page.stage == &m.floorMap && !m.busy,
		Typing:    m.takesText(),
	}
	if f := m.page.openField(); f != nil {
		c.Line = f.input.Value()
	}
	if m.watch != nil {
		c.Watching = m.watch.name
	}
	for _, canvas := range m.layout {
		for _, b := range canvas.buttons {
			c.Buttons = append(c.Buttons, b.area)
		}
	}
	if m.view != nil {
		c.Name = m.view.Self.Name
		for i := range m.view.Self.Sheet.Slots {
			c.Abilities = append(c.Abilities, m.view.Self.Sheet.Slots[i].Short)
		}
	}
	painter.Controls = c
}

// farewellFrame is the last message to a web page.
func farewellFrame(f wire.Farewell) string {
	type words struct {
		Reason  string `json:"reason"`
		Code    string `json:"code"`
		Passing bool   `json:"passing"`
	}
	text, _ := json.Marshal(map[string]words{"farewell": {f.Reason, f.Code, f.Passing}}) // strings cannot fail
	return string(text)
}

// browserNote is strangerNote for a web page.
func browserNote(hasCookie bool) string {
	if hasCookie {
		return "This browser will remember your character."
	}
	return "This browser keeps no cookie, so you are a guest."
}
