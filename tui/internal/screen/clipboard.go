package screen

import (
	"encoding/json"

	"github.com/charmbracelet/x/ansi"
)

// Clipboard is a painter that can offer text to the client's clipboard. The client
// may ignore it, and does not say.
type Clipboard interface {
	// Copy sends text with the next Paint.
	Copy(text string)
}

// Copy implements [Clipboard], by OSC 52.
func (p *ANSI) Copy(text string) { p.aside += ansi.SetSystemClipboard(text) }

// Copy implements [Clipboard], by a frame's member "copy".
func (p *JSON) Copy(text string) {
	quoted, _ := json.Marshal(text) // a string cannot fail
	p.aside += `"copy":` + string(quoted) + ","
}
