"""The energy landscape, three ways."""
