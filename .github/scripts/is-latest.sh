#!/usr/bin/env bash
# Says whether this run's commit is still the last of its branch. An older run may finish later.
set -euo pipefail

tip=$(gh api "repos/$GITHUB_REPOSITORY/commits/$GITHUB_REF_NAME" --jq .sha)
if [ "$tip" = "$GITHUB_SHA" ]; then echo "latest=true"; else echo "latest=false"; fi
