package game

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/wire"
)

// RulesVersion goes up with each release in which the same pack, seed and
// inputs may give another zone. Replays carry it.
const RulesVersion = 2

// A replay file is the line "undercroft replay 1", and then a gzip stream of
// lines of JSON: a replayHeader, and the entries of the log. What depends on the
// rules is left raw until it is needed, so that no change to them can make a file
// unreadable.
const (
	replayMagic  = "undercroft replay "
	replayFormat = 1

	// These bound the work that a file can ask for. No journal comes near them.
	maxReplayBytes  = 64 << 20 // uncompressed
	maxReplaySteps  = 15 * 60 * wire.Second
	maxReplayHashes = 500
)

type replayHeader struct {
	Rules    int       `json:"rules"`
	Reason   string    `json:"reason"`
	Zone     string    `json:"zone"`
	From     wire.Tick `json:"from"`
	To       wire.Tick `json:"to"`
	Panicked bool      `json:"panicked"` // in the last input or step
	Map      string    `json:"map"`      // at the end

	Pack     map[string]string `json:"pack"`
	Spec     json.RawMessage   `json:"spec"`
	Snapshot json.RawMessage   `json:"snapshot"` // at From

	// Extensions names those that the pack was loaded with, and Off those that did nothing.
	Extensions []string `json:"extensions,omitempty"`
	Off        []string `json:"off,omitempty"`
}

type replayFile struct {
	replayHeader
	log    []byte
	inputs int // in the log; counted on reading
}

// ReplayReport is what a replay file holds, and what came of running it again.
// Its text comes from the file, and may hold any character.
type ReplayReport struct {
	Zone   string // as depth.copy
	Reason string // for which the file was written
	Rules  int    // the RulesVersion that wrote it

	// Recorded is the run that the file tells of. Rerun is the one just made; its
	// Map is empty if it could not begin.
	Recorded, Rerun ReplayRun

	// Agreed is the last step at which the hashes were the same, before any
	// differed; it is Recorded.From if there was none.
	Agreed wire.Tick
	// Differs says that a hash was not the recorded one, first at step DiffersAt.
	Differs   bool
	DiffersAt wire.Tick

	// Panic and Stack are those of the rerun, if it panicked.
	Panic, Stack string
	// Obstacle is why the rerun could not begin or go on, other than a panic:
	// this release cannot load the file's pack, its snapshot or an input.
	Obstacle error
}

// ReplayRun is one run of a zone. Its counts include what panicked.
type ReplayRun struct {
	From, To wire.Tick // the zone's clock
	Inputs   int
	Panicked bool
	Map      string // the terrain at the end, and who stands where
}

// Faithful reports whether the rerun went as recorded to the very end. If that
// end was a panic, it must have panicked there too.
func (r *ReplayReport) Faithful() bool {
	was, is := r.Recorded, r.Rerun
	return r.Obstacle == nil && !r.Differs && is.To == was.To && is.Inputs == was.Inputs && is.Panicked == was.Panicked
}

// Replay reads a file from [Journal.Write] and runs it again, as far as it can,
// under this release's rules. It is an error only if the file cannot be read.
func Replay(r io.Reader) (*ReplayReport, error) { return Extensions(nil).Replay(r) }

// Replay is [Replay] for a file whose pack may name the extensions. They need not be of
// the versions that it was recorded with, so that a mended one can be tried.
func (xs Extensions) Replay(r io.Reader) (*ReplayReport, error) {
	if err := xs.check(); err != nil {
		return nil, err
	}
	file, err := readReplay(r)
	if err != nil {
		return nil, err
	}
	report := &ReplayReport{
		Zone: file.Zone, Reason: file.Reason, Rules: file.Rules, Agreed: file.From,
		Recorded: ReplayRun{From: file.From, To: file.To, Inputs: file.inputs, Panicked: file.Panicked, Map: file.Map},
		Rerun:    ReplayRun{From: file.From, To: file.From},
	}
	run := rerun{now: file.From, agreed: file.From}
	report.Obstacle = guard(func() (err error) { run.zone, err = file.open(xs); return err })
	if report.Obstacle != nil {
		return report, nil
	}
	err = run.play(file.log, file.To)
	if p, ok := errors.AsType[*panicError](err); ok {
		report.Rerun.Panicked, report.Panic, report.Stack = true, p.value, p.stack
	} else {
		report.Obstacle = err
	}
	report.Rerun.To, report.Rerun.Inputs, report.Rerun.Map = run.now, run.inputs, run.zone.diagram()
	report.Agreed, report.Differs, report.DiffersAt = run.agreed, run.differs, run.differsAt
	return report, nil
}

// open makes the zone as it was when the file begins.
func (f *replayFile) open(xs Extensions) (*Zone, error) {
	pack, err := xs.PackFromFiles(f.Pack)
	lacking := slices.DeleteFunc(slices.Clone(f.Extensions), func(title string) bool { return slices.Contains(xs.titles(), title) })
	if err != nil && len(lacking) > 0 {
		return nil, fmt.Errorf("it was recorded by a program that adds %s; run it with that program, through game.Extensions.Replay", strings.Join(lacking, ", "))
	}
	if err != nil {
		return nil, fmt.Errorf("its pack does not load:\n%w", err)
	}
	var spec ZoneSpec
	if err := json.Unmarshal(f.Spec, &spec); err != nil {
		return nil, fmt.Errorf("its zone cannot be made: %w", err)
	}
	zone, err := NewZone(pack.Without(f.Off...), spec)
	if err != nil {
		return nil, fmt.Errorf("its zone cannot be made: %w", err)
	}
	if err := zone.restore(f.Snapshot); err != nil {
		return nil, fmt.Errorf("its snapshot does not load: %w", err)
	}
	return zone, nil
}

// rerun takes a restored zone through a log.
type rerun struct {
	zone   *Zone
	now    wire.Tick // counts a step as it begins
	inputs int

	agreed, differsAt wire.Tick
	differs           bool
}

// play goes through the log and on to the step end, even once a hash has differed.
func (r *rerun) play(log []byte, end wire.Tick) error {
	return guard(func() error {
		for line := range bytes.Lines(log) {
			var e entry[*Input]
			if err := json.Unmarshal(line, &e); err != nil {
				return fmt.Errorf("input %d does not load: %w", r.inputs+1, err)
			}
			r.stepTo(min(e.Step, end))
			if e.Input != nil {
				r.inputs++
				r.zone.Apply(*e.Input)
			} else if e.Hash != nil && !r.differs {
				if hash, err := r.zone.hash(); err == nil && hash == *e.Hash {
					r.agreed = r.now
				} else {
					r.differs, r.differsAt = true, r.now
				}
			}
		}
		r.stepTo(end)
		return nil
	})
}

func (r *rerun) stepTo(step wire.Tick) {
	for r.now < step {
		r.now++
		r.zone.Step()
	}
}

func (f *replayFile) write(w io.Writer) error {
	if _, err := fmt.Fprintf(w, "%s%d\n", replayMagic, replayFormat); err != nil {
		return err
	}
	packed := gzip.NewWriter(w)
	if err := json.NewEncoder(packed).Encode(f.replayHeader); err != nil {
		return err
	}
	if _, err := packed.Write(f.log); err != nil {
		return err
	}
	return packed.Close()
}

func readReplay(r io.Reader) (*replayFile, error) {
	in := bufio.NewReader(io.LimitReader(r, maxReplayBytes))
	if err := readReplayFormat(in); err != nil {
		return nil, err
	}
	var body []byte
	packed, err := gzip.NewReader(in)
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(packed, maxReplayBytes+1))
	}
	switch {
	case len(body) > maxReplayBytes:
		return nil, fmt.Errorf("the replay holds more than %d MB, so no server wrote it", maxReplayBytes>>20)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the replay is cut short; copy it again from the server")
	}
	var file replayFile
	if err == nil {
		err = file.parse(body)
	}
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged (%w); copy it again from the server", err)
	}
	return &file, nil
}

func readReplayFormat(in *bufio.Reader) error {
	line, err := in.ReadSlice('\n')
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return err
	}
	number, ok := strings.CutPrefix(strings.TrimSpace(string(line)), replayMagic)
	format, err := strconv.Atoi(number)
	switch {
	case !ok || err != nil || format < 1:
		return fmt.Errorf("this is not a replay, which begins with %q and a number", strings.TrimSpace(replayMagic))
	case format > replayFormat:
		return fmt.Errorf("the replay has format %d, and this release reads up to %d; use a newer undercroft", format, replayFormat)
	}
	return nil
}

// parse checks all that holds under any rules.
func (f *replayFile) parse(body []byte) error {
	var header []byte
	header, f.log, _ = bytes.Cut(body, []byte("\n"))
	if err := json.Unmarshal(header, &f.replayHeader); err != nil {
		return err
	}
	if f.From < 0 || f.To < f.From || f.To-f.From > maxReplaySteps {
		return fmt.Errorf("it runs from step %d to step %d", f.From, f.To)
	}
	step, hashes := f.From, 0
	for line := range bytes.Lines(f.log) {
		var e entry[json.RawMessage]
		if err := json.Unmarshal(line, &e); err != nil {
			return err
		}
		switch {
		case e.Step < step || e.Step > f.To:
			return fmt.Errorf("step %d is out of order", e.Step)
		case e.Hash != nil && e.Input == nil:
			hashes++
		case e.Hash == nil && bytes.HasPrefix(e.Input, []byte("{")):
			f.inputs++
		default:
			return fmt.Errorf("an entry at step %d is neither an input nor a hash", e.Step)
		}
		step = e.Step
	}
	if hashes > maxReplayHashes {
		return fmt.Errorf("it has %d hashes", hashes)
	}
	return nil
}
