package account

import (
	"context"
	"errors"
	"regexp"
	"time"

	"example.com/undercroft/server/internal/store"
)

// An invitation to a private server looks like an account's code, is typed in the same
// place, and shares the limit on wrong guesses.

// NewInvitation returns a new code, and the hash by which it is stored.
func NewInvitation() (code Code, hash string) {
	code = newCode()
	return code, code.hash()
}

// HashOf returns the hash of a code as it was typed, unless that is no code.
func HashOf(typed string) (hash string, ok bool) {
	code, ok := parseCode(typed)
	return code.hash(), ok
}

var shownCode = regexp.MustCompile(`(?i)\b[0-9A-Z]{4}(-[0-9A-Z]{4}){3}\b`)

// HideCodes takes whatever is written like a code out of a text that is to be logged.
func HideCodes(text string) string { return shownCode.ReplaceAllString(text, "(a code)") }

// FindInvitation returns the id of the invitation that a claim gives, or zero if it gives
// none. It counts no wrong guess, since the caller then goes on to Redeem, which does.
func (r *Registry) FindInvitation(ctx context.Context, claim Claim) (int64, error) {
	hash, ok := HashOf(claim.Typed)
	if !ok || r.guesses.wait(claim.From, time.Now()) > 0 {
		return 0, nil
	}
	code, err := r.store.GuestList().FindEntryCode(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return code.ID, err
}
