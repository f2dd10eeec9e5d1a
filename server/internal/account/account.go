// Package account knows who players are. An account has no name and no
// password: it is a few characters, and the SSH keys and codes that open it.
//
// An error that a player should read is a *wire.Refusal. Any other is a failure
// of the store.
package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// ID names an account. Zero is a stranger's, who has none.
type ID = store.AccountID

// Registry applies the rules for accounts to a store. It is safe for concurrent use.
type Registry struct {
	store   *store.Store
	guesses *throttle
}

// NewRegistry returns a registry. Wrong codes are always limited overall, and
// for each address too if byAddress is set.
func NewRegistry(s *store.Store, byAddress bool) *Registry {
	return &Registry{store: s, guesses: newThrottle(byAddress)}
}

// Characters lists an account's characters, the last played first, and says
// whether that is as many as it may have.
func (r *Registry) Characters(ctx context.Context, id ID) (owned []store.Profile, full bool, err error) {
	if id != 0 {
		owned, err = r.store.Characters(ctx, id)
	}
	return owned, len(owned) >= store.MaxCharacters, err
}

// NameCheck says whether a name can be had, and if not why.
type NameCheck struct {
	Free   string // the name itself, or the nearest that can be had
	Reason string // why not the name itself, if so
	Taken  bool   // whether that is because a character has it
}

// CheckName says whether an account, or a stranger with a key, can have a name just now.
// It reserves nothing.
func (r *Registry) CheckName(ctx context.Context, id ID, key, name string) (NameCheck, error) {
	v := NameCheck{Reason: nameProblem(name)}
	for v.Free = range candidates(name, rand.IntN) {
		taken, errTaken := r.store.SkeletonTaken(ctx, skeleton(v.Free))
		held, errHeld := r.store.People().NameHeld(ctx, skeleton(v.Free), id, key)
		if err := errors.Join(errTaken, errHeld); err != nil {
			return NameCheck{}, err
		}
		switch {
		case !taken && !held:
			return v, nil
		case v.Free != name:
		case taken:
			v.Reason, v.Taken = takenReason, true
		default:
			v.Reason = heldReason
		}
	}
	return v, nil
}

const (
	takenReason = "That name, or one that looks just like it, is taken."
	heldReason  = "That name, or one that looks just like it, was given up too lately to be taken."
)

// Create makes a character. A stranger gets an account with it, which their key,
// if they have one, then opens.
func (r *Registry) Create(ctx context.Context, id ID, key, name string) (store.Profile, error) {
	reason := nameProblem(name)
	if reason == "" {
		made, err := r.store.CreateCharacter(ctx, store.NewCharacter{Account: id, Key: key, Name: name, Skeleton: skeleton(name)})
		switch {
		case errors.Is(err, store.ErrAccountFull):
			return made, &wire.Refusal{Code: wire.RefusedLimitReached, Reason: fmt.Sprintf("You have %d characters already, which is the most.", store.MaxCharacters)}
		case !errors.Is(err, store.ErrNameTaken):
			return made, err
		}
		reason = takenReason
	}
	verdict, err := r.CheckName(ctx, id, key, name)
	if err != nil {
		return store.Profile{}, err
	}
	return store.Profile{}, &wire.Refusal{Code: nameRefusalCode(name), Reason: cmp.Or(verdict.Reason, reason), Suggestion: verdict.Free}
}
