package settings

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// secretSuffix makes the name of a secret's twin.
const secretSuffix = "-file"

// takeSecret gives a flag what is in the file that its twin names, unless the flag
// itself was given in a place that counts for more.
func (r *resolver) takeSecret(flag, twin *kong.Flag) error {
	path := r.text(twin)
	switch {
	case path == "" || r.source(twin) < r.source(flag):
		return nil
	case r.source(twin) == r.source(flag):
		return fmt.Errorf("%s and %s are one setting; give only one of them", r.where(flag), r.where(twin))
	case isURL(path):
		return fmt.Errorf("%s is a URL; put that in a file, and give the file's name", r.where(twin))
	}
	secret, err := readSecret(path)
	if err != nil {
		return fmt.Errorf("%s: %w", r.where(twin), err)
	}
	r.values[flag.Name] = secret
	r.origins[flag.Name] = path
	return nil
}

// readSecret returns the one line of a file that is neither blank nor a comment.
func readSecret(path string) (string, error) {
	text, err := readText(path)
	if err != nil {
		return "", err
	}
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.Trim(strings.TrimSpace(line), `"' `) // Windows' echo keeps its quotes, and no URL has any
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return "", fmt.Errorf("%s is empty; put the URL in it", path)
	}
	if len(lines) > 1 {
		return "", fmt.Errorf("%s has %d lines that are not blank; it should hold the URL alone, on one line", path, len(lines))
	}
	return lines[0], nil
}

func isURL(text string) bool { return strings.Contains(text, "://") }
