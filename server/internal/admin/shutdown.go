package admin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
)

// reminders are the times left at which players are told again.
var reminders = []time.Duration{
	time.Hour, 30 * time.Minute, 10 * time.Minute, 5 * time.Minute, 2 * time.Minute,
	time.Minute, 30 * time.Second, 10 * time.Second, 5 * time.Second,
}

func (c *call) shutdown() (wire.Report, error) {
	var in time.Duration
	switch word := strings.ToLower(c.words[0]); word {
	case "cancel":
		if nodes, _ := c.gather(c.ctx, statusRequest{}); !slices.ContainsFunc(nodes, func(n nodeStatus) bool { return n.ShutdownIn != nil }) {
			return wire.Report{}, refuse(wire.RefusedNoSuchThing, "No shutdown is under way.")
		}
		directives(c.Bus).Publish(directive{Closure: &shutdownOrder{Cancel: true}})
		directives(c.Bus).Publish(directive{To: recipients{Everyone: true}, Notice: "The shutdown has been cancelled."})
		return done("The shutdown is cancelled."), nil
	case "now", "0", "0s":
	default:
		if _, err := strconv.Atoi(word); err == nil {
			word += "s"
		}
		var err error
		in, err = c.duration(word)
		if err != nil {
			return wire.Report{}, err
		}
	}
	if err := c.confirm("Stop the server in %s? It cannot be started again from here.", durationInWords(in)); err != nil {
		return wire.Report{}, err
	}
	directives(c.Bus).Publish(directive{Closure: &shutdownOrder{In: in, Reason: c.text(1)}})
	return undoable(done("The server will stop in %s.", durationInWords(in)), "shutdown", "cancel"), nil
}

// durationInWords is a length of time as a player would say it.
func durationInWords(d time.Duration) string {
	d = d.Round(time.Second)
	switch {
	case d <= time.Second:
		return "a moment"
	case d < 2*time.Minute:
		return fmt.Sprintf("%d seconds", d/time.Second)
	case d < 2*time.Hour:
		return fmt.Sprintf("%d minutes", d/time.Minute)
	case d >= 72*time.Hour && d%(24*time.Hour) == 0:
		return fmt.Sprintf("%d days", d/(24*time.Hour))
	}
	return fmt.Sprintf("%d hours", d/time.Hour)
}

// countdown is one server's way to a shutdown.
type countdown struct {
	at        time.Time
	cancelled chan struct{}
}

func (svc *Service) schedule(c shutdownOrder) {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	if svc.countdown != nil {
		close(svc.countdown.cancelled)
	}
	svc.countdown = nil
	if !c.Cancel {
		svc.countdown = &countdown{time.Now().Add(c.In), make(chan struct{})}
		go svc.countDown(svc.countdown, c.In, c.Reason)
	}
}

func (svc *Service) countDown(c *countdown, left time.Duration, reason string) {
	for left > 0 {
		for _, sess := range svc.listSessions() {
			sess.tell(withReason("The server will shut down in "+durationInWords(left)+".", reason))
		}
		next := slices.IndexFunc(reminders, func(r time.Duration) bool { return r < left })
		left = 0
		if next >= 0 {
			left = reminders[next]
		}
		select {
		case <-c.cancelled:
			return
		case <-time.After(time.Until(c.at) - left):
		}
	}
	svc.cfg.Stop(&wire.Farewell{Reason: withReason("An admin is shutting down the server. Reconnect once it is back.", reason), Passing: true})
}

// timeLeft is nil unless a countdown is under way.
func (svc *Service) timeLeft() *time.Duration {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	if svc.countdown == nil {
		return nil
	}
	return new(max(0, time.Until(svc.countdown.at)))
}
