package recording

import (
	"context"
	"sync"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/delta"
	"example.com/undercroft/server/internal/store"
)

// A chunk ends with its floor, or at the first of these limits.
const (
	chunkLength = 60 * wire.Second
	maxFrames   = 1024
	maxEvents   = 16 * maxFrames
	maxGrowth   = 256 << 10 // in bytes, uncompressed, after its first frame

	// maxFrameEvents is how many of one update's events are kept.
	maxFrameEvents = 256
	// lingerFor is how long the last frame before a break is shown.
	lingerFor = wire.Second / 2
)

// Recorder records what one connection is sent while its character is in a run.
// It is safe for concurrent use, and takes next to no memory outside a run.
type Recorder struct {
	service *Service

	mu     sync.Mutex
	member wire.CharacterID
	tape   *tape           // nil outside a run, and once it is over
	stored <-chan struct{} // closed when the last chunk to be queued has been dealt with
}

// tape is the chunk that is being recorded.
type tape struct {
	chunk          store.Chunk // its Data is not yet packed
	began          wire.Tick   // by the zone's clock
	frames, events int
	firstBytes     int    // that the first frame took
	last, next     *frame // which take turns, so that their slices are used again

	sheet, shownSheet *wire.Sheet // the newest, and what is recorded of it
}

// NewRecorder returns a recorder that follows nobody yet.
func (s *Service) NewRecorder() *Recorder { return &Recorder{service: s} }

// Follow says whose updates come from now on.
func (r *Recorder) Follow(member wire.CharacterID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
	r.member = member
}

// Stop ends what is being recorded, and has it stored. A later view of a run starts it again.
func (r *Recorder) Stop() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
}

// Record takes an update, which it only borrows. It waits for nothing: the update's
// difference from the last goes into memory, and the rest is the service's work.
func (r *Recorder) Record(update wire.Update) {
	r.mu.Lock()
	defer r.mu.Unlock()
	view := update.View
	if view != nil && r.tape != nil && !r.tape.continuedBy(view) {
		r.stop()
		if view.Run != nil && view.Run.Over { // it ended on the way to another floor, or at a restart
			r.start(view)
		}
	}
	if r.tape == nil {
		if view == nil || view.Run == nil || view.Run.Over || !r.service.records() {
			return
		}
		r.start(view)
	}
	t := r.tape
	if t.full() || view != nil && view.Now-t.began >= chunkLength {
		if view == nil {
			view = t.last.View.Clone()
			view.Now = t.began + t.last.At
		}
		r.queue(max(view.Now-t.began, t.last.At+1))
		r.start(view)
	}
	r.tape.add(view, update.Events)
	if view != nil && view.Run.Over {
		r.tape.chunk.Last = true
		r.stop()
	}
}

// Wait returns when the chunks that have ended are in the store, or have been lost.
func (r *Recorder) Wait(ctx context.Context) {
	r.mu.Lock()
	stored := r.stored
	r.mu.Unlock()
	if stored != nil {
		select {
		case <-stored:
		case <-ctx.Done():
		}
	}
}

func (r *Recorder) start(view *wire.View) {
	r.tape = &tape{
		chunk: store.Chunk{Run: view.Run.ID, Member: r.member, Depth: view.Zone.Depth, Floor: view.Floor},
		began: view.Now, last: new(frame), next: new(frame),
	}
}

func (r *Recorder) stop() {
	if r.tape != nil {
		r.queue(r.tape.last.At + lingerFor)
	}
}

// queue ends the tape, at some length.
func (r *Recorder) queue(length wire.Tick) {
	r.tape.chunk.Length = length
	if stored := r.service.queue(r.tape.chunk); stored != nil {
		r.stored = stored
	}
	r.tape = nil
}

// continuedBy reports whether a view is of the same run and floor, which has not begun again.
func (t *tape) continuedBy(view *wire.View) bool {
	return view.Run != nil && view.Continues(&t.last.View) && view.Now >= t.last.View.Now
}

func (t *tape) full() bool {
	return t.frames >= maxFrames || t.events+maxFrameEvents > maxEvents || len(t.chunk.Data)-t.firstBytes > maxGrowth
}

// add appends a frame, unless it would show nothing new. The view may be nil.
func (t *tape) add(view *wire.View, events wire.Events) {
	f := t.next
	f.At, f.SameView, f.Lines, f.Combat = t.last.At, view == nil, f.Lines[:0], f.Combat[:0]
	for _, event := range events[:min(len(events), maxFrameEvents)] {
		switch event := event.(type) { // and no other, so that no chat is ever stored
		case wire.Line:
			f.Lines = append(f.Lines, event)
		case wire.CombatEvent:
			f.Combat, f.At = append(f.Combat, event), max(f.At, event.Tick-t.began)
		}
	}
	told := len(f.Lines) + len(f.Combat)
	if view == nil && told == 0 {
		return
	}
	if view == nil {
		f.View.CopyFrom(&t.last.View)
	} else {
		f.At = max(t.last.At, view.Now-t.began)
		f.View.CopyFrom(view)
		f.View.Answered, f.View.Self.RoundTrip = 0, 0 // which are of the link, not the dungeon
		unname(&f.View)
		f.View.Self.Sheet = t.shown(view.Self.Sheet)
	}
	data, changed := delta.AppendChange(t.chunk.Data, t.last, f)
	if !changed && told == 0 {
		return
	}
	if t.frames == 0 {
		t.firstBytes = len(data)
	}
	t.chunk.Data, t.last, t.next = data, f, t.last
	t.frames++
	t.events += told
}

// shown is a sheet without what only the player's own pages show. That would be a
// quarter of a recording, and no playback opens them.
func (t *tape) shown(sheet *wire.Sheet) *wire.Sheet {
	if sheet != t.sheet {
		shown := *sheet
		shown.Stats, shown.Sources, shown.Book, shown.Quests, shown.Sold, shown.Shrines, shown.Floors = nil, nil, nil, nil, nil, nil, nil
		t.sheet, t.shownSheet = sheet, &shown
	}
	return t.shownSheet
}
