package kit

import "time"

// Wait is something that a screen is waiting for, while keys and drawing go on.
type Wait struct {
	Until  <-chan struct{} // it is over when this is closed; nil for a plain pause
	AtMost time.Duration   // or after this long; 0 for no limit
	Then   func() Event
}

// Waiter is a screen that may wait. The root asks it after every event, and a new wait replaces the last.
type Waiter interface{ Wait() *Wait }

// Waiting makes a screen a Waiter.
type Waiting struct{ asked *Wait }

// WaitFor asks for a wait.
func (w *Waiting) WaitFor(wait Wait) { w.asked = &wait }

// Wait hands over the wait that has been asked for, once, or else nil.
func (w *Waiting) Wait() *Wait {
	asked := w.asked
	w.asked = nil
	return asked
}
