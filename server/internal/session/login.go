package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

var (
	errPlaying  = &wire.Refusal{Reason: "You are already playing."}
	errStranger = &wire.Refusal{Reason: "You have no character yet."}
)

// access is the account that a session has opened.
type access struct {
	account account.ID
	keyed   bool // whether the session's key opens it
}

// account returns the session's account, or zero for a stranger.
func (s *Session) account() account.ID {
	if a := s.access.Load(); a != nil {
		return a.account
	}
	return 0
}

// characters lists the account's characters. It asks after a stranger's key each
// time, because another terminal may have made it known. Every way into the
// world leads through here, so this is where a ban or maintenance is met.
func (s *Session) characters(ctx context.Context) (owned []store.Profile, full bool, err error) {
	if s.account() == 0 {
		id, err := s.hub.cfg.Accounts.ByKey(ctx, s.identity.Key)
		if err != nil {
			return nil, false, err
		}
		if id != 0 {
			s.access.Store(&access{account: id, keyed: true})
		}
	}
	if err := s.visitor.Admit(ctx, s.account()); err != nil {
		return nil, false, err
	}
	return s.hub.cfg.Accounts.Characters(ctx, s.account())
}

func named(owned []store.Profile, name string) (store.Profile, bool) {
	i := slices.IndexFunc(owned, func(p store.Profile) bool { return strings.EqualFold(p.Name, name) })
	if i < 0 {
		return store.Profile{}, false
	}
	return owned[i], true
}

func (s *Session) greet(ctx context.Context) (wire.Greeting, error) {
	cfg := s.hub.cfg
	owned, full, err := s.characters(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	pack := cfg.World.Pack()
	g := wire.Greeting{Title: pack.Title(), Tagline: pack.Tagline(), HasKey: s.identity.Key != "", Full: full}
	for _, p := range owned {
		g.Characters = append(g.Characters, wire.Profile{Name: p.Name, Depth: p.Depth, Level: p.Level, Online: p.Online})
	}
	if g.Online, err = cfg.Store.CountOnline(ctx); err != nil {
		return wire.Greeting{}, err
	}
	if g.Settings, err = s.settings(ctx); err != nil {
		return wire.Greeting{}, err
	}
	if p, ok := named(owned, s.identity.User); ok {
		g.Named = p.Name
		return g, nil
	}
	verdict, err := cfg.Accounts.Vet(ctx, s.identity.User)
	g.Suggested, g.Note, g.Claimed = verdict.Free, verdict.Reason, verdict.Taken && len(owned) == 0
	if s.identity.User == "" { // nothing was asked for, so nothing is wrong with it
		g.Note = ""
	}
	return g, err
}

func (s *Session) create(ctx context.Context, name string) error {
	if s.playing() {
		return errPlaying
	}
	owned, _, err := s.characters(ctx)
	if err != nil {
		return err
	}
	// A second try, after the first made the character and then failed to enter.
	if p, ok := named(owned, name); ok {
		return s.enter(ctx, p)
	}
	if wait := s.hub.cfg.Newcomers.Wait(s.identity.Addr, time.Now()); wait > 0 {
		return &wire.Refusal{Reason: "Too many new characters from your address. Try again in " + inWords(wait+time.Second) + "."}
	}
	made, err := s.hub.cfg.Accounts.Create(ctx, s.account(), s.identity.Key, name)
	if err != nil {
		return err
	}
	s.hub.cfg.Newcomers.Spend(s.identity.Addr, time.Now())
	s.hub.note("character made", "name", made.Name, "account", made.Account, "addr", s.identity.Addr)
	s.access.CompareAndSwap(nil, &access{account: made.Account, keyed: s.identity.Key != ""})
	return s.enter(ctx, made)
}

func (s *Session) play(ctx context.Context, name string) error {
	if s.playing() {
		return errPlaying
	}
	owned, _, err := s.characters(ctx)
	if err != nil {
		return err
	}
	p, ok := named(owned, name)
	if !ok {
		return &wire.Refusal{Reason: "You have no character of that name."}
	}
	if s.access.Load().keyed {
		if err := s.hub.cfg.Store.MarkKeyUsed(ctx, s.identity.Key); err != nil { // no reason to keep anyone out
			s.hub.fault("noting a key's use", err)
		}
	}
	return s.enter(ctx, p)
}

func (s *Session) enter(ctx context.Context, p store.Profile) error {
	if err := s.visitor.Admit(ctx, p.Account); err != nil { // the account may be new
		return err
	}
	keyed := s.access.Load().keyed
	if !keyed {
		// A code is a guest's only way back, so it is stored while the store works.
		if _, err := s.issueCode(ctx); err != nil {
			return err
		}
	}
	if err := s.appear(ctx, p); err != nil {
		return err
	}
	if !keyed {
		s.tell("You are a guest. Type /code to see the code that brings you back.")
	}
	if online, err := s.hub.cfg.Store.CountOnline(ctx); err == nil { // or the next census says
		s.count(online)
		s.mail.remind()
	}
	return nil
}

func (s *Session) leave(ctx context.Context) *wire.Farewell {
	s.line.Part(true)
	s.vanish()
	return s.withCode(ctx, &wire.Farewell{Reason: "You climb back to the daylight. Come again to " + s.hub.Title() + "!"})
}
