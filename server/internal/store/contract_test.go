package store

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

// An opener makes an empty database, and returns a function that opens it. That
// may be called again once the last store has been closed.
type opener func(testing.TB) func() *Store

// contract is what the store promises on every kind of database.
var contract = map[string]func(fixture){
	"the seed is kept": seedIsKept,
	"a zone's epoch never repeats, and its row goes":                zoneEpochsRise,
	"a character is placed once":                                    placedOnce,
	"logins at the same time fill copies exactly":                   occupancyIsExact,
	"the online are listed by name":                                 onlineByName,
	"a saved character is there after a restart":                    savesLast,
	"a stale epoch refuses the whole batch":                         staleIsFenced,
	"a batch can be committed again":                                commitRepeats,
	"a newer record is refused":                                     newerRecordRefused,
	"waiting writes share a transaction and fail alone":             writesShare,
	"a write that was given up is not made":                         abandonedWrites,
	"a report outlasts a character, and once closed not an erasure": reportsOutlastCharacters,
	"reports are limited, and expire":                               reportsAreLimited,
	"an invitation is used as often as it allows":                   anEntryCodeHasItsUses,
	"a win is news once":                                            aWinIsNewsOnce,
	"rules and announcements are kept":                              bulletinsAreKept,
	"a name has one winner":                                         oneWinner,
	"an account has at most four characters":                        fourCharacters,
	"ids are never used again":                                      idsAreFresh,
	"a key opens one account until it is revoked":                   keysOpen,
	"a code opens its account until it is ended":                    codesOpen,
	"items come back in order, and are written only when changed":   itemsKeepTheirOrder,
	"an item keeps its level and affixes, carried or mailed":        itemsKeepTheirAffixes,
	"an item changes hands whoever is saved first":                  itemsChangeHands,
	"a repeated batch sends and claims nothing twice":               mailRepeats,
	"a full mailbox sells its oldest letters":                       mailboxIsBounded,
	"a repeated batch sends and claims no parcel twice":             parcelsRepeat,
	"an uncollected parcel goes back, once nobody can claim it":     parcelsGoBack,
	"a deleted character loses nobody a parcel":                     parcelsOutlastCharacters,
	"parcels have limits, and push nothing out":                     parcelsAreBounded,
	"a movement of goods is written once, and coins add up":         movementsAreWrittenOnce,
	"an item is followed from hand to hand":                         anItemIsFollowedFromHandToHand,
	"an item is found wherever it is":                               anItemIsFoundWhereverItIs,
	"a history of goods is bounded":                                 aHistoryIsBounded,
	"a gift is mailed whole or not at all":                          aGiftIsMailedWholeOrNotAtAll,
	"winners lead the board, and old deaths are forgotten":          boardsRank,
	"a party holds five, however many accept at once":               partyHoldsFive,
	"the lead passes to someone who is there":                       leadPasses,
	"an invitation expires and cannot be repeated":                  invitationsExpire,
	"placing is told where the party is":                            occupancyKnowsParty,
	"the first value under a name is remembered":                    firstValueWins,
	"what admins and players choose is kept and found":              choicesAreKept,
	"only the barely played and long gone are forgotten":            abandonedAreForgotten,
	"a run's zone writes nothing of the campaign":                   aRunWritesOnlyItself,
	"a run has one result, however often it is committed":           aRunHasOneResult,
	"a try is spent once, however many start at once":               aTryIsSpentOnce,
	"one who joins a run as it ends has spent nothing":              aLatecomerIsDismissed,
	"graves are found by those who may":                             gravesAreFoundByThoseWhoMay,
	"graves are bounded":                                            gravesAreBounded,
	"a ghost's owner is told once":                                  aGhostsOwnerIsToldOnce,
	"a notice has the pack's words":                                 aNoticeHasThePacksWords,
	"a grave in a run under way follows its character":              aGraveFollowsItsCharacter,
	"a closed run fences its zone":                                  aClosedRunIsFenced,
	"a merge keeps tries, feats and streaks":                        mergingKeepsRuns,
	"zones of one depth in other branches are apart":                zonesOfOneDepthAreApart,
	"a notice is told once, and minor ones push out no other":       noticesAreToldOnce,
	"a friendship takes both, and asking is bounded":                friendshipTakesBoth,
	"those whom a run passes are told, once":                        thePassedAreTold,
	"privacy lasts and is bounded":                                  privacyLasts,
	"a recording is its chunks, end to end":                         recordingsGrow,
	"the best and the newest recordings are kept":                   bestAndNewestAreKept,
	"what is past its age is swept, by one server":                  oldRowsAreSwept,
	"an export has all of a person, and no secret":                  exportsAreWhole,
	"a rename reaches every table, and holds the old name":          renamesReachEverything,
	"erasing leaves no trace, and the others all they had":          erasingLeavesNoTrace,
	"deleting sheds no mute, ignore or try":                         deletingShedsNothing,
	"a zone's stale names are corrected as it saves":                staleNamesAreCorrected,
	"an open report outlasts both accounts, and is redacted":        anOpenReportOutlastsBothAccounts,
	"a code has one user":                                           aCodeHasOneUser,
	"a merge loses nothing and sheds no sanction":                   mergingLosesNothing,
	"a run with a companion is on no board":                         anAccompaniedRunIsOnNoBoard,
}

func runContract(t *testing.T, fresh opener) {
	for name, promise := range contract {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			promise(newFixture(t, fresh))
		})
	}
}

// fixture is an open store, with shorthands that fail the test on any error.
type fixture struct {
	testing.TB
	s    *Store
	ctx  context.Context
	open func() *Store
}

func newFixture(t testing.TB, fresh opener) fixture {
	open := fresh(t)
	return fixture{TB: t, s: open(), ctx: t.Context(), open: open}
}

func (f *fixture) restart() {
	f.Helper()
	f.ok(f.s.Close())
	f.s = f.open()
}

func (f *fixture) ok(err error) {
	f.Helper()
	f.is(err, nil)
}

func (f *fixture) is(err, want error) {
	f.Helper()
	if !errors.Is(err, want) {
		f.Fatalf("got error %v, want %v", err, want)
	}
}

func (f *fixture) create(account AccountID, name string) Profile {
	f.Helper()
	made, err := f.s.CreateCharacter(f.ctx, NewCharacter{Account: account, Name: name, Skeleton: strings.ToLower(name)})
	f.ok(err)
	return made
}

func (f *fixture) claim(zone wire.ZoneID) Lease {
	f.Helper()
	lease, err := f.s.ClaimZone(f.ctx, zone)
	f.ok(err)
	return lease
}

// enter places a character in a zone, and returns it ready to save.
func (f *fixture) enter(id wire.CharacterID, zone wire.ZoneID) Save {
	f.Helper()
	_, err := f.s.Place(f.ctx, id, func(Occupancy) wire.ZoneID { return zone })
	f.ok(err)
	return f.held(id, zone)
}

// join makes a guest and places them.
func (f *fixture) join(name string, zone wire.ZoneID) Save {
	f.Helper()
	return f.enter(f.create(0, name).ID, zone)
}

func (f *fixture) held(id wire.CharacterID, zone wire.ZoneID) Save {
	f.Helper()
	character, epoch, err := f.s.Held(f.ctx, id, zone)
	f.ok(err)
	return Save{Character: character, Epoch: epoch}
}

func (f *fixture) commit(lease Lease, saves ...Save) error {
	return f.s.Commit(f.ctx, Batch{Lease: lease, Saves: saves})
}

func (f *fixture) count(table string) (n int) {
	f.Helper()
	f.ok(f.s.readers.QueryRowContext(f.ctx, `SELECT count(*) FROM `+table).Scan(&n))
	return n
}

var (
	hall   = wire.ZoneID{Depth: 1, Copy: 1}
	annex  = wire.ZoneID{Depth: 1, Copy: 2}
	cellar = wire.ZoneID{Depth: 2, Copy: 1}
)

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// together runs n calls at once, and counts how they ended.
func together(n int, call func(i int) error) map[error]int {
	errs := make([]error, n)
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { errs[i] = call(i) })
	}
	calls.Wait()
	tally := map[error]int{}
	for _, err := range errs {
		tally[err]++
	}
	return tally
}

func seedIsKept(f fixture) {
	const seed = uint64(1<<64 - 1)
	_, err := f.s.Seed(f.ctx, new(seed))
	f.ok(err)
	f.restart()
	if _, err := f.s.Seed(f.ctx, new(uint64(7))); err == nil || !strings.Contains(err.Error(), "18446744073709551615") {
		f.Errorf("asking for another seed: %v", err)
	}
	for _, wanted := range []*uint64{nil, new(seed)} {
		got, err := f.s.Seed(f.ctx, wanted)
		f.ok(err)
		equal(f, "seed", got, seed)
	}
}

func firstValueWins(f fixture) {
	for _, offered := range []string{"first", "second"} {
		kept, err := f.s.SetOnce(f.ctx, "host key", offered)
		f.ok(err)
		equal(f, "value", kept, "first")
		f.restart()
	}
}

func choicesAreKept(f fixture) {
	ada, display := f.create(0, "Ada"), wire.Display{ASCII: true, Bell: true}
	f.join("Bob", hall)
	ban := Sanction{Penalty: Ban, Scope: OfKey, Subject: "SHA256:desk", Until: time.UnixMilli(1 << 50)}
	f.ok(errors.Join(f.s.Sanctions().Add(f.ctx, &ban), f.s.AuditLog().Add(f.ctx, AuditEntry{Command: "ban Ada"}),
		f.s.SetMaintenance(f.ctx, true, "mending"), f.s.SetDisplay(f.ctx, ada.Account, display)))

	bans, err := f.s.Sanctions().On(f.ctx, Ban, "1", "SHA256:desk")
	f.ok(err)
	equal(f, "bans", bans, []Sanction{ban})
	deeds, err := f.s.AuditLog().Entries(f.ctx, "ADA", 5)
	f.ok(err)
	equal(f, "deeds", len(deeds), 1)
	residents, err := f.s.SearchCharacters(f.ctx, "ad", 5)
	f.ok(err)
	equal(f, "residents", len(residents), 2)
	_, reason, err := f.s.Maintenance(f.ctx)
	f.ok(err)
	equal(f, "reason", reason, "mending")
	settings, err := f.s.Settings(f.ctx, ada.Account)
	f.ok(err)
	equal(f, "display", settings.Display, display)
}
