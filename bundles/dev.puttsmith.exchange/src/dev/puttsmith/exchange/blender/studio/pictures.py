"""Renders a picture from each camera, and films of the windmill and of the walk."""

import re

import bpy
from bpy.types import Object, Scene

from . import light, model, report
from .output import Output

FILMS = ("windmill", "walk")


def chosen(only: list[str]) -> list[Object]:
    """Those whose pictures' names begin with one of these words; or all but the long walk."""
    cameras = model.cameras("top", "perspective", "eye-level", "evening", "hole", *FILMS)
    names = [camera["picture"] for camera in cameras]
    for word in only:
        if not any(name.startswith(word) for name in names):
            report.refused(f"There is no picture '{word}'. The pictures are: {', '.join(names)}")
    if not only:
        return [camera for camera in cameras if camera["view"] != "walk"]
    return [camera for camera in cameras if camera["picture"].startswith(tuple(only))]


def file_of(camera: Object) -> str:
    return f"renders/{camera['picture']}.{'mp4' if camera['view'] in FILMS else 'png'}"


def render(cameras: list[Object], folder: Output) -> None:
    scene = bpy.context.scene
    samples, size = scene.cycles.samples, (scene.render.resolution_x, scene.render.resolution_y)
    for camera in cameras:
        scene.camera = camera
        scene.cycles.samples = samples
        scene.render.resolution_x, scene.render.resolution_y = size
        light.set_time(dusk=camera["view"] == "evening")
        (_film if camera["view"] in FILMS else _photograph)(scene, camera, folder)


def _photograph(scene: Scene, camera: Object, folder: Output) -> None:
    def tell(status: str, *_: object) -> None:
        sample = re.search(r"Sample (\d+)/(\d+)", str(status))
        if sample:
            report.reached(int(sample[1]) / int(sample[2]))

    bpy.app.handlers.render_stats.append(tell)
    _shoot(scene, file_of(camera), folder, write_still=True)
    bpy.app.handlers.render_stats.remove(tell)


def _film(scene: Scene, camera: Object, folder: Output) -> None:
    """With so many frames, each has half the size and half the samples."""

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
    _shoot(scene, file_of(camera), folder, animation=True)
    bpy.app.handlers.render_write.remove(tell)


def _shoot(scene: Scene, file: str, folder: Output, **how: bool) -> None:
    def render_to(draft: str) -> None:
        scene.render.filepath = "//" + draft
        bpy.ops.render.render(**how)

    report.begun(file)
    folder.write(file, render_to)
