"""Puts the app inside the wheel's package, so that nothing named `pages` or `assets` lands in site-packages."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

APP = ("app.py", "pages", "assets", ".streamlit")


class IncludeApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the app from the checkout, so it needs no copy.
        if version != "editable":
            build_data["force_include"] |= {name: f"dam_core/explorer/{name}" for name in APP}
