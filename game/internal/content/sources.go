package content

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf16"
)

// Sources is the text of a pack's files, by slash-separated path.
type Sources map[string]string

// maxRawBytes leaves room for a pack of the greatest size saved as UTF-16 with CRLF.
const maxRawBytes = 4 * maxBytes

var errTooLarge = fmt.Errorf("the pack is larger than %d KiB; keep only the pack's own files in its directory", maxBytes>>10)

// Read collects every .toml file in fsys and below, as clean text. It follows
// links, and passes over hidden files and editors' backups.
func Read(fsys fs.FS) (Sources, error) {
	r := reader{fsys: fsys, files: Sources{}, report: report{kind: KindUnreadable}}
	if err := r.walk(".", 0); err != nil {
		return nil, err
	}
	if err := r.report.err(); err != nil {
		return nil, err
	}
	return r.files.Clean(), nil
}

type reader struct {
	fsys           fs.FS
	files          Sources
	entries, bytes int
	report         report
}

// walk reports the files that it cannot read. Its error ends the reading.
func (r *reader) walk(dir string, depth int) error {
	if depth > maxNesting {
		return fmt.Errorf("%s: directories are nested more than %d deep; look for a link that leads round in a circle", printable(dir), maxNesting)
	}
	entries, err := fs.ReadDir(r.fsys, dir)
	if err != nil && depth == 0 {
		return fmt.Errorf("the pack's directory cannot be read: %w", cause(err))
	} else if err != nil {
		r.unreadable(dir, err)
	}
	for _, entry := range entries {
		r.entries++
		if r.entries > maxEntries {
			return fmt.Errorf("the directory holds more than %d entries; give the pack a directory of its own", maxEntries)
		}
		if isSkipped(entry.Name()) {
			continue
		}
		if err := r.visit(path.Join(dir, entry.Name()), depth); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) visit(name string, depth int) error {
	info, err := fs.Stat(r.fsys, name)
	switch {
	case err == nil && info.IsDir():
		return r.walk(name, depth+1)
	case strings.HasSuffix(strings.ToLower(name), ".toml.txt"): // as some editors save it, unasked
		r.report.add(place{file: name}, "this would not be read, because its name ends in .txt",
			fmt.Sprintf("rename it %s, or add .bak to leave it out", path.Base(name[:len(name)-len(".txt")])))
	case !strings.EqualFold(path.Ext(name), ".toml"):
	case err != nil:
		r.unreadable(name, err)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		r.report.add(place{file: name}, "this is not an ordinary file", "remove it, or rename it")
	default:
		data, err := r.read(name)
		if err != nil {
			r.unreadable(name, err)
		}
		r.bytes += len(data)
		if r.bytes > maxRawBytes {
			return errTooLarge
		}
		r.files[name] = string(data)
	}
	return nil
}

func (r *reader) read(name string) ([]byte, error) {
	file, err := r.fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxRawBytes+1))
}

func (r *reader) unreadable(name string, err error) {
	r.report.add(place{file: name}, "this cannot be read: "+cause(err).Error(), "mend its permissions or its link, or remove it")
}

// cause strips the operation and the path from a file system's error.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// isSkipped is true of hidden files, and of editors' backups and locks.
func isSkipped(name string) bool {
	stem := strings.TrimSuffix(strings.ToLower(name), ".toml")
	for _, ending := range []string{"~", ".bak", ".orig"} {
		if strings.HasSuffix(stem, ending) {
			return true
		}
	}
	return strings.IndexAny(name, ".#~") == 0
}

// Clean returns the sources as UTF-8 with plain line ends and no byte-order
// mark, however they were saved.
func (s Sources) Clean() Sources {
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	clean := make(Sources, len(s))
	for name, text := range s {
		clean[name] = lineEnds.Replace(strings.TrimLeft(fromUTF16(text), "\ufeff"))
	}
	return clean
}

// fromUTF16 converts text if it is UTF-16. TOML starts with an ASCII character,
// so the encoding shows even without a byte-order mark.
func fromUTF16(text string) string {
	var order binary.ByteOrder
	switch {
	case len(text) < 2 || len(text)%2 == 1:
		return text
	case text[:2] == "\xff\xfe" || text[1] == 0:
		order = binary.LittleEndian
	case text[:2] == "\xfe\xff" || text[0] == 0:
		order = binary.BigEndian
	default:
		return text
	}
	data, units := []byte(text), make([]uint16, len(text)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func (s Sources) checkSize() error {
	size := 0
	for _, text := range s {
		size += len(text)
	}
	switch {
	case len(s) == 0:
		return errors.New("there are no .toml files here; start a pack with: undercroft content new DIR")
	case len(s) > maxFiles:
		return fmt.Errorf("the pack has more than %d files; put several definitions in each", maxFiles)
	case size > maxBytes:
		return errTooLarge
	}
	return nil
}
