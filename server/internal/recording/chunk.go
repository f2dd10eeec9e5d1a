package recording

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/delta"
	"example.com/undercroft/server/internal/store"
)

// A stored chunk is the magic, the format as one byte, and then one Zstandard frame
// with a checksum. That holds the length of a schema as a uvarint, the schema, and
// each frame as its difference from the last.
const (
	magic  = "UCREC"
	format = 1

	maxPlainBytes   = 4 << 20  // of a chunk, uncompressed
	maxDecodedBytes = 32 << 20 // that its frames take in memory
)

var errLaterFormat = errors.New("its format is of a later release")

// frame is one update, as stored. Its fields, like those of the types in it, are read by name.
type frame struct {
	At       wire.Tick // from the start of the chunk
	SameView bool      // the update had only events
	View     wire.View
	Lines    []wire.Line
	Combat   []wire.CombatEvent
}

var schema = sync.OnceValue(delta.Schema[frame])

// codec packs and unpacks chunks, one of each at a time.
type codec struct {
	compressor   *zstd.Encoder
	decompressor *zstd.Decoder
}

func newCodec() (z codec) {
	// Only bad options make these fail.
	z.compressor, _ = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18), zstd.WithEncoderCRC(true))
	z.decompressor, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxPlainBytes))
	return z
}

// pack makes a stored chunk of some frames.
func (z codec) pack(frames []byte) ([]byte, error) {
	plain := make([]byte, 0, binary.MaxVarintLen64+len(schema())+len(frames))
	plain = binary.AppendUvarint(plain, uint64(len(schema())))
	plain = append(append(plain, schema()...), frames...)
	data := z.compress(plain)
	if len(plain) > maxPlainBytes || len(data) > store.MaxChunkBytes {
		return nil, fmt.Errorf("a chunk of %d bytes is too large", len(plain))
	}
	return data, nil
}

func (z codec) compress(plain []byte) []byte {
	return z.compressor.EncodeAll(plain, append([]byte(magic), format))
}

// unpack returns the frames of a stored chunk, each of which a client can draw.
func (z codec) unpack(c store.Chunk) ([]wire.Frame, error) {
	stored, err := z.decode(c)
	if err != nil {
		return nil, err
	}
	frames := make([]wire.Frame, len(stored))
	for i, f := range stored {
		frames[i] = f.played(c.Start)
	}
	return frames, nil
}

// decode returns the frames of a chunk as they are stored, once it has checked them.
func (z codec) decode(c store.Chunk) ([]*frame, error) {
	body, marked := bytes.CutPrefix(c.Data, []byte(magic))
	switch {
	case !marked || len(body) == 0 || body[0] == 0:
		return nil, errors.New("it does not begin as a recording does")
	case body[0] > format:
		return nil, errLaterFormat
	case len(c.Data) > store.MaxChunkBytes:
		return nil, errors.New("it is too large")
	}
	plain, err := z.decompressor.DecodeAll(body[1:], nil)
	if err != nil {
		return nil, err
	}
	size, used := binary.Uvarint(plain)
	if used <= 0 || size > uint64(len(plain)-used) {
		return nil, errors.New("its schema is cut short")
	}
	stored, err := delta.ReadSeries[frame](plain[used:][:size], plain[used:][size:], maxDecodedBytes)
	if err != nil {
		return nil, err
	}
	return stored, checkFrames(stored, c.Length)
}

// played is the frame as a client gets it, in a chunk that starts at some moment.
func (f *frame) played(start wire.Tick) wire.Frame {
	played := wire.Frame{At: start + f.At}
	if !f.SameView {
		played.View = &f.View
	}
	for _, line := range f.Lines {
		played.Events = append(played.Events, line)
	}
	for _, event := range f.Combat {
		played.Events = append(played.Events, event)
	}
	return played
}
