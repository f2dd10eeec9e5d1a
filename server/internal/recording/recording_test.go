package recording

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

const theRun wire.RunID = "abcd2345"

var (
	sheet = &wire.Sheet{Gold: 12, Bag: []wire.Item{{ID: 3, Name: "pebble"}}}
	lore  = &wire.Lore{About: "It bites."}
	chart = wire.NewChart(40, 40).With([]wire.Point{{X: 1, Y: 2}}, func(wire.Point) wire.Tile { return wire.Floor })
)

// viewAt is Ada pacing up and down beside a rat.
func viewAt(depth int, now wire.Tick) *wire.View {
	return &wire.View{
		Zone: wire.ZoneID{Realm: string(theRun), Depth: depth, Copy: 1}, Floor: fmt.Sprint("Floor ", depth), Now: now, Chart: chart,
		Self:   wire.Self{Actor: wire.Actor{ID: 1, Name: "Ada", At: wire.Point{X: int(now % 7), Y: 2}, Health: 9}, Sheet: sheet},
		Actors: []wire.Actor{{ID: 2, Name: "rat", Lore: lore, Health: int(now % 5)}},
		Run:    &wire.RunState{ID: theRun, Rank: 1},
	}
}

func over(v *wire.View) *wire.View {
	v.Run.Over = true
	return v
}

// studio is a service on a real store, with Ada's recorder.
type studio struct {
	*testing.T
	*Service
	*Recorder
	ada store.Profile
	log bytes.Buffer
}

func newStudio(t *testing.T, budget int64) *studio {
	t.Helper()
	t.Parallel()
	db, err := store.OpenInMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	s := &studio{T: t}
	s.Service = New(Config{
		Store: db, Budget: budget, Log: slog.New(slog.NewTextHandler(&s.log, nil)),
		MaySee: func(_ context.Context, _ store.AccountID, id wire.RunID) (wire.RunID, error) { return id, nil },
	})
	s.ada, err = db.CreateCharacter(t.Context(), store.NewCharacter{Name: "Ada", Skeleton: "ada"})
	if err != nil {
		t.Fatal(err)
	}
	s.connect()
	return s
}

func (s *studio) connect() {
	s.Recorder = s.NewRecorder()
	s.Follow(s.ada.ID)
}

func (s *studio) see(view *wire.View, events ...wire.Event) {
	s.Record(wire.Update{View: view, Events: events})
}

// drain stores what waits, as a server that is stopping does.
func (s *studio) drain() {
	ended, end := context.WithCancel(s.Context())
	end()
	if err := s.Service.Run(ended); err != nil {
		s.Fatal(err)
	}
}

func (s *studio) part(at wire.Tick) wire.Recording {
	s.Helper()
	s.drain()
	part, err := s.Read(s.Context(), 0, wire.AskRecording{Run: theRun, At: at})
	if err != nil {
		s.Fatal(err)
	}
	return part
}

func (s *studio) whole() (frames []wire.Frame, parts int) {
	s.Helper()
	for part := (wire.Recording{Length: 1}); part.End < part.Length; parts++ {
		part = s.part(part.End)
		if part.Frames[0].At != part.Start || part.Frames[0].View == nil {
			s.Fatalf("the part from %d starts with %+v", part.Start, part.Frames[0])
		}
		frames = append(frames, part.Frames...)
	}
	return frames, parts
}

func (s *studio) refuses(ask wire.AskRecording, why string) {
	s.Helper()
	s.drain()
	_, err := s.Read(s.Context(), 0, ask)
	if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || !strings.Contains(refusal.Reason, why) {
		s.Errorf("%+v: got %v, want a refusal with %q", ask, err, why)
	}
}

func TestARecordingHasEveryViewAndLineAtItsTimeAndNoChat(t *testing.T) {
	s := newStudio(t, 1<<20)
	campaign := viewAt(9, 1)
	campaign.Run = nil
	s.see(campaign, wire.Line{Text: "Before the run."})

	var want []wire.Frame
	lent := new(wire.View)
	for now := wire.Tick(100); now < 100+140*wire.Second; now += 2 {
		events := wire.Events{wire.Line{Text: "The rat bites."}, wire.CombatEvent{Kind: wire.CombatHit, Tick: now, Amount: 2}}[:now%3]
		lent.CopyFrom(viewAt(1, now))
		s.see(lent, append(wire.Events{wire.Chat{From: "Bob", Text: "A secret."}, wire.Invitation{From: "Bob"}}, events...)...)
		want = append(want, wire.Frame{At: now - 100, View: viewAt(1, now), Events: append(wire.Events(nil), events...)})
	}
	s.see(nil, wire.Chat{Text: "Another."})
	s.see(nil, wire.Line{Text: "You go down."})
	end := want[len(want)-1].At
	s.see(viewAt(2, 0))
	s.see(over(viewAt(2, 8)), wire.Line{Text: "You die."})
	s.see(over(viewAt(2, 8)), wire.Line{Text: "After the end."})
	want = append(want,
		wire.Frame{At: end, Events: wire.Events{wire.Line{Text: "You go down."}}},
		wire.Frame{At: end + lingerFor, View: viewAt(2, 0)},
		wire.Frame{At: end + lingerFor + 8, View: over(viewAt(2, 8)), Events: wire.Events{wire.Line{Text: "You die."}}})

	got, parts := s.whole()
	if len(got) != len(want) || parts != 4 {
		t.Fatalf("got %d frames in %d parts, want %d in 4", len(got), parts, len(want))
	}
	for i := range want {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("frame %d is %+v %+v, want %+v %+v", i, got[i], got[i].View, want[i], want[i].View)
		}
	}
	last := s.part(-1)
	if floors := []wire.RecordedFloor{{Depth: 1, Name: "Floor 1"}, {At: end + lingerFor, Depth: 2, Name: "Floor 2"}}; !reflect.DeepEqual(last.Floors, floors) {
		t.Errorf("the floors are %+v", last.Floors)
	}
	for at, start := range map[wire.Tick]wire.Tick{-10 * wire.Second: 2 * chunkLength, -1 << 62: 0, chunkLength: chunkLength, 1 << 62: last.Start} {
		if part := s.part(at); part.Start != start {
			t.Errorf("the part at %d starts at %d, want %d", at, part.Start, start)
		}
	}
}

func TestACrashLosesOnlyTheLastChunkAndADroppedLinkNothing(t *testing.T) {
	s := newStudio(t, 1<<20)
	s.see(viewAt(1, 0))
	s.see(viewAt(1, 5))
	s.Stop()
	s.connect()
	s.see(viewAt(1, 5))
	s.see(viewAt(1, 5+chunkLength)) // lost with its recorder
	s.connect()
	s.see(viewAt(1, 1))
	s.see(over(viewAt(1, 2)))
	s.connect()
	s.see(over(viewAt(1, 2))) // a login to a run that is over adds nothing
	s.Stop()

	var times []wire.Tick
	frames, _ := s.whole()
	for _, f := range frames {
		times = append(times, f.View.Now)
	}
	if want := []wire.Tick{0, 5, 5, 1, 2}; !reflect.DeepEqual(times, want) {
		t.Errorf("the views are of ticks %v, want %v", times, want)
	}
}

func TestAFloodOfUpdatesMakesChunksThatCanBeRead(t *testing.T) {
	s := newStudio(t, 1<<20)
	s.see(viewAt(1, 0))
	for i := range 2 * maxFrames { // a key that is held changes nothing else
		answer := viewAt(1, 0)
		answer.Answered = uint32(i)
		s.see(answer)
	}
	const lines = maxFrames + 100
	for range lines {
		s.see(nil, wire.Line{Text: "Not ready."})
	}
	s.Stop()
	if frames, parts := s.whole(); len(frames) != 1+lines || parts != 2 {
		t.Errorf("got %d frames in %d parts", len(frames), parts)
	}
}

func TestAStoreThatDoesNotKeepUpLosesChunksAndHoldsUpNobody(t *testing.T) {
	s := newStudio(t, 1<<30)
	for s.lost.Load() == 0 {
		s.see(viewAt(1, 0))
		s.Stop()
	}
	if s.waitingBytes.Load() > maxWaitingBytes {
		t.Errorf("%d bytes wait", s.waitingBytes.Load())
	}
	s.write(t.Context(), s.gather(<-s.waiting))
	if !strings.Contains(s.log.String(), "parts of recordings were lost") {
		t.Errorf("the log has %q", &s.log)
	}
}

func TestWithNoBudgetNothingIsRecorded(t *testing.T) {
	s := newStudio(t, 0)
	s.see(viewAt(1, 0))
	s.Stop()
	s.refuses(wire.AskRecording{Run: theRun}, "no recording")
}

func TestTheServicePrunesToItsBudget(t *testing.T) {
	s := newStudio(t, 1)
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- s.Service.Run(ctx) }()
	for _, run := range []wire.RunID{theRun, "later"} {
		view := viewAt(1, 0)
		view.Run.ID = run
		s.see(view)
		s.Stop()
		s.Wait(ctx)
	}
	stop()
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	s.refuses(wire.AskRecording{Run: theRun}, "no recording")
}

func TestADamagedPartIsRefusedAndTheRestPlays(t *testing.T) {
	s := newStudio(t, 1<<20)
	good := sampleChunk()
	later := bytes.Clone(good.Data)
	later[len(magic)]++
	for _, data := range [][]byte{good.Data, good.Data[:100], later, make([]byte, 2*store.MaxChunkBytes), good.Data} {
		if err := s.cfg.Store.Recordings().Append(t.Context(), []store.Chunk{{Run: theRun, Member: s.ada.ID, Length: 60 * wire.Second, Data: data}}); err != nil {
			t.Fatal(err)
		}
	}
	s.refuses(wire.AskRecording{Run: theRun, At: 65 * wire.Second}, "damaged at 1:05")
	s.refuses(wire.AskRecording{Run: theRun, At: 120 * wire.Second}, "later release")
	s.refuses(wire.AskRecording{Run: theRun, At: 180 * wire.Second}, "damaged at 3:00")
	s.refuses(wire.AskRecording{Run: theRun, Name: "Bob"}, "of that name")
	s.part(0)
	s.part(-1)
	if !strings.Contains(s.log.String(), "run="+string(theRun)) {
		t.Errorf("the log has %q", &s.log)
	}
}
