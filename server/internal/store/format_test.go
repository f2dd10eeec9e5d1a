package store

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

// testdata/format1.db stands for the worlds that are out there: never write it
// anew. It was closed while a zone held Ada.
func TestFirstFormatOpensWhole(t *testing.T) {
	f, dir := fixture{TB: t}, t.TempDir()
	f.ok(os.WriteFile(filepath.Join(dir, File), f.read("testdata/format1.db"), 0o600))
	f = fixtureIn(t, dir)

	seed, err := f.s.Seed(f.ctx, nil)
	f.ok(err)
	equal(t, "seed", seed, 42)

	account, err := f.s.Keys().Account(f.ctx, "SHA256:desk")
	f.ok(err)
	keys, err := f.s.Keys().Of(f.ctx, account)
	f.ok(err)
	equal(t, "keys", len(keys), 2)
	profiles, err := f.s.Characters(f.ctx, account)
	f.ok(err)
	if len(profiles) != 2 || profiles[0].Name != "Ada" || profiles[1].Name != "Zoë" {
		t.Fatalf("got characters %+v", profiles)
	}

	guest, err := f.s.Codes().Account(f.ctx, "fresh")
	f.ok(err)
	codes, err := f.s.Codes().Of(f.ctx, guest)
	f.ok(err)
	if guest == account || len(codes) != 2 || !codes[0].Used.IsZero() || codes[1].Used.IsZero() {
		t.Errorf("the guest's account %d has codes %+v", guest, codes)
	}

	leaders, err := f.s.Leaders(f.ctx, 1)
	f.ok(err)
	equal(t, "the leader", leaders, []wire.Leader{{Name: "Ada", Level: 3, Deepest: 2, Kills: 12}})

	ada := f.enter(profiles[0].ID, cellar).Character
	equal(t, "level and depth", [2]int{ada.Level, ada.Depth}, [2]int{3, 2})
	equal(t, "experience and kills", [2]int{ada.Experience, ada.Kills}, [2]int{17, 12})
	equal(t, "auras", ada.Auras, []game.Aura{{Ability: "bite", Kind: "periodic", Stat: "health", Amount: -1, Every: 20, Left: 55, Harmful: true, Source: "a spider"}})
	equal(t, "position", ada.At, &wire.Point{X: 13, Y: 7})
	equal(t, "vitals", ada.Vitals, map[string]int{"health": 26, "mana": 5})
	equal(t, "slots", ada.Slots, [wire.Slots]string{"strike", "retired"})
	equal(t, "cooldowns", ada.Cooldowns, map[string]wire.Tick{"strike": 9})
	equal(t, "safety", ada.SafetyIn, 40)

	equal(t, "the next character", f.create(0, "New").ID, 4)
	equal(t, "the next zone epoch", f.claim(cellar).Epoch, 2)
}

// testdata/format1.report has every field that a run's result stores. Never write it anew.
func TestTheFirstFormatOfAReportOpensWhole(t *testing.T) {
	const sample = "testdata/format1.report"
	f, want := fixtureIn(t, t.TempDir()), released.Document[wire.RunReport](t, sample)
	f.ok(f.s.writer.exec(f.ctx, `INSERT INTO runs (id, day, seed, counts_until, started_at, ended_at, summary, report) VALUES ($1, $2, $3, 0, $4, $4, $5, $5)`,
		want.ID, want.Daily, want.Seed, want.Started.UnixMilli(), string(f.read(sample))))
	got, err := f.s.RunReport(f.ctx, want.ID)
	f.ok(err)
	want.Counts = false // which the row decides
	equal(t, "the report", got, want)
}

// testdata/release2/character.json has every field of a record. Never write it anew.
func TestAReleasedCharacterIsStoredWhole(t *testing.T) {
	f, want := fixtureIn(t, t.TempDir()), released.Document[game.Character](t, "testdata/release2/character.json")
	lease, save := f.claim(hall), f.join(want.Name, hall)
	save.Character = want
	f.ok(f.commit(lease, save))
	equal(t, "the record", f.held(want.ID, hall).Character, want)
}

// testdata/release2/entry-policy.json is the setting of a private server. Never write it anew.
func TestAReleasedEntryPolicyOpensWhole(t *testing.T) {
	const sample = "testdata/release2/entry-policy.json"
	f, want := fixtureIn(t, t.TempDir()), released.Document[EntryPolicy](t, sample)
	_, err := f.s.SetOnce(f.ctx, "private", string(f.read(sample)))
	f.ok(err)
	got, err := f.s.GuestList().Policy(f.ctx)
	f.ok(err)
	equal(t, "the policy", got, want)
}
