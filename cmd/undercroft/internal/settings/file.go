package settings

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/pelletier/go-toml/v2/unstable"
)

// mostProblems bounds what is said of a file that is something else altogether.
const mostProblems = 10

// entry is one key of the file.
type entry struct {
	place string // FILE:LINE
	text  string // as it would follow the flag; empty counts as unset
}

// fileReader collects the entries of a file, and what is wrong with it.
type fileReader struct {
	path     string
	keys     []*kong.Flag
	parser   unstable.Parser
	entries  map[string]entry
	problems []error
}

// readFile returns a file's entries by key, or an error with a line for each problem.
func readFile(path string, flags []*kong.Flag) (map[string]entry, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	f := &fileReader{path: path, entries: map[string]entry{}}
	f.keys = slices.DeleteFunc(slices.Clone(flags), func(flag *kong.Flag) bool { return flag.Name == configFlag })
	f.parser.Reset([]byte(text))
	for len(f.problems) < mostProblems && f.parser.NextExpression() {
		name, place := f.keyOf(f.parser.Expression())
		if err := f.take(name, place, f.parser.Expression()); err != nil {
			f.problems = append(f.problems, fmt.Errorf("%s: %w", place, err))
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](f.parser.Error()); ok {
		f.problems = append(f.problems, f.explain(syntax))
	}
	return f.entries, errors.Join(f.problems...)
}

func (f *fileReader) keyOf(expression *unstable.Node) (name, place string) {
	var parts []string
	for key := expression.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
		place = fmt.Sprint(f.path, ":", f.parser.Shape(key.Node().Raw).Start.Line)
	}
	return strings.Join(parts, "."), place
}

func (f *fileReader) take(name, place string, expression *unstable.Node) error {
	if expression.Kind != unstable.KeyValue {
		return fmt.Errorf("this file has no sections; remove the line of the section %q", name)
	}
	flag := named(f.keys, name)
	if flag == nil {
		return f.unknown(name)
	}
	if earlier, twice := f.entries[name]; twice {
		return fmt.Errorf("%s is also set at %s; remove one", name, earlier.place)
	}
	text, err := flagText(flag, expression.Value())
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if flag.PlaceHolder == "FILE" || flag.PlaceHolder == "DIR" {
		text = f.locate(text)
	}
	f.entries[name] = entry{place: place, text: text}
	return nil
}

func (f *fileReader) unknown(name string) error {
	var names []string
	for _, flag := range f.keys {
		names = append(names, flag.Name)
	}
	if near := nearest(name, names); near != "" {
		return fmt.Errorf("unknown key %q; did you mean %q?", name, near)
	}
	return fmt.Errorf("unknown key %q; use one of %s", name, strings.Join(names, ", "))
}

// locate makes a path mean the same from whichever directory a command is run.
func (f *fileReader) locate(path string) string {
	switch {
	case path == "" || filepath.IsAbs(path) || isURL(path):
		return path
	case strings.HasPrefix(path, "~/"):
		return kong.ExpandPath(path)
	}
	return filepath.Join(filepath.Dir(f.path), path)
}

// explain leaves out the parser's own words, which may quote a part of a secret.
func (f *fileReader) explain(syntax *unstable.ParserError) error {
	data := string(f.parser.Data())
	offset := len(strings.TrimRight(data, "\n"))
	if len(syntax.Highlight) > 0 {
		offset = int(f.parser.Range(syntax.Highlight).Offset)
	}
	line, _, _ := strings.Cut(data[strings.LastIndexByte(data[:offset], '\n')+1:], "\n")
	hint := `write a key, = and its value, with text in quotes, as in max-idle = "30m"`
	switch {
	case strings.HasPrefix(line, "```"):
		hint = "remove the backticks, which were pasted with it"
	case strings.ContainsAny(line, "“”‘’"):
		hint = "it has curly quotes, so type straight ones"
	case strings.Contains(line, "\u00a0"):
		hint = "it has a no-break space, so type a plain one"
	case strings.Contains(line, `\`):
		hint = `put text with a backslash in single quotes, as in data = 'C:\undercroft'`
	}
	return fmt.Errorf("%s:%d: this is not valid TOML; %s", f.path, 1+strings.Count(data[:offset], "\n"), hint)
}
