package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const wandaKey = "SHA256:desk-of-hers"

// acquaintances is two people with a history: a party, delves alone and together, mail,
// deaths, an ignore and a mute.
type acquaintances struct {
	wanda, bob Profile
	together   Batch // the next save of a run that they are both in
}

func (f *fixture) createWithKey(key, name string) Profile {
	f.Helper()
	made, err := f.s.CreateCharacter(f.ctx, NewCharacter{Key: key, Name: name, Skeleton: strings.ToLower(name)})
	f.ok(err)
	return made
}

// delveTogether is delve for a founder and a member of their party.
func (f *fixture) delveTogether(founder, other Profile, id wire.RunID) Batch {
	f.Helper()
	batch := f.delve(founder, id, "")
	recruit := f.newRun(other, id, "").Founder
	f.ok(f.s.JoinRun(f.ctx, id, recruit))
	batch.Run.Members = append(batch.Run.Members, game.RunMember{ID: other.ID, Start: recruit})
	f.ok(f.s.Commit(f.ctx, batch))
	return batch
}

func (f *fixture) acquaint() (a acquaintances) {
	f.Helper()
	a.wanda, a.bob = f.createWithKey(wandaKey, "Wanda"), f.createWithKey("SHA256:his-laptop", "Bob")
	wanda, bob := f.enter(a.wanda.ID, hall), f.enter(a.bob.ID, hall)
	wanda.Character.Items, bob.Character.Items = []game.Item{{ID: 1, Kind: "sword"}}, []game.Item{{ID: 2, Kind: "lute"}}
	wanda.Release, bob.Release = true, true
	f.ok(f.s.Commit(f.ctx, Batch{
		Lease: f.claim(hall), Saves: []Save{wanda, bob}, Deaths: []wire.Obituary{{Name: "Wanda"}, {Name: "Bob"}},
		Letters: []game.Letter{{To: a.wanda.ID, Item: game.Item{ID: 3, Kind: "ring"}}},
	}))
	f.ok(f.s.Parties().Invite(f.ctx, a.wanda.ID, a.bob.ID))
	f.ok(failure(f.s.Parties().Accept(f.ctx, a.bob.ID, a.wanda.ID)))
	f.finish(a.wanda, "alone", "")
	f.finish(a.wanda, "daily", someDay)
	ended := f.delveTogether(a.wanda, a.bob, "ended")
	ended.Run = ended.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, ended))
	a.together = f.delveTogether(a.wanda, a.bob, "together")
	f.ok(errors.Join(
		f.s.Recordings().Append(f.ctx, []Chunk{{Run: "ended", Member: a.wanda.ID, Data: []byte("hers")}, {Run: "ended", Member: a.bob.ID, Data: []byte("his")}}),
		f.s.Codes().Add(f.ctx, a.wanda.Account, "hash-of-a-code"),
		f.s.Ignore(f.ctx, a.bob.Account, a.wanda.ID),
		f.s.Sanctions().Add(f.ctx, &Sanction{Penalty: Mute, Scope: OfAccount, Subject: fmt.Sprint(a.wanda.Account), Target: "Wanda", By: "the-moderator"}),
		f.s.Notices().Add(f.ctx, Notice{To: a.bob.ID, About: a.wanda.ID, Text: "{name} waves."}),
	))
	return a
}

// finishEdits stands in for the service that rewrites recordings, and returns what it was asked.
func (f *fixture) finishEdits() (asked []string) {
	f.Helper()
	for {
		edit, err := f.s.RecordingEdits().Next(f.ctx, time.Now().Add(time.Hour))
		if errors.Is(err, ErrNotFound) {
			return asked
		}
		f.ok(err)
		f.ok(f.s.RecordingEdits().Done(f.ctx, edit))
		asked = append(asked, fmt.Sprint(edit.Run, " ", edit.Old, " ", edit.New))
	}
}

func (f *fixture) rename(who Profile, name string, byStaff bool) error {
	return failure(f.s.People().Rename(f.ctx, Renaming{ID: who.ID, Name: name, Skeleton: strings.ToLower(name), ByStaff: byStaff}))
}

func (f *fixture) namesIn(run wire.RunID) []string {
	f.Helper()
	report, err := f.s.RunReport(f.ctx, run)
	f.ok(err)
	return report.Names
}

func exportsAreWhole(f fixture) {
	a := f.acquaint()
	const secretSeed = "secret-seed"
	f.ok(f.s.writer.exec(f.ctx, `UPDATE runs SET seed = $1, summary = replace(summary, '"Rank"', $2) WHERE id = 'daily'`,
		secretSeed, `"Seed":"`+secretSeed+`","Rank"`))
	text, err := f.s.People().Export(f.ctx, a.wanda.Account)
	f.ok(err)
	var export struct {
		Accounts   []struct{ Watchable bool }
		Characters []struct {
			Record   game.Character
			PlayedAt time.Time `json:"played_at"`
		}
		Items, Obituaries, Recordings, Sanctions []struct{}
		Runs                                     []struct{ Summary wire.RunSummary }
	}
	f.ok(json.Unmarshal(text, &export))
	equal(f, "the account and its record", fmt.Sprint(export.Accounts, export.Characters[0].Record.Name), "[{true}]Wanda")
	equal(f, "items, deaths, recordings, sanctions and runs",
		[]int{len(export.Items), len(export.Obituaries), len(export.Recordings), len(export.Sanctions), len(export.Runs)}, []int{2, 1, 1, 1, 4})
	equal(f, "whether it has her key", strings.Contains(string(text), wandaKey), true)
	for _, secret := range []string{"hash-of-a-code", secretSeed, "his-laptop", "lute", "the-moderator"} {
		equal(f, "whether it has "+secret, strings.Contains(string(text), secret), false)
	}
	f.is(failure(f.s.People().Export(f.ctx, 999)), ErrNotFound)
}

func renamesReachEverything(f fixture) {
	a := f.acquaint()
	f.is(f.rename(a.wanda, "bob", false), ErrNameTaken)
	f.ok(f.rename(a.wanda, "Eve", false))
	equal(f, "the first edit of recordings", f.finishEdits()[0], "ended Wanda Eve")
	equal(f, "where the old name is", f.traces("Wanda"), []string{"former_names"})
	equal(f, "a run's names", f.namesIn("ended"), []string{"Eve", "Bob"})
	privacy, err := f.s.Privacy(f.ctx, a.bob.Account)
	f.ok(err)
	equal(f, "whom he ignores", [][]string{privacy.Ignored, privacy.Aliases}, [][]string{{"Eve"}, {"Wanda"}})

	f.is(f.rename(a.bob, "WANDA", false), ErrNameHeld)
	f.is(failure(f.s.CreateCharacter(f.ctx, NewCharacter{Name: "Wanda", Skeleton: "wanda"})), ErrNameHeld)
	_, tooSoon := errors.AsType[RenamedLately](f.rename(a.wanda, "Zoe", false))
	equal(f, "whether a second rename is too soon", tooSoon, true)
	f.create(a.wanda.Account, "Wanda")

	f.ok(f.rename(a.wanda, "Polite", true))
	f.is(failure(f.s.CreateCharacter(f.ctx, NewCharacter{Account: a.wanda.Account, Name: "Eve", Skeleton: "eve"})), ErrNameHeld)
	bearer, err := f.s.People().FormerBearer(f.ctx, "eve")
	f.ok(err)
	equal(f, "who was Eve", bearer, Person{ID: a.wanda.ID, Account: a.wanda.Account, Name: "Polite"})
	f.ok(f.rename(a.wanda, "Eve", true))
}

func erasingLeavesNoTrace(f fixture) {
	a := f.acquaint()
	alt := f.enter(f.create(a.wanda.Account, "Wandalt").ID, hall)
	letter := posting(7, a.wanda.ID, a.bob.ID)
	letter.Item.Kind, letter.Note = "rose", "with love from Wanda"
	f.post(f.claim(cellar), letter)
	f.ok(f.s.Friends().Ask(f.ctx, a.wanda.ID, a.bob.ID))
	f.ok(f.s.Friends().Ask(f.ctx, a.bob.ID, a.wanda.ID))
	reported, err := f.report(a.bob, a.wanda)
	f.ok(err)
	f.ok(f.s.Reports().Close(f.ctx, reported, Closing{Notice: "Thank you."}))
	before := f.traces("Wanda")
	f.is(failure(f.s.People().Erase(f.ctx, a.wanda.Account)), ErrInWorld)
	equal(f, "her traces after a refusal", f.traces("Wanda"), before)
	alt.Release = true
	f.ok(f.commit(f.claim(hall), alt))

	f.ok(failure(f.s.People().Erase(f.ctx, a.wanda.Account)))
	equal(f, "the first edit of recordings", f.finishEdits()[0], "ended Wanda someone")
	for _, text := range []string{"Wanda", wandaKey, "hash-of-a-code", "sword"} {
		equal(f, "tables with "+text, f.traces(text), nil)
	}
	f.is(failure(f.s.RunReport(f.ctx, "alone")), ErrNotFound)

	equal(f, "where her gift is", f.traces("rose"), []string{"movements", "parcels"})
	equal(f, "their run", f.namesIn("ended"), []string{Nameless, "Bob"})
	for board, want := range map[Board]int{{Kind: wire.AllTimeBoard, Party: true}: 1, {Kind: wire.AllTimeBoard}: 0, {Kind: wire.StreakBoard}: 0} {
		entries, err := f.s.Board(f.ctx, board, 10)
		f.ok(err)
		equal(f, "entries on "+board.key(), len(entries), want)
	}
	equal(f, "his item, death and recording, and parties", []int{f.count("items"), f.count("obituaries"), int(f.recordedBytes()), f.count("parties")},
		[]int{1, 1, len("his"), 0})
}

func deletingShedsNothing(f fixture) {
	a := f.acquaint()
	stillHolds := func(who Profile) {
		f.Helper()
		mutes, err := f.s.Sanctions().On(f.ctx, Mute, fmt.Sprint(who.Account), "")
		f.ok(err)
		try, err := f.s.Try(f.ctx, who.Account, someDay)
		f.ok(err)
		privacy, err := f.s.Privacy(f.ctx, a.bob.Account)
		f.ok(err)
		equal(f, "mutes, the try, the ignore and its list", fmt.Sprint(len(mutes), try.Over, privacy.Ignores(who.Name), privacy.Ignored), "1 true true []")
	}
	f.ok(f.s.People().DeleteCharacter(f.ctx, a.wanda.ID))
	stillHolds(f.createWithKey(wandaKey, "Second"))

	f.ok(failure(f.s.People().Erase(f.ctx, a.wanda.Account)))
	for key, want := range map[string]bool{wandaKey: false, "": true} {
		held, err := f.s.People().NameHeld(f.ctx, "wanda", 0, key)
		f.ok(err)
		equal(f, "whether her name is kept from the key "+key, held, want)
	}
	back := f.createWithKey(wandaKey, "Wanda")
	stillHolds(back)

	f.ok(f.s.Unignore(f.ctx, a.bob.Account, back.ID))
	equal(f, "lasting ignores", f.count("lasting_ignores"), 0)
}

func staleNamesAreCorrected(f fixture) {
	a := f.acquaint()
	stale := a.together
	stale.Saves = nil
	f.ok(f.rename(a.bob, "Robert", false))
	f.ok(failure(f.s.People().Erase(f.ctx, a.wanda.Account)))
	f.finishEdits()

	f.ok(f.s.Commit(f.ctx, stale))
	state, err := f.s.RunState(f.ctx, "together")
	f.ok(err)
	equal(f, "who is gone", []bool{state.Members[0].Gone, state.Members[1].Gone}, []bool{true, false})
	stale.Run = stale.Run.Abandoned()
	f.ok(f.s.Commit(f.ctx, stale))
	equal(f, "the names in the result", f.namesIn("together"), []string{Nameless, "Robert"})
	equal(f, "tables with the old names", append(f.traces("Wanda"), f.traces("Bob")...), []string{"former_names"})
}

func anOpenReportOutlastsBothAccounts(f fixture) {
	wanda, bob := f.createWithKey(wandaKey, "Wanda"), f.create(0, "Bob")
	id, err := f.report(bob, wanda)
	f.ok(err)
	successor, err := f.s.People().Erase(f.ctx, wanda.Account)
	f.ok(err)
	f.ok(failure(f.s.People().Erase(f.ctx, bob.Account)))
	f.ok(failure(f.s.Sweep(f.ctx, time.Now().Add(time.Hour))))
	report, err := f.s.Reports().Find(f.ctx, id)
	f.ok(err)
	equal(f, "whom it is about, and its lines", []any{report.AccusedAccount, report.Accused, report.Lines}, []any{successor, "Wanda", 1})

	f.ok(f.s.AuditLog().Add(f.ctx, AuditEntry{Command: "kick Wanda", Outcome: "Kicked Wanda."}))
	f.ok(f.s.People().Redact(f.ctx, strings.NewReplacer("Wanda", "(erased)", "rude", "kind").Replace))
	equal(f, "tables with her name or her words", append(f.traces("Wanda"), f.traces("rude")...), nil)
	equal(f, "tables with what replaced them", f.traces("(erased)"), []string{"audit", "report_lines"})
}
