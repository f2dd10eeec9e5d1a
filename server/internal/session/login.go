package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

var (
	errPlaying   = &wire.Refusal{Code: wire.RefusedAlready, Reason: "You are already playing."}
	errNoAccount = &wire.Refusal{Code: wire.RefusedNoAccount, Reason: "You have no character yet."}
)

// access is the account that a session has opened.
type access struct {
	account account.ID
	keyed   bool       // whether the session's key opens it
	former  account.ID // another that the session opened before, which Merge would take in
}

// besides returns the latest account that a has opened other than id, or zero.
func (a *access) besides(id account.ID) account.ID {
	switch {
	case a == nil:
		return 0
	case a.account != id:
		return a.account
	}
	return a.former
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
			s.noteKeyUse(ctx)
		}
	}
	if err := s.admin.Admit(ctx, s.account()); err != nil {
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

func profiles(owned []store.Profile) (all []wire.Profile) {
	for _, p := range owned {
		profile := wire.Profile{Name: p.Name, Branch: p.Branch, Depth: p.Depth, Level: p.Level, Online: p.Online}
		if !p.RunOver {
			profile.Run = p.Run
		}
		all = append(all, profile)
	}
	return all
}

func (s *Session) greet(ctx context.Context) (wire.Greeting, error) {
	cfg := s.hub.cfg
	owned, full, err := s.characters(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	pack := cfg.World.Pack()
	g := wire.Greeting{Title: pack.Title(), Tagline: pack.Tagline(), Picture: pack.Picture(), Words: pack.Words(), HasKey: s.identity.Key != "", Full: full}
	g.UnusableKey = s.identity.UnusableKey
	err = s.ticket.Check(ctx, s.account())
	if refusal, out := asOutsider(err); out {
		g.Private, g.Full = refusal.Reason, false
		return g, nil
	}
	if err != nil {
		return wire.Greeting{}, err
	}
	bulletins, err := cfg.Store.Bulletins().Rules(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	g.Characters, g.Motd, g.HasRules = profiles(owned), bulletins.Motd, len(bulletins.Rules) > 0
	g.Commands = cfg.Social.Commands()
	g.Merge, err = s.mergeOffer(ctx, owned)
	if err != nil {
		return wire.Greeting{}, err
	}
	g.Revoked, err = s.keyRevoked(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	g.Online, err = cfg.Store.CountOnline(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	g.Settings, err = s.settings(ctx)
	if err != nil {
		return wire.Greeting{}, err
	}
	g.Daily, err = cfg.Runs.Daily(ctx, s.account())
	if err != nil {
		return wire.Greeting{}, err
	}
	if p, ok := named(owned, s.identity.User); ok {
		g.Named = p.Name
		return g, nil
	}
	verdict, err := cfg.Accounts.CheckName(ctx, s.account(), s.identity.Key, s.identity.User)
	g.Suggested, g.Note, g.Claimed = verdict.Free, verdict.Reason, verdict.Taken && len(owned) == 0
	if s.identity.User == "" || g.Revoked { // the name is not what is wrong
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
	p, ok := named(owned, name) // as on a second try, after the first made it and then failed to enter
	if !ok {
		p, err = s.makeCharacter(ctx, name)
		if err != nil {
			return err
		}
	}
	return s.resume(ctx, p)
}

func (s *Session) makeCharacter(ctx context.Context, name string) (store.Profile, error) {
	if wait := s.hub.cfg.CharacterQuota.Wait(s.identity.Addr, time.Now()); wait > 0 {
		return store.Profile{}, &wire.Refusal{Code: wire.RefusedTooFast, Reason: "Too many new characters from your address. Try again in " + inWords(wait+time.Second) + "."}
	}
	made, err := s.hub.cfg.Accounts.Create(ctx, s.account(), s.identity.Key, name)
	if err != nil {
		return made, s.explainRevoked(ctx, err)
	}
	s.hub.cfg.CharacterQuota.Spend(s.identity.Addr, time.Now())
	s.hub.logActivity("character made", "name", made.Name, "account", made.Account, "addr", s.identity.Addr)
	if s.account() == 0 {
		s.access.Store(&access{account: made.Account, keyed: s.identity.Key != ""})
		s.noteKeyUse(ctx)
	}
	return made, s.checkNewAccount(ctx)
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
		return s.explainRevoked(ctx, errNoSuchCharacter)
	}
	return s.resume(ctx, p)
}

func (s *Session) enter(ctx context.Context, p store.Profile) error {
	if err := s.admin.Admit(ctx, p.Account); err != nil { // the account may be new
		return err
	}
	keyed := s.access.Load().keyed
	if !keyed {
		// A code is a guest's only way back, so it is stored while the store works.
		if _, err := s.issueCode(ctx); err != nil {
			return err
		}
		s.reminder.start()
	}
	if err := s.openPresence(ctx, p); err != nil {
		return err
	}
	if publish := s.hub.cfg.Events; publish != nil {
		publish(hook.Joined{Player: s.presence.Load().Player()})
	}
	if !keyed && s.identity.Key != "" {
		s.tell(s.keyName() + " opens other characters, so it was not linked.")
	}
	if !keyed {
		s.tell("You are a guest. Type /code to see the code that brings you back.")
	}
	if online, err := s.hub.cfg.Store.CountOnline(ctx); err == nil { // or the next census says
		s.count(online)
		s.updates.wakeIfPending()
	}
	return nil
}

func (s *Session) leave(ctx context.Context) *wire.Farewell {
	reason := s.hub.Words().Text("You climb back to the {daylight}. Come again to ") + s.hub.Title() + "!"
	if view := s.updates.Newest(); s.playing() && view != nil && view.Run != nil && !view.Run.Over {
		reason = s.hub.Words().Text("Your {delve} waits for you. Come again to ") + s.hub.Title() + "!"
	}
	s.leaveWorld()
	return s.withCode(ctx, &wire.Farewell{Reason: reason})
}

func (s *Session) leaveWorld() {
	s.conn.Leave(true)
	s.closePresence()
}
