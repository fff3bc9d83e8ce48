class_name PuttsmithModel
extends Node3D
## The looks and colliders of a hole or a piece, in metres. Each part that moves keeps its own
## period.

## How far an area reaches above and below the centre of a rolling ball, in metres.
const AREA_REACH := 0.005
## Godot's usual margin is wider than a real ball's radius.
const MARGIN := 0.001

## The metres in one unit of the runtime's lengths.
var metres: float
## The seconds of the hole's clock. It runs by itself while the node has physics processing.
var clock := 0.0:
	set(value):
		clock = value
		for node in _cycles:
			_pose(node, _cycles[node])

var _scene: Dictionary
var _cycles: Dictionary[Node3D, Animation] = {}


func _init(imported: PackedScene, scene: Dictionary) -> void:
	_scene = scene
	metres = scene.metres
	var root := imported.instantiate()
	for node in root.find_children("*"):
		node.owner = null
	for node in root.get_children():
		if node is not AnimationPlayer:
			node.reparent(self, false)
	root.free()
	# Godot's importer makes static bodies alone.
	for body in get_node("moving").find_children("*", "StaticBody3D", true, false):
		var mover := AnimatableBody3D.new()
		mover.sync_to_physics = false
		_replace(body, mover)
	for body in get_node("areas").get_children():
		_turn_into_area(body)
	_finish(self)
	for motion: Dictionary in scene.motions:
		var node: Node3D = get_node(motion.node)
		_cycles[node] = _cycle_of(motion)


func _physics_process(delta: float) -> void:
	clock += delta


## Shows a door or a block as one of the runtime's parts or changes has it.
func show_barrier(index: int, part: Dictionary) -> void:
	if index < _scene.barriers.size():
		var barrier: Dictionary = _scene.barriers[index]
		var look: Node3D = get_node(barrier.node)
		look.visible = part.count < barrier.heights.size()
		if look.visible:
			look.position.y = barrier.heights[part.count]
		var body := get_node(barrier.body)
		body.process_mode = PROCESS_MODE_INHERIT if part.shut else PROCESS_MODE_DISABLED


## Hides the pickup at the place of an event.
func take_pickup(event: Dictionary) -> void:
	for pickup: Dictionary in _scene.pickups:
		if Vector2(pickup.at[0], pickup.at[1]).is_equal_approx(Vector2(event.x, event.y)):
			get_node(pickup.node).hide()


func _replace(old: Node3D, fresh: Node3D) -> void:
	var title := old.name
	fresh.transform = old.transform
	old.replace_by(fresh)
	old.free()
	fresh.name = title


# An area needs convex shapes, so each triangle becomes a thin prism.
func _turn_into_area(body: Node3D) -> void:
	var area := Area3D.new()
	_replace(body, area)
	area.add_to_group(area.name.get_slice("-", 0))
	var sheet: CollisionShape3D = area.get_child(0)
	var faces: PackedVector3Array = sheet.shape.get_faces()
	sheet.free()
	for first in range(0, faces.size(), 3):
		var corners := PackedVector3Array()
		for corner in faces.slice(first, first + 3):
			corners.append_array(
				[corner + Vector3.UP * AREA_REACH, corner + Vector3.DOWN * AREA_REACH]
			)
		var hull := ConvexPolygonShape3D.new()
		hull.points = corners
		var prism := CollisionShape3D.new()
		prism.shape = hull
		area.add_child(prism)


func _finish(node: Node) -> void:
	if node is CollisionShape3D:
		node.shape.margin = MARGIN
	elif node is MeshInstance3D:
		for surface: int in node.mesh.get_surface_count():
			var material: Material = node.mesh.surface_get_material(surface)
			if material is BaseMaterial3D:
				material.vertex_color_use_as_albedo = true
	for child in node.get_children():
		_finish(child)


func _cycle_of(motion: Dictionary) -> Animation:
	var cycle := Animation.new()
	cycle.length = motion.period
	for type: Animation.TrackType in [
		Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D, Animation.TYPE_SCALE_3D
	]:
		cycle.add_track(type)
	for key: Array in motion["keys"]:
		cycle.position_track_insert_key(0, key[0], Vector3(key[1], key[2], key[3]))
		cycle.rotation_track_insert_key(
			1, key[0], Quaternion(key[4], key[5], key[6], key[7]).normalized()
		)
		cycle.scale_track_insert_key(2, key[0], Vector3(key[8], key[9], key[10]))
	cycle.set_meta("period", motion.period)
	return cycle


func _pose(node: Node3D, cycle: Animation) -> void:
	# An animation's own length has only 32 bits, and would drift from the runtime's.
	var time := fposmod(clock, cycle.get_meta("period"))
	var turn := Basis(cycle.rotation_track_interpolate(1, time))
	node.transform = Transform3D(
		turn.scaled(cycle.scale_track_interpolate(2, time)),
		cycle.position_track_interpolate(0, time)
	)
