class_name PuttsmithCourse
extends PuttsmithObject
## An open course of the runtime.


## Reads the text of a course.json.
static func open(json: String) -> PuttsmithCourse:
	var answer := _ask(Call.OPEN, 0, json)
	return PuttsmithCourse.new(answer.handle) if answer else null


## The names of its holes, in the order of play.
func holes() -> PackedStringArray:
	return _names(Call.HOLES)


func runs() -> PackedStringArray:
	return _names(Call.RUNS)


## Lays a hole out anew; keep it for more than one shot.
func hole(name: String) -> PuttsmithPlayableHole:
	return _hole_of(_ask(Call.HOLE, _handle, name))


## The hole of a run that has this number, counted from 1. The seed has 32 bits.
func generate(run: String, run_seed: int, number: int) -> PuttsmithPlayableHole:
	return _hole_of(_ask(Call.GENERATE, _handle, run, [run_seed, number]))


func _names(what: Call) -> PackedStringArray:
	var names := PackedStringArray()
	for item: Dictionary in _ask(what, _handle).get("items", []):
		names.append(item.text)
	return names


func _hole_of(answer: Dictionary) -> PuttsmithPlayableHole:
	return PuttsmithPlayableHole.new(answer.handle) if answer else null
