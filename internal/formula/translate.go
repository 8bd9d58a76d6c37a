package formula

import (
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"

	"s7tui/internal/text"
	"s7tui/internal/wording"
)

// translator checks a parsed expression, and rewrites it so that each name is a call that needs no lookup.
type translator[E any] struct {
	scope  Scope[E]
	group  string // whose members .name means, inside a sum
	varies bool
	fault  *Fault
}

// term is part of an expression, translated.
type term struct {
	node    ast.Node
	kind    Kind
	choices []string
}

func (t *translator[E]) fail(at ast.Node, format string, args ...any) term {
	if t.fault == nil {
		t.fault = &Fault{start(at), fmt.Sprintf(format, args...)}
	}
	return term{node: &ast.FloatNode{}, kind: Number}
}

// start is where a node begins, which for an operator is at its left.
func start(n ast.Node) int {
	switch n := n.(type) {
	case *ast.BinaryNode:
		return start(n.Left)
	case *ast.MemberNode:
		return start(n.Node)
	case *ast.ConditionalNode:
		return start(n.Cond)
	case *ast.CallNode:
		return start(n.Callee)
	}
	return offsetOf(n)
}

// as translates something that must be of a kind. A truth will do for a number, as 1 or 0.
func (t *translator[E]) as(want Kind, n ast.Node) term { return t.fit(want, n, t.translate(n)) }

func (t *translator[E]) fit(want Kind, n ast.Node, got term) term {
	switch {
	case got.kind == want, want == Any && got.kind != Group:
		return got
	case want == Number && got.kind == Truth:
		return term{node: &ast.ConditionalNode{Cond: got.node, Exp1: &ast.FloatNode{Value: 1}, Exp2: &ast.FloatNode{}}, kind: Number}
	case want == Truth && got.kind == Number:
		return t.fail(n, "this is a number, where true or false is wanted; compare it, as in %s > 0", n)
	case got.kind == Group:
		return t.fail(n, "this is a group of units; add it up, as in count(%s) or sum(%s, .strength)", n, n)
	}
	return t.fail(n, "this is %s, where %s is wanted", got.kind, want)
}

func (t *translator[E]) translate(n ast.Node) term {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return term{node: &ast.FloatNode{Value: float64(n.Value)}, kind: Number}
	case *ast.FloatNode:
		return term{node: n, kind: Number}
	case *ast.BoolNode:
		return term{node: n, kind: Truth}
	case *ast.StringNode:
		return term{n, Word, []string{text.Slug(n.Value)}}
	case *ast.IdentifierNode:
		return t.name(n, Path{Name: n.Value})
	case *ast.MemberNode:
		return t.member(n)
	case *ast.UnaryNode:
		kind := Number
		if n.Operator == "not" || n.Operator == "!" {
			kind = Truth
		}
		return term{node: &ast.UnaryNode{Operator: n.Operator, Node: t.as(kind, n.Node).node}, kind: kind}
	case *ast.BinaryNode:
		return t.binary(n)
	case *ast.ConditionalNode:
		return t.choice(n)
	case *ast.BuiltinNode:
		return t.function(n, n.Name, n.Arguments)
	case *ast.CallNode:
		return t.function(n, n.Callee.String(), n.Arguments)
	}
	return t.fail(n, "a rule has no use for this; it takes numbers, names, arithmetic, comparisons and choices")
}

func (t *translator[E]) member(n *ast.MemberNode) term {
	property, named := n.Property.(*ast.StringNode)
	switch owner := n.Node.(type) {
	case *ast.IdentifierNode:
		if named {
			return t.name(n, Path{Owner: owner.Value, Name: property.Value})
		}
	case *ast.PointerNode:
		if named && t.group != "" {
			return t.name(n, Path{Owner: t.group, Name: property.Value, Member: true})
		}
	}
	return t.fail(n, "a name has at most two parts, as in unit.strength")
}

func (t *translator[E]) name(at ast.Node, path Path) term {
	m, err := t.scope(path)
	if err != nil {
		return t.fail(at, "%v", err)
	}
	t.varies = true
	read := func(in any, member int) any {
		switch m.Kind {
		case Group:
			return m.Members(in.(E))
		case Word:
			return m.Read(in.(E), member).Word
		case Truth:
			return m.Read(in.(E), member).Holds()
		}
		return m.Read(in.(E), member).N
	}
	var member ast.Node = &ast.IntegerNode{}
	if path.Member {
		member = &ast.PointerNode{}
	}
	return term{call(callRead, &ast.ConstantNode{Value: reader(read)}, &ast.IdentifierNode{Value: "$env"}, member), m.Kind, m.Choices}
}

func call(name string, args ...ast.Node) ast.Node {
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: args}
}

func (t *translator[E]) binary(n *ast.BinaryNode) term {
	both := func(of, gives Kind) term {
		return term{node: &ast.BinaryNode{Operator: n.Operator, Left: t.as(of, n.Left).node, Right: t.as(of, n.Right).node}, kind: gives}
	}
	switch n.Operator {
	case "+", "-", "*":
		return both(Number, Number)
	case "/":
		return term{node: call(callDivide, t.as(Number, n.Left).node, t.as(Number, n.Right).node), kind: Number}
	case "%":
		return term{node: call(callRemainder, t.as(Number, n.Left).node, t.as(Number, n.Right).node), kind: Number}
	case "<", "<=", ">", ">=":
		return both(Number, Truth)
	case "and", "&&", "or", "||":
		return both(Truth, Truth)
	case "==", "!=":
		return t.equal(n.Operator, n.Left, n.Right)
	case "in":
		return t.among(n)
	}
	return t.fail(n, "a rule has no use for the sign %s", n.Operator)
}

// equal compares two things of a kind, and finds a word that the other side could never be.
func (t *translator[E]) equal(operator string, left, right ast.Node) term {
	if _, quoted := left.(*ast.StringNode); quoted {
		left, right = right, left
	}
	a := t.as(Any, left)
	if bare, ok := right.(*ast.IdentifierNode); ok && slices.Contains(a.choices, text.Slug(bare.Value)) {
		if _, err := t.scope(Path{Name: bare.Value}); err != nil {
			return t.fail(right, "put a word in single quotes, as in '%s'", bare.Value)
		}
	}
	b := t.as(a.kind, right)
	if word, quoted := right.(*ast.StringNode); quoted && a.kind == Word {
		b.node = &ast.StringNode{Value: text.Slug(word.Value)}
		if a.choices != nil && word.Value != "" && !slices.Contains(a.choices, text.Slug(word.Value)) {
			hint := text.Suggest(word.Value, a.choices)
			if hint == "" && len(a.choices) > 0 {
				hint = ", only " + wording.Or(a.choices)
			}
			return t.fail(right, "%s is never %q%s", left, word.Value, hint)
		}
	}
	return term{node: &ast.BinaryNode{Operator: operator, Left: a.node, Right: b.node}, kind: Truth}
}

func (t *translator[E]) among(n *ast.BinaryNode) term {
	list, ok := n.Right.(*ast.ArrayNode)
	if !ok {
		return t.fail(n.Right, "a list must follow in, as in ['line', 'column']")
	}
	var either ast.Node = &ast.BoolNode{}
	for _, item := range list.Nodes {
		either = &ast.BinaryNode{Operator: "or", Left: either, Right: t.equal("==", n.Left, item).node}
	}
	return term{node: either, kind: Truth}
}

func (t *translator[E]) choice(n *ast.ConditionalNode) term {
	condition, yes, no := t.as(Truth, n.Cond), t.as(Any, n.Exp1), t.as(Any, n.Exp2)
	if yes.kind == Truth && no.kind == Number {
		yes = t.fit(Number, n.Exp1, yes)
	}
	no = t.fit(yes.kind, n.Exp2, no)
	chosen := term{node: &ast.ConditionalNode{Cond: condition.node, Exp1: yes.node, Exp2: no.node}, kind: yes.kind}
	if yes.choices != nil && no.choices != nil {
		chosen.choices = slices.Concat(yes.choices, no.choices)
	}
	return chosen
}

var functionNames = []string{"min", "max", "abs", "floor", "ceil", "round", "sum", "count", "any", "all", "plural"}

func (t *translator[E]) function(at ast.Node, name string, args []ast.Node) term {
	switch name {
	case "sum", "count", "any", "all":
		return t.overGroup(at, name, args)
	case "plural":
		if len(args) != 2 {
			return t.fail(at, "plural takes a number and a word, as in plural(n, 'hit')")
		}
		return term{node: call(callPlural, t.as(Number, args[0]).node, t.as(Word, args[1]).node), kind: Word}
	case "min", "max":
		if len(args) < 2 {
			return t.fail(at, "%s takes two numbers or more, as in %s(0, n)", name, name)
		}
	case "abs", "floor", "ceil", "round":
		if len(args) != 1 {
			return t.fail(at, "%s takes one number", name)
		}
	default:
		return t.fail(at, "unknown function %q; choose from %s", name, wording.And(functionNames))
	}
	numbers := make([]ast.Node, len(args))
	for i, arg := range args {
		numbers[i] = t.as(Number, arg).node
	}
	return term{node: &ast.BuiltinNode{Name: name, Arguments: numbers}, kind: Number}
}

func (t *translator[E]) overGroup(at ast.Node, name string, args []ast.Node) term {
	if t.group != "" {
		return t.fail(at, "one sum or count cannot go inside another")
	}
	if len(args) == 0 || len(args) == 1 && name != "count" {
		return t.fail(at, "%s takes a group and what to look at in each, as in sum(supporters, .strength)", name)
	}
	group, named := args[0].(*ast.IdentifierNode)
	if !named {
		return t.fail(args[0], "a group is wanted here, such as supporters")
	}
	members, each := t.as(Group, group), term{node: &ast.BoolNode{Value: true}}
	if body, ok := args[len(args)-1].(*ast.PredicateNode); ok {
		t.group = group.Value
		each = t.as(map[bool]Kind{true: Number, false: Truth}[name == "sum"], body.Node)
		t.group = ""
	}
	node := &ast.BuiltinNode{Name: name, Arguments: []ast.Node{members.node, &ast.PredicateNode{Node: each.node}}}
	if name == "any" || name == "all" {
		return term{node: node, kind: Truth}
	}
	return term{node: &ast.BuiltinNode{Name: "float", Arguments: []ast.Node{node}}, kind: Number}
}
