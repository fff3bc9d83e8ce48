"""Turns Puttsmith's model into a lit scene, with the API that Blender 3.4 and 5.0 share.

All that the designer wrote is in the model. Its nodes say what they are in custom properties.
"""
