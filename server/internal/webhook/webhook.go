// Package webhook posts the world's news to a URL, as JSON that Discord and Slack accept. It
// runs on a goroutine of its own and takes one item at a time, so nothing waits for the
// receiver. The URL is a secret: no error or line of the log has any part of it.
package webhook

import (
	"context"
	"log/slog"
	"net/url"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/news"
)

const (
	// postEvery is the least between two posts, and how often news is looked for. Slack
	// takes one a second, and Discord thirty a minute.
	postEvery = 2 * time.Second
	// The pause after a failure doubles, from firstPause to longestPause.
	firstPause, longestPause = 5 * time.Second, 10 * time.Minute
	putBackWithin            = 3 * time.Second
)

// Source is where news waits.
type Source interface {
	// Take returns nil if there is none.
	Take(context.Context) (news.Item, error)
	// PutBack undoes the last Take.
	PutBack(context.Context) error
}

// Config is what a webhook runs on.
type Config struct {
	URL    string // one that IsURL accepts
	Source Source
	Title  func() string // of the game
	Words  func() *wire.Vocabulary
	// PublicURL is where browsers reach the server, with no slash at its end. It may be empty.
	PublicURL string
	Log       *slog.Logger
}

// IsURL reports whether a text is an address that can be posted to.
func IsURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
}

// Run posts until ctx is cancelled.
func Run(ctx context.Context, cfg Config) {
	to := newReceiver(cfg.URL)
	defer to.client.CloseIdleConnections()
	(&poster{Config: cfg, post: to.post}).run(ctx)
}

// poster paces the posts.
type poster struct {
	Config
	post    func(context.Context, payload) *failure
	backoff time.Duration // the last pause, or zero if the last post went through
}

func (p *poster) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(p.postNext(ctx)):
		}
	}
}

// postNext posts an item if one waits, and returns how long to pause.
func (p *poster) postNext(ctx context.Context) time.Duration {
	item, err := p.Source.Take(ctx)
	if err != nil || item == nil { // the store's own check reports its failure
		return postEvery
	}
	failed := p.post(ctx, compose(p.Words(), item, p.Title(), p.PublicURL).payload())
	if failed == nil {
		if p.backoff > 0 {
			p.Log.Info("the webhook works again")
		}
		p.backoff = 0
		return postEvery
	}
	p.backoff = min(max(2*p.backoff, firstPause), longestPause)
	pause := p.backoff
	if failed.wait > 0 {
		pause = max(failed.wait, postEvery)
	}
	kept := failed.unposted && p.putBack(ctx)
	if ctx.Err() == nil {
		p.Log.Warn("the webhook failed", "problem", failed.problem, "will_retry", kept, "pause", pause)
	}
	return pause
}

func (p *poster) putBack(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), putBackWithin)
	defer cancel()
	return p.Source.PutBack(ctx) == nil
}
