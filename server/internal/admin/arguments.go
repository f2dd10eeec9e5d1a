package admin

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/undercroft/game/wire"
)

// arguments is what follows a command's name.
type arguments struct {
	words []string
	flags map[string]string
}

var (
	flagUsage = regexp.MustCompile(` ?\[--([\w-]+)( \S+)?\]`)
	// openEnded marks a usage whose last part may be many words.
	openEnded = regexp.MustCompile(`\b(REASON|TEXT|SEARCH)\b|\.\.\.`)
)

// parse checks arguments against the command's usage line, so that the two cannot
// disagree. Brackets there mark what may be left out.
func (c *call) parse(args []string) error {
	takesValue := map[string]bool{}
	for _, flag := range flagUsage.FindAllStringSubmatch(c.command.args, -1) {
		takesValue[flag[1]] = flag[2] != ""
	}
	positional := flagUsage.ReplaceAllString(c.command.args, "")
	takesReason := strings.Contains(positional, "[REASON]")
	if takesReason { // as an option too, as many will expect
		takesValue["reason"] = true
	}
	c.flags = map[string]string{}
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			c.words = append(c.words, args[i+1:]...)
			break
		}
		flag, isFlag := strings.CutPrefix(args[i], "--")
		if !isFlag {
			c.words = append(c.words, args[i])
			continue
		}
		name, value, joined := strings.Cut(flag, "=")
		valued, known := takesValue[name]
		if valued && !joined && i+1 < len(args) {
			i++
			value = args[i]
		}
		switch {
		case !known:
			return c.usageError("There is no option %q.", clip(args[i], 40))
		case valued && value == "":
			return c.usageError("--%s needs a value.", name)
		}
		c.flags[name] = value
	}
	if reason, given := c.flags["reason"]; given && takesReason && len(c.words) > 0 {
		c.words = append(c.words, reason)
	}

	parts := strings.Fields(positional)
	switch n := len(c.words); {
	case n < len(parts) && parts[n][0] != '[':
		return c.usageError("Missing %s.", parts[n])
	case n > len(parts) && !openEnded.MatchString(positional):
		return c.usageError("Unexpected %q.", clip(c.words[len(parts)], 40))
	}
	return nil
}

func (c *call) usageError(format string, args ...any) error {
	return &wire.Refusal{Code: wire.RefusedInvalid, Misuse: true, Reason: sanitize(fmt.Sprintf(format, args...)) + " Usage: " + c.command.usage()}
}

// text is the words from some place on, as one line that is safe to show.
func (a arguments) text(from int) string {
	return clip(strings.TrimSpace(sanitize(strings.Join(a.words[min(from, len(a.words)):], " "))), wire.MaxChat)
}

// wholeText is text, for what is kept: it refuses what would be cut short, or is missing.
func (c *call) wholeText(from int) (string, error) {
	text := strings.Join(strings.Fields(sanitize(strings.Join(c.words[min(from, len(c.words)):], " "))), " ")
	switch n := utf8.RuneCountInString(text); {
	case n == 0:
		return "", c.usageError("Missing TEXT.")
	case n > wire.MaxChat:
		return "", refuse(wire.RefusedTooLong, "That is %d characters, and a line holds %d.", n, wire.MaxChat)
	}
	return text, nil
}

func (c *call) number(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		return 0, c.usageError("%q is not a number from 1 up.", word)
	}
	return n, nil
}

// countAt reads a COUNT, which is 1 if left out.
func (c *call) countAt(i int) (int, error) {
	if i >= len(c.words) {
		return 1, nil
	}
	return c.number(c.words[i])
}

// idAt reads an ID. Its mark is optional, because a shell takes that for a comment.
func (c *call) idAt(i int) (int64, error) {
	if i >= len(c.words) {
		return 0, c.usageError("Missing ID.")
	}
	id, err := strconv.ParseInt(strings.TrimPrefix(c.words[i], "#"), 10, 64)
	if err != nil {
		return 0, c.usageError("%q is not an ID, which is a number.", clip(c.words[i], 40))
	}
	return id, nil
}

var daysForm = regexp.MustCompile(`^(\d{1,4})([dw])(.*)$`)

// duration reads a TIME: a Go duration, which may begin with days or weeks.
func (c *call) duration(word string) (time.Duration, error) {
	const day = 24 * time.Hour
	rest, whole := strings.ToLower(word), time.Duration(0)
	if m := daysForm.FindStringSubmatch(rest); m != nil {
		n, _ := strconv.Atoi(m[1])
		rest, whole = m[3]+"0s", time.Duration(n)*day
		if m[2] == "w" {
			whole *= 7
		}
	}
	d, err := time.ParseDuration(rest)
	if err != nil || d < 0 || d+whole <= 0 {
		return 0, c.usageError("%q is not a length of time, such as 90s, 30m, 12h or 7d.", word)
	}
	return d + whole, nil
}

// forFlag reads --for, which is zero if left out.
func (c *call) forFlag() (time.Duration, error) {
	if word, given := c.flags["for"]; given {
		return c.duration(word)
	}
	return 0, nil
}

// atFlag reads --at, which is nil if left out.
func (c *call) atFlag() (*wire.Point, error) {
	word, given := c.flags["at"]
	if !given {
		return nil, nil
	}
	x, y, ok := pair(strings.Trim(word, "()"), ",")
	if !ok {
		return nil, c.usageError("%q is not a place, such as 13,7.", word)
	}
	return &wire.Point{X: x, Y: y}, nil
}

// zone reads a ZONE. A depth alone is its first copy.
func (c *call) zone() (wire.ZoneID, error) {
	id, ok := wire.ParseZoneID(c.words[0])
	if !ok {
		return id, c.usageError(`%q is not a zone, such as 2.1; "zones" lists them.`, c.words[0])
	}
	id.Copy = max(id.Copy, 1)
	return id, nil
}

func pair(word, between string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(word, between)
	x, errX := strconv.ParseUint(first, 10, 31)
	y, errY := strconv.ParseUint(second, 10, 31)
	return int(x), int(y), errX == nil && errY == nil
}

// hide keeps some words of the command out of the logs.
func (c *call) hide(words ...string) { c.secrets = append(c.secrets, words...) }

// loggable is the command without the words that it has hidden.
func (c *call) loggable(args []string) []string {
	args = slices.Clone(args)
	for i, word := range args {
		if slices.Contains(c.secrets, word) {
			args[i] = "(hidden)"
		}
	}
	return args
}
