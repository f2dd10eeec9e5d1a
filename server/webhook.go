package server

import (
	"context"
	"strings"

	"example.com/undercroft/server/internal/news"
	"example.com/undercroft/server/internal/webhook"
)

// postNews runs the webhook, if there is one, until ctx is cancelled.
func (s *server) postNews(ctx context.Context, hall *services) error {
	if s.cfg.Webhook == "" {
		return nil
	}
	webhook.Run(ctx, webhook.Config{
		URL: s.cfg.Webhook, Source: &news.Queue{Store: s.back.store, Runs: hall.runs, WithReports: s.cfg.WebhookReports},
		Title: hall.hub.Title, Words: hall.hub.Words, PublicURL: strings.TrimRight(s.cfg.PublicURL, "/"), Log: s.cfg.Log,
	})
	return nil
}
