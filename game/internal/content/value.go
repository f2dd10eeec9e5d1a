package content

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

const (
	maxDuration = 24 * time.Hour
	statKind    = "stat" // the Index whose ids are the names in formulas
)

func (d *decoder) integer(n *node, s slot) {
	if !d.is(n, s, formInteger, "a whole number", "write digits alone, without quotes") {
		return
	}
	low, high := integerBounds(s.into.Type(), s.field)
	switch number := n.integer(); {
	case number < int64(low):
		d.refuse(n, s, fmt.Sprintf("%s is too small", n), fmt.Sprintf("make it at least %d", low))
	case number > int64(high):
		d.refuse(n, s, fmt.Sprintf("%s is too large", n), fmt.Sprintf("make it at most %d", high))
	default:
		s.into.Set(reflect.ValueOf(number).Convert(s.into.Type()))
	}
}

// integerBounds gives the least and the most that a key of some type may be.
func integerBounds(t reflect.Type, f field) (low, high int) {
	low, high = -stats.Limit, stats.Limit
	unsigned := reflect.Zero(t).CanUint()
	if bits := t.Bits(); bits < 32 && unsigned {
		high = 1<<bits - 1
	} else if bits < 32 {
		low, high = -1<<(bits-1), 1<<(bits-1)-1
	}
	if unsigned {
		low = 0
	}
	return bounds(f, low, high, strconv.Atoi)
}

// integer is the value of a node of formInteger. TOML spells them as Go does,
// and one that overflows comes back as the nearest that does not.
func (n *node) integer() int64 {
	number, _ := strconv.ParseInt(n.text, 0, 64)
	return number
}

func (d *decoder) duration(n *node, s slot) {
	const examples = `write it like "150ms", "2s" or "1m"`
	if _, err := strconv.ParseFloat(n.text, 64); err == nil && (n.form != formText || n.text != "0") {
		d.refuse(n, s, fmt.Sprintf("%s has no unit", n), fmt.Sprintf(`write "%[1]ss" or "%[1]sms", with the quotes`, n.text))
		return
	}
	if !d.is(n, s, formText, "a time", examples) {
		return
	}
	low, high := bounds(s.field, 0, maxDuration, time.ParseDuration)
	switch length, err := time.ParseDuration(n.text); {
	case err != nil:
		d.refuse(n, s, fmt.Sprintf("%s is not a time", n), examples)
	case length < low:
		d.refuse(n, s, fmt.Sprintf("%s is too short", n), fmt.Sprintf("make it at least %q", low))
	case length > high:
		d.refuse(n, s, fmt.Sprintf("%s is too long", n), fmt.Sprintf("make it at most %q", high))
	case length%wire.TickLength != 0:
		d.refuse(n, s, fmt.Sprintf("%s is not a multiple of the game's step, %v", n, wire.TickLength),
			fmt.Sprintf("try %q", wire.Ticks(length).Duration()))
	default:
		s.into.SetInt(int64(wire.Ticks(length)))
	}
}

// commentMark finds what the parser of formulas takes for the start of a comment.
var commentMark = regexp.MustCompile(`/[/*]`)

// loneEquals finds a = that is no part of an operator.
var loneEquals = regexp.MustCompile(`[^=!<>]=[^=]`)

func (d *decoder) formula(n *node, s slot) *stats.Formula {
	source := n.text
	if n.form == formInteger {
		source = strconv.FormatInt(n.integer(), 10)
	} else if !d.is(n, s, formText, "a formula or a whole number", `write it like "2 * level + 1"`) {
		return nil
	}
	words := stats.Vocabulary{Names: stats.Names(d.ids[statKind])}
	for _, word := range s.formula {
		if word == "dice" {
			words.Dice = true
		} else {
			words.Names = append(words.Names, word)
		}
	}
	formula, err := stats.Compile(source, words)
	if unknown, ok := errors.AsType[*stats.UnknownNameError](err); ok {
		d.flawed[s.path] = true
		if !d.lost[unknown.Name] && !d.report.full() {
			d.report.aboutAs(KindUndefined, n, err.Error(), suggest(unknown.Name, unknown.Known))
		}
	} else if err != nil {
		suggestion := ""
		if loneEquals.MatchString(source) {
			suggestion = "compare with =="
		} else if !strings.Contains(err.Error(), "; ") {
			suggestion = `write it like "max(1, 2 * level)"`
		}
		d.refuse(n, s, err.Error(), suggestion)
	}
	if mark := commentMark.FindString(source); mark != "" {
		d.warnings.aboutAs(KindFormulaComment, n, fmt.Sprintf("%s starts a comment, which is left out of the formula", mark),
			"divide with a single /, which rounds toward zero, and put a remark after a # outside the quotes")
	}
	d.noteWords(s, statKind, source)
	return formula
}

func (d *decoder) text(n *node, s slot) {
	if !d.is(n, s, formText, "text", `put it in "quotes"`) {
		return
	}
	choice, isEnum := reflect.TypeAssert[enum](s.into)
	switch {
	case isEnum && !slices.Contains(d.words(choice), n.text):
		d.refuse(n, s, fmt.Sprintf("%s is not one of the choices", n), suggest(n.text, d.words(choice)))
	case s.ref != "" && !slices.Contains(d.ids[s.ref], n.text):
		d.dangling(n, s)
	case strings.ContainsFunc(n.text, unprintable):
		r, _ := utf8.DecodeRuneInString(n.text[strings.IndexFunc(n.text, unprintable):])
		d.refuse(n, s, fmt.Sprintf("this holds %+q, a line break or other character that cannot be shown", r), "keep it to one line of plain text, without joined emoji")
	case strings.TrimSpace(n.text) == "" && s.required:
		d.refuse(n, s, "this is empty", "fill it in")
	case d.length(n, s, utf8.RuneCountInString(norm.NFC.String(n.text)), "characters"):
		s.into.SetString(n.text)
		d.noteText(s, n.text)
	}
}

func (d *decoder) dangling(n *node, s slot) {
	d.flawed[s.path] = true
	name := Problem{File: n.at.file, Line: n.at.line, Path: n.name, Message: n.text}
	if d.dangled[name] || d.report.full() { // looking for a near name is slow, and each heir would ask again
		return
	}
	d.dangled[name] = true
	table := d.root.fields[s.ref]
	switch {
	case d.lost[n.text], table != nil && table.form != formTable:
	case table != nil && table.fields[n.text] != nil:
		d.report.about(n, fmt.Sprintf("the %s %s is abstract", s.ref, n), "name one that extends it")
	case nearest(n.text, d.ids[s.ref]) != "":
		d.report.aboutAs(KindUndefined, n, fmt.Sprintf("there is no %s %s", s.ref, n), suggest(n.text, d.ids[s.ref]))
	case s.ref == "item" && slices.Contains(d.ids["key"], n.text):
		d.report.aboutAs(KindUndefined, n, fmt.Sprintf("%s is a key, and a key is no item", n), fmt.Sprintf("have a fixture or a give effect with key = %s", n))
	default:
		suggestion := "define it"
		if others := suggest(n.text, d.ids[s.ref]); others != "" {
			suggestion += ", or " + others
		}
		d.report.aboutAs(KindUndefined, n, fmt.Sprintf("there is no %s %s", s.ref, n), suggestion)
	}
}

// length reports whether a text or a list is of a length that its field allows.
func (d *decoder) length(n *node, s slot, length int, units string) bool {
	switch low, high := bounds(s.field, 0, maxBytes, strconv.Atoi); {
	case length == 0 && s.required:
		d.refuse(n, s, "this is empty", "fill it in")
	case length < low:
		d.refuse(n, s, fmt.Sprintf("this has too few %s (%d)", units, length), fmt.Sprintf("give it at least %d", low))
	case length > high:
		d.refuse(n, s, fmt.Sprintf("this has too many %s (%d)", units, length), fmt.Sprintf("keep it to %d", high))
	default:
		return true
	}
	return false
}
