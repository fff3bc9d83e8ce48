class_name PuttsmithExport
extends RefCounted
## The files of an export: its data, its rules, and its holes and pieces as nodes.

var folder: String
## course.json, parsed.
var data: Dictionary
## Null if the runtime cannot open it.
var course: PuttsmithCourse:
	get:
		if not course:
			course = PuttsmithCourse.open(
				FileAccess.get_file_as_string(folder.path_join("course.json"))
			)
		return course

var _scenes: Dictionary


func _init(export_folder: String) -> void:
	folder = export_folder
	data = read("course.json")
	_scenes = read("data/scenes.json")


func read(file: String) -> Dictionary:
	var tree: Variant = JSON.parse_string(FileAccess.get_file_as_string(folder.path_join(file)))
	if tree is not Dictionary:
		push_error("Puttsmith: %s is missing or damaged" % folder.path_join(file))
		return {}
	return tree


## A hole or a piece as it is written, with its properties.
func design(name: String) -> Dictionary:
	var all: Array = data.get("holes", []).duplicate()
	for piece: Dictionary in data.get("pieces", []):
		all.append(piece.body)
	return _named(all, name)


## A hole or a piece in 3D, with its colliders.
func model(name: String) -> PuttsmithModel:
	var scene := _scene(name)
	if not scene:
		return null
	var root := PuttsmithModel.new(load(folder.path_join(scene.model)), scene)
	var facts := design(name)
	var nodes := _add_entities(root, Node3D, facts)
	for i in nodes.size():
		var entity: Dictionary = facts.entities[i]
		var node: Node3D = nodes[i]
		node.position = Vector3(entity.at[0], 0, entity.at[1]) * facts.tileMetres
		node.position.y = scene.entityHeights[i]
		node.rotation_degrees.y = -entity.get("angle", 0.0)
	return root


## A hole or a piece in 2D: a TileMapLayer for each layer, and named bodies and areas.
func flat(name: String) -> Node2D:
	var scene := _scene(name)
	if not scene:
		return null
	var plan := read(scene.flat)
	var root := Node2D.new()
	var tiles := _tile_set(plan.tilePixels)
	for layer: Dictionary in plan.layers:
		root.add_child(_layer_of(layer, tiles))
	for solid: Dictionary in plan.solids:
		_add_polygon(root, StaticBody2D, solid.name + "-body", solid.points)
	for area: Dictionary in plan.areas:
		_add_polygon(root, Area2D, area.name + "-area", area.points)
	for node: Node2D in _add_entities(root, Node2D, design(name)):
		var entity: Dictionary = node.get_meta("entity")
		node.position = Vector2(entity.at[0] + 0.5, entity.at[1] + 0.5) * plan.tilePixels
		node.rotation_degrees = entity.get("angle", 0.0)
	return root


func _scene(name: String) -> Dictionary:
	return _named(_scenes.get("holes", []) + _scenes.get("pieces", []), name)


func _named(entries: Array, name: String) -> Dictionary:
	for entry: Dictionary in entries:
		if entry.name == name:
			return entry
	push_error("Puttsmith: %s has nothing called '%s'" % [folder, name])
	return {}


func _add_entities(root: Node, type: Variant, facts: Dictionary) -> Array[Node]:
	var all: Node = type.new()
	all.name = "entities"
	root.add_child(all)
	for entity: Dictionary in facts.entities:
		var node: Node = type.new()
		node.name = entity.get("id", entity.kind)
		node.add_to_group(entity.kind)
		node.set_meta("fields", entity.properties)
		node.set_meta("entity", entity)
		all.add_child(node, true)
	return all.get_children()


func _tile_set(pixels: int) -> TileSet:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = load(folder.path_join("tiles.png"))
	atlas.texture_region_size = Vector2i.ONE * pixels
	var grid := atlas.get_atlas_grid_size()
	for row in grid.y:
		for column in grid.x:
			atlas.create_tile(Vector2i(column, row))
	var tiles := TileSet.new()
	tiles.tile_size = atlas.texture_region_size
	tiles.add_source(atlas, 0)
	return tiles


func _layer_of(layer: Dictionary, tiles: TileSet) -> TileMapLayer:
	var map := TileMapLayer.new()
	map.name = layer.name + "-tiles"
	map.tile_set = tiles
	var columns: int = tiles.get_source(0).get_atlas_grid_size().x
	for row: int in layer.rows.size():
		for column: int in layer.rows[row].size():
			var id: int = layer.rows[row][column]
			if id >= 0:
				map.set_cell(
					Vector2i(column, row), 0, Vector2i(id % columns, floori(float(id) / columns))
				)
	return map


func _add_polygon(root: Node2D, type: Variant, name: String, points: Array) -> void:
	if not root.has_node(name):
		var holder: Node = type.new()
		holder.name = name
		root.add_child(holder)
	var corners := PackedVector2Array()
	for point: Array in points:
		corners.append(Vector2(point[0], point[1]))
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = corners
	root.get_node(name).add_child(polygon)
