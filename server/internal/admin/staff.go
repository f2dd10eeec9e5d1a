package admin

import (
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
)

const maxStaffFile = 1 << 20

// Staff is the admins file. It is read for every question, because a size and a
// time can miss a change, and a revocation must hold at once. It is safe for
// concurrent use.
type Staff struct {
	path string
	log  *slog.Logger

	mu      sync.Mutex
	text    string // as last read
	failure string // why it could not be, if so
	members memberSet
	stale   time.Time // when a line next comes into force or runs out; zero for never
}

// member is one key with a role.
type member struct {
	role    wire.Role
	name    string // the key's comment, or else its fingerprint
	noTouch bool   // a FIDO key may sign without being touched
}

// memberSet holds members by fingerprint. It is never changed once made.
type memberSet map[string]member

// NewStaff watches a file, which need not exist yet.
func NewStaff(path string, log *slog.Logger) *Staff { return &Staff{path: path, log: log} }

// HasAdmin reports whether any key is an admin's.
func (s *Staff) HasAdmin() bool { return s.current().count(wire.Admin) > 0 }

// Has reports whether a key is an admin's or a moderator's.
func (s *Staff) Has(key string) bool { return s.current()[key].role != wire.NoRole }

// NeedsTouch reports whether a FIDO key has a role, and no leave to sign untouched.
func (s *Staff) NeedsTouch(key string) bool {
	m := s.current()[key]
	return m.role != wire.NoRole && !m.noTouch
}

func (r memberSet) count(role wire.Role) (n int) {
	for _, m := range r {
		if m.role == role {
			n++
		}
	}
	return n
}

// current reads the file, and logs what is wrong with it once for each change,
// whether of its text or of the lines in force. One that cannot be read gives nobody a role.
func (s *Staff) current() memberSet {
	s.mu.Lock()
	defer s.mu.Unlock()
	text, err := readSmall(s.path)
	failure := ""
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		failure = err.Error()
	}
	now := time.Now()
	if text == s.text && failure == s.failure && (s.stale.IsZero() || now.Before(s.stale)) {
		return s.members
	}
	var flaws []lineError
	s.text, s.failure = text, failure
	s.members, flaws, s.stale = parseStaff(text, now)
	if failure != "" {
		s.log.Error("the admins file cannot be read, so nobody has a role", "file", s.path, "error", failure)
		return s.members
	}
	for _, f := range flaws[:min(len(flaws), 20)] {
		s.log.Warn("a line of the admins file needs mending", "file", s.path, "line", f.line, "problem", f.problem)
	}
	s.log.Info("read the admins file", "file", s.path, "admins", s.members.count(wire.Admin), "moderators", s.members.count(wire.Moderator))
	return s.members
}

func readSmall(path string) (string, error) {
	// Asked first, because opening a pipe would wait for ever.
	switch info, err := os.Stat(path); {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxStaffFile:
		return "", errors.New("it must be a plain file of at most 1 MB, with a public key on each line")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxStaffFile))
	if err != nil {
		return "", err
	}
	return string(text), nil
}
