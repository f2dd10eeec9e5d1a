package store

import (
	"fmt"
	"time"

	"example.com/undercroft/game/wire"
)

func (f *fixture) recordings(run wire.RunID, viewer AccountID) []Recording {
	f.Helper()
	all, err := f.s.Recordings().Of(f.ctx, run, viewer)
	f.ok(err)
	return all
}

func (f *fixture) recordedBytes() int64 {
	f.Helper()
	bytes, err := f.s.Recordings().Bytes(f.ctx)
	f.ok(err)
	return bytes
}

func (f *fixture) prune(budget int64) {
	f.Helper()
	for met := false; !met; {
		var err error
		met, err = f.s.Recordings().Prune(f.ctx, budget)
		f.ok(err)
	}
}

func recordingsGrow(f fixture) {
	ada, bob := f.create(0, "Ada"), f.create(0, "Bob")
	chunk := func(who wire.CharacterID, length wire.Tick, depth int, data string) Chunk {
		return Chunk{Run: "run", Member: who, Length: length, Depth: depth, Floor: fmt.Sprint("Floor ", depth), Data: []byte(data)}
	}
	const nobody = 99
	f.ok(f.s.Recordings().Append(f.ctx, []Chunk{chunk(ada.ID, 600, 1, "\x00\xff"), chunk(nobody, 5, 1, "x"), chunk(bob.ID, 7, 1, "b"), chunk(ada.ID, 40, 1, "12")}))
	f.restart()
	f.ok(f.s.Recordings().Append(f.ctx, []Chunk{chunk(ada.ID, 100, 2, "three")}))

	for at, want := range map[wire.Tick]string{0: "0 \x00\xff", 599: "0 \x00\xff", 600: "600 12", 640: "640 three", 9999: "640 three"} {
		c, err := f.s.Recordings().ChunkAt(f.ctx, "run", ada.ID, at)
		f.ok(err)
		equal(f, fmt.Sprint("the chunk at ", at), fmt.Sprintf("%d %s", c.Start, c.Data), want)
	}
	floors, err := f.s.Recordings().Floors(f.ctx, "run", ada.ID)
	f.ok(err)
	equal(f, "floors", floors, []wire.RecordedFloor{{At: 0, Depth: 1, Name: "Floor 1"}, {At: 640, Depth: 2, Name: "Floor 2"}})

	f.ok(f.s.SetWatchable(f.ctx, bob.Account, false))
	equal(f, "a stranger's choice", f.recordings("run", 0), []Recording{{ada.ID, "Ada", false, 740}})
	equal(f, "Bob's", f.recordings("run", bob.Account), []Recording{{ada.ID, "Ada", false, 740}, {bob.ID, "Bob", true, 7}})
	equal(f, "bytes", f.recordedBytes(), 10)

	f.ok(f.s.writer.exec(f.ctx, `UPDATE recordings SET bytes = $1 WHERE member = $2`, MaxRecordingBytes, bob.ID))
	last := chunk(bob.ID, 2, 1, "end")
	last.Last = true
	f.ok(f.s.Recordings().Append(f.ctx, []Chunk{chunk(bob.ID, 100, 1, "more"), last}))
	equal(f, "the length of a full one, with its end", f.recordings("run", bob.Account)[1].Length, 9)
	f.ok(f.s.writer.exec(f.ctx, `UPDATE recordings SET bytes = 4 WHERE member = $1`, bob.ID))

	_, err = f.s.ForgetAbandoned(f.ctx, time.Now().Add(time.Hour))
	f.ok(err)
	equal(f, "bytes and chunks, once their players are forgotten", []int64{f.recordedBytes(), int64(f.count("recording_chunks"))}, []int64{0, 0})
}

func bestAndNewestAreKept(f fixture) {
	ada := f.create(0, "Ada")
	scores := []int{5, 90, 1, 70, 2, 80, 3, 4, 6, 0, 0, 0}
	kept := func() (numbers []int) {
		for i := range scores {
			if len(f.recordings(wire.RunID(fmt.Sprint(i)), 0)) > 0 {
				numbers = append(numbers, i)
			}
		}
		return numbers
	}
	add := func(i int) {
		f.ok(f.s.Recordings().Append(f.ctx, []Chunk{{Run: wire.RunID(fmt.Sprint(i)), Member: ada.ID, Length: 1, Data: make([]byte, 100)}}))
	}
	for i, score := range scores {
		f.ok(f.s.writer.exec(f.ctx, `INSERT INTO runs (id, day, seed, counts_until, started_at, score, summary) VALUES ($1, '', '', 0, 0, $2, '')`, fmt.Sprint(i), score))
		add(i)
		f.ok(f.s.writer.exec(f.ctx, `UPDATE recordings SET written_at = $2 WHERE run = $1`, fmt.Sprint(i), i))
		f.prune(600)
	}
	equal(f, "kept", kept(), []int{1, 3, 5, 9, 10, 11})

	add(3) // which is new again, and twice the size
	f.prune(400)
	equal(f, "kept on a smaller budget", kept(), []int{1, 3, 5})
	equal(f, "bytes and chunks", []int64{f.recordedBytes(), int64(f.count("recording_chunks"))}, []int64{400, 4})

	f.ok(f.s.writer.exec(f.ctx, `DELETE FROM recordings`))
	f.prune(100)
	equal(f, "bytes, after a deletion by hand", f.recordedBytes(), 0)
}
