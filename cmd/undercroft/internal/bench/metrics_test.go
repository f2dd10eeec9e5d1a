package bench

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestStepTimesCoverTheWindowOnly(t *testing.T) {
	reading := func(quick, inTime, all int, sum float64) metrics {
		m := metrics{}
		m.add(fmt.Sprintf(`# TYPE undercroft_step_seconds histogram
undercroft_step_seconds_bucket{le="0.01"} %d
undercroft_step_seconds_bucket{le="0.05"} %d
undercroft_step_seconds_bucket{le="+Inf"} %d
undercroft_step_seconds_sum %g
undercroft_step_seconds_count %[3]d
`, quick, inTime, all, sum))
		return m
	}
	for want, m := range map[string]metrics{
		`{"count":100,"over_50_ms":1,"mean_ms":5,"p99_at_most_ms":10}`:   reading(99, 99, 150, 10.5),
		`{"count":100,"over_50_ms":1,"mean_ms":5,"p99_at_most_ms":50}`:   reading(98, 99, 150, 10.5),
		`{"count":100,"over_50_ms":2,"mean_ms":5,"p99_at_most_ms":null}`: reading(98, 98, 150, 10.5),
	} {
		m.subtract(reading(0, 0, 50, 10))
		if got, err := json.Marshal(m.steps()); err != nil || string(got) != want {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
}
