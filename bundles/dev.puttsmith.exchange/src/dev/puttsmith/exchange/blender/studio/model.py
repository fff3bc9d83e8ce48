"""Reads the model, and finds things in it."""

from pathlib import Path

import bpy
import numpy
from bpy.types import Collection, Object


def load(file: Path) -> None:
    """Imports it with a collection for each hole, one for the landscape and one for cameras."""
    # The importer of 3.4 uses a name that NumPy 1.24 dropped, and Debian pairs the two.
    vars(numpy).setdefault("bool", bool)
    bpy.ops.import_scene.gltf(filepath=str(file))
    for hole in playing("hole"):
        _gather(hole, collection(f"{hole['number']} {hole['title']}"))
    _gather(playing("landscape")[0], collection("Landscape"))
    _gather(playing("cameras")[0], collection("Cameras"))
    for thing in bpy.data.objects:
        thing.select_set(False)
        if thing.type == "EMPTY":
            thing.empty_display_size = 0.1
    bpy.context.view_layer.update()


def collection(name: str) -> Collection:
    made = bpy.data.collections.new(name)
    bpy.context.scene.collection.children.link(made)
    return made


def playing(role: str) -> list[Object]:
    return _noting("role", role)


def meshes(role: str) -> list[Object]:
    return [part for group in playing(role) for part in group.children if part.type == "MESH"]


def cameras(*views: str) -> list[Object]:
    """Those of these kinds of view, kind by kind."""
    return [camera for view in views for camera in _noting("view", view)]


def _noting(key: str, value: str) -> list[Object]:
    """In the order of play."""
    found = [thing for thing in bpy.data.objects if thing.get(key) == value]
    return sorted(found, key=lambda thing: int(thing.get("number", 0)))


def _gather(root: Object, home: Collection) -> None:
    for thing in [root, *root.children_recursive]:
        for former in thing.users_collection:
            former.objects.unlink(thing)
        home.objects.link(thing)
