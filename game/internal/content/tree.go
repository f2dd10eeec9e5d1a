package content

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// node is a TOML value that knows where it was written.
type node struct {
	at    place
	name  string // its path there, such as "creature.rat.level"
	depth int
	form  form

	text   string           // of a plain value, unquoted
	starts int              // the line of a text's first, if each of its lines is one of the file's
	items  []*node          // of a list
	keys   []string         // of a table, in the order written
	fields map[string]*node // of a table

	opened  bool // a table that has had a [header] of its own
	inline  bool // written in braces or brackets, so that nothing can be added later
	partial bool // a table that lost keys to a mistake which is already reported
}

type form uint8

const (
	formOther form = iota // fractions and dates, which no key takes
	formText
	formInteger
	formBool
	formList
	formTable
)

var bareKey = regexp.MustCompile(`^[\w-]{1,40}$`)

// child makes a node to go under n. It does not attach it.
func (n *node) child(key string, f form, at place) *node {
	if !bareKey.MatchString(key) {
		key = quote(key)
	}
	return &node{at: at, name: join(n.name, key), depth: n.depth + 1, form: f}
}

func (n *node) set(key string, child *node) {
	if n.fields == nil {
		n.fields = map[string]*node{}
	}
	n.keys, n.fields[key] = append(n.keys, key), child
}

// supply returns the value of a key of the table n, having set it if it had none.
func (n *node) supply(key string, f form, text string) *node {
	if n.fields[key] == nil {
		child := n.child(key, f, n.at)
		child.text = text
		n.set(key, child)
	}
	return n.fields[key]
}

// nextItem makes a node and puts it at the end of the list n.
func (n *node) nextItem(f form, at place) *node {
	item := n.child(strconv.Itoa(len(n.items)), f, at)
	n.items = append(n.items, item)
	return item
}

// closest follows a path as far as it leads.
func (n *node) closest(path string) *node {
	for key := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(n.items) {
			n = n.items[i]
		} else if next := n.fields[key]; next != nil {
			n = next
		} else {
			break
		}
	}
	return n
}

// placeOfLine is where a line of a text was written, counting from 0.
func (n *node) placeOfLine(i int) place {
	if n.starts == 0 {
		return n.at
	}
	return place{n.at.file, n.starts + i}
}

// String describes the value, for a message.
func (n *node) String() string {
	switch n.form {
	case formTable:
		return "a table"
	case formList:
		return "a list"
	case formText:
		return quote(n.text)
	default:
		return fmt.Sprintf("%.40s", n.text)
	}
}

// join adds a key to a path. In a path, a list's items are numbered from 0.
func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func quote(text string) string { return fmt.Sprintf("%.40q", text) }
