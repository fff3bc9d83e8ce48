class_name PuttsmithObject
extends RefCounted
## Something that the runtime holds open. A call that fails pushes an error, keeps its text in
## [member last_error], and gives null or an empty result.

## In the order of the library's calls.
enum Call {
	 OPEN, CLOSE, HOLES, RUNS, HOLE, GENERATE, INFO, DESIGN, SHOT, GHOST, PARTS, ROUND, PLAY, SCORE 
}

const RUNTIME := &"PuttsmithRuntime"
const FIELDS: PackedStringArray = ["angle", "speed", "power", "time", "from", "state", "step"]

static var last_error := ""

var _handle := 0


func _init(handle: int) -> void:
	_handle = handle


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and ClassDB.class_exists(RUNTIME):
		ClassDB.class_call_static(RUNTIME, &"ask", Call.CLOSE, _handle, "")


static func _ask(what: Call, handle: int, text := "", numbers := []) -> Dictionary:
	if not ClassDB.class_exists(RUNTIME):
		return _fail("puttsmith/lib has no library for this platform")
	var answer: Dictionary = ClassDB.callv(
		"class_call_static", [RUNTIME, &"ask", what, handle, text] + numbers
	)
	return _fail(answer.error) if answer.has("error") else answer


static func _fail(cause: String) -> Dictionary:
	last_error = cause
	push_error("Puttsmith: " + cause)
	return {}


## A request's "from" is an array of two floats, because a Vector2 would round them.
func _ask_shot(what: Call, request: Dictionary, gap := 0.0) -> Dictionary:
	for key: String in request:
		if key not in FIELDS:
			return _fail("There is no field '%s'. The fields are %s" % [key, ", ".join(FIELDS)])
	var from: Variant = request.get("from", [0.0, 0.0])
	var numbers := []
	for key: String in ["angle", "speed", "power", "time"]:
		numbers.append(request.get(key, 0.0))
	numbers += [request.has("from"), from[0], from[1], request.get("step", 0.0), gap]
	return _ask(what, _handle, request.get("state", ""), numbers)
