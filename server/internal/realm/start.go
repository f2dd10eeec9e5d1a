package realm

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// UnderWay refuses what must wait for the end of a character's run.
func (s *Service) UnderWay() error {
	return s.words().Refusal(wire.RefusedInRun, "You have {a delve} under way. Finish it, or give it up, first.")
}

// explain words the store's reasons.
func (s *Service) explain(err error) error {
	switch words := s.words(); {
	case errors.Is(err, store.ErrRunUnderWay):
		return s.UnderWay()
	case errors.Is(err, store.ErrTryUnderWay):
		return words.Refusal(wire.RefusedInRun, "Your try at the daily {delve} goes on, with another of your characters or a party that you left. It must end first.")
	case errors.Is(err, store.ErrNoRunToJoin):
		return words.Refusal(wire.RefusedNoSuchThing, "Nobody in your party has {a delve} to join. One is open only until its first {floor} is left.")
	case errors.Is(err, store.ErrMixedTries):
		return words.Refusal(wire.RefusedInvalid, "A party goes into the daily {delve} either all for the first time, or all for practice.")
	}
	return err
}

// Delves is what an account can choose from. Who is the character that it is playing, or zero.
func (s *Service) Delves(ctx context.Context, account store.AccountID, who wire.CharacterID) (wire.Delves, error) {
	daily, err := s.Daily(ctx, account)
	if err != nil {
		return wire.Delves{}, err
	}
	if daily == nil {
		return wire.Delves{}, s.noDelves()
	}
	offer, err := s.offer(ctx, s.cfg.Pack(), account)
	offer.Daily = *daily
	if err != nil || who == 0 {
		return offer, err
	}
	id, err := s.cfg.Store.JoinableRun(ctx, who)
	if errors.Is(err, store.ErrNoRunToJoin) {
		return offer, nil
	}
	if err != nil {
		return offer, err
	}
	report, err := s.find(ctx, id)
	offer.Joinable = &report.RunSummary
	return offer, err
}

func (s *Service) offer(ctx context.Context, pack *game.Pack, account store.AccountID) (wire.Delves, error) {
	progress, err := s.cfg.Store.Progress(ctx, account)
	offer := pack.Delves(progress.Feats)
	offer.Rank = min(progress.Rank, max(1, len(offer.Ranks)))
	return offer, err
}

// Entry is a way into a run, checked and yet to be taken.
type Entry struct {
	service *Service
	pack    *game.Pack
	run     *game.Run
	recruit game.Recruit
	found   *store.NewRun // nil to join
}

// Prepare checks what an account asks for, and changes nothing. Who is its character,
// and may be zero for one that is yet to be made.
func (s *Service) Prepare(ctx context.Context, account store.AccountID, who wire.CharacterID, ask wire.StartRun) (*Entry, error) {
	pack := s.cfg.Pack()
	if !pack.HasDelves() {
		return nil, s.noDelves()
	}
	offer, err := s.offer(ctx, pack, account)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(checkOpen("kit", offer.Kits, ask.Kit), checkOpen("title", offer.Titles, ask.Title)); err != nil {
		return nil, err
	}
	e := &Entry{service: s, pack: pack, recruit: game.Recruit{Calling: ask.Calling, Kit: ask.Kit, Title: ask.Title}}
	switch {
	case ask.Join:
		err = e.join(ctx, who)
	case ask.Daily:
		err = e.foundDaily(ctx, account, ask)
	default:
		err = e.foundFree(ask, offer.Rank)
	}
	if err == nil {
		_, err = pack.NewDelver(e.run, e.recruit)
	}
	return e, s.explain(err)
}

func checkOpen(what string, all []wire.Unlock, id string) error {
	switch i := slices.IndexFunc(all, func(u wire.Unlock) bool { return u.ID == id }); {
	case id == "":
	case i < 0:
		return refuse(wire.RefusedNoSuchThing, "There is no such %s.", what)
	case !all[i].Open:
		return refuse(wire.RefusedNotEarned, "The %s %s takes the feat %s.", what, all[i].Name, all[i].Feat)
	}
	return nil
}

func (e *Entry) foundFree(ask wire.StartRun, openRank int) (err error) {
	terms := game.RunTerms{Code: NewSeed(), Chosen: ask.Seed != "", Rank: cmp.Or(ask.Rank, 1)}
	if terms.Rank < 1 || terms.Rank > openRank {
		return refuse(wire.RefusedNotEarned, "The highest rank open to you is %d. A win opens the next.", openRank)
	}
	if ask.Seed != "" {
		terms.Code, err = parseSeed(ask.Seed)
		if err != nil {
			return err
		}
	}
	terms.Seed = seedNumber(terms.Code)
	return e.foundOn(terms, store.NewRun{Joinable: ask.Party, Summary: wire.RunSummary{Seed: terms.Code, Counts: ask.Seed == ""}})
}

func (e *Entry) foundDaily(ctx context.Context, account store.AccountID, ask wire.StartRun) error {
	today := e.service.today()
	try, err := e.service.cfg.Store.Try(ctx, account, string(today))
	if err != nil {
		return err
	}
	if try.Run != "" && !try.Over {
		return store.ErrTryUnderWay
	}
	seed, err := e.service.seedOf(ctx, today)
	if err != nil {
		return err
	}
	terms := game.RunTerms{Seed: seedNumber(seed), Daily: string(today), Rank: 1}
	terms.Omen = e.takeDailyTerms(seed)
	return e.foundOn(terms, store.NewRun{Joinable: ask.Party, Deadline: today.closes(), Summary: wire.RunSummary{Seed: seed, Counts: true}})
}

// takeDailyTerms gives the recruit what everybody has on a day, and returns that day's omen.
func (e *Entry) takeDailyTerms(seed string) (omen string) {
	calling, named := e.pack.DailyTerms(seedNumber(seed))
	e.recruit.Calling, e.recruit.Kit = calling.ID, ""
	return named.ID
}

func (e *Entry) foundOn(terms game.RunTerms, n store.NewRun) error {
	terms.ID = newID()
	run, err := e.pack.NewRun(terms)
	n.Run = &run
	n.Summary.ID, n.Summary.Daily, n.Summary.Rank, n.Summary.Depth = terms.ID, terms.Daily, terms.Rank, run.Depth
	e.run, e.found = &run, &n
	return err
}

func (e *Entry) join(ctx context.Context, who wire.CharacterID) error {
	db := e.service.cfg.Store
	id, err := db.JoinableRun(ctx, who)
	if err != nil {
		return err
	}
	report, err := db.RunReport(ctx, id)
	if err != nil {
		return err
	}
	if report.Daily != "" {
		e.takeDailyTerms(report.Seed)
	}
	e.run, err = db.RunState(ctx, id)
	return err
}

// Take sends a character into the run. The error is store.ErrInWorld while a zone
// holds it, and Take may then be tried again.
func (e *Entry) Take(ctx context.Context, who wire.CharacterID, name string) error {
	e.recruit.ID, e.recruit.Name = who, name
	delver, err := e.pack.NewDelver(e.run, e.recruit)
	if err != nil {
		return err
	}
	db := e.service.cfg.Store
	if e.found == nil {
		return e.service.explain(db.JoinRun(ctx, e.run.ID, delver))
	}
	e.found.Founder = delver
	return e.service.explain(db.StartRun(ctx, *e.found))
}

// Leave sends a character whose run is over back to the campaign. Its errors are those of Take.
func (s *Service) Leave(ctx context.Context, who wire.CharacterID) error {
	return s.explain(s.cfg.Store.LeaveRun(ctx, who))
}
