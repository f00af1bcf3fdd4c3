package results

import "sync"

// memo remembers slow answers that many sheets share. It is safe for concurrent use.
type memo[V any] struct {
	mu      sync.Mutex
	answers map[string]func() (V, error)
}

// get returns the answer for a key, and calls find only the first time.
func (m *memo[V]) get(key string, find func() (V, error)) (V, error) {
	m.mu.Lock()
	if m.answers == nil {
		m.answers = map[string]func() (V, error){}
	}
	if m.answers[key] == nil {
		m.answers[key] = sync.OnceValues(find)
	}
	answer := m.answers[key]
	m.mu.Unlock()
	return answer()
}
