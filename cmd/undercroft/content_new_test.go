package main

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/server"
)

// newGame runs "content new" into a fresh directory, and checks what it wrote strictly.
func newGame(t *testing.T, flags ...string) (dir string, pack *game.Pack) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "mygame")
	if _, err := runContent(t, append([]string{"new", dir}, flags...)...); err != nil {
		t.Fatal(err)
	}
	pack, problems := game.CheckPack(os.DirFS(dir))
	if len(problems) > 0 {
		t.Fatalf("it fails the strict check: %v", problems)
	}
	return dir, pack
}

func TestANewGameIsWholeAndIsWonInAFewMinutes(t *testing.T) {
	t.Parallel()
	_, pack := newGame(t)
	outcome, err := server.Simulate(context.Background(), server.Simulation{Pack: pack, Seed: 1, Players: 1, Limit: 5 * time.Minute})
	if err != nil || !outcome.Won || outcome.Quests != pack.Census().Quests {
		t.Errorf("a bot's game came to %+v, %v", outcome, err)
	}
}

func TestDerelictIsWholeAndIsWonInAboutAQuarterOfAnHour(t *testing.T) {
	t.Parallel()
	_, pack := newGame(t, "--from", "derelict")
	outcome, err := server.Simulate(context.Background(), server.Simulation{Pack: pack, Seed: 1, Players: 1, Limit: 20 * time.Minute})
	if err != nil || !outcome.Won || outcome.Minutes < 10 || outcome.Quests != pack.Census().Quests {
		t.Errorf("a bot's game came to %+v, %v", outcome, err)
	}
	if unused := pack.Census().UnusedEffectKinds; slices.Contains(unused, "finish_quest") || slices.Contains(unused, "mark") {
		t.Errorf("effects of its choices and triggers are among the unused: %v", unused)
	}
}

func TestABotGoesBackToTalkWhenAQuestNamesNobodyToReturnTo(t *testing.T) {
	t.Parallel()
	_, starter := newGame(t)
	files := starter.Files()
	files["story.toml"] = strings.Replace(files["story.toml"], `{ text = "Goodbye." },`,
		`{ text = "Done.", do = [{ kind = "finish_quest", quest = "errand", outcome = "told" }] },`, 1) + `
[quest.errand]
name = "Errand"
after = ["ask"]
objectives = [{ kind = "talk", fixture = "pedlar", text = "See the pedlar" }]
then = "Tell somebody"
outcomes.told.text = "You told."
`
	pack, err := game.PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := server.Simulate(context.Background(), server.Simulation{Pack: pack, Seed: 1, Players: 1, Limit: 5 * time.Minute})
	if err != nil || outcome.Quests != pack.Census().Quests {
		t.Errorf("a bot's game came to %+v, %v", outcome, err)
	}
}

func TestEachNewGameHasAnIDOfItsOwn(t *testing.T) {
	t.Parallel()
	_, first := newGame(t)
	_, second := newGame(t)
	if first.ID() == second.ID() {
		t.Errorf("both are %q", first.ID())
	}
}

func TestANewGameIsNotMixedWithOtherFiles(t *testing.T) {
	t.Parallel()
	for there, refused := range map[string]bool{"game.toml": true, "Mine.TOML": true, "old/notes": true, schemaFile: true, "README.md": false, ".git/config": false} {
		dir := t.TempDir()
		if err := writeNewFiles(filepath.Join(dir, filepath.Dir(there)), map[string]string{filepath.Base(there): "mine"}); err != nil {
			t.Fatal(err)
		}
		_, err := runContent(t, "new", dir)
		entries, _ := os.ReadDir(dir)
		kept, _ := os.ReadFile(filepath.Join(dir, there))
		if refused != (err != nil) || refused != (len(entries) == 1) || string(kept) != "mine" {
			t.Errorf("beside %s: %v, leaving %v and %q", there, err, entries, kept)
		}
	}
}

func TestTheCommandsThatFollowANewGameCanBePasted(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "my game")
	out, err := runContent(t, "new", dir+string(filepath.Separator))
	if want := `--content "` + dir + `" --data "` + dir + `-world"`; err != nil || !strings.Contains(out, want) {
		t.Errorf("got %q, %v; want %s", out, err, want)
	}
}
