package game

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// firstReplay was written by the first release. It must never be made again.
const firstReplay = "testdata/replays/format1.replay"

func written(t testing.TB, j *Journal) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := j.Write(&file, "a test"); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func replayed(t testing.TB, file []byte) *ReplayReport {
	t.Helper()
	report, err := Replay(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantFaithful(t testing.TB, j *Journal) *ReplayReport {
	t.Helper()
	r := replayed(t, written(t, j))
	if !r.Faithful() || r.Rerun != r.Recorded || r.Agreed != j.now {
		t.Fatalf("the replay is not faithful: %+v", *r)
	}
	return r
}

// busyJournal holds several hashes, all in one segment or two.
func busyJournal(t testing.TB) *Journal {
	j := NewJournal(peopledZone(t, DefaultPack(), 1, 8))
	for players := newRoamers(8); j.older.snapshot == nil; {
		players.play(j, wire.Second)
	}
	return j
}

// editedReplay is a replay with some change.
func editedReplay(t testing.TB, file []byte, change func(*replayFile)) []byte {
	t.Helper()
	f, err := readReplay(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	change(f)
	var out bytes.Buffer
	if err := f.write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// sealed wraps any body as a replay, with a checksum that holds.
func sealed(body []byte) []byte {
	file := bytes.NewBufferString("undercroft replay 1\n")
	packed, _ := gzip.NewWriterLevel(file, gzip.BestSpeed)
	_, _ = packed.Write(body)
	_ = packed.Close()
	return file.Bytes()
}

func TestReplayRunsAsRecordedUnderItsOwnPack(t *testing.T) {
	files := DefaultPack().Files()
	for name := range files {
		files[name] = strings.ReplaceAll(files[name], `name = "rat"`, `name = "vole"`)
	}
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	j := NewJournal(peopledZone(t, pack, 1, 4))
	newRoamers(4).play(j, 50)
	r := wantFaithful(t, j)
	equal(t, "the run", r.Rerun, ReplayRun{To: 50, Inputs: 50, Map: j.zone.diagram()})
	equal(t, "the heading", fmt.Sprint(r.Zone, " ", r.Reason, " ", r.Rules), fmt.Sprint("1.1 a test ", RulesVersion))
	if !strings.Contains(r.Rerun.Map, "v vole at") {
		t.Errorf("no vole in\n%s", r.Rerun.Map)
	}
}

func TestReplayPanicsAgain(t *testing.T) {
	for name, doom := range dooms {
		t.Run(name, func(t *testing.T) {
			j := doomedJournal(t)
			wantPanic(t, func() { doom(j, func() {}) })
			r := replayed(t, written(t, j))
			if !r.Faithful() || !r.Rerun.Panicked || !strings.Contains(r.Panic, "nil pointer") || !strings.Contains(r.Stack, "(*Zone)") {
				t.Errorf("%+v", *r)
			}
		})
	}
}

func TestReplayNamesTheFirstStepThatDiffers(t *testing.T) {
	var hashed []wire.Tick
	file := editedReplay(t, written(t, busyJournal(t)), func(f *replayFile) {
		var log []byte
		for line := range bytes.Lines(f.log) {
			var e entry[*Input]
			if err := json.Unmarshal(line, &e); err != nil {
				t.Fatal(err)
			}
			if e.Hash != nil {
				hashed = append(hashed, e.Step)
			}
			if len(hashed) != 1 || e.Hash != nil { // lose the inputs between two hashes
				log = append(log, line...)
			}
		}
		f.log = log
	})
	r := replayed(t, file)
	if r.Faithful() || !r.Differs || r.Agreed != hashed[0] || r.DiffersAt != hashed[1] || r.Rerun.To != r.Recorded.To {
		t.Errorf("with hashes at %v: %+v", hashed, *r)
	}
}

func TestReplayGoesAsFarAsItCanUnderOtherRules(t *testing.T) {
	file := written(t, busyJournal(t))
	recorded := replayed(t, file).Recorded
	for name, test := range map[string]struct {
		change   func(*replayFile)
		obstacle string
		runs     bool
	}{
		"only the version": {func(*replayFile) {}, "<nil>", true},
		"pack":             {func(f *replayFile) { f.Pack["old.toml"] = "[mount.pony]" }, "its pack does not load", false},
		"spec":             {func(f *replayFile) { f.Spec = []byte(`{"ID":"cellars"}`) }, "its zone cannot be made", false},
		"snapshot":         {func(f *replayFile) { f.Snapshot = []byte(`{"version":0}`) }, "its snapshot does not load", false},
		"input": {func(f *replayFile) {
			f.log = fmt.Appendf(f.log, `{"t":%d,"in":{"Kind":7}}`, f.To)
		}, fmt.Sprintf("input %d does not load", recorded.Inputs+1), true},
	} {
		r := replayed(t, editedReplay(t, file, func(f *replayFile) { f.Rules = -1; test.change(f) }))
		if !strings.Contains(fmt.Sprint(r.Obstacle), test.obstacle) || r.Faithful() != (r.Obstacle == nil) ||
			r.Rules != -1 || r.Recorded.Map != recorded.Map || (r.Rerun == recorded) != test.runs {
			t.Errorf("%s: %+v", name, *r)
		}
	}
}

func TestReplayRefusesABadFileClearly(t *testing.T) {
	good := written(t, NewJournal(peopledZone(t, DefaultPack(), 1, 1)))
	flipped := bytes.Clone(good)
	flipped[len(flipped)-6] ^= 1
	withLog := func(log string) []byte { return editedReplay(t, good, func(f *replayFile) { f.log = []byte(log) }) }
	for name, test := range map[string]struct {
		file []byte
		want string
	}{
		"empty":        {nil, "not a replay"},
		"one line":     {bytes.Repeat([]byte("x"), 1<<16), "not a replay"},
		"newer":        {[]byte("undercroft replay 2\nanything"), "use a newer undercroft"},
		"no body":      {good[:20], "cut short"},
		"half":         {good[:len(good)/2], "cut short"},
		"nearly whole": {good[:len(good)-1], "cut short"},
		"flipped":      {flipped, "damaged"},
		"not JSON":     {sealed([]byte("hello")), "damaged"},
		"huge":         {sealed(make([]byte, maxReplayBytes+1)), "more than 64 MB"},
		"endless":      {editedReplay(t, good, func(f *replayFile) { f.To = math.MaxInt64 }), "damaged"},
		"late entry":   {withLog(`{"t":99,"in":{}}`), "out of order"},
		"empty entry":  {withLog(`{}`), "neither"},
		"all hashes":   {withLog(strings.Repeat(`{"hash":1}`+"\n", maxReplayHashes+1)), "hashes"},
	} {
		if _, err := Replay(bytes.NewReader(test.file)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: the error is %v, want %q", name, err, test.want)
		}
	}
}

// What comes of running it again is in released_replay_test.go.
func TestTheFirstFormatStaysReadable(t *testing.T) {
	file, err := os.ReadFile(firstReplay)
	if err != nil {
		t.Fatal(err)
	}
	r := replayed(t, file)
	equal(t, "the heading", fmt.Sprint(r.Zone, " ", r.Reason, " ", r.Rules), "1.1 a test 1")
	equal(t, "the run", r.Recorded, ReplayRun{To: 100, Inputs: 50, Map: r.Recorded.Map})
	for _, part := range []string{"#####", "@ Player1 at ", "r rat at "} {
		if !strings.Contains(r.Recorded.Map, part) {
			t.Errorf("no %q in\n%s", part, r.Recorded.Map)
		}
	}
}

// FuzzReplay tries each input as a file and as a file's body, since few changes
// to a file get past its checksum.
func FuzzReplay(f *testing.F) {
	first, err := os.ReadFile(firstReplay)
	if err != nil {
		f.Fatal(err)
	}
	j := NewJournal(peopledZone(f, DefaultPack(), 1, 2))
	newRoamers(2).play(j, wire.Second)
	for _, file := range [][]byte{first, written(f, j)} {
		_, rest, _ := bytes.Cut(file, []byte("\n"))
		packed, err := gzip.NewReader(bytes.NewReader(rest))
		if err != nil {
			f.Fatal(err)
		}
		body, _ := io.ReadAll(packed)
		f.Add(file)
		f.Add(body)
	}
	f.Add([]byte("undercroft replay 99999999999999999999\n"))
	f.Add([]byte(`{"from":1,"to":2,"pack":{"a.toml":""}}` + "\n" + `{"t":1,"in":{}}` + "\n" + `{"t":2,"hash":0}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, sealed(data)} {
			r, err := Replay(bytes.NewReader(file))
			if err == nil && (r.Rerun.To > r.Recorded.To || r.Rerun.Inputs > r.Recorded.Inputs) {
				t.Errorf("it ran more than the file holds: %+v", *r)
			}
		}
	})
}
