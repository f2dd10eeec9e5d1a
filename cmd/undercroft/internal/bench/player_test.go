package bench

import (
	"context"
	"fmt"
	"testing"
	"time"

	"example.com/undercroft/server"
)

// recorder is a walker that keeps all that it was sent.
type recorder struct {
	*walker
	output []byte
}

func (r *recorder) handleOutput(output []byte, now time.Time, l *keyLog) {
	r.output = append(r.output, output...)
	r.walker.handleOutput(output, now, l)
}

// This fails if the painter takes up a sequence that screen does not know.
func TestAPlayerReadsTheRealGameAsAnEmulatorDoes(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	port, stopped := make(chan int, 1), make(chan error, 1)
	go func() {
		defer close(port)
		stopped <- server.Run(ctx, server.Config{
			SSH: "127.0.0.1:0", Data: t.TempDir(), Seed: new(uint64(1)),
			Ready: func(doors server.Doors) { port <- doors.SSHPort },
		})
	}()
	defer func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	}()

	r := &recorder{walker: newWalker("walker1").(*walker)}
	p, err := connect(ctx, Go, fmt.Sprint("127.0.0.1:", <-port), r.name, r)
	if err != nil {
		t.Fatal(err)
	}
	for range 4 {
		p.press(time.Now())
		for waiting := 1; waiting > 0; {
			select {
			case <-p.changed:
			case <-p.gone:
				t.Fatal("a step was never answered")
			}
			p.mu.Lock()
			waiting = len(p.keyLog.waiting)
			p.mu.Unlock()
		}
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	expectSameAsEmulator(t, &r.screen, r.output)
}
