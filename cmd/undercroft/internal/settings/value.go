package settings

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/alecthomas/kong"
	"github.com/pelletier/go-toml/v2/unstable"
)

// flagText turns a value into what would follow its flag, and checks it as the flag does.
func flagText(flag *kong.Flag, value *unstable.Node) (string, error) {
	text, err := textOf(flag, value)
	switch {
	case err != nil || text == "":
		return "", err
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", errors.New(`the text has a control character; put text with a backslash in single quotes, as in 'C:\undercroft'`)
	case flag.Enum != "" && !flag.EnumMap()[text]:
		return "", notAChoice(text, flag.EnumSlice())
	}
	trial := *flag.Value // parsing marks a flag as set
	scanner := kong.ScanFromTokens(kong.Token{Type: kong.FlagValueToken, Value: text})
	err = trial.Parse(scanner, reflect.New(flag.Target.Type()).Elem())
	return text, errors.Unwrap(err) // without the flag's name
}

func textOf(flag *kong.Flag, value *unstable.Node) (string, error) {
	switch {
	case value.Kind == unstable.String && len(value.Data) == 0:
		return "", nil
	case flag.IsBool() && value.Kind == unstable.Bool:
		return string(value.Data), nil
	case flag.IsBool():
		return "", errors.New("give true or false, without quotes")
	case value.Kind == unstable.String:
		return strings.TrimSpace(string(value.Data)), nil
	case flag.IsSlice():
		return listText(flag, value)
	case flag.Target.Kind() == reflect.String:
		return "", fmt.Errorf("give text in quotes, as in %s = %q", flag.Name, flag.PlaceHolder)
	case value.Kind == unstable.Array || value.Kind == unstable.InlineTable:
		return "", errors.New("give a single value")
	}
	// A seed may be past what TOML's own integers hold.
	if number, ok := new(big.Int).SetString(string(value.Data), 0); ok {
		return number.String(), nil
	}
	return string(value.Data), nil
}

func listText(flag *kong.Flag, list *unstable.Node) (string, error) {
	wrong := fmt.Errorf("give a list of texts in quotes, as in %s = [%q]", flag.Name, flag.PlaceHolder)
	if list.Kind != unstable.Array {
		return "", wrong
	}
	var items []string
	for item := list.Children(); item.Next(); {
		if item.Node().Kind != unstable.String {
			return "", wrong
		}
		items = append(items, string(item.Node().Data))
	}
	return kong.JoinEscaped(items, flag.Tag.Sep), nil
}

func notAChoice(text string, choices []string) error {
	if near := nearest(text, choices); near != "" {
		return fmt.Errorf("%q will not do; did you mean %q?", text, near)
	}
	return fmt.Errorf("%q will not do; use one of %s", text, strings.Join(choices, ", "))
}

// spelling takes out how a flag or its variable differs from its key.
var spelling = strings.NewReplacer("undercroft_", "", "--", "", "_", "-", ".", "-")

// nearest is the known word for which a word is most likely a slip, or empty.
func nearest(word string, known []string) (best string) {
	word = spelling.Replace(strings.ToLower(word))
	least := max(2, len(word)/3) + 1
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(word, candidate)
		if distance < least && distance < len(candidate) {
			best, least = candidate, distance
		}
	}
	return best
}
