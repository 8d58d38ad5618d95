#!/usr/bin/env bash
# Prints DECRYPT_REPO_URL and DECRYPT_REPO_ISSUES for $GITHUB_ENV: as set, or else this repository,
# and whether a visitor can open an issue in the one that is named.
set -euo pipefail

url="${DECRYPT_REPO_URL:-$GITHUB_SERVER_URL/$GITHUB_REPOSITORY}"
issues="${DECRYPT_REPO_ISSUES:-}"
if [[ -z "$issues" ]]; then
  name="${url#"$GITHUB_SERVER_URL"/}"
  name="${name%/}"
  if [[ "$url" != "$GITHUB_SERVER_URL"/* ]] ||
    ! issues="$(gh api "repos/${name%.git}" --jq '.has_issues and (.private or .archived | not)')"; then
    echo "::warning::Cannot tell whether $url takes issues. If it does, set DECRYPT_REPO_ISSUES to true." >&2
    issues=false
  fi
fi
echo "DECRYPT_REPO_URL=$url"
echo "DECRYPT_REPO_ISSUES=$issues"
