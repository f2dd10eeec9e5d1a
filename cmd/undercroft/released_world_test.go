package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/testdata/pgtest"
)

// The samples in testdata/release1 are one world, as the first release stored
// it. They must never be made again. In it, ada has gear, a full bag, mail,
// quests and a chart of depth 2. She leads a party with bea, and ignores gus,
// who is muted. Max is banned.
const (
	adaToken  = "the-sample-token-of-ada-000000"
	firstPack = "../../game/internal/content/testdata/format1.zip"
)

func TestAReleasedWorldOpensWhole(t *testing.T) {
	t.Parallel()
	for name, load := range map[string]func(t *testing.T, data string) (flags []string){
		"SQLite":     copySample,
		"backup":     restoreSample,
		"PostgreSQL": loadSampleDump,
		"migrated":   migrateSample,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			server := rig.StartIn(t, data, append(load(t, data), "--http", "localhost:0", "--content", unzipped(t, firstPack))...)
			earned, place := visitSample(t, server)
			released.Check(t, "world", earned)
			released.Check(t, "world-place", place)
		})
	}
}

// The built-in floors may change, and with them a character's chart and place.
func TestAReleasedWorldKeepsWhatWasEarnedUnderTodaysPack(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	copySample(t, data)
	earned, _ := visitSample(t, rig.StartIn(t, data, "--http", "localhost:0"))
	released.Compare(t, "world", earned) // today's pack starts quests that the sample's lacks
}

func TestAReleasedCharacterWakesAsAPilgrimWithItsKeysAndEnergy(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	copySample(t, data)
	ada := dialAPI(t, rig.StartIn(t, data, "--http", "localhost:0"), `{"type":"hello","token":"`+adaToken+`"}`, `{"type":"play","name":"ada"}`)
	var is struct {
		Build struct{ Calling struct{ ID string } }
		Slots []struct{ ID string }
		Self  struct{ Vitals []struct{ Name string } }
	}
	for _, message := range ada.firstOf("sheet", "view") {
		check(t, json.Unmarshal(message, &is))
	}
	filled := !slices.Contains(is.Slots, struct{ ID string }{})
	if is.Build.Calling.ID != "pilgrim" || len(is.Slots) != 6 || !filled || len(is.Self.Vitals) != 1 || is.Self.Vitals[0].Name != "Energy" {
		t.Errorf("got %+v", is)
	}
}

func copySample(t *testing.T, data string) []string {
	check(t, os.CopyFS(data, os.DirFS("testdata/release1/data")))
	return nil
}

// restoreSample fills in the backup's host key, since no key is ever committed.
func restoreSample(t *testing.T, data string) []string {
	const keyName = "ssh_host_ed25519_key"
	keyFile, backup := filepath.Join(t.TempDir(), keyName), filepath.Join(t.TempDir(), "backup")
	_, err := hostkeys.Ensure(keyFile)
	check(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(contentsOf(t, "testdata/release1/world.backup")))
	check(t, err)

	var mended bytes.Buffer
	packed := gzip.NewWriter(&mended)
	in, out := tar.NewReader(unpacked), tar.NewWriter(packed)
	for {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		check(t, err)
		entry, err := io.ReadAll(in)
		check(t, err)
		if header.Name == keyName {
			entry = contentsOf(t, keyFile)
		}
		header.Size = int64(len(entry))
		check(t, out.WriteHeader(header))
		_, err = out.Write(entry)
		check(t, err)
	}
	check(t, out.Close())
	check(t, packed.Close())
	check(t, os.WriteFile(backup, mended.Bytes(), 0o600))
	if got := rig.Run(t, rig.Command(t, "restore", backup, "--data", data)); got.Status != 0 {
		t.Fatalf("restore: %+v", got)
	}
	return nil
}

func loadSampleDump(t *testing.T, _ string) []string {
	url := pgtest.Start(t).NewDatabase(t)
	db, err := pgx.Connect(t.Context(), url)
	check(t, err)
	defer db.Close(t.Context())
	_, err = db.Exec(t.Context(), string(contentsOf(t, "testdata/release1/postgres.sql")))
	check(t, err)
	return []string{"--db", url}
}

func migrateSample(t *testing.T, data string) []string {
	restoreSample(t, data)
	url := pgtest.Start(t).NewDatabase(t)
	if got := rig.Run(t, rig.Command(t, "migrate", "--db", url, "--data", data)); got.Status != 0 {
		t.Fatalf("migrate: %+v", got)
	}
	return []string{"--db", url}
}

func contentsOf(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	check(t, err)
	return data
}

func unzipped(t *testing.T, file string) (dir string) {
	t.Helper()
	files, err := zip.OpenReader(file)
	check(t, err)
	defer files.Close()
	dir = t.TempDir()
	check(t, os.CopyFS(dir, files))
	return dir
}

// visitSample lists what an admin and ada are shown of the sample world.
func visitSample(t *testing.T, server *rig.Server) (earned, place []string) {
	t.Helper()
	s := addAdmin(t, server)
	rig.Until(t, "root is an admin", func() bool { return s.Exec("script", "admin status", keyOf("root")).Status == 0 })
	var bans, mutes []struct{ Target, Reason, By string }
	var audit []struct{ Command, Outcome string }
	s.read("bans", &bans)
	s.read("mutes", &mutes)
	s.read("audit", &audit)
	slices.Reverse(audit) // so that later entries move none of the sample's
	earned = slices.Concat(released.Values(t, "bans", bans), released.Values(t, "mutes", mutes), released.Values(t, "audit", audit))

	ada := dialAPI(t, server, `{"type":"hello","token":"`+adaToken+`"}`, `{"type":"play","name":"ada"}`,
		`{"type":"mail"}`, `{"type":"ignored"}`, `{"type":"keys"}`)
	first := ada.firstOf("welcome", "map", "sheet", "view", "party", "mail", "ignored", "keys")

	type item struct {
		ID, Kind string
		Count    int
	}
	var has struct {
		Characters, Members []struct {
			Name         string
			Level, Depth int
		}
		Gold, Kills, Deaths, Deepest int
		Bag                          []item
		Gear                         []struct {
			Slot string
			Item *item `json:",omitzero"`
		}
		Letters []struct{ ID, Note string }
		Rule    string
		Names   []string
		Keys    []struct{ Fingerprint, Added string }
		Self    struct{ Level, Experience int }
		Quests  []struct {
			ID, State  string
			Objectives []struct{ Have int }
		} `json:",omitzero"`
	}
	var stands struct {
		Depth int
		Runs  []struct {
			X, Y  int
			Tiles string
		}
		Self rig.Point
	}
	for _, message := range first {
		check(t, json.Unmarshal(message, &has))
	}
	check(t, json.Unmarshal(first["map"], &stands))
	check(t, json.Unmarshal(first["view"], &stands))
	for _, quest := range has.Quests { // by id, since their order is the pack's
		if quest.State != "offered" {
			earned = append(earned, released.Values(t, "quest "+quest.ID, quest)...)
		}
	}
	has.Quests = nil

	bea := playsAs(server.Connect("bea", keyOf("bea")), "bea")
	return slices.Concat(earned, released.Values(t, "ada", has), released.Values(t, "bea's gold", bea.Gold())), released.Values(t, "ada", stands)
}

// firstOf reads until it has had a message of each type.
func (c *apiClient) firstOf(kinds ...string) map[string][]byte {
	c.t.Helper()
	first := map[string][]byte{}
	for len(first) < len(kinds) {
		data, err := c.read()
		var m struct{ Type string }
		if err != nil || json.Unmarshal(data, &m) != nil || m.Type == "error" {
			c.t.Fatalf("waiting for %q, got %s (%v)", kinds, data, err)
		}
		if slices.Contains(kinds, m.Type) && first[m.Type] == nil {
			first[m.Type] = data
		}
	}
	return first
}
