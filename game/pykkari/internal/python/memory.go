package python

import (
	"slices"

	"parlour/game"
)

// What values are taken to weigh, in bytes.
const (
	objectSize = 48
	itemSize   = 16
	runeSize   = 4
	mostMemory = MostMemoryMiB << 20
	// leastBetweenMeasures keeps a program that lives near the limit from being measured all the time.
	leastBetweenMeasures = 1 << 20
)

// memory keeps a program within its limit. Only the values that it can still reach count, so new values are added
// up until they might be too many, and then the reachable ones are measured.
type memory struct {
	// measured is the result of the last measure, and fresh what has been made since.
	measured, fresh int
	measures        int
	// held are the values of the expressions in the unfinished statements, which no variable may have yet.
	held []Value
}

// seen is embedded in the values that can be shared, so that a measure counts each only once.
type seen struct{ inMeasure int }

func (s *seen) isNewTo(measure int) bool {
	isNew := s.inMeasure != measure
	s.inMeasure = measure
	return isNew
}

// allocate is called before a value of that size is made.
func (m *Machine) allocate(size int) {
	m.fresh += size
	if m.measured+m.fresh > mostMemory && m.fresh > leastBetweenMeasures {
		m.measured = m.measure()
		m.fresh = size
		if m.measured+size > mostMemory {
			panic(m.outOfMemory())
		}
	}
	m.Spend(1 + size/bytesCopiedPerUnit)
}

// allocateMany is allocate for a count of things, which may be so large that the product would overflow.
func (m *Machine) allocateMany(count int64, size int) {
	if size > 0 && count > int64(mostMemory/size) {
		panic(m.outOfMemory())
	}
	m.allocate(int(count) * size)
}

func (m *Machine) outOfMemory() halt {
	return m.limit(game.Say("python.limit.memory").WithNumber("Limit", MostMemoryMiB))
}

// hold keeps a value counted until release lets go of it.
func (m *Machine) hold(value Value) {
	switch value.(type) {
	case Int, Float, Bool, noneType, *Builtin:
	default:
		m.held = append(m.held, value)
	}
}

// release lets go of all held values but the first count.
func (m *Machine) release(count int) {
	if len(m.held) > count {
		clear(m.held[count:])
		m.held = m.held[:count]
	}
}

// measure adds up the values that the program can reach.
func (m *Machine) measure() int {
	m.measures++
	total := 0
	waiting := [][]Value{m.globals, m.held}
	addFrames := func(innermost *frame) {
		for f := innermost; f != nil && f.isNewTo(m.measures); f = f.function.outer {
			waiting = append(waiting, f.locals, []Value{f.result, f.function})
		}
	}
	for _, f := range m.frames {
		addFrames(f)
	}
	for len(waiting) > 0 {
		values := waiting[len(waiting)-1]
		waiting = slices.Delete(waiting, len(waiting)-1, len(waiting))
		total += objectSize + itemSize*len(values)
		for _, value := range values {
			m.Spend(1)
			switch value := value.(type) {
			case *Str:
				if value.isNewTo(m.measures) {
					total += objectSize + len(value.text) + runeSize*len(value.runes)
				}
			case *list:
				if value.isNewTo(m.measures) {
					waiting = append(waiting, value.items)
				}
			case *function:
				if value.isNewTo(m.measures) {
					waiting = append(waiting, value.defaults)
					addFrames(value.outer)
				}
			case *method:
				waiting = append(waiting, []Value{value.receiver})
			case *exception:
				waiting = append(waiting, []Value{value.argument})
			}
		}
	}
	return total
}
