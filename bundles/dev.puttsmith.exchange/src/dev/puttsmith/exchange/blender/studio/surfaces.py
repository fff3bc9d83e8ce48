"""Adds to the model's materials what glTF cannot say: light through leaves, and moving water."""

import bpy
from bpy.types import Material, Node, Object

from . import light
from .wiring import Colour, Wiring

FLOW_METRES_A_SECOND = 0.2


def refine() -> None:
    for material in bpy.data.materials:
        wiring = Wiring(material.node_tree)
        if material.name == "leaf":
            _light_through(wiring)
        elif material.name == "lamp":
            _glow(wiring)
        elif material.get("finish") == "matte":
            _weather(wiring)
        elif material.get("finish") == "water":
            _flow(wiring)
    for thing in bpy.data.objects:
        slots = [slot.name for slot in thing.material_slots]
        if thing.type == "MESH" and "leaf" not in slots and thing.data.users == 1:
            _thicken(thing)
        # Glows, glass and painted shade neither light nor darken what is round them.
        if {"veil", "glass", "lamp"}.intersection(slots):
            thing.visible_shadow = thing.visible_diffuse = False


def _thicken(thing: Object) -> None:
    """A sail is two faces back to back, which would speckle each other with shadow."""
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
    _show(wiring, _hazy(wiring, both))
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
    """Broad stains, which also hide where a texture repeats."""
    colour = _dulled(wiring, 0.15).inputs["Base Color"]
    stains = wiring.spread(wiring.noise(0.35), 0.7, 1.35)
    wiring.feed(colour, wiring.times(colour.links[0].from_socket, stains))


def _light_through(wiring: Wiring) -> None:
    """No two copies of a plant are quite the same shade."""
    surface = _dulled(wiring, 0.25)
    surface.inputs["Roughness"].default_value = 0.55
    chance = wiring.node("ShaderNodeObjectInfo", {}).outputs["Random"]
    painted = surface.inputs["Base Color"].links[0].from_socket
    colour = wiring.times(painted, wiring.spread(chance, 0.9, 1.5))
    wiring.feed(surface.inputs["Base Color"], colour)
    through = wiring.node("ShaderNodeBsdfTranslucent", {"Color": colour})
    _show(wiring, wiring.node("ShaderNodeMixShader", {0: 0.35, 1: surface, 2: through}))


def _glow(wiring: Wiring) -> None:
    _show(wiring, wiring.node("ShaderNodeEmission", {"Color": (1, 0.7, 0.35, 1), "Strength": 2.5}))


def _show(wiring: Wiring, shader: Node) -> None:
    wiring.feed(wiring.existing("ShaderNodeOutputMaterial").inputs["Surface"], shader)


def _flow(wiring: Wiring) -> None:
    """Its ripples drift down the map and down each fall, for as long as the timeline lasts."""
    scene = bpy.context.scene
    place = wiring.node("ShaderNodeNewGeometry", {}).outputs["Position"]
    drift = wiring.node("ShaderNodeVectorMath", {0: place}, operation="ADD")
    for frame in range(0, scene.frame_end + 2 * scene.render.fps, scene.render.fps):
        gone = FLOW_METRES_A_SECOND * frame / scene.render.fps
        drift.inputs[1].default_value = (0, gone, 2 * gone)
        drift.inputs[1].keyframe_insert("default_value", frame=frame)
    ripples = wiring.node("ShaderNodeTexNoise", {"Vector": drift, "Scale": 14})
    normal = wiring.existing("ShaderNodeBsdfPrincipled").inputs["Normal"]
    bump = wiring.node("ShaderNodeBump", {"Height": ripples, "Distance": 0.012})
    for link in list(normal.links):
        wiring.feed(bump.inputs["Normal"], link.from_socket)
    wiring.feed(normal, bump)
