package python

import "parlour/game"

var randomModule = &Module{name: "random", members: members(`Random SystemRandom betavariate choices expovariate
	gammavariate gauss getrandbits getstate lognormvariate normalvariate paretovariate randbytes random sample seed
	setstate shuffle triangular uniform vonmisesvariate weibullvariate`,
	&Builtin{Name: "choice", Least: 1, Most: 1, Do: randomChoice},
	&Builtin{Name: "randint", Least: 2, Most: 2, Do: randomInt},
	&Builtin{Name: "randrange", Least: 1, Most: 3, Do: randomInRange},
)}

// pick returns any item. If there is none, it raises an exception of some kind.
func (m *Machine) pick(items sequence, ifEmpty *class) Value {
	if items.size() == 0 {
		panic(m.exception(ifEmpty, game.Say("python.empty")))
	}
	m.effects++
	return items.item(m, m.random.Int64N(items.size()))
}

func randomChoice(m *Machine, arguments []Value) Value {
	return m.pick(m.needSequence(arguments[0]), indexError)
}

func randomInt(m *Machine, arguments []Value) Value {
	return randomInRange(m, []Value{arguments[0], m.arithmetic("+", arguments[1], Int(1))})
}

func randomInRange(m *Machine, arguments []Value) Value {
	for _, argument := range arguments {
		_, isInt := asInt(argument)
		if !isInt {
			// The versions of CPython differ in what they make of it.
			panic(m.refusalOf("randrange(" + argument.typeName() + ")"))
		}
	}
	return m.pick(builtinRange(m, arguments).(sequence), valueError)
}
