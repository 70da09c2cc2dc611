"""What runs under Pyodide in the static site, between the browser's worker and the app."""
