name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # These three report, and hold no deploy back.
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: cargo xtask lint

  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: ./.github/actions/chromium
      - run: cargo xtask test --no-lint

  engines:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The runner's chromium cannot start its sandbox, and its ChromeDriver is Chrome's.
      DECRYPT_CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Install WebKitGTK's WebDriver
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth
      - run: cargo xtask engines

  site:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      # First, so that it fails at once where Pages is off.
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: ./.github/actions/chromium
      - run: cargo xtask test --rust-only
      - name: Ask whether the repository takes issues
        run: bash .github/scripts/repository.sh >> "$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
          DECRYPT_REPO_URL: ${{ vars.DECRYPT_REPO_URL }}
          DECRYPT_REPO_ISSUES: ${{ vars.DECRYPT_REPO_ISSUES }}
      - run: cargo xtask build --base "$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
          DECRYPT_SITE_URL: ${{ vars.DECRYPT_SITE_URL || steps.pages.outputs.base_url }}
          DECRYPT_FORM_URL: ${{ vars.DECRYPT_FORM_URL }}
          DECRYPT_FORM_KEY: ${{ vars.DECRYPT_FORM_KEY }}
          DECRYPT_EMAIL: ${{ vars.DECRYPT_EMAIL }}
          DECRYPT_LINKEDIN_URL: ${{ vars.DECRYPT_LINKEDIN_URL }}
      - run: cargo xtask smoke --base "$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: commit
        run: bash .github/scripts/is-latest.sh >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deploy
        if: steps.commit.outputs.latest == 'true'
        uses: actions/deploy-pages@v5
