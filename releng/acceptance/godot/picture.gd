extends SceneTree
## Drags in the demo's window, on the hole that its argument names, and keeps a picture before
## letting go.


func _initialize() -> void:
	var demo: Node = load("res://golf/demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	demo.open(OS.get_cmdline_user_args()[0])
	var grip := Vector2(root.size) / 2
	_click(grip, true)
	Input.warp_mouse(grip + Vector2(25, 150))
	for frame in 8:
		await process_frame
	var picture := root.get_texture().get_image()
	picture.save_png("res://picture.png")
	var ball := picture.get_pixelv(root.get_camera_3d().unproject_position(demo.hole.ball.position))
	print("ball=", ball.s < 0.25 and ball.v > 0.5)
	print("ghost=", demo.get_node("Ghost").multimesh.instance_count > 5)
	_click(grip + Vector2(25, 150), false)
	print("rolling=", not demo.hole.can_putt())
	quit()


func _click(place: Vector2, pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = place
	event.pressed = pressed
	root.push_input(event)
