package tui

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

const (
	partLength      = 30 * wire.Second
	recordingLength = 4 * partLength
)

// recorded answers for a recording of two minutes on two floors, with a line for each second.
func recorded(ctx context.Context, request wire.Request) (wire.Reply, error) {
	ask, is := request.(wire.AskRecording)
	if !is {
		return usualAnswer(ctx, request)
	}
	if ask.At < 0 {
		ask.At += recordingLength
	}
	part := wire.Recording{
		Run: ask.Run, Name: "Ada", Names: []string{"Ada", "Bob"}, Length: recordingLength,
		Floors: []wire.RecordedFloor{{Depth: 1, Name: "The Cellars"}, {At: 2 * partLength, Depth: 2, Name: "The Pit"}},
		Start:  min(ask.At, recordingLength-1) / partLength * partLength,
	}
	if ask.Name != "" {
		part.Name = ask.Name
	}
	part.End = part.Start + partLength
	for at := part.Start; at < part.End; at += wire.Second {
		floor, view := part.Floors[at/(2*partLength)], sample.Fight()
		view.Now, view.Zone.Depth, view.Floor, view.Self.Name = view.Now+at-floor.At, floor.Depth, floor.Name, part.Name
		line := wire.Line{Text: fmt.Sprintf("%s at second %d.", part.Name, at/wire.Second)}
		part.Frames = append(part.Frames, wire.Frame{At: at, View: view, Events: wire.Events{line}})
	}
	return part, nil
}

// damagedAfter is recorded, but for the parts from a moment on.
func damagedAfter(from wire.Tick) func(context.Context, wire.Request) (wire.Reply, error) {
	return func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		if ask, is := request.(wire.AskRecording); is && ask.At >= from {
			return nil, &wire.Refusal{Reason: "The recording is damaged."}
		}
		return recorded(ctx, request)
	}
}

func playingFrom(at wire.Tick) func(*fakeLink, *Terminal) {
	return func(link *fakeLink, term *Terminal) {
		link.answer, term.Spectate, term.Recording = recorded, true, wire.AskRecording{Run: "abcd2345", At: at}
	}
}

// watchRecording runs a test on a client that has come for a recording, and then leaves.
func watchRecording(t *testing.T, size Size, test func(*testClient), options ...func(*fakeLink, *Terminal)) {
	t.Helper()
	connect(t, size, func(c *testClient) {
		test(c)
		c.press(esc)
		if err := <-c.result; err != nil {
			c.Error(err)
		}
		c.sent()
	}, append([]func(*fakeLink, *Terminal){playingFrom(0)}, options...)...)
}

func TestARecordingPlaysPausesAndSeeks(t *testing.T) {
	t.Parallel()
	watchRecording(t, Size{80, 24}, func(c *testClient) {
		c.sees("Ada at second 0.", "HP", "goblin", "0:00", "2:00", "Space Pause")
		c.pass(2 * time.Second)
		c.press(" ")
		c.pass(time.Minute)
		c.sees("Ada at second 2.", "0:02", "Space Play", "Shout 16s")
		c.lacks("second 3.")
		for _, step := range []struct{ keys, want string }{
			{"dddd", "Ada at second 42."}, {"a", "Ada at second 32."}, {">", "D2 (13,13)"}, {",", "Ada at second 59."}, {".", "Ada at second 60."},
			{"\t", "Bob at second 60."}, {"<", "Bob at second 0."},
		} {
			c.press(step.keys)
			c.sees(step.want)
		}
		c.press("wwww ")
		c.pass(4 * time.Second)
		c.sees("16x", "Bob at second 6", "D2 (13,13)")
		c.pass(4 * time.Second)
		c.sees("Bob at second 119.", "Space Again")
		c.press(" ")
		c.sees("Bob at second 0.")
	})
}

func TestTheLastSecondsOfARecordingCanBeAskedFor(t *testing.T) {
	t.Parallel()
	watchRecording(t, Size{80, 24}, func(c *testClient) { c.sees("Ada at second 110.", "1:50") }, playingFrom(-10*wire.Second))
}

func TestARecordingIsPlayedByTouchInAnyWindow(t *testing.T) {
	t.Parallel()
	watchRecording(t, Size{40, 16}, func(c *testClient) {
		c.click("[Pause]")
		c.click("[+10s]")
		c.click("[+10s]")
		c.click("[1x]")
		c.sees("Ada at second 20.", "[2x]")
		c.click("Ada >")
		c.sees("Bob at second 20.", "[Back]")
		c.click("Bob >")
		c.click("░2")
		c.sees("D1 (13,13)", " 0:5")
		for _, size := range []Size{{52, 20}, {80, 16}, {40, 40}, {130, 40}} {
			c.resize(size)
			c.sees("HP", "D1 (13,13)", "[Play ]", "Ada at second 5")
		}
	}, func(_ *fakeLink, term *Terminal) { term.Touch = true })
}

func TestARecordingPlaysUpToItsDamageAndSaysSo(t *testing.T) {
	t.Parallel()
	watchRecording(t, Size{80, 24}, func(c *testClient) {
		c.press("wwww")
		c.pass(5 * time.Second)
		c.sees("Ada at second 29.", "The recording is damaged.", "Space Retry")
		c.link.answer = recorded
		c.press(" ")
		c.sees("Ada at second 30.", "0:30")
	}, func(link *fakeLink, _ *Terminal) { link.answer = damagedAfter(partLength) })
}

func TestARecordingIsToldInThePlainMode(t *testing.T) {
	t.Parallel()
	watchRecording(t, Size{200, 60}, func(c *testClient) {
		c.pass(time.Second)
		c.press(" ")
		c.sees("Ada's recording, 2:00 long.", "The Cellars", "goblin, 1 east", "Ada at second 1.", "Paused at 0:01.")
		c.press("d")
		c.press("x")
		c.press("c")
		c.sees("Paused at 0:11.", "rat, 5 east 2 north", "Health 26 of 40")
		c.lacks("second 5.")
		c.lacks("You are Ada")
	}, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}

func TestSomeoneWithNoCharacterWatchesUntilThePlayerLeaves(t *testing.T) {
	t.Parallel()
	connect(t, Size{80, 24}, func(c *testClient) {
		c.link.updates <- wire.Update{Watched: sample.Fight()}
		c.press("d")
		c.sees("WATCHING Ada", "HP", "goblin", "D1 (13,13)")
		c.sent()
		c.receive(nil, wire.WatchEnded{Reason: "Ada has left the game."})
		if err := <-c.result; err != nil {
			c.Error(err)
		}
		c.sees("Ada has left the game.")
	}, func(link *fakeLink, term *Terminal) {
		term.Spectate, term.Watch = true, "ada"
		link.answer = func(context.Context, wire.Request) (wire.Reply, error) { return wire.Done{}, nil }
	})
}

// playCast checks a cast against the format, and returns its markers and its last picture.
func playCast(t *testing.T, cast string) (markers []string, picture string) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(cast, "\n"), "\n")
	var header struct {
		Version, Width, Height int
		Duration               float64
	}
	if err := json.Unmarshal([]byte(lines[0]), &header); err != nil || header.Version != 2 || header.Duration != 120 {
		t.Fatalf("the header is %s: %v", lines[0], err)
	}
	term, last := vt.NewEmulator(header.Width, header.Height), 0.0
	for _, line := range lines[1:] {
		var (
			at         float64
			code, data string
		)
		event := []any{&at, &code, &data}
		if err := json.Unmarshal([]byte(line), &event); err != nil || len(event) != 3 || at < last || at > header.Duration {
			t.Fatalf("an event is %s: %v", line, err)
		}
		last = at
		if code == "m" {
			markers = append(markers, fmt.Sprint(at, " ", data))
		} else if _, err := term.WriteString(data); err != nil || code != "o" {
			t.Fatalf("an event is %s: %v", line, err)
		}
	}
	return markers, term.String()
}

func TestARecordingIsExportedAsAnAsciicast(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		damagedFrom   wire.Tick
		markers, line string
	}{
		{recordingLength, "[0 The Cellars 60 The Pit]", "Bob at second 119."},
		{partLength, "[0 The Cellars]", "Bob at second 25."},
		{0, "", ""},
	} {
		var cast bytes.Buffer
		err := WriteCast(t.Context(), &fakeLink{answer: damagedAfter(c.damagedFrom)}, &cast, wire.AskRecording{Run: "abcd2345", Name: "Bob"})
		if _, refused := errors.AsType[*wire.Refusal](err); refused != (c.damagedFrom < recordingLength) || !refused && err != nil {
			t.Fatalf("with damage from %d, got %v", c.damagedFrom, err)
		}
		if c.line == "" {
			if cast.Len() > 0 {
				t.Errorf("a cast that was refused has %q", &cast)
			}
			continue
		}
		if markers, picture := playCast(t, cast.String()); fmt.Sprint(markers) != c.markers || !strings.Contains(picture, c.line) {
			t.Errorf("want %s and %q, got %v and\n%s", c.markers, c.line, markers, picture)
		}
	}
}
