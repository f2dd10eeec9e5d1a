package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// How many exports one address may ask for at once, and how often from then on.
const exportBurst, exportEvery = 10, 30 * time.Second

var (
	errNoSuchCharacter  = &wire.Refusal{Code: wire.RefusedNoSuchPlayer, Reason: "You have no character of that name."}
	errExportingTooFast = &wire.Refusal{Code: wire.RefusedTooFast, Reason: "You are asking for exports too fast. Wait half a minute."}
	errNothingToExport  = &wire.Refusal{Code: wire.RefusedNoAccount, Reason: "You came with no key that opens an account here. Use one that does, or give your code."}

	nameHeld = fmt.Sprintf("for %.0f days", store.NameHeldFor.Hours()/24)
)

// servePersonal answers a request to rename, delete or export what is the player's own.
func (s *Session) servePersonal(ctx context.Context, request wire.Request) (wire.Reply, error) {
	owned, _, err := s.characters(ctx)
	if err != nil {
		return nil, err
	}
	switch r := request.(type) {
	case wire.Rename:
		return s.rename(ctx, owned, r)
	case wire.DeleteCharacter:
		return s.deleteCharacter(ctx, owned, r)
	case wire.DeleteAccount:
		return s.deleteAccount(ctx, owned, r)
	case wire.AskExport:
		return s.export(ctx, r.Code)
	}
	return nil, errUnknown
}

func (s *Session) rename(ctx context.Context, owned []store.Profile, r wire.Rename) (wire.Reply, error) {
	p, ok := named(owned, cmp.Or(r.Character, s.self.Name))
	if !ok {
		return nil, errNoSuchCharacter
	}
	if err := s.admin.MaySpeak(ctx); err != nil { // a name can be made to say things
		return nil, err
	}
	renaming := account.Renaming{Who: store.Person{ID: p.ID, Account: p.Account, Name: p.Name}, Name: r.To}
	if !r.Confirmed {
		return wire.Question{Text: "Rename " + p.Name + " to " + r.To + "?", Consequences: []string{
			"All else stays, and boards and recordings show the new name.",
			"Nobody else can take the old one " + nameHeld + ". You can rename again in a day.",
		}}, s.hub.cfg.Accounts.CheckRename(ctx, renaming)
	}
	if err := s.hub.cfg.People.Rename(ctx, renaming); err != nil {
		return nil, err
	}
	s.hub.logActivity("character renamed", "from", p.Name, "to", r.To, "account", p.Account, "addr", s.identity.Addr)
	s.takeNewName(context.WithoutCancel(ctx))
	return wire.Done{}, nil
}

func (s *Session) deleteCharacter(ctx context.Context, owned []store.Profile, r wire.DeleteCharacter) (wire.Reply, error) {
	p, ok := named(owned, r.Name)
	if !ok {
		return nil, errNoSuchCharacter
	}
	if !r.Confirmed {
		return questionOfDeleting(s.hub.Words(), p), nil
	}
	playing := p.ID == s.self.ID
	if playing {
		s.leaveWorld()
	}
	err := s.hub.cfg.People.DeleteCharacter(ctx, p)
	if err == nil {
		s.hub.logActivity("character deleted", "name", p.Name, "account", p.Account, "addr", s.identity.Addr)
	}
	switch {
	case !playing:
		return wire.Done{}, err
	case err != nil:
		return nil, s.failedFarewell(err)
	}
	return s.withCode(ctx, &wire.Farewell{Reason: p.Name + " has been deleted. Connect again to play another character."}), nil
}

func questionOfDeleting(words *wire.Vocabulary, p store.Profile) wire.Question {
	q := wire.Question{Text: fmt.Sprintf("Delete %s, of level %d?", p.Name, p.Level), Consequences: []string{
		words.Text("Its goods, mail, {graves}, recordings and places on the boards go with it. This cannot be undone."),
	}}
	if p.Run != "" && !p.RunOver {
		q.Consequences = append(q.Consequences, words.Text("It gives up its {delve}."))
	}
	q.Consequences = append(q.Consequences, "Your keys and feats stay. Nobody else can take the name "+nameHeld+".")
	return q
}

func (s *Session) deleteAccount(ctx context.Context, owned []store.Profile, r wire.DeleteAccount) (wire.Reply, error) {
	id := s.account()
	if id == 0 {
		return nil, errNoAccount
	}
	if !r.Confirmed {
		return questionOfErasing(s.hub.Words(), owned), nil
	}
	s.leaveWorld()
	opened := s.access.Swap(nil) // so that the news of it passes this session by, and a failure can be told
	farewell := &wire.Farewell{Reason: "Your account has been deleted."}
	if err := s.hub.cfg.People.Erase(ctx, id, farewell); err != nil {
		s.access.Store(opened)
		return nil, s.failedFarewell(err)
	}
	s.hub.logActivity("account deleted", "account", id)
	s.updates.End(farewell)
	return farewell, nil
}

func questionOfErasing(words *wire.Vocabulary, owned []store.Profile) wire.Question {
	var goes []string
	for _, p := range owned {
		goes = append(goes, p.Name)
	}
	goes = append(goes, "your keys and codes")
	return wire.Question{Text: "Delete your account?", Consequences: []string{
		"This deletes " + strings.Join(goes, ", ") + words.Text(", and all your goods, mail, {delves} and recordings. It cannot be undone."),
		"Nobody else can take your names " + nameHeld + ". A mute, or today's try at the daily, still counts.",
	}}
}

// failedFarewell ends a link that left the world for a deletion that was not made.
func (s *Session) failedFarewell(err error) *wire.Farewell {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return &wire.Farewell{Reason: refusal.Reason}
	}
	s.hub.logFailure("a deletion", err)
	return &wire.Farewell{Reason: "The server cannot delete that just now. Please connect and try again."}
}

func (s *Session) export(ctx context.Context, code string) (wire.Reply, error) {
	id, cfg := s.account(), s.hub.cfg
	if code != "" {
		var err error
		id, err = cfg.Accounts.Identify(ctx, account.Claim{Typed: code, From: s.identity.Addr, Admit: s.mayOpen})
		if err := cmp.Or(err, s.admin.Admit(ctx, s.account())); err != nil { // which makes the link its own account's again
			return nil, err
		}
	}
	switch {
	case id == 0:
		return nil, errNothingToExport
	case s.hub.exports.Wait(s.identity.Addr, time.Now()) > 0:
		return nil, errExportingTooFast
	}
	s.hub.exports.Spend(s.identity.Addr, time.Now())
	s.hub.logActivity("account exported", "account", id, "addr", s.identity.Addr)
	return cfg.People.Export(ctx, id)
}
