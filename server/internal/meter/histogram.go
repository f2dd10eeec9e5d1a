package meter

import (
	"slices"
	"sync/atomic"
	"time"
)

// bounds are the buckets' upper ends. A last bucket takes the rest.
var bounds = [...]time.Duration{
	50 * time.Microsecond, 100 * time.Microsecond, 250 * time.Microsecond, 500 * time.Microsecond,
	time.Millisecond, 2500 * time.Microsecond, 5 * time.Millisecond, 10 * time.Millisecond,
	25 * time.Millisecond, 50 * time.Millisecond, 100 * time.Millisecond, 250 * time.Millisecond,
	500 * time.Millisecond, time.Second, 2500 * time.Millisecond, 10 * time.Second,
}

type histogram struct {
	buckets [len(bounds) + 1]atomic.Uint64
	sum     atomic.Int64
}

func (h *histogram) add(d time.Duration) {
	i, _ := slices.BinarySearch(bounds[:], d)
	h.buckets[i].Add(1)
	h.sum.Add(int64(d))
}

// Histogram is how some lengths of time were spread.
type Histogram struct {
	Count   uint64
	Sum     time.Duration
	Buckets []Bucket // the shortest first
}

// Bucket counts all the lengths up to a bound, those of earlier buckets included.
type Bucket struct {
	UpTo  time.Duration
	Count uint64
}

func (h *histogram) read() Histogram {
	read := Histogram{Sum: time.Duration(h.sum.Load()), Buckets: make([]Bucket, len(bounds))}
	for i, bound := range bounds {
		read.Count += h.buckets[i].Load()
		read.Buckets[i] = Bucket{bound, read.Count}
	}
	read.Count += h.buckets[len(bounds)].Load()
	return read
}

// meanSince is the mean of what was added after an earlier reading, or zero.
func (h Histogram) meanSince(earlier Histogram) time.Duration {
	if h.Count == earlier.Count {
		return 0
	}
	return (h.Sum - earlier.Sum) / time.Duration(h.Count-earlier.Count)
}
