package bus

import (
	"strconv"
	"sync"

	"github.com/nats-io/nats.go"
)

// inbox routes replies to the calls that wait for them. The library's own
// requests would take the first part of a long reply for all of it.
type inbox struct {
	prefix string // of the subjects of this node's replies

	mu      sync.Mutex
	calls   uint64
	waiting map[string]chan *nats.Msg // by subject
}

func newInbox() *inbox {
	return &inbox{prefix: nats.NewInbox() + ".", waiting: map[string]chan *nats.Msg{}}
}

// expect returns a new subject and where its reply will come, until forget is called.
func (in *inbox) expect() (subject string, reply <-chan *nats.Msg, forget func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.calls++
	subject = in.prefix + strconv.FormatUint(in.calls, 36)
	in.waiting[subject] = make(chan *nats.Msg, 1)
	return subject, in.waiting[subject], func() {
		in.mu.Lock()
		defer in.mu.Unlock()
		delete(in.waiting, subject)
	}
}

// receive drops a reply that is late, or is not the first.
func (in *inbox) receive(m *nats.Msg) {
	in.mu.Lock()
	defer in.mu.Unlock()
	select {
	case in.waiting[m.Subject] <- m:
	default:
	}
}

// noResponders reports whether a reply is the NATS server's own, saying that
// nobody is subscribed.
func noResponders(m *nats.Msg) bool { return len(m.Data) == 0 && m.Header.Get("Status") == "503" }
