package disk

import (
	"errors"
	"os"
	"testing"
	"time"
)

func TestAMoveWaitsOnlyForAFileHeldOpen(t *testing.T) {
	for _, c := range []struct {
		fault, want    error
		lasting, tries int
	}{
		{sharingViolation, nil, 2, 3},
		{accessDenied, accessDenied, 100, 9}, // eight pauses, from 5 to 640 ms
		{os.ErrNotExist, os.ErrNotExist, 100, 1},
	} {
		tries := 0
		err := untilFree(func() error {
			tries++
			if tries > c.lasting {
				return nil
			}
			return &os.LinkError{Err: c.fault}
		}, func(time.Duration) {})
		if !errors.Is(err, c.want) || tries != c.tries {
			t.Errorf("%v: got %v after %d tries, want %v after %d", c.fault, err, tries, c.want, c.tries)
		}
	}
}
