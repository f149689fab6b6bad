#!/usr/bin/env python3
"""Count the cells that no source settles: unknown_cells.py EXPORT.json [--by-name PLATFORM]

A cell is one tool version or feature, for one model that a platform serves and has not retired.
The export is what `toolspec export` prints, such as docs/registry.json.
"""

import argparse
import json
from pathlib import Path
from typing import Any

Record = dict[str, Any]


def is_served(model_id: str, platform_id: str, export: Record) -> bool:
    model, platform = export["models"][model_id], export["platforms"][platform_id]
    retired = None if platform_id in model.get("still_on", []) else model["retired"]
    retired = model["retired_on"].get(platform_id, retired)
    if retired and retired <= export["verified"]:
        return False
    served = platform["serves"]["models"]
    return served.get(model_id) == "yes" if served else True


def is_unknown(table: Record, model: str, platform: str) -> bool:
    """As `SupportTable::on`: a claim about the pair, or else the worse of the two."""
    for claim in table["claims"]:
        if model in claim.get("models", []) and platform in claim.get("platforms", []):
            return bool(claim["support"] == "unknown")
    answers = {table["models"].get(model, "unknown"), table["platforms"].get(platform, "unknown")}
    return "unknown" in answers and not answers & {"no", "disputed"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("export", type=Path)
    parser.add_argument("--by-name", metavar="PLATFORM", help="list that platform's unknown cells")
    arguments = parser.parse_args()
    export = json.loads(arguments.export.read_bytes())
    tables = {name: record["support"] for name, record in (export["versions"] | export["features"]).items()}

    for platform in export["platforms"]:
        models = [model for model in export["models"] if is_served(model, platform, export)]
        unknown = {name: [m for m in models if is_unknown(table, m, platform)] for name, table in tables.items()}
        count, cells = sum(map(len, unknown.values())), len(models) * len(tables)
        print(f"{platform:16}{count:5} of {cells:5} cells unknown ({count / cells:.1%}), {len(models)} models")
        if platform == arguments.by_name:
            print(*(f"  {name}: {', '.join(models)}" for name, models in unknown.items() if models), sep="\n")


if __name__ == "__main__":
    main()
