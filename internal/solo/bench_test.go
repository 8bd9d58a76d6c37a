package solo_test

import (
	"fmt"
	"testing"

	"s7tui/internal/engine"
	"s7tui/internal/enginetest"
)

// host is two armies of brigades that each have eight battalions, a battery and a regiment of horse.
func host(units int) string {
	lines := make([]string, units)
	for i := range lines {
		kind := "men=700 formation=column"
		switch i % 10 {
		case 8:
			kind = "type=foot-artillery guns=6"
		case 9:
			kind = "type=light-cavalry men=400"
		}
		lines[i] = fmt.Sprintf(`%d %s command="Corps %d / Brigade %d" %s`, 1000+i, []string{"British", "French"}[2*i/units], i/100, i/10, kind)
	}
	return enginetest.Units(lines...)
}

// BenchmarkMove times the two longest moves of a turn: giving the orders, and changing the formations.
func BenchmarkMove(b *testing.B) {
	for _, units := range []int{2000, 20_000} {
		fight := enginetest.New(b, "system7", host(units))
		fight.Do("opponent French defend")
		for _, name := range []string{"orders", "formations"} {
			c := fight.Command("solo")
			var result engine.Result
			b.Run(fmt.Sprint(name, "/", units), func(b *testing.B) {
				for b.Loop() {
					var err error
					if result, err = engine.Play(fight.State, c); err != nil {
						b.Fatal(err)
					}
				}
			})
			if result.Effects == nil {
				result, _ = engine.Play(fight.State, c) // -bench has left this move out
			}
			if err := fight.State.Apply(result.Effects...); err != nil {
				b.Fatal(err)
			}
			fight.To("movement")
		}
	}
}
