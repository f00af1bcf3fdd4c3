package art

import (
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// AmberAndBlue returns the sides of a game whose players are known by their counters.
func AmberAndBlue() [2]scene.Side {
	return [2]scene.Side{
		{Name: "side.amber", Badge: Token(game.First)},
		{Name: "side.blue", Badge: Token(game.Second)},
	}
}

// WhiteAndBlack returns the sides of a game whose pieces are ivory and ebony.
func WhiteAndBlack(piece func(game.Player) *paint.Picture) [2]scene.Side {
	return [2]scene.Side{
		{Name: "side.white", Badge: piece(game.First)},
		{Name: "side.black", Badge: piece(game.Second)},
	}
}

// Token is a player's round counter.
func Token(player game.Player) *paint.Picture {
	return Sprite(48, 48, func(p *paint.Picture) {
		p.Solid(paint.Circle(24, 24, 20), PlayerColor(player))
		p.Fill(Emblem(player, 24, 24, 11), On(PlayerColor(player)))
	})
}

// PlayerColor is amber for the first player and blue for the second.
func PlayerColor(player game.Player) paint.Color {
	return [...]paint.Color{game.Nobody: Ink, game.First: Amber, game.Second: Blue}[player]
}

// ChessColor is ivory for the first player and ebony for the second.
func ChessColor(player game.Player) paint.Color {
	return [...]paint.Color{game.Nobody: Ink, game.First: Ivory, game.Second: Ebony}[player]
}

// Emblem is the shape that tells a player without colour: a ring for the first, a diamond for the second.
func Emblem(player game.Player, x, y, radius float64) paint.Path {
	if player == game.First {
		return paint.Circle(x, y, radius*0.9).Without(paint.Circle(x, y, radius*0.48))
	}
	return paint.Star(x, y, radius*1.1, radius*0.7, 4)
}
