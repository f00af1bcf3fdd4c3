package background

import (
	"time"
)

// Hurry is Start for work that is usually quick. It waits for a moment, and finishes the
// work at once if it is done by then. Otherwise it reports false, and the job goes on.
func (j *Job) Hurry(loop Poster, patience time.Duration, work Work) (finished bool) {
	answers := make(mailbox, 1)
	j.Start(answers, work)
	select {
	case finish := <-answers:
		finish()
		return true
	case <-time.After(patience):
		go func() { loop.Post(<-answers) }()
		return false
	}
}

// mailbox is a Poster that keeps one call for whoever reads it.
type mailbox chan func()

func (m mailbox) Post(call func()) { m <- call }
