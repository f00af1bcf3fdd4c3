package picnic

// checklist has a bit for each basket, which is set once that is collected. A game keeps
// one for each of its positions, so it is small; and it is a string, so that copies can share it.
type checklist string

const byteBits = 8

func newChecklist(baskets int) checklist {
	return checklist(make([]byte, (baskets+byteBits-1)/byteBits))
}

func (c checklist) has(basket int) bool { return c[basket/byteBits]&(1<<(basket%byteBits)) != 0 }

// with returns the list with one more basket collected.
func (c checklist) with(basket int) checklist {
	at := basket / byteBits
	changed := c[at] | 1<<(basket%byteBits)
	return c[:at] + checklist([]byte{changed}) + c[at+1:]
}
