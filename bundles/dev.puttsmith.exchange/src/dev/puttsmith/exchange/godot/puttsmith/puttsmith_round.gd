class_name PuttsmithRound
extends PuttsmithObject
## One ball's play of one hole, with its score.


## Plays a stroke from where the ball lies.
func play(request: Dictionary) -> Dictionary:
	return _ask_shot(Call.PLAY, request)


func score() -> Dictionary:
	return _ask(Call.SCORE, _handle)
