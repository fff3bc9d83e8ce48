# Reads a Puttsmith export. Keep it beside course.json; the folder may be anywhere in a project.
extends Reference

const HAIR := 0.001

var folder: String = get_script().resource_path.get_base_dir()
var course: Dictionary = read("course.json")
var scenes: Dictionary = read("data/scenes.json")


func read(file: String) -> Dictionary:
	var reader := File.new()
	if reader.open(folder.plus_file(file), File.READ) != OK:
		push_error("Cannot read %s; export *.json files with your game" % folder.plus_file(file))
		return {}
	return JSON.parse(reader.get_as_text()).result


# A hole's part of course.json.
func facts(title: String) -> Dictionary:
	return _named(course.holes, title)


# A hole or a piece as it is written, with its properties.
func design(title: String) -> Dictionary:
	var all: Array = course.holes.duplicate()
	for piece in course.get("pieces", []):
		all.append(piece.body)
	return _named(all, title)


# The metres in one unit of a hole's facts.
func metres(title: String) -> float:
	return _entry(title).metres


# A hole or a piece in 3D. Each child of its "areas" is an Area in the group of its kind.
func model(title: String) -> Spatial:
	var root: Spatial = load(folder.plus_file(_entry(title).model)).instance()
	for body in root.get_node("areas").get_children():
		_turn_into_area(body)
	_finish(root)
	for motion in _entry(title).motions:
		root.get_node(motion.node).add_child(_player_of(motion))
	var marks := root.get_node_or_null("entities")
	if marks:
		root.remove_child(marks)
		var facts := design(title)
		for node in _add_entities(root, Spatial, facts):
			var at: Array = node.get_meta("entity").at
			node.translation = _on_the_ground(Vector2(at[0], at[1]) * facts.tileMetres, marks)
		marks.free()
	return root


# A hole or a piece in 2D: a TileMap for each layer, a StaticBody2D and named Area2Ds.
func flat(title: String) -> Node2D:
	var plan := read(_entry(title).flat)
	var root := Node2D.new()
	var tiles := _tile_set(plan.tilePixels)
	for layer in plan.layers:
		var map := TileMap.new()
		map.name = layer.name + "-tiles"
		map.tile_set = tiles
		map.cell_size = Vector2.ONE * plan.tilePixels
		for row in layer.rows.size():
			for column in layer.rows[row].size():
				map.set_cell(column, row, layer.rows[row][column])
		root.add_child(map)
	for solid in plan.solids:
		_add_polygon(root, StaticBody2D, solid.name + "-body", solid.points)
	for area in plan.areas:
		_add_polygon(root, Area2D, area.name + "-area", area.points)
	for node in _add_entities(root, Node2D, design(title)):
		var at: Array = node.get_meta("entity").at
		node.position = Vector2(at[0] + 0.5, at[1] + 0.5) * plan.tilePixels
	return root


# Each is in the group of its kind. Its values are its metadata, and "entity" has all the rest.
func _add_entities(root: Node, type: Object, facts: Dictionary) -> Array:
	var all: Node = type.new()
	all.name = "entities"
	root.add_child(all)
	for entity in facts.entities:
		var node: Node = type.new()
		node.name = entity.get("id", entity.kind)
		node.add_to_group(entity.kind)
		for key in entity.properties:
			node.set_meta(key, entity.properties[key])
		node.set_meta("entity", entity)
		all.add_child(node, true)
	return all.get_children()


# The importer may rename the model's own marks, so they only give the height.
func _on_the_ground(place: Vector2, marks: Node) -> Vector3:
	for mark in marks.get_children():
		if place.distance_to(Vector2(mark.translation.x, mark.translation.z)) < HAIR:
			return mark.translation
	return Vector3(place.x, 0, place.y)


func _entry(title: String) -> Dictionary:
	return _named(scenes.holes + scenes.pieces, title)


func _named(entries: Array, title: String) -> Dictionary:
	for entry in entries:
		if entry.name == title:
			return entry
	push_error("The export has nothing called " + title)
	return {}


# Godot's importer has a suffix for bodies, but none for areas.
func _turn_into_area(body: Spatial) -> void:
	var area := Area.new()
	var title := body.name
	body.replace_by(area)
	body.free()
	area.name = title
	area.add_to_group(title.split("-")[0])


func _finish(node: Node) -> void:
	if node is CollisionShape:
		# The usual margin is wider than a real ball's radius.
		node.shape.margin = HAIR
	elif node is MeshInstance:
		for surface in node.mesh.get_surface_count():
			node.mesh.surface_get_material(surface).vertex_color_use_as_albedo = true
	for child in node.get_children():
		_finish(child)


# Moves its parent. Each part has a player of its own, so that each repeats at its own period.
func _player_of(motion: Dictionary) -> AnimationPlayer:
	var cycle := Animation.new()
	cycle.length = motion.period
	cycle.loop = true
	var track := cycle.add_track(Animation.TYPE_TRANSFORM)
	cycle.track_set_path(track, ".")
	for key in motion["keys"]:
		var place := Vector3(key[1], key[2], key[3])
		var turn := Quat(key[4], key[5], key[6], key[7]).normalized()
		cycle.transform_track_insert_key(track, key[0], place, turn, Vector3(key[8], key[9], key[10]))
	var player := AnimationPlayer.new()
	player.name = "player"
	player.add_animation("cycle", cycle)
	player.autoplay = "cycle"
	# It may move a collider.
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_PHYSICS
	return player


func _tile_set(pixels: int) -> TileSet:
	var tiles := TileSet.new()
	var picture: Texture = load(folder.plus_file("tiles.png"))
	var columns := picture.get_width() / pixels
	for id in read("data/palette.json").tiles.size():
		tiles.create_tile(id)
		tiles.tile_set_texture(id, picture)
		var corner := Vector2(id % columns, id / columns) * pixels
		tiles.tile_set_region(id, Rect2(corner, Vector2.ONE * pixels))
	return tiles


func _add_polygon(root: Node2D, kind: Object, title: String, points: Array) -> void:
	if not root.has_node(title):
		var holder: Node = kind.new()
		holder.name = title
		root.add_child(holder)
	var corners := PoolVector2Array()
	for point in points:
		corners.append(Vector2(point[0], point[1]))
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = corners
	root.get_node(title).add_child(polygon)
