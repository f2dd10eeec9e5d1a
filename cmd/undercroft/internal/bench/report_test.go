package bench

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

func TestFiguresCoverTheWindowOnly(t *testing.T) {
	start := time.Unix(100, 0)
	w := window{start: start, end: start.Add(10 * time.Second), cpu: map[string]time.Duration{"game": time.Second}, peak: 30e6, sent: 1e6}
	presses := []press{
		{due: start.Add(-1), latency: time.Second},
		{due: w.end, result: unanswered},
		{due: start, result: unanswered},
		{due: start, result: void},
	}
	for ms := 100; ms > 0; ms-- {
		presses = append(presses, press{due: start, latency: time.Duration(ms) * time.Millisecond})
	}
	got, err := json.Marshal(summarise(50, w, 10e6, presses))
	const want = `{"key_to_frame_p50_ms":50,"key_to_frame_p99_ms":99,"keys_answered":100,"keys_never_answered":1,` +
		`"turns_without_legal_step":1,"cpu_cores":0.1,"cpu_ms_per_player_second":2,"memory_mb":30,` +
		`"memory_kb_per_player":400,"sent_kb_per_player_second":2}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestWhatWasNotMeasuredIsNotShownAsZero(t *testing.T) {
	f := summarise(1, window{end: time.Time{}.Add(time.Second)}, 0, nil)
	table := Report{Game: f, Floor: &f}.String()
	if strings.Count(table, "n/a") != 12 || !strings.Contains(table, "Linux only") {
		t.Errorf("got\n%s", table)
	}
}
