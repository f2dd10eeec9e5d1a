package admin

import (
	"context"
	"slices"
	"time"
)

// The console asks for what it shows again and again. So a reading is audited once
// in rereadWithin, if it is among the session's last maxReadings.
const (
	rereadWithin = 10 * time.Minute
	maxReadings  = 16
)

// reading is one use of a command that shows personal data.
type reading struct {
	args []string
	at   time.Time
}

// recordReading notes in the audit log who was shown something, and never what it said.
func (sess *Session) recordReading(ctx context.Context, by member, args []string) bool {
	repeats := func(r reading) bool { return slices.Equal(r.args, args) && time.Since(r.at) < rereadWithin }
	if slices.ContainsFunc(sess.readings, repeats) {
		return true
	}
	if !sess.record(ctx, by, args, "shown") {
		return false
	}
	kept := sess.readings[max(0, len(sess.readings)+1-maxReadings):]
	sess.readings = append(kept, reading{slices.Clone(args), time.Now()})
	return true
}
