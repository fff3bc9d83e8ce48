"""Builds node trees as nested expressions."""

from bpy.types import Node, NodeSocket, NodeTree

Colour = tuple[float, float, float]


class Wiring:
    def __init__(self, tree: NodeTree) -> None:
        self.tree = tree

    def existing(self, kind: str) -> Node:
        return next(node for node in self.tree.nodes if node.bl_idname == kind)

    def node(self, kind: str, inputs: dict[str | int, object], **settings: object) -> Node:
        node = self.tree.nodes.new(kind)
        node.location = (200 * len(self.tree.nodes) - 1600, -400)
        for name, setting in settings.items():
            setattr(node, name, setting)
        for key, value in inputs.items():
            self.feed(node.inputs[key], value)
        return node

    def feed(self, socket: NodeSocket, value: object) -> None:
        """With a constant, another node's output, or the first output of a node."""
        if isinstance(value, Node):
            value = value.outputs[0]
        if isinstance(value, NodeSocket):
            self.tree.links.new(value, socket)
        else:
            socket.default_value = value

    def spread(self, share: object, least: float, greatest: float) -> Node:
        """Takes 0 to 1 into another range."""
        inputs: dict[str | int, object] = {0: share, 1: greatest - least, 2: least}
        return self.node("ShaderNodeMath", inputs, operation="MULTIPLY_ADD")

    def times(self, colour: object, factor: object) -> Node:
        return self.node("ShaderNodeVectorMath", {0: colour, 1: factor}, operation="MULTIPLY")

    def noise(self, grain: float) -> Node:
        """Blotches of about this size in metres, from 0 to 1."""
        place = self.node("ShaderNodeNewGeometry", {}).outputs["Position"]
        return self.node("ShaderNodeTexNoise", {"Vector": place, "Scale": 1 / grain})

    def ramp(self, share: object, stops: list[tuple[float, Colour]]) -> Node:
        node = self.node("ShaderNodeValToRGB", {0: share})
        elements = node.color_ramp.elements
        elements.remove(elements[1])
        elements[0].color = (*stops[0][1], 1)
        for position, colour in stops[1:]:
            elements.new(position).color = (*colour, 1)
        return node
