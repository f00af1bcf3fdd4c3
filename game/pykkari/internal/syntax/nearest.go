package syntax

import "strings"

// Nearest returns the name that a misspelt one most likely stands for, or nothing if none is near.
func Nearest(misspelt string, names []string) string {
	const (
		lettersPerSlip = 3
		mostSlips      = 2
		longestName    = 40
	)
	typed := []rune(strings.ToLower(misspelt))
	if len(typed) > longestName {
		return ""
	}
	nearest := ""
	fewest := min(len(typed)/lettersPerSlip, mostSlips) + 1
	for _, name := range names {
		meant := []rune(strings.ToLower(name))
		if name == misspelt || len(meant) > len(typed)+mostSlips || len(meant) < len(typed)-mostSlips {
			continue
		}
		count := slips(typed, meant)
		if count < fewest {
			nearest = name
			fewest = count
		}
	}
	return nearest
}

// slips counts the letters that must be added, dropped, changed or swapped to make one word of another.
func slips(a, b []rune) int {
	// table[i][j] is the answer for the first i letters of a and the first j of b.
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			switch {
			case i == 0 || j == 0:
				table[i][j] = i + j
			case a[i-1] == b[j-1]:
				table[i][j] = table[i-1][j-1]
			default:
				table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				table[i][j] = min(table[i][j], table[i-2][j-2]+1)
			}
		}
	}
	return table[len(a)][len(b)]
}
