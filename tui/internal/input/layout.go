package input

import (
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

// samePlace gives, for a character of another layout, the one that a US
// keyboard has on that key.
var samePlace = func() map[rune]string {
	table := make(map[rune]string)
	for _, row := range []struct{ theirs, ours string }{
		{`&é"'(-è_çà`, "1234567890"}, // French AZERTY
		{"§", "6"},                   // Belgian and Apple AZERTY
		{"zq", "wa"},                 // AZERTY's own WASD
		{"йцукенгшщз", "awertyuiop"}, // Russian, with q and z as above
		{"фывапролд", "asdfghjkl"},
		{"ячсмитьбю", "wxcvbnm<>"},
		{"і", "s"}, // Ukrainian
		{"／", "/"}, // an input method's
	} {
		for i, r := range []rune(row.theirs) {
			table[r] = row.ours[i : i+1]
		}
	}
	return table
}()

// GameKey returns the key that a press means on the map, whatever the layout
// and the state of caps lock: "w" for w, W, ц and AZERTY's z; "a" for its q;
// "2" for its é. Other keys have Bubble Tea's names, such as "?", "up",
// "enter", "esc", "space" and "ctrl+c". Keypad keys sent as sequences mean
// nothing, except Enter, and give "".
//
// It is not for text: chat takes the press as it came.
func GameKey(press tea.KeyPressMsg) string {
	switch {
	case press.Code == tea.KeyKpEnter:
		return "enter"
	case press.Code >= tea.KeyKpEqual && press.Code <= tea.KeyKp9:
		return ""
	case press.Text == "" || press.Text == " ":
		return press.String()
	}
	r, size := utf8.DecodeRuneInString(press.Text)
	lower := unicode.ToLower(r)
	if key, ok := samePlace[lower]; ok && size == len(press.Text) {
		return key
	}
	if lower != r {
		return string(lower) + press.Text[size:]
	}
	return press.Text
}
