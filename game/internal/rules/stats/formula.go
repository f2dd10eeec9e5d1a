package stats

import (
	"errors"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"example.com/undercroft/game/internal/rules/dice"
)

// The limits of a formula. It has no loops, so its size bounds its cost.
const (
	maxFormulaLength = 400
	maxFormulaTerms  = 100
	// Limit bounds every value in a formula, either side of zero, so that
	// nothing overflows on any platform.
	Limit = 1_000_000_000
)

// Formula is a piece of integer arithmetic from a pack. Division rounds toward
// zero, dividing by zero gives zero, and a comparison, and, or and not give 1 or 0.
//
// Expr parses it, but its own machine is not used, because that divides in
// floating point and boxes every value.
type Formula struct {
	root  term
	reads []int
}

// Vocabulary is what a formula may mention.
type Vocabulary struct {
	// Names are the variables, in the order in which Eval is given their values.
	Names []string
	// Dice allows roll(low, high).
	Dice bool
	// Resolve, if set, takes the place of Names. It gives the index of a mention's value.
	Resolve func(Mention) (int, error)
}

// Mention is how a formula asks for a value: as name, as of.name, or as name("argument").
type Mention struct {
	Of, Name string
	Call     bool
	Argument string // empty in name()
}

func (v *Vocabulary) resolve(m Mention) (int, error) {
	if v.Resolve != nil {
		return v.Resolve(m)
	}
	if m.Call {
		return 0, &UnknownNameError{Name: m.Name, Known: []string{"abs", "min", "max", "clamp", "roll"}}
	}
	i := slices.Index(v.Names, m.Name)
	if i < 0 {
		return 0, &UnknownNameError{Name: m.Name, Known: v.Names}
	}
	return i, nil
}

// UnknownNameError reports a word that a formula may not use.
type UnknownNameError struct {
	Name  string
	Known []string
}

func (e *UnknownNameError) Error() string {
	return fmt.Sprintf("the formula uses %q, which means nothing here", e.Name)
}

type term struct {
	op    string // an operator, a function, "number" or "name"
	value int    // the number, or the name's index
	args  []term
}

// Compile checks a formula and makes it ready to evaluate.
func Compile(source string, words Vocabulary) (*Formula, error) {
	if len(source) > maxFormulaLength {
		return nil, fmt.Errorf("the formula is longer than %d characters; move part of it to a stat of its own", maxFormulaLength)
	}
	tree, err := parser.Parse(source)
	if syntax, ok := errors.AsType[*file.Error](err); ok {
		return nil, fmt.Errorf("the formula cannot be read at column %d: %s", syntax.Column+1, syntax.Message)
	} else if err != nil {
		return nil, fmt.Errorf("the formula cannot be read: %w", err)
	}
	c := compiler{words: words}
	root, err := c.term(tree.Node)
	if err != nil {
		return nil, err
	}
	return &Formula{root: root, reads: c.reads}, nil
}

type compiler struct {
	words Vocabulary
	reads []int
	terms int
}

func (c *compiler) term(node ast.Node) (term, error) {
	c.terms++
	if c.terms > maxFormulaTerms {
		return term{}, fmt.Errorf("the formula has more than %d terms; move part of it to a stat of its own", maxFormulaTerms)
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		if n.Value > Limit {
			return term{}, fmt.Errorf("%d is too large; formulas stay within %d", n.Value, Limit)
		}
		return term{op: "number", value: n.Value}, nil
	case *ast.FloatNode:
		return term{}, errors.New("formulas use whole numbers; write x * 150 / 100 for x * 1.5")
	case *ast.IdentifierNode:
		return c.mention(Mention{Name: n.Value})
	case *ast.MemberNode:
		of, named := n.Node.(*ast.IdentifierNode)
		if name, ok := n.Property.(*ast.StringNode); ok && named && c.words.Resolve != nil {
			return c.mention(Mention{Of: of.Value, Name: name.Value})
		}
	case *ast.UnaryNode:
		switch n.Operator {
		case "-", "+":
			return c.apply(n.Operator, &ast.IntegerNode{}, n.Node)
		case "!", "not":
			return c.apply("==", &ast.IntegerNode{}, n.Node)
		}
	case *ast.BinaryNode:
		switch n.Operator {
		case "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=":
			return c.apply(n.Operator, n.Left, n.Right)
		case "&&", "and":
			return c.apply("and", n.Left, n.Right)
		case "||", "or":
			return c.apply("or", n.Left, n.Right)
		}
	case *ast.ConditionalNode:
		return c.apply("?", n.Cond, n.Exp1, n.Exp2)
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(n.Callee.String(), n.Arguments)
	}
	return term{}, fmt.Errorf("%q is not allowed in a formula; use whole numbers, stats, + - * / %%, comparisons and a ? b : c", node.String())
}

func (c *compiler) call(name string, args []ast.Node) (term, error) {
	arity := map[string]int{"abs": 1, "min": 2, "max": 2, "clamp": 3, "roll": 2}[name]
	switch {
	case arity == 0:
		return c.question(name, args)
	case name == "roll" && !c.words.Dice:
		return term{}, errors.New("roll is not allowed here, because this value must hold still; roll in an effect's amount instead")
	case len(args) != arity:
		return term{}, fmt.Errorf("%s takes %d values, not %d", name, arity, len(args))
	}
	return c.apply(name, args...)
}

// question is a call that the vocabulary answers.
func (c *compiler) question(name string, args []ast.Node) (term, error) {
	m := Mention{Name: name, Call: true}
	for i, arg := range args {
		if text, ok := arg.(*ast.StringNode); ok && i == 0 {
			m.Argument = text.Value
		} else if c.words.Resolve != nil {
			return term{}, fmt.Errorf(`%[1]s takes one sign or id in quotes; write it like %[1]s("p")`, name)
		}
	}
	return c.mention(m)
}

func (c *compiler) mention(m Mention) (term, error) {
	i, err := c.words.resolve(m)
	if err != nil {
		return term{}, err
	}
	c.reads = append(c.reads, i)
	return term{op: "name", value: i}, nil
}

func (c *compiler) apply(op string, args ...ast.Node) (term, error) {
	t := term{op: op, args: make([]term, len(args))}
	for i, arg := range args {
		var err error
		t.args[i], err = c.term(arg)
		if err != nil {
			return term{}, err
		}
	}
	return t, nil
}

// Eval works the formula out. The names of its vocabulary take their values
// from values and then from extra. A nil formula is zero. Without dice, a roll
// gives its middle value.
func (f *Formula) Eval(values Values, d *dice.Dice, extra ...int) int {
	if f == nil {
		return 0
	}
	return int(f.root.eval(values, d, extra))
}

func (t *term) eval(values Values, d *dice.Dice, extra []int) int64 {
	switch t.op {
	case "number":
		return int64(t.value)
	case "name":
		if t.value < len(values) {
			return bound(int64(values[t.value]))
		}
		return bound(int64(extra[t.value-len(values)]))
	}
	var args [3]int64
	for i := range t.args {
		args[i] = t.args[i].eval(values, d, extra)
	}
	return bound(operate(t.op, args[0], args[1], args[2], d))
}

func operate(op string, a, b, c int64, d *dice.Dice) int64 {
	switch op {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/", "%":
		if b == 0 {
			return 0
		} else if op == "/" {
			return a / b
		}
		return a % b
	case "?":
		if a != 0 {
			return b
		}
		return c
	case "abs":
		return max(a, -a)
	case "min":
		return min(a, b)
	case "max":
		return max(a, b)
	case "clamp":
		return max(b, min(a, c))
	case "roll":
		if d == nil {
			return (a + b) / 2
		}
		return int64(d.Between(int(min(a, b)), int(max(a, b))))
	}
	if op == "and" && a != 0 && b != 0 || op == "or" && (a != 0 || b != 0) ||
		a < b && (op == "<" || op == "<=" || op == "!=") ||
		a > b && (op == ">" || op == ">=" || op == "!=") ||
		a == b && (op == "==" || op == "<=" || op == ">=") {
		return 1
	}
	return 0
}

func bound(n int64) int64 { return max(-Limit, min(n, Limit)) }
