"""Renders a picture from each camera, and a film of the windmill."""

import re

import bpy
from bpy.types import Object, Scene

from . import model, report


def render(only: list[str]) -> None:
    """All of them, or those whose names begin with one of these words."""
    cameras = model.cameras("top", "perspective", "eye-level", "hole", "windmill")
    names = [camera["picture"] for camera in cameras]
    for word in only:
        if not any(name.startswith(word) for name in names):
            report.refused(f"There is no picture '{word}'. The pictures are: {', '.join(names)}")
    scene = bpy.context.scene
    for camera in cameras:
        if camera["picture"].startswith(tuple(only) or ""):
            scene.camera = camera
            (_film if camera["view"] == "windmill" else _photograph)(scene, camera)


def _photograph(scene: Scene, camera: Object) -> None:
    def tell(status: str, *_: object) -> None:
        sample = re.search(r"Sample (\d+)/(\d+)", str(status))
        if sample:
            report.reached(int(sample[1]) / int(sample[2]))

    bpy.app.handlers.render_stats.append(tell)
    _shoot(scene, f"renders/{camera['picture']}.png", write_still=True)
    bpy.app.handlers.render_stats.remove(tell)


def _film(scene: Scene, camera: Object) -> None:
    """One turn of the sails. With so many frames, each has half the size and half the samples."""

    def tell(*_: object) -> None:
        report.reached((scene.frame_current + 1) / (scene.frame_end + 1))

    output = scene.render
    scene.frame_end = round(float(camera["seconds"]) * output.fps) - 1
    scene.cycles.samples = max(1, scene.cycles.samples // 2)
    # H.264 takes only even sizes, and Blender none below 16.
    output.resolution_x = max(16, 2 * (output.resolution_x // 4))
    output.resolution_y = max(16, 2 * (output.resolution_y // 4))
    if hasattr(output.image_settings, "media_type"):
        output.image_settings.media_type = "VIDEO"
    output.image_settings.file_format = "FFMPEG"
    output.ffmpeg.format = "MPEG4"
    output.ffmpeg.codec = "H264"
    output.ffmpeg.constant_rate_factor = "HIGH"
    bpy.app.handlers.render_write.append(tell)
    _shoot(scene, f"renders/{camera['picture']}.mp4", animation=True)
    bpy.app.handlers.render_write.remove(tell)


def _shoot(scene: Scene, file: str, **how: bool) -> None:
    report.begun(file)
    scene.render.filepath = "//" + file
    bpy.ops.render.render(**how)
    report.written(file)
