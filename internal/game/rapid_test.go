package game

import (
	"flag"
	"strconv"
	"testing"
)

// tries sets how many cases the test's properties are given. They are the same cases on every run, unless
// -rapid.seed asks for others.
func tries(t *testing.T, n int) {
	t.Helper()
	check(t, flag.Set("rapid.checks", strconv.Itoa(n)))
	check(t, flag.Set("rapid.nofailfile", "true"))
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
	}
}
