package session

import (
	"context"
	"strings"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
)

const (
	// longAbsence is how long a player must have been away to be told who else has played, and of the daily.
	longAbsence = 30 * time.Minute
	// visitorsNamed is how many of those who have played meanwhile are named.
	visitorsNamed = 3
)

// welcome tells a player who has just entered what has happened since they were here, and who
// of their friends is. What the store cannot say just now is left out.
func (s *Session) welcome(ctx context.Context, p *social.Presence, character store.Profile) {
	lines := p.Notices(ctx)
	if time.Since(character.Played) >= longAbsence {
		if visitors, _ := s.hub.cfg.Store.Visitors(ctx, character.Account, character.Played, visitorsNamed+1); len(visitors) > 0 {
			lines = append(lines, visitorsInWords(s.hub.Words(), visitors))
		}
		if daily, _ := s.hub.cfg.Runs.Daily(ctx, character.Account); daily != nil && daily.Tried == "" && character.Run == "" {
			lines = append(lines, dailyInWords(s.hub.Words(), daily))
		}
	}
	if len(lines) > 0 {
		lines[0] = "Since you were here: " + lines[0]
	}
	for _, line := range lines {
		s.tell(line)
	}
	p.GreetFriends(ctx, s.admin.MaySpeak(ctx) == nil)
}

func visitorsInWords(words *wire.Vocabulary, visitors []wire.Listing) string {
	var names []string
	for _, v := range visitors[:min(len(visitors), visitorsNamed)] {
		names = append(names, words.Textf("%s ({depth} %d)", v.Name, v.Depth))
	}
	if len(visitors) > visitorsNamed {
		names = append(names, "others")
	}
	last := len(names) - 1
	if last == 0 {
		return names[0] + " has played."
	}
	return strings.Join(names[:last], ", ") + " and " + names[last] + " have played."
}

func dailyInWords(words *wire.Vocabulary, daily *wire.Daily) string {
	text := words.Text("Today's {delve} waits")
	if terms := strings.Trim(daily.Calling.Name+", "+daily.Omen.Name, ", "); terms != "" {
		text += " (" + terms + ")"
	}
	if daily.Leader != nil {
		text += ", and " + strings.Join(daily.Leader.Names, ", ") + " leads"
	}
	return text + ". /daily opens it."
}
