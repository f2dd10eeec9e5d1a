package social

import (
	"maps"
	"slices"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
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
	mu      sync.Mutex
	heard   map[wire.CharacterID][]heardLine // the oldest first
	sweptAt time.Time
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
	if line.at.Sub(t.sweptAt) > time.Minute {
		maps.DeleteFunc(t.heard, func(_ wire.CharacterID, lines []heardLine) bool { return lines[len(lines)-1].stale() })
		t.sweptAt = line.at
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
