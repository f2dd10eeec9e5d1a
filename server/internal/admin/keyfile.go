package admin

import (
	"cmp"
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/crypto/ssh"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/undercroft/game/wire"
)

// The admins file has the form of authorized_keys, with "moderator" as an option
// before the key. A fingerprint may stand for a key, as that is what /whoami
// shows. Whatever is in doubt grants nothing.

// lineError is what is wrong with a line, and the remedy. It never quotes the line,
// which may be a secret.
type lineError struct {
	line    int
	problem string
}

// pastedFormat is a form of key that is pasted by mistake, and runs over several lines.
type pastedFormat struct {
	opens, closes *regexp.Regexp
	problem       string
}

var pastedFormats = []pastedFormat{
	{
		regexp.MustCompile(`^-+ ?BEGIN .*PRIVATE KEY`), regexp.MustCompile(`^-+ ?END `),
		"skipped a private key, which must stay secret; remove it, and paste the line in the .pub file beside it",
	},
	{
		regexp.MustCompile(`^PuTTY-User-Key-File`), regexp.MustCompile(`^Private-(MAC|Hash):`),
		`skipped a PuTTY private key (.ppk), which must stay secret; remove it, load it in PuTTYgen, and paste the box "Public key for pasting into OpenSSH authorized_keys file"`,
	},
	{
		regexp.MustCompile(`^-+ ?BEGIN SSH2 PUBLIC KEY`), regexp.MustCompile(`^-+ ?END `),
		"skipped a public key in PuTTY's own format; paste what this prints: ssh-keygen -i -f FILE",
	},
	{
		regexp.MustCompile(`^-+ ?BEGIN `), regexp.MustCompile(`^-+ ?END `),
		"skipped a block in PEM format; paste what this prints: ssh-keygen -i -m PKCS8 -f FILE",
	},
}

var (
	fingerprintForm = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)
	keyInComment    = regexp.MustCompile(`(ssh|ecdsa|sk)-\S+ AAAA`)
	limitInComment  = regexp.MustCompile(`(?i)\b(expiry-time|from|command|principals)=`)
	spacedOptions   = regexp.MustCompile(`^\S+ +\S+ +(.* )?((ssh|ecdsa|sk)-\S+ AAAA|SHA256:)`)
	lineEnds        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// parseStaff returns who has a role at a moment, and when that may next change.
func parseStaff(text string, now time.Time) (members memberSet, flaws []lineError, stale time.Time) {
	// Windows PowerShell writes UTF-16. Bad bytes are replaced, and are no error.
	text, _, _ = transform.String(utf.BOMOverride(utf.UTF8.NewDecoder()), text)
	members = memberSet{}
	var inside *pastedFormat
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
		line = cleanLine(line)
		if line == "" || line[0] == '#' {
			continue
		}
		entry, problem := parseLine(line)
		key, m := entry.key, entry.member
		if form := formOf(line); form != nil {
			inside, problem = form, form.problem
		} else if inside != nil && key == "" { // a good line ends a block that was cut short
			if inside.closes.MatchString(line) {
				inside = nil
			}
			continue
		}
		stale = earliest(stale, entry.valid.nextChange(now))
		if lapse := entry.valid.whyInactive(now); lapse != "" {
			flaws, inside = append(flaws, lineError{i + 1, lapse}), nil
			continue
		}
		if earlier, twice := members[key]; twice && earlier.role != m.role {
			m.role, problem = wire.Moderator, "this key is listed as both an admin and a moderator, and counts as a moderator; remove one line"
		}
		if key != "" {
			members[key], inside = m, nil
		}
		if problem != "" {
			flaws = append(flaws, lineError{i + 1, problem})
		}
	}
	return members, flaws, stale
}

// cleanLine takes out what pasting adds: odd spaces, invisible marks, and the quotes
// that echo keeps on Windows.
func cleanLine(line string) string {
	line = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == 0 || r == unicode.ReplacementChar || unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, line))
	if len(line) > 1 && (line[0] == '"' || line[0] == '\'') && line[len(line)-1] == line[0] {
		return strings.TrimSpace(line[1 : len(line)-1])
	}
	return line
}

func formOf(line string) *pastedFormat {
	for i := range pastedFormats {
		if pastedFormats[i].opens.MatchString(line) {
			return &pastedFormats[i]
		}
	}
	return nil
}

// staffLine is what one line grants, and when.
type staffLine struct {
	key string // a fingerprint
	member
	valid validity
}

// parseLine returns no key if the line must be skipped. It may return both a key
// and a problem.
func parseLine(line string) (entry staffLine, problem string) {
	key, cert, comment, options := splitLine(line)
	switch {
	case key == "" && spacedOptions.MatchString(line):
		return staffLine{}, `skipped: join the options before a key with commas and no spaces, as in moderator,expiry-time="20300101"`
	case key == "":
		return staffLine{}, `skipped: this is no public key; paste the whole of a .pub file on one line, as in "ssh-ed25519 AAAA... name"`
	case limitInComment.MatchString(comment):
		return staffLine{}, "skipped: an option after the key is only a comment, and would limit nothing; write it before the key"
	}
	entry = staffLine{key: key, member: member{role: wire.Admin, name: cmp.Or(clip(sanitize(comment), 40), key)}}
	if cert != nil {
		problem = entry.applyCertificate(cert)
	}
	for _, option := range options {
		problem = cmp.Or(problem, entry.applyOption(option))
	}
	if problem != "" {
		return staffLine{}, problem
	}
	switch last := strings.ToLower(comment[strings.LastIndexAny(comment, " #=")+1:]); {
	case keyInComment.MatchString(comment):
		entry.name, problem = key, "two keys share this line, and only the first counts; put each on a line of its own"
	case last == "moderator" && entry.role == wire.Admin:
		entry.role, problem = wire.Moderator, `this key counts as a moderator's, because its comment says so; write "moderator" before the key, or for an admin change the comment`
	}
	return entry, problem
}

func splitLine(line string) (fingerprint string, cert *ssh.Certificate, comment string, options []string) {
	if key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
		cert, ok := key.(*ssh.Certificate)
		if ok { // as the door does
			key = cert.Key
		}
		return ssh.FingerprintSHA256(key), cert, comment, options
	}
	words := strings.Fields(line)
	for i, word := range words[:min(len(words), 2)] {
		if fingerprintForm.MatchString(word) {
			options = strings.FieldsFunc(strings.Join(words[:i], ""), func(r rune) bool { return r == ',' })
			return word, nil, strings.Join(words[i+1:], " "), options
		}
	}
	return "", nil, "", nil
}
