"""Sets the site in a wider garden, with copies of its own trees and plants."""

import math
import random

import bpy
from bpy.types import Collection, Mesh, Object
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from . import model

GREEN_TREES = ("apple", "birch", "pine", "willow", "cypress")
BORDER_PLANTS = ("shrubs", "flowers", "grasses", "ferns", "roses", "lavender")
DRIFT = 1.1


def build(grounds: list[Object], home: Collection) -> None:
    """Trees stand only beyond the far side and the ends, where they hide nothing."""
    points = [vertex.co for part in model.meshes("terrain") for vertex in part.data.vertices]
    left, right = min(it.x for it in points), max(it.x for it in points)
    near, far = min(it.y for it in points), max(it.y for it in points)
    graph = bpy.context.evaluated_depsgraph_get()
    surfaces = [BVHTree.FromObject(ground, graph) for ground in grounds]
    dice = random.Random(9)

    def put(mesh: Mesh, x: float, y: float, size: float) -> None:
        hits = [it.ray_cast(Vector((x, y, 2000)), Vector((0, 0, -1)))[0] for it in surfaces]
        for foot in [hit for hit in hits if hit][:1]:
            copy = bpy.data.objects.new("Backdrop", mesh)
            copy.location, copy.scale = foot, (size, size, size)
            copy.rotation_euler.z = dice.uniform(0, math.tau)
            home.objects.link(copy)

    trees = _originals("trees", GREEN_TREES)
    for _ in range(300 if trees else 0):
        x, y = dice.uniform(left - 22, right + 25), dice.uniform(near - 14, far + 20)
        # The sun comes from the south-west, and must not be shut out.
        if y > far + 3.5 or x > right + 5 + max(0.0, near - y):
            put(dice.choice(trees), x, y, dice.uniform(1.6, 2.6) + 0.06 * abs(y - far))

    shrubs = _originals("plants", ("shrubs",))
    for _ in range(min(2000, int(12 * (right - left + 20))) if shrubs else 0):
        x, y = dice.uniform(left - 10, right + 10), far + dice.uniform(2.2, 4.5)
        put(dice.choice(shrubs), x, y, dice.uniform(2, 3.4))

    plants = _originals("plants", BORDER_PLANTS)
    for _ in range(min(9000, int(22 * (right - left + 5) * (far - near + 5))) if plants else 0):
        x, y = dice.uniform(left - 2.5, right + 2.5), dice.uniform(near - 1, far + 3)
        out = max(left - x, x - right, 2.5 * (near - y), 0.7 * (y - far))
        if 0.25 < out < 1.3 + 0.6 * math.sin(1.1 * x + 0.9 * y):
            drift = random.Random(math.floor((x + 0.4 * y) / DRIFT) * 997 + math.floor(y / DRIFT))
            put(drift.choice(plants), x, y, dice.uniform(1.1, 1.5) + (0 if y < near else out))


def _originals(role: str, kinds: tuple[str, ...]) -> list[Mesh]:
    meshes = {part.data.name: part.data for part in model.meshes(role)}
    return [meshes[name] for name in sorted(meshes) if any(f"-{it}" in name for it in kinds)]
