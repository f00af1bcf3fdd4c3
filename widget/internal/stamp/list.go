package stamp

// List is the stamps of one frame. paint.Frame embeds it. It is reached through
// functions, since a method would become part of what the toolkit exports.
type List struct{ stamps []Stamp }

// holder is a List, or whatever embeds one.
type holder interface{ list() *List }

func (l *List) list() *List { return l }

// Add puts a stamp on top of the others.
func Add(to holder, s Stamp) {
	list := to.list()
	list.stamps = append(list.stamps, s)
}

// All returns the stamps, from the bottom up.
func All(of holder) []Stamp { return of.list().stamps }
