package input

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestSameKeysWorkInEveryLayout(t *testing.T) {
	for _, tc := range []struct{ name, typed, want string }{
		{"US", "wasd16?<>/", "w a s d 1 6 ? < > /"},
		{"caps lock", "WASDHJKL", "w a s d h j k l"},
		{"AZERTY", "zqsdZQ", "w a s d w a"},
		{"AZERTY digit row", `&é"'(-É§`, "1 2 3 4 5 6 2 6"},
		{"Russian", "цфывролдукБЮ", "w a s d h j k l e r < >"},
		{"Russian with caps lock", "ЦФЫВ", "w a s d"},
		{"named keys", "\x1b[A\x1bOB\r\t \x03\x0c\x1b", "up down enter tab space ctrl+c ctrl+l esc"},
		{"Alt is not the letter", "\x1bb", "alt+b"},
		{"keypad", "\x1bOq\x1bOm\x1bOo\x1bOM", "   enter"},
	} {
		var got []string
		err := Read(t.Context(), strings.NewReader(tc.typed), func(msg tea.Msg) {
			got = append(got, GameKey(msg.(tea.KeyPressMsg)))
		})
		if err != nil || strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %q, %v; want %q", tc.name, got, err, tc.want)
		}
	}
}
