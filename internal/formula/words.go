package formula

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// Glossary gives the words for names that do not read well as they stand, such as "led by a general" for general.
type Glossary map[string]string

// Visit implements ast.Visitor.
func (g Glossary) Visit(n *ast.Node) {
	if member, ok := (*n).(*ast.MemberNode); ok {
		owner, name := parts(member)
		if words, ok := g[text.Slug(name)]; ok && slices.Contains([]string{"", "unit", "target", "was"}, owner) {
			member.Property = &ast.StringNode{Value: words}
		}
	}
}

// Amount puts an expression for a number or a word into plain English.
func (g Glossary) Amount(source string) string { return g.inWords(source, amount) }

// Condition puts an expression for a truth into plain English.
func (g Glossary) Condition(source string) string {
	return g.inWords(source, func(n ast.Node) string { return clause(n, false) })
}

// Sentence puts the expressions in a sentence into words, each in brackets.
func (g Glossary) Sentence(sentence string) string {
	pieces, fault := Pieces(sentence)
	if fault != nil {
		return sentence
	}
	var out strings.Builder
	for _, p := range pieces {
		if p.Expression {
			p.Text = "[" + g.Amount(p.Text) + "]"
		}
		out.WriteString(p.Text)
	}
	return out.String()
}

func (g Glossary) inWords(source string, word func(ast.Node) string) string {
	tree, fault := parse(source)
	if fault != nil {
		return source
	}
	ast.Walk(&tree.Node, g)
	return word(tree.Node)
}

// Spaced is a name as it is read out.
func Spaced(name string) string { return strings.NewReplacer("_", " ", "-", " ").Replace(name) }

// Whom is an owner as the subject of a sentence.
func Whom(owner string) string {
	if words, ok := map[string]string{"was": "the unit at first", "their": "the other side", "units": "its units", "supporters": "its supporters"}[owner]; ok {
		return words
	}
	return "the " + Spaced(owner)
}

// parts is a member's owner, which is "" inside a sum, and its name.
func parts(n *ast.MemberNode) (owner, name string) {
	if id, ok := n.Node.(*ast.IdentifierNode); ok {
		owner = id.Value
	}
	if property, ok := n.Property.(*ast.StringNode); ok {
		name = Spaced(property.Value)
	}
	return owner, name
}

var signs = map[string]string{"+": "plus", "-": "less", "*": "times", "/": "divided by"}

func amount(n ast.Node) string {
	switch n := n.(type) {
	case *ast.StringNode:
		return n.Value
	case *ast.IdentifierNode:
		if n.Value == "unit" || n.Value == "target" || n.Value == "command" || n.Value == "side" {
			return Whom(n.Value)
		}
		return Spaced(n.Value)
	case *ast.MemberNode:
		switch owner, name := parts(n); owner {
		case "":
			return "its " + name
		case "number", "option":
			return "the " + owner + ` "` + name + `"`
		case "was":
			return "the unit's " + name + " at first"
		default:
			return Whom(owner) + "'s " + name
		}
	case *ast.UnaryNode:
		if n.Operator == "-" {
			if _, plain := n.Node.(*ast.IntegerNode); plain {
				return n.String()
			}
			return "minus " + operand(n.Node, "*")
		}
		return clause(n, false)
	case *ast.BinaryNode:
		if n.Operator == "%" {
			return "what is left when " + operand(n.Left, "*") + " is divided by " + operand(n.Right, "")
		}
		if sign, ok := signs[n.Operator]; ok {
			return operand(n.Left, n.Operator) + " " + sign + " " + operand(n.Right, map[string]string{"+": "+", "-": "*"}[n.Operator])
		}
		return clause(n, false)
	case *ast.ConditionalNode:
		return amount(n.Exp1) + " if " + clause(n.Cond, false) + ", or else " + amount(n.Exp2)
	case *ast.BuiltinNode:
		return called(n.Name, n.Arguments)
	case *ast.CallNode:
		return called(n.Callee.String(), n.Arguments)
	case *ast.PredicateNode:
		return amount(n.Node)
	case *ast.ArrayNode:
		return wording.Or(amounts(n.Nodes))
	}
	return n.String()
}

func amounts(nodes []ast.Node) (words []string) {
	for _, n := range nodes {
		words = append(words, operand(n, "+"))
	}
	return words
}

// operand brackets whatever binds more loosely than the sign beside it. With no sign, that is any sum or product.
func operand(n ast.Node, beside string) string {
	strength := map[string]int{"+": 1, "-": 1, "*": 2, "/": 2, "": 3}
	switch n := n.(type) {
	case *ast.ConditionalNode:
		return "(" + amount(n) + ")"
	case *ast.BuiltinNode:
		if len(n.Arguments) > 1 {
			return "(" + amount(n) + ")"
		}
	case *ast.BinaryNode:
		if strength[n.Operator] < strength[beside] {
			return "(" + amount(n) + ")"
		}
	}
	return amount(n)
}

func called(name string, args []ast.Node) string {
	words := amounts(args)
	if len(words) == 0 {
		return name
	}
	last, group := args[len(args)-1], Whom(args[0].String())
	switch name {
	case "min":
		return "the lower of " + wording.And(words)
	case "max":
		return "the higher of " + wording.And(words)
	case "abs":
		return "the size of " + operand(last, "")
	case "floor", "ceil", "round":
		return operand(last, "*") + map[string]string{"floor": " rounded down", "ceil": " rounded up", "round": " to the nearest whole"}[name]
	case "sum":
		return "the total, for each of " + group + ", of " + operand(last, "")
	case "count":
		if len(args) == 1 {
			return "the number of " + group
		}
		return "the number of " + group + " (counting one if " + clause(last, false) + ")"
	case "any", "all":
		return "for " + name + " of " + group + ", " + clause(last, false)
	}
	return words[0]
}

var comparisons = map[string][2]string{
	"==": {"is", "is not"}, "!=": {"is not", "is"}, "in": {"is", "is not"}, "<": {"is under", "is at least"},
	">=": {"is at least", "is under"}, ">": {"is over", "is at most"}, "<=": {"is at most", "is over"},
}

// clause words a truth, or its opposite.
func clause(n ast.Node, denied bool) string {
	either := func(yes, no string) string {
		if denied {
			return no
		}
		return yes
	}
	switch n := n.(type) {
	case *ast.PredicateNode:
		return clause(n.Node, denied)
	case *ast.UnaryNode:
		return clause(n.Node, !denied)
	case *ast.MemberNode:
		owner, name := parts(n)
		subject := map[string]string{"": "it", "was": "the unit"}[owner]
		if subject == "" {
			subject = Whom(owner)
		}
		if done, ok := strings.CutPrefix(name, "has "); ok {
			return subject + map[bool]string{true: " had ", false: " has "}[owner == "was"] + either("", "not ") + done
		}
		if owner == "option" {
			return "the option " + name + either(" is on", " is off")
		}
		return subject + map[bool]string{true: " was ", false: " is "}[owner == "was"] + either("", "not ") + name
	case *ast.BinaryNode:
		if verbs, ok := comparisons[n.Operator]; ok {
			return operand(n.Left, "+") + " " + either(verbs[0], verbs[1]) + " " + operand(n.Right, "+")
		}
		if joint, ok := joints[n.Operator]; ok && !denied {
			return joined(n.Left, joint) + " " + joint + " " + joined(n.Right, joint)
		} else if ok {
			return denial(n.Left) + map[string]string{"and": " or ", "or": " and "}[joint] + denial(n.Right)
		}
		return n.String()
	case *ast.IdentifierNode:
		return Spaced(n.Value) + either(" holds", " does not hold")
	}
	return either("", "it is not so that ") + amount(n)
}

// denial denies one side of an "and" or an "or".
func denial(n ast.Node) string {
	if inner, ok := n.(*ast.BinaryNode); ok && joints[inner.Operator] != "" {
		return "(" + clause(n, true) + ")"
	}
	return clause(n, true)
}

var joints = map[string]string{"and": "and", "&&": "and", "or": "or", "||": "or"}

func joined(n ast.Node, joint string) string {
	inner, ok := n.(*ast.BinaryNode)
	denies, unary := n.(*ast.UnaryNode)
	if unary {
		inner, ok = denies.Node.(*ast.BinaryNode)
	}
	if ok && joints[inner.Operator] != "" && (joints[inner.Operator] != joint) != unary {
		return "(" + clause(n, false) + ")"
	}
	return clause(n, false)
}
