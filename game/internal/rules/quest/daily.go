package quest

import "example.com/undercroft/game/wire"

// Past is what an entry keeps of the times that its quest was done, whatever happens to it later.
type Past struct {
	Outcome string // the latest
	// These are kept only for a daily quest. Day is the one that its latest payment used up.
	Times int
	Day   wire.Day
}

// TimesDone is how often the quest has been paid for.
func (e Entry) TimesDone() int {
	if e.Status == Done {
		return max(1, e.Times)
	}
	return e.Times
}

// Finished is the entry once the quest has been paid for. Each payment of a daily quest
// uses up a later day than the last, so no setting of the clock brings one twice.
func (q *Quest) Finished(entry Entry, outcome string, today wire.Day) Entry {
	done := Entry{Status: Done, Past: Past{Outcome: outcome}}
	if q.Daily {
		done.Times, done.Day = entry.Times+1, max(today, entry.Day+1)
	}
	return done
}

// Renewed is the entry of a daily quest that can be done again, if a day has begun since it last was.
func (q *Quest) Renewed(entry Entry, today wire.Day) (Entry, bool) {
	if !q.Daily || entry.Status != Done || today <= entry.Day {
		return entry, false
	}
	entry.Status, entry.Times = Due, entry.TimesDone()
	return entry, true
}
