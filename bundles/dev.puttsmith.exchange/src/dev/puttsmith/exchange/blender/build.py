"""Builds course.blend from the course.glb beside this script, and renders it on request.

    blender --background --factory-startup --python build.py -- --render --size 960x540
"""

import argparse
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


def size(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="blender --background --python build.py --")
    parser.add_argument("--render", action="store_true", help="also fill the folder 'renders'")
    parser.add_argument("--size", type=size, default="1920x1080", metavar="WxH")
    parser.add_argument("--samples", type=int, default=64, help="rays for each pixel")
    parser.add_argument("--only", action="append", default=[], metavar="PICTURE")
    parser.add_argument("--force", action="store_true", help="also replace files that were changed")
    ours = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    return parser.parse_args(ours)


def main() -> None:
    chosen = options()
    # Blender does not look for modules beside a script.
    sys.path.append(str(FOLDER))
    sys.dont_write_bytecode = True
    from studio import pictures, stage
    from studio.output import Output

    output = Output(FOLDER, chosen.force)
    stage.build(FOLDER, chosen.size, chosen.samples)
    cameras = pictures.chosen(chosen.only) if chosen.render else []
    output.admit([stage.FILE, *map(pictures.file_of, cameras)])
    output.remove_drafts()
    stage.save(output)
    pictures.render(cameras, output)


if __name__ == "__main__":
    main()
