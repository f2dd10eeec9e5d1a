package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 64 << 10

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readText reads a small file, with any line ends and any byte order mark.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFileBytes+1))
	if err != nil {
		return "", unreadable(path, err)
	}
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("%s is over %d KB, which is too much for settings", path, maxFileBytes>>10)
	}
	text := lineEnds.Replace(string(data))
	if strings.ContainsRune(text, 0) {
		return "", fmt.Errorf("%s is not plain text; save it as UTF-8", path)
	}
	return text, nil
}

func unreadable(path string, err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}
