package wire

// These tests read the source of the whole module, so that they reach the sentences
// that no other test happens to bring about.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// inspectSource calls visit for each node of the game, the client and the server, with its parent.
func inspectSource(t *testing.T, visit func(where string, node, parent ast.Node)) {
	t.Helper()
	for _, root := range []string{"game", "tui", "server"} {
		err := filepath.WalkDir("../../"+root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			set := token.NewFileSet()
			file, err := parser.ParseFile(set, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
				if len(stack) > 0 {
					visit(strings.TrimPrefix(filepath.ToSlash(set.Position(node.Pos()).String()), "../../"), node, stack[len(stack)-1])
				}
				return true
			})
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// nameOf is the last name in an expression such as a.b.c.
func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// notForPlayers matches the source that speaks only to authors, operators and programs.
var notForPlayers = regexp.MustCompile(`testdata/|test/|^tui/internal/(console|sample)/|^game/(ecs|wire)/|^(game|server)/\w+\.go` +
	`|^game/internal/(content|mapgen|terrain|state|rules/(feat|quest|trigger))/|^game/internal/(players/admin|record/movement)\.go` +
	`|^server/internal/(admin|bot|monitor|web/api)/`)

var (
	// fillers are the functions that put a pack's words into a sentence.
	fillers = strings.Fields("Text Textf Refusal Tell TellAll TellOthers Refuse Announce say worded")
	// The functions, types and keys whose strings are not shown to players.
	unshownCalls = strings.Fields("Command New Errorf Warn Info Error Audit Problem panic len")
	unshownKeys  = strings.Fields("ID Name needs takes")
	// unshownTexts are other names of things.
	unshownTexts = []string{"bag ", "omen ", "depth", "gold", "shrine", "item loot key gold"}
)

func TestNoSentenceHasAUsualWordOutsideBraces(t *testing.T) {
	nouns := []string{"stair", "upstairs", "downstairs", "delving", "delved", "delver"}
	for _, word := range (*Vocabulary)(nil).All() {
		nouns = append(nouns, word.One, word.Many)
	}
	usual := regexp.MustCompile(`(?i)(^|[^/\w])(` + strings.Join(nouns, "|") + `)\b`)
	braces := regexp.MustCompile(`\{[^{}]*(\{[^{}]*\}[^{}]*)*\}`)
	sentences := 0
	inspectSource(t, func(where string, node, parent ast.Node) {
		literal, _ := node.(*ast.BasicLit)
		if literal == nil || literal.Kind != token.STRING || notForPlayers.MatchString(where) {
			return
		}
		text, _ := strconv.Unquote(literal.Value)
		if strings.HasPrefix(where, "server/internal/store/") && !strings.HasSuffix(text, ".") {
			return // it is SQL, or an error
		}
		text = strings.ReplaceAll(text, "{name}", "Ada") // as a notice does
		called := ""
		switch parent := parent.(type) {
		case *ast.CallExpr:
			called = nameOf(parent.Fun)
			if strings.HasPrefix(where, "tui/") && (called == "Refuse" || called == "Text" && len(parent.Args) > 1) {
				called = "the client's " + called // which shows a text as it is
			}
		case *ast.CompositeLit:
			called = nameOf(parent.Type)
		case *ast.KeyValueExpr:
			if slices.Contains(unshownKeys, nameOf(parent.Key)) && text == strings.ToLower(text) {
				return
			}
		case *ast.Field, *ast.ImportSpec:
			return
		}
		if slices.Contains(unshownCalls, called) || slices.Contains(unshownTexts, text) || strings.HasPrefix(text, "A BOARD is") {
			return
		}
		if usual.MatchString(braces.ReplaceAllString(text, "")) {
			t.Errorf("%s: %q needs its word in braces; see Vocabulary.Text", where, text)
		}
		filled := (*Vocabulary)(nil).Text(text)
		switch filler := slices.Contains(fillers, called); {
		case filler && strings.Contains(filled, "{"):
			t.Errorf("%s: %q has braces round what is no word", where, text)
		case filler && filled != text:
			sentences++
		case called != "" && filled != text && usual.MatchString(text):
			t.Errorf("%s: %s does not fill in %q", where, called, text)
		}
	})
	if sentences < 200 {
		t.Errorf("only %d sentences with words were found", sentences)
	}
}

func TestEveryRefusalHasACode(t *testing.T) {
	// A constant text would compile as a code.
	codePlaces := map[string]int{"Refuse": 1, "Refusal": 0, "refuse": 0, "missing": 0}
	notCoded := regexp.MustCompile(`^tui/|^game/internal/content/`)
	refusals := 0
	inspectSource(t, func(where string, node, _ ast.Node) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if strings.HasPrefix(nameOf(node.Fun), "Tell") && slices.ContainsFunc(node.Args, func(e ast.Expr) bool { return nameOf(e) == "Refused" }) {
				t.Errorf("%s: this refusal has no code; call Refuse", where)
			}
			if place, refuses := codePlaces[nameOf(node.Fun)]; refuses && !notCoded.MatchString(where) {
				if _, isText := node.Args[place].(*ast.BasicLit); isText {
					t.Errorf("%s: this refusal has a text in place of its code", where)
				}
			}
		case *ast.CompositeLit:
			keys := map[string]string{}
			for _, element := range node.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					keys[nameOf(pair.Key)] = nameOf(pair.Value)
				}
			}
			_, coded := keys["Code"]
			_, lineCoded := keys["Refusal"]
			switch kind := nameOf(node.Type); {
			case strings.HasPrefix(where, "tui/"): // whose own reach no program
			case kind == "Refusal" && !coded, kind == "Line" && keys["Tone"] == "Refused" && !lineCoded:
				t.Errorf("%s: this refusal has no code", where)
			case kind == "Refusal":
				refusals++
			}
		}
	})
	if refusals < 30 {
		t.Errorf("only %d refusals were found", refusals)
	}
}
