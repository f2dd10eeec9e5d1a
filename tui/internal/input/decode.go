package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/tui/internal/screen"
)

// asciiKeys holds the message for each one-byte key, so that the keys of
// ordinary play cost neither decoding nor allocation.
var asciiKeys = func() (keys [utf8.RuneSelf]tea.Msg) {
	for b := range keys {
		decode([]byte{byte(b)}, func(msg tea.Msg) { keys[b] = msg })
	}
	keys['\n'] = keys['\r'] // as some clients send Enter
	keys['\b'] = keys[0x7f] // and Backspace
	return keys
}()

// wordKeys are those that edit by the word with Alt, by their bytes. Any other
// key after ESC is Esc and that key, which tmux and lag put in one packet.
var wordKeys = map[byte]rune{'b': 'b', 'f': 'f', ansi.DEL: tea.KeyBackspace}

// AfterEsc returns a key without its Alt, if it may as well have been Esc and
// then that key.
func AfterEsc(press tea.KeyPressMsg) (bare tea.KeyPressMsg, ok bool) {
	if press.Mod != tea.ModAlt {
		return press, false
	}
	for b, code := range wordKeys {
		if press.Code == code {
			bare, ok = asciiKeys[b].(tea.KeyPressMsg)
		}
	}
	return bare, ok
}

// decode emits the meaning of one whole character or sequence, if it has one
// that the game wants.
func decode(seq []byte, emit func(tea.Msg)) {
	// A win32-input sequence has a repeat count, and the decoder would make up
	// to 65,535 events of it. We never ask a terminal for those.
	if len(seq) > 2 && seq[len(seq)-1] == '_' && seq[2] != 'M' {
		return
	}
	var decoder uv.EventDecoder
	_, event := decoder.Decode(seq)
	translate(event, emit)
}

func translate(event uv.Event, emit func(tea.Msg)) {
	switch e := event.(type) {
	case uv.KeyPressEvent:
		if utf8.ValidString(e.Text) && !strings.ContainsFunc(e.Text, unicode.IsControl) {
			emit(tea.KeyPressMsg(e))
		}
	case uv.MouseClickEvent:
		if (screen.Rect{W: screen.MaxWidth, H: screen.MaxHeight}).Contains(e.X, e.Y) {
			emit(tea.MouseClickMsg(e))
		}
	case uv.MouseWheelEvent:
		emit(tea.MouseWheelMsg{Button: e.Button})
	case uv.WindowSizeEvent:
		width, height := screen.ClampSize(e.Width, e.Height)
		emit(tea.WindowSizeMsg{Width: width, Height: height})
	case uv.MultiEvent:
		for _, part := range e {
			translate(part, emit)
		}
	}
}
