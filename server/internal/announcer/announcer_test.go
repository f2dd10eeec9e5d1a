package announcer

import (
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/server/internal/store"
)

func TestEachAnnouncementIsSaidOnceByOneNodeUnlessItIsLongOverdue(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	noon := time.Date(2030, 5, 5, 12, 0, 0, 0, time.UTC)
	for _, a := range []store.Announcement{
		{Due: noon, Text: "once"}, {Due: noon.Add(time.Hour), Every: 24 * time.Hour, Text: "daily"}, {Due: noon.Add(2 * time.Hour), Text: "missed"},
	} {
		if _, err := db.Bulletins().Schedule(t.Context(), a); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		after time.Duration
		want  []string
	}{
		{-time.Second, nil}, {0, []string{"once"}}, {time.Second, nil}, {65 * time.Minute, []string{"daily"}},
		{3 * time.Hour, nil}, {73 * time.Hour, []string{"daily"}}, {100 * time.Hour, nil}, {121 * time.Hour, []string{"daily"}},
	} {
		var mu sync.Mutex
		var said []string
		var nodes sync.WaitGroup
		a := Announcer{Store: db.Bulletins(), Log: slog.New(slog.DiscardHandler), Say: func(text string) {
			mu.Lock()
			defer mu.Unlock()
			said = append(said, text)
		}}
		for range 3 {
			nodes.Go(func() {
				if err := a.SayDue(t.Context(), noon.Add(step.after)); err != nil {
					t.Error(err)
				}
			})
		}
		nodes.Wait()
		if !slices.Equal(said, step.want) {
			t.Errorf("after %v: said %q, want %q", step.after, said, step.want)
		}
	}
}

func TestATimeIsInUTCUnlessItSaysOtherwise(t *testing.T) {
	now := time.Date(2030, 3, 30, 12, 0, 0, 0, time.UTC) // Berlin's clocks go forward that night
	for _, c := range []struct{ text, zone, want string }{
		{"18:00", "", "2030-03-30 18:00:00"},
		{"9:05", "utc", "2030-03-31 09:05:00"},
		{"12:00", "", "2030-03-31 12:00:00"},
		{"18:00", "Europe/Berlin", "2030-03-30 17:00:00"},
		{"10:00", "Europe/Berlin", "2030-03-31 08:00:00"},
		{"18:00-05:00", "", "2030-03-30 23:00:00"},
		{"2030-07-01 18:00", "America/New_York", "2030-07-01 22:00:00"},
		{"2030-07-01t18:00:30z", "", "2030-07-01 18:00:30"},
		{"2030-07-01", "", "not a time"},
		{"2030-02-30T10:00", "", "not a time"},
		{"25:00", "", "not a time"},
		{"01/02/2030 10:00", "", "not a time"},
		{"18:00", "EST", "not the name"},
		{"18:00", "Local", "not the name"},
		{"18:00", "Mars/Olympus", "not the name"},
		{"18:00Z", "Europe/Berlin", "not both"},
	} {
		when, err := ParseWhen(c.text, c.zone, now)
		got := when.UTC().Format(time.DateTime)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q in %q: got %s, want %s", c.text, c.zone, got, c.want)
		}
	}
}
