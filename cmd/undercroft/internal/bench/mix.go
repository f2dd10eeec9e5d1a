package bench

// activity is what a turn was spent on.
type activity uint8

const (
	stepping activity = iota
	fighting
	typing
	saying   // the last key of a line to those nearby
	shouting // the last key of a line to everyone
	dying    // the first turn of lying dead
	lying
	waiting // hemmed in, hindered, or closing a page
	activityCount
)

// Mix is what the players really did in the measured window.
type Mix struct {
	Depths map[int]int `json:"players_by_depth"` // at its end

	// Shares of all turns.
	Walking  float64 `json:"walking_percent"`
	Fighting float64 `json:"fighting_percent"`
	Typing   float64 `json:"typing_percent"`
	Dead     float64 `json:"dead_percent"`
	Waiting  float64 `json:"waiting_percent"`

	Blows  int `json:"blows"` // by players and creatures, as the server counts them
	Deaths int `json:"deaths"`
	Said   int `json:"lines_to_nearby"`
	Shouts int `json:"lines_to_everyone"`
}

func mixOf(w window, presses []press) *Mix {
	var turns [activityCount]int
	all := 0
	for _, p := range presses {
		if w.holds(p) {
			turns[p.activity]++
			all++
		}
	}
	share := func(n int) float64 { return *rounded(100 * float64(n) / float64(max(all, 1))) }
	return &Mix{
		Depths:  w.depths,
		Walking: share(turns[stepping]), Fighting: share(turns[fighting]), Waiting: share(turns[waiting]),
		Typing: share(turns[typing] + turns[saying] + turns[shouting]), Dead: share(turns[dying] + turns[lying]),
		Blows: int(w.metrics[blows]), Deaths: turns[dying], Said: turns[saying], Shouts: turns[shouting],
	}
}
