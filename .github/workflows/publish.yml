# A push to main puts the site on GitHub Pages, with the downloads. A tag such as v1.0 makes a release
# of the downloads. Neither happens unless the tests pass.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that an older build cannot be deployed over a newer one.
concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --shm-size=1g  # Browsers need more shared memory than a container gets.
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git
      - uses: actions/checkout@v4
      - name: Test everything, and gather what is published
        run: .ci/publish
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/publish/site
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/publish/release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
