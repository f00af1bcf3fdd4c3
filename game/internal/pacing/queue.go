package pacing

// Queue is a binary heap of numbered things. It gives the one of the lowest
// rank first, and of equals the one with the highest number, which is the newest.
// Its entries are plain integers, so unlike container/heap it allocates nothing for each.
type Queue []int64

// numberBits is the low half of an entry, which holds the number. The rank is above it, and so decides first.
const numberBits = 32

// Push adds a thing. Its rank and its number must be from 0 to 2³¹-1.
func (q *Queue) Push(rank, number int) {
	inverted := ^uint32(number) // so that the highest number is the least
	*q = append(*q, int64(rank)<<numberBits|int64(inverted))
	q.rise(len(*q) - 1)
}

// Pop removes the first thing from a queue that is not empty.
func (q *Queue) Pop() (rank, number int) {
	heap := *q
	first := heap[0]
	last := len(heap) - 1
	heap[0] = heap[last]
	*q = heap[:last]
	q.sink(0)
	return int(first >> numberBits), int(^uint32(first))
}

// rise moves an entry up until its parent is no greater.
func (q *Queue) rise(at int) {
	heap := *q
	for at > 0 {
		parent := (at - 1) / 2
		if heap[parent] <= heap[at] {
			return
		}
		heap[at], heap[parent] = heap[parent], heap[at]
		at = parent
	}
}

// sink moves an entry down until neither child is less.
func (q *Queue) sink(at int) {
	heap := *q
	for child := 2*at + 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if heap[at] <= heap[child] {
			return
		}
		heap[at], heap[child] = heap[child], heap[at]
		at = child
	}
}
