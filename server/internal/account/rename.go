package account

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// Renaming asks for a character's new name.
type Renaming struct {
	Who     store.Person
	Name    string
	ByStaff bool // see [store.Renaming]
}

// CheckRename refuses a name that the character cannot have just now. It reserves nothing.
func (r *Registry) CheckRename(ctx context.Context, ask Renaming) error {
	switch {
	case ask.Name == ask.Who.Name:
		return &wire.Refusal{Code: wire.RefusedAlready, Reason: ask.Name + " has that name already."}
	case skeleton(ask.Name) == skeleton(ask.Who.Name) && nameProblem(ask.Name) == "": // only its own is like it
		return nil
	}
	verdict, err := r.CheckName(ctx, ask.Who.Account, "", ask.Name)
	if err != nil || verdict.Reason == "" || verdict.Reason == heldReason && ask.ByStaff {
		return err
	}
	return &wire.Refusal{Code: nameRefusalCode(ask.Name), Reason: verdict.Reason, Suggestion: verdict.Free}
}

// Rename changes a name in the store, and returns the character as it was.
func (r *Registry) Rename(ctx context.Context, ask Renaming) (store.Person, error) {
	if err := r.CheckRename(ctx, ask); err != nil {
		return store.Person{}, err
	}
	was, err := r.store.People().Rename(ctx, store.Renaming{ID: ask.Who.ID, Name: ask.Name, Skeleton: skeleton(ask.Name), ByStaff: ask.ByStaff})
	if lately, ok := errors.AsType[store.RenamedLately](err); ok {
		return was, &wire.Refusal{Code: wire.RefusedTooFast, Reason: fmt.Sprintf("A character can be renamed once a day. Try again in %.0f h.", math.Ceil(lately.Wait.Hours()))}
	}
	switch {
	case errors.Is(err, store.ErrNameTaken):
		err = &wire.Refusal{Code: wire.RefusedNameTaken, Reason: takenReason}
	case errors.Is(err, store.ErrNotFound):
		err = &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: ask.Who.Name + " has been deleted."}
	}
	return was, err
}

// ReplaceNames replaces each whole word of a text that could be a name, by what a function makes of it.
func ReplaceNames(text string, replace func(word string) string) string {
	var replaced strings.Builder
	for text != "" {
		end := strings.IndexFunc(text, foreign)
		switch {
		case end == 0:
			replaced.WriteByte(text[0])
			text = text[1:]
			continue
		case end < 0:
			end = len(text)
		}
		replaced.WriteString(replace(text[:end]))
		text = text[end:]
	}
	return replaced.String()
}
