// Duel plays two builds of Parlour against each other through the engine protocol, and reports the first one's score.
//
//	go run ./cmd/suite/internal/tools/duel ./new ./old "breakthrough size=8"
//
// The games come in pairs: each random opening is played once from either side.
package main

import (
	"flag"
	"fmt"
	"log"
)

var (
	pairs    = flag.Int("pairs", 100, "how many pairs of games to play")
	moveTime = flag.Int("ms", 50, "the time for a move, in milliseconds")
	proofs   = flag.Int("proofs", 0, "in how many of the games to find from which move each program proves the result")
	cores    = flag.Int("cores", 0, "how many cores the first program may use; 0 for all")
	theirs   = flag.Int("their-cores", 0, "the same for the second program")
)

func main() {
	flag.Parse()
	if flag.NArg() != 3 || *pairs < 2 {
		log.Fatal("usage: duel [flags] PROGRAM RIVAL CODE, with at least two pairs")
	}
	t := table{ours: start(flag.Arg(0), *cores), rival: start(flag.Arg(1), *theirs), code: flag.Arg(2)}
	defer t.ours.stop()
	defer t.rival.stop()

	var score tally
	var played []record
	for seed := range *pairs {
		first := t.play(seed, firstPlayer)
		second := t.play(seed, secondPlayer)
		score.add(first.points, second.points)
		played = append(played, first, second)
	}
	fmt.Printf("%s: %s\n", t.code, score)
	if *proofs > 0 {
		played = played[:min(*proofs, len(played))]
		fmt.Printf("proved within a second from move %d, and by the rival from move %d (medians of %d games)\n",
			t.ours.usualProof(played), t.rival.usualProof(played), len(played))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
