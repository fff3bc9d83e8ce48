class_name PuttsmithHole
extends Node3D
## A hole with a ball on it, played by the rules that checked its par. A shot is settled when it is
## struck, and this node then shows it, with the moving parts in step.

## The ball is seen to meet something. The event's kind is such as "wall", "bumper" or "zone".
signal ball_event(event: Dictionary, place: Vector3)
## The shot is over, however it ended.
signal stopped(shot: Dictionary)
signal holed(score: Dictionary)

## The folder of the export. If it is empty, that is the one which holds these scripts.
@export_dir var folder := ""
## If it is empty, the first hole is shown.
@export var hole_name := ""
## Counted from 0.
@export var tee := 0

var files: PuttsmithExport
var rules: PuttsmithPlayableHole
var info: Dictionary
var model: PuttsmithModel
## Give it any mesh of radius 1.
var ball := MeshInstance3D.new()

var _round: PuttsmithRound
var _shot: Dictionary
var _struck_at := 0.0
var _events: Array
var _changes: Array


func _init() -> void:
	var sphere := SphereMesh.new()
	sphere.radius = 1
	sphere.height = 2
	sphere.material = StandardMaterial3D.new()
	ball.mesh = sphere
	add_child(ball)


func _ready() -> void:
	if not files:
		files = PuttsmithExport.new(
			folder if folder else get_script().resource_path.get_base_dir().get_base_dir()
		)
	if files.course and files.course.holes():
		open(hole_name if hole_name else files.course.holes()[0])


func _process(delta: float) -> void:
	advance(delta)


## Starts a round on a hole of the course.
func open(wanted: String) -> void:
	var found := files.course.hole(wanted)
	var fresh := found.start_round(tee) if found else null
	if not fresh:
		return
	if model:
		remove_child(model)
		model.queue_free()
	hole_name = wanted
	rules = found
	info = rules.info()
	_round = fresh
	_shot = {}
	model = files.model(wanted)
	add_child(model)
	model.set_physics_process(false)
	ball.scale = Vector3.ONE * info.ball_radius * model.metres
	_show_rest()


## With "strokes", "par", "holed" and "stars". It has a shot's result as soon as that is struck.
func score() -> Dictionary:
	return _round.score()


func can_putt() -> bool:
	return _round and not _shot and not score().holed


## Plays a stroke, such as {"angle": 12, "power": 0.5}. One with a "time" sets the clock.
func putt(request: Dictionary) -> void:
	if not can_putt():
		return
	var timed := request.merged({"time": model.clock})
	_shot = _round.play(timed)
	if _shot:
		_struck_at = timed.time
		model.clock = _struck_at
		_events = _shot.events.duplicate()
		_changes = _shot.changes.duplicate()


## Where that stroke would take the ball's centre: dots that are at least so many metres apart.
func ghost(request: Dictionary, gap: float) -> PackedVector3Array:
	var lie := score()
	var whole := request.merged({"time": model.clock, "from": [lie.x, lie.y], "state": lie.state})
	return PackedVector3Array(rules.ghost(whole, gap / model.metres).map(_centre_at))


## Lets time pass. The node calls it in each frame in which it has processing.
func advance(seconds: float) -> void:
	if not model:
		return
	model.clock += seconds
	if not _shot:
		return
	var shot := _shot
	var time := minf(model.clock - _struck_at, shot.seconds)
	ball.position = _on_the_path(time)
	while _changes and _changes[0].t <= time:
		model.show_barrier(_changes[0].part, _changes.pop_front())
	# Whoever hears of an event may open another hole.
	while _shot and _events and _events[0].t <= time:
		var event: Dictionary = _events.pop_front()
		if event.kind == "pickup":
			model.take_pickup(event)
		ball_event.emit(event, _on_the_path(event.t))
	if is_same(_shot, shot) and time == shot.seconds:
		_shot = {}
		_show_rest()
		var standing := score()
		stopped.emit(shot)
		if standing.holed:
			holed.emit(standing)


func _show_rest() -> void:
	var lie := score()
	ball.position = _centre_at(lie)
	ball.visible = not lie.holed
	var parts := rules.parts(model.clock, lie.state)
	for index in parts.size():
		model.show_barrier(index, parts[index])


func _on_the_path(time: float) -> Vector3:
	var path: Array = _shot.path
	if path.size() == 1:
		return _centre_at(path[0])
	var index := mini(int(time / path[1].t), path.size() - 2)
	var share := inverse_lerp(path[index].t, path[index + 1].t, time)
	return _centre_at(path[index]).lerp(_centre_at(path[index + 1]), share)


func _centre_at(place: Dictionary) -> Vector3:
	return Vector3(place.x, place.z + info.ball_radius, place.y) * model.metres
