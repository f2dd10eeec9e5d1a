package runs

import (
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// These are how long new wounds, and time alone, go unsaved.
const (
	saveWoundsAfter = 3 * wire.Second
	saveTimeAfter   = 15 * wire.Second
)

// Saves gives out the run's document, which is all that its zone has the world keep.
type Saves struct {
	Delve *state.Delve
	Clock state.Clock
	Out   *outbox.Outbox
}

// KeepTime brings the floor's time up to date.
func (s *Saves) KeepTime() {
	if d := s.Delve; !d.Finished() {
		record.PresentLeg(&d.Run).Time = d.Before + s.Clock.Now()
	}
}

// Close has the document saved as the zone ends, unless it was saved for the last time.
func (s *Saves) Close() { s.Delve.Urgent = !s.Delve.Finished() }

// Review puts the document in the Output if it is due, and takes out the campaign's news.
func (s *Saves) Review() {
	d, since := s.Delve, s.Clock.Now()-s.Delve.SavedAt
	s.Out.News, s.Out.Deaths = nil, nil
	if d.Urgent || d.Wounded && since >= saveWoundsAfter || since >= saveTimeAfter {
		s.Out.Run = record.CloneRun(&d.Run)
		d.SavedAt, d.Urgent, d.Wounded = s.Clock.Now(), false, false
	}
}
