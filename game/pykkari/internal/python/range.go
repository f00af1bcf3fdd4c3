package python

import (
	"math"

	"parlour/game"
)

func builtinRange(m *Machine, arguments []Value) Value {
	if len(arguments) == 1 {
		return m.newRange(0, m.NeedInt(arguments[0]), 1)
	}
	start := m.NeedInt(arguments[0])
	stop := m.NeedInt(arguments[1])
	step := int64(1)
	if len(arguments) == 3 {
		step = m.NeedInt(arguments[2])
	}
	if step == 0 {
		panic(m.worded(valueError, game.Say("python.zeroStep"), "range() arg 3 must not be zero"))
	}
	return m.newRange(start, stop, step)
}

// distance is how far apart two numbers are. It always fits, as it has no sign.
func distance(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }

func (m *Machine) newRange(start, stop, step int64) *numberRange {
	numbers := &numberRange{start: start, stop: stop, step: step}
	if start == stop || (start < stop) != (step > 0) {
		return numbers
	}
	length := (distance(start, stop)-1)/distance(step, 0) + 1
	if length > math.MaxInt64 {
		panic(m.tooBig())
	}
	numbers.length = int64(length)
	return numbers
}

func (r *numberRange) number(place int64) int64 { return r.start + place*r.step }

func (r *numberRange) size() int64 { return r.length }

func (r *numberRange) item(_ *Machine, place int64) Value { return Int(r.number(place)) }

func (r *numberRange) slice(m *Machine, places *numberRange) Value {
	checkedNumber := func(place int64) int64 {
		return m.NeedInt(m.intArithmetic("+", r.start, m.multiply(place, r.step)))
	}
	return m.newRange(checkedNumber(places.start), checkedNumber(places.stop), m.multiply(r.step, places.step))
}

func (r *numberRange) has(number int64) bool {
	last := r.number(r.length - 1)
	isBetween := r.length > 0 && min(r.start, last) <= number && number <= max(r.start, last)
	return isBetween && distance(r.start, number)%distance(r.step, 0) == 0
}

// equals reports whether two ranges give the same numbers.
func (r *numberRange) equals(other *numberRange) bool {
	return r.length == other.length &&
		(r.length == 0 || r.start == other.start) &&
		(r.length <= 1 || r.step == other.step)
}
