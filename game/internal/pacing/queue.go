package pacing

// Queue is a binary heap of numbered things. It gives the one of the lowest
// rank first, and of equals the one with the highest number, which is the newest.
// Its entries are plain integers, so unlike container/heap it allocates nothing for each.
type Queue []int64

// Push adds a thing. Its rank and its number must be from 0 to 2³¹-1.
func (q *Queue) Push(rank, number int) {
	// The rank is the high half, so it decides first. The number is inverted, so that the highest is the least.
	*q = append(*q, int64(rank)<<32|int64(^uint32(number)))
	heap := *q
	for at := len(heap) - 1; at > 0 && heap[at] < heap[(at-1)/2]; at = (at - 1) / 2 {
		heap[at], heap[(at-1)/2] = heap[(at-1)/2], heap[at]
	}
}

// Pop removes the first thing from a queue that is not empty.
func (q *Queue) Pop() (rank, number int) {
	heap := *q
	last := len(*q) - 1
	first := heap[0]
	heap[0], *q = heap[last], heap[:last]
	for at, child := 0, 1; child < last; at, child = child, 2*child+1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[at] <= heap[child] {
			break
		}
		heap[at], heap[child] = heap[child], heap[at]
	}
	return int(first >> 32), int(^uint32(first))
}
