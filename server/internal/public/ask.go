package public

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// maxName is more bytes than any character's name has.
const maxName = 64

var runID = regexp.MustCompile(`^[A-Za-z0-9]{8}$`)

// Asker is the part of a session that answers requests.
type Asker interface {
	Request(context.Context, wire.Request) (wire.Reply, error)
}

// Ask makes a request whose reply has the type R.
func Ask[R wire.Reply](ctx context.Context, link Asker, request wire.Request) (R, error) {
	reply, err := link.Request(ctx, request)
	answer, _ := reply.(R) // there is none beside an error
	return answer, err
}

// ParseRunID reads a run's id in any letter case. The error is a *wire.Refusal.
func ParseRunID(text string) (wire.RunID, error) {
	if !runID.MatchString(text) {
		return "", &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: fmt.Sprintf("There is no run %s: an id is 8 letters and digits.", quote(text)), Missing: true}
	}
	return wire.RunID(strings.ToLower(text)), nil
}

// CheckName returns a *wire.Refusal for a text that cannot be anyone's name, and
// so is not fit to look up or to say back.
func CheckName(name string) error {
	if name == "" || len(name) > maxName || printable(name) != name {
		return &wire.Refusal{Code: wire.RefusedNoSuchPlayer, Reason: fmt.Sprintf("Nobody is called %s.", quote(name)), Missing: true}
	}
	return nil
}

// ParseBoard reads the words that name a board, in any order and letter case: at
// most one of "today", "yesterday", a date, "all-time", "depth" and "streaks", and
// perhaps "parties". The error is a *wire.Refusal.
func ParseBoard(words []string) (wire.AskBoard, error) {
	var ask wire.AskBoard
	for _, given := range words {
		word := strings.ToLower(given)
		if word == "parties" || word == "party" {
			ask.Party = true
			continue
		}
		kind, date := boardNamed(word)
		if kind == "" {
			return ask, misuse("There is no board %s.", quote(given))
		}
		if ask.Kind != "" {
			return ask, misuse("Name one board at a time.")
		}
		ask.Kind, ask.Date = kind, date
	}
	if ask.Kind == wire.StreakBoard && ask.Party {
		return ask, misuse("Streaks have one board, whether one went alone or in a party.")
	}
	return ask, nil
}

// boardNamed returns no kind for a word that names no board.
func boardNamed(word string) (kind wire.BoardKind, date string) {
	if word == "today" {
		return wire.DayBoard, ""
	}
	if IsDay(word) {
		return wire.DayBoard, word
	}
	for kind, name := range Rankings {
		if name == word {
			return kind, ""
		}
	}
	return "", ""
}

// IsDay reports whether a text is "yesterday", or a date as in 2026-12-31.
func IsDay(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil || text == "yesterday"
}

func misuse(format string, args ...any) error {
	return &wire.Refusal{Code: wire.RefusedInvalid, Reason: fmt.Sprintf(format, args...), Misuse: true}
}

// quote makes a client's text short and safe to say back.
func quote(text string) string { return fmt.Sprintf("%+.40q", text) }

// HTTPStatus is the status of a page or a list whose request has failed.
func HTTPStatus(err error) int {
	switch refusal, refused := errors.AsType[*wire.Refusal](err); {
	case !refused:
	case refusal.Private:
		return http.StatusForbidden
	case refusal.Missing || refusal.Misuse:
		return http.StatusNotFound
	}
	return http.StatusServiceUnavailable
}
