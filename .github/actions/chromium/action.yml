name: Use the pinned Chromium
description: The runner's own Chrome changes every week. Playwright's is fixed by package-lock.json.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        npm ci
        npx playwright install chromium
        path=$(node --print 'require("@playwright/test").chromium.executablePath()')
        echo "DECRYPT_CHROMIUM=$path" >> "$GITHUB_ENV"
