package social

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
)

// How much of the chat that a character has been sent is remembered, in case they report it.
const (
	transcriptLines = 100
	transcriptLasts = 30 * time.Minute
)

// heardLine is a line of chat that was sent to a player.
type heardLine struct {
	wire.Chat
	at time.Time
}

// transcripts has the latest chat that this server has sent to each character. It is in
// memory alone, and outlasts a link, as a browser's chat does.
type transcripts struct {
	mu    sync.Mutex
	heard map[wire.CharacterID][]heardLine // the oldest first
}

// record notes the players' lines among some events.
func (t *transcripts) record(listener wire.CharacterID, events []wire.Event) {
	for _, event := range events {
		if chat, ok := event.(wire.Chat); ok && chat.From != "" {
			t.add(listener, heardLine{chat, time.Now()})
		}
	}
}

func (t *transcripts) add(listener wire.CharacterID, line heardLine) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.heard == nil {
		t.heard = map[wire.CharacterID][]heardLine{}
	}
	lines := t.heard[listener]
	if len(lines) == transcriptLines {
		lines = slices.Delete(lines, 0, 1)
	}
	t.heard[listener] = append(lines, line)
}

func (l heardLine) stale() bool { return time.Since(l.at) > transcriptLasts }

// of returns a copy of what a character has lately been sent.
func (t *transcripts) of(listener wire.CharacterID) []heardLine {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(t.heard[listener]), heardLine.stale)
}

// ForgetOldChat drops the lines that are too old for a report, until ctx is cancelled.
func (svc *Service) ForgetOldChat(ctx context.Context) {
	for range beat.Every(ctx, time.Minute) {
		svc.transcripts.dropStale()
	}
}

func (t *transcripts) dropStale() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for listener, lines := range t.heard {
		t.heard[listener] = slices.DeleteFunc(lines, heardLine.stale)
		if len(t.heard[listener]) == 0 {
			delete(t.heard, listener)
		}
	}
}
