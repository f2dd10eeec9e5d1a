package realm

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const secretSetting = "daily secret"

// day is a UTC day, as in 2026-12-31. Days compare as their texts do.
type day string

func dayOf(t time.Time) day { return day(t.UTC().Format(time.DateOnly)) }

func (s *Service) today() day { return dayOf(s.cfg.Now()) }

func (s *Service) yesterday() day { return dayOf(s.cfg.Now().Add(-24 * time.Hour)) }

// closes is when the last of a day's runs must have ended.
func (d day) closes() time.Time {
	start, _ := time.Parse(time.DateOnly, string(d)) // one that is no day closed long ago
	return start.Add(24*time.Hour + store.DailyOvertime)
}

// LastClosedDay is the latest day whose board can no longer change, as in 2026-12-31.
func (s *Service) LastClosedDay() string {
	return string(dayOf(s.cfg.Now().Add(-24*time.Hour - store.DailyOvertime)))
}

// isSecret reports whether the runs of a day, which may be empty, can still be spoiled.
func (s *Service) isSecret(d day) bool { return d != "" && s.cfg.Now().Before(d.closes()) }

// seedOf is a day's seed. It comes from a secret of the world's that is shown to nobody,
// so neither the world's seed nor any number of earlier days gives it away.
func (s *Service) seedOf(ctx context.Context, d day) (string, error) {
	secret := s.secret.Load()
	if secret == nil {
		kept, err := s.cfg.Store.SetOnce(ctx, secretSetting, rand.Text())
		if err != nil {
			return "", err
		}
		secret = &kept
		s.secret.Store(secret)
	}
	mac := hmac.New(sha256.New, []byte(*secret))
	mac.Write([]byte(d))
	return spelling.EncodeToString(mac.Sum(nil))[:dailySeedLength], nil
}

// Daily describes today's run to an account, which is zero for a stranger. It is nil
// if the pack has no runs.
func (s *Service) Daily(ctx context.Context, account store.AccountID) (*wire.Daily, error) {
	pack, today := s.cfg.Pack(), s.today()
	if !pack.HasDelves() {
		return nil, nil
	}
	seed, err := s.seedOf(ctx, today)
	if err != nil {
		return nil, err
	}
	daily := &wire.Daily{Date: string(today)}
	daily.Calling, daily.Omen = pack.DailyTerms(seedNumber(seed))
	best, err := s.cfg.Store.Board(ctx, store.Board{Kind: wire.DayBoard, Day: daily.Date}, 1)
	if err != nil {
		return nil, err
	}
	if len(best) > 0 {
		daily.Leader = new(s.public(best[0].Run))
	}
	if account == 0 {
		return daily, nil
	}
	try, err := s.cfg.Store.Try(ctx, account, daily.Date)
	daily.Tried = try.Run
	if err == nil && try.Run == "" {
		try, err = s.cfg.Store.Try(ctx, account, string(s.yesterday()))
	}
	daily.Streak = try.Streak
	return daily, err
}

// public is a run as anyone may know it.
func (s *Service) public(run wire.RunSummary) wire.RunSummary {
	if s.isSecret(day(run.Daily)) {
		run.Seed = ""
	}
	return run
}

func (s *Service) spoiler() *wire.Refusal {
	return missing(wire.RefusedHidden, "%s", s.words().Text("That is the daily {delve}, which is shown only to those who have had their try, until its day is over."))
}

// spoils reports whether seeing a run of a day, which may be empty, would help an account
// with its own try. A try that is under way has yet to be had.
func (s *Service) spoils(ctx context.Context, account store.AccountID, id wire.RunID, d day) (bool, error) {
	if !s.isSecret(d) {
		return false, nil
	}
	try, err := s.cfg.Store.Try(ctx, account, string(d))
	return spoiledBy(try, id), err
}

func spoiledBy(try store.Try, id wire.RunID) bool { return !try.Over && try.Run != id }

// Spoilers returns a function that says why an account may not watch a run, if so. That
// goes by the tries that it has had by now, and never waits.
func (s *Service) Spoilers(ctx context.Context, account store.AccountID) (func(*wire.RunState) string, error) {
	tries := map[day]store.Try{}
	for _, d := range []day{s.yesterday(), s.today()} {
		try, err := s.cfg.Store.Try(ctx, account, string(d))
		if err != nil {
			return nil, err
		}
		tries[d] = try
	}
	return func(run *wire.RunState) string {
		if d := day(run.Daily); s.isSecret(d) && spoiledBy(tries[d], run.ID) {
			return s.spoiler().Reason
		}
		return ""
	}, nil
}

// MaySee returns the id of the run that was typed, or a refusal unless there is such a
// run and an account may see what happened in it.
func (s *Service) MaySee(ctx context.Context, account store.AccountID, typed wire.RunID) (wire.RunID, error) {
	report, err := s.find(ctx, typed)
	if err != nil {
		return "", err
	}
	spoils, err := s.spoils(ctx, account, report.ID, day(report.Daily))
	if err == nil && spoils {
		return "", s.spoiler()
	}
	return report.ID, err
}
