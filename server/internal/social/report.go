package social

import (
	"context"
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/store"
)

// How many lines go with a report. They are counted apart, so that other people's talk
// pushes out none of the accused's.
const accusedLines, contextLines = 20, 15

// Report tells the moderators of a player, with the chat that this one has lately been sent. One
// who is muted may report only someone whom they have heard, so a mute leaves nobody defenceless.
func (p *Presence) Report(ctx context.Context, r wire.FileReport, muted bool) (wire.ReportFiled, error) {
	if err := p.spend(ordering); err != nil {
		return wire.ReportFiled{}, err
	}
	accused, err := p.findAccused(ctx, r.Name)
	if err != nil {
		return wire.ReportFiled{}, err
	}
	if accused.Account == p.self.Account {
		return wire.ReportFiled{}, refuse(wire.RefusedYourself, "%s is one of your own characters.", accused.Name)
	}
	reason, err := cleanLine(r.Reason, "Give a reason, so that a moderator knows what to look for.")
	if err != nil {
		return wire.ReportFiled{}, err
	}
	lines, err := p.evidence(ctx, accused.Account)
	if err != nil {
		return wire.ReportFiled{}, err
	}
	if muted && !slices.ContainsFunc(lines, func(l store.ReportLine) bool { return l.Account == accused.Account }) {
		return wire.ReportFiled{}, refuse(wire.RefusedMuted, "While you are muted, you can report only someone whose words you have just received.")
	}
	reporter := store.Person{ID: p.self.ID, Account: p.self.Account}
	id, err := p.store.Reports().File(ctx, store.NewReport{Reporter: reporter, Accused: accused, Reason: reason, Lines: lines})
	switch {
	case errors.Is(err, store.ErrReportedAlready):
		err = refuse(wire.RefusedAlready, "You have just reported that player, and the report still waits for a moderator.")
	case errors.Is(err, store.ErrReportingTooMuch):
		err = refuse(wire.RefusedLimitReached, "You may file %d reports in an hour, and have %d waiting. Please try again later.", store.MaxReportsAnHour, store.MaxOpenReportsEach)
	case errors.Is(err, store.ErrReportsFull):
		err = refuse(wire.RefusedLimitReached, "The moderators' queue is full. Please try again later; /ignore works meanwhile.")
	}
	return wire.ReportFiled{ID: id, Name: accused.Name, Lines: len(lines)}, err
}

// evidence picks from the transcript the latest lines of the accused, under any of their
// names, and the latest of the rest. Whispers with anyone else stay private.
func (p *Presence) evidence(ctx context.Context, accused store.AccountID) (lines []store.ReportLine, err error) {
	accounts := map[string]store.AccountID{p.self.Name: p.self.Account}
	accountOf := func(name string) store.AccountID {
		if _, known := accounts[name]; !known && name != "" && err == nil {
			accounts[name], err = p.speakerAccount(ctx, name)
		}
		return accounts[name]
	}
	left := map[bool]int{true: accusedLines, false: contextLines}
	for _, heard := range slices.Backward(p.service.transcripts.of(p.self.ID)) {
		speaker := accountOf(heard.From)
		byAccused := speaker == accused
		private := heard.Channel == wire.Whisper && !byAccused && accountOf(heard.To) != accused
		if speaker == 0 || private || left[byAccused] == 0 {
			continue
		}
		left[byAccused]--
		lines = append(lines, store.ReportLine{Heard: heard.at, Channel: heard.Channel, Account: speaker, Speaker: heard.From, Text: heard.Text})
	}
	slices.Reverse(lines)
	return lines, err
}

// speakerAccount is zero for someone who is no more.
func (p *Presence) speakerAccount(ctx context.Context, name string) (store.AccountID, error) {
	person, err := p.store.FindCharacter(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		person, err = account.FormerBearer(ctx, p.store, name)
	}
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	}
	return person.Account, err
}

// findAccused also knows a name that has just been given up, by a rename or a deletion. It
// returns the name as it was typed then, so that a report reveals no new one.
func (p *Presence) findAccused(ctx context.Context, name string) (store.Person, error) {
	person, err := p.findOther(ctx, name)
	if err == nil || person.ID != 0 {
		return person, err
	}
	name = sanitize(name, maxNameShown)
	former, errFormer := account.FormerBearer(ctx, p.store, name)
	if errFormer != nil {
		return person, err
	}
	former.Name = name
	return former, nil
}
