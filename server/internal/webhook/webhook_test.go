package webhook

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/news"
)

const secret = "/api/webhooks/1/s3cret"

// oneItem is a source that has one piece of news.
type oneItem struct{ taken bool }

func (s *oneItem) Take(context.Context) (news.Item, error) {
	if s.taken {
		return nil, nil
	}
	s.taken = true
	return news.CampaignWon{Name: "Ada_b", Level: 9, Played: 3725 * wire.Second}, nil
}

func (s *oneItem) PutBack(context.Context) error {
	s.taken = false
	return nil
}

func posterTo(url string) (*poster, *oneItem, *strings.Builder) {
	source, log := new(oneItem), new(strings.Builder)
	cfg := Config{Source: source, Words: func() *wire.Vocabulary { return nil }, Title: func() string { return "Rats & Cellars" }, Log: slog.New(slog.NewTextHandler(log, nil))}
	return &poster{Config: cfg, post: newReceiver(url + secret).post}, source, log
}

func TestAPostHasTheKeysOfBothDiscordAndSlack(t *testing.T) {
	got := make(chan string, 2)
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got <- strings.Join([]string{r.Method, r.URL.Path, r.Header.Get("Content-Type"), string(body)}, " ")
		w.WriteHeader(http.StatusNoContent)
	}))
	defer mock.Close()
	p, _, _ := posterTo(mock.URL)
	p.postNext(t.Context())
	p.postNext(t.Context())
	want := "POST " + secret + " application/json {\"content\":\"`Ada_b` has won Rats \\u0026 Cellars, at level 9, in 1:02:05.\"," +
		`"allowed_mentions":{"parse":[]},"text":"Ada_b has won Rats \u0026amp; Cellars, at level 9, in 1:02:05.","mrkdwn":false,"unfurl_links":false}`
	if len(got) != 1 {
		t.Fatalf("%d posts", len(got))
	}
	if post := <-got; post != want {
		t.Errorf("got  %s\nwant %s", post, want)
	}
}

func TestAFailureIsTriedAgainOnlyIfThatCannotPostTwice(t *testing.T) {
	answering := func(status int, header, value string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(header, value)
			http.Error(w, r.URL.Path, status)
		}
	}
	for name, c := range map[string]struct {
		receiver http.HandlerFunc // nil for one that is down
		again    bool
		pause    time.Duration
	}{
		"too many":   {answering(http.StatusTooManyRequests, "Retry-After", "42.5"), true, 42500 * time.Millisecond},
		"far off":    {answering(http.StatusTooManyRequests, "Retry-After", "1e30"), true, longestWait},
		"broken":     {answering(http.StatusBadGateway, "Retry-After", "soon"), true, firstPause},
		"down":       {nil, true, firstPause},
		"deleted":    {answering(http.StatusNotFound, "Server", "mock"), false, firstPause},
		"redirected": {answering(http.StatusTemporaryRedirect, "Location", secret+"2"), false, firstPause},
		"hangs up":   {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, false, firstPause},
	} {
		mock := httptest.NewServer(c.receiver)
		if c.receiver == nil {
			mock.Close()
		}
		p, source, log := posterTo(mock.URL)
		if pause := p.postNext(t.Context()); pause != c.pause || source.taken == c.again {
			t.Errorf("%s: paused for %v, and will try again: %v", name, pause, !source.taken)
		}
		if text := log.String(); !strings.Contains(text, "the webhook failed") || strings.Contains(text, "s3cret") || strings.Contains(text, "127.0.0.1") {
			t.Errorf("%s: logged %s", name, text)
		}
		mock.Close()
	}
}

func TestAReceiverThatNeverAnswersIsGivenUpOn(t *testing.T) {
	release := make(chan struct{})
	mock := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
	defer mock.Close()
	defer close(release)
	to := newReceiver(mock.URL)
	if to.client.Timeout != postWithin {
		t.Errorf("the time limit is %v", to.client.Timeout)
	}
	to.client.Timeout = 50 * time.Millisecond
	if to.post(t.Context(), payload{}) == nil {
		t.Error("the post went through")
	}
}

func TestPausesGrowToALimitAndEndWithASuccess(t *testing.T) {
	p, _, log := posterTo("")
	failed := &failure{unposted: true}
	p.post = func(context.Context, payload) *failure { return failed }
	var pause time.Duration
	for range 20 {
		pause = p.postNext(t.Context())
	}
	failed = nil
	if after := p.postNext(t.Context()); pause != longestPause || after != postEvery || !strings.Contains(log.String(), "works again") {
		t.Errorf("paused for %v, and then for %v", pause, after)
	}
}

func TestADaysResultAndAWinAreWorded(t *testing.T) {
	won := wire.RunSummary{Names: []string{"Ada"}, Outcome: wire.Won, Time: 605 * wire.Second}
	fell := wire.RunSummary{Names: []string{"Bo", "Cy", "Di"}, Outcome: wire.Died, Depth: 4}
	for _, c := range []struct {
		item news.Item
		want string
	}{
		{
			news.DayClosed{Date: "2030-05-05", Alone: []wire.BoardEntry{{Place: 1, Run: won}}, Parties: []wire.BoardEntry{{Place: 1, Run: fell}}},
			"Cellars: the daily delve of 2030-05-05 is over.\n1. Ada won in 10:05\nIn parties:\n1. Bo, Cy and Di reached floor 4\nhttps://play.example/daily/2030-05-05",
		},
		{
			news.RunWon{Run: "k3x9p2ma", Names: []string{"Ada"}, Callings: []string{"Warden"}, Rank: 2, Played: 605 * wire.Second},
			"Ada the Warden won a delve of rank 2 in Cellars, in 10:05.\nhttps://play.example/runs/k3x9p2ma",
		},
	} {
		if got := compose(nil, c.item, "Cellars", "https://play.example").slack; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func FuzzAPlayersTextMentionsNobodyAndMakesNoLink(f *testing.F) {
	for _, text := range []string{
		"@everyone @here <@123> <@&4> <#5> <!channel> <!subteam^S1>", "[free](https://evil.example/x) www.evil.example evil。example a..b.c",
		"`` **bold** ```\n# heading\n> quote", "mailto:a@b.example :smile: tel:123", "so:", "", strings.Repeat("@😀", 2000),
	} {
		f.Add(text)
	}
	acts := regexp.MustCompile(`[@<>\n]|:[^\s\x60]|\w[.。]\w`) // \x60 is the backtick that ends the quotation
	f.Fuzz(func(t *testing.T, text string) {
		p := compose(nil, news.ReportFiled{ID: 1, Reporter: "Ada", Accused: "Bob", Reason: text}, "Cellars", "").payload()
		ticks := strings.Count(p.Content, "`")
		if _, err := json.Marshal(p); err != nil || acts.MatchString(p.Content+p.Text) || ticks != 4 && ticks != 6 {
			t.Errorf("%q gave %+v", text, p)
		}
		if len(utf16.Encode([]rune(p.Content))) > maxContent {
			t.Errorf("%q gave too much", text)
		}
	})
}
