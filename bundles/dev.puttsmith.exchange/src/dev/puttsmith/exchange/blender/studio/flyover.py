"""A camera that glides from the overview past every hole and back, once in the scene's loop."""

import bpy

from . import model


def build() -> None:
    stops = model.cameras("perspective", "hole", "perspective")
    camera = bpy.data.objects.new("camera-flyover", stops[0].data.copy())
    stops[0].users_collection[0].objects.link(camera)
    camera.rotation_mode = "QUATERNION"
    scene = bpy.context.scene
    frames = (scene.frame_end + 1 - scene.frame_start) / (len(stops) - 1)
    for index, stop in enumerate(stops):
        place, turn, _ = stop.matrix_world.decompose()
        turn.make_compatible(camera.rotation_quaternion)
        camera.location, camera.rotation_quaternion = place, turn
        for path in ("location", "rotation_quaternion"):
            camera.keyframe_insert(path, frame=scene.frame_start + index * frames)
