name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: cargo xtask test
      - name: Install WebKitGTK's WebDriver
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: cargo xtask engines

  publish:
    if: github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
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
      - uses: ./.github/actions/tools
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask build --base "$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
          DECRYPT_SITE_URL: ${{ vars.DECRYPT_SITE_URL || steps.pages.outputs.base_url }}
          DECRYPT_REPO_URL: ${{ vars.DECRYPT_REPO_URL || format('{0}/{1}', github.server_url, github.repository) }}
          DECRYPT_FORM_URL: ${{ vars.DECRYPT_FORM_URL }}
          DECRYPT_FORM_KEY: ${{ vars.DECRYPT_FORM_KEY }}
          DECRYPT_EMAIL: ${{ vars.DECRYPT_EMAIL }}
          DECRYPT_LINKEDIN_URL: ${{ vars.DECRYPT_LINKEDIN_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
