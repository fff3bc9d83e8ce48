"""Takes the walk's camera through every hole at eye level, at an easy pace."""

import bpy
from mathutils import Vector

from . import model

METRES_A_SECOND = 1.2
# It looks at the ground so many stops ahead.
LOOK_AHEAD = 5
LOOK_DOWN = Vector((0, 0, -1.2))


def build() -> None:
    camera = model.cameras("walk")[0]
    numbers = list(camera["route"])
    # The model has y up, and Blender z.
    stops = [Vector((x, -z, y)) for x, y, z in zip(numbers[::3], numbers[1::3], numbers[2::3])]
    camera.rotation_mode = "QUATERNION"
    seconds = 0.0
    for index, stop in enumerate(stops[:-1]):
        seconds += (stop - stops[max(0, index - 1)]).length / METRES_A_SECOND
        ahead = stops[index + 1 : index + 1 + LOOK_AHEAD]
        way = (sum(ahead, Vector()) / len(ahead) - stop).normalized() * 3 + LOOK_DOWN
        turn = way.to_track_quat("-Z", "Y")
        turn.make_compatible(camera.rotation_quaternion)
        camera.location, camera.rotation_quaternion = stop, turn
        for path in ("location", "rotation_quaternion"):
            camera.keyframe_insert(path, frame=seconds * bpy.context.scene.render.fps)
    camera["seconds"] = max(1.0, seconds)
