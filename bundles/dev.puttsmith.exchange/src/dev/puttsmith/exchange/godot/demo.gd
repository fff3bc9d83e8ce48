# Putts any hole of the export. Drag back and let go; the arrow keys change the hole.
extends Spatial

const Loader := preload("loader.gd")
const Ball := preload("ball.gd")

# Colliders are thin, so the hardest shot must not go further than a radius in one step.
const STEPS_A_SECOND := 360
const FULL_DRAG := 0.35

var loader := Loader.new()
var ball: Ball
var strokes := 0

var _number := 0
var _facts: Dictionary
var _hole: Spatial
var _sunk := false
var _grip := Vector2.INF

onready var _camera: Camera = $Camera
onready var _caption: Label = $Caption
onready var _aim: Line2D = $Aim


func _ready() -> void:
	Engine.iterations_per_second = STEPS_A_SECOND
	PhysicsServer.area_set_param(get_world().space, PhysicsServer.AREA_PARAM_LINEAR_DAMP, 0.0)
	if loader.course.holes.empty():
		_caption.text = "This export has pieces, but no holes to putt."
	else:
		open(0)


func open(number: int) -> void:
	if _hole:
		remove_child(_hole)
		_hole.queue_free()
	_number = posmod(number, loader.course.holes.size())
	_facts = loader.course.holes[_number]
	_hole = loader.model(_facts.name)
	var ground: StaticBody = _hole.get_node("colliders/ground-body")
	ground.collision_layer = Ball.GROUND
	ground.collision_mask = 0
	ball = Ball.new(_facts, loader.metres(_facts.name), _hole.get_node("tee").translation)
	var look := MeshInstance.new()
	look.mesh = SphereMesh.new()
	look.scale = Vector3.ONE * ball.radius
	ball.add_child(look)
	ball.connect("stopped", self, "_on_stopped")
	_hole.add_child(ball)
	add_child(_hole)
	strokes = 0
	_sunk = false
	_frame()
	_say(_facts.hint)


func putt(degrees: float, speed: float) -> void:
	strokes += 1
	ball.putt(degrees, speed)
	_say("")


func _unhandled_input(event: InputEvent) -> void:
	if not ball:
		return
	if event.is_action_pressed("ui_left"):
		open(_number - 1)
	elif event.is_action_pressed("ui_right") or _sunk and event.is_pressed():
		open(_number + 1)
	elif event is InputEventMouseButton and event.button_index == BUTTON_LEFT:
		if not event.pressed and _grip != Vector2.INF:
			_release(_grip - event.position)
		_grip = event.position if event.pressed and not ball.rolling else Vector2.INF
		_aim.clear_points()
	elif event is InputEventMouseMotion and _grip != Vector2.INF:
		var from := _camera.unproject_position(ball.translation)
		_aim.points = PoolVector2Array([from, from + _grip - event.position])


func _release(drag: Vector2) -> void:
	var power := min(1.0, drag.length() / (FULL_DRAG * get_viewport().size.y))
	if power > 0.02:
		var from := _camera.unproject_position(ball.translation)
		var along := _on_ground(from + drag.normalized()) - ball.translation
		var speed: float = lerp(_facts.physics.minSpeed, _facts.physics.maxSpeed, power)
		putt(rad2deg(atan2(along.x, -along.z)), speed)


func _on_ground(pixel: Vector2) -> Vector3:
	return Plane(Vector3.UP, ball.translation.y).intersects_ray(
		_camera.project_ray_origin(pixel), _camera.project_ray_normal(pixel)
	)


func _on_stopped(outcome: String) -> void:
	_sunk = outcome == "sunk"
	ball.visible = not _sunk
	if outcome in ["water", "out"]:
		strokes += 1
	_say({"sunk": "In! Click to go on.", "water": "Splash!", "out": "Out!"}.get(outcome, ""))


func _frame() -> void:
	var box := AABB(ball.translation, Vector3.ZERO)
	for corner in _hole.get_node("colliders/ground-body").get_child(0).shape.get_faces():
		box = box.expand(corner)
	var middle := box.position + box.size / 2
	var distance := 1.7 * max(box.size.z, 0.65 * box.size.x)
	_camera.look_at_from_position(middle + Vector3(0, 0.8, 0.6) * distance, middle, Vector3.UP)


func _say(news: String) -> void:
	_caption.text = "%s, par %d. Strokes: %d\n%s" % [_facts.title, _facts.par, strokes, news]
