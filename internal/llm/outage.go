package llm

import (
	"sync"

	"wardrobe/internal/wardrobe"
)

// maxUnanswered is how many calls in a row may go unanswered before a Model gives
// up. One is too few: a local server can take that long to load its weights.
const maxUnanswered = 3

// outage counts the calls that a server has left unanswered since it last answered one.
type outage struct {
	mu    sync.Mutex
	calls int
	// last is the message of the latest.
	last wardrobe.Message
}

// begin is called as a call starts, and the function that it returns as the call
// ends. Calls that fail side by side count as one, since one hiccup fails them all.
func (o *outage) begin() (end func(serverDown bool, failure *Error)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	before := o.calls
	return func(serverDown bool, failure *Error) {
		o.mu.Lock()
		defer o.mu.Unlock()
		switch {
		case failure == nil || !serverDown:
			o.calls = 0
		case o.calls == before:
			o.calls, o.last = before+1, failure.Message
		}
	}
}

// gaveUp returns a fatal *Error once three calls in a row have got no whole reply,
// or word that the server is down. Ask then gives that error and makes no request,
// so that a batch does not wait out a timeout for each of its calls.
func (m *Model) gaveUp() error {
	m.outage.mu.Lock()
	defer m.outage.mu.Unlock()
	if m.outage.calls < maxUnanswered {
		return nil
	}
	return fatal(wardrobe.Msg("model.gave_up", "calls", maxUnanswered, "cause", m.outage.last))
}
