extends SceneTree
## Prints what GodotTest asks about the nodes of its export.

const FOLDER := "res://any where"

var files := PuttsmithExport.new(FOLDER)


func _initialize() -> void:
	await process_frame
	_play()
	await _collide()
	await _watch_movers()
	quit()


func _say(key: String, values: Array) -> void:
	print(key, "=", " ".join(values.map(str)))


func _play() -> void:
	var hole := PuttsmithHole.new()
	hole.hole_name = "Vault"
	root.add_child(hole)
	var heard := []
	hole.ball_event.connect(func(it: Dictionary, _place: Vector3) -> void: heard.append(it.kind))
	hole.stopped.connect(func(shot: Dictionary) -> void: heard.append("stopped:" + shot.outcome))
	hole.holed.connect(func(score: Dictionary) -> void: heard.append("strokes:%d" % score.strokes))
	var door: Node3D = hole.model.get_node("model/door-1")
	hole.putt({"angle": 0, "speed": 5})
	hole.advance(0.1)
	_say("early", [snappedf(hole.ball.position.z, 0.01), door.position.y < 0, heard.size()])
	hole.advance(9)
	_say("late", [door.position.y < 0, hole.model.get_node("model/pickup-3").visible] + heard)
	hole.free()
	var generated := files.course.generate("R", 7, 1)
	_say(
		"generated",
		[JSON.parse_string(generated.design()).pieces.size() > 1, generated.info().par > 0]
	)
	_say("refused", [PuttsmithCourse.open("{") == null, PuttsmithObject.last_error])


func _collide() -> void:
	var hazards := files.model("Hazards_col")
	var piece := files.model("Tee")
	var flat := files.flat("Hazards_col")
	piece.position.x = 100
	for node: Node in [hazards, piece, flat]:
		root.add_child(node)
	await physics_frame
	await physics_frame
	var areas := hazards.get_node("areas").get_children()
	_say("areas", areas.map(func(area: Node) -> String: return area.name))
	var space := root.world_3d.direct_space_state
	var point := PhysicsPointQueryParameters3D.new()
	point.position = Vector3(0.2, 0.15, 2.1)
	point.collide_with_areas = true
	_say("inside", [space.intersect_point(point)[0].collider.is_in_group("water")])
	var tee: Vector3 = piece.get_node("tee").global_position + Vector3.UP * 0.1
	var ahead := space.intersect_ray(
		PhysicsRayQueryParameters3D.create(tee, tee + Vector3.FORWARD * 9)
	)
	var behind := space.intersect_ray(
		PhysicsRayQueryParameters3D.create(tee, tee + Vector3.BACK * 9)
	)
	_say("piece", [ahead.is_empty(), behind.collider.name])
	var mesh: Mesh = hazards.get_node("model/course").mesh
	var names := []
	for surface in mesh.get_surface_count():
		names.append(mesh.surface_get_material(surface).resource_name)
	_say("materials", names)
	var layer: TileMapLayer = flat.get_node("ground-tiles")
	var wall := root.world_2d.direct_space_state.intersect_ray(
		PhysicsRayQueryParameters2D.create(Vector2(80, 16), Vector2(999, 16))
	)
	var water: Vector2i = layer.get_cell_atlas_coords(Vector2i(0, 2))
	var colour: Color = layer.tile_set.get_source(0).texture.get_image().get_pixelv(
		water * 32 + Vector2i(3, 3)
	)
	_say(
		"flat",
		[layer.get_used_cells().size(), Vector2i(wall.position.round()), colour.b > colour.r + 0.3]
	)
	var works := [files.model("Works"), files.flat("Works")]
	var coin: Node3D = works[0].get_node("entities/Gold_noimp")
	_say(
		"coin",
		[
			coin.get_meta("fields").worth,
			coin.position,
			works[1].get_node("entities/Gold_noimp").position,
			coin.is_in_group("Coin")
		]
	)
	for node: Node in works + [hazards, piece, flat]:
		node.free()


func _watch_movers() -> void:
	var hole := files.model("Works")
	var rules := files.course.hole("Works")
	root.add_child(hole)
	for frame in 60 * 150:
		await physics_frame
		if frame % 300 == 150:
			var at: Array[Transform3D] = []
			for name: String in ["gate-3-1", "windmill-3-3", "pinwheel-1-5"]:
				var body: AnimatableBody3D = hole.find_child(name + "-body", true, false)
				at.append(body.global_transform)
			var look: Node3D = hole.get_node("model/gate-1")
			_say(
				"at%d" % frame,
				[
					hole.clock,
					at[0].origin.x,
					look.global_position.x,
					rules.parts(hole.clock)[0].x,
					at[1].basis.y.y,
					at[2].basis.x.z
				]
			)
