"""Golden hour: a low, warm sun in the south-west, under a sky that is cool overhead."""

import math

import bpy

from . import model
from .wiring import Colour, Wiring

ELEVATION = math.radians(21)
WEST_OF_SOUTH = math.radians(58)
SUNLIGHT = (1.0, 0.66, 0.36)
HORIZON = (0.95, 0.66, 0.34)

# By the sine of the height above the horizon.
SKY: list[tuple[float, Colour]] = [
    (0.0, HORIZON),
    (0.08, (0.85, 0.64, 0.46)),
    (0.25, (0.40, 0.45, 0.56)),
    (0.7, (0.24, 0.32, 0.50)),
]


def build() -> None:
    lamp = bpy.data.lights.new("Sun", "SUN")
    lamp.color = SUNLIGHT
    lamp.energy = 6.5
    lamp.angle = math.radians(1.5)
    sun = bpy.data.objects.new("Sun", lamp)
    sun.location = (0, 0, 10)
    sun.rotation_euler = (math.pi / 2 - ELEVATION, 0, -WEST_OF_SOUTH)
    model.collection("Light").objects.link(sun)

    # Blender's own sky models differ from version to version, and a gradient does not.
    world = bpy.context.scene.world = bpy.data.worlds.new("Evening")
    world.use_nodes = True
    # Any ray finds an even sky. Aiming them all at the sun halves the grain.
    world.cycles.sampling_method = "NONE"
    wiring = Wiring(world.node_tree)
    way = wiring.node("ShaderNodeTexCoord", {}).outputs["Generated"]
    height = wiring.node("ShaderNodeSeparateXYZ", {0: way}).outputs["Z"]
    background = wiring.existing("ShaderNodeBackground")
    wiring.feed(background.inputs["Color"], wiring.ramp(height, SKY))
