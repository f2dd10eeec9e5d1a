package ecs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
)

const formatVersion = 1

// envelope guards a snapshot or an export against damage that still parses.
type envelope struct {
	Version  int             `json:"version"`
	Checksum uint32          `json:"checksum"`
	World    json.RawMessage `json:"world"`
}

// seal encodes saved state in an envelope.
func seal(saved any) ([]byte, error) {
	state, err := json.Marshal(saved)
	if err != nil {
		return nil, err
	}
	// Marshalling the envelope would scan all of the state again.
	head := fmt.Appendf(nil, `{"version":%d,"checksum":%d,"world":`, formatVersion, crc32.ChecksumIEEE(state))
	return slices.Concat(head, state, []byte("}")), nil
}

// unseal is the reverse of seal. Its errors call the data by a noun.
func unseal(data []byte, noun string, saved any) error {
	var env envelope
	if err := json.Unmarshal(data, &env); err != nil {
		return fmt.Errorf("not a %s: %w", noun, err)
	}
	if env.Version != formatVersion {
		return fmt.Errorf("the %s has version %d, and this library reads %d", noun, env.Version, formatVersion)
	}
	var state bytes.Buffer // compacted, since indenting is no damage
	if json.Compact(&state, env.World) != nil || crc32.ChecksumIEEE(state.Bytes()) != env.Checksum {
		return fmt.Errorf("the %s is damaged: its checksum does not match", noun)
	}
	if err := decodeStrictly(state.Bytes(), saved); err != nil {
		return fmt.Errorf("not a %s: %w", noun, err)
	}
	return nil
}

// decodeStrictly refuses unknown fields, which mean that a type has changed
// and that state would be lost.
func decodeStrictly(data []byte, into any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	return dec.Decode(into)
}
