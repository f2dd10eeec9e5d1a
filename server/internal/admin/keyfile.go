package admin

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/crypto/ssh"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/undercroft/game/wire"
)

// The admins file has the form of authorized_keys, with "moderator" as an option
// before the key. A fingerprint may stand for a key, as that is what /whoami
// shows. Whatever is in doubt grants nothing.

// flaw is what is wrong with a line, and the remedy. It never quotes the line,
// which may be a secret.
type flaw struct {
	line    int
	problem string
}

// foreign is a form of key that is pasted by mistake, and runs over several lines.
type foreign struct {
	opens, closes *regexp.Regexp
	problem       string
}

var foreignForms = []foreign{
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
	// harmlessOption forbids what this server never does anyway.
	harmlessOption = regexp.MustCompile(`^(restrict|pty|no-(port-forwarding|agent-forwarding|x11-forwarding|user-rc))$`)
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

func parseStaff(text string) (roll, []flaw) {
	// Windows PowerShell writes UTF-16. Bad bytes are replaced, and are no error.
	text, _, _ = transform.String(utf.BOMOverride(utf.UTF8.NewDecoder()), text)
	members, flaws := roll{}, []flaw(nil)
	var inside *foreign
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
		if line = tidy(line); line == "" || line[0] == '#' {
			continue
		}
		key, m, problem := parseLine(line)
		if form := formOf(line); form != nil {
			inside, problem = form, form.problem
		} else if inside != nil && key == "" { // a good line ends a block that was cut short
			if inside.closes.MatchString(line) {
				inside = nil
			}
			continue
		}
		if earlier, twice := members[key]; twice && earlier.role != m.role {
			m.role, problem = wire.Moderator, "this key is listed as both an admin and a moderator, and counts as a moderator; remove one line"
		}
		if key != "" {
			members[key], inside = m, nil
		}
		if problem != "" {
			flaws = append(flaws, flaw{i + 1, problem})
		}
	}
	return members, flaws
}

// tidy takes out what pasting adds: odd spaces, invisible marks, and the quotes
// that echo keeps on Windows.
func tidy(line string) string {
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

func formOf(line string) *foreign {
	for i := range foreignForms {
		if foreignForms[i].opens.MatchString(line) {
			return &foreignForms[i]
		}
	}
	return nil
}

// parseLine returns no key if the line must be skipped. It may return both a key
// and a problem.
func parseLine(line string) (key string, m member, problem string) {
	key, comment, options := splitLine(line)
	if key == "" {
		return "", m, `skipped: this is no public key; paste the whole of a .pub file on one line, as in "ssh-ed25519 AAAA... name"`
	}
	m = member{role: wire.Admin, name: cmp.Or(clip(inert(comment), 40), key)}
	for _, option := range options {
		switch option = strings.ToLower(strings.ReplaceAll(option, `"`, "")); strings.TrimPrefix(option, "role=") {
		case "moderator":
			m.role = wire.Moderator
		case "admin":
		default:
			if name, _, _ := strings.Cut(option, "="); !harmlessOption.MatchString(option) {
				return "", m, fmt.Sprintf(`skipped: this server does not apply the option %q; before a key write "moderator", or nothing for an admin`, clip(name, 24))
			}
		}
	}
	switch last := strings.ToLower(comment[strings.LastIndexAny(comment, " #=")+1:]); {
	case keyInComment.MatchString(comment):
		m.name, problem = key, "two keys share this line, and only the first counts; put each on a line of its own"
	case last == "moderator" && m.role == wire.Admin:
		m.role, problem = wire.Moderator, `this key counts as a moderator's, because its comment says so; write "moderator" before the key, or for an admin change the comment`
	}
	return key, m, problem
}

func splitLine(line string) (fingerprint, comment string, options []string) {
	if key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
		if cert, ok := key.(*ssh.Certificate); ok { // as the door does
			key = cert.Key
		}
		return ssh.FingerprintSHA256(key), comment, options
	}
	words := strings.Fields(line)
	for i, word := range words[:min(len(words), 2)] {
		if fingerprintForm.MatchString(word) {
			return word, strings.Join(words[i+1:], " "), words[:i]
		}
	}
	return "", "", nil
}
