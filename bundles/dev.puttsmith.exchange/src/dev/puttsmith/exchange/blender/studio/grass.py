"""Scatters tufts over the lawn and the meadow, with geometry nodes that stay editable."""

import math
import random

import bpy
from bpy.types import Material, Object
from mathutils import Matrix, Vector

from . import backdrop, meadow, model, surfaces
from .wiring import Colour, Wiring

TUFTS_A_SQUARE_METRE = 260
MOST_TUFTS = 30_000
BLADES = 16


def build() -> None:
    lawns = model.meshes("lawn")
    colour = _colour_of(lawns)
    home = model.collection("Surroundings")
    tuft = _tuft(surfaces.greenery("grass", _times(colour, 0.95), 0.4))
    home.objects.link(tuft)
    # Under so low a sun, tufts that shaded each other would be nearly black.
    tuft.visible_shadow = False
    tuft.hide_render = True
    tuft.hide_set(True)
    for lawn in lawns:
        _scatter(tuft, lawn, 0.045)
    grounds = meadow.build(surfaces.greenery("meadow", _times(colour, 0.9), 0), home)
    backdrop.build(grounds, home)
    _scatter(tuft, grounds[0], 0.075)


def _times(colour: Colour, factor: float) -> Colour:
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def _colour_of(lawns: list[Object]) -> Colour:
    """The theme's, as the lawn has it."""
    layers = [lawn.data.color_attributes[0].data for lawn in lawns]
    colours = [layer[i].color for layer in layers for i in range(0, len(layer), 97)]
    if not colours:
        return 0.12, 0.25, 0.05
    red, green, blue = (sum(it[channel] for it in colours) / len(colours) for channel in range(3))
    return red, green, blue


def _tuft(material: Material) -> Object:
    """About one unit tall."""
    dice = random.Random(18)
    vertices = []
    for _ in range(BLADES):
        foot = Vector((dice.gauss(0, 0.45), dice.gauss(0, 0.45), 0))
        turn = Matrix.Rotation(dice.uniform(0, math.tau), 3, "Z")
        tip = (0, dice.uniform(0.1, 0.7), dice.uniform(0.6, 1.1))
        vertices += [foot + turn @ Vector(it) for it in ((-0.07, 0, -0.2), (0.07, 0, -0.2), tip)]
    mesh = bpy.data.meshes.new("Tuft")
    mesh.from_pydata(vertices, [], [(i, i + 1, i + 2) for i in range(0, len(vertices), 3)])
    mesh.materials.append(material)
    return bpy.data.objects.new("Tuft", mesh)


def _scatter(tuft: Object, ground: Object, height: float) -> None:
    area = sum(face.area for face in ground.data.polygons)
    # The operator is the one way to a group with an input and an output that all versions have.
    bpy.context.view_layer.objects.active = ground
    bpy.ops.node.new_geometry_nodes_modifier()
    modifier = ground.modifiers[-1]
    modifier.name = modifier.node_group.name = "Grass"
    wiring = Wiring(modifier.node_group)
    bare = wiring.existing("NodeGroupInput")
    density = min(TUFTS_A_SQUARE_METRE, MOST_TUFTS / area)
    points = wiring.node("GeometryNodeDistributePointsOnFaces", {"Mesh": bare, "Density": density})
    chance = wiring.node("ShaderNodeTexWhiteNoise", {})
    turn = wiring.node("ShaderNodeCombineXYZ", {"Z": wiring.spread(chance, 0, 1000)})
    shape = wiring.node("GeometryNodeObjectInfo", {"Object": tuft, "As Instance": True})
    tufts = wiring.node(
        "GeometryNodeInstanceOnPoints",
        {
            "Points": points,
            "Instance": shape.outputs["Geometry"],
            "Rotation": turn,
            "Scale": wiring.spread(chance, 0.7 * height, 1.3 * height),
        },
    )
    both = wiring.node("GeometryNodeJoinGeometry", {0: bare})
    wiring.feed(both.inputs[0], tufts)
    wiring.feed(wiring.existing("NodeGroupOutput").inputs[0], both)
