package server

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/store"
)

// recordedRun is a bot's delve, as a server would have kept it.
type recordedRun struct {
	id      wire.RunID
	db      *store.Store
	service *recording.Service
}

func recordRun(t *testing.T, sim Simulation) recordedRun {
	t.Helper()
	db, err := store.OpenInMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	bot, err := db.CreateCharacter(t.Context(), store.NewCharacter{Name: "bot", Skeleton: "bot"})
	if err != nil {
		t.Fatal(err)
	}
	service := recording.New(recording.Config{
		Store: db, Budget: 1 << 30, Log: slog.New(slog.DiscardHandler),
		MaySee: func(_ context.Context, _ store.AccountID, id wire.RunID) (wire.RunID, error) { return id, nil },
	})
	recorder := service.NewRecorder()
	recorder.Follow(bot.ID)

	var run wire.RunID
	_, err = simulateObserved(t.Context(), sim, func(_ wire.CharacterID, update wire.Update) {
		if update.View != nil {
			run = update.View.Run.ID
		}
		recorder.Record(update)
	})
	if err != nil {
		t.Fatal(err)
	}
	recorder.Stop()
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := service.Run(stopped); err != nil {
		t.Fatal(err)
	}
	return recordedRun{run, db, service}
}

func TestTwentyMinutesOfARunTakeUnderHalfAMegabyte(t *testing.T) {
	t.Parallel()
	run := recordRun(t, Simulation{Mode: "delve", Seed: 1, Players: 1, Limit: 20 * time.Minute})
	part, frames := wire.Recording{Length: 1}, 0
	for part.End < part.Length {
		var err error
		part, err = run.service.Read(t.Context(), 0, wire.AskRecording{Run: run.id, At: part.End})
		if err != nil {
			t.Fatal(err)
		}
		frames += len(part.Frames)
	}
	bytes, err := run.db.Recordings().Bytes(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	length := part.Length.Duration()
	inTwenty := float64(bytes) * 20 / length.Minutes()
	t.Logf("%d frames in %v take %d bytes, which is %.0f in twenty minutes", frames, length, bytes, inTwenty)
	if length < 5*time.Minute || inTwenty >= 500_000 {
		t.Error("want at least five minutes, and under 500 KB in twenty")
	}
}
