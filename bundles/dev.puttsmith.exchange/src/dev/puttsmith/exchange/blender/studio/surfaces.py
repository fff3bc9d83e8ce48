"""Gives the model's plain materials the grain that glTF would need textures for."""

import bpy
from bpy.types import Material, Node, Object

from . import light
from .wiring import Colour, Wiring


def refine() -> None:
    for material in bpy.data.materials:
        if material.get("finish") == "matte":
            _weather(Wiring(material.node_tree))
        elif material.get("finish") == "water":
            _ripple(Wiring(material.node_tree))
    for thing in bpy.data.objects:
        if thing.type == "MESH":
            _thicken(thing)
        # Glows and painted shade are marks, which neither light nor darken what is round them.
        if any(slot.name == "veil" for slot in thing.material_slots):
            thing.visible_shadow = thing.visible_diffuse = False


def _thicken(thing: Object) -> None:
    """A sail or a leaf is two faces back to back, which would speckle each other with shadow."""
    modifier = thing.modifiers.new("Thickness", "DISPLACE")
    modifier.mid_level = 0
    modifier.strength = 0.0003 / max(0.1, thing.matrix_world.median_scale)


def greenery(name: str, colour: Colour, translucency: float) -> Material:
    """Patchy, and lit through by a low sun."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.diffuse_color = (*colour, 1)
    wiring = Wiring(material.node_tree)
    red, green, blue = colour
    lush, dry = (0.7 * red, 0.8 * green, blue), (1.5 * red, 1.15 * green, blue)
    patchy = wiring.ramp(wiring.noise(1.3), [(0, lush), (0.3, lush), (0.5, colour), (0.75, dry)])
    surface = _dulled(wiring, 0.05)
    wiring.feed(surface.inputs["Base Color"], patchy)
    through = wiring.node("ShaderNodeBsdfTranslucent", {"Color": patchy})
    both = wiring.node("ShaderNodeMixShader", {0: translucency, 1: surface, 2: through})
    wiring.feed(wiring.existing("ShaderNodeOutputMaterial").inputs["Surface"], _hazy(wiring, both))
    # Or the haze would count as a lamp.
    if hasattr(material.cycles, "emission_sampling"):
        material.cycles.emission_sampling = "NONE"
    else:
        material.cycles.sample_as_light = False
    return material


def _hazy(wiring: Wiring, surface: Node) -> Node:
    """Fades into the horizon with distance."""
    away = wiring.node("ShaderNodeLightPath", {}).outputs["Ray Length"]
    share = wiring.node("ShaderNodeMapRange", {0: away, 1: 60, 2: 500})
    haze = wiring.node("ShaderNodeEmission", {"Color": (*light.HORIZON, 1)})
    return wiring.node("ShaderNodeMixShader", {0: share, 1: surface, 2: haze})


def _dulled(wiring: Wiring, sheen: float) -> Node:
    surface = wiring.existing("ShaderNodeBsdfPrincipled")
    for socket in surface.inputs:
        # Its name up to 3.6, and since.
        if socket.name in ("Specular", "Specular IOR Level"):
            socket.default_value = sheen
    return surface


def _weather(wiring: Wiring) -> None:
    colour = _dulled(wiring, 0.1).inputs["Base Color"]
    painted = colour.links[0].from_socket
    mottled = wiring.times(painted, wiring.spread(wiring.noise(0.025), 0.62, 1.3))
    wiring.feed(colour, mottled)


def _ripple(wiring: Wiring) -> None:
    bump = wiring.node("ShaderNodeBump", {"Height": wiring.noise(0.09), "Distance": 0.008})
    wiring.feed(wiring.existing("ShaderNodeBsdfPrincipled").inputs["Normal"], bump)
