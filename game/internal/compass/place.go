package compass

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/tell"
)

// leg is a direction, with the number of steps before it unless that is one. A route is one leg or two, as in 2e3n.
var (
	leg   = regexp.MustCompile(`([0-9]{0,3})([nesw])`)
	route = regexp.MustCompile(`^(` + leg.String() + `){1,2}$`)
)

// LookAt tells what is at a place: one that is reached from the player, as in 2e3n, or a square by its name.
func (v Viewpoint) LookAt(place string, what func(grid.Square) game.Message) (game.Message, error) {
	square, err := v.find(place)
	if err != nil {
		return game.Message{}, err
	}
	return game.Say("compass.there").WithMessage("Where", v.Offset(square)).WithMessage("What", what(square)), nil
}

func (v Viewpoint) find(place string) (grid.Square, error) {
	text := strings.ToLower(strings.ReplaceAll(place, " ", ""))
	if route.MatchString(text) {
		return v.follow(text)
	}
	if v.named() {
		return tell.Square(v.Grid, place)
	}
	return 0, game.Say("compass.noPlace").Quoting("Place", place)
}

// follow returns the square at the end of a route.
func (v Viewpoint) follow(text string) (grid.Square, error) {
	x, y := v.Grid.XY(v.At)
	for _, parts := range leg.FindAllStringSubmatch(text, -1) {
		// The pattern has checked both parts.
		steps, _ := strconv.Atoi(cmp.Or(parts[1], "1"))
		d, _ := grid.ParseDirection(parts[2])
		dx, dy := d.Offset()
		x += steps * dx
		y += steps * dy
	}
	if !v.Grid.Contains(x, y) {
		return 0, game.Say("compass.offBoard")
	}
	return v.Grid.At(x, y), nil
}
