// Package dice gives each purpose in the game its own seeded stream of
// chance, so that a new loot table moves no wall.
package dice

import (
	"encoding/hex"
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
)

// Dice is one stream. A copy goes on from the same point by itself.
type Dice struct{ source rand.PCG }

// New returns the stream that seed gives for a purpose, such as "map 3".
func New(seed uint64, purpose string) *Dice {
	h := fnv.New64a()
	_, _ = h.Write([]byte(purpose)) // a hash's Write never fails
	return &Dice{source: *rand.NewPCG(seed, h.Sum64())}
}

// Below returns a number from 0 to n-1. It maps the generator's output itself,
// because stored seeds must give the same maps under every version of Go.
func (d *Dice) Below(n int) int {
	if n <= 0 {
		panic("dice: a die needs at least one side")
	}
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

// Seed returns a seed for further streams.
func (d *Dice) Seed() uint64 { return d.source.Uint64() }

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Percent is true that many times in a hundred.
func (d *Dice) Percent(chance int) bool { return d.Below(100) < chance }

// MarshalText lets a snapshot hold the stream's position.
func (d Dice) MarshalText() ([]byte, error) {
	state, err := d.source.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText returns to a position written by MarshalText.
func (d *Dice) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return d.source.UnmarshalBinary(state)
}
