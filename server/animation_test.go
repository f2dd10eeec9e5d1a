package server

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"image/gif"
	"os"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui"
)

var (
	pictures      = flag.Bool("pictures", false, "make the README's animation again")
	animationSeed = flag.Uint64("animation-seed", 3, "the seed of the delve that it shows")
)

const (
	animationPath   = "../docs/pictures/play.gif"
	animationLength = 20 * time.Second
	animationFrame  = 100 * time.Millisecond
)

// TestPictures has a bot delve, exports the recording as a player would, and films
// its busiest moments off a terminal.
func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("run with -pictures to make the README's animation again")
	}
	run := recordRun(t, Simulation{Mode: "delve", Seed: *animationSeed, Players: 1, Callings: []string{"lampwright"}, Limit: 20 * time.Minute})
	var text bytes.Buffer
	if err := tui.WriteCast(t.Context(), recordingLink{run: run}, &text, wire.AskRecording{Run: run.id}); err != nil {
		t.Fatal(err)
	}
	cast := readCast(t, &text)
	start := cast.busiest(animationLength)
	t.Logf("the animation starts %v into the run", start)

	terminal, film := vt.NewEmulator(cast.Width, cast.Height), newFilm(t)
	writes := cast.writes
	for at := start; at < start+animationLength; at += animationFrame {
		for ; len(writes) > 0 && writes[0].at <= at; writes = writes[1:] {
			_, _ = terminal.WriteString(writes[0].text)
		}
		film.add(terminal, animationFrame)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film.GIF); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(animationPath, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// recordingLink answers requests for the parts of one recording, and has no other method.
type recordingLink struct {
	tui.Link
	run recordedRun
}

func (l recordingLink) Request(ctx context.Context, request wire.Request) (wire.Reply, error) {
	return l.run.service.Read(ctx, 0, request.(wire.AskRecording))
}

type asciicast struct {
	Width, Height int
	writes        []castWrite
}

type castWrite struct {
	at   time.Duration
	text string
}

func readCast(t *testing.T, text *bytes.Buffer) (cast asciicast) {
	lines := json.NewDecoder(text)
	if err := lines.Decode(&cast); err != nil {
		t.Fatal(err)
	}
	for lines.More() {
		var (
			seconds    float64
			code, data string
		)
		if err := lines.Decode(&[]any{&seconds, &code, &data}); err != nil {
			t.Fatal(err)
		}
		if code == "o" {
			cast.writes = append(cast.writes, castWrite{time.Duration(seconds * float64(time.Second)), data})
		}
	}
	return cast
}

// busiest is the start of the stretch with the most frames that change a little, as those
// of a fight do. A walk scrolls the map, which changes much and shows nothing.
func (c asciicast) busiest(length time.Duration) (start time.Duration) {
	const little, much = 150, 1500 // bytes
	weight := func(w castWrite) int {
		if len(w.text) < little || len(w.text) > much {
			return 0
		}
		return len(w.text)
	}
	most, sum, first := 0, 0, 0
	for _, w := range c.writes {
		sum += weight(w)
		for ; c.writes[first].at < w.at-length; first++ {
			sum -= weight(c.writes[first])
		}
		if sum > most {
			start, most = c.writes[first].at, sum
		}
	}
	return start
}
