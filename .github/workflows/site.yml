# Publishes the static site. In the repository's settings, Pages' source must be "GitHub Actions".
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Fetch Pyodide's own wheel of Pillow
        run: |
          version=$(jq -r .devDependencies.pyodide package.json)
          cd "$RUNNER_TEMP"
          mkdir wheels
          npm install --no-save --ignore-scripts "pyodide@$version"
          node --input-type=module --eval '
            import { loadPyodide } from "pyodide";
            const pyodide = await loadPyodide({ packageCacheDir: "wheels" });
            await pyodide.loadPackage("pillow");'
          wheels=("$PWD"/wheels/pillow-*.whl)
          echo "SITE_PILLOW=${wheels[0]}" >> "$GITHUB_ENV"
      - name: Build, checking that wheel against Pyodide's lock file
        run: python run.py site build/site --pillow "$SITE_PILLOW"
      - name: Drive the site in a browser
        run: python run.py test -n 0 tests/web/test_site.py
        env:
          REQUIRE_BROWSER: "1"
          SITE_FOLDER: build/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
