package public

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func FuzzWordsNameOneThingOrAreSafelyRefused(f *testing.F) {
	for _, seed := range []string{"Parties 2026-12-31", "streaks party", "all-time depth", "K3X9p2ma", "\x1b[2J\u202e"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Split(line, " ")
		board, errBoard := ParseBoard(words)
		slices.Reverse(words)
		if reversed, err := ParseBoard(words); (err == nil) != (errBoard == nil) || err == nil && reversed != board {
			t.Errorf("%q is %+v (%v), and backwards %+v (%v)", line, board, errBoard, reversed, err)
		}
		id, errID := ParseRunID(line)
		if errID == nil && !strings.EqualFold(string(id), line) {
			t.Errorf("%q is the run %q", line, id)
		}
		for _, err := range []error{errBoard, errID, CheckName(line)} {
			if err != nil && (HTTPStatus(err) != http.StatusNotFound || printable(err.Error()) != err.Error() || len(err.Error()) > 500) {
				t.Errorf("%q is refused with %q", line, err)
			}
		}
	})
}
