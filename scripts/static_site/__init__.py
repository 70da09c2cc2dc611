"""Builds the web app as a folder of static files. `build_site.py` is its command."""
