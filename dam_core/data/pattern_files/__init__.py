"""Reading other people's pattern files. docs/files.md lists the formats.

`formats` tells a file's kind by its content, and hands it to `arrays`, `grids` or `tables`. A file that is a plain
block of rows becomes a `Sheet`, which can be read in several ways. `guesses` ranks those, and `reading` takes one.
"""

from .reading import Reading, read_patterns

__all__ = ["Reading", "read_patterns"]
