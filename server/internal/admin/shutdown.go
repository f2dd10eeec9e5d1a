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
		if nodes, _ := c.gather(c.ctx, survey{}); !slices.ContainsFunc(nodes, func(n standing) bool { return n.ShutdownIn != nil }) {
			return wire.Report{}, refuse("No shutdown is under way.")
		}
		decrees(c.Bus).Publish(decree{Closure: &closure{Cancel: true}})
		decrees(c.Bus).Publish(decree{To: audience{Everyone: true}, Notice: "The shutdown has been cancelled."})
		return done("The shutdown is cancelled."), nil
	case "now", "0", "0s":
	default:
		if _, err := strconv.Atoi(word); err == nil {
			word += "s"
		}
		var err error
		if in, err = c.span(word); err != nil {
			return wire.Report{}, err
		}
	}
	if err := c.confirm("Stop the server in %s? It cannot be started again from here.", spoken(in)); err != nil {
		return wire.Report{}, err
	}
	decrees(c.Bus).Publish(decree{Closure: &closure{In: in, Reason: c.text(1)}})
	return undoable(done("The server will stop in %s.", spoken(in)), "shutdown", "cancel"), nil
}

// spoken is a length of time as a player would say it.
func spoken(d time.Duration) string {
	switch d = d.Round(time.Second); {
	case d <= time.Second:
		return "a moment"
	case d < 2*time.Minute:
		return fmt.Sprintf("%d seconds", d/time.Second)
	case d < 2*time.Hour:
		return fmt.Sprintf("%d minutes", d/time.Minute)
	}
	return fmt.Sprintf("%d hours", d/time.Hour)
}

// countdown is one server's way to a shutdown.
type countdown struct {
	at        time.Time
	cancelled chan struct{}
}

func (o *Office) schedule(c closure) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.countdown != nil {
		close(o.countdown.cancelled)
	}
	if o.countdown = nil; !c.Cancel {
		o.countdown = &countdown{time.Now().Add(c.In), make(chan struct{})}
		go o.countDown(o.countdown, c.In, c.Reason)
	}
}

func (o *Office) countDown(c *countdown, left time.Duration, reason string) {
	for left > 0 {
		for _, v := range o.present() {
			v.tell(because("The server will shut down in "+spoken(left)+".", reason))
		}
		next := slices.IndexFunc(reminders, func(r time.Duration) bool { return r < left })
		if left = 0; next >= 0 {
			left = reminders[next]
		}
		select {
		case <-c.cancelled:
			return
		case <-time.After(time.Until(c.at) - left):
		}
	}
	o.cfg.Stop(&wire.Farewell{Reason: because("An admin is shutting down the server. Reconnect once it is back.", reason), Passing: true})
}

// timeLeft is nil unless a countdown is under way.
func (o *Office) timeLeft() *time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.countdown == nil {
		return nil
	}
	return new(max(0, time.Until(o.countdown.at)))
}
