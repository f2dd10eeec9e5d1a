package bench

import (
	"encoding/xml"
	"slices"
	"testing"
)

func TestAChartPlotsWhatWasMeasuredFromZero(t *testing.T) {
	svg, err := Chart([]byte(`[
		{"players": 200, "game": {"cpu_ms_per_player_second": 1}, "floor": {"cpu_ms_per_player_second": 0}},
		{"players": 100, "game": {"cpu_ms_per_player_second": 0.5}, "floor": {}}]`))
	if err != nil {
		t.Fatal(err)
	}
	type line struct {
		Points string `xml:"points,attr"`
	}
	var chart struct {
		Lines []line `xml:"g>polyline"`
	}
	err = xml.Unmarshal([]byte(svg), &chart)
	if want := []line{{"158,133.5 265,62.0"}, {"265,205.0"}}; err != nil || !slices.Equal(chart.Lines, want) {
		t.Errorf("got %v, %v; want %v", chart.Lines, err, want)
	}
}

func TestAChartNeedsSeveralCounts(t *testing.T) {
	for _, figures := range []string{"", `{"players": 100}`, `[{"players": 100}]`, "[{}, {}]"} {
		if _, err := Chart([]byte(figures)); err == nil {
			t.Errorf("%q was charted", figures)
		}
	}
}
