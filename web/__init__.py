"""The browser front end: pages and forms built from the declarations."""
