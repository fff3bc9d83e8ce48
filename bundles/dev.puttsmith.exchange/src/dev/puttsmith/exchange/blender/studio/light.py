"""A low, warm sun in the south-west at golden hour, and the lamps under the dusk that follows."""

import math

import bpy
from bpy.types import World

from . import model
from .wiring import Colour, Wiring

ELEVATION = math.radians(24)
WEST_OF_SOUTH = math.radians(58)
SUNLIGHT = (1.0, 0.78, 0.52)
HORIZON = (0.95, 0.76, 0.5)
# Blender's watts for a candela, in a picture that is exposed for dusk.
WATTS = 0.9

# By the sine of the height above the horizon.
GOLDEN_HOUR: list[tuple[float, Colour]] = [
    (0.0, HORIZON),
    (0.08, (0.9, 0.78, 0.62)),
    (0.25, (0.55, 0.62, 0.72)),
    (0.7, (0.4, 0.5, 0.68)),
]
DUSK: list[tuple[float, Colour]] = [
    (0.0, (0.7, 0.34, 0.18)),
    (0.1, (0.34, 0.28, 0.4)),
    (0.5, (0.15, 0.2, 0.42)),
]


def build() -> None:
    lamp = bpy.data.lights.new("Sun", "SUN")
    lamp.color = SUNLIGHT
    lamp.energy = 6
    lamp.angle = math.radians(1.5)
    sun = bpy.data.objects.new("Sun", lamp)
    sun.location = (0, 0, 10)
    sun.rotation_euler = (math.pi / 2 - ELEVATION, 0, -WEST_OF_SOUTH)
    model.collection("Light").objects.link(sun)
    _sky("Golden hour", GOLDEN_HOUR)
    _sky("Dusk", DUSK)
    # Each version of Blender reads the brightness of a glTF lamp in its own way.
    for fitting in model.playing("lamp"):
        for bulb in _bulbs(fitting):
            bulb.data.energy = WATTS * (float(fitting["candela"]) + 20)
            bulb.data.shadow_soft_size = 0.04
    set_time(dusk=False)


def set_time(dusk: bool) -> None:
    bpy.context.scene.world = bpy.data.worlds["Dusk" if dusk else "Golden hour"]
    bpy.data.objects["Sun"].hide_render = dusk
    for fitting in model.playing("lamp"):
        for bulb in _bulbs(fitting):
            bulb.hide_render = not dusk


def _bulbs(fitting: bpy.types.Object) -> list[bpy.types.Object]:
    return [thing for thing in [fitting, *fitting.children] if thing.type == "LIGHT"]


def _sky(name: str, colours: list[tuple[float, Colour]]) -> World:
    """Blender's own sky models differ from version to version, and a gradient does not."""
    world = bpy.data.worlds.new(name)
    world.use_fake_user = True
    world.use_nodes = True
    # Any ray finds an even sky. Aiming them all at the lights halves the grain.
    world.cycles.sampling_method = "NONE"
    wiring = Wiring(world.node_tree)
    way = wiring.node("ShaderNodeTexCoord", {}).outputs["Generated"]
    height = wiring.node("ShaderNodeSeparateXYZ", {0: way}).outputs["Z"]
    background = wiring.existing("ShaderNodeBackground")
    wiring.feed(background.inputs["Color"], wiring.ramp(height, colours))
    return world
