package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/undercroft/server/internal/store"
)

// A code is 16 signs of Crockford's base 32, which has no two that look alike.
// At 80 random bits, a fast hash is enough to keep a stolen database from
// giving any away.
const (
	codeSigns  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 16
	codeGroup  = 4
)

// Each visit adds a code, and nobody knows which one the player wrote down. It
// is likeliest to be one of the first or one of the last, so those are kept.
const (
	keptOldest = 10
	keptNewest = 100
	// keptUsed bounds the used codes of a client that never sees a replacement.
	keptUsed = 20
)

// recoveryLasts is how long a code that the staff have made, and so seen, can be used.
const recoveryLasts = 48 * time.Hour

// Code is a secret that opens an account, in the form that players are shown.
type Code string

func newCode() Code {
	signs := make([]byte, codeLength)
	rand.Read(signs)
	for i, b := range signs {
		signs[i] = codeSigns[int(b)%len(codeSigns)]
	}
	return grouped(string(signs))
}

func grouped(signs string) Code {
	var groups []string
	for group := range slices.Chunk([]byte(signs), codeGroup) {
		groups = append(groups, string(group))
	}
	return Code(strings.Join(groups, "-"))
}

// parseCode reads a code as typed: in any case, with any dashes and spaces, and
// with O for 0 and I or L for 1.
func parseCode(typed string) (Code, bool) {
	signs := strings.Map(func(r rune) rune {
		r = unicode.ToUpper(r)
		switch {
		case unicode.IsSpace(r) || unicode.IsPunct(r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, typed)
	if len(signs) != codeLength || strings.Trim(signs, codeSigns) != "" {
		return "", false
	}
	return grouped(signs), true
}

func (c Code) hash() string {
	sum := sha256.Sum256([]byte(c))
	return hex.EncodeToString(sum[:])
}

// Issue returns a code that opens an account and has not been used: held, if it
// still is one, and otherwise a new one.
func (r *Registry) Issue(ctx context.Context, id ID, held Code) (Code, error) {
	codes, err := r.store.Codes().Of(ctx, id)
	if err != nil {
		return "", err
	}
	// Used codes are not counted: they wait for Shown, and for nothing else.
	unused := slices.DeleteFunc(codes, func(c store.Code) bool { return !c.Used.IsZero() })
	if hash := held.hash(); slices.ContainsFunc(unused, func(c store.Code) bool { return c.Hash == hash }) {
		return held, nil
	}
	if len(unused) >= keptOldest+keptNewest {
		if err := r.store.Codes().End(ctx, id, hashes(unused[keptOldest:len(unused)-keptNewest+1])...); err != nil {
			return "", err
		}
	}
	code := newCode()
	if err := r.store.Codes().Add(ctx, id, code.hash()); err != nil {
		return "", err
	}
	return code, nil
}

// IssueRecovery returns a new code for the staff to pass on, and when it ends. Any earlier one ends now.
func (r *Registry) IssueRecovery(ctx context.Context, id ID) (Code, time.Time, error) {
	code, until := newCode(), time.Now().Add(recoveryLasts)
	return code, until, r.store.People().SetRecoveryCode(ctx, id, code.hash(), until)
}

// trimUsed ends the codes that were used longest ago, but not the one in use.
func (r *Registry) trimUsed(ctx context.Context, id ID, inUse Code) error {
	codes, err := r.store.Codes().Of(ctx, id)
	kept := inUse.hash()
	others := slices.DeleteFunc(codes, func(c store.Code) bool { return c.Used.IsZero() || c.Hash == kept })
	if err != nil || len(others) < keptUsed {
		return err
	}
	slices.SortStableFunc(others, func(a, b store.Code) int { return b.Used.Compare(a.Used) })
	return r.store.Codes().End(ctx, id, hashes(others[keptUsed-1:])...)
}

// Shown ends an account's used codes, now that a player has seen another. Of
// those that guests are using it ends only that player's own, since the other
// guests have no other way back.
func (r *Registry) Shown(ctx context.Context, id ID, replacement Code, own []*Hold) error {
	return r.endCodes(ctx, id, replacement, func(c store.Code) bool {
		if c.Held.After(time.Now()) {
			return slices.ContainsFunc(own, func(h *Hold) bool { return h.hash == c.Hash })
		}
		return !c.Used.IsZero()
	})
}

// endCodes ends the codes that meet a condition, except for one.
func (r *Registry) endCodes(ctx context.Context, id ID, keep Code, ends func(store.Code) bool) error {
	codes, err := r.store.Codes().Of(ctx, id)
	kept := keep.hash()
	codes = slices.DeleteFunc(codes, func(c store.Code) bool { return c.Hash == kept || !ends(c) })
	if err != nil || len(codes) == 0 {
		return err
	}
	return r.store.Codes().End(ctx, id, hashes(codes)...)
}

func hashes(codes []store.Code) []string {
	all := make([]string, len(codes))
	for i, c := range codes {
		all[i] = c.Hash
	}
	return all
}
