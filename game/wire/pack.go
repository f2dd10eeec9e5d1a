package wire

// PackProblems is an event for the author of a pack that the server watches: what is wrong
// with it as it was last saved. It takes the place of the one before. Each problem is a
// line that starts with its file and line number, and is safe to show as it is.
type PackProblems struct {
	Errors   []string // while there is one, play goes on under the last pack that had none
	Warnings []string
}

func (PackProblems) event() {}
