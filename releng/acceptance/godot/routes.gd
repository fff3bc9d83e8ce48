extends SceneTree
## Plays in the demo the best route of each hole in par.json.


func _initialize() -> void:
	var demo: Node = load("res://golf/demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var hole: PuttsmithHole = demo.hole
	var par: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://par.json"))
	for report: Dictionary in par.holes:
		demo.open(report.name)
		for shot: Dictionary in report.best.shots:
			hole.putt({"angle": shot.angle, "speed": shot.speed, "time": shot.time})
			while not hole.can_putt() and hole.ball.visible:
				hole.advance(0.05)
		print("route=%s %s %d" % [report.name, hole.score().holed, hole.score().strokes])
	quit()
