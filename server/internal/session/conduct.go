package session

import (
	"context"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
)

// report files a report, and tells the staff who are online.
func (s *Session) report(ctx context.Context, p *social.Presence, r wire.FileReport) (wire.ReportFiled, error) {
	filed, err := p.Report(ctx, r, s.admin.MaySpeak(ctx) != nil)
	if err != nil {
		return filed, err
	}
	s.hub.logActivity("report filed", "report", filed.ID, "account", s.self.Account)
	s.hub.cfg.Admin.AlertStaff(context.WithoutCancel(ctx), filed.ID)
	return filed, nil
}

// tellBulletins gives a player who has just entered the message of the day, a newcomer
// word of the rules, and the staff that of the reports. What cannot be read is left out.
func (s *Session) tellBulletins(ctx context.Context, character store.Profile) {
	bulletins, _ := s.hub.cfg.Store.Bulletins().Rules(ctx)
	if bulletins.Motd != "" {
		s.tell(bulletins.Motd)
	}
	if len(bulletins.Rules) > 0 && character.Level == 1 {
		s.tell("This server has rules: /rules shows them.")
	}
	s.admin.MentionReports(ctx)
}
