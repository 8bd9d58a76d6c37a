package formula

import (
	"errors"
	"math"
	"sync"

	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"

	"s7tui/internal/wording"
)

var errByZero = errors.New("divides by zero")

// reader gives the value of one name, from the surroundings and the member of a group that is being looked at.
type reader func(in any, member int) any

// The functions that a translated expression calls. None of these names can be typed.
const (
	callRead      = "read name"
	callDivide    = "divide by"
	callRemainder = "remainder of"
	callPlural    = "count of"
)

var functions = sync.OnceValue(func() *conf.Config {
	dividing := func(op func(a, b float64) float64) func(...any) (any, error) {
		return func(args ...any) (any, error) {
			if valueOf(args[1]).N == 0 {
				return nil, errByZero
			}
			return op(valueOf(args[0]).N, valueOf(args[1]).N), nil
		}
	}
	sure := func(f func(args []any) any) func(...any) (any, error) {
		return func(args ...any) (any, error) { return f(args), nil }
	}
	config := conf.CreateNew()
	for name, f := range map[string]func(...any) (any, error){
		callRead:      sure(func(args []any) any { return args[0].(reader)(args[1], args[2].(int)) }),
		callDivide:    dividing(func(a, b float64) float64 { return a / b }),
		callRemainder: dividing(math.Mod),
		callPlural:    sure(func(args []any) any { return wording.Plural(valueOf(args[0]).Whole(), args[1].(string)) }),
	} {
		config.Functions[name] = &builtin.Function{Name: name, Func: f}
	}
	return config
})
