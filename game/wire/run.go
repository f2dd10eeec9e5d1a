package wire

// RunID names one run, in 8 lower-case letters and digits. It is also the name of
// the run's realm.
type RunID string

// Named is something of the pack's that is only shown, such as an omen.
type Named struct{ ID, Name, About string }

// Outcome says how a run ended. It is empty for one that is under way.
type Outcome string

// The outcomes.
const (
	Won       Outcome = "won"       // the last boss fell, whatever came of going on down
	Died      Outcome = "died"      // all were down
	Abandoned Outcome = "abandoned" // it was given up, left too long, or its pack has gone
)

// RunState is how the viewer's run stands. Views share it, and it never changes.
type RunState struct {
	ID     RunID
	Seed   string // as a friend would type it; empty in a daily run
	Daily  string // the day of a daily run, as in 2026-12-31
	Rank   int    // from 1
	Omens  []Named
	Floors int // how many there are to a win; View.Zone.Depth is the present one

	// Began is when the run would have begun by this zone's clock, so it may be negative.
	Began    Tick
	HunterAt Tick // when the hunter comes or came; zero if none will

	// Stopped says that the floor holds still, and its clock with it, for a lost link.
	Stopped bool
	// Countdown is the seconds left before a floor that has stopped goes on, or zero
	// while it still waits.
	Countdown int

	// Accompanied says that a companion has been hired, which keeps the run off the boards.
	Accompanied bool `json:",omitzero"`

	Won bool // the last boss has fallen
	// Over says that the run has ended, and nothing moves. RunEnded follows.
	Over bool
}

// RunEnded says that the run's result is stored, so that AskRun has all of it.
// The character stays where they are until StartRun or LeaveRun.
type RunEnded struct{ ID RunID }

// StartRun takes a character into a new run, or with Join into one that a member
// of their party has begun. Done answers, and views follow.
type StartRun struct {
	// Character is for a client that is not playing yet. It names one of the account's,
	// or else a new one.
	Character string

	Daily bool   // today's, which has its own seed, calling and rank
	Join  bool   // of the rest, only Calling, Kit and Title then count
	Party bool   // let the party join, until the first floor is left
	Seed  string // empty for a new one
	Rank  int    // zero for the first

	Calling, Kit, Title string // ids; empty for the first calling, its usual kit, and no title
}

// LeaveRun returns to the campaign from a run that is over. Done answers, and views follow.
type LeaveRun struct{}

// AskDelves is answered by Delves, or refused if the pack has none. A stranger may ask.
type AskDelves struct{}

// Delves is what an account can choose from in StartRun.
type Delves struct {
	About    string
	Callings []Named
	Kits     []Unlock
	Titles   []Unlock
	Ranks    []Named // for each, the omen that it adds; the first may have none
	Rank     int     // the highest that is open
	Feats    []Feat
	Daily    Daily
	Joinable *RunSummary // the run that a member of the party has begun, if any
}

// Unlock is a starting kit or a title.
type Unlock struct {
	Named
	Feat string // the name of the one that opens it, if any
	Open bool
}

// Feat is something to achieve in a run.
type Feat struct {
	Named
	Earned bool
}

// Daily is the run that is the same for everybody on one UTC day.
type Daily struct {
	Date    string
	Calling Named
	Omen    Named
	Leader  *RunSummary // the best so far of those who went alone, if any
	Tried   RunID       // the account's try, if it has had it; later ones do not count
	Streak  int         // the days in a row, up to today or yesterday, on which it has tried
}

func (RunEnded) event() {}

func (StartRun) request()  {}
func (LeaveRun) request()  {}
func (AskDelves) request() {}

func (Delves) reply() {}
