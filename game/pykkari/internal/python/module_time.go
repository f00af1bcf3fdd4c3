package python

import "parlour/game"

var timeModule = &Module{name: "time", members: members(`altzone asctime ctime daylight get_clock_info gmtime
	localtime mktime monotonic monotonic_ns perf_counter perf_counter_ns process_time process_time_ns strftime
	strptime struct_time thread_time thread_time_ns time time_ns timezone tzname tzset`,
	ofOneValue("sleep", timeSleep),
)}

// timeSleep never waits. It leaves that to the host.
func timeSleep(m *Machine, value Value) Value {
	seconds := m.needFloat(value)
	if seconds < 0 || isNaN(value) {
		panic(m.exception(valueError, game.Say("python.domain")))
	}
	if !isFinite(seconds) {
		panic(m.exception(overflowError, game.Say("python.overflow")))
	}
	if m.host.Sleep != nil {
		m.host.Sleep(seconds)
	}
	return None
}
