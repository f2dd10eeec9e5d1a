package wire

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Word is what a pack calls one of the engine's things.
type Word struct {
	ID      string // the engine's own word, such as "shrine"
	One     string // as within a sentence
	Many    string
	Article string `json:",omitzero"` // "a", "an" or none
	Short   string `json:",omitzero"` // of gold and depth, to stand beside a number
}

// Vocabulary is the words of a pack. It never changes, and nil stands for the usual ones.
type Vocabulary struct {
	Renamed []Word
}

// usualWords is the engine's own. Where One and Many are alike, see formOf.
var usualWords = [...]Word{
	{"depth", "depth", "depths", "a", "D"},
	{"gold", "gold", "gold", "", "$"},
	{"floor", "floor", "floors", "a", ""},
	{"stairs", "stairs", "stairs", "", ""},
	{"dungeon", "dungeon", "dungeons", "a", ""},
	{"daylight", "daylight", "daylight", "", ""},
	{"shrine", "shrine", "shrines", "a", ""},
	{"merchant", "merchant", "merchants", "a", ""},
	{"smith", "smith", "smiths", "a", ""},
	{"mailbox", "mailbox", "mailboxes", "a", ""},
	{"bag", "bag", "bags", "a", ""},
	{"potion", "potion", "potions", "a", ""},
	{"quest", "quest", "quests", "a", ""},
	{"calling", "calling", "callings", "a", ""},
	{"boon", "boon", "boons", "a", ""},
	{"companion", "companion", "companions", "a", ""},
	{"delve", "delve", "delves", "a", ""},
	{"omen", "omen", "omens", "an", ""},
	{"hunter", "hunter", "hunters", "a", ""},
	{"grave", "grave", "graves", "a", ""},
	{"ghost", "ghost", "ghosts", "a", ""},
	{"epitaph", "epitaph", "epitaphs", "an", ""},
}

// All lists every word, renamed or not.
func (w *Vocabulary) All() []Word {
	all := slices.Clone(usualWords[:])
	for i := range all {
		if own := w.renamed(all[i].ID); own != nil {
			all[i] = *own
		}
	}
	return all
}

// Text puts the pack's words into a sentence of the engine's. Never give it what a
// player or a pack wrote. Each word stands in braces, as the usual words would have it:
//
//	{shrine} {shrines} {Shrine} {SHRINES}   the number and the capitals are kept
//	{an omen} {A shrine}                    the article is made to fit
//	{D} {$}                                 the short forms
//	{delving|in {a delve}}                  the second if a word in it is renamed, else the first
//
// A template that is one word with no article or capital costs no allocation.
func (w *Vocabulary) Text(template string) string {
	filler := filler{words: w}
	return filler.fill(template)
}

// Textf is Text for a format, which is then given its arguments. They stay as they
// are. In {%d shrines} the word agrees with the number.
func (w *Vocabulary) Textf(format string, args ...any) string {
	if !strings.Contains(format, "{") {
		return fmt.Sprintf(format, args...)
	}
	filler := filler{words: w, isFormat: true, args: args}
	return fmt.Sprintf(filler.fill(format), args...)
}

// Refusal is one whose sentence is made by Textf.
func (w *Vocabulary) Refusal(code RefusalCode, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Reason: w.Textf(format, args...)}
}

func (w *Vocabulary) renamed(id string) *Word {
	if w == nil {
		return nil
	}
	for i := range w.Renamed {
		if w.Renamed[i].ID == id {
			return &w.Renamed[i]
		}
	}
	return nil
}

// filler fills in one template.
type filler struct {
	words    *Vocabulary
	isFormat bool
	args     []any // those that no verb has taken yet
	renames  int   // how many of the pack's own words it has put in
}

func (f *filler) fill(template string) (text string) {
	for {
		before, inside, after, found := cutBraces(template)
		if !found {
			f.passVerbs(template)
			return text + template
		}
		f.passVerbs(before)
		text += before + f.fillBraces(inside)
		template = after
	}
}

// cutBraces cuts a text round its first pair of braces, which may hold others.
func cutBraces(text string) (before, inside, after string, found bool) {
	start := strings.IndexByte(text, '{')
	for i, depth := start, 0; start >= 0 && i < len(text); i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return text[:start], text[start+1 : i], text[i+1:], true
		}
	}
	return "", "", "", false
}

// passVerbs drops the arguments that a part of a format takes.
func (f *filler) passVerbs(part string) {
	if len(f.args) > 0 {
		verbs := strings.Count(part, "%") - 2*strings.Count(part, "%%")
		f.args = f.args[min(verbs, len(f.args)):]
	}
}

func (f *filler) fillBraces(inside string) string {
	if usual, otherwise, found := strings.Cut(inside, "|"); found {
		before := f.renames
		text := f.fill(otherwise)
		if f.renames == before {
			return usual
		}
		return text
	}
	defer f.passVerbs(inside)
	lead, noun := "", inside
	if first, rest, found := strings.Cut(inside, " "); found {
		lead, noun = first, rest
	}
	usual := usualWordFor(noun)
	if usual == nil {
		return "{" + inside + "}"
	}
	own := f.words.renamed(usual.ID)
	if own != nil {
		f.renames++
	}
	switch {
	case lead == "%d":
		return "%d " + f.escape(f.counted(usual, own))
	case own == nil:
		return inside
	case noun == usual.Short:
		return f.escape(own.Short)
	case lead != "":
		return f.escape(casedAs(inside, strings.TrimSpace(own.Article+" "+own.One)))
	}
	return f.escape(casedAs(inside, formOf(own, usual, noun)))
}

func usualWordFor(noun string) *Word {
	for i := range usualWords {
		word := &usualWords[i]
		if noun != "" && noun == word.Short || strings.EqualFold(noun, word.One) || strings.EqualFold(noun, word.Many) {
			return word
		}
	}
	return nil
}

// formOf is the form of a pack's word that stands for a usual noun. "Gold" means a
// sum, as "credits" does, but "stairs" means one way down, as "lift" does.
func formOf(own, usual *Word, noun string) string {
	if usual.ID != "gold" && strings.EqualFold(noun, usual.One) {
		return own.One
	}
	return own.Many
}

// counted is the form that agrees with the next argument.
func (f *filler) counted(usual, own *Word) string {
	word := usual
	if own != nil {
		word = own
	}
	if len(f.args) > 0 {
		if count := reflect.ValueOf(f.args[0]); count.CanInt() && count.Int() == 1 {
			return word.One
		}
	}
	return word.Many
}

func (f *filler) escape(text string) string {
	if f.isFormat {
		return strings.ReplaceAll(text, "%", "%%")
	}
	return text
}

// casedAs gives a text the capitals of a model: none, the first, or all.
func casedAs(model, text string) string {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "" || unicode.IsLower(rune(model[0])):
		return text
	case !strings.ContainsFunc(model, unicode.IsLower):
		return strings.ToUpper(text)
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
