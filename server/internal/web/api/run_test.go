package api

import (
	"context"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/web/socket"
)

// exchange is both ends of a connection that play serves: its socket, and its session.
type exchange struct {
	Link
	in      chan []byte
	updates chan wire.Update
	reply   wire.Reply

	out     []string
	asked   []wire.Request
	intents []wire.IntentKind
}

func testExchange(t *testing.T, test func(*testing.T, *exchange)) {
	synctest.Test(t, func(t *testing.T) {
		e := &exchange{in: make(chan []byte), updates: make(chan wire.Update), reply: wire.Done{}}
		go func() { _ = play(t.Context(), e, socket.Client{}, func(socket.Client) Link { return e }) }()
		test(t, e)
	})
}

func (e *exchange) say(message string) {
	e.in <- []byte(message)
	synctest.Wait()
}

func (e *exchange) deliver(update wire.Update) {
	e.updates <- update
	synctest.Wait()
}

func (e *exchange) Read(ctx context.Context) ([]byte, error) {
	select {
	case message := <-e.in:
		return message, nil
	case <-ctx.Done():
		return nil, io.EOF
	}
}

func (e *exchange) Write(p []byte) (int, error) {
	e.out = append(e.out, string(p))
	return len(p), nil
}

func (e *exchange) Next(ctx context.Context) (wire.Update, error) {
	select {
	case update := <-e.updates:
		return update, nil
	case <-ctx.Done():
		return wire.Update{}, ctx.Err()
	}
}

func (e *exchange) Request(_ context.Context, request wire.Request) (wire.Reply, error) {
	e.asked = append(e.asked, request)
	return e.reply, nil
}

func (e *exchange) Send(intent wire.Intent) { e.intents = append(e.intents, intent.Kind) }
func (e *exchange) Close()                  {}

func viewIn(run *wire.RunState) *wire.View {
	return &wire.View{Chart: wire.NewChart(1, 1), Self: wire.Self{Sheet: &wire.Sheet{}}, Run: run}
}

func TestRequestsAboutRunsAreReadOrNameTheKeyThatIsWrong(t *testing.T) {
	for message, want := range map[string]wire.Request{
		`"start_run"`: wire.StartRun{},
		`"start_run","name":"ada","daily":true,"party":true`:                  wire.StartRun{Character: "ada", Daily: true, Party: true},
		`"start_run","seed":"x","rank":2,"calling":"c","kit":"k","title":"t"`: wire.StartRun{Seed: "x", Rank: 2, Calling: "c", Kit: "k", Title: "t"},
		`"run","run":"K3X9P2MA"`:                                              wire.AskRun{ID: "k3x9p2ma"},
		`"board","date":"2026-12-30","party":true`:                            wire.AskBoard{Date: "2026-12-30", Party: true},
		`"board","ranking":"all-time"`:                                        wire.AskBoard{Kind: wire.AllTimeBoard},
		`"recording","run":"k3x9p2ma","at":-10000`:                            wire.AskRecording{Run: "k3x9p2ma", At: -10 * wire.Second},
	} {
		if c, problem := decode([]byte(`{"type":` + message + `}`)); c.request != want {
			t.Errorf("%s is %+v, %+v", message, c.request, problem)
		}
	}
	for message, field := range map[string]string{
		`"start_run","rank":0`: "rank", `"start_run","daily":"yes"`: "daily", `"run"`: "run", `"run","run":"../../etc"`: "run",
		`"board","date":"2026-02-30"`: "date", `"board","ranking":"best"`: "ranking", `"recording","run":"k3x9p2ma","at":1e20`: "at",
	} {
		if _, problem := decode([]byte(`{"type":` + message + `}`)); problem == nil || problem.Field != field {
			t.Errorf("%s gives %+v, want an error in %s", message, problem, field)
		}
	}
}

func TestStartingARunIsEnteringTheGame(t *testing.T) {
	testExchange(t, func(t *testing.T, e *exchange) {
		e.say(`{"type":"start_run","name":"ada"}`)
		time.Sleep(2 * enterWithin)
		e.say(`{"type":"give_up"}`)
		if !reflect.DeepEqual(e.intents, []wire.IntentKind{wire.GiveUp}) || len(e.out) != 1 {
			t.Errorf("the zone got %v, and the client %q", e.intents, e.out)
		}
	})
}

func TestAClientThatKnowsNoRunsWakesFromOneThatHasEnded(t *testing.T) {
	testExchange(t, func(t *testing.T, e *exchange) {
		e.say(`{"type":"play","name":"ada"}`)
		for _, step := range []struct {
			when   string
			update wire.Update
			leaves bool
		}{
			{"fallen in a run that goes on", wire.Update{View: viewIn(&wire.RunState{ID: "a"})}, false},
			{"before the result is stored", wire.Update{View: viewIn(&wire.RunState{ID: "a", Over: true})}, false},
			{"after it is", wire.Update{Events: []wire.Event{wire.RunEnded{ID: "a"}}}, true},
			{"back in the campaign", wire.Update{View: viewIn(nil)}, false},
			{"in the next run", wire.Update{View: viewIn(&wire.RunState{ID: "b"})}, false},
		} {
			e.deliver(step.update)
			e.asked, e.intents = nil, nil
			e.say(`{"type":"wake"}`)
			if left := reflect.DeepEqual(e.asked, []wire.Request{wire.LeaveRun{}}); left != step.leaves || left == (len(e.intents) == 1) {
				t.Errorf("%s, waking asked %v and sent %v", step.when, e.asked, e.intents)
			}
		}
	})
}

func TestExitsThatChangeAreSentThoughNoTileHas(t *testing.T) {
	var f feed
	v := viewIn(nil)
	f.messages(v)
	v.Exits = []wire.Exit{{Way: wire.Down, Prize: wire.Named{Name: "a fountain"}}}
	if got := string(marshal(f.messages(v)[0])); gjson.Get(got, "exits.0.prize.name").Str != "a fountain" {
		t.Errorf("the first message is %s", got)
	}
	if again := f.messages(v); len(again) != 1 {
		t.Errorf("with no change, %d messages are sent", len(again))
	}
}

func TestARecordingComesFrameByFrameAheadOfItsAnswer(t *testing.T) {
	testExchange(t, func(t *testing.T, e *exchange) {
		e.reply = wire.Recording{Frames: []wire.Frame{
			{View: viewIn(nil)},
			{At: wire.Second, Events: wire.Events{wire.Line{}, wire.CombatEvent{}, wire.Chat{}}},
		}}
		e.say(`{"type":"recording","run":"k3x9p2ma"}`)
		got := strings.Join(each(e.out, func(m string) string { return gjson.Get(m, "type").Str }), " ")
		if want := "recorded_frame recorded_map recorded_sheet recorded_view recorded_frame recorded_log recorded_combat recording"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if at := gjson.Get(e.out[4], "at").Int(); at != 1000 {
			t.Errorf("the second frame is at %d", at)
		}
	})
}
