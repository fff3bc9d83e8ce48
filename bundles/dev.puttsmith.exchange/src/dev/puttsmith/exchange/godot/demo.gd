extends Node3D
## Putts any hole of the export. Drag back and let go; the arrow keys change the hole.

## The share of the window's height that a drag of full power takes.
const FULL_DRAG := 0.35
const LEAST_POWER := 0.02
const NEWS: Dictionary[String, String] = {
	"holed": "In! Click to go on.", "water": "Splash!", "out": "Out!"
}

var hole := PuttsmithHole.new()

var _grip := Vector2.INF
var _dot_size := 0.0

@onready var _camera: Camera3D = $Camera
@onready var _caption: Label = $Caption
@onready var _dots: MultiMesh = $Ghost.multimesh


func _ready() -> void:
	hole.folder = scene_file_path.get_base_dir()
	hole.stopped.connect(func(shot: Dictionary) -> void: _say(NEWS.get(shot.outcome, "")))
	add_child(hole)
	if hole.model:
		open(hole.hole_name)
	elif hole.files.course:
		_caption.text = "This export has pieces, but no holes to putt."
	else:
		_caption.text = PuttsmithObject.last_error


func _process(_delta: float) -> void:
	var request := _request_to(get_viewport().get_mouse_position())
	var dots := hole.ghost(request, 5 * _dot_size) if request else PackedVector3Array()
	_dots.instance_count = dots.size()
	for i in dots.size():
		_dots.set_instance_transform(
			i, Transform3D(Basis().scaled(Vector3.ONE * 2 * _dot_size), dots[i])
		)


func _unhandled_input(event: InputEvent) -> void:
	if not hole.model:
		return
	if event.is_action_pressed("ui_left"):
		_step(-1)
	elif event.is_action_pressed("ui_right") or event.is_pressed() and not hole.ball.visible:
		_step(1)
	elif event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		var request := _request_to(event.position)
		_grip = event.position if event.pressed else Vector2.INF
		if request and not event.pressed:
			hole.putt(request)


func open(hole_name: String) -> void:
	hole.open(hole_name)
	var box := AABB(hole.ball.position, Vector3.ZERO)
	var ground: CollisionShape3D = hole.model.get_node("colliders/ground-body").get_child(0)
	for corner: Vector3 in ground.shape.get_faces():
		box = box.expand(corner)
	var middle := box.get_center()
	var distance := 1.7 * maxf(box.size.z, 0.65 * box.size.x)
	_camera.look_at_from_position(middle + Vector3(0, 0.8, 0.6) * distance, middle)
	_dot_size = distance / 350
	$Sun.directional_shadow_max_distance = 2 * distance
	_say(hole.info.hint)


func _step(way: int) -> void:
	var names := hole.files.course.holes()
	open(names[posmod(names.find(hole.hole_name) + way, names.size())])


# Empty unless a drag to this pixel aims a shot.
func _request_to(pixel: Vector2) -> Dictionary:
	if _grip == Vector2.INF or not hole.can_putt():
		return {}
	var drag := _grip - pixel
	var power := minf(1, drag.length() / (FULL_DRAG * get_viewport().get_visible_rect().size.y))
	var ball := hole.ball.position
	var ahead := _camera.unproject_position(ball) + drag.normalized()
	var aim: Variant = Plane(Vector3.UP, ball.y).intersects_ray(
		_camera.project_ray_origin(ahead), _camera.project_ray_normal(ahead)
	)
	if power < LEAST_POWER or aim == null:
		return {}
	return {"angle": rad_to_deg(atan2(aim.x - ball.x, ball.z - aim.z)), "power": power}


func _say(news: String) -> void:
	var strokes: int = hole.score().strokes
	_caption.text = "%s, par %d. Strokes: %d\n%s" % [hole.info.title, hole.info.par, strokes, news]
