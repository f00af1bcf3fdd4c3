package widget

// Post has the next Advance make a call. It is safe from any goroutine.
func (r *Root) Post(call func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.posted = append(r.posted, call)
	if r.wake != nil {
		r.wake()
	}
}

// SetWake gives Post a way to rouse a sleeping main loop. The function must not block.
func (r *Root) SetWake(wake func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.wake = wake
}

// takePosted returns the calls that have been posted, and forgets them.
func (r *Root) takePosted() []func() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	posted := r.posted
	r.posted = nil
	return posted
}
