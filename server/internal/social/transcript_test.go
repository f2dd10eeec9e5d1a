package social

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

func TestATranscriptKeepsOnlyPlayersLatestLinesAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var all transcripts
		for i := range transcriptLines + 5 {
			all.record(1, wire.Events{wire.Chat{From: "Bob", Text: strconv.Itoa(i)}, wire.Chat{Channel: wire.News}, wire.Line{}})
		}
		if lines := all.of(1); len(lines) != transcriptLines || lines[0].Text != "5" || len(all.of(2)) > 0 {
			t.Errorf("got %v", lines)
		}
		time.Sleep(transcriptLasts + time.Second)
		stale := all.of(1)
		all.dropStale()
		if len(stale)+len(all.heard) > 0 {
			t.Errorf("%d lines are offered, and %d transcripts kept", len(stale), len(all.heard))
		}
	})
}
