package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// runReplay runs "undercroft replay" on a file's bytes and returns what it printed.
func runReplay(t *testing.T, file []byte) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "zone.replay")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	command, err := kong.Must(&replayCmd{}, kong.Writers(&out, &out)).Parse([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	err = command.Run()
	return out.String(), err
}

// recordAda is a replay of one step, for which Ada joins: through the journal
// if honest, and otherwise behind its back.
func recordAda(t *testing.T, honest bool, reason string) []byte {
	t.Helper()
	zone, err := game.NewZone(game.DefaultPack(), game.ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	journal, join := game.NewJournal(zone), game.Input{Kind: game.Join, Character: new(game.NewCharacter(1, "Ada"))}
	if honest {
		journal.Apply(join)
	} else {
		zone.Apply(join)
	}
	journal.Step()
	var file bytes.Buffer
	if err := journal.Write(&file, reason); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func wantInReport(t *testing.T, report string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(report, part) {
			t.Errorf("no %q in\n%s", part, report)
		}
	}
}

func TestReplayPrintsTheFinalMapAndKeepsTextAsText(t *testing.T) {
	out, err := runReplay(t, recordAda(t, true, "asked\x1b[2J"))
	if err != nil {
		t.Error(err)
	}
	wantInReport(t, out, "###", "@ Ada at", "because: asked?[2J", "Run again: 1 step (0 to 1) and 1 input.", "agrees at every hash")
}

func TestReplayFailsWhenTheZoneGoesAnotherWay(t *testing.T) {
	out, err := runReplay(t, recordAda(t, false, "asked"))
	if err == nil {
		t.Error("there is no error")
	}
	wantInReport(t, out, "as recorded:", "@ Ada at", "first differs at step 1. It last agreed at step 0.")
}

func TestReplayNamesAFileThatItCannotRead(t *testing.T) {
	if _, err := runReplay(t, []byte("hello")); err == nil || !strings.Contains(err.Error(), "zone.replay: this is not a replay") {
		t.Errorf("the error is %v", err)
	}
}

func TestReplayTellsOfPanicsAndChangedRules(t *testing.T) {
	crash, calm := game.ReplayRun{To: 9, Panicked: true, Map: "#@#"}, game.ReplayRun{To: 9, Map: "#@#"}
	for want, report := range map[string]game.ReplayReport{
		"The panic happened again: boom": {Recorded: crash, Rerun: crash, Panic: "boom"},
		"The panic did not happen again": {Recorded: crash, Rerun: calm},
		"It panicked at step 9: boom":    {Recorded: calm, Rerun: crash, Panic: "boom"},
		"cannot run it: too old":         {Recorded: calm, Obstacle: errors.New("too old")},
		"cannot run the rest: too old":   {Recorded: calm, Rerun: calm, Obstacle: errors.New("too old")},
	} {
		wantInReport(t, describeReplay(&report), want, "#@#", "The rules have changed: it was recorded under version 0")
	}
}
