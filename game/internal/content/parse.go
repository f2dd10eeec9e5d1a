package content

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// parser builds one tree from all of a pack's files. It works from go-toml's
// syntax tree, because that library's decoder keeps no lines and stops at the
// first mistake. After a syntax error it starts again at the next table header.
type parser struct {
	report *report
	root   *node
	// lost holds every word of the text that syntax errors made it skip. Any of
	// them may be the name of a definition.
	lost map[string]bool

	// repeats holds the current file's second definitions, by the file of the first.
	repeats map[string][]repeat

	file       string
	lineStarts []int
	base       int // where in the file go-toml was last started
	reached    int // where in the file the last good key or value starts
}

// repeat is a definition that was already made.
type repeat struct {
	first *node
	at    place
}

var (
	// oneByte is how go-toml names a character of several bytes: by its first.
	oneByte    = regexp.MustCompile(`U\+00[89A-F][0-9A-F]( '.')?`)
	headerLine = regexp.MustCompile(`(?m)^[ \t]*\[\[?[ \t]*[A-Za-z][\w. -]*\]\]?[ \t]*(#.*)?$`)
	anyWord    = regexp.MustCompile(`\w+`)
)

func (p *parser) parseFile(name, text string) {
	p.file, p.lineStarts, p.repeats = name, nil, map[string][]repeat{}
	offset := 0
	for line := range strings.Lines(text) {
		p.lineStarts = append(p.lineStarts, offset)
		offset += len(line)
		if !utf8.ValidString(line) {
			p.report.add(place{name, len(p.lineStarts)}, "this line is not UTF-8", "save the file as UTF-8")
		}
	}
	data := []byte(text)
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			data[i] = '?'
		}
		i += size
	}
	p.base = 0
	for p.base < len(data) && !p.report.full() {
		p.base = p.parseRest(data)
	}
	p.reportRepeats()
}

// reportRepeats makes one problem of a file that repeats much of another,
// which is most likely a copy.
func (p *parser) reportRepeats() {
	const few = 2
	for _, other := range slices.Sorted(maps.Keys(p.repeats)) {
		repeats := p.repeats[other]
		if other != p.file && len(repeats) > few {
			p.report.add(repeats[0].at, fmt.Sprintf("%s and %d more are defined both here and in %s", repeats[0].first.name, len(repeats)-1, other),
				"if one file is a copy, move it out of the pack or add .bak to its name")
			continue
		}
		for _, r := range repeats {
			p.report.add(r.at, fmt.Sprintf("%s is defined twice, here and at %s", r.first.name, r.first.at), "rename or remove one")
		}
	}
}

// parseRest parses from base until the end or a syntax error, and returns where
// to go on.
func (p *parser) parseRest(data []byte) int {
	var toml unstable.Parser
	toml.Reset(data[p.base:])
	table := p.root
	p.reached = p.base
	for !p.report.full() && toml.NextExpression() {
		if e := toml.Expression(); e.Kind == unstable.KeyValue {
			p.assign(table, e)
		} else {
			table = p.open(e)
		}
	}
	syntax, ok := errors.AsType[*unstable.ParserError](toml.Error())
	if !ok {
		return len(data)
	}
	offset := len(data)
	if len(syntax.Highlight) > 0 {
		offset = p.base + int(toml.Range(syntax.Highlight).Offset)
	}
	at := p.placeOf(offset)
	character, _ := utf8.DecodeRune(data[offset:])
	message := oneByte.ReplaceAllLiteralString(syntax.Message, fmt.Sprintf("%#U", character))
	p.report.add(at, "this is not valid TOML: "+message, syntaxHint(string(data[p.lineStarts[at.line-1]:min(offset+3, len(data))])))

	resume := len(data)
	if next := max(at.line-1, p.placeOf(p.base).line); next < len(p.lineStarts) {
		if found := headerLine.FindIndex(data[p.lineStarts[next]:]); found != nil {
			resume = p.lineStarts[next] + found[0]
		}
	}
	table.partial = table != p.root
	for _, word := range anyWord.FindAll(data[min(p.reached, resume):resume], -1) {
		p.lost[string(word)] = true
	}
	return resume
}

// bareSign finds a legend's key that TOML does not take without quotes.
var bareSign = regexp.MustCompile(`^\s*legend\.([^\w"'\s-])`)

// syntaxHint guesses at the mend, from a line as far as its mistake.
func syntaxHint(line string) string {
	if strings.HasPrefix(line, "```") {
		return "this is the fence of a pasted block of code, so remove the line"
	}
	if strings.ContainsAny(line, "“”‘’") {
		return `use straight quotes: "`
	}
	if strings.Contains(line, `\`) {
		return `write a backslash twice between double quotes, or put the text between '''`
	}
	if strings.ContainsRune(line, '\u00a0') {
		return "this line has a no-break space, so type its spaces again"
	}
	if sign := bareSign.FindStringSubmatch(strings.ToValidUTF8(line, "")); sign != nil {
		return fmt.Sprintf("put the sign in quotes: legend.%q", sign[1])
	}
	return `put text and times in "quotes", and look here and just above for a missing quote, comma or bracket`
}

func (p *parser) placeOf(offset int) place {
	line, _ := slices.BinarySearch(p.lineStarts, offset+1)
	return place{p.file, line}
}

func (p *parser) place(n *unstable.Node) place {
	p.reached = p.base + int(n.Raw.Offset)
	return p.placeOf(p.reached)
}

// descend follows all but the last part of a dotted key, making tables on the
// way. If it cannot, it returns a table that belongs to nothing.
func (p *parser) descend(table *node, parts unstable.Iterator) (parent *node, key string, at place) {
	for parts.Next() {
		key, at = string(parts.Node().Data), p.place(parts.Node())
		if parts.IsLast() {
			break
		}
		next := table.fields[key]
		switch {
		case p.tooDeep(table, at):
			return &node{form: formTable}, key, at
		case next == nil:
			next = table.child(key, formTable, at)
			table.set(key, next)
		case next.form == formList && !next.inline:
			next = next.items[len(next.items)-1]
		case next.form != formTable || next.inline:
			next = p.twice(next, at)
		}
		table = next
	}
	return table, key, at
}

// open returns the table that a [header] or a [[header]] starts.
func (p *parser) open(header *unstable.Node) *node {
	parent, key, at := p.descend(p.root, header.Key())
	f := formTable
	if header.Kind == unstable.ArrayTable {
		f = formList
	}
	n := parent.fields[key]
	if n == nil {
		n = parent.child(key, f, at)
		parent.set(key, n)
	}
	shared := parent == p.root && n.at.file != at.file // each file may have its own [creature]
	switch {
	case n.form != f || n.inline || n.opened && !shared:
		return p.twice(n, at)
	case f == formList:
		return n.nextItem(formTable, at)
	}
	n.opened, n.at = true, at
	return n
}

func (p *parser) assign(table *node, pair *unstable.Node) {
	parent, key, at := p.descend(table, pair.Key())
	if first := parent.fields[key]; first != nil {
		p.twice(first, at)
		return
	}
	n := parent.child(key, formOther, at)
	parent.set(key, n)
	p.fill(n, pair.Value())
}

func (p *parser) fill(n *node, value *unstable.Node) {
	n.inline = true
	if p.tooDeep(n, n.at) {
		return
	}
	switch children := value.Children(); value.Kind {
	case unstable.InlineTable:
		n.form = formTable
		for children.Next() {
			p.assign(n, children.Node())
		}
	case unstable.Array:
		n.form = formList
		for children.Next() {
			at := n.at
			if item := children.Node(); item.Raw.Length > 0 {
				at = p.place(item)
			}
			p.fill(n.nextItem(formOther, at), children.Node())
		}
	case unstable.String:
		n.form, n.text = formText, string(value.Data)
		// A line break after the opening quotes is not part of the text.
		start := p.base + int(value.Raw.Offset)
		first, last := p.placeOf(start).line, p.placeOf(start+int(value.Raw.Length)-1).line
		if line := last - strings.Count(n.text, "\n"); line == first || line == first+1 {
			n.starts = line
		}
	case unstable.Integer:
		n.form, n.text = formInteger, string(value.Data)
	case unstable.Bool:
		n.form, n.text = formBool, string(value.Data)
	default:
		n.text = string(value.Data)
	}
}

func (p *parser) tooDeep(n *node, at place) bool {
	if n.depth > maxNesting {
		p.report.add(at, fmt.Sprintf("tables and lists are nested more than %d deep", maxNesting), "no key needs that many")
	}
	return n.depth > maxNesting
}

// twice notes a second definition, and returns a table that belongs to
// nothing, to take its keys.
func (p *parser) twice(first *node, at place) *node {
	p.repeats[first.at.file] = append(p.repeats[first.at.file], repeat{first, at})
	return &node{name: first.name, depth: first.depth, form: formTable}
}
