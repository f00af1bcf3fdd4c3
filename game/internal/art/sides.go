package art

import (
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// AmberAndBlue returns the sides of a game whose players are known by their counters.
func AmberAndBlue() [2]scene.Side {
	return [2]scene.Side{{Name: "side.amber", Badge: Token(game.First)}, {Name: "side.blue", Badge: Token(game.Second)}}
}

// WhiteAndBlack returns the sides of a game whose pieces are ivory and ebony.
func WhiteAndBlack(piece func(game.Player) *paint.Picture) [2]scene.Side {
	return [2]scene.Side{{Name: "side.white", Badge: piece(game.First)}, {Name: "side.black", Badge: piece(game.Second)}}
}

// Token is a player's round counter.
func Token(player game.Player) *paint.Picture {
	return Sprite(48, 48, func(p *paint.Picture) {
		p.Solid(paint.Circle(24, 24, 20), PlayerColor(player))
		p.Fill(Emblem(player, 24, 24, 11), On(PlayerColor(player)))
	})
}
