class_name PuttsmithPlayableHole
extends PuttsmithObject
## The rules of one hole, without its looks. Lengths are in the hole's unit.


func info() -> Dictionary:
	return _ask(Call.INFO, _handle)


## As JSON.
func design() -> String:
	return _ask(Call.DESIGN, _handle).get("text", "")


## Plays a shot that counts for nothing.
func shot(request: Dictionary) -> Dictionary:
	return _ask_shot(Call.SHOT, request)


## The dots of a shot's ghost line, at least this far apart.
func ghost(request: Dictionary, gap: float) -> Array:
	return _ask_shot(Call.GHOST, request, gap).get("items", [])


## All that can move, open or break, always in the same order.
func parts(time: float, state := "") -> Array:
	return _ask(Call.PARTS, _handle, state, [time]).get("items", [])


## From one of the tees, counted from 0.
func start_round(tee := 0) -> PuttsmithRound:
	var answer := _ask(Call.ROUND, _handle, "", [tee])
	return PuttsmithRound.new(answer.handle) if answer else null
