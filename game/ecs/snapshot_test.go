package ecs_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

func TestARestoredWorldGoesOnBitForBit(t *testing.T) {
	for seed := range uint64(20) {
		original, restored := newBusyWorld(seed, ecs.Config{}), newBusyWorld(seed, ecs.Config{})
		early := hashAfter(original, 9)
		hashAfter(restored, 2) // state that Restore must replace
		var indented bytes.Buffer
		must(0, json.Indent(&indented, must(original.Snapshot()), "", "\t"))
		must(0, restored.Restore(indented.Bytes()))
		if got, want := hashAfter(restored, 15), hashAfter(original, 15); got != want || want == early {
			t.Errorf("seed %d: hash %x, want %x, and not the earlier %x", seed, got, want, early)
		}
	}
}

// sample is a small world with some of everything, and a log of what runs.
type sample struct {
	palette
	log *[]string
}

func newSample() sample {
	s := sample{newPalette(ecs.Config{}), new([]string)}
	note := func(what any) { *s.log = append(*s.log, fmt.Sprint(what)) }
	ecs.NewResource(s.World, "motto", "<fire & ice>")
	octets, words := ecs.NewEvents[byte](s.World, "octets"), ecs.NewEvents[string](s.World, "words")
	octets.Handle(func(b byte) { note(b) })
	words.Handle(func(w string) { note(w) })
	s.AddSystem(ecs.Startup, ecs.System{Name: "startup", Run: func() { note("startup") }})
	s.Step()
	s.family(2)
	s.Despawn(s.Spawn())
	s.green.Add(1, green{}, "fresh")
	s.timers.Repeat(2, 5, 6, 0)
	octets.Send(1)
	words.Send("two")
	octets.Send(3)
	return s
}

func TestWaitingEventsTagsAndStartupSurviveASnapshot(t *testing.T) {
	s := newSample()
	snapshot := must(s.Snapshot())
	s.Despawn(1)
	s.Step()
	*s.log = nil
	must(0, s.Restore(snapshot))
	s.Step()
	wantText(t, *s.log, "[1 two 3]")
	wantText(t, s.green.Tags(1), "[fresh]")
}

func stateOf(w *ecs.World) string {
	var envelope struct{ World json.RawMessage }
	must(0, json.Unmarshal(must(w.Snapshot()), &envelope))
	return string(envelope.World)
}

// seal gives an edited state a good checksum, to reach the checks behind it.
func seal(state string) []byte {
	return fmt.Appendf(nil, `{"version":1,"checksum":%d,"world":%s}`, crc32.ChecksumIEEE([]byte(state)), state)
}

func TestADamagedSnapshotIsRefusedAndChangesNothing(t *testing.T) {
	s := newSample()
	good := must(s.Snapshot())
	s.Despawn(3)
	before := must(s.Hash())
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1
		if s.Restore(flipped) == nil || s.Restore(good[:i]) == nil {
			t.Fatalf("damage at byte %d goes unnoticed", i)
		}
	}
	if must(s.Hash()) != before {
		t.Error("a refused snapshot changed the world")
	}
}

func TestAnInconsistentSnapshotIsRefusedWithTheReason(t *testing.T) {
	s := newSample()
	state, before := stateOf(s.World), must(s.Hash())
	for _, c := range [][3]string{
		{`"slots":[0,1,2`, `"slots":[0,2,1`, "is in slot"},
		{`"free":[4]`, `"free":[4,4]`, "cannot be free"},
		{`"free":[4]`, `"free":[1]`, "cannot be free"},
		{`"3":[1,2]`, `"3":[1]`, "one way"},
		{`"3":[1,2]`, `"3":[1,2,9]`, "dead end"},
		{`]},"parents":{`, `],"1":[3]},"parents":{"3":[1],`, "cycle"},
		{`"entities":[1,2]`, `"entities":[1,1]`, "repeated"},
		{`"entities":[1,2]`, `"entities":[1]`, "2 values for 1"},
		{`{"N":0}`, `{"M":0}`, `unknown field "M"`},
		{`"Period":6`, `"Period":-6`, "backwards"},
		{`"Entity":2`, `"Entity":4`, "not alive"},
		{`"mail":["events octets",`, `"mail":[`, "order of events"},
		{`"resource motto"`, `"resource slogan"`, "motto is registered but not"},
		{`"parts":{`, `"parts":{"component pink":{},`, "component pink"},
	} {
		err := s.Restore(seal(strings.Replace(state, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) || must(s.Hash()) != before {
			t.Errorf("with %s: error %v, want %q and no change", c[1], err, c[2])
		}
	}
}

func TestWhateverRestoreAcceptsIsAWorkingWorld(t *testing.T) {
	state := stateOf(newSample().World)
	spots := regexp.MustCompile(`\d+|\[[^][]*\]|\{[^{}]*\}`).FindAllStringIndex(state, -1)
	spots = append(spots, regexp.MustCompile(`\d+`).FindAllStringIndex(state, -1)...)
	junk := []string{"0", "1", "2", "4", "-1", "99", "4294967297", "9223372036854775807", "null", "[]", "{}"}
	for _, spot := range spots {
		for _, value := range junk {
			s := newSample()
			if s.Restore(seal(state[:spot[0]]+value+state[spot[1]:])) != nil {
				continue
			}
			s.Step()
			s.family(2)
			for e := range s.Entities() {
				s.DespawnTree(e)
			}
			if s.Len()+s.red.Len()+s.green.Len() != 0 {
				t.Fatalf("%s at byte %d leaves something that cannot be despawned", value, spot[0])
			}
		}
	}
}

func TestFloatsSurviveASnapshotExactlyOrAreRefused(t *testing.T) {
	w := ecs.NewWorld(ecs.Config{})
	level := ecs.NewResource(w, "level", 0.0).Get()
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Float64().Draw(t, "level")
		*level = want
		must(0, w.Restore(must(w.Snapshot())))
		if math.Float64bits(*level) != math.Float64bits(want) {
			t.Fatalf("%v came back as %v", want, *level)
		}
	})
	*level = math.NaN()
	if _, err := w.Snapshot(); err == nil || !strings.Contains(err.Error(), "resource level") {
		t.Errorf("error %v, want one that names the resource", err)
	}
}

func TestASlotOutOfGenerationsIsRetired(t *testing.T) {
	w := ecs.NewWorld(ecs.Config{})
	const old = ecs.Entity(math.MaxUint32<<32 | 1)
	must(0, w.Restore(seal(fmt.Sprintf(`{"slots":[0,%d]}`, old))))
	if !w.Despawn(old) || w.Spawn() != 2 {
		t.Error("the slot was used again, so its first id would come back")
	}
}
