package realm

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"regexp"
	"strings"

	"example.com/undercroft/game/wire"
)

const (
	seedLength = 6
	// A day's seed is longer, so that it cannot be searched for by its calling and omen.
	dailySeedLength = 12
	idLength        = 8
)

// spelling has no letter that is easily taken for a digit.
var spelling = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

var (
	seedPattern = regexp.MustCompile(`^[a-z0-9]{1,20}$`)
	idPattern   = regexp.MustCompile(`^[a-z0-9]{8}$`)
	// lookalikes forgives a seed or an id that was read out or copied by hand.
	lookalikes = strings.NewReplacer(" ", "", "-", "", "o", "0", "i", "1", "l", "1")
)

func randomCode(length int) string {
	bytes := make([]byte, length)
	rand.Read(bytes)
	return spelling.EncodeToString(bytes)[:length]
}

// NewSeed returns a random seed, as it is typed.
func NewSeed() string { return randomCode(seedLength) }

func newID() wire.RunID { return wire.RunID(randomCode(idLength)) }

// parseSeed puts a seed that a player has typed in the form that is shown. Any word will do.
func parseSeed(typed string) (string, error) {
	seed := strings.ToLower(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return r == ' ' || r == '-' }), ""))
	if !seedPattern.MatchString(seed) {
		return "", &wire.Refusal{Code: wire.RefusedInvalid, Reason: "A seed is up to 20 letters and digits, as in k7m2xq.", Misuse: true}
	}
	return seed, nil
}

// seedNumber is what a seed gives the game.
func seedNumber(seed string) uint64 {
	sum := sha256.Sum256([]byte(lookalikes.Replace(seed)))
	return binary.BigEndian.Uint64(sum[:])
}

func parseID(typed wire.RunID) (id wire.RunID, ok bool) {
	text := lookalikes.Replace(strings.ToLower(string(typed)))
	return wire.RunID(text), idPattern.MatchString(text)
}
