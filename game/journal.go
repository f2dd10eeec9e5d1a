package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/klauspost/compress/s2"

	"example.com/undercroft/game/wire"
)

// A checkpoint hashes the zone, which costs in proportion to its size. So one
// falls due when as many bytes have been logged as the zone's snapshot has,
// within the bounds below: the cost for each input is the same in any zone, and
// an idle one pays next to nothing.
const (
	checkpointSoonest = 2 * wire.Second
	checkpointLatest  = 60 * wire.Second
	// checkpointsPerSegment is how many pass before one keeps its snapshot.
	checkpointsPerSegment = 3
	// maxLogBytes ends a segment however young it is. Only a flood reaches it.
	maxLogBytes = 16 << 20
)

// Journal drives a zone and keeps its recent past: a snapshot, and all that has
// happened since. It holds two segments and drops the older to begin a third, so
// it is bounded, and reaches back between six seconds and six minutes.
//
// Once a zone has a journal, every Apply and Step must go through it. After
// either has panicked, only Rewind and Write may be called.
type Journal struct {
	zone *Zone
	now  wire.Tick // counts a step as it begins

	older, newer segment
	log          bytes.Buffer // of newer: an entry on each line
	encoder      *json.Encoder
	entry        entry[*Input] // what is being encoded; kept here to spare allocations
	input        Input

	last        checkpoint
	checkpoints int // in newer

	// unfinished is where the journal stood before a call that has not returned.
	unfinished position
	busy       bool
}

// segment is a stretch of history. Its bytes are compressed.
type segment struct {
	start    wire.Tick
	snapshot []byte
	log      []byte // set when the segment ends
	err      error  // why it cannot be run again
}

// position is a moment in the newer segment.
type position struct {
	step   wire.Tick
	logged int
}

type checkpoint struct {
	position
	size int // of the snapshot
}

// entry is a line of a log: an input that came, or the hash that the zone had,
// when it had taken Step steps.
type entry[I any] struct {
	Step  wire.Tick  `json:"t"`
	Input I          `json:"in,omitzero"`
	Hash  *stateHash `json:"hash,omitzero"`
}

// NewJournal starts a journal of the zone as it stands.
func NewJournal(zone *Zone) *Journal {
	j := &Journal{zone: zone, now: zone.Now()}
	j.encoder = json.NewEncoder(&j.log)
	j.begin(zone.stores.World.Snapshot())
	return j
}

// Apply records an input, and then is [Zone.Apply].
func (j *Journal) Apply(in Input) *Output {
	if j.log.Len() >= maxLogBytes {
		j.checkpoint(true)
	}
	j.unfinished, j.busy = j.position(), true
	if step := (wire.Intent{Seq: in.Intent.Seq, Kind: wire.Move, Dir: in.Intent.Dir}); in.Kind == Act && in.Intent == step {
		j.recordStep(in.Who, step)
	} else {
		j.input = in
		j.record(entry[*Input]{Step: j.now, Input: &j.input})
	}
	out := j.zone.Apply(in)
	j.busy = false
	return out
}

// Step records a step, and then is [Zone.Step].
func (j *Journal) Step() *Output {
	j.unfinished, j.busy = j.position(), true
	j.now++
	out := j.zone.Step()
	j.busy = false

	steps, logged := j.now-j.last.step, j.log.Len()-j.last.logged
	if steps >= checkpointLatest || steps >= checkpointSoonest && logged >= j.last.size {
		j.checkpoint(j.checkpoints+1 >= checkpointsPerSegment)
	}
	return out
}

func (j *Journal) position() position { return position{j.now, j.log.Len()} }

func (j *Journal) record(e entry[*Input]) {
	j.entry = e
	if err := j.encoder.Encode(&j.entry); err != nil {
		j.newer.err = fmt.Errorf("record an input: %w", err)
	}
}

// recordStep is record for nine inputs in ten, without the cost of reflection.
func (j *Journal) recordStep(who wire.CharacterID, step wire.Intent) {
	b := strconv.AppendInt(append(j.log.AvailableBuffer(), `{"t":`...), int64(j.now), 10)
	b = strconv.AppendInt(append(b, `,"in":{"Kind":"act","Who":`...), int64(who), 10)
	b = strconv.AppendInt(append(b, `,"Intent":{"Seq":`...), int64(step.Seq), 10)
	b = strconv.AppendInt(append(b, `,"Kind":"move","Dir":`...), int64(step.Dir), 10)
	j.log.Write(append(b, "}}}\n"...))
}

// checkpoint logs the zone's hash, and may begin a new segment.
func (j *Journal) checkpoint(turn bool) {
	snapshot, err := j.zone.stores.World.Snapshot()
	if err == nil {
		j.record(entry[*Input]{Step: j.now, Hash: new(hashOf(snapshot))})
	}
	if !turn {
		j.checkpoints++
		j.last = checkpoint{j.position(), len(snapshot)}
		return
	}
	j.older = j.newer
	j.older.log = compress(j.log.Bytes())
	j.begin(snapshot, err)
}

func (j *Journal) begin(snapshot []byte, err error) {
	j.newer = segment{start: j.now, snapshot: compress(snapshot), err: err}
	if j.log.Len() < j.log.Cap()/4 {
		j.log = bytes.Buffer{} // the crowd that needed the room has gone
	}
	j.log.Reset()
	j.checkpoints, j.last = 0, checkpoint{j.position(), len(snapshot)}
}

// compress returns a slice with no room to spare, since it will be kept.
func compress(data []byte) []byte { return bytes.Clone(s2.Encode(nil, data)) }

// Rewind returns a new zone in the state just before the Apply or Step that
// panicked or, if none has, in the present state. It leaves the journal as it is.
func (j *Journal) Rewind() (*Zone, error) {
	zone, err := j.rewind()
	if err != nil {
		return nil, fmt.Errorf("rewind zone %v: %w", j.zone.spec.ID, err)
	}
	return zone, nil
}

func (j *Journal) rewind() (*Zone, error) {
	snapshot, err := s2.Decode(nil, j.newer.snapshot)
	if err := cmp.Or(j.newer.err, err); err != nil {
		return nil, err
	}
	run := rerun{zone: newZone(j.zone.pack, j.zone.spec, j.zone.systems.board.Map), now: j.newer.start}
	if err := run.zone.restore(snapshot); err != nil {
		return nil, err
	}
	end := j.position()
	if j.busy {
		end = j.unfinished
	}
	if err := run.play(j.log.Bytes()[:end.logged], end.step); err != nil {
		return nil, err
	}
	if run.differs {
		return nil, fmt.Errorf("it had gone another way by step %d", run.differsAt)
	}
	return run.zone, nil
}

// Write writes all that the journal holds as a file for [Replay], with the
// reason for which it was wanted. It leaves the journal as it is.
func (j *Journal) Write(w io.Writer, reason string) error {
	if err := guard(func() error { return j.write(w, reason) }); err != nil {
		return fmt.Errorf("write a replay of zone %v: %w", j.zone.spec.ID, err)
	}
	return nil
}

func (j *Journal) write(w io.Writer, reason string) error {
	if j.newer.err != nil {
		return j.newer.err
	}
	first, log := j.newer, []byte(nil)
	if j.older.snapshot != nil && j.older.err == nil {
		var err error
		log, err = s2.Decode(nil, j.older.log)
		if err != nil {
			return err
		}
		first = j.older
	}
	snapshot, err := s2.Decode(nil, first.snapshot)
	if err != nil {
		return err
	}
	log = append(log, j.log.Bytes()...)
	if !j.busy { // a zone that stopped halfway has no state worth comparing
		hash, err := j.zone.hash()
		if err != nil {
			return err
		}
		line, err := json.Marshal(entry[*Input]{Step: j.now, Hash: &hash})
		if err != nil {
			return err
		}
		log = append(append(log, line...), '\n')
	}
	file := replayFile{log: log, replayHeader: replayHeader{
		Rules: RulesVersion, Reason: reason, Zone: j.zone.spec.ID.String(),
		From: first.start, To: j.now, Panicked: j.busy, Map: j.zone.diagram(),
		Pack: j.zone.pack.Files(), Extensions: j.zone.pack.extensions.titles(), Off: j.zone.pack.off, Snapshot: snapshot,
	}}
	file.Spec, err = json.Marshal(j.zone.spec)
	if err != nil {
		return err
	}
	return file.write(w)
}
