"""Puts the scene together and saves it."""

from pathlib import Path

import bpy
from bpy.types import Scene

from . import flyover, grass, light, model, report, surfaces, walk
from .output import Output

FILE = "course.blend"
FRAMES_A_SECOND = 24
LOOP_SECONDS = 60


def build(folder: Path, size: tuple[int, int], samples: int) -> None:
    report.begun(FILE)
    if not bpy.app.background:
        report.refused("Run this with --background: it starts from an empty file")
    bpy.ops.wm.read_homefile(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = FRAMES_A_SECOND
    scene.frame_start, scene.frame_end = 0, LOOP_SECONDS * FRAMES_A_SECOND - 1
    model.load(folder / "course.glb")
    report.reached(0.6)
    surfaces.refine()
    grass.build()
    light.build()
    flyover.build()
    walk.build()
    _prepare(scene, size, samples)


def save(output: Output) -> None:
    def save_as(draft: str) -> None:
        bpy.ops.wm.save_as_mainfile(filepath=str(output.folder / draft), compress=True)

    output.write(FILE, save_as)


def _prepare(scene: Scene, size: tuple[int, int], samples: int) -> None:
    scene.frame_set(0)
    scene.camera = model.cameras("perspective")[0]
    scene.view_settings.view_transform = "Standard"
    # Unlike Eevee, Cycles needs neither a screen nor a graphics card.
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = size
    scene.render.use_persistent_data = True
    cycles = scene.cycles
    cycles.samples = samples
    cycles.adaptive_threshold = 0.02
    cycles.max_bounces = 4
    cycles.diffuse_bounces = 2
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect = 3
    try:
        cycles.denoiser = "OPENIMAGEDENOISE"
    except TypeError:
        # Some builds, such as Debian's, have no denoiser.
        cycles.use_denoising = False
