package widget

// notify calls a handler that may be unset.
func notify(handler func()) {
	if handler != nil {
		handler()
	}
}

// report gives a value to a handler that may be unset.
func report[T any](handler func(T), value T) {
	if handler != nil {
		handler(value)
	}
}
