// Package turns has the lock for work that waits for the store or the bus while it holds one.
package turns

// Lock is a mutex whose waiters go in the order in which they came. They wait on a channel,
// so the virtual clock of testing/synctest runs on meanwhile, as it does not for a sync.Mutex.
type Lock struct{ held chan struct{} }

// New returns a lock that nobody holds.
func New() Lock { return Lock{make(chan struct{}, 1)} }

// Lock waits for the caller's turn.
func (l Lock) Lock() { l.held <- struct{}{} }

// Unlock ends it.
func (l Lock) Unlock() { <-l.held }
