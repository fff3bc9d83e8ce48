"""Carries the ground on from the edge of the site to the horizon."""

import math
from operator import attrgetter

import bpy
from bpy.types import Collection, Material, Object
from mathutils import Vector

from . import model

# Metres from the edge of the site.
RINGS = (0, 0.4, 1, 2, 4, 8, 16, 40, 150, 1500)
NEAR_RINGS = 5


def build(material: Material, home: Collection) -> list[Object]:
    """Gives the part that is near enough for its grass to be seen, and then the rest."""
    rim = _rim()
    return [
        _band("Meadow", rim, RINGS[:NEAR_RINGS], material, home),
        _band("Fields", rim, RINGS[NEAR_RINGS - 1 :], material, home),
    ]


def _rim() -> list[tuple[Vector, Vector]]:
    """Counter-clockwise, the top of the terrain's cut sides and the way out from each point."""
    points = [vertex.co for part in model.meshes("terrain") for vertex in part.data.vertices]
    sides = [
        (Vector((1, 0, 0)), Vector((0, 1, 0))),
        (Vector((0, 1, 0)), Vector((-1, 0, 0))),
        (Vector((-1, 0, 0)), Vector((0, -1, 0))),
        (Vector((0, -1, 0)), Vector((1, 0, 0))),
    ]
    rim = []
    for out, along in sides:
        edge = max(point.dot(out) for point in points)
        on_edge = sorted((it for it in points if it.dot(out) > edge - 1e-4), key=attrgetter("z"))
        highest = {round(point.dot(along), 3): point for point in on_edge}
        rim += [(highest[place].copy(), out) for place in sorted(highest)]
    return rim


def _band(
    name: str,
    rim: list[tuple[Vector, Vector]],
    rings: tuple[float, ...],
    material: Material,
    home: Collection,
) -> Object:
    count = len(rim)
    vertices = [vertex for distance in rings for vertex in _ring(rim, distance)]
    faces = [
        (ring + i, ring + count + i, ring + count + (i + 1) % count, ring + (i + 1) % count)
        for ring in range(0, len(vertices) - count, count)
        for i in range(count)
    ]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(vertices, [], faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    mesh.materials.append(material)
    band = bpy.data.objects.new(name, mesh)
    home.objects.link(band)
    return band


def _ring(rim: list[tuple[Vector, Vector]], distance: float) -> list[Vector]:
    """The farther out, the more of the rim each height is the mean of."""
    heights = [point.z for point, _ in rim]
    reach = min(len(rim) // 2, math.ceil(len(rim) * distance / 90))
    thrice = 3 * heights
    ring = []
    for i, (point, out) in enumerate(rim, len(rim)):
        moved = point + out * distance
        moved.z = sum(thrice[i - reach : i + reach + 1]) / (2 * reach + 1)
        ring.append(moved)
    return ring
