package account

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/store"
)

const (
	// A hold is renewed while its link lasts, and so runs out only if the server dies.
	holdFor, renewEvery = 30 * time.Second, 10 * time.Second
	// releaseWithin is how long a link that has just closed may take to let go of its code.
	releaseWithin, releasePoll = 2 * time.Second, 100 * time.Millisecond
)

var (
	errWrongCode = &wire.Refusal{Code: wire.RefusedWrongCode, Reason: "That code opens nothing. Check it, or try the last one that you were shown."}
	errUsedCode  = &wire.Refusal{Code: wire.RefusedWrongCode, Reason: "That code has been used, and now opens nothing. Type /code where you still play for another."}
	errHeldCode  = &wire.Refusal{Code: wire.RefusedWrongCode, Reason: "That code has been used by someone who is still connected. If that was you and your link dropped, try again in a minute."}
)

// Claim is a client's offer of a code.
type Claim struct {
	Typed string
	Key   string // that the client has proven, or empty
	From  netip.Addr
	// Admit may turn the client away from the code's account, before the code is used.
	Admit func(context.Context, ID) error
}

// Redemption is what a code has given a client.
type Redemption struct {
	Account ID
	Linked  bool  // whether the client's key opens the account
	Hold    *Hold // nil unless the client has no key; the caller must Release it
}

// Redeem uses a code, which then works for nobody else. So that a dropped link
// locks nobody out, the same key may give it again until a replacement has been
// Shown. A guest cannot be recognised, so theirs works again once it is released.
func (r *Registry) Redeem(ctx context.Context, claim Claim) (got Redemption, err error) {
	err = r.guess(claim, func(code Code) (err error) {
		got, err = r.use(ctx, code, claim)
		return err
	})
	return got, err
}

// Identify returns the account that a code opens, if it has not been used, and leaves it so.
func (r *Registry) Identify(ctx context.Context, claim Claim) (id ID, err error) {
	err = r.guess(claim, func(code Code) (err error) {
		id, err = r.store.Codes().Account(ctx, code.hash())
		if err != nil {
			return err
		}
		codes, err := r.store.Codes().Of(ctx, id)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(codes, func(c store.Code) bool { return c.Hash == code.hash() && !c.Used.IsZero() }) {
			return store.ErrCodeUsed
		}
		return claim.Admit(ctx, id)
	})
	return id, err
}

// guess lets try look up a claim's code, within the limits on wrong ones, and words its error.
func (r *Registry) guess(claim Claim, try func(Code) error) error {
	code, ok := parseCode(claim.Typed)
	if !ok {
		return &wire.Refusal{Code: wire.RefusedInvalid, Reason: fmt.Sprintf("A code is %d letters and digits, in groups of %d.", codeLength, codeGroup)}
	}
	if wait := r.guesses.wait(claim.From, time.Now()); wait > 0 {
		return &wire.Refusal{Code: wire.RefusedTooFast, Reason: fmt.Sprintf("Too many wrong codes have been tried. Try again in %v.", wait.Truncate(time.Second)+time.Second)}
	}
	err := try(code)
	switch {
	case errors.Is(err, store.ErrNotFound):
		r.guesses.countFailure(claim.From, time.Now())
		return errWrongCode
	case errors.Is(err, store.ErrCodeUsed):
		return errUsedCode
	case errors.Is(err, store.ErrCodeHeld):
		return errHeldCode
	}
	return err
}

func (r *Registry) use(ctx context.Context, code Code, claim Claim) (Redemption, error) {
	id, err := r.store.Codes().Account(ctx, code.hash())
	if err != nil {
		return Redemption{}, err
	}
	if err := claim.Admit(ctx, id); err != nil {
		return Redemption{}, err
	}
	if err := r.trimUsed(ctx, id, code); err != nil {
		return Redemption{}, err
	}
	linked, err := r.useOnceReleased(ctx, store.CodeUse{Account: id, Hash: code.hash(), Key: claim.Key, Hold: holdFor})
	if err != nil {
		return Redemption{}, err
	}
	got := Redemption{Account: id, Linked: linked}
	if claim.Key == "" {
		got.Hold = r.hold(code.hash())
	}
	if linked {
		err = r.trimKeys(ctx, id, claim.Key)
	}
	return got, err
}

// useOnceReleased waits a moment for a code that is held, because a guest can
// be back before the server has seen their last link close.
func (r *Registry) useOnceReleased(ctx context.Context, use store.CodeUse) (linked bool, err error) {
	waiting, cancel := context.WithTimeout(ctx, releaseWithin)
	defer cancel()
	for {
		linked, err = r.store.Codes().Use(ctx, use)
		if !errors.Is(err, store.ErrCodeHeld) {
			return linked, err
		}
		select {
		case <-time.After(releasePoll):
		case <-waiting.Done():
			return false, err
		}
	}
}

// Hold keeps everyone else from the code that a guest came in by.
type Hold struct {
	hash     string
	stop     context.CancelFunc
	released chan struct{}
}

func (r *Registry) hold(hash string) *Hold {
	ctx, stop := context.WithCancel(context.Background())
	h := &Hold{hash: hash, stop: stop, released: make(chan struct{})}
	go func() {
		defer close(h.released)
		for range beat.Every(ctx, renewEvery) {
			if err := r.store.Codes().Hold(ctx, hash, holdFor); errors.Is(err, store.ErrNotFound) {
				return // the code has ended; after any other failure the next renewal may succeed
			}
		}
		releasing, cancel := context.WithTimeout(context.Background(), releaseWithin)
		defer cancel()
		_ = r.store.Codes().Release(releasing, hash) // or else the hold runs out
	}()
	return h
}

// Release lets the code work again, unless it has ended.
func (h *Hold) Release() {
	h.stop()
	<-h.released
}
